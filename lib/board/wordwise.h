/* Work on whole sets of cells, for games whose play is mostly that. */
#ifndef WGI_WORDWISE_H
#define WGI_WORDWISE_H

#include "board/cells.h"

/* Runs a statement for each word of a set. For a board of two words it is straight code. */
#define WGI_FOR_WORDS(word, words, ...)                                                            \
    do {                                                                                           \
        const int32_t words_ = (words);                                                            \
        if (WGI_RARELY(words_ != 2)) {                                                             \
            for (int32_t word = 0; (word) < words_; (word)++)                                      \
                __VA_ARGS__;                                                                       \
        } else {                                                                                   \
            WGI_UNROLL(2)                                                                          \
            for (int32_t word = 0; (word) < 2; (word)++)                                           \
                __VA_ARGS__;                                                                       \
        }                                                                                          \
    } while (0)

/* As WGI_EACH_CELL, but faster, and the body cannot `break`. */
#define WGI_EVERY_CELL(cell, cells, words)                                                         \
    for (int32_t cell##_word = 0, cell; cell##_word < (words); cell##_word++)                      \
        for (uint64_t cell##_left = (cells)[cell##_word];                                          \
             cell##_left != 0 && ((cell) = cell##_word * 64 + wgi_lowest_bit(cell##_left), true);  \
             cell##_left &= cell##_left - 1)

static inline bool wgi_has_any_cell(const uint64_t *cells, int32_t words)
{
    uint64_t any = 0;
    WGI_FOR_WORDS(word, words, any |= cells[word]);
    return any != 0;
}

/* Takes out of a set the cells that are not in another. */
static inline void wgi_keep_cells(uint64_t *cells, const uint64_t *kept, int32_t words)
{
    for (int32_t word = 0; word < words; word++)
        cells[word] &= kept[word];
}

#endif
