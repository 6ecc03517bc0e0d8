/* Artillery (1.8, TB-51 to TB-53): line of sight. TB-13: hills affect nothing else. */
#include "games/travelbattle/rules/rules.h"

/* TB-52: units of both sides can be in the way, and brigadiers cannot. */
tb_set wgi_tb_obstacles(const wg_state *state)
{
    const tb_set units = tb_units(state);
    return WGI_HOOKED(state, wg_tb_hooks, obstacles) ? wgi_tb_hook_obstacles(state, units) : units;
}

static inline bool has_obstacle(const wg_state *state, tb_set obstacles, int32_t cell)
{
    const wgi_area *occupied = tb_position_of(state)->occupied;
    if (!wgi_area_has(&occupied[0], cell) && !wgi_area_has(&occupied[1], cell))
        return false;

    /* Few pieces are not obstacles, so it is quicker to rule those out. */
    return tb_at(state, tb_on_field(state) & ~obstacles, cell) == 0 ||
           tb_at(state, obstacles, cell) != 0;
}

/* TB-53: a shot from a hill or at one passes over lower units. */
bool wgi_tb_is_raised(const wg_state *state, int32_t from, int32_t to)
{
    const wgi_area *hills = &tb_map_of(state)->hills;
    return wgi_area_has(hills, from) || wgi_area_has(hills, to);
}

/* TB-53: cover always blocks. A hill or a unit blocks a level shot, and only both a raised one. */
static inline bool blocks(const wg_state *state, tb_set obstacles, int32_t cell, bool is_raised)
{
    const bool is_hill = wgi_area_has(&tb_map_of(state)->hills, cell);
    if (tb_is_cover(state, cell) || (is_hill && !is_raised))
        return true;
    return (is_hill || !is_raised) && has_obstacle(state, obstacles, cell);
}

/* For queries. Play is faster for having `blocks` inlined below. */
bool wgi_tb_blocks(const wg_state *state, tb_set obstacles, int32_t cell, bool is_raised)
{
    return blocks(state, obstacles, cell, is_raised);
}

/* TB-51: the line runs from centre to centre. Gives WGI_NO_CELL if it is clear. */
int32_t wgi_tb_first_block(const wg_state *state, tb_set obstacles, int32_t from, int32_t to)
{
    const bool is_raised = wgi_tb_is_raised(state, from, to);
    for (wgi_beam beam = wgi_beam_between(&state->rules->grid, from, to); wgi_beam_goes_on(&beam);)
        if (blocks(state, obstacles, beam.cell, is_raised))
            return beam.cell;
    return WGI_NO_CELL;
}
