#include "text/document.h"

#include <string.h>

static const char *const kind_names[] = {"scenario", "position", "record"};

static wg_status read_version_line(const wgi_line *line, int32_t wanted, int32_t *kind,
                                   wg_error *err)
{
    wgi_reader in = wgi_reader_on(line, err);
    if (!wgi_line_is(line, "wargame"))
        wgi_read_fail(&in, "this is not a wargame file: it must start like \"wargame %s %d\"",
                      kind_names[wgi_max(wanted, 1) - 1], WGI_FORMAT_VERSION);
    *kind = 1 + wgi_read_name(&in, "kind of file", kind_names, WGI_COUNT(kind_names));
    if (wanted != 0 && *kind != wanted)
        wgi_read_fail(&in, "this is a %s, and a %s is needed", kind_names[*kind - 1],
                      kind_names[wanted - 1]);
    const int32_t version = wgi_read_int(&in, "format version", 1, INT32_MAX);
    if (version > WGI_FORMAT_VERSION)
        wgi_read_fail_as(&in, WG_ERROR_VERSION, NULL,
                         "this %s is in format version %d; libwargame %s reads up to version %d",
                         kind_names[*kind - 1], (int)version, WG_VERSION, WGI_FORMAT_VERSION);
    return wgi_read_end(&in);
}

static bool is_mark(const wgi_line *line, const char *mark, const char *name)
{
    return line->count == 2 && wgi_line_is(line, mark) && strcmp(line->words[1].text, name) == 0;
}

wg_status wgi_measure_scenario(wgi_scenario_size *size, const wgi_line *line, size_t bytes,
                               wg_error *err)
{
    size->bytes += bytes;
    if (++size->lines <= WGI_MAX_SCENARIO_LINES && size->bytes <= WGI_MAX_SCENARIO_BYTES)
        return WG_OK;
    wgi_fail(err, WG_ERROR_LIMIT, "with what it includes, the scenario has more than %s",
             size->lines > WGI_MAX_SCENARIO_LINES ? "50,000 lines" : "1 MiB");
    wgi_error_at(err, line->number, 1);
    return WG_ERROR_LIMIT;
}

/* What can be told of a document from one line at a time. */
typedef struct survey {
    int32_t wanted, kind; /* the second is 0 before the version line */
    bool is_in_block;     /* of a position's or a record's scenario */
    wgi_scenario_size scenario;
} survey;

/* Only a block's words count, since a block that matches the caller's rules is never built. */
static wg_status survey_line(void *user, const wgi_line *line, wg_error *err)
{
    survey *seen = user;
    if (seen->kind == 0)
        return line->count > 0 ? read_version_line(line, seen->wanted, &seen->kind, err) : WG_OK;
    if (seen->kind == WG_TEXT_SCENARIO)
        return wgi_measure_scenario(&seen->scenario, line, strlen(line->raw) + 1, err);

    const bool was_in_block = seen->is_in_block;
    if (is_mark(line, was_in_block ? "end" : "begin", "scenario"))
        seen->is_in_block = !was_in_block;
    if (!was_in_block || !seen->is_in_block || line->count == 0)
        return WG_OK;
    size_t bytes = 0;
    for (int32_t at = 0; at < line->count; at++)
        bytes += strlen(line->words[at].text) + 1;
    return wgi_measure_scenario(&seen->scenario, line, bytes, err);
}

wg_status wgi_open_document(wgi_arena *arena, const char *bytes, size_t length, int32_t kind,
                            wgi_document *out, wg_error *err)
{
    survey seen = {.wanted = kind};
    wg_status status =
        length > WGI_MAX_SCENARIO_BYTES
            ? wgi_visit_lines(&arena->allocator, bytes, length, survey_line, &seen, err)
            : WG_OK;
    if (status == WG_OK)
        status = wgi_split_text(arena, bytes, length, &out->text, err);
    if (status != WG_OK)
        return status;
    WGI_EACH_LINE (line, out->text) {
        if (line->count > 0) {
            status = read_version_line(line, kind, &out->kind, err);
            wgi_strike_line(out->text, line);
            return status;
        }
    }
    return wgi_text_lacks(out->text, err, "the text is empty");
}

wg_status wg_text_kind(const char *text, size_t length, int32_t *kind, wg_error *err)
{
    if (text == NULL || kind == NULL)
        return wgi_null_argument(err, __func__);
    const wg_allocator allocator = wgi_default_allocator();
    survey seen = {0};
    const wg_status status = wgi_visit_lines(&allocator, text, length, survey_line, &seen, err);
    if (status == WG_OK && seen.kind == 0)
        return wgi_text_lacks((wgi_text){NULL, 0}, err, "the text is empty");
    if (status == WG_OK)
        *kind = seen.kind;
    return status;
}

static wgi_line *find_mark(wgi_line *from, const wgi_line *end, const char *mark, const char *name)
{
    for (wgi_line *line = from; line < end; line++)
        if (is_mark(line, mark, name))
            return line;
    return NULL;
}

wg_status wgi_take_block(wgi_arena *arena, wgi_text text, const char *name, wgi_text *out,
                         wg_error *err)
{
    *out = (wgi_text){NULL, 0};
    wgi_line *begin = find_mark(text.lines, text.lines + text.count, "begin", name);
    if (begin == NULL)
        return WG_OK;
    wgi_line *end = find_mark(begin, text.lines + text.count, "end", name);
    if (end == NULL)
        return wgi_text_lacks(text, err,
                              "\"begin %s\" on line %d has no \"end %s\"; is the file cut short?",
                              name, (int)begin->number, name);

    const wgi_line *again = find_mark(begin + 1, text.lines + text.count, "begin", name);
    if (again != NULL) {
        wgi_reader in = wgi_reader_on(again, err);
        wgi_read_fail(&in, "there is already a \"begin %s\" on line %d", name, (int)begin->number);
        return in.status;
    }

    out->count = (int32_t)(end - begin) - 1;
    out->lines = wgi_arena_copy(arena, begin + 1, (size_t)out->count * sizeof *out->lines);
    if (out->lines == NULL)
        return wgi_out_of_memory(err);
    for (const wgi_line *line = begin; line <= end; line++)
        wgi_strike_line(text, line);
    return WG_OK;
}

void wgi_write_version_line(int32_t kind, wgi_writer *out)
{
    wgi_writef(out, "wargame %s %d\n", kind_names[kind - 1], WGI_FORMAT_VERSION);
}
