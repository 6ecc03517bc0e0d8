/* Exact odds against sums from the combat table, and what the planes of an observation hold. */
#include <wargame/ai.h>

#include "support/test.h"

/* A blank map with more lines, after some actions. The list ends with NULL. */
static wg_state *play_on_blank(const char *lines, const char *const *actions)
{
    char *text = read_file("tests/cases/1815/base.txt");
    append(&text, "%s", lines);
    wg_rules *rules = rules_from_text(text);
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    wg_error err;
    for (; *actions; actions++)
        REQUIRE_OK(wg_state_apply(state, action_named(state, *actions), &err));
    wg_rules_free(rules);
    free(text);
    return state;
}

static int count_events(const json_t *result, const char *type)
{
    json_t *events = json_object_get(result, "events");
    int count = 0;
    for (size_t i = 0; i < json_array_size(events); i++)
        count += strcmp(string_at(json_array_get(events, i), "type"), type) == 0;
    return count;
}

enum {
    AR,
    EX,
    DR,
    DL,
    DE,
    RESULTS
};

/* Tells a result by its losses, and by who must then retreat. */
static int kind_of(const json_t *result)
{
    if (count_events(result, "eliminated") > 0)
        return DE;
    int losses = count_events(result, "reduced");
    return losses == 2 ? EX : losses == 1 ? DL : integer_at(result, "player") == 1 ? DR : AR;
}

static long number_in(const json_t *result, const char *key)
{
    json_t *value = json_object_get(result, key);
    return json_is_string(value) ? strtol(json_string_value(value), NULL, 10)
                                 : (long)json_integer_value(value);
}

/* Cavalry 8 with shock 2 attacks infantry 4. */
static const struct {
    const char *terrain;
    bool charges;
    long sixths[RESULTS];
} attacks[] = {
    {"clear", false, {1, 1, 3, 1, 0}},      /* 2:1, rows 1 to 6 */
    {"clear", true, {0, 0, 3, 2, 1}},       /* 2:1, rows 3 to 8 */
    {"high-ground", true, {0, 1, 2, 3, 0}}, /* 3:2, rows 3 to 8 */
    {"woods", false, {2, 1, 2, 1, 0}},      /* 3:2, rows 1 to 6 */
};

/* W-41, W-44, W-61 */
TEST_EACH(the_odds_of_an_attack_are_sums_from_the_table, COUNT_OF(attacks))
{
    static const char *const plain[] = {"attack 1010", "with a", "done", "done", "done", NULL};
    static const char *const charge[] = {"attack 1010", "with a", "done", "charge a",
                                         "done",        "done",   NULL};
    char *lines = formatted("phase combat\nhexes %s 1010\nunit a french cavalry 8 shock 2 at 1011\n"
                            "unit x prussian infantry 4 at 1010\n",
                            attacks[_i].terrain);
    wg_state *state = play_on_blank(lines, attacks[_i].charges ? charge : plain);
    char text[1 << 14];
    size_t length =
        wg_state_odds(state, action_named(state, "resolve 1010"), text, sizeof text, NULL);
    ck_assert(length > 0 && length < sizeof text);

    json_t *odds = parse_json(text);
    json_t *results =
        json_object_get(json_array_get(json_object_get(odds, "tables"), 0), "results");
    long sixths[RESULTS] = {0};
    size_t i;
    json_t *result;
    json_array_foreach (results, i, result)
        sixths[kind_of(result)] +=
            6 * number_in(result, "numerator") / number_in(result, "denominator");
    for (int kind = 0; kind < RESULTS; kind++)
        REQUIRE(sixths[kind] == attacks[_i].sixths[kind], "result %d has %ld sixths", kind,
                sixths[kind]);
    json_decref(odds);
    wg_state_free(state);
    free(lines);
}

static int observed(const wg_state *state, int32_t player, const char *name, int layer, int place)
{
    const wg_rules *rules = wg_state_rules(state);
    int32_t size = wg_rules_observation_size(rules);
    uint8_t *bytes = allocate((size_t)size, 1);
    ck_assert_int_eq(wg_state_observe(state, player, bytes, size), size);
    wg_plane plane = {.size = sizeof plane};
    for (int32_t index = 0; index == 0 || strcmp(plane.name, name) != 0; index++)
        REQUIRE(wg_rules_plane(rules, index, &plane, NULL) == WG_OK, "there is no plane %s", name);
    int value = bytes[plane.offset + layer * plane.rows * plane.columns + place];
    free(bytes);
    return value;
}

/* A hex's place in a picture of the blank map, which has 30 columns. */
#define AT(hex) (((hex) % 100 - 1) * 30 + (hex) / 100 - 1)

/* The blank map's own two units come first, so that "a" is piece 2. */
static const struct {
    const char *plane;
    int player, layer, place, value;
} sights[] = {
    {"ground", 0, 0, AT(1010), 1},
    {"ground", 0, 3, AT(1010), 1},
    {"ground", 0, 1, AT(1010), 0},
    {"road", 0, 0, AT(1012), 1},
    {"brook", 0, 3, AT(1011), 1},
    {"brook", 0, 0, AT(1011), 2},
    {"objective", 0, 1, AT(1010), 15},
    {"objective", 1, 0, AT(1010), 15},
    {"strength", 0, 1, AT(1012), 5},
    {"strength", 1, 0, AT(1010), 7},
    {"units", 0, 1, AT(1010), 2},
    {"zone", 0, 1, AT(1011), 1},
    {"focus", 1, 0, AT(1012), 1},
    {"piece-focus", 0, 0, 2, 1},
    {"piece-values", 0, 0, 2, 9},
    {"piece-values", 0, 2, 2, 3},
    {"piece-hex", 1, 1, 2, 12},
    {"piece-marks", 0, 0, 2, 1},
    {"move", 0, 0, 0, 10},
    {"time", 0, 0, 2, 7},
    {"lead", 0, 0, 0, 0},
    {"lead", 0, 1, 0, 15},
};

TEST(an_observation_holds_the_map_the_pieces_and_the_move)
{
    static const char *const actions[] = {"move a", "to 1012", NULL};
    wg_state *state = play_on_blank(
        "turn 3\nphase movement\nhexes town 1010\nhexes high-ground 1010\nobjective 1010 15\n"
        "road 1011 1012\nbrook 1011/1012 1010/1011\nrule towns-cancel-edge-brooks no\n"
        "unit a french cavalry 9 at 1013 reduced out-of-supply\n"
        "unit x prussian infantry 4 at 1010\nunit y prussian infantry 3 at 1010\n",
        actions);
    for (int i = 0; i < COUNT_OF(sights); i++) {
        int value =
            observed(state, sights[i].player, sights[i].plane, sights[i].layer, sights[i].place);
        REQUIRE(value == sights[i].value, "row %d: %s is %d", i, sights[i].plane, value);
    }
    wg_state_free(state);
}

/* W-O17 */
TEST(only_its_owner_observes_a_hidden_unit)
{
    static const char *const actions[] = {"draw k", "hide x 1010", NULL};
    wg_state *state =
        play_on_blank("option wellingtons-reputation\nunit x anglo-allied infantry 4\n"
                      "reputation at 1010\nreputation k grants x\n",
                      actions);
    ck_assert_int_eq(observed(state, 1, "strength", 0, AT(1010)), 4);
    ck_assert_int_eq(observed(state, 1, "piece-side", 0, 2), 1);
    ck_assert_int_eq(observed(state, 0, "strength", 4, AT(1010)), 0);
    ck_assert_int_eq(observed(state, 0, "piece-side", 1, 2), 0);
    wg_state_free(state);
}
