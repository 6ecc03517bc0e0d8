/* Line of sight. TB-13: it is all that hills affect. */
#include "games/travelbattle/play.h"

/* TB-52: units of both sides can be in the way, and brigadiers cannot. */
tb_set wgi_tb_obstacles(const wg_state *state)
{
    tb_set units = tb_units(state);
    if (!TB_HOOKED(state, obstacles))
        return units;
    TB_EACH_HOOK (context, state, WGI_READ, obstacles) {
        tb_set asked = units;
        TB_CALL(context, obstacles, &asked);
        if ((asked & ~units) != 0)
            wgi_blame(&context, "added a piece to the obstacles");
        units &= asked;
    }
    return units;
}

/* TB-53: a shot from a hill or at one passes over lower units. */
bool wgi_tb_is_raised(const wg_state *state, int32_t from, int32_t to)
{
    const tb_cells *hills = &tb_map_of(state)->hills;
    return tb_in(hills, from) || tb_in(hills, to);
}

/* TB-52: cover always blocks. A hill or a unit blocks a level shot, and only both a raised one. */
bool wgi_tb_blocks(const wg_state *state, tb_set obstacles, int32_t cell, bool is_raised)
{
    if (tb_is_cover(state, cell))
        return true;
    const bool is_hill = tb_in(&tb_map_of(state)->hills, cell);
    if (is_hill != is_raised)
        return is_hill;
    const tb_cells *occupied = tb_position_of(state)->occupied;
    return (tb_in(&occupied[0], cell) || tb_in(&occupied[1], cell)) &&
           tb_at(state, obstacles, cell) != 0;
}

/* TB-51: the line runs from centre to centre. Gives WGI_NO_CELL if it is clear. */
int32_t wgi_tb_first_block(const wg_state *state, tb_set obstacles, int32_t from, int32_t to)
{
    int16_t crossed[2 * TB_COLUMNS];
    const int32_t count = wgi_square_line(&state->rules->grid, from, to, crossed);
    const bool is_raised = wgi_tb_is_raised(state, from, to);
    for (int32_t at = 0; at < count; at++)
        if (wgi_tb_blocks(state, obstacles, crossed[at], is_raised))
            return crossed[at];
    return WGI_NO_CELL;
}
