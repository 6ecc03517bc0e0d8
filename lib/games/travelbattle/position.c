/* Changing a position: its pieces, their contacts, and the sets that follow from them. */
#include "games/travelbattle/position.h"

#include "core/state/fields.h"

int32_t wgi_tb_free_number(const wg_state *state, int32_t side)
{
    const tb_set unused = tb_side(side) & ~tb_position_of(state)->in_play;
    return unused != 0 ? tb_first(unused) : WG_TB_NONE;
}

void wgi_tb_enlist(wg_state *state, int32_t piece, int32_t kind, int32_t brigade)
{
    tb_position *position = tb_position_of(state);
    position->pieces[piece] = (tb_piece){.kind = (uint8_t)kind, .brigade = (uint8_t)brigade};
    position->in_play |= tb_only(piece);
    position->marked[WG_TB_RESERVE] |= tb_only(piece);
    position->of_arm[tb_kind_of(state, piece)->arm] |= tb_only(piece);
    position->of_kind[kind] |= tb_only(piece);
    position->of_brigade[brigade] |= tb_only(piece);
    wgi_lanes_move(&position->columns, tb_only(piece), WGI_NO_LANE, 0);
    wgi_lanes_move(&position->rows, tb_only(piece), WGI_NO_LANE, 0);
}

void wgi_tb_set_cell(wg_state *state, int32_t piece, int32_t cell)
{
    tb_position *position = tb_position_of(state);
    const int32_t from = tb_cell_of(state, piece);
    wgi_lanes_move(&position->columns, tb_only(piece), tb_column_of(from), tb_column_of(cell));
    wgi_lanes_move(&position->rows, tb_only(piece), tb_row_of(from), tb_row_of(cell));
    position->pieces[piece].cell = (int16_t)cell;
}

static inline void vacate(wg_state *state, int32_t piece)
{
    tb_position *position = tb_position_of(state);
    if (!tb_has(position->stacked, piece)) {
        wgi_cells_remove(position->occupied[tb_side_of(piece)].words, tb_cell_of(state, piece));
        return;
    }
    const tb_set rest = tb_stack_of(state, piece) & ~tb_only(piece);
    position->stacked &= ~(tb_only(piece) | (tb_are_several(rest) ? 0 : rest));
}

static inline void occupy(wg_state *state, int32_t piece, int32_t cell)
{
    tb_position *position = tb_position_of(state);
    wgi_area *occupied = &position->occupied[tb_side_of(piece)];
    wgi_tb_set_cell(state, piece, cell);
    if (wgi_area_has(occupied, cell))
        position->stacked |= tb_stack_of(state, piece);
    wgi_cells_add(occupied->words, cell);
}

void wgi_tb_lift(wg_state *state, int32_t piece)
{
    tb_position *position = tb_position_of(state);
    if (tb_has(tb_on_field(state), piece))
        vacate(state, piece);
    if (tb_is(state, piece, WG_TB_ENGAGED))
        wgi_tb_drop_contacts(state, tb_only(piece));
    for (int32_t mark = 0; mark < TB_MARKS; mark++)
        position->marked[mark] &= ~tb_only(piece);
    position->pieces[piece].die = 0;
}

void wgi_tb_remove_from_play(wg_state *state, int32_t piece)
{
    tb_position *position = tb_position_of(state);
    const int32_t cell = tb_cell_of(state, piece);
    wgi_tb_lift(state, piece);
    wgi_lanes_move(&position->columns, tb_only(piece), tb_column_of(cell), WGI_NO_LANE);
    wgi_lanes_move(&position->rows, tb_only(piece), tb_row_of(cell), WGI_NO_LANE);
    position->in_play &= ~tb_only(piece);
    position->of_arm[tb_kind_of(state, piece)->arm] &= ~tb_only(piece);
    position->of_kind[position->pieces[piece].kind] &= ~tb_only(piece);
    position->of_brigade[position->pieces[piece].brigade] &= ~tb_only(piece);
    position->pieces[piece] = (tb_piece){0};
    wgi_fields_reset_piece(state, piece);
}

void wgi_tb_assign(wg_state *state, int32_t piece, int32_t brigade)
{
    tb_position *position = tb_position_of(state);
    position->of_brigade[position->pieces[piece].brigade] &= ~tb_only(piece);
    position->of_brigade[brigade] |= tb_only(piece);
    position->pieces[piece].brigade = (uint8_t)brigade;
}

void wgi_tb_put(wg_state *state, int32_t piece, int32_t cell)
{
    tb_position *position = tb_position_of(state);
    position->marked[WG_TB_RESERVE] &= ~tb_only(piece);
    position->marked[WG_TB_RETREATING] &= ~tb_only(piece);
    position->pieces[piece].queue = 0;
    occupy(state, piece, cell);
}

void wgi_tb_relocate(wg_state *state, int32_t piece, int32_t to)
{
    tb_position *position = tb_position_of(state);
    vacate(state, piece);
    occupy(state, piece, to);
    position->marked[WG_TB_MOVED] |= tb_only(piece);
    position->marked[WG_TB_SQUARE] &= ~tb_only(piece);
}

void wgi_tb_note_attack(wg_state *state, int32_t origin, int32_t piece, int32_t cell, int32_t to)
{
    tb_position_of(state)->attack =
        (tb_attack){(uint8_t)origin, (uint8_t)piece, (int16_t)cell, (int16_t)to};
}

/* Only active units have a list of contacts. It holds the enemy's half of a set. */
static tb_set listed_for(const tb_position *position, int32_t unit)
{
    return (tb_set)position->contacts[unit % TB_SIDE_PIECES]
           << ((1 - position->active) * TB_SIDE_PIECES);
}

static void list_for(tb_position *position, int32_t unit, tb_set enemies)
{
    position->contacts[unit % TB_SIDE_PIECES] = (uint32_t)(enemies | enemies >> TB_SIDE_PIECES);
    if (enemies != 0)
        position->marked[WG_TB_ENGAGED] |= tb_only(unit) | enemies;
}

static tb_set attackers(const tb_position *position)
{
    return position->marked[WG_TB_ENGAGED] & tb_side(position->active);
}

tb_set wgi_tb_contacts_of(const wg_state *state, int32_t unit)
{
    const tb_position *position = tb_position_of(state);
    if (tb_side_of(unit) == position->active)
        return listed_for(position, unit);
    tb_set enemies = 0;
    TB_EACH_PIECE (attacker, attackers(position))
        if (tb_has(listed_for(position, attacker), unit))
            enemies |= tb_only(attacker);
    return enemies;
}

void wgi_tb_add_contacts(wg_state *state, int32_t active_unit, tb_set enemies)
{
    tb_position *position = tb_position_of(state);
    list_for(position, active_unit, listed_for(position, active_unit) | enemies);
}

void wgi_tb_drop_contacts(wg_state *state, tb_set units)
{
    tb_position *position = tb_position_of(state);
    const tb_set listed = attackers(position);
    position->marked[WG_TB_ENGAGED] = 0;
    TB_EACH_PIECE (unit, listed)
        list_for(position, unit, tb_has(units, unit) ? 0 : listed_for(position, unit) & ~units);
}
