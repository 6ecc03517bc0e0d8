/* A record plays as a state does; undo never re-rolls; seeking, saving and loading are exact. */
#include "conformance/conformance.h"

enum {
    UNDO_ONE_IN = 16,
    SEEKS = 3
};

/* What must come back when a record returns to a cursor. */
typedef struct {
    uint64_t hash;
    int32_t events[VIEWERS];
} landmark;

static landmark landmark_of(const wg_record *record)
{
    landmark mark = {.hash = wg_state_hash(wg_record_state(record))};
    for (int32_t viewer = 0; viewer < VIEWERS; viewer++)
        mark.events[viewer] = wg_record_event_count(record, viewer);
    return mark;
}

static void require_at(const wg_record *record, const landmark *marks, int32_t cursor,
                       const char *call)
{
    landmark now = landmark_of(record);
    REQUIRE(wg_record_cursor(record) == cursor, "%s leaves the cursor at %d, not %d", call,
            wg_record_cursor(record), cursor);
    REQUIRE(now.hash == marks[cursor].hash, "%s gives another position at %d", call, cursor);
    REQUIRE(memcmp(now.events, marks[cursor].events, sizeof now.events) == 0,
            "%s gives other events at %d", call, cursor);
}

static char *events_since(const wg_record *record, int32_t viewer, int32_t first)
{
    char *events = formatted("%s", "");
    for (int32_t i = first; i < wg_record_event_count(record, viewer); i++) {
        size_t length = wg_record_event(record, viewer, i, NULL, 0);
        char *event = allocate(length + 1, 1);
        wg_record_event(record, viewer, i, event, length + 1);
        append(&events, "%s\n", event);
        free(event);
    }
    return events;
}

/* Applies an action to a record and to a plain state, and requires the same of both. */
static void apply_to_both(trial *t, wg_record *record, wg_state *plain, wg_action action)
{
    int32_t viewer = wg_rng_below(&t->rng, VIEWERS);
    int32_t first = wg_record_event_count(record, viewer);
    int32_t index = wg_record_cursor(record);
    int32_t player = wg_state_player(plain);
    char name[ACTION_TEXT_SIZE];
    char logged[ACTION_TEXT_SIZE] = "";
    char *heard = formatted("%s", "");
    wg_error err;
    wg_state_action_text(plain, action, name, sizeof name);
    REQUIRE_OK(wg_state_apply_and_listen(plain, action, viewer, collect_event_text, &heard, &err));
    REQUIRE_OK(wg_record_apply(record, action, &err));

    char *kept = events_since(record, viewer, first);
    wg_record_action_text(record, index, logged, sizeof logged);
    REQUIRE(wg_state_hash(plain) == wg_state_hash(wg_record_state(record)), "the record differs");
    REQUIRE(strcmp(kept, heard) == 0, "the record kept\n%.600s\nand not\n%.600s", kept, heard);
    REQUIRE(strcmp(name, logged) == 0 && wg_record_player(record, index) == player,
            "\"%s\" by %d is logged as \"%s\"", name, player, logged);
    free(kept);
    free(heard);
}

static void check_undo(wg_record *record, const landmark *marks, const wg_state *before)
{
    int32_t cursor = wg_record_cursor(record);
    wg_error err;
    if (!wg_record_can_undo(record)) {
        REQUIRE(wg_record_undo(record, &err) == WG_ERROR_ILLEGAL, "undo ignores can_undo");
        require_at(record, marks, cursor, "a refused undo");
        return;
    }
    REQUIRE_OK(wg_record_undo(record, &err));
    require_at(record, marks, cursor - 1, "undo");
    REQUIRE(same_state(wg_record_state(record), before), "undo does not restore the generator");
    REQUIRE_OK(wg_record_redo(record, &err));
    require_at(record, marks, cursor, "redo");
}

/* `slow` follows step by step, to see whether an action led to chance. */
static void play_into(trial *t, wg_record *record, wg_state *slow, landmark *marks, long steps)
{
    wg_state *plain = clone_of(wg_record_state(record));
    wg_state *before = clone_of(plain);
    wg_error err;
    marks[0] = landmark_of(record);
    REQUIRE(!wg_record_can_undo(record), "an empty record offers undo");

    for (long i = 1; i <= steps && wg_state_player(plain) != WG_GAME_OVER; i++) {
        wg_action action = random_action(plain, &t->rng);
        REQUIRE_OK(wg_state_copy(before, plain, &err));
        apply_to_both(t, record, plain, action);
        marks[i] = landmark_of(record);

        REQUIRE_OK(wg_state_apply(slow, action, &err));
        bool by_chance = catch_up(slow, plain);
        bool same_player = wg_state_player(plain) == wg_state_player(before);
        REQUIRE(!wg_record_can_undo(record) || (!by_chance && same_player),
                "undo is offered after chance or a change of player, at action %ld", i);
        if (wg_rng_below(&t->rng, UNDO_ONE_IN) == 0)
            check_undo(record, marks, before);
    }
    wg_state_free(plain);
    wg_state_free(before);
}

static void check_seeking(trial *t, wg_record *record, const landmark *marks)
{
    int32_t length = wg_record_length(record);
    wg_error err;
    for (int i = 0; i < SEEKS; i++) {
        int32_t cursor = wg_rng_below(&t->rng, length + 1);
        REQUIRE_OK(wg_record_seek(record, cursor, &err));
        require_at(record, marks, cursor, "seek");
    }
    REQUIRE(wg_record_length(record) == length, "seeking dropped actions");
}

static void check_reloading(const wg_record *record, const landmark *marks)
{
    const wg_state *state = wg_record_state(record);
    char *text = saved_record(record);
    wg_record *loaded = NULL;
    wg_error err;
    REQUIRE_OK(wg_record_load(wg_state_rules(state), text, strlen(text), &loaded, &err));
    REQUIRE(wg_record_divergence(loaded, &err) == -1, "a saved record does not replay: line %d: %s",
            err.line, err.message);
    require_at(loaded, marks, wg_record_cursor(record), "load");
    REQUIRE(same_state(wg_record_state(loaded), state), "a loaded record has another generator");
    REQUIRE(wg_record_can_undo(loaded) == wg_record_can_undo(record), "loading changes undo");

    char *again = saved_record(loaded);
    REQUIRE(strcmp(text, again) == 0, "a loaded record saves as another text");
    REQUIRE_OK(wg_record_seek(loaded, wg_record_length(record), &err));
    require_at(loaded, marks, wg_record_length(record), "seek after load");
    wg_record_free(loaded);
    free(again);
    free(text);
}

/* Half of the records begin with a new game, and half at the position given. */
static wg_record *begin(trial *t, const wg_state *start, wg_state **slow)
{
    wg_record *record = NULL;
    if (wg_rng_below(&t->rng, 2)) {
        uint64_t seed = wg_rng_next(&t->rng);
        note_place(t, "record", seed, 0);
        *slow = new_state(t->rules, seed, EVERY_STEP | t->moves);
        return new_record(t->rules, seed, t->moves);
    }

    wg_state *fast = clone_of(start);
    wg_error err;
    REQUIRE_OK(wg_state_set_mode(fast, t->moves, &err));
    REQUIRE_OK(wg_record_from_state(fast, &record, &err));
    wg_state_free(fast);
    *slow = clone_of(start);
    return record;
}

void check_record(trial *t, const wg_state *start, long steps)
{
    wg_state *slow;
    wg_record *record = begin(t, start, &slow);
    landmark *marks = allocate((size_t)steps + 1, sizeof *marks);
    catch_up(slow, wg_record_state(record));
    play_into(t, record, slow, marks, steps);
    check_seeking(t, record, marks);
    check_reloading(record, marks);
    free(marks);
    wg_record_free(record);
    wg_state_free(slow);
}
