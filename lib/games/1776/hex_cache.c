/*
 * Offering hexes. A phase is asked again after each move, which changes only a few
 * hexes, so a state keeps the last answer and tests again only the hexes that have changed.
 *
 *   listed_for     the trial step that was last asked about; zero if that answer is of no use
 *   AR_LISTED_SET  the answer
 *   AR_STALE_SET   the hexes that have changed since
 *   AR_FACED_SET   the hexes that the enemy held then; kept only for AR_NEIGHBOURS
 */
#include <string.h>

#include "games/1776/steps.h"

/* Visits the number of each word that a summary has. It reads the summary a word at a time. */
#define EACH_WORD(word, summary)                                                                   \
    for (int32_t word##_part = 0, word; word##_part < AR_SUMMARY_WORDS; word##_part++)             \
        for (uint64_t word##_left = (summary)[word##_part];                                        \
             word##_left != 0 && ((word) = 64 * word##_part + wgi_lowest_bit(word##_left), true);  \
             word##_left &= word##_left - 1)

static inline uint64_t passing(const wg_state *state, wgi_step trial, ar_hex_test *test,
                               int32_t word, uint64_t hexes)
{
    uint64_t passed = 0;
    WGI_EACH_BIT (bit, hexes & ar_set(state, AR_HELD_SET + trial.player)[word])
        passed |= (uint64_t)test(state, trial, word * 64 + (int32_t)bit) << bit;
    return passed;
}

static void list_afresh(wg_state *state, wgi_step trial, ar_hex_test *test)
{
    const int32_t words = state->rules->grid.words;
    const size_t bytes = (size_t)words * sizeof(uint64_t);
    for (int32_t word = 0; word < words; word++)
        ar_set(state, AR_LISTED_SET)[word] = passing(state, trial, test, word, UINT64_MAX);
    memset(ar_set(state, AR_STALE_SET), 0, bytes);
    memcpy(ar_set(state, AR_FACED_SET), ar_set(state, AR_HELD_SET + 1 - trial.player), bytes);
}

static void list_stale(wg_state *state, wgi_step trial, ar_hex_test *test)
{
    uint64_t *listed = ar_set(state, AR_LISTED_SET);
    uint64_t *stale = ar_set(state, AR_STALE_SET);
    EACH_WORD(word, ar_position_of(state)->stale_words)
    {
        listed[word] =
            (listed[word] & ~stale[word]) | passing(state, trial, test, word, stale[word]);
        stale[word] = 0;
    }
}

/* Marks as stale the side's hexes next to each stale one that the enemy holds, or held. */
static void widen(wg_state *state, int32_t side)
{
    const uint64_t *enemy = ar_set(state, AR_HELD_SET + 1 - side);
    uint64_t *faced = ar_set(state, AR_FACED_SET);
    EACH_WORD(word, ar_position_of(state)->stale_words)
    {
        WGI_EACH_BIT (bit, ar_set(state, AR_STALE_SET)[word] & (faced[word] | enemy[word])) {
            const int16_t *neighbours = ar_neighbours(state, word * 64 + (int32_t)bit);
            for (int32_t direction = 0; direction < WG_AR_DIRECTIONS; direction++)
                if (neighbours[direction] != WGI_NO_CELL &&
                    ar_holds(state, side, neighbours[direction]))
                    ar_touch(state, neighbours[direction]);
        }
        faced[word] = enemy[word];
    }
}

/* The first offer of an `ask`, so the set is copied in whole. */
static void offer_listed(wg_state *state)
{
    const uint64_t *listed = ar_set(state, AR_LISTED_SET);
    int32_t words = state->rules->grid.words;
    while (words > 0 && listed[words - 1] == 0)
        words--;
    if (words == 0)
        return;
    uint64_t others = listed[words - 1] & (listed[words - 1] - 1);
    for (int32_t word = words - 2; word >= 0 && others == 0; word--)
        others = listed[word];

    const int32_t first = (int32_t)wgi_word_of(ar_tables_of(state)->first_hex);
    memset(wgi_legal_room(state), 0, (size_t)first * sizeof *listed);
    memcpy(wgi_legal_room(state) + first, listed, (size_t)words * sizeof *listed);
    wgi_offer_written(state, first + words, others != 0);
}

void wgi_ar_offer_hexes(wg_state *state, wgi_step trial, ar_hex_test *test, ar_scope scope)
{
    ar_position *position = ar_position_of(state);
    if (scope == AR_ANYTHING || memcmp(&position->listed_for, &trial, sizeof trial) != 0) {
        list_afresh(state, trial, test);
    } else {
        if (scope == AR_NEIGHBOURS)
            widen(state, trial.player);
        list_stale(state, trial, test);
    }
    position->listed_for = scope != AR_ANYTHING ? trial : (wgi_step){0};
    memset(position->stale_words, 0, sizeof position->stale_words);
    offer_listed(state);
}

bool wgi_ar_is_listing_true(const wg_state *state, int32_t kind, ar_hex_test *test)
{
    const ar_position *position = ar_position_of(state);
    if (position->listed_for.kind != kind ||
        wgi_cells_next(position->stale_words, AR_SUMMARY_WORDS, 0) >= 0)
        return true;
    for (int32_t word = 0; word < state->rules->grid.words; word++)
        if (ar_set(state, AR_LISTED_SET)[word] !=
            passing(state, position->listed_for, test, word, UINT64_MAX))
            return false;
    return true;
}

/* The hexes lie far into the set of actions, so the words before them are cleared in one go. */
void wgi_ar_offer_steps(wg_state *state, int32_t cell, uint64_t directions)
{
    directions &= AR_ALL_SIDES;
    if (directions == 0)
        return;
    const wg_action first_hex = ar_tables_of(state)->first_hex;
    const uint32_t used = state->legal_words;
    const uint32_t needed = wgi_word_of(first_hex + ar_hex_of(state, cell)->last_neighbour) + 1;
    const int16_t *neighbours = ar_neighbours(state, cell);
    uint64_t *legal = wgi_legal_room(state);
    state->offered += 1 + ((directions & (directions - 1)) != 0);
    state->legal_words = (uint16_t)needed;
    memset(legal + used, 0, (needed - used) * sizeof *legal);
    WGI_EACH_BIT (direction, directions)
        wgi_cells_add(legal + wgi_word_of(first_hex), neighbours[direction]);
}
