/* The text of actions and outcomes. */
#ifndef WGI_ACTIONS_H
#define WGI_ACTIONS_H

#include "core/state.h"

#define WGI_MAX_ACTION_TEXT                                                                        \
    384 /* bytes, with the NUL: a verb and six dice with the longest names */

/* `out` must be empty. */
void wgi_write_outcome(const wg_state *state, const wgi_urn *urn, int32_t answer, wgi_writer *out);

#endif
