/* The games' heuristics, for bots. */
#include <string.h>

#include "core/observe/game_ai.h"
#include "core/variant/variant_steps.h"

int32_t wg_state_rate(const wg_state *state, wg_action *actions, int32_t *ratings, int32_t capacity)
{
    const int32_t count =
        ratings != NULL || capacity == 0 ? wg_state_legal(state, actions, capacity) : WG_INVALID;
    if (count <= 0 || count > capacity)
        return count;
    memset(ratings, 0, (size_t)count * sizeof *ratings);
    if (state->player == WG_CHANCE || count == 1)
        return count;

    /* Choices that variants add to a step of the game's come last, and are theirs to rate. */
    const wgi_step_entry *entry = wgi_top_entry(state);
    int32_t own = count;
    while (entry->joiners != NULL && actions[own - 1] >= state->rules->first_variant_choice)
        own--;
    state->rules->game->ai->rate(state, actions, own, ratings);
    if (entry->own != NULL || own < count)
        wgi_rate_for_variants(state, actions, count, ratings);
    return count;
}

int32_t wg_state_evaluate(const wg_state *state, int32_t player)
{
    if (state == NULL || !wgi_below(player, 2))
        return 0;
    if (state->ending != WG_PLAYING)
        return wg_state_result(state, player) * WG_WIN_VALUE;
    const int32_t value = wgi_max(
        1 - WG_WIN_VALUE, wgi_min(state->rules->game->ai->evaluate(state), WG_WIN_VALUE - 1));
    return player == 0 ? value : -value;
}

int32_t wg_state_clock(const wg_state *state)
{
    return state != NULL ? state->rules->game->ai->clock(state) : WG_INVALID;
}

int32_t wg_state_attack_stage(const wg_state *state)
{
    if (state == NULL)
        return WG_INVALID;
    return state->ending == WG_PLAYING ? state->rules->game->ai->attack_stage(state)
                                       : WG_OUTSIDE_ATTACK;
}

int32_t wg_rules_search_budget(const wg_rules *rules)
{
    return rules != NULL ? rules->game->ai->search_budget : WG_INVALID;
}
