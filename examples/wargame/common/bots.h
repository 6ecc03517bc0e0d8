/* The library's bots, as the command line names them. */
#ifndef BOTS_H
#define BOTS_H

#include <wargame/ai.h>

#include "common/support.h"

#define BOTS_HELP                                                                                  \
    "A bot is random, greedy, mcts, expert or master. The two that search take\n"                  \
    "settings, as in mcts:iterations=500 or master:ms=20.\n"

/* Two bots' specs, as wg_bot_new takes them, or "human". */
struct bot_pair {
    char names[2][128];
};

/* Every function here reports its failure on stderr. */
bool parse_bot_pair(const char *text, struct bot_pair *pair);

/* Makes a bot, for the caller to free. */
bool make_bot(const wg_rules *rules, const char *name, uint64_t seed, wg_bot **bot);

#endif
