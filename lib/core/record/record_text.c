/* Saving records, and loading them by replay. */
#include <inttypes.h>
#include <string.h>

#include "core/play/engine.h"
#include "core/record/export.h"
#include "core/record/import.h"
#include "core/record/log_text.h"
#include "core/record/record.h"
#include "core/record/serial_text.h"
#include "core/record/tags.h"
#include "core/save/position.h"
#include "core/save/preamble.h"

/* What can be saved can be loaded: a full log and all that goes with it fit in a file. */
_Static_assert(WGI_MAX_LOG_BYTES + WGI_MAX_SCENARIO_BYTES + 2 * WGI_MOST_POSITION_BYTES +
                       WGI_MOST_TAG_BYTES + WGI_MOST_SERIAL_BYTES <
                   WGI_MAX_TEXT_BYTES,
               "a record may have too many bytes");
_Static_assert(WGI_MAX_LOG_LINES + WGI_MAX_SCENARIO_LINES + 2 * WGI_MOST_POSITION_LINES +
                       WGI_MAX_TAGS + WGI_MOST_SAVED_LEADS <
                   WGI_MAX_LINES,
               "a record may have too many lines");

static void write_entry(const wg_rules *rules, const wgi_entry *entry, wgi_writer *out)
{
    WGI_EACH_NOTE (note, entry) {
        if (note[0] == WGI_NOTE_CHANCE)
            wgi_write(out, "  -");
        else if (note[0] == WGI_NOTE_ACTION)
            wgi_write_lower(out,
                            entry->player == WG_CHANCE ? "chance" : rules->sides[entry->player]);
        else
            continue;
        wgi_write_word(out, note + 1);
        wgi_write(out, "\n");
    }
}

size_t wg_record_save(const wg_record *record, char *buf, size_t capacity)
{
    wgi_writer out = wgi_writer_on(buf, capacity);
    if (record == NULL)
        return 0;
    if (record->entries[0].is_frame)
        return wgi_save_own_file(record, buf, capacity);
    const wg_rules *rules = record->state->rules;
    wgi_write_preamble(record->state, WG_TEXT_RECORD, &out);
    wgi_write_tags(record, &out);
    if (record->start != NULL) {
        wgi_write_position("start", record->start, &out);
    } else {
        wgi_writef(&out, "seed %" PRIu64 "\n", record->seed);
        wgi_write_mode(record->state->mode, &out);
    }
    if (record->cursor < record->length)
        wgi_writef(&out, "cursor %d\n", (int)record->cursor);
    wgi_write_serials(record, &out);

    wgi_write(&out, "\nbegin log\n");
    for (int32_t index = 0; index <= record->length; index++)
        write_entry(rules, &record->entries[index], &out);
    wgi_write(&out, "end log\n\n");
    const wg_state *last = record->cursor < record->length ? record->last : record->state;
    wgi_write_position("position", last, &out);
    return out.length;
}

typedef struct loading {
    const wg_rules *rules;
    int32_t revision;
    wgi_text start, serials, log, position;
    uint64_t seed;
    int32_t mode;
    const wgi_line *cursor_line;
    int32_t cursor;

    wg_record *record;
    wg_state *stored; /* the final position, or NULL in a record typed by hand */
    int32_t next;     /* line of the log */
    wg_error *err;
} loading;

/* A line of the log: an action, or "-" and an outcome that the engine rolled after it. */
typedef struct log_line {
    const wgi_line *line;
    bool is_rolled;
    int32_t player;
    char text[WGI_MAX_ACTION_TEXT];
} log_line;

static void refuse_beside_start(const loading *load, wgi_reader *in)
{
    if (load->start.lines != NULL)
        wgi_read_fail(in, "the record has a \"begin start\" block, so this line belongs inside it");
}

static void read_seed(void *self, wgi_reader *in)
{
    refuse_beside_start(self, in);
    ((loading *)self)->seed = wgi_read_uint64(in, "seed");
}

static void read_mode(void *self, wgi_reader *in)
{
    refuse_beside_start(self, in);
    ((loading *)self)->mode = wgi_read_mode(in);
}

static void read_cursor(void *self, wgi_reader *in)
{
    loading *load = self;
    load->cursor_line = in->line;
    load->cursor = wgi_read_int(in, "cursor", 0, WGI_MAX_RECORD_ACTIONS + 1);
}

static wg_status read_log_line(const wg_rules *rules, const wgi_line *line, log_line *out,
                               wg_error *err)
{
    const char *const openings[] = {"-", "chance", rules->sides[0], rules->sides[1]};
    wgi_reader in = wgi_reader_on(line, err);
    in.next = 0;
    const int32_t opening = wgi_read_name(&in, "player", openings, WGI_COUNT(openings));
    out->line = line;
    out->is_rolled = opening == 0;
    out->player = opening < 2 ? WG_CHANCE : opening - 2;
    wgi_read_action_text(&in, out->text);
    return in.status;
}

/* Looks at the next line of a log that is known to be well formed. False at its end. */
static bool peek(loading *load, log_line *out)
{
    while (load->next < load->log.count && load->log.lines[load->next].count == 0)
        load->next++;
    return load->next < load->log.count &&
           read_log_line(load->rules, &load->log.lines[load->next], out, NULL) == WG_OK;
}

static wg_status at_line(wg_status status, const wgi_line *line, wg_error *why)
{
    if (status != WG_OK && status != WG_ERROR_MEMORY)
        wgi_error_at(why, line->number, line->words[0].column);
    return status;
}

/* Checks the log's rolls against the last entry's. A log typed by hand may leave them out. */
static wg_status compare_rolls(loading *load, wg_error *why)
{
    log_line logged;
    WGI_EACH_NOTE (note, &load->record->entries[load->record->length]) {
        if (note[0] != WGI_NOTE_CHANCE)
            continue;
        const bool has_line = peek(load, &logged);
        if (load->stored == NULL && !(has_line && logged.is_rolled))
            return WG_OK;
        if (!has_line)
            return wgi_text_lacks(load->log, why, "the log ends where the seed gives a roll");
        if (!logged.is_rolled || !wgi_same_name(logged.text, note + 1))
            return at_line(wgi_fail(why, WG_ERROR_TEXT,
                                    "the log has \"%.80s\" where the seed gives \"%.80s\"",
                                    logged.text, note + 1),
                           logged.line, why);
        load->next++;
    }
    if (peek(load, &logged) && logged.is_rolled)
        return at_line(wgi_fail(why, WG_ERROR_TEXT, "the log has \"%.80s\" where nothing is rolled",
                                logged.text),
                       logged.line, why);
    return WG_OK;
}

static wg_status replay_action(wg_record *record, const log_line *logged, wg_error *why)
{
    const int32_t ending = wgi_concession_in(logged->text);
    if (ending != 0 && logged->player != WG_CHANCE)
        return wg_record_concede(record, logged->player, ending, why);
    const wg_state *state = record->state;
    if (logged->player != state->player && state->player != WG_GAME_OVER)
        return wgi_forbid(why, NULL, "\"%s\" is not the one to act here; the step \"%s\" is for %s",
                          logged->line->words[0].text, wgi_top_entry(state)->kind.name,
                          state->player == WG_CHANCE ? "chance"
                                                     : state->rules->sides[state->player]);

    wg_action action;
    const wg_status status = wg_state_parse_action(record->state, logged->text, &action, why);
    return status == WG_OK ? wg_record_apply(record, action, why) : status;
}

static bool is_same_game(const wg_state *a, const wg_state *b)
{
    return wg_state_hash(a) == wg_state_hash(b) &&
           memcmp(a->streams, b->streams, sizeof a->streams) == 0;
}

/* On failure, the cursor and `next` are left before the action that did not replay. */
static wg_status replay(loading *load, wg_error *why)
{
    wg_record *record = load->record;
    wg_status status = compare_rolls(load, why);
    log_line logged;
    while (status == WG_OK && peek(load, &logged)) {
        const int32_t line = load->next++;
        const int32_t cursor = record->cursor;
        status = at_line(replay_action(record, &logged, why), logged.line, why);
        if (status == WG_OK)
            status = compare_rolls(load, why);
        if (status != WG_OK) {
            load->next = line;
            record->cursor = cursor;
        }
    }
    if (status == WG_OK && load->stored != NULL && !is_same_game(record->state, load->stored))
        return wgi_text_lacks(load->position, why, "the log does not lead to the stored position");
    return status;
}

/* Keeps the rest of the log as text, and opens the record at its stored position. */
static wg_status keep_rest(loading *load, const wg_error *why)
{
    wg_record *record = load->record;
    if (load->stored->mode != record->state->mode)
        return wgi_text_lacks(load->position, load->err,
                              "the stored position's \"mode\" is not that of the record's start");
    const int32_t replayed = record->cursor;
    log_line logged;
    while (peek(load, &logged) && logged.is_rolled)
        load->next++;

    wg_status status = WG_OK;
    while (status == WG_OK && peek(load, &logged)) {
        const wgi_entry entry = {.player = (int8_t)logged.player,
                                 .concession = wgi_concession_in(logged.text)};
        do {
            wgi_record_note(record, logged.is_rolled ? WGI_NOTE_CHANCE : WGI_NOTE_ACTION,
                            logged.text);
            load->next++;
        } while (peek(load, &logged) && logged.is_rolled);
        status = at_line(wgi_record_add_lost(record, entry, load->err), logged.line, load->err);
    }
    record->divergence = replayed;
    record->why = *why;
    return status == WG_OK ? wgi_record_jump(record, load->stored, load->err) : status;
}

/* Replay is slow, so a log that is ill formed or too long is refused before it. */
static wg_status check_log(const loading *load)
{
    int32_t actions = 0;
    WGI_EACH_LINE (line, load->log) {
        if (line->count == 0)
            continue;
        log_line logged;
        const wg_status status = read_log_line(load->rules, line, &logged, load->err);
        if (status != WG_OK)
            return status;
        actions += !logged.is_rolled;
        if (actions > WGI_MAX_RECORD_ACTIONS + (wgi_concession_in(logged.text) != 0))
            return at_line(
                wgi_fail(load->err, WG_ERROR_LIMIT, "the log has more than 1,000,000 actions"),
                line, load->err);
    }
    return WG_OK;
}

static wg_status read_parts(loading *load, wgi_arena *scratch, wgi_text text)
{
    static const wgi_keyword keywords[] = {{"seed", .read = read_seed},
                                           {"mode", .read = read_mode},
                                           {"cursor", .read = read_cursor},
                                           {"tag", .read = wgi_skip_tag}};
    wg_status status = wgi_take_block(scratch, text, "start", &load->start, load->err);
    if (status == WG_OK)
        status = wgi_take_block(scratch, text, "serials", &load->serials, load->err);
    if (status == WG_OK)
        status = wgi_take_block(scratch, text, "log", &load->log, load->err);
    if (status == WG_OK)
        status = wgi_take_block(scratch, text, "position", &load->position, load->err);
    if (status == WG_OK)
        status = wgi_read_pass(text, keywords, WGI_COUNT(keywords), 0, load, load->err);
    if (status == WG_OK && load->log.lines == NULL)
        return wgi_text_lacks(text, load->err,
                              "the record has no \"begin log\"; is the file cut short?");

    if (status == WG_OK)
        status = check_log(load);
    if (status == WG_OK && load->position.lines != NULL)
        status = wgi_read_position(load->rules, load->revision, scratch, load->position,
                                   &load->stored, load->err);
    return status;
}

static wg_status start_record(loading *load, wgi_arena *scratch)
{
    if (load->start.lines == NULL)
        return wgi_record_start(load->rules, load->revision, load->seed, load->mode, &load->record,
                                load->err);
    wg_state *start = NULL;
    wg_status status =
        wgi_read_position(load->rules, load->revision, scratch, load->start, &start, load->err);
    if (status == WG_OK)
        status = wg_record_from_state(start, &load->record, load->err);
    wg_state_free(start);
    return status;
}

static wg_status move_to_cursor(loading *load)
{
    const int32_t length = load->record->length;
    const wg_status status = load->cursor > length
                                 ? wgi_fail(load->err, WG_ERROR_TEXT,
                                            "the cursor is past the log's %d actions", (int)length)
                                 : wg_record_seek(load->record, load->cursor, load->err);
    return at_line(status, load->cursor_line, load->err);
}

static wg_status follow_log(loading *load)
{
    wg_error why = {0};
    const wg_status status = replay(load, &why);
    if (status == WG_OK)
        return load->cursor_line != NULL ? move_to_cursor(load) : WG_OK;
    if (load->stored != NULL && status != WG_ERROR_MEMORY && status != WG_ERROR_LIMIT)
        return keep_rest(load, &why);
    if (load->err != NULL)
        *load->err = why;
    return status;
}

static wg_status read_log(loading *load, wgi_arena *scratch, wgi_text text)
{
    wg_status status = read_parts(load, scratch, text);
    if (status == WG_OK)
        status = start_record(load, scratch);
    if (status == WG_OK)
        status = follow_log(load);
    if (status == WG_OK)
        status = wgi_read_serials(load->record, load->serials, load->err);
    wg_state_free(load->stored);
    return status;
}

static wg_status read_record(const wg_rules *rules, int32_t revision, wgi_arena *scratch,
                             wgi_text text, void *out, wg_error *err)
{
    loading load = {.rules = rules, .revision = revision, .err = err};
    wgi_text history;
    wg_status status = wgi_take_block(scratch, text, "history", &history, err);
    if (status == WG_OK && history.lines != NULL)
        status = wgi_read_own_file(rules, revision, scratch, text, history, &load.record, err);
    else if (status == WG_OK)
        status = read_log(&load, scratch, text);
    if (status == WG_OK)
        status = wgi_read_tags(load.record, text, err);
    if (status == WG_OK)
        *(wg_record **)out = load.record;
    else
        wg_record_free(load.record);
    return status;
}

wg_status wg_record_load(const wg_rules *rules, const char *text, size_t length, wg_record **out,
                         wg_error *err)
{
    if (text == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    return wgi_load_document(rules, text, length, WG_TEXT_RECORD, read_record, out, err);
}
