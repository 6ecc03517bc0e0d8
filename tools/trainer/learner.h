/* The policy in training, which draws each action by its chances. */
#ifndef TRAINER_LEARNER_H
#define TRAINER_LEARNER_H

#include "batch.h"
#include "support.h"

typedef struct learner {
    wg_rng rng;
    wgi_decision decision; /* the last that it was shown */
    wg_action *actions;
    int32_t *ratings;
    size_t action_room, rating_room;
    float chances[WGI_MAX_CANDIDATES]; /* of the last draw */
} learner;

/*
 * Plays on to the next decision that the network has a part in, which it leaves in `decision`.
 * False if the game ends first. `world` is room for a resampled copy.
 */
bool play_to_lesson(learner *self, wg_state *state, wg_state *world);

/* Gives the place of one of the decision's candidates. */
int32_t draw_candidate(learner *self, const wgi_network *network);

void play(wg_state *state, wg_action action);

/* The action of the candidate in a place. */
static inline wg_action action_of(const learner *self, int32_t place)
{
    return self->actions[self->decision.candidates[place].at];
}

#endif
