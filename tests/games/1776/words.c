/* What a player is told in random games, and a march that passes over offers to screen. */
#include <wargame/ai.h>

#include "games/1776/trial.h"

static const char *const specs[] = {"1776:boston+einhorn+leaders", "1776:greene",
                                    "1776:yorktown+inverted-counters=off",
                                    "1776:campaign-short+einhorn"};

static void require_plain(const char *words)
{
    static const char *const ids[] = {" BR",  " TM",  " CA",     " RM",      " FR",      " ART",
                                      " SUP", " DEC", "-states", "-england", "enfilade", "{"};
    for (size_t at = 0; words != NULL && at < sizeof ids / sizeof ids[0]; at++)
        REQUIRE(strstr(words, ids[at]) == NULL, "an id shows in \"%s\"", words);
}

static void require_plain_members(const json_t *list, const char *key)
{
    size_t at;
    const json_t *item;
    json_array_foreach (list, at, item)
        require_plain(json_string_value(json_object_get(item, key)));
}

/* What was heard of an action. A battle's roll promises SP, which its losses then pay. */
typedef struct {
    bool has_turn_passed;
    int owed[2], rolls;
} hearing;

static void hear(void *user, const char *json, size_t length)
{
    (void)length;
    hearing *heard = user;
    json_t *event = parse_json(json);
    const char *type = string_at(event, "type");
    require_plain(string_at(event, "text"));
    heard->has_turn_passed |=
        !strcmp(type, "turn") || !strcmp(type, "player-turn") || !strcmp(type, "ended");
    if (!strcmp(type, "battle-roll") || !strcmp(type, "battle-ended"))
        REQUIRE(heard->owed[0] == 0 && heard->owed[1] == 0, "a roll told other losses than came");
    if (!strcmp(type, "battle-roll")) {
        heard->owed[integer_at(event, "side")] = integer_at(event, "attacker-loss");
        heard->owed[1 - integer_at(event, "side")] = integer_at(event, "defender-loss");
        heard->rolls++;
    } else if (!strcmp(type, "lost") && strstr(json, "\"AR-53\"") != NULL) {
        heard->owed[integer_at(event, "side")] -= integer_at(event, "count");
    }
    json_decref(event);
}

/* Only a phase's "done" is held to both halves: a variant's step does not say what it ends. */
static void check_done(const wg_state *state, const json_t *view)
{
    const json_t *done = json_array_get(json_object_get(view, "legal"), 0);
    if (strcmp(string_at(done, "text"), "done") != 0)
        return;
    const json_t *ends = json_object_get(done, "ends");
    const bool says_so = ends != NULL && !strcmp(json_string_value(ends), "turn");
    const bool is_phase = !strcmp(string_at(view, "step"), string_at(view, "phase"));
    if (!says_so && !is_phase)
        return;
    wg_state *after = clone_of(state);
    hearing heard = {0};
    wg_error err;
    REQUIRE_OK(wg_state_apply_and_listen(after, 0, WG_REFEREE, hear, &heard, &err));
    REQUIRE(ends != NULL && says_so == heard.has_turn_passed, "\"%s\" is wrong about the turn",
            string_at(done, "label"));
    wg_state_free(after);
}

static void check_view(const wg_state *state)
{
    char *text = view_without_map(state, wg_state_player(state));
    json_t *view = parse_json(text);
    require_plain(string_at(view, "prompt"));
    require_plain_members(json_object_get(view, "info"), "value");
    require_plain_members(json_object_get(view, "legal"), "label");
    require_plain_members(json_object_get(view, "legal"), "hint");
    require_plain_members(json_object_get(view, "legal"), "warning");
    check_done(state, view);
    json_decref(view);
    free(text);
}

TEST_EACH(the_words_show_no_id_and_are_true_of_turns_and_losses, 4)
{
    wg_rules *rules = rules_from_spec(specs[_i]);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    wg_error err;
    hearing heard = {0};
    for (uint64_t seed = 0; heard.rolls < scaled(5); seed++) {
        wg_state *state = new_state(rules, seed, seed % 2 == 0 ? 0 : WG_ASK_FORCED);
        wg_bot *bot;
        REQUIRE_OK(wg_bot_new(rules, "greedy", NULL, seed, &bot, &err));
        for (int step = 0; wg_state_player(state) >= 0; step++) {
            set_context("%s, seed %d, step %d", specs[_i], (int)seed, step);
            wg_action action = random_action(state, &rng);
            if (wg_rng_below(&rng, 4) != 0)
                REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
            if (wg_rng_below(&rng, 8) == 0)
                check_view(state);
            REQUIRE_OK(wg_state_apply_and_listen(state, action, WG_REFEREE, hear, &heard, &err));
        }
        wg_bot_free(bot);
        wg_state_free(state);
    }
    wg_rules_free(rules);
}

/* The cases stop at every step, so there no phase is ever played out unasked. */
TEST(the_end_of_forced_marches_is_the_end_of_the_turn_if_no_attack_follows)
{
    for (int has_enemy = 0; has_enemy < 2; has_enemy++) {
        ar_trial trial = ar_set_up("unit british 5,5 4 br\nunit american %s 4 ca\n"
                                   "phase march british\n",
                                   has_enemy ? "5,5" : "9,9");
        json_t *view = view_json(trial.state, 0);
        const json_t *done = json_array_get(json_object_get(view, "legal"), 0);
        ck_assert_str_eq(string_at(done, "ends"), has_enemy ? "phase" : "turn");
        ck_assert_str_eq(string_at(done, "label"), has_enemy ? "End forced marches" : "End turn");
        json_decref(view);
        ar_clear_away(&trial);
    }
}

static ar_trial on_the_march(const char *lines)
{
    ar_trial trial = ar_set_up("option screening\nunit british 2,5 4 br\n%s", lines);
    ar_play(&trial, "select 2,5");
    ar_play(&trial, "all");
    return trial;
}

static void require_screen_at(const wg_state *state, const char *hex)
{
    json_t *view = view_json(state, 0);
    const json_t *step = json_array_get(json_object_get(view, "variant-steps"), 0);
    ck_assert_str_eq(string_at(view, "step"), "screening/screen");
    ck_assert_int_eq(json_integer_value(json_array_get(json_object_get(step, "args"), 0)),
                     wg_rules_cell_named(wg_state_rules(state), hex));
    json_decref(view);
}

TEST(a_march_and_a_whole_move_offer_a_screen_only_in_the_last_hex)
{
    ar_trial trial = on_the_march("");
    wg_state *whole = clone_of(trial.state);
    wg_error err;
    ck_assert_int_eq(wg_state_march(trial.state, "6,5", NULL, 0, &err), 4 + 3);
    ck_assert_int_eq(err.status, WG_OK);
    require_screen_at(trial.state, "6,5");

    REQUIRE_OK(wg_state_set_mode(whole, wg_state_mode(whole) | WG_WHOLE_MOVES, &err));
    REQUIRE_OK(wg_state_apply(whole, action_named(whole, "to 6,5"), &err));
    ck_assert(wg_state_hash(whole) == wg_state_hash(trial.state));
    wg_state_free(whole);
    ar_clear_away(&trial);
}

/* AR-99: to meet a garrison is to learn whether it has supply. */
TEST(a_march_that_is_cut_short_keeps_its_offer_to_screen)
{
    ar_trial trial = on_the_march("option inverted-counters\nunit american 4,5 1 ca fort\n");
    wg_error err;
    ck_assert_int_eq(wg_state_march(trial.state, "6,5", NULL, 0, &err), 2 + 1);
    ck_assert_int_eq(err.status, WG_ERROR_ILLEGAL);
    require_screen_at(trial.state, "4,5");
    ar_clear_away(&trial);
}
