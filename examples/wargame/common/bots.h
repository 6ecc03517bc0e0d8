/* The library's bots, as the command line names them. */
#ifndef BOTS_H
#define BOTS_H

#include <wargame/ai.h>

#include "common/support.h"

#define BOTS_HELP                                                                                  \
    "A bot is random, greedy, mcts, expert or master. The two that search take\n"                  \
    "settings, as in mcts:iterations=500 or master:ms=20.\n"

enum {
    BOT_NAME_SIZE = 128,
    MOST_BOTS = 32
};

/* Two bots' specs, as wg_bot_new takes them, or "human". */
struct bot_pair {
    char names[2][BOT_NAME_SIZE];
};

struct bot_list {
    int count;
    char names[MOST_BOTS][BOT_NAME_SIZE];
    const char *specs[MOST_BOTS]; /* the same, as the library takes them */
};

/* Every function here reports its failure on stderr. */
bool parse_bot_pair(const char *text, struct bot_pair *pair);
bool parse_bot_list(const char *text, struct bot_list *list);

/* Makes a bot, for the caller to free. */
bool make_bot(const wg_rules *rules, const char *name, uint64_t seed, wg_bot **bot);

#endif
