/* What the files of rules offer, in the order of docs/rules/1776.md. */
#ifndef WGI_AR_RULES_H
#define WGI_AR_RULES_H

#include "core/state/chance.h"
#include "games/1776/hooks.h"
#include "games/1776/labels.h"
#include "games/1776/rules/forces.h"

/* ---- Forces (AR-6 to AR-12) ----------------------------------------------------------------- */

extern const ar_task wgi_ar_moving, wgi_ar_sailing, wgi_ar_marching, wgi_ar_marching_on,
    wgi_ar_digging, wgi_ar_sallying, wgi_ar_losing;

/* Finds the force of a step that has a task. `asked` is as in wgi_options. */
ar_force wgi_ar_force_of(const wg_state *state, const wgi_step *step, uint64_t asked);

/* What the picked units can do: nothing, if there are none. */
wgi_options wgi_ar_force_options(const ar_force *force);

bool wgi_ar_may_pick(const ar_force *force, const ar_group *group);
ar_group *wgi_ar_nth_pick(const ar_force *force, int32_t kind, int32_t nth); /* or NULL */
bool wgi_ar_has_pick(const wg_state *state, wgi_step trial, int32_t cell);

/* These offer, take and explain a pick: a kind of unit, or "all". False means it was no pick. */
void wgi_ar_offer_picks(wg_state *state, const ar_force *force);
bool wgi_ar_answer_pick(wg_state *state, wgi_step *step, wg_action action);
wg_status wgi_ar_refuse_pick(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err);

/* The `ask` for marchers and diggers, who are picked and then set to work by one action. */
wgi_need wgi_ar_ask_gathering(wg_state *state, wgi_step *step);

/* Explains a pick, or else why the force lacks `options`. */
wg_status wgi_ar_refuse_force(const wg_state *state, const wgi_step *step, wg_action action,
                              uint64_t options, wg_error *err);

/* Explains why nothing could be picked in the hex that an action names. */
wg_status wgi_ar_refuse_hex(const wg_state *state, wgi_step trial, wg_action action, wg_error *err);

/* Unpicks the force in the top step's cell, with more marks, and takes the step off. */
wgi_need wgi_ar_dismiss(wg_state *state, int32_t marks);

/* ---- Sequence of play (AR-13 to AR-17) ------------------------------------------------------ */

int32_t wgi_ar_active_side(const wg_state *state);

/* Replaces the bottom step, which must be the only one. */
wgi_need wgi_ar_next_phase(wg_state *state);

/* For the phases in which a player selects one hex after another, and then "done". */
wgi_need wgi_ar_offer_done(wg_state *state, wgi_step *step);
void wgi_ar_answer_phase(wg_state *state, wgi_step *step, int32_t action);
wg_status wgi_ar_refuse_phase(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err);

/*
 * These put new units on the map or at sea, with the cell, side and posture of `like`. `lots` is
 * left as variants amend it.
 */
void wgi_ar_place(wg_state *state, ar_lots *lots, ar_group like, const char *rule);
void wgi_ar_send_by_sea(wg_state *state, ar_lots *lots, ar_group like, const char *rule);
void wgi_ar_report_sent(const wg_state *state, int32_t side, const ar_lots *lots, const char *rule);
bool wgi_ar_is_americans(const wg_state *state, const wgi_step *step);
bool wgi_ar_is_leader_due(const wg_state *state, int32_t leader);
void wgi_ar_skip_arrivals(wgi_step *phase);

/* ---- Land movement and overrun (AR-18 to AR-30) --------------------------------------------- */

/* A moving force's options, after the six directions. */
enum {
    AR_INTO_FORT = AR_SET_OF(WG_AR_DIRECTIONS),
    AR_INTO_TRENCH = AR_SET_OF(WG_AR_DIRECTIONS + 1),
    AR_COME_OUT = AR_SET_OF(WG_AR_DIRECTIONS + 2)
};

int32_t wgi_ar_exits(const wg_state *state, int32_t side, int32_t cell);
uint32_t wgi_ar_areas_for(const wg_state *state, const ar_group *group, wgi_objection *why);
bool wgi_ar_may_enter(const wg_state *state, const ar_group *group, int32_t cell);
bool wgi_ar_stops_movement(const wg_state *state, int32_t side, int32_t cell);
void wgi_ar_limit_exits(const wg_state *state, int32_t side, int32_t cell, wgi_options *options);
void wgi_ar_limit_areas(const ar_force *force, const ar_group *group, wgi_options *options);

/* Whether equipment could be among the enemy's SP now, with no escort and not yet captured. */
static inline bool ar_may_be_passing(const wg_state *state, int32_t side)
{
    return WGI_HOOKED(state, wg_ar_hooks, guards) && ar_is_player_turn(state, side) &&
           ar_phase(state) <= AR_STEP_MOVE;
}

/* Whether the side knows that the enemy's SP in a hex let its equipment pass. */
bool wgi_ar_may_pass(const wg_state *state, int32_t side, int32_t cell);

/* Why a force with no SP may not enter a hex. */
wgi_objection wgi_ar_escort_objection(const wg_state *state, int32_t side, int32_t cell);

int32_t wgi_ar_direction_of(const wg_state *state, const wgi_step *step, wg_action action);

/* Lets variants amend a move of the picked force, and tells whether it goes ahead. */
bool wgi_ar_amend_move(wg_state *state, const wgi_step *step, wg_effect *move);

/* Takes the force of a step to the hex that an action names, for MP of its own or of a march. */
void wgi_ar_step_force(wg_state *state, wgi_step *step, wg_action action);
void wgi_ar_stop_if_blocked(wg_state *state, int32_t side, int32_t cell);

/* The first only tells of a change that is about to be made. The caller settles the hex. */
void wgi_ar_report_posture(wg_state *state, int32_t side, int32_t cell, int32_t units,
                           int32_t posture, const char *rule);
void wgi_ar_change_posture(wg_state *state, int32_t side, int32_t cell, int32_t units,
                           int32_t posture, const char *rule);
wg_status wgi_ar_refuse_move(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err);

wgi_objection wgi_ar_overrun_objection(const wg_state *state, int32_t side, int32_t cell);

/* Here and below, `caused_by` is the rule of a variant that caused it, or NULL. */
void wgi_ar_overrun(wg_state *state, int32_t side, int32_t cell, const char *caused_by);

/* ---- Forced march (AR-31 to AR-36) ---------------------------------------------------------- */

bool wgi_ar_must_step(const wg_state *state, const wgi_step *step);

/* The most MP that T5 could grant the picked force and leave it no step (AR-35), or 0. */
int32_t wgi_ar_fatal_grant(const wg_state *state, int32_t side, int32_t cell);

/* ---- Combat (AR-37 to AR-56) ---------------------------------------------------------------- */

#define AR_QUARTERS 4 /* AR-45: strengths keep their fractions */

/* The forces in a battle or an overrun. */
typedef struct ar_clash {
    int32_t cell, attacker;
    int32_t forces[2]; /* filters, by side */
    bool supplied, is_assault;
} ar_clash;

typedef struct ar_odds {
    int32_t attack, defence; /* in quarters of an SP */
    int32_t column;
} ar_odds;

bool wgi_ar_can_attack(const wg_state *state, int32_t side, int32_t cell);
bool wgi_ar_may_declare(const wg_state *state, int32_t side, int32_t cell);
int32_t wgi_ar_battle_force(const wg_state *state, int32_t side);
ar_clash wgi_ar_present_clash(const wg_state *state);
ar_clash wgi_ar_likely_clash(const wg_state *state, int32_t side, int32_t cell);
int32_t wgi_ar_kind_of_attack(const wg_state *state, int32_t side, int32_t cell);
void wgi_ar_declare_battle(wg_state *state, int32_t side, int32_t cell, const char *caused_by);

/* For `is_possible`: whether a step can be that of the battle, and whether it can lie above it. */
bool wgi_ar_is_the_battle(const wg_state *state, const wgi_step *step);
bool wgi_ar_is_within_battle(const wg_state *state, const wgi_step *step);

/* For variants' effects: notes a loss in the battle, and ends one that has lost a whole force. */
void wgi_ar_record_loss(wg_state *state, int32_t side, int32_t sp);
void wgi_ar_end_deserted_battle(wg_state *state);

int32_t wgi_ar_sp_lost(int32_t loss, int32_t sp);
int32_t wgi_ar_sp_due(const wg_state *state, const ar_clash *clash, int32_t side, ar_result result);

bool wgi_ar_is_supplied(const wg_state *state, const ar_clash *clash, int32_t side);
ar_odds wgi_ar_odds(const wg_state *state, const ar_clash *clash);

/* Writes whatever halves or doubles a force's SP, each as ", halved for lack of supply". */
void wgi_ar_explain_strength(const wg_state *state, const ar_clash *clash, int32_t side,
                             wgi_writer *out);
void wgi_ar_battle_modifiers(const wg_state *state, const ar_clash *clash,
                             wgi_modifiers *modifiers);

/* The events of a round. The last is for losses that variants have changed. */
void wgi_ar_report_odds(const wg_state *state, const ar_clash *clash, ar_odds odds);
void wgi_ar_report_roll(const wg_state *state, const ar_clash *clash, const wgi_modifiers *roll,
                        int32_t die, int32_t column, ar_result result);
void wgi_ar_report_losses(const wg_state *state, const ar_clash *clash, int32_t attacker_loss,
                          int32_t defender_loss);

/* The SP that a loss falls on, and why. */
typedef struct ar_victims {
    int32_t side, cell, units, cause;
    const char *caused_by;
} ar_victims;

/* The first lets variants amend a loss of so many SP. The second takes it, with no choice. */
int32_t wgi_ar_amend_loss(wg_state *state, const ar_victims *victims, int32_t sp);
void wgi_ar_take_loss(wg_state *state, const ar_victims *victims, int32_t sp);

void wgi_ar_lose(wg_state *state, ar_group *group, int32_t count, const ar_victims *victims);
void wgi_ar_tell_loss(wg_state *state, const ar_victims *victims, int32_t sp);
void wgi_ar_eliminate(wg_state *state, const ar_victims *victims);

/* For a variant: the owner chooses where he can. The caller settles the hex. */
void wgi_ar_cause_loss(wg_state *state, const ar_victims *victims, int32_t sp);
void wgi_ar_disband(wg_state *state, int32_t side, ar_loss loss, int32_t sp);

/* ---- Supply and capture (AR-57 to AR-63) ---------------------------------------------------- */

bool wgi_ar_has_source(const wg_state *state, int32_t side, int32_t cell);
bool wgi_ar_has_magazine(const wg_state *state, int32_t side, int32_t cell);

/* Whether a force is supplied, given whether it has a source. */
static inline bool ar_ask_supplied(const wg_state *state, int32_t side, int32_t cell, int32_t units,
                                   bool usual)
{
    return AR_ASK(state, is_supplied, usual, .side = side, .cell = cell, .units = units) != 0;
}

/* Uses up supply units among a side's `units`, those in the field first, and returns how many. */
int32_t wgi_ar_expend(wg_state *state, int32_t side, int32_t cell, int32_t units, int32_t count,
                      const char *rule);

/* The round from which a battle costs a side a supply unit, or 0 if none does. */
int32_t wgi_ar_round_of_expense(const wg_state *state, const ar_clash *clash, int32_t side);
void wgi_ar_pay_for_battle(wg_state *state, int32_t side);

/* These take all that a side has in a hex, and its fort. */
void wgi_ar_capture(wg_state *state, int32_t loser, int32_t cell, const char *rule);
void wgi_ar_take_fort(wg_state *state, int32_t loser, int32_t cell, const char *rule);

/* Makes the captures that follow from who is in a hex. Call it after every change there. */
void wgi_ar_settle(wg_state *state, int32_t cell);

/* Settles a hex that a side's units have just entered. */
void wgi_ar_entered(wg_state *state, int32_t side, int32_t cell, bool was_concealed);

/* Moves a side's units, sets and clears marks, and settles both hexes. Report the move first. */
void wgi_ar_transfer(wg_state *state, int32_t side, int32_t from, int32_t filter, int32_t to,
                     int32_t set, int32_t clear);

/* ---- Forts and entrenchments (AR-64 to AR-70) ----------------------------------------------- */

/* Whether the SP in a hex could do anything at a site. `trial` is as the phase makes it. */
bool wgi_ar_can_build(const wg_state *state, wgi_step trial, int32_t cell);

/* Carries out a WG_EFFECT_BUILDING that has been paid for. The caller settles the hex. */
void wgi_ar_build(wg_state *state, const wg_effect *building);

/* Fill entrenchments: all of a side's, or those in a hex whose side is neither moving nor
 * attacking. */
void wgi_ar_shelter_all(wg_state *state, int32_t side);
void wgi_ar_shelter_idle(wg_state *state, int32_t cell);

/* ---- Inverted counters and decoys (AR-71 to AR-76) ------------------------------------------ */

static inline bool ar_has_secrets(const wg_state *state, int32_t side)
{
    return side == WG_AR_AMERICAN && ar_tables_of(state)->conceals;
}

/* Ends an `ask` at which to skip a single answer would tell the British that there was only one. */
static inline wgi_need ar_ask_secretly(const wg_state *state, const wgi_step *step)
{
    return ar_has_secrets(state, step->player) ? WGI_SECRET_CHOICE : WGI_DECISION;
}

/* Whether the British cannot see what a side does outside the fort of a cell. */
bool wgi_ar_is_unseen(const wg_state *state, int32_t side, int32_t cell);
bool wgi_ar_is_concealed(const wg_state *state, int32_t cell);
bool wgi_ar_shows_supply(const wg_state *state, int32_t cell);
int32_t wgi_ar_audience(const wg_state *state, int32_t side, int32_t cell);
wg_ar_sign wgi_ar_sign(const wg_state *state, int32_t cell); /* in a hex, or on the open sea */

/* Tells the British of a concealed force that is about to move. Either cell may be at sea. */
void wgi_ar_report_unseen(const wg_state *state, const char *type, const char *rules, int32_t from,
                          int32_t units, int32_t to);

/* Whether the British may have been told something of a stack, by the rules or by a variant. */
static inline bool ar_may_be_remembered(const wg_state *state, int32_t cell)
{
    return ar_sighted_sp(state, cell) != AR_NONE || WGI_HOOKED(state, wg_ar_hooks, stack_forgotten);
}

void wgi_ar_forget(wg_state *state, int32_t cell);
void wgi_ar_sight(wg_state *state, int32_t cell);
void wgi_ar_forget_all(wg_state *state);
void wgi_ar_place_decoy(wg_state *state, int32_t cell);
void wgi_ar_remove_decoys(wg_state *state, int32_t cell);
int32_t wgi_ar_decoys_left(const wg_state *state);

/* Whether the British see only the results of the phase; and of the pending step. */
bool wgi_ar_is_secret_phase(const wg_state *state);
bool wgi_ar_is_veiled(const wg_state *state);

/* Whether a step is the American's own business, though a variant's step above it is not. */
bool wgi_ar_is_private(const wg_state *state, const wgi_step *step);

/* Gives a side with secrets an empty decision, to hide that it had nothing to decide. */
void wgi_ar_pause(wg_state *state, int32_t side);

/* ---- The sea, control, the interphase and victory (AR-77 to AR-99) -------------------------- */

int32_t wgi_ar_lift_left(const wg_state *state); /* of the active side */
bool wgi_ar_is_icebound(const wg_state *state, int32_t zone);
wgi_objection wgi_ar_sailing_objection(int32_t kind);

bool wgi_ar_controls(const wg_state *state, int32_t side, int32_t cell);
int32_t wgi_ar_towns_held(const wg_state *state, int32_t side, int32_t area);

/* AR-87: the stages of an interphase. The last three are played area by area. */
enum {
    AR_COUNTING,
    AR_FRENCH_ENTRY,
    AR_WINTER,
    AR_MILITIA,
    AR_REPLACEMENTS,
    AR_INTERPHASE_STAGES
};

/* What an interphase is doing now. */
typedef struct ar_interphase {
    int32_t stage, area;
    bool is_in_area;
} ar_interphase;

ar_interphase wgi_ar_interphase(const wg_state *state);
void wgi_ar_note_success(wg_state *state, int32_t british_lost);
bool wgi_ar_has_france(const wg_state *state);
void wgi_ar_muster(wg_state *state, int32_t side, int32_t kind, int32_t count);

void wgi_ar_destroy_commerce(wg_state *state, int32_t cell, const char *rule);
void wgi_ar_raid_commerce(wg_state *state);
void wgi_ar_judge(wg_state *state);
int32_t wgi_ar_score(const wg_state *state, int32_t player);

#endif
