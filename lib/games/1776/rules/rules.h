/* The steps of play, and what the files of rules need of each other. */
#ifndef WGI_AR_PLAY_H
#define WGI_AR_PLAY_H

#include "core/state/chance.h"
#include "core/state/events.h"
#include "games/1776/position.h"
#include "kit/hooks.h"
#include "kit/steps.h"

/* The bottom step is always a phase, and no other is. */
enum {
    AR_STEP_SET_UP,
    AR_STEP_INTERPHASE,
    AR_STEP_FLEET,
    AR_STEP_ARRIVAL,
    AR_STEP_BUILD,
    AR_STEP_SEA,
    AR_STEP_MOVE,
    AR_STEP_MARCH,
    AR_STEP_COMBAT,
    AR_PHASES,

    /* Those that pick units. */
    AR_STEP_FORCE = AR_PHASES,
    AR_STEP_EMBARK,
    AR_STEP_LAND,
    AR_STEP_MARCHERS,
    AR_STEP_DIGGERS,
    AR_STEP_SORTIE,
    AR_STEP_LOSE,

    AR_STEP_MARCH_ON,
    AR_STEP_WHICH,
    AR_STEP_COUNT,
    AR_STEP_ENTER,
    AR_STEP_OVERRUN,
    AR_STEP_MARCH_ROLL,
    AR_STEP_SITE,

    /* Those of a battle. */
    AR_STEP_BATTLE,
    AR_STEP_SUPPLY,
    AR_STEP_CARD,
    AR_STEP_BATTLE_ROLL,
    AR_STEP_PRESS,

    AR_STEP_FOLLOW_UP,
    AR_STEP_DISBAND,
    AR_STEP_DEPLOY,
    AR_STEP_LEADER,
    AR_STEP_DECOY,
    AR_STEP_MUSTER,
    AR_STEP_QUARTERS,
    AR_STEP_FIELD_COUNT,
    AR_STEP_FORT_COUNT,
    AR_STEP_FRENCH_ROLL,
    AR_STEP_WINTER_ROLL,
    AR_STEP_FLEET_ROLL,
    AR_STEP_FLEET_ZONE,
    AR_STEP_REVIEW,
    AR_STEPS
};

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

extern const wgi_step_kind wgi_ar_set_up_step, wgi_ar_interphase_step, wgi_ar_fleet_step,
    wgi_ar_arrival_step, wgi_ar_build_step, wgi_ar_sea_step, wgi_ar_move_step, wgi_ar_march_step,
    wgi_ar_combat_step, wgi_ar_force_step, wgi_ar_embark_step, wgi_ar_land_step,
    wgi_ar_marchers_step, wgi_ar_diggers_step, wgi_ar_sortie_step, wgi_ar_lose_step,
    wgi_ar_march_on_step, wgi_ar_which_step, wgi_ar_count_step, wgi_ar_enter_step,
    wgi_ar_overrun_step, wgi_ar_march_roll_step, wgi_ar_site_step, wgi_ar_battle_step,
    wgi_ar_supply_step, wgi_ar_card_step, wgi_ar_battle_roll_step, wgi_ar_press_step,
    wgi_ar_follow_up_step, wgi_ar_disband_step, wgi_ar_deploy_step, wgi_ar_leader_step,
    wgi_ar_decoy_step, wgi_ar_muster_step, wgi_ar_quarters_step, wgi_ar_field_count_step,
    wgi_ar_fort_count_step, wgi_ar_french_roll_step, wgi_ar_winter_roll_step,
    wgi_ar_fleet_roll_step, wgi_ar_fleet_zone_step, wgi_ar_review_step;

extern const wgi_game wgi_1776;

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

static inline int32_t ar_neighbour(const wg_state *state, int32_t cell, int32_t direction)
{
    return wgi_neighbour(&state->rules->grid, cell, direction);
}

/* For an `ask` with nothing left to do. */
static inline wgi_need ar_finished(wg_state *state)
{
    wgi_pop(state);
    return WGI_NOTHING;
}

static inline bool ar_has_secrets(const wg_state *state, int32_t side)
{
    return side == WG_AR_AMERICAN && ar_tables_of(state)->conceals;
}

/* Ends an `ask` at which to skip a single answer would tell the British that there was only one. */
static inline wgi_need ar_discreetly(const wg_state *state, const wgi_step *step)
{
    return ar_has_secrets(state, step->player) ? WGI_SECRET_CHOICE : WGI_DECISION;
}

/*
 * A set of options that the rules close one by one. The same code so finds what is legal and,
 * given the options that were `asked` for, the rule that closed the last of them.
 */
typedef struct ar_options {
    uint64_t open, asked;
    const char *rule, *reason;
} ar_options;

#define AR_EVERYTHING UINT64_MAX

static inline void ar_close(ar_options *options, uint64_t bits, const char *rule,
                            const char *reason)
{
    const uint64_t wanted = options->open & options->asked;
    if (WGI_RARELY(wanted != 0) && (wanted & ~bits) == 0) {
        options->rule = rule;
        options->reason = reason;
    }
    options->open &= ~bits;
}

static inline wg_status ar_explain(const ar_options *options, wg_error *err)
{
    return options->rule != NULL ? wgi_forbid(err, options->rule, "%s", options->reason) : WG_OK;
}

/* ---- hooks.c -------------------------------------------------------------------------------- */

#define AR_HOOK(name)                                                                              \
    ((offsetof(wg_ar_hooks, name) - offsetof(wg_ar_hooks, areas)) / sizeof(wg_ar_question))
#define AR_HOOKED(state, name) WGI_HOOKED(state, wg_ar_hooks, name)
#define AR_SUBJECT(...) (&(wg_ar_subject){.size = sizeof(wg_ar_subject), __VA_ARGS__})

/* An answer, and what the last variant to change it gave as its reason. */
typedef struct ar_answer {
    int32_t value;
    const char *rule, *reason;
} ar_answer;

ar_answer wgi_ar_consult(const wg_state *state, size_t hook, const wg_ar_subject *subject,
                         int32_t value);
void wgi_ar_notify(wg_state *state, size_t hook, const wg_ar_subject *subject);

/* Whether a variant is hearing of a change that the rules have yet to finish. */
static inline bool ar_is_mid_change(const wg_context *context)
{
    return context->access == WGI_WRITE && context->target == context->state;
}

/* Lets variants change an answer. The arguments after it are members of the subject. */
#define AR_ASK(state, name, base, ...)                                                             \
    (AR_HOOKED(state, name) ? wgi_ar_consult(state, AR_HOOK(name), AR_SUBJECT(__VA_ARGS__), base)  \
                            : (ar_answer){base, NULL, NULL})

#define AR_TELL(state, name, ...)                                                                  \
    (AR_HOOKED(state, name) ? wgi_ar_notify(state, AR_HOOK(name), AR_SUBJECT(__VA_ARGS__))         \
                            : (void)0)

/* The values of a roll's event, which start with its modifiers. */
typedef struct ar_modifiers {
    wg_value values[56];
    int32_t count, total;
} ar_modifiers;

void wgi_ar_modify(ar_modifiers *modifiers, const char *rule, const char *reason, int32_t amount);
void wgi_ar_gather_modifiers(const wg_state *state, size_t hook, const wg_ar_subject *subject,
                             ar_modifiers *modifiers);

/* Appends at most 8 values, for wgi_emit. */
void wgi_ar_append(ar_modifiers *modifiers, const wg_value *values, int32_t count);

/* ---- turn.c --------------------------------------------------------------------------------- */

/* These replace the bottom step, which must be the only one. */
void wgi_ar_begin_turn(wg_state *state);
void wgi_ar_next_phase(wg_state *state);

/* Ends the `ask` of a phase that a player leaves with "done". */
wgi_need wgi_ar_offer_done(wg_state *state, const wgi_step *step);

/* Answers it: a hex starts a step of the kind given. */
void wgi_ar_answer_phase(wg_state *state, const wgi_step *step, wg_action action, int32_t kind);

/* Asks a side with secrets for nothing, where it might have had a choice. */
void wgi_ar_pause(wg_state *state, int32_t side);

/* ---- contact.c ------------------------------------------------------------------------------ */

/* Applies what follows at once from who is in a hex. Call it after every change there. */
void wgi_ar_settle(wg_state *state, int32_t cell);

/* Moves a side's units, with all that follows. Report the move first. */
void wgi_ar_transfer(wg_state *state, int32_t side, int32_t from, int32_t filter, int32_t to);

/* Settles a hex that a side's units have entered in the open. */
void wgi_ar_entered(wg_state *state, int32_t side, int32_t cell, bool was_concealed);

/* Closes `bits` if a force with no SP may not enter a hex. */
void wgi_ar_need_escort(const wg_state *state, int32_t side, int32_t cell, uint64_t bits,
                        ar_options *options);

bool wgi_ar_has_source(const wg_state *state, int32_t side, int32_t cell);
bool wgi_ar_has_magazine(const wg_state *state, int32_t side, int32_t cell);

/* ---- concealment.c -------------------------------------------------------------------------- */

/* Whether the British cannot see what a side does outside the fort of a cell. */
bool wgi_ar_is_unseen(const wg_state *state, int32_t side, int32_t cell);
bool wgi_ar_is_concealed(const wg_state *state, int32_t cell);
bool wgi_ar_shows_supply(const wg_state *state, int32_t cell);
int32_t wgi_ar_audience(const wg_state *state, int32_t side, int32_t cell);
wg_ar_sign wgi_ar_sign(const wg_state *state, int32_t cell);

/* Tells the British of a concealed force that is about to move. `from` may be at sea. */
void wgi_ar_report_unseen(const wg_state *state, const char *type, const char *rules, int32_t from,
                          int32_t filter, int32_t to);

void wgi_ar_sight(wg_state *state, int32_t cell);
void wgi_ar_forget(wg_state *state, int32_t cell);
void wgi_ar_forget_all(wg_state *state);
void wgi_ar_remove_decoys(wg_state *state, int32_t cell);
int32_t wgi_ar_decoys_left(const wg_state *state);

/* Whether the British can follow the phase only by its results; and the pending step likewise. */
bool wgi_ar_is_secret_phase(const wg_state *state);
bool wgi_ar_is_veiled(const wg_state *state);

/* ---- The rest of the rules ------------------------------------------------------------------ */

/* movement.c */
int32_t wgi_ar_exits(const wg_state *state, int32_t side, int32_t cell);
ar_answer wgi_ar_areas_for(const wg_state *state, const ar_group *group);
bool wgi_ar_may_enter(const wg_state *state, const ar_group *group, int32_t cell);
void wgi_ar_step_force(wg_state *state, wgi_step *step, int32_t direction);

/* overrun.c. One option, bit 0. */
ar_options wgi_ar_overrun_options(const wg_state *state, int32_t side, int32_t cell);
void wgi_ar_overrun(wg_state *state, int32_t side, int32_t cell);

/* losses.c. A loss is its cause, with the area or the kind that the cause calls for. */
static inline int32_t ar_loss(int32_t cause, int32_t detail)
{
    return cause + WG_AR_CAUSES * detail;
}

void wgi_ar_lose(wg_state *state, ar_group *group, int32_t count, int32_t cause);
void wgi_ar_eliminate(wg_state *state, int32_t cell, int32_t filter, int32_t cause);
void wgi_ar_disband(wg_state *state, int32_t side, int32_t loss, int32_t count);

/* odds.c */
typedef struct ar_clash {
    int32_t cell, attacker;
    int32_t forces[2]; /* filters, by side */
    bool supplied, is_assault;
} ar_clash;

typedef struct ar_odds {
    int32_t attack, defence; /* in quarters of an SP */
    int32_t column;
} ar_odds;

ar_odds wgi_ar_odds(const wg_state *state, const ar_clash *clash);
void wgi_ar_battle_modifiers(const wg_state *state, const ar_clash *clash, ar_modifiers *modifiers);
const char *wgi_ar_column_name(const wg_state *state, int32_t column);
void wgi_ar_write_odds(const wg_state *state, const ar_clash *clash, wgi_writer *out);

/* battle.c and combat.c */
int32_t wgi_ar_battle_force(const wg_state *state, int32_t side);
ar_clash wgi_ar_foresee(const wg_state *state, int32_t side, int32_t cell);
ar_clash wgi_ar_present_clash(const wg_state *state);
bool wgi_ar_can_attack(const wg_state *state, int32_t side, int32_t cell);
void wgi_ar_retreat(wg_state *state, int32_t side, int32_t to);
void wgi_ar_note_success(wg_state *state, int32_t british_lost);

/* The stages of a battle. */
enum {
    AR_NEW_ROUND,
    AR_CARDS_CHOSEN,
    AR_LOSSES_TAKEN,
    AR_ENDING,
    AR_ENDED,
    AR_BATTLE_STAGES
};

/* sea.c, arrivals.c, muster.c, interphase.c */
bool wgi_ar_is_icebound(const wg_state *state, int32_t zone);
int32_t wgi_ar_lift(const wg_state *state, int32_t side);
bool wgi_ar_has_france(const wg_state *state);
bool wgi_ar_is_leader_due(const wg_state *state, int32_t leader);
void wgi_ar_skip_arrivals(wgi_step *phase);
void wgi_ar_muster(wg_state *state, int32_t side, int32_t kind, int32_t count);
void wgi_ar_place_decoy(wg_state *state, int32_t cell);

/* Puts new units on the map, like `like`, and reports it. */
void wgi_ar_place(wg_state *state, const ar_lots *lots, ar_group like, const char *rule);

/* The stages of an interphase. Each has a slot for each side in each area. */
enum {
    AR_COUNTING,
    AR_FRENCH_ENTRY,
    AR_WINTER,
    AR_MILITIA,
    AR_REPLACEMENTS,
    AR_INTERPHASE_STAGES
};

/* The area whose slot of the interphase is being played. */
static inline int32_t ar_present_area(const wg_state *state)
{
    return (state->steps[0].args[1] - 1) / 2;
}

/* victory.c */
bool wgi_ar_controls(const wg_state *state, int32_t side, int32_t cell);
int32_t wgi_ar_towns_held(const wg_state *state, int32_t side, int32_t area);
void wgi_ar_raid_commerce(wg_state *state);
void wgi_ar_judge(wg_state *state);
void wgi_ar_write_terms(const wg_state *state, wgi_writer *out); /* those for the end */
int32_t wgi_ar_score(const wg_state *state, int32_t player);

/* view.c. The pending step of the game's, or NULL if the viewer may not know it. */
const wgi_step *wgi_ar_visible_step(const wg_state *state, int32_t viewer);
bool wgi_ar_sees_all(const wg_state *state, int32_t viewer);
int32_t wgi_ar_active_side(const wg_state *state);
int32_t wgi_ar_lift_left(const wg_state *state); /* of the active side */

/* Makes `shown`, a copy of the group, look unpicked. Returns 1 if it took in the next.
 */
int32_t wgi_ar_hide_pick(const ar_group *group, ar_group *shown);

/* ---- For the core --------------------------------------------------------------------------- */

void wgi_ar_resample(wg_state *state, int32_t viewer, wg_rng *rng);
wg_status wgi_ar_check(const wg_state *state, wg_error *err);
void wgi_ar_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json);
void wgi_ar_view_info(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_ar_view(const wg_state *state, int32_t viewer, wgi_json *json);
extern const wgi_query wgi_ar_queries[3];
extern const char *const wgi_ar_month_names[12];

#endif
