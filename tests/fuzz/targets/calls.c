/*
 * Sequences of calls on a state, a record and a batch. The input is a spec on a line, and then two
 * bytes a call: which one, and its argument. A call that fails must change nothing.
 */
#include "fuzz/fuzz.h"

enum {
    MOST_CALLS = 48,
    BATCH_SIZE = 2
};

typedef struct handles {
    const wg_rules *rules;
    wg_state *state, *spare;
    wg_record *record;
    wg_batch *batch;
    wg_error err;
} handles;

/* From -1 to `count`, so that both ends are out of range. */
static int32_t around(int32_t count, uint8_t byte)
{
    return byte % (count + 2) - 1;
}

static wg_action any_action(const handles *own, uint8_t byte)
{
    return byte * (wg_rules_action_count(own->rules) + 2) / 255 - 1;
}

static wg_action legal_if_any(const wg_state *state, uint32_t place)
{
    return wg_state_player(state) != WG_GAME_OVER ? nth_action(state, place) : 0;
}

static wg_status play_many(handles *own, uint8_t byte)
{
    skip_actions(own->state, byte);
    return WG_OK;
}

static wg_status apply_legal(handles *own, uint8_t byte)
{
    return wg_state_apply(own->state, legal_if_any(own->state, byte), &own->err);
}

static wg_status apply_any(handles *own, uint8_t byte)
{
    return wg_state_apply(own->state, any_action(own, byte), &own->err);
}

static wg_status set_mode(handles *own, uint8_t byte)
{
    return wg_state_set_mode(own->state, around(4, byte), &own->err);
}

static wg_status roll(handles *own, uint8_t byte)
{
    wg_action outcome;
    return wg_state_roll(own->state, byte % 2 ? &outcome : NULL, &own->err);
}

static wg_status resample(handles *own, uint8_t byte)
{
    return wg_state_resample(own->state, around(4, byte), byte, &own->err);
}

static wg_status reset_or_copy(handles *own, uint8_t byte)
{
    if (byte % 4 == 0)
        return wg_state_reset(own->state, byte, &own->err);
    if (byte % 4 == 1)
        return wg_state_copy(own->spare, own->state, &own->err);
    return wg_state_copy(own->state, byte % 4 == 2 ? own->spare : wg_record_state(own->record),
                         &own->err);
}

static wg_status reload(handles *own, uint8_t byte)
{
    (void)byte;
    char *text = saved_state(own->state);
    wg_state *loaded = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_load(own->rules, text, strlen(text), &loaded, &err));
    require_same_state(own->state, loaded);
    wg_state_free(own->state);
    own->state = loaded;
    free(text);
    return WG_OK;
}

/* The buffer is of just the size that is claimed, so that a byte too many is caught. */
static wg_status write_short(handles *own, uint8_t byte)
{
    const size_t capacity = 1 + byte / 4;
    char *text = malloc(capacity);
    size_t length = 0;
    if (byte % 4 == 0)
        length = wg_state_view(own->state, around(4, byte / 4), text, capacity);
    else if (byte % 4 == 1)
        length = wg_state_action_text(own->state, any_action(own, byte), text, capacity);
    else if (byte % 4 == 2)
        length = wg_record_event(own->record, around(4, byte / 4), byte / 16, text, capacity);
    else
        length = wg_record_information(own->record, around(2, byte / 4), text, capacity);
    REQUIRE(strlen(text) == (length < capacity ? length : capacity - 1), "it is not like snprintf");
    free(text);
    return WG_OK;
}

static wg_status weigh_odds(handles *own, uint8_t byte)
{
    const wg_action action = legal_if_any(own->state, byte);
    const size_t length = byte % 2 == 0
                              ? wg_state_odds(own->state, action, NULL, 0, &own->err)
                              : wg_state_odds_summary(own->state, action, NULL, NULL, 0, &own->err);
    return length > 0 ? WG_OK : own->err.status;
}

static wg_status ask_bot(handles *own, uint8_t byte)
{
    const char *spec = byte % 8 == 0 ? "mcts:iterations=2:horizon=1" : "greedy";
    wg_bot *bot = NULL;
    wg_action action;
    wg_error err;
    const bool is_quick = wg_rules_cell_count(own->rules) < 200;
    REQUIRE_OK(wg_bot_new(own->rules, is_quick ? spec : "greedy", NULL, byte, &bot, &err));
    const wg_status status = wg_bot_choose(bot, own->state, &action, &own->err);
    if (status == WG_OK)
        REQUIRE_OK(wg_state_apply(own->state, action, &err));
    wg_bot_free(bot);
    return status;
}

static wg_status record_anew(handles *own, uint8_t byte)
{
    wg_record *record = NULL;
    const wg_status status =
        byte % 2 ? wg_record_from_state(own->state, &record, &own->err)
                 : wg_record_new(own->rules, byte, around(4, byte / 2), &record, &own->err);
    if (status == WG_OK) {
        wg_record_free(own->record);
        own->record = record;
    }
    return status;
}

static wg_status record_some(handles *own, uint8_t byte)
{
    const wg_state *state = wg_record_state(own->record);
    wg_error err;
    for (int32_t left = byte % 16; left > 0 && wg_state_player(state) != WG_GAME_OVER; left--)
        REQUIRE_OK(wg_record_apply(own->record, nth_action(state, byte * (uint32_t)left), &err));
    return WG_OK;
}

static wg_status record_any(handles *own, uint8_t byte)
{
    if (byte % 8 == 0)
        return wg_record_concede(own->record, around(2, byte / 8), WG_CUT_SHORT + byte / 64,
                                 &own->err);
    return wg_record_apply(own->record, any_action(own, byte), &own->err);
}

static wg_status move_cursor(handles *own, uint8_t byte)
{
    if (byte % 4 == 0)
        return wg_record_undo(own->record, &own->err);
    if (byte % 4 == 1)
        return wg_record_redo(own->record, &own->err);
    return wg_record_seek(own->record, around(wg_record_length(own->record) + 1, byte / 4),
                          &own->err);
}

static wg_status step_batch(handles *own, uint8_t byte)
{
    wg_action actions[BATCH_SIZE];
    for (int32_t at = 0; at < BATCH_SIZE; at++)
        actions[at] = nth_action(wg_batch_state(own->batch, at), byte);
    if (byte % 4 == 0)
        actions[BATCH_SIZE - 1] = any_action(own, byte);
    int32_t players[BATCH_SIZE];
    const wg_batch_arrays arrays = {.size = sizeof arrays, .players = players};
    return wg_batch_step(own->batch, actions, &arrays, &own->err);
}

static uint64_t fingerprint(const handles *own)
{
    return wg_state_hash(own->state) + 3 * wg_state_hash(wg_record_state(own->record)) +
           5 * wg_state_hash(wg_batch_state(own->batch, 0)) +
           (uint64_t)(wg_state_mode(own->state) + 4 * wg_record_cursor(own->record) +
                      4096 * wg_record_length(own->record));
}

static void make_call(handles *own, uint8_t which, uint8_t argument)
{
    static wg_status (*const calls[])(handles *, uint8_t) = {
        play_many,     apply_legal, apply_any,   set_mode,   roll,    resample,
        reset_or_copy, reload,      write_short, weigh_odds, ask_bot, record_anew,
        record_some,   record_any,  move_cursor, step_batch};
    const uint64_t before = fingerprint(own);
    const wg_status status = calls[which % COUNT_OF(calls)](own, argument);
    if (status != WG_OK) {
        require_explained(status, &own->err, false);
        REQUIRE(fingerprint(own) == before, "a failure changed something: %s", own->err.message);
    }
    wg_error err;
    REQUIRE_OK(wg_state_check(own->state, &err));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *spec = terminated(data, size);
    const size_t spec_length = strcspn(spec, "\n");
    spec[spec_length] = '\0';
    handles own = {.rules = rules_named(spec)};
    free(spec);
    if (own.rules == NULL)
        return 0;

    wg_error err;
    REQUIRE_OK(wg_state_new(own.rules, 1, &own.state, &err));
    REQUIRE_OK(wg_state_clone(own.state, &own.spare, &err));
    REQUIRE_OK(wg_record_from_state(own.state, &own.record, &err));
    REQUIRE_OK(wg_batch_new(own.rules, BATCH_SIZE, 1, 1, &own.batch, &err));
    for (size_t at = spec_length + 1, count = 0; at + 1 < size && count < MOST_CALLS;
         at += 2, count++)
        make_call(&own, data[at], data[at + 1]);
    require_sound_record(own.record);

    wg_batch_free(own.batch);
    wg_record_free(own.record);
    wg_state_free(own.spare);
    wg_state_free(own.state);
    return 0;
}
