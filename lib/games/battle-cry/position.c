/* The upkeep of a position: putting pieces and markers on the board, and keeping its indexes. */
#include "games/battle-cry/position.h"

#include <string.h>

#include "core/state/fields.h"

void wgi_bc_clear(wg_state *state)
{
    const bc_tables *tables = bc_tables_of(state);
    bc_position *position = bc_position_of(state);
    position->active = (uint8_t)tables->first;
    position->played = position->card = position->first_marked = BC_NONE;
    position->last_card[0] = position->last_card[1] = BC_NONE;
    for (int32_t card = 0; card < tables->card_count; card++) {
        bc_deck(state)[card] = tables->deck[card];
        position->cards.deck_size += tables->deck[card];
    }
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        bc_pieces(state)[piece].cell = WGI_NO_CELL;
    memset(bc_units_by_hex(state), BC_NONE, (size_t)state->rules->grid.count);
}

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

static bool is_named(const wg_state *state, int32_t piece)
{
    const bc_battle *battle = &bc_position_of(state)->battle;
    if (battle->dice > 0 && (battle->attacker == piece || battle->target == piece))
        return true;
    WGI_EACH_STEP (step, state) {
        const wgi_step_entry *entry = &state->rules->steps[step->kind];
        for (int32_t at = 0; at < WGI_STEP_ARGS; at++) {
            const int32_t type =
                entry->own != NULL ? entry->own->def.args[at].type : entry->kind.args[at].type;
            if (type >= WG_ARG_PIECE && step->args[at] == piece)
                return true;
        }
    }
    return false;
}

/* A free entry that no pending step or attack would take for the piece that had it before. */
int32_t wgi_bc_unnamed_entry(const wg_state *state, bool for_general)
{
    const int32_t generals = bc_tables_of(state)->general_slots;
    const int32_t end = for_general ? generals : state->rules->piece_count;
    for (int32_t piece = for_general ? 0 : generals; piece < end; piece++)
        if (bc_is_gone(state, piece) && !is_named(state, piece))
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

static inline void shift(wg_state *state, bc_piece *piece, int32_t layer, int32_t to)
{
    bc_board_word *board = bc_position_of(state)->board;
    const int32_t from = piece->cell;
    const size_t side = piece->side;
    piece->cell = (int16_t)to;
    board[wgi_word_of(from)].at[layer][side] ^= wgi_bit_of(from);
    board[wgi_word_of(to)].at[layer][side] ^= wgi_bit_of(to);
}

WGI_NOINLINE static void shift_general(wg_state *state, int32_t from, int32_t to)
{
    shift(state, &bc_pieces(state)[bc_general_at(state, from)], BC_GENERALS, to);
}

/* BC-41, BC-72: an attached general goes with his unit. */
void wgi_bc_relocate(wg_state *state, int32_t piece, int32_t to)
{
    bc_piece *moving = &bc_pieces(state)[piece];
    const int32_t from = moving->cell;
    const bool has_general = bc_has(state, BC_GENERALS, moving->side, from);
    if (!bc_is_general(moving)) {
        uint8_t *units = bc_units_by_hex(state);
        shift(state, moving, BC_UNITS, to);
        units[from] = BC_NONE;
        units[to] = (uint8_t)piece;
    }
    if (has_general)
        shift_general(state, from, to);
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

void wgi_bc_remove_piece(wg_state *state, int32_t piece)
{
    bc_piece *lost = &bc_pieces(state)[piece];
    bc_position_of(state)->piece_counts[lost->side]--;
    wgi_bc_unmark(state, piece);
    toggle(state, lost);
    if (!bc_is_general(lost))
        bc_units_by_hex(state)[lost->cell] = BC_NONE;
    *lost = (bc_piece){.cell = WGI_NO_CELL};
    wgi_fields_reset_piece(state, piece);
}

/* Markers are kept in this order, so that equal positions are equal bytes. */
static int32_t rank_of(bc_marker marker)
{
    return (marker.cell << BC_SIDES | marker.sides) * BC_MAX_MARKER_KINDS + marker.kind;
}

void wgi_bc_add_marker(wg_state *state, bc_marker marker)
{
    bc_marker *markers = bc_markers(state);
    int32_t at = bc_position_of(state)->marker_count++;
    for (; at > 0 && rank_of(markers[at - 1]) > rank_of(marker); at--)
        markers[at] = markers[at - 1];
    markers[at] = marker;
    bc_position_of(state)->board[wgi_word_of(marker.cell)].works |= wgi_bit_of(marker.cell);
}

void wgi_bc_remove_markers(wg_state *state, int32_t cell, uint32_t sides)
{
    bc_position *position = bc_position_of(state);
    bc_marker *markers = bc_markers(state);
    const int32_t count = position->marker_count;
    position->marker_count = 0;
    position->board[wgi_word_of(cell)].works &= ~wgi_bit_of(cell);
    for (int32_t at = 0; at < count; at++) {
        const bc_marker marker = markers[at];
        markers[at] = (bc_marker){0};
        if (marker.cell != cell || (marker.sides & sides) == 0)
            wgi_bc_add_marker(state, marker);
    }
}

int32_t wgi_bc_count_arm(const wg_state *state, int32_t side, int32_t arm, bool with_spares)
{
    int32_t count = 0;
    BC_EACH_ENTRY (piece, state)
        count += piece->cell != WGI_NO_CELL && piece->side == side &&
                 bc_arm_of(bc_tables_of(state), piece) == arm &&
                 (with_spares || (piece->marks & BC_SPARE) == 0);
    return count;
}

/*
 * BC-24: a piece on the line between two sections may use the order of either. Rather than ask
 * which, set bit n of "spent" if the orders so far could have used up the set of sections n.
 */
void wgi_bc_spend_section(bc_position *position, uint32_t sections_of_hex)
{
    uint32_t spent = 0;
    uint32_t left = 0;
    WGI_EACH_BIT (used, position->spent) {
        WGI_EACH_BIT (section, sections_of_hex & ~used) {
            const uint64_t now_used = used | 1U << section;
            spent |= 1U << now_used;
            left |= BC_ALL_SECTIONS & ~now_used;
        }
    }
    position->spent = (uint8_t)spent;
    position->sections = (uint8_t)left;
}
