#include "board/hexflood.h"

/* Puts each hex that is near enough in the set for its distance. */
static void draw_rings(const wgi_grid *grid, int32_t from, int32_t range, uint64_t *rings,
                       size_t stride)
{
    const wgi_point centre = grid->points[from];
    const int32_t last_row = wgi_min(centre.y + range, grid->height - 1);
    for (int32_t y = wgi_max(centre.y - range, 0); y <= last_row; y++) {
        const int32_t spread = 2 * range - abs(y - centre.y);
        const int32_t last_x = wgi_min(centre.x + spread, grid->width - 1);
        for (int32_t x = wgi_max(centre.x - spread, y % 2); x <= last_x; x += 2) {
            const int32_t distance =
                wgi_offset_distance(WGI_HEX_POINTY, x - centre.x, y - centre.y);
            if (distance > 0)
                wgi_cells_add(rings + (size_t)(distance - 1) * stride, (grid->width * y + x) / 2);
        }
    }
}

bool wgi_measure_ranges(wgi_ranges *ranges, const wgi_grid *grid, wgi_arena *arena,
                        int32_t farthest)
{
    const size_t words = (size_t)grid->words;
    const size_t stride = (size_t)grid->count * words;
    *ranges = (wgi_ranges){.grid = grid, .words = grid->words, .farthest = farthest};
    ranges->within = wgi_arena_take(arena, (size_t)farthest * stride, sizeof *ranges->within);
    ranges->ends = wgi_arena_take(arena, words, sizeof *ranges->ends);
    if (ranges->within == NULL || ranges->ends == NULL)
        return false;

    for (int32_t cell = 0; cell < grid->count; cell++) {
        draw_rings(grid, cell, farthest, ranges->within + (size_t)cell * words, stride);

        wgi_row_ends *ends = &ranges->ends[wgi_word_of(cell)];
        const int32_t to_edge[] = {grid->points[cell].x, grid->width - 1 - grid->points[cell].x};
        for (int32_t edge = 0; edge < 2; edge++) {
            ends->all[edge] |= to_edge[edge] <= 1 ? wgi_bit_of(cell) : 0;
            ends->of_long[edge] |= to_edge[edge] == 0 ? wgi_bit_of(cell) : 0;
        }
    }
    for (size_t word = stride; word < (size_t)farthest * stride; word++)
        ranges->within[word] |= ranges->within[word - stride];
    return true;
}

/*
 * Adds to a set the neighbours of all the hexes in one word of another. They are at 1, `by` and
 * `by` + 1 either way, where `by` is the length of a short row; only the ends of rows lack some.
 */
static WGI_INLINE void spread(const wgi_ranges *ranges, int32_t word, int32_t words, uint64_t from,
                              uint64_t *restrict cells)
{
    const int32_t by = ranges->grid->width >> 1;
    const wgi_row_ends *ends = &ranges->ends[word];
    const uint64_t east = from & ~ends->all[1];
    const uint64_t west = from & ~ends->all[0];
    const uint64_t eastward = from & ~ends->of_long[1];
    const uint64_t westward = from & ~ends->of_long[0];
    const uint64_t south = westward | eastward << 1;
    const uint64_t north = eastward | westward >> 1;
    cells[word] |= east << 1 | west >> 1 | south << by | north >> by;

    /* The part of `south << by` that leaves the word is the top of `north`, and the reverse. */
    if (word + 1 < words)
        cells[word + 1] |= east >> 63 | north >> (63 - by);
    if (word > 0)
        cells[word - 1] |= west << 63 | south << (63 - by);
}

void wgi_flood_further(const wgi_ranges *ranges, int32_t steps, const uint64_t *open,
                       const uint64_t *stops, uint64_t *restrict cells)
{
    const int32_t words = ranges->words;
    uint64_t passed[WGI_MAX_FLOOD_WORDS];
    for (; steps > 0; steps--) {
        WGI_FOR_WORDS(word, words, passed[word] = cells[word] & ~stops[word]);
        WGI_FOR_WORDS(word, words,
                      if (passed[word] != 0) spread(ranges, word, words, passed[word], cells));
        WGI_FOR_WORDS(word, words, cells[word] &= open[word]);
    }
}

/* Adds the open neighbours of one hex, in some directions. */
static inline void step_from(const wgi_grid *grid, int32_t cell, int32_t directions,
                             const uint64_t *open, uint64_t *cells)
{
    const int16_t *neighbours = wgi_neighbours(grid, cell);
    WGI_EACH_BIT (direction, (uint32_t)directions) {
        const int32_t next = neighbours[direction];
        if (next != WGI_NO_CELL && wgi_cells_has(open, next))
            wgi_cells_add(cells, next);
    }
}

WGI_NOINLINE static void go_on_towards(const wgi_grid *grid, int32_t steps, int32_t directions,
                                       const uint64_t *open, const uint64_t *stops, uint64_t *cells)
{
    uint64_t passed[WGI_MAX_FLOOD_WORDS];
    for (; steps > 0; steps--) {
        WGI_FOR_WORDS(word, grid->words, passed[word] = cells[word] & ~stops[word]);
        WGI_EVERY_CELL (cell, passed, grid->words)
            step_from(grid, cell, directions, open, cells);
    }
}

/* A move that may take only some directions goes hex by hex. */
void wgi_flood_towards(const wgi_ranges *ranges, int32_t from, int32_t steps, int32_t directions,
                       const uint64_t *open, const uint64_t *stops, uint64_t *cells)
{
    WGI_FOR_WORDS(word, ranges->words, cells[word] = 0);
    if (steps > 0)
        step_from(ranges->grid, from, directions, open, cells);
    if (steps > 1)
        go_on_towards(ranges->grid, steps - 1, directions, open, stops, cells);
}
