/* Learned ratings and values: a game's guess, its network's correction, and variants' advice. */
#include "core/observe/judge/expert.h"

#include "core/observe/judge/heuristics.h"
#include "core/variant/effects.h"

#define ADVICE_WEIGHT 8 /* of a point by which a variant changes a rating */

/* Of a point where the ratings stand, so that the best is all but certain. */
#define UNTRAINED_WEIGHT 4096

static int32_t find_best(const int32_t *ratings, int32_t count)
{
    int32_t best = 0;
    for (int32_t at = 1; at < count; at++)
        best = ratings[at] > ratings[best] ? at : best;
    return best;
}

/*
 * Adds what variants change in a rating to its guess. If they put first an action that is no
 * candidate, such as one of their own, the network knows nothing of it and stands aside.
 */
static void take_advice(const wg_state *state, int32_t count, int32_t *ratings,
                        wgi_decision *decision)
{
    const int32_t games_best = find_best(ratings, decision->action_count);
    const int32_t top = ratings[games_best];
    int32_t before[WGI_MAX_CANDIDATES];
    const int32_t candidate_count = decision->count;
    for (int32_t rank = 0; rank < candidate_count; rank++)
        before[rank] = ratings[decision->candidates[rank].at];
    wgi_rate_by_variants(state, decision->actions, count, ratings);

    const int32_t best = find_best(ratings, count);
    bool knows_best = best == games_best && ratings[best] <= top;
    decision->count = 0;
    for (int32_t rank = 0; rank < candidate_count; rank++) {
        wgi_candidate candidate = decision->candidates[rank];
        const int64_t change = (int64_t)ratings[candidate.at] - before[rank];
        if (change < 0 && ratings[candidate.at] <= WG_RULED_OUT)
            continue;
        knows_best = knows_best || candidate.at == best;
        candidate.guess = wgi_bounded_rating(candidate.guess + ADVICE_WEIGHT * change);
        decision->candidates[decision->count++] = candidate;
    }
    if (!knows_best)
        decision->count = 0;
}

void wgi_describe_decision(const wg_state *state, const wg_action *actions, int32_t count,
                           int32_t *ratings, wgi_decision *decision)
{
    const wgi_game_expert *expert = state->rules->game->ai->expert;
    decision->actions = actions;
    decision->ratings = ratings;
    decision->action_count = wgi_rate_by_game(state, actions, count, ratings);
    decision->head = WGI_NO_HEAD;
    decision->situation = (wgi_features){0};
    decision->count = 0;
    if (expert != NULL && decision->action_count > 1 && wgi_is_games_step(state, wgi_top(state)))
        expert->describe_decision(state, decision);
    if (state->rules->on_count > 0)
        take_advice(state, count, ratings, decision);
}

void wgi_rate_candidates(const wgi_network *network, const wgi_decision *decision, int32_t *ratings)
{
    for (int32_t place = 0; place < decision->count; place++)
        ratings[place] = wgi_bounded_rating(decision->candidates[place].guess);
    if (decision->head == WGI_NO_HEAD || decision->count < 2)
        return;
    const wgi_scorer scorer = wgi_scorer_for(network, decision->head, &decision->situation);
    for (int32_t place = 0; place < decision->count; place++)
        ratings[place] += wgi_network_score(&scorer, &decision->candidates[place].features);
}

static void rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings)
{
    wgi_decision decision;
    int32_t learned[WGI_MAX_CANDIDATES];
    wgi_describe_decision(state, actions, count, ratings, &decision);
    wgi_rate_candidates(&state->rules->network, &decision, learned);
    for (int32_t at = 0; at < count && decision.count > 0; at++)
        ratings[at] = INT32_MIN;
    for (int32_t place = 0; place < decision.count; place++)
        ratings[decision.candidates[place].at] = learned[place];

    const int64_t best = ratings[find_best(ratings, count)];
    for (int32_t at = 0; at < count; at++)
        ratings[at] =
            wgi_bounded_rating((ratings[at] - best) * (decision.count > 0 ? 1 : UNTRAINED_WEIGHT));
}

int32_t wg_state_expert_rate(const wg_state *state, wg_action *actions, int32_t *ratings,
                             int32_t capacity)
{
    return wgi_rate_with(state, actions, ratings, capacity, rate);
}

void wgi_describe_standing(const wg_state *state, wgi_standing *standing)
{
    const wgi_game *game = state->rules->game;
    standing->player = game->active_player(state);
    standing->guess = 0;
    standing->overall = (wgi_features){0};
    standing->counts[0] = standing->counts[1] = 0;
    game->ai->expert->describe_standing(state, standing);
}

int32_t wgi_value_of_standing(const wgi_network *network, const wgi_standing *standing)
{
    const wgi_features *const pieces[] = {standing->pieces[0], standing->pieces[1]};
    return wgi_bounded_rating(standing->guess) +
           wgi_network_value(network, pieces, standing->counts, &standing->overall, WG_WIN_VALUE);
}

static int32_t evaluate(const wg_state *state)
{
    const wgi_game_ai *ai = state->rules->game->ai;
    if (ai->expert == NULL)
        return ai->evaluate(state);
    wgi_standing standing;
    wgi_describe_standing(state, &standing);
    const int32_t value = wgi_value_of_standing(&state->rules->network, &standing);
    return standing.player == 0 ? value : -value;
}

int32_t wg_state_expert_evaluate(const wg_state *state, int32_t player)
{
    return wgi_evaluate_with(state, player, evaluate);
}
