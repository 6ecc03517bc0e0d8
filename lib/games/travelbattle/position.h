/* A position, and the questions about it that every rule asks. */
#ifndef WGI_TB_POSITION_H
#define WGI_TB_POSITION_H

#include "core/state/state.h"
#include "games/travelbattle/tables.h"

enum {
    TB_SIDE_PIECES = WG_TB_MAX_PIECES / 2,
    TB_MARKS = WG_TB_RESERVE + 1,
    TB_TYPED_MARKS = WG_TB_ENGAGED, /* the rest follow from other facts */
    TB_MAX_SCORE = 2 * WG_TB_MAX_BRIGADES,
    TB_INDEPENDENT = 0 /* the brigade of a unit that has none */
};

/* A set of pieces: bit n is piece n. */
typedef uint64_t tb_set;

/* All zero while the piece is not in play. */
typedef struct tb_piece {
    int16_t cell; /* the one that it left, if it is retreating; 0 in reserve */
    uint8_t kind, brigade;
    uint8_t die;   /* that counts in the present fight, once rolled */
    uint8_t queue; /* its place among those retreating, from 1 */
} tb_piece;

/* What started an attack. An ordinary one is noted only while a variant listens. */
enum {
    TB_NOT_NOTED,
    TB_ORDINARY,
    TB_CAUSED
};

/* The attack that is being resolved, as it was declared. */
typedef struct tb_attack {
    uint8_t origin, piece;
    int16_t cell, to;
} tb_attack;

typedef struct tb_position {
    uint16_t turn;
    uint8_t active, layout;
    uint8_t broken[2];
    tb_attack attack;
    tb_set in_play;
    tb_set marked[TB_MARKS];
    tb_piece pieces[WG_TB_MAX_PIECES];
    uint32_t contacts[TB_SIDE_PIECES]; /* packed; see position.c */

    /* These follow from the above. */
    tb_set of_arm[TB_ARMS];
    tb_set of_kind[TB_MAX_KINDS];
    tb_set of_brigade[WG_TB_MAX_BRIGADES + 1];
    tb_set stacked; /* on the field, with a friend in the cell */
    wgi_area occupied[2];
    wgi_lanes columns, rows; /* of the pieces in play, by their `cell` */
} tb_position;

_Static_assert(TB_COLUMNS <= WGI_MAX_LANES && TB_MAX_CELLS / TB_COLUMNS <= WGI_MAX_LANES,
               "each column and row needs a lane");

/* Visits a set, lowest first, as it was at the start. Leave it with `return`, never `break`. */
#define TB_EACH_PIECE(piece, set)                                                                  \
    for (tb_set piece##_left = (set); piece##_left != 0;)                                          \
        for (int32_t piece = tb_first(piece##_left), piece##_once = 1; piece##_once;               \
             piece##_once = 0, piece##_left &= piece##_left - 1)

static inline tb_position *tb_position_of(const wg_state *state)
{
    return (tb_position *)(void *)((wg_state *)state)->game;
}

static inline const tb_tables *tb_tables_of(const wg_state *state)
{
    return state->tables;
}

static inline const tb_map *tb_map_of(const wg_state *state)
{
    return &tb_tables_of(state)->maps[tb_position_of(state)->layout];
}

/* Whether a variant is on that may cause effects, and so bring about what the base rules cannot. */
static inline bool tb_admits_effects(const wg_state *state)
{
    return WGI_RARELY(state->rules->has_callers_variant);
}

static inline tb_set tb_only(int32_t piece)
{
    return wgi_bit_of(piece);
}

static inline bool tb_has(tb_set pieces, int32_t piece)
{
    return (pieces & tb_only(piece)) != 0;
}

static inline int32_t tb_first(tb_set pieces)
{
    return wgi_lowest_bit(pieces);
}

static inline tb_set tb_all_but_first(tb_set pieces)
{
    return pieces & (pieces - 1);
}

static inline bool tb_are_several(tb_set pieces)
{
    return tb_all_but_first(pieces) != 0;
}

/* A piece's number, and every higher one. */
static inline tb_set tb_from(int32_t piece)
{
    return ~(tb_only(piece) - 1);
}

static inline int32_t tb_count(tb_set pieces)
{
    int32_t count = 0;
    for (; pieces != 0; pieces = tb_all_but_first(pieces))
        count++;
    return count;
}

static inline int32_t tb_side_of(int32_t piece)
{
    return (int32_t)((uint32_t)piece / TB_SIDE_PIECES);
}

/* Every number that a side's pieces can have. */
static inline tb_set tb_side(int32_t side)
{
    return (tb_set)UINT32_MAX << (side * TB_SIDE_PIECES);
}

static inline tb_set tb_marked(const wg_state *state, int32_t mark)
{
    return tb_position_of(state)->marked[mark];
}

static inline bool tb_is(const wg_state *state, int32_t piece, int32_t mark)
{
    return tb_has(tb_marked(state, mark), piece);
}

static inline tb_set tb_arm(const wg_state *state, int32_t arm)
{
    return tb_position_of(state)->of_arm[arm];
}

/* With its brigadier, and those off the field. */
static inline tb_set tb_brigade(const wg_state *state, int32_t side, int32_t brigade)
{
    return tb_position_of(state)->of_brigade[brigade] & tb_side(side);
}

static inline tb_set tb_on_field(const wg_state *state)
{
    return tb_position_of(state)->in_play &
           ~(tb_marked(state, WG_TB_RETREATING) | tb_marked(state, WG_TB_RESERVE));
}

/* TB-85: those on the field that can fight and be fired at, which a brigadier cannot. */
static inline tb_set tb_units(const wg_state *state)
{
    return tb_on_field(state) & ~tb_arm(state, WG_TB_BRIGADIER);
}

/* A side's units, on the field or off it. */
static inline tb_set tb_army(const wg_state *state, int32_t side)
{
    return tb_position_of(state)->in_play & tb_side(side) & ~tb_arm(state, WG_TB_BRIGADIER);
}

/* The other side's pieces on the field. */
static inline tb_set tb_enemies_of(const wg_state *state, int32_t piece)
{
    return tb_on_field(state) & ~tb_side(tb_side_of(piece));
}

/* A side's units in the fight that is being resolved. */
static inline tb_set tb_fighters(const wg_state *state, int32_t side)
{
    return tb_marked(state, WG_TB_FIGHTING) & tb_side(side);
}

static inline bool tb_is_attack_caused(const wg_state *state)
{
    return WGI_RARELY(tb_position_of(state)->attack.origin == TB_CAUSED);
}

/* The active side, unless a variant has caused an attack by the other. */
static inline int32_t tb_attacker(const wg_state *state)
{
    const tb_position *position = tb_position_of(state);
    return tb_is_attack_caused(state) ? tb_side_of(position->attack.piece) : position->active;
}

static inline int32_t tb_cell_of(const wg_state *state, int32_t piece)
{
    return tb_position_of(state)->pieces[piece].cell;
}

static inline int32_t tb_brigade_of(const wg_state *state, int32_t piece)
{
    return tb_position_of(state)->pieces[piece].brigade;
}

/* A piece's brigadier; an independent unit stands in for its own. */
static inline int32_t tb_leader_of(const wg_state *state, int32_t piece)
{
    const tb_set leader = tb_brigade(state, tb_side_of(piece), tb_brigade_of(state, piece)) &
                          tb_arm(state, WG_TB_BRIGADIER);
    return leader != 0 ? tb_first(leader) : piece;
}

static inline const tb_kind *tb_kind_of(const wg_state *state, int32_t piece)
{
    return &tb_tables_of(state)->kinds[tb_position_of(state)->pieces[piece].kind];
}

static inline const char *tb_kind_name(const wg_state *state, int32_t piece)
{
    return tb_tables_of(state)->kind_names[tb_position_of(state)->pieces[piece].kind];
}

static inline const char *tb_label(const wg_state *state, int32_t cell)
{
    return wgi_cell_label(&state->rules->grid, cell);
}

/* TB-6: the distance is the larger of the differences in column and row. */
static inline int32_t tb_distance(const wg_state *state, int32_t from, int32_t to)
{
    return wgi_distance(&state->rules->grid, from, to);
}

/* Those of some pieces that are no further than `distance` from a cell. */
static inline tb_set tb_within(const wg_state *state, tb_set among, int32_t cell, int32_t distance)
{
    const tb_position *position = tb_position_of(state);
    return among & wgi_lanes_near(&position->columns, tb_column_of(cell), distance) &
           wgi_lanes_near(&position->rows, tb_row_of(cell), distance);
}

/* Those of some pieces that are in a cell or adjacent to it. */
static inline tb_set tb_around(const wg_state *state, tb_set among, int32_t cell)
{
    const tb_position *position = tb_position_of(state);
    const ptrdiff_t column = tb_column_of(cell);
    const ptrdiff_t row = tb_row_of(cell);
    return among & wgi_lanes_between(&position->columns, column - 1, column + 1) &
           wgi_lanes_between(&position->rows, row - 1, row + 1);
}

/* Those of some pieces that are in the box whose lowest and highest cells these are. */
static inline tb_set tb_in_box(const wg_state *state, tb_set among, int32_t first, int32_t last)
{
    const tb_position *position = tb_position_of(state);
    return among & wgi_lanes_between(&position->columns, tb_column_of(first), tb_column_of(last)) &
           wgi_lanes_between(&position->rows, tb_row_of(first), tb_row_of(last));
}

/* Those of some pieces that are in a cell, which may be WGI_NO_CELL. */
static inline tb_set tb_at(const wg_state *state, tb_set among, int32_t cell)
{
    return cell != WGI_NO_CELL ? tb_in_box(state, among, cell, cell) : 0;
}

/* A piece on the field, with the friend that shares its cell, if any. */
static inline tb_set tb_stack_of(const wg_state *state, int32_t piece)
{
    return tb_at(state, tb_on_field(state) & tb_side(tb_side_of(piece)), tb_cell_of(state, piece));
}

/* Whether any of a side's pieces is adjacent to a cell. */
static inline bool tb_is_beside(const wg_state *state, int32_t side, int32_t cell)
{
    return wgi_ring_meets(&tb_tables_of(state)->rings[cell],
                          &tb_position_of(state)->occupied[side]);
}

/* A side's units that are adjacent to a cell, which that side must not hold. */
static inline tb_set tb_units_beside(const wg_state *state, int32_t side, int32_t cell)
{
    if (!tb_is_beside(state, side, cell))
        return 0;
    return tb_around(state, tb_units(state) & tb_side(side), cell);
}

/* Those of some pieces that are adjacent to a cell of an area. */
static inline tb_set tb_bordering(const wg_state *state, tb_set among, const wgi_area *area)
{
    const wgi_ring *rings = tb_tables_of(state)->rings;
    const tb_piece *pieces = tb_position_of(state)->pieces;
    tb_set found = 0;
    WGI_EACH_BIT (piece, among)
        if (wgi_ring_meets(&rings[pieces[piece].cell], area))
            found |= (tb_set)1 << piece;
    return found;
}

/* TB-9: woods and built-up cells are cover, and the rest open ground. */
static inline bool tb_is_cover(const wg_state *state, int32_t cell)
{
    return wgi_area_has(&tb_map_of(state)->cover, cell);
}

/* Those of some pieces that are in open ground. */
static inline tb_set tb_in_open(const wg_state *state, tb_set among)
{
    tb_set found = 0;
    TB_EACH_PIECE (piece, among)
        found |= (tb_set)!tb_is_cover(state, tb_cell_of(state, piece)) << piece;
    return found;
}

/* Those of some cells that hold no piece. */
static inline wgi_area tb_empty_among(const wg_state *state, const wgi_area *cells)
{
    const wgi_area *occupied = tb_position_of(state)->occupied;
    wgi_area empty;
    WGI_UNROLL(8)
    for (int32_t word = 0; word < WGI_AREA_WORDS; word++)
        empty.words[word] =
            cells->words[word] & ~(occupied[0].words[word] | occupied[1].words[word]);
    return empty;
}

/* TB-10, TB-11: only infantry may enter woods, and any piece may enter anything else. */
static inline const wgi_area *tb_terrain_for(const wg_state *state, int32_t piece)
{
    const tb_map *map = tb_map_of(state);
    return tb_kind_of(state, piece)->enters_woods ? &map->all : &map->unwooded;
}

/* position.c keeps the sets above in step with the pieces. */
int32_t wgi_tb_free_number(const wg_state *state, int32_t side); /* or WG_TB_NONE */
void wgi_tb_enlist(wg_state *state, int32_t piece, int32_t kind, int32_t brigade); /* in reserve */
void wgi_tb_remove_from_play(wg_state *state, int32_t piece);
void wgi_tb_assign(wg_state *state, int32_t piece, int32_t brigade);
void wgi_tb_set_cell(wg_state *state, int32_t piece, int32_t cell); /* of one off the field */
void wgi_tb_put(wg_state *state, int32_t piece, int32_t cell);      /* from off the field */
void wgi_tb_lift(wg_state *state, int32_t piece); /* off the field, with its contacts and marks */
void wgi_tb_relocate(wg_state *state, int32_t piece, int32_t to);
void wgi_tb_note_attack(wg_state *state, int32_t origin, int32_t piece, int32_t cell, int32_t to);
tb_set wgi_tb_contacts_of(const wg_state *state, int32_t unit);
void wgi_tb_add_contacts(wg_state *state, int32_t active_unit, tb_set enemies);
void wgi_tb_drop_contacts(wg_state *state, tb_set units);

#endif
