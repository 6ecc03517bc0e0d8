/* WG_WHOLE_MOVES against a plain model: the path that "reach" gives, a single step at a time. */
#include "conformance/conformance.h"

enum {
    STEPS = 400, /* of random play, for each spec */
    TRIED = 2    /* actions, in each position where something is moving */
};

static wg_state *in_mode(const wg_state *state, int32_t mode)
{
    wg_state *copy = clone_of(state);
    wg_error err;
    REQUIRE_OK(wg_state_set_mode(copy, mode, &err));
    return copy;
}

static uint8_t *mask_of(const wg_state *state)
{
    const int32_t count = wg_rules_action_count(wg_state_rules(state));
    uint8_t *mask = allocate((size_t)count, 1);
    wg_state_mask(state, mask, count);
    return mask;
}

static wg_action action_of(const wg_rules *rules, const json_t *way)
{
    wg_action first = 0;
    for (int32_t cell; wg_rules_decode(rules, first, &cell) != WG_ACTION_CELL;)
        first += 64; /* cells start at a multiple of it */
    return first + wg_rules_cell_named(rules, string_at(way, "hex"));
}

static void require_legal(const wg_state *whole, const uint8_t *steps, const json_t *ways)
{
    const wg_rules *rules = wg_state_rules(whole);
    uint8_t *mask = mask_of(whole);
    size_t at;
    const json_t *way;
    json_array_foreach (ways, at, way) {
        REQUIRE(mask[action_of(rules, way)], "%s is in reach, but not legal",
                string_at(way, "hex"));
        mask[action_of(rules, way)] = steps[action_of(rules, way)];
    }
    REQUIRE(memcmp(mask, steps, (size_t)wg_rules_action_count(rules)) == 0,
            "the mode changes more than the hexes in reach");
    free(mask);
}

static bool may_only_step_or_stop(const wg_state *state)
{
    int32_t count;
    wg_action *legal = legal_actions(state, &count);
    bool is_so = legal[0] == action_named(state, "done");
    for (int32_t at = 1; at < count; at++) {
        char text[ACTION_TEXT_SIZE];
        wg_state_action_text(state, legal[at], text, sizeof text);
        is_so &= strncmp(text, "to ", 3) == 0;
    }
    free(legal);
    return is_so;
}

/* A step can be undone unless it led to chance, a secret or the other player. */
static bool walk_path(wg_record *record, const json_t *path)
{
    const wg_state *state = wg_record_state(record);
    const char *prompt = wg_state_prompt(state, WG_REFEREE);
    wg_error err;
    for (size_t at = 0; at < json_array_size(path); at++) {
        char *step = formatted("to %s", json_string_value(json_array_get(path, at)));
        REQUIRE_OK(wg_record_apply(record, action_named(state, step), &err));
        free(step);
        if (at + 1 < json_array_size(path) && wg_record_can_undo(record) &&
            is_asked_to_screen(state))
            REQUIRE_OK(wg_record_apply(record, action_named(state, "done"), &err));
        if (!wg_record_can_undo(record) || strcmp(prompt, wg_state_prompt(state, WG_REFEREE)) != 0)
            return false;
    }
    return true;
}

static wg_record *by_single_steps(const wg_state *start, const json_t *way, long *ended)
{
    wg_state *slow = in_mode(start, EVERY_STEP);
    wg_record *record;
    wg_error err;
    REQUIRE_OK(wg_record_from_state(slow, &record, &err));
    wg_state_free(slow);
    if (walk_path(record, json_object_get(way, "path")) &&
        may_only_step_or_stop(wg_record_state(record))) {
        REQUIRE_OK(wg_record_apply(record, action_named(start, "done"), &err));
        ++*ended;
    }
    return record;
}

/* The whole move may play on by itself, and so tell of more. */
static void require_events(const wg_record *steps, int32_t viewer, const char *heard)
{
    char *expected = formatted("%s", "");
    for (int32_t at = 0; at < wg_record_event_count(steps, viewer); at++) {
        char event[2048];
        const size_t length = wg_record_event(steps, viewer, at, event, sizeof event);
        collect_event_text(&expected, event, length);
    }
    REQUIRE(strncmp(heard, expected, strlen(expected)) == 0, "the whole move tells\n%sand not\n%s",
            heard, expected);
    free(expected);
}

static void check_move(const wg_state *start, const json_t *way, bool is_a_step, wg_rng *rng,
                       long *ended)
{
    const wg_action action = action_of(wg_state_rules(start), way);
    const int32_t viewer = wg_rng_below(rng, VIEWERS);
    wg_state *whole = clone_of(start);
    char *heard = formatted("%s", "");
    wg_error err;
    REQUIRE_OK(wg_state_apply_and_listen(whole, action, viewer, collect_event_text, &heard, &err));

    wg_state *expected;
    if (is_a_step) {
        expected = in_mode(start, wg_state_mode(start) & EVERY_STEP);
        REQUIRE_OK(wg_state_apply(expected, action, &err));
    } else {
        wg_record *steps = by_single_steps(start, way, ended);
        require_events(steps, viewer, heard);
        expected = clone_of(wg_record_state(steps));
        wg_record_free(steps);
    }
    REQUIRE_OK(wg_state_set_mode(expected, wg_state_mode(start), &err));
    REQUIRE(same_state(whole, expected), "the move to %s is not its steps", string_at(way, "hex"));
    wg_state_free(expected);
    wg_state_free(whole);
    free(heard);
}

static void check_twin(const wg_state *state, const uint8_t *steps, const json_t *ways, wg_rng *rng)
{
    const int32_t mover = wg_state_player(state);
    wg_state *twin = clone_of(state);
    wg_error err;
    REQUIRE_OK(wg_state_resample(twin, mover, wg_rng_next(rng), &err));
    require_legal(twin, steps, ways);
    json_t *reach = query_json(twin, mover, "reach", &err);
    REQUIRE(json_equal(json_object_get(reach, "paths"), ways), "a twin has other paths");
    json_decref(reach);
    wg_state_free(twin);
}

static void check_position(const wg_state *state, wg_rng *rng, long *ended)
{
    wg_state *plain = in_mode(state, wg_state_mode(state) & EVERY_STEP);
    uint8_t *steps = mask_of(plain);
    wg_error err;
    json_t *reach = query_json(plain, wg_state_player(plain), "reach", &err);
    const bool is_forced = wg_state_legal(plain, NULL, 0) == 1;
    const json_t *ways = is_forced ? NULL : json_object_get(reach, "paths");
    require_legal(state, steps, ways);
    if (json_array_size(ways) > 0) {
        check_twin(state, steps, ways, rng);
        for (int tried = 0; tried < TRIED; tried++) {
            const int32_t pick = wg_rng_below(rng, (int32_t)json_array_size(ways));
            const json_t *way = json_array_get(ways, (size_t)pick);
            check_move(state, way, steps[action_of(wg_state_rules(state), way)], rng, ended);
        }
    }
    json_decref(reach);
    free(steps);
    wg_state_free(plain);
}

TEST_EACH(a_whole_move_is_its_single_steps, 2)
{
    const char *name = _i == 0 ? "1815" : "1776";
    if (!game_is_selected(name))
        return;
    json_t *specs = specs_of_each_switch(name);
    long ended = 0;
    for (size_t at = 0; at < json_array_size(specs); at++) {
        wg_rules *rules = rules_from_spec(json_string_value(json_array_get(specs, at)));
        wg_state *state = new_state(rules, at, WG_WHOLE_MOVES | (int32_t)(at & EVERY_STEP));
        wg_rng rng;
        wg_rng_seed(&rng, at);
        for (long step = 0; step < scaled(STEPS) && wg_state_player(state) != WG_GAME_OVER;
             step++) {
            set_context("%s, seed %d, step %ld", wg_rules_spec(rules), (int)at, step);
            if (wg_state_player(state) >= 0 && wg_rng_below(&rng, 4) == 0)
                check_position(state, &rng, &ended);
            play_randomly(state, &rng, 1);
        }
        wg_state_free(state);
        wg_rules_free(rules);
    }
    ck_assert_int_gt(ended, scaled(100));
    json_decref(specs);
}
