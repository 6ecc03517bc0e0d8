#include "core/record/frames.h"

#include <stdlib.h>

#include "core/save/position.h"

typedef struct draft {
    const char **lines;
    size_t count;
} draft;

/* The reader of the file has checked that every cut lies within the lines. */
static void edit(draft *text, const wgi_entry *frame)
{
    size_t at = 0;
    WGI_EACH_NOTE (note, frame) {
        if (note[0] == WGI_NOTE_CUT) {
            char *rest;
            at = strtoul(note + 1, &rest, 10) - 1;
            const size_t dropped = strtoul(rest, NULL, 10);
            text->count -= dropped;
            memmove(text->lines + at, text->lines + at + dropped,
                    (text->count - at) * sizeof *text->lines);
        } else if (note[0] == WGI_NOTE_LINE) {
            memmove(text->lines + at + 1, text->lines + at,
                    (text->count - at) * sizeof *text->lines);
            text->lines[at++] = note + 1;
            text->count++;
        }
    }
}

static wg_status compose(wgi_arena *scratch, const wgi_entry *frame, wgi_text *out, wg_error *err)
{
    const wgi_entry *first = frame;
    while (!first->is_whole)
        first--;
    size_t lines = 0;
    size_t bytes = 1;
    for (const wgi_entry *each = first; each <= frame; each++) {
        WGI_EACH_NOTE (note, each) {
            lines += note[0] == WGI_NOTE_LINE;
            bytes += note[0] == WGI_NOTE_LINE ? strlen(note) : 0;
        }
    }

    draft text = {wgi_arena_take(scratch, lines, sizeof *text.lines), 0};
    wgi_writer joined = wgi_writer_on(wgi_arena_take(scratch, bytes, 1), bytes);
    if (text.lines == NULL || joined.buf == NULL)
        return wgi_out_of_memory(err);
    for (const wgi_entry *each = first; each <= frame; each++)
        edit(&text, each);
    for (size_t at = 0; at < text.count; at++) {
        wgi_write(&joined, text.lines[at]);
        wgi_write(&joined, "\n");
    }
    return wgi_split_text(scratch, joined.buf, joined.length, out, err);
}

wg_status wgi_load_frame(const wgi_entry *entries, int32_t index, wg_state *state, wg_error *err)
{
    wgi_arena scratch = {.allocator = state->rules->arena.allocator};
    wgi_text text = {0};
    wg_state *position = NULL;
    wg_error why;
    wg_status status = compose(&scratch, &entries[index], &text, &why);
    if (status == WG_OK)
        status = wgi_read_position(state->rules, state->revision, &scratch, text, &position, &why);
    wgi_arena_free(&scratch);
    if (position == NULL)
        return wgi_fail(err, status, "the history's position after action %d cannot be read: %s",
                        (int)index, why.message);
    position->origin = state->origin;
    wg_state_copy(state, position, NULL);
    wg_state_free(position);
    return WG_OK;
}
