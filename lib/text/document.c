#include "text/document.h"

#include <string.h>

static const char *const kind_names[] = {"scenario", "position", "record"};

wg_status wgi_open_document(wgi_arena *arena, const char *bytes, size_t length, int32_t kind,
                            wgi_document *out, wg_error *err)
{
    const wg_status status = wgi_split_text(arena, bytes, length, &out->text, err);
    if (status != WG_OK)
        return status;
    const wgi_line *first = NULL;
    WGI_EACH_LINE (line, out->text)
        first = first == NULL && line->count > 0 ? line : first;
    if (first == NULL)
        return wgi_text_lacks(out->text, err, "the text is empty");

    wgi_reader in = wgi_reader_on(first, err);
    if (!wgi_line_is(first, "wargame"))
        wgi_read_fail(&in, "this is not a wargame file: it must start like \"wargame %s %d\"",
                      kind_names[wgi_max(kind, 1) - 1], WGI_FORMAT_VERSION);
    out->kind = 1 + wgi_read_name(&in, "kind of file", kind_names, WGI_COUNT(kind_names));
    if (kind != 0 && out->kind != kind)
        wgi_read_fail(&in, "this is a %s, and a %s is needed", kind_names[out->kind - 1],
                      kind_names[kind - 1]);
    const int32_t version = wgi_read_int(&in, "format version", 1, INT32_MAX);
    if (version > WGI_FORMAT_VERSION)
        wgi_read_fail_as(&in, WG_ERROR_VERSION, NULL,
                         "this %s is in format version %d; libwargame %s reads up to version %d",
                         kind_names[out->kind - 1], (int)version, WG_VERSION, WGI_FORMAT_VERSION);
    const wg_status read = wgi_read_end(&in);
    wgi_strike_line(out->text, first);
    return read;
}

wg_status wg_text_kind(const char *text, size_t length, int32_t *kind, wg_error *err)
{
    if (text == NULL || kind == NULL)
        return wgi_null_argument(err, __func__);
    wgi_arena scratch = {.allocator = wgi_default_allocator()};
    wgi_document document = {0};
    const wg_status status = wgi_open_document(&scratch, text, length, 0, &document, err);
    wgi_arena_free(&scratch);
    if (status == WG_OK)
        *kind = document.kind;
    return status;
}

static wgi_line *find_mark(wgi_line *from, const wgi_line *end, const char *mark, const char *name)
{
    for (wgi_line *line = from; line < end; line++)
        if (line->count == 2 && wgi_line_is(line, mark) && strcmp(line->words[1].text, name) == 0)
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
