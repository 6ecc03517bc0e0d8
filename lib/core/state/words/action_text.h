/* The text of actions and outcomes. */
#ifndef WGI_ACTION_TEXT_H
#define WGI_ACTION_TEXT_H

#include "core/state/state.h"

/* Bytes, with the NUL: a verb and six dice with the longest names. */
#define WGI_MAX_ACTION_TEXT 384

/* `out` must be empty. */
void wgi_write_outcome(const wg_state *state, const wgi_urn *urn, int32_t answer, wgi_writer *out);

/* A cell by its label or its place's name, as typed in an action; or WGI_NO_CELL. */
int32_t wgi_cell_typed(const wg_rules *rules, const char *text);

#endif
