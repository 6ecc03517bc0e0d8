/* Sets of pieces, small enough to pass by value. */
#ifndef WGI_W15_SET_H
#define WGI_W15_SET_H

#include "board/cells.h"

#define W15_SET_WORDS 4

typedef struct w15_set {
    uint64_t words[W15_SET_WORDS];
} w15_set;

#define W15_EMPTY ((w15_set){{0}})

/*
 * Visits a set in ascending order. The body may remove members, but not add any. Leave it with
 * `return`, never `break`.
 */
#define W15_EACH(member, set)                                                                      \
    for (int32_t member##_word = 0, member; member##_word < W15_SET_WORDS; member##_word++)        \
        for (uint64_t member##_left = (set).words[member##_word];                                  \
             member##_left != 0 &&                                                                 \
             ((member) = 64 * member##_word + wgi_lowest_bit(member##_left), true);                \
             member##_left &= (member##_left - 1) & (set).words[member##_word])

static inline bool w15_has(const w15_set *set, int32_t member)
{
    return wgi_cells_has(set->words, member);
}

static inline void w15_add(w15_set *set, int32_t member)
{
    wgi_cells_add(set->words, member);
}

static inline void w15_remove(w15_set *set, int32_t member)
{
    wgi_cells_remove(set->words, member);
}

static inline w15_set w15_with(w15_set set, int32_t member)
{
    w15_add(&set, member);
    return set;
}

static inline w15_set w15_either(w15_set a, w15_set b)
{
    for (int32_t word = 0; word < W15_SET_WORDS; word++)
        a.words[word] |= b.words[word];
    return a;
}

static inline w15_set w15_both(w15_set a, w15_set b)
{
    for (int32_t word = 0; word < W15_SET_WORDS; word++)
        a.words[word] &= b.words[word];
    return a;
}

static inline w15_set w15_except(w15_set a, w15_set b)
{
    for (int32_t word = 0; word < W15_SET_WORDS; word++)
        a.words[word] &= ~b.words[word];
    return a;
}

static inline bool w15_is_empty(w15_set set)
{
    return (set.words[0] | set.words[1] | set.words[2] | set.words[3]) == 0;
}

static inline bool w15_is_within(w15_set part, w15_set whole)
{
    return w15_is_empty(w15_except(part, whole));
}

/* The lowest member, or -1. */
static inline int32_t w15_first(const w15_set *set)
{
    return wgi_cells_next(set->words, W15_SET_WORDS, 0);
}

/* Whether a set that is not empty has just one member. */
static inline bool w15_is_one(const w15_set *set)
{
    return wgi_cells_next(set->words, W15_SET_WORDS, w15_first(set) + 1) < 0;
}

#endif
