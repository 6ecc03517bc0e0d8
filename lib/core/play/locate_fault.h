/* Putting a fault in a position on the line of text that made it. */
#ifndef WGI_LOCATE_FAULT_H
#define WGI_LOCATE_FAULT_H

#include "core/state/state.h"
#include "text/locate.h"

/* A value that a line gave to a variant's field. */
typedef struct wgi_field_origin {
    wgi_word_place place;
    const wgi_field *field;
    int32_t index;
} wgi_field_origin;

/* The text that a position is being read from. */
struct wgi_source {
    wgi_text lines;       /* as they were before any was struck */
    wgi_word_place fault; /* the first line that a check has pointed at */
    wgi_field_origin *origins;
    int32_t origin_count;
};

/* NULL unless a position is being read. */
static inline wgi_source *wgi_source_of(const wg_state *state)
{
    return state->call != NULL ? state->call->source : NULL;
}

/*
 * For a game's `check`: says which line a fault comes from, if the position was read from text.
 * The first line to be found stands. Returns `status`, and does nothing if that is WG_OK.
 */
static inline wg_status wgi_locate_fault(const wg_state *state, wg_status status,
                                         const char *const *words)
{
    wgi_source *source = wgi_source_of(state);
    if (status != WG_OK && source != NULL && source->fault.line == NULL)
        source->fault = wgi_find_words(source->lines, words);
    return status;
}

#endif
