/* Checking a position that was read from text, so that a fault is put on the line that made it. */
#ifndef WGI_LOAD_CHECK_H
#define WGI_LOAD_CHECK_H

#include "core/play/check.h"

/* Call it before `lines` are read into a state that has a call. It keeps them in the arena. */
wg_status wgi_begin_load_check(wg_state *state, wgi_arena *scratch, wgi_text lines);

void wgi_note_field_origin(const wg_state *state, const wgi_reader *in, const wgi_field *field,
                           int32_t index);

/* Fails a line that says where play starts, in a position whose steps or ending already do. */
void wgi_refuse_if_resuming(const wg_state *state, wgi_reader *in);

/* Runs every check. A fault is an error in the text. */
wg_status wgi_end_load_check(wg_state *state);

#endif
