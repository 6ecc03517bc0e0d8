#include "text/json_read.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static const char *after_string(const char *at)
{
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at + 1;
}

static const char *after_value(const char *at)
{
    if (*at == '"')
        return after_string(at);
    if (*at != '{' && *at != '[')
        return at + strcspn(at, ",]}");
    int32_t depth = 0;
    do {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        at = *at == '"' ? after_string(at) : at + 1;
    } while (depth > 0);
    return at;
}

size_t wgi_json_length(const char *value)
{
    return value != NULL ? (size_t)(after_value(value) - value) : 0;
}

const char *wgi_json_first(const char *container)
{
    if (container == NULL || (*container != '{' && *container != '['))
        return NULL;
    return container[1] != '}' && container[1] != ']' ? container + 1 : NULL;
}

const char *wgi_json_next(const char *item)
{
    if (item == NULL)
        return NULL;
    const char *end = after_value(item);
    if (*end == ':')
        end = after_value(end + 1);
    return *end == ',' ? end + 1 : NULL;
}

const char *wgi_json_value_of(const char *key)
{
    const char *end = key != NULL ? after_value(key) : "";
    return *end == ':' ? end + 1 : NULL;
}

const char *wgi_json_member(const char *object, const char *key)
{
    WGI_EACH_JSON (name, object)
        if (wgi_json_is(name, key))
            return wgi_json_value_of(name);
    return NULL;
}

int64_t wgi_json_number(const char *value, int64_t otherwise)
{
    return value != NULL && (*value == '-' || wgi_is_digit(*value)) ? strtoll(value, NULL, 10)
                                                                    : otherwise;
}

bool wgi_json_is_true(const char *value)
{
    return value != NULL && *value == 't';
}

bool wgi_json_is(const char *value, const char *text)
{
    const size_t length = strlen(text);
    return value != NULL && *value == '"' && strncmp(value + 1, text, length) == 0 &&
           value[length + 1] == '"';
}

void wgi_json_write_text(wgi_writer *out, const char *value)
{
    if (value == NULL || *value != '"')
        return;
    for (const char *at = value + 1; *at != '"';) {
        const size_t plain = strcspn(at, "\"\\");
        wgi_write_bytes(out, at, plain);
        at += plain;
        if (at[0] == '\\' && at[1] == 'u') {
            /* The writer escapes only ASCII, and U+FFFD for what is not UTF-8. */
            const char digits[] = {at[2], at[3], at[4], at[5], '\0'};
            const long code = strtol(digits, NULL, 16);
            const char letter[] = {(char)code, '\0'};
            wgi_write(out, code < 0x80 ? letter : "\xef\xbf\xbd");
            at += 6;
        } else if (at[0] == '\\') {
            wgi_write_bytes(out, at + 1, 1);
            at += 2;
        }
    }
}
