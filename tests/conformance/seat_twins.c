/* Two games that look alike to a viewer give that viewer the same numbers, errors and files. */
#include "conformance/conformance.h"

enum {
    MOST_SECRET_STEPS = 12,
    MOVES_TRIED = 6
};

static wg_record *record_at(const wg_state *state, int32_t mode)
{
    wg_state *start = clone_of(state);
    wg_record *record = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_set_mode(start, mode | (wg_state_mode(state) & WG_WHOLE_MOVES), &err));
    REQUIRE_OK(wg_record_from_state(start, &record, &err));
    wg_state_free(start);
    return record;
}

/* All that a viewer is shown by the calls of 1.0. */
static char *sights(const wg_record *record, int32_t viewer)
{
    char *text = view_without_map(wg_record_state(record), viewer);
    for (int32_t i = 0; i < wg_record_event_count(record, viewer); i++) {
        char event[8192];
        wg_record_event(record, viewer, i, event, sizeof event);
        append(&text, "%s", event);
    }
    return text;
}

static bool look_alike(const wg_record *a, const wg_record *b, int32_t viewer)
{
    char *texts[] = {sights(a, viewer), sights(b, viewer)};
    const bool alike = strcmp(texts[0], texts[1]) == 0;
    free(texts[0]);
    free(texts[1]);
    return alike;
}

/* The error, or "taken"; the record is left as it was. */
static char *reply_to(const wg_record *record, int32_t player, int32_t serial, const char *move)
{
    wg_record *copy = NULL;
    wg_error err;
    REQUIRE_OK(wg_record_clone(record, &copy, &err));
    const wg_status status = wg_record_submit(copy, player, serial, move, &err);
    wg_record_free(copy);
    return status == WG_OK
               ? formatted("taken")
               : formatted("%d %d %d %s %s", status, err.line, err.column, err.rule, err.message);
}

static void require_same_reply(wg_record *const *pair, int32_t player, int32_t serial,
                               const char *move)
{
    require_same_text(reply_to(pair[0], player, serial, move),
                      reply_to(pair[1], player, serial, move), "reply differently", player);
}

/* The moves are any of the rules', or the next player's own, each also misspelt. */
static void require_same_replies(trial *t, wg_record *const *pair, int32_t player)
{
    const int32_t serial = wg_record_serial(pair[0], player);
    require_same_reply(pair, player, serial, "undo");
    require_same_reply(pair, player, serial + 1, "resign");
    for (int i = 0; i < MOVES_TRIED; i++) {
        const wg_state *state = wg_record_state(pair[i % 2]);
        if (wg_state_player(state) == WG_GAME_OVER)
            return;
        char move[ACTION_TEXT_SIZE] = "x";
        const wg_action action = i < 2 ? random_action(state, &t->rng)
                                       : wg_rng_below(&t->rng, wg_rules_action_count(t->rules));
        wg_state_action_text(state, action, move + 1, sizeof move - 1);
        require_same_reply(pair, player, serial, move);
        require_same_reply(pair, player, serial, move + 1);
    }
}

static void require_same_seat(trial *t, wg_record *const *pair, int32_t viewer)
{
    const int32_t serial = wg_record_serial(pair[0], viewer);
    REQUIRE(wg_record_serial(pair[1], viewer) == serial,
            "twins for viewer %d have the serials %d and %d", viewer, serial,
            wg_record_serial(pair[1], viewer));
    for (int32_t since = 0; since <= serial + 1; since++)
        require_same_text(catch_up_text(pair[0], viewer, since),
                          catch_up_text(pair[1], viewer, since), "catch up differently", viewer);
    require_same_text(exported_record(pair[0], viewer), exported_record(pair[1], viewer),
                      "export differently", viewer);
    if (viewer != WG_SPECTATOR)
        require_same_replies(t, pair, viewer);
}

/* An action that a player may take back shows him no secret, or he could peek. */
static void require_no_peeking(trial *t, wg_record *const *pair, int32_t player)
{
    const wg_state *state = wg_record_state(pair[0]);
    char move[ACTION_TEXT_SIZE];
    wg_state_action_text(state, random_action(state, &t->rng), move, sizeof move);
    submit(pair[0], player, move);
    submit(pair[1], player, move);
    if (!wg_record_can_undo(pair[0]) && !wg_record_can_undo(pair[1]))
        return;
    REQUIRE(wg_record_can_undo(pair[0]) == wg_record_can_undo(pair[1]),
            "\"%s\" can be undone in only one twin", move);
    require_same_text(sights(pair[0], player), sights(pair[1], player),
                      "differ after an action that can be undone", player);
}

static void check_resampled(trial *t, const wg_state *state, int32_t viewer)
{
    wg_state *twin = resampled(t, state, viewer, wg_rng_next(&t->rng));
    wg_record *pair[] = {record_at(state, EVERY_STEP), record_at(twin, EVERY_STEP)};
    require_same_seat(t, pair, viewer);
    if (wg_state_player(state) == viewer)
        require_no_peeking(t, pair, viewer);
    wg_record_free(pair[0]);
    wg_record_free(pair[1]);
    wg_state_free(twin);
}

/* The player to act takes steps, and undoes some, in one game only, while the viewer sees none. */
static int take_secret_steps(trial *t, wg_record *const *pair, int32_t viewer)
{
    int taken = 0;
    wg_error err;
    for (int tries = 0; tries < MOST_SECRET_STEPS; tries++) {
        wg_record *next = NULL;
        REQUIRE_OK(wg_record_clone(pair[1], &next, &err));
        if (wg_rng_below(&t->rng, 4) != 0 || wg_record_undo(next, NULL) != WG_OK)
            record_randomly(next, &t->rng, 1);
        const bool is_secret = look_alike(pair[0], next, viewer);
        if (is_secret && wg_record_cursor(next) < wg_record_cursor(pair[1]))
            REQUIRE_OK(wg_record_undo(pair[1], &err));
        else if (is_secret)
            REQUIRE_OK(
                wg_record_apply(pair[1], wg_record_action(next, wg_record_cursor(next) - 1), &err));
        taken += is_secret;
        wg_record_free(next);
        if (taken == 0 && tries >= 2)
            break;
    }
    return taken;
}

/* Returns whether it found any. */
static bool check_secret_steps(trial *t, const wg_state *state, int32_t viewer)
{
    wg_record *pair[] = {record_at(state, 0), record_at(state, 0)};
    const int32_t player = wg_state_player(wg_record_state(pair[0]));
    const bool found = player >= 0 && player != viewer && take_secret_steps(t, pair, viewer) > 0;
    if (found)
        require_same_seat(t, pair, viewer);
    wg_record_free(pair[0]);
    wg_record_free(pair[1]);
    return found;
}

void check_seat_twins(trial *t, const wg_state *state)
{
    for (int32_t viewer = 0; viewer <= WG_SPECTATOR; viewer++) {
        check_resampled(t, state, viewer);
        check_secret_steps(t, state, viewer);
    }
}

static const char *const secretive[] = {"1776:saratoga+inverted-counters",
                                        "1776:saratoga+group-markers=low-8+inverted-counters",
                                        "1776:boston+einhorn"};

/* A trial keeps few positions, and secret steps are rare in them. */
TEST_EACH(twins_that_took_different_numbers_of_secret_steps_are_found_and_alike,
          COUNT_OF(secretive))
{
    counting_allocator memory;
    counting_allocator_init(&memory);
    wg_rules *rules = rules_from_spec(secretive[_i]);
    trial t = {.rules = rules, .memory = &memory};
    wg_rng_seed(&t.rng, 3);
    wg_state *state = new_state(rules, 0, EVERY_STEP);
    long step = 0;
    uint64_t seed = 0;
    for (long found = 0; found < scaled(12); step += play_randomly(state, &t.rng, 7)) {
        if (wg_state_player(state) == WG_GAME_OVER)
            wg_state_reset(state, ++seed, NULL);
        note_place(&t, "secret steps", seed, step);
        REQUIRE(step < scaled(20000), "only %ld twins were found", found);
        const int32_t player = wg_state_player(state);
        if (player < 0)
            continue;
        found += check_secret_steps(&t, state, step % 3 == 0 ? WG_SPECTATOR : 1 - player);
        check_resampled(&t, state, player);
    }
    wg_state_free(state);
    wg_rules_free(rules);
}
