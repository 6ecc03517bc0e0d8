#include "games/battle-cry/rules/rules.h"

/* BC-58: artillery on a hill sees over friends in the hexes next to it, but not over their terrain.
 */
static bool overlooks_friends(const wg_state *state, int32_t from)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t unit = bc_unit_at(state, from);
    return bc_terrain_of(tables, from)->is_hill && unit != BC_NONE &&
           bc_arm_of(tables, &bc_pieces(state)[unit]) == WG_BC_ARTILLERY;
}

void wgi_bc_amend_obstacles(const wg_state *state, int32_t from, bool for_fire, uint64_t *cells)
{
    const bc_tables *tables = bc_tables_of(state);
    if (for_fire && overlooks_friends(state, from)) {
        const bc_board_word *board = bc_position_of(state)->board;
        const int32_t side = bc_pieces(state)[bc_unit_at(state, from)].side;
        const uint64_t *around = bc_within(tables, from, 1);
        BC_EACH_WORD (word, tables->words)
            cells[word] &=
                ~(around[word] & bc_pieces_of(&board[word], side)) | tables->map[word].obstacles;
    }
    if (!BC_HOOKED(state, obstacles))
        return;
    BC_EACH_HOOK (context, state, WGI_READ, obstacles) {
        wg_cells set = {cells, bc_tables_of(state)->words};
        BC_CALL(context, obstacles, from, &set);
        (void)wgi_is_cell_set(&context, &set, cells);
    }
}

void wgi_bc_obstacles(const wg_state *state, int32_t from, bool for_fire, uint64_t *cells)
{
    bc_obstacles(state, from, for_fire, cells, bc_tables_of(state)->words);
}

/* BC-54: one obstructing hex blocks a line through it. BC-56: along a hexside it takes both. */
int32_t wgi_bc_find_blocks(const wg_rules *rules, const uint64_t *obstacles, int32_t from,
                           int32_t to, bc_crossing *blocks, int32_t most)
{
    const bc_line *line = bc_line_between(rules->tables, from, to);
    const bool is_along_rim = bc_is_along_rim(rules->tables, from, line);
    bc_crossing traced[BC_MAX_CROSSINGS];
    const bc_crossing *crossing = line->crossings != NULL ? line->crossings : traced;
    const bc_crossing *end =
        crossing + (line->crossings != NULL
                        ? line->count
                        : wgi_bc_trace_far_line(&rules->grid, from, to, traced));

    int32_t found = 0;
    for (; crossing < end && found < most; crossing++) {
        const bc_crossing hexes = {(int16_t)(from + crossing->a), (int16_t)(from + crossing->b)};
        if (is_along_rim && hexes.a != hexes.b)
            continue;
        if (wgi_cells_has(obstacles, hexes.a) && wgi_cells_has(obstacles, hexes.b))
            blocks[found++] = hexes;
    }
    return found;
}
