#include "learner.h"

#include <string.h>

#include "core/observe/judge/expert.h"

void play(wg_state *state, wg_action action)
{
    wg_error err;
    require(wg_state_apply(state, action, &err), &err);
}

int32_t draw_candidate(learner *self, const wgi_network *network)
{
    const wgi_decision *decision = &self->decision;
    int32_t ratings[WGI_MAX_CANDIDATES];
    wgi_rate_candidates(network, decision, ratings);
    for (int32_t at = 0; at < decision->count; at++)
        self->chances[at] = (float)ratings[at] / WGI_ONE;
    soften(self->chances, decision->count);
    float left = draw_fraction(&self->rng);
    int32_t place = 0;
    while (place < decision->count - 1 && (left -= self->chances[place]) >= 0)
        place++;
    return place;
}

static wg_action best_rated(learner *self, int32_t count)
{
    int32_t best = 0;
    for (int32_t at = 1, ties = 1; at < count; at++) {
        ties = self->ratings[at] > self->ratings[best] ? 0 : ties;
        if (self->ratings[at] >= self->ratings[best] && wgi_rng_below(&self->rng, ++ties) == 0)
            best = at;
    }
    return self->actions[best];
}

static void check_lists(const wg_state *state, const wgi_decision *decision)
{
    int32_t longest = 0;
    for (int32_t at = 0; at < decision->count; at++)
        longest = wgi_max(longest, decision->candidates[at].features.count);
    if (decision->head >= WGI_MAX_HEADS || decision->situation.count > WGI_SITUATION_FEATURES ||
        longest > WGI_ACTION_FEATURES)
        die("the step \"%s\" does not fit: head %d has %d features of the situation and %d of an "
            "action",
            wgi_top_entry(state)->kind.name, (int)decision->head, (int)decision->situation.count,
            (int)longest);
}

bool play_to_lesson(learner *self, wg_state *state, wg_state *world)
{
    const int32_t capacity = state->rules->action_count;
    self->actions = reserve(self->actions, &self->action_room, (size_t)capacity, sizeof(wg_action));
    self->ratings = reserve(self->ratings, &self->rating_room, (size_t)capacity, sizeof(int32_t));
    wgi_decision *decision = &self->decision;
    while (state->player >= 0) {
        wg_error err;
        require(wg_state_copy(world, state, &err), &err);
        require(wg_state_resample(world, state->player, wgi_rng_next(&self->rng), &err), &err);
        const int32_t count = wg_state_legal(world, self->actions, capacity);
        memset(self->ratings, 0, (size_t)count * sizeof *self->ratings);
        decision->count = 0;
        if (count > 1)
            wgi_describe_decision(world, self->actions, count, self->ratings, decision);
        if (decision->count > 1 && decision->head != WGI_NO_HEAD) {
            check_lists(state, decision);
            return true;
        }
        play(state, decision->count == 0
                        ? best_rated(self, count)
                        : action_of(self, draw_candidate(self, &state->rules->network)));
    }
    return false;
}
