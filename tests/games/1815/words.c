/* What the game says, held against what then happens. tests/cases/1815/words.case has the wording.
 */
#include <wargame/ai.h>

#include "support/test.h"

/* ---- Results -------------------------------------------------------------------------------- */

typedef struct {
    int losses;    /* of one step, by W-47 or W-48 */
    int wiped_out; /* by W-45 */
    int caught;    /* eliminated in place of a retreat */
    int retreats;
} harm;

typedef struct {
    char *sentence; /* of the last roll, or NULL */
    int attacker;
    harm of[2];
    int rolls, misses, trapped;
} battle;

static bool says(const battle *last, const char *words)
{
    return strstr(last->sentence, words) != NULL;
}

static bool is_only(harm found, harm expected)
{
    return memcmp(&found, &expected, sizeof found) == 0;
}

static bool is_as_said(const battle *last, harm found, const char *who)
{
    char opening[32];
    snprintf(opening, sizeof opening, ": the %s ", who);
    if (says(last, "each side loses a step"))
        return is_only(found, (harm){.losses = 1});
    if (!says(last, opening))
        return is_only(found, (harm){0});
    if (says(last, "lose their last step") || says(last, "lose a step, and the guns"))
        return is_only(found, (harm){.losses = 1});
    if (says(last, "cannot retreat, and are eliminated"))
        return found.caught > 0 && found.retreats == 0 && found.wiped_out == 0;
    if (says(last, "ers are eliminated"))
        return found.wiped_out > 0 && is_only(found, (harm){.wiped_out = found.wiped_out});

    /* The lost step may eliminate the very unit that would have got away, or been caught. */
    const bool is_loss = says(last, "lose a step");
    const bool is_mixed = says(last, " cannot, and ");
    return found.losses == is_loss && found.wiped_out == 0 && (is_mixed || found.caught == 0) &&
           ((is_loss && is_mixed) || (found.retreats > 0 && (found.caught > 0) == is_mixed));
}

static void close_battle(battle *last)
{
    if (last->sentence == NULL)
        return;
    for (int side = 0; side < 2; side++) {
        const harm *found = &last->of[side];
        REQUIRE(is_as_said(last, *found, side == last->attacker ? "attackers" : "defenders"),
                "after \"%s\" side %d lost %d, %d and %d, and %d retreated", last->sentence, side,
                found->losses, found->wiped_out, found->caught, found->retreats);
    }
    last->rolls++;
    last->misses += says(last, "misses");
    last->trapped += says(last, "cannot");
    free(last->sentence);
    last->sentence = NULL;
}

static void follow_battle(void *user, const char *json, size_t length)
{
    battle *last = user;
    if (strstr(json, "\"moved\"") != NULL)
        return; /* most events are, and parsing them is slow */
    json_t *event = json_loadb(json, length, 0, NULL);
    const char *type = string_at(event, "type");
    const char *rule = json_string_value(json_array_get(json_object_get(event, "rules"), 0));
    harm *side = &last->of[integer_at(event, "side")];
    if (strcmp(type, "combat") == 0) {
        close_battle(last);
        last->sentence = formatted("%s", string_at(event, "text"));
        last->attacker = integer_at(event, "side");
        memset(last->of, 0, sizeof last->of);
    } else if (strcmp(type, "retreated") == 0) {
        side->retreats++;
    } else if (strcmp(type, "reduced") == 0 || strcmp(type, "eliminated") == 0) {
        side->losses += strcmp(rule, "W-47") == 0 || strcmp(rule, "W-48") == 0;
        side->wiped_out += strcmp(rule, "W-45") == 0;
        side->caught += strcmp(rule, "W-51") == 0 || strcmp(rule, "W-59") == 0;
    }
    json_decref(event);
}

static void play_out(const char *spec, const char *bot_name, uint64_t seed, battle *last)
{
    wg_rules *rules = rules_from_spec(spec);
    wg_state *state = new_state(rules, seed, 0);
    wg_bot *bot;
    wg_error err;
    set_context("%s, %s, seed %d", spec, bot_name, (int)seed);
    REQUIRE_OK(wg_bot_new(rules, bot_name, NULL, seed, &bot, &err));
    for (wg_action action; wg_state_player(state) >= 0;) {
        REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
        REQUIRE_OK(wg_state_apply_and_listen(state, action, WG_REFEREE, follow_battle, last, &err));
    }
    close_battle(last);
    wg_bot_free(bot);
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST(each_result_s_sentence_agrees_with_what_then_happens)
{
    battle last = {0};
    for (uint64_t seed = 1; seed <= (uint64_t)scaled(2); seed++) {
        play_out("1815:campaign", "greedy", seed, &last);
        play_out("1815:campaign+w-e2=off+w-e3=off", "greedy", seed, &last);
        play_out("1815:waterloo", "random", seed, &last);
        play_out("1815:ligny+w-e3=off", "random", seed, &last);
    }
    ck_assert_int_gt(last.rolls, 100);
    ck_assert_int_gt(last.misses, 0);
    ck_assert_int_gt(last.trapped, 0);
}

/* ---- Endings -------------------------------------------------------------------------------- */

typedef struct {
    bool has_passed, has_fought;
} sequel;

static void follow_turn(void *user, const char *json, size_t length)
{
    sequel *after = user;
    (void)length;
    after->has_fought |= !after->has_passed && strstr(json, "\"combat\"") != NULL;
    const bool is_first = strstr(json, "\"turn\":1,\"side\":0") != NULL; /* follows the hiding */
    after->has_passed |= strstr(json, "\"type\":\"turn\"") != NULL && !is_first;
}

/* Takes `done`, and returns whether it ended the turn. What follows a die cannot be foretold. */
static bool check_done(wg_state *state, wg_action done)
{
    char *text = view_without_map(state, wg_state_player(state));
    json_t *legal =
        json_loads(strstr(text, "\"legal\":") + strlen("\"legal\":"), JSON_DISABLE_EOF_CHECK, NULL);
    const json_t *entry = json_array_get(legal, 0);
    const char *label = string_at(entry, "label");
    const bool ends_turn = strcmp(string_at(entry, "ends"), "turn") == 0;
    sequel after = {0};
    wg_error err;
    REQUIRE_OK(wg_state_apply_and_listen(state, done, WG_REFEREE, follow_turn, &after, &err));
    after.has_passed |= wg_state_player(state) == WG_GAME_OVER;

    REQUIRE(*string_at(entry, "ends") != '\0', "\"%s\" does not say what it ends", label);
    REQUIRE(ends_turn == (after.has_passed && !after.has_fought), "\"%s\" ends \"%s\"", label,
            string_at(entry, "ends"));
    REQUIRE(ends_turn == (strstr(label, "nd turn") != NULL), "\"%s\" misleads", label);
    json_decref(legal);
    free(text);
    return ends_turn;
}

/* The engine skips a step with one answer, so the last piece's `done` does more than stop it. */
TEST(stopping_the_last_piece_that_can_move_ends_the_turn)
{
    char *text = read_file("tests/cases/1815/base.txt");
    append(&text, "phase movement\n");
    wg_rules *rules = rules_from_text(text);
    wg_state *state = new_state(rules, 1, 0);
    wg_error err;
    REQUIRE_OK(wg_state_apply(state, action_named(state, "move far-french"), &err));
    REQUIRE_OK(wg_state_apply(state, action_named(state, "to 3039"), &err));
    ck_assert(check_done(state, action_named(state, "done")));
    wg_state_free(state);
    wg_rules_free(rules);
    free(text);
}

TEST_EACH(done_ends_the_turn_exactly_when_it_says_so, 4)
{
    static const char *const specs[] = {"1815:quatre-bras", "1815:ligny", "1815:quatre-bras",
                                        "1815:quatre-bras+wellingtons-reputation"};
    wg_rules *rules = rules_from_spec(specs[_i]);
    int turns = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)scaled(1); seed++) {
        wg_state *state = new_state(rules, seed, _i == 2 ? WG_ASK_FORCED : 0);
        wg_bot *bot;
        wg_error err;
        REQUIRE_OK(wg_bot_new(rules, _i == 1 ? "random" : "greedy", NULL, seed, &bot, &err));
        for (wg_action action; wg_state_player(state) >= 0;) {
            REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
            if (action == 0)
                turns += check_done(state, action);
            else
                REQUIRE_OK(wg_state_apply(state, action, &err));
        }
        wg_bot_free(bot);
        wg_state_free(state);
    }
    ck_assert_int_gt(turns, 0);
    wg_rules_free(rules);
}
