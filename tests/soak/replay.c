/*
 * Plays seeded games under every scenario and variant, and prints a line of digests for each spec.
 * Every platform must print the same. It needs only libc, so that any cross compiler can build it.
 *
 * Usage: replay DECISIONS-A-SPEC
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "soak/specs.h"

enum {
    MAX_TEXT = 1 << 22,
    LOOK_EVERY = 400, /* decisions; a close look costs as much as thousands of them */
    BATCH_STATES = 3,
    BATCH_STEPS = 8
};

/* A digest for each, so that a difference says where to look. */
typedef enum {
    STATES,
    EVENTS,
    VIEWS,
    SAVES,
    OBSERVATIONS,
    BOTS,
    PARTS
} part;

static const char *const part_names[PARTS] = {"states", "events",       "views",
                                              "saves",  "observations", "bots"};
static uint64_t digests[PARTS];
static char text[MAX_TEXT];

/* FNV-1a, on values rather than bytes, so that byte order plays no part. */
static void note(part which, uint64_t value)
{
    digests[which] = (digests[which] ^ value) * UINT64_C(0x100000001b3);
    digests[which] ^= digests[which] >> 32;
}

/* Notes what a text call has just written to `text`, and returns its length. */
static size_t note_text(part which, size_t length)
{
    if (length == 0 || length >= MAX_TEXT)
        stop("a text of the %s has %lu bytes", part_names[which], (unsigned long)length);
    for (size_t at = 0; at < length; at++)
        note(which, (unsigned char)text[at]);
    return length;
}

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
    note_text(VIEWS, wg_state_view(state, player, text, MAX_TEXT));
    note_observation(state, player);
    note(BOTS, (uint64_t)wg_state_evaluate(state, player));

    wg_state *loaded;
    const size_t length = note_text(SAVES, wg_state_save(state, text, MAX_TEXT));
    MUST(wg_state_load(wg_state_rules(state), text, length, &loaded, &err));
    if (wg_state_hash(loaded) != wg_state_hash(state))
        stop("a position changed when it was saved and loaded");
    MUST(wg_state_resample(loaded, player, wg_rng_next(rng), &err));
    note(STATES, wg_state_hash(loaded));
    wg_state_free(loaded);
}

static void hear(void *user, const char *json, size_t length)
{
    (void)user;
    for (size_t at = 0; at < length; at++)
        note(EVENTS, (unsigned char)json[at]);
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
            note_text(BOTS, wg_state_odds(state, action, text, MAX_TEXT, &err));
        MUST(wg_record_apply(record, action, &err));
    }

    wg_record *loaded;
    const size_t length = note_text(SAVES, wg_record_save(record, text, MAX_TEXT));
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

/* Prints the digests of all that was done since the last line, and frees the rules. */
static void report(wg_rules *rules)
{
    printf("%s", wg_rules_spec(rules));
    for (int which = 0; which < PARTS; which++)
        printf(" %s=%016" PRIx64, part_names[which], digests[which]);
    printf("\n");
    memset(digests, 0, sizeof digests);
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
    for (int32_t scenario = 0; scenario < wg_scenario_count(wg_game_name(game)); scenario++) {
        wg_rules *rules = random_rules(game, scenario, "", 0, &rng);
        play(rules, decisions, &rng);
        if (scenario == 0) {
            study(rules, decisions, &rng);
            step_batch(rules, &rng);
        }
        report(rules);
    }

    term terms[MAX_TERMS];
    const int32_t count = list_terms(game, terms);
    for (int32_t at = 0; at < count; at++) {
        wg_rules *rules = rules_with(game, &terms[at], &rng);
        play(rules, decisions, &rng);
        report(rules);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2)
        stop("Usage: replay DECISIONS-A-SPEC");
    const int32_t decisions = number_argument(argv[1]);
    for (int32_t game = 0; game < wg_game_count(); game++)
        replay_game(game, decisions);
    return 0;
}
