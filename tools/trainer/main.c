/*
 * Trains the network of "expert" and "master" for one game, by self-play. docs/bots.md tells how.
 * The games are played by the library's own integer network; floats are used only to learn.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "files.h"
#include "learn.h"
#include "selfplay.h"
#include "specs.h"

#define TEST_SEED 1000 /* not the published matches' */

/* It only reports: no game against greedy is learned from. */
static void test(const settings *how, const char *spec, const int16_t *weights)
{
    const wg_match match = {.size = sizeof match,
                            .games = (int32_t)how->test_games,
                            .threads = 1,
                            .seed = TEST_SEED,
                            .bots = {"expert", "greedy"}};
    wg_match_game *games = zeroed((size_t)match.games, sizeof *games);
    wg_rules *rules = rules_for(spec, TEST_SEED, weights);
    wg_error err;
    require(wg_match_play(rules, &match, games, &err), &err);
    double points = 0;
    for (const wg_match_game *game = games; game < games + match.games; game++)
        points += game->winner < 0 ? 0.5 : game->winner == game->swapped;
    printf("     %s: %.1f%% against greedy\n", spec, 100 * points / match.games);
    wg_rules_free(rules);
    free(games);
}

static void report(const checkpoint *run, double progress, const results *tally, const gauges *seen)
{
    printf("%3.0f%% %.0f s, %.0f decisions; %lld games, won %lld to %lld; value off by %.3f, its "
           "guess by %.3f\n",
           100 * fmin(progress, 1), run->seconds, run->decisions, (long long)tally->games,
           (long long)tally->wins[0], (long long)tally->wins[1],
           sqrt(seen->squared_error / fmax(seen->positions, 1)),
           sqrt(seen->squared_correction / fmax(seen->positions, 1)));
    for (int head = 0; head < WGI_MAX_HEADS; head++)
        if (seen->decisions[head] > 0)
            printf("     head %d: %.0f decisions, entropy %.2f, %.2f from its guesses\n", head,
                   seen->decisions[head], seen->entropy[head] / seen->decisions[head],
                   seen->drift[head] / seen->decisions[head]);
}

static double progress_of(const checkpoint *run, const settings *how)
{
    return how->seconds > 0 ? run->seconds / how->seconds : run->decisions / how->decisions;
}

static void begin(checkpoint *run, const settings *how)
{
    if (how->resumes) {
        load_checkpoint(how->checkpoint, run);
        return;
    }
    if (how->from != NULL)
        load_checkpoint(how->from, run);
    run->seconds = run->decisions = 0;
    wg_rng_seed(&run->rng, (uint64_t)how->seed);
    if (how->from == NULL)
        start_model(&run->net, &run->rng);
}

static void save(const checkpoint *run, const settings *how, const int16_t *weights)
{
    if (how->checkpoint != NULL)
        save_checkpoint(how->checkpoint, run);
    if (how->out != NULL)
        save_weights(how->out, weights);
}

int main(int argc, char **argv)
{
    const settings how = read_settings(argc, argv);
    check_specs(&how);
    checkpoint *run = zeroed(1, sizeof *run);
    int16_t *weights = zeroed(WGI_NETWORK_SIZE, sizeof *weights);
    begin(run, &how);
    quantise(&run->net, weights);
    selfplay *games = start_selfplay(&how, weights, wgi_rng_next(&run->rng));
    save(run, &how, weights);

    batch lessons = {0};
    for (double progress = progress_of(run, &how); progress < 1;) {
        const double next_report = (floor(progress * how.reports) + 1) / how.reports;
        results tally = {0};
        gauges seen = {0};
        do {
            const double start = cpu_seconds();
            gather(games, &lessons, &tally);
            learn(&run->net, &lessons, &how, progress, &run->rng, &seen);
            quantise(&run->net, weights);
            run->seconds += cpu_seconds() - start;
            run->decisions += (double)lessons.count;
            progress = progress_of(run, &how);
        } while (progress < fmin(next_report, 1));
        save(run, &how, weights);
        report(run, progress, &tally, &seen);
        for (int32_t at = 0; at < how.test_count && how.test_games > 0; at++)
            test(&how, how.tests[at], weights);
        fflush(stdout);
    }

    end_selfplay(games);
    free(lessons.samples);
    free(lessons.candidates);
    free(lessons.pieces);
    free(weights);
    free(run);
    return 0;
}
