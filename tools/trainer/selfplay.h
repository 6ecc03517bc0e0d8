/* Games of the policy against itself, and what each decision in them was worth. */
#ifndef TRAINER_SELFPLAY_H
#define TRAINER_SELFPLAY_H

#include "batch.h"
#include "settings.h"

typedef struct selfplay selfplay;

/* The games that have ended. */
typedef struct results {
    int64_t games, wins[2];
} results;

/* The games are played by whatever `weights` hold at the time. */
selfplay *start_selfplay(const settings *how, const int16_t *weights, uint64_t seed);
void end_selfplay(selfplay *all);

/* Plays each game on for its share of a batch. */
void gather(selfplay *all, batch *out, results *tally);

#endif
