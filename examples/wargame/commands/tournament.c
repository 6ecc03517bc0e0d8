#include <math.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "common/terminal.h"
#include "study/study.h"

enum {
    MOST_GAMES = 10000000 /* in all, since each is kept */
};

static struct estimate figure_at(const json_t *object, const char *key)
{
    return estimate_at(object, key, false, FOR_PROGRAMS);
}

static const json_t *pairing_at(const json_t *rating, size_t opponent)
{
    return json_array_get(json_object_get(rating, "against"), opponent);
}

/* Whether a bot won every game, or lost every one. */
static bool is_one_sided(const json_t *rating)
{
    int games = number_at(rating, "games", 0);
    return games > 0 &&
           (number_at(rating, "wins", 0) == games || number_at(rating, "losses", 0) == games);
}

static void print_elo(struct estimate elo)
{
    printf(" %s%+6ld%s %s%+6ld to %+5ld%s", bold(), lround(elo.value), plain(), faint(),
           lround(elo.low), lround(elo.high), plain());
}

static void print_ratings(const json_t *ratings, int width)
{
    printf("\n    %-*s   %6s %15s %6s %15s\n", width, "", "Elo", "95% interval", "Lead",
           "95% interval");
    bool any_one_sided = false;
    size_t place;
    json_t *rating;
    json_array_foreach (ratings, place, rating) {
        printf("%2zu  %-*s %c", place + 1, width, text_at(rating, "bot"),
               is_one_sided(rating) ? '*' : ' ');
        print_elo(figure_at(rating, "elo"));
        if (pairing_at(rating, place + 1))
            print_elo(figure_at(pairing_at(rating, place + 1), "lead"));
        putchar('\n');
        any_one_sided |= is_one_sided(rating);
    }
    puts("\nThe ratings' mean is 0. A lead is over the next bot.");
    if (any_one_sided)
        puts("* It won or lost every game, so its true rating may lie much further out.");
}

static void print_cross_table(const json_t *ratings, int width)
{
    printf("\n    %-*s", width, "Score, %");
    for (size_t column = 0; column < json_array_size(ratings); column++)
        printf(" %6zu", column + 1);
    putchar('\n');
    size_t place;
    json_t *rating;
    json_array_foreach (ratings, place, rating) {
        printf("%2zu  %-*s", place + 1, width, text_at(rating, "bot"));
        for (size_t column = 0; column < json_array_size(ratings); column++) {
            const json_t *pairing = pairing_at(rating, column);
            if (number_at(pairing, "games", 0) > 0)
                printf(" %6.1f", 100 * figure_at(pairing, "score").value);
            else
                printf(" %6s", "-");
        }
        putchar('\n');
    }
}

static void print_ladder(const json_t *ladder, const struct bot_list *bots)
{
    int width = 12;
    for (int i = 0; i < bots->count; i++)
        width = clamp(text_width(bots->names[i]), width, 50);
    printf("%s%s%s: %d games, seed %s, rules revision %d, bots version %d\n", bold(),
           text_at(ladder, "spec"), plain(), number_at(ladder, "games", 0), text_at(ladder, "seed"),
           number_at(ladder, "revision", 0), number_at(ladder, "bots_version", 0));
    print_ratings(json_object_get(ladder, "ratings"), width);
    print_cross_table(json_object_get(ladder, "ratings"), width);
}

static int64_t games_in_all(const wg_match *terms, const struct bot_list *bots)
{
    return (int64_t)terms->games * bots->count * (bots->count - 1) / 2;
}

static bool check_terms(const wg_match *terms, const struct bot_list *bots)
{
    if (terms->games % 2 != 0)
        return fail("each deal is played from both sides, so --games must be even");
    return games_in_all(terms, bots) <= MOST_GAMES ||
           fail("a tournament has at most %d games in all", MOST_GAMES);
}

static int run(const struct options *options, struct loader *loader)
{
    struct playing playing = {0};
    struct bot_list bots;
    const wg_match terms = read_match(&playing, options, 100);
    const char *names = options->text[OPT_BOTS];
    if (!parse_bot_list(names ? names : "random,greedy,expert", &bots) ||
        !check_terms(&terms, &bots))
        return EXIT_BAD_USAGE;
    wg_rules *rules = load_rules(loader, options->operands[0]);
    if (!rules)
        return EXIT_BAD_INPUT;

    wg_match_game *games = allocate((size_t)games_in_all(&terms, &bots), sizeof *games);
    wg_error err;
    begin_playing(&playing, games_in_all(&terms, &bots));
    wg_status answer = wg_tournament_play(rules, &terms, bots.specs, NULL, bots.count, games, &err);
    int status = end_playing(&playing, rules, answer, &err);
    json_t *ladder = status == EXIT_SUCCESS
                         ? or_exit(fetch_ladder(rules, &terms, bots.specs, bots.count, games))
                         : NULL;
    bool has_games = number_at(ladder, "games", 0) > 0;
    if (has_games && options->text[OPT_JSON])
        print_json(json_incref(ladder));
    else if (has_games)
        print_ladder(ladder, &bots);
    json_decref(ladder);
    free(games);
    wg_rules_free(rules);
    pass_on_ctrl_c(&playing, has_games, "deal");
    return status;
}

const struct command tournament_command = {
    .name = "tournament",
    .operands = "SPEC",
    .summary = "Rate bots by Elo, from a match between every two.",
    .details = "All pairings play the same deals, each from both sides. The result does not\n"
               "depend on --threads.\n" BOTS_HELP,
    .least_operands = 1,
    .most_operands = 1,
    .help = {[OPT_BOTS] = "from 2 to 32 bots (default random,greedy,expert)",
             [OPT_GAMES] = "how many games for each pairing (default 100)",
             [OPT_SEED] = "the seed of the tournament (default 1)",
             [OPT_THREADS] = "how many threads (default one a core)",
             [OPT_SCENARIO] = "use your own scenario",
             [OPT_JSON] = "print JSON"},
    .run = run,
};
