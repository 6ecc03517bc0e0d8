/* For bots: which hexes matter in a scenario, and how far each is from everywhere. */
#include <string.h>

#include "board/paths.h"
#include "games/1776/advice.h"
#include "games/1776/advice_plan.h"

int32_t wgi_ar_goal_at(const ar_atlas *atlas, int32_t cell)
{
    for (int32_t goal = 0; goal < atlas->count; goal++)
        if (atlas->cells[goal] == cell)
            return goal;
    return AR_NONE;
}

/* Returns the goal as a set, which is empty if there is no room for it. */
static uint32_t add_goal(ar_atlas *atlas, int32_t cell)
{
    if (wgi_ar_goal_at(atlas, cell) == AR_NONE && atlas->count < AR_MAX_GOALS)
        atlas->cells[atlas->count++] = (int16_t)cell;
    const int32_t goal = wgi_ar_goal_at(atlas, cell);
    return goal != AR_NONE ? 1U << goal : 0;
}

static uint32_t add_towns(const ar_tables *tables, ar_atlas *atlas, int32_t area, bool ports_only)
{
    uint32_t added = 0;
    for (const int16_t *town = tables->towns; town < tables->towns + tables->town_count; town++) {
        const ar_hex *hex = &tables->hexes[*town];
        if (hex->is_strategic && (area == AR_NONE || hex->area == area) &&
            (!ports_only || hex->zone != 0))
            added |= add_goal(atlas, *town);
    }
    return added;
}

static void add_condition(const wg_state *state, ar_atlas *atlas, const ar_condition *condition)
{
    const ar_tables *tables = ar_tables_of(state);
    int32_t needed = condition->number;
    uint32_t named = 0;
    switch (condition->test) {
    case AR_TOWNS:
        add_towns(tables, atlas, condition->area, false);
        break;
    case AR_HOLDS:
        for (int32_t at = 0; at < condition->cell_count; at++)
            named |= add_goal(atlas, condition->cells[at]);
        atlas->vital |= needed == condition->cell_count && !condition->is_sudden ? named : 0;
        break;
    case AR_COMMERCE:
        needed = 0;
        WGI_EACH_CELL (cell, ar_set(state, AR_COMMERCE_SET), state->rules->grid.words) {
            atlas->raids |= add_goal(atlas, cell);
            needed++;
        }
        break;
    default:
        needed = 1;
        atlas->havens |= add_towns(tables, atlas, AR_NONE, true);
    }
    if (!condition->is_sudden)
        atlas->needed = wgi_max(atlas->needed, needed);
}

/* The search runs outwards from a goal, so a step costs what the step back would. */
static int32_t cost_back(void *user, const wgi_path *from, int32_t direction)
{
    const wg_rules *rules = user;
    const ar_hex *hexes = ((const ar_tables *)rules->tables)->hexes;
    if (((hexes[from->cell].passable & hexes[from->cell].to_play) >> direction & 1) == 0)
        return WGI_BARRED;
    return hexes[wgi_neighbour(&rules->grid, from->cell, direction)]
        .costs[wgi_opposite(&rules->grid, direction)];
}

static void chart_routes(wg_rules *rules, ar_atlas *atlas, int32_t goal, wgi_path *nodes)
{
    const ar_tables *tables = rules->tables;
    wgi_paths paths;
    wgi_paths_start(&paths, &rules->grid, nodes, rules->grid.count);
    wgi_paths_add(&paths, atlas->cells[goal], 0);
    (void)wgi_paths_search(&paths, AR_NO_ROUTE - 1, cost_back, rules);
    atlas->from_sea[goal] = AR_NO_ROUTE;
    for (const wgi_path *node = nodes; node < nodes + paths.count; node++) {
        atlas->routes[node->cell * atlas->count + goal] = (uint8_t)node->cost;
        if (tables->hexes[node->cell].zone != 0 && node->cost < atlas->from_sea[goal])
            atlas->from_sea[goal] = (uint8_t)node->cost;
    }
}

wg_status wgi_ar_chart(const wg_state *start, wg_error *err)
{
    wg_rules *rules = (wg_rules *)start->rules; /* they are still being built */
    ar_tables *tables = rules->tables;
    ar_atlas goals = {.count = 0};
    for (int32_t at = 0; at < tables->condition_count; at++)
        add_condition(start, &goals, &tables->conditions[at]);

    const size_t routes = (size_t)goals.count * (size_t)rules->grid.count;
    ar_atlas *atlas = wgi_rules_take(rules, 1, sizeof goals + routes);
    wgi_path *nodes = wgi_rules_take(rules, (size_t)rules->grid.count, sizeof *nodes);
    if (atlas == NULL || nodes == NULL)
        return wgi_out_of_memory(err);
    *atlas = goals;
    memset(atlas->routes, AR_NO_ROUTE, routes);
    for (int32_t goal = 0; goal < atlas->count; goal++)
        chart_routes(rules, atlas, goal, nodes);
    tables->atlas = atlas;
    return WG_OK;
}

/* Commerce is a goal until it is destroyed, and havens are once it all has been. */
uint32_t wgi_ar_live_goals(const wg_state *state)
{
    const ar_atlas *atlas = ar_atlas_of(state);
    uint32_t live = (uint32_t)(((uint64_t)1 << atlas->count) - 1);
    WGI_EACH_BIT (goal, atlas->raids)
        if (!wgi_cells_has(ar_set(state, AR_COMMERCE_SET), atlas->cells[goal]))
            live &= ~(1U << goal);
    return (live & atlas->raids) != 0 ? live & (atlas->raids | ~atlas->havens) : live;
}
