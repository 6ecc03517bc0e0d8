/* Every entry of the tables in the rules reference, against the game as it is played. */
#include "games/1776/trial.h"

enum {
    BRITISH,
    AMERICAN
};

static const char *const areas[] = {"canada", "new-england", "middle-states", "south-central",
                                    "deep-south"};

typedef struct {
    char text[32];
} entry;

/* An entry of the table with this title. Row 0 holds the headings, and column 0 the rows' names. */
static entry entry_of(const char *title, int row, int column)
{
    char *reference = read_file("docs/rules/1776.md");
    const char *at = strstr(strstr(reference, title), "\n|") + 1;
    for (int line = row > 0 ? -1 : 0; line < row; line++)
        at = strchr(at, '\n') + 1;
    for (int bar = 0; bar < column; bar++)
        at = strchr(at + 1, '|');
    entry found;
    (void)snprintf(found.text, sizeof found.text, "%.*s", (int)strcspn(at + 2, "|") - 1, at + 2);
    free(reference);
    return found;
}

static int number_of(const char *title, int row, int column)
{
    return (int)strtol(entry_of(title, row, column).text, NULL, 10);
}

static int units(const ar_trial *trial, int side, const char *kind)
{
    json_t *view = view_json(trial->state, WG_REFEREE);
    const int count = ar_count(view, side, kind);
    json_decref(view);
    return count;
}

static int survivors(int sp, char loss)
{
    return loss == 'E' ? 0 : loss == 'H' ? sp / 2 : sp - (loss - '0');
}

/* AR-45, AR-52, AR-53. Artillery takes the die beyond 1 to 6. */
TEST_EACH(each_combat_result_is_as_printed, 9)
{
    static const int attackers[] = {2, 3, 7, 9, 13, 19, 25, 31, 45};
    for (int total = -1; total <= 8; total++) {
        const int guns = total < 1 ? -2 : total > 6 ? 2 : 0;
        ar_trial trial = ar_set_up("unit british 5,5 %d br 1 mag %d art\n"
                                   "unit american 5,5 6 ca 1 mag 3 art\nphase combat british",
                                   attackers[_i], 3 + guns);
        ar_play(&trial, "attack 5,5");
        ar_play(&trial, "draw supply");
        ar_play(&trial, "play recon-in-force");
        ar_play(&trial, "play recon-in-force");
        ar_play(&trial, "roll %d", total - guns);

        const entry result = entry_of("**T3", total + 2, _i + 1);
        const char *losses = strcmp(result.text, "NE") == 0 ? "0/0" : result.text;
        ck_assert_str_eq(string_at(ar_event(&trial, "battle-roll"), "result"), result.text);
        ck_assert_int_eq(units(&trial, BRITISH, "br"), survivors(attackers[_i], losses[0]));
        ck_assert_int_eq(units(&trial, AMERICAN, "ca"), survivors(6, losses[2]));
        ar_clear_away(&trial);
    }
}

/* AR-47, AR-48 */
TEST_EACH(each_pair_of_cards_is_as_printed, 8)
{
    static const char *const cards[] = {"frontal-assault",  "recon-in-force", "enfilade-left",
                                        "enfilade-right",   "refuse-left",    "refuse-right",
                                        "stand-and-defend", "withdraw"};
    for (int defence = 0; defence < COUNT_OF(cards); defence++) {
        ar_trial trial =
            ar_set_up("unit british 5,5 9 br\nunit american 5,5 9 ca\nphase combat british");
        ar_play(&trial, "attack 5,5");
        ar_play(&trial, "play %s", cards[_i]);
        ar_play(&trial, "play %s", cards[defence]);
        const bool breaks_off = entry_of("**T4", _i + 1, defence + 1).text[0] == 'X';
        ck_assert_int_eq(wg_state_player(trial.state) != WG_CHANCE, breaks_off);
        if (!breaks_off) {
            ar_play(&trial, "roll 4");
            ck_assert_int_eq(integer_at(ar_event(&trial, "battle-roll"), "total"),
                             4 + number_of("**T4", _i + 1, defence + 1));
        }
        ar_clear_away(&trial);
    }
}

/* AR-32, AR-33 */
TEST_EACH(each_forced_march_is_as_printed, 2)
{
    const char *kind = _i == 0 ? "tm" : "br";
    for (int die = 1; die <= 6; die++) {
        ar_trial trial = ar_set_up("unit british 5,5 9 %s\nphase march british", kind);
        ar_play(&trial, "select 5,5");
        ar_play(&trial, "all");
        ar_play(&trial, "roll %d", die);
        ck_assert_int_eq(integer_at(ar_event(&trial, "march-roll"), "mp"),
                         number_of("**T5", die, _i + 1));
        ck_assert_int_eq(units(&trial, BRITISH, kind),
                         strchr(entry_of("**T5", die, _i + 1).text, 'S') ? 6 : 9);
        ar_clear_away(&trial);
    }
}

/* The last moment before the interphase of a quarter, with the British in `towns` towns. */
static ar_trial before_interphase(int area, int quarter, int towns, const char *more)
{
    static const char *const eves[] = {"1777-12", "1778-03", "1778-06", "1778-09"};
    char *lines = formatted("%s", more);
    for (int town = 0; town < towns; town++)
        append(&lines, "town %d,1 T%d strategic\nunit british %d,1 1 br\n", town, town, town);
    ar_trial trial = ar_set_up("fill clear %s\nplay %s\ninterphases yes\ndate %s\n"
                               "phase combat american\ntown 9,9 Camp\n"
                               "unit american 5,5 1 fr\nunit british 5,5 1 br\n%s",
                               areas[area], areas[area], eves[quarter], lines);
    free(lines);
    return trial;
}

static bool is_in_interphase(const ar_trial *trial)
{
    json_t *view = view_json(trial->state, WG_REFEREE);
    const bool inside = strcmp(string_at(view, "phase"), "interphase") == 0;
    json_decref(view);
    return inside;
}

/* Where the new units go does not matter to these tests. */
static void finish_interphase(ar_trial *trial)
{
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    while (is_in_interphase(trial))
        play_randomly(trial->state, &rng, 1);
}

/* AR-91 */
TEST_EACH(each_winter_reduction_is_as_printed, 5)
{
    for (int die = 1; die <= 6; die++) {
        ar_trial trial = before_interphase(_i, 0, 0, "unit american 7,7 21 ca\n");
        ar_play(&trial, "done");
        if (_i > 0)
            ar_play(&trial, "roll %d", die);
        finish_interphase(&trial);
        const int lost = 21 * number_of("**T7", 1 + (_i + 1) / 2, die) / 100;
        ck_assert_int_eq(units(&trial, AMERICAN, "ca"), 21 - lost + number_of("**T10", _i + 1, 1));
        ar_clear_away(&trial);
    }
}

static void check_muster(int area, int quarter, int towns)
{
    ar_trial trial = before_interphase(area, quarter, towns, "unit american 9,9 1 fr\n");
    ar_play(&trial, "done");
    finish_interphase(&trial);

    const int tory = towns / 2; /* T8: min, avg or max, and the rebels the other way about */
    const int regulars = number_of("**T10", area + 1, quarter + 1) - towns;
    ck_assert_int_eq(units(&trial, AMERICAN, "rm"), number_of("**T9", area + 1, 3 - tory));
    if (towns > 0)
        ck_assert_int_eq(units(&trial, BRITISH, "tm"), number_of("**T9", area + 1, 4 + tory));
    ck_assert_int_eq(units(&trial, AMERICAN, "ca"), regulars > 0 ? regulars : 0);
    ck_assert_int_eq(units(&trial, AMERICAN, "sup"), area > 0 && towns <= 3);
    ck_assert_int_eq(units(&trial, AMERICAN, "art"), area == 2 && quarter == 1);
    ck_assert_int_eq(units(&trial, BRITISH, "sup"), towns > 0);
    ar_clear_away(&trial);
}

/* AR-92, AR-93, AR-94 */
TEST_EACH(militia_and_replacements_are_as_printed, 5)
{
    for (int quarter = 0; quarter < 4; quarter++)
        for (int towns = 0; towns <= 4; towns++)
            check_muster(_i, quarter, towns);
}

/* AR-89 */
TEST(each_year_helps_france_as_printed)
{
    static const int modifiers[] = {0, 2, 3, 4, 4};
    for (int i = 0; i < COUNT_OF(modifiers); i++) {
        ar_trial trial =
            ar_set_up("interphases yes\nfrance rolls\ndate %d-01\nphase interphase", 1777 + i);
        ar_play(&trial, "roll 3");
        ck_assert_int_eq(integer_at(ar_event(&trial, "french-roll"), "total"), 3 + modifiers[i]);
        ar_clear_away(&trial);
    }
}
