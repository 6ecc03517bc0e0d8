/* Leaders and command: W-14 to W-21. W-13: wing leaders roll, then come command and supply. */
#include "games/1815/rules/rules.h"

static wgi_set own_leaders(const wg_state *state)
{
    const w15_tables *tables = w15_tables_of(state);
    return wgi_set_and(tables->leaders, tables->sides[w15_active(state)]);
}

/* Whether a piece is within the radius of one of some leaders, who is of its own army. */
static bool is_under_any(const wg_state *state, const wgi_set *leaders, int32_t piece)
{
    WGI_EACH_IN (leader, *leaders) {
        const w15_counter *counter = w15_counter_of(state, leader);
        if (counter->army == w15_counter_of(state, piece)->army &&
            w15_range(state, leader, w15_cell_of(state, piece)) <= counter->radius)
            return true;
    }
    return false;
}

/* W-14: an army leader on the map is active. W-16: so is a wing leader within his radius. */
void wgi_w15_start_command(wg_state *state)
{
    const wgi_set leaders = own_leaders(state);
    wgi_set army_leaders = WGI_EMPTY_SET;
    WGI_EACH_IN (leader, leaders)
        if (w15_is_on_map(state, leader) && w15_counter_of(state, leader)->activation == 0)
            wgi_set_add(&army_leaders, leader);
    WGI_EACH_IN (leader, leaders)
        (void)w15_change_mark(state, leader, WG_W15_ACTIVE_LEADER,
                              w15_is_on_map(state, leader) &&
                                  is_under_any(state, &army_leaders, leader),
                              "W-14 W-16");
    w15_push(state, W15_STEP_STATUS, 0);
    w15_push(state, W15_STEP_ACTIVATION, 0);
}

/* W-15: any other wing leader's command depends on a die. */
static bool must_roll(const wg_state *state, int32_t leader)
{
    return w15_is_on_map(state, leader) && !w15_is_marked(state, leader, WG_W15_ACTIVE_LEADER);
}

static wgi_need ask_activation(wg_state *state, wgi_step *step)
{
    return wgi_w15_ask_next_roll(state, step, own_leaders(state), must_roll);
}

static void activate(wg_state *state, wgi_step *step, int32_t face)
{
    const int32_t leader = step->args[W15_ARG_PIECE]++;
    const int32_t needs = w15_counter_of(state, leader)->activation;
    (void)w15_change_mark(state, leader, WG_W15_ACTIVE_LEADER, face + 1 <= needs, "W-16");
    const bool is_active = w15_is_marked(state, leader, WG_W15_ACTIVE_LEADER);
    WGI_EVENT(state, "activation", "W-16",
              is_active ? "{unit} rolls {roll}, needing {needs} or less, and is active."
                        : "{unit} rolls {roll}, needing {needs} or less, and is not active.",
              W15_UNIT(state, leader), WG_NUMBER("roll", face + 1), WG_NUMBER("needs", needs),
              WG_NUMBER("active", is_active));
}

const wgi_step_kind wgi_w15_activation_step = {
    .name = "activation",
    .rule = "W-16",
    .prompt = "Roll for the wing leader.",
    .lies_on = W15_PHASE_STEPS | WGI_STEP(W15_STEP_STATUS),
    .phases = W15_IN_PHASE(WG_W15_COMMAND),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[W15_ARG_PIECE] = WGI_NUMBER_THAT(wgi_w15_is_next_piece)},
    .ask = ask_activation,
    .answer = activate,
    .urn = wgi_one_die_urn,
};

void wgi_w15_set_command(wg_state *state, int32_t unit, bool is_in, const char *rules)
{
    if (w15_change_mark(state, unit, WG_W15_OUT_OF_COMMAND, !is_in, rules))
        WGI_EVENT_FOR(state, wgi_w15_who_sees(state, unit), "command", rules,
                      is_in ? "{unit} is in command again." : "{unit} is out of command.",
                      W15_UNIT(state, unit), WG_NUMBER("in-command", is_in));
}

/* W-17 */
static void judge_command(wg_state *state, int32_t unit, const wgi_set *active_leaders)
{
    const bool is_in = is_under_any(state, active_leaders, unit);
    if (is_in == w15_is_marked(state, unit, WG_W15_OUT_OF_COMMAND))
        wgi_w15_set_command(state, unit, is_in, "W-17");
}

/* W-O23: hidden units get their status like the rest. */
static wgi_need judge_status(wg_state *state, wgi_step *step)
{
    wgi_set active_leaders = WGI_EMPTY_SET;
    wgi_set armies[W15_ARMIES] = {{{0}}};
    WGI_EACH_IN (piece, w15_tables_of(state)->sides[step->player]) {
        if (w15_cell_of(state, piece) == WGI_NO_CELL)
            continue;
        if (!w15_is_leader(state, piece))
            wgi_set_add(&armies[w15_counter_of(state, piece)->army], piece);
        else if (w15_is_marked(state, piece, WG_W15_ACTIVE_LEADER))
            wgi_set_add(&active_leaders, piece);
    }
    for (int32_t army = 0; army < W15_ARMIES; army++)
        WGI_EACH_IN (unit, armies[army])
            judge_command(state, unit, &active_leaders);
    for (int32_t army = 0; army < W15_ARMIES; army++)
        if (!wgi_set_is_empty(armies[army]))
            wgi_w15_judge_supply(state, army, armies[army]);
    return wgi_finish_step(state);
}

const wgi_step_kind wgi_w15_status_step = {
    .name = "status",
    .rule = "W-13",
    .lies_on = W15_PHASE_STEPS,
    .phases = W15_IN_PHASE(WG_W15_COMMAND),
    .whose = WG_ACTIVE_PLAYER,
    .ask = judge_status,
};

/* The hex of the nearest unit of a leader's army, with the lowest number of those that tie. */
static int32_t refuge_of(const wg_state *state, int32_t leader)
{
    const w15_counter *counter = w15_counter_of(state, leader);
    int32_t refuge = WGI_NO_CELL;
    int32_t least = INT32_MAX;
    WGI_EACH_IN (unit, w15_position_of(state)->units[counter->side]) {
        const int32_t cell = w15_cell_of(state, unit);
        const int32_t distance = w15_range(state, leader, cell);
        if (w15_counter_of(state, unit)->army == counter->army &&
            (distance < least || (distance == least && cell < refuge))) {
            refuge = cell;
            least = distance;
        }
    }
    return refuge;
}

/* W-21 */
void wgi_w15_displace(wg_state *state, int32_t leader, int32_t to, const char *rules)
{
    w15_piece *piece = w15_piece_of(state, leader);
    int32_t refuge = to != WGI_NO_CELL ? to : refuge_of(state, leader);
    if (!wgi_w15_hear_retreat(state, leader, &refuge, rules) &&
        !w15_holds(state, 1 - w15_side_of(state, leader), piece->cell))
        return;
    WGI_AFTER(state, refuge != WGI_NO_CELL ? WG_EFFECT_RETREAT : WG_EFFECT_REMOVAL,
              W15_OF(state, leader), .to = refuge, .kind = WG_W15_ELIMINATED, .amount = 1,
              .rule = rules);
    WGI_EVENT(state, "displaced", rules,
              refuge != WGI_NO_CELL ? "{unit} escapes from {from} to {to}."
                                    : "{unit} has no unit to escape to, and leaves the game.",
              W15_UNIT(state, leader), WG_CELL("from", piece->cell), WG_CELL("to", refuge));
    if (refuge != WGI_NO_CELL) {
        piece->cell = (int16_t)refuge;
        w15_may_be_hindered(state, leader);
    } else {
        wgi_w15_lift(state, leader, WG_W15_ELIMINATED);
        piece->marks = 0;
    }
}

/* Whether a unit of an attack has left a leader's hex, or an enemy has retreated next to him. */
static bool is_affected(const wg_state *state, int32_t number, int32_t leader)
{
    const int32_t cell = w15_cell_of(state, leader);
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        const w15_piece *piece = w15_piece_of(state, id);
        if (piece->attack != number || piece->cell == piece->origin)
            continue;
        if (piece->origin == cell ||
            (piece->cell != WGI_NO_CELL && w15_side_of(state, id) != w15_side_of(state, leader) &&
             w15_distance(state, piece->cell, cell) == 1))
            return true;
    }
    return false;
}

/* W-21: a leader whom a result leaves alone in an enemy zone of control escapes. */
void wgi_w15_displace_exposed(wg_state *state, int32_t number)
{
    WGI_EACH_IN (leader, w15_tables_of(state)->leaders) {
        const int32_t side = w15_side_of(state, leader);
        const int32_t cell = w15_cell_of(state, leader);
        if (cell != WGI_NO_CELL && w15_in_enemy_zone(state, side, cell) &&
            !w15_holds(state, side, cell) && is_affected(state, number, leader))
            wgi_w15_displace(state, leader, WGI_NO_CELL, "W-21");
    }
}
