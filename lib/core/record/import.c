#include "core/record/import.h"

#include <stdio.h>

#include "core/record/log_text.h"
#include "core/record/tags.h"
#include "core/save/position.h"
#include "core/state/events.h"
#include "text/document.h"
#include "text/json_read.h"

typedef struct importer {
    wg_record *record;
    int32_t viewer;
    wgi_entry frame;       /* that is being read */
    bool has_cut;          /* in this frame */
    int32_t lines;         /* of the position so far */
    const wgi_line *end;   /* of the history */
    const wgi_line *spent; /* the last line that has been read as part of an event */
} importer;

static void read_by(void *self, wgi_reader *in)
{
    importer *file = self;
    wgi_read_adopt(in, wgi_record_add_lost(file->record, file->frame, in->err));
    file->frame = (wgi_entry){.player = (int8_t)wgi_read_side(in, file->record->state->rules),
                              .is_frame = true};
    file->has_cut = false;
    char text[WGI_MAX_ACTION_TEXT];
    wgi_read_action_text(in, text);
    wgi_record_note(file->record, WGI_NOTE_ACTION, text);
}

static bool is_string(const char *value)
{
    return value != NULL && *value == '"';
}

/* It is passed on as it is, so it must be safe wherever the library's own JSON is. */
static bool is_event(const char *text)
{
    char json[WGI_MAX_EVENT_BYTES];
    if (strpbrk(text, "<\t") != NULL || wgi_json_clean(text, strlen(text), json, NULL) != WG_OK ||
        *json != '{')
        return false;
    const char *rules = wgi_json_member(json, "rules");
    WGI_EACH_JSON (rule, rules)
        if (!is_string(rule))
            return false;
    return rules != NULL && *rules == '[' && is_string(wgi_json_member(json, "type")) &&
           is_string(wgi_json_member(json, "text"));
}

static void read_event(void *self, wgi_reader *in)
{
    importer *file = self;
    char json[WGI_MAX_EVENT_BYTES];
    wgi_writer out = wgi_writer_on(json, sizeof json);
    wgi_write(&out, wgi_read_typed(in, "event"));
    const wgi_line *next = in->line + 1;
    for (; next < file->end && wgi_line_is(next, "more") && next->count == 2; next++)
        wgi_write(&out, next->words[1].typed);
    file->spent = next - 1;

    if (out.length >= sizeof json)
        wgi_read_limit(in, "the event is longer than 8 KiB");
    else if (!is_event(json))
        wgi_read_fail(in, "this is not an event as the library writes one");
    else
        wgi_record_note(file->record, WGI_SEEN_BY(file->viewer), json);
}

static void read_more(void *self, wgi_reader *in)
{
    const importer *file = self;
    (void)wgi_read_word(in, "rest of an event");
    if (file->spent == NULL || in->line > file->spent)
        wgi_read_fail(in, "\"more\" goes on with an event, and must come right after one");
}

static void read_whole(void *self, wgi_reader *in)
{
    importer *file = self;
    if (file->has_cut)
        wgi_read_fail(in, "\"whole\" must come before the first \"cut\" of its action");
    file->frame.is_whole = true;
    file->lines = 0;
}

static void read_cut(void *self, wgi_reader *in)
{
    importer *file = self;
    const int32_t line = wgi_read_int(in, "line", 1, file->lines + 1);
    const int32_t dropped = wgi_read_int(in, "number of lines", 0, file->lines + 1 - line);
    char text[32];
    (void)snprintf(text, sizeof text, "%d %d", (int)line, (int)dropped);
    wgi_record_note(file->record, WGI_NOTE_CUT, text);
    file->lines -= dropped;
    file->has_cut = true;
}

static void read_line(void *self, wgi_reader *in)
{
    importer *file = self;
    if (!file->has_cut)
        wgi_read_fail(in, "a \"cut\" must say where this line goes");
    if (++file->lines > WGI_MOST_POSITION_LINES)
        wgi_read_limit(in, "the position has too many lines");
    const char *rest = strchr(in->line->raw, '+') + 1;
    wgi_record_note(file->record, WGI_NOTE_LINE, rest + (*rest == ' '));
    in->next = in->line->count;
}

static wg_status read_history(wg_record *record, wgi_text history, const wg_state *position,
                              wg_error *err)
{
    static const wgi_keyword keywords[] = {
        {"by", .read = read_by},       {"event", .read = read_event}, {"more", .read = read_more},
        {"whole", .read = read_whole}, {"cut", .read = read_cut},     {"+", .read = read_line}};
    importer file = {.record = record,
                     .viewer = wgi_known_to(position),
                     .frame = {.is_frame = true, .is_whole = true},
                     .end = history.lines + history.count};
    wg_status status = wgi_read_pass(history, keywords, WGI_COUNT(keywords), 0, &file, err);
    if (status == WG_OK)
        status = wgi_record_add_lost(record, file.frame, err);
    return status == WG_OK ? wgi_record_jump(record, position, err) : status;
}

static void read_cursor(void *self, wgi_reader *in)
{
    wg_record *record = self;
    const int32_t cursor = wgi_read_int(in, "cursor", 0, record->length);
    if (in->status == WG_OK)
        wgi_read_adopt(in, wg_record_seek(record, cursor, in->err));
}

static wg_status take_position(wgi_arena *scratch, wgi_text text, wgi_text *block, wg_error *err)
{
    const wg_status status = wgi_take_block(scratch, text, "position", block, err);
    if (status != WG_OK)
        return status;
    if (block->lines == NULL)
        return wgi_text_lacks(text, err,
                              "the history has no \"begin position\"; is the file cut short?");
    if (wgi_find_line(*block, "guess-for") == NULL)
        return wgi_text_lacks(*block, err,
                              "a \"guess-for\" line is needed, to say whose history this is");
    return WG_OK;
}

wg_status wgi_read_own_file(const wg_rules *rules, int32_t revision, wgi_arena *scratch,
                            wgi_text text, wgi_text history, wg_record **out, wg_error *err)
{
    static const wgi_keyword keywords[] = {{"cursor", .read = read_cursor},
                                           {"tag", .read = wgi_skip_tag}};
    wgi_text block;
    wg_state *position = NULL;
    wg_status status = take_position(scratch, text, &block, err);
    if (status == WG_OK)
        status = wgi_read_position(rules, revision, scratch, block, &position, err);
    if (position == NULL)
        return status;
    *out = wgi_record_allocate(rules);
    status = *out != NULL ? read_history(*out, history, position, err) : wgi_out_of_memory(err);
    wg_state_free(position);
    return status == WG_OK ? wgi_read_pass(text, keywords, WGI_COUNT(keywords), 0, *out, err)
                           : status;
}
