/*
 * The form of a scenario's line: which thing it is about, which values it gives, and what it does
 * to an earlier line about the same thing. A keyword declares its form in its row. From that alone,
 * lib/edit/ carries out `amend`, `replace` and `drop`, and finds the edits that would be lost.
 *
 * A form lists the words after the keyword, in the order in which they are read:
 *
 *     rating       a word in a fixed place, which `amend` can also give by this name
 *     months...    the same for all words up to the next name
 *     morale:1     a name, and how many words follow it
 *     counts...    pairs such as "4 ca", each named by its second word
 *     items...     a list, from which `drop` can take single words
 *
 * A word that the form does not list is a name with one word after it, and any numbers and "by
 * RULE" after that. These marks may come first:
 *
 *     *   It is part of the key, which says what the line is about. So is the keyword.
 *     +   The same, and a new one defines a thing.
 *     !   Two lines that agree on all of these words should not both be in force.
 *     |   It takes the place of the one before.
 *     ~   It, and all that follow it, outlast a later line that leaves them out.
 *     &   It adds to what it was, and so may come again.
 *
 * "hill-dice<dice" says that giving the second resets the first.
 */
#ifndef WGI_FORMS_H
#define WGI_FORMS_H

#include "base/compiler.h"

struct wgi_reader;

/* What a line does to an earlier one that has its key. */
typedef enum wgi_way {
    WGI_LISTING, /* nothing that the key tells; its reader may call wgi_read_sets */
    WGI_SETTING, /* takes its place */
    WGI_MERGING, /* changes the values that it names */
    WGI_ADDING   /* stands beside it, though a designer may have meant it to take its place */
} wgi_way;

typedef struct wgi_form {
    wgi_way way;
    const char *words;

    const char *clears; /* a keyword whose earlier lines it cancels */
    bool needs_rows;    /* and which should then be given again */
    bool may_repeat;    /* the words marked "!" matter only against an included line */
    bool is_background; /* other keywords' lines are meant to paint over it */
    bool names_cell;    /* its first word is a cell, for which its second may then stand */
    bool is_reversible; /* its words mean the same from last to first */

    /* Optional. Reads an author's line again once the rules are built, to warn if it is idle. */
    void (*review)(const void *rules, struct wgi_reader *in);

    /* For a form that defines names. With neither of the first two, a thing acts by itself. */
    const char *used_by; /* the keywords whose lines use a thing by naming it */
    bool (*is_used)(const void *rules, const char *name);
    const char *built_in; /* a name that no line defines */
    bool is_piece;        /* `piece NAME absent` leaves a thing out of the game */
} wgi_form;

/* Parts of a keyword's row. */
#define WGI_LISTS(...) .form = {WGI_LISTING, .words = __VA_ARGS__}
#define WGI_SETS(...) .form = {WGI_SETTING, .words = __VA_ARGS__}
#define WGI_MERGES(...) .form = {WGI_MERGING, .words = __VA_ARGS__}
#define WGI_ADDS(...) .form = {WGI_ADDING, .words = __VA_ARGS__}

#endif
