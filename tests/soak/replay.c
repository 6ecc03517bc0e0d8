/*
 * Plays seeded games under every scenario and variant, and prints a line of digests for each spec.
 * Every platform must print the same. It needs only libc, so that any cross compiler can build it.
 *
 * Usage: replay DECISIONS-A-SPEC [GAME]
 */
#include <stdlib.h>
#include <string.h>

#include "soak/damage.h"
#include "soak/digest.h"
#include "soak/probes.h"
#include "soak/specs.h"

enum {
    LOOK_EVERY = 400, /* decisions; a close look costs as much as thousands of them */
    PROBE_EVERY = 100,
    ACTIONS_A_PROBE = 480,
    PHRASES_A_PROBE = 2,
    QUESTIONS_A_PROBE = 2, /* of each kind */
    POSITIONS_A_PROBE = 6,
    DECISIONS_A_SCENARIO = 200, /* a damaged one is loaded for every so many */
    BATCH_STATES = 3,
    BATCH_STEPS = 8
};

static char text[MAX_TEXT];

static void note_observation(const wg_state *state, int32_t player)
{
    const int32_t size = wg_rules_observation_size(wg_state_rules(state));
    uint8_t *bytes = malloc((size_t)size);
    float *floats = malloc((size_t)size * sizeof *floats);
    if (bytes == NULL || floats == NULL || wg_state_observe(state, player, bytes, size) != size ||
        wg_state_observe_floats(state, player, floats, size) != size)
        stop("no observation was written");
    for (int32_t at = 0; at < size; at++) {
        if (bytes[at] != 0) {
            uint32_t bits;
            memcpy(&bits, &floats[at], sizeof bits);
            note(OBSERVATIONS, (uint64_t)at << 40 | (uint64_t)bytes[at] << 32 | bits);
        }
    }
    free(floats);
    free(bytes);
}

static void look_closely(const wg_state *state, wg_rng *rng)
{
    wg_error err;
    const int32_t player = wg_rng_below(rng, 2);
    note_text(VIEWS, text, wg_state_view(state, player, text, MAX_TEXT));
    note_observation(state, player);
    note(BOTS, (uint64_t)wg_state_evaluate(state, player));

    wg_state *loaded;
    const size_t length = note_text(SAVES, text, wg_state_save(state, text, MAX_TEXT));
    MUST(wg_state_load(wg_state_rules(state), text, length, &loaded, &err));
    if (wg_state_hash(loaded) != wg_state_hash(state))
        stop("a position changed when it was saved and loaded");
    MUST(wg_state_resample(loaded, player, wg_rng_next(rng), &err));
    note(STATES, wg_state_hash(loaded));
    wg_state_free(loaded);
}

/* It has a generator of its own, so that the games that are played do not depend on it. */
static void probe(wg_state *state)
{
    wg_rng rng;
    wg_rng_seed(&rng, wg_state_hash(state));
    try_illegal_actions(state, ACTIONS_A_PROBE, &rng);
    try_action_texts(state, PHRASES_A_PROBE, &rng);
    ask_questions(state, QUESTIONS_A_PROBE, &rng);
    note_ratings(state);
    load_damaged_positions(state, POSITIONS_A_PROBE, &rng);
}

static void hear(void *user, const char *json, size_t length)
{
    (void)user;
    note_text(EVENTS, json, length);
}

/* Mostly at random; a quarter by the greedy bot, which brings the armies to blows. */
static void play(const wg_rules *rules, int32_t decisions, wg_rng *rng)
{
    wg_error err;
    wg_state *state;
    wg_bot *greedy;
    MUST(wg_state_new(rules, wg_rng_next(rng), &state, &err));
    MUST(wg_bot_new(rules, "greedy", NULL, wg_rng_next(rng), &greedy, &err));
    for (int32_t left = decisions; left > 0; left--) {
        wg_action action = random_action(state, rng);
        if (wg_rng_below(rng, 4) == 0) {
            MUST(wg_bot_choose(greedy, state, &action, &err));
            note(BOTS, (uint64_t)action);
        }
        MUST(wg_state_apply_and_listen(state, action, WG_REFEREE, hear, NULL, &err));
        note(STATES, wg_state_hash(state));
        if (left % LOOK_EVERY == 1)
            look_closely(state, rng);
        if (left % PROBE_EVERY == 1)
            probe(state);
        if (wg_state_player(state) == WG_GAME_OVER)
            MUST(wg_state_reset(state, wg_rng_next(rng), &err));
    }
    wg_bot_free(greedy);
    wg_state_free(state);
}

/* A record with explicit chance, the exact odds along it, and a search from its end. */
static void study(const wg_rules *rules, int32_t decisions, wg_rng *rng)
{
    wg_error err;
    wg_record *record;
    MUST(wg_record_new(rules, wg_rng_next(rng), WG_EXPLICIT_CHANCE, &record, &err));
    const wg_state *state = wg_record_state(record);
    for (; wg_state_player(state) != WG_GAME_OVER; decisions--) {
        const wg_action action = random_action(state, rng);
        if (wg_state_player(state) >= 0 && decisions <= 0)
            break;
        if (wg_state_player(state) >= 0 && decisions % 16 == 0)
            note_text(BOTS, text, wg_state_odds(state, action, text, MAX_TEXT, &err));
        MUST(wg_record_apply(record, action, &err));
    }

    wg_record *loaded;
    const size_t length = note_text(SAVES, text, wg_record_save(record, text, MAX_TEXT));
    MUST(wg_record_load(NULL, text, length, &loaded, &err));
    if (wg_record_divergence(loaded, &err) >= 0)
        stop("a record does not replay: %s", err.message);
    wg_record_free(loaded);

    wg_bot *bot;
    wg_action action = 0;
    MUST(wg_bot_new(rules, "mcts:iterations=8:horizon=1", NULL, wg_rng_next(rng), &bot, &err));
    if (wg_state_player(state) >= 0)
        MUST(wg_bot_choose(bot, state, &action, &err));
    note(BOTS, (uint64_t)action);
    wg_bot_free(bot);
    wg_record_free(record);
}

static void step_batch(const wg_rules *rules, wg_rng *rng)
{
    wg_error err;
    wg_batch *batch;
    const wg_batch_arrays no_arrays = {.size = sizeof no_arrays};
    MUST(wg_batch_new(rules, BATCH_STATES, 2, wg_rng_next(rng), &batch, &err));
    for (int32_t step = 0; step < BATCH_STEPS; step++) {
        wg_action actions[BATCH_STATES];
        for (int32_t at = 0; at < BATCH_STATES; at++) {
            note(STATES, wg_state_hash(wg_batch_state(batch, at)));
            actions[at] = random_action(wg_batch_state(batch, at), rng);
        }
        MUST(wg_batch_step(batch, actions, &no_arrays, &err));
    }
    wg_batch_free(batch);
}

/* Prints the line of one spec, and frees its rules. */
static void replay_spec(wg_rules *rules, int32_t decisions, bool in_depth, wg_rng *rng)
{
    play(rules, decisions, rng);
    if (in_depth) {
        study(rules, decisions, rng);
        step_batch(rules, rng);
    }
    wg_rng aside = *rng;
    load_damaged_scenarios(rules, decisions / DECISIONS_A_SCENARIO, &aside);
    print_digests(wg_rules_spec(rules));
    wg_rules_free(rules);
}

/* A scenario that accepts a term, with some other terms as well. */
static wg_rules *rules_with(int32_t game, const term *wanted, wg_rng *rng)
{
    const int32_t scenarios = wg_scenario_count(wg_game_name(game));
    const int32_t first = wg_rng_below(rng, scenarios);
    for (int32_t tried = 0; tried < scenarios; tried++) {
        wg_rules *rules = random_rules(game, (first + tried) % scenarios, wanted->text, 20, rng);
        if (rules != NULL)
            return rules;
    }
    stop("no scenario of %s accepts %s", wg_game_name(game), wanted->text);
}

static void replay_game(int32_t game, int32_t decisions)
{
    wg_rng rng;
    wg_rng_seed(&rng, (uint64_t)game);
    for (int32_t scenario = 0; scenario < wg_scenario_count(wg_game_name(game)); scenario++)
        replay_spec(random_rules(game, scenario, "", 0, &rng), decisions, scenario == 0, &rng);

    term terms[MAX_TERMS];
    const int32_t count = list_terms(game, terms);
    for (int32_t at = 0; at < count; at++)
        replay_spec(rules_with(game, &terms[at], &rng), decisions, false, &rng);
}

int main(int argc, char **argv)
{
    if (argc != 2 && argc != 3)
        stop("Usage: replay DECISIONS-A-SPEC [GAME]");
    const int32_t decisions = number_argument(argv[1]);
    const char *only = argc == 3 ? argv[2] : NULL;
    bool has_played = false;
    for (int32_t game = 0; game < wg_game_count(); game++) {
        if (only == NULL || strcmp(only, wg_game_name(game)) == 0) {
            replay_game(game, decisions);
            has_played = true;
        }
    }
    if (!has_played)
        stop("there is no game \"%s\"", argv[argc - 1]);
    return 0;
}
