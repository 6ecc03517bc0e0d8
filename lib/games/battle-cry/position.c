/* Putting pieces and markers on the board, moving them and taking them off. */
#include "core/state/fields.h"
#include "games/battle-cry/rules/rules.h"

/* Flips a piece's bit in its hex: once to enter it, and again to leave. */
static void toggle(wg_state *state, const bc_piece *piece)
{
    bc_board_word *word = &bc_position_of(state)->board[wgi_word_of(piece->cell)];
    word->at[bc_is_general(piece)][piece->side] ^= wgi_bit_of(piece->cell);
}

int32_t wgi_bc_free_entry(const wg_state *state, bool for_general)
{
    const int32_t generals = bc_tables_of(state)->general_slots;
    const int32_t end = for_general ? generals : state->rules->piece_count;
    for (int32_t piece = for_general ? 0 : generals; piece < end; piece++)
        if (bc_pieces(state)[piece].cell == WGI_NO_CELL)
            return piece;
    return BC_NONE;
}

void wgi_bc_add_piece(wg_state *state, int32_t piece, int32_t side, int32_t kind, int32_t cell)
{
    const uint8_t figures = kind == BC_NONE ? 1 : (uint8_t)bc_tables_of(state)->kinds[kind].figures;
    bc_piece *added = &bc_pieces(state)[piece];
    *added = (bc_piece){(int16_t)cell, (uint8_t)kind, (uint8_t)side, figures, figures, 0, BC_NONE};
    toggle(state, added);
    if (kind != BC_NONE)
        bc_units_by_hex(state)[cell] = (uint8_t)piece;
    bc_position_of(state)->piece_counts[side]++;
}

static inline void shift(wg_state *state, bc_piece *piece, int32_t to)
{
    bc_piece moved = *piece;
    toggle(state, &moved);
    piece->cell = moved.cell = (int16_t)to;
    toggle(state, &moved);
}

/* BC-41, BC-72: an attached general goes with his unit. */
void wgi_bc_relocate(wg_state *state, int32_t piece, int32_t to)
{
    bc_piece *pieces = bc_pieces(state);
    const int32_t from = pieces[piece].cell;
    if (!bc_is_general(&pieces[piece])) {
        const int32_t general = bc_general_at(state, from);
        if (general != BC_NONE)
            shift(state, &pieces[general], to);
        uint8_t *units = bc_units_by_hex(state);
        units[from] = BC_NONE;
        units[to] = (uint8_t)piece;
    }
    shift(state, &pieces[piece], to);
}

void wgi_bc_unmark(wg_state *state, int32_t piece)
{
    bc_piece *pieces = bc_pieces(state);
    uint8_t *link = &bc_position_of(state)->first_marked;
    while (*link != BC_NONE && *link != piece)
        link = &pieces[*link].next_marked;
    if (*link == piece)
        *link = pieces[piece].next_marked;
    pieces[piece].marks &= BC_SPARE;
}

/* BC-80: whatever the cause, the enemy gains a victory flag. */
void wgi_bc_eliminate(wg_state *state, int32_t piece, const char *rules)
{
    bc_position *position = bc_position_of(state);
    bc_piece *lost = &bc_pieces(state)[piece];
    WGI_EVENT(state, "eliminated", rules,
              "The {side} {kind} at {cell} is eliminated: a victory flag for the {scorer} side.",
              BC_PIECE_VALUES(state, piece), WG_CELL("cell", lost->cell),
              WG_SIDE("scorer", 1 - lost->side));
    position->won[1 - lost->side]++;
    position->piece_counts[lost->side]--;

    wgi_bc_unmark(state, piece);
    toggle(state, lost);
    if (!bc_is_general(lost))
        bc_units_by_hex(state)[lost->cell] = BC_NONE;
    *lost = (bc_piece){.cell = WGI_NO_CELL};
    wgi_fields_reset_piece(state, piece);
}

void wgi_bc_add_marker(wg_state *state, int32_t cell, uint32_t sides)
{
    bc_marker *markers = bc_markers(state);
    int32_t at = bc_position_of(state)->marker_count++;
    for (; at > 0 && markers[at - 1].cell * 64 + markers[at - 1].sides > cell * 64 + (int32_t)sides;
         at--)
        markers[at] = markers[at - 1];
    markers[at] = (bc_marker){(int16_t)cell, (uint16_t)sides};
    bc_position_of(state)->board[wgi_word_of(cell)].works |= wgi_bit_of(cell);
}

int32_t wgi_bc_count_arm(const wg_state *state, int32_t side, int32_t arm, bool with_spares)
{
    int32_t count = 0;
    const bc_piece *pieces = bc_pieces(state);
    for (const bc_piece *piece = pieces; piece < pieces + state->rules->piece_count; piece++)
        count += piece->cell != WGI_NO_CELL && piece->side == side &&
                 bc_arm_of(bc_tables_of(state), piece) == arm &&
                 (with_spares || (piece->marks & BC_SPARE) == 0);
    return count;
}

wg_status wgi_bc_why_closed(const wg_state *state, bc_mover mover, int32_t cell, wg_error *err)
{
    if (bc_may_enter(state, mover, cell))
        return WG_OK;
    const bc_tables *tables = bc_tables_of(state);
    const bc_terrain *terrain = bc_terrain_of(tables, cell);
    const char *name = tables->terrain_names[tables->hexes[cell].terrain];
    const char *label = bc_label(state, cell);
    if (terrain->enter.value == BC_NEVER)
        return wgi_forbid(err, terrain->enter.rule, "the %s at %s is impassable", name, label);

    const int32_t closed =
        terrain->closed_to.value & (1 << mover.arm | mover.has_general << WG_BC_GENERAL);
    if (closed != 0)
        return wgi_forbid(err, terrain->closed_to.rule, "the %s at %s is closed to %s", name, label,
                          wgi_bc_arm_names[wgi_lowest_bit((uint64_t)closed)]);
    const bool is_enemy = bc_pieces(state)[bc_defender_at(state, cell)].side != mover.side;
    const bool is_unit = mover.arm != WG_BC_GENERAL && bc_unit_at(state, cell) != BC_NONE;
    return wgi_forbid(err, "BC-38", "%s holds %s", label,
                      is_enemy  ? "an enemy piece"
                      : is_unit ? "another unit"
                                : "another general");
}
