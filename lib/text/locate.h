/* Finding the line of a fault that shows only once a whole text has been read. */
#ifndef WGI_LOCATE_H
#define WGI_LOCATE_H

#include "text/reader.h"

/*
 * What to look for: a keyword, and then words that its line has, in that order. Each may list
 * alternatives, as in WGI_WORDS("unit|general", "12,4").
 */
#define WGI_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct wgi_word_place {
    const wgi_line *line; /* NULL for none */
    int32_t word;
} wgi_word_place;

/* The last of the lines that have the most of `words`. */
wgi_word_place wgi_find_words(wgi_text text, const char *const *words);

/* Puts a failure at a place, or without one at the end of the text. Returns the status. */
wg_status wgi_put_error_at(wgi_text text, wgi_word_place place, wg_status status, wg_error *err);

/* The same, at the place that wgi_find_words gives. */
wg_status wgi_put_error_at_words(wgi_text text, const char *const *words, wg_status status,
                                 wg_error *err);

/* The numbered rows in which a map is drawn. */
typedef struct wgi_rows {
    const char *keyword;
    const char *map; /* a name that follows the keyword, or NULL */
    bool has_column; /* a row may be given in pieces, by a column after its number */
    int32_t first, last;
} wgi_rows;

/* The number of the last line that draws a row. */
wgi_word_place wgi_find_row(wgi_text text, wgi_rows rows, int32_t row);

/*
 * Refuses a row that is drawn twice while another is not drawn at all: it was copied, and not
 * renumbered. In a map that is complete, a row drawn again is a change that was meant.
 */
wg_status wgi_check_rows(wgi_text text, wgi_rows rows, wg_error *err);

/*
 * A line that starts with `keyword` and a new name defines something, so a misspelt name is no
 * error by itself. This refuses names[index] if it is nearly an earlier one, and nothing uses it.
 */
wg_status wgi_check_new_name(wgi_text text, const char *keyword, const char *const *names,
                             int32_t index, wg_error *err);

#endif
