/* What the numbers that variants keep stand for, so that an observer can draw them and flip them.
 */
#ifndef WGI_MEANINGS_H
#define WGI_MEANINGS_H

#include "core/observe/game_ai.h"

#define WGI_FIELD (-1) /* in place of an argument */

/* A value outside the range of its kind stands for none. */
struct wgi_meaning {
    const char *variant; /* NULL for a field that several share */
    const char *name;    /* of a field or a step */
    int32_t arg;         /* of a step, or WGI_FIELD */
    int32_t kind; /* WG_ACTION_NUMBER, _CELL, _PIECE, _DIRECTION or _CARD; _UNUSED if no news */

    /* Optional, for a field that has no value for "none": whether it means anything just now. */
    bool (*is_in_use)(const wg_state *state);

    const char *column; /* optional: one of the game's columns of tokens, which a field shares */
};

/*
 * Both go by the game's list of `meanings`, and then by the declaration: an argument's type, or a
 * field's value names, if those are the board's directions from 0, after at most one other.
 */
wgi_meaning wgi_meaning_of_field(const wg_rules *rules, const wgi_variant *variant,
                                 const wg_field *field);
int32_t wgi_meaning_of_arg(const wg_rules *rules, const wgi_variant *variant, const wg_step *step,
                           int32_t arg);

#endif
