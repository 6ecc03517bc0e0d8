/* One trial: every check, on one set of rules, within a budget of work. */
#include <wargame/ai.h>

#include "conformance/conformance.h"

enum {
    SHORTEST_RUN = 40,
    LONGEST_RUN = 400
};

void note_place(const trial *t, const char *check, uint64_t seed, long step)
{
    set_context("%s, %s, seed %" PRIu64 ", step %ld", check, wg_rules_spec(t->rules), seed, step);
}

void require_known_rule(trial *t, const char *id, const char *cited_by)
{
    if (json_object_get(t->rules_seen, id))
        return;
    REQUIRE(wg_rule_text(id, NULL, 0) > 0, "there is no rule \"%s\", cited by: %s", id, cited_by);
    json_object_set_new(t->rules_seen, id, json_true());
}

static long clamped(long value, long least, long most)
{
    return value < least ? least : value > most ? most : value;
}

/* Checks as many of the samples as the work allows, and at least one. */
static void check_samples(trial *t, samples kept, const char *name,
                          void (*check)(trial *, const wg_state *), long work, long cost)
{
    long count = clamped(work / cost, 1, kept.count);
    int first = count < 8 ? wg_rng_below(&t->rng, kept.count) : 0;
    for (long i = 0; i < count; i++) {
        const sample *one = &kept.at[(first + i) % kept.count];
        note_place(t, name, one->seed, one->step);
        check(t, one->state);
    }
}

/* Checks short runs of play from the samples, which reaches the late stages of long games. */
static void check_runs(trial *t, samples kept, const char *name,
                       void (*check)(trial *, const wg_state *, long), long steps)
{
    long run = clamped(steps, SHORTEST_RUN, LONGEST_RUN);
    for (long done = 0; done == 0 || done + run <= steps; done += run) {
        const sample *one = &kept.at[wg_rng_below(&t->rng, kept.count)];
        bool over = wg_state_player(one->state) == WG_GAME_OVER;
        wg_state *start =
            over ? new_state(t->rules, one->seed, EVERY_STEP | t->moves) : clone_of(one->state);
        note_place(t, name, one->seed, over ? 0 : one->step);
        check(t, start, run);
        wg_state_free(start);
    }
}

static void check_spec_and_scenario(const trial *t)
{
    const char *spec = wg_rules_spec(t->rules);
    char *text = scenario_text(t->rules);
    wg_rules *from_text = NULL;
    wg_error err;
    note_place(t, "scenario text", 1, 0);
    REQUIRE_OK(try_rules(spec, text, NULL, &from_text, &err));
    REQUIRE(strcmp(wg_rules_spec(from_text), spec) == 0, "the canonical spec comes back as %s",
            wg_rules_spec(from_text));

    wg_state *a = new_state(t->rules, 1, 0);
    wg_state *b = new_state(from_text, 1, 0);
    REQUIRE(same_state(a, b), "the scenario's text starts another game than its name");
    wg_state_free(a);
    wg_state_free(b);
    wg_rules_free(from_text);
    free(text);
}

static void estimate_costs(trial *t)
{
    wg_state *state = new_state(t->rules, 1, 0);
    t->step_cost = 3 + wg_rules_state_size(t->rules) / 300;
    t->view_cost = 10 + (long)wg_state_view(state, WG_REFEREE, NULL, 0) / 100;
    wg_state_free(state);
}

static uint64_t seed_for(const char *spec)
{
    uint64_t seed = 0;
    for (; *spec; spec++)
        seed = seed * 31 + (unsigned char)*spec;
    return seed;
}

void run_trial(const char *spec, long work, extent length, int32_t moves)
{
    counting_allocator memory;
    counting_allocator_init(&memory);
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_rules(spec, NULL, &memory.allocator, &rules, &err));
    trial t = {.rules = rules, .memory = &memory, .rules_seen = json_object(), .moves = moves};
    wg_rng_seed(&t.rng, seed_for(spec));
    estimate_costs(&t);

    long part = work / 8;
    long probing_cost = wg_rules_action_count(rules) * (1 + t.step_cost / 8) + t.view_cost;
    samples kept = walk(&t, 2 * part / t.step_cost, length);
    check_samples(&t, kept, "actions", check_actions, part, probing_cost);
    check_samples(&t, kept, "misplaced", check_misplaced, part / 4, probing_cost);
    check_samples(&t, kept, "views", check_views, part, 24 * t.view_cost);
    check_samples(&t, kept, "twins", check_twins, part, 20 * t.view_cost + probing_cost);
    check_samples(&t, kept, "saving", check_saving, part, 6 * t.view_cost + 100 * t.step_cost);
    check_samples(&t, kept, "research", check_research, part,
                  10 * t.view_cost + wg_rules_observation_size(rules) / 40);
    check_samples(&t, kept, "seat twins", check_seat_twins, part,
                  30 * t.view_cost + 200 * t.step_cost);
    check_runs(&t, kept, "seats", check_seats, part / (60 + 2 * t.view_cost));
    check_runs(&t, kept, "modes", check_modes, part / (15 + 4 * t.step_cost));
    check_runs(&t, kept, "record", check_record, part / (30 + 8 * t.step_cost));
    if (length != PART_OF_A_GAME) {
        check_restarts(&t);
        check_spec_and_scenario(&t);
    }

    for (int i = 0; i < kept.count; i++)
        wg_state_free(kept.at[i].state);
    free(kept.at);
    json_decref(t.rules_seen);
    wg_rules_free(rules);
    set_context("%s", spec);
    REQUIRE(memory.live == 0, "%ld blocks were never released", memory.live);
}
