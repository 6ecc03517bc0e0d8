/* Stacking (1.6, TB-35 to TB-37): which cells have room for a piece. */
#include "games/travelbattle/rules/rules.h"

static inline wgi_objection room_objection(const wg_state *state, int32_t piece, int32_t cell)
{
    const tb_position *position = tb_position_of(state);
    const int32_t side = tb_side_of(piece);
    if (!wgi_area_has(tb_terrain_for(state, piece), cell))
        return WGI_OBJECT("TB-10", "{cell} is woods, which only infantry may enter");
    if (wgi_area_has(&position->occupied[1 - side], cell))
        return WGI_OBJECT("TB-37", "the enemy holds {cell}");
    if (!wgi_area_has(&position->occupied[side], cell))
        return WGI_ALLOWED;

    const tb_set friends = tb_at(state, tb_on_field(state) & tb_side(side), cell);
    if ((friends & tb_marked(state, WG_TB_SQUARE)) != 0)
        return WGI_OBJECT("TB-43", "the Square at {cell} needs the cell to itself");
    if (tb_are_several(friends) || tb_has(friends, piece) ||
        !tb_may_stack(tb_kind_of(state, piece), tb_kind_of(state, tb_first(friends))))
        return WGI_OBJECT("TB-35", "{cell} is taken, and a cell holds one piece or two infantry");
    if (tb_is_cover(state, cell))
        return WGI_OBJECT("TB-35", "{cell} is taken, and units stack only in open ground");
    return WGI_ALLOWED;
}

bool wgi_tb_has_room(const wg_state *state, int32_t piece, int32_t cell)
{
    return wgi_is_allowed(room_objection(state, piece, cell));
}

wg_status wgi_tb_why_no_room(const wg_state *state, int32_t piece, int32_t cell, wg_error *err)
{
    return WGI_REFUSE(state, err, room_objection(state, piece, cell), WG_CELL("cell", cell));
}

/* The empty cells that a piece may enter, and those where it may join one of `friends`. */
wgi_area wgi_tb_cells_with_room(const wg_state *state, int32_t piece, tb_set friends)
{
    wgi_area cells = tb_empty_among(state, tb_terrain_for(state, piece));
    TB_EACH_PIECE (other, friends)
        if (tb_may_stack(tb_kind_of(state, piece), tb_kind_of(state, other)) &&
            wgi_tb_has_room(state, piece, tb_cell_of(state, other)))
            wgi_cells_add(cells.words, tb_cell_of(state, other));
    return cells;
}
