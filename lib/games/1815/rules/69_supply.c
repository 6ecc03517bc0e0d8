/* Supply: W-69 and W-70. A line runs a few steps to a road, and then along roads to a gate. */
#include <string.h>

#include "board/flood.h"
#include "games/1815/rules/rules.h"

typedef struct supply_roads {
    bool has_gate;
    uint64_t blocked[W15_MAX_WORDS]; /* to every line */
    uint64_t roads[W15_MAX_WORDS];   /* the hexes from which an army's supply gets through */
} supply_roads;

/* W-E11: an enemy unit always blocks the line. W-E10: a zone of control never does. */
static void find_blocks(const wg_state *state, int32_t side, uint64_t *blocked)
{
    const wgi_force own = w15_force_of(state, side);
    const wgi_force enemy = w15_force_of(state, 1 - side);
    const bool zones_block = !w15_rule(state, W15_SUPPLY_IGNORES_ZONES);
    for (int32_t word = 0; word < state->rules->grid.words; word++)
        blocked[word] = enemy.held[word] | (zones_block ? enemy.zone[word] & ~own.held[word] : 0);
}

static uint32_t roads_of(const void *hexes, int32_t cell)
{
    return ((const w15_hex *)hexes)[cell].roads;
}

static void trace_roads(const wg_state *state, int32_t army, supply_roads *network)
{
    const w15_tables *tables = w15_tables_of(state);
    const wgi_grid *grid = &state->rules->grid;
    int16_t queue[W15_MAX_CELLS];
    wgi_flood flood = {.grid = grid, .closed = network->roads, .queue = queue};
    find_blocks(state, army != WG_W15_FRENCH_ARMY, network->blocked);
    memcpy(network->roads, network->blocked, (size_t)grid->words * sizeof(uint64_t));
    network->has_gate = false;
    for (const w15_gate *gate = tables->gates; gate < tables->gates + tables->gate_count; gate++) {
        if (gate->army == army) {
            network->has_gate = true;
            wgi_flood_visit(&flood, gate->cell);
        }
    }
    wgi_flood_roads(&flood, roads_of, tables->hexes);
    for (int32_t word = 0; word < grid->words; word++)
        network->roads[word] &= ~network->blocked[word];
}

/* Most lines run straight to the nearest road, and need no search. */
static bool has_direct_line(const wg_state *state, const supply_roads *network, int32_t cell)
{
    const uint8_t *ranges = w15_tables_of(state)->road_ranges;
    for (int32_t range = ranges[cell]; range > 0; range--) {
        int32_t next = WGI_NO_CELL;
        for (int32_t way = 0; next == WGI_NO_CELL || ranges[next] >= range;)
            next = w15_neighbour(state, cell, way++);
        if (wgi_cells_has(network->blocked, next))
            return false;
        cell = next;
    }
    return wgi_cells_has(network->roads, cell);
}

/* An army that has no gate on the map needs no supply. */
static bool has_line(const wg_state *state, const supply_roads *network, int32_t cell)
{
    const int32_t range = w15_tables_of(state)->ranges[W15_SUPPLY_RANGE];
    if (!network->has_gate)
        return true;
    if (w15_tables_of(state)->road_ranges[cell] > range)
        return false;
    if (has_direct_line(state, network, cell))
        return true;

    uint64_t closed[W15_MAX_WORDS];
    int16_t queue[W15_MAX_CELLS];
    wgi_flood flood = {.grid = &state->rules->grid, .closed = closed, .queue = queue};
    memcpy(closed, network->blocked, (size_t)flood.grid->words * sizeof *closed);
    wgi_flood_visit(&flood, cell);
    return wgi_flood_reaches(&flood, network->roads, range);
}

bool wgi_w15_is_supplied(const wg_state *state, int32_t unit)
{
    supply_roads network;
    trace_roads(state, w15_counter_of(state, unit)->army, &network);
    return has_line(state, &network, w15_cell_of(state, unit));
}

void wgi_w15_set_supply(wg_state *state, int32_t unit, bool is_in, const char *rules)
{
    if (w15_change_mark(state, unit, WG_W15_OUT_OF_SUPPLY, !is_in, rules))
        WGI_EVENT_FOR(state, wgi_w15_who_sees(state, unit), "supply", rules,
                      is_in ? "{unit} is in supply again." : "{unit} is out of supply.",
                      W15_UNIT(state, unit), WG_NUMBER("in-supply", is_in));
}

/* W-69. What follows from the status (W-70) is in 39_odds.c and 53_disruption.c. */
void wgi_w15_judge_supply(wg_state *state, int32_t army, wgi_set units)
{
    supply_roads network;
    trace_roads(state, army, &network);
    WGI_EACH_IN (unit, units) {
        const bool is_in = has_line(state, &network, w15_cell_of(state, unit));
        if (is_in == w15_is_marked(state, unit, WG_W15_OUT_OF_SUPPLY))
            wgi_w15_set_supply(state, unit, is_in, "W-69");
    }
}
