/* Checkpoints and weights. A file is replaced whole, so a run may be stopped at any time. */
#ifndef TRAINER_FILES_H
#define TRAINER_FILES_H

#include "model.h"

/* It is stored as it lies in memory, so it serves only the kind of machine that wrote it. */
typedef struct checkpoint {
    model net;
    wg_rng rng;
    double seconds, decisions; /* trained so far */
} checkpoint;

void save_checkpoint(const char *path, const checkpoint *run);
void load_checkpoint(const char *path, checkpoint *run);

/* As tools/embed.sh reads them. */
void save_weights(const char *path, const int16_t *weights);

#endif
