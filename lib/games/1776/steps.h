/* The steps of play, their arguments, and the actions that they offer. */
#ifndef WGI_AR_STEPS_H
#define WGI_AR_STEPS_H

#include "games/1776/position.h"
#include "kit/steps.h"

/* The first nine are the phases. The bottom step is always a phase, and no other is. */
#define AR_STEP_LIST(STEP)                                                                         \
    STEP(AR_STEP_SET_UP, wgi_ar_set_up_step)                                                       \
    STEP(AR_STEP_INTERPHASE, wgi_ar_interphase_step)                                               \
    STEP(AR_STEP_FLEET, wgi_ar_fleet_step)                                                         \
    STEP(AR_STEP_ARRIVAL, wgi_ar_arrival_step)                                                     \
    STEP(AR_STEP_BUILD, wgi_ar_build_step)                                                         \
    STEP(AR_STEP_SEA, wgi_ar_sea_step)                                                             \
    STEP(AR_STEP_MOVE, wgi_ar_move_step)                                                           \
    STEP(AR_STEP_MARCH, wgi_ar_march_step)                                                         \
    STEP(AR_STEP_COMBAT, wgi_ar_combat_step)                                                       \
    STEP(AR_STEP_FORCE, wgi_ar_force_step)                                                         \
    STEP(AR_STEP_EMBARK, wgi_ar_embark_step)                                                       \
    STEP(AR_STEP_LAND, wgi_ar_land_step)                                                           \
    STEP(AR_STEP_MARCHERS, wgi_ar_marchers_step)                                                   \
    STEP(AR_STEP_DIGGERS, wgi_ar_diggers_step)                                                     \
    STEP(AR_STEP_SORTIE, wgi_ar_sortie_step)                                                       \
    STEP(AR_STEP_LOSE, wgi_ar_lose_step)                                                           \
    STEP(AR_STEP_MARCH_ON, wgi_ar_march_on_step)                                                   \
    STEP(AR_STEP_WHICH, wgi_ar_which_step)                                                         \
    STEP(AR_STEP_COUNT, wgi_ar_count_step)                                                         \
    STEP(AR_STEP_ENTER, wgi_ar_enter_step)                                                         \
    STEP(AR_STEP_OVERRUN, wgi_ar_overrun_step)                                                     \
    STEP(AR_STEP_MARCH_ROLL, wgi_ar_march_roll_step)                                               \
    STEP(AR_STEP_SITE, wgi_ar_site_step)                                                           \
    STEP(AR_STEP_BATTLE, wgi_ar_battle_step)                                                       \
    STEP(AR_STEP_SUPPLY, wgi_ar_supply_step)                                                       \
    STEP(AR_STEP_CARD, wgi_ar_card_step)                                                           \
    STEP(AR_STEP_BATTLE_ROLL, wgi_ar_battle_roll_step)                                             \
    STEP(AR_STEP_PRESS, wgi_ar_press_step)                                                         \
    STEP(AR_STEP_FOLLOW_UP, wgi_ar_follow_up_step)                                                 \
    STEP(AR_STEP_DISBAND, wgi_ar_disband_step)                                                     \
    STEP(AR_STEP_DEPLOY, wgi_ar_deploy_step)                                                       \
    STEP(AR_STEP_LEADER, wgi_ar_leader_step)                                                       \
    STEP(AR_STEP_DECOY, wgi_ar_decoy_step)                                                         \
    STEP(AR_STEP_MUSTER, wgi_ar_muster_step)                                                       \
    STEP(AR_STEP_QUARTERS, wgi_ar_quarters_step)                                                   \
    STEP(AR_STEP_FIELD_COUNT, wgi_ar_field_count_step)                                             \
    STEP(AR_STEP_FORT_COUNT, wgi_ar_fort_count_step)                                               \
    STEP(AR_STEP_FRENCH_ROLL, wgi_ar_french_roll_step)                                             \
    STEP(AR_STEP_WINTER_ROLL, wgi_ar_winter_roll_step)                                             \
    STEP(AR_STEP_FLEET_ROLL, wgi_ar_fleet_roll_step)                                               \
    STEP(AR_STEP_FLEET_ZONE, wgi_ar_fleet_zone_step)                                               \
    STEP(AR_STEP_REVIEW, wgi_ar_review_step)

enum {
    AR_STEP_LIST(WGI_STEP_NUMBER) AR_STEPS,
    AR_PHASES = AR_STEP_COMBAT + 1
};

AR_STEP_LIST(WGI_STEP_EXTERN)

/* The phases that come before the player turns, and belong to both sides. */
#define AR_OPENING_PHASES                                                                          \
    (WGI_STEP(AR_STEP_SET_UP) | WGI_STEP(AR_STEP_INTERPHASE) | WGI_STEP(AR_STEP_FLEET))

/* The steps that pick a force, outside a battle. */
#define AR_GATHERING_STEPS                                                                         \
    (WGI_STEP(AR_STEP_FORCE) | WGI_STEP(AR_STEP_EMBARK) | WGI_STEP(AR_STEP_LAND) |                 \
     WGI_STEP(AR_STEP_MARCHERS) | WGI_STEP(AR_STEP_DIGGERS))

/* Those that complete a pick. Each lies directly on the step that picks. */
#define AR_PICK_DETAIL_STEPS (WGI_STEP(AR_STEP_WHICH) | WGI_STEP(AR_STEP_COUNT))

/* One step changes between these kinds to place new units. */
#define AR_MUSTER_STEPS                                                                            \
    (WGI_STEP(AR_STEP_MUSTER) | WGI_STEP(AR_STEP_QUARTERS) | WGI_STEP(AR_STEP_FIELD_COUNT) |       \
     WGI_STEP(AR_STEP_FORT_COUNT))

/* And one between these to fight a battle. */
#define AR_BATTLE_STEPS                                                                            \
    (WGI_STEP(AR_STEP_SUPPLY) | WGI_STEP(AR_STEP_BATTLE) | WGI_STEP(AR_STEP_BATTLE_ROLL) |         \
     WGI_STEP(AR_STEP_PRESS))

/* The arguments that several files use. */
enum {
    AR_HEX = 0, /* of any step that is about a force or a site */

    AR_WHICH_KIND = 0,
    AR_COUNT_GROUP = 0,  /* its place among the side's groups in the hex */
    AR_DEPLOY_ENTRY = 0, /* of the schedule */
    AR_NEW_LEADER = 0,

    AR_MARCH_MP = 1, /* that are left; AR_SPENT once spare MP have been used too */
    AR_MARCH_HAS_STEPPED,

    AR_LOSS_REASON = 1, /* see ar_loss */
    AR_LOSS_SP,         /* still to be lost */

    AR_BATTLE_RECORD = 2, /* see ar_caused_battle */

    AR_MUSTER_KIND = 0,
    AR_MUSTER_LEFT,
    AR_MUSTER_HEX
};

#define AR_SPENT (-1)

/* Why SP are being lost. It is packed into one argument. */
typedef struct ar_loss {
    int32_t cause;
    int32_t limited_to; /* an area, for winter and disbanding; a kind of unit, for a recall */
} ar_loss;

/*
 * A loss that a variant caused is limited to a filter instead, and cites a rule of the variant's:
 * `limited_to` is WG_AR_KINDS + the packed filter + AR_PACKED_FILTERS * the citation.
 */
#define AR_PACKED_FILTERS 128
#define AR_CITATIONS 28

static inline bool ar_is_caused_loss(ar_loss loss)
{
    return loss.limited_to >= WG_AR_KINDS;
}

/* The base rules' reasons are numbered first, and leave out the cause that only variants give. */
#define AR_BASE_CAUSES WG_AR_BY_VARIANT
#define AR_LOSS_REASONS (AR_BASE_CAUSES * WG_AR_KINDS)
#define AR_CAUSED_REASONS (WG_AR_CAUSES * AR_PACKED_FILTERS * AR_CITATIONS)

_Static_assert(AR_LOSS_REASONS + AR_CAUSED_REASONS <= INT16_MAX, "a reason fits in an argument");

static inline int32_t ar_pack_loss(ar_loss loss)
{
    if (ar_is_caused_loss(loss))
        return AR_LOSS_REASONS + loss.cause + WG_AR_CAUSES * (loss.limited_to - WG_AR_KINDS);
    return loss.cause + AR_BASE_CAUSES * loss.limited_to;
}

static inline ar_loss ar_loss_of(const wgi_step *step)
{
    const int32_t packed = step->args[AR_LOSS_REASON];
    const int32_t caused = packed - AR_LOSS_REASONS;
    if (WGI_RARELY(caused >= 0))
        return (ar_loss){caused % WG_AR_CAUSES, WG_AR_KINDS + caused / WG_AR_CAUSES};
    return (ar_loss){packed % AR_BASE_CAUSES, packed / AR_BASE_CAUSES};
}

static inline int32_t ar_phase(const wg_state *state)
{
    return state->steps[0].kind;
}

/* Whether it is a side's own player turn. */
static inline bool ar_is_player_turn(const wg_state *state, int32_t side)
{
    return state->steps[0].player == side && ar_phase(state) >= AR_STEP_ARRIVAL;
}

/*
 * The step of a battle that a variant caused, or NULL. Its record is odd. The rest of a record is
 * twice the attacker's loss in SP less the defender's, and is kept only while effects are heard.
 */
static inline const wgi_step *ar_caused_battle(const wg_state *state)
{
    const wgi_step *step = wgi_allows_effects(state) ? wgi_find_step(state, AR_BATTLE_STEPS) : NULL;
    return step != NULL && step->args[AR_BATTLE_RECORD] % 2 != 0 ? step : NULL;
}

#define AR_RECORD_ARG [AR_BATTLE_RECORD] = {.type = WG_ARG_NUMBER, .is_for_effects = true}

/* A step that is not pending, to ask what it could do in a hex. */
static inline wgi_step ar_trial_step(int32_t kind, int32_t side)
{
    return (wgi_step){.kind = (uint8_t)kind, .player = (int8_t)side};
}

/* ---- Actions -------------------------------------------------------------------------------- */

/* The named actions. */
enum {
    AR_DO_ALL = 1,
    AR_DO_ENTER_FORT,
    AR_DO_ENTER_TRENCH,
    AR_DO_COME_OUT,
    AR_DO_OVERRUN,
    AR_DO_MARCH,
    AR_DO_BUILD_FORT,
    AR_DO_BUILD_MAGAZINE,
    AR_DO_RAZE,
    AR_DO_ENTRENCH,
    AR_DO_DECOY,
    AR_DO_DRAW_SUPPLY,
    AR_DO_NO_SUPPLY,
    AR_DO_FIGHT_ON,
    AR_DO_ASSAULT,
    AR_DO_COUNTERATTACK,
    AR_DO_IN_FIELD,
    AR_DO_IN_FORT,
    AR_CHOICES
};

/* The cell that an action names, or WGI_NO_CELL. */
static inline int32_t ar_cell_of(const wg_state *state, wg_action action)
{
    const int32_t cell = action - ar_tables_of(state)->first_hex;
    return wgi_below(cell, state->rules->grid.count) ? cell : WGI_NO_CELL;
}

static inline void ar_offer_hex(wg_state *state, int32_t cell)
{
    wgi_offer(state, ar_tables_of(state)->first_hex + cell);
}

static inline void ar_offer_numbers(wg_state *state, int32_t first, int32_t last)
{
    for (int32_t number = first; number <= last && number < AR_NUMBERS; number++)
        wgi_offer(state, ar_tables_of(state)->first_number + number);
}

static inline int32_t ar_number_of(const wg_state *state, wg_action action)
{
    return action - ar_tables_of(state)->first_number;
}

/* The sea zone that an action names, in a step of sea movement; or 0. */
static inline int32_t ar_zone_of(const wg_state *state, wg_action action)
{
    return wgi_below(ar_number_of(state, action), AR_MAX_ZONES) ? ar_number_of(state, action) : 0;
}

/* The kind of unit that an action names, or AR_NONE. */
static inline int32_t ar_kind_of(const wg_state *state, wg_action action)
{
    const int32_t kind = action - ar_tables_of(state)->first_kind;
    return wgi_below(kind, WG_AR_KINDS) ? kind : AR_NONE;
}

/* Whether a trial step could start in a hex that its player holds. */
typedef bool ar_hex_test(const wg_state *state, wgi_step trial, int32_t cell);

/* What such a test depends on, beside the step. */
typedef enum ar_scope {
    AR_OWN_HEX,    /* its units and its fort */
    AR_NEIGHBOURS, /* also the units in each hex next to it that the enemy holds */
    AR_ANYTHING
} ar_scope;

/* hex_cache.c. Offers the hexes that pass a test. Nothing has been offered yet. */
void wgi_ar_offer_hexes(wg_state *state, wgi_step trial, ar_hex_test *test, ar_scope scope);

/* False if an answer is kept for a kind of trial step, with nothing changed, and is wrong. */
bool wgi_ar_is_listing_true(const wg_state *state, int32_t kind, ar_hex_test *test);

/* Offers the land hexes in some directions from a hex. No hex has been offered yet. */
void wgi_ar_offer_steps(wg_state *state, int32_t cell, uint64_t directions);

#endif
