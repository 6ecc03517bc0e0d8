/* Artillery: W-56 to W-58. Its loss in a retreat (W-59) is in 49_retreat_and_advance.c. */
#include "games/1815/rules/rules.h"

/* For an able unit. */
wgi_objection wgi_w15_objection_to_bombarding(const wg_state *state, int32_t unit, int32_t cell)
{
    const int32_t from = w15_cell_of(state, unit);
    if (!w15_is_artillery(state, unit))
        return WGI_OBJECT("W-34", "{piece} is not next to every defending hex");
    if (w15_in_enemy_zone(state, w15_side_of(state, unit), from))
        return WGI_OBJECT("W-56", "{piece} is next to the enemy, and so may not bombard");
    if (w15_is_night(state) && w15_rule(state, W15_NIGHT_STOPS_BOMBARDMENT))
        return WGI_OBJECT("W-E9", "{piece} may not bombard at night");
    if (w15_distance(state, from, cell) != 2)
        return WGI_OBJECT("W-56", "{piece} can bombard only a hex that is exactly two away");
    int32_t blockers[2];
    return wgi_w15_objection_to_sight(state, from, cell, blockers);
}

static wgi_objection objection_in_hex(const wg_state *state, int32_t from, int32_t to,
                                      int32_t between)
{
    if (between == WGI_NO_CELL)
        return WGI_ALLOWED;
    const w15_hex *hex = w15_hex_at(state, between);
    if (w15_rule(state, W15_COVER_BLOCKS_SIGHT) && w15_terrain_of(state, hex->cover)->blocks_sight)
        return WGI_OBJECT("W-E4", "{piece} has its line of sight blocked by woods or a town");

    /* W-58: full high ground blocks only between two hexes that have none. Units never block. */
    if (w15_rule(state, W15_HEIGHTS_BLOCK_SIGHT) && hex->height == W15_HIGH_GROUND &&
        w15_is_low(state, from) && w15_is_low(state, to))
        return WGI_OBJECT("W-E6", "{piece} has its line of sight blocked by high ground");
    return WGI_ALLOWED;
}

/* The line passes through one hex, or along the side between two. One may be off the map. */
static wgi_objection objection_in_line(const wg_state *state, int32_t from, int32_t to,
                                       int32_t *blockers)
{
    const wgi_grid *grid = &state->rules->grid;
    const int32_t dx = grid->points[to].x - grid->points[from].x;
    const int32_t dy = grid->points[to].y - grid->points[from].y;
    wgi_objection objection = WGI_ALLOWED;
    int32_t between = 0;
    int32_t blocking = 0;
    blockers[0] = blockers[1] = WGI_NO_CELL;
    for (int32_t direction = 0; direction < W15_DIRECTIONS && between < 2; direction++) {
        const wgi_point step = grid->offsets[direction];
        if (wgi_offset_distance(grid->shape, dx - step.x, dy - step.y) != 1)
            continue;
        between++;
        objection = objection_in_hex(state, from, to, wgi_neighbour(grid, from, direction));
        if (!wgi_is_allowed(objection))
            blockers[blocking++] = wgi_neighbour(grid, from, direction);
    }
    if (between == 1)
        return objection;
    if (blocking == 2 || (blocking == 1 && !w15_rule(state, W15_SIGHT_ALONG_HEXSIDES)))
        return WGI_OBJECT("W-E5", "{piece} has its line of sight blocked along the hexside");
    return WGI_ALLOWED;
}

wgi_objection wgi_w15_objection_to_sight(const wg_state *state, int32_t from, int32_t to,
                                         int32_t *blockers)
{
    const wgi_objection objection = objection_in_line(state, from, to, blockers);
    return WGI_HOOKED(state, wg_w15_hooks, sight) ? wgi_w15_hooked_sight(state, from, to, objection)
                                                  : objection;
}
