#include "text/locate.h"

#include <string.h>

#include "base/utf8.h"

#define MOST_ROWS 1000

static bool is_among(const char *word, const char *alternatives)
{
    for (const char *next = alternatives;; next++) {
        const char *letter = word;
        for (; *letter != '\0' && *letter == wgi_lower(*next); letter++)
            next++;
        if (*letter == '\0' && (*next == '|' || *next == '\0'))
            return true;
        if ((next = strchr(next, '|')) == NULL)
            return false;
    }
}

wgi_word_place wgi_find_words(wgi_text text, const char *const *words)
{
    wgi_word_place best = {NULL, 0};
    int32_t most = 1;
    WGI_EACH_LINE (line, text) {
        if (line->count == 0 || !is_among(line->words[0].text, words[0]))
            continue;
        wgi_word_place here = {line, 0};
        int32_t found = 1;
        for (int32_t at = 1; at < line->count && words[found] != NULL; at++) {
            if (is_among(line->words[at].text, words[found])) {
                here.word = at;
                found++;
            }
        }
        /* The keyword alone is not enough, if more was asked for. */
        if (found >= most && (found > 1 || words[1] == NULL)) {
            most = found;
            best = here;
        }
    }
    return best;
}

wg_status wgi_put_error_at(wgi_text text, wgi_word_place place, wg_status status, wg_error *err)
{
    if (place.line != NULL) {
        wgi_reader in = wgi_reader_on(place.line, err);
        in.next = place.word + 1;
        wgi_read_adopt(&in, status);
    } else if (status != WG_OK) {
        wgi_error_at(err, wgi_last_line_number(text), 1);
    }
    return status;
}

wg_status wgi_put_error_at_words(wgi_text text, const char *const *words, wg_status status,
                                 wg_error *err)
{
    return wgi_put_error_at(text, wgi_find_words(text, words), status, err);
}

static int32_t number_word(wgi_rows rows)
{
    return rows.map != NULL ? 2 : 1;
}

/* The row that a line draws, counted from 0, or -1. */
static int32_t row_of(const wgi_line *line, wgi_rows rows)
{
    const int32_t word = number_word(rows);
    int32_t row;
    const bool is_row = wgi_line_is(line, rows.keyword) && line->count > word + 1 &&
                        (rows.map == NULL || wgi_same_name(line->words[1].text, rows.map)) &&
                        wgi_parse_int(line->words[word].text, &row) && row >= rows.first;
    return is_row && row - rows.first < MOST_ROWS ? row - rows.first : -1;
}

wgi_word_place wgi_find_row(wgi_text text, wgi_rows rows, int32_t row)
{
    wgi_word_place place = {NULL, number_word(rows)};
    WGI_EACH_LINE (line, text)
        if (row_of(line, rows) == row - rows.first)
            place.line = line;
    return place;
}

wg_status wgi_check_rows(wgi_text text, wgi_rows rows, wg_error *err)
{
    const int32_t word = number_word(rows);
    const wgi_line *drawn[MOST_ROWS] = {NULL};
    const wgi_line *repeat = NULL;
    WGI_EACH_LINE (line, text) {
        const int32_t row = row_of(line, rows);
        if (row < 0)
            continue;
        const wgi_line *before = drawn[row];
        if (before != NULL && (!rows.has_column || strcmp(before->words[word + 1].text,
                                                          line->words[word + 1].text) == 0))
            repeat = line;
        drawn[row] = line;
    }
    for (int32_t row = 0; repeat != NULL && row <= rows.last - rows.first && row < MOST_ROWS; row++)
        if (drawn[row] == NULL)
            return wgi_put_error_at(
                text, (wgi_word_place){repeat, word},
                wgi_fail(err, WG_ERROR_TEXT,
                         "row %s is drawn twice, and row %d not at all; to draw a row "
                         "again, start its line with \"replace\"",
                         repeat->words[word].text, (int)(rows.first + row)),
                err);
    return WG_OK;
}

static bool is_used(wgi_text text, const char *keyword, const char *name)
{
    WGI_EACH_LINE (line, text)
        for (int32_t at = wgi_line_is(line, keyword) ? 2 : 1; at < line->count; at++)
            if (wgi_same_name(line->words[at].text, name))
                return true;
    return false;
}

wg_status wgi_check_new_name(wgi_text text, const char *keyword, const char *const *names,
                             int32_t index, wg_error *err)
{
    const char *name = names[index];
    for (int32_t earlier = 0; earlier < index; earlier++) {
        if (!wgi_is_typo_for(name, names[earlier]))
            continue;
        const wgi_word_place place = wgi_find_words(text, WGI_WORDS(keyword, name));
        if (place.line == NULL || is_used(text, keyword, name))
            return WG_OK;
        wgi_fail(err, WG_ERROR_TEXT,
                 "\"%s\" would be a new %s that nothing uses; did you mean \"%s\"?", name, keyword,
                 names[earlier]);
        return wgi_put_error_at(text, place, WG_ERROR_TEXT, err);
    }
    return WG_OK;
}
