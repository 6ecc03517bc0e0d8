/* Lines of sight, traced once, on a board as hexflood.h describes it. */
#ifndef WGI_HEXSIGHT_H
#define WGI_HEXSIGHT_H

#include "board/cells.h"
#include "board/grid.h"

#define WGI_MAX_CROSSINGS 255

/* On a line: a hex that it crosses, twice; or the two hexes of a hexside that it runs along. */
typedef struct wgi_hex_pair {
    int16_t a, b;
} wgi_hex_pair;

/* What lies between two hexes, as offsets from the first. It serves every pair so placed. */
typedef struct wgi_sight_line {
    const wgi_hex_pair *crossings; /* NULL for a line that is too far to be kept */
    uint8_t count;
    uint8_t distance;
    uint8_t entry_sides : 6; /* of the second hex */
    uint8_t is_upright : 1;

    /* The same crossings as bits, counted from `lowest`, unless the line is too long for that. */
    uint8_t is_long : 1;
    uint8_t gap; /* from the lower hex at a hexside to the higher */
    int16_t lowest, highest;
    uint64_t through, hexsides;
} wgi_sight_line;

typedef struct wgi_sight_end {
    int16_t key;    /* the difference of two hexes' keys finds the line between them */
    bool is_on_rim; /* at either end of a long row */
} wgi_sight_end;

typedef struct wgi_sight {
    const wgi_grid *grid;
    const wgi_sight_line *lines; /* points to the middle of its table */
    const uint8_t *arcs;         /* likewise; see wgi_arcs_between */
    wgi_sight_end *ends;
} wgi_sight;

/* False if memory ran out. */
bool wgi_trace_sight(wgi_sight *sight, const wgi_grid *grid, wgi_arena *arena);

static inline const wgi_sight_line *wgi_line_between(const wgi_sight *sight, int32_t from,
                                                     int32_t to)
{
    return &sight->lines[sight->ends[to].key - sight->ends[from].key];
}

/* The directions from one hex that are within 45 degrees of the line to another, as bits. */
static inline uint32_t wgi_arcs_between(const wgi_sight *sight, int32_t from, int32_t to)
{
    return sight->arcs[sight->ends[to].key - sight->ends[from].key];
}

/* Takes out of a set the hexes that are not in the arc of a direction. */
static inline void wgi_keep_arc(const wgi_sight *sight, int32_t from, int32_t direction,
                                uint64_t *restrict cells, int32_t words)
{
    const uint8_t *arcs = sight->arcs - sight->ends[from].key;
    const uint32_t wanted = 1U << direction;
    for (size_t word = 0; word < (size_t)words; word++)
        WGI_EACH_BIT (place, cells[word])
            if ((arcs[sight->ends[64 * word + place].key] & wanted) == 0)
                cells[word] ^= (uint64_t)1 << place;
}

/*
 * Writes the first `most` crossings that block a line, and returns how many. One obstacle blocks a
 * line through it, and along a hexside it takes two. Off the board there are none.
 */
int32_t wgi_find_blocks(const wgi_sight *sight, const uint64_t *obstacles, int32_t from, int32_t to,
                        wgi_hex_pair *blocks, int32_t most);

/* Whether that finds none. It is pure, so that a caller's loads need not be repeated after it. */
#ifdef __GNUC__
__attribute__((pure))
#endif
bool wgi_sees_by_crossings(const wgi_sight *sight, const uint64_t *obstacles, int32_t from,
                           int32_t to);

/* Only a line down the very edge has hexsides that are half off the board. */
static inline bool wgi_is_along_rim(const wgi_sight *sight, int32_t from,
                                    const wgi_sight_line *line)
{
    return line->is_upright && sight->ends[from].is_on_rim;
}

/* Whether nothing blocks a line. It tests all the crossings of a short one at once. */
static inline bool wgi_sees_hex(const wgi_sight *sight, const uint64_t *obstacles, int32_t from,
                                int32_t to)
{
    const wgi_sight_line *line = wgi_line_between(sight, from, to);
    if (WGI_RARELY(line->is_long || line->is_upright) &&
        (line->is_long || wgi_is_along_rim(sight, from, line)))
        return wgi_sees_by_crossings(sight, obstacles, from, to);
    const uint64_t window = wgi_bit_window(obstacles, from + line->lowest, from + line->highest);
    return (window & (line->through | (line->hexsides & window >> line->gap))) == 0;
}

#endif
