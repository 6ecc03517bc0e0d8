/* Line of sight. The lines themselves are traced once, in lines.c. */
#ifndef WGI_BC_SIGHT_H
#define WGI_BC_SIGHT_H

#include "games/battle-cry/position.h"
#include "kit/hooks.h"

/* Takes out the obstacles that a battery on a hill overlooks, and lets variants have their say. */
void wgi_bc_amend_obstacles(const wg_state *state, int32_t from, bool for_fire, uint64_t *cells);

/* Writes the crossings of a line that is too far to be kept, and returns how many. */
int32_t wgi_bc_trace_far_line(const wgi_grid *grid, int32_t from, int32_t to, bc_crossing *out);

/* Writes the first `most` crossings that block the line between two hexes, and returns how many. */
int32_t wgi_bc_find_blocks(const wg_rules *rules, const uint64_t *obstacles, int32_t from,
                           int32_t to, bc_crossing *blocks, int32_t most);

/*
 * What obstructs sight from a hex, or with `for_fire` the fire of the unit in it.
 * BC-55: any piece obstructs, and so does some terrain. BC-59: a hill does, whatever the ends.
 */
static WGI_INLINE void bc_obstacles(const wg_state *state, int32_t from, bool for_fire,
                                    uint64_t *cells, int32_t words)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_board_word *board = bc_position_of(state)->board;
    BC_EACH_WORD (word, words)
        cells[word] = tables->map[word].obstacles | bc_pieces_of(&board[word], 0) |
                      bc_pieces_of(&board[word], 1);
    if (bc_terrain_of(tables, from)->is_hill || WGI_HOOKED(state, wg_bc_hooks, obstacles))
        wgi_bc_amend_obstacles(state, from, for_fire, cells);
}

/* The same, out of line. */
void wgi_bc_obstacles(const wg_state *state, int32_t from, bool for_fire, uint64_t *cells);

/* BC-57: off the board nothing obstructs, and only a line down the very edge looks there. */
static inline bool bc_is_along_rim(const bc_tables *tables, int32_t from, const bc_line *line)
{
    return (line->is_upright & tables->hexes[from].is_on_rim) != 0;
}

/* Whether nothing blocks a line. It tests all the crossings of a short one at once. */
static inline bool bc_sees(const wg_rules *rules, const uint64_t *obstacles, int32_t from,
                           int32_t to)
{
    const bc_tables *tables = rules->tables;
    const bc_line *line = bc_line_between(tables, from, to);
    bc_crossing block;
    if (WGI_RARELY(line->is_long || bc_is_along_rim(tables, from, line)))
        return wgi_bc_find_blocks(rules, obstacles, from, to, &block, 1) == 0;
    const uint64_t window = wgi_bit_window(obstacles, from + line->lowest, from + line->highest);
    return (window & (line->through | (line->hexsides & window >> line->gap))) == 0;
}

#endif
