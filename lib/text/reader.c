#include "text/reader.h"

#include <string.h>

#include "base/utf8.h"

wgi_reader wgi_reader_on(const wgi_line *line, wg_error *err)
{
    return (wgi_reader){line, 1, WG_OK, err};
}

void wgi_read_adopt(wgi_reader *in, wg_status status)
{
    if (status == WG_OK || in->status != WG_OK)
        return;
    in->status = status;
    const wgi_line *line = in->line;
    if (line->part != NULL) {
        wgi_error_append(in->err, " (in %s, line %d)", line->part, (int)line->part_number);
        wgi_error_at(in->err, line->number, line->number > 0);
    } else {
        wgi_error_at(in->err, line->number, line->words[wgi_max(in->next - 1, 0)].column);
    }
}

bool wgi_read_fail_as(wgi_reader *in, wg_status status, const char *rule, const char *format, ...)
{
    if (in->status != WG_OK)
        return false;
    va_list args;
    va_start(args, format);
    wgi_read_adopt(in, wgi_vfail(in->err, status, rule, format, args));
    va_end(args);
    return true;
}

wg_status wgi_text_lacks(wgi_text text, wg_error *err, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    wgi_vfail(err, WG_ERROR_TEXT, NULL, format, args);
    va_end(args);
    wgi_error_at(err, wgi_last_line_number(text), 1);
    return WG_ERROR_TEXT;
}

bool wgi_read_more(const wgi_reader *in)
{
    return in->status == WG_OK && in->next < in->line->count;
}

static const wgi_word *take_word(wgi_reader *in, const char *what)
{
    static const wgi_word nothing = {"", "", 0};
    if (wgi_read_more(in))
        return &in->line->words[in->next++];
    wgi_read_fail(in, "the line ends too soon: the %s is missing", what);
    return &nothing;
}

const char *wgi_read_word(wgi_reader *in, const char *what)
{
    return take_word(in, what)->text;
}

const char *wgi_read_typed(wgi_reader *in, const char *what)
{
    return take_word(in, what)->typed;
}

int32_t wgi_read_int(wgi_reader *in, const char *what, int32_t min, int32_t max)
{
    const char *word = wgi_read_typed(in, what);
    int32_t value;
    if (wgi_parse_int(word, &value) && value >= min && value <= max)
        return value;
    wgi_read_fail(in, "the %s must be a whole number from %d to %d, not \"%.40s\"", what, (int)min,
                  (int)max, word);
    return min;
}

uint64_t wgi_read_uint64(wgi_reader *in, const char *what)
{
    const char *word = wgi_read_typed(in, what);
    uint64_t value = 0;
    const char *at = word;
    for (; wgi_is_digit(*at) && value <= (UINT64_MAX - (uint64_t)(*at - '0')) / 10; at++)
        value = value * 10 + (uint64_t)(*at - '0');
    if (at > word && *at == '\0')
        return value;
    wgi_read_fail(in, "the %s must be a whole number below 2^64, not \"%.40s\"", what, word);
    return 0;
}

int32_t wgi_read_name(wgi_reader *in, const char *what, const char *const *names, int32_t count)
{
    const wgi_word *word = take_word(in, what);
    const int32_t found = wgi_find_name(word->text, names, count);
    if (found < 0 && wgi_read_fail(in, "unknown %s \"%.40s\"", what, word->typed))
        wgi_suggest(in->err, word->text, names, count);
    return wgi_max(found, 0);
}

const char *const wgi_no_and_yes[] = {"no", "yes"};

bool wgi_read_yes_no(wgi_reader *in)
{
    return wgi_read_name(in, "answer", wgi_no_and_yes, 2) == 1;
}

bool wgi_read_if(wgi_reader *in, const char *word)
{
    return wgi_read_name_if(in, &word, 1) == 0;
}

int32_t wgi_read_name_if(wgi_reader *in, const char *const *names, int32_t count)
{
    const int32_t found =
        wgi_read_more(in) ? wgi_find_name(in->line->words[in->next].text, names, count) : -1;
    in->next += found >= 0;
    return found;
}

const char *wgi_keep_text(wgi_reader *in, wgi_arena *arena, const char *text)
{
    const char *copy = wgi_arena_copy(arena, text, strlen(text));
    if (copy == NULL && in->status == WG_OK)
        in->status = wgi_out_of_memory(in->err);
    return copy != NULL ? copy : "";
}

wg_status wgi_read_end(wgi_reader *in)
{
    if (wgi_read_more(in)) {
        const char *extra = wgi_read_typed(in, "word");
        if (wgi_read_fail(in, "unexpected \"%.40s\": the line should end before it", extra) &&
            strstr(in->line->raw, "\xe2\x80\x9c") != NULL)
            wgi_error_append(in->err, "; only straight quotation marks keep words together");
    }
    return in->status;
}
