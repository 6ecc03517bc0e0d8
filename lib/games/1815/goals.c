/* Where bots march to: the objectives, or if there are none the exits and the enemy. */
#include <string.h>

#include "board/paths.h"
#include "games/1815/advice.h"

#define DETOUR 12  /* what a step counts for if guns cannot make it */
#define SECURED 12 /* how much further a side will go for an objective that it lacks */

/* The search runs outwards from the goal, so the step is taken the other way. */
static int32_t cost_of_step(void *user, const wgi_path *from, int32_t direction)
{
    const w15_tables *tables = user;
    const w15_hex *hex = &tables->hexes[from->cell];
    const int32_t crossing = w15_crossing(hex, direction);
    const bool is_road = w15_has_road(hex, direction) && crossing != W15_BROOK;
    return wgi_min(tables->terrains[is_road ? W15_ROAD : hex->cover].costs[W15_WHEELED] +
                       tables->terrains[crossing].costs[W15_WHEELED],
                   DETOUR);
}

static void plan_march(wg_rules *rules, int32_t goal, wgi_path *nodes, uint8_t *costs)
{
    w15_tables *tables = rules->tables;
    wgi_paths paths;
    wgi_paths_start(&paths, &rules->grid, nodes, rules->grid.count);
    for (int32_t cell = 0; cell < rules->grid.count; cell++)
        if (tables->objective_count > 0 ? tables->objectives[goal].cell == cell
                                        : tables->hexes[cell].is_exit)
            wgi_paths_add(&paths, cell, 0);
    (void)wgi_paths_search(&paths, UINT8_MAX, cost_of_step, tables);
    memset(costs, UINT8_MAX, (size_t)rules->grid.count);
    for (const wgi_path *path = nodes; path < nodes + paths.count; path++)
        costs[path->cell] = (uint8_t)path->cost;
}

wg_status wgi_w15_plan_marches(wg_rules *rules, wg_error *err)
{
    w15_tables *tables = rules->tables;
    const size_t cells = (size_t)rules->grid.count;
    const int32_t goals = wgi_max(tables->objective_count, 1);
    tables->marches = wgi_rules_take(rules, (size_t)goals, cells);
    wgi_path *nodes = wgi_allocate(&rules->arena.allocator, cells, sizeof *nodes);
    for (int32_t goal = 0; nodes != NULL && tables->marches != NULL && goal < goals; goal++)
        plan_march(rules, goal, nodes, tables->marches + (size_t)goal * cells);
    const bool has_failed = nodes == NULL || tables->marches == NULL;
    wgi_release(&rules->arena.allocator, nodes);
    return has_failed ? wgi_out_of_memory(err) : WG_OK;
}

static int32_t march_to_enemy(const wg_state *state, int32_t side, int32_t cell)
{
    int32_t least = UINT8_MAX;
    W15_EACH (enemy, w15_position_of(state)->units[1 - side])
        least = wgi_min(least, 2 * w15_distance(state, cell, w15_cell_of(state, enemy)));
    return least;
}

int32_t wgi_w15_march(const wg_state *state, int32_t side, int32_t cell)
{
    const w15_tables *tables = w15_tables_of(state);
    const uint8_t *costs = tables->marches + cell;
    if (tables->objective_count == 0)
        return side == WG_W15_FRENCH && *costs < UINT8_MAX ? *costs
                                                           : march_to_enemy(state, side, cell);
    int32_t least = INT32_MAX;
    for (int32_t goal = 0; goal < tables->objective_count; goal++) {
        const bool is_secured = side == WG_W15_FRENCH && wgi_w15_controller(state, goal) == side &&
                                tables->objective_count > 1;
        least = wgi_min(least, costs[goal * state->rules->grid.count] + is_secured * SECURED);
    }
    return least;
}
