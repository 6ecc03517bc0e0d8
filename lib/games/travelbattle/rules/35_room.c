/* Room (TB-37): which cells a piece can stand in, by terrain and the limit on stacking. */
#include "games/travelbattle/rules/rules.h"

/* TB-35, TB-36: infantry stacks with infantry, of any kind or brigade. A brigadier never stacks. */
bool wgi_tb_may_stack(const wg_state *state, int32_t piece, int32_t other)
{
    const tb_kind *a = tb_kind_of(state, piece);
    const tb_kind *b = tb_kind_of(state, other);
    return ((a->stacks_with >> b->arm | b->stacks_with >> a->arm) & 1) != 0;
}

/* What keeps a piece out of a cell. */
typedef enum bar {
    NO_BAR,
    BAR_WOODS,
    BAR_ENEMY,
    BAR_SQUARE,
    BAR_COVER,
    BAR_FULL
} bar;

static bar bar_to(const wg_state *state, int32_t piece, int32_t cell)
{
    const tb_position *position = tb_position_of(state);
    const int32_t side = tb_side_of(piece);
    if (!tb_in(tb_terrain_for(state, piece), cell))
        return BAR_WOODS;
    if (tb_in(&position->occupied[1 - side], cell))
        return BAR_ENEMY;
    if (!tb_in(&position->occupied[side], cell))
        return NO_BAR;

    const tb_set friends = tb_at(state, tb_on_field(state) & tb_side(side), cell);
    if ((friends & tb_marked(state, WG_TB_SQUARE)) != 0)
        return BAR_SQUARE;
    if (tb_are_several(friends) || tb_has(friends, piece) ||
        !wgi_tb_may_stack(state, piece, tb_first(friends)))
        return BAR_FULL;
    return tb_is_cover(state, cell) ? BAR_COVER : NO_BAR;
}

bool wgi_tb_has_room(const wg_state *state, int32_t piece, int32_t cell)
{
    return bar_to(state, piece, cell) == NO_BAR;
}

wg_status wgi_tb_why_no_room(const wg_state *state, int32_t piece, int32_t cell, wg_error *err)
{
    const char *label = tb_label(state, cell);
    switch (bar_to(state, piece, cell)) {
    case BAR_WOODS:
        return wgi_forbid(err, "TB-10", "%s is woods, which only infantry may enter", label);
    case BAR_ENEMY:
        return wgi_forbid(err, "TB-37", "the enemy holds %s", label);
    case BAR_SQUARE:
        return wgi_forbid(err, "TB-43", "the Square at %s needs the cell to itself", label);
    case BAR_COVER:
        return wgi_forbid(err, "TB-35", "%s is taken, and units stack only in open ground", label);
    case BAR_FULL:
        return wgi_forbid(err, "TB-35", "%s is taken, and a cell holds one piece or two infantry",
                          label);
    default:
        return WG_OK;
    }
}

void wgi_tb_empty_cells(const wg_state *state, int32_t piece, tb_cells *cells)
{
    const tb_cells *occupied = tb_position_of(state)->occupied;
    tb_cells empty = *tb_terrain_for(state, piece);
    for (int32_t word = 0; word < TB_WORDS; word++)
        empty.words[word] &= ~(occupied[0].words[word] | occupied[1].words[word]);
    *cells = empty;
}

void wgi_tb_cells_with_room(const wg_state *state, int32_t piece, tb_cells *cells)
{
    wgi_tb_empty_cells(state, piece, cells);
    TB_EACH_PIECE (other, tb_units(state) & tb_side(tb_side_of(piece)))
        if (wgi_tb_has_room(state, piece, tb_cell_of(state, other)))
            wgi_cells_add(cells->words, tb_cell_of(state, other));
}

void wgi_tb_keep_nearest(const wg_state *state, int32_t to, tb_cells *cells)
{
    int32_t least = INT32_MAX;
    TB_EACH_CELL (cell, *cells)
        least = wgi_min(least, tb_distance(state, cell, to));
    TB_EACH_CELL (cell, *cells)
        if (tb_distance(state, cell, to) > least)
            wgi_cells_remove(cells->words, cell);
}
