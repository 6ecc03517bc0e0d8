/* Sets of up to 256 numbers, such as pieces. They are small enough to pass by value. */
#ifndef WGI_SET_H
#define WGI_SET_H

#include "board/cells.h"

#define WGI_SET_WORDS 4

typedef struct wgi_set {
    uint64_t words[WGI_SET_WORDS];
} wgi_set;

#define WGI_EMPTY_SET ((wgi_set){{0}})
#define WGI_FULL_SET ((wgi_set){{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}})

/*
 * Visits a set in ascending order. The body may remove members, but not add any. Leave it with
 * `return`, never `break`.
 */
#define WGI_EACH_IN(member, set)                                                                   \
    for (int32_t member##_word = 0, member; member##_word < WGI_SET_WORDS; member##_word++)        \
        for (uint64_t member##_left = (set).words[member##_word];                                  \
             member##_left != 0 &&                                                                 \
             ((member) = 64 * member##_word + wgi_lowest_bit(member##_left), true);                \
             member##_left &= (member##_left - 1) & (set).words[member##_word])

static inline bool wgi_set_has(const wgi_set *set, int32_t member)
{
    return wgi_cells_has(set->words, member);
}

static inline void wgi_set_add(wgi_set *set, int32_t member)
{
    wgi_cells_add(set->words, member);
}

static inline void wgi_set_remove(wgi_set *set, int32_t member)
{
    wgi_cells_remove(set->words, member);
}

static inline wgi_set wgi_set_with(wgi_set set, int32_t member)
{
    wgi_set_add(&set, member);
    return set;
}

static inline wgi_set wgi_set_or(wgi_set a, wgi_set b)
{
    for (int32_t word = 0; word < WGI_SET_WORDS; word++)
        a.words[word] |= b.words[word];
    return a;
}

static inline wgi_set wgi_set_and(wgi_set a, wgi_set b)
{
    for (int32_t word = 0; word < WGI_SET_WORDS; word++)
        a.words[word] &= b.words[word];
    return a;
}

static inline wgi_set wgi_set_minus(wgi_set a, wgi_set b)
{
    for (int32_t word = 0; word < WGI_SET_WORDS; word++)
        a.words[word] &= ~b.words[word];
    return a;
}

static inline bool wgi_set_is_empty(wgi_set set)
{
    return (set.words[0] | set.words[1] | set.words[2] | set.words[3]) == 0;
}

static inline bool wgi_set_is_within(wgi_set part, wgi_set whole)
{
    return wgi_set_is_empty(wgi_set_minus(part, whole));
}

/* The lowest member, or -1. */
static inline int32_t wgi_set_first(const wgi_set *set)
{
    return wgi_cells_next(set->words, WGI_SET_WORDS, 0);
}

/* Whether a set that is not empty has just one member. */
static inline bool wgi_set_is_one(const wgi_set *set)
{
    return wgi_cells_next(set->words, WGI_SET_WORDS, wgi_set_first(set) + 1) < 0;
}

#endif
