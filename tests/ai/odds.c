#include "ai/games.h"
#include "variants/probe.h"

/* The odds of an attack by the unit at 13,5 on 12,4 in the duel, as its one table. */
static json_t *odds_of_attack(const char *lines)
{
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_duel("battle-cry", lines, NULL, NULL, &rules, &err));
    wg_state *state = new_state(rules, 1, 0);
    PLAY(state, "play probe-centre", "order 13,5");
    wg_action attack;
    while (wg_state_parse_action(state, "battle 13,5", &attack, NULL) != WG_OK)
        PLAY(state, "done");
    const size_t length = wg_state_odds(state, attack, NULL, 0, &err);
    REQUIRE(length > 0, "%s", err.message);
    char *text = allocate(length + 1, 1);
    wg_state_odds(state, attack, text, length + 1, &err);

    json_t *odds = parse_json(text);
    ck_assert_uint_eq(json_array_size(json_object_get(odds, "tables")), 1);
    json_t *table = json_incref(json_array_get(json_object_get(odds, "tables"), 0));
    json_decref(odds);
    free(text);
    wg_state_free(state);
    wg_rules_free(rules);
    return table;
}

/* The fractions of the results that have an event of a type, each followed by a space. */
static char *chances_with(const json_t *table, const char *type)
{
    char *chances = formatted("%s", "");
    size_t index;
    const json_t *result;
    json_array_foreach (json_object_get(table, "results"), index, result) {
        const json_t *events = json_object_get(result, "events");
        for (size_t at = 0; at < json_array_size(events); at++)
            if (strcmp(string_at(json_array_get(events, at), "type"), type) == 0)
                append(&chances, "%s/%s ", string_at(result, "numerator"),
                       string_at(result, "denominator"));
    }
    return chances;
}

/* Four dice: a hit is 3 in 6, a flag 1 in 6. Each count of hits below four splits by its flags. */
TEST(hits_and_flags_are_multinomial)
{
    json_t *table = odds_of_attack("");
    ck_assert_uint_eq(json_array_size(json_object_get(table, "results")), 5 + 4 + 3 + 2 + 1);
    char *chances = chances_with(table, "eliminated");
    ck_assert_str_eq(chances, "1/16 ");
    free(chances);

    /* Three hits and a blank: 4 * 27 * 2 / 1296. Three hits and a flag: 4 * 27 / 1296. */
    chances = chances_with(table, "hit");
    ck_assert_ptr_nonnull(strstr(chances, " 1/6 "));
    ck_assert_ptr_nonnull(strstr(chances, " 1/12 "));
    free(chances);
    json_decref(table);
}

TEST(modifiers_come_with_their_rules)
{
    json_t *table = odds_of_attack("hexes woods 12,4\ngeneral union 13,5\n");
    char *text = json_dumps(json_object_get(table, "modifiers"), JSON_COMPACT);
    ck_assert_str_eq(text,
                     "[{\"rule\":\"BC-46\",\"text\":\"at this "
                     "range\",\"value\":4},{\"rule\":\"BC-47\",\"text\":\"general\",\"value\":1},"
                     "{\"rule\":\"BC-60\",\"text\":\"woods\",\"value\":-1}]");
    free(text);
    json_decref(table);
}

/* Sixteen dice of 17 sides, 16 of them misses: all miss with chance 16^16 / 17^16, and 16^16 is
 * 2^64. */
TEST(fractions_are_not_bound_by_64_bits)
{
    char *lines = formatted("kind infantry dice 16\ndie battle sabers");
    for (int face = 0; face < 16; face++)
        append(&lines, " cavalry");
    json_t *table = odds_of_attack(lines);
    char *text = json_dumps(table, JSON_COMPACT);
    ck_assert_ptr_nonnull(strstr(
        text, "\"numerator\":\"18446744073709551616\",\"denominator\":\"48661191875666868481\""));
    free(text);
    free(lines);
    json_decref(table);
}

TEST(an_illegal_action_has_no_odds)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 1, 0);
    wg_error err;
    ck_assert_uint_eq(wg_state_odds(state, 0, NULL, 0, &err), 0);
    ck_assert_str_eq(err.rule, "BC-20");
    wg_state_free(state);
    wg_rules_free(rules);
}
