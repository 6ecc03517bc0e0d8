/* The inside of a wg_observer, and what a form of observation gives it. */
#ifndef WGI_FORM_H
#define WGI_FORM_H

#include <wargame/observer.h>

#include "core/observe/flips.h"
#include "core/state/state.h"

/* How a game looks to one player. */
typedef struct wgi_outlook {
    int32_t player;       /* whose pieces are "own" */
    int32_t viewer;       /* whose secrets are shown: the player's, or with WG_REFEREE all */
    const wgi_flip *flip; /* from the rules' cells, directions and actions to his */
} wgi_outlook;

typedef struct wgi_observer_form {
    /*
     * Adds the parts of both arrays with wgi_add_part, and keeps what it needs in the observer's
     * `plan`. `like` is NULL, or an observer whose room it must take where its own rules need less.
     */
    wg_status (*lay_out)(wg_observer *observer, const wg_observer *like, wg_error *err);

    /* Each writes into zeros. The second may be NULL, if the form has no static part. */
    void (*observe)(const wg_observer *observer, const wgi_outlook *outlook, const wg_state *state,
                    uint8_t *out);
    void (*draw_static)(const wg_observer *observer, const wgi_outlook *outlook, uint8_t *out);

    /*
     * A symmetry of WG_ARRAY_DYNAMIC or WG_ARRAY_STATIC: byte n of the flipped game's array is byte
     * `from[n]` of this game's, for either player. `from` starts as the identity. NULL if the form
     * has none.
     */
    void (*permute)(const wg_observer *observer, const wgi_flip *flip, int32_t array,
                    int32_t *from);
} wgi_observer_form;

#define WGI_LAYOUTS (WG_CELL_COLUMNS + 1)

/* The named parts of one array. */
typedef struct wgi_layout {
    wg_plane *planes;
    int32_t count, room;
    int32_t picture_count; /* the first of the planes, which make up the image */
    int32_t size;
    bool is_copy;   /* of another observer's, so that parts are found in it and not added */
    int32_t passed; /* in a copy, the planes up to the last that was found */
} wgi_layout;

struct wg_observer {
    const wg_rules *rules;
    int32_t flags;
    const wgi_observer_form *form;
    void *plan; /* the form's own */

    wgi_layout layouts[WGI_LAYOUTS];
    int32_t rows, columns;            /* of a picture of the board; a form may pad them */
    wgi_flip flips[WGI_MIRRORED + 1]; /* by kind; those that it has no use for are zeros */
    wgi_outlook outlooks[2];

    wg_status trouble; /* from wgi_add_part */
    wg_plane misfit;   /* for WG_ERROR_ARGUMENT, the part that a copied layout has no room for */
    wgi_arena arena;   /* holds all of this, and the struct itself */
};

/*
 * Adds a part at the end of an array, and returns its offset. Its `size` and `offset` are ignored,
 * and its name must last. A failure is kept in the observer, and reported once `lay_out` returns.
 * In a copied layout it finds the next such part, and those that it passes stay zeros.
 */
int32_t wgi_add_part(wg_observer *observer, int32_t array, wg_plane part);

/* Gives an array the layout that it has in `like`. A failure is kept in the same way. */
void wgi_copy_layout(wg_observer *observer, int32_t array, const wg_observer *like);

/* The part "variants/NAME" has a bit for each of a variant's values, in this many bytes. */
static inline int32_t wgi_switch_bytes(const wgi_variant *variant)
{
    return (wgi_max(variant->value_names.count, 1) + 7) / 8;
}

static inline void wgi_write_switch(const wgi_variant *variant, uint8_t *out)
{
    for (uint32_t rest = variant->values; rest != 0; rest >>= 8)
        *out++ = (uint8_t)rest;
}

extern const wgi_observer_form wgi_plane_form, wgi_token_form;

#endif
