/* Battle Cry for bots and learning agents. */
#ifndef WGI_BC_AI_H
#define WGI_BC_AI_H

#include "core/observe/flips.h"
#include "core/observe/game_ai.h"
#include "core/observe/meanings.h"
#include "games/battle-cry/rules/rules.h"

#define BC_FLAG 600 /* the worth of a whole unit, in ratings */

/* What variants make of an attack's worth. */
static inline int32_t bc_as_advised(const wg_state *state, const bc_piece *unit, int32_t from,
                                    int32_t to, int32_t dice, int32_t worth)
{
    return WGI_RATE_EFFECT(state, worth, WG_EFFECT_ATTACK, .player = unit->side,
                           .piece = (int32_t)(unit - bc_pieces(state)), .cell = from, .to = to,
                           .amount = dice, .result = WG_BC_NONE);
}

/* rate.c */
void wgi_bc_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings);
int32_t wgi_bc_rate_card(const wg_state *state, int32_t card);
int32_t wgi_bc_rate_facing(const wg_state *state, const bc_piece *piece, int32_t direction);
int32_t wgi_bc_distance_to_enemy(const wg_state *state, int32_t side, int32_t from);
int32_t wgi_bc_evaluate(const wg_state *state);

/* observe.c */
extern const wgi_game_ai wgi_bc_ai;

/* expert.c */
extern const struct wgi_game_expert wgi_bc_expert;

/* tokens.c */
extern const struct wgi_game_tokens wgi_bc_tokens;

/* odds.c */
extern const wgi_game_odds wgi_bc_game_odds;

/* flips.c */
extern const wgi_meaning wgi_bc_meanings[5];
bool wgi_bc_can_mirror(const wg_rules *rules);
int32_t wgi_bc_north_player(const wg_rules *rules);
wg_action wgi_bc_flip_action(const wg_rules *rules, const wgi_flip *flip, wg_action action);

#endif
