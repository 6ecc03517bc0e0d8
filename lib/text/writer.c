#include "text/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "base/utf8.h"

wgi_writer wgi_writer_on(char *buf, size_t capacity)
{
    if (buf == NULL || capacity == 0)
        return (wgi_writer){NULL, 0, 0};
    buf[0] = '\0';
    return (wgi_writer){buf, capacity, 0};
}

void wgi_write_bytes(wgi_writer *out, const char *bytes, size_t count)
{
    if (out->length < out->capacity) {
        const size_t room = out->capacity - out->length - 1;
        const size_t taken = count < room ? count : room;
        memcpy(out->buf + out->length, bytes, taken);
        out->buf[out->length + taken] = '\0';
    }
    out->length += count;
}

void wgi_write(wgi_writer *out, const char *text)
{
    wgi_write_bytes(out, text, strlen(text));
}

void wgi_write_lower(wgi_writer *out, const char *text)
{
    for (; *text != '\0'; text++) {
        const char letter = wgi_lower(*text);
        wgi_write_bytes(out, &letter, 1);
    }
}

void wgi_write_int(wgi_writer *out, int64_t value)
{
    char digits[20];
    size_t first = sizeof digits;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (value < 0)
        wgi_write(out, "-");
    wgi_write_bytes(out, digits + first, sizeof digits - first);
}

void wgi_writef(wgi_writer *out, const char *format, ...)
{
    const size_t room = out->length < out->capacity ? out->capacity - out->length : 0;
    va_list args;
    va_start(args, format);
    const int length = vsnprintf(room > 0 ? out->buf + out->length : NULL, room, format, args);
    va_end(args);
    out->length += length > 0 ? (size_t)length : 0;
}

void wgi_write_word(wgi_writer *out, const char *word)
{
    if (out->length > 0)
        wgi_write(out, " ");
    wgi_write(out, word);
}

void wgi_write_quoted(wgi_writer *out, const char *bytes, size_t count)
{
    wgi_write(out, "\"");
    size_t plain_from = 0;
    for (size_t at = 0; at < count; at++) {
        if (bytes[at] == '"' || bytes[at] == '\\') {
            wgi_write_bytes(out, bytes + plain_from, at - plain_from);
            wgi_write(out, "\\");
            plain_from = at;
        }
    }
    wgi_write_bytes(out, bytes + plain_from, count - plain_from);
    wgi_write(out, "\"");
}

void wgi_write_names(wgi_writer *out, uint64_t bits, const char *const *names)
{
    WGI_EACH_BIT (bit, bits)
        wgi_write_word(out, names[bit]);
}

size_t wgi_give_text(const char *text, char *buf, size_t capacity)
{
    wgi_writer out = wgi_writer_on(buf, capacity);
    wgi_write(&out, text);
    return out.length;
}

size_t wgi_give_nothing(char *buf, size_t capacity)
{
    return wgi_give_text("", buf, capacity);
}
