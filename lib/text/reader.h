/*
 * Reading the words of a line in order.
 *
 * The first error sticks, with its line and column. After it every read gives a harmless value (the
 * least allowed, or ""), so a function can read a whole line and leave the check to its caller.
 */
#ifndef WGI_READER_H
#define WGI_READER_H

#include "text/lines.h"
#include "text/names.h"

typedef struct wgi_reader {
    const wgi_line *line;
    int32_t next; /* the word to be read */
    wg_status status;
    wg_error *err;
} wgi_reader;

/* Starts after the line's keyword. */
wgi_reader wgi_reader_on(const wgi_line *line, wg_error *err);

/* In these, `what` names the thing wanted, for the error: "side", "number of figures". */
const char *wgi_read_word(wgi_reader *in, const char *what);  /* in lower case */
const char *wgi_read_typed(wgi_reader *in, const char *what); /* as typed */
int32_t wgi_read_int(wgi_reader *in, const char *what, int32_t min, int32_t max);
uint64_t wgi_read_uint64(wgi_reader *in, const char *what);
int32_t wgi_read_name(wgi_reader *in, const char *what, const char *const *names, int32_t count);
bool wgi_read_yes_no(wgi_reader *in);

extern const char *const wgi_no_and_yes[2];

/* Copies a text into an arena. If memory runs out, the reader fails and the copy is "". */
const char *wgi_keep_text(wgi_reader *in, wgi_arena *arena, const char *text);

/* Takes the next word if it is one of `names`, and gives its place; otherwise -1. */
int32_t wgi_read_name_if(wgi_reader *in, const char *const *names, int32_t count);

/* Takes the next word if it is `word`. */
bool wgi_read_if(wgi_reader *in, const char *word);

/* Whether words are left and nothing has failed. */
bool wgi_read_more(const wgi_reader *in);

/* Fails if words are left. Returns the reader's status. */
wg_status wgi_read_end(wgi_reader *in);

/* Fails at the word last read. Returns false if an earlier error stands in its place. */
WGI_PRINTF(4, 5)
bool wgi_read_fail_as(wgi_reader *in, wg_status status, const char *rule, const char *format, ...);

/* The same for a mistake, a broken rule of the game, and a limit of the library. */
#define wgi_read_fail(in, ...) wgi_read_fail_as(in, WG_ERROR_TEXT, NULL, __VA_ARGS__)
#define wgi_read_forbid(in, rule, ...) wgi_read_fail_as(in, WG_ERROR_TEXT, rule, __VA_ARGS__)
#define wgi_read_limit(in, ...) wgi_read_fail_as(in, WG_ERROR_LIMIT, NULL, __VA_ARGS__)

/* Fails at the word last read, with the message that is already in the error. */
void wgi_read_adopt(wgi_reader *in, wg_status status);

/* Fails at the last line of a text, for something that it lacks. */
WGI_PRINTF(3, 4) wg_status wgi_text_lacks(wgi_text text, wg_error *err, const char *format, ...);

#endif
