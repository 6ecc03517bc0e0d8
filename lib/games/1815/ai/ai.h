/* Rules of thumb for bots. They are estimates: no rule is enforced by them. */
#ifndef WGI_W15_ADVICE_H
#define WGI_W15_ADVICE_H

#include "core/observe/game_ai.h"
#include "games/1815/rules/rules.h"

#define W15_POINT 24 /* a victory point, in ratings */

extern const wgi_game_ai wgi_w15_ai;

/* goals.c: works out the cost of the march from every hex to each goal, once the map is read. */
wg_status wgi_w15_plan_marches(wg_rules *rules, wg_error *err);

/* One side's sight of a position: it keeps where the enemy is, once that has been needed. */
typedef struct w15_outlook {
    const wg_state *state;
    int32_t side;
    int32_t enemy_count; /* or -1 */
    int16_t enemy_x[64 * W15_SET_WORDS], enemy_y[64 * W15_SET_WORDS];
} w15_outlook;

static inline void w15_look_out(w15_outlook *outlook, const wg_state *state, int32_t side)
{
    outlook->state = state;
    outlook->side = side;
    outlook->enemy_count = -1;
}

/* The movement points between a hex and what the side should make for. */
int32_t wgi_w15_march(w15_outlook *outlook, int32_t cell);

/* prospects.c: what an attack should gain. */
int32_t wgi_w15_worth_of_attack(const wg_state *state, const w15_attack *attack);

/* What it is worth to one of the side's pieces to end its move in a hex. */
int32_t wgi_w15_worth_of_hex(w15_outlook *outlook, int32_t piece, int32_t cell);
bool wgi_w15_would_overstack(const wg_state *state, int32_t piece, int32_t cell);

#endif
