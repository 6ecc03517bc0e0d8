/* Supply: W-69 and W-70. A line runs a few steps to a road, and then along roads to a gate. */
#include <string.h>

#include "games/1815/rules/rules.h"

/* W-E11: an enemy unit always blocks the line. W-E10: a zone of control never does. */
static void find_blocks(const wg_state *state, int32_t side, uint64_t *blocked)
{
    const wgi_force own = w15_force_of(state, side);
    const wgi_force enemy = w15_force_of(state, 1 - side);
    const bool zones_block = !w15_rule(state, W15_SUPPLY_IGNORES_ZONES);
    for (int32_t word = 0; word < state->rules->grid.words; word++)
        blocked[word] = enemy.held[word] | (zones_block ? enemy.zone[word] & ~own.held[word] : 0);
}

/* A breadth-first search of the hexes that a line can pass through. */
typedef struct flood {
    int32_t head, tail;
    uint64_t closed[W15_MAX_WORDS]; /* blocked, or seen already */
    int16_t queue[W15_MAX_CELLS];
} flood;

static void start_flood(const wg_state *state, const w15_network *network, flood *search)
{
    memcpy(search->closed, network->blocked, (size_t)state->rules->grid.words * sizeof(uint64_t));
    search->head = search->tail = 0;
}

static inline bool visit(flood *search, int32_t cell)
{
    if (cell == WGI_NO_CELL || wgi_cells_has(search->closed, cell))
        return false;
    wgi_cells_add(search->closed, cell);
    search->queue[search->tail++] = (int16_t)cell;
    return true;
}

void wgi_w15_trace_roads(const wg_state *state, int32_t army, w15_network *network)
{
    const w15_tables *tables = w15_tables_of(state);
    find_blocks(state, army != WG_W15_FRENCH_ARMY, network->blocked);
    flood search;
    start_flood(state, network, &search);
    network->has_gate = false;
    for (const w15_gate *gate = tables->gates; gate < tables->gates + tables->gate_count; gate++) {
        if (gate->army == army) {
            network->has_gate = true;
            visit(&search, gate->cell);
        }
    }
    while (search.head < search.tail) {
        const int32_t cell = search.queue[search.head++];
        WGI_EACH_BIT (road, tables->hexes[cell].roads)
            visit(&search, w15_neighbour(state, cell, (int32_t)road));
    }
    for (int32_t word = 0; word < state->rules->grid.words; word++)
        network->roads[word] = search.closed[word] & ~network->blocked[word];
}

/* Most lines run straight to the nearest road, and need no search. */
static bool has_direct_line(const wg_state *state, const w15_network *network, int32_t cell)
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
bool wgi_w15_is_supplied(const wg_state *state, const w15_network *network, int32_t cell)
{
    const int32_t range = w15_tables_of(state)->ranges[W15_SUPPLY_RANGE];
    if (!network->has_gate)
        return true;
    if (w15_tables_of(state)->road_ranges[cell] > range)
        return false;
    if (has_direct_line(state, network, cell))
        return true;

    flood search;
    start_flood(state, network, &search);
    visit(&search, cell);
    for (int32_t left = range; left > 0; left--) {
        for (const int32_t end = search.tail; search.head < end; search.head++) {
            for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
                const int32_t next = w15_neighbour(state, search.queue[search.head], direction);
                if (visit(&search, next) && wgi_cells_has(network->roads, next))
                    return true;
            }
        }
    }
    return false;
}
