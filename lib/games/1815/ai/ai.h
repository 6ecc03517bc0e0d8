/* Heuristics for bots. They are estimates: no rule is enforced by them. */
#ifndef WGI_W15_AI_H
#define WGI_W15_AI_H

#include "core/observe/game_ai.h"
#include "games/1815/rules/rules.h"

#define W15_POINT 24 /* a victory point, in ratings */

extern const wgi_game_ai wgi_w15_ai;

/* goals.c: works out the cost of the march from every hex to each goal, once the map is read. */
wg_status wgi_w15_plan_marches(wg_rules *rules, wg_error *err);

/* A position, and the side that is planning in it. The enemy's hexes are listed on first use. */
typedef struct w15_planner {
    const wg_state *state;
    int32_t side;
    int32_t enemy_count; /* or -1 */
    int16_t enemy_x[64 * WGI_SET_WORDS], enemy_y[64 * WGI_SET_WORDS];
} w15_planner;

static inline void w15_start_planner(w15_planner *planner, const wg_state *state, int32_t side)
{
    planner->state = state;
    planner->side = side;
    planner->enemy_count = -1;
}

/* The movement points between a hex and what the side should make for. */
int32_t wgi_w15_march(w15_planner *planner, int32_t cell);

/* evaluate.c: what an attack should gain. */
int32_t wgi_w15_worth_of_attack(const wg_state *state, const w15_attack *attack);

/* Lets variants adjust the rating of a unit's part in an attack, from a hex. */
static inline int32_t w15_advise_attack(const wg_state *state, int32_t unit, int32_t from,
                                        int32_t to, int32_t rating)
{
    return WGI_RATE_EFFECT(state, rating, WG_EFFECT_ATTACK, .player = w15_side_of(state, unit),
                           .piece = unit, .cell = from, .to = to, .amount = 1,
                           .result = WG_W15_NONE, .rule = "W-33");
}

/* What it is worth to one of the side's pieces to end its move in a hex. */
int32_t wgi_w15_worth_of_hex(w15_planner *planner, int32_t piece, int32_t cell);
bool wgi_w15_would_overstack(const wg_state *state, int32_t piece, int32_t cell);
int32_t wgi_w15_evaluate(const wg_state *state); /* as in wgi_game_ai */

/* rate.c: likewise. */
void wgi_w15_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings);

/* odds.c */
extern const wgi_game_odds wgi_w15_game_odds;

/* expert.c */
extern const struct wgi_game_expert wgi_w15_expert;

/* tokens.c */
extern const struct wgi_game_tokens wgi_w15_tokens;

#endif
