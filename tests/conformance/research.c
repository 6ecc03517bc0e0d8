/* Observations hold what a player may know and nothing else, and bots use no more than that. */
#include <wargame/ai.h>

#include "conformance/conformance.h"

static void check_planes(const trial *t, const wg_state *state, int32_t player)
{
    const int32_t size = wg_rules_observation_size(t->rules);
    uint8_t *bytes = allocate((size_t)size, 1);
    REQUIRE(wg_state_observe(state, player, bytes, size) == size, "there is no observation");
    int32_t offset = 0;
    for (int32_t index = 0; index < wg_rules_plane_count(t->rules); index++) {
        wg_plane plane = {.size = sizeof plane};
        wg_rules_plane(t->rules, index, &plane, NULL);
        REQUIRE(plane.offset == offset, "the plane %s does not follow the one before", plane.name);
        for (const int32_t end = offset + plane.layers * plane.rows * plane.columns; offset < end;
             offset++)
            REQUIRE(bytes[offset] <= plane.max, "the plane %s passes its max", plane.name);
    }
    REQUIRE(offset == size, "the planes do not fill the observation");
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

static void check_bot(trial *t, const wg_state *state)
{
    wg_error err;
    wg_state *twin = resampled(t, state, wg_state_player(state), wg_rng_next(&t->rng));
    REQUIRE(choice_of("expert", state) == choice_of("expert", twin),
            "the expert's choice depends on a secret");
    const wg_action action = choice_of("greedy", state);
    REQUIRE(action == choice_of("greedy", twin), "a bot's choice depends on a secret");
    REQUIRE_OK(wg_state_apply(twin, action, &err));
    wg_state_free(twin);
}

static void check_clock(trial *t, const wg_state *state)
{
    wg_state *next = clone_of(state);
    play_randomly(next, &t->rng, 1);
    REQUIRE(wg_state_clock(next) >= wg_state_clock(state), "the clock ran backwards");
    wg_state_free(next);
}

void check_research(trial *t, const wg_state *state)
{
    for (int32_t player = 0; player < 2; player++)
        check_planes(t, state, player);
    check_observers(state, A_FEW_ANSWERS);
    if (wg_state_player(state) >= 0)
        check_bot(t, state);
    check_clock(t, state);
    REQUIRE(wg_state_evaluate(state, 0) == -wg_state_evaluate(state, 1),
            "the estimates do not add up to 0");
    REQUIRE(wg_state_expert_evaluate(state, 0) == -wg_state_expert_evaluate(state, 1),
            "the learned values do not add up to 0");
}
