/* How a view's members are put in words. This table is all that an account knows of any game. */
#ifndef WGI_DR_PHRASES_H
#define WGI_DR_PHRASES_H

#include "draw/words/draft.h"

enum {
    /* What its numbers stand for. */
    DR_CELLS = 1 << 0,
    DR_SIDES = 1 << 1,
    DR_PIECES = 1 << 2,

    DR_BY_SIDE = 1 << 3,     /* an array of a value for each side */
    DR_UNLESS_NONE = 1 << 4, /* 0 and "none" are not worth saying */

    /* When and where it is told. Most members have none of these. */
    DR_NEVER = 1 << 5,   /* other words tell it, or it is only book-keeping */
    DR_MINOR = 1 << 6,   /* if there is room */
    DR_COUNTER = 1 << 7, /* straight after a piece's strength */
    DR_WHERE = 1 << 8,   /* in the heading of a piece that is off the board */
    DR_PLACING = DR_NEVER | DR_MINOR | DR_COUNTER | DR_WHERE,

    DR_IF_ACTIVE = 1 << 9,   /* only for a piece of the side whose turn it is */
    DR_IF_CHANGED = 1 << 10, /* only if it is not the piece's strength */

    /* Of a cell's feature. */
    DR_LANDMARK = 1 << 11, /* the cell is always listed among the places */
    DR_CLOSED = 1 << 12,   /* nothing else about the cell matters */

    /* Of its form. */
    DR_ALONE = 1 << 13,   /* it has a line of its own */
    DR_BY_CELL = 1 << 14, /* an object's keys are cells' labels */
    DR_TALLY = 1 << 15    /* an object's values are counts of its keys */
};

/* The most characters that an account of the game should have. */
size_t wgi_dr_room_for(const dr_draft *draft);

/* A member of an object in the view, and how it is told. */
typedef struct dr_member {
    const char *key; /* in JSON */
    int flags;
    const char *words; /* "{}" stands for the value; NULL is the key and then the value */
} dr_member;

/* One of the game's own, and one of a variant's `fields`. */
dr_member wgi_dr_member(const dr_draft *draft, const char *key);
dr_member wgi_dr_field(const dr_draft *draft, const char *key);

/* Whether a feature has a flag, and whether one of a cell's has. */
bool wgi_dr_is_feature(const dr_draft *draft, const dr_symbol *feature, int flag);
bool wgi_dr_has_feature(const dr_draft *draft, const dr_cell *cell, int flag);

#endif
