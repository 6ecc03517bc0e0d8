/* Supply (W-69): a few steps over any ground to a road, and then along roads to a gate. */
#include <string.h>

#include "games/1815/play.h"

/* W-E11: an enemy unit always blocks the line. W-E10: a zone of control never does. */
static inline bool is_blocked(const wg_state *state, int32_t side, int32_t cell)
{
    return w15_holds(state, 1 - side, cell) ||
           (!w15_rule(state, W15_SUPPLY_IGNORES_ZONES) && w15_in_enemy_zone(state, side, cell) &&
            !w15_holds(state, side, cell));
}

/* A breadth-first search of the hexes that a line can pass through. */
typedef struct flood {
    uint64_t *seen;
    int32_t head, tail;
    int16_t queue[W15_MAX_CELLS];
} flood;

static void start_flood(const wg_state *state, flood *search, uint64_t *seen)
{
    search->seen = memset(seen, 0, (size_t)state->rules->grid.words * sizeof *seen);
    search->head = search->tail = 0;
}

static inline bool visit(const wg_state *state, flood *search, int32_t side, int32_t cell)
{
    if (cell == WGI_NO_CELL || wgi_cells_has(search->seen, cell) || is_blocked(state, side, cell))
        return false;
    wgi_cells_add(search->seen, cell);
    search->queue[search->tail++] = (int16_t)cell;
    return true;
}

void wgi_w15_trace_roads(const wg_state *state, int32_t army, w15_network *network)
{
    const w15_tables *tables = w15_tables_of(state);
    const int32_t side = network->side = army != WG_W15_FRENCH_ARMY;
    flood search;
    start_flood(state, &search, network->roads);
    network->has_gate = false;
    for (const w15_gate *gate = tables->gates; gate < tables->gates + tables->gate_count; gate++) {
        if (gate->army == army) {
            network->has_gate = true;
            visit(state, &search, side, gate->cell);
        }
    }
    while (search.head < search.tail) {
        const int32_t cell = search.queue[search.head++];
        WGI_EACH_BIT (road, tables->hexes[cell].roads)
            visit(state, &search, side, w15_neighbour(state, cell, (int32_t)road));
    }
}

/* An army that has no gate on the map needs no supply. */
bool wgi_w15_is_supplied(const wg_state *state, const w15_network *network, int32_t cell)
{
    if (!network->has_gate || wgi_cells_has(network->roads, cell))
        return true;
    uint64_t seen[W15_MAX_WORDS];
    flood search;
    start_flood(state, &search, seen);
    visit(state, &search, network->side, cell);
    for (int32_t left = w15_tables_of(state)->ranges[W15_SUPPLY_RANGE]; left > 0; left--) {
        for (const int32_t end = search.tail; search.head < end; search.head++) {
            for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
                const int32_t next = w15_neighbour(state, search.queue[search.head], direction);
                if (visit(state, &search, network->side, next) &&
                    wgi_cells_has(network->roads, next))
                    return true;
            }
        }
    }
    return false;
}
