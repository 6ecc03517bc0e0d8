/* Puts illegal actions and questions to a position, and notes the replies in the digests. */
#ifndef TESTS_SOAK_PROBES_H
#define TESTS_SOAK_PROBES_H

#include <wargame.h>

/* Tries every illegal action, or if there are over `most` actions, a sample of that size. */
void try_illegal_actions(wg_state *state, int32_t most, wg_rng *rng);

/* Has the texts of some actions read, both whole and misspelt. */
void try_action_texts(const wg_state *state, int32_t count, wg_rng *rng);

/* Asks each of the game's questions `count` times, about pieces on the board. */
void ask_questions(const wg_state *state, int32_t count, wg_rng *rng);

void note_ratings(const wg_state *state);

#endif
