#include "commands/commands.h"
#include "common/terminal.h"
#include "study/study.h"

static void print_share(const struct study *study, const char *lead, const char *name, int count)
{
    const struct bot_pair *bots = &study->bots;
    int width = clamp(text_width(bots->names[0]), clamp(text_width(bots->names[1]), 12, 50), 50);
    printf("%-7s %-*s %10d %6.1f%%\n", lead, width, name, count,
           100.0 * count / number_at(study->summary, "games", 0));
}

static bool report(const struct study *study, const struct options *options)
{
    json_t *summary = study->summary;
    if (options->text[OPT_JSON]) {
        print_json(json_incref(summary));
        return true;
    }
    int games, wins[2], side_wins[2];
    double decisions;
    json_unpack(summary, "{si sF s[ii] s[ii]}", "games", &games, "decisions", &decisions, "wins",
                wins, wins + 1, "side_wins", side_wins, side_wins + 1);
    printf("%s%s%s: %d game%s, seed %s, %.0f decisions a game\n\n", bold(),
           text_at(summary, "spec"), plain(), games, plural(games), text_at(summary, "seed"),
           decisions / games);
    print_share(study, "Bot A", study->bots.names[0], wins[0]);
    print_share(study, "Bot B", study->bots.names[1], wins[1]);
    print_share(study, "", "drawn", number_at(summary, "draws", 0));
    print_share(study, "", "cut short", number_at(summary, "cut_short", 0));
    putchar('\n');
    print_share(study, "By side", wg_rules_side_name(study->rules, 0), side_wins[0]);
    print_share(study, "", wg_rules_side_name(study->rules, 1), side_wins[1]);
    struct estimate score = estimate_at(summary, "score", false, FOR_PEOPLE);
    printf("\nBot A scores %s%.1f%%%s, with a 95%% interval from %.1f%% to %.1f%%.\n", bold(),
           score.value, plain(), score.low, score.high);
    return true;
}

static int run(const struct options *options, struct loader *loader)
{
    struct study study = {.variant_count = 0, .row = 0};
    return read_terms(&study, options, "random,random", 100)
               ? run_study(&study, options, loader, report)
               : EXIT_BAD_USAGE;
}

const struct command match_command = {
    .name = "match",
    .operands = "SPEC",
    .summary = "Play two bots against each other, and count the wins.",
    .details =
        "The bots change sides each game. The result does not depend on --threads.\n" BOTS_HELP,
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
