/* The decisions that self-play hands to learning. */
#ifndef TRAINER_BATCH_H
#define TRAINER_BATCH_H

#include "core/observe/game_expert.h"

typedef struct sample {
    int32_t share; /* which of the specs it is from */
    int32_t head, count, chosen;
    wgi_features situation;
    size_t first_candidate;
    float chance; /* that the policy gave the chosen one */
    float advantage;

    bool teaches_value; /* if so, the rest describes the position */
    wgi_features overall;
    size_t first_piece;
    int32_t piece_counts[2];
    float correction; /* what the network should add to the game's guess */
} sample;

typedef struct batch {
    sample *samples;
    wgi_candidate *candidates;
    wgi_features *pieces;
    size_t count, candidate_count, piece_count;
    size_t room, candidate_room, piece_room;
} batch;

/* Turns ratings, in doublings, into chances. */
void soften(float *ratings, int32_t count);

#endif
