/* A Battle Cry position, and the questions that every rule asks of it. */
#ifndef WGI_BC_POSITION_H
#define WGI_BC_POSITION_H

#include "core/state/state.h"
#include "games/battle-cry/tables.h"

#define BC_NONE 255  /* no piece or card, in a byte */
#define BC_SPARE 128 /* a lasting mark: a variant brought this unit in beyond the limits */
#define BC_MAX_DICE 100
#define BC_MAX_HAND 30
#define BC_MAX_FLAGS 10000
#define BC_NO_SECTION_SPENT BC_ONLY(0)

/* BC-10: a unit is one entry for as long as it lives; figures are only lost or restored. */
typedef struct bc_piece {
    int16_t cell; /* WGI_NO_CELL if the entry is free */
    uint8_t kind; /* BC_NONE for a general */
    uint8_t side;
    uint8_t figures, full;
    uint8_t marks;
    uint8_t next_marked; /* links the pieces that have any of this turn's marks */
} bc_piece;

typedef struct bc_marker {
    int16_t cell;
    uint8_t sides, kind;
} bc_marker;

/* BC-9: a hex holds at most one piece of each layer. */
enum {
    BC_UNITS,
    BC_GENERALS,
    BC_LAYERS
};

/* One word of each set of hexes that play changes, so that a rule is one loop over words. */
typedef struct bc_board_word {
    uint64_t at[2][2]; /* by layer and side */
    uint64_t works;    /* has a fieldworks marker */
} bc_board_word;

/* Totals of the counts in bc_deck and bc_hand. */
typedef struct bc_cards {
    uint64_t held[2]; /* the kinds in each hand, as bits */
    uint16_t deck_size;
    uint8_t hand_count[2];
} bc_cards;

/* The attack in progress; all zero when there is none. */
typedef struct bc_battle {
    int16_t from, to;
    uint8_t is_on;
    uint8_t flags;                  /* to be met by retreat */
    uint8_t pool[BC_MAX_DIE_TYPES]; /* dice still to roll */
    uint8_t faces[WG_BC_FACES];     /* how many dice show each; see also bc_dice_showing */
    uint8_t by_variant;
    uint8_t is_out_of_turn;

    /* As it was declared. They are kept only if a variant is to hear of its end. */
    uint8_t dice, attacker, target;
} bc_battle;

typedef struct bc_position {
    bc_cards cards;
    bc_battle battle;
    uint16_t turn;
    uint16_t won[2]; /* victory flags for pieces eliminated */
    uint8_t active;
    uint8_t played;       /* the card on the table */
    uint8_t card;         /* what it acts as */
    uint8_t last_card[2]; /* of each player's last turn: the card, or what it copied */
    uint8_t orders_left;
    uint8_t sections; /* in which the card gives orders, as bits */

    /*
     * Under a card with one order for each section, bit n is set if the orders so far could have
     * used up the set of sections n. It is 0 under any other card. See wgi_bc_spend_section.
     */
    uint8_t spent;

    uint8_t first_marked;
    uint8_t marker_count;
    uint8_t piece_counts[2];

    /* Then come the parts whose size the scenario sets, which the functions below find. */
    bc_board_word board[];
} bc_position;

/* As with strchr, these give writable pointers for a state that may be const. */

static inline bc_position *bc_position_of(const wg_state *state)
{
    return (bc_position *)(void *)((wg_state *)state)->game;
}

static inline const bc_tables *bc_tables_of(const wg_state *state)
{
    return state->tables;
}

static inline bc_piece *bc_pieces(const wg_state *state)
{
    return (bc_piece *)(void *)((char *)state + bc_tables_of(state)->pieces_at);
}

static inline bc_marker *bc_markers(const wg_state *state)
{
    return (bc_marker *)(void *)((char *)state + bc_tables_of(state)->markers_at);
}

static inline uint8_t *bc_units_by_hex(const wg_state *state)
{
    return (uint8_t *)state + bc_tables_of(state)->units_at;
}

/* BC-14: the deck is a count for each card, so it has no order to hide. The rest is discarded. */
static inline uint16_t *bc_deck(const wg_state *state)
{
    return (uint16_t *)(void *)((char *)state + bc_tables_of(state)->deck_at);
}

/* A count for each card. The second player's follows the first's. */
static inline uint8_t *bc_hand(const wg_state *state, int32_t side)
{
    return (uint8_t *)state + bc_tables_of(state)->hands_at[side];
}

/* Likewise, the part of a hand that a reshuffle gave away. */
static inline uint8_t *bc_known(const wg_state *state, int32_t side)
{
    return (uint8_t *)state + bc_tables_of(state)->known_at[side];
}

/* How many copies of a card are in the discard pile. */
static inline int32_t wgi_bc_discarded(const wg_state *state, int32_t card)
{
    return bc_tables_of(state)->deck[card] - bc_deck(state)[card] - bc_hand(state, 0)[card] -
           bc_hand(state, 1)[card] - (bc_position_of(state)->played == card);
}

/* How many dice of the attack in progress show a face, standard or new. */
static inline uint8_t *bc_dice_showing(const wg_state *state, int32_t face)
{
    if (face < WG_BC_FACES)
        return &bc_position_of(state)->battle.faces[face];
    return (uint8_t *)state + bc_tables_of(state)->new_faces_at + (face - WG_BC_FACES);
}

/* With objectives that are tested as a turn starts: how many each side held at its last test. */
static inline uint16_t *bc_objectives_held(const wg_state *state)
{
    return (uint16_t *)(void *)((char *)state + bc_tables_of(state)->objectives_at);
}

static inline const char *bc_card_name(const wg_state *state, int32_t card)
{
    return bc_tables_of(state)->card_names[card];
}

/* Visits every entry in the list of pieces, free ones too. */
#define BC_EACH_ENTRY(piece, state)                                                                \
    for (const bc_piece *piece = bc_pieces(state);                                                 \
         (piece) < bc_pieces(state) + (state)->rules->piece_count; (piece)++)

#define BC_EACH_HEX(cell, cells, state) WGI_EVERY_CELL (cell, cells, bc_tables_of(state)->words)

/* Visits the pieces that have any of this turn's marks. */
#define BC_EACH_MARKED(piece, state)                                                               \
    for (int32_t piece = bc_position_of(state)->first_marked; (piece) != BC_NONE;                  \
         (piece) = bc_pieces(state)[piece].next_marked)

static inline bool bc_is_general(const bc_piece *piece)
{
    return piece->kind == BC_NONE;
}

/* A variant may take a piece off the board while a step about it is pending. */
static inline bool bc_is_gone(const wg_state *state, int32_t piece)
{
    return bc_pieces(state)[piece].cell == WGI_NO_CELL;
}

static inline bool bc_is_marked(const bc_piece *piece, int32_t mark)
{
    return (piece->marks & mark) != 0;
}

static inline int32_t bc_arm_of(const bc_tables *tables, const bc_piece *piece)
{
    return bc_is_general(piece) ? WG_BC_GENERAL : tables->kinds[piece->kind].arm;
}

static inline const char *bc_kind_name(const bc_tables *tables, const bc_piece *piece)
{
    return bc_is_general(piece) ? "general" : tables->kind_names[piece->kind];
}

static inline bool bc_has(const wg_state *state, int32_t layer, int32_t side, int32_t cell)
{
    return (bc_position_of(state)->board[wgi_word_of(cell)].at[layer][side] & wgi_bit_of(cell)) !=
           0;
}

static inline uint64_t bc_pieces_of(const bc_board_word *word, int32_t side)
{
    return word->at[BC_UNITS][side] | word->at[BC_GENERALS][side];
}

static inline int32_t bc_unit_at(const wg_state *state, int32_t cell)
{
    return bc_units_by_hex(state)[cell];
}

static inline int32_t bc_general_at(const wg_state *state, int32_t cell)
{
    const uint64_t *generals = bc_position_of(state)->board[wgi_word_of(cell)].at[BC_GENERALS];
    if (((generals[0] | generals[1]) & wgi_bit_of(cell)) == 0)
        return BC_NONE;
    const bc_piece *pieces = bc_pieces(state);
    int32_t general = 0;
    while (pieces[general].cell != cell)
        general++;
    return general;
}

/* BC-53: an attached general is never the one attacked. */
static inline int32_t bc_defender_at(const wg_state *state, int32_t cell)
{
    const int32_t unit = bc_unit_at(state, cell);
    return unit != BC_NONE ? unit : bc_general_at(state, cell);
}

/* Whether a piece is a unit with a general attached. */
static inline bool bc_is_led(const wg_state *state, const bc_piece *piece)
{
    return !bc_is_general(piece) && bc_has(state, BC_GENERALS, piece->side, piece->cell);
}

/* The side whose attack is in progress. */
static inline int32_t bc_attacking_side(const wg_state *state)
{
    return bc_position_of(state)->active ^ bc_position_of(state)->battle.is_out_of_turn;
}

/* What decides where a piece can go. */
typedef struct bc_mover {
    int32_t side, arm;
    bool has_general; /* it is one, or brings one */
} bc_mover;

static inline bc_mover bc_mover_of(const wg_state *state, const bc_piece *piece)
{
    return (bc_mover){piece->side, bc_arm_of(bc_tables_of(state), piece),
                      bc_has(state, BC_GENERALS, piece->side, piece->cell)};
}

/* BC-38: no piece enters an enemy's hex, no unit a unit's, and no general a general's. */
static inline uint64_t bc_open_word(const wg_state *state, bc_mover mover, uint32_t word)
{
    const bc_board_word *board = &bc_position_of(state)->board[word];
    const bc_map_word *map = &bc_tables_of(state)->map[word];
    uint64_t open = map->open[mover.arm] & ~bc_pieces_of(board, 1 - mover.side);
    if (mover.arm != WG_BC_GENERAL)
        open &= ~board->at[BC_UNITS][mover.side];
    if (mover.has_general)
        open &= map->open[WG_BC_GENERAL] & ~board->at[BC_GENERALS][mover.side];
    return open;
}

static inline bool bc_may_enter(const wg_state *state, bc_mover mover, int32_t cell)
{
    return (bc_open_word(state, mover, wgi_word_of(cell)) & wgi_bit_of(cell)) != 0;
}

static inline bool bc_has_fieldworks(const wg_state *state, int32_t cell)
{
    return (bc_position_of(state)->board[wgi_word_of(cell)].works & wgi_bit_of(cell)) != 0;
}

/* False for open ground, which is most of the board. */
static inline bool bc_may_have_cover(const wg_state *state, int32_t cell)
{
    const bc_terrain *terrain = bc_terrain_of(bc_tables_of(state), cell);
    return terrain->cover.value != 0 || terrain->general_cover.value != 0 ||
           bc_has_fieldworks(state, cell);
}

/* The sides of a hex that fieldworks cover, as bits. */
static inline uint32_t bc_fieldworks_at(const wg_state *state, int32_t cell)
{
    if (!bc_has_fieldworks(state, cell))
        return 0;
    const bc_marker *markers = bc_markers(state);
    uint32_t sides = 0;
    for (int32_t at = 0; at < bc_position_of(state)->marker_count; at++)
        if (markers[at].cell == cell)
            sides |= markers[at].sides;
    return sides;
}

static inline const char *bc_label(const wg_state *state, int32_t cell)
{
    return wgi_cell_label(&state->rules->grid, cell);
}

/* Sets of hexes. Each function writes the whole of its set. */

/* The hexes of a side's units or generals, in some sections. */
static inline void bc_find_pieces(const wg_state *state, int32_t layer, int32_t side,
                                  int32_t sections, uint64_t *restrict cells)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_board_word *board = bc_position_of(state)->board;
    WGI_FOR_WORDS(word, tables->words,
                  cells[word] = board[word].at[layer][side] & tables->map[word].areas[sections]);
}

/* The hexes of a side's pieces among some others. False if there are none. */
static inline bool bc_find_among(const wg_state *state, int32_t side, const uint64_t *among,
                                 uint64_t *restrict cells)
{
    const bc_board_word *board = bc_position_of(state)->board;
    uint64_t any = 0;
    WGI_FOR_WORDS(word, bc_tables_of(state)->words,
                  any |= cells[word] = among[word] & bc_pieces_of(&board[word], side));
    return any != 0;
}

/* Those in which a unit might have a target. */
static inline const uint64_t *bc_hexes_in_range(const wg_state *state, const bc_piece *unit)
{
    return bc_hexes_to_try(bc_tables_of(state), unit->kind, unit->cell, state->is_trusting);
}

static inline bool bc_is_on_any_objective(const wg_state *state, int32_t side)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_board_word *board = bc_position_of(state)->board;
    uint64_t any = 0;
    WGI_FOR_WORDS(word, tables->words,
                  any |= board[word].at[BC_UNITS][side] & tables->map[word].objectives[side]);
    return any != 0;
}

/* Of the objectives that are tested as a turn starts, or of the others. */
static inline void bc_find_units_on_objectives(const wg_state *state, int32_t side,
                                               bool at_turn_start, uint64_t *cells)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_board_word *board = bc_position_of(state)->board;
    for (int32_t word = 0; word < tables->words; word++) {
        const uint64_t later = tables->map[word].turn_start_objectives[side];
        cells[word] = board[word].at[BC_UNITS][side] &
                      (at_turn_start ? later : tables->map[word].objectives[side] & ~later);
    }
}

/* The hexes that hold any piece, or terrain that blocks sight. */
static inline void bc_find_obstructions(const wg_state *state, uint64_t *restrict cells)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_board_word *board = bc_position_of(state)->board;
    WGI_FOR_WORDS(word, tables->words,
                  cells[word] = tables->map[word].obstacles | bc_pieces_of(&board[word], 0) |
                                bc_pieces_of(&board[word], 1));
}

/* The terms of a move, with room for their sets. */
typedef struct bc_move_terms {
    wg_bc_move move;
    uint64_t open[WG_BC_MAX_WORDS], stops[WG_BC_MAX_WORDS], joins[WG_BC_MAX_WORDS];
} bc_move_terms;

/* Fills in the hexes that a piece may enter, those whose terrain stops it, and those of friends. */
static WGI_INLINE void bc_find_ways(const wg_state *state, bc_mover mover,
                                    bc_move_terms *restrict terms)
{
    const bc_tables *tables = bc_tables_of(state);
    WGI_FOR_WORDS(word, tables->words, {
        terms->open[word] = bc_open_word(state, mover, (uint32_t)word);
        terms->stops[word] = tables->map[word].stops;
        terms->joins[word] = bc_pieces_of(&bc_position_of(state)->board[word], mover.side);
    });
}

/* The hexes in which a move can end. */
static WGI_INLINE void bc_flood(const wg_state *state, const wg_bc_move *move, uint64_t *cells)
{
    const bc_tables *tables = bc_tables_of(state);
    uint64_t ends[WG_BC_MAX_WORDS];
    WGI_FOR_WORDS(word, tables->words,
                  ends[word] = move->stops.words[word] | move->joins.words[word]);
    wgi_flood_hexes(&tables->ranges, move->from, move->allowance, move->directions,
                    move->open.words, ends, cells);
}

/* Both at once, for a move in any direction whose terms nobody needs to see. */
static WGI_INLINE void bc_find_reach(const wg_state *state, const bc_piece *piece,
                                     int32_t allowance, uint64_t *restrict cells)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_mover mover = bc_mover_of(state, piece);
    uint64_t open[WG_BC_MAX_WORDS];
    uint64_t ends[WG_BC_MAX_WORDS];
    WGI_FOR_WORDS(word, tables->ranges.words, {
        open[word] = bc_open_word(state, mover, (uint32_t)word);
        ends[word] =
            tables->map[word].stops | bc_pieces_of(&bc_position_of(state)->board[word], mover.side);
    });
    wgi_flood_hexes(&tables->ranges, piece->cell, allowance, WGI_ALL_DIRECTIONS, open, ends, cells);
}

/* Changing a position. These keep its indexes in step, and apply no rule. */

void wgi_bc_clear(wg_state *state);                                 /* readies a zeroed position */
int32_t wgi_bc_free_entry(const wg_state *state, bool for_general); /* or BC_NONE */
int32_t wgi_bc_unnamed_entry(const wg_state *state, bool for_general); /* or BC_NONE */
void wgi_bc_add_piece(wg_state *state, int32_t piece, int32_t side, int32_t kind, int32_t cell);
void wgi_bc_relocate(wg_state *state, int32_t piece, int32_t to); /* with any attached general */
void wgi_bc_remove_piece(wg_state *state, int32_t piece);
void wgi_bc_unmark(wg_state *state, int32_t piece); /* takes away all of this turn's marks */
void wgi_bc_add_marker(wg_state *state, bc_marker marker);
void wgi_bc_remove_markers(wg_state *state, int32_t cell, uint32_t sides); /* that cover any */
int32_t wgi_bc_count_arm(const wg_state *state, int32_t side, int32_t arm, bool with_spares);
void wgi_bc_spend_section(bc_position *position, uint32_t sections_of_hex);

/* Gives a piece some of this turn's marks. It keeps at least one until the turn ends. */
static inline void bc_mark(wg_state *state, int32_t piece, uint32_t marks)
{
    bc_position *position = bc_position_of(state);
    bc_piece *marked = &bc_pieces(state)[piece];
    if ((marked->marks & ~BC_SPARE) == 0) {
        marked->next_marked = position->first_marked;
        position->first_marked = (uint8_t)piece;
    }
    marked->marks |= (uint8_t)marks;
}

/* Takes all other marks from the pieces that have any of this turn's. */
static inline void bc_keep_marks(wg_state *state, uint32_t marks)
{
    bc_piece *pieces = bc_pieces(state);
    for (size_t at = bc_position_of(state)->first_marked; at != BC_NONE;
         at = pieces[at].next_marked)
        pieces[at].marks &= (uint8_t)marks;
}

/* From the deck to a hand. */
static inline void bc_give_card(wg_state *state, int32_t side, int32_t card)
{
    bc_cards *cards = &bc_position_of(state)->cards;
    uint8_t *hand = bc_hand(state, side);
    bc_deck(state)[card]--;
    cards->deck_size--;
    hand[card]++;
    cards->hand_count[side]++;
    cards->held[side] |= UINT64_C(1) << card;
}

/* From a hand, in the open. It may have been the copy that the opponent knew of. */
static inline void bc_take_card(wg_state *state, int32_t side, int32_t card)
{
    bc_cards *cards = &bc_position_of(state)->cards;
    uint8_t *hand = bc_hand(state, side);
    uint8_t *known = bc_known(state, side);
    cards->hand_count[side]--;
    if (--hand[card] == 0)
        cards->held[side] &= ~(UINT64_C(1) << card);
    if (known[card] > 0)
        known[card]--;
}

#endif
