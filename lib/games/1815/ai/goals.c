/* Where bots march to: the objectives, or if there are none the exits and the enemy. */
#include <string.h>

#include "games/1815/ai/ai.h"

#define DETOUR 12  /* what a step counts for if guns cannot make it */
#define SECURED 12 /* how much further a side will go for an objective that it lacks */
#define BLOCK 8    /* enemies, which the compiler can measure at once */
#define FAR_OFF 1000

/* The search runs outwards from the goal, so the step is taken the other way. */
static int32_t cost_of_step(const w15_tables *tables, int32_t from, int32_t direction)
{
    const w15_hex *hex = &tables->hexes[from];
    const int32_t crossing = w15_crossing(hex, direction);
    const bool is_road = w15_has_road(hex, direction) && crossing != W15_BROOK;
    return wgi_min(tables->terrains[is_road ? W15_ROAD : hex->cover].costs[W15_WHEELED] +
                       tables->terrains[crossing].costs[W15_WHEELED],
                   DETOUR);
}

static void march_on_from(const wg_rules *rules, int32_t cell, uint8_t *costs)
{
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t next = wgi_neighbour(&rules->grid, cell, direction);
        if (next != WGI_NO_CELL && costs[next] > costs[cell])
            costs[next] = (uint8_t)wgi_min(
                costs[next], costs[cell] + cost_of_step(rules->tables, cell, direction));
    }
}

/* Dijkstra's method with no queue: costs are bytes, so the hexes of each are found by memchr. */
static void plan_march(const wg_rules *rules, int32_t goal, uint8_t *costs)
{
    const w15_tables *tables = rules->tables;
    const uint8_t *end = costs + rules->grid.count;
    for (int32_t cell = 0; cell < rules->grid.count; cell++) {
        const bool is_goal = tables->objective_count > 0 ? tables->objectives[goal].cell == cell
                                                         : tables->hexes[cell].is_exit;
        costs[cell] = is_goal ? 0 : UINT8_MAX;
    }
    for (int32_t cost = 0; cost < UINT8_MAX; cost++)
        for (const uint8_t *at = costs; (at = memchr(at, cost, (size_t)(end - at))) != NULL; at++)
            march_on_from(rules, (int32_t)(at - costs), costs);
}

wg_status wgi_w15_plan_marches(wg_rules *rules, wg_error *err)
{
    w15_tables *tables = rules->tables;
    const size_t cells = (size_t)rules->grid.count;
    const int32_t goals = wgi_max(tables->objective_count, 1);
    tables->marches = wgi_rules_take(rules, (size_t)goals, cells);
    if (tables->marches == NULL)
        return wgi_out_of_memory(err);
    for (int32_t goal = 0; goal < goals; goal++)
        plan_march(rules, goal, tables->marches + (size_t)goal * cells);
    return WG_OK;
}

/* The list is filled up to a whole number of blocks with a place far off the map. */
static void list_enemies(w15_outlook *outlook)
{
    const wg_state *state = outlook->state;
    int32_t count = 0;
    W15_EACH (enemy, w15_position_of(state)->units[1 - outlook->side]) {
        const wgi_point point = state->rules->grid.points[w15_cell_of(state, enemy)];
        outlook->enemy_x[count] = point.x;
        outlook->enemy_y[count++] = point.y;
    }
    for (; count % BLOCK != 0; count++)
        outlook->enemy_x[count] = outlook->enemy_y[count] = FAR_OFF;
    outlook->enemy_count = count;
}

static inline int16_t greater(int16_t a, int16_t b)
{
    return a > b ? a : b;
}

static inline int16_t gap(int16_t a, int16_t b)
{
    return greater((int16_t)(a - b), (int16_t)(b - a));
}

/* Two points a hex. In the grid's doubled rows, that is `across` and the greater of the two gaps.
 */
static int32_t march_to_enemy(w15_outlook *outlook, int32_t cell)
{
    if (outlook->enemy_count < 0)
        list_enemies(outlook);
    const wgi_point from = outlook->state->rules->grid.points[cell];
    const int32_t count = outlook->enemy_count / BLOCK * BLOCK;
    int16_t least = UINT8_MAX;
    for (int32_t at = 0; at < count; at++) {
        const int16_t across = gap(outlook->enemy_x[at], from.x);
        const int16_t march =
            (int16_t)(across + greater(across, gap(outlook->enemy_y[at], from.y)));
        least = march < least ? march : least;
    }
    return least;
}

int32_t wgi_w15_march(w15_outlook *outlook, int32_t cell)
{
    const wg_state *state = outlook->state;
    const int32_t side = outlook->side;
    const w15_tables *tables = w15_tables_of(state);
    const uint8_t *costs = tables->marches + cell;
    if (tables->objective_count == 0)
        return side == WG_W15_FRENCH && *costs < UINT8_MAX ? *costs : march_to_enemy(outlook, cell);
    int32_t least = INT32_MAX;
    for (int32_t goal = 0; goal < tables->objective_count; goal++) {
        const bool is_secured = side == WG_W15_FRENCH && wgi_w15_controller(state, goal) == side &&
                                tables->objective_count > 1;
        least = wgi_min(least, costs[goal * state->rules->grid.count] + is_secured * SECURED);
    }
    return least;
}
