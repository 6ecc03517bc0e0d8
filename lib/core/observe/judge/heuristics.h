/* What the learned ratings and values share with the heuristic ones. */
#ifndef WGI_HEURISTICS_H
#define WGI_HEURISTICS_H

#include "core/state/state.h"

/* Rates the game's own actions, from ratings of 0. Returns how many of them there are. */
int32_t wgi_rate_by_game(const wg_state *state, const wg_action *actions, int32_t count,
                         int32_t *ratings);

/* Lets variants rate their own actions, and then adjust any rating. */
void wgi_rate_by_variants(const wg_state *state, const wg_action *actions, int32_t count,
                          int32_t *ratings);

typedef void wgi_rater(const wg_state *state, const wg_action *actions, int32_t count,
                       int32_t *ratings);

/* As wg_state_rate. `rate` is asked only if a player has a choice, and with ratings of 0. */
int32_t wgi_rate_with(const wg_state *state, wg_action *actions, int32_t *ratings, int32_t capacity,
                      wgi_rater *rate);

/* As wg_state_evaluate. `evaluate` gives player 0's value, which variants may then adjust. */
int32_t wgi_evaluate_with(const wg_state *state, int32_t player,
                          int32_t (*evaluate)(const wg_state *state));

#endif
