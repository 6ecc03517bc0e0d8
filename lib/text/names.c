#include "text/names.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

bool wgi_same_name(const char *a, const char *b)
{
    for (; wgi_lower(*a) == wgi_lower(*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

bool wgi_is_plain_name(const char *name)
{
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return length > 0 && length < WGI_MAX_NAME && name[length] == '\0';
}

int32_t wgi_find_name(const char *name, const char *const *names, int32_t count)
{
    for (int32_t at = 0; at < count; at++)
        if (wgi_same_name(name, names[at]))
            return at;
    return -1;
}

bool wgi_parse_int(const char *text, int32_t *out)
{
    const bool negative = *text == '-';
    text += negative || *text == '+';
    int64_t value = 0;
    do {
        if (!wgi_is_digit(*text))
            return false;
        value = value * 10 + (*text - '0');
        if (value > (int64_t)INT32_MAX + negative)
            return false;
    } while (*++text != '\0');
    *out = (int32_t)(negative ? -value : value);
    return true;
}

int32_t wgi_count_word(const char *words, const char *word, size_t length)
{
    int32_t count = 0;
    for (; *words != '\0'; words += *words == ' ') {
        const size_t here = strcspn(words, " ");
        count += here > 0 && here == length && memcmp(words, word, length) == 0;
        words += here;
    }
    return count;
}

char *wgi_cut_at(char *text, char mark)
{
    char *rest = strchr(text, mark);
    if (rest != NULL)
        *rest++ = '\0';
    return rest;
}

bool wgi_split_names(wgi_arena *arena, const char *list, wgi_names *out)
{
    *out = (wgi_names){NULL, 0};
    if (list == NULL)
        return true;
    const size_t length = strlen(list);
    char *copy = wgi_arena_copy(arena, list, length);
    out->at = wgi_arena_take(arena, length / 2 + 1, sizeof *out->at);
    if (copy == NULL || out->at == NULL)
        return false;

    for (size_t at = 0; at < length; at++) {
        if (copy[at] == ' ')
            copy[at] = '\0';
        else if (at == 0 || copy[at - 1] == '\0')
            out->at[out->count++] = copy + at;
    }
    return true;
}

/* The edit distance between the first 63 bytes of each. A swap of neighbours is one edit. */
static int32_t edit_distance(const char *a, const char *b)
{
    int32_t edits[64][64];
    const int32_t rows = wgi_min((int32_t)strlen(a), 63);
    const int32_t columns = wgi_min((int32_t)strlen(b), 63);
    for (int32_t i = 0; i <= rows; i++) {
        for (int32_t j = 0; j <= columns; j++) {
            int32_t least = i + j;
            if (i > 0 && j > 0)
                least = wgi_min(wgi_min(edits[i - 1][j], edits[i][j - 1]) + 1,
                                edits[i - 1][j - 1] + (wgi_lower(a[i - 1]) != wgi_lower(b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = wgi_min(least, edits[i - 2][j - 2] + 1);
            edits[i][j] = least;
        }
    }
    return edits[rows][columns];
}

bool wgi_is_typo_for(const char *typed, const char *name)
{
    return edit_distance(typed, name) <= (strlen(name) < 8 ? 1 : 2) && strlen(name) > 3;
}

void wgi_guess_consider(wgi_guess *guess, const char *name)
{
    /* Someone who types a whole part of a name means that name, however long the rest. */
    const bool is_part = strlen(guess->typed) >= 4 && strstr(name, guess->typed) != NULL;
    const int32_t distance = is_part ? 1 : edit_distance(guess->typed, name);
    if (guess->nearest[0] == '\0' || distance < guess->distance) {
        guess->distance = distance;
        (void)snprintf(guess->nearest, sizeof guess->nearest, "%s", name);
    }
}

void wgi_guess_suggest(const wgi_guess *guess, wg_error *err)
{
    const bool is_near = 2 * (size_t)guess->distance <= strlen(guess->typed) + 1;
    if (guess->nearest[0] != '\0')
        wgi_error_append(err, is_near ? "; did you mean \"%s\"?" : "; the nearest is \"%s\"",
                         guess->nearest);
}

void wgi_suggest_nearest(wg_error *err, const char *typed, const char *const *names, int32_t count)
{
    wgi_guess guess = {.typed = typed};
    for (int32_t at = 0; at < count; at++)
        wgi_guess_consider(&guess, names[at]);
    wgi_guess_suggest(&guess, err);
}

void wgi_suggest(wg_error *err, const char *typed, const char *const *names, int32_t count)
{
    if (count > 6) {
        wgi_suggest_nearest(err, typed, names, count);
        return;
    }
    for (int32_t at = 0; at < count; at++) {
        const char *joint = at == 0 ? "; expected " : at < count - 1 ? ", " : " or ";
        wgi_error_append(err, "%s%s", joint, names[at]);
    }
}
