/* A record opens when a rule has changed under it. */
#include "variants/probe.h"

static wg_record *load(const wg_rules *rules, const char *text)
{
    wg_record *record = NULL;
    wg_error err;
    REQUIRE_OK(wg_record_load(rules, text, strlen(text), &record, &err));
    return record;
}

static void require_open_and_readable(wg_record *changed, const wg_record *sound)
{
    wg_error why = {0};
    const int32_t replayed = wg_record_divergence(changed, &why);
    ck_assert(replayed >= 0 && replayed < wg_record_length(sound) && why.line > 0);
    ck_assert_uint_eq(wg_state_hash(wg_record_state(changed)),
                      wg_state_hash(wg_record_state(sound)));
    ck_assert_int_eq(wg_record_length(changed), wg_record_length(sound));
    for (int32_t index = 0; index < wg_record_length(sound); index++) {
        char texts[2][ACTION_TEXT_SIZE];
        wg_record_action_text(changed, index, texts[0], ACTION_TEXT_SIZE);
        wg_record_action_text(sound, index, texts[1], ACTION_TEXT_SIZE);
        REQUIRE(strcmp(texts[0], texts[1]) == 0, "action %d reads \"%s\"", index, texts[0]);
    }
    ck_assert_int_eq(wg_record_seek(changed, replayed, NULL), WG_OK);
}

/* A line of the tables stands for the correction: each makes some of the moves too long. */
static const struct {
    const char *folder, *line;
} corrections[] = {
    {"battle-cry/antietam", "kind cavalry move 1 move-and-battle 1"},
    {"travelbattle/crossroads", "kind brigadier move 1"},
    {"1815/quatre-bras", "terrain road costs 2 2 2"},
    {"1776/saratoga", "terrain clear cost 3"},
};

TEST_EACH(a_stored_record_opens_under_changed_tables, COUNT_OF(corrections))
{
    char *path = formatted("tests/stored/1.0/%s/record.txt", corrections[_i].folder);
    char *text = read_file(path);
    char *ending = formatted("%s\nend scenario\n", corrections[_i].line);
    char *corrected = replaced(text, "end scenario\n", ending);
    wg_record *sound = load(NULL, text);
    wg_record *changed = load(NULL, corrected);
    require_open_and_readable(changed, sound);
    wg_record_free(changed);
    wg_record_free(sound);
    free(corrected);
    free(ending);
    free(text);
    free(path);
}

static wg_status hold_fire(void *user, wg_context *context, int32_t unit, wg_cells *targets)
{
    (void)user, (void)unit;
    wg_cite(context, "P-1", "there is a truce");
    wg_cells_clear(targets);
    return WG_OK;
}

TEST(a_record_opens_under_a_later_version_of_its_variant)
{
    const wg_bc_hooks hooks = {.size = sizeof hooks, .targets = hold_fire};
    const wg_variant versions[] = {{PROBE}, {PROBE, .version = 2, .hooks = &hooks}};
    wg_rules *rules[2] = {NULL, NULL};
    wg_error err;
    for (int at = 0; at < 2; at++)
        REQUIRE_OK(try_duel("battle-cry+probe", "", &versions[at], NULL, &rules[at], &err));

    wg_record *sound = new_record(rules[0], 1, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    record_randomly(sound, &rng, 100000);
    ck_assert_int_eq(wg_state_ending(wg_record_state(sound)), WG_WON);
    char *text = saved_record(sound);
    wg_record *changed = load(rules[1], text);
    require_open_and_readable(changed, sound);
    wg_record_free(changed);
    wg_record_free(sound);
    free(text);
    wg_rules_free(rules[0]);
    wg_rules_free(rules[1]);
}

static int revision_of(const wg_state *state)
{
    char *text = saved_state(state);
    const int revision = (int)strtol(strstr(text, "\nrevision ") + strlen("\nrevision "), NULL, 10);
    free(text);
    return revision;
}

TEST(a_game_keeps_its_revision_until_it_is_reset)
{
    char *text = read_file("tests/stored/1.0/travelbattle/variants-1/record.txt");
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_load(NULL, text, strlen(text), &rules, &err));
    ck_assert_int_gt(wg_rules_revision(rules), 1);
    wg_record *record = load(rules, text);
    ck_assert_int_eq(wg_record_divergence(record, NULL), -1);
    REQUIRE_OK(wg_record_seek(record, 0, &err));

    wg_state *state = clone_of(wg_record_state(record));
    REQUIRE_OK(wg_state_resample(state, 0, 1, &err));
    ck_assert_int_eq(revision_of(state), 1);
    REQUIRE_OK(wg_state_reset(state, 1, &err));
    ck_assert_int_eq(revision_of(state), wg_rules_revision(rules));

    state = under_revision(state, 999);
    ck_assert_int_eq(revision_of(state), wg_rules_revision(rules));
    wg_state_free(state);
    wg_record_free(record);
    wg_rules_free(rules);
    free(text);
}

/* A program may keep one set of rules for a spec, and load every stored game with it. */
TEST(every_stored_game_of_a_shipped_scenario_opens_with_todays_rules_for_its_spec)
{
    json_t *paths = files_matching("tests/stored/*/*/*/record.txt");
    int corrected = 0;
    size_t i;
    json_t *path;
    json_array_foreach (paths, i, path) {
        char *text = read_file(json_string_value(path));
        wg_record *own = load(NULL, text);
        wg_rules *rules = NULL;
        set_context("%s", json_string_value(path));
        if (wg_rules_new(wg_rules_spec(wg_state_rules(wg_record_state(own))), &rules, NULL) ==
            WG_OK) {
            wg_record *record = load(rules, text);
            ck_assert_int_eq(wg_record_divergence(record, NULL), -1);
            ck_assert(same_state(wg_record_state(record), wg_record_state(own)));
            corrected += wg_state_rules(wg_record_state(record)) != rules;
            wg_record_free(record);
        }
        wg_rules_free(rules);
        wg_record_free(own);
        free(text);
    }
    ck_assert_int_gt(corrected, 0);
    json_decref(paths);
}
