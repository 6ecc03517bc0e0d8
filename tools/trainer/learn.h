/* One pass of proximal policy optimisation over a batch. */
#ifndef TRAINER_LEARN_H
#define TRAINER_LEARN_H

#include "batch.h"
#include "model.h"
#include "settings.h"

/* Sums, for reports. */
typedef struct gauges {
    double decisions[WGI_MAX_HEADS], entropy[WGI_MAX_HEADS];
    double drift[WGI_MAX_HEADS]; /* the divergence from the game's guesses */
    double positions, squared_error, squared_correction;
} gauges;

void learn(model *net, const batch *lessons, const settings *how, double progress, wg_rng *rng,
           gauges *seen);

#endif
