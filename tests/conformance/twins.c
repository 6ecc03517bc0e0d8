/* Nothing hidden leaks. Twins, a state and its resample, differ only in what a viewer cannot know.
 */
#include "conformance/conformance.h"

enum {
    STEPS_PLAYED_ON = 30
};

wg_state *resampled(trial *t, const wg_state *state, int32_t viewer, uint64_t seed)
{
    wg_state *twin = clone_of(state);
    long calls = t->memory->calls;
    wg_error err;
    REQUIRE_OK(wg_state_resample(twin, viewer, seed, &err));
    REQUIRE(t->memory->calls == calls, "resampling allocated memory");
    REQUIRE_OK(wg_state_check(twin, &err));
    return twin;
}

void require_same_text(char *a, char *b, const char *what, int32_t viewer)
{
    size_t at = 0;
    while (a[at] && a[at] == b[at])
        at++;
    size_t from = at > 80 ? at - 80 : 0;
    REQUIRE(a[at] == b[at], "twins for viewer %d %s:\n    %.200s\n    %.200s", viewer, what,
            a + from, b + from);
    free(a);
    free(b);
}

static void require_same_answers(const wg_state *state, const wg_state *twin)
{
    int32_t range = wg_rules_action_count(wg_state_rules(state));
    uint8_t *masks = allocate((size_t)range, 2);
    wg_state_mask(state, masks, range);
    wg_state_mask(twin, masks + range, range);
    REQUIRE(memcmp(masks, masks + range, (size_t)range) == 0, "twins have other legal actions");

    wg_state *a = clone_of(state);
    wg_state *b = clone_of(twin);
    for (wg_action action = 0; action < range; action++) {
        wg_error first;
        wg_error second;
        if (masks[action])
            continue;
        REQUIRE(wg_state_apply(a, action, &first) != WG_OK &&
                    wg_state_apply(b, action, &second) != WG_OK,
                "action %d is accepted, but not listed", action);
        REQUIRE(strcmp(first.rule, second.rule) == 0 && strcmp(first.message, second.message) == 0,
                "twins refuse differently: %s %s / %s %s", first.rule, first.message, second.rule,
                second.message);
    }
    wg_state_free(a);
    wg_state_free(b);
    free(masks);
}

static void require_alike_resamples(trial *t, const wg_state *state, const wg_state *twin,
                                    int32_t viewer)
{
    uint64_t seed = wg_rng_next(&t->rng);
    wg_state *a = resampled(t, state, viewer, seed);
    wg_state *b = resampled(t, twin, viewer, seed);
    require_same_text(saved_state(a), saved_state(b), "resample differently", viewer);
    REQUIRE(wg_state_hash(a) == wg_state_hash(b), "twins resample to different hashes");
    REQUIRE(!same_state(a, twin), "resampling ignores its seed");
    wg_state_free(a);
    wg_state_free(b);
}

static void check_twin(trial *t, const wg_state *state, int32_t viewer)
{
    wg_state *twin = resampled(t, state, viewer, wg_rng_next(&t->rng));
    require_same_text(view_text(state, viewer), view_text(twin, viewer), "look different", viewer);
    if (viewer != WG_SPECTATOR) {
        require_same_text(view_text(state, WG_SPECTATOR), view_text(twin, WG_SPECTATOR),
                          "look different to a spectator", viewer);
        require_alike_resamples(t, state, twin, WG_SPECTATOR);
    }
    if (wg_state_player(state) == viewer)
        require_same_answers(state, twin);
    check_questions(t, state, twin, viewer);
    require_alike_resamples(t, state, twin, viewer);

    wg_error err;
    for (int i = 0; i < STEPS_PLAYED_ON && play_randomly(twin, &t->rng, 1); i++)
        REQUIRE_OK(wg_state_check(twin, &err));
    wg_state_free(twin);
}

/*
 * A resample that changed no secret would pass all the above. So twins are also made by play: two
 * answers to one step that look the same to a viewer, such as two cards drawn by his opponent.
 */
static void check_twins_by_play(trial *t, const wg_state *state)
{
    wg_state *pair[2] = {clone_of(state), clone_of(state)};
    play_randomly(pair[0], &t->rng, 1);
    play_randomly(pair[1], &t->rng, 1);
    /* A finished game need not show how its last dice fell. */
    bool differ = wg_state_hash(pair[0]) != wg_state_hash(pair[1]) &&
                  wg_state_player(pair[0]) != WG_GAME_OVER;
    for (int32_t viewer = 0; viewer < 2 && differ; viewer++) {
        char *views[2] = {view_text(pair[0], viewer), view_text(pair[1], viewer)};
        if (strcmp(views[0], views[1]) == 0) {
            if (wg_state_player(pair[0]) == viewer)
                require_same_answers(pair[0], pair[1]);
            require_alike_resamples(t, pair[0], pair[1], viewer);
        }
        free(views[0]);
        free(views[1]);
    }
    wg_state_free(pair[0]);
    wg_state_free(pair[1]);
}

void check_twins(trial *t, const wg_state *state)
{
    check_twin(t, state, 0);
    check_twin(t, state, 1);
    check_twin(t, state, WG_SPECTATOR);
    check_twins_by_play(t, state);
}
