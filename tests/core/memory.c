/* The caller's allocator: refusals are survived, nothing leaks, and handles go in any order. */
#include "support/test.h"

#include <wargame/observer.h>
#include <wargame/variant.h>

typedef struct {
    counting_allocator memory;
    wg_builder *builder;
    wg_rules *rules;
    wg_rules *loaded_rules;
    wg_state *states[3];
    wg_record *records[3];
    wg_bot *bot;
    wg_batch *batch;
    int refusals;
    wg_error err;
} workload;

/* Only one allocation is refused, so a call that failed and changed nothing works if tried again.
 */
static bool must_retry(workload *w, wg_status status, const char *call)
{
    if (status == WG_OK)
        return false;
    REQUIRE(status == WG_ERROR_MEMORY && w->err.status == status && ++w->refusals == 1,
            "%s fails with %s: %s", call, wg_status_name(status), w->err.message);
    return true;
}

#define TRY(call)                                                                                  \
    do {                                                                                           \
    } while (must_retry(w, call, #call))

/* A text call says only that it failed. */
static wg_status wrote(workload *w, size_t length)
{
    w->err.status = length ? WG_OK : WG_ERROR_MEMORY;
    return w->err.status;
}

enum {
    TEXT_SIZE = 1 << 20
};

static void build(workload *w, const char *spec)
{
    TRY(wg_builder_new(&w->memory.allocator, &w->builder, &w->err));
    TRY(wg_builder_build(w->builder, spec, &w->rules, &w->err));
}

/* Each of these jobs leaves in `text` something that depends on all that it did. */
typedef void job(workload *w, const char *spec, char *text);

static void save_and_load(workload *w, const char *spec, char *text)
{
    wg_error *err = &w->err;
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    build(w, spec);
    TRY(wrote(w, wg_rules_describe(w->rules, text, TEXT_SIZE)));
    TRY(wrote(w, wg_rules_scenario_text(w->rules, text, TEXT_SIZE)));
    TRY(wg_builder_set_scenario(w->builder, text, strlen(text), err));

    TRY(wg_state_new(w->rules, 1, &w->states[0], err));
    TRY(wg_state_clone(w->states[0], &w->states[1], err));
    TRY(wrote(w, wg_state_view(w->states[0], WG_REFEREE, text, TEXT_SIZE)));
    TRY(wrote(w, wg_state_save(w->states[0], text, TEXT_SIZE)));
    TRY(wg_builder_load(w->builder, text, strlen(text), &w->loaded_rules, err));
    TRY(wg_state_load(w->loaded_rules, text, strlen(text), &w->states[2], err));

    TRY(wg_record_from_state(w->states[2], &w->records[0], err));
    TRY(wg_record_new(w->rules, 1, 0, &w->records[1], err));
    const wg_state *state = wg_record_state(w->records[1]);
    for (int i = 0; i < 100 && wg_state_player(state) != WG_GAME_OVER; i++) {
        wg_action action = random_action(state, &rng);
        TRY(wg_record_apply(w->records[1], action, err));
    }
    TRY(wg_record_seek(w->records[1], wg_record_length(w->records[1]) - 5, err));
    TRY(wg_record_redo(w->records[1], err));
    TRY(wg_record_concede(w->records[1], 0, WG_RESIGNED, err));
    TRY(wrote(w, wg_record_save(w->records[1], text, TEXT_SIZE)));
    TRY(wg_record_load(w->rules, text, strlen(text), &w->records[2], err));
    TRY(wrote(w, wg_record_save(w->records[2], text, TEXT_SIZE)));

    REQUIRE(wg_record_divergence(w->records[2], NULL) == -1, "the loaded record is not sound");
    for (int i = 1; i < 3; i++)
        snprintf(text + strlen(text), 32, "%d events\n", wg_record_event_count(w->records[i], 0));
}

static void export_and_replay(workload *w, const char *spec, char *text)
{
    wg_error *err = &w->err;
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    build(w, spec);
    TRY(wg_record_new(w->rules, 1, 0, &w->records[0], err));
    for (int i = 0; i < 4; i++) {
        const wg_action action = random_action(wg_record_state(w->records[0]), &rng);
        TRY(wg_record_apply(w->records[0], action, err));
    }
    TRY(wg_record_export(w->records[0], 0, text, TEXT_SIZE, err) > 0 ? WG_OK : err->status);
    TRY(wg_record_load(w->rules, text, strlen(text), &w->records[1], err));
    TRY(wg_record_set_tag(w->records[1], "date", "1862", err));
    TRY(wg_record_seek(w->records[1], 0, err));
    TRY(wrote(w, wg_record_save(w->records[1], text, TEXT_SIZE)));
    TRY(wg_record_load(w->rules, text, strlen(text), &w->records[2], err));
}

static void add_hash(char *text, const wg_state *state)
{
    snprintf(text + strlen(text), 32, " %" PRIx64, wg_state_hash(state));
}

/* Every game has this question, but most want more words, so only a lack of memory is a fault. */
static wg_status ask(workload *w, char *text)
{
    wg_error *err = &w->err;
    const size_t length = wg_state_query(w->states[0], 0, "reach", text, TEXT_SIZE, err);
    return length == 0 && err->status == WG_ERROR_MEMORY ? WG_ERROR_MEMORY : WG_OK;
}

static void do_research(workload *w, const char *spec, char *text)
{
    wg_error *err = &w->err;
    wg_action actions[2];
    build(w, spec);
    TRY(wg_state_new(w->rules, 1, &w->states[0], err));
    TRY(wg_state_check(w->states[0], err));
    TRY(ask(w, text));
    TRY(wg_bot_new(w->rules, "mcts:iterations=2:horizon=1", NULL, 1, &w->bot, err));
    TRY(wg_bot_choose(w->bot, w->states[0], &actions[0], err));
    TRY(wrote(w, wg_state_odds(w->states[0], actions[0], text, TEXT_SIZE, err)));
    TRY(wrote(w, wg_state_odds_summary(w->states[0], actions[0], NULL, text, TEXT_SIZE, err)));

    TRY(wg_batch_new(w->rules, COUNT_OF(actions), 2, 1, &w->batch, err));
    TRY(wg_batch_set_opponent(w->batch, "random", NULL, WG_ALTERNATE, err));
    TRY(wg_batch_reset(w->batch, 2, err));
    TRY(wg_batch_restart(w->batch, 0, w->states[0], err));
    for (int i = 0; i < COUNT_OF(actions); i++)
        wg_state_legal(wg_batch_state(w->batch, i), &actions[i], 1);
    TRY(wg_batch_step(w->batch, actions, &(wg_batch_arrays){.size = sizeof(wg_batch_arrays)}, err));
    for (int i = 0; i < COUNT_OF(actions); i++)
        add_hash(text, wg_batch_state(w->batch, i));
}

static void mix_rules(workload *w, const char *spec, char *text)
{
    wg_error *err = &w->err;
    wg_observer *observer = NULL;
    build(w, spec);
    TRY(wg_rules_amend(w->rules, "turn-cap=3", &w->loaded_rules, err));
    TRY(wg_state_new(w->loaded_rules, 1, &w->states[0], err));
    TRY(wg_observer_new(w->rules, 0, &observer, err));
    const wg_batch_settings settings = {.size = sizeof settings,
                                        .count = 2,
                                        .threads = 1,
                                        .rules_count = 2,
                                        .rules = (const wg_rules *[]){w->rules, w->loaded_rules},
                                        .observer = observer,
                                        .bot = "greedy"};
    TRY(wg_batch_new_with(&settings, &w->batch, err));
    wg_observer_free(observer);
    TRY(wg_batch_restart_with_seed(w->batch, 0, w->states[0], 0, 1, err));

    /* Stepping and labelling take no memory. */
    const long calls = w->memory.calls;
    wg_action advice[2];
    const wg_batch_arrays arrays = {.size = sizeof arrays, .bot_actions = advice};
    TRY(wg_batch_observe(w->batch, &arrays, err));
    for (int step = 0; step < 20; step++)
        TRY(wg_batch_step(w->batch, advice, &arrays, err));
    REQUIRE(w->memory.calls == calls, "a step allocated");
    text[0] = '\0';
    add_hash(text, wg_batch_state(w->batch, 0));
}

/* What is the same in every game: the catalogue, UTF-16, a log that does not replay, and a match.
 */
static void do_the_rest(workload *w, const char *spec, char *text)
{
    wg_error *err = &w->err;
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    build(w, spec);
    TRY(wrote(w, wg_builder_catalog(w->builder, text, TEXT_SIZE)));
    size_t length = 0;
    for (const char *letter = small_scenario; *letter; letter++, length += 2)
        memcpy(text + length, (char[]){*letter, 0}, 2);
    TRY(wg_builder_load(w->builder, text, length, &w->loaded_rules, err));

    TRY(wg_record_new(w->rules, 1, 0, &w->records[0], err));
    for (int i = 0; i < 3; i++) {
        const wg_action action = random_action(wg_record_state(w->records[0]), &rng);
        TRY(wg_record_apply(w->records[0], action, err));
    }
    TRY(wrote(w, wg_record_save(w->records[0], text, TEXT_SIZE)));
    strstr(text, "\nseed 1")[strlen("\nseed ")] = '2';
    TRY(wg_record_load(w->rules, text, strlen(text), &w->records[1], err));
    REQUIRE(wg_record_divergence(w->records[1], NULL) >= 0, "the log replays");
    TRY(wg_record_clone(w->records[1], &w->records[2], err));
    TRY(wrote(w, wg_record_information(w->records[2], 0, text, TEXT_SIZE)));

    const wg_match match = {
        .size = sizeof match, .games = 1, .threads = 1, .bots = {"greedy", "random"}};
    wg_match_game game;
    TRY(wg_match_play(w->rules, &match, &game, err));

    const char *const bots[] = {"random", "random", "random"};
    const wg_match pairing = {.size = sizeof pairing, .games = 2, .threads = 1};
    wg_match_game games[6];
    TRY(wg_tournament_play(w->rules, &pairing, bots, NULL, 3, games, err));
    TRY(wrote(w, wg_tournament_summary(w->rules, &pairing, bots, 3, games, NULL, 0, err)));
    snprintf(text + strlen(text), 32, " %d", game.decisions);
}

/* Returns how many allocations were asked for. */
static long run_workload(job *work, const char *spec, long refused_call, char *text)
{
    workload w = {0};
    counting_allocator_init(&w.memory);
    w.memory.refused_call = refused_call;
    set_context("%s, with allocation %ld refused", spec, refused_call);
    work(&w, spec, text);

    wg_bot_free(w.bot);
    wg_batch_free(w.batch);
    wg_builder_free(w.builder);
    wg_rules_free(w.rules);
    wg_rules_free(w.loaded_rules);
    for (int i = 0; i < 3; i++) {
        wg_state_free(w.states[i]);
        wg_record_free(w.records[i]);
    }
    REQUIRE(w.memory.live == 0, "%ld blocks leak", w.memory.live);
    REQUIRE(w.refusals == (refused_call > 0), "the refusal was not reported");
    return w.memory.calls;
}

static void refuse_each_allocation(job *work, const char *spec)
{
    char *expected = allocate(TEXT_SIZE + 64, 1);
    char *text = allocate(TEXT_SIZE + 64, 1);
    long calls = run_workload(work, spec, 0, expected);
    ck_assert_int_gt(calls, 8);
    for (long refused_call = 1; refused_call <= calls; refused_call++) {
        run_workload(work, spec, refused_call, text);
        REQUIRE(strcmp(text, expected) == 0, "a refused allocation changed the game");
    }
    free(expected);
    free(text);
}

TEST_EACH(each_allocation_may_be_refused, wg_game_count())
{
    refuse_each_allocation(save_and_load, wg_game_name(_i));
}

TEST(each_allocation_may_be_refused_with_variants_on)
{
    refuse_each_allocation(save_and_load, "battle-cry:brandy-station+stevenson");
}

TEST(each_allocation_of_a_mixed_batch_may_be_refused)
{
    refuse_each_allocation(mix_rules, "battle-cry:picket-duel");
}

TEST(each_allocation_of_an_own_file_may_be_refused)
{
    refuse_each_allocation(export_and_replay, "battle-cry");
}

static const char *const specs_with_variants[] = {
    "battle-cry+facing", "travelbattle:crossroads+skirmishers",
    "1815:quatre-bras+wellingtons-reputation+off-board-movement",
    "1776:boston+screening+militia-morale"};

TEST_EACH(each_allocation_of_the_research_kit_may_be_refused, COUNT_OF(specs_with_variants))
{
    refuse_each_allocation(do_research, specs_with_variants[_i]);
}

TEST(each_allocation_of_the_other_calls_may_be_refused)
{
    refuse_each_allocation(do_the_rest, "battle-cry");
}

TEST_EACH(handles_may_be_freed_in_any_order, 24)
{
    counting_allocator memory;
    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    wg_error err;
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    counting_allocator_init(&memory);
    REQUIRE_OK(wg_builder_new(&memory.allocator, &builder, &err));
    REQUIRE_OK(wg_builder_set_scenario(builder, small_scenario, strlen(small_scenario), &err));
    REQUIRE_OK(wg_builder_build(builder, NULL, &rules, &err));
    wg_state *state = new_state(rules, 1, 0);
    wg_record *record = new_record(rules, 1, 0);

    /* The test's number picks one of the 24 orders. */
    char left[] = "bRsr";
    for (int count = 4, order = _i; count > 0; order /= count--) {
        char next = left[order % count];
        left[order % count] = left[count - 1];
        left[count - 1] = '\0';
        ck_assert_int_gt(memory.live, 0);
        if (next == 'b')
            wg_builder_free(builder);
        else if (next == 'R')
            wg_rules_free(rules);
        else if (next == 's')
            wg_state_free(state);
        else
            wg_record_free(record);

        if (strchr(left, 's') && play_randomly(state, &rng, 5))
            free(saved_state(state));
        if (strchr(left, 'r') && record_randomly(record, &rng, 5))
            free(saved_record(record));
    }
    ck_assert_int_eq(memory.live, 0);
}
