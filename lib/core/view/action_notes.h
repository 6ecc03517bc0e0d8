/* What a view says of a legal action, beside its number and its text. */
#ifndef WGI_ACTION_NOTES_H
#define WGI_ACTION_NOTES_H

#include "core/state/state.h"

/* The cell that a player's legal action touches, or WGI_NO_CELL. */
int32_t wgi_cell_touched(const wg_state *state, wg_action action);

/*
 * Writes its "label", and whichever it has of "hint", "warning", "ends" and "cell". It fails only
 * for want of memory.
 */
wg_status wgi_json_note(const wg_state *state, wg_action action, wgi_json *json);

/* Writes its label alone, and fails likewise. */
wg_status wgi_write_label(const wg_state *state, wg_action action, wgi_writer *out);

/* Takes a variant's words for one part of a note. False if there is no such part. */
bool wgi_reword(wgi_note *note, const char *part, const char *words);

#endif
