/* Rules of thumb for bots, as wgi_game_ai asks for them. */
#ifndef WGI_AR_ADVICE_H
#define WGI_AR_ADVICE_H

#include "core/state/state.h"

#define AR_SEARCH_BUDGET 12

/* Prepares the bots' atlas from a scenario's starting position, while the rules are built. */
wg_status wgi_ar_chart(const wg_state *start, wg_error *err);

void wgi_ar_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings);
int32_t wgi_ar_evaluate(const wg_state *state);
int32_t wgi_ar_clock(const wg_state *state);

#endif
