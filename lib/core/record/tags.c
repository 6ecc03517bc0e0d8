#include "core/record/tags.h"

#include "base/utf8.h"

static const char *value_of(const char *tag)
{
    return tag + strlen(tag) + 1;
}

static size_t bytes_of(const char *name, const char *value)
{
    return strlen(name) + strlen(value) + 2;
}

/* The tag at an offset, or NULL at the end. */
static const char *tag_at(const wg_record *record, size_t offset)
{
    return offset < record->tags_length ? record->tags + offset : NULL;
}

static const char *next_tag(const wg_record *record, const char *tag)
{
    return tag_at(record, (size_t)(tag - record->tags) + bytes_of(tag, value_of(tag)));
}

/* The first tag whose name is not before this one, or NULL. */
static const char *place_of(const wg_record *record, const char *name)
{
    const char *tag = tag_at(record, 0);
    while (tag != NULL && strcmp(tag, name) < 0)
        tag = next_tag(record, tag);
    return tag;
}

const char *wg_record_tag(const wg_record *record, const char *name)
{
    const char *tag = record != NULL && name != NULL ? place_of(record, name) : NULL;
    return tag != NULL && strcmp(tag, name) == 0 ? value_of(tag) : NULL;
}

const char *wg_record_tag_name(const wg_record *record, int32_t index)
{
    const char *tag = record != NULL && index >= 0 ? tag_at(record, 0) : NULL;
    for (; tag != NULL && index > 0; index--)
        tag = next_tag(record, tag);
    return tag;
}

static wg_status check_value(const char *name, const char *value, wg_error *err)
{
    const size_t length = strlen(value);
    if (length > WGI_MAX_TAG_VALUE)
        return wgi_fail(err, WG_ERROR_LIMIT, "the tag \"%s\" is longer than 1,024 bytes", name);
    for (size_t at = 0, bytes; at < length; at += bytes) {
        bytes = wgi_utf8_length(value + at, length - at);
        if (bytes == 0 || ((unsigned char)value[at] < ' ' && value[at] != '\t'))
            return wgi_fail(err, WG_ERROR_ARGUMENT, "byte %d of the tag \"%s\" is %s", (int)at + 1,
                            name, bytes == 0 ? "not UTF-8" : "a line end or a control character");
    }
    return WG_OK;
}

/* Builds a new block, since `name` or `value` may lie in the old one. */
static wg_status replace(wg_record *record, const char *name, const char *value, wg_error *err)
{
    const char *place = place_of(record, name);
    const char *old = wg_record_tag(record, name);
    const size_t before = place != NULL ? (size_t)(place - record->tags) : record->tags_length;
    const size_t rest = before + (old != NULL ? bytes_of(name, old) : 0);
    const size_t after = record->tags_length - rest;
    const size_t length = before + (value != NULL ? bytes_of(name, value) : 0) + after;

    wgi_writer out =
        wgi_writer_on(wgi_allocate(wgi_record_allocator(record), length + 1, 1), length + 1);
    if (out.buf == NULL)
        return wgi_out_of_memory(err);
    if (before > 0)
        wgi_write_bytes(&out, record->tags, before);
    if (value != NULL) {
        wgi_write_bytes(&out, name, strlen(name) + 1);
        wgi_write_bytes(&out, value, strlen(value) + 1);
    }
    if (after > 0)
        wgi_write_bytes(&out, record->tags + rest, after);
    wgi_release(wgi_record_allocator(record), record->tags);
    record->tags = out.buf;
    record->tags_length = length;
    return WG_OK;
}

wg_status wg_record_set_tag(wg_record *record, const char *name, const char *value, wg_error *err)
{
    if (record == NULL || name == NULL)
        return wgi_null_argument(err, __func__);
    if (!wgi_is_plain_name(name))
        return wgi_fail(
            err, WG_ERROR_ARGUMENT,
            "a tag's name has 1 to 47 lower-case letters, digits and hyphens, unlike \"%.60s\"",
            name);
    if (value == NULL)
        return replace(record, name, NULL, err);
    if (wg_record_tag(record, name) == NULL && wg_record_tag_name(record, WGI_MAX_TAGS - 1) != NULL)
        return wgi_fail(err, WG_ERROR_LIMIT, "a record holds at most 256 tags");
    const wg_status status = check_value(name, value, err);
    return status == WG_OK ? replace(record, name, value, err) : status;
}

void wgi_write_tags(const wg_record *record, wgi_writer *out)
{
    for (const char *tag = tag_at(record, 0); tag != NULL; tag = next_tag(record, tag)) {
        wgi_writef(out, "tag %s ", tag);
        wgi_write_quoted(out, value_of(tag), strlen(value_of(tag)));
        wgi_write(out, "\n");
    }
}

wg_status wgi_read_tags(wg_record *record, wgi_text text, wg_error *err)
{
    WGI_EACH_LINE (line, text) {
        if (!wgi_line_is(line, "tag"))
            continue;
        wgi_reader in = wgi_reader_on(line, err);
        const char *name = wgi_read_word(&in, "tag's name");
        if (wg_record_tag(record, name) != NULL)
            wgi_read_fail(&in, "there is already a tag \"%s\"", name);
        const char *value = wgi_read_typed(&in, "tag's value");
        if (wgi_read_end(&in) != WG_OK)
            return in.status;
        wg_error why;
        const wg_status status = wg_record_set_tag(record, name, value, &why);
        if (status != WG_OK) {
            wgi_read_fail_as(&in, status == WG_ERROR_ARGUMENT ? WG_ERROR_TEXT : status, NULL, "%s",
                             why.message);
            return in.status;
        }
    }
    return WG_OK;
}

void wgi_skip_tag(void *self, wgi_reader *in)
{
    (void)self;
    in->next = in->line->count;
}
