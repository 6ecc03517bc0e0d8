/* The soak: seeded games, checked cheaply at every step and dearly at some, and then replayed. */
#include <inttypes.h>
#include <string.h>

#include "ai/interrupt.h"
#include "ai/seeds.h"
#include "ai/soak/citations.h"
#include "ai/soak/continuity.h"
#include "ai/soak/sampling.h"
#include "ai/soak/secrecy.h"
#include "base/error.h"
#include "base/memory.h"

/* Each is many times what the longest shipped scenario needs. */
enum {
    MOST_STEPS_IN_A_STAGE = 50000,
    MOST_STEPS = 5000000
};

typedef struct logged_step {
    wg_action action;
    uint32_t print; /* of the state before it */
} logged_step;

typedef struct soak_run {
    wgi_trial trial;
    wgi_sampler sampler;
    int64_t *citations; /* by variant */
    wg_state *state, *previous;
    wg_bot *greedy, *expert;
    wg_rng rng; /* picks the actions */
    wgi_buffer events, log;
    wgi_alarm alarm;
} soak_run;

static bool may_go_on(soak_run *run)
{
    return wgi_look(&(wgi_watch){.alarm = &run->alarm, .is_callers = true}) == WG_OK;
}

/* Any four seeds in a row give both kinds of chance with both kinds of player. */
static int32_t mode_for(uint64_t seed)
{
    return (seed & 1) != 0 ? WGI_EVERY_STEP : 0;
}

static bool is_greedy(uint64_t seed)
{
    return (seed & 2) != 0;
}

static bool start_game(soak_run *run)
{
    wgi_trial *trial = &run->trial;
    const uint64_t seed = trial->report.seed;
    wg_error err;
    trial->report.step = 0;
    wg_state_free(run->state);
    run->state = NULL;
    const wg_status status =
        wg_state_new_in_mode(trial->rules, seed, mode_for(seed), &run->state, &err);
    return wgi_require_ok(trial, status, &err, WGI_PROGRESS, "the game cannot start");
}

/* A greedy game is half random, so that it strays from the bot's usual lines. */
static bool choose(soak_run *run, wg_action *action)
{
    wgi_trial *trial = &run->trial;
    if (!wgi_pick_any(trial, run->state, &run->rng, action))
        return false;
    if (!is_greedy(trial->report.seed) || wg_state_player(run->state) == WG_CHANCE ||
        wg_rng_below(&run->rng, 2) == 0)
        return true;
    wg_error err;
    const wg_status status = wg_bot_choose(run->greedy, run->state, action, &err);
    return wgi_require_ok(trial, status, &err, WGI_PROGRESS, "the bot greedy fails");
}

static bool check_dearly(wgi_trial *trial, const wg_state *state, wg_action action, wgi_depth depth)
{
    if (depth == WGI_SKIP)
        return trial->status == WG_OK;
    /* State outside the fields can look like a leak, so it is sought first. */
    const bool in_full = depth == WGI_IN_FULL;
    return wgi_check_copies(trial, state) && (!in_full || wgi_check_saving(trial, state)) &&
           wgi_check_secrecy(trial, state, action, in_full);
}

/* The learned bots ask variants' hooks about moves and attacks that play may never come to. */
static bool ask_expert(soak_run *run, const wg_state *state)
{
    (void)wg_state_expert_evaluate(state, 0);
    wg_action action;
    wg_error err;
    return wg_state_player(state) < 0 ||
           wgi_require_ok(&run->trial, wg_bot_choose(run->expert, state, &action, &err), &err,
                          WGI_PROGRESS, "the bot expert fails");
}

static bool take_step(soak_run *run)
{
    wgi_trial *trial = &run->trial;
    logged_step step = {.print = (uint32_t)wgi_fingerprint(trial, run->state)};
    wg_state *copy = trial->pair[0];
    wg_state_copy(run->previous, run->state, NULL);
    wg_state_copy(copy, run->state, NULL);
    if (!choose(run, &step.action) || !wgi_append(trial, &run->log, &step, sizeof step) ||
        !wgi_play(trial, run->state, step.action, WG_REFEREE, &run->events) ||
        !wgi_play(trial, copy, step.action, 0, NULL) ||
        !wgi_require_alike(trial, run->state, copy, WGI_REPEATING,
                           "a copy that takes the same action, with nobody listening,") ||
        !wgi_require_invariants(trial, run->state, "the action leaves an unsound state"))
        return false;
    wgi_count_citations(trial->rules, run->events.bytes, run->citations);
    const wgi_depth depth = wgi_sample_step(&run->sampler, trial, run->previous, run->events.bytes);
    return check_dearly(trial, run->previous, step.action, depth) &&
           (depth == WGI_SKIP || ask_expert(run, run->previous));
}

static bool play_to_the_end(soak_run *run)
{
    wgi_trial *trial = &run->trial;
    int32_t *step = &trial->report.step;
    int32_t clock = wg_state_clock(run->state);
    for (int32_t stage_start = 0; wg_state_player(run->state) != WG_GAME_OVER; ++*step) {
        if (wg_state_clock(run->state) > clock) {
            clock = wg_state_clock(run->state);
            stage_start = *step;
        }
        if (*step - stage_start >= MOST_STEPS_IN_A_STAGE || *step >= MOST_STEPS)
            return wgi_broken(
                trial, WGI_ENDING,
                "the game does not end; its turn began at step %d, and it asks: %.300s",
                (int)stage_start, wg_state_prompt(run->state, WG_REFEREE));
        if (!may_go_on(run) || !take_step(run))
            return false;
    }
    return check_dearly(trial, run->state, WG_INVALID, WGI_IN_FULL);
}

/* No other state is played meanwhile, so whatever a variant keeps outside its fields differs. */
static bool replay(soak_run *run)
{
    wgi_trial *trial = &run->trial;
    const int32_t steps = trial->report.step;
    wg_state_copy(run->previous, run->state, NULL);
    if (!start_game(run))
        return false;
    for (int32_t *at = &trial->report.step; *at < steps; ++*at) {
        logged_step step;
        memcpy(&step, run->log.bytes + (size_t)*at * sizeof step, sizeof step);
        if ((uint32_t)wgi_fingerprint(trial, run->state) != step.print)
            return wgi_broken(trial, WGI_REPEATING,
                              "a replay of the game differs, " WGI_OUTSIDE_FIELDS);
        if (!may_go_on(run) || !wgi_play(trial, run->state, step.action, 0, NULL))
            return false;
    }
    return wgi_require_alike(trial, run->previous, run->state, WGI_REPEATING,
                             "a replay of the game");
}

static bool soak_game(soak_run *run, uint64_t seed)
{
    wgi_trial *trial = &run->trial;
    wg_soak_report *report = &trial->report;
    report->seed = seed;
    wg_rng_seed(&run->rng, wgi_seed_for(seed, 0, 0));
    wg_rng_seed(&trial->rng, wgi_seed_for(seed, 0, 1));
    wg_bot_seed(run->greedy, wgi_seed_for(seed, 0, 2));
    wg_bot_seed(run->expert, wgi_seed_for(seed, 0, 3));
    memset(&run->sampler, 0, sizeof run->sampler);
    run->log.length = 0;
    if (!start_game(run) ||
        !wgi_require_invariants(trial, run->state, "the game starts in an unsound state") ||
        !play_to_the_end(run) || !replay(run))
        return false;

    report->games++;
    report->cut_short += wg_state_ending(run->state) == WG_CUT_SHORT;
    report->steps += report->step;
    return true;
}

static bool open_run(soak_run *run, const wg_rules *rules)
{
    wgi_trial *trial = &run->trial;
    if (!wgi_trial_open(trial, rules))
        return false;
    const size_t variants = (size_t)wgi_count_variants_on(rules);
    run->citations = wgi_allocate(wg_rules_allocator(rules), variants + 1, sizeof *run->citations);
    if (run->citations == NULL)
        return wgi_run_out_of_memory(trial);
    wg_error err;
    wg_status status = wg_state_clone(trial->pair[0], &run->previous, &err);
    if (status == WG_OK)
        status = wg_bot_new(rules, "greedy", NULL, 0, &run->greedy, &err);
    if (status == WG_OK)
        status = wg_bot_new(rules, "expert", NULL, 0, &run->expert, &err);
    return wgi_require_ok(trial, status, &err, WGI_PROGRESS, "the game cannot start");
}

static void close_run(soak_run *run)
{
    const wg_allocator *allocator = wg_rules_allocator(run->trial.rules);
    wgi_release(allocator, run->events.bytes);
    wgi_release(allocator, run->log.bytes);
    wg_bot_free(run->greedy);
    wg_bot_free(run->expert);
    wg_state_free(run->previous);
    wg_state_free(run->state);
    wgi_release(allocator, run->citations);
    wgi_trial_close(&run->trial);
    wgi_release(allocator, run);
}

static wg_status tell_citations(const soak_run *run, const wg_soak *terms, wg_error *err)
{
    const wg_variant *variant;
    for (int32_t at = 0; (variant = wg_rules_variant(run->trial.rules, at)) != NULL; at++) {
        const wg_status status = terms->cited(terms->user, variant->name, run->citations[at]);
        if (status != WG_OK)
            return wgi_fail(err, status, "the soak was stopped");
    }
    return WG_OK;
}

static wg_status soak_games(soak_run *run, const wg_rules *rules, const wg_soak *terms,
                            wg_error *err)
{
    wg_soak_report *report = &run->trial.report;
    report->seed = terms->seed;
    run->alarm.interrupt = terms->interrupt;
    run->alarm.user = terms->user;
    wgi_set_alarm(&run->alarm);
    bool ok = open_run(run, rules);
    while (ok && report->games < terms->games) {
        ok = soak_game(run, terms->seed + (uint64_t)report->games);
        const wg_status status =
            ok && terms->progress != NULL ? terms->progress(terms->user, report->games) : WG_OK;
        if (status != WG_OK)
            return wgi_fail(err, status, "the soak was stopped");
    }
    if (wgi_alarm_status(&run->alarm) != WG_OK)
        return wgi_unless_stopped(&run->alarm, WG_OK, err);
    if (ok)
        return terms->cited != NULL ? tell_citations(run, terms, err) : WG_OK;
    if (run->trial.status == WG_ERROR_MEMORY)
        return wgi_out_of_memory(err);
    return wgi_fail(err, WG_ERROR_VARIANT, "seed %" PRIu64 ", step %d: %s: %.*s", report->seed,
                    (int)report->step, report->promise, (int)strcspn(report->detail, "\n"),
                    report->detail);
}

wg_status wg_soak_play(const wg_rules *rules, const wg_soak *soak, wg_soak_report *report,
                       wg_error *err)
{
    if (rules == NULL || soak == NULL)
        return wgi_null_argument(err, __func__);
    wg_soak terms;
    if (!wgi_copy_sized(&terms, sizeof terms, soak))
        return wgi_fail(err, WG_ERROR_VERSION, "the soak uses members from a later release");
    if (terms.games < 1)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "a soak needs its size, and at least one game");
    if (report != NULL && report->size < sizeof *report)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the report lacks its size");

    soak_run *run = wgi_allocate(wg_rules_allocator(rules), 1, sizeof *run);
    if (run == NULL)
        return wgi_out_of_memory(err);
    const wg_status status = soak_games(run, rules, &terms, err);
    if (report != NULL) {
        run->trial.report.size = report->size;
        *report = run->trial.report;
    }
    close_run(run);
    return status;
}
