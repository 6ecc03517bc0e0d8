/* Rules that play by the weights in training. */
#ifndef TRAINER_SPECS_H
#define TRAINER_SPECS_H

#include "settings.h"

bool is_generated(const char *spec);

/* `seed` picks the scenario, if that is generated. */
wg_rules *rules_for(const char *spec, uint64_t seed, const int16_t *weights);

/* Fails now, if at all, on a spec that is faulty or of another game than the first. */
void check_specs(const settings *how);

#endif
