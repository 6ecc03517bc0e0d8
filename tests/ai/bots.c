#include "ai/games.h"

static wg_match_game *play(const wg_rules *rules, wg_match terms)
{
    wg_error err;
    terms.size = sizeof terms;
    wg_match_game *games = allocate((size_t)terms.games, sizeof *games);
    REQUIRE_OK(wg_match_play(rules, &terms, games, &err));
    return games;
}

/* Bot 0's score in halves of a game. */
static int halves_won(const wg_rules *rules, wg_match terms)
{
    wg_match_game *games = play(rules, terms);
    int halves = 0;
    for (int32_t at = 0; at < terms.games; at++)
        halves += games[at].winner < 0 ? 1 : games[at].winner == games[at].swapped ? 2 : 0;
    free(games);
    return halves;
}

TEST_GAMES(greedy_beats_random)
{
    ck_assert_int_ge(
        halves_won(rules,
                   (wg_match){.games = 20, .threads = 2, .seed = 1, .bots = {"greedy", "random"}}),
        34);
}

TEST_GAMES(a_match_is_the_same_on_any_threads_and_in_parts)
{
    wg_match_game *whole =
        play(rules, (wg_match){.games = 4, .threads = 1, .seed = 2, .bots = {"greedy", "random"}});
    wg_match_game *part = play(
        rules,
        (wg_match){
            .first_game = 1, .games = 3, .threads = 3, .seed = 2, .bots = {"greedy", "random"}});
    ck_assert_mem_eq(whole + 1, part, 3 * sizeof *part);
    ck_assert(whole[0].seed == whole[1].seed && whole[1].seed != whole[2].seed);
    ck_assert(!whole[0].swapped && whole[1].swapped);
    free(whole);
    free(part);
}

TEST(a_match_reports_each_games_scores_and_clock)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_match_game *games =
        play(rules, (wg_match){.games = 6, .threads = 1, .seed = 2, .bots = {"greedy", "greedy"}});
    for (const wg_match_game *game = games; game < games + 6; game++) {
        ck_assert_int_eq(game->ending, WG_WON);
        ck_assert_int_gt(game->scores[game->winner], game->scores[1 - game->winner]);
        ck_assert(game->clock > 0 && game->clock <= game->decisions);
    }
    free(games);
    wg_rules_free(rules);
}

TEST_GAMES(a_search_sees_no_secret_and_changes_nothing)
{
    wg_error err;
    wg_bot *bot = NULL;
    REQUIRE_OK(wg_bot_new(rules, "mcts:iterations=12", NULL, 0, &bot, &err));
    wg_state *state = new_state(rules, 4, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 4);
    for (uint64_t step = 0;
         step < 10 && play_randomly(state, &rng, 7) == 7 && wg_state_player(state) >= 0; step++) {
        wg_state *before = clone_of(state);
        wg_state *twin = clone_of(state);
        REQUIRE_OK(wg_state_resample(twin, wg_state_player(state), step, &err));
        wg_action actions[2];
        for (int at = 0; at < 2; at++) {
            wg_bot_seed(bot, step);
            REQUIRE_OK(wg_bot_choose(bot, at == 0 ? state : twin, &actions[at], &err));
        }
        ck_assert_int_eq(actions[0], actions[1]);
        ck_assert(same_state(state, before));
        REQUIRE_OK(wg_state_apply(state, actions[0], &err));
        wg_state_free(twin);
        wg_state_free(before);
    }
    wg_state_free(state);
    wg_bot_free(bot);
}

static wg_status wish_to_lose(void *user, const wg_state *state, int32_t player, int32_t *value)
{
    (void)user;
    *value = -wg_state_evaluate(state, player);
    return WG_OK;
}

TEST(a_search_follows_the_evaluator_that_it_is_given)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    const wg_strategy perverse = {.size = sizeof perverse, .evaluate = wish_to_lose};
    const wg_match terms = {.games = 10,
                            .threads = 2,
                            .seed = 3,
                            .bots = {"mcts:iterations=60", "mcts:iterations=60"},
                            .strategies = {&perverse, NULL}};
    ck_assert_int_le(halves_won(rules, terms), 2);
    wg_rules_free(rules);
}

static wg_status choose_fixed(void *user, wg_state *state, wg_rng *rng, wg_action *out)
{
    (void)rng;
    *out = *(const wg_action *)user;
    return *out < 0 ? 77 : wg_state_reset(state, 0, NULL); /* the state is its own to spoil */
}

TEST(a_callers_bot_is_checked)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 1, 0);
    wg_action wanted;
    wg_action chosen = -1;
    const wg_strategy fixed = {.size = sizeof fixed, .user = &wanted, .choose = choose_fixed};
    wg_bot *bot = NULL;
    wg_error err;
    REQUIRE_OK(wg_bot_new(rules, "Custom", &fixed, 0, &bot, &err));
    ck_assert_int_gt(wg_state_legal(state, &wanted, 1), 1);
    REQUIRE_OK(wg_bot_choose(bot, state, &chosen, &err));
    ck_assert_int_eq(chosen, wanted);
    wanted = 0;
    ck_assert_int_eq(wg_bot_choose(bot, state, &chosen, &err), WG_ERROR_ILLEGAL);
    wanted = -1;
    ck_assert_int_eq(wg_bot_choose(bot, state, &chosen, &err), 77);
    wg_rules_free(rules);
    wg_state_free(state);
    wg_bot_free(bot);
}

static const char *const bad_specs[][2] = {{"gredy", "random, greedy, mcts, expert or master"},
                                           {"mcts:depth=3", "iterations, ms or horizon"},
                                           {"mcts:ms=0", "from 1"},
                                           {"mcts:ms", "from 1"},
                                           {"master:horizon=2", "iterations or ms"},
                                           {"greedy:ms=1", "only the bots mcts and master"},
                                           {"expert:ms=1", "only the bots mcts and master"},
                                           {"custom", "needs a strategy"}};

TEST_EACH(a_bad_spec_says_what_is_wrong, COUNT_OF(bad_specs))
{
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel");
    wg_bot *bot = NULL;
    wg_error err;
    ck_assert_int_eq(wg_bot_new(rules, bad_specs[_i][0], NULL, 0, &bot, &err), WG_ERROR_SPEC);
    ck_assert_msg(strstr(err.message, bad_specs[_i][1]) != NULL, "%s", err.message);
    wg_rules_free(rules);
}

static wg_status use_everything(const wg_rules *rules)
{
    const wg_match terms = {
        .size = sizeof terms, .games = 1, .threads = 1, .bots = {"mcts:iterations=8", "greedy"}};
    wg_match_game game;
    wg_batch *batch = NULL;
    wg_error err = {.status = wg_match_play(rules, &terms, &game, NULL)};
    if (err.status == WG_OK && wg_batch_new(rules, 2, 1, 0, &batch, &err) == WG_OK) {
        wg_action action;
        wg_state_legal(wg_batch_state(batch, 0), &action, 1);
        wg_state_odds(wg_batch_state(batch, 0), action, NULL, 0, &err);
    }
    wg_batch_free(batch);
    return err.status;
}

TEST(each_allocation_may_fail_without_a_leak)
{
    counting_allocator memory;
    counting_allocator_init(&memory);
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_rules("battle-cry:picket-duel", NULL, &memory.allocator, &rules, &err));
    const long live = memory.live;
    wg_status status = WG_ERROR_MEMORY;
    for (long nth = 1; status == WG_ERROR_MEMORY; nth++) {
        memory.refused_call = memory.calls + nth;
        status = use_everything(rules);
        ck_assert_int_eq(memory.live, live);
    }
    ck_assert_int_eq(status, WG_OK);
    ck_assert_int_lt(memory.calls, memory.refused_call);
    wg_rules_free(rules);
}

static const char *const variant_specs[] = {
    "battle-cry:gaines-mill+mulder+facing+retreat-rally",
    "battle-cry+stevenson",
    "travelbattle:pitched-battle+horse-artillery+skirmishers",
    "1815:quatre-bras+off-board-movement+wellingtons-reputation",
    "1776:saratoga+einhorn",
};

TEST_EACH(greedy_beats_random_with_variants_on, COUNT_OF(variant_specs))
{
    wg_rules *rules = rules_from_spec(variant_specs[_i]);
    const wg_match terms = {.games = 10, .threads = 1, .seed = 1, .bots = {"greedy", "random"}};
    ck_assert_int_ge(halves_won(rules, terms), 15);
    wg_rules_free(rules);
}

TEST(a_search_on_the_clock_gives_legal_actions)
{
    wg_error err;
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 1, 0);
    wg_bot *bot = NULL;
    REQUIRE_OK(wg_bot_new(rules, "mcts:ms=2", NULL, 1, &bot, &err));
    for (int i = 0; i < 20; i++) {
        wg_action action;
        REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
        REQUIRE_OK(wg_state_apply(state, action, &err));
    }
    wg_bot_free(bot);
    wg_state_free(state);
    wg_rules_free(rules);
}
