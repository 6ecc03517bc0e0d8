/* Observations hold what a player may know and nothing else, and bots use no more than that. */
#include <wargame/ai.h>

#include "conformance/conformance.h"

static uint8_t *observation(const wg_state *state, int32_t player)
{
    const int32_t size = wg_rules_observation_size(wg_state_rules(state));
    uint8_t *bytes = allocate((size_t)size, 1);
    REQUIRE(wg_state_observe(state, player, bytes, size) == size, "there is no observation");
    return bytes;
}

static bool look_alike(const wg_state *a, const wg_state *b, int32_t player)
{
    uint8_t *first = observation(a, player);
    uint8_t *second = observation(b, player);
    const bool alike =
        memcmp(first, second, (size_t)wg_rules_observation_size(wg_state_rules(a))) == 0;
    free(first);
    free(second);
    return alike;
}

static void check_planes(const trial *t, const wg_state *state, int32_t player)
{
    uint8_t *bytes = observation(state, player);
    int32_t offset = 0;
    for (int32_t index = 0; index < wg_rules_plane_count(t->rules); index++) {
        wg_plane plane = {.size = sizeof plane};
        wg_rules_plane(t->rules, index, &plane, NULL);
        REQUIRE(plane.offset == offset, "the plane %s does not follow the one before", plane.name);
        for (const int32_t end = offset + plane.layers * plane.rows * plane.columns; offset < end;
             offset++)
            REQUIRE(bytes[offset] <= plane.max, "the plane %s passes its max", plane.name);
    }
    REQUIRE(offset == wg_rules_observation_size(t->rules),
            "the planes do not fill the observation");
    free(bytes);
}

static wg_action choice_of(const char *spec, const wg_state *state)
{
    wg_error err;
    wg_bot *bot = NULL;
    wg_action action = -1;
    REQUIRE_OK(wg_bot_new(wg_state_rules(state), spec, NULL, 5, &bot, &err));
    REQUIRE_OK(wg_bot_choose(bot, state, &action, &err));
    wg_bot_free(bot);
    return action;
}

static void check_twin(trial *t, const wg_state *state, int32_t player)
{
    wg_error err;
    wg_state *twin = clone_of(state);
    REQUIRE_OK(wg_state_resample(twin, player, wg_rng_next(&t->rng), &err));
    REQUIRE(look_alike(state, twin, player), "the observation of player %d holds a secret", player);
    if (wg_state_player(state) == player) {
        const wg_action action = choice_of("greedy", state);
        REQUIRE(action == choice_of("greedy", twin), "a bot's choice depends on a secret");
        REQUIRE_OK(wg_state_apply(twin, action, &err));
    }
    wg_state_free(twin);
}

/* Two answers to one step that leave the next player different views must leave him different
 * planes. */
static void check_siblings(trial *t, const wg_state *state)
{
    wg_state *pair[2] = {clone_of(state), clone_of(state)};
    play_randomly(pair[0], &t->rng, 1);
    play_randomly(pair[1], &t->rng, 1);
    const int32_t player = wg_state_player(pair[0]);
    if (player >= 0 && look_alike(pair[0], pair[1], player)) {
        char *views[2] = {view_text(pair[0], player), view_text(pair[1], player)};
        size_t at = 0;
        while (views[0][at] != '\0' && views[0][at] == views[1][at])
            at++;
        const size_t from = at > 120 ? at - 120 : 0;
        REQUIRE(views[0][at] == views[1][at],
                "the observation lacks what tells these views apart:\n    %.200s\n    %.200s",
                views[0] + from, views[1] + from);
        free(views[0]);
        free(views[1]);
    }
    REQUIRE(wg_state_clock(pair[0]) >= wg_state_clock(state), "the clock ran backwards");
    wg_state_free(pair[0]);
    wg_state_free(pair[1]);
}

void check_research(trial *t, const wg_state *state)
{
    for (int32_t player = 0; player < 2; player++) {
        check_planes(t, state, player);
        check_twin(t, state, player);
    }
    check_siblings(t, state);
    REQUIRE(wg_state_evaluate(state, 0) == -wg_state_evaluate(state, 1),
            "the estimates do not add up to 0");
}
