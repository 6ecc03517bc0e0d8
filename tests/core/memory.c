/* The caller's allocator: refusals are survived, nothing leaks, and handles go in any order. */
#include "support/test.h"

typedef struct {
    counting_allocator memory;
    wg_builder *builder;
    wg_rules *rules;
    wg_rules *loaded_rules;
    wg_state *states[3];
    wg_record *records[3];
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

/* Uses every call that can allocate, and leaves the last record's text in `text`. */
static void work(workload *w, const char *spec, char *text)
{
    wg_error *err = &w->err;
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    TRY(wg_builder_new(&w->memory.allocator, &w->builder, err));
    TRY(wg_builder_build(w->builder, spec, &w->rules, err));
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

/* Returns how many allocations were asked for. */
static long run_workload(const char *spec, long refused_call, char *text)
{
    workload w = {0};
    counting_allocator_init(&w.memory);
    w.memory.refused_call = refused_call;
    set_context("%s, with allocation %ld refused", spec, refused_call);
    work(&w, spec, text);

    wg_builder_free(w.builder);
    wg_rules_free(w.rules);
    wg_rules_free(w.loaded_rules);
    for (int i = 0; i < 3; i++) {
        wg_state_free(w.states[i]);
        wg_record_free(w.records[i]);
    }
    REQUIRE(w.memory.live == 0, "%ld blocks leak", w.memory.live);
    return w.memory.calls;
}

static void refuse_each_allocation(const char *spec)
{
    char *expected = allocate(TEXT_SIZE + 64, 1);
    char *text = allocate(TEXT_SIZE + 64, 1);
    long calls = run_workload(spec, 0, expected);
    ck_assert_int_gt(calls, 8);
    for (long refused_call = 1; refused_call <= calls; refused_call++) {
        run_workload(spec, refused_call, text);
        REQUIRE(strcmp(text, expected) == 0, "a refused allocation changed the game");
    }
    free(expected);
    free(text);
}

TEST(each_allocation_may_be_refused)
{
    for (int32_t game = 0; game < wg_game_count(); game++)
        refuse_each_allocation(wg_game_name(game));
}

TEST(each_allocation_may_be_refused_with_variants_on)
{
    refuse_each_allocation("battle-cry:brandy-station+stevenson");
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
