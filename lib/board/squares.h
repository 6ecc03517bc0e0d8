/* Lines, areas, neighbours and lanes on a whole rectangle of squares, numbered row by row. */
#ifndef WGI_SQUARES_H
#define WGI_SQUARES_H

#include "board/cells.h"
#include "board/grid.h"

/*
 * A walk along the line between two centres, through the cells whose inside it crosses. Touching a
 * corner is not crossing.
 */
typedef struct wgi_beam {
    int32_t cell, end;
    int32_t to_column, to_row; /* what a step into the next of each adds to the cell */
    int32_t across, down;      /* the length, in columns and in rows */
    int32_t lead; /* positive if the line meets a column's side before a row's, and 0 at a corner */
} wgi_beam;

static inline wgi_beam wgi_beam_between(const wgi_grid *grid, int32_t from, int32_t to)
{
    const int32_t across = abs(grid->points[to].x - grid->points[from].x);
    const int32_t down = abs(grid->points[to].y - grid->points[from].y);
    const int32_t to_column = grid->points[to].x > grid->points[from].x ? 1 : -1;
    const int32_t to_row = to > from ? grid->width : -grid->width;
    return (wgi_beam){from, to, to_column, to_row, across, down, across - down};
}

/* Moves `cell` on to the next that is crossed. False at the far end, which is not one of them. */
static inline bool wgi_beam_goes_on(wgi_beam *beam)
{
    if (beam->cell == beam->end)
        return false;
    const bool leaves_column = beam->lead >= 0;
    const bool leaves_row = beam->lead <= 0;
    beam->cell += leaves_column * beam->to_column + leaves_row * beam->to_row;
    beam->lead += 2 * (leaves_row * beam->across - leaves_column * beam->down);
    return beam->cell != beam->end;
}

#define WGI_AREA_WORDS 8 /* the last is spare, so that any cell's word has one after it */

/* A set of cells that can be passed by value, on a grid of up to 448. */
typedef struct wgi_area {
    uint64_t words[WGI_AREA_WORDS];
} wgi_area;

static inline bool wgi_area_has(const wgi_area *area, int32_t cell)
{
    return wgi_cells_has(area->words, cell);
}

static inline bool wgi_area_is_empty(const wgi_area *area)
{
    uint64_t any = 0;
    for (int32_t word = 0; word < WGI_AREA_WORDS; word++)
        any |= area->words[word];
    return any == 0;
}

/* The number of cells, or 2 if there are more. */
static inline int32_t wgi_area_count_to_two(const wgi_area *area)
{
    int32_t count = 0;
    WGI_UNROLL(8)
    for (int32_t word = 0; word < WGI_AREA_WORDS; word++) {
        const uint64_t bits = area->words[word];
        if (bits != 0 && ((bits & (bits - 1)) != 0 || ++count == 2))
            return 2;
    }
    return count;
}

static inline wgi_area wgi_area_common(const wgi_area *a, const wgi_area *b)
{
    wgi_area common;
    WGI_UNROLL(8)
    for (int32_t word = 0; word < WGI_AREA_WORDS; word++)
        common.words[word] = a->words[word] & b->words[word];
    return common;
}

/* The cells that a step east, and a step west, can enter without wrapping round to another row. */
typedef struct wgi_row_steps {
    wgi_area east, west;
} wgi_row_steps;

wgi_row_steps wgi_row_steps_of(const wgi_grid *grid);

/*
 * Takes one step, in all eight directions, from each cell of `area` that is in `through`, and adds
 * the cells of `onto` that this reaches. `width` and `words` are the grid's; constants are faster.
 */
static WGI_INLINE void wgi_area_spread(wgi_area *area, const wgi_area *through,
                                       const wgi_area *onto, const wgi_row_steps *steps,
                                       int32_t width, int32_t words)
{
    /* Whole words are shifted along the rows, and then by a row each way. */
    uint64_t before = 0;
    uint64_t wide[1 + WGI_AREA_WORDS] = {0};
    WGI_UNROLL(8)
    for (int32_t word = 0; word < words; word++) {
        const uint64_t here = area->words[word] & through->words[word];
        const uint64_t after =
            word + 1 < words ? area->words[word + 1] & through->words[word + 1] : 0;
        wide[1 + word] = here | ((here << 1 | before >> 63) & steps->east.words[word]) |
                         ((here >> 1 | after << 63) & steps->west.words[word]);
        before = here;
    }
    WGI_UNROLL(8)
    for (int32_t word = 0; word < words; word++) {
        const uint64_t *row = &wide[1 + word];
        const uint64_t next = row[0] << width | row[-1] >> (64 - width);
        const uint64_t previous = row[0] >> width | row[1] << (64 - width);
        area->words[word] |= (row[0] | next | previous) & onto->words[word];
    }
}

/*
 * The cells that each beam crosses, worked out once. A beam is a diagonal of a box of cells. It is
 * the same from either end and at any place, so it is kept as bits from the box's first cell.
 */
typedef struct wgi_diagonals {
    uint64_t *bits;
    size_t words; /* in each: at least two */
} wgi_diagonals;

typedef struct wgi_diagonal {
    uint64_t *bits;
    uint32_t first, last; /* of the box. Neither is crossed. */
} wgi_diagonal;

/* Returns false if there is no memory. */
bool wgi_draw_diagonals(wgi_diagonals *lines, const wgi_grid *grid, wgi_arena *arena);

/* `width` is the grid's; a constant is faster. */
static inline wgi_diagonal wgi_diagonal_between(const wgi_diagonals *lines, int32_t from,
                                                int32_t to, int32_t width)
{
    const uint16_t low = (uint16_t)wgi_min(from, to);
    const uint16_t high = (uint16_t)wgi_max(from, to);
    const int32_t west = wgi_max(low % width - high % width, 0);
    const uint32_t first = (uint32_t)(low - west);
    const uint32_t last = (uint32_t)(high + west);
    return (wgi_diagonal){lines->bits + (2 * (last - first) + (west > 0)) * lines->words, first,
                          last};
}

/* For a cell of its box. */
static inline bool wgi_diagonal_crosses(wgi_diagonal line, int32_t cell)
{
    return wgi_cells_has(line.bits, cell - (int32_t)line.first);
}

/* The 64 bits of two words that start `shift` bits into the first. */
static inline uint64_t wgi_bits_across(uint64_t first, uint64_t second, uint32_t shift)
{
    return first >> shift | second << 1 << (63 - shift);
}

static inline bool wgi_diagonal_meets(wgi_diagonal line, const wgi_area *area)
{
    const uint32_t shift = line.first % 64;
    const uint32_t length = line.last - line.first;
    const uint64_t *words = &area->words[line.first / 64];

    /* Most lines lie in two words, and those take no branch. An unused word of `bits` is 0. */
    uint64_t met = (wgi_bits_across(words[0], words[1], shift) & line.bits[0]) |
                   (wgi_bits_across(words[1], words[1 + (length > 64)], shift) & line.bits[1]);
    for (uint32_t word = 2; 64 * word < length; word++)
        met |= wgi_bits_across(words[word], words[word + 1], shift) & line.bits[word];
    return met != 0;
}

/* A cell's eight neighbours, as two words of an area. That is enough on a grid up to 31 wide. */
typedef struct wgi_ring {
    uint64_t bits[2];
    uint32_t word;
} wgi_ring;

wgi_ring wgi_ring_around(const wgi_grid *grid, int32_t cell);

static inline bool wgi_ring_meets(const wgi_ring *ring, const wgi_area *area)
{
    const uint64_t *words = &area->words[ring->word];
    return ((ring->bits[0] & words[0]) | (ring->bits[1] & words[1])) != 0;
}

static inline void wgi_ring_add(const wgi_ring *ring, wgi_area *area)
{
    area->words[ring->word] |= ring->bits[0];
    area->words[ring->word + 1] |= ring->bits[1];
}

#define WGI_MAX_LANES 20
#define WGI_NO_LANE (WGI_MAX_LANES + 1)

/*
 * Up to 64 pieces by column, or by row: either is a lane. The pieces in any run of lanes are two
 * loads away, and those in a box are the common part of two runs. All zero while it holds none.
 */
typedef struct wgi_lanes {
    uint64_t before[WGI_MAX_LANES + 3]; /* the pieces in lower lanes than each, from lane -1 on */
} wgi_lanes;

/* Moves pieces that share a lane. Either `from` or `to` may be WGI_NO_LANE, but not both. */
static inline void wgi_lanes_move(wgi_lanes *lanes, uint64_t pieces, int32_t from, int32_t to)
{
    /* Most moves cross no more than two lanes, and those take no branch. */
    uint64_t *crossed = &lanes->before[wgi_min(from, to) + 2];
    const int32_t count = abs(to - from);
    crossed[0] ^= pieces & -(uint64_t)(count > 0);
    crossed[1] ^= pieces & -(uint64_t)(count > 1);
    for (int32_t at = 2; at < count; at++)
        crossed[at] ^= pieces;
}

/* The pieces from one lane to another. The run may reach one lane past either edge. */
static inline uint64_t wgi_lanes_between(const wgi_lanes *lanes, ptrdiff_t first, ptrdiff_t last)
{
    return lanes->before[last + 2] ^ lanes->before[first + 1];
}

/* The pieces that are no further than `distance` from a lane. It is 0 or more. */
static inline uint64_t wgi_lanes_near(const wgi_lanes *lanes, int32_t lane, int32_t distance)
{
    return wgi_lanes_between(lanes, wgi_max(lane - distance, 0),
                             wgi_min(lane + distance, WGI_MAX_LANES));
}

#endif
