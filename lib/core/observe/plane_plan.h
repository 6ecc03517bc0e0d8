/* The plan of the form "planes", and the shapes of its parts. */
#ifndef WGI_PLANE_PLAN_H
#define WGI_PLANE_PLAN_H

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

/* A part of some layers: pictures for a width of WGI_BOARD. */
wg_plane wgi_shape_of(const wg_observer *observer, wgi_plane_kind kind);

/* Adds such a part, and returns its offset. */
int32_t wgi_add_layers(wg_observer *observer, int32_t array, wgi_plane_kind kind);

/* Says in `from` that a layer of a picture is another, with its cells flipped. */
void wgi_permute_picture(const wg_observer *observer, const wgi_flip *flip, int32_t *from,
                         int32_t offset, int32_t other_offset);

#endif
