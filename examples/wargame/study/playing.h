/* What the commands that play many games share: their settings, progress and Ctrl-C. */
#ifndef PLAYING_H
#define PLAYING_H

#include <wargame/ai.h>

#include "common/options.h"

struct playing {
    int64_t games_planned;
    int percent_shown;
    void (*earlier_handler)(int);
    bool is_stopped; /* by Ctrl-C */
};

/* A match without bots, from --games, --seed and --threads, which reports to `playing`. */
wg_match read_match(struct playing *playing, const struct options *options, int default_games);

void begin_playing(struct playing *playing, int64_t games_planned);

/* Takes the library's answer, and returns the exit status. A stop is no failure. */
int end_playing(struct playing *playing, const wg_rules *rules, wg_status status,
                const wg_error *err);

/* After a stop, says so and ends the program. */
void pass_on_ctrl_c(const struct playing *playing, bool has_games, const char *unit);

#endif
