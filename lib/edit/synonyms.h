/* Second ways to name a thing in an edit: a town by its hex, and a hexside from its other bank. */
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

#endif
