/* Movement: W-22 to W-25. Where a piece may step or leave the map (W-87), and what it costs. */
#include "games/1815/rules/rules.h"

static inline int32_t printed_allowance(const wg_state *state, int32_t piece)
{
    return w15_tables_of(state)->allowances[w15_counter_of(state, piece)->type];
}

/* W-23, and W-53: a disrupted unit has half its allowance. */
w15_mover wgi_w15_mover_at_rest(const wg_state *state, int32_t piece)
{
    int32_t allowance = printed_allowance(state, piece);
    if (WGI_HOOKED(state, wg_w15_hooks, allowance))
        allowance = wgi_w15_hooked_allowance(state, piece, allowance);
    if (w15_is_marked(state, piece, WG_W15_DISRUPTED))
        allowance /= 2;
    return (w15_mover){piece, w15_cell_of(state, piece), allowance, false};
}

int32_t wgi_w15_cost_of_ground(const w15_tables *tables, int32_t gait, int32_t cell)
{
    const w15_hex *hex = &tables->hexes[cell];
    return tables->terrains[hex->cover].costs[gait] + tables->terrains[hex->height].costs[gait];
}

/* W-24: a road takes the place of the hex's own terrain. */
int32_t wgi_w15_cost_of_terrain(const w15_tables *tables, int32_t gait, int32_t from,
                                int32_t direction, int32_t to)
{
    const w15_hex *hex = &tables->hexes[from];
    return tables->terrains[w15_crossing(hex, direction)].costs[gait] +
           (w15_is_road_step(hex, direction) ? tables->terrains[W15_ROAD].costs[gait]
                                             : wgi_w15_cost_of_ground(tables, gait, to));
}

/* What keeps a piece from moving this turn, whatever lies around it. */
static inline wgi_objection objection_to_moving(const wg_state *state, int32_t id)
{
    const w15_piece *piece = w15_piece_of(state, id);
    const int32_t turn = w15_position_of(state)->turn;
    if ((piece->marks & WG_W15_MOVED) != 0)
        return WGI_OBJECT("W-22", "{piece} has already moved");
    if (piece->blown != 0 && turn <= piece->blown + 1)
        return WGI_OBJECT("W-64", "{piece} is blown, and may not move this turn");
    if (piece->status == WG_W15_ON_MAP && piece->due > turn)
        return WGI_OBJECT("W-88", "{piece} may not move until its turn comes or the enemy is near");
    if (piece->cell != WGI_NO_CELL)
        return WGI_ALLOWED;
    if (piece->status != WG_W15_DUE && piece->status != WG_W15_AWAY)
        return WGI_OBJECT("W-22", "{piece} is not in play");
    int32_t gate;
    return wgi_w15_objection_to_arriving(state, id, &gate);
}

wgi_objection wgi_w15_objection_to_moving(const wg_state *state, int32_t piece)
{
    return objection_to_moving(state, piece);
}

/* What keeps a piece in its hex. */
static inline wgi_objection objection_to_going_on(const wg_state *state, const w15_mover *mover)
{
    const bool is_in_zone = w15_in_enemy_zone(state, w15_side_of(state, mover->piece), mover->cell);
    return is_in_zone ? wgi_w15_objection_to_leaving_zone(state, *mover) : WGI_ALLOWED;
}

/* What the enemy does to keep a piece out of a hex. */
static inline wgi_objection objection_from_enemy(const wg_state *state, const w15_mover *mover,
                                                 int32_t cell)
{
    const int32_t side = w15_side_of(state, mover->piece);
    if (w15_holds(state, 1 - side, cell))
        return WGI_OBJECT("W-25", "{piece} may not enter a hex that holds an enemy unit");
    if (w15_in_enemy_zone(state, side, cell))
        return wgi_w15_objection_to_entering_zone(state, *mover, cell);
    return WGI_ALLOWED;
}

static inline wgi_objection objection_to_paying(const wg_state *state, const w15_mover *mover,
                                                int32_t cost)
{
    if (cost <= mover->left)
        return WGI_ALLOWED;
    return w15_is_marked(state, mover->piece, WG_W15_DISRUPTED)
               ? WGI_OBJECT("W-53", "{piece} is disrupted, and has too few movement points left")
               : WGI_OBJECT("W-23", "{piece} has too few movement points left");
}

wgi_objection wgi_w15_objection_to_hex(const wg_state *state, const w15_mover *mover, int32_t to,
                                       int32_t *cost)
{
    wgi_objection objection = objection_from_enemy(state, mover, to);
    if (!wgi_is_allowed(objection))
        return objection;
    if (*cost >= W15_FORBIDDEN)
        objection = WGI_OBJECT("W-24", "{piece} cannot cross that terrain");
    if (WGI_HOOKED(state, wg_w15_hooks, step_cost))
        objection = wgi_w15_hooked_cost(state, mover->piece, mover->cell, to, cost, objection);
    return wgi_is_allowed(objection) ? objection_to_paying(state, mover, *cost) : objection;
}

static inline const w15_step_costs *step_costs_for(const wg_state *state, const w15_mover *mover)
{
    return &w15_hex_at(state, mover->cell)->steps[w15_counter_of(state, mover->piece)->gait];
}

wgi_objection wgi_w15_objection_to_step(const wg_state *state, const w15_mover *mover,
                                        int32_t direction, int32_t *cost)
{
    const int32_t gait = w15_counter_of(state, mover->piece)->gait;
    const int32_t to = w15_neighbour(state, mover->cell, direction);
    const wgi_objection objection = objection_to_going_on(state, mover);
    if (!wgi_is_allowed(objection))
        return objection;
    if (to == WGI_NO_CELL)
        return WGI_OBJECT("W-25", "{piece} may not step off the map");
    *cost = wgi_w15_cost_of_terrain(w15_tables_of(state), gait, mover->cell, direction, to);
    return wgi_w15_objection_to_hex(state, mover, to, cost);
}

/* For a step that was offered. */
int32_t wgi_w15_cost_of_step(const wg_state *state, const w15_mover *mover, int32_t direction)
{
    int32_t cost = step_costs_for(state, mover)->costs[direction];
    if (WGI_HOOKED(state, wg_w15_hooks, step_cost) &&
        !wgi_is_allowed(wgi_w15_objection_to_step(state, mover, direction, &cost)))
        return mover->left; /* a variant has changed its answer */
    return cost;
}

/* W-87: leaving the map costs 1, and is a step to a hex that is free of zones of control. */
static wgi_objection objection_to_stepping_off(const wg_state *state, const w15_mover *mover)
{
    const wgi_objection objection = objection_to_going_on(state, mover);
    return wgi_is_allowed(objection) ? objection_to_paying(state, mover, 1) : objection;
}

wgi_objection wgi_w15_objection_to_exit(const wg_state *state, const w15_mover *mover)
{
    if (mover->cell == WGI_NO_CELL || !w15_hex_at(state, mover->cell)->is_exit)
        return WGI_OBJECT("W-87", "{piece} is not in a hex from which units exit");
    if (w15_side_of(state, mover->piece) != WG_W15_FRENCH || w15_is_leader(state, mover->piece))
        return WGI_OBJECT("W-87", "{piece} is not a French unit, and may not exit");
    if (w15_is_marked(state, mover->piece, WG_W15_OUT_OF_SUPPLY))
        return WGI_OBJECT("W-87", "{piece} is out of supply, and may not exit");
    if (w15_is_marked(state, mover->piece, WG_W15_BEEN_AWAY))
        return WGI_OBJECT("W-87", "{piece} has marched off the map before, and may not exit");
    return objection_to_stepping_off(state, mover);
}

/* W-25: only a variant lets a piece leave the map and come back. */
wgi_objection wgi_w15_objection_to_leaving(const wg_state *state, const w15_mover *mover)
{
    if (mover->cell == WGI_NO_CELL || !WGI_HOOKED(state, wg_w15_hooks, may_leave))
        return WGI_OBJECT("W-25", "{piece} may not leave the map");
    const wgi_objection objection =
        wgi_w15_hooked_leaving(state, mover->piece, mover->cell).objection;
    return wgi_is_allowed(objection) ? objection_to_stepping_off(state, mover) : objection;
}

/* The enemy's own hexes can be reached only from his zone of control. */
static inline uint64_t ways_near_enemy(const wg_state *state, const w15_mover *mover)
{
    const uint64_t *zone = w15_force_of(state, 1 - w15_side_of(state, mover->piece)).zone;
    return wgi_cells_has(zone, mover->cell) ? UINT64_MAX
                                            : wgi_ways_into(&state->rules->grid, zone, mover->cell);
}

/* Unless a variant changes the costs, they are known already, and only the enemy is in question. */
static inline uint64_t open_directions(const wg_state *state, const w15_mover *mover)
{
    uint64_t open = 0;
    if (WGI_HOOKED(state, wg_w15_hooks, step_cost)) {
        for (int32_t direction = 0, cost; direction < W15_DIRECTIONS; direction++)
            if (wgi_is_allowed(wgi_w15_objection_to_step(state, mover, direction, &cost)))
                open |= wgi_bit_of(direction);
        return open;
    }
    const uint8_t *costs = step_costs_for(state, mover)->costs;
    WGI_UNROLL(6)
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        open |= (uint64_t)(costs[direction] <= mover->left) << direction;
    WGI_EACH_BIT (direction, open & ways_near_enemy(state, mover)) {
        const int32_t to = w15_neighbour(state, mover->cell, (int32_t)direction);
        if (!wgi_is_allowed(objection_from_enemy(state, mover, to)))
            open &= ~wgi_bit_of((int32_t)direction);
    }
    return open;
}

uint64_t wgi_w15_ways_on(const wg_state *state, const w15_mover *mover)
{
    if (!wgi_is_allowed(objection_to_going_on(state, mover)))
        return 0;
    uint64_t ways = w15_direction_actions(open_directions(state, mover));
    if (wgi_is_allowed(wgi_w15_objection_to_exit(state, mover)))
        ways |= wgi_bit_of(W15_EXIT);
    if (wgi_is_allowed(wgi_w15_objection_to_leaving(state, mover)))
        ways |= wgi_bit_of(W15_LEAVE);
    return ways;
}

/* Away from the enemy, the cheapest step nearly always shows that a piece can move. */
static inline bool is_unhindered(const wg_state *state, int32_t id, const uint64_t *enemy_zone)
{
    const w15_piece *piece = w15_piece_of(state, id);
    if (piece->status != WG_W15_ON_MAP || (piece->marks & WG_W15_MOVED) != 0 || piece->blown != 0 ||
        piece->due != 0)
        return false;
    const w15_mover mover = {id, piece->cell, printed_allowance(state, id) / 2, false};
    const w15_step_costs *steps = step_costs_for(state, &mover);
    return steps->costs[steps->cheapest] <= mover.left && !wgi_cells_has(enemy_zone, mover.cell) &&
           !wgi_cells_has(enemy_zone, w15_neighbour(state, mover.cell, steps->cheapest));
}

/* Pieces that have a first step even if they are disrupted, and wherever their friends go. */
wgi_set wgi_w15_unhindered(const wg_state *state, int32_t side)
{
    const uint64_t *enemy_zone = w15_force_of(state, 1 - side).zone;
    wgi_set found = WGI_EMPTY_SET;
    if (!WGI_HOOKED(state, wg_w15_hooks, step_cost) && !WGI_HOOKED(state, wg_w15_hooks, allowance))
        WGI_EACH_IN (piece, w15_tables_of(state)->sides[side])
            if (is_unhindered(state, piece, enemy_zone))
                wgi_set_add(&found, piece);
    return found;
}

WGI_NOINLINE static bool has_any_step(const wg_state *state, int32_t piece)
{
    const w15_mover mover = wgi_w15_mover_at_rest(state, piece);
    int32_t cost;
    int32_t cursor = 0;
    return mover.cell != WGI_NO_CELL
               ? wgi_w15_ways_on(state, &mover) != 0
               : wgi_w15_next_entry(state, &mover, &cursor, &cost) != WGI_NO_CELL;
}

wgi_set wgi_w15_movable(const wg_state *state, int32_t side)
{
    const wgi_set own = w15_tables_of(state)->sides[side];
    wgi_set movable = wgi_set_and(own, w15_position_of(state)->unhindered);
    if (wgi_set_is_empty(movable))
        movable = wgi_w15_unhindered(state, side);
    const wgi_set doubtful = wgi_set_minus(own, movable);
    WGI_EACH_IN (piece, doubtful)
        if (wgi_is_allowed(objection_to_moving(state, piece)) && has_any_step(state, piece))
            wgi_set_add(&movable, piece);
    return movable;
}
