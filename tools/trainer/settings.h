/* The command line. */
#ifndef TRAINER_SETTINGS_H
#define TRAINER_SETTINGS_H

#include "support.h"

#define MAX_SPECS 64

typedef struct share {
    const char *spec;
    double weight;
} share;

/* settings.c says what each is. One with two values goes from the first to the last. */
typedef struct settings {
    double seconds, decisions, seed;
    double games, batch, minibatch, rolls, value_share;
    double rate[2], value_rate[2], entropy[2], anchor[2];
    double lambda, value_lambda, margin, warm_up;
    double reports, test_games;
    const char *out, *checkpoint, *from;
    bool resumes;

    share shares[MAX_SPECS];
    const char *tests[MAX_SPECS];
    int32_t share_count, test_count;
} settings;

settings read_settings(int argc, char **argv);

/* A setting with two values, when `progress` of the run, from 0 to 1, is done. */
static inline float scheduled(const double ends[2], double progress)
{
    return (float)(ends[0] + (ends[1] - ends[0]) * progress);
}

#endif
