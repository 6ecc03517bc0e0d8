/* Line of sight. The lines themselves are traced once, in map.c. */
#include "games/battle-cry/play.h"

/* BC-58: artillery on a hill sees over friends in the hexes next to it, but not over their terrain.
 */
static bool overlooks_friends(const wg_state *state, int32_t from)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t unit = bc_unit_at(state, from);
    return bc_terrain_of(tables, from)->is_hill && unit != BC_NONE &&
           bc_arm_of(tables, &bc_pieces(state)[unit]) == WG_BC_ARTILLERY;
}

/* BC-55: any piece obstructs, and so does some terrain. BC-59: a hill does, whatever the ends. */
static void find_obstacles(const wg_state *state, int32_t from, bool for_fire, uint64_t *cells)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_board_word *board = bc_position_of(state)->board;
    for (int32_t word = 0; word < tables->words; word++)
        cells[word] = tables->map[word].obstacles | bc_pieces_of(&board[word], 0) |
                      bc_pieces_of(&board[word], 1);

    if (for_fire && overlooks_friends(state, from)) {
        const int32_t side = bc_pieces(state)[bc_unit_at(state, from)].side;
        const uint64_t *around = bc_within(tables, from, 1);
        for (int32_t word = 0; word < tables->words; word++)
            cells[word] &=
                ~(around[word] & bc_pieces_of(&board[word], side)) | tables->map[word].obstacles;
    }
}

void wgi_bc_obstacles(const wg_state *state, int32_t from, bool for_fire, uint64_t *cells)
{
    find_obstacles(state, from, for_fire, cells);
    if (!BC_HOOKED(state, obstacles))
        return;
    BC_EACH_HOOK (context, state, WGI_READ, obstacles) {
        wg_cells set = {cells, bc_tables_of(state)->words};
        BC_CALL(context, obstacles, from, &set);
        (void)wgi_is_cell_set(&context, &set, cells);
    }
}

/* BC-54: one obstructing hex blocks a line through it. BC-56: along a hexside it takes both. */
int32_t wgi_bc_next_block(const wg_state *state, const uint64_t *obstacles, int32_t from,
                          int32_t to, int32_t at)
{
    const bc_line *line = bc_line_between(bc_tables_of(state), from, to);

    /* BC-57: off the board nothing obstructs, and only a line down the very edge looks there. */
    const wgi_grid *grid = &state->rules->grid;
    const bool is_on_edge = line->is_upright && grid->points[from].x % (grid->width - 1) == 0;

    for (; at < line->count; at++) {
        const int16_t *pair = line->crossings[at];
        if (is_on_edge && pair[0] != pair[1])
            continue;
        if (wgi_cells_has(obstacles, from + pair[0]) && wgi_cells_has(obstacles, from + pair[1]))
            return at;
    }
    return -1;
}
