/* What a game says of each type of wg_effect that it has. core/variant/effects.h runs them. */
#ifndef WGI_EFFECT_KIND_H
#define WGI_EFFECT_KIND_H

#include <wargame/variant.h>

#include "base/compiler.h"

#define WGI_EFFECT_TYPES (WG_EFFECT_END + 1)

/* The members of a wg_effect, as bits. */
enum {
    WGI_ITS_PLAYER = 1 << 0,
    WGI_ITS_PIECE = 1 << 1,
    WGI_ITS_UNITS = 1 << 2,
    WGI_ITS_CELL = 1 << 3,
    WGI_ITS_TO = 1 << 4,
    WGI_ITS_KIND = 1 << 5,
    WGI_ITS_AMOUNT = 1 << 6,
    WGI_ITS_RESULT = 1 << 7
};

/*
 * The core checks that a player, piece or cell that a variant gives exists, and that an amount,
 * kind or result is in its range. A member in `optional` may also be -1.
 */
typedef struct wgi_effect_kind {
    uint32_t heard;     /* the members that variants are told; 0 if the game has no such effect */
    uint32_t amendable; /* those that `before` may change */
    uint32_t needed;    /* those that wg_cause reads */
    uint32_t optional;
    int32_t least_amount, most_amount;
    int32_t result_count;
    int32_t (*kind_count)(const wg_state *state);

    /* Whether `cause` can run now, and leave a sound state. Both are NULL if it is only heard. */
    bool (*is_possible)(const wg_state *state, const wg_effect *effect);
    void (*cause)(wg_state *state, const wg_effect *effect);

    /* Optional: a further test of what `before` has made of an effect. */
    bool (*may_become)(const wg_state *state, const wg_effect *original, const wg_effect *amended);
} wgi_effect_kind;

#endif
