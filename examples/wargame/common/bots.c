#include "common/bots.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "common/terminal.h"

bool parse_bot_pair(const char *text, struct bot_pair *pair)
{
    *pair = (struct bot_pair){0};
    int side = 0;
    size_t length = 0;
    for (const char *at = text; *at && side < 2; at++) {
        if (*at == ',') {
            side++;
            length = 0;
        } else if (length == sizeof pair->names[0] - 1) {
            return fail("a bot's name and settings take at most %zu bytes", length);
        } else if (!isspace((unsigned char)*at)) {
            pair->names[side][length++] = (char)tolower((unsigned char)*at);
        }
    }
    return (side == 1 && pair->names[0][0] && pair->names[1][0]) ||
           fail("'%s' should be two names, as in greedy,random", text);
}

bool make_bot(const wg_rules *rules, const char *name, uint64_t seed, wg_bot **bot)
{
    wg_error err;
    return wg_bot_new(rules, name, NULL, seed, bot, &err) == WG_OK || fail_in(NULL, &err);
}

bool plan_series(struct series *series, const struct options *options, const char *default_bots,
                 int default_games)
{
    int cores = clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, WG_MAX_THREADS);
    *series = (struct series){.seed = number_or(options, OPT_SEED, 1),
                              .games = (int)number_or(options, OPT_GAMES, (uint64_t)default_games),
                              .threads = (int)number_or(options, OPT_THREADS, (uint64_t)cores),
                              .percent_shown = -1};
    series->planned = series->games;
    const char *bots = options->text[OPT_BOTS];
    return parse_bot_pair(bots ? bots : default_bots, &series->bots);
}

bool check_bots(const struct series *series, const wg_rules *rules)
{
    for (int i = 0; i < 2; i++) {
        wg_bot *bot;
        if (!make_bot(rules, series->bots.names[i], 0, &bot))
            return false;
        wg_bot_free(bot);
    }
    return true;
}

static wg_status note_progress(void *user, int32_t games_played)
{
    struct series *series = user;
    int percent = (int)(100 * (series->played + games_played) / series->planned);
    if (percent != series->percent_shown)
        show_progress("Playing", percent, 100);
    series->percent_shown = percent;
    return WG_OK;
}

bool play_games(struct series *series, const wg_rules *rules, int first, int count,
                wg_match_game *games, uint64_t *digests)
{
    wg_match match = {.size = sizeof match,
                      .first_game = first,
                      .games = count,
                      .threads = series->threads,
                      .keep_sides = series->keep_sides,
                      .seed = series->seed,
                      .bots = {series->bots.names[0], series->bots.names[1]},
                      .progress = note_progress,
                      .user = series};
    match.digests = digests;
    wg_error err;
    note_progress(series, 0);
    if (wg_match_play(rules, &match, games, &err) != WG_OK) {
        show_status("");
        return fail_in(wg_rules_spec(rules), &err);
    }
    series->played += count;
    note_progress(series, 0);
    return true;
}

int winning_bot(const wg_match_game *game)
{
    return game->winner < 0 ? -1 : game->winner ^ game->swapped;
}
