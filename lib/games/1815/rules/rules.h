/* What each file of rules offers the others, in the order of docs/rules/1815.md. */
#ifndef WGI_W15_RULES_H
#define WGI_W15_RULES_H

#include "core/state/chance.h"
#include "core/state/events.h"
#include "games/1815/hooks.h"
#include "games/1815/labels.h"
#include "games/1815/steps.h"

/* The values that name a piece in an event: {unit}, {piece} and {side}. */
#define W15_UNIT(state, piece)                                                                     \
    WG_TEXT("unit", w15_id(state, piece)), WG_NUMBER("piece", piece),                              \
        WG_SIDE("side", w15_side_of(state, piece))

/* Refuses as an objection says, with a piece's name for "{piece}". Gives WG_OK if there is none. */
static inline wg_status w15_refuse(const wg_state *state, wg_error *err, int32_t piece,
                                   wgi_objection objection)
{
    return WGI_REFUSE(state, err, objection, WG_TEXT("piece", w15_id(state, piece)));
}

/* Whether variants let a piece gain or lose a mark. */
static inline bool w15_may_mark(wg_state *state, int32_t piece, int32_t mark, bool gains,
                                const char *rules)
{
    return W15_PROPOSE(state, WG_EFFECT_MARK, 1, W15_OF(state, piece), .kind = mark,
                       .result = gains ? WG_W15_GAINS : WG_W15_LOSES, .rule = rules) != 0;
}

/* Returns whether the mark has changed. */
static inline bool w15_change_mark(wg_state *state, int32_t piece, int32_t mark, bool gains,
                                   const char *rules)
{
    if (gains == w15_is_marked(state, piece, (uint32_t)mark) ||
        !w15_may_mark(state, piece, mark, gains, rules))
        return false;
    w15_set_marks(state, piece, (uint32_t)mark, gains);
    return true;
}

/* Whether variants let a piece go from the map, and so have a status. */
static inline bool w15_may_remove(wg_state *state, int32_t piece, int32_t status, const char *rules)
{
    return W15_PROPOSE(state, WG_EFFECT_REMOVAL, 1, W15_OF(state, piece), .kind = status,
                       .rule = rules) != 0;
}

/* 01_pieces.c */
void wgi_w15_arrive(wg_state *state, int32_t piece, int32_t cell);
void wgi_w15_eliminate(wg_state *state, int32_t unit, const char *rules);
void wgi_w15_lose_steps(wg_state *state, int32_t unit, int32_t steps, const char *rules);

/* 09_hiding.c */
int32_t wgi_w15_who_sees(const wg_state *state, int32_t unit); /* for an event about it */
void wgi_w15_hide(wg_state *state, int32_t unit, int32_t cell, const char *rules);
void wgi_w15_unhide(wg_state *state, int32_t unit); /* it goes back to waiting */
void wgi_w15_reveal(wg_state *state, int32_t unit, const char *rules);

/* 10_turn.c: for steps that roll for pieces in id order. W15_ARG_PIECE is the next to consider. */
bool wgi_w15_is_next_piece(const wg_state *state, int32_t player, int32_t value);
wgi_need wgi_w15_ask_next_roll(wg_state *state, wgi_step *step, wgi_set pieces,
                               bool (*must_roll)(const wg_state *state, int32_t piece));

/* 14_command.c */
void wgi_w15_start_command(wg_state *state);
void wgi_w15_set_command(wg_state *state, int32_t unit, bool is_in, const char *rules);

/* `to` is WGI_NO_CELL for the hex that the rule gives. */
void wgi_w15_displace(wg_state *state, int32_t leader, int32_t to, const char *rules);
void wgi_w15_displace_exposed(wg_state *state, int32_t number); /* after that attack */

/* 22_movement.c */
typedef struct w15_mover {
    int32_t piece;
    int32_t cell; /* WGI_NO_CELL before it enters the map */
    int32_t left; /* movement points */
    bool has_stepped;
} w15_mover;

w15_mover wgi_w15_mover_at_rest(const wg_state *state, int32_t piece);
int32_t wgi_w15_cost_of_ground(const w15_tables *tables, int32_t gait, int32_t cell);
int32_t wgi_w15_cost_of_terrain(const w15_tables *tables, int32_t gait, int32_t from,
                                int32_t direction, int32_t to);
wgi_objection wgi_w15_objection_to_moving(const wg_state *state, int32_t piece);
wgi_objection wgi_w15_objection_to_exit(const wg_state *state, const w15_mover *mover);
wgi_objection wgi_w15_objection_to_leaving(const wg_state *state, const w15_mover *mover);
wgi_objection wgi_w15_objection_to_step(const wg_state *state, const w15_mover *mover,
                                        int32_t direction, int32_t *cost);
wgi_objection wgi_w15_objection_to_hex(const wg_state *state, const w15_mover *mover, int32_t to,
                                       int32_t *cost); /* `*cost` starts as the terrain's */
int32_t wgi_w15_cost_of_step(const wg_state *state, const w15_mover *mover, int32_t direction);
uint64_t wgi_w15_ways_on(const wg_state *state, const w15_mover *mover); /* actions, as bits */
wgi_set wgi_w15_unhindered(const wg_state *state, int32_t side);
wgi_set wgi_w15_movable(const wg_state *state, int32_t side); /* those that have a first step */

/* 22_movement_phase.c */
void wgi_w15_start_movement(wg_state *state);
void wgi_w15_release(wg_state *state, int32_t piece, const char *rules);
bool wgi_w15_send_away(wg_state *state, int32_t piece, const char *rules); /* whether it went */
void wgi_w15_step(wg_state *state, const w15_mover *mover, int32_t to, int32_t cost,
                  const char *rules);
w15_mover wgi_w15_mover_in(const wg_state *state, const wgi_step *step);
wg_status wgi_w15_refuse_far_hex(const wg_state *state, const wgi_step *step, wg_action action,
                                 wg_error *err);

/* 26_stacking.c */
bool wgi_w15_is_overstacked(const wg_state *state, wgi_set stack);
void wgi_w15_disrupt_stacks(wg_state *state);

/* 28_zones.c: for a step out of a hex that is in an enemy zone of control, and for one into it. */
wgi_objection wgi_w15_objection_to_leaving_zone(const wg_state *state, w15_mover mover);
wgi_objection wgi_w15_objection_to_entering_zone(const wg_state *state, w15_mover mover,
                                                 int32_t cell);

/* 32_declaration.c: the units of an attack that are on the map. */
typedef struct w15_attack {
    wgi_set adjacent, guns, chargers, defenders;
} w15_attack;

/* W-18, W-32: whether a unit may attack or bombard. */
static inline wgi_objection w15_objection_to_attacking(const wg_state *state, int32_t unit)
{
    if (w15_is_marked(state, unit, WG_W15_COMMITTED))
        return WGI_ALLOWED;
    if (w15_is_marked(state, unit, WG_W15_OUT_OF_COMMAND))
        return WGI_OBJECT("W-18", "{piece} is out of command, and may not attack");
    if (w15_is_marked(state, unit, WG_W15_DISRUPTED))
        return WGI_OBJECT("W-32", "{piece} is disrupted, and may not attack");
    return WGI_ALLOWED;
}

w15_attack wgi_w15_attack_numbered(const wg_state *state, int32_t number);
w15_attack wgi_w15_attack_in(const wg_state *state, const wgi_step *step);
int32_t wgi_w15_attack_on(const wg_state *state, int32_t cell); /* its number, or 0 */
int32_t wgi_w15_lowest_hex(const wg_state *state, const wgi_set *units);
void wgi_w15_start_fight(wg_state *state, int32_t number);
void wgi_w15_leave_attack(wg_state *state, int32_t id);
void wgi_w15_end_attack(wg_state *state, int32_t number);

/* In hooks/: an attack as variants hear of it, and the one that they would cause on a hex. */
w15_fight wgi_w15_fight_of(const wg_state *state, const w15_attack *attack);
wg_effect wgi_w15_effect_of(const wg_state *state, const w15_fight *fight);
w15_attack wgi_w15_attack_by(const wg_state *state, int32_t piece, int32_t cell);

/* For a step that picks any of an attack's adjacent attackers to which a rule has no objection. */
typedef wgi_objection w15_pick_rule(const wg_state *state, const w15_attack *attack, int32_t unit);
wgi_need wgi_w15_ask_pick(wg_state *state, const wgi_step *step, w15_pick_rule *rule);
wg_status wgi_w15_refuse_pick(const wg_state *state, const wgi_step *step, wg_action action,
                              w15_pick_rule *rule, wg_error *err);

/* 36_attack_duties.c: the front, which is who can still attack what, and who must. */

/* An enemy hex that is in no closed attack, and the able units in none that can reach it. */
typedef struct w15_target {
    wgi_set adjacent, guns;
    int32_t cell;
    bool is_obliged;
} w15_target;

typedef struct w15_front {
    wgi_set obliged; /* units that must attack, and are in no closed attack */
    int32_t count;
    w15_target targets[WG_W15_MAX_PIECES];
} w15_front;

/* An attack that is being put together. */
typedef struct w15_draft {
    wgi_set targets; /* as places in the front */
    wgi_set adjacent, guns;
} w15_draft;

/* Surveys the active side's front, and returns the attack that is open: `number`, or 0 for none. */
w15_draft wgi_w15_survey(const wg_state *state, int32_t number, w15_front *front);

/* W-36: whether a unit that is in no attack yet has to make one, in the active side's turn. */
bool wgi_w15_must_attack(const wg_state *state, int32_t unit);

/* The place of a hex among the targets, or -1. */
int32_t wgi_w15_target_at(const w15_front *front, int32_t cell);

/* W-34: the units that are next to every target of a draft. */
wgi_set wgi_w15_next_to_all(const w15_front *front, const w15_draft *draft);

/* The obliged units outside a draft that it would leave with nothing to attack. */
wgi_set wgi_w15_stranded(const w15_front *front, const w15_draft *draft);

/* A draft must be an attack, and leave every duty possible. "{piece}" is the first stranded. */
wgi_objection wgi_w15_objection_to_closing(const w15_front *front, const w15_draft *draft);

/* Whether adding to the draft, which has a target, can let it be closed. */
bool wgi_w15_can_complete(const w15_front *front, const w15_draft *draft);

/* 39_odds.c */
typedef struct w15_odds {
    wg_w15_odds sum;
    int32_t base, column; /* before and after the shift */
    wgi_modifiers modifiers;
} w15_odds;

int32_t wgi_w15_weakened(const w15_piece *unit, int32_t value, bool is_attacking);
int32_t wgi_w15_effective_value(const wg_state *state, int32_t unit, bool is_attacking);
int32_t wgi_w15_total_value(const wg_state *state, wgi_set units, bool is_attacking);
void wgi_w15_find_odds(const wg_state *state, const w15_attack *attack, w15_odds *odds);

/* 44_results.c */
int32_t wgi_w15_result(const wg_state *state, const w15_odds *odds, int32_t roll);
wgi_set wgi_w15_struck(const wg_state *state, int32_t number, int32_t side);

/* 49_retreat_and_advance.c: `to` is WGI_NO_CELL for its owner to choose. */
void wgi_w15_drive_back(wg_state *state, int32_t unit, int32_t to, const char *rules);
bool wgi_w15_cannot_retreat(const wg_state *state,
                            int32_t unit); /* from the attack that it is in */

/* 53_disruption.c */
void wgi_w15_disrupt(wg_state *state, int32_t unit, const char *rules);
void wgi_w15_spread_disruption(wg_state *state);

/* 56_artillery.c: sight is for hexes two apart. `blockers` gets two hexes, or WGI_NO_CELL. */
wgi_objection wgi_w15_objection_to_sight(const wg_state *state, int32_t from, int32_t to,
                                         int32_t *blockers);
wgi_objection wgi_w15_objection_to_bombarding(const wg_state *state, int32_t unit, int32_t cell);

/* 60_charge.c */
wgi_objection wgi_w15_objection_to_charging(const wg_state *state, const w15_attack *attack,
                                            int32_t unit);
void wgi_w15_set_blown(wg_state *state, int32_t unit, bool is_blown, const char *rules);
void wgi_w15_blow_cavalry(wg_state *state, wgi_set chargers);
void wgi_w15_rest_cavalry(wg_state *state);

/* 66_night.c */
void wgi_w15_start_morning(wg_state *state);

/* 69_supply.c */
bool wgi_w15_is_supplied(const wg_state *state, int32_t unit);
void wgi_w15_set_supply(wg_state *state, int32_t unit, bool is_in, const char *rules);
void wgi_w15_judge_supply(wg_state *state, int32_t army, wgi_set units);

/* 71_reinforcements.c */
wgi_objection wgi_w15_objection_to_arriving(const wg_state *state, int32_t id, int32_t *gate);
int32_t wgi_w15_gate_open_to(const wg_state *state, int32_t piece); /* this turn; or WG_W15_NONE */
wgi_objection wgi_w15_objection_to_entry(const wg_state *state, const w15_mover *mover,
                                         int32_t cell, int32_t *cost);

/* Gives the hexes by which a piece can enter the map, then WGI_NO_CELL. `*cursor` starts at 0. */
int32_t wgi_w15_next_entry(const wg_state *state, const w15_mover *mover, int32_t *cursor,
                           int32_t *cost);

/* 74_victory.c */
static inline bool w15_is_to_be_taken(const wg_state *state, int32_t side, int32_t cell)
{
    const int32_t objective = w15_hex_at(state, cell)->objective - 1;
    return objective >= 0 && w15_controller(state, objective) != side;
}

void wgi_w15_capture(wg_state *state, int32_t side, int32_t cell, const char *rules);
int32_t wgi_w15_award(wg_state *state, int32_t side, int32_t points, const char *rules);
bool wgi_w15_is_over(const wg_state *state);
int32_t wgi_w15_score(const wg_state *state, int32_t side);
int32_t wgi_w15_margin(const wg_state *state);
void wgi_w15_count_points(wg_state *state);
void wgi_w15_exit(wg_state *state, int32_t unit, const char *rules);

#endif
