/* Where bots march to: the objectives, or if there are none the exits and the enemy. */
#include "board/cost_map.h"
#include "games/1815/ai/ai.h"

#define DETOUR 12  /* what a step counts for if guns cannot make it */
#define SECURED 12 /* how much further a side will go for an objective that it lacks */
#define BLOCK 8    /* enemies, which the compiler can measure at once */
#define FAR_OFF 1000

/* The search runs outwards from the goal, so the step is taken the other way. */
static int32_t cost_of_step(const void *user, int32_t from, int32_t direction)
{
    const w15_tables *tables = user;
    const w15_hex *hex = &tables->hexes[from];
    const int32_t ground = w15_is_road_step(hex, direction) ? W15_ROAD : hex->cover;
    return wgi_min(tables->terrains[ground].costs[W15_WHEELED] +
                       tables->terrains[w15_crossing(hex, direction)].costs[W15_WHEELED],
                   DETOUR);
}

wg_status wgi_w15_plan_marches(wg_rules *rules, wg_error *err)
{
    w15_tables *tables = rules->tables;
    const size_t cells = (size_t)rules->grid.count;
    const int32_t goals = wgi_max(tables->objective_count, 1);
    tables->marches = wgi_rules_take(rules, (size_t)goals, cells);
    if (tables->marches == NULL)
        return wgi_out_of_memory(err);
    for (int32_t goal = 0; goal < goals; goal++) {
        uint8_t *costs = tables->marches + (size_t)goal * cells;
        for (size_t cell = 0; cell < cells; cell++) {
            const w15_hex *hex = &tables->hexes[cell];
            const bool is_goal =
                tables->objective_count > 0 ? hex->objective == goal + 1 : hex->is_exit;
            costs[cell] = is_goal ? 0 : WGI_UNREACHED;
        }
        wgi_fill_cost_map(&rules->grid, costs, cost_of_step, tables);
    }
    return WG_OK;
}

/* The list is filled up to a whole number of blocks with a place far off the map. */
static void list_enemies(w15_planner *planner)
{
    const wg_state *state = planner->state;
    int32_t count = 0;
    WGI_EACH_IN (enemy, w15_position_of(state)->units[1 - planner->side]) {
        const wgi_point point = state->rules->grid.points[w15_cell_of(state, enemy)];
        planner->enemy_x[count] = point.x;
        planner->enemy_y[count++] = point.y;
    }
    for (; count % BLOCK != 0; count++)
        planner->enemy_x[count] = planner->enemy_y[count] = FAR_OFF;
    planner->enemy_count = count;
}

static inline int16_t greater(int16_t a, int16_t b)
{
    return a > b ? a : b;
}

static inline int16_t gap(int16_t a, int16_t b)
{
    return greater((int16_t)(a - b), (int16_t)(b - a));
}

/* The distance to the nearest enemy, at two movement points a hex. The grid's rows are doubled. */
static int32_t march_to_enemy(w15_planner *planner, int32_t cell)
{
    if (planner->enemy_count < 0)
        list_enemies(planner);
    const wgi_point from = planner->state->rules->grid.points[cell];
    const int32_t count = planner->enemy_count / BLOCK * BLOCK;
    int16_t least = UINT8_MAX;
    for (int32_t at = 0; at < count; at++) {
        const int16_t across = gap(planner->enemy_x[at], from.x);
        const int16_t march =
            (int16_t)(across + greater(across, gap(planner->enemy_y[at], from.y)));
        least = march < least ? march : least;
    }
    return least;
}

int32_t wgi_w15_march(w15_planner *planner, int32_t cell)
{
    const wg_state *state = planner->state;
    const int32_t side = planner->side;
    const w15_tables *tables = w15_tables_of(state);
    const uint8_t *costs = tables->marches + cell;
    if (tables->objective_count == 0)
        return side == WG_W15_FRENCH && *costs < WGI_UNREACHED ? *costs
                                                               : march_to_enemy(planner, cell);
    int32_t least = INT32_MAX;
    for (int32_t goal = 0; goal < tables->objective_count; goal++) {
        const bool is_secured = side == WG_W15_FRENCH && w15_controller(state, goal) == side &&
                                tables->objective_count > 1;
        least = wgi_min(least, costs[goal * state->rules->grid.count] + is_secured * SECURED);
    }
    return least;
}
