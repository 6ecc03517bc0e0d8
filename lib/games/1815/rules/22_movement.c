/* Where a piece may step, and what it costs: terrain, zones of control and the edge of the map. */
#include "games/1815/rules/rules.h"

/* W-23, and W-53: a disrupted unit has half its allowance. */
w15_mover wgi_w15_mover_at_rest(const wg_state *state, int32_t piece)
{
    const int32_t allowance = w15_tables_of(state)->allowances[w15_counter_of(state, piece)->type];
    return (w15_mover){piece, w15_cell_of(state, piece),
                       w15_is_marked(state, piece, WG_W15_DISRUPTED) ? allowance / 2 : allowance,
                       false};
}

/* W-71: a reinforcement may enter on its turn or any later one. */
static w15_bar bar_to_arriving(const wg_state *state, int32_t id, int32_t *gate)
{
    const w15_piece *piece = w15_piece_of(state, id);
    const bool is_due = piece->status == WG_W15_DUE && piece->due <= w15_position_of(state)->turn;
    w15_bar why = W15_BAR("W-71", "is not yet due");
    *gate = is_due ? piece->gate : WG_W15_NONE;
    if (W15_HOOKED(state, entry_gate))
        *gate = wgi_w15_hooked_gate(state, id, *gate, &why);
    return *gate != WG_W15_NONE ? W15_ALLOWED : why;
}

/* What keeps a piece from moving this turn, whatever lies around it. */
static inline w15_bar bar_to_moving(const wg_state *state, int32_t id)
{
    const w15_piece *piece = w15_piece_of(state, id);
    const int32_t turn = w15_position_of(state)->turn;
    if ((piece->marks & WG_W15_MOVED) != 0)
        return W15_BAR("W-22", "has already moved");
    if (piece->blown != 0 && turn <= piece->blown + 1)
        return W15_BAR("W-64", "was blown last turn, and may not move");
    if (piece->status == WG_W15_ON_MAP && piece->due > turn)
        return W15_BAR("W-88", "may not move until its turn comes or the enemy is near");
    if (piece->cell != WGI_NO_CELL)
        return W15_ALLOWED;
    if (piece->status != WG_W15_DUE && piece->status != WG_W15_AWAY)
        return W15_BAR("W-22", "is not in play");
    int32_t gate;
    return bar_to_arriving(state, id, &gate);
}

w15_bar wgi_w15_bar_to_moving(const wg_state *state, int32_t piece)
{
    return bar_to_moving(state, piece);
}

static inline bool is_held_by_zone(const wg_state *state, const w15_mover *mover)
{
    const w15_counter *counter = w15_counter_of(state, mover->piece);
    return counter->type != WG_W15_LEADER && w15_in_enemy_zone(state, counter->side, mover->cell);
}

/* What keeps a piece in its hex. */
static inline w15_bar bar_to_going_on(const wg_state *state, const w15_mover *mover)
{
    const int32_t type = w15_counter_of(state, mover->piece)->type;
    if (!is_held_by_zone(state, mover))
        return W15_ALLOWED;
    if (mover->has_stepped)
        return W15_BAR("W-29", "has entered an enemy zone of control, and must stop");
    if (type == WG_W15_INFANTRY || type == WG_W15_FOOT_ARTILLERY)
        return W15_BAR("W-30", "is in an enemy zone of control, and can leave only after combat");
    return W15_ALLOWED;
}

/* What keeps it out of a hex that is in an enemy zone of control. */
static w15_bar bar_to_zone(const wg_state *state, const w15_mover *mover, int32_t cell)
{
    const int32_t side = w15_side_of(state, mover->piece);
    if (w15_is_leader(state, mover->piece))
        return w15_holds(state, side, cell)
                   ? W15_ALLOWED
                   : W15_BAR("W-20", "may enter an enemy zone of control only where a friend is");
    if (mover->cell != WGI_NO_CELL && is_held_by_zone(state, mover))
        return W15_BAR("W-30", "must first step to a hex that is free of enemy zones of control");
    if (w15_is_night(state))
        return W15_BAR("W-66", "may not enter an enemy zone of control at night");
    if (w15_is_marked(state, mover->piece, WG_W15_OUT_OF_COMMAND))
        return W15_BAR("W-31", "is out of command, and may not enter an enemy zone of control");
    if (w15_is_marked(state, mover->piece, WG_W15_DISRUPTED))
        return W15_BAR("W-31", "is disrupted, and may not enter an enemy zone of control");
    if (w15_piece_of(state, mover->piece)->blown != 0)
        return W15_BAR("W-31", "is blown, and may not enter an enemy zone of control");
    return W15_ALLOWED;
}

static inline w15_bar bar_to_hex(const wg_state *state, const w15_mover *mover, int32_t cell)
{
    const int32_t side = w15_side_of(state, mover->piece);
    if (w15_holds(state, 1 - side, cell))
        return W15_BAR("W-25", "may not enter a hex that holds an enemy unit");
    return w15_in_enemy_zone(state, side, cell) ? bar_to_zone(state, mover, cell) : W15_ALLOWED;
}

static inline w15_bar bar_to_paying(const wg_state *state, const w15_mover *mover, int32_t cost)
{
    if (cost <= mover->left)
        return W15_ALLOWED;
    return w15_is_marked(state, mover->piece, WG_W15_DISRUPTED)
               ? W15_BAR("W-53", "is disrupted, and has too few movement points left")
               : W15_BAR("W-23", "has too few movement points left");
}

static inline w15_bar bar_to_terrain(const wg_state *state, const w15_mover *mover, int32_t to,
                                     int32_t *cost)
{
    w15_bar bar =
        *cost < W15_FORBIDDEN ? W15_ALLOWED : W15_BAR("W-24", "cannot cross that terrain");
    if (W15_HOOKED(state, step_cost))
        bar = wgi_w15_hooked_cost(state, *mover, to, cost, bar);
    return w15_bars(bar) ? bar : bar_to_paying(state, mover, *cost);
}

static inline int32_t cost_of_ground(const w15_tables *tables, int32_t gait, int32_t cell)
{
    const w15_hex *hex = &tables->hexes[cell];
    return tables->terrains[hex->cover].costs[gait] + tables->terrains[hex->height].costs[gait];
}

/* W-24: a road takes the place of the hex's own terrain, unless a brook cuts it. */
static inline int32_t cost_of_step(const w15_tables *tables, int32_t gait, int32_t from,
                                   int32_t direction, int32_t to)
{
    const w15_hex *hex = &tables->hexes[from];
    const int32_t crossing = w15_crossing(hex, direction);
    return tables->terrains[crossing].costs[gait] +
           (w15_has_road(hex, direction) && crossing != W15_BROOK
                ? tables->terrains[W15_ROAD].costs[gait]
                : cost_of_ground(tables, gait, to));
}

static void price_hex(const wg_rules *rules, int32_t gait, int32_t cell, w15_tolls *tolls)
{
    int32_t least = UINT8_MAX;
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t to = wgi_neighbour(&rules->grid, cell, direction);
        const int32_t cost =
            to != WGI_NO_CELL ? cost_of_step(rules->tables, gait, cell, direction, to) : UINT8_MAX;
        tolls->costs[direction] = (uint8_t)wgi_min(cost, UINT8_MAX);
        if (cost < least) {
            least = cost;
            tolls->cheapest = (uint8_t)direction;
        }
    }
}

wg_status wgi_w15_price_steps(wg_rules *rules, wg_error *err)
{
    w15_tables *tables = rules->tables;
    for (int32_t gait = 0; gait < W15_GAITS; gait++) {
        tables->tolls[gait] = wgi_rules_take(rules, (size_t)rules->grid.count, sizeof(w15_tolls));
        if (tables->tolls[gait] == NULL)
            return wgi_out_of_memory(err);
        for (int32_t cell = 0; cell < rules->grid.count; cell++)
            price_hex(rules, gait, cell, &tables->tolls[gait][cell]);
    }
    return WG_OK;
}

static inline const w15_tolls *tolls_for(const wg_state *state, const w15_mover *mover)
{
    return &w15_tables_of(state)->tolls[w15_counter_of(state, mover->piece)->gait][mover->cell];
}

static inline w15_bar bar_to_direction(const wg_state *state, const w15_mover *mover,
                                       int32_t direction, int32_t *cost)
{
    const int32_t to = w15_neighbour(state, mover->cell, direction);
    if (to == WGI_NO_CELL)
        return W15_BAR("W-25", "may not step off the map");
    const w15_bar bar = bar_to_hex(state, mover, to);
    if (w15_bars(bar))
        return bar;
    *cost = cost_of_step(w15_tables_of(state), w15_counter_of(state, mover->piece)->gait,
                         mover->cell, direction, to);
    return bar_to_terrain(state, mover, to, cost);
}

w15_bar wgi_w15_bar_to_step(const wg_state *state, const w15_mover *mover, int32_t direction,
                            int32_t *cost)
{
    const w15_bar bar = bar_to_going_on(state, mover);
    return w15_bars(bar) ? bar : bar_to_direction(state, mover, direction, cost);
}

int32_t wgi_w15_cost_of_step(const wg_state *state, const w15_mover *mover, int32_t direction)
{
    int32_t cost = tolls_for(state, mover)->costs[direction];
    if (W15_HOOKED(state, step_cost) &&
        w15_bars(wgi_w15_bar_to_step(state, mover, direction, &cost)))
        return mover->left; /* a variant has changed its answer */
    return cost;
}

static bool is_contested(const wg_state *state, int32_t side, int32_t cell)
{
    return w15_holds(state, 1 - side, cell) || w15_in_enemy_zone(state, side, cell);
}

static bool is_on_edge(const wg_state *state, int32_t cell)
{
    return w15_neighbour(state, cell, 0) == WGI_NO_CELL ||
           w15_neighbour(state, cell, 3) == WGI_NO_CELL || state->rules->grid.points[cell].x == 0 ||
           state->rules->grid.points[cell].x == state->rules->grid.width - 1;
}

/* W-71: the gate costs 1. W-72: if the enemy is at it, any edge hex nearby will do. */
static w15_bar bar_to_entry_near(const wg_state *state, const w15_mover *mover, int32_t gate_cell,
                                 int32_t cell, int32_t *cost)
{
    const w15_counter *counter = w15_counter_of(state, mover->piece);
    if (cell != gate_cell && !is_contested(state, counter->side, gate_cell))
        return W15_BAR("W-71", "must enter at its gate");
    if (cell != gate_cell &&
        (w15_distance(state, gate_cell, cell) > w15_tables_of(state)->ranges[W15_ENTRY_RANGE] ||
         !is_on_edge(state, cell)))
        return W15_BAR("W-72", "must enter at the edge of the map, near its gate");
    const w15_bar bar = bar_to_hex(state, mover, cell);
    *cost = cell == gate_cell ? 1 : cost_of_ground(w15_tables_of(state), counter->gait, cell);
    return w15_bars(bar) ? bar : bar_to_terrain(state, mover, cell, cost);
}

w15_bar wgi_w15_bar_to_entry(const wg_state *state, const w15_mover *mover, int32_t cell,
                             int32_t *cost)
{
    int32_t gate;
    const w15_bar bar = bar_to_arriving(state, mover->piece, &gate);
    if (w15_bars(bar))
        return bar;
    return bar_to_entry_near(state, mover, w15_tables_of(state)->gates[gate].cell, cell, cost);
}

/* The gate comes first, and then the hexes of the map's edge. */
int32_t wgi_w15_next_entry(const wg_state *state, const w15_mover *mover, int32_t *cursor,
                           int32_t *cost)
{
    const w15_tables *tables = w15_tables_of(state);
    int32_t gate;
    if (w15_bars(bar_to_arriving(state, mover->piece, &gate)))
        return WGI_NO_CELL;
    const int32_t gate_cell = tables->gates[gate].cell;
    const int32_t last =
        is_contested(state, w15_side_of(state, mover->piece), gate_cell) ? tables->edge_count : 0;
    while (*cursor <= last) {
        const int32_t at = (*cursor)++;
        const int32_t cell = at == 0 ? gate_cell : tables->edge_hexes[at - 1];
        if ((at == 0 || cell != gate_cell) &&
            !w15_bars(bar_to_entry_near(state, mover, gate_cell, cell, cost)))
            return cell;
    }
    return WGI_NO_CELL;
}

/* W-87: leaving the map costs 1, and is a step to a hex that is free of zones of control. */
static w15_bar bar_to_stepping_off(const wg_state *state, const w15_mover *mover)
{
    const w15_bar bar = bar_to_going_on(state, mover);
    return w15_bars(bar) ? bar : bar_to_paying(state, mover, 1);
}

w15_bar wgi_w15_bar_to_exit(const wg_state *state, const w15_mover *mover)
{
    if (mover->cell == WGI_NO_CELL || !w15_hex_at(state, mover->cell)->is_exit)
        return W15_BAR("W-87", "is not in a hex from which units exit");
    if (w15_side_of(state, mover->piece) != WG_W15_FRENCH || w15_is_leader(state, mover->piece))
        return W15_BAR("W-87", "is not a French unit, and may not exit");
    if (w15_is_marked(state, mover->piece, WG_W15_OUT_OF_SUPPLY))
        return W15_BAR("W-87", "is out of supply, and may not exit");
    if (w15_is_marked(state, mover->piece, WG_W15_BEEN_AWAY))
        return W15_BAR("W-87", "has marched off the map before, and may not exit");
    return bar_to_stepping_off(state, mover);
}

/* W-25: only a variant lets a piece leave the map and come back. */
w15_bar wgi_w15_bar_to_leaving(const wg_state *state, const w15_mover *mover)
{
    if (mover->cell == WGI_NO_CELL || !W15_HOOKED(state, may_leave))
        return W15_BAR("W-25", "may not leave the map");
    const w15_bar bar = wgi_w15_hooked_leaving(state, mover->piece, mover->cell).bar;
    return w15_bars(bar) ? bar : bar_to_stepping_off(state, mover);
}

/* The directions that a piece has the movement points for, as bits. */
static inline uint32_t affordable(const wg_state *state, const w15_mover *mover)
{
    const w15_tolls *tolls = tolls_for(state, mover);
    uint32_t directions = 0;
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        directions |= (uint32_t)(tolls->costs[direction] <= mover->left) << direction;
    return directions;
}

static inline uint32_t open_directions(const wg_state *state, const w15_mover *mover)
{
    uint32_t open = 0;
    if (W15_HOOKED(state, step_cost)) {
        for (int32_t direction = 0, cost; direction < W15_DIRECTIONS; direction++)
            if (!w15_bars(bar_to_direction(state, mover, direction, &cost)))
                open |= 1U << direction;
        return open;
    }
    WGI_EACH_BIT (direction, affordable(state, mover))
        if (!w15_bars(
                bar_to_hex(state, mover, w15_neighbour(state, mover->cell, (int32_t)direction))))
            open |= 1U << direction;
    return open;
}

uint64_t wgi_w15_ways_on(const wg_state *state, const w15_mover *mover)
{
    if (w15_bars(bar_to_going_on(state, mover)))
        return 0;
    uint64_t ways = open_directions(state, mover) << W15_FIRST_DIRECTION;
    if (!w15_bars(wgi_w15_bar_to_exit(state, mover)))
        ways |= wgi_bit_of(W15_EXIT);
    if (!w15_bars(wgi_w15_bar_to_leaving(state, mover)))
        ways |= wgi_bit_of(W15_LEAVE);
    return ways;
}

/* Away from the enemy, the cheapest step nearly always settles whether a piece can move. */
static inline bool has_easy_step(const wg_state *state, const w15_mover *mover,
                                 const uint64_t *enemy_zone)
{
    const w15_tolls *tolls = tolls_for(state, mover);
    return tolls->costs[tolls->cheapest] <= mover->left &&
           !wgi_cells_has(enemy_zone, mover->cell) &&
           !wgi_cells_has(enemy_zone, w15_neighbour(state, mover->cell, tolls->cheapest));
}

WGI_NOINLINE static bool has_any_step(const wg_state *state, w15_mover mover)
{
    int32_t cost;
    int32_t cursor = 0;
    return mover.cell != WGI_NO_CELL
               ? wgi_w15_ways_on(state, &mover) != 0
               : wgi_w15_next_entry(state, &mover, &cursor, &cost) != WGI_NO_CELL;
}

w15_set wgi_w15_movable(const wg_state *state, int32_t side)
{
    const uint64_t *enemy_zone = w15_force_of(state, 1 - side).zone;
    const bool trusts_tolls = !W15_HOOKED(state, step_cost);
    w15_set movable = W15_EMPTY;
    W15_EACH (piece, w15_tables_of(state)->sides[side]) {
        if (w15_bars(bar_to_moving(state, piece)))
            continue;
        const w15_mover mover = wgi_w15_mover_at_rest(state, piece);
        if ((trusts_tolls && mover.cell != WGI_NO_CELL &&
             has_easy_step(state, &mover, enemy_zone)) ||
            has_any_step(state, mover))
            w15_add(&movable, piece);
    }
    return movable;
}
