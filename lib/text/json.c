#include "text/json.h"

#include <string.h>

#include "base/utf8.h"

wgi_json wgi_json_on(char *buf, size_t capacity)
{
    return (wgi_json){.out = wgi_writer_on(buf, capacity)};
}

/* "<" is escaped so that the JSON can sit inside an HTML script element. */
static bool needs_escape(char letter)
{
    return (unsigned char)letter < ' ' || letter == '"' || letter == '\\' || letter == '<';
}

static void write_quoted(wgi_writer *out, const char *text, size_t length)
{
    wgi_write(out, "\"");
    size_t plain_from = 0;
    for (size_t at = 0; at < length;) {
        const size_t bytes = wgi_utf8_length(text + at, length - at);
        if (bytes > 0 && !needs_escape(text[at])) {
            at += bytes;
            continue;
        }
        wgi_write_bytes(out, text + plain_from, at - plain_from);
        if (text[at] == '"' || text[at] == '\\')
            wgi_writef(out, "\\%c", text[at]);
        else
            wgi_writef(out, "\\u%04x", bytes > 0 ? (unsigned)text[at] : 0xfffdU);
        plain_from = ++at;
    }
    wgi_write_bytes(out, text + plain_from, length - plain_from);
    wgi_write(out, "\"");
}

static wgi_writer *begin_value(wgi_json *json, const char *key)
{
    if (json->needs_comma)
        wgi_write(&json->out, ",");
    json->needs_comma = true;
    if (key != NULL) {
        write_quoted(&json->out, key, strlen(key));
        wgi_write(&json->out, ":");
    }
    return &json->out;
}

void wgi_json_object(wgi_json *json, const char *key)
{
    wgi_write(begin_value(json, key), "{");
    json->needs_comma = false;
}

void wgi_json_end_object(wgi_json *json)
{
    wgi_write(&json->out, "}");
    json->needs_comma = true;
}

void wgi_json_array(wgi_json *json, const char *key)
{
    wgi_write(begin_value(json, key), "[");
    json->needs_comma = false;
}

void wgi_json_end_array(wgi_json *json)
{
    wgi_write(&json->out, "]");
    json->needs_comma = true;
}

void wgi_json_string(wgi_json *json, const char *key, const char *text)
{
    text = text != NULL ? text : "";
    write_quoted(begin_value(json, key), text, strlen(text));
}

void wgi_json_int(wgi_json *json, const char *key, int64_t value)
{
    wgi_write_int(begin_value(json, key), value);
}

void wgi_json_bool(wgi_json *json, const char *key, bool value)
{
    wgi_write(begin_value(json, key), value ? "true" : "false");
}

void wgi_json_null(wgi_json *json, const char *key)
{
    wgi_write(begin_value(json, key), "null");
}

void wgi_json_raw(wgi_json *json, const char *key, const char *text, size_t length)
{
    wgi_write_bytes(begin_value(json, key), text, length);
}

void wgi_json_index(wgi_json *json, const char *key, int32_t index)
{
    if (index < 0)
        wgi_json_null(json, key);
    else
        wgi_json_int(json, key, index);
}

void wgi_json_pair(wgi_json *json, const char *key, int32_t first, int32_t second)
{
    wgi_json_array(json, key);
    wgi_json_int(json, NULL, first);
    wgi_json_int(json, NULL, second);
    wgi_json_end_array(json);
}

void wgi_json_strings(wgi_json *json, const char *key, const char *const *texts, int32_t count)
{
    wgi_json_array(json, key);
    for (int32_t at = 0; at < count; at++)
        wgi_json_string(json, NULL, texts[at]);
    wgi_json_end_array(json);
}

void wgi_json_words(wgi_json *json, const char *key, const char *list)
{
    wgi_json_array(json, key);
    while (list != NULL && *list != '\0') {
        const size_t length = strcspn(list, " ");
        if (length > 0)
            write_quoted(begin_value(json, NULL), list, length);
        list += length > 0 ? length : 1;
    }
    wgi_json_end_array(json);
}
