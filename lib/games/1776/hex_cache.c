/*
 * The hexes that a phase offers. A phase is asked again after each move, which changes only a few
 * hexes, so a state keeps the last answer and tests again only the hexes that have changed.
 */
#include <string.h>

#include "games/1776/steps.h"

/* Marks the neighbours of each stale hex as stale too. */
static void widen(wg_state *state)
{
    const int32_t words = state->rules->grid.words;
    uint64_t *stale = ar_set(state, AR_STALE_SET);
    uint64_t changed[AR_MAX_PLACES / 64];
    memcpy(changed, stale, (size_t)words * sizeof *changed);
    for (int32_t word = 0; word < words; word++) {
        WGI_EACH_BIT (bit, changed[word]) {
            const int16_t *neighbours = ar_neighbours(state, word * 64 + (int32_t)bit);
            for (int32_t direction = 0; direction < WG_AR_DIRECTIONS; direction++)
                if (neighbours[direction] != WGI_NO_CELL)
                    wgi_cells_add(stale, neighbours[direction]);
        }
    }
}

void wgi_ar_offer_hexes(wg_state *state, wgi_step trial, ar_hex_test *test, ar_scope scope)
{
    const int32_t words = state->rules->grid.words;
    const uint64_t *held = ar_set(state, AR_HELD_SET + trial.player);
    uint64_t *listed = ar_set(state, AR_LISTED_SET);
    uint64_t *stale = ar_set(state, AR_STALE_SET);
    wgi_step *last = &ar_position_of(state)->listed_for;
    if (scope == AR_ANYTHING || memcmp(last, &trial, sizeof trial) != 0)
        memset(stale, UINT8_MAX, (size_t)words * sizeof *stale);
    else if (scope == AR_NEIGHBOURS)
        widen(state);
    *last = trial;

    for (int32_t word = 0; word < words; word++) {
        if (stale[word] == 0)
            continue;
        listed[word] &= ~stale[word];
        WGI_EACH_BIT (bit, stale[word] & held[word])
            listed[word] |= (uint64_t)test(state, trial, word * 64 + (int32_t)bit) << bit;
        stale[word] = 0;
    }
    wgi_offer_cells(state, ar_tables_of(state)->first_hex, listed);
}
