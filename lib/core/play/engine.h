/* Driving the stack of steps. For the core's own use: games never call these. */
#ifndef WGI_ENGINE_H
#define WGI_ENGINE_H

#include "core/state/state.h"

/*
 * A change to a state lies between these two. The second plays on to the next stop, and takes the
 * whole change back if a caller's variant failed.
 */
void wgi_begin_change(wg_state *state, wgi_call *call);
wg_status wgi_end_change(wg_state *state);

/* Takes back the change without playing on. Only for a failure before anything was written. */
wg_status wgi_abandon_change(wg_state *state, wg_status status);

/* wg_state_apply and wg_state_reset, reporting to a call. */
wg_status wgi_apply(wg_state *state, wg_action action, wgi_call *call);
wg_status wgi_start(wg_state *state, int32_t revision, uint64_t seed, int32_t mode, wgi_call *call);

/* Ends the game against `player`, with WG_RESIGNED or WG_TIMED_OUT. */
wg_status wgi_concede(wg_state *state, int32_t player, int32_t ending, wgi_call *call);

wg_status wgi_check_mode(int32_t mode, wg_error *err);

#endif
