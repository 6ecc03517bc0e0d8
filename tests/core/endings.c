/* Games end and never stall, under play that is nothing like random play. */
#include "ai/games.h"
#include "core/state/state.h"

enum {
    MOST_DECISIONS = 1000000,
    SEARCHED_DECISIONS = 100
};

typedef enum {
    ALWAYS_FIRST, /* "done" has the lowest number, so this passes whenever it may */
    ALWAYS_LAST,  /* and this never does */
    HABITS
} habit;

static void hear_ending(void *has_ended, const char *json, size_t length)
{
    json_t *event = json_loadb(json, length, 0, NULL);
    *(bool *)has_ended |= strcmp(string_at(event, "type"), "ended") == 0;
    json_decref(event);
}

/* A stalled game is over too, so the last action is heard again, which would report the stall. */
static void require_ending(const char *spec, habit way)
{
    set_context("%s, habit %d", spec, way);
    wg_rules *rules = rules_from_spec(spec);
    wg_state *state = new_state(rules, 1, 0);
    wg_state *before = clone_of(state);
    wg_action action = 0;
    wg_error err;
    for (long decisions = 0; wg_state_player(state) != WG_GAME_OVER; decisions++) {
        REQUIRE(decisions < MOST_DECISIONS, "the game does not end");
        int32_t count;
        wg_action *legal = legal_actions(state, &count);
        REQUIRE(count > 0, "no action is legal");
        action = legal[way == ALWAYS_FIRST ? 0 : count - 1];
        free(legal);
        REQUIRE_OK(wg_state_copy(before, state, &err));
        REQUIRE_OK(wg_state_apply(state, action, &err));
    }

    bool has_ended = false;
    REQUIRE_OK(wg_state_apply_and_listen(before, action, 0, hear_ending, &has_ended, &err));
    REQUIRE(has_ended, "no event tells of the ending");
    REQUIRE_OK(wg_state_check(state, &err));
    wg_state_free(before);
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST_EACH(a_player_who_always_passes_or_never_does_ends_every_scenario, wg_game_count())
{
    const char *game = wg_game_name(_i);
    for (int32_t scenario = 0; scenario < wg_scenario_count(game); scenario++) {
        char *spec = formatted("%s:%s", game, wg_scenario_name(game, scenario));
        for (habit way = 0; way < HABITS; way++)
            require_ending(spec, way);
        free(spec);
    }
}

/* No rule leads to a dead end, so one is made: the steps that would carry on the game are lost. */
TEST(a_dead_end_does_not_pass_for_the_turn_cap)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 1, 0);
    wg_error err;
    while (wg_state_player(state) != WG_GAME_OVER) {
        wg_action first = 0;
        ck_assert_int_gt(wg_state_legal(state, &first, 1), 0);
        state->steps[0] = *wgi_top(state);
        state->depth = 1;
        REQUIRE_OK(wg_state_apply(state, first, &err));
    }
    ck_assert_int_eq(wg_state_check(state, &err), WG_ERROR_ILLEGAL);
    REQUIRE(strstr(err.message, "dead end") != NULL, "%s", err.message);

    REQUIRE_OK(wg_state_reset(state, 1, &err));
    REQUIRE_OK(wg_state_check(state, &err));
    wg_state_free(state);
    wg_rules_free(rules);
}

static wg_status check_and_evaluate(void *user, const wg_state *state, int32_t player,
                                    int32_t *value)
{
    wg_error err;
    REQUIRE_OK(wg_state_check(state, &err));
    REQUIRE(wg_state_legal(state, NULL, 0) > 0, "a search came to a state with no action");
    ++*(long *)user;
    *value = wg_state_evaluate(state, player);
    return WG_OK;
}

TEST_GAMES(a_search_meets_only_sound_states_that_have_an_action)
{
    wg_error err;
    long leaves = 0;
    const wg_strategy strategy = {
        .size = sizeof strategy, .user = &leaves, .evaluate = check_and_evaluate};
    wg_bot *bot;
    REQUIRE_OK(wg_bot_new(rules, "mcts:iterations=4:horizon=1", &strategy, 1, &bot, &err));
    wg_state *state = new_state(rules, 1, 0);
    for (long i = 0; i < scaled(SEARCHED_DECISIONS) && wg_state_player(state) >= 0; i++) {
        wg_action action;
        REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
        REQUIRE_OK(wg_state_apply(state, action, &err));
    }
    ck_assert_int_gt(leaves, 0);
    wg_state_free(state);
    wg_bot_free(bot);
}
