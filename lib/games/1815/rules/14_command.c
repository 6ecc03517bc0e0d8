/* Leaders and the Command phase. W-13: wing leaders roll, then command is judged, then supply. */
#include "core/state/chance.h"
#include "games/1815/rules/rules.h"

static w15_set own_leaders(const wg_state *state)
{
    const w15_tables *tables = w15_tables_of(state);
    return w15_both(tables->leaders, tables->sides[w15_position_of(state)->active]);
}

static bool is_within_radius(const wg_state *state, int32_t leader, int32_t piece)
{
    const w15_counter *counter = w15_counter_of(state, leader);
    return counter->army == w15_counter_of(state, piece)->army &&
           w15_distance(state, w15_cell_of(state, leader), w15_cell_of(state, piece)) <=
               counter->radius;
}

static bool is_under_any(const wg_state *state, const w15_set *leaders, int32_t piece)
{
    W15_EACH (leader, *leaders)
        if (is_within_radius(state, leader, piece))
            return true;
    return false;
}

static bool is_on_map(const wg_state *state, int32_t piece)
{
    return w15_piece_of(state, piece)->status == WG_W15_ON_MAP;
}

/* W-14: an army leader on the map is active. W-16: so is a wing leader within his radius. */
void wgi_w15_start_command(wg_state *state)
{
    const w15_set leaders = own_leaders(state);
    w15_set chiefs = W15_EMPTY;
    W15_EACH (leader, leaders)
        if (is_on_map(state, leader) && w15_counter_of(state, leader)->activation == 0)
            w15_add(&chiefs, leader);
    W15_EACH (leader, leaders)
        w15_set_marks(state, leader, WG_W15_ACTIVE_LEADER,
                      is_on_map(state, leader) && is_under_any(state, &chiefs, leader));
    w15_push(state, W15_STEP_STATUS, 0);
    w15_push(state, W15_STEP_ACTIVATION, 0);
}

/* W-15: any other wing leader's command depends on a die. */
static wgi_need ask_activation(wg_state *state, wgi_step *step)
{
    const w15_set leaders = own_leaders(state);
    W15_EACH (leader, leaders) {
        if (leader < step->args[0] || !is_on_map(state, leader) ||
            w15_is_marked(state, leader, WG_W15_ACTIVE_LEADER))
            continue;
        if (leader == step->args[0])
            return WGI_ROLL;
        step->args[0] = (int16_t)leader;
        return WGI_NOTHING;
    }
    wgi_pop(state);
    return WGI_NOTHING;
}

static void activate(wg_state *state, wgi_step *step, int32_t face)
{
    const int32_t leader = step->args[0]++;
    const int32_t needs = w15_counter_of(state, leader)->activation;
    const bool is_active = face + 1 <= needs;
    w15_set_marks(state, leader, WG_W15_ACTIVE_LEADER, is_active);
    WGI_EVENT(state, "activation", "W-16",
              is_active ? "{unit} rolls {roll}, needing {needs} or less, and is active."
                        : "{unit} rolls {roll}, needing {needs} or less, and is not active.",
              W15_UNIT(state, leader), WG_NUMBER("roll", face + 1), WG_NUMBER("needs", needs),
              WG_NUMBER("active", is_active));
}

const wgi_step_kind wgi_w15_activation_step = {
    .name = "activation",
    .args = {WGI_ANY_NUMBER},
    .rule = "W-16",
    .prompt = "Roll for the wing leader.",
    .ask = ask_activation,
    .answer = activate,
    .urn = wgi_one_die_urn,
};

static int32_t who_sees(const wg_state *state, int32_t unit)
{
    return w15_is_marked(state, unit, WG_W15_HIDDEN) ? WGI_SEEN_BY(w15_side_of(state, unit))
                                                     : WG_SEEN_BY_ALL;
}

/* W-17 */
static void judge_command(wg_state *state, int32_t unit, const w15_set *active_leaders)
{
    const bool is_in = is_under_any(state, active_leaders, unit);
    if (is_in != w15_is_marked(state, unit, WG_W15_OUT_OF_COMMAND))
        return;
    w15_set_marks(state, unit, WG_W15_OUT_OF_COMMAND, !is_in);
    WGI_EVENT_FOR(state, who_sees(state, unit), "command", "W-17",
                  is_in ? "{unit} is in command again." : "{unit} is out of command.",
                  W15_UNIT(state, unit), WG_NUMBER("in-command", is_in));
}

/* W-69 */
static void judge_supply(wg_state *state, int32_t unit, const w15_network *network)
{
    const bool is_in = wgi_w15_is_supplied(state, network, w15_cell_of(state, unit));
    if (is_in != w15_is_marked(state, unit, WG_W15_OUT_OF_SUPPLY))
        return;
    w15_set_marks(state, unit, WG_W15_OUT_OF_SUPPLY, !is_in);
    WGI_EVENT_FOR(state, who_sees(state, unit), "supply", "W-69",
                  is_in ? "{unit} is in supply again." : "{unit} is out of supply.",
                  W15_UNIT(state, unit), WG_NUMBER("in-supply", is_in));
}

/* W-O23: hidden units get their status like the rest. */
static wgi_need judge_status(wg_state *state, wgi_step *step)
{
    w15_set active_leaders = W15_EMPTY;
    w15_set armies[W15_ARMIES] = {{{0}}};
    W15_EACH (piece, w15_tables_of(state)->sides[step->player]) {
        if (w15_cell_of(state, piece) == WGI_NO_CELL)
            continue;
        if (!w15_is_leader(state, piece))
            w15_add(&armies[w15_counter_of(state, piece)->army], piece);
        else if (w15_is_marked(state, piece, WG_W15_ACTIVE_LEADER))
            w15_add(&active_leaders, piece);
    }
    for (int32_t army = 0; army < W15_ARMIES; army++)
        W15_EACH (unit, armies[army])
            judge_command(state, unit, &active_leaders);

    for (int32_t army = 0; army < W15_ARMIES; army++) {
        if (w15_is_empty(armies[army]))
            continue;
        w15_network network;
        wgi_w15_trace_roads(state, army, &network);
        W15_EACH (unit, armies[army])
            judge_supply(state, unit, &network);
    }
    wgi_pop(state);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_w15_status_step = {.name = "status", .rule = "W-13", .ask = judge_status};

/* The hex of the nearest unit of a leader's army, with the lowest number of those that tie. */
static int32_t refuge_of(const wg_state *state, int32_t leader)
{
    const w15_counter *counter = w15_counter_of(state, leader);
    int32_t refuge = WGI_NO_CELL;
    int32_t least = INT32_MAX;
    W15_EACH (unit, w15_position_of(state)->units[counter->side]) {
        const int32_t cell = w15_cell_of(state, unit);
        const int32_t distance = w15_distance(state, w15_cell_of(state, leader), cell);
        if (w15_counter_of(state, unit)->army == counter->army &&
            (distance < least || (distance == least && cell < refuge))) {
            refuge = cell;
            least = distance;
        }
    }
    return refuge;
}

/* W-21 */
void wgi_w15_displace(wg_state *state, int32_t leader)
{
    w15_piece *piece = w15_piece_of(state, leader);
    const int32_t refuge = refuge_of(state, leader);
    WGI_EVENT(state, "displaced", "W-21",
              refuge != WGI_NO_CELL ? "{unit} escapes from {from} to {to}."
                                    : "{unit} has no unit to escape to, and leaves the game.",
              W15_UNIT(state, leader), WG_CELL("from", piece->cell), WG_CELL("to", refuge));
    if (refuge != WGI_NO_CELL) {
        piece->cell = (int16_t)refuge;
    } else {
        wgi_w15_lift(state, leader, WG_W15_ELIMINATED);
        piece->marks = 0;
    }
}
