/* The library's bots, as the command line names them, and matches between them. */
#ifndef BOTS_H
#define BOTS_H

#include <wargame/ai.h>

#include "common/options.h"

/* Two bots' specs, as wg_bot_new takes them, or "human". */
struct bot_pair {
    char names[2][128];
};

/* Every function here reports its failure on stderr. */
bool parse_bot_pair(const char *text, struct bot_pair *pair);

/* Makes a bot, for the caller to free. */
bool make_bot(const wg_rules *rules, const char *name, uint64_t seed, wg_bot **bot);

/* Matches with the same bots and settings, and one progress line for them all. */
struct series {
    struct bot_pair bots;
    uint64_t seed;
    int games, threads;
    bool keep_sides;
    int64_t played, planned;
    int percent_shown;
};

/* Reads --bots, --games, --seed and --threads, and plans one match. */
bool plan_series(struct series *series, const struct options *options, const char *default_bots,
                 int default_games);
bool check_bots(const struct series *series, const wg_rules *rules);

/* Plays the games of a match that are numbered from `first`. `digests` may be NULL. */
bool play_games(struct series *series, const wg_rules *rules, int first, int count,
                wg_match_game *games, uint64_t *digests);

/* The bot that won a game, or -1. */
int winning_bot(const wg_match_game *game);

#endif
