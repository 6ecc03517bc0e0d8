/* Keeping the sets of units, hexes and zones up to date as pieces come and go. */
#include "games/1815/position.h"

wgi_set wgi_w15_units_at(const wg_state *state, int32_t side, int32_t cell)
{
    const w15_position *position = w15_position_of(state);
    wgi_set stack = WGI_EMPTY_SET;
    for (int32_t word = 0; word < WGI_SET_WORDS; word++)
        WGI_EACH_BIT (bit, position->units[side].words[word])
            if (position->pieces[64 * (size_t)word + bit].cell == cell)
                stack.words[word] |= (uint64_t)1 << bit;
    return stack;
}

/* W-19: a leader holds no hex and has no zone of control. W-28: every unit has one. */
void wgi_w15_put(wg_state *state, int32_t piece, int32_t cell)
{
    const int32_t side = w15_side_of(state, piece);
    wgi_w15_lift(state, piece, WG_W15_ON_MAP);
    w15_piece_of(state, piece)->cell = (int16_t)cell;
    if (!w15_is_leader(state, piece)) {
        w15_position *position = w15_position_of(state);
        position->unhindered = wgi_set_and(position->unhindered, w15_tables_of(state)->sides[side]);
        wgi_set_add(&position->units[side], piece);
        if (w15_holds(state, side, cell))
            wgi_cells_add(w15_stacked_hexes(state), cell);
        else
            wgi_occupy(&state->rules->grid, w15_force_of(state, side), cell);
    }
}

/* Returns whether a friend is left. While a position is being read, the enemy may be there too. */
WGI_NOINLINE static bool leave_stack(wg_state *state, int32_t side, int32_t cell)
{
    const wgi_set rest = wgi_w15_units_at(state, side, cell);
    if (wgi_set_is_empty(rest))
        return false;
    if (wgi_set_is_one(&rest) && !w15_holds(state, 1 - side, cell))
        wgi_cells_remove(w15_stacked_hexes(state), cell);
    return true;
}

/* A unit has just left a hex. */
static void leave_hex(wg_state *state, int32_t side, int32_t cell)
{
    if (!wgi_cells_has(w15_stacked_hexes(state), cell) || !leave_stack(state, side, cell))
        wgi_vacate(&state->rules->grid, w15_force_of(state, side), cell);
}

void wgi_w15_lift(wg_state *state, int32_t piece, int32_t status)
{
    const int32_t side = w15_side_of(state, piece);
    wgi_set *units = &w15_position_of(state)->units[side];
    w15_piece *lifted = w15_piece_of(state, piece);
    if (wgi_set_has(units, piece)) {
        wgi_set_remove(units, piece);
        leave_hex(state, side, lifted->cell);
    }
    w15_may_be_hindered(state, piece);
    lifted->cell = WGI_NO_CELL;
    lifted->status = (uint8_t)status;
    lifted->due = lifted->gate = 0;
}
