/* The list, the mask and wg_state_apply agree, and every action has a text of its own. */
#include "conformance/conformance.h"

static int32_t range_of(const wg_state *state)
{
    const wg_rules *rules = wg_state_rules(state);
    return wg_state_player(state) == WG_CHANCE ? wg_rules_outcome_count(rules)
                                               : wg_rules_action_count(rules);
}

/* Returns the mask, having checked it against the list. */
static uint8_t *checked_mask(const wg_state *state, const wg_action *legal, int32_t count)
{
    int32_t range = range_of(state);
    uint8_t *mask = memset(allocate((size_t)range, 1), 0xFF, (size_t)range);
    REQUIRE(wg_state_mask(state, mask, range) == count, "the mask's count is not the list's");
    REQUIRE((count == 0) == (wg_state_player(state) == WG_GAME_OVER), "%d are legal", count);

    int32_t next = 0;
    for (wg_action action = 0; action < range; action++) {
        bool listed = next < count && legal[next] == action;
        REQUIRE(mask[action] == listed, "the mask and the list differ at action %d", action);
        next += listed;
    }
    REQUIRE(next == count, "action %d is out of range or out of order", legal[next]);
    return mask;
}

static void check_text(const wg_state *state, wg_action action, json_t *texts_seen, bool parse)
{
    char text[ACTION_TEXT_SIZE];
    size_t length = wg_state_action_text(state, action, text, sizeof text);
    REQUIRE(length > 0 && length == strlen(text), "action %d has a text of %zu", action, length);
    REQUIRE(!json_object_get(texts_seen, text), "two actions are both \"%s\"", text);
    REQUIRE(json_object_set_new(texts_seen, text, json_true()) == 0, "\"%s\" is not UTF-8", text);
    REQUIRE(!parse || action_named(state, text) == action, "\"%s\" parses to another action", text);
    if (wg_state_player(state) != WG_CHANCE) {
        int32_t kind = wg_rules_decode(wg_state_rules(state), action, NULL);
        REQUIRE(kind >= 0 && kind != WG_ACTION_UNUSED, "\"%s\" decodes as %d", text, kind);
    }
}

static void check_outcomes(const wg_state *state, const wg_action *legal, int32_t count)
{
    int32_t expected = wg_state_player(state) == WG_CHANCE ? count : 0;
    wg_action *outcomes = allocate((size_t)count, sizeof *outcomes);
    uint64_t *weights = allocate((size_t)count, sizeof *weights);
    REQUIRE(wg_state_outcomes(state, outcomes, weights, count) == expected,
            "there should be %d outcomes", expected);

    uint64_t total = 0;
    for (int i = 0; i < expected; i++) {
        REQUIRE(outcomes[i] == legal[i], "the outcomes are not the legal actions");
        REQUIRE(total + weights[i] > total, "a weight is 0, or the weights overflow");
        total += weights[i];
    }
    free(outcomes);
    free(weights);
}

static void check_refused(trial *t, wg_state *state, wg_action action)
{
    wg_error err = {0};
    wg_status status = wg_state_apply(state, action, &err);
    REQUIRE(status != WG_OK, "action %d is accepted, but not listed", action);
    REQUIRE(*err.message && err.status == status, "action %d is refused without a word", action);

    /* No rule speaks of a number that stands for nothing, or of a roll that dice cannot show. */
    bool in_range = action >= 0 && action < range_of(state);
    REQUIRE(status == WG_ERROR_ILLEGAL || (!in_range && status == WG_ERROR_ARGUMENT),
            "action %d is refused with status %d: %s", action, status, err.message);
    if (*err.rule || (in_range && wg_state_player(state) >= 0 &&
                      wg_rules_decode(t->rules, action, NULL) != WG_ACTION_UNUSED))
        require_known_rule(t, err.rule, err.message);
}

/* Enough to try all the answers of most steps, and a spread of the rest. */
enum {
    MOST_APPLIED = 64
};

static void check_accepted(trial *t, const wg_state *state, const wg_action *legal, int32_t count)
{
    wg_state *copy = clone_of(state);
    json_t *texts_seen = json_object();
    wg_error err;
    for (int i = 0; i < count; i++) {
        bool chosen = wg_rng_below(&t->rng, count) < MOST_APPLIED;
        check_text(state, legal[i], texts_seen, chosen);
        if (!chosen)
            continue;
        REQUIRE_OK(wg_state_copy(copy, state, &err));
        REQUIRE_OK(wg_state_apply(copy, legal[i], &err));
        REQUIRE_OK(wg_state_check(copy, &err));
    }
    json_decref(texts_seen);
    wg_state_free(copy);
}

void check_actions(trial *t, const wg_state *state)
{
    int32_t count;
    wg_action *legal = legal_actions(state, &count);
    uint8_t *mask = checked_mask(state, legal, count);
    check_outcomes(state, legal, count);
    check_accepted(t, state, legal, count);

    wg_state *copy = clone_of(state);
    int32_t range = range_of(state);
    for (wg_action action = 0; action < range; action++)
        if (!mask[action])
            check_refused(t, copy, action);
    const wg_action wild[] = {-1, range, INT32_MIN, INT32_MAX};
    for (int i = 0; i < COUNT_OF(wild); i++)
        check_refused(t, copy, wild[i]);
    REQUIRE(same_state(copy, state), "a refusal changed the state");

    wg_state_free(copy);
    free(mask);
    free(legal);
}
