/* What a scenario compiles to: kinds of piece, boards, and the terms of play. */
#ifndef WGI_TB_TABLES_H
#define WGI_TB_TABLES_H

#include <wargame/travelbattle.h>

#include "board/squares.h"
#include "core/state/rules.h"

/* TB-1: the field is two boards of 10 by 10 cells, side by side, or two such pairs. */
enum {
    TB_BOARD_SIZE = 10,
    TB_COLUMNS = 2 * TB_BOARD_SIZE,
    TB_MAX_LAID = 4,
    TB_MAX_CELLS = TB_MAX_LAID * TB_BOARD_SIZE * TB_BOARD_SIZE,
    TB_EDGES = 4,
    TB_PAIR_WORDS = (TB_MAX_CELLS / 2 + 63) / 64, /* in a set of the cells of two boards */
    TB_MAX_WORDS = (TB_MAX_CELLS + 63) / 64
};

enum {
    TB_MAX_BOARDS = 8,
    TB_MAX_KINDS = 16,
    TB_BRIGADIER_KIND = 0, /* the first in tables.txt */
    TB_MAX_MOVE = 9,
    TB_MAX_RANGE = 20,
    TB_ARMS = WG_TB_OTHER + 1,
    TB_TERRAINS = WG_TB_BUILT_UP + 1,
    TB_TURN_CAP = 0 /* the parameter */
};

/* The first action of each block, other than cells. */
enum {
    TB_FIRST_NUMBER = 1,
    TB_FIRST_PIECE = TB_FIRST_NUMBER + WG_TB_MAX_BRIGADES + 1,
    TB_FIRST_FORM = TB_FIRST_PIECE + WG_TB_MAX_PIECES,
    TB_FIRST_LEAVE = TB_FIRST_FORM + WG_TB_MAX_PIECES,
    TB_FIRST_CELL = (TB_FIRST_LEAVE + WG_TB_MAX_PIECES + 63) / 64 * 64
};

/* TB-14: a row of the table of pieces. */
typedef struct tb_kind {
    uint8_t arm, move, rally, range;
    bool re_rolls, enters_woods;
    uint8_t stacks_with; /* arms, as bits */
    bool ever_stacks;    /* with any kind, by its own trait or the other's */
} tb_kind;

/* TB-8: a cell has one terrain, and perhaps a road. */
typedef struct tb_ground {
    uint8_t terrain;
    bool has_road;
} tb_ground;

typedef struct tb_board {
    tb_ground ground[TB_BOARD_SIZE][TB_BOARD_SIZE]; /* as drawn, by row from the south */
} tb_board;

/* What the scenario says of one cell. It overrides the board that lies there. */
typedef struct tb_site {
    const char *name;
    bool has_terrain;
    tb_ground ground;
} tb_site;

/* The field's terrain, for one way of turning the boards. */
typedef struct tb_map {
    wgi_area all, unwooded, cover, hills, roads;
    wgi_area cover_and_hills;
    uint8_t terrains[TB_MAX_CELLS];

    /* As an observation has it: a layer of bits for each terrain, then one for roads. */
    uint64_t picture[((TB_TERRAINS + 1) * TB_MAX_CELLS + 63) / 64];
} tb_map;

typedef struct tb_tables {
    tb_kind kinds[TB_MAX_KINDS];
    const char *kind_names[TB_MAX_KINDS];
    int32_t kind_count;

    tb_board boards[TB_MAX_BOARDS];
    const char *board_names[TB_MAX_BOARDS];
    int32_t board_count;

    /* A slot is a place for a board: west, east, north-west or north-east. */
    const tb_board *laid[TB_MAX_LAID]; /* NULL is open ground */
    int32_t edges[TB_MAX_LAID];        /* on the join, from 1; 0 if it is rolled */
    int32_t laid_count, rows;

    int32_t deploy_rows, victory[2];
    int32_t first; /* a player, or WG_TB_NONE for a roll-off */
    bool musters;  /* the players form their own brigades */

    tb_map *maps; /* one for each layout */
    tb_site sites[TB_MAX_CELLS];
    wgi_ring rings[TB_MAX_CELLS];
    wgi_row_steps row_steps;
    wgi_diagonals lines;
} tb_tables;

/* A layout says how the boards are turned. It has two bits a slot: the edge on the join, less 1. */
static inline int32_t tb_edge_of(uint32_t layout, int32_t slot)
{
    return (int32_t)(layout >> (2 * slot) & 3) + 1;
}

static inline uint8_t tb_with_edge(uint32_t layout, int32_t slot, int32_t edge)
{
    return (uint8_t)((layout & ~(3U << (2 * slot))) | (uint32_t)(edge - 1) << (2 * slot));
}

/* TB-2: cells are numbered along each row from the west, starting at Red's home row. */
static inline int32_t tb_column_of(int32_t cell)
{
    return (uint16_t)cell % TB_COLUMNS;
}

static inline int32_t tb_row_of(int32_t cell)
{
    return (uint16_t)cell / TB_COLUMNS;
}

/* Counts from 0 at a side's home row. */
static inline int32_t tb_row_for(const tb_tables *tables, int32_t side, int32_t cell)
{
    return side == 0 ? cell / TB_COLUMNS : tables->rows - 1 - cell / TB_COLUMNS;
}

/* TB-35, TB-36: infantry stacks with infantry, of any kind or brigade. A brigadier never stacks. */
static inline bool tb_may_stack(const tb_kind *a, const tb_kind *b)
{
    return ((a->stacks_with >> b->arm | b->stacks_with >> a->arm) & 1) != 0;
}

#define TB_EACH_CELL(cell, cells) WGI_EACH_CELL (cell, (cells).words, WGI_AREA_WORDS)

#endif
