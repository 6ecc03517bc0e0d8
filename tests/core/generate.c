/* Scenarios that are made from a seed. */
#include <wargame/ai.h>

#include "support/test.h"

#define TEXT_SIZE 4096

static const struct {
    const char *name;
    const char *ordinary; /* a shipped scenario on the standard board, with its pieces placed */
    const char *largest;
    const char *barrier;   /* to some piece, at least */
    const char *words[24]; /* what the shipped scenarios use; ends with NULL */
    int32_t maps, games;   /* for the test of fairness */
    uint64_t hashes[3];    /* of seed 0, of the last seed, and of seeds 1 to 200 together */
} games[] = {
    {"battle-cry",
     "battle-cry:antietam",
     "battle-cry:seven-days",
     "rough",
     {" w ",
      " o ",
      " f ",
      " h ",
      " b ",
      " ~ ",
      " = ",
      " x ",
      " e ",
      " s ",
      "unfordable",
      "fieldworks",
      "objective union",
      "objective confederate",
      "south union",
      "south confederate",
      "first union",
      "first confederate",
      "cadets",
      "horse-artillery",
      "hand-size union 6",
      "victory union 7"},
     30,
     100,
     {0xe45bcd50c60c8c3dU, 0x10177174b0bdf3d4U, 0x4de5eb4d6ea8d249U}},
    {"travelbattle",
     "travelbattle:crossroads",
     "travelbattle:grand-battle",
     "woods",
     {" w ", " f ", " h ", " b ", " r ", " br", " hr", "muster", "reserve", "first red",
      "first blue", "victory blue 1", "victory red 3", "deploy-rows 5", "brigade 4", "guard",
      "heavy-cavalry", "light-cavalry", "artillery"},
     12,
     60,
     {0xd8101241f03bcdbbU, 0x31454e23bcf84330U, 0x4448099341b5169dU}},
};

static char *generated(const char *game, uint64_t seed)
{
    set_context("%s, seed %" PRIu64, game, seed);
    char *text = allocate(TEXT_SIZE, 1);
    const size_t length = wg_scenario_generate(game, seed, text, TEXT_SIZE, NULL);
    REQUIRE(length > 0 && length < TEXT_SIZE, "the length is %zu", length);
    return text;
}

static json_t *first_view(const wg_rules *rules)
{
    wg_state *state = new_state(rules, 1, 0);
    json_t *view = view_json(state, WG_REFEREE);
    wg_state_free(state);
    return view;
}

static int largest_army(const json_t *view)
{
    int sizes[2] = {0};
    size_t at;
    const json_t *piece;
    json_array_foreach (json_object_get(view, "pieces"), at, piece)
        sizes[integer_at(piece, "side")]++;
    return sizes[sizes[1] > sizes[0]];
}

typedef bool field[12][29]; /* by y + 1 and x + 2 */

static int flood(field is_open, bool is_hex, int x, int y)
{
    if (!is_open[y][x])
        return 0;
    is_open[y][x] = false;
    int count = 1;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -2; dx <= 2; dx++)
            if (is_hex ? abs(dx) + abs(dy) == 2 : abs(dx) < 2)
                count += flood(is_open, is_hex, x + dx, y + dy);
    return count;
}

/* Then every piece can reach the enemy, wherever it starts. */
static void require_joined_ground(const json_t *view, const char *barrier, bool is_unfordable)
{
    field is_open = {{false}};
    int open = 0;
    int x = 0;
    int y = 0;
    size_t at;
    const json_t *cell;
    json_array_foreach (json_object_get(view, "cells"), at, cell) {
        const char *terrain = string_at(cell, "terrain");
        if (strcmp(terrain, barrier) == 0 || (is_unfordable && strcmp(terrain, "river") == 0))
            continue;
        x = integer_at(cell, "x") + 2;
        y = integer_at(cell, "y") + 1;
        is_open[y][x] = true;
        open++;
    }
    const bool is_hex = strcmp(string_at(view, "game"), "battle-cry") == 0;
    REQUIRE(open > 80 && flood(is_open, is_hex, x, y) == open, "some ground is cut off");
}

TEST_EACH(any_seed_gives_a_sound_scenario_that_shares_a_batch_with_the_default, COUNT_OF(games))
{
    static const uint64_t edges[] = {0, UINT32_MAX, (uint64_t)1 << 32, (uint64_t)1 << 63,
                                     UINT64_MAX};
    wg_rules *usual = rules_from_spec(games[_i].name);
    wg_rules *largest = rules_from_spec(games[_i].largest);
    json_t *largest_view = first_view(largest);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    for (long at = 0; at < COUNT_OF(edges) + scaled(200); at++) {
        const uint64_t seed = at < COUNT_OF(edges) ? edges[at] : wg_rng_next(&rng);
        char *text = generated(games[_i].name, seed);
        wg_rules *rules = rules_from_text(text);
        const wg_error *warning = wg_rules_warning(rules, 0);
        REQUIRE(warning == NULL, "line %d: %s", warning->line, warning->message);
        char *spec = formatted("%s:seed-%" PRIu64, games[_i].name, seed);
        REQUIRE(strcmp(wg_rules_spec(rules), spec) == 0, "the spec is %s", wg_rules_spec(rules));
        REQUIRE(wg_rules_action_count(rules) == wg_rules_action_count(usual), "other actions");
        REQUIRE(wg_rules_observation_size(rules) == wg_rules_observation_size(usual),
                "other planes");

        json_t *view = first_view(rules);
        REQUIRE(largest_army(view) <= largest_army(largest_view), "an army is too large");
        require_joined_ground(view, games[_i].barrier, strstr(text, "unfordable") != NULL);
        json_decref(view);
        free(spec);
        wg_rules_free(rules);
        free(text);
    }
    json_decref(largest_view);
    wg_rules_free(largest);
    wg_rules_free(usual);
}

/* Returns whether the ordinary scenario accepts the option, and so whether it was tried. */
static bool try_option(int game, const char *option, wg_rng *rng)
{
    wg_error err;
    wg_rules *rules;
    char *spec = formatted("%s+%s", games[game].ordinary, option);
    const bool is_accepted = wg_rules_new(spec, &rules, &err) == WG_OK;
    free(spec);
    if (!is_accepted)
        return false;
    wg_rules_free(rules);

    spec = formatted("%s+%s", games[game].name, option);
    for (long at = 0; at <= scaled(12); at++) {
        const uint64_t seed = wg_rng_next(rng);
        char *text = generated(games[game].name, seed);
        set_context("%s, seed %" PRIu64, spec, seed);
        REQUIRE_OK(try_rules(spec, text, NULL, &rules, &err));
        REQUIRE(wg_rules_warning(rules, 0) == NULL, "%s", wg_rules_warning(rules, 0)->message);
        wg_state *state = new_state(rules, seed, 0);
        REQUIRE(play_randomly(state, rng, 300) > 30, "the game ended at once");
        REQUIRE_OK(wg_state_check(state, &err));
        wg_state_free(state);
        wg_rules_free(rules);
        free(text);
    }
    free(spec);
    return true;
}

TEST_EACH(it_takes_the_variants_that_a_shipped_scenario_takes, COUNT_OF(games))
{
    json_t *catalog = catalog_json();
    const json_t *game = json_array_get(json_object_get(catalog, "games"), (size_t)_i);
    ck_assert_str_eq(string_at(game, "name"), games[_i].name);
    wg_rng rng;
    wg_rng_seed(&rng, 2);
    int tried = 0;
    size_t at;
    const json_t *option;
    json_array_foreach (json_object_get(game, "presets"), at, option)
        tried += try_option(_i, string_at(option, "name"), &rng);
    json_array_foreach (json_object_get(game, "variants"), at, option) {
        tried += try_option(_i, string_at(option, "name"), &rng);
        size_t place;
        const json_t *value;
        json_array_foreach (json_object_get(option, "values"), place, value) {
            char *both = formatted("%s=%s", string_at(option, "name"), json_string_value(value));
            tried += try_option(_i, both, &rng);
            free(both);
        }
    }
    ck_assert_int_ge(tried, 2);
    json_decref(catalog);
}

TEST_EACH(seeds_cover_what_the_shipped_scenarios_use, COUNT_OF(games))
{
    char *all = NULL;
    for (uint64_t seed = 0; seed < 200; seed++) {
        char *text = generated(games[_i].name, seed);
        append(&all, "%s", text);
        free(text);
    }
    for (const char *const *word = games[_i].words; *word != NULL; word++)
        REQUIRE(strstr(all, *word) != NULL, "no scenario has \"%s\"", *word);
    free(all);
}

/* Chance alone moves a score by 5 to 7 points here. */
TEST_EACH(greedy_wins_about_half_its_games_on_either_side, COUNT_OF(games))
{
    const int32_t count = games[_i].games;
    wg_match_game *results = allocate((size_t)count, sizeof *results);
    int32_t squares = 0;
    for (int32_t seed = 0; seed < games[_i].maps; seed++) {
        char *text = generated(games[_i].name, (uint64_t)seed);
        wg_rules *rules = rules_from_text(text);
        const wg_match match = {.size = sizeof match,
                                .games = count,
                                .threads = 1,
                                .keep_sides = 1,
                                .seed = (uint64_t)seed,
                                .bots = {"greedy", "greedy"}};
        wg_error err;
        REQUIRE_OK(wg_match_play(rules, &match, results, &err));
        int32_t wins = 0;
        for (int32_t at = 0; at < count; at++)
            wins += results[at].winner == 0;
        const int32_t points = 100 * wins / count - 50;
        squares += points * points;
        wg_rules_free(rules);
        free(text);
    }
    ck_assert_int_lt(squares / games[_i].maps, 12 * 12);
    free(results);
}

/* FNV-1a, so that the pins do not depend on the library's own hash. */
static uint64_t hash_of_seeds(const char *game, uint64_t first, int count)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (int at = 0; at < count; at++) {
        char *text = generated(game, first + (uint64_t)at);
        for (const char *byte = text; *byte != '\0'; byte++)
            hash = (hash ^ (uint8_t)*byte) * 0x100000001b3U;
        free(text);
    }
    return hash;
}

/* Benchmarks name seeds, so no 1.x release may change these. */
TEST_EACH(a_seed_keeps_its_text, COUNT_OF(games))
{
    ck_assert_uint_eq(hash_of_seeds(games[_i].name, 0, 1), games[_i].hashes[0]);
    ck_assert_uint_eq(hash_of_seeds(games[_i].name, UINT64_MAX, 1), games[_i].hashes[1]);
    ck_assert_uint_eq(hash_of_seeds(games[_i].name, 1, 200), games[_i].hashes[2]);
}

TEST(a_scenarios_text_in_place_of_a_spec_is_called_that)
{
    static char text[1 << 14];
    wg_error err;
    wg_rules *rules = NULL;
    ck_assert_uint_gt(wg_scenario_generate("travelbattle", 1, text, sizeof text, &err), 0);
    ck_assert_int_eq(wg_rules_new(text, &rules, &err), WG_ERROR_SPEC);
    ck_assert_ptr_nonnull(strstr(err.message, "a scenario's text"));
}

TEST(other_games_are_refused_by_name)
{
    static const char *const refusals[][2] = {
        {"1815", "scenarios cannot be generated for 1815, only for battle-cry and travelbattle"},
        {"1776", "scenarios cannot be generated for 1776, only for battle-cry and travelbattle"},
        {"battlecry", "there is no game \"battlecry\"; did you mean \"battle-cry\"?"}};
    for (int at = 0; at < COUNT_OF(refusals); at++) {
        wg_error err;
        ck_assert_uint_eq(wg_scenario_generate(refusals[at][0], 1, NULL, 0, &err), 0);
        ck_assert_int_eq(err.status, WG_ERROR_SPEC);
        ck_assert_str_eq(err.message, refusals[at][1]);
    }
}
