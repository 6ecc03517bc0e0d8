/* The decisions of "expert" and "master": which actions they consider, and why. */
#ifndef WGI_W15_EXPERT_H
#define WGI_W15_EXPERT_H

#include "core/observe/game_expert.h"
#include "games/1815/ai/field.h"

enum {
    W15_MOVE_HEAD,
    W15_CHARGE_HEAD,
    W15_ADVANCE_HEAD,
    W15_RETREAT_HEAD
};

/* A sixth of a point makes an action twice as likely. */
static inline int32_t w15_guess(int32_t worth)
{
    return w15_part(worth, 6 * WGI_ONE, W15_WORTH);
}

/* What variants' `rate_effect` add to the worth of a move or a retreat, and of an attack. */
static inline int32_t w15_advice_on_move(const wg_state *state, int32_t effect, int32_t piece,
                                         int32_t to)
{
    const int32_t rating =
        WGI_RATE_EFFECT(state, 0, effect, W15_OF(state, piece), .to = to, .amount = 1);
    return w15_part(rating, W15_WORTH, W15_POINT);
}

static inline int32_t w15_advice_on_attack(const wg_state *state, int32_t unit, int32_t from,
                                           int32_t to, int32_t worth)
{
    const int32_t rating = w15_part(worth, W15_POINT, W15_WORTH);
    return w15_part(w15_advise_attack(state, unit, from, to, rating) - rating, W15_WORTH,
                    W15_POINT);
}

/* ---- posts.c: what a hex is worth to a unit ------------------------------------------------- */

/* A unit that is choosing a hex, and the field without it. */
typedef struct w15_posting {
    int32_t unit, side;
    int32_t effect; /* by which it would get there */
    bool is_moving; /* and so has yet to attack */
    int32_t defence, pace;
    w15_stake stake;
    w15_field field;
    w15_offensive offensive;
    w15_aims aims;
    int32_t covers[W15_MAX_STACKS]; /* what one more neighbour is worth to each, or -1 */
} w15_posting;

typedef struct w15_post {
    int32_t cell;
    int32_t worth; /* the sum of the terms below */
    int32_t progress, danger, cover, capture, crowding, grip, advice;
    w15_assault assault;
    w15_pressure pressure;
    int32_t march, company, defence; /* the units that are there already, and that of all */
} w15_post;

void wgi_w15_start_posting(w15_posting *posting, const wg_state *state, int32_t unit,
                           int32_t effect);
w15_post wgi_w15_weigh_post(w15_posting *posting, int32_t cell);
void wgi_w15_describe_unit(const wg_state *state, int32_t unit, wgi_features *list);

/* Appends the features of a post, as against the one that the guesses favour or the present one. */
void wgi_w15_describe_post(const w15_posting *posting, const w15_post *post, const w15_post *usual,
                           wgi_features *list);

/* ---- leaders.c: what a hex is worth to a leader --------------------------------------------- */

typedef struct w15_staff {
    const wg_state *state;
    int32_t leader, count;
    int32_t chief; /* the hex of his army's leader, or WGI_NO_CELL */
    int32_t chief_radius;
    int16_t x[W15_MAX_STACKS], y[W15_MAX_STACKS];
    int16_t needs[W15_MAX_STACKS]; /* how much each stack wants him */
} w15_staff;

void wgi_w15_start_staff(w15_staff *staff, const w15_field *field, int32_t leader);
int32_t wgi_w15_worth_to_leader(const w15_staff *staff, int32_t cell);

/* ---- Each of these describes one kind of step ----------------------------------------------- */

/* moves.c */
void wgi_w15_describe_pick(const wg_state *state, wgi_decision *decision);
void wgi_w15_describe_move(const wg_state *state, wgi_decision *decision);

/* attacks.c */
void wgi_w15_describe_targets(const wg_state *state, wgi_decision *decision);
void wgi_w15_describe_attackers(const wg_state *state, wgi_decision *decision);
void wgi_w15_describe_charges(const wg_state *state, wgi_decision *decision);
void wgi_w15_describe_order(const wg_state *state, wgi_decision *decision);

/* standing.c */
void wgi_w15_describe_time(const wg_state *state, int32_t side, wgi_features *list);
void wgi_w15_describe_standing(const wg_state *state, wgi_standing *standing);

#endif
