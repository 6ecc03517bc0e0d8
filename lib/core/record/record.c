/* Keeping a game's history, and moving about in it. */
#include "core/record/record.h"

#include <string.h>

#include "core/play/engine.h"
#include "core/play/states.h"
#include "core/record/frames.h"
#include "core/record/serials.h"
#include "core/state/words/action_text.h"

#define ENTRIES_PER_SNAPSHOT 128

/* A larger block that starts with the old one, which is freed; or NULL, and the old one is kept. */
static void *grow(const wg_record *record, void *block, size_t used, size_t wanted)
{
    void *larger = wgi_allocate(wgi_record_allocator(record), wanted, 1);
    if (larger != NULL && block != NULL) {
        memcpy(larger, block, used);
        wgi_release(wgi_record_allocator(record), block);
    }
    return larger;
}

static char *copy_of(const wg_record *record, const char *bytes, size_t length)
{
    char *copy = wgi_allocate(wgi_record_allocator(record), length, 1);
    return copy != NULL && length > 0 ? memcpy(copy, bytes, length) : copy;
}

void wgi_record_note(wg_record *record, int32_t tag, const char *text)
{
    const size_t bytes = strlen(text) + 1;
    const size_t wanted = record->notes_length + 1 + bytes;
    if (wanted > record->notes_capacity) {
        char *larger = grow(record, record->notes, record->notes_length, 2 * wanted);
        if (larger == NULL) {
            record->out_of_memory = true;
            return;
        }
        record->notes = larger;
        record->notes_capacity = 2 * wanted;
    }
    record->notes[record->notes_length] = (char)tag;
    memcpy(record->notes + record->notes_length + 1, text, bytes);
    record->notes_length = wanted;
}

static void note_event(void *record, int32_t seen_by, const char *json, size_t length)
{
    (void)length;
    if (seen_by != 0)
        wgi_record_note(record, seen_by, json);
}

static void note_chance(void *record, const char *text)
{
    wgi_record_note(record, WGI_NOTE_CHANCE, text);
}

static void open_call(wgi_call *call, wg_record *record, wg_error *err)
{
    wgi_open_call(call, err);
    call->hear_event = note_event;
    call->hear_chance = note_chance;
    call->user = record;
}

static void free_entry(const wg_record *record, wgi_entry *entry)
{
    wgi_release(wgi_record_allocator(record), entry->notes);
    wg_state_free(entry->snapshot);
}

static void count_notes(wgi_entry *entry, const wgi_entry *before)
{
    memcpy(entry->events, before->events, sizeof entry->events);
    entry->log_lines = before->log_lines;
    entry->log_bytes = before->log_bytes;
    WGI_EACH_NOTE (note, entry) {
        for (int32_t viewer = 0; viewer < WGI_VIEWERS; viewer++)
            entry->events[viewer] += wgi_is_event_for(note, viewer);
        if (note[0] == WGI_NOTE_ACTION || note[0] == WGI_NOTE_CHANCE) {
            entry->log_lines++;
            entry->log_bytes += strlen(note) + 16; /* with the side's name */
        }
    }
}

/* A game can always be ended, so a concession may go one past the limits. */
static bool overfills(const wgi_entry *entry, int32_t index)
{
    return entry->concession == 0 &&
           (index > WGI_MAX_RECORD_ACTIONS || entry->log_lines > WGI_MAX_LOG_LINES ||
            entry->log_bytes > WGI_MAX_LOG_BYTES);
}

static bool make_room(wg_record *record, int32_t index)
{
    if (index < record->capacity)
        return true;
    const size_t used = (size_t)record->capacity * sizeof(wgi_entry);
    const int32_t capacity = 2 * record->capacity + 64;
    wgi_entry *larger = grow(record, record->entries, used, (size_t)capacity * sizeof(wgi_entry));
    if (larger == NULL)
        return false;
    record->entries = larger;
    record->capacity = capacity;
    return true;
}

/* Gives an entry the pending notes and a snapshot if one is due. It still belongs to the caller. */
static wg_status fill_entry(wg_record *record, int32_t index, wgi_entry *entry, wg_error *err)
{
    entry->notes = copy_of(record, record->notes, record->notes_length);
    if (entry->notes == NULL || record->out_of_memory || !make_room(record, index))
        return wgi_out_of_memory(err);
    entry->notes_length = record->notes_length;

    static const wgi_entry none = {.asked = WG_CHANCE};
    const wgi_entry *before = index > 0 ? &record->entries[index - 1] : &none;
    count_notes(entry, before);
    wgi_count_seen(entry, before, entry->lost ? entry->player : record->state->player);
    memcpy(entry->lead, record->lead, sizeof entry->lead);
    if (overfills(entry, index))
        return wgi_fail(err, WG_ERROR_LIMIT,
                        "the log is full: it holds up to 1,000,000 actions in 56 MiB");
    if (index % ENTRIES_PER_SNAPSHOT == 0 && !entry->lost)
        return wg_state_clone(record->state, &entry->snapshot, err);
    return WG_OK;
}

/* Ends a change whose status so far is given: adds its entry at the cursor, or takes it back. */
static wg_status commit(wg_record *record, wg_status status, wgi_entry entry, wg_error *err)
{
    const int32_t index = record->cursor + 1;
    if (status == WG_OK)
        status = fill_entry(record, index, &entry, err);
    record->notes_length = 0;
    record->out_of_memory = false;
    if (status != WG_OK) {
        free_entry(record, &entry);
        wg_state_copy(record->state, record->spare, NULL);
        return status;
    }

    /* A log that is played anew from before the point where it failed is sound again. */
    if (record->cursor < record->length && record->cursor < record->jump)
        record->divergence = -1;
    record->saves_serials |= record->length >= index;
    for (; record->length >= index; record->length--)
        free_entry(record, &record->entries[record->length]);
    record->entries[index] = entry;
    record->cursor = record->length = index;
    return WG_OK;
}

void wg_record_free(wg_record *record)
{
    if (record == NULL)
        return;
    for (int32_t index = 0; index <= record->length; index++)
        free_entry(record, &record->entries[index]);
    wgi_release(wgi_record_allocator(record), record->entries);
    wgi_release(wgi_record_allocator(record), record->notes);
    wgi_release(wgi_record_allocator(record), record->tags);
    wg_state_free(record->spare);
    wg_state_free(record->last);
    wg_state_free(record->start);

    /* The state goes last, as it holds the rules, which hold the allocator. */
    wg_state *state = record->state;
    wgi_release(wgi_record_allocator(record), record);
    wg_state_free(state);
}

wg_record *wgi_record_allocate(const wg_rules *rules)
{
    wg_state *state = wgi_state_allocate(rules);
    wg_record *record =
        state != NULL ? wgi_allocate(&rules->arena.allocator, 1, sizeof *record) : NULL;
    if (record == NULL) {
        wg_state_free(state);
        return NULL;
    }
    *record = (wg_record){.state = state,
                          .spare = wgi_state_allocate(rules),
                          .last = wgi_state_allocate(rules),
                          .length = -1,
                          .cursor = -1,
                          .divergence = -1};
    if (record->spare != NULL && record->last != NULL)
        return record;
    wg_record_free(record);
    return NULL;
}

static wg_status open_record(wg_record *record, wg_status status, wg_record **out, wg_error *err)
{
    status = commit(record, status, (wgi_entry){.is_final = true}, err);
    if (status == WG_OK)
        *out = record;
    else
        wg_record_free(record);
    return status;
}

wg_status wgi_record_start(const wg_rules *rules, int32_t revision, uint64_t seed, int32_t mode,
                           wg_record **out, wg_error *err)
{
    wg_record *record = wgi_record_allocate(rules);
    if (record == NULL)
        return wgi_out_of_memory(err);
    record->seed = seed;
    wgi_call call;
    open_call(&call, record, err);
    return open_record(record, wgi_start(record->state, revision, seed, mode, &call), out, err);
}

wg_status wg_record_new(const wg_rules *rules, uint64_t seed, int32_t mode, wg_record **out,
                        wg_error *err)
{
    if (rules == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    if (wgi_check_mode(mode, err) != WG_OK)
        return WG_ERROR_ARGUMENT;
    return wgi_record_start(rules, rules->game->revision, seed, mode, out, err);
}

wg_status wg_record_from_state(const wg_state *state, wg_record **out, wg_error *err)
{
    if (state == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    wg_record *record = wgi_record_allocate(state->rules);
    if (record == NULL)
        return wgi_out_of_memory(err);
    wg_state_copy(record->state, state, NULL);
    return open_record(record, wg_state_clone(state, &record->start, err), out, err);
}

static bool clone_if_any(const wg_state *state, wg_state **out)
{
    *out = NULL;
    return state == NULL || wg_state_clone(state, out, NULL) == WG_OK;
}

static bool append_copy(wg_record *record, const wgi_entry *original)
{
    if (!make_room(record, record->length + 1))
        return false;
    wgi_entry *entry = &record->entries[++record->length];
    *entry = *original;
    entry->notes = copy_of(record, original->notes, original->notes_length);
    return clone_if_any(original->snapshot, &entry->snapshot) && entry->notes != NULL;
}

wg_status wg_record_clone(const wg_record *record, wg_record **out, wg_error *err)
{
    if (record == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    wg_record *clone = wgi_record_allocate(record->state->rules);
    bool ok = clone != NULL && clone_if_any(record->start, &clone->start);
    for (int32_t index = 0; ok && index <= record->length; index++)
        ok = append_copy(clone, &record->entries[index]);
    if (ok) {
        clone->tags = copy_of(record, record->tags, record->tags_length);
        ok = clone->tags != NULL;
    }
    if (!ok) {
        wg_record_free(clone);
        return wgi_out_of_memory(err);
    }
    wg_state_copy(clone->state, record->state, NULL);
    wg_state_copy(clone->last, record->last, NULL);
    clone->seed = record->seed;
    clone->cursor = record->cursor;
    memcpy(clone->lead, record->lead, sizeof clone->lead);
    clone->saves_serials = record->saves_serials;
    clone->tags_length = record->tags_length;
    clone->divergence = record->divergence;
    clone->jump = record->jump;
    clone->why = record->why;
    *out = clone;
    return WG_OK;
}

static wg_status play(wg_state *state, const wgi_entry *entry, wgi_call *call)
{
    return entry->concession != 0 ? wgi_concede(state, entry->player, entry->concession, call)
                                  : wgi_apply(state, entry->action, call);
}

static wg_status add(wg_record *record, wgi_entry entry, const char *text, wg_error *err)
{
    wg_state_copy(record->spare, record->state, NULL);
    wgi_record_note(record, WGI_NOTE_ACTION, text);
    wgi_call call;
    open_call(&call, record, err);
    const wg_status status = play(record->state, &entry, &call);
    entry.is_final = call.is_final || entry.player == WG_CHANCE;
    return commit(record, status, entry, err);
}

wg_status wg_record_apply(wg_record *record, wg_action action, wg_error *err)
{
    if (record == NULL)
        return wgi_null_argument(err, __func__);
    char text[WGI_MAX_ACTION_TEXT];
    wg_state_action_text(record->state, action, text, sizeof text);
    return add(record, (wgi_entry){.action = action, .player = record->state->player}, text, err);
}

wg_status wg_record_concede(wg_record *record, int32_t player, int32_t ending, wg_error *err)
{
    if (record == NULL)
        return wgi_null_argument(err, __func__);
    if (!wgi_below(player, 2) || (ending != WG_RESIGNED && ending != WG_TIMED_OUT))
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "player 0 or 1 concedes, with WG_RESIGNED or WG_TIMED_OUT");
    const wgi_entry entry = {.player = (int8_t)player, .concession = (uint8_t)ending};
    return add(record, entry, wgi_ending_names[ending], err);
}

wg_status wgi_record_add_lost(wg_record *record, wgi_entry entry, wg_error *err)
{
    wg_state_copy(record->spare, record->state, NULL);
    entry.is_final = entry.lost = true;
    return commit(record, WG_OK, entry, err);
}

wg_status wgi_record_jump(wg_record *record, const wg_state *position, wg_error *err)
{
    wgi_entry *last = &record->entries[record->length];
    wg_state_free(last->snapshot);
    last->snapshot = NULL;
    last->is_final = true;
    if (position->player != WG_CHANCE)
        last->asked = position->player;
    record->jump = record->length;
    wg_state_copy(record->state, position, NULL);
    return wg_state_clone(position, &last->snapshot, err);
}

/* Replays from the nearest position that is known: the present one, a snapshot or a frame. */
static wg_status replay_to(wg_record *record, int32_t cursor, wg_error *err)
{
    const wgi_entry *const present = &record->entries[record->cursor];
    const wgi_entry *const target = &record->entries[cursor];
    const wgi_entry *from = target;
    for (; from != present && from->snapshot == NULL && !from->is_frame; from--)
        if (from->lost)
            return wgi_forbid(err, NULL, "the log does not replay past action %d",
                              (int)record->divergence);

    wg_status status = WG_OK;
    if (from != present && from->snapshot != NULL)
        wg_state_copy(record->state, from->snapshot, NULL);
    else if (from != present)
        status =
            wgi_load_frame(record->entries, (int32_t)(from - record->entries), record->state, err);
    while (status == WG_OK && from < target) {
        wgi_call call;
        wgi_open_call(&call, err);
        status = play(record->state, ++from, &call);
    }
    return status;
}

wg_status wg_record_seek(wg_record *record, int32_t cursor, wg_error *err)
{
    if (record == NULL)
        return wgi_null_argument(err, __func__);
    if (cursor < 0 || cursor > record->length)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the cursor must be from 0 to %d, not %d",
                        (int)record->length, (int)cursor);

    wg_state_copy(record->spare, record->state, NULL);
    const wg_status status = replay_to(record, cursor, err);
    if (status != WG_OK) {
        wg_state_copy(record->state, record->spare, NULL);
        return status;
    }
    if (record->cursor == record->length)
        wg_state_copy(record->last, record->spare, NULL);
    wgi_move_serials(record->entries, record->cursor, cursor, record->lead);
    record->cursor = cursor;
    return WG_OK;
}

static const char *why_no_undo(const wg_record *record)
{
    const wgi_entry *entry = &record->entries[record->cursor];
    if (record->cursor == 0)
        return "there is nothing to undo";
    if (entry->is_final)
        return "the last action cannot be undone: it led to chance, a secret or the other player";
    if (entry->player != record->state->player)
        return "the last action cannot be undone: its player is no longer the one to act";
    return NULL;
}

int32_t wg_record_can_undo(const wg_record *record)
{
    return record != NULL && why_no_undo(record) == NULL;
}

wg_status wg_record_undo(wg_record *record, wg_error *err)
{
    if (record == NULL)
        return wgi_null_argument(err, __func__);
    const char *why = why_no_undo(record);
    if (why != NULL)
        return wgi_forbid(err, NULL, "%s", why);
    const wg_status status = wg_record_seek(record, record->cursor - 1, err);
    record->saves_serials |= status == WG_OK;
    return status;
}

wg_status wg_record_redo(wg_record *record, wg_error *err)
{
    if (record == NULL)
        return wgi_null_argument(err, __func__);
    if (record->cursor == record->length)
        return wgi_forbid(err, NULL, "there is nothing to redo");
    return wg_record_seek(record, record->cursor + 1, err);
}

const wg_state *wg_record_state(const wg_record *record)
{
    return record != NULL ? record->state : NULL;
}

int32_t wg_record_length(const wg_record *record)
{
    return record != NULL ? record->length : WG_INVALID;
}

int32_t wg_record_cursor(const wg_record *record)
{
    return record != NULL ? record->cursor : WG_INVALID;
}

int32_t wg_record_player(const wg_record *record, int32_t index)
{
    return record != NULL && wgi_below(index, record->length) ? record->entries[index + 1].player
                                                              : WG_INVALID;
}

wg_action wg_record_action(const wg_record *record, int32_t index)
{
    if (record == NULL || !wgi_below(index, record->length))
        return WG_INVALID;
    const wgi_entry *entry = &record->entries[index + 1];
    return entry->lost || entry->concession != 0 ? WG_INVALID : entry->action;
}

size_t wg_record_action_text(const wg_record *record, int32_t index, char *buf, size_t capacity)
{
    if (record == NULL || !wgi_below(index, record->length))
        return wgi_give_nothing(buf, capacity);
    return wgi_give_text(record->entries[index + 1].notes + 1, buf, capacity);
}

int32_t wg_record_event_count(const wg_record *record, int32_t viewer)
{
    return record != NULL && wgi_is_viewer(viewer) ? record->entries[record->cursor].events[viewer]
                                                   : WG_INVALID;
}

size_t wg_record_event(const wg_record *record, int32_t viewer, int32_t index, char *buf,
                       size_t capacity)
{
    if (index < 0 || index >= wg_record_event_count(record, viewer))
        return wgi_give_nothing(buf, capacity);

    int32_t low = 0;
    for (int32_t high = record->cursor; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        if (record->entries[middle].events[viewer] > index)
            high = middle;
        else
            low = middle + 1;
    }
    int32_t number = low > 0 ? record->entries[low - 1].events[viewer] : 0;
    WGI_EACH_NOTE (note, &record->entries[low])
        if (wgi_is_event_for(note, viewer) && number++ == index)
            return wgi_give_text(note + 1, buf, capacity);
    return wgi_give_nothing(buf, capacity);
}

int32_t wg_record_divergence(const wg_record *record, wg_error *why)
{
    if (record == NULL)
        return WG_INVALID;
    if (record->divergence >= 0 && why != NULL)
        *why = record->why;
    return record->divergence;
}
