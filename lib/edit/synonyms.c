#include "edit/synonyms.h"

#include <string.h>

uint64_t wgi_word_id(const wgi_synonyms *known, const char *word)
{
    return wgi_hash_word(known->language, 1, "", word);
}

bool wgi_learn_synonyms(wgi_synonyms *known, const wgi_term *term, const wgi_line *line)
{
    for (int32_t word = 1; term->form.names_cell && line->count > 2 && word <= 2; word++) {
        uint64_t *other =
            wgi_map_take(&known->others, wgi_word_id(known, line->words[word].text), sizeof *other);
        if (other == NULL)
            return false;
        *other = wgi_word_id(known, line->words[3 - word].text);
    }
    return true;
}

uint64_t wgi_synonym_of(const wgi_synonyms *known, const char *word)
{
    const uint64_t id = wgi_word_id(known, word);
    const uint64_t *other = wgi_map_get(&known->others, id);
    if (other != NULL) {
        /* The two no longer agree once the town has been moved or renamed. */
        const uint64_t *back = wgi_map_get(&known->others, *other);
        return *back == id ? *other : 0;
    }
    const char *slash = strchr(word, '/');
    if (slash == NULL)
        return 0;
    char turned[WGI_MAX_SPELLING];
    wgi_writer out = wgi_writer_on(turned, sizeof turned);
    wgi_writef(&out, "%s/%.*s", slash + 1, (int)(slash - word), word);
    return wgi_word_id(known, turned);
}

bool wgi_is_same_word(const wgi_synonyms *known, const wgi_word *a, const wgi_word *b)
{
    return strcmp(a->text, b->text) == 0 ||
           wgi_word_id(known, a->text) == wgi_word_id(known, b->text);
}

int32_t wgi_words_in_common(const wgi_synonyms *known, const wgi_line *a, const wgi_line *b)
{
    int32_t at = 0;
    while (at < a->count && at < b->count && wgi_is_same_word(known, &a->words[at], &b->words[at]))
        at++;
    return at;
}

int32_t wgi_synonyms_in_common(const wgi_synonyms *known, const wgi_line *a, const wgi_line *b,
                               int32_t at)
{
    while (at < a->count && at < b->count &&
           (wgi_is_same_word(known, &a->words[at], &b->words[at]) ||
            wgi_synonym_of(known, a->words[at].text) == wgi_word_id(known, b->words[at].text)))
        at++;
    return at;
}

bool wgi_is_reverse(const wgi_synonyms *known, const wgi_line *a, const wgi_line *b)
{
    for (int32_t at = 1; a->count == b->count && at < a->count; at++)
        if (!wgi_is_same_word(known, &a->words[at], &b->words[b->count - at]))
            return false;
    return a->count == b->count;
}
