/* The bots that can take a side. */
#ifndef BOTS_H
#define BOTS_H

#include <stdbool.h>
#include <wargame.h>

struct bot {
    const char *name;

    /* `rng` is the bot's own, so that thinking never changes the dice. */
    wg_action (*choose)(const wg_state *state, wg_rng *rng);
};

/* Reads "A,B", or reports why it cannot. If `humans` are allowed, each is a NULL. */
bool parse_bots(const char *text, bool humans, const struct bot *pair[2]);

#endif
