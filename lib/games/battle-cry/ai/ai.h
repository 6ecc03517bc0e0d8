/* Battle Cry for those who learn and search. */
#ifndef WGI_BC_RESEARCH_H
#define WGI_BC_RESEARCH_H

#include "core/observe/game_ai.h"
#include "games/battle-cry/rules/rules.h"

/* advice.c */
void wgi_bc_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings);
int32_t wgi_bc_evaluate(const wg_state *state);

/* observe.c */
extern const wgi_game_ai wgi_bc_ai;

#endif
