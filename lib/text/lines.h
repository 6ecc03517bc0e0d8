/* Splitting the line format into lines and words. wargame(5) describes it. */
#ifndef WGI_LINES_H
#define WGI_LINES_H

#include "base/error.h"
#include "base/memory.h"

#define WGI_MAX_TEXT_BYTES (64 << 20)
#define WGI_MAX_LINES 3000000
#define WGI_MAX_LINE_BYTES 4096

typedef struct wgi_word {
    const char *text;  /* in lower case */
    const char *typed; /* as it was typed, without quotes */
    int32_t column;
} wgi_word;

typedef struct wgi_line {
    const wgi_word *words;
    const char *raw;            /* the whole line, with any comment */
    const char *part;           /* the name of the built-in text that it came from, or NULL */
    struct wgi_line_note *note; /* where a scenario's line gets its warning, or NULL */
    bool is_conditional;        /* it was written with `with` or `without` */
    bool is_edited;             /* it is what `amend` or `replace` has made */
    bool is_unchanged;          /* `amend` gave it the values that it had */
    bool is_meant;              /* its text starts with `add` or `replace` */
    int32_t count;              /* of words; 0 for a blank line or a comment */
    int32_t number;
    int32_t part_number; /* its number in that built-in text */
} wgi_line;

typedef struct wgi_text {
    wgi_line *lines;
    int32_t count;
} wgi_text;

#define WGI_EACH_LINE(line, text)                                                                  \
    for (const wgi_line *line = (text).lines;                                                      \
         (line) != NULL && (line) < (text).lines + (text).count; (line)++)

/* The result lives in the arena, and does not point into `bytes`. */
wg_status wgi_split_text(wgi_arena *arena, const char *bytes, size_t length, wgi_text *out,
                         wg_error *err);

/* Is shown a line that lasts only for the call. Any status but WG_OK ends the visit. */
typedef wg_status wgi_line_visitor(void *user, const wgi_line *line, wg_error *err);

/* Splits one line at a time and keeps none. Splitting a whole text can take 16 times its size. */
wg_status wgi_visit_lines(const wg_allocator *allocator, const char *bytes, size_t length,
                          wgi_line_visitor *visit, void *user, wg_error *err);

/* Where to put an error about what a text lacks. */
int32_t wgi_last_line_number(wgi_text text);

/* Whether a text reads back as one word if it is written without quotes. */
bool wgi_is_bare_word(const char *text);

/* Whether a line's first word is `keyword`. */
bool wgi_line_is(const wgi_line *line, const char *keyword);

/* The first line that starts with `keyword`, or NULL. */
const wgi_line *wgi_find_line(wgi_text text, const char *keyword);

/* Blanks a line that has been read, so that later readers of its text skip it. */
void wgi_strike_line(wgi_text text, const wgi_line *line);

/* A hash of the words alone: comments, spacing and letter case do not count. */
uint64_t wgi_text_digest(wgi_text text);

#endif
