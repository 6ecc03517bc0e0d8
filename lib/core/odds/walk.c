#include "core/odds/walk.h"

#include "text/json_read.h"

#define TRAIL_BYTES (1 << 18)
#define WORK_BETWEEN_POLLS 64

struct wgi_index {
    wgi_index *children[4];
    uint64_t hash;
    uint64_t record[];
};

bool wgi_walk_open(wgi_walk *walk, const wg_state *state, wg_error *err)
{
    walk->arena.allocator = state->rules->arena.allocator;
    walk->viewer = state->player >= 0 ? state->player : WG_SPECTATOR;
    walk->err = err;
    walk->status = wg_state_clone(state, &walk->states[0], err);
    if (walk->status == WG_OK)
        walk->status = wg_state_set_mode(walk->states[0],
                                         state->mode | WG_EXPLICIT_CHANCE | WG_ASK_FORCED, err);
    walk->trail = wgi_walk_take(walk, TRAIL_BYTES);
    return walk->status == WG_OK;
}

size_t wgi_walk_close(wgi_walk *walk, const wgi_json *json)
{
    for (int32_t depth = 0; depth < WGI_MAX_DEPTH; depth++)
        wg_state_free(walk->states[depth]);
    wgi_arena_free(&walk->arena);
    return walk->status == WG_OK ? json->out.length
                                 : wgi_give_nothing(json->out.buf, json->out.capacity);
}

void wgi_walk_refuse(wgi_walk *walk, const char *what)
{
    if (walk->status == WG_OK)
        walk->status = wgi_fail(walk->err, WG_ERROR_LIMIT,
                                "the odds cannot be listed: there are too many %s", what);
}

void *wgi_walk_take(wgi_walk *walk, size_t bytes)
{
    if (walk->status != WG_OK)
        return NULL;
    void *block = wgi_arena_take(&walk->arena, bytes, 1);
    if (block == NULL)
        walk->status = wgi_out_of_memory(walk->err);
    return block;
}

void *wgi_walk_keep(wgi_walk *walk, const void *bytes, size_t length)
{
    void *copy = wgi_walk_take(walk, length + 1);
    return copy != NULL ? memcpy(copy, bytes, length) : NULL;
}

void *wgi_walk_find(wgi_walk *walk, wgi_index **index, uint64_t hash, size_t bytes)
{
    for (uint64_t bits = hash; *index != NULL; bits >>= 2) {
        if ((*index)->hash == hash)
            return (*index)->record;
        index = &(*index)->children[bits & 3];
    }
    *index = wgi_walk_take(walk, sizeof **index + bytes);
    if (*index == NULL)
        return NULL;
    (*index)->hash = hash;
    return (*index)->record;
}

wg_state *wgi_walk_descend(wgi_walk *walk, int32_t depth)
{
    if (depth + 1 == WGI_MAX_DEPTH)
        wgi_walk_refuse(walk, "rolls in a row");
    if (walk->status != WG_OK)
        return NULL;
    wg_state **next = &walk->states[depth + 1];
    walk->status = *next == NULL ? wg_state_clone(walk->states[depth], next, walk->err)
                                 : wg_state_copy(*next, walk->states[depth], walk->err);
    return walk->status == WG_OK ? *next : NULL;
}

static void hear(void *user, const char *json, size_t length)
{
    wgi_walk *walk = user;
    if (walk->trail_length + length >= TRAIL_BYTES) {
        wgi_walk_refuse(walk, "events");
        return;
    }
    memcpy(walk->trail + walk->trail_length, json, length + 1);
    walk->trail_length += length + 1;
}

static void poll_interrupt(wgi_walk *walk)
{
    walk->next_poll = walk->work + WORK_BETWEEN_POLLS;
    const wg_status status = walk->interrupt(walk->user);
    if (status != WG_OK)
        walk->status = wgi_fail(walk->err, status, "the odds were interrupted");
}

bool wgi_walk_apply(wgi_walk *walk, wg_state *state, wg_action action, bool listens)
{
    if (++walk->work >= walk->next_poll && walk->interrupt != NULL && walk->status == WG_OK)
        poll_interrupt(walk);
    if (walk->status != WG_OK)
        return false;
    const wg_status status =
        listens ? wg_state_apply_and_listen(state, action, walk->viewer, hear, walk, walk->err)
                : wg_state_apply(state, action, walk->err);
    if (walk->status == WG_OK)
        walk->status = status;
    return walk->status == WG_OK;
}

const char *wgi_walk_modifiers(const wgi_walk *walk, size_t from)
{
    WGI_EACH_EVENT (event, walk->trail + from, walk->trail_length - from) {
        const char *modifiers = wgi_json_member(event, "modifiers");
        if (modifiers != NULL && modifiers[0] == '[')
            return modifiers;
    }
    return NULL;
}

void wgi_simplify(wg_state *state)
{
    const wgi_game_odds *game = state->rules->game->odds;
    if (game->simplify != NULL && !state->rules->has_callers_variant && state->depth > 0)
        game->simplify(state);
}

void wgi_json_events(wgi_json *json, const char *key, char *events, size_t length)
{
    wgi_json_array(json, key);
    WGI_EACH_EVENT (event, events, length)
        if (event[0] != ' ')
            wgi_json_raw(json, NULL, event, strlen(event));
    wgi_json_end_array(json);
}
