/* The layout of observations: the game's planes, then the core's, then each variant's. */
#ifndef WGI_PLANES_H
#define WGI_PLANES_H

#include "core/observe/game_ai.h"

#define WGI_MAX_OBSERVATION (1 << 26)

/* A picture of the board. Doubled coordinates are halved, so that it has no gaps. */
static inline int32_t wgi_picture_columns(const wgi_grid *grid)
{
    return grid->shape == WGI_HEX_POINTY ? (grid->width + 1) / 2 : grid->width;
}

static inline int32_t wgi_picture_rows(const wgi_grid *grid)
{
    return grid->shape == WGI_HEX_FLAT ? (grid->height + 1) / 2 : grid->height;
}

static inline int32_t wgi_picture_place(const wgi_grid *grid, int32_t cell, int32_t columns)
{
    const wgi_point at = grid->points[cell];
    return at.y / (grid->shape == WGI_HEX_FLAT ? 2 : 1) * columns +
           at.x / (grid->shape == WGI_HEX_POINTY ? 2 : 1);
}

/* One of the game's planes, fitted to the scenario. */
wgi_plane_kind wgi_game_plane(const wg_rules *rules, int32_t plane);

/* A value of more than a byte takes a layer for each of its bytes, lowest first. */
wgi_plane_kind wgi_field_plane(const wg_field *field);

/* Fills in a caller's plane, whose size is set. */
wg_status wgi_give_plane(wg_plane ours, wg_plane *theirs, wg_error *err);

/* Lays out the planes, while rules are built. */
wg_status wgi_lay_out_planes(wg_rules *rules, wg_error *err);

#endif
