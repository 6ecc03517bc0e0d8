/*
 * A program as written for 1.0, which passes each kind of struct across the boundary. It is linked
 * with plugin.c. Never edit this folder.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wargame/ai.h>
#include <wargame/plugin.h>

static wg_error err;
static char text[1 << 22];

#define REQUIRE(condition) require(condition, __LINE__)

static void require(int holds, int line)
{
    if (holds)
        return;
    (void)fprintf(stderr, "program.c:%d fails; the last error was: %s\n", line, err.message);
    exit(1);
}

static void *allocate(void *live, size_t bytes)
{
    ++*(int *)live;
    return malloc(bytes);
}

static void release(void *live, void *block)
{
    --*(int *)live;
    free(block);
}

static wg_status choose_first(void *calls, wg_state *state, wg_rng *rng, wg_action *out)
{
    (void)rng;
    ++*(int *)calls;
    return wg_state_legal(state, out, 1) > 0 ? WG_OK : WG_ERROR_STOPPED;
}

static void play_and_reload(const wg_rules *rules)
{
    wg_record *record = NULL;
    wg_bot *bot = NULL;
    REQUIRE(wg_record_new(rules, 1, 0, &record, &err) == WG_OK);
    REQUIRE(wg_bot_new(rules, "greedy", NULL, 1, &bot, &err) == WG_OK);
    REQUIRE(wg_record_apply(record, -1, &err) == WG_ERROR_ILLEGAL);
    REQUIRE(err.status == WG_ERROR_ILLEGAL && err.message[0] != '\0');

    const wg_state *state = wg_record_state(record);
    for (wg_action action = 0; wg_state_player(state) != WG_GAME_OVER;) {
        REQUIRE(wg_bot_choose(bot, state, &action, &err) == WG_OK);
        REQUIRE(wg_record_apply(record, action, &err) == WG_OK);
    }
    REQUIRE(wg_state_view(state, WG_SPECTATOR, text, sizeof text) < sizeof text);
    REQUIRE(strstr(text, "heard and rolled") != NULL);

    wg_record *loaded = NULL;
    REQUIRE(wg_record_save(record, text, sizeof text) < sizeof text);
    REQUIRE(wg_record_load(rules, text, strlen(text), &loaded, &err) == WG_OK);
    REQUIRE(wg_record_divergence(loaded, &err) == -1);
    wg_record_free(loaded);
    wg_record_free(record);
    wg_bot_free(bot);
}

static void observe_a_batch(const wg_rules *rules)
{
    wg_plane last = {.size = sizeof last};
    REQUIRE(wg_rules_plane(rules, wg_rules_plane_count(rules) - 1, &last, &err) == WG_OK);
    REQUIRE(last.offset + last.layers * last.rows * last.columns ==
            wg_rules_observation_size(rules));

    int32_t player = WG_INVALID;
    uint8_t truncated = 1;
    const wg_batch_arrays arrays = {
        .size = sizeof arrays, .players = &player, .truncated = &truncated};
    wg_batch *batch = NULL;
    REQUIRE(wg_batch_new(rules, 1, 1, 1, &batch, &err) == WG_OK);
    REQUIRE(wg_batch_observe(batch, &arrays, &err) == WG_OK);
    REQUIRE(player == wg_state_player(wg_batch_state(batch, 0)) && truncated == 0);
    wg_batch_free(batch);
}

static void play_a_match(const wg_rules *rules)
{
    int calls = 0;
    const wg_strategy strategy = {.size = sizeof strategy, .user = &calls, .choose = choose_first};
    const wg_match match = {.size = sizeof match,
                            .games = 2,
                            .threads = 1,
                            .bots = {"random", "custom"},
                            .strategies = {NULL, &strategy}};
    wg_match_game games[2];
    REQUIRE(wg_match_play(rules, &match, games, &err) == WG_OK);
    REQUIRE(calls > 0 && games[0].swapped == 0 && games[1].swapped == 1);
    REQUIRE(games[0].seed == games[1].seed && games[1].ending != WG_PLAYING);
}

int main(void)
{
    int live = 0;
    const wg_allocator allocator = {sizeof allocator, &live, allocate, release};
    wg_builder *builder = NULL;
    REQUIRE(wg_part_version(WG_PART_ABI) == 1);
    REQUIRE(wg_builder_new(&allocator, &builder, &err) == WG_OK && live > 0);

    const wg_variant *variant = NULL;
    for (int32_t index = 0; (variant = wg_plugin_variant(index)) != NULL; index++) {
        char spec[64];
        wg_rules *rules = NULL;
        (void)snprintf(spec, sizeof spec, "%s+%s", variant->game, variant->name);
        REQUIRE(strcmp(wg_game_name(index), variant->game) == 0);
        REQUIRE(wg_builder_add_variant(builder, variant, &err) == WG_OK);
        REQUIRE(wg_builder_build(builder, spec, &rules, &err) == WG_OK);
        play_and_reload(rules);
        observe_a_batch(rules);
        play_a_match(rules);
        wg_rules_free(rules);
        puts(spec);
    }
    wg_builder_free(builder);
    REQUIRE(live == 0);
    return 0;
}
