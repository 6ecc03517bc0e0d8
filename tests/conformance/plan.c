/* Plans the conformance tests of each game: which specs are tried, and with how much work. */
#include "conformance/conformance.h"

/* The work that each game gets for each part of the plan. */
enum {
    SCENARIO_WORK = 8000000,
    SINGLE_WORK = 4000000,
    PAIR_WORK = 8000000,
    PRESET_WORK = 1000000,
    SUBSET_WORK = 3000000,
    SUBSETS = 12,
    WHOLE_MOVE_SUBSETS = 4
};

typedef struct job {
    void (*run)(const struct job *self);
    json_t *game;
    json_t *set;
    size_t scenario; /* the first to try */
    long work;
    extent length;
    int32_t moves;
    TTest test;
} job;

static job **jobs;
static int job_count;

static size_t count_in(const json_t *game, const char *key)
{
    return json_array_size(json_object_get(game, key));
}

/* ---- The jobs ------------------------------------------------------------------------------- */

static void require_same_actions(const json_t *game, size_t scenario, const wg_rules *rules)
{
    if (strstr(wg_rules_spec(rules), "+edition-2010")) /* its cards take numbers while it is on */
        return;
    char *spec = spec_for(game, scenario, NULL);
    wg_rules *plain = rules_from_spec(spec);
    json_t *with = describe_json(rules);
    json_t *without = describe_json(plain);
    REQUIRE(json_array_size(json_object_get(with, "actions")) > 0, "no actions are described");
    REQUIRE(wg_rules_action_count(rules) == wg_rules_action_count(plain) &&
                json_equal(json_object_get(with, "actions"), json_object_get(without, "actions")),
            "%s numbers its actions unlike %s", wg_rules_spec(rules), spec);
    json_decref(with);
    json_decref(without);
    wg_rules_free(plain);
    free(spec);
}

/* Returns the spec of the first scenario that accepts the set, or NULL with the first refusal. */
static char *find_scenario(const job *self, const json_t *set, wg_error *first_refusal)
{
    size_t count = count_in(self->game, "scenarios");
    for (size_t tried = 0; tried < count; tried++) {
        size_t scenario = (self->scenario + tried) % count;
        char *spec = spec_for(self->game, scenario, set);
        wg_rules *rules = NULL;
        wg_error err;
        if (wg_rules_new(spec, &rules, &err) == WG_OK) {
            require_same_actions(self->game, scenario, rules);
            wg_rules_free(rules);
            return spec;
        }
        REQUIRE(err.status == WG_ERROR_SPEC || err.status == WG_ERROR_TEXT, "%s: %s", spec,
                err.message);
        if (tried == 0)
            *first_refusal = err;
        free(spec);
    }
    return NULL;
}

static bool names_variant(const char *message, const char *name)
{
    char *variant = formatted("%.*s", (int)strcspn(name, "="), name);
    bool named = strstr(message, variant);
    free(variant);
    return named;
}

static void run_switches(const job *self)
{
    json_t *set = completed(self->game, self->set);
    wg_error refusal = {0};
    const char *a;
    const char *b;
    char *spec = find_scenario(self, set, &refusal);
    if (find_clash(self->game, set, &a, &b)) {
        REQUIRE(!spec, "%s is accepted, though %s rules out %s", spec, a, b);
        REQUIRE(refusal.status == WG_ERROR_SPEC && names_variant(refusal.message, a) &&
                    names_variant(refusal.message, b),
                "the refusal does not name %s and %s: %s", a, b, refusal.message);
    } else if (is_listed_unplayable(self->game, set)) {
        REQUIRE(!spec, "%s is accepted, though it is listed in unplayable-variants", spec);
    } else {
        REQUIRE(spec, "no scenario accepts this, and unplayable-variants does not list it: %s",
                refusal.message);
        run_trial(spec, self->work, self->length, self->moves);
    }
    free(spec);
    json_decref(set);
}

/* A scenario or a preset, which must be accepted as it is. */
static void run_as_given(const job *self)
{
    wg_error refusal = {0};
    char *spec = self->set ? find_scenario(self, self->set, &refusal)
                           : spec_for(self->game, self->scenario, NULL);
    REQUIRE(spec, "no scenario accepts this: %s", refusal.message);
    run_trial(spec, self->work, self->length, self->moves);
    free(spec);
}

static void run_firing(const job *self)
{
    check_fires(self->game, json_string_value(json_array_get(self->set, 0)));
}

static void run_quiet_list(const job *self)
{
    check_quiet_list(self->game);
}

static void run_every_step(const job *self)
{
    check_every_step(self->game);
}

/* ---- The plan ------------------------------------------------------------------------------- */

static void run_job(int index)
{
    jobs[index]->run(jobs[index]);
}

static void add_job(const char *part, job plan)
{
    char *name = spec_for(plan.game, plan.scenario, plan.set);
    char *group = formatted("%s/%s", string_at(plan.game, "name"), part);
    job *added = allocate(1, sizeof *added);
    *added = plan;
    json_incref(added->game);
    added->test = (TTest){name, run_job, __FILE__, __LINE__};
    jobs = resize(jobs, (size_t)job_count + 1, sizeof(job *));
    jobs[job_count++] = added;
    if (test_is_selected(name))
        tcase_add_loop_test(test_group("conformance", group), &added->test, job_count - 1,
                            job_count);
    tcase_set_tags(test_group("conformance", group), part);
    free(group);
}

static long share(long work, size_t parts)
{
    return scaled(work) / (long)(parts ? parts : 1);
}

static void plan_scenarios_and_presets(json_t *game)
{
    size_t count = count_in(game, "scenarios");
    for (size_t i = 0; i < count; i++)
        add_job("scenarios", (job){.run = run_as_given,
                                   .game = game,
                                   .scenario = i,
                                   .work = share(SCENARIO_WORK, count),
                                   .length = WHOLE_GAMES_OF_A_SCENARIO});

    json_t *presets = json_object_get(game, "presets");
    for (size_t i = 0; i < json_array_size(presets); i++)
        add_job("presets",
                (job){.run = run_as_given,
                      .game = game,
                      .set = json_pack("[s]", string_at(json_array_get(presets, i), "name")),
                      .work = share(PRESET_WORK, json_array_size(presets)),
                      .length = WHOLE_GAMES});
}

static void plan_singles(json_t *game, const json_t *switches)
{
    for (size_t i = 0; i < json_array_size(switches); i++) {
        json_t *set = json_pack("[O]", json_array_get(switches, i));
        add_job("variants", (job){.run = run_switches,
                                  .game = game,
                                  .set = set,
                                  .work = share(SINGLE_WORK, json_array_size(switches)),
                                  .length = WHOLE_GAMES});
        add_job("firing", (job){.run = run_firing, .game = game, .set = set});
    }
    add_job("firing", (job){.run = run_quiet_list, .game = game});
}

/* Pairs start from each scenario in turn, so that between them they meet every map. */
static void plan_pairs(json_t *game, const json_t *switches)
{
    size_t count = json_array_size(switches);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count; j++) {
            json_t *a = json_array_get(switches, i);
            json_t *b = json_array_get(switches, j);
            if (are_alternatives(game, json_string_value(a), json_string_value(b)))
                continue;
            add_job("pairs", (job){.run = run_switches,
                                   .game = game,
                                   .set = json_pack("[OO]", a, b),
                                   .scenario = (i + j) % count_in(game, "scenarios"),
                                   .work = share(PAIR_WORK, count * (count - 1) / 2),
                                   .length = PART_OF_A_GAME});
        }
    }
}

/* Whether the last of a set goes with the others. The pairs test those that do not. */
static bool last_fits(const json_t *game, const json_t *set)
{
    size_t last = json_array_size(set) - 1;
    for (size_t i = 0; i < last; i++)
        if (are_alternatives(game, json_string_value(json_array_get(set, i)),
                             json_string_value(json_array_get(set, last))))
            return false;

    json_t *whole = completed(game, set);
    const char *a;
    const char *b;
    bool fits = !find_clash(game, whole, &a, &b) && !is_listed_unplayable(game, whole);
    json_decref(whole);
    return fits;
}

static json_t *random_subset(const json_t *game, json_t *switches, wg_rng *rng)
{
    json_t *left = json_copy(switches);
    json_t *set = json_array();
    int32_t count = (int32_t)json_array_size(switches);
    for (int32_t draws = 3 + wg_rng_below(rng, count - 2); draws > 0; draws--) {
        size_t pick = (size_t)wg_rng_below(rng, (int32_t)json_array_size(left));
        json_array_append(set, json_array_get(left, pick));
        json_array_remove(left, pick);
        if (!last_fits(game, set))
            json_array_remove(set, json_array_size(set) - 1);
    }
    json_decref(left);
    return set;
}

static void plan_subsets(json_t *game, json_t *switches)
{
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    for (long i = 0; i < scaled(SUBSETS) && json_array_size(switches) >= 3; i++)
        add_job("subsets", (job){.run = run_switches,
                                 .game = game,
                                 .set = random_subset(game, switches, &rng),
                                 .scenario = (size_t)i % count_in(game, "scenarios"),
                                 .work = SUBSET_WORK / SUBSETS,
                                 .length = WHOLE_GAMES});
}

/* For the games whose pieces move a hex at a time. */
static void plan_whole_moves(json_t *game, json_t *switches)
{
    const char *name = string_at(game, "name");
    if (strcmp(name, "1815") != 0 && strcmp(name, "1776") != 0)
        return;
    wg_rng rng;
    wg_rng_seed(&rng, 2);
    for (long i = 0; i < scaled(WHOLE_MOVE_SUBSETS); i++)
        add_job("whole-moves", (job){.run = run_switches,
                                     .game = game,
                                     .set = random_subset(game, switches, &rng),
                                     .scenario = (size_t)i % count_in(game, "scenarios"),
                                     .work = SUBSET_WORK / SUBSETS,
                                     .length = PART_OF_A_GAME,
                                     .moves = WG_WHOLE_MOVES});
}

TEST_FINDER(plan_conformance)
{
    json_t *catalog = catalog_json();
    json_t *games = json_object_get(catalog, "games");
    for (size_t i = 0; i < json_array_size(games); i++) {
        json_t *game = json_array_get(games, i);
        if (!game_is_selected(string_at(game, "name")))
            continue;
        REQUIRE(count_in(game, "scenarios") > 0, "%s has no scenario", string_at(game, "name"));
        json_t *switches = all_switches(game);
        plan_scenarios_and_presets(game);
        plan_singles(game, switches);
        plan_pairs(game, switches);
        plan_subsets(game, switches);
        plan_whole_moves(game, switches);
        add_job("steps", (job){.run = run_every_step, .game = game});
        json_decref(switches);
    }
    json_decref(catalog);
}
