/* WG_WHOLE_MOVES, by example. tests/conformance/whole_moves.c compares it with single steps. */
#include <wargame/ai.h>

#include "support/test.h"

/* Both are at 1941. The road to Brussels runs straight up column 19. */
static const char on_the_road[] = "rules 1815:campaign+wellingtons-reputation\n"
                                  "phase movement\n"
                                  "piece F2-2 at 1941\n"
                                  "piece F2-1 at 2440\n"
                                  "piece Ney at 1941\n"
                                  "piece A2-1 due 9 brussels hidden %s\n";

static const char at_saratoga[] = "rules 1776:saratoga%s\n"
                                  "phase move british\n"
                                  "unit british Saratoga 7 br\n"
                                  "unit american Boston 3 ca\n"
                                  "%s";

static void play(wg_record *record, const char *text)
{
    wg_error err;
    REQUIRE_OK(wg_record_apply(record, action_named(wg_record_state(record), text), &err));
}

/* Frees the lines. */
static wg_record *record_at(char *lines)
{
    char *text = formatted("wargame position 1\nmode whole-moves\n%s", lines);
    wg_state *state;
    wg_record *record;
    wg_error err;
    REQUIRE_OK(wg_state_load(NULL, text, strlen(text), &state, &err));
    while (wg_state_player(state) == 1 && strstr(lines, "hidden") != NULL) /* he hides no more */
        REQUIRE_OK(wg_state_apply(state, action_named(state, "done"), &err));
    REQUIRE_OK(wg_record_from_state(state, &record, &err));
    wg_state_free(state);
    free(text);
    free(lines);
    return record;
}

static wg_record *with_enemy_hidden_at(const char *hex)
{
    wg_record *record = record_at(formatted(on_the_road, hex));
    play(record, "move F2-2");
    return record;
}

static wg_record *with_british_picked(const char *variants, const char *others)
{
    wg_record *record = record_at(formatted(at_saratoga, variants, others));
    play(record, "select Saratoga");
    play(record, "all");
    return record;
}

static void require_step(const wg_record *record, const char *expected)
{
    json_t *view = view_json(wg_record_state(record), WG_REFEREE);
    ck_assert_str_eq(string_at(view, "step"), expected);
    json_decref(view);
}

static bool saves(const wg_record *record, const char *part)
{
    char *text = saved_record(record);
    const bool has_it = strstr(text, part) != NULL;
    free(text);
    return has_it;
}

static void require_refusal(wg_record *record, const char *text, const char *rule, const char *part)
{
    wg_error err;
    ck_assert_int_eq(wg_record_apply(record, action_named(wg_record_state(record), text), &err),
                     WG_ERROR_ILLEGAL);
    ck_assert_str_eq(err.rule, rule);
    REQUIRE(strstr(err.message, part) != NULL, "\"%s\" lacks \"%s\"", err.message, part);
}

static void require_hint(const wg_record *record, const char *text, const char *ending)
{
    json_t *view = view_json(wg_record_state(record), WG_REFEREE);
    const char *hint = "";
    size_t at;
    const json_t *action;
    json_array_foreach (json_object_get(view, "legal"), at, action)
        if (strcmp(string_at(action, "text"), text) == 0)
            hint = string_at(action, "hint");
    REQUIRE(strlen(hint) >= strlen(ending) && !strcmp(hint + strlen(hint) - strlen(ending), ending),
            "\"%s\" has the hint \"%s\"", text, hint);
    json_decref(view);
}

TEST(a_whole_move_is_one_action_of_a_record_and_ends_the_move)
{
    wg_record *record = with_enemy_hidden_at("1420");
    const int32_t events = wg_record_event_count(record, WG_SPECTATOR);
    play(record, "to 1938");
    ck_assert_int_eq(wg_record_length(record), 2);
    ck_assert_int_eq(wg_record_event_count(record, WG_SPECTATOR), events + 3);
    require_step(record, "move");
    ck_assert(saves(record, "piece F2-2 at 1938") && saves(record, "french to 1938\nend log"));

    char *text = saved_record(record);
    wg_record *loaded = loaded_record(NULL, text);
    ck_assert_int_eq(wg_record_divergence(loaded, NULL), -1);
    wg_error err;
    REQUIRE_OK(wg_record_undo(loaded, &err));
    require_step(loaded, "step");
    REQUIRE_OK(wg_record_redo(loaded, &err));
    ck_assert(same_state(wg_record_state(loaded), wg_record_state(record)));
    wg_record_free(loaded);
    free(text);
    wg_record_free(record);
}

TEST(a_single_step_still_leaves_the_move_open)
{
    wg_record *record = with_enemy_hidden_at("1420");
    require_hint(record, "to 1940", "1 of 8 MP");
    require_hint(record, "stop at 1940", "; a whole move");
    play(record, "to 1940");
    require_step(record, "step");
    play(record, "stop at 1939");
    require_step(record, "move");
    ck_assert(saves(record, "piece F2-2 at 1939"));
    wg_record_free(record);
}

TEST(a_hex_that_is_not_on_offer_is_refused_with_the_reason)
{
    wg_record *record = record_at(formatted("rules 1815:campaign\nphase movement\n"
                                            "piece F2-2 at 1941\npiece F2-1 at 2440\n"
                                            "piece A2-1 at 1938\n"));
    play(record, "move F2-2");
    require_refusal(record, "to 1901", "W-22", "1901 is out of reach");
    require_refusal(record, "to 1941", "W-22", "at 1941 already");
    wg_record_free(record);

    record = with_british_picked("", "");
    require_refusal(record, "to Boston", "AR-19", "is out of reach");
    wg_record_free(record);
}

TEST(a_hidden_unit_changes_no_offer_but_stops_a_whole_move_for_good)
{
    wg_record *record = with_enemy_hidden_at("1938");
    wg_record *twin = with_enemy_hidden_at("1420");
    char *view = view_text(wg_record_state(record), 0);
    char *twins_view = view_text(wg_record_state(twin), 0);
    ck_assert(strcmp(view, twins_view) == 0);

    play(record, "to 1937");
    play(twin, "to 1937");
    ck_assert(saves(record, "piece F2-2 at 1939") && !wg_record_can_undo(record));
    ck_assert(saves(twin, "piece F2-2 at 1937") && wg_record_can_undo(twin));
    free(view);
    free(twins_view);
    wg_record_free(twin);
    wg_record_free(record);
}

/* The legal actions, and the paths behind them. */
static json_t *british_choices(const char *others)
{
    wg_record *record = with_british_picked("+inverted-counters", others);
    json_t *view = view_json(wg_record_state(record), 0);
    wg_error err;
    json_t *choices = json_pack("[Oo]", json_object_get(view, "legal"),
                                query_json(wg_record_state(record), 0, "reach", &err));
    ck_assert_int_gt(json_array_size(json_object_get(view, "legal")), 6);
    json_decref(view);
    wg_record_free(record);
    return choices;
}

/* AR-76 */
TEST(a_decoy_bars_the_same_whole_moves_as_an_army)
{
    json_t *decoy = british_choices("unit american Albany 1 dec\n");
    json_t *army = british_choices("unit american Albany 9 ca\n");
    json_t *nothing = british_choices("");
    ck_assert(json_equal(decoy, army) && !json_equal(decoy, nothing));
    json_decref(decoy);
    json_decref(army);
    json_decref(nothing);
}

TEST(a_whole_move_stays_open_where_there_is_more_to_choose)
{
    static const struct {
        const char *others, *step;
    } arrivals[] = {{"", "move"},
                    {"unit british Albany 1 br\n", "force"},     /* who may join */
                    {"unit american Albany 1 rm\n", "overrun"}}; /* AR-29 */
    for (size_t at = 0; at < sizeof arrivals / sizeof *arrivals; at++) {
        wg_record *record = with_british_picked("", arrivals[at].others);
        play(record, "to Albany");
        require_step(record, arrivals[at].step);
        wg_record_free(record);
    }
}

static wg_match match_of(const char *first, const char *second, int32_t games, int32_t mode)
{
    return (wg_match){.size = sizeof(wg_match),
                      .games = games,
                      .threads = 1,
                      .seed = 1,
                      .bots = {first, second},
                      .mode = mode};
}

TEST_EACH(games_that_do_not_march_are_the_same_in_the_mode, 2)
{
    wg_rules *rules = rules_from_spec(_i == 0 ? "battle-cry" : "travelbattle");
    uint64_t digests[2];
    for (int at = 0; at < 2; at++) {
        wg_match match = match_of("greedy", "random", 1, at == 0 ? 0 : WG_WHOLE_MOVES);
        match.digests = &digests[at];
        wg_match_game game;
        wg_error err;
        REQUIRE_OK(wg_match_play(rules, &match, &game, &err));
    }
    ck_assert_uint_eq(digests[0], digests[1]);
    wg_rules_free(rules);
}

TEST_EACH(greedy_wins_in_fewer_decisions, 2)
{
    wg_rules *rules = rules_from_spec(_i == 0 ? "1815" : "1776");
    int32_t decisions[2] = {0, 0};
    wg_match_game games[4];
    wg_error err;
    for (int at = 0; at < 2; at++) {
        const wg_match match = match_of("greedy", "greedy", 4, at == 0 ? 0 : WG_WHOLE_MOVES);
        REQUIRE_OK(wg_match_play(rules, &match, games, &err));
        for (int game = 0; game < 4; game++)
            decisions[at] += games[game].decisions;
    }
    ck_assert_int_lt(decisions[1], decisions[0]);

    const wg_match match = match_of("greedy", "random", 4, WG_WHOLE_MOVES);
    REQUIRE_OK(wg_match_play(rules, &match, games, &err));
    for (int game = 0; game < 4; game++)
        ck_assert_int_eq(games[game].winner, games[game].swapped);
    wg_rules_free(rules);
}

TEST(a_search_and_the_odds_take_whole_moves)
{
    wg_record *record = with_british_picked("", "unit american Albany 1 rm\n");
    const wg_state *state = wg_record_state(record);
    wg_bot *bot;
    wg_action chosen;
    wg_error err;
    REQUIRE_OK(wg_bot_new(wg_state_rules(state), "mcts:iterations=8", NULL, 1, &bot, &err));
    REQUIRE_OK(wg_bot_choose(bot, state, &chosen, &err));
    REQUIRE(wg_state_odds(state, action_named(state, "to Albany"), NULL, 0, &err) > 0, "%s",
            err.message);
    REQUIRE_OK(wg_record_apply(record, chosen, &err));
    wg_bot_free(bot);
    wg_record_free(record);
}

TEST(a_match_takes_no_other_mode)
{
    wg_rules *rules = rules_from_spec("1815");
    const wg_match match = match_of("random", "random", 1, WG_EXPLICIT_CHANCE);
    wg_match_game game;
    ck_assert_int_eq(wg_match_play(rules, &match, &game, NULL), WG_ERROR_ARGUMENT);
    wg_rules_free(rules);
}
