#include "text/encoding.h"

#include <string.h>

#include "text/writer.h"

static bool starts_with(wgi_bytes text, const char *bytes, size_t length)
{
    return text.length >= length && memcmp(text.at, bytes, length) == 0;
}

static void write_utf8(uint32_t code, wgi_writer *out)
{
    static const uint8_t openings[] = {0, 0xc0, 0xe0, 0xf0};
    const size_t more = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4];
    for (size_t at = more; at > 0; at--, code >>= 6)
        bytes[at] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(openings[more] | code);
    wgi_write_bytes(out, bytes, more + 1);
}

static uint32_t unit_at(wgi_bytes text, size_t at, bool is_big_endian)
{
    const unsigned char *byte = (const unsigned char *)text.at + at;
    return (uint32_t)byte[!is_big_endian] << 8 | byte[is_big_endian];
}

/* Turns UTF-16 into UTF-8. False if memory ran out. */
static bool convert(wgi_arena *arena, wgi_bytes *text, bool is_big_endian)
{
    const size_t capacity = text->length / 2 * 3 + 1;
    wgi_writer out = wgi_writer_on(wgi_arena_take(arena, capacity, 1), capacity);
    for (size_t at = 0; at + 1 < text->length; at += 2) {
        uint32_t code = unit_at(*text, at, is_big_endian);
        const uint32_t next = at + 3 < text->length ? unit_at(*text, at + 2, is_big_endian) : 0;
        if ((code & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        }
        write_utf8(code, &out);
    }
    *text = (wgi_bytes){out.buf, out.length};
    return out.buf != NULL;
}

static wg_status refuse(wg_error *err, const char *cause)
{
    wgi_fail(err, WG_ERROR_TEXT, "this %s; save the file as UTF-8", cause);
    wgi_error_at(err, 1, 1);
    return WG_ERROR_TEXT;
}

wg_status wgi_decode(wgi_arena *arena, wgi_bytes *text, wg_error *err)
{
    if (starts_with(*text, "\xff\xfe\0\0", 4) || starts_with(*text, "\0\0\xfe\xff", 4))
        return refuse(err, "is UTF-32");
    if (starts_with(*text, "{\\rtf", 5) || starts_with(*text, "PK\3\4", 4))
        return refuse(err, "is a word processor's document or an archive, not plain text");

    /* UTF-16 with no byte order mark has a zero byte in its first letter. */
    const bool has_two = text->length >= 2;
    const bool is_big_endian =
        starts_with(*text, "\xfe\xff", 2) || (has_two && text->at[0] == 0 && text->at[1] != 0);
    const bool is_little_endian =
        starts_with(*text, "\xff\xfe", 2) || (has_two && text->at[0] != 0 && text->at[1] == 0);
    if (is_big_endian || is_little_endian) {
        if (text->length % 2 != 0)
            return refuse(err, "starts like UTF-16, but has an odd number of bytes");
        if (!convert(arena, text, is_big_endian))
            return wgi_out_of_memory(err);
    }
    if (starts_with(*text, "\xef\xbb\xbf", 3))
        *text = (wgi_bytes){text->at + 3, text->length - 3};
    return WG_OK;
}
