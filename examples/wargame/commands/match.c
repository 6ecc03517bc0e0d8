#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "common/bots.h"
#include "common/fetch.h"
#include "common/loader.h"
#include "common/terminal.h"

enum {
    GAMES_AT_ONCE = 1 << 16
};

struct match {
    struct series series;
    wg_rules *rules;
    json_int_t bot_wins[2], side_wins[2], draws, cut_short, decisions;
};

static void count_game(struct match *match, const wg_match_game *game)
{
    match->decisions += game->decisions;
    match->draws += game->ending == WG_DRAWN;
    match->cut_short += game->ending == WG_CUT_SHORT;
    if (game->winner >= 0) {
        match->side_wins[game->winner]++;
        match->bot_wins[winning_bot(game)]++;
    }
}

static bool play_match(struct match *match)
{
    wg_match_game *games = allocate(GAMES_AT_ONCE, sizeof *games);
    bool ok = true;
    for (int first = 0; ok && first < match->series.games; first += GAMES_AT_ONCE) {
        int count = clamp(match->series.games - first, 1, GAMES_AT_ONCE);
        ok = play_games(&match->series, match->rules, first, count, games, NULL);
        for (int i = 0; ok && i < count; i++)
            count_game(match, &games[i]);
    }
    free(games);
    return ok;
}

/* Bot A's share of the points. A game without a winner gives each bot half a point. */
static struct estimate score_of(const struct match *match)
{
    return estimate_rate((double)match->bot_wins[0] + (double)(match->draws + match->cut_short) / 2,
                         match->series.games);
}

static void report_json(const struct match *match)
{
    const struct series *series = &match->series;
    char *seed = formatted("%" PRIu64, series->seed);
    print_json(json_pack(
        "{ss ss s[ss] si s[II] sI sI so s[ss] s[II] sI}", "spec", wg_rules_spec(match->rules),
        "seed", seed, "bots", series->bots.names[0], series->bots.names[1], "games", series->games,
        "wins", match->bot_wins[0], match->bot_wins[1], "draws", match->draws, "cut_short",
        match->cut_short, "score", estimate_as_json(score_of(match)), "sides",
        wg_rules_side_name(match->rules, 0), wg_rules_side_name(match->rules, 1), "side_wins",
        match->side_wins[0], match->side_wins[1], "decisions", match->decisions));
    free(seed);
}

static void report_share(const struct match *match, const char *lead, const char *name,
                         int64_t count)
{
    const struct bot_pair *bots = &match->series.bots;
    int width = clamp(text_width(bots->names[0]), clamp(text_width(bots->names[1]), 12, 50), 50);
    printf("%-7s %-*s %10" PRId64 " %6.1f%%\n", lead, width, name, count,
           100.0 * (double)count / match->series.games);
}

static void report(const struct match *match)
{
    const struct series *series = &match->series;
    printf("%s%s%s: %d game%s, seed %" PRIu64 ", %.0f decisions a game\n\n", bold(),
           wg_rules_spec(match->rules), plain(), series->games, plural(series->games), series->seed,
           (double)match->decisions / series->games);
    report_share(match, "Bot A", series->bots.names[0], match->bot_wins[0]);
    report_share(match, "Bot B", series->bots.names[1], match->bot_wins[1]);
    report_share(match, "", "drawn", match->draws);
    report_share(match, "", "cut short", match->cut_short);
    putchar('\n');
    for (int side = 0; side < 2; side++)
        report_share(match, side ? "" : "By side", wg_rules_side_name(match->rules, side),
                     match->side_wins[side]);
    struct estimate score = score_of(match);
    printf("\nBot A scores %s%.1f%%%s, with a 95%% interval from %.1f%% to %.1f%%.\n", bold(),
           100 * score.value, plain(), 100 * score.low, 100 * score.high);
}

static int run(const struct options *options, struct loader *loader)
{
    struct match match = {0};
    if (!plan_series(&match.series, options, "random,random", 100))
        return EXIT_BAD_USAGE;
    match.rules = load_rules(loader, options->operands[0]);
    if (!match.rules)
        return EXIT_BAD_INPUT;

    int status = EXIT_SUCCESS;
    if (!check_bots(&match.series, match.rules))
        status = EXIT_BAD_USAGE;
    else if (!play_match(&match))
        status = EXIT_BAD_INPUT;
    else if (options->text[OPT_JSON])
        report_json(&match);
    else
        report(&match);
    wg_rules_free(match.rules);
    return status;
}

const struct command match_command = {
    .name = "match",
    .operands = "SPEC",
    .summary = "Play two bots against each other, and count the wins.",
    .details = "A bot is random, greedy or mcts, which takes settings, as in mcts:iterations=500.\n"
               "The bots change sides each game. The result does not depend on --threads.\n",
    .least_operands = 1,
    .most_operands = 1,
    .help = {[OPT_BOTS] = "the two bots (default random,random)",
             [OPT_GAMES] = "how many games (default 100)",
             [OPT_SEED] = "the seed of the match (default 1)",
             [OPT_THREADS] = "how many threads (default one a core)",
             [OPT_SCENARIO] = "use your own scenario",
             [OPT_JSON] = "print JSON"},
    .run = run,
};
