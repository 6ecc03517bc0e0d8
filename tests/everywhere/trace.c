/*
 * Prints the trace of one game, which each binding must print too: for each action, what a bot
 * would have played and the hash that follows; a sum of each player's last observation; the games
 * of a short match; the scenarios that the seed generates; and the saved record. Given no actions,
 * it plays the bot's and random ones by turns.
 *
 * Usage: trace SPEC SEED [ACTION]...
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <wargame/ai.h>

#define MAX_STEPS 1500

static void require(wg_status status, const wg_error *err)
{
    if (status != WG_OK) {
        (void)fprintf(stderr, "trace: %s\n", err->message);
        exit(EXIT_FAILURE);
    }
}

static void *allocate(size_t bytes)
{
    void *block = malloc(bytes);
    if (block == NULL)
        abort();
    return block;
}

static void play(wg_record *record, uint64_t seed, char **actions, int count)
{
    const wg_state *state = wg_record_state(record);
    wg_error err;
    wg_bot *adviser;
    wg_bot *random;
    require(wg_bot_new(wg_state_rules(state), "master:iterations=2", NULL, seed, &adviser, &err),
            &err);
    require(wg_bot_new(wg_state_rules(state), "random", NULL, seed, &random, &err), &err);

    for (int at = 0; count > 0 ? at < count : at < MAX_STEPS && wg_state_player(state) >= 0; at++) {
        wg_action advice;
        require(wg_bot_choose(adviser, state, &advice, &err), &err);
        wg_action action = advice;
        if (count > 0)
            action = (wg_action)strtol(actions[at], NULL, 10);
        else if (at % 2 == 1)
            require(wg_bot_choose(random, state, &action, &err), &err);
        require(wg_record_apply(record, action, &err), &err);
        printf("step %d %d %016" PRIx64 "\n", (int)action, (int)advice, wg_state_hash(state));
    }
    wg_bot_free(random);
    wg_bot_free(adviser);
}

static void print_observation(const wg_state *state, int32_t player)
{
    const int32_t size = wg_rules_observation_size(wg_state_rules(state));
    uint8_t *bytes = allocate((size_t)size);
    wg_state_observe(state, player, bytes, size);
    uint64_t sum = 0;
    for (int32_t at = 0; at < size; at++)
        sum += (uint64_t)(at + 1) * bytes[at];
    printf("observation %" PRIu64 "\n", sum);
    free(bytes);
}

static void print_match(const wg_rules *rules, uint64_t seed)
{
    const wg_match match = {
        .size = sizeof match, .games = 2, .threads = 1, .seed = seed, .bots = {"greedy", "random"}};
    wg_match_game games[2];
    wg_error err;
    require(wg_match_play(rules, &match, games, &err), &err);
    for (const wg_match_game *game = games; game < games + 2; game++)
        printf("match %016" PRIx64 " %d %d %d\n", game->seed, (int)game->decisions,
               (int)game->scores[0], (int)game->scores[1]);
}

static void print_generated(const char *game, uint64_t seed)
{
    char text[4096];
    wg_error err;
    if (wg_scenario_generate(game, seed, text, sizeof text, &err) == 0)
        require(err.status, &err);
    printf("%s", text);
}

static void print_record(const wg_record *record)
{
    const size_t size = wg_record_save(record, NULL, 0) + 1;
    char *text = allocate(size);
    wg_record_save(record, text, size);
    printf("%s", text);
    free(text);
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        (void)fputs("usage: trace SPEC SEED [ACTION]...\n", stderr);
        return EXIT_FAILURE;
    }
    const uint64_t seed = strtoull(argv[2], NULL, 10);
    wg_error err;
    wg_rules *rules;
    wg_record *record;
    require(wg_rules_new(argv[1], &rules, &err), &err);
    require(wg_record_new(rules, seed, 0, &record, &err), &err);

    play(record, seed, argv + 3, argc - 3);
    print_observation(wg_record_state(record), 0);
    print_observation(wg_record_state(record), 1);
    print_match(rules, seed);
    print_generated("battle-cry", seed);
    print_generated("travelbattle", seed);
    print_record(record);

    wg_record_free(record);
    wg_rules_free(rules);
    return EXIT_SUCCESS;
}
