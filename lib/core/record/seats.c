/* What one viewer may do to a record and learn from it. */
#include "base/utf8.h"
#include "core/record/record.h"
#include "core/record/serials.h"
#include "core/view/view.h"

int32_t wg_record_serial(const wg_record *record, int32_t viewer)
{
    if (record == NULL || !wgi_is_viewer(viewer))
        return WG_INVALID;
    return wgi_serial(record->entries[record->cursor].seen[viewer], record->lead[viewer]);
}

static const char *after_blanks(const char *text)
{
    while (wgi_is_blank(*text))
        text++;
    return text;
}

/* What follows a word at the start of a move, in any letter case; or NULL. It takes NULL too. */
static const char *after_word(const char *move, const char *word)
{
    if (move == NULL)
        return NULL;
    move = after_blanks(move);
    for (; *word != '\0'; word++)
        if (wgi_lower(*move++) != *word)
            return NULL;
    return *move == '\0' || wgi_is_blank(*move) ? after_blanks(move) : NULL;
}

static bool is_word(const char *move, const char *word)
{
    const char *rest = after_word(move, word);
    return rest != NULL && *rest == '\0';
}

/* One that stops short has still been made, and its events tell how far it went. */
static wg_status march(wg_record *record, const char *place, wg_error *err)
{
    wg_error why;
    if (wg_record_march(record, place, &why) > 0)
        return WG_OK;
    if (err != NULL)
        *err = why;
    return why.status;
}

/* The reason that wg_record_undo gives may be about the other player's last action. */
static wg_status undo(wg_record *record, wg_error *err)
{
    if (wg_record_can_undo(record))
        return wg_record_undo(record, err);
    return wgi_forbid(err, NULL,
                      "there is nothing to undo: an action stands once it has led to chance, a "
                      "secret or the other player");
}

static wg_status take_move(wg_record *record, int32_t player, const char *move, wg_error *err)
{
    const wg_state *state = record->state;
    if (is_word(move, "resign"))
        return wg_record_concede(record, player, WG_RESIGNED, err);
    if (state->player == WG_GAME_OVER)
        return wgi_forbid(err, state->rules->game->ending_rules[state->ending], "the game is over");
    if (state->player != player)
        return wgi_forbid(err, NULL, "it is not the %s side's decision",
                          state->rules->sides[player]);
    if (wg_record_serial(record, player) == INT32_MAX)
        return wgi_fail(err, WG_ERROR_LIMIT,
                        "the serials are used up; the game can only be resigned");
    if (is_word(move, "undo"))
        return undo(record, err);
    const char *place = after_word(after_word(move, "march"), "to");
    if (place != NULL)
        return march(record, place, err);

    wg_action action;
    const wg_status status = wg_state_parse_action(state, move, &action, err);
    return status == WG_OK ? wg_record_apply(record, action, err) : status;
}

wg_status wg_record_submit(wg_record *record, int32_t player, int32_t serial, const char *move,
                           wg_error *err)
{
    if (record == NULL || move == NULL)
        return wgi_null_argument(err, __func__);
    if (!wgi_below(player, 2))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "only player 0 or 1 moves, not %d", (int)player);
    const int32_t now = wg_record_serial(record, player);
    if (serial != now)
        return wgi_fail(err, WG_ERROR_STALE,
                        "the move is for serial %d, and the game is at %d; catch up first",
                        (int)serial, (int)now);
    const wg_status status = take_move(record, player, move, err);
    record->saves_serials |= status == WG_OK;
    return status;
}

static void write_events(const wg_record *record, int32_t viewer, int32_t first, wgi_json *json)
{
    const wgi_entry *const last = &record->entries[record->cursor];
    const wgi_entry *entry = last;
    while (entry > record->entries && entry[-1].events[viewer] > first)
        entry--;
    int32_t number = entry > record->entries ? entry[-1].events[viewer] : 0;
    wgi_json_array(json, "events");
    for (; entry <= last; entry++)
        WGI_EACH_NOTE (note, entry)
            if (wgi_is_event_for(note, viewer) && number++ >= first)
                wgi_json_raw(json, NULL, note + 1, strlen(note + 1));
    wgi_json_end_array(json);
}

size_t wg_record_catch_up(const wg_record *record, int32_t viewer, int32_t serial, char *buf,
                          size_t capacity)
{
    const int32_t now = wg_record_serial(record, viewer);
    if (now == WG_INVALID || serial < 0)
        return wgi_give_nothing(buf, capacity);
    const int32_t keep =
        serial <= now ? wgi_events_up_to(record->entries, record->cursor, viewer, serial) : 0;

    wgi_json json = wgi_json_on(buf, capacity);
    wgi_json_object(&json, NULL);
    wgi_json_int(&json, "serial", now);
    wgi_json_int(&json, "keep", keep);
    write_events(record, viewer, keep, &json);
    wgi_json_bool(&json, "can-undo",
                  wgi_sees(viewer, record->state->player) && wg_record_can_undo(record));
    wgi_json_end_object(&json);
    return json.out.length;
}

size_t wg_record_information(const wg_record *record, int32_t player, char *buf, size_t capacity)
{
    if (record == NULL || !wgi_below(player, 2))
        return wgi_give_nothing(buf, capacity);

    /* A game that starts from a position has no events to tell what the player then knew. */
    wgi_writer out = wgi_writer_on(buf, capacity);
    if (record->start != NULL) {
        out.length = wg_state_view(record->start, player, out.buf, out.capacity);
        if (out.length == 0)
            return 0;
        wgi_write(&out, "\n");
    }
    for (const wgi_entry *entry = record->entries; entry <= record->entries + record->cursor;
         entry++) {
        WGI_EACH_NOTE (note, entry) {
            if (wgi_is_event_for(note, player) ||
                (note[0] == WGI_NOTE_ACTION && entry->player == player)) {
                wgi_write(&out, note + 1);
                wgi_write(&out, "\n");
            }
        }
    }
    wgi_writef(&out, "player %d sees %s, for %d\n", (int)player,
               wgi_step_name(record->state, player), record->state->player);
    return out.length;
}
