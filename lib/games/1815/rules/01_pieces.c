/* Putting pieces on the map and taking them off; steps (W-8); stacks (W-26). */
#include "games/1815/rules/rules.h"

w15_set wgi_w15_units_at(const wg_state *state, int32_t side, int32_t cell)
{
    const w15_position *position = w15_position_of(state);
    w15_set stack = W15_EMPTY;
    for (int32_t word = 0; word < W15_SET_WORDS; word++)
        WGI_EACH_BIT (bit, position->units[side].words[word])
            if (position->pieces[64 * (size_t)word + bit].cell == cell)
                stack.words[word] |= (uint64_t)1 << bit;
    return stack;
}

/* W-19: a leader holds no hex and has no zone of control. W-28: every unit has one. */
void wgi_w15_put(wg_state *state, int32_t piece, int32_t cell)
{
    const int32_t side = w15_side_of(state, piece);
    wgi_w15_lift(state, piece, WG_W15_ON_MAP);
    w15_piece_of(state, piece)->cell = (int16_t)cell;
    if (!w15_is_leader(state, piece)) {
        w15_add(&w15_position_of(state)->units[side], piece);
        if (w15_holds(state, side, cell))
            wgi_cells_add(w15_stacked_hexes(state), cell);
        else
            wgi_occupy(&state->rules->grid, w15_force_of(state, side), cell);
    }
}

/* A unit has just left a hex. While a position is being read, the enemy may be there too. */
static void leave_hex(wg_state *state, int32_t side, int32_t cell)
{
    uint64_t *stacked = w15_stacked_hexes(state);
    const w15_set rest =
        wgi_cells_has(stacked, cell) ? wgi_w15_units_at(state, side, cell) : W15_EMPTY;
    if (w15_is_empty(rest))
        wgi_vacate(&state->rules->grid, w15_force_of(state, side), cell);
    else if (w15_is_one(&rest) && !w15_holds(state, 1 - side, cell))
        wgi_cells_remove(stacked, cell);
}

void wgi_w15_lift(wg_state *state, int32_t piece, int32_t status)
{
    const int32_t side = w15_side_of(state, piece);
    w15_set *units = &w15_position_of(state)->units[side];
    w15_piece *lifted = w15_piece_of(state, piece);
    if (w15_has(units, piece)) {
        w15_remove(units, piece);
        leave_hex(state, side, lifted->cell);
    }
    lifted->cell = WGI_NO_CELL;
    lifted->status = (uint8_t)status;
    lifted->due = lifted->gate = 0;
}

/* A unit takes any objective in the hex (W-74), and drives enemy leaders out of it (W-21). */
void wgi_w15_arrive(wg_state *state, int32_t piece, int32_t cell)
{
    const w15_tables *tables = w15_tables_of(state);
    const int32_t side = w15_side_of(state, piece);
    wgi_w15_put(state, piece, cell);
    if (w15_is_leader(state, piece))
        return;
    wgi_w15_take_control(state, side, cell);
    const w15_set enemy_leaders = w15_both(tables->leaders, tables->sides[1 - side]);
    W15_EACH (leader, enemy_leaders)
        if (w15_cell_of(state, leader) == cell)
            wgi_w15_displace(state, leader);
}

/* W-76: the enemy scores each point of combat value that is lost. */
static int32_t concede_points(wg_state *state, int32_t unit, int32_t points)
{
    w15_position_of(state)->points[1 - w15_side_of(state, unit)] += points;
    return points;
}

void wgi_w15_eliminate(wg_state *state, int32_t unit, const char *rules)
{
    w15_piece *piece = w15_piece_of(state, unit);
    const int32_t points = concede_points(state, unit, w15_strength(state, unit));
    WGI_EVENT(state, "eliminated", rules, "{unit} is eliminated at {cell}.", W15_UNIT(state, unit),
              WG_CELL("cell", piece->cell), WG_NUMBER("points", points));
    wgi_w15_lift(state, unit, WG_W15_ELIMINATED);
    piece->marks = piece->blown = 0;
}

/* W-8: the first loss reduces a unit, and the second eliminates it. */
void wgi_w15_lose_step(wg_state *state, int32_t unit, const char *rules)
{
    if (w15_is_marked(state, unit, WG_W15_REDUCED)) {
        wgi_w15_eliminate(state, unit, rules);
        return;
    }
    const uint8_t *values = w15_counter_of(state, unit)->attack;
    const int32_t points = concede_points(state, unit, values[0] - values[1]);
    w15_set_marks(state, unit, WG_W15_REDUCED, true);
    WGI_EVENT(state, "reduced", rules, "{unit} at {cell} is reduced to {strength}.",
              W15_UNIT(state, unit), WG_CELL("cell", w15_cell_of(state, unit)),
              WG_NUMBER("strength", values[1]), WG_NUMBER("points", points));
}

/* W-50, W-52: cover that a unit cannot move through is open to it only across a road hexside. */
bool wgi_w15_has_footing(const wg_state *state, int32_t unit, int32_t direction)
{
    const int32_t from = w15_cell_of(state, unit);
    const w15_hex *hex = w15_hex_at(state, w15_neighbour(state, from, direction));
    return w15_has_road(w15_hex_at(state, from), direction) ||
           w15_terrain_of(state, hex->cover)->costs[w15_counter_of(state, unit)->gait] <
               W15_FORBIDDEN;
}

/* W-26: each army has its own limit, and a mixed hex has another. */
bool wgi_w15_is_overstacked(const wg_state *state, w15_set stack)
{
    int32_t count = 0;
    int32_t army = 0;
    W15_EACH (unit, stack) {
        const int32_t own = w15_counter_of(state, unit)->army;
        army = count++ == 0 || own == army ? own : W15_ARMIES;
    }
    return count > w15_tables_of(state)->stacking[army];
}
