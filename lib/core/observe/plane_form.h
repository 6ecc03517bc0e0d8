/*
 * The form "planes": an image, and then flat parts. A game writes its parts with the code that
 * writes them for wg_state_observe, which is handed other places for the planes and the cells.
 */
#ifndef WGI_PLANE_FORM_H
#define WGI_PLANE_FORM_H

#include "core/observe/form.h"
#include "core/observe/game_ai.h"

typedef struct wgi_variant_parts wgi_variant_parts;

typedef struct wgi_plane_plan {
    wgi_plane_place *game_planes; /* in the order of the game's list; each in its own array */
    wg_plane core_planes[WGI_CORE_PLANES];
    int32_t *cell_places[2]; /* where each of the rules' cells lies, for each player */
    int32_t piece_columns;
    wgi_variant_parts *variants;
} wgi_plane_plan;

/* Adds a part of some layers: pictures for a width of WGI_BOARD. Returns its offset. */
int32_t wgi_add_layers(wg_observer *observer, int32_t array, wgi_plane_kind kind);

/* Says in `from` that a layer of a picture is another, with its cells flipped. */
void wgi_permute_picture(const wg_observer *observer, const wgi_flip *flip, int32_t *from,
                         int32_t offset, int32_t other_offset);

/* variant_parts.c: the fields and steps of variants. Pictures are added first, then the rest. */
wgi_variant_parts *wgi_find_variant_parts(wg_observer *observer); /* NULL: no memory */
void wgi_add_variant_parts(wg_observer *observer, wgi_variant_parts *parts, bool pictures);
void wgi_observe_variant_parts(const wgi_variant_parts *parts, const wgi_flip *flip,
                               const wg_state *state, const wgi_observation *out);
void wgi_permute_variant_parts(const wg_observer *observer, const wgi_variant_parts *parts,
                               const wgi_flip *flip, int32_t *from);

#endif
