/* Checks JSON from outside, and makes it fit for json_read.h and its strings safe to print. */
#include <string.h>

#include "base/utf8.h"
#include "text/json_read.h"

#define MOST_DEPTH 32

typedef struct cleaner {
    const char *at, *end;
    char *out;
} cleaner;

/* NUL at the end of the text, where nothing accepts it. */
static char peek(const cleaner *json)
{
    return json->at < json->end ? *json->at : '\0';
}

static bool copy_one_of(cleaner *json, const char *letters)
{
    if (peek(json) == '\0' || strchr(letters, peek(json)) == NULL)
        return false;
    *json->out++ = *json->at++;
    return true;
}

static void skip_blanks(cleaner *json)
{
    while (wgi_is_blank(peek(json)))
        json->at++;
}

static bool copy_mark(cleaner *json, const char *mark)
{
    skip_blanks(json);
    return copy_one_of(json, mark);
}

static bool skip_word(cleaner *json, const char *word)
{
    const size_t length = strlen(word);
    if ((size_t)(json->end - json->at) < length || memcmp(json->at, word, length) != 0)
        return false;
    json->at += length;
    return true;
}

static bool copy_word(cleaner *json, const char *word)
{
    if (!skip_word(json, word))
        return false;
    while (*word != '\0')
        *json->out++ = *word++;
    return true;
}

static bool copy_digits(cleaner *json)
{
    const char *start = json->at;
    while (wgi_is_digit(peek(json)))
        *json->out++ = *json->at++;
    return json->at > start;
}

static bool copy_number(cleaner *json)
{
    copy_one_of(json, "-");
    if (!(copy_one_of(json, "0") || copy_digits(json)) ||
        (copy_one_of(json, ".") && !copy_digits(json)))
        return false;
    if (!copy_one_of(json, "eE"))
        return true;
    copy_one_of(json, "+-");
    return copy_digits(json);
}

/* These three give the code of what they read, or -1. */
static int32_t read_hex(cleaner *json)
{
    int32_t code = 0;
    for (int32_t count = 0; count < 4; count++, json->at++) {
        const char digit = wgi_lower(peek(json));
        if (!wgi_is_digit(digit) && (digit < 'a' || digit > 'f'))
            return -1;
        code = code * 16 + (wgi_is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    return code;
}

static int32_t read_escape(cleaner *json)
{
    if (!skip_word(json, "u")) {
        const char letter = peek(json);
        if (letter == '\0' || strchr("\"\\/bfnrt", letter) == NULL)
            return -1;
        json->at++;
        return letter >= 'a' ? '?' : letter;
    }
    const int32_t high = read_hex(json);
    cleaner ahead = *json;
    const int32_t low = skip_word(&ahead, "\\u") ? read_hex(&ahead) : -1;
    if (!wgi_below(high - 0xd800, 0x400) || !wgi_below(low - 0xdc00, 0x400))
        return high;
    *json = ahead;
    return 0x10000 + (high - 0xd800) * 0x400 + low - 0xdc00;
}

static int32_t read_character(cleaner *json)
{
    if ((unsigned char)peek(json) < ' ')
        return -1;
    if (skip_word(json, "\\"))
        return read_escape(json);
    const size_t length = wgi_utf8_length(json->at, (size_t)(json->end - json->at));
    if (length == 0)
        return -1;
    int32_t code = (unsigned char)*json->at++ & (length == 1 ? 0x7f : 0x7f >> length);
    for (size_t count = 1; count < length; count++)
        code = code << 6 | (*json->at++ & 0x3f);
    return code;
}

/* What could control a terminal, and what XML forbids. */
static bool is_unprintable(int32_t code)
{
    return code < ' ' || (code >= 0x7f && code <= 0x9f) || (code >= 0xd800 && code <= 0xdfff) ||
           code == 0xfffe || code == 0xffff;
}

static void write_character(cleaner *json, int32_t code)
{
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int32_t more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    if (code == '"' || code == '\\')
        *json->out++ = '\\';
    *json->out++ = (char)(leads[more] | code >> 6 * more);
    while (more-- > 0)
        *json->out++ = (char)(0x80 | (code >> 6 * more & 0x3f));
}

static bool copy_string(cleaner *json)
{
    if (!copy_mark(json, "\""))
        return false;
    while (peek(json) != '"') {
        const int32_t code = read_character(json);
        if (code < 0)
            return false;
        write_character(json, is_unprintable(code) ? '?' : code);
    }
    return copy_one_of(json, "\"");
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited */
static bool copy_value(cleaner *json, int32_t depth)
{
    skip_blanks(json);
    const bool is_object = peek(json) == '{';
    if (peek(json) == '"')
        return copy_string(json);
    if (depth == MOST_DEPTH || !copy_one_of(json, "{["))
        return copy_word(json, "true") || copy_word(json, "false") || copy_word(json, "null") ||
               copy_number(json);

    const char *close = is_object ? "}" : "]";
    if (copy_mark(json, close))
        return true;
    do {
        if (is_object && !(copy_string(json) && copy_mark(json, ":")))
            return false;
        if (!copy_value(json, depth + 1))
            return false;
    } while (copy_mark(json, ","));
    return copy_mark(json, close);
}

wg_status wgi_json_clean(const char *text, size_t length, char *out, wg_error *err)
{
    cleaner json = {text, text + length, out};
    skip_word(&json, "\xef\xbb\xbf");
    const bool is_sound = copy_value(&json, 0);
    skip_blanks(&json);
    *json.out = '\0';
    if (is_sound && json.at == json.end)
        return WG_OK;

    int32_t line = 1;
    int32_t column = 1;
    for (; text < json.at; text++) {
        line += *text == '\n';
        column = *text == '\n' ? 1 : column + ((*text & 0xc0) != 0x80);
    }
    wgi_fail(err, WG_ERROR_TEXT, "the view is not JSON, or is nested more than %d deep",
             MOST_DEPTH);
    wgi_error_at(err, line, column);
    return WG_ERROR_TEXT;
}
