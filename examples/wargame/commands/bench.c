#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "commands/commands.h"
#include "common/fetch.h"
#include "common/loader.h"
#include "common/terminal.h"

/* The specs take turns in short rounds, so that a busy machine slows them all alike. */
enum {
    ROUNDS = 50,
    COPIES_A_ROUND = 4000
};

struct subject {
    wg_rules *rules;
    wg_state *state, *spare;
    wg_action *legal;
    wg_rng rng;
    int64_t games, decisions, copies;
    double seconds, copy_seconds;
};

/* Profilers find this function by name, so it is external and never inlined. */
__attribute__((noinline)) wg_status random_games(struct subject *subject, int64_t games,
                                                 wg_error *err);

wg_status random_games(struct subject *subject, int64_t games, wg_error *err)
{
    wg_state *state = subject->state;
    wg_action *legal = subject->legal;
    int32_t capacity = wg_rules_action_count(subject->rules);
    int64_t decisions = 0;
    for (int64_t game = 0; game < games; game++) {
        wg_status status = wg_state_reset(state, wg_rng_next(&subject->rng), err);
        int32_t count;
        while (status == WG_OK && (count = wg_state_legal(state, legal, capacity)) > 0) {
            status = wg_state_apply(state, legal[wg_rng_below(&subject->rng, count)], err);
            decisions++;
        }
        if (status != WG_OK)
            return status;
    }
    subject->games += games;
    subject->decisions += decisions;
    return WG_OK;
}

static double cpu_seconds(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static bool time_games(struct subject *subject, int64_t games)
{
    wg_error err;
    double start = cpu_seconds();
    wg_status status = random_games(subject, games, &err);
    subject->seconds += cpu_seconds() - start;
    return status == WG_OK || fail_in(NULL, &err);
}

/* Copies are held to a twentieth of the games' time, since a profiler slows them far more. */
static void time_copies(struct subject *subject)
{
    if (subject->copy_seconds > subject->seconds / 20)
        return;
    double start = cpu_seconds();
    for (int i = 0; i < COPIES_A_ROUND; i++)
        wg_state_copy(subject->spare, subject->state, NULL);
    subject->copy_seconds += cpu_seconds() - start;
    subject->copies += COPIES_A_ROUND;
}

/* Brings a subject up to its share of the games, or of the time, by the end of a round. */
static bool run_round(struct subject *subject, const struct options *options, int round)
{
    time_copies(subject);
    if (options->text[OPT_GAMES])
        return time_games(subject,
                          (int64_t)options->number[OPT_GAMES] * round / ROUNDS - subject->games);

    double goal = (double)number_or(options, OPT_SECONDS, 1) * round / ROUNDS;
    while (subject->seconds < goal) {
        double rate = subject->seconds > 0 ? (double)subject->games / subject->seconds : 0;
        if (!time_games(subject, 1 + (int64_t)(rate * (goal - subject->seconds))))
            return false;
    }
    return true;
}

static bool prepare(struct subject *subject, const struct loader *loader, const char *spec,
                    uint64_t seed)
{
    subject->rules = load_rules(loader, spec);
    if (!subject->rules)
        return false;
    subject->legal = allocate((size_t)wg_rules_action_count(subject->rules), sizeof(wg_action));
    wg_rng_seed(&subject->rng, seed);
    wg_error err;
    return (wg_state_new(subject->rules, seed, &subject->state, &err) == WG_OK &&
            wg_state_clone(subject->state, &subject->spare, &err) == WG_OK) ||
           fail_in(NULL, &err);
}

static double per_second(const struct subject *subject, int64_t count)
{
    return subject->seconds > 0 ? (double)count / subject->seconds : 0;
}

static double speed_ratio(const struct subject *subject, const struct subject *first)
{
    double base = per_second(first, first->decisions);
    return base > 0 ? per_second(subject, subject->decisions) / base : 0;
}

static double copy_nanoseconds(const struct subject *subject)
{
    return subject->copy_seconds * 1e9 / (double)subject->copies;
}

static void report_json(const struct subject *subjects, int count)
{
    json_t *results = json_array();
    for (const struct subject *s = subjects; s < subjects + count; s++)
        json_array_append_new(
            results,
            json_pack("{ss sI sI sf sf sf sf si sf sf}", "spec", wg_rules_spec(s->rules), "games",
                      (json_int_t)s->games, "decisions", (json_int_t)s->decisions, "seconds",
                      s->seconds, "decisions_per_second", per_second(s, s->decisions),
                      "games_per_second", per_second(s, s->games), "decisions_per_game",
                      (double)s->decisions / (double)s->games, "state_bytes",
                      wg_rules_state_size(s->rules), "copy_ns", copy_nanoseconds(s), "ratio",
                      speed_ratio(s, subjects)));
    print_json(json_pack("{so}", "results", results));
}

static void report(const struct subject *subjects, int count)
{
    for (const struct subject *s = subjects; s < subjects + count; s++) {
        printf("%s%s%s\n", bold(), wg_rules_spec(s->rules), plain());
        printf("  %" PRId64 " decisions in %" PRId64 " game%s, %.2f s of CPU time\n", s->decisions,
               s->games, plural(s->games), s->seconds);
        printf("  %.0f decisions/s", per_second(s, s->decisions));
        if (s > subjects)
            printf(" (%.3f of the first)", speed_ratio(s, subjects));
        printf(", %.1f games/s, %.0f decisions a game\n", per_second(s, s->games),
               (double)s->decisions / (double)s->games);
        printf("  state %d bytes, copied in %.1f ns\n", wg_rules_state_size(s->rules),
               copy_nanoseconds(s));
    }
}

static bool measure(struct subject *subjects, int count, const struct options *options)
{
    for (int round = 1; round <= ROUNDS; round++) {
        for (int i = 0; i < count; i++)
            if (!run_round(&subjects[i], options, round))
                return false;
        show_progress("Measuring", round, ROUNDS);
    }
    (options->text[OPT_JSON] ? report_json : report)(subjects, count);
    return true;
}

static int run(const struct options *options, struct loader *loader)
{
    if (options->text[OPT_GAMES] && options->text[OPT_SECONDS]) {
        fail("give --games or --seconds, not both");
        return EXIT_BAD_USAGE;
    }
    bool every_game = options->operand_count == 0 && !loader->scenario_path;
    int count = every_game ? wg_game_count() : clamp(options->operand_count, 1, INT32_MAX);
    struct subject *subjects = allocate((size_t)count, sizeof *subjects);
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = prepare(&subjects[i], loader, every_game ? wg_game_name(i) : options->operands[i],
                     number_or(options, OPT_SEED, 1));
    ok = ok && measure(subjects, count, options);

    for (int i = 0; i < count; i++) {
        wg_state_free(subjects[i].state);
        wg_state_free(subjects[i].spare);
        wg_rules_free(subjects[i].rules);
        free(subjects[i].legal);
    }
    free(subjects);
    return ok ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

const struct command bench_command = {
    .name = "bench",
    .operands = "[SPEC]...",
    .summary = "Measure random play on one core.",
    .details = "Times are CPU time. Several specs take turns, and each is compared with the\n"
               "first. With no spec, each game's default scenario is measured.\n",
    .most_operands = INT32_MAX,
    .help = {[OPT_GAMES] = "play exactly N games of each: the same work every run",
             [OPT_SECONDS] = "play each for this long (default 1)",
             [OPT_SEED] = "the seed of the games (default 1)",
             [OPT_SCENARIO] = "use your own scenario",
             [OPT_JSON] = "print JSON"},
    .run = run,
};
