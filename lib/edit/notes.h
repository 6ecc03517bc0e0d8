/*
 * What is known of each line of a scenario while it is read: who wrote it, what it has set, and its
 * warning. A line gets at most one, and only if it is the author's own: a shipped line is there to
 * be overridden.
 */
#ifndef WGI_NOTES_H
#define WGI_NOTES_H

#include "base/map.h"
#include "edit/terms.h"

typedef enum wgi_origin {
    WGI_OWN,
    WGI_COPIED, /* it is in the file, in a copy of a built-in text */
    WGI_INCLUDED,
    WGI_STANDARD,
    WGI_DEFINED /* by a variant */
} wgi_origin;

/* Where an edit took away a line that defined a name. */
typedef struct wgi_lost_name {
    const wgi_term *term;
    int32_t line, column;
} wgi_lost_name;

/* What the notes of one scenario share. */
typedef struct wgi_ledger {
    const wgi_language *language;
    wgi_arena *arena;
    wgi_map likenesses, facts;
    wgi_map lost_names; /* by wgi_hash_text */
    wgi_text dormant;   /* what the game's variants that are off would define */
    bool is_out_of_memory;
} wgi_ledger;

typedef struct wgi_line_note {
    wgi_ledger *ledger;
    wgi_line line;        /* a copy, since readers strike the lines of a text */
    const wgi_term *term; /* or NULL */
    wgi_origin origin;
    bool is_name_shipped;      /* a built-in text has a line with the same first two words */
    bool is_as_shipped;        /* or with all the same words */
    bool is_ignored;           /* it is for a variant that is off */
    bool has_copy;             /* the run that it starts has a copied line */
    struct wgi_line_note *run; /* the first of the adding lines in a row that have its key */
    wg_error *warning;
} wgi_line_note;

/* Some words of a line, which gave something its value. */
typedef struct wgi_fact {
    wgi_line_note *note; /* NULL until it has one */
    int32_t first, end;
    uint64_t value;
} wgi_fact;

wgi_ledger wgi_ledger_for(const wgi_language *language, wgi_arena *arena);

/* wgi_map_take, which tells the ledger if memory runs out. */
void *wgi_ledger_take(wgi_ledger *ledger, wgi_map *map, uint64_t key, size_t size);

/* Gives each line a note, or brings it up to date. A line of the file is taken to be WGI_OWN. */
void wgi_note_lines(wgi_ledger *ledger, wgi_text text, wgi_origin origin_of_parts);

/* Marks the lines of a file that are copies. It must have a long line of the same text. */
void wgi_find_copies(wgi_ledger *ledger, wgi_text text);

/* Gives an own line a warning, at one of its words, in place of any that it had. */
WGI_PRINTF(3, 4) void wgi_warn(wgi_line_note *note, int32_t word, const char *format, ...);

/* A short quotation for a warning. */
typedef struct wgi_quote {
    char text[64];
} wgi_quote;

/* The words of a line before `head`, and then those from `first` to `end`. */
wgi_quote wgi_quote_of(const wgi_line_note *note, int32_t head, int32_t first, int32_t end);

/* Where a line is, as in "on line 4". */
wgi_quote wgi_quote_place(const wgi_line_note *note);

/* Whether a list such as "card deck", which may be NULL, has a word. */
bool wgi_is_listed(const char *list, const char *word);

/* The dormant line that defines a name, if a line like this one could mean that thing; or NULL. */
const wgi_line *wgi_find_dormant(const wgi_line_note *note, const char *name);

/* Appends which variant such a line is from, and what to write. */
void wgi_explain_dormant(const wgi_line *definition, wg_error *err);

/* Warns the author of `old`, if need be, that `new` has taken its place. */
void wgi_override(const wgi_fact *old, const wgi_fact *new);

/*
 * For a reader: the word last read gives `value` to what is kept at `place`. This is for what lines
 * with different keys can set, such as the terrain of one hex.
 */
void wgi_read_sets(const wgi_reader *in, const void *place, int32_t value);

/* The same, if a later line is welcome to change it. */
void wgi_read_presets(const wgi_reader *in, const void *place, int32_t value);

/* For a reader: warns at the word last read, which will have no effect. */
#define wgi_read_warn(in, ...) wgi_warn((in)->line->note, (in)->next - 1, __VA_ARGS__)

#endif
