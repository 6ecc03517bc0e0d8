/*
 * Line of sight (BC-54 to BC-59). The geometry is in board/hexsight.h: one obstructing hex blocks a
 * line through it (BC-54), along a hexside it takes two (BC-56), and a corner never blocks (BC-57).
 */
#include "games/battle-cry/rules/rules.h"

/* BC-58: artillery on a hill sees over friends next to it, but not over their terrain. */
static void overlook_friends(const wg_state *state, int32_t from, uint64_t *obstacles)
{
    const bc_tables *tables = bc_tables_of(state);
    const int32_t unit = bc_unit_at(state, from);
    if (unit == BC_NONE || bc_arm_of(tables, &bc_pieces(state)[unit]) != WG_BC_ARTILLERY)
        return;
    uint64_t friends[WG_BC_MAX_WORDS];
    (void)bc_find_among(state, bc_pieces(state)[unit].side, wgi_within(&tables->ranges, from, 1),
                        friends);
    BC_EACH_HEX (cell, friends, state)
        if (!bc_terrain_of(tables, cell)->blocks_sight)
            wgi_cells_remove(obstacles, cell);
}

WGI_NOINLINE static void amend_obstacles(const wg_state *state, int32_t from, bool is_from_hill,
                                         uint64_t *cells)
{
    if (is_from_hill)
        overlook_friends(state, from, cells);
    if (WGI_HOOKED(state, wg_bc_hooks, obstacles))
        wgi_bc_ask_obstacles(state, from, cells);
}

/* BC-55: any piece obstructs, and so does some terrain. BC-59: a hill does, whatever the ends. */
void wgi_bc_obstacles(const wg_state *state, int32_t from, bool for_fire, uint64_t *cells)
{
    bc_find_obstructions(state, cells);
    const bool is_from_hill = for_fire && bc_terrain_of(bc_tables_of(state), from)->is_hill;
    if (is_from_hill || WGI_HOOKED(state, wg_bc_hooks, obstacles))
        amend_obstacles(state, from, is_from_hill, cells);
}
