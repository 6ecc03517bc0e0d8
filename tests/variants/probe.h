/* Shorthand for tests that bring variants of their own. */
#ifndef TESTS_VARIANTS_PROBE_H
#define TESTS_VARIANTS_PROBE_H

#include <wargame/battle-cry.h>

#include "support/test.h"

/* The start of a Battle Cry variant named "probe". */
#define PROBE .size = sizeof(wg_variant), .game = "battle-cry", .name = "probe"

/* Builds a duel between two adjacent units, with `more` lines, and the given variants available. */
wg_status try_duel(const char *spec, const char *more, const wg_variant *first,
                   const wg_variant *second, wg_rules **out, wg_error *err);

/* That duel under "+probe", stopping at every step. */
wg_state *new_duel(const wg_variant *probe);

/* Plays actions, given as texts that end with NULL. */
void play_texts(wg_state *state, const char *const *texts);

/* Requires a failure whose message has some words. */
void require_error(wg_status status, const wg_error *err, wg_status wanted, const char *words);

#define PLAY(state, ...) play_texts(state, (const char *const[]){__VA_ARGS__, NULL})

#endif
