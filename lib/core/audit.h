/* Checking a position that was read from text, so that a fault is put on the line that made it. */
#ifndef WGI_AUDIT_H
#define WGI_AUDIT_H

#include "core/state.h"
#include "text/blame.h"

/* A value that a line gave to a variant's field. */
typedef struct wgi_field_origin {
    wgi_place place;
    const wgi_field *field;
    int32_t index;
} wgi_field_origin;

struct wgi_audit {
    wgi_text lines; /* as they were before any was struck */
    wgi_place blamed;
    wgi_field_origin *origins;
    int32_t origin_count;
};

/* Call it before `lines` are read into a state that has a call. The audit lives in the arena. */
wg_status wgi_start_audit(wg_state *state, wgi_arena *scratch, wgi_text lines);

void wgi_audit_field(const wg_state *state, const wgi_reader *in, const wgi_field *field,
                     int32_t index);

/*
 * For a game's `check`: says which line a fault comes from, if the position was read from text.
 * The first line to be found stands. Returns `status`, and does nothing if that is WG_OK.
 */
wg_status wgi_blame_line(const wg_state *state, wg_status status, const char *const *words);

/* Fails for a step that cannot be pending, and blames its line. */
wg_status wgi_refuse_step(const wg_state *state, const wgi_step *step, const char *rule,
                          wg_error *err);

/* Fails a line that says where play starts, in a position whose steps or ending already do. */
void wgi_refuse_if_resuming(const wg_state *state, wgi_reader *in);

/* Runs every check. A fault is an error in the text. */
wg_status wgi_finish_audit(wg_state *state);

#endif
