/* What holds for "expert" and "master" in every game. Each game tests how well they play it. */
#include "ai/games.h"
#include "core/observe/judge/expert.h"
#include "support/plugins.h"

static wg_bot *new_bot(const wg_rules *rules, const char *spec)
{
    wg_bot *bot = NULL;
    wg_error err;
    REQUIRE_OK(wg_bot_new(rules, spec, NULL, 1, &bot, &err));
    return bot;
}

static wg_action choice_of(wg_bot *bot, uint64_t seed, const wg_state *state)
{
    wg_action action = -1;
    wg_error err;
    wg_bot_seed(bot, seed);
    REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
    return action;
}

/* Plays a few of a bot's actions, and then on to a real choice. False once the game is over. */
static bool play_on(wg_bot *bot, wg_state *state, int32_t count)
{
    wg_error err;
    for (; wg_state_player(state) >= 0 && (count > 0 || wg_state_legal(state, NULL, 0) < 2);
         count--)
        REQUIRE_OK(wg_state_apply(state, choice_of(bot, wg_state_hash(state), state), &err));
    return wg_state_player(state) >= 0;
}

TEST_GAMES(twins_get_the_same_choice)
{
    wg_bot *bots[] = {new_bot(rules, "expert"), new_bot(rules, "master:iterations=8")};
    wg_state *state = new_state(rules, 4, 0);
    for (uint64_t step = 0; step < 20 && play_on(bots[0], state, 7); step++) {
        wg_error err;
        wg_state *twin = clone_of(state);
        REQUIRE_OK(wg_state_resample(twin, wg_state_player(state), step, &err));
        for (int at = 0; at < 2; at++)
            ck_assert_int_eq(choice_of(bots[at], step, state), choice_of(bots[at], step, twin));
        wg_state_free(twin);
    }
    wg_state_free(state);
    wg_bot_free(bots[0]);
    wg_bot_free(bots[1]);
}

static void require_lists_fit(const wgi_decision *decision, const wgi_standing *standing)
{
    REQUIRE(decision->head < WGI_MAX_HEADS, "there is no head %d", decision->head);
    REQUIRE(decision->situation.count <= WGI_SITUATION_FEATURES, "the situation is too long");
    for (int32_t at = 0; at < decision->count; at++) {
        const wgi_candidate *candidate = &decision->candidates[at];
        REQUIRE(candidate->features.count <= WGI_ACTION_FEATURES, "an action is too long");
        REQUIRE(wgi_below(candidate->at, decision->action_count), "a candidate is not legal");
    }
    REQUIRE(standing->overall.count <= WGI_OVERALL_FEATURES, "the position is too long");
    for (int32_t whose = 0; whose < 2; whose++)
        for (int32_t at = 0; at < standing->counts[whose]; at++)
            REQUIRE(standing->pieces[whose][at].count <= WGI_PIECE_FEATURES, "a piece is too long");
}

TEST_GAMES(features_fit_the_network_and_every_processor_rates_alike)
{
    wg_rules *portable = rules_from_spec(game);
    portable->network.simd = &wgi_portable_simd;
    wg_state *states[] = {new_state(rules, 2, 0), new_state(portable, 2, 0)};
    wg_bot *bots[] = {new_bot(rules, "expert"), new_bot(portable, "expert")};
    const int32_t capacity = wg_rules_action_count(rules);
    wg_action *actions = allocate((size_t)capacity, sizeof *actions);
    int32_t *ratings = allocate(2 * (size_t)capacity, sizeof *ratings);
    int32_t learned = 0;
    for (int step = 0;
         step < 150 && play_on(bots[0], states[0], 2) && play_on(bots[1], states[1], 2); step++) {
        const int32_t count = wg_state_expert_rate(states[0], actions, ratings, capacity);
        wg_state_expert_rate(states[1], actions, ratings + count, capacity);
        REQUIRE(memcmp(ratings, ratings + count, (size_t)count * sizeof *ratings) == 0,
                "the ratings differ");
        const int32_t value = wg_state_expert_evaluate(states[0], 0);
        REQUIRE(value == -wg_state_expert_evaluate(states[1], 1), "the values differ");

        wgi_decision decision;
        wgi_standing standing;
        memset(ratings, 0, (size_t)count * sizeof *ratings);
        wgi_describe_decision(states[0], actions, count, ratings, &decision);
        wgi_describe_standing(states[0], &standing);
        require_lists_fit(&decision, &standing);
        learned += abs(value) != abs(standing.guess) && decision.head != WGI_NO_HEAD;
    }
    ck_assert_int_gt(learned, 10);
    for (int at = 0; at < 2; at++) {
        wg_bot_free(bots[at]);
        wg_state_free(states[at]);
    }
    free(actions);
    free(ratings);
    wg_rules_free(portable);
}

/* It gives one legal action, by its place, a rating of its own. */
typedef struct advice {
    int32_t place, rating, count, asked;
} advice;

static wg_status advise(void *user, wg_context *context, const wg_pending *pending, int32_t *rating)
{
    (void)context;
    (void)pending;
    advice *given = user;
    if (given->count > 0 && given->asked++ % given->count == given->place)
        *rating = given->rating;
    return WG_OK;
}

TEST_GAMES(the_expert_heeds_a_callers_ratings)
{
    (void)rules;
    advice given = {0};
    const wg_variant adviser = {.size = sizeof adviser,
                                .game = game,
                                .name = "adviser",
                                .summary = "Advises.",
                                .user = &given,
                                .rate_action = advise};
    char *spec = formatted("%s+adviser", game);
    wg_rules *advised = rules_with_variant(spec, &adviser);
    wg_bot *bot = new_bot(advised, "expert");
    wg_state *state = new_state(advised, 3, 0);
    for (uint64_t step = 0; step < 40 && play_on(bot, state, 3); step++) {
        int32_t count;
        wg_action *actions = legal_actions(state, &count);
        const wg_action usual = choice_of(bot, step, state);
        int32_t place = 0;
        while (actions[place] != usual)
            place++;

        given = (advice){(place + 1) % count, 100000, count, 0};
        ck_assert_int_eq(choice_of(bot, step, state), actions[given.place]);
        given = (advice){place, 2 * WG_RULED_OUT, count, 0};
        ck_assert_int_ne(choice_of(bot, step, state), usual);
        given.count = 0;
        free(actions);
    }
    wg_state_free(state);
    wg_bot_free(bot);
    wg_rules_free(advised);
    free(spec);
}

static wg_status offer_choice(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    wg_offer(context, WG_ACTION_CHOICE, 0);
    return WG_OK;
}

static wg_status rate_as_told(void *user, wg_context *context, const wg_pending *pending,
                              int32_t *rating)
{
    (void)context;
    (void)pending;
    *rating = *(const int32_t *)user;
    return WG_OK;
}

TEST_EACH(a_callers_own_choice_is_taken_if_it_is_rated_best, 2)
{
    int32_t rating = 0;
    const wg_step step = {.size = sizeof step,
                          .name = "dither",
                          .rule = "X-1",
                          .prompt = "Dither.",
                          .joins = "card",
                          .offer = offer_choice,
                          .answer = do_nothing,
                          .rate = rate_as_told};
    const wg_variant dither = {.size = sizeof dither,
                               .game = "battle-cry",
                               .name = "dither",
                               .summary = "Dithers.",
                               .rules = "X-1",
                               .choices = "dither",
                               .step_count = 1,
                               .steps = &step,
                               .user = &rating};
    wg_rules *rules = rules_with_variant("battle-cry+dither", &dither);
    wg_bot *bot = new_bot(rules, _i == 0 ? "expert" : "master");
    wg_state *state = new_state(rules, 1, 0);
    rating = 5000;
    ck_assert_int_eq(choice_of(bot, 1, state), action_named(state, "dither"));
    rating = -1;
    ck_assert_int_ne(choice_of(bot, 1, state), action_named(state, "dither"));
    wg_state_free(state);
    wg_bot_free(bot);
    wg_rules_free(rules);
}

TEST_GAMES(the_expert_finishes_games_of_whole_moves)
{
    const wg_match match = {.size = sizeof match,
                            .games = 2,
                            .threads = 1,
                            .bots = {"expert", "random"},
                            .mode = WG_WHOLE_MOVES};
    wg_match_game games[2];
    wg_error err;
    REQUIRE_OK(wg_match_play(rules, &match, games, &err));
    for (int at = 0; at < 2; at++)
        ck_assert_int_eq(games[at].winner, games[at].swapped);
}

TEST_GAMES(labels_rate_nothing_above_the_choice)
{
    const int32_t width = wg_rules_action_count(rules);
    int32_t *ratings = allocate((size_t)width, sizeof *ratings);
    wg_action action;
    const wg_batch_arrays arrays = {
        .size = sizeof arrays, .bot_actions = &action, .bot_ratings = ratings};
    const char *const specs[] = {"expert", "master:iterations=4"};
    for (int which = 0; which < 2; which++) {
        const wg_batch_settings settings = {.size = sizeof settings,
                                            .count = 1,
                                            .threads = 1,
                                            .rules_count = 1,
                                            .rules = &rules,
                                            .bot = specs[which]};
        wg_batch *batch = NULL;
        wg_error err;
        REQUIRE_OK(wg_batch_new_with(&settings, &batch, &err));
        REQUIRE_OK(wg_batch_observe(batch, &arrays, &err));
        for (int step = 0; step < 100; step++) {
            const wg_action chosen = action;
            REQUIRE(ratings[chosen] > WG_RULED_OUT, "the choice is ruled out");
            for (int32_t at = 0; at < width; at++)
                REQUIRE(ratings[at] <= ratings[chosen], "%s rates action %d higher", specs[which],
                        at);
            REQUIRE_OK(wg_batch_step(batch, &chosen, &arrays, &err));
        }
        wg_batch_free(batch);
    }
    free(ratings);
}
