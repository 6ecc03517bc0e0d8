/*
 * Telling variants of towns that change hands.
 *
 * No one rule does that, so control is compared between steps with a note of how it stood. The note
 * is true whenever play stops, and so is made afresh after a load. It is of British control alone,
 * since the American's may be a secret (AR-85).
 */
#include "games/1776/rules/rules.h"

static void watch_town(wg_state *state, int32_t cell, bool is_news)
{
    uint64_t *noted = ar_set(state, AR_BRITISH_TOWNS_SET);
    const bool is_british = wgi_ar_controls(state, WG_AR_BRITISH, cell);
    if (is_british == wgi_cells_has(noted, cell))
        return;
    if (is_british)
        wgi_cells_add(noted, cell);
    else
        wgi_cells_remove(noted, cell);
    if (is_news)
        WGI_AFTER(state, WG_EFFECT_CAPTURE, .player = is_british ? WG_AR_BRITISH : WG_AR_AMERICAN,
                  .cell = cell, .kind = WG_AR_TAKE_TOWN, .amount = 1, .rule = "AR-85");
}

void wgi_ar_watch_towns(wg_state *state)
{
    const wgi_grid *grid = &state->rules->grid;
    const uint64_t *noted = ar_set(state, AR_BRITISH_TOWNS_SET);
    const uint64_t *held = ar_set(state, AR_HELD_SET + WG_AR_BRITISH);
    const bool needs_units = !WGI_HOOKED(state, wg_ar_hooks, has_control);
    const bool is_news =
        ar_position_of(state)->are_towns_noted && ar_phase(state) != AR_STEP_SET_UP;
    for (int32_t word = 0; word < grid->words; word++) {
        const uint64_t candidates = needs_units ? noted[word] | held[word] : UINT64_MAX;
        WGI_EACH_BIT (bit, candidates) {
            const int32_t cell = 64 * word + (int32_t)bit;
            if (cell < grid->count && ar_hex_of(state, cell)->town != NULL &&
                ar_hex_of(state, cell)->in_play)
                watch_town(state, cell, is_news);
        }
    }
    ar_position_of(state)->are_towns_noted = true;
}
