/* How far bots take their goals to be, against plain searches. */
#include "games/1815/ai/ai.h"
#include "support/test.h"

/* Lowers each hex's cost until no step lowers any. A step onward is priced by the hex it enters. */
static void relax_marches(const wg_state *state, int *costs)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int to = 0; to < state->rules->grid.count; to++) {
            for (int way = 0; way < W15_DIRECTIONS; way++) {
                const w15_hex *hex = w15_hex_at(state, to);
                const int from = w15_neighbour(state, to, way);
                const int crossing = w15_crossing(hex, way);
                const int ground =
                    w15_has_road(hex, way) && crossing != W15_BROOK ? W15_ROAD : hex->cover;
                const int cost =
                    costs[to] +
                    wgi_min(12, w15_terrain_of(state, ground)->costs[W15_WHEELED] +
                                    w15_terrain_of(state, crossing)->costs[W15_WHEELED]);
                if (from != WGI_NO_CELL && cost < costs[from]) {
                    costs[from] = cost;
                    changed = true;
                }
            }
        }
    }
}

/* The French make for the exits, and the Allies for the nearest French unit at 2 points a hex. */
TEST(bots_measure_their_marches_as_a_plain_search_does)
{
    wg_rules *rules = rules_from_spec("1815:campaign");
    wg_state *state = new_state(rules, 1, 0);
    int to_exit[W15_MAX_CELLS] = {0};
    for (int cell = 0; cell < rules->grid.count; cell++)
        to_exit[cell] = w15_hex_at(state, cell)->is_exit ? 0 : UINT8_MAX;
    relax_marches(state, to_exit);

    w15_planner french, allied;
    w15_start_planner(&french, state, WG_W15_FRENCH);
    w15_start_planner(&allied, state, WG_W15_ALLIED);
    for (int cell = 0; cell < rules->grid.count; cell++) {
        int to_enemy = UINT8_MAX;
        WGI_EACH_IN (unit, w15_position_of(state)->units[WG_W15_FRENCH])
            to_enemy = wgi_min(to_enemy, 2 * w15_distance(state, cell, w15_cell_of(state, unit)));
        REQUIRE(wgi_w15_march(&french, cell) == to_exit[cell] &&
                    wgi_w15_march(&allied, cell) == to_enemy,
                "the marches from %s are not %d and %d", w15_label(state, cell), to_exit[cell],
                to_enemy);
    }
    wg_state_free(state);
    wg_rules_free(rules);
}
