/* The games' heuristics, for bots. */
#include "core/observe/judge/heuristics.h"

#include <string.h>

#include "core/observe/game_ai.h"
#include "core/play/states.h"
#include "core/variant/effects.h"
#include "core/variant/variant_steps.h"

int32_t wgi_rate_by_game(const wg_state *state, const wg_action *actions, int32_t count,
                         int32_t *ratings)
{
    /* Choices that variants add to a step of the game's come last, and are theirs to rate. */
    int32_t own = count;
    if (wgi_top_entry(state)->joiners != NULL)
        while (actions[own - 1] >= state->rules->first_variant_choice)
            own--;
    state->rules->game->ai->rate(state, actions, own, ratings);
    return own;
}

void wgi_rate_by_variants(const wg_state *state, const wg_action *actions, int32_t count,
                          int32_t *ratings)
{
    const wgi_step_entry *entry = wgi_top_entry(state);
    if (entry->own != NULL ||
        (entry->joiners != NULL && actions[count - 1] >= state->rules->first_variant_choice))
        wgi_rate_for_variants(state, actions, count, ratings);
    if (state->rules->advises_bots)
        wgi_adjust_ratings(state, actions, count, ratings);
}

typedef struct rating_job {
    const wg_action *actions;
    int32_t *ratings;
    int32_t count;
    wgi_rater *rate;
} rating_job;

static wg_status do_rating(const wg_state *state, void *user)
{
    const rating_job *job = user;
    job->rate(state, job->actions, job->count, job->ratings);
    return WG_OK;
}

int32_t wgi_rate_with(const wg_state *state, wg_action *actions, int32_t *ratings, int32_t capacity,
                      wgi_rater *rate)
{
    const int32_t count =
        ratings != NULL || capacity == 0 ? wg_state_legal(state, actions, capacity) : WG_INVALID;
    if (count <= 0 || count > capacity)
        return count;
    memset(ratings, 0, (size_t)count * sizeof *ratings);
    if (state->player != WG_CHANCE && count > 1)
        (void)wgi_inspect(state, do_rating, &(rating_job){actions, ratings, count, rate}, NULL);
    return count;
}

static void rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings)
{
    (void)wgi_rate_by_game(state, actions, count, ratings);
    wgi_rate_by_variants(state, actions, count, ratings);
}

int32_t wg_state_rate(const wg_state *state, wg_action *actions, int32_t *ratings, int32_t capacity)
{
    return wgi_rate_with(state, actions, ratings, capacity, rate);
}

typedef struct value_job {
    int32_t (*evaluate)(const wg_state *state);
    int32_t value;
} value_job;

static wg_status do_valuing(const wg_state *state, void *user)
{
    value_job *job = user;
    job->value = job->evaluate(state);
    if (!state->rules->advises_bots)
        return WG_OK;
    for (wg_context context = wgi_all_variants(state, WGI_READ); wgi_next_in_chain(&context);) {
        const wg_variant *def = &context.variant->def;
        int32_t answer = job->value;
        if (def->evaluate != NULL && def->evaluate(def->user, &context, &answer) == WG_OK)
            job->value = wgi_bounded_rating(answer);
    }
    return WG_OK;
}

int32_t wgi_evaluate_with(const wg_state *state, int32_t player,
                          int32_t (*evaluate)(const wg_state *state))
{
    if (state == NULL || !wgi_below(player, 2))
        return 0;
    if (state->ending != WG_PLAYING)
        return wg_state_result(state, player) * WG_WIN_VALUE;
    value_job job = {evaluate, 0};
    (void)wgi_inspect(state, do_valuing, &job, NULL);
    const int32_t value = wgi_max(1 - WG_WIN_VALUE, wgi_min(job.value, WG_WIN_VALUE - 1));
    return player == 0 ? value : -value;
}

static int32_t evaluate(const wg_state *state)
{
    return state->rules->game->ai->evaluate(state);
}

int32_t wg_state_evaluate(const wg_state *state, int32_t player)
{
    return wgi_evaluate_with(state, player, evaluate);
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
