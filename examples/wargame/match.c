#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bots.h"
#include "fetch.h"
#include "loader.h"
#include "terminal.h"

struct match {
    wg_rules *rules;
    const struct bot *bots[2];
    uint64_t seed;
    int games;
    atomic_int next_game;
    _Atomic int64_t wins[2][2]; /* by bot, then by the side that it played */
    _Atomic int64_t draws, cut_short, decisions;
    atomic_bool failed;
    wg_error err; /* written by the thread that sets `failed` */
};

/* A game's seeds depend only on the match's seed and its number, so any thread may play it. */
static wg_status play_game(struct match *match, wg_state *state, int number, wg_error *err)
{
    wg_rng seeds;
    wg_rng rngs[2];
    wg_rng_seed(&seeds, match->seed);
    wg_rng_seed(&seeds, wg_rng_next(&seeds) + (uint64_t)number);
    wg_rng_seed(&rngs[0], wg_rng_next(&seeds));
    wg_rng_seed(&rngs[1], wg_rng_next(&seeds));

    int64_t decisions = 0;
    wg_status status = wg_state_reset(state, wg_rng_next(&seeds), err);
    for (int side; status == WG_OK && (side = wg_state_player(state)) >= 0; decisions++) {
        int bot = (side + number) % 2;
        status = wg_state_apply(state, match->bots[bot]->choose(state, &rngs[bot]), err);
    }

    match->decisions += decisions;
    match->draws += wg_state_ending(state) == WG_DRAWN;
    match->cut_short += wg_state_ending(state) == WG_CUT_SHORT;
    for (int side = 0; side < 2; side++)
        match->wins[(side + number) % 2][side] += wg_state_result(state, side) > 0;
    return status;
}

static void play_games(struct match *match, bool with_progress)
{
    wg_error err;
    wg_state *state = NULL;
    wg_status status = wg_state_new(match->rules, 0, &state, &err);
    int64_t shown = -1;
    while (status == WG_OK && !match->failed) {
        int number = match->next_game++;
        if (number >= match->games)
            break;
        int64_t percent = (int64_t)number * 100 / match->games;
        if (with_progress && percent > shown)
            show_progress("Playing", percent, 100);
        shown = percent;
        status = play_game(match, state, number, &err);
    }
    if (status != WG_OK && !atomic_exchange(&match->failed, true))
        match->err = err;
    wg_state_free(state);
}

static void *work(void *match)
{
    play_games(match, false);
    return NULL;
}

/* If a thread cannot be started, the others play its share. */
static void play_match(struct match *match, int threads)
{
    pthread_t *others = allocate((size_t)threads, sizeof *others);
    int started = 0;
    while (started < threads - 1 && pthread_create(&others[started], NULL, work, match) == 0)
        started++;
    play_games(match, true);
    while (started > 0)
        pthread_join(others[--started], NULL);
    show_progress("Playing", 100, 100);
    free(others);
}

static json_int_t bot_wins(const struct match *match, int bot)
{
    return match->wins[bot][0] + match->wins[bot][1];
}

static json_int_t side_wins(const struct match *match, int side)
{
    return match->wins[0][side] + match->wins[1][side];
}

static void report_json(const struct match *match)
{
    char *seed = formatted("%" PRIu64, match->seed);
    print_json(json_pack("{ss ss s[ss] si s[II] sI sI s[ss] s[II] sI}", "spec",
                         wg_rules_spec(match->rules), "seed", seed, "bots", match->bots[0]->name,
                         match->bots[1]->name, "games", match->games, "wins", bot_wins(match, 0),
                         bot_wins(match, 1), "draws", (json_int_t)match->draws, "cut_short",
                         (json_int_t)match->cut_short, "sides", wg_rules_side_name(match->rules, 0),
                         wg_rules_side_name(match->rules, 1), "side_wins", side_wins(match, 0),
                         side_wins(match, 1), "decisions", (json_int_t)match->decisions));
    free(seed);
}

static void report_share(const struct match *match, const char *lead, const char *name,
                         int64_t count)
{
    printf("%-7s %-12s %10" PRId64 " %6.1f%%\n", lead, name, count,
           100.0 * (double)count / match->games);
}

static void report(const struct match *match)
{
    printf("%s%s%s: %d game%s, seed %" PRIu64 ", %.0f decisions a game\n\n", bold(),
           wg_rules_spec(match->rules), plain(), match->games, plural(match->games), match->seed,
           (double)match->decisions / match->games);
    report_share(match, "Bot A", match->bots[0]->name, bot_wins(match, 0));
    report_share(match, "Bot B", match->bots[1]->name, bot_wins(match, 1));
    report_share(match, "", "drawn", match->draws);
    report_share(match, "", "cut short", match->cut_short);
    putchar('\n');
    for (int side = 0; side < 2; side++)
        report_share(match, side ? "" : "By side", wg_rules_side_name(match->rules, side),
                     side_wins(match, side));
}

static int run(const struct options *options, struct loader *loader)
{
    struct match match = {.seed = number_or(options, OPT_SEED, 1),
                          .games = (int)number_or(options, OPT_GAMES, 100)};
    const char *bots = options->text[OPT_BOTS];
    if (!parse_bots(bots ? bots : "random,random", false, match.bots))
        return EXIT_BAD_USAGE;
    match.rules = load_rules(loader, options->operands[0]);
    if (!match.rules)
        return EXIT_BAD_INPUT;

    int cores = clamp((int)sysconf(_SC_NPROCESSORS_ONLN), 1, match.games);
    play_match(&match, (int)number_or(options, OPT_THREADS, (uint64_t)cores));
    if (match.failed)
        fail_in(NULL, &match.err);
    else if (options->text[OPT_JSON])
        report_json(&match);
    else
        report(&match);
    wg_rules_free(match.rules);
    return match.failed ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}

const struct command match_command = {
    .name = "match",
    .operands = "SPEC",
    .summary = "Play two bots against each other, and count the wins.",
    .details = "The bots change sides each game. The result does not depend on --threads.\n",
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
