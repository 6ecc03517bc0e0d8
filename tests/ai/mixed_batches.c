/* Batches with several rules, observers, scores, labels and seeded restarts. */
#include <wargame/observer.h>
#include <wargame/variant.h>

#include "ai/games.h"

enum {
    STATES = 5,
    KINDS = 3
};

/* For each game: rules whose boards, actions or lengths differ. The first has the largest board. */
static const char *const mixes[][KINDS] = {
    {"battle-cry:antietam", "battle-cry:picket-duel", "battle-cry:shiloh+turn-cap=2"},
    {"travelbattle:grand-battle", "travelbattle:crossroads+turn-cap=1", "travelbattle:rearguard"},
    {"1815", "1815:quatre-bras", "1815:ligny"},
    {"1776", "1776:boston", "1776:saratoga"}};

typedef struct {
    wg_rules *rules[KINDS];
    wg_batch_settings settings;
} mix;

static void open_mix(mix *m, const char *const *specs)
{
    for (int at = 0; at < KINDS; at++)
        m->rules[at] = rules_from_spec(specs[at]);
    m->settings = (wg_batch_settings){.size = sizeof m->settings,
                                      .count = STATES,
                                      .threads = 2,
                                      .rules_count = KINDS,
                                      .seed = 11,
                                      .rules = (const wg_rules *const *)m->rules};
}

static void close_mix(mix *m)
{
    for (int at = 0; at < KINDS; at++)
        wg_rules_free(m->rules[at]);
}

typedef struct {
    wg_batch *batch;
    wg_batch_arrays arrays;
    size_t size, width;
    int32_t players[STATES], kinds[STATES], scores[STATES][2], last_scores[STATES][2];
    wg_action advice[STATES];
    uint8_t ended[STATES], truncated[STATES];
} stepper;

/* Asks for observations only of an observer, and for labels only of a bot. */
static void start(stepper *s, const wg_batch_settings *settings)
{
    *s = (stepper){0};
    for (int32_t at = 0; at < settings->rules_count; at++)
        if ((size_t)wg_rules_action_count(settings->rules[at]) > s->width)
            s->width = (size_t)wg_rules_action_count(settings->rules[at]);
    s->arrays = (wg_batch_arrays){.size = sizeof s->arrays,
                                  .masks = allocate(STATES, s->width),
                                  .players = s->players,
                                  .ended = s->ended,
                                  .truncated = s->truncated,
                                  .rules_indices = s->kinds,
                                  .scores = &s->scores[0][0],
                                  .last_scores = &s->last_scores[0][0]};
    if (settings->observer != NULL) {
        s->size = (size_t)wg_observer_size(settings->observer);
        s->arrays.observations = allocate(STATES, s->size);
        s->arrays.last_observations = allocate((size_t)2 * STATES, s->size);
    }
    if (settings->bot != NULL) {
        s->arrays.bot_actions = s->advice;
        s->arrays.bot_ratings = allocate(STATES * s->width, sizeof(int32_t));
    }
    wg_error err;
    REQUIRE_OK(wg_batch_new_with(settings, &s->batch, &err));
    REQUIRE_OK(wg_batch_observe(s->batch, &s->arrays, &err));
}

static void stop(stepper *s)
{
    wg_batch_free(s->batch);
    free(s->arrays.masks);
    free(s->arrays.observations);
    free(s->arrays.last_observations);
    free(s->arrays.bot_ratings);
}

static bool same_labels(const stepper *a, const stepper *b)
{
    return memcmp(a->advice, b->advice, sizeof a->advice) == 0 &&
           memcmp(a->arrays.bot_ratings, b->arrays.bot_ratings,
                  STATES * a->width * sizeof(int32_t)) == 0;
}

static void require_observation(const wg_observer *observer, const wg_state *state, int32_t player,
                                const uint8_t *found)
{
    const int32_t size = wg_observer_size(observer);
    uint8_t *expected = allocate((size_t)size, 1);
    REQUIRE(wg_observer_observe(observer, state, player, expected, size) == size &&
                memcmp(found, expected, (size_t)size) == 0,
            "wrong observation");
    free(expected);
}

/* The rows of a position, from the calls on a single state. */
static void require_rows(const stepper *s, size_t index, const wg_observer *observer)
{
    const wg_state *state = wg_batch_state(s->batch, (int32_t)index);
    const int32_t player = wg_state_player(state);
    require_observation(observer, state, player, s->arrays.observations + index * s->size);
    REQUIRE(s->players[index] == player && s->scores[index][0] == wg_state_score(state, 0) &&
                s->scores[index][1] == wg_state_score(state, 1),
            "wrong player or scores");

    const uint8_t *mask = s->arrays.masks + index * s->width;
    const int32_t *ratings = s->arrays.bot_ratings + index * s->width;
    int32_t count = 0;
    wg_action *legal = legal_actions(state, &count);
    for (int32_t at = 0; at < count; at++)
        REQUIRE(mask[wg_observer_action(observer, player, legal[at])] == 1, "an action is missing");
    for (size_t at = 0; at < s->width; at++) {
        count -= mask[at];
        REQUIRE((ratings[at] != INT32_MIN) == mask[at] && ratings[at] <= ratings[s->advice[index]],
                "wrong rating of action %zu", at);
    }
    REQUIRE(count == 0, "the mask has too many actions");
    free(legal);
}

static void require_ending(const stepper *s, size_t index, const wg_observer *observer,
                           const wg_state *after)
{
    const bool is_over = wg_state_player(after) == WG_GAME_OVER;
    REQUIRE(s->ended[index] + s->truncated[index] == is_over, "wrong flags");
    REQUIRE(is_over || wg_state_hash(after) == wg_state_hash(wg_batch_state(s->batch, (int)index)),
            "another action was played");
    for (int32_t player = 0; player < 2; player++) {
        REQUIRE(s->last_scores[index][player] == wg_state_score(after, player), "wrong last score");
        if (is_over)
            require_observation(observer, after, player,
                                s->arrays.last_observations +
                                    (2 * index + (size_t)player) * s->size);
    }
}

TEST_EACH(the_rows_of_a_mix_are_those_of_single_states, 2 * COUNT_OF(mixes))
{
    mix m;
    open_mix(&m, mixes[_i / 2]);
    set_context("%s", mixes[_i / 2][0]);
    wg_observer *observers[KINDS];
    wg_error err;
    const int32_t flags = _i % 2 ? WG_OBSERVE_ORIENTED : WG_OBSERVE_TOKENS;
    REQUIRE_OK(wg_observer_new(m.rules[0], flags, &observers[0], &err));
    for (int at = 1; at < KINDS; at++)
        REQUIRE_OK(wg_observer_for(observers[0], m.rules[at], &observers[at], &err));
    m.settings.observer = observers[0];
    m.settings.bot = "greedy";
    m.settings.mode = _i % 2 ? 0 : WG_WHOLE_MOVES;
    stepper s;
    start(&s, &m.settings);

    for (long step = 0; step < scaled(60); step++) {
        wg_state *alone[STATES];
        for (size_t at = 0; at < STATES; at++) {
            const wg_observer *observer = observers[at % KINDS];
            alone[at] = clone_of(wg_batch_state(s.batch, (int32_t)at));
            REQUIRE(s.kinds[at] == (int32_t)(at % KINDS) &&
                        wg_state_mode(alone[at]) == m.settings.mode,
                    "wrong rules or mode");
            require_rows(&s, at, observer);
            const wg_action action = wg_observer_action(observer, s.players[at], s.advice[at]);
            REQUIRE_OK(wg_state_apply(alone[at], action, &err));
        }
        REQUIRE_OK(wg_batch_step(s.batch, s.advice, &s.arrays, &err));
        for (size_t at = 0; at < STATES; at++) {
            require_ending(&s, at, observers[at % KINDS], alone[at]);
            wg_state_free(alone[at]);
        }
    }
    stop(&s);
    for (int at = 0; at < KINDS; at++)
        wg_observer_free(observers[at]);
    close_mix(&m);
}

TEST(a_state_has_the_games_and_labels_that_it_would_have_unmixed)
{
    mix m;
    open_mix(&m, mixes[0]);
    m.settings.bot = "greedy";
    stepper mixed;
    stepper unmixed;
    start(&mixed, &m.settings);
    m.settings.rules++;
    m.settings.rules_count = m.settings.threads = 1;
    start(&unmixed, &m.settings);
    wg_error err;
    for (stepper *s = &mixed; s != NULL; s = s == &mixed ? &unmixed : NULL) {
        REQUIRE_OK(wg_batch_set_opponent(s->batch, "random", NULL, WG_ALTERNATE, &err));
        REQUIRE_OK(wg_batch_observe(s->batch, &s->arrays, &err));
        int games = 0;
        for (int step = 0; step < 100; step++) {
            REQUIRE_OK(wg_batch_step(s->batch, s->advice, &s->arrays, &err));
            games += s->ended[4] + s->truncated[4];
        }
        ck_assert_int_gt(games, 1);
    }
    for (int32_t at = 1; at < STATES; at += KINDS)
        ck_assert(same_state(wg_batch_state(mixed.batch, at), wg_batch_state(unmixed.batch, at)));
    stop(&mixed);
    stop(&unmixed);
    close_mix(&m);
}

static void require_refusal(wg_status status, const wg_error *err, const char *words)
{
    ck_assert_int_eq(status, WG_ERROR_ARGUMENT);
    REQUIRE(strstr(err->message, words) != NULL, "\"%s\" lacks \"%s\"", err->message, words);
}

TEST(rules_that_do_not_go_together_are_named)
{
    mix m;
    wg_batch *batch = NULL;
    wg_error err;
    open_mix(&m, (const char *[]){"1815", "1815:ligny", "1776"});
    require_refusal(wg_batch_new_with(&m.settings, &batch, &err), &err, "rules 2 are 1776");
    close_mix(&m);

    open_mix(&m, (const char *[]){"battle-cry:picket-duel", "battle-cry:picket-duel+turn-cap=4",
                                  "battle-cry:shiloh"});
    wg_observer *small = NULL;
    REQUIRE_OK(wg_observer_new(m.rules[0], 0, &small, &err));
    m.settings.observer = small;
    require_refusal(wg_batch_new_with(&m.settings, &batch, &err), &err, "rules 2 of the batch");
    wg_observer_free(small);

    m.settings.observer = NULL;
    REQUIRE_OK(wg_batch_new_with(&m.settings, &batch, &err));
    const wg_batch_arrays observing[] = {
        {.size = sizeof(wg_batch_arrays), .observations = &(uint8_t){0}},
        {.size = sizeof(wg_batch_arrays), .float_observations = &(float){0}},
        {.size = sizeof(wg_batch_arrays), .last_observations = &(uint8_t){0}}};
    for (int at = 0; at < COUNT_OF(observing); at++)
        require_refusal(wg_batch_observe(batch, &observing[at], &err), &err,
                        "rules 2 of the batch (battle-cry:shiloh)");
    const wg_batch_arrays labels = {.size = sizeof labels, .bot_actions = &(wg_action){0}};
    require_refusal(wg_batch_observe(batch, &labels, &err), &err, "without a bot");
    wg_batch_free(batch);
    close_mix(&m);
}

/* Fails on demand. Its choice depends on all that it is given, so it shows any secret. */
static wg_status choose_by_hash(void *fails, wg_state *state, wg_rng *rng, wg_action *out)
{
    wg_rng_seed(rng, wg_rng_next(rng) ^ wg_state_hash(state));
    *out = random_action(state, rng);
    return *(const bool *)fails ? WG_ERROR_LIMIT : WG_OK;
}

TEST_GAMES(twins_have_the_same_labels_on_any_threads)
{
    static const char *const bots[] = {"greedy", "custom", "random", "mcts:iterations=2:horizon=1"};
    const wg_strategy strategy = {sizeof strategy, &(bool){false}, .choose = choose_by_hash};
    wg_batch_settings settings = {.size = sizeof settings,
                                  .count = STATES,
                                  .rules_count = 1,
                                  .rules = &rules,
                                  .strategy = &strategy};
    wg_error err;
    for (int bot = 0; bot < COUNT_OF(bots); bot++) {
        stepper twins[2];
        settings.bot = bots[bot];
        for (int at = 0; at < 2; at++) {
            settings.threads = 1 + 2 * at;
            start(&twins[at], &settings);
        }
        wg_state *state = new_state(rules, 1, 0);
        wg_rng rng;
        wg_rng_seed(&rng, 2);
        for (long round = 0; round < (bot < 2 ? scaled(30) : 1); round++) {
            for (int32_t at = 0; at < STATES; at++) {
                if (play_randomly(state, &rng, 7) < 7 || wg_state_player(state) < 0)
                    REQUIRE_OK(wg_state_reset(state, wg_rng_next(&rng), &err));
                REQUIRE_OK(wg_batch_restart(twins[0].batch, at, state, &err));
                REQUIRE_OK(wg_batch_restart_with_seed(twins[1].batch, at, state,
                                                      wg_state_player(state), 3, &err));
            }
            for (int at = 0; at < 2; at++)
                REQUIRE_OK(wg_batch_observe(twins[at].batch, &twins[at].arrays, &err));
            REQUIRE(same_labels(&twins[0], &twins[1]), "%s tells twins apart", bots[bot]);
        }
        wg_state_free(state);
        stop(&twins[0]);
        stop(&twins[1]);
    }
}

/* Battle Cry's heuristic reads only the mover's own hand, so any resample gives its ratings. */
TEST_EACH(each_bot_rates_as_it_chooses, 4)
{
    static const char *const bots[] = {"greedy", "random", "custom", "mcts:iterations=40"};
    const wg_strategy strategy = {sizeof strategy, &(bool){false}, .choose = choose_by_hash};
    mix m;
    open_mix(&m, mixes[0]);
    m.settings.bot = bots[_i];
    m.settings.strategy = &strategy;
    stepper s;
    start(&s, &m.settings);
    wg_action *legal = allocate(s.width, sizeof *legal);
    int32_t *rated = allocate(s.width, sizeof *rated);
    wg_error err;
    int gains = 0;
    for (int step = 0; step < 30; step++) {
        const int32_t *row = s.arrays.bot_ratings;
        int32_t tried = 0;
        const int32_t count = wg_state_rate(wg_batch_state(s.batch, 0), legal, rated, (int)s.width);
        for (int32_t at = 0; at < count; at++) {
            const int32_t expected[] = {rated[at], 0, legal[at] == s.advice[0] ? 0 : WG_RULED_OUT};
            REQUIRE(_i == 3 || row[legal[at]] == expected[_i], "wrong rating at step %d", step);
            REQUIRE(row[legal[at]] <= row[s.advice[0]], "an action is rated above the chosen one");
            tried += row[legal[at]] != WG_RULED_OUT;
        }
        REQUIRE(_i < 3 || tried == (count < 3 ? count : 3), "40 iterations try three actions");
        gains += row[s.advice[0]] > 0;
        REQUIRE_OK(wg_batch_step(s.batch, s.advice, &s.arrays, &err));
    }
    ck_assert(_i < 3 || gains > 0);
    free(legal);
    free(rated);
    stop(&s);
    close_mix(&m);
}

static wg_status stop_if(void *stops)
{
    return *(const bool *)stops ? WG_ERROR_STOPPED : WG_OK;
}

TEST(a_mix_that_fails_before_each_call_keeps_up_with_one_that_does_not)
{
    bool fails = false;
    bool stops = false;
    const wg_strategy strategy = {sizeof strategy, &fails, .choose = choose_by_hash};
    mix m;
    open_mix(&m, mixes[0]);
    wg_observer *observer = NULL;
    wg_error err;
    REQUIRE_OK(wg_observer_new(m.rules[0], WG_OBSERVE_ORIENTED, &observer, &err));
    m.settings.observer = observer;
    m.settings.bot = "custom";
    m.settings.strategy = &strategy;
    stepper sound;
    stepper failing;
    start(&sound, &m.settings);
    start(&failing, &m.settings);
    wg_observer_free(observer);
    wg_batch_set_interrupt(failing.batch, stop_if, &stops);

    for (int32_t step = 0; step < 80; step++) {
        wg_state *other = new_state(m.rules[step % KINDS], (uint64_t)step, 0);
        const int32_t index = 1 + step % (STATES - 1);
        fails = true;
        const wg_status status = wg_batch_step(failing.batch, sound.advice, &failing.arrays, &err);
        fails = false;
        stops = true;
        ck_assert(status == WG_ERROR_LIMIT &&
                  wg_batch_restart(failing.batch, index, other, &err) == WG_ERROR_STOPPED &&
                  wg_batch_observe(failing.batch, &failing.arrays, &err) == WG_ERROR_STOPPED);
        REQUIRE_OK(wg_batch_observe(failing.batch, &(wg_batch_arrays){.size = 4}, &err));
        stops = false;
        fails = true;
        ck_assert_int_eq(
            wg_batch_set_opponent(failing.batch, "custom", &strategy, WG_ALTERNATE, &err),
            WG_ERROR_LIMIT);
        fails = false;

        for (stepper *s = &sound; s != NULL; s = s == &sound ? &failing : NULL) {
            if (step % 7 == 0)
                REQUIRE_OK(wg_batch_restart(s->batch, index, other, &err));
            REQUIRE_OK(wg_batch_observe(s->batch, &s->arrays, &err));
            REQUIRE_OK(wg_batch_step(s->batch, s->advice, &s->arrays, &err));
        }
        for (int32_t at = 0; at < STATES; at++)
            REQUIRE(same_state(wg_batch_state(sound.batch, at), wg_batch_state(failing.batch, at)),
                    "state %d differs at step %d", at, step);
        REQUIRE(same_labels(&sound, &failing), "the labels differ at step %d", step);
        wg_state_free(other);
    }
    stop(&sound);
    stop(&failing);
    close_mix(&m);
}

/* With so many states to each of its rules, a batch visits them out of order. */
TEST(a_large_mix_names_its_first_illegal_action_and_changes_nothing)
{
    enum {
        MANY = 40 * KINDS + 1
    };
    mix m;
    open_mix(&m, mixes[0]);
    m.settings.count = MANY;
    wg_batch *batch = NULL;
    wg_error err;
    REQUIRE_OK(wg_batch_new_with(&m.settings, &batch, &err));
    const wg_batch_arrays arrays = {.size = sizeof arrays};

    for (int32_t first = 0; first < MANY; first++) {
        wg_action actions[MANY];
        wg_action faulty[MANY];
        uint64_t before[MANY];
        uint64_t after[MANY];
        for (int32_t at = 0; at < MANY; at++) {
            wg_state *copy = NULL;
            REQUIRE_OK(wg_state_clone(wg_batch_state(batch, at), &copy, &err));
            ck_assert_int_gt(wg_state_legal(copy, &actions[at], 1), 0);
            faulty[at] = at >= first && at < first + KINDS ? -1 : actions[at];
            before[at] = wg_state_hash(copy);
            REQUIRE_OK(wg_state_apply(copy, actions[at], &err));
            after[at] = wg_state_player(copy) != WG_GAME_OVER ? wg_state_hash(copy) : 0;
            wg_state_free(copy);
        }
        char start[32];
        const int length = snprintf(start, sizeof start, "state %d of", (int)first);
        ck_assert_int_ne(wg_batch_step(batch, faulty, &arrays, &err), WG_OK);
        REQUIRE(strncmp(err.message, start, (size_t)length) == 0, "%s", err.message);
        for (int32_t at = 0; at < MANY; at++)
            REQUIRE(wg_state_hash(wg_batch_state(batch, at)) == before[at], "state %d changed", at);

        REQUIRE_OK(wg_batch_step(batch, actions, &arrays, &err));
        for (int32_t at = 0; at < MANY; at++)
            REQUIRE(after[at] == 0 || wg_state_hash(wg_batch_state(batch, at)) == after[at],
                    "state %d did not take one step", at);
    }
    wg_batch_free(batch);
    close_mix(&m);
}

TEST(an_index_plays_the_rules_of_its_restart_until_a_reset)
{
    mix m;
    open_mix(&m, mixes[0]);
    m.settings.bot = "greedy";
    stepper s;
    start(&s, &m.settings);
    const wg_state *first = wg_batch_state(s.batch, 0);
    wg_state *opening = clone_of(first);
    wg_error err;
    REQUIRE_OK(wg_batch_restart(s.batch, 0, wg_batch_state(s.batch, 1), &err));
    ck_assert(same_state(wg_batch_state(s.batch, 0), wg_batch_state(s.batch, 1)));
    REQUIRE_OK(wg_batch_observe(s.batch, &s.arrays, &err));
    for (int games = 0; games < 2; games += s.ended[0] + s.truncated[0])
        REQUIRE_OK(wg_batch_step(s.batch, s.advice, &s.arrays, &err));
    ck_assert(s.kinds[0] == 1 && wg_state_rules(wg_batch_state(s.batch, 0)) == m.rules[1]);
    ck_assert(same_state(first, opening));

    REQUIRE_OK(wg_batch_reset(s.batch, m.settings.seed, &err));
    ck_assert(wg_batch_state(s.batch, 0) == first && same_state(first, opening));
    wg_state_free(opening);
    stop(&s);
    close_mix(&m);
}

TEST_EACH(a_seed_gives_each_index_its_own_dice_or_secrets, VIEWERS)
{
    wg_rules *rules = rules_from_spec("battle-cry");
    wg_state *state = new_state(rules, 5, 0);
    char *view = view_text(state, _i);
    wg_batch *batches[2];
    wg_error err;
    for (int batch = 0; batch < 2; batch++) {
        REQUIRE_OK(wg_batch_new(rules, STATES, 1, (uint64_t)batch, &batches[batch], &err));
        for (int32_t at = 0; at < STATES; at++)
            REQUIRE_OK(wg_batch_restart_with_seed(batches[batch], at, state, _i, 9, &err));
    }
    for (int32_t at = 0; at < STATES; at++) {
        const wg_state *own = wg_batch_state(batches[0], at);
        const wg_state *next = wg_batch_state(batches[0], (at + 1) % STATES);
        char *own_view = view_text(own, _i);
        ck_assert(strcmp(own_view, view) == 0 && !same_state(own, next));
        ck_assert((wg_state_hash(own) == wg_state_hash(next)) == (_i == WG_REFEREE));
        ck_assert(same_state(own, wg_batch_state(batches[1], at)));
        free(own_view);
    }
    wg_batch_free(batches[0]);
    wg_batch_free(batches[1]);
    free(view);
    wg_state_free(state);
    wg_rules_free(rules);
}

static wg_batch *new_duels(const wg_rules *rules, uint64_t seed)
{
    wg_batch *batch = NULL;
    wg_error err;
    REQUIRE_OK(wg_batch_new(rules, 2, 1, seed, &batch, &err));
    REQUIRE_OK(wg_batch_set_opponent(batch, "random", NULL, WG_ALTERNATE, &err));
    return batch;
}

/* Plays on at one index while the other waits, and tells whether its game stopped. */
static bool step_alone(wg_batch *batch, int32_t index)
{
    wg_action actions[2] = {WG_NO_ACTION, WG_NO_ACTION};
    uint8_t ended[2] = {1, 1};
    uint8_t truncated[2] = {1, 1};
    const wg_batch_arrays arrays = {.size = sizeof arrays, .ended = ended, .truncated = truncated};
    wg_error err;
    wg_state_legal(wg_batch_state(batch, index), &actions[index], 1);
    REQUIRE_OK(wg_batch_step(batch, actions, &arrays, &err));
    ck_assert(!ended[1 - index] && !truncated[1 - index]);
    return ended[index] || truncated[index];
}

TEST(an_index_with_a_seed_of_its_own_plays_that_seeds_games_while_another_waits)
{
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel+turn-cap=4");
    wg_batch *batch = new_duels(rules, 1);
    wg_batch *unchanged = new_duels(rules, 1);
    wg_batch *model = new_duels(rules, 9);
    wg_error err;
    REQUIRE_OK(wg_batch_restart_with_seed(batch, 1, NULL, WG_REFEREE, 9, &err));
    for (int games = 0; games < 4;) {
        ck_assert(same_state(wg_batch_state(batch, 1), wg_batch_state(model, 1)));
        step_alone(model, 1);
        games += step_alone(batch, 1);
    }
    ck_assert(same_state(wg_batch_state(batch, 0), wg_batch_state(unchanged, 0)));
    wg_batch_free(batch);
    wg_batch_free(unchanged);
    wg_batch_free(model);
    wg_rules_free(rules);
}
