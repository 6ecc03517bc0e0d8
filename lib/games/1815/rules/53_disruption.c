/* Disruption: W-53 to W-55. */
#include <string.h>

#include "games/1815/rules/rules.h"

static const char *sentence_for_disruption(const char *rules)
{
    if (strcmp(rules, "W-27") == 0)
        return "{unit} is disrupted by overstacking at {cell}.";
    if (strcmp(rules, "W-46") == 0)
        return "{unit} is disrupted by the retreat.";
    if (strcmp(rules, "W-55") == 0)
        return "{unit} at {cell} is disrupted, as the Old Guard nearby is.";
    return "{unit} at {cell} is disrupted.";
}

/* W-53: being disrupted again adds nothing. */
void wgi_w15_disrupt(wg_state *state, int32_t unit, const char *rules)
{
    if (!w15_change_mark(state, unit, WG_W15_DISRUPTED, true, rules))
        return;
    w15_set_marks(state, unit, WG_W15_NEWLY_DISRUPTED, true);
    w15_set_marks(state, unit, WG_W15_SPREADING, w15_counter_of(state, unit)->is_old_guard);
    WGI_EVENT(state, "disrupted", rules, sentence_for_disruption(rules), W15_UNIT(state, unit),
              WG_CELL("cell", w15_cell_of(state, unit)));
}

/* W-54, and W-70: not without supply. */
static bool may_roll(const wg_state *state, int32_t unit)
{
    const w15_counter *counter = w15_counter_of(state, unit);
    const int32_t cell = w15_cell_of(state, unit);
    return w15_is_marked(state, unit, WG_W15_DISRUPTED) &&
           !w15_is_marked(state, unit, WG_W15_NEWLY_DISRUPTED | WG_W15_OUT_OF_SUPPLY) &&
           w15_tables_of(state)->nation_recovers[counter->nation] &&
           !w15_in_enemy_zone(state, counter->side, cell) &&
           !wgi_w15_is_overstacked(state, wgi_w15_units_at(state, counter->side, cell));
}

static wgi_need ask_recovery(wg_state *state, wgi_step *step)
{
    return wgi_w15_ask_next_roll(state, step, w15_position_of(state)->units[step->player],
                                 may_roll);
}

static bool is_with_leader(const wg_state *state, int32_t unit)
{
    WGI_EACH_IN (leader, w15_tables_of(state)->leaders)
        if (w15_cell_of(state, leader) == w15_cell_of(state, unit) &&
            w15_counter_of(state, leader)->army == w15_counter_of(state, unit)->army)
            return true;
    return false;
}

/* W-54: the die must not exceed the unit's morale (W-81), and a 6 always fails. */
static void recover(wg_state *state, wgi_step *step, int32_t face)
{
    const int32_t unit = step->args[W15_ARG_PIECE]++;
    const int32_t morale = w15_counter_of(state, unit)->morale;
    wgi_modifiers modifiers;
    wgi_start_modifiers(&modifiers, morale, wgi_is_listening(state));
    wgi_modify(&modifiers, "W-54", "for a leader", is_with_leader(state, unit));
    const int32_t needs = wgi_min(modifiers.total, 5);
    const bool recovers =
        face + 1 <= needs && w15_change_mark(state, unit, WG_W15_DISRUPTED, false, "W-54");
    WGI_ROLL_EVENT(state, &modifiers, "recovery", "W-54",
                   modifiers.count > 0
                       ? "{unit} rolls {roll}, needing {needs} or less (morale {morale}, "
                         "{modifiers}), and {outcome}."
                       : "{unit} rolls {roll}, needing {needs} or less, and {outcome}.",
                   W15_UNIT(state, unit), WG_NUMBER("roll", face + 1), WG_NUMBER("morale", morale),
                   WG_NUMBER("needs", needs), WG_NUMBER("recovered", recovers),
                   WG_TEXT("outcome", recovers ? "recovers" : "stays disrupted"));
}

const wgi_step_kind wgi_w15_recovery_step = {
    .name = "recovery",
    .rule = "W-54",
    .prompt = "Roll for the disrupted unit.",
    .lies_on = W15_PHASE_STEPS,
    .phases = W15_IN_PHASE(WG_W15_RECOVERY),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[W15_ARG_PIECE] = WGI_NUMBER_THAT(wgi_w15_is_next_piece)},
    .ask = ask_recovery,
    .answer = recover,
    .urn = wgi_one_die_urn,
};

static int32_t next_to_spread(const wg_state *state)
{
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        if (w15_is_marked(state, piece, WG_W15_SPREADING))
            return piece;
    return WG_W15_NONE;
}

/* W-55: when the Old Guard is disrupted so are those near it, and it may spread again. */
void wgi_w15_spread_disruption(wg_state *state)
{
    const int32_t range = w15_tables_of(state)->ranges[W15_OLD_GUARD_RANGE];
    for (int32_t guard; (guard = next_to_spread(state)) != WG_W15_NONE;) {
        const wgi_set *friends = &w15_position_of(state)->units[w15_side_of(state, guard)];
        w15_set_marks(state, guard, WG_W15_SPREADING, false);
        if (!wgi_set_has(friends, guard))
            continue;
        WGI_EACH_IN (unit, *friends)
            if (w15_range(state, guard, w15_cell_of(state, unit)) <= range)
                wgi_w15_disrupt(state, unit, "W-55");
    }
}
