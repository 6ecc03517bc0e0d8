/* Line of sight. TB-13: it is all that hills affect. */
#include "games/travelbattle/rules/rules.h"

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
            wgi_variant_fault(&context, "added a piece to the obstacles");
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

/* Nearly every piece is an obstacle, so it is quicker to look among those that are not. */
static bool has_obstacle(const wg_state *state, tb_set obstacles, int32_t cell)
{
    return tb_at(state, tb_on_field(state) & ~obstacles, cell) == 0 ||
           tb_at(state, obstacles, cell) != 0;
}

/* TB-52: cover always blocks. A hill or a unit blocks a level shot, and only both a raised one. */
static inline bool blocks(const wg_state *state, tb_set obstacles, int32_t cell, bool is_raised)
{
    const tb_map *map = tb_map_of(state);
    const tb_cells *occupied = tb_position_of(state)->occupied;
    const uint32_t word = wgi_word_of(cell);
    const uint64_t hills = map->hills.words[word];
    const uint64_t ground = map->cover.words[word] | (is_raised ? 0 : hills);
    const uint64_t pieces =
        (occupied[0].words[word] | occupied[1].words[word]) & (is_raised ? hills : UINT64_MAX);
    return ((ground | pieces) & wgi_bit_of(cell)) != 0 &&
           ((ground & wgi_bit_of(cell)) != 0 || has_obstacle(state, obstacles, cell));
}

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
