/* Each switch changes play: the same seed and choices give other events, actions or results. */
#include "conformance/conformance.h"
#include "runner/runner.h"

/* Actions played in search of a difference. Most switches show one in their first game. */
enum {
    SEARCH = 400000,
    SEARCH_IF_QUIET = 20000
};

/* Events and actions are compared by digest, so that a long search allocates nothing. */
static void digest_number(uint64_t *digest, int32_t number)
{
    *digest = (*digest ^ (uint32_t)number) * 0x100000001B3;
}

static void digest_text(void *digest, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        digest_number(digest, text[i]);
}

typedef struct {
    wg_state *state;
    wg_action *legal;
    int32_t capacity;
    int32_t count;
    uint64_t digest;
} follower;

static follower follow(const wg_rules *rules, uint64_t seed)
{
    int32_t capacity = wg_rules_action_count(rules);
    return (follower){.state = new_state(rules, seed, 0),
                      .legal = allocate((size_t)capacity, sizeof(wg_action)),
                      .capacity = capacity};
}

static void digest_position(follower *f)
{
    f->count = wg_state_legal(f->state, f->legal, f->capacity);
    const int32_t facts[] = {f->count,
                             wg_state_player(f->state),
                             wg_state_ending(f->state),
                             wg_state_result(f->state, 0),
                             wg_state_score(f->state, 0),
                             wg_state_score(f->state, 1)};
    for (int i = 0; i < COUNT_OF(facts); i++)
        digest_number(&f->digest, facts[i]);
    for (int i = 0; i < f->count; i++)
        digest_number(&f->digest, f->legal[i]);
}

/* All that a variant does may be to hide a piece or move it, so what the players see counts too. */
static void digest_views(follower *f)
{
    for (int32_t viewer = 0; viewer < 2; viewer++) {
        json_t *view = view_json(f->state, viewer);
        json_t *pieces = json_object_get(view, "pieces");
        for (size_t i = 0; i < json_array_size(pieces); i++)
            json_object_del(json_array_get(pieces, i), "fields");
        char *text = json_dumps(pieces, JSON_COMPACT);
        digest_text(&f->digest, text, strlen(text));
        free(text);
        json_decref(view);
    }
}

static bool game_differs(const wg_rules *with, const wg_rules *without, uint64_t seed, long *left)
{
    follower pair[2] = {follow(with, seed), follow(without, seed)};
    wg_rng rng;
    wg_error err;
    wg_rng_seed(&rng, seed);
    for (long step = 1;; step++) {
        for (int i = 0; i < 2; i++) {
            digest_position(&pair[i]);
            if (seed == 0 && (step & (step - 1)) == 0)
                digest_views(&pair[i]);
        }
        if (--*left < 0 || pair[0].digest != pair[1].digest || pair[0].count == 0)
            break;
        wg_action action = pair[0].legal[wg_rng_below(&rng, pair[0].count)];
        for (int i = 0; i < 2; i++)
            REQUIRE_OK(wg_state_apply_and_listen(pair[i].state, action, WG_REFEREE, digest_text,
                                                 &pair[i].digest, &err));
    }
    for (int i = 0; i < 2; i++) {
        wg_state_free(pair[i].state);
        free(pair[i].legal);
    }
    return pair[0].digest != pair[1].digest;
}

static wg_rules *rules_or_null(const json_t *game, size_t scenario, const json_t *set)
{
    char *spec = spec_for(game, scenario, set);
    wg_rules *rules = NULL;
    wg_rules_new(spec, &rules, NULL);
    free(spec);
    return rules;
}

/* Compares a switch with its absence, or with its variant off if a scenario has it on already. */
static bool fires_in(const json_t *game, size_t scenario, const char *name, long left)
{
    json_t *alone = json_pack("[s]", name);
    json_t *set = completed(game, alone);
    wg_rules *with = rules_or_null(game, scenario, set);
    json_array_remove(set, 0);
    wg_rules *without = rules_or_null(game, scenario, set);
    if (with && without && strcmp(wg_rules_spec(with), wg_rules_spec(without)) == 0) {
        wg_rules_free(without);
        json_array_append_new(set, json_sprintf("%.*s=off", (int)strcspn(name, "="), name));
        without = rules_or_null(game, scenario, set);
    }

    bool fires = false;
    for (uint64_t seed = 0; with && without && !fires && left > 0; seed++)
        fires = game_differs(with, without, seed, &left);
    wg_rules_free(with);
    wg_rules_free(without);
    json_decref(set);
    json_decref(alone);
    return fires;
}

/* Looks briefly at every scenario before looking long at any. */
static bool fires(const json_t *game, const char *name, long search)
{
    size_t count = json_array_size(json_object_get(game, "scenarios"));
    for (long fraction = 16; fraction > 0; fraction /= 16)
        for (size_t i = 0; i < count; i++)
            if (fires_in(game, i, name, search / (long)count / fraction))
                return true;
    return false;
}

static bool file_switches_on(const char *path, const char *name)
{
    char *text = read_file(path);
    script *file = read_script("", path, text);
    bool found = false;
    for (int i = 0; i < file->line_count; i++) {
        words line = file->lines[i].words;
        if (take_if(&line, "variants"))
            while (line.count > 0)
                found |= same_name(take_word(&line), name);
    }
    free_script(file);
    free(text);
    return found;
}

static bool has_case(const json_t *game, const char *name)
{
    char *pattern = formatted("tests/cases/%s/*.case", string_at(game, "name"));
    json_t *paths = files_matching(pattern);
    bool found = false;
    for (size_t i = 0; i < json_array_size(paths) && !found; i++)
        found = file_switches_on(json_string_value(json_array_get(paths, i)), name);
    json_decref(paths);
    free(pattern);
    return found;
}

static bool opens_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

void check_fires(const json_t *game, const char *name)
{
    json_t *quiet = read_game_list(game, "quiet-variants");
    const char *reason = string_at(quiet, name);
    if (!*reason)
        REQUIRE(fires(game, name, SEARCH),
                "%s changes no scenario's play, and quiet-variants does not list it", name);
    else if (opens_with(reason, "never"))
        REQUIRE(!fires(game, name, SEARCH_IF_QUIET), "%s changes play, yet is listed as \"never\"",
                name);
    REQUIRE(!*reason || has_case(game, name), "%s is quiet, so a case must name it in \"variants\"",
            name);
    json_decref(quiet);
}

void check_quiet_list(const json_t *game)
{
    json_t *quiet = read_game_list(game, "quiet-variants");
    json_t *switches = all_switches(game);
    const char *name;
    json_t *entry;
    json_object_foreach (quiet, name, entry) {
        const char *reason = json_string_value(entry);
        REQUIRE(contains(switches, name), "quiet-variants lists %s, which is no switch", name);
        REQUIRE(opens_with(reason, "never ") || opens_with(reason, "rarely ") ||
                    opens_with(reason, "needed "),
                "in quiet-variants, %s needs \"never\", \"rarely\" or \"needed\" and a reason",
                name);
    }
    json_decref(switches);
    json_decref(quiet);
}
