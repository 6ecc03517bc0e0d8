/* What a search promises in every game: about secrets, dice, threads, memory and modes. */
#include <wargame/variant.h>

#include "ai/flawed.h"
#include "ai/games.h"
#include "driver.h"

enum {
    ROOTS = 6
};

/* Positions along a game of random play. */
static void open_states(const wg_rules *rules, int32_t mode, wg_state **states)
{
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    wg_state *state = new_state(rules, 1, mode);
    for (int32_t at = 0; at < ROOTS; at++) {
        play_randomly(state, &rng, 37);
        if (wg_state_player(state) == WG_GAME_OVER)
            wg_state_reset(state, (uint64_t)at, NULL);
        while (wg_state_player(state) == WG_CHANCE)
            wg_state_roll(state, NULL, NULL);
        states[at] = clone_of(state);
    }
    wg_state_free(state);
}

static void close_states(wg_state **states)
{
    for (int32_t at = 0; at < ROOTS; at++)
        wg_state_free(states[at]);
}

static wg_observer *new_observer(const wg_rules *rules, int32_t flags)
{
    wg_observer *observer = NULL;
    wg_error err;
    REQUIRE_OK(wg_observer_new(rules, flags, &observer, &err));
    return observer;
}

static wg_search_settings noisy(int32_t method)
{
    return (wg_search_settings){.roots = ROOTS,
                                .simulations = 24,
                                .method = method,
                                .gumbel_scale = 1,
                                .dirichlet_share = 0.25F};
}

static uint64_t digest_of(driver *d, wg_state **states, uint64_t seed)
{
    drive(d, states, ROOTS, seed, scramble_observation);
    return d->digest;
}

/* A full observer would show any secret that got through. */
TEST_EACH(twins_give_the_same_leaves_and_results, 10)
{
    static const char *const specs[] = {"battle-cry", "travelbattle", "1815", "1776",
                                        "1776+inverted-counters"};
    set_context("%s", specs[_i / 2]);
    wg_rules *rules = rules_from_spec(specs[_i / 2]);
    wg_observer *full = new_observer(rules, WG_OBSERVE_FULL);
    wg_search_settings settings = noisy(_i % 2);
    settings.observer = full;
    driver d = open_driver(rules, settings);
    wg_state *states[ROOTS];
    open_states(rules, 0, states);
    wg_state *before = clone_of(states[0]);

    const uint64_t digest = digest_of(&d, states, 1);
    REQUIRE(same_state(states[0], before), "the search changed a state");
    for (int32_t at = 0; at < ROOTS; at++)
        wg_state_resample(states[at], wg_state_player(states[at]), 99, NULL);
    REQUIRE(!same_state(states[0], before), "the twins are the same");
    ck_assert_uint_eq(digest_of(&d, states, 1), digest);
    ck_assert_uint_ne(digest_of(&d, states, 2), digest);

    wg_state_free(before);
    close_states(states);
    close_driver(&d);
    wg_observer_free(full);
    wg_rules_free(rules);
}

static void require_sound_results(const driver *d, const wg_state *state, int32_t row,
                                  const wg_observer *observer)
{
    uint8_t *mask = allocate((size_t)d->width, 1);
    wg_observer_mask(observer, state, mask, d->width);
    REQUIRE(mask[d->results.actions[row]], "the action is illegal");
    int32_t visits = 0;
    double shares = 0;
    double value = 0;
    for (int32_t at = row * d->width; at < (row + 1) * d->width; at++) {
        REQUIRE(mask[at % d->width] || (d->results.visits[at] == 0 && d->results.policy[at] == 0),
                "illegal action %d has a share", at % d->width);
        visits += d->results.visits[at];
        shares += d->results.policy[at];
        value += d->results.policy[at] * d->results.action_values[at];
    }
    ck_assert_int_eq(visits, 24);
    ck_assert_double_eq_tol(shares, 1, 1e-5);
    ck_assert_double_eq_tol(d->results.values[row], value, 1e-5);
    free(mask);
}

TEST_GAMES(results_are_sound_whatever_the_threads)
{
    wg_observer *oriented = new_observer(rules, WG_OBSERVE_ORIENTED);
    wg_state *states[ROOTS];
    open_states(rules, 0, states);
    for (int32_t method = WG_SEARCH_GUMBEL; method <= WG_SEARCH_PUCT; method++) {
        wg_search_settings settings = noisy(method);
        settings.observer = oriented;
        driver alone = open_driver(rules, settings);
        settings.threads = 4;
        driver shared = open_driver(rules, settings);
        ck_assert_uint_eq(digest_of(&shared, states, 1), digest_of(&alone, states, 1));
        for (int32_t row = 0; row < ROOTS; row++)
            require_sound_results(&alone, states[row], row, oriented);
        close_driver(&shared);
        close_driver(&alone);
    }
    close_states(states);
    wg_observer_free(oriented);
}

static int32_t forced_leaves;

static void count_forced(driver *d, int32_t row)
{
    const wg_state *leaf = wg_search_leaf(d->search, row);
    REQUIRE(wg_state_player(leaf) == d->leaves.players[row], "the leaf is not its player's");
    forced_leaves += wg_state_legal(leaf, NULL, 0) == 1;
}

/* A secret choice would be asked even if it were forced, and this game has none. */
TEST(a_state_keeps_its_mode_but_for_explicit_chance)
{
    wg_rules *rules = rules_from_spec("1815");
    driver d = open_driver(rules, noisy(WG_SEARCH_GUMBEL));
    wg_state *states[ROOTS];
    open_states(rules, 0, states);
    const uint64_t digest = digest_of(&d, states, 1);
    for (int32_t mode = 0; mode <= EVERY_STEP; mode++) {
        for (int32_t at = 0; at < ROOTS; at++)
            wg_state_set_mode(states[at], mode, NULL);
        const bool asks = (mode & WG_ASK_FORCED) != 0;
        forced_leaves = 0;
        drive(&d, states, ROOTS, 1, count_forced);
        ck_assert_int_eq(forced_leaves > 0, asks);
        ck_assert_int_eq(digest_of(&d, states, 1) != digest, asks);
    }
    close_states(states);
    close_driver(&d);
    wg_rules_free(rules);
}

static int32_t longest_list;

static void measure_list(driver *d, int32_t row)
{
    const wg_state *leaf = wg_search_leaf(d->search, row);
    REQUIRE(wg_state_mode(leaf) == WG_WHOLE_MOVES, "the leaf has lost its mode");
    const int32_t count = wg_state_legal(leaf, NULL, 0);
    longest_list = count > longest_list ? count : longest_list;
    scramble_observation(d, row);
}

/* These nodes have more actions than a tree has room for. */
TEST_EACH(whole_moves_are_searched, 4)
{
    wg_rules *rules = rules_from_spec(_i < 2 ? "1815" : "1776");
    wg_observer *observer = new_observer(rules, 0);
    wg_search_settings settings = noisy(_i % 2);
    settings.observer = observer;
    driver d = open_driver(rules, settings);
    wg_state *states[ROOTS];
    open_states(rules, WG_WHOLE_MOVES, states);
    longest_list = 0;
    drive(&d, states, ROOTS, 1, measure_list);
    ck_assert_int_gt(longest_list, 24);
    for (int32_t row = 0; row < ROOTS; row++)
        require_sound_results(&d, states[row], row, observer);
    close_states(states);
    close_driver(&d);
    wg_observer_free(observer);
    wg_rules_free(rules);
}

static char *guesses[16];
static int32_t guess_count;

/* Notes the other hand and the dice, as they are saved. */
static void note_guess(driver *d, int32_t row)
{
    char *text = saved_state(wg_search_leaf(d->search, row));
    const char *hand = strstr(text, "hand confederate");
    const char *dice = strstr(text, "generator dice");
    guesses[guess_count++] =
        formatted("%.*s %.*s", (int)strcspn(hand, "\n"), hand, (int)strcspn(dice, "\n"), dice);
    free(text);
}

/* Neither of the first two decisions of this game rolls a die. */
TEST(the_candidates_of_a_round_share_their_secrets_and_dice)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 1, WG_ASK_FORCED);
    driver d =
        open_driver(rules, (wg_search_settings){.roots = 1, .simulations = 4, .considered = 2});
    guess_count = 0;
    drive(&d, &state, 1, 1, note_guess);
    ck_assert_int_eq(guess_count, 5);
    ck_assert_str_eq(guesses[1], guesses[2]);
    ck_assert_str_ne(guesses[2], guesses[3]);
    ck_assert_str_eq(guesses[3], guesses[4]);
    while (guess_count > 0)
        free(guesses[--guess_count]);
    close_driver(&d);
    wg_state_free(state);
    wg_rules_free(rules);
}

static int32_t answering_leaves[2];

static void count_answers(driver *d, int32_t row)
{
    const wg_state *leaf = wg_search_leaf(d->search, row);
    answering_leaves[d->leaves.players[row]] += wg_state_attack_stage(leaf) == WG_SECRET_PICK;
}

/* AR-47: the second player's choice is one node, whichever card the first has chosen unseen. */
TEST(the_other_player_cannot_see_a_secret_choice)
{
    wg_rules *rules = rules_from_spec("1776");
    wg_state *state = new_state(rules, 1, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    while (wg_state_attack_stage(state) != WG_SECRET_PICK)
        if (play_randomly(state, &rng, 1) == 0)
            wg_state_reset(state, wg_rng_next(&rng), NULL);
    const int32_t cards = wg_state_legal(state, NULL, 0);
    driver d = open_driver(rules, (wg_search_settings){.roots = 1, .simulations = cards});

    answering_leaves[0] = answering_leaves[1] = 0;
    drive(&d, &state, 1, 1, count_answers);
    ck_assert_int_gt(cards, 1);
    ck_assert_int_eq(answering_leaves[1 - wg_state_player(state)], 1);
    close_driver(&d);
    wg_state_free(state);
    wg_rules_free(rules);
}

/* Its prior is the random player's, so only looking ahead can make it win 10 games in 10. */
TEST_EACH(search_with_the_heuristic_beats_random, 2)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    driver d =
        open_driver(rules, (wg_search_settings){.roots = 1, .simulations = 24, .method = _i});
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    for (uint64_t game = 0; game < 10; game++) {
        const int32_t side = (int32_t)(game % 2);
        wg_state *state = new_state(rules, game, 0);
        while (wg_state_player(state) != WG_GAME_OVER) {
            wg_action action = random_action(state, &rng);
            if (wg_state_player(state) == side) {
                drive(&d, &state, 1, wg_rng_next(&rng), ask_heuristic);
                action = d.results.actions[0];
            }
            REQUIRE(wg_state_apply(state, action, NULL) == WG_OK, "the action is illegal");
        }
        ck_assert_int_eq(wg_state_result(state, side), 1);
        wg_state_free(state);
    }
    close_driver(&d);
    wg_rules_free(rules);
}

static wg_action favourite;

/* The prior favours one action by a logit, and the values are noise of up to 0.01. */
static void favour_one(driver *d, int32_t row)
{
    scramble_observation(d, row);
    d->values[row] /= 100;
    for (wg_action action = 0; action < d->width; action++)
        d->logits[row * d->width + action] = action == favourite ? 1 : 0;
}

/* By default 0.02 is worth at most (50 + 32) * 0.1 * 0.02 / 0.2 of a logit, which is under 1. */
TEST(noise_in_the_values_overrules_the_prior_only_under_the_rule_of_mctx)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_search_settings settings = {.roots = 1, .simulations = 32};
    driver usual = open_driver(rules, settings);
    settings.least_spread = 1e-8F;
    driver stretched = open_driver(rules, settings);
    int32_t overruled = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        wg_state *state = new_state(rules, seed, 0);
        wg_rng rng;
        wg_rng_seed(&rng, seed);
        favourite = random_action(state, &rng);
        drive(&usual, &state, 1, seed, favour_one);
        ck_assert_int_eq(usual.results.actions[0], favourite);
        drive(&stretched, &state, 1, seed, favour_one);
        overruled += stretched.results.actions[0] != favourite;
        wg_state_free(state);
    }
    ck_assert_int_gt(overruled, 0);
    close_driver(&stretched);
    close_driver(&usual);
    wg_rules_free(rules);
}

static wg_rules *counted_rules(const char *spec, counting_allocator *counter)
{
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_rules(spec, NULL, &counter->allocator, &rules, &err));
    return rules;
}

TEST_EACH(a_search_does_not_allocate_while_it_runs, 2 * wg_game_count())
{
    counting_allocator counter;
    counting_allocator_init(&counter);
    wg_rules *rules = counted_rules(wg_game_name(_i / 2), &counter);
    wg_search_settings settings = noisy(_i % 2);
    wg_observer *observer = new_observer(rules, _i % 2 ? WG_OBSERVE_TOKENS : WG_OBSERVE_ORIENTED);
    settings.observer = observer;
    driver d = open_driver(rules, settings);
    wg_observer_free(observer);
    wg_state *states[ROOTS];
    open_states(rules, 0, states);

    const long calls = counter.calls;
    drive(&d, states, ROOTS, 1, ask_heuristic);
    drive(&d, states + 1, 2, 2, ask_heuristic);
    ck_assert_int_eq(counter.calls, calls);

    close_states(states);
    wg_rules_free(rules);
    close_driver(&d);
    ck_assert_int_eq(counter.live, 0);
}

TEST(a_root_plays_any_rules_that_fit)
{
    wg_rules *all[] = {rules_from_spec("battle-cry"), rules_from_spec("battle-cry:picket-duel"),
                       rules_from_spec("battle-cry:shiloh+facing")};
    wg_observer *observer = new_observer(all[0], WG_OBSERVE_ORIENTED);
    wg_state *states[ROOTS];
    for (int32_t at = 0; at < ROOTS; at++)
        states[at] = new_state(all[at % 3], (uint64_t)at, 0);

    wg_search_settings settings = noisy(WG_SEARCH_GUMBEL);
    settings.observer = observer;
    driver unlisted = open_driver(all[0], settings);
    settings.rules = (const wg_rules *const[]){all[2], all[0], all[1]};
    settings.rules_count = 3;
    driver listed = open_driver(NULL, settings);
    ck_assert_uint_eq(digest_of(&unlisted, states, 1), digest_of(&listed, states, 1));
    for (int32_t row = 0; row < ROOTS; row++) {
        wg_observer *own = NULL;
        wg_observer_for(observer, all[row % 3], &own, NULL);
        require_sound_results(&listed, states[row], row, own);
        wg_observer_free(own);
    }

    close_driver(&listed);
    close_driver(&unlisted);
    close_states(states);
    wg_observer_free(observer);
    for (int at = 0; at < COUNT_OF(all); at++)
        wg_rules_free(all[at]);
}

TEST(every_refusal_of_memory_is_survived)
{
    counting_allocator counter;
    counting_allocator_init(&counter);
    wg_rules *rules = counted_rules("battle-cry:picket-duel", &counter);
    wg_rules *other = counted_rules("battle-cry:picket-duel+turn-cap=2", &counter);
    wg_observer *observer = new_observer(rules, 0);
    wg_state *state = new_state(other, 1, 0);
    const wg_state *states[] = {state, state};
    const wg_search_settings settings = {.size = sizeof settings,
                                         .rules_count = 1,
                                         .rules = (const wg_rules *const[]){rules},
                                         .roots = 2,
                                         .simulations = 400,
                                         .observer = observer};
    const long live = counter.live;
    wg_status status = WG_ERROR_MEMORY;
    for (long nth = 1; status != WG_OK; nth++) {
        counter.refused_call = counter.calls + nth;
        wg_search *search = NULL;
        wg_search_leaves leaves = {.size = sizeof leaves};
        wg_error err = {0};
        status = wg_search_new(&settings, &search, &err);
        if (status == WG_OK)
            status = wg_search_start(search, states, 2, 1, &leaves, &err);
        REQUIRE(status == (counter.calls < counter.refused_call ? WG_OK : WG_ERROR_MEMORY),
                "refusal %ld gives %s", nth, err.message);
        if (search != NULL && status != WG_OK)
            REQUIRE_OK(wg_search_start(search, states, 2, 1, &leaves, &err));
        wg_search_free(search);
        REQUIRE(counter.live == live, "refusal %ld leaks", nth);
    }
    wg_state_free(state);
    wg_observer_free(observer);
    wg_rules_free(other);
    wg_rules_free(rules);
}

TEST(a_variant_that_fails_ends_the_search)
{
    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, flawed_variant(0), &err));
    REQUIRE_OK(wg_builder_build(builder, "battle-cry:picket-duel+x-ambush=failing", &rules, &err));
    wg_state *state = new_state(rules, 1, 0);
    driver d = open_driver(rules, (wg_search_settings){.roots = 1, .simulations = 1000});

    wg_status status =
        wg_search_start(d.search, (const wg_state *[]){state}, 1, 1, &d.leaves, &err);
    while (status == WG_OK && !d.leaves.is_finished)
        status = wg_search_advance(d.search, d.logits, d.values, &d.leaves, &err);
    ck_assert_int_eq(status, WG_ERROR_VARIANT);
    ck_assert_str_eq(err.rule, "X-2");
    ck_assert_ptr_nonnull(strstr(err.message, "state 0 of the search: "));
    ck_assert_ptr_null(wg_search_leaf(d.search, 0));
    ck_assert_int_eq(wg_search_finish(d.search, &d.results, NULL), WG_ERROR_ARGUMENT);

    close_driver(&d);
    wg_state_free(state);
    wg_rules_free(rules);
    wg_builder_free(builder);
}
