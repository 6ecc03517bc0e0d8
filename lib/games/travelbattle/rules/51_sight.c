/* Artillery (1.8, TB-51 to TB-53): line of sight. TB-13: hills affect nothing else. */
#include "games/travelbattle/rules/rules.h"

/* TB-52: units of both sides can be in the way, and brigadiers cannot. */
tb_set wgi_tb_obstacles(const wg_state *state)
{
    const tb_set units = tb_units(state);
    return WGI_HOOKED(state, wg_tb_hooks, obstacles) ? wgi_tb_hook_obstacles(state, units) : units;
}

/* TB-53: a shot from a hill or at one passes over lower units. */
static inline bool is_shot_raised(const wg_state *state, int32_t from, int32_t to)
{
    const wgi_area *hills = &tb_map_of(state)->hills;
    return wgi_area_has(hills, from) + wgi_area_has(hills, to) > 0;
}

/* TB-53: cover always blocks, and a hill blocks a level shot. */
static inline const wgi_area *blocking_ground(const wg_state *state, bool is_raised)
{
    return is_raised ? &tb_map_of(state)->cover : &tb_map_of(state)->cover_and_hills;
}

/* TB-53: a unit blocks a level shot, and a raised one only if it is on a hill. */
static inline bool would_unit_block(const wg_state *state, int32_t cell, bool is_raised)
{
    return !is_raised || wgi_area_has(&tb_map_of(state)->hills, cell);
}

static inline bool blocks(const wg_state *state, tb_set obstacles, int32_t cell, bool is_raised)
{
    return wgi_area_has(blocking_ground(state, is_raised), cell) ||
           (tb_at(state, obstacles, cell) != 0 && would_unit_block(state, cell, is_raised));
}

/* These two are for queries. Play is faster for having them inlined below. */
bool wgi_tb_is_raised(const wg_state *state, int32_t from, int32_t to)
{
    return is_shot_raised(state, from, to);
}

bool wgi_tb_blocks(const wg_state *state, tb_set obstacles, int32_t cell, bool is_raised)
{
    return blocks(state, obstacles, cell, is_raised);
}

/* TB-51: the line runs from centre to centre. Gives WGI_NO_CELL if it is clear. */
int32_t wgi_tb_first_block(const wg_state *state, tb_set obstacles, int32_t from, int32_t to)
{
    const bool is_raised = is_shot_raised(state, from, to);
    for (wgi_beam beam = wgi_beam_between(&state->rules->grid, from, to); wgi_beam_goes_on(&beam);)
        if (blocks(state, obstacles, beam.cell, is_raised))
            return beam.cell;
    return WGI_NO_CELL;
}

static inline wgi_diagonal line_between(const wg_state *state, int32_t from, int32_t to)
{
    return wgi_diagonal_between(&tb_tables_of(state)->lines, from, to, TB_COLUMNS);
}

/* Those of some pieces that the ground does not hide from a cell. */
tb_set wgi_tb_in_view(const wg_state *state, tb_set among, int32_t from)
{
    TB_EACH_PIECE (piece, among) {
        const int32_t to = tb_cell_of(state, piece);
        const wgi_area *ground = blocking_ground(state, is_shot_raised(state, from, to));
        among ^= (tb_set)wgi_diagonal_meets(line_between(state, from, to), ground) << piece;
    }
    return among;
}

/* Whether a unit hides one cell from another. */
bool wgi_tb_is_screened(const wg_state *state, tb_set obstacles, int32_t from, int32_t to)
{
    const wgi_diagonal line = line_between(state, from, to);
    TB_EACH_PIECE (unit, tb_in_box(state, obstacles, (int32_t)line.first, (int32_t)line.last)) {
        const int32_t cell = tb_cell_of(state, unit);
        if (wgi_diagonal_crosses(line, cell) &&
            would_unit_block(state, cell, is_shot_raised(state, from, to)))
            return true;
    }
    return false;
}
