/* Damages texts in seeded ways, and notes in the digests what loading them comes to. */
#ifndef TESTS_SOAK_DAMAGE_H
#define TESTS_SOAK_DAMAGE_H

#include <wargame.h>

/* Each loads `count` copies, with one fault in each. */
void load_damaged_positions(const wg_state *state, int32_t count, wg_rng *rng);
void load_damaged_scenarios(const wg_rules *rules, int32_t count, wg_rng *rng);

#endif
