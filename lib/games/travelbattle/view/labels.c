/* How actions name pieces: by the cell that each is in, or by kind and number in reserve. */
#include "games/travelbattle/rules/rules.h"

/* Those that a piece must be told apart from: in its cell, or that left it together. */
static tb_set companions_of(const wg_state *state, int32_t piece)
{
    if (!tb_is(state, piece, WG_TB_RETREATING))
        return tb_stack_of(state, piece);
    const tb_piece *pieces = tb_position_of(state)->pieces;
    tb_set together = 0;
    TB_EACH_PIECE (other, tb_marked(state, WG_TB_RETREATING))
        if (pieces[other].queue == pieces[piece].queue)
            together |= tb_only(other);
    return tb_at(state, together, pieces[piece].cell);
}

void wgi_tb_piece_name(const wg_state *state, int32_t piece, wgi_writer *out)
{
    if (!tb_has(tb_position_of(state)->in_play, piece))
        wgi_writef(out, "piece %d", (int)piece);
    else if (tb_is(state, piece, WG_TB_RESERVE))
        wgi_writef(out, "%s %d", tb_kind_name(state, piece), (int)piece);
    else
        wgi_writef(out, "%s%s", tb_first(companions_of(state, piece)) != piece ? "second " : "",
                   tb_label(state, tb_cell_of(state, piece)));
}

void wgi_tb_write_piece(const wg_state *state, int32_t piece, wgi_writer *out)
{
    const int32_t brigade = tb_position_of(state)->pieces[piece].brigade;
    wgi_write(out, tb_kind_name(state, piece));
    if (tb_is(state, piece, WG_TB_SQUARE))
        wgi_write(out, " in Square");
    if (brigade != TB_INDEPENDENT)
        wgi_writef(out, ", brigade %d", (int)brigade);
}

/* Describes the piece that an action picks, or what is in its cell. */
void wgi_tb_annotate(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note)
{
    const int32_t picked = tb_piece_picked(action);
    if (picked != WG_TB_NONE) {
        note->cell = tb_cell_of(state, picked);
        wgi_tb_write_piece(state, picked, &note->hint);
        return;
    }
    const char *joint = "";
    TB_EACH_PIECE (piece, tb_at(state, tb_on_field(state), note->cell)) {
        wgi_writef(&note->hint, "%s%s ", joint,
                   tb_side_of(piece) != step->player ? "enemy" : "with");
        wgi_tb_write_piece(state, piece, &note->hint);
        joint = "; ";
    }
}

/* Where a piece is wanted, "move e4" reads as a cell only if no piece is there. */
wg_status wgi_tb_why_no_piece(const wg_state *state, wg_action action, const char *rule,
                              wg_error *err)
{
    const int32_t cell = tb_cell_picked(state, action);
    if (cell == WGI_NO_CELL || tb_at(state, tb_on_field(state), cell) != 0)
        return WG_OK;
    return wgi_forbid(err, rule, "there is no piece at %s", tb_label(state, cell));
}
