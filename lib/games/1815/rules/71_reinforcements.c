/* Reinforcements: W-71 to W-73. The entering step itself is taken in 22_movement_phase.c. */
#include "games/1815/rules/rules.h"

/* W-71: a reinforcement may enter on its turn or any later one. */
wgi_objection wgi_w15_objection_to_arriving(const wg_state *state, int32_t id, int32_t *gate)
{
    const w15_piece *piece = w15_piece_of(state, id);
    const bool is_due = piece->status == WG_W15_DUE && piece->due <= w15_position_of(state)->turn;
    wgi_objection why = WGI_OBJECT("W-71", "{piece} is not yet due");
    *gate = is_due ? piece->gate : WG_W15_NONE;
    if (WGI_HOOKED(state, wg_w15_hooks, entry_gate))
        *gate = wgi_w15_hooked_gate(state, id, *gate, &why);
    return *gate != WG_W15_NONE ? WGI_ALLOWED : why;
}

int32_t wgi_w15_gate_open_to(const wg_state *state, int32_t piece)
{
    const int32_t status = w15_piece_of(state, piece)->status;
    int32_t gate = WG_W15_NONE;
    if (status == WG_W15_DUE || status == WG_W15_AWAY)
        (void)wgi_w15_objection_to_arriving(state, piece, &gate);
    return gate;
}

static bool is_contested(const wg_state *state, int32_t side, int32_t cell)
{
    return w15_holds(state, 1 - side, cell) || w15_in_enemy_zone(state, side, cell);
}

/* W-71: the gate costs 1. W-72: if the enemy is at it, any edge hex nearby will do. */
static wgi_objection objection_to_entry_near(const wg_state *state, const w15_mover *mover,
                                             int32_t gate_cell, int32_t cell, int32_t *cost)
{
    const w15_counter *counter = w15_counter_of(state, mover->piece);
    if (cell != gate_cell && !is_contested(state, counter->side, gate_cell))
        return WGI_OBJECT("W-71", "{piece} must enter at its gate");
    if (cell != gate_cell &&
        (w15_distance(state, gate_cell, cell) > w15_tables_of(state)->ranges[W15_ENTRY_RANGE] ||
         !w15_hex_at(state, cell)->is_edge))
        return WGI_OBJECT("W-72", "{piece} must enter at the edge of the map, near its gate");
    *cost =
        cell == gate_cell ? 1 : wgi_w15_cost_of_ground(w15_tables_of(state), counter->gait, cell);
    return wgi_w15_objection_to_hex(state, mover, cell, cost);
}

wgi_objection wgi_w15_objection_to_entry(const wg_state *state, const w15_mover *mover,
                                         int32_t cell, int32_t *cost)
{
    int32_t gate;
    const wgi_objection objection = wgi_w15_objection_to_arriving(state, mover->piece, &gate);
    if (!wgi_is_allowed(objection))
        return objection;
    return objection_to_entry_near(state, mover, w15_tables_of(state)->gates[gate].cell, cell,
                                   cost);
}

/* The gate comes first, and then the hexes of the map's edge. */
int32_t wgi_w15_next_entry(const wg_state *state, const w15_mover *mover, int32_t *cursor,
                           int32_t *cost)
{
    const w15_tables *tables = w15_tables_of(state);
    int32_t gate;
    if (!wgi_is_allowed(wgi_w15_objection_to_arriving(state, mover->piece, &gate)))
        return WGI_NO_CELL;
    const int32_t gate_cell = tables->gates[gate].cell;
    const int32_t last =
        is_contested(state, w15_side_of(state, mover->piece), gate_cell) ? tables->edge_count : 0;
    while (*cursor <= last) {
        const int32_t at = (*cursor)++;
        const int32_t cell = at == 0 ? gate_cell : tables->edge_hexes[at - 1];
        if ((at == 0 || cell != gate_cell) &&
            wgi_is_allowed(objection_to_entry_near(state, mover, gate_cell, cell, cost)))
            return cell;
    }
    return WGI_NO_CELL;
}
