/* Making and copying states, and asking questions that may fail. */
#ifndef WGI_STATES_H
#define WGI_STATES_H

#include "core/state/state.h"

/* A state that is zeroed, but for its rules and its fields' initial values. NULL: no memory. */
wg_state *wgi_state_allocate(const wg_rules *rules);

/* Clears `rules->state_bytes` of memory in the same way, without holding the rules. */
void wgi_state_clear(wg_state *state, const wg_rules *rules);

/*
 * For questions that may run a caller's hooks, which can fail. Runs `ask` on the state or on a copy
 * that has a call to hear of it, and returns the failure or what `ask` returned.
 */
wg_status wgi_inspect(const wg_state *state, wg_status (*ask)(const wg_state *state, void *user),
                      void *user, wg_error *err);

/* The same, always on a copy. */
wg_status wgi_inspect_copy(const wg_state *state,
                           wg_status (*ask)(const wg_state *state, void *user), void *user,
                           wg_error *err);

#endif
