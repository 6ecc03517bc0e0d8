#include "core/observe/static_planes.h"

#include <string.h>

#include "core/observe/game_ai.h"

/* A plane of the map this short is quicker to copy, along with its neighbours, than to expand. */
#define SHORT_PLANE 1024

typedef enum content {
    ZEROS,
    BITS,
    BYTES
} content;

struct wgi_static_run {
    content content;
    int32_t length; /* 0 ends the list */
    const void *values;
};

static content content_of(const uint8_t *bytes, int32_t length)
{
    if (bytes[0] == 0 && memcmp(bytes, bytes + 1, (size_t)length - 1) == 0)
        return ZEROS;
    if (length < SHORT_PLANE)
        return BYTES;
    for (int32_t at = 0; at < length; at++)
        if (bytes[at] > 1)
            return BYTES;
    return BITS;
}

static bool keep_values(wg_rules *rules, wgi_static_run *run, const uint8_t *bytes)
{
    if (run->content == BYTES) {
        run->values = wgi_arena_copy(&rules->arena, bytes, (size_t)run->length);
    } else if (run->content == BITS) {
        uint64_t *bits = wgi_rules_take(rules, (size_t)wgi_words_for(run->length), sizeof *bits);
        for (int32_t at = 0; bits != NULL && at < run->length; at++)
            bits[wgi_word_of(at)] |= (uint64_t)bytes[at] << at % 64;
        run->values = bits;
    }
    return run->content == ZEROS || run->values != NULL;
}

/* `bytes` holds the planes before `end`. The rest are zeros. */
static bool find_runs(wg_rules *rules, const uint8_t *bytes, int32_t end)
{
    wgi_static_run *run = rules->static_runs;
    for (const wg_plane *plane = rules->planes; plane < rules->planes + rules->plane_count;
         plane++) {
        const int32_t length = plane->layers * plane->rows * plane->columns;
        if (length == 0)
            continue;
        const content next =
            plane->offset < end ? content_of(bytes + plane->offset, length) : ZEROS;
        run += run->length > 0 && run->content != next;
        run->content = next;
        run->length += length;
    }
    int32_t offset = 0;
    for (run = rules->static_runs; run->length > 0 && offset < end; offset += run++->length)
        if (!keep_values(rules, run, bytes + offset))
            return false;
    return true;
}

bool wgi_prepare_static_planes(wg_rules *rules)
{
    const wgi_game_ai *ai = rules->game->ai;
    const int32_t end = rules->core_planes->offset;
    rules->static_runs =
        wgi_rules_take(rules, (size_t)ai->plane_count + 2, sizeof *rules->static_runs);
    uint8_t *bytes = wgi_allocate(&rules->arena.allocator, (size_t)end, 1);
    bool ok = rules->static_runs != NULL && bytes != NULL;
    const wgi_observation map = wgi_observation_in(rules, 0, bytes);
    if (ok && ai->draw_map != NULL)
        ai->draw_map(&map);
    ok = ok && find_runs(rules, bytes, end);
    wgi_release(&rules->arena.allocator, bytes);
    return ok;
}

void wgi_paint_static_planes(const wg_rules *rules, uint8_t *out)
{
    for (const wgi_static_run *run = rules->static_runs; run->length > 0; out += run++->length) {
        if (run->content == BITS)
            (void)rules->simd->expand(run->values, run->length, out);
        else if (run->content == BYTES)
            memcpy(out, run->values, (size_t)run->length);
        else
            rules->simd->clear(out, run->length);
    }
}
