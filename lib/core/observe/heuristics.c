/* The games' heuristics, for bots. */
#include <string.h>

#include "core/observe/game_ai.h"
#include "core/play/states.h"
#include "core/variant/effects.h"
#include "core/variant/variant_steps.h"

typedef struct rating_job {
    const wg_action *actions;
    int32_t *ratings;
    int32_t count;
} rating_job;

static wg_status rate(const wg_state *state, void *user)
{
    const rating_job *job = user;

    /* Choices that variants add to a step of the game's come last, and are theirs to rate. */
    const wgi_step_entry *entry = wgi_top_entry(state);
    int32_t own = job->count;
    while (entry->joiners != NULL && job->actions[own - 1] >= state->rules->first_variant_choice)
        own--;
    state->rules->game->ai->rate(state, job->actions, own, job->ratings);
    if (entry->own != NULL || own < job->count)
        wgi_rate_for_variants(state, job->actions, job->count, job->ratings);
    if (state->rules->advises_bots)
        wgi_adjust_ratings(state, job->actions, job->count, job->ratings);
    return WG_OK;
}

int32_t wg_state_rate(const wg_state *state, wg_action *actions, int32_t *ratings, int32_t capacity)
{
    const int32_t count =
        ratings != NULL || capacity == 0 ? wg_state_legal(state, actions, capacity) : WG_INVALID;
    if (count <= 0 || count > capacity)
        return count;
    memset(ratings, 0, (size_t)count * sizeof *ratings);
    if (state->player != WG_CHANCE && count > 1)
        (void)wgi_inspect(state, rate, &(rating_job){actions, ratings, count}, NULL);
    return count;
}

static wg_status evaluate(const wg_state *state, void *user)
{
    int32_t *value = user;
    *value = state->rules->game->ai->evaluate(state);
    if (!state->rules->advises_bots)
        return WG_OK;
    for (wg_context context = wgi_all_variants(state, WGI_READ); wgi_next_in_chain(&context);) {
        const wg_variant *def = &context.variant->def;
        int32_t answer = *value;
        if (def->evaluate != NULL && def->evaluate(def->user, &context, &answer) == WG_OK)
            *value = wgi_bounded_rating(answer);
    }
    return WG_OK;
}

int32_t wg_state_evaluate(const wg_state *state, int32_t player)
{
    if (state == NULL || !wgi_below(player, 2))
        return 0;
    if (state->ending != WG_PLAYING)
        return wg_state_result(state, player) * WG_WIN_VALUE;
    int32_t value = 0;
    (void)wgi_inspect(state, evaluate, &value, NULL);
    value = wgi_max(1 - WG_WIN_VALUE, wgi_min(value, WG_WIN_VALUE - 1));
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
