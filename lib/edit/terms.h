/* A scenario's keywords, and taking a line apart by its keyword's form. */
#ifndef WGI_TERMS_H
#define WGI_TERMS_H

#include "base/utf8.h"
#include "text/forms.h"
#include "text/reader.h"
#include "text/writer.h"

/* One entry of a form's words. */
typedef struct wgi_form_slot {
    const char *name;
    const char *reset_by; /* or NULL */
    int32_t group;        /* the first of the slots that take each other's place */
    int32_t length;       /* of words after its name; -1 if it has a fixed place instead */
    bool is_rest, is_key, defines, is_unique, outlasts, accumulates;
} wgi_form_slot;

/* A keyword, with its form taken apart. */
typedef struct wgi_term {
    const char *keyword;
    const char *second; /* a word that must follow the keyword, or NULL */
    wgi_form form;
    const wgi_form_slot *slots;
    int32_t slot_count;
    int32_t counts, items; /* those slots, or -1 */
    bool has_unique, is_variants;
} wgi_term;

#define WGI_MAX_SPELLING 48

/* The keywords of a scenario, and what this layer asks of the rules that are being built. */
typedef struct wgi_language {
    wgi_term *terms;
    int32_t count;
    const void *rules;

    /* A word's usual spelling, perhaps in `room`; NULL if it names nothing. `what` is its slot. */
    const char *(*spell)(const void *rules, const char *what, const char *word, char *room);

    /* -1 if there is no such variant. */
    int32_t (*is_on)(const void *rules, const char *variant);

    /* The variant that would read a line, if that is off; or NULL. */
    const char *(*ignored_without)(const void *rules, const wgi_line *line);

    /* Each built-in text in turn, and then NULL. */
    const char *(*built_in)(const void *rules, int32_t index);
} wgi_language;

/* Adds a term, for which there must be room. Gives NULL if memory ran out. */
wgi_term *wgi_add_term(wgi_language *language, wgi_arena *arena, const char *keyword,
                       wgi_form form);

/* The first term that fits a line, or NULL. */
const wgi_term *wgi_term_of(const wgi_language *language, const wgi_line *line);

/* Whether a line starts with `word`, and no variant has made that a keyword of its own. */
bool wgi_has_prefix(const wgi_language *language, const wgi_line *line, const char *word);

/* A line without its first words. */
wgi_line wgi_line_after(wgi_line line, int32_t words);

/* Some words of a line, which give one value. */
typedef struct wgi_value {
    const char *name;
    const wgi_form_slot *slot; /* NULL if the form does not list it */
    int32_t group;
    int32_t first, end;
} wgi_value;

#define WGI_MAX_VALUES 64 /* any more count as part of the last */

/* A line, taken apart by its form. */
typedef struct wgi_parts {
    uint64_t key;    /* 0 if it names nothing */
    uint64_t unique; /* of the words marked "!"; 0 if the form has none */
    int32_t key_end; /* the word after the last of the key */
    int32_t count;
    wgi_value values[WGI_MAX_VALUES];
} wgi_parts;

/* With `is_partial`, the line may leave out whatever follows its key, or give it by name. */
void wgi_take_apart(const wgi_language *language, const wgi_term *term, const wgi_line *line,
                    bool is_partial, wgi_parts *out);

/* The last value of `parts` that takes the place of one from another line, or NULL. */
const wgi_value *wgi_counterpart(const wgi_parts *parts, const wgi_value *value);

/* The words of a line's `items...`, or NULL. */
const wgi_value *wgi_items_of(const wgi_term *term, const wgi_parts *parts);

/* The word with which a line defines a name, or 0. */
int32_t wgi_defined_word(const wgi_language *language, const wgi_term *term, const wgi_line *line);

/* A step of FNV-1a, in any letter case. Mix the result before it is used as a key. */
static inline uint64_t wgi_hash_letter(uint64_t hash, char letter)
{
    return (hash ^ (unsigned char)wgi_lower(letter)) * 0x100000001b3U;
}

uint64_t wgi_hash_text(uint64_t hash, const char *text);

/* Hashes a word so that its spellings agree, as 07 and +7 do. Gives 0 if it names nothing. */
uint64_t wgi_hash_word(const wgi_language *language, uint64_t hash, const char *what,
                       const char *word);

/* The same for some words of a line, whatever they stand for. */
uint64_t wgi_hash_words(const wgi_language *language, const wgi_line *line, int32_t first,
                        int32_t end);

/* Writes some words of a line so that they read back. */
void wgi_write_words(wgi_writer *out, const wgi_line *line, int32_t first, int32_t end);

#endif
