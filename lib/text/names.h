/* Comparing names in any letter case, lists of them, and suggestions for misspelt ones. */
#ifndef WGI_NAMES_H
#define WGI_NAMES_H

#include "base/error.h"
#include "base/memory.h"

#define WGI_MAX_NAME 48 /* bytes, with the NUL */

bool wgi_same_name(const char *a, const char *b);

/* Whether it is fit for a spec: lower-case letters, digits and hyphens. */
bool wgi_is_plain_name(const char *name);

/* The place of `name` among `names`, or -1. */
int32_t wgi_find_name(const char *name, const char *const *names, int32_t count);

/* A whole number within 32 bits, with an optional sign. */
bool wgi_parse_int(const char *text, int32_t *out);

/* How often a list such as "left centre right" has the first `length` bytes of `word`. */
int32_t wgi_count_word(const char *words, const char *word, size_t length);

/* Ends a text at its first `mark`, and gives what followed; NULL if it has none. */
char *wgi_cut_at(char *text, char mark);

typedef struct wgi_names {
    const char **at;
    int32_t count;
} wgi_names;

/* Splits a list such as "left centre right". NULL is an empty list. False if memory ran out. */
bool wgi_split_names(wgi_arena *arena, const char *list, wgi_names *out);

/* Whether one name is so like another that it may be a typing mistake. */
bool wgi_is_typo_for(const char *typed, const char *name);

/* Finds the nearest of the names that it is shown. Start it as `{.typed = word}`. */
typedef struct wgi_guess {
    const char *typed;
    char nearest[96];
    int32_t distance;
} wgi_guess;

void wgi_guess_consider(wgi_guess *guess, const char *name);

/* Appends `; did you mean "..."?` to an error. */
void wgi_guess_suggest(const wgi_guess *guess, wg_error *err);

/* Append the nearest of some names to `typed`. The second lists them instead, if they are few. */
void wgi_suggest_nearest(wg_error *err, const char *typed, const char *const *names, int32_t count);
void wgi_suggest(wg_error *err, const char *typed, const char *const *names, int32_t count);

#endif
