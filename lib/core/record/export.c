/*
 * Nothing here reads a secret. A position is resampled for the viewer, always from one seed, before
 * it is written; and a frame ends only where the viewer's serial rises.
 */
#include "core/record/export.h"

#include "core/record/diff.h"
#include "core/record/tags.h"
#include "core/save/position.h"
#include "core/save/preamble.h"

#define FRAMES_PER_WHOLE 256
#define EVENT_BYTES_PER_LINE 2000 /* escapes may double them */

typedef struct buffer {
    char *text;
    size_t capacity;
} buffer;

typedef struct exporter {
    wg_record *record; /* a copy, to move about in */
    int32_t viewer;
    wg_state *guess;
    buffer before, now; /* the positions of the last frame and of this one */
    int32_t frames;     /* that have been written from positions */
    int32_t lines;
    wgi_writer out;
    wg_error *err;
} exporter;

static void write_line(exporter *file, const char *opening, const char *bytes, size_t count)
{
    wgi_write(&file->out, opening);
    wgi_write_bytes(&file->out, bytes, count);
    wgi_write(&file->out, "\n");
    file->lines++;
}

static void write_event(exporter *file, const char *json)
{
    for (const char *opening = "  event "; *json != '\0'; opening = "  more ") {
        size_t count = strlen(json);
        count = count < EVENT_BYTES_PER_LINE ? count : EVENT_BYTES_PER_LINE;
        while ((json[count] & 0xc0) == 0x80)
            count--;
        wgi_write(&file->out, opening);
        wgi_write_quoted(&file->out, json, count);
        write_line(file, "", "", 0);
        json += count;
    }
}

static void write_notes(exporter *file, const wgi_entry *entry)
{
    WGI_EACH_NOTE (note, entry) {
        if (wgi_is_event_for(note, file->viewer))
            write_event(file, note + 1);
        else if (note[0] == WGI_NOTE_CUT || note[0] == WGI_NOTE_LINE)
            write_line(file, note[0] == WGI_NOTE_CUT ? "  cut " : "  + ", note + 1,
                       strlen(note + 1));
    }
}

/* The first frame has no opening, and is always whole. */
static void open_frame(exporter *file, const wgi_entry *action, bool is_shown, bool is_whole)
{
    const char *text = is_shown ? action->notes + 1 : "(unseen)";
    wgi_write(&file->out, "by ");
    wgi_write_lower(&file->out, file->guess->rules->sides[action->player]);
    write_line(file, " ", text, strlen(text));
    if (is_whole)
        write_line(file, "  whole", "", 0);
}

/* Puts the position at an entry in `now`. If the log no longer replays there, it is the last. */
static wg_status look_at(exporter *file, int32_t index)
{
    wg_error why;
    wg_status status = wg_record_seek(file->record, index, &why);
    if (status != WG_OK && status != WG_ERROR_ILLEGAL)
        return wgi_fail(file->err, status, "%s", why.message);
    wg_state_copy(file->guess, file->record->state, NULL);
    file->guess->origin = (uint8_t)(WGI_GUESSED + file->viewer);
    if (file->guess->player != WG_CHANCE) /* whoever picks the game's dice picks none for a guess */
        file->guess->mode &= (uint8_t)~WG_EXPLICIT_CHANCE;
    status = wg_state_resample(file->guess, file->viewer, 0, file->err);
    if (status != WG_OK)
        return status;

    for (buffer *now = &file->now;;) {
        wgi_writer out = wgi_writer_on(now->text, now->capacity);
        wgi_write_position_lines(file->guess, &out);
        if (out.length < now->capacity)
            return WG_OK;
        wgi_release(wgi_record_allocator(file->record), now->text);
        *now = (buffer){wgi_allocate(wgi_record_allocator(file->record), 2, out.length),
                        2 * out.length};
        if (now->text == NULL)
            return wgi_out_of_memory(file->err);
    }
}

static void write_edits(exporter *file, const char *old)
{
    wgi_diff diff = {.old = old, .new = file->now.text};
    for (wgi_edit edit; wgi_next_edit(&diff, &edit);) {
        wgi_writef(&file->out, "  cut %d %d", (int)edit.line, (int)edit.dropped);
        write_line(file, "", "", 0);
        for (const char *line = edit.added; line < edit.added_end; line = strchr(line, '\n') + 1)
            write_line(file, "  + ", line, strcspn(line, "\n"));
    }
}

static bool sees_any(const exporter *file, int32_t first, int32_t last)
{
    const wgi_entry *entries = file->record->entries;
    return first == 0 || entries[last].seen[file->viewer] > entries[first - 1].seen[file->viewer];
}

/* Writes a run of entries as one frame, unless the viewer can tell nothing of it. */
static wg_status write_frame(exporter *file, int32_t first, int32_t last)
{
    const wg_status status = look_at(file, last);
    if (status != WG_OK)
        return status;
    if (!sees_any(file, first, last) && file->frames > 0 &&
        strcmp(file->before.text, file->now.text) == 0)
        return WG_OK;

    const wgi_entry *entries = file->record->entries;
    const wgi_entry *action = &entries[last];
    while (action > entries && action->player == WG_CHANCE)
        action--;
    /* A run of chance alone goes to the side that acted before it, but is not that action again. */
    const bool is_shown =
        action >= &entries[first] && (action->player == file->viewer || action->concession != 0);
    const bool is_whole = file->frames++ % FRAMES_PER_WHOLE == 0;
    if (first > 0)
        open_frame(file, action, is_shown, is_whole);
    for (int32_t index = first; index <= last; index++)
        write_notes(file, &entries[index]);
    write_edits(file, is_whole ? "" : file->before.text);

    const buffer written = file->now;
    file->now = file->before;
    file->before = written;
    return WG_OK;
}

static bool is_too_large(const exporter *file)
{
    return file->out.length > WGI_MAX_LOG_BYTES || file->lines > WGI_MAX_RECORD_ACTIONS;
}

static wg_status write_history(exporter *file, int32_t end)
{
    const wgi_entry *entries = file->record->entries;
    int32_t index = 0;
    for (; index <= end && entries[index].is_frame; index++) {
        if (index > 0)
            open_frame(file, &entries[index], true, entries[index].is_whole);
        write_notes(file, &entries[index]);
    }

    wg_status status = WG_OK;
    for (int32_t first = index; status == WG_OK && index <= end && !is_too_large(file); index++) {
        if (index == end || (entries[index].is_settled && sees_any(file, first, index))) {
            status = write_frame(file, first, index);
            first = index + 1;
        }
    }
    if (status == WG_OK && is_too_large(file))
        return wgi_fail(
            file->err, WG_ERROR_LIMIT,
            "the history is too long for a file, which holds 1,000,000 lines of it in 56 MiB");
    return status;
}

static wg_status write_file(exporter *file, int32_t end, bool with_tags)
{
    const wg_rules *rules = file->guess->rules;
    wgi_write_preamble(file->guess, WG_TEXT_RECORD, &file->out);
    if (with_tags)
        wgi_write_tags(file->record, &file->out);
    if (file->record->cursor < end)
        wgi_writef(&file->out, "cursor %d\n", (int)file->record->cursor);
    wgi_writef(&file->out, "# The game as %s saw it. Whatever else a position shows is a guess.\n",
               wgi_title_of_viewer(rules, file->viewer).text);
    wgi_write(&file->out, "begin history\n");
    wg_status status = write_history(file, end);
    if (status == WG_OK)
        status = look_at(file, end);
    if (status == WG_OK)
        wgi_writef(&file->out, "end history\n\nbegin position\n%send position\n", file->now.text);
    return status;
}

static size_t give_file(const wg_record *record, exporter file, int32_t end, bool with_tags)
{
    wg_status status = wg_record_clone(record, &file.record, file.err);
    if (status == WG_OK)
        status = wg_state_clone(record->state, &file.guess, file.err);
    if (status == WG_OK)
        status = write_file(&file, end, with_tags);
    wgi_release(wgi_record_allocator(record), file.before.text);
    wgi_release(wgi_record_allocator(record), file.now.text);
    wg_state_free(file.guess);
    wg_record_free(file.record);
    return status == WG_OK ? file.out.length : wgi_give_nothing(file.out.buf, file.out.capacity);
}

size_t wg_record_export(const wg_record *record, int32_t viewer, char *buf, size_t capacity,
                        wg_error *err)
{
    const exporter file = {.viewer = viewer, .out = wgi_writer_on(buf, capacity), .err = err};
    const int32_t known_to = wg_state_known_to(wg_record_state(record));
    if (record == NULL)
        wgi_null_argument(err, __func__);
    else if (!wgi_below(viewer, WG_REFEREE))
        wgi_fail(err, WG_ERROR_ARGUMENT, "a file is exported for a side or a spectator");
    else if (known_to != WG_REFEREE && known_to != viewer)
        wgi_fail(err, WG_ERROR_ARGUMENT, "this game holds only what %s knows",
                 wgi_title_of_viewer(record->state->rules, known_to).text);
    else
        return give_file(record, file, record->cursor, false);
    return 0;
}

size_t wgi_save_own_file(const wg_record *record, char *buf, size_t capacity)
{
    int32_t end = record->cursor;
    while (end < record->length && record->entries[end + 1].is_frame)
        end++;
    const exporter file = {.viewer = wgi_known_to(record->state),
                           .out = wgi_writer_on(buf, capacity)};
    return give_file(record, file, end, true);
}
