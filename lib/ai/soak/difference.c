#include "ai/soak/difference.h"

#include <string.h>

enum {
    DEEPEST = 6,
    LONGEST_KEY = 24,
    SHOWN_BEFORE = 100,
    SHOWN_AFTER = 80
};

/* An object or an array that is open. */
typedef struct level {
    const char *start;
    const char *member; /* where the present member or element starts */
    int32_t index;
} level;

/* Writes the path to the byte at `end`, and returns the start of the object or array around it. */
static const char *write_path(wgi_writer *out, const char *json, const char *end)
{
    level open[DEEPEST];
    int32_t depth = 0;
    bool in_string = false;
    for (const char *at = json; at < end; at++) {
        if (*at == '\\') {
            at++;
        } else if (*at == '"' || in_string) {
            in_string ^= *at == '"';
        } else if (*at == '{' || *at == '[') {
            if (depth++ < DEEPEST)
                open[depth - 1] = (level){at, at + 1, 0};
        } else if (*at == '}' || *at == ']') {
            depth--;
        } else if (*at == ',' && wgi_below(depth - 1, DEEPEST)) {
            open[depth - 1].member = at + 1;
            open[depth - 1].index++;
        }
    }

    const char *start = json;
    for (int32_t at = 0; at < depth && at < DEEPEST; at++) {
        start = open[at].start;
        const char *member = open[at].member;
        if (*start == '[')
            wgi_writef(out, "[%d]", (int)open[at].index);
        else if (*member == '"')
            wgi_writef(out, "%s%.*s", at > 0 ? "." : "",
                       (int)wgi_min((int32_t)strcspn(member + 1, "\""), LONGEST_KEY), member + 1);
    }
    return start;
}

/* Writes the number of the line that holds `end`, and returns its start. */
static const char *write_line(wgi_writer *out, const char *text, const char *end)
{
    const char *start = text;
    int32_t line = 1;
    for (const char *at = text; at < end; at++) {
        if (*at == '\n') {
            start = at + 1;
            line++;
        }
    }
    wgi_writef(out, "line %d", (int)line);
    return start;
}

static bool is_inside_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static void write_excerpt(wgi_writer *out, const char *text, size_t from, size_t difference)
{
    size_t end = difference;
    while (end < difference + SHOWN_AFTER && text[end] != '\0' && text[end] != '\n')
        if (text[end++] == '}')
            break;
    while (from < end && is_inside_character(text[from]))
        from++;
    while (end > from && is_inside_character(text[end]))
        end--;
    wgi_write(out, "\n  ");
    wgi_write_bytes(out, text + from, end - from);
}

void wgi_write_difference(wgi_writer *out, const char *a, const char *b)
{
    size_t same = 0;
    while (a[same] != '\0' && a[same] == b[same])
        same++;

    wgi_write(out, "first at ");
    const bool is_json = a[0] == '{' || a[0] == '[';
    size_t from = (size_t)((is_json ? write_path : write_line)(out, a, a + same) - a);
    if (same - from > SHOWN_BEFORE)
        from = same - SHOWN_BEFORE;
    wgi_write(out, ":");
    write_excerpt(out, a, from, same);
    write_excerpt(out, b, from, same);
}
