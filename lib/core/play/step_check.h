/* Checking pending steps against what their kinds declare. */
#ifndef WGI_STEP_CHECK_H
#define WGI_STEP_CHECK_H

#include "core/state/state.h"

/*
 * For a game's `check`: every step, the game's and the variants'. It runs no variant's code, so the
 * rest of the position need not have been checked.
 */
wg_status wgi_check_steps(const wg_state *state, wg_error *err);

/* Runs the `check` of each pending step of a variant's. The state has a call, and is sound so far.
 */
wg_status wgi_ask_step_checks(const wg_state *state, wg_error *err);

/* Fails the call in progress if a caller's variant has left a step that would not load again. */
void wgi_check_callers_steps(wg_state *state);

#endif
