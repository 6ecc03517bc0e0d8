/*
 * A program as written for 1.1, which passes each struct that is new in it, or has grown, across
 * the boundary. It is linked with plugin.c. Never edit this folder.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wargame/draw.h>
#include <wargame/plugin.h>
#include <wargame/search.h>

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

static wg_status stop(void *user)
{
    (void)user;
    return WG_ERROR_STOPPED;
}

static int shows(const wg_state *state, const char *words)
{
    REQUIRE(wg_state_view_without_map(state, WG_REFEREE, text, sizeof text) < sizeof text);
    return strstr(text, words) != NULL;
}

static void play_at_two_seats(const wg_rules *rules)
{
    wg_record *record = NULL;
    wg_bot *bot = NULL;
    REQUIRE(wg_record_new(rules, 1, 0, &record, &err) == WG_OK);
    REQUIRE(wg_bot_new(rules, "expert", NULL, 1, &bot, &err) == WG_OK);
    const wg_state *state = wg_record_state(record);
    REQUIRE(shows(state, "Salute the colours"));
    REQUIRE(wg_rules_rule_text(rules, "X-1", text, sizeof text) > 0 && strstr(text, "salutes"));
    REQUIRE(wg_record_submit(record, 1, 99, "x-salute", &err) == WG_ERROR_STALE);

    for (int count = 0; count < 150 && wg_state_player(state) >= 0; count++) {
        const int32_t player = wg_state_player(state);
        wg_action action = 0;
        REQUIRE(wg_bot_choose(bot, state, &action, &err) == WG_OK);
        wg_state_action_text(state, action, text, sizeof text);
        REQUIRE(wg_record_submit(record, player, wg_record_serial(record, player), text, &err) ==
                WG_OK);
    }
    REQUIRE(shows(state, "heard, answered and asked"));

    const wg_drawing how = {.size = sizeof how, .form = WG_DRAW_CELL, .cell = "nowhere"};
    REQUIRE(wg_state_draw(state, 0, &how, text, sizeof text, &err) == 0);
    REQUIRE(strstr(err.message, "nowhere") != NULL);
    wg_record_free(record);
    wg_bot_free(bot);
}

static void label_a_batch(const wg_rules *rules, const wg_observer *observer)
{
    const wg_batch_settings settings = {.size = sizeof settings,
                                        .count = 1,
                                        .threads = 1,
                                        .rules_count = 1,
                                        .rules = &rules,
                                        .observer = observer,
                                        .bot = "random"};
    int32_t *ratings = calloc((size_t)wg_rules_action_count(rules), sizeof *ratings);
    wg_action action = WG_INVALID;
    const wg_batch_arrays arrays = {
        .size = sizeof arrays, .bot_actions = &action, .bot_ratings = ratings};
    wg_batch *batch = NULL;
    REQUIRE(wg_batch_new_with(&settings, &batch, &err) == WG_OK);
    REQUIRE(wg_batch_observe(batch, &arrays, &err) == WG_OK);
    REQUIRE(action > 0 && ratings[action] == 0 && ratings[0] == INT32_MIN);
    wg_batch_free(batch);
    free(ratings);
}

static void search(const wg_state *state, const wg_observer *observer)
{
    const wg_rules *rules = wg_state_rules(state);
    const wg_search_settings settings = {.size = sizeof settings,
                                         .rules_count = 1,
                                         .rules = &rules,
                                         .roots = 1,
                                         .simulations = 4,
                                         .observer = observer,
                                         .method = WG_SEARCH_PUCT};
    uint8_t waiting = 0;
    wg_search_leaves leaves = {.size = sizeof leaves, .waiting = &waiting};
    wg_search *tree = NULL;
    REQUIRE(wg_search_new(&settings, &tree, &err) == WG_OK);
    REQUIRE(wg_search_start(tree, &state, 1, 1, &leaves, &err) == WG_OK && waiting == 1);

    const size_t count = (size_t)wg_rules_action_count(rules);
    float *logits = calloc(count, sizeof *logits);
    int32_t *visits = calloc(count, sizeof *visits);
    while (!leaves.is_finished)
        REQUIRE(wg_search_advance(tree, logits, &(float){0}, &leaves, &err) == WG_OK);
    wg_action action = WG_INVALID;
    const wg_search_results results = {
        .size = sizeof results, .actions = &action, .visits = visits};
    REQUIRE(wg_search_finish(tree, &results, &err) == WG_OK && visits[action] == 4);
    wg_search_free(tree);
    free(logits);
    free(visits);
}

static void stop_long_calls(const wg_state *state)
{
    const wg_rules *rules = wg_state_rules(state);
    const wg_match match = {.size = sizeof match,
                            .games = 2,
                            .threads = 1,
                            .bots = {"random", "random"},
                            .interrupt = stop,
                            .mode = WG_WHOLE_MOVES};
    wg_match_game games[2];
    REQUIRE(wg_match_play(rules, &match, games, &err) == WG_ERROR_STOPPED);

    const wg_soak soak = {.size = sizeof soak, .games = 1, .seed = 7, .interrupt = stop};
    wg_soak_report report = {.size = sizeof report};
    REQUIRE(wg_soak_play(rules, &soak, &report, &err) == WG_ERROR_STOPPED);
    REQUIRE(report.seed == 7 && report.games == 0 && report.promise[0] == '\0');

    const wg_odds_settings odds = {.size = sizeof odds, .trials = 1000, .interrupt = stop};
    wg_action action = 0;
    wg_state_legal(state, &action, 1);
    REQUIRE(wg_state_odds_summary(state, action, &odds, text, sizeof text, &err) == 0);
    REQUIRE(err.status == WG_ERROR_STOPPED);
}

int main(void)
{
    wg_builder *builder = NULL;
    REQUIRE(wg_builder_new(NULL, &builder, &err) == WG_OK);

    const wg_variant *variant = NULL;
    for (int32_t index = 0; (variant = wg_plugin_variant(index)) != NULL; index++) {
        char spec[64];
        wg_rules *rules = NULL;
        wg_state *state = NULL;
        wg_observer *observer = NULL;
        (void)snprintf(spec, sizeof spec, "%s+%s", variant->game, variant->name);
        REQUIRE(wg_builder_add_variant(builder, variant, &err) == WG_OK);
        REQUIRE(wg_builder_build(builder, spec, &rules, &err) == WG_OK);
        REQUIRE(wg_state_new(rules, 1, &state, &err) == WG_OK);
        REQUIRE(wg_observer_new(rules, WG_OBSERVE_TOKENS, &observer, &err) == WG_OK);
        play_at_two_seats(rules);
        label_a_batch(rules, observer);
        search(state, observer);
        stop_long_calls(state);
        wg_observer_free(observer);
        wg_state_free(state);
        wg_rules_free(rules);
        puts(spec);
    }
    wg_builder_free(builder);
    return 0;
}
