/* Characters, read without regard to the locale. */
#ifndef WGI_UTF8_H
#define WGI_UTF8_H

#include "base/compiler.h"

/* The bytes in the well-formed character that `text` starts with, or 0. `left` is at least 1. */
static inline size_t wgi_utf8_length(const char *text, size_t left)
{
    const unsigned char *byte = (const unsigned char *)text;
    if (byte[0] < 0x80)
        return 1;
    if (byte[0] < 0xc2 || byte[0] > 0xf4)
        return 0;

    const size_t length = byte[0] < 0xe0 ? 2 : byte[0] < 0xf0 ? 3 : 4;
    if (length > left)
        return 0;
    uint32_t code = byte[0] & (0x7fU >> length);
    for (size_t at = 1; at < length; at++) {
        if ((byte[at] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (byte[at] & 0x3fU);
    }
    const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return overlong || surrogate || code > 0x10ffff ? 0 : length;
}

static inline char wgi_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline char wgi_upper(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

static inline bool wgi_is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static inline bool wgi_is_blank(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

#endif
