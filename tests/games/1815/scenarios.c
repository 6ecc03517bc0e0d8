/* The shipped map, armies, tables and scenarios, against the figures of the rules reference. */
#include "support/test.h"

static json_t *opening_view(const char *spec)
{
    wg_rules *rules = rules_from_spec(spec);
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    json_t *view = view_json(state, WG_REFEREE);
    wg_state_free(state);
    wg_rules_free(rules);
    return view;
}

/* Whether a member is this string, or is a list that holds it. */
static bool says(const json_t *item, const char *key, const char *value)
{
    json_t *list = json_object_get(item, key);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (strcmp(json_string_value(json_array_get(list, i)), value) == 0)
            return true;
    return strcmp(string_at(item, key), value) == 0;
}

/* Over the items of a list that say `value`, adds up a member, or counts them if it is NULL. */
static int total(const json_t *view, const char *list, const char *key, const char *value,
                 const char *member)
{
    json_t *items = json_object_get(view, list);
    int sum = 0;
    for (size_t i = 0; i < json_array_size(items); i++)
        if (says(json_array_get(items, i), key, value))
            sum += member ? integer_at(json_array_get(items, i), member) : 1;
    return sum;
}

/* W-79, W-80 */
TEST(the_map_has_its_check_totals)
{
    json_t *view = opening_view("1815:campaign");
    ck_assert_int_eq(total(view, "cells", "terrain", "town", NULL), 47);
    ck_assert_int_eq(total(view, "cells", "terrain", "woods", NULL), 168);
    ck_assert_int_eq(total(view, "cells", "features", "high-ground", NULL), 67);
    ck_assert_int_eq(total(view, "cells", "features", "partial-high-ground", NULL), 58);
    ck_assert_int_eq(total(view, "cells", "features", "gate", NULL), 8);
    ck_assert_int_eq(total(view, "edges", "kind", "road", NULL), 449);
    ck_assert_int_eq(total(view, "edges", "kind", "brook", NULL), 360);
    ck_assert_int_eq(total(view, "edges", "kind", "bridge", NULL), 22);
    json_decref(view);
}

static const struct {
    const char *name;
    double latitude, longitude;
} places[] = {
    {"Waterloo", 50.717, 4.398}, {"Wavre", 50.717, 4.609},    {"Quatre Bras", 50.571, 4.453},
    {"Ligny", 50.512, 4.575},    {"Gembloux", 50.561, 4.692}, {"Gosselies", 50.468, 4.432},
};

/* W-1, W-78: no point of a hex is more than 0.317 km from its centre. */
TEST_EACH(a_place_lies_in_the_hex_that_bears_its_name, COUNT_OF(places))
{
    json_t *view = opening_view("1815:campaign");
    int id = total(view, "cells", "name", places[_i].name, "id");
    int column = 1 + id / 60;
    int row = 1 + id % 60;
    double east = (places[_i].longitude - 4.330) * 70.6 - 0.4751 * (column - 1);
    double south = (50.753 - places[_i].latitude) * 111.2 - 0.5486 * (row - 1) -
                   (column % 2 == 0 ? 0.2743 : 0);
    ck_assert_double_le(east * east + south * south, 0.317 * 0.317);
    json_decref(view);
}

static const struct {
    const char *spec;
    int first, last, handicap, objectives, french, anglo_allied, prussian, leaders;
} scenarios[] = {
    {"1815", 1, 10, 0, 15, 108, 87, 0, 2},
    {"1815:ligny", 1, 11, 0, 30, 188, 0, 186, 3},
    {"1815:waterloo", 39, 49, -20, 40, 284, 164, 207, 5},
    {"1815:campaign", 1, 49, -90, 0, 296, 168, 250, 5},
};

/* W-2, W-84, W-86 */
TEST_EACH(a_scenario_has_its_turns_forces_and_points, COUNT_OF(scenarios))
{
    json_t *view = opening_view(scenarios[_i].spec);
    json_t *details = json_object_get(view, "details");
    ck_assert_int_eq(integer_at(view, "turn"), scenarios[_i].first);
    ck_assert_int_eq(integer_at(details, "last-turn"), scenarios[_i].last);
    ck_assert_int_eq(integer_at(details, "margin"),
                     scenarios[_i].handicap - scenarios[_i].objectives);
    ck_assert_int_eq(total(view, "pieces", "army", "french", "strength"), scenarios[_i].french);
    ck_assert_int_eq(total(view, "pieces", "army", "anglo-allied", "strength"),
                     scenarios[_i].anglo_allied);
    ck_assert_int_eq(total(view, "pieces", "army", "prussian", "strength"), scenarios[_i].prussian);
    ck_assert_int_eq(total(view, "pieces", "kind", "leader", NULL), scenarios[_i].leaders);
    ck_assert_int_eq(total(view, "pieces", "marks", "disrupted", NULL), 0);
    ck_assert_int_eq(total(view, "pieces", "marks", "blown", NULL), 0);
    json_decref(view);
}

/* The men or guns in the comment that ends a unit's line. */
static int noted_strength(const char *armies, const char *id)
{
    char *opening = formatted("\nunit %s ", id);
    const char *line = strstr(armies, opening);
    REQUIRE(line, "%s has no line", id);
    free(opening);
    return (int)strtol(strchr(line, '#') + 1, NULL, 10);
}

static int combat_value(const json_t *unit, int strength)
{
    int weighted = strength * (integer_at(unit, "morale") + 2);
    if (says(unit, "kind", "infantry"))
        return (weighted + 1250) / 2500;
    return says(unit, "kind", "cavalry") ? (weighted + 1000) / 2000 : (strength + 4) / 8;
}

static int shock_value(const json_t *unit)
{
    char *word = formatted(" %s ", string_at(unit, "name"));
    bool heavy = strstr(" FG-1 FG-2 FG-5 FC-6 FC-7 FC-9 FC-10 AC-1 AC-2 AC-8 ", word) != NULL;
    free(word);
    return heavy ? 2 : says(unit, "kind", "cavalry") && integer_at(unit, "morale") >= 3;
}

/* W-81, W-82, W-83 */
TEST(each_unit_is_rated_from_its_strength_and_morale)
{
    char *armies = read_file("lib/games/1815/scenarios/armies.txt");
    json_t *view = opening_view("1815:campaign");
    json_t *pieces = json_object_get(view, "pieces");
    ck_assert_uint_eq(json_array_size(pieces), 45 + 41 + 29 + 5);
    for (size_t i = 0; i < json_array_size(pieces); i++) {
        json_t *unit = json_array_get(pieces, i);
        if (says(unit, "kind", "leader"))
            continue;
        set_context("%s", string_at(unit, "name"));
        int strength = noted_strength(armies, string_at(unit, "name"));
        REQUIRE(integer_at(unit, "morale") >= 2 && integer_at(unit, "morale") <= 5, "morale");
        REQUIRE(integer_at(unit, "full") == combat_value(unit, strength), "combat value");
        REQUIRE(integer_at(unit, "shock") == shock_value(unit), "shock");
    }
    json_decref(view);
    free(armies);
}

/* T4, a column at a time, with the least attack that reaches it against a defence of 12. */
static const struct {
    int attack;
    const char *results;
} columns[] = {
    {3, "AE AL AL AL AR AR NE EX "},  {4, "AL AL AR AR AR NE EX DR "},
    {6, "AL AR AR AR EX DR DR DL "},  {12, "AL AR AR EX DR DR DL DL "},
    {18, "AR AR EX DR DR DL DL DL "}, {24, "AR EX DR DR DR DL DL DE "},
    {36, "EX DR DR DL DL DL DE DE "}, {48, "DR DR DL DL DL DE DE DE "},
    {60, "DR DL DL DL DE DE DE DE "},
};

static void require_results(int attack, const char *results)
{
    char *base = read_file("tests/cases/1815/base.txt");
    append(&base, "phase combat\ncharge-threshold 1:4\nunit x prussian infantry 12 at 1010\n");
    append(&base, "unit a french cavalry %d shock 2 at 1011\n", attack);
    wg_rules *rules = rules_from_text(base);
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    json_t *plain = query_json(state, 0, "attack 1010 with a", NULL);
    json_t *charge = query_json(state, 0, "attack 1010 with a charge a", NULL);
    char *found = NULL;
    for (size_t row = 0; row < 8; row++) {
        json_t *faces = json_object_get(row < 6 ? plain : charge, "results");
        append(&found, "%s ", json_string_value(json_array_get(faces, row < 6 ? row : row - 2)));
    }
    ck_assert_str_eq(found, results);
    free(found);
    json_decref(charge);
    json_decref(plain);
    wg_state_free(state);
    wg_rules_free(rules);
    free(base);
}

/* W-40, W-44 */
TEST_EACH(a_column_gives_its_results_from_its_least_odds_to_its_greatest, COUNT_OF(columns))
{
    require_results(columns[_i].attack, columns[_i].results);
    require_results(_i + 1 < COUNT_OF(columns) ? columns[_i + 1].attack - 1 : 90,
                    columns[_i].results);
}
