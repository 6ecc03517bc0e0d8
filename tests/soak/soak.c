/*
 * Plays whole games under random scenarios and variants, checks the invariants at every decision,
 * and stops at the first fault, refused legal action, dead end or endless game. Some specs also
 * get a game of wg_soak_play, which checks far more and is far slower.
 *
 * Usage: soak GAME MILLIONS-OF-DECISIONS SEED
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "soak/specs.h"

enum {
    DECISIONS_A_SPEC = 20000, /* at least: its last game is played to the end */
    LONGEST_GAME = 1000000,
    GREEDY_ONE_GAME_IN = 8, /* random play alone seldom masses troops or marches far */
    RESAMPLE_ONE_DECISION_IN = 2000,
    FULL_SOAK_ONE_SPEC_IN = 8
};

typedef struct {
    int64_t specs, games, cut_short, decisions, longest;
} tally;

typedef struct {
    wg_state *state;
    wg_bot *greedy;
    wg_rng rng;
    uint64_t seed;
    int64_t decisions;
} table;

_Noreturn static void fail(const table *at, const char *what)
{
    stop("%s, game seed %" PRIu64 ", after %" PRId64 " decisions: %s",
         wg_rules_spec(wg_state_rules(at->state)), at->seed, at->decisions, what);
}

static void check(const table *at)
{
    wg_error err;
    if (wg_state_check(at->state, &err) != WG_OK)
        fail(at, err.message);
}

/* A greedy game is half random, so that it strays from the bot's usual lines. */
static void decide(table *at, bool is_greedy)
{
    wg_error err;
    if (wg_rng_below(&at->rng, RESAMPLE_ONE_DECISION_IN) == 0) {
        const int32_t viewer = wg_rng_below(&at->rng, 2);
        if (wg_state_resample(at->state, viewer, wg_rng_next(&at->rng), &err) != WG_OK)
            fail(at, err.message);
        check(at);
    }

    wg_action action = random_action(at->state, &at->rng);
    if (action < 0)
        fail(at, "no action is legal");
    if (is_greedy && wg_rng_below(&at->rng, 2) == 0 &&
        wg_bot_choose(at->greedy, at->state, &action, &err) != WG_OK)
        fail(at, err.message);
    if (wg_state_apply(at->state, action, &err) != WG_OK)
        fail(at, err.message);
}

static void play_game(table *at, uint64_t seed, tally *total)
{
    wg_error err;
    at->seed = seed;
    at->decisions = 0;
    wg_rng_seed(&at->rng, seed);
    wg_bot_seed(at->greedy, seed);
    if (wg_state_reset(at->state, wg_rng_next(&at->rng), &err) != WG_OK)
        fail(at, err.message);

    const bool is_greedy = wg_rng_below(&at->rng, GREEDY_ONE_GAME_IN) == 0;
    while (wg_state_player(at->state) != WG_GAME_OVER) {
        check(at);
        decide(at, is_greedy);
        if (++at->decisions > LONGEST_GAME)
            fail(at, "the game does not end");
    }

    check(at);
    total->games++;
    total->decisions += at->decisions;
    total->cut_short += wg_state_ending(at->state) == WG_CUT_SHORT;
    total->longest = at->decisions > total->longest ? at->decisions : total->longest;
}

static void soak_fully(const wg_rules *rules, uint64_t seed)
{
    const wg_soak soak = {.size = sizeof soak, .games = 1, .seed = seed};
    wg_soak_report report = {.size = sizeof report};
    wg_error err;
    if (wg_soak_play(rules, &soak, &report, &err) != WG_OK)
        stop("%s: %s\n%s", wg_rules_spec(rules), err.message, report.detail);
}

static void play_random_spec(int32_t game, tally *total, wg_rng *rng)
{
    const int32_t scenario = wg_rng_below(rng, wg_scenario_count(wg_game_name(game)));
    wg_rules *rules = random_rules(game, scenario, "", 25 * wg_rng_below(rng, 4), rng);
    wg_error err;
    table at = {0};
    MUST(wg_state_new(rules, 0, &at.state, &err));
    MUST(wg_bot_new(rules, "greedy", NULL, 0, &at.greedy, &err));
    for (const int64_t end = total->decisions + DECISIONS_A_SPEC; total->decisions < end;)
        play_game(&at, wg_rng_next(rng), total);
    if (total->specs++ % FULL_SOAK_ONE_SPEC_IN == 0)
        soak_fully(rules, wg_rng_next(rng));
    wg_bot_free(at.greedy);
    wg_state_free(at.state);
    wg_rules_free(rules);
}

static int32_t game_named(const char *name)
{
    for (int32_t game = 0; game < wg_game_count(); game++)
        if (strcmp(wg_game_name(game), name) == 0)
            return game;
    stop("there is no game \"%s\"", name);
}

int main(int argc, char **argv)
{
    if (argc != 4)
        stop("Usage: soak GAME MILLIONS-OF-DECISIONS SEED");
    const int32_t game = game_named(argv[1]);
    const int64_t wanted = INT64_C(1000000) * number_argument(argv[2]);
    tally total = {0};
    wg_rng rng;
    wg_rng_seed(&rng, (uint64_t)number_argument(argv[3]));

    while (total.decisions < wanted)
        play_random_spec(game, &total, &rng);
    printf("%s: %" PRId64 " decisions in %" PRId64 " games under %" PRId64 " specs; %" PRId64
           " cut short; the longest had %" PRId64 " decisions; %.0f s\n",
           argv[1], total.decisions, total.games, total.specs, total.cut_short, total.longest,
           (double)clock() / CLOCKS_PER_SEC);
    return 0;
}
