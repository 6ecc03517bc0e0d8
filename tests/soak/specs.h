/* What the soak and the replay share: seeded choices of rules, and stopping at a fault. */
#ifndef TESTS_SOAK_SPECS_H
#define TESTS_SOAK_SPECS_H

#include <stdbool.h>
#include <wargame/ai.h>

/* A term of a spec that changes a variant: "+facing", "+edge-retreat=lateral" or "+w-e13=off". */
typedef struct {
    char text[128];
} term;

enum {
    MAX_TERMS = 128,
    MAX_ACTIONS = 8192 /* legal at once */
};

/* Lists every such term of a game, and returns their count. */
int32_t list_terms(int32_t game, term terms[MAX_TERMS]);

/*
 * Builds a scenario with the term `first`, which may be "", and then each other term with a chance
 * of `percent` in 100, in random order, passing over those that clash. NULL if `first` is refused.
 */
wg_rules *random_rules(int32_t game, int32_t scenario, const char *first, int32_t percent,
                       wg_rng *rng);

/* A random legal action, or a random outcome at a chance step; -1 if there is none. */
wg_action random_action(const wg_state *state, wg_rng *rng);

/* Prints a message, and ends the program with a failure. */
_Noreturn void stop(const char *format, ...) __attribute__((format(__printf__, 1, 2)));

/* Requires WG_OK of a call that reports to a local `err`. */
#define MUST(call) ((call) == WG_OK ? (void)0 : stop("%s: %s", #call, err.message))

/* Reads a command's argument, which must be a whole number above 0. */
int32_t number_argument(const char *text);

#endif
