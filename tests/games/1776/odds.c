/* Exact odds, against sums worked out from T3, T4 and T6. */
#include <wargame/ai.h>

#include "games/1776/trial.h"

enum {
    BRITISH,
    AMERICAN
};

enum {
    CARDS = 8,
    FACES = 6,
    TOTALS = 10, /* from -1 to 8 */
    MOST_SP = 12,
    X = 99 /* a break-off */
};

static const char *const cards[CARDS] = {"frontal-assault",  "recon-in-force", "enfilade-left",
                                         "enfilade-right",   "refuse-left",    "refuse-right",
                                         "stand-and-defend", "withdraw"};

/* T4 */
static const int tactics[CARDS][CARDS] = {{0, 1, 1, 1, 0, 0, -3, 2},   {-1, 0, 0, 0, 0, 0, 1, 0},
                                          {-1, 0, 0, 0, -2, 2, 1, X},  {-1, 0, 0, 0, 2, -2, 1, X},
                                          {0, 0, 2, -2, 0, 0, 0, X},   {0, 0, -2, 2, 0, 0, 0, X},
                                          {3, -1, -1, -1, 0, 0, 0, X}, {-2, 0, X, X, X, X, X, X}};

/* Each force is of one kind, so that nobody has losses to choose. */
typedef struct {
    const char *lines, *action;
    int attacker;
    int modifier;          /* from T6 */
    int losses[TOTALS][2]; /* the column of T3 in SP: the attacker's, then the defender's */
} battle;

static const battle battles[] = {
    /* 9 to 5 is 3-2. Half of 9 is 5, and half of 5 is 3. */
    {"unit british 5,5 9 br 1 sup\nunit american 5,5 5 ca 1 sup\nphase combat british",
     "draw supply",
     BRITISH,
     0,
     {{5, 0}, {2, 0}, {1, 0}, {0, 0}, {1, 1}, {0, 1}, {1, 2}, {0, 2}, {1, 3}, {0, 3}}},

    /* Without supply, 4.5 to 5 is 1-2. */
    {"unit british 5,5 9 br 1 sup\nunit american 5,5 5 ca 1 sup\nphase combat british",
     "no supply",
     BRITISH,
     0,
     {{9, 0}, {5, 0}, {5, 0}, {2, 0}, {1, 0}, {0, 0}, {1, 1}, {0, 1}, {1, 2}, {0, 2}}},

    /* 12 to 4 is 3-1. Rough, entrenched and militia are -1 each; three guns are only +2. */
    {"hexes rough 5,5\nunit american 5,5 12 rm 3 art 1 sup\n"
     "unit british 5,5 4 br 1 sup entrenched\nphase combat american",
     "draw supply",
     AMERICAN,
     -1,
     {{1, 0}, {0, 0}, {1, 1}, {0, 1}, {1, 2}, {0, 2}, {1, 2}, {0, 2}, {0, 4}, {0, 4}}},
};

/* The caller frees the tables. */
static json_t *tables_for(const ar_trial *trial, const char *text)
{
    wg_error err;
    const wg_action action = action_named(trial->state, text);
    const size_t length = wg_state_odds(trial->state, action, NULL, 0, &err);
    REQUIRE(length > 0, "%s", err.message);
    char *json = allocate(length + 1, 1);
    wg_state_odds(trial->state, action, json, length + 1, &err);
    json_t *odds = parse_json(json);
    json_t *tables = json_incref(json_object_get(odds, "tables"));
    json_decref(odds);
    free(json);
    return tables;
}

static int sixths_of(const json_t *result)
{
    const long numerator = strtol(string_at(result, "numerator"), NULL, 10);
    const long denominator = strtol(string_at(result, "denominator"), NULL, 10);
    REQUIRE(denominator > 0 && FACES % denominator == 0, "one die gave 1/%ld", denominator);
    return (int)(numerator * FACES / denominator);
}

static int lost_by(const json_t *result, int side)
{
    int sp = 0;
    size_t index;
    const json_t *event;
    json_array_foreach (json_object_get(result, "example"), index, event)
        if (strcmp(string_at(event, "type"), "lost") == 0 && integer_at(event, "side") == side)
            sp += integer_at(event, "count");
    return sp;
}

/* AR-48, AR-52: each face is a sixth, and a total off the table is read at its end. */
static void require_table(const json_t *table, const battle *fought, int by_cards)
{
    int sixths[MOST_SP + 1][MOST_SP + 1] = {{by_cards == X ? FACES : 0}};
    for (int face = 1; face <= FACES && by_cards != X; face++) {
        const int total = face + by_cards + fought->modifier;
        const int *losses = fought->losses[total < -1 ? 0 : total > 8 ? TOTALS - 1 : total + 1];
        sixths[losses[0]][losses[1]]++;
    }
    int sum = 0;
    size_t index;
    const json_t *result;
    json_array_foreach (json_object_get(table, "results"), index, result) {
        const int own = lost_by(result, fought->attacker);
        const int other = lost_by(result, 1 - fought->attacker);
        REQUIRE(sixths_of(result) == sixths[own][other], "%d/%d has %d sixths, not %d", own, other,
                sixths_of(result), sixths[own][other]);
        sum += sixths_of(result);
    }
    REQUIRE(sum == FACES, "the chances add up to %d sixths", sum);
}

static void require_given(const json_t *table, size_t pick, int card)
{
    const char *given = json_string_value(json_array_get(json_object_get(table, "given"), pick));
    REQUIRE(given != NULL && strcmp(given + strlen("play "), cards[card]) == 0,
            "pick %zu is not %s", pick, cards[card]);
}

/* AR-47 */
TEST_EACH(a_round_has_a_table_for_each_pair_of_cards, COUNT_OF(battles))
{
    ar_trial trial = ar_set_up("%s", battles[_i].lines);
    ar_play(&trial, "attack 5,5");
    json_t *tables = tables_for(&trial, battles[_i].action);
    ck_assert_int_eq(json_array_size(tables), (long)CARDS * CARDS);
    size_t index;
    const json_t *table;
    json_array_foreach (tables, index, table) {
        const int attack = (int)index / CARDS;
        const int defence = (int)index % CARDS;
        set_context("battle %d, %s against %s", _i, cards[attack], cards[defence]);
        require_given(table, 0, attack);
        require_given(table, 1, defence);
        require_table(table, &battles[_i], tactics[attack][defence]);
    }
    json_decref(tables);
    ar_clear_away(&trial);
}

TEST(an_attackers_card_has_a_table_for_each_answer)
{
    ar_trial trial = ar_set_up("%s", battles[0].lines);
    ck_assert_int_eq(wg_state_attack_stage(trial.state), WG_OUTSIDE_ATTACK);
    ar_play(&trial, "attack 5,5");
    ck_assert_int_eq(wg_state_attack_stage(trial.state), WG_IN_ATTACK);
    ar_play(&trial, "draw supply");
    ck_assert_int_eq(wg_state_attack_stage(trial.state), WG_SECRET_PICK);

    json_t *tables = tables_for(&trial, "play enfilade-left");
    ck_assert_int_eq(json_array_size(tables), CARDS);
    for (int defence = 0; defence < CARDS; defence++) {
        const json_t *table = json_array_get(tables, (size_t)defence);
        require_given(table, 0, defence);
        require_table(table, &battles[0], tactics[2][defence]);
    }
    json_decref(tables);
    ar_clear_away(&trial);
}

/* AR-44, AR-49: the fort makes 12 to 3 into 2-1, at -1, and there are no cards. */
TEST(an_assault_has_one_table)
{
    static const battle assault = {
        "unit british 5,5 12 br 1 sup\nunit american 5,5 3 ca 1 sup fort\nphase combat british",
        "draw supply",
        BRITISH,
        -1,
        {{2, 0}, {1, 0}, {0, 0}, {1, 1}, {0, 1}, {1, 2}, {0, 2}, {1, 2}, {0, 2}, {0, 3}}};
    ar_trial trial = ar_set_up("%s", assault.lines);
    ar_play(&trial, "attack 5,5");
    json_t *tables = tables_for(&trial, assault.action);
    ck_assert_int_eq(json_array_size(tables), 1);
    require_table(json_array_get(tables, 0), &assault, 0);
    json_decref(tables);
    ar_clear_away(&trial);
}

TEST(the_cards_are_among_the_modifiers_with_their_rules)
{
    ar_trial trial = ar_set_up("%s", battles[2].lines);
    ar_play(&trial, "attack 5,5");
    json_t *tables = tables_for(&trial, battles[2].action);
    char *listed = formatted("%s", "");
    size_t index;
    const json_t *modifier;
    const json_t *frontal_against_stand = json_array_get(tables, 6);
    json_array_foreach (json_object_get(frontal_against_stand, "modifiers"), index, modifier)
        append(&listed, "%s %+d, ", string_at(modifier, "rule"), integer_at(modifier, "value"));
    ck_assert_str_eq(listed, "AR-48 -3, AR-52 -1, AR-70 -1, AR-50 -1, AR-51 +2, ");
    free(listed);
    json_decref(tables);
    ar_clear_away(&trial);
}
