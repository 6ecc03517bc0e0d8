/* Observations and heuristics for bots. A worth is in hundredths of a unit. */
#ifndef WGI_TB_AI_H
#define WGI_TB_AI_H

#include "core/observe/flips.h"
#include "core/observe/game_ai.h"
#include "core/observe/meanings.h"
#include "games/travelbattle/view/view.h"

/* The units of a piece's brigade, on the field or waiting to rally. */
static inline tb_set tb_comrades(const wg_state *state, int32_t piece)
{
    return tb_brigade(state, tb_side_of(piece), tb_brigade_of(state, piece)) &
           ~tb_arm(state, WG_TB_BRIGADIER);
}

/* evaluate.c */
tb_set wgi_tb_beside(const wg_state *state, tb_set among, tb_set pieces);
tb_set wgi_tb_formed(const wg_state *state);
int32_t wgi_tb_fight_worth(const wg_state *state, tb_set own, tb_set foes);
int32_t wgi_tb_rally_bonus(const wg_state *state, int32_t unit);
int32_t wgi_tb_shot_worth(const wg_state *state, int32_t gun, int32_t to);
int32_t wgi_tb_evaluate(const wg_state *state);

/* rate.c */
int32_t wgi_tb_rate_attack(const wg_state *state, int32_t rating, int32_t kind, int32_t piece,
                           int32_t cell, int32_t to);
void wgi_tb_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings);

/* expert.c */
extern const struct wgi_game_expert wgi_tb_expert;

/* observe.c */
extern const wgi_game_ai wgi_tb_ai;

/* odds.c */
extern const wgi_game_odds wgi_tb_game_odds;

/* flips.c */
bool wgi_tb_can_mirror(const wg_rules *rules);
int32_t wgi_tb_north_player(const wg_rules *rules);
wg_action wgi_tb_flip_action(const wg_rules *rules, const wgi_flip *flip, wg_action action);

/* tokens.c */
extern const struct wgi_game_tokens wgi_tb_tokens;

#endif
