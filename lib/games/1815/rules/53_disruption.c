/* Disruption: how it comes and spreads, and the Recovery phase. */
#include "core/state/chance.h"
#include "games/1815/rules/rules.h"

/* W-53: being disrupted again adds nothing. */
void wgi_w15_disrupt(wg_state *state, int32_t unit, const char *rules)
{
    if (w15_is_marked(state, unit, WG_W15_DISRUPTED))
        return;
    w15_set_marks(state, unit, WG_W15_DISRUPTED | WG_W15_NEWLY_DISRUPTED, true);
    w15_set_marks(state, unit, WG_W15_SPREADING, w15_counter_of(state, unit)->is_old_guard);
    WGI_EVENT(state, "disrupted", rules, "{unit} at {cell} is disrupted.", W15_UNIT(state, unit),
              WG_CELL("cell", w15_cell_of(state, unit)));
}

/* W-27: every unit of either side in an overstacked hex is disrupted. */
void wgi_w15_disrupt_stacks(wg_state *state)
{
    uint64_t seen[W15_MAX_WORDS] = {0};
    for (int32_t side = 0; side < 2; side++) {
        W15_EACH (unit, w15_position_of(state)->units[side]) {
            const int32_t cell = w15_cell_of(state, unit);
            const bool is_shared = wgi_cells_has(seen, cell);
            wgi_cells_add(seen, cell);
            if (!is_shared)
                continue;
            const w15_set stack = wgi_w15_units_at(state, side, cell);
            if (wgi_w15_is_overstacked(state, stack))
                W15_EACH (member, stack)
                    wgi_w15_disrupt(state, member, "W-27");
        }
    }
}

static int32_t next_to_spread(const wg_state *state)
{
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        if (w15_is_marked(state, piece, WG_W15_SPREADING))
            return piece;
    return WG_W15_NONE;
}

/* W-55: when the Old Guard falls into disorder so do those near it, and it may spread again. */
void wgi_w15_spread_disruption(wg_state *state)
{
    const int32_t range = w15_tables_of(state)->ranges[W15_OLD_GUARD_RANGE];
    for (int32_t guard; (guard = next_to_spread(state)) != WG_W15_NONE;) {
        const w15_set *friends = &w15_position_of(state)->units[w15_side_of(state, guard)];
        w15_set_marks(state, guard, WG_W15_SPREADING, false);
        if (!w15_has(friends, guard))
            continue;
        W15_EACH (unit, *friends)
            if (w15_distance(state, w15_cell_of(state, guard), w15_cell_of(state, unit)) <= range)
                wgi_w15_disrupt(state, unit, "W-55");
    }
}

/* W-68: in the morning every unit recovers, wherever it is. */
void wgi_w15_break_day(wg_state *state)
{
    int32_t count = 0;
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++) {
        count += w15_is_marked(state, piece, WG_W15_DISRUPTED);
        w15_set_marks(state, piece, WG_W15_DISRUPTED, false);
    }
    WGI_EVENT(state, "morning", "W-68", "It is morning, and all disrupted units recover.",
              WG_NUMBER("count", count));
}

/* W-65: cavalry is rested in the second turn after it was blown, wherever it is. */
void wgi_w15_start_recovery(wg_state *state)
{
    w15_position *position = w15_position_of(state);
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        w15_piece *piece = &position->pieces[id];
        if (piece->blown != 0 && piece->blown + 2 <= position->turn &&
            w15_side_of(state, id) == position->active) {
            piece->blown = 0;
            WGI_EVENT(state, "rested", "W-65", "{unit} is no longer blown.", W15_UNIT(state, id));
        }
    }
    w15_push(state, W15_STEP_RECOVERY, 0);
}

/* W-54, and W-70: not without supply. */
static bool may_roll(const wg_state *state, int32_t unit)
{
    const w15_counter *counter = w15_counter_of(state, unit);
    const int32_t cell = w15_cell_of(state, unit);
    return w15_is_marked(state, unit, WG_W15_DISRUPTED) &&
           !w15_is_marked(state, unit, WG_W15_NEWLY_DISRUPTED | WG_W15_OUT_OF_SUPPLY) &&
           w15_tables_of(state)->nations[counter->nation].recovers &&
           !w15_in_enemy_zone(state, counter->side, cell) &&
           !wgi_w15_is_overstacked(state, wgi_w15_units_at(state, counter->side, cell));
}

static wgi_need ask_recovery(wg_state *state, wgi_step *step)
{
    const w15_set *units = &w15_position_of(state)->units[step->player];
    int32_t unit = wgi_cells_next(units->words, W15_SET_WORDS, step->args[0]);
    while (unit >= 0 && !may_roll(state, unit))
        unit = wgi_cells_next(units->words, W15_SET_WORDS, unit + 1);
    if (unit == step->args[0])
        return WGI_ROLL;
    if (unit >= 0)
        step->args[0] = (int16_t)unit;
    else
        wgi_pop(state);
    return WGI_NOTHING;
}

static bool is_led(const wg_state *state, int32_t unit)
{
    W15_EACH (leader, w15_tables_of(state)->leaders)
        if (w15_cell_of(state, leader) == w15_cell_of(state, unit) &&
            w15_counter_of(state, leader)->army == w15_counter_of(state, unit)->army)
            return true;
    return false;
}

/* W-54: the die must not exceed the unit's morale (W-81), and a 6 always fails. */
static void recover(wg_state *state, wgi_step *step, int32_t face)
{
    const int32_t unit = step->args[0]++;
    const int32_t morale = w15_counter_of(state, unit)->morale;
    const bool has_leader = is_led(state, unit);
    const int32_t needs = wgi_min(morale + has_leader, 5);
    const bool recovers = face + 1 <= needs;
    w15_set_marks(state, unit, WG_W15_DISRUPTED, !recovers);
    if (!wgi_is_listening(state))
        return;
    const wg_value values[] = {W15_UNIT(state, unit),
                               WG_NUMBER("roll", face + 1),
                               WG_NUMBER("morale", morale),
                               WG_NUMBER("needs", needs),
                               WG_NUMBER("recovered", recovers),
                               WG_TEXT("outcome", recovers ? "recovers" : "stays disrupted"),
                               WG_MODIFIER("W-54", "for a leader", 1)};
    wgi_emit(state, WG_SEEN_BY_ALL, "recovery", "W-54",
             has_leader ? "{unit} rolls {roll}, needing {needs} or less (morale {morale}, "
                          "{modifiers}), and {outcome}."
                        : "{unit} rolls {roll}, needing {needs} or less, and {outcome}.",
             values, WGI_COUNT(values) - !has_leader);
}

const wgi_step_kind wgi_w15_recovery_step = {
    .name = "recovery",
    .args = {WGI_ANY_NUMBER},
    .rule = "W-54",
    .prompt = "Roll for the disrupted unit.",
    .ask = ask_recovery,
    .answer = recover,
    .urn = wgi_one_die_urn,
};
