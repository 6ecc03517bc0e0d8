/* Heuristics for bots. A plan of campaign is made for each decision, from the position alone. */
#ifndef WGI_AR_AI_H
#define WGI_AR_AI_H

#include "core/observe/game_ai.h"
#include "core/observe/meanings.h"
#include "games/1776/view/view.h"

enum {
    AR_MAX_GOALS = 32,
    AR_MAX_PARTIES = 96,  /* of a side; any more stay where they are */
    AR_MONTH = 7,         /* the MP of a month's march */
    AR_MOST_ROUNDS = 200, /* that a bot fights in one battle */
    AR_NO_ROUTE = 255
};

/*
 * The hexes that the terms of victory turn on, and the way to each. Loops over goals or parties run
 * to the end of their arrays where they can, which lets the compiler take many at a time.
 */
typedef struct ar_atlas {
    int32_t count;
    int32_t needed;         /* how many of them the contender must take */
    uint32_t vital;         /* those that he cannot do without */
    uint32_t raids, havens; /* commerce; and ports to end the game near */
    int16_t cells[AR_MAX_GOALS];
    uint8_t from_sea[AR_MAX_GOALS]; /* MP from the nearest port */

    /* The first of the American's stacks, as the scenario sets them up for all to read. */
    int32_t army_count;
    struct {
        int16_t cell, sp;
    } armies[AR_MAX_GOALS];

    uint8_t routes[][AR_MAX_GOALS]; /* for each hex, its MP to each goal */
} ar_atlas;

static inline const ar_atlas *ar_atlas_of(const wg_state *state)
{
    return ar_tables_of(state)->atlas;
}

static inline int32_t ar_turns_to_come(const wg_state *state)
{
    return ar_tables_of(state)->end - ar_date(state);
}

/* AR-54 sets no limit on rounds, and if a variant cancels losses they may change nothing. */
static inline bool ar_is_stalemate(const wg_state *state)
{
    return ar_battle_of(state)->round >= AR_MOST_ROUNDS;
}

/* A side's units in one hex, and their orders. */
typedef struct ar_party {
    const uint8_t *routes; /* from its hex */
    int16_t cell;
    int16_t sp, regulars, in_fort, mp;
    int16_t range; /* the MP that it can cover before the game ends */
    bool has_supply, has_stack, may_sail;
    int16_t spare, spare_regulars; /* that have no orders yet */
    int16_t staying, going, goal;  /* the rest go elsewhere, once these have left */
} ar_party;

typedef struct ar_goal {
    int16_t own, foe; /* SP there; the foe's garrison counts double */
    int16_t threat;   /* the foe's SP within a month's march */
    int16_t lack;     /* SP that it should yet be sent */
    int16_t gathered; /* SP that were sent, and are at hand */
    int16_t hardship; /* the easiest goals are served first */
} ar_goal;

typedef struct ar_plan {
    const wg_state *state;
    const ar_atlas *atlas;
    int32_t side;
    bool is_contender, is_last_turn;
    int32_t winter_turns;  /* among those to come, within a year */
    uint32_t live, chosen; /* sets of goals */
    ar_goal goals[AR_MAX_GOALS];
    int32_t party_count, foe_count;
    ar_party parties[AR_MAX_PARTIES], foes[AR_MAX_PARTIES];
    uint8_t journeys[AR_MAX_GOALS][AR_MAX_PARTIES]; /* MP; AR_NO_ROUTE if it would be too late */

    /* AR_NO_ROUTE for each party with no spare SP, and with no spare regular; otherwise 0. */
    uint8_t lacks[2][AR_MAX_PARTIES];
} ar_plan;

/* goals.c. The atlas is made from the starting position, while the rules are built. */
wg_status wgi_ar_make_atlas(const wg_state *start, wg_error *err);
int32_t wgi_ar_goal_at(const ar_atlas *atlas, int32_t cell); /* or AR_NONE */
uint32_t wgi_ar_live_goals(const wg_state *state);

/* plan.c */
void wgi_ar_make_plan(const wg_state *state, int32_t side, ar_plan *plan);
const ar_party *wgi_ar_party_at(const ar_party *parties, int32_t count, int32_t cell); /* or NULL */
bool wgi_ar_dares_enter(const ar_plan *plan, const ar_party *party, int32_t sp, int32_t cell);

/* rate_moves.c: for the phases of sea and land movement, and the steps that pick for them. */
void wgi_ar_rate_orders(const ar_plan *plan, const wg_action *actions, int32_t count,
                        int32_t *ratings);

/* advice.c. The first is for a move that is not yet a legal action. */
int32_t wgi_ar_advise_move(const wg_state *state, int32_t task, int32_t side, int32_t cell,
                           int32_t to, int32_t rating);
void wgi_ar_advise(const wg_state *state, const wg_action *actions, int32_t count,
                   int32_t *ratings);

/* For the core. */
void wgi_ar_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings);
int32_t wgi_ar_evaluate(const wg_state *state);
int32_t wgi_ar_clock(const wg_state *state);
extern const wgi_game_ai wgi_ar_ai;

/* expert.c */
extern const struct wgi_game_expert wgi_ar_expert;

/* odds.c */
extern const wgi_game_odds wgi_ar_game_odds;

/* tokens.c */
extern const struct wgi_game_tokens wgi_ar_tokens;

#endif
