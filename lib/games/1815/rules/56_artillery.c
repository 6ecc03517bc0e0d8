/* Bombardment (W-56) and its line of sight. */
#include "games/1815/rules/rules.h"

static w15_bar bar_in_hex(const wg_state *state, int32_t from, int32_t to, int32_t between)
{
    if (between == WGI_NO_CELL)
        return W15_ALLOWED;
    const w15_hex *hex = w15_hex_at(state, between);
    if (w15_rule(state, W15_COVER_BLOCKS_SIGHT) && w15_terrain_of(state, hex->cover)->blocks_sight)
        return W15_BAR("W-E4", "has its line of sight blocked by woods or a town");

    /* W-58: full high ground blocks only between two hexes that have none. Units never block. */
    if (w15_rule(state, W15_HEIGHTS_BLOCK_SIGHT) && hex->height == W15_HIGH_GROUND &&
        w15_is_low(state, from) && w15_is_low(state, to))
        return W15_BAR("W-E6", "has its line of sight blocked by high ground");
    return W15_ALLOWED;
}

/* The line passes through one hex, or along the side between two. One may be off the map. */
w15_bar wgi_w15_bar_to_sight(const wg_state *state, int32_t from, int32_t to, int32_t *blockers)
{
    const wgi_grid *grid = &state->rules->grid;
    const int32_t dx = grid->points[to].x - grid->points[from].x;
    const int32_t dy = grid->points[to].y - grid->points[from].y;
    w15_bar bar = W15_ALLOWED;
    int32_t between = 0;
    int32_t blocking = 0;
    blockers[0] = blockers[1] = WGI_NO_CELL;
    for (int32_t direction = 0; direction < W15_DIRECTIONS && between < 2; direction++) {
        const wgi_point step = grid->offsets[direction];
        if (wgi_offset_distance(grid->shape, dx - step.x, dy - step.y) != 1)
            continue;
        between++;
        bar = bar_in_hex(state, from, to, wgi_neighbour(grid, from, direction));
        if (w15_bars(bar))
            blockers[blocking++] = wgi_neighbour(grid, from, direction);
    }
    if (between == 1)
        return bar;
    if (blocking == 2 || (blocking == 1 && !w15_rule(state, W15_SIGHT_ALONG_HEXSIDES)))
        return W15_BAR("W-E5", "has its line of sight blocked along the hexside");
    return W15_ALLOWED;
}

/* What keeps an able unit from bombarding anything. */
w15_bar wgi_w15_bar_to_firing(const wg_state *state, int32_t unit)
{
    const w15_counter *counter = w15_counter_of(state, unit);
    if (counter->gait != W15_WHEELED)
        return W15_BAR("W-34", "is not next to every defending hex");
    if (w15_in_enemy_zone(state, counter->side, w15_cell_of(state, unit)))
        return W15_BAR("W-56", "is next to the enemy, and so may not bombard");
    if (w15_is_night(state) && w15_rule(state, W15_NIGHT_STOPS_BOMBARDMENT))
        return W15_BAR("W-E9", "may not bombard at night");
    return W15_ALLOWED;
}

w15_bar wgi_w15_bar_to_bombarding(const wg_state *state, int32_t unit, int32_t cell)
{
    const int32_t from = w15_cell_of(state, unit);
    const w15_bar bar = wgi_w15_bar_to_firing(state, unit);
    if (w15_bars(bar))
        return bar;
    if (w15_distance(state, from, cell) != 2)
        return W15_BAR("W-56", "can bombard only a hex that is exactly two away");
    int32_t blockers[2];
    return wgi_w15_bar_to_sight(state, from, cell, blockers);
}
