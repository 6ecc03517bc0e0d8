/* Comparing the words of edits. A town may go by its hex, and a hexside by its other bank. */
#ifndef WGI_SYNONYMS_H
#define WGI_SYNONYMS_H

#include "base/map.h"
#include "edit/terms.h"

/* Start it as `{language, {.arena = arena}}`. */
typedef struct wgi_synonyms {
    const wgi_language *language;
    wgi_map others;
} wgi_synonyms;

/* What stands for a word here: a hash in which its spellings agree, but not its synonyms. */
uint64_t wgi_word_id(const wgi_synonyms *known, const char *word);

/* Learns any name that a line gives to a cell. Returns false if memory ran out. */
bool wgi_learn_synonyms(wgi_synonyms *known, const wgi_term *term, const wgi_line *line);

/* The id of the other way to say a word, or 0. */
uint64_t wgi_synonym_of(const wgi_synonyms *known, const char *word);

bool wgi_is_same_word(const wgi_synonyms *known, const wgi_word *a, const wgi_word *b);

/* How many words start both lines. The second goes on from `at`, and lets synonyms count. */
int32_t wgi_words_in_common(const wgi_synonyms *known, const wgi_line *a, const wgi_line *b);
int32_t wgi_synonyms_in_common(const wgi_synonyms *known, const wgi_line *a, const wgi_line *b,
                               int32_t at);

/* Whether what follows one line's keyword is what follows the other's, backwards. */
bool wgi_is_reverse(const wgi_synonyms *known, const wgi_line *a, const wgi_line *b);

#endif
