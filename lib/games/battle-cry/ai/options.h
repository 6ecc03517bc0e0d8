/* The hexes that a piece might end its move in, and what each is worth. */
#ifndef WGI_BC_OPTIONS_H
#define WGI_BC_OPTIONS_H

#include "games/battle-cry/ai/survey.h"

typedef struct bc_option {
    int32_t cell, worth;
    int32_t ground; /* the part of its worth that is neither fire given nor fire taken */
    int32_t nearest, to_objective;

    /* Its attack in this turn, if `aim` is not NULL. */
    const bc_fighter *aim;
    int32_t dice, others_dice, attack, kill;

    /* Its two best shots from there, whether or not it may fire. */
    int32_t prospect, second;

    const bc_fighter *partner; /* the general that it joins, or a general's unit */
    bc_target as_target;
    bc_volley volley;
    bc_threat threat;
    int32_t lure;   /* how much better the enemy's shots are for its being there */
    int32_t danger; /* the worth of all that */
    int32_t due;    /* the dice that may still be rolled at it in this turn */
} bc_option;

/* A piece with an order, and the obstacles to sight once it has left its hex. */
typedef struct bc_outing {
    const bc_survey *survey;
    const bc_fighter *fighter;
    bc_order order;
    uint64_t facing; /* the enemy units that might reach it after its move */
    uint64_t obstacles[WG_BC_MAX_WORDS];
    uint64_t stands[WG_BC_MAX_WORDS]; /* from which it may battle */
} bc_outing;

void wgi_bc_set_out(bc_outing *outing, const bc_survey *survey, const bc_fighter *fighter,
                    bc_order order);

/* The first leaves out the danger, so that its `worth` is a bound; the second adds it. */
void wgi_bc_weigh_gain(const bc_outing *outing, int32_t cell, bc_option *option);
void wgi_bc_weigh_danger(const bc_outing *outing, bc_option *option);

/* The best that an order can do for a piece. */
typedef struct bc_plan {
    bc_option best;
    int32_t idle_danger;
    int32_t gain; /* over having no order */
} bc_plan;

void wgi_bc_plan(const bc_survey *survey, const bc_fighter *fighter, bc_order order, bc_plan *plan);

int32_t wgi_bc_distance_to_objective(const bc_survey *survey, const bc_fighter *fighter,
                                     int32_t cell);

#endif
