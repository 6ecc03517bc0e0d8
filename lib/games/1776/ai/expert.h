/*
 * The guesses and features of the bots "expert" and "master".
 *
 * Each decision starts from a survey, in which every force belongs to one goal: it is there, or it
 * is in reserve for it. A goal has a worth that depends on those forces, and an order moves a
 * detachment to wherever it adds more worth than it takes away. A state has no room for intentions,
 * so an order is found again at each pick. The survey therefore reads only what the mover knows.
 * The constants at the head of each file were tuned by self-play.
 */
#ifndef WGI_AR_EXPERT_H
#define WGI_AR_EXPERT_H

#include "core/observe/game_expert.h"
#include "games/1776/ai/ai.h"

enum {
    AR_SURE = 1024, /* of a chance or a share */
    AR_TOWN = 1000, /* the worth of a goal */
    AR_WHOLE = 16   /* of an SP, in a strength */
};

static inline int32_t ar_part(int32_t amount, int32_t share)
{
    return (int32_t)((int64_t)amount * share / AR_SURE);
}

static inline int32_t ar_percent(int32_t percent)
{
    return wgi_min(percent, 100) * AR_SURE / 100;
}

typedef struct ar_troop {
    int16_t sp, regulars, guns, supplies;
} ar_troop;

static inline ar_troop ar_plus(ar_troop a, ar_troop b)
{
    return (ar_troop){(int16_t)(a.sp + b.sp), (int16_t)(a.regulars + b.regulars),
                      (int16_t)(a.guns + b.guns), (int16_t)(a.supplies + b.supplies)};
}

static inline ar_troop ar_minus(ar_troop a, ar_troop b)
{
    return (ar_troop){(int16_t)(a.sp - b.sp), (int16_t)(a.regulars - b.regulars),
                      (int16_t)(a.guns - b.guns), (int16_t)(a.supplies - b.supplies)};
}

static inline int32_t ar_size_of(ar_troop troop)
{
    return troop.sp + troop.guns + troop.supplies;
}

/* Units of a hex move together if they have the same gait. Most gaits tell the MP spent. */
enum {
    AR_ANY_GAIT = -1,
    AR_HALTED = -2,
    AR_UNDER_WAY = -3, /* the force that is taking its steps */
    AR_FEIGNING = -4   /* decoys */
};

/* The mover's units of one gait in one cell. */
typedef struct ar_column {
    ar_troop troop;
    int16_t cell, gait;
    int16_t mp, train_mp; /* of its SP, and of its equipment; AR_MAX_MP if it has none */
    int16_t goal;         /* that it belongs to, or AR_NONE */
    int16_t nearness;     /* the share of its worth that it keeps by the time that it is there */
    bool is_there, is_at_hand, is_european, is_picket;
} ar_column;

/* The enemy in one hex. */
typedef struct ar_foe {
    int16_t cell, goal;
    int16_t outside, inside; /* SP, and those in the fort */
    int16_t guns, supplies;
    int16_t cover; /* what the hex takes from the die of an attack on those outside */
    int16_t bluff; /* the chance that those outside are only decoys */
    bool has_regular, is_entrenched, is_concealed, is_supplied;
} ar_foe;

typedef struct ar_site {
    ar_foe foe;
    ar_troop present, reserve;
    ar_troop at_hand; /* those of the reserve that could still enter in this turn */
    int32_t weight, worth;
    int32_t threat;   /* the strength that may be brought against it */
    int32_t pests;    /* the enemy's SP that could enter it in their next turn */
    int32_t friends;  /* the same for the mover's, in this turn */
    int32_t distance; /* MP from the nearest of them */
    int32_t pace;     /* the MP of next month's march, near it */
    int32_t gates;    /* the hexes next to it that lack a picket */
    int32_t ring;     /* the strength that could break the enemy's cordon round it, or 0 */
    bool has_fort, has_foes_fort, has_magazine, is_raid, is_haven;
} ar_site;

typedef struct ar_survey {
    const wg_state *state;
    const ar_atlas *atlas;
    int32_t side, turns_left;
    bool is_contender, moves_last;
    int32_t sp_worth, foes_sp_worth;
    uint32_t live;
    int32_t column_count, foe_count;
    ar_site sites[AR_MAX_GOALS];
    ar_column columns[AR_MAX_PARTIES];
    ar_foe foes[AR_MAX_PARTIES];
} ar_survey;

typedef enum ar_errand {
    AR_STAY,
    AR_ENTER,     /* a goal, in this turn */
    AR_DASH,      /* the same, by a forced march */
    AR_REINFORCE, /* join another goal's reserve */
    AR_ADVANCE,   /* bring a reserve within reach of its goal */
    AR_HUNT,      /* attack a force that is in no goal */
    AR_FEINT,
    AR_ERRANDS
} ar_errand;

typedef struct ar_order {
    const ar_column *column;
    ar_troop troop;
    ar_errand errand;
    int32_t goal, mp; /* where it is bound, if that is a goal, and how far */
    int32_t to;       /* the next hex, or a port */
    int32_t gain, loss, rank;
    bool is_by_sea;
} ar_order;

/* survey.c */
void wgi_ar_survey(const wg_state *state, int32_t side, ar_survey *survey);
int32_t wgi_ar_gait_of(const wg_state *state, const ar_group *group);
const ar_foe *wgi_ar_foe_at(const ar_survey *survey, int32_t cell); /* or NULL */
int32_t wgi_ar_pace(const wg_state *state, int32_t cell, int32_t months_ahead);

/* The share of its worth that a reserve keeps, if it will be so many MP short after this turn. */
int32_t wgi_ar_nearness(const ar_survey *survey, int32_t goal, int32_t short_by);

/*
 * AR-22: a ring of pickets keeps the enemy out of a goal until it has a fort, or the game ends.
 * The first gives the directions that are still open, and the second tells if they should be shut.
 */
uint32_t wgi_ar_open_gates(const ar_survey *survey, int32_t cell);
bool wgi_ar_wants_cordon(const ar_survey *survey, const ar_site *site);

static inline bool ar_could_cordon(const ar_site *site, ar_troop troop)
{
    return troop.sp >= site->gates + 1;
}

/* AR-27: a troop overruns a force if the first of these is at least the second. */
static inline int32_t ar_momentum(ar_troop troop)
{
    return troop.sp << (troop.supplies > 0);
}

static inline int32_t ar_resistance(const wg_state *state, const ar_foe *foe)
{
    return foe->is_entrenched
               ? INT32_MAX
               : ar_constant(state, AR_OVERRUN_RATIO) * foe->outside << foe->is_supplied;
}

/* worth.c */
int32_t wgi_ar_sp_worth(const wg_state *state, int32_t side);
int32_t wgi_ar_chance_to_clear(const ar_foe *foe, ar_troop troop);
int32_t wgi_ar_chance_to_hold(const ar_site *site, ar_troop troop, bool in_fort);
int32_t wgi_ar_spoils(const ar_survey *survey, const ar_foe *foe, ar_troop troop, int32_t chance);
int32_t wgi_ar_prospect(const ar_survey *survey, const ar_site *site, ar_troop present,
                        ar_troop reserve);
int32_t wgi_ar_worth(const ar_survey *survey, const ar_site *site, ar_troop present,
                     ar_troop reserve);

/* orders.c. A column's few best orders, each with a different first step. */
#define AR_MAX_ORDERS 3

typedef struct ar_orders {
    int32_t count;
    ar_order best[AR_MAX_ORDERS];
} ar_orders;

void wgi_ar_find_orders(const ar_survey *survey, const ar_column *column, ar_orders *orders);

/* The best order in a cell, of those that the phase can carry out; or one to AR_STAY. */
ar_order wgi_ar_order_at(const ar_survey *survey, int32_t cell);

/* picks.c: units to pick, and the action that then sets them to work. */
typedef struct ar_picks {
    wg_action action;
    int32_t gait, units; /* a filter */
    uint64_t option;
    ar_troop troop;
    int32_t decoys;
    bool has_leaders;
} ar_picks;

ar_picks wgi_ar_picks_for(const wg_state *state, const ar_order *order);
bool wgi_ar_can_pick(const wg_state *state, int32_t task, int32_t cell, const ar_picks *picks);
wg_action wgi_ar_next_pick(const wg_state *state, const ar_picks *picks);

/* expert.c. Makes an action a candidate if it is legal, with variants' advice; or gives NULL. */
wgi_features *wgi_ar_consider(const wg_state *state, wgi_decision *decision, wg_action action,
                              int32_t guess);

enum {
    AR_HEAD_SELECT,
    AR_HEAD_STEP,
    AR_HEAD_BUILD,
    AR_HEAD_MUSTER,
    AR_HEAD_ATTACK
};

/* These describe the decisions of moves.c, works.c and battles.c. */
void wgi_ar_describe_selection(const ar_survey *survey, wgi_decision *decision);
void wgi_ar_describe_force(const ar_survey *survey, wgi_decision *decision);
void wgi_ar_describe_building(const ar_survey *survey, wgi_decision *decision);
void wgi_ar_describe_muster(const ar_survey *survey, wgi_decision *decision);
void wgi_ar_describe_battle(const wg_state *state, wgi_decision *decision);

/* battles.c: what the attacker can expect of the battle that is being fought. */
int32_t wgi_ar_worth_of_battle(const wg_state *state);

/*
 * equilibrium.c: how often each side should play each of its choices in a zero-sum game, out of
 * AR_MIX. The payoffs go to the side that picks the row.
 */
#define AR_MIX 65536

typedef struct ar_matrix {
    int32_t rows, columns;
    int32_t payoffs[WG_AR_CARDS][WG_AR_CARDS];
} ar_matrix;

void wgi_ar_solve(const ar_matrix *matrix, int32_t *row_mix, int32_t *column_mix);

/* standing.c */
void wgi_ar_describe_troop(ar_troop troop, wgi_features *list);
void wgi_ar_describe_site(const ar_survey *survey, int32_t goal, wgi_features *list);
void wgi_ar_describe_situation(const wg_state *state, int32_t side, wgi_features *list);
void wgi_ar_describe_standing(const wg_state *state, wgi_standing *standing);

#endif
