/* For bots: which hexes matter in a scenario, and how far each is from everywhere. */
#include <string.h>

#include "games/1776/ai/ai.h"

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
    for (int32_t at = 0; at < tables->strategic_count; at++) {
        const ar_hex *hex = &tables->hexes[tables->strategic_towns[at]];
        if ((area == AR_NONE || hex->area == area) && (!ports_only || hex->zone != 0))
            added |= add_goal(atlas, tables->strategic_towns[at]);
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

/* Shortens the routes from one hex by a step to another. True if any was shortened. */
static bool shorten(uint8_t *restrict routes, const uint8_t *restrict onward, uint8_t cost)
{
    uint8_t changes = 0;
    for (int32_t goal = 0; goal < AR_MAX_GOALS; goal++) {
        const uint8_t room = (uint8_t)(AR_NO_ROUTE - cost);
        const uint8_t mp = (uint8_t)((onward[goal] < room ? onward[goal] : room) + cost);
        const uint8_t least = mp < routes[goal] ? mp : routes[goal];
        changes |= least ^ routes[goal];
        routes[goal] = least;
    }
    return changes != 0;
}

/* Passes a hex's routes on to its neighbours, and notes those that gain by it. */
static void pass_on(const wg_rules *rules, ar_atlas *atlas, int32_t cell, uint64_t *changed)
{
    const ar_hex *hexes = ((const ar_tables *)rules->tables)->hexes;
    WGI_EACH_BIT (direction, hexes[cell].passable & hexes[cell].to_play) {
        const int32_t next = wgi_neighbour(&rules->grid, cell, (int32_t)direction);
        const uint8_t cost = hexes[next].costs[wgi_opposite(&rules->grid, (int32_t)direction)];
        if (shorten(atlas->routes[next], atlas->routes[cell], cost))
            wgi_cells_add(changed, next);
    }
}

/*
 * Finds the ways to all goals at once, by sweeping down and up the map until nothing changes.
 * A search with board/paths.h for each goal gives the same, but doubles the time to build rules.
 */
static void chart_routes(const wg_rules *rules, ar_atlas *atlas)
{
    const int32_t count = rules->grid.count;
    uint64_t changed[AR_MAX_PLACES / 64] = {0};
    memset(atlas->routes, AR_NO_ROUTE, (size_t)count * sizeof *atlas->routes);
    for (int32_t goal = 0; goal < atlas->count; goal++) {
        atlas->routes[atlas->cells[goal]][goal] = 0;
        wgi_cells_add(changed, atlas->cells[goal]);
    }
    for (bool is_down = true; wgi_cells_next(changed, rules->grid.words, 0) >= 0;
         is_down = !is_down) {
        for (int32_t at = 0; at < count; at++) {
            const int32_t cell = is_down ? at : count - 1 - at;
            if (wgi_cells_has(changed, cell)) {
                wgi_cells_remove(changed, cell);
                pass_on(rules, atlas, cell, changed);
            }
        }
    }

    const ar_tables *tables = rules->tables;
    memset(atlas->from_sea, AR_NO_ROUTE, sizeof atlas->from_sea);
    for (int32_t cell = 0; cell < count; cell++)
        if (tables->hexes[cell].zone != 0)
            shorten(atlas->from_sea, atlas->routes[cell], 0);
}

static void note_armies(const wg_state *start, ar_atlas *atlas)
{
    AR_EACH_HEX (cell, start, AR_STACK | WG_AR_SP) {
        if (atlas->army_count == WGI_COUNT(atlas->armies))
            return;
        atlas->armies[atlas->army_count].cell = (int16_t)cell;
        atlas->armies[atlas->army_count++].sp =
            (int16_t)wgi_ar_count(start, cell, AR_STACK | WG_AR_SP);
    }
}

wg_status wgi_ar_make_atlas(const wg_state *start, wg_error *err)
{
    wg_rules *rules = (wg_rules *)start->rules; /* they are still being built */
    ar_tables *tables = rules->tables;
    ar_atlas *atlas =
        wgi_rules_take(rules, 1, sizeof *atlas + (size_t)rules->grid.count * sizeof *atlas->routes);
    if (atlas == NULL)
        return wgi_out_of_memory(err);
    for (int32_t at = 0; at < tables->condition_count; at++)
        add_condition(start, atlas, &tables->conditions[at]);
    chart_routes(rules, atlas);
    note_armies(start, atlas);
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
