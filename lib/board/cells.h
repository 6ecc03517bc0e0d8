/* Sets of cells, one bit a cell. The number of words is fixed when the rules are built. */
#ifndef WGI_CELLS_H
#define WGI_CELLS_H

#include "base/bits.h"

static inline bool wgi_cells_has(const uint64_t *cells, int32_t cell)
{
    return (cells[wgi_word_of(cell)] >> ((uint32_t)cell % 64) & 1) != 0;
}

static inline void wgi_cells_add(uint64_t *cells, int32_t cell)
{
    cells[wgi_word_of(cell)] |= wgi_bit_of(cell);
}

static inline void wgi_cells_remove(uint64_t *cells, int32_t cell)
{
    cells[wgi_word_of(cell)] &= ~wgi_bit_of(cell);
}

/* The first cell of a set that is not below `from`, or -1. */
static inline int32_t wgi_cells_next(const uint64_t *cells, int32_t words, int32_t from)
{
    uint64_t wanted = ~(wgi_bit_of(from) - 1);
    for (int32_t word = (int32_t)wgi_word_of(from); word < words; word++, wanted = UINT64_MAX)
        if ((cells[word] & wanted) != 0)
            return word * 64 + wgi_lowest_bit(cells[word] & wanted);
    return -1;
}

/* Visits a set in ascending order. The body may remove the cell that it is given. */
#define WGI_EACH_CELL(cell, cells, words)                                                          \
    for (int32_t cell = wgi_cells_next(cells, words, 0); (cell) >= 0;                              \
         (cell) = wgi_cells_next(cells, words, (cell) + 1))

#endif
