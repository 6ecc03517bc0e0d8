/*
 * Zones of control. A force is two sets of cells: those that it holds, and its zone, which is every
 * cell next to one of them. The zone is kept up as pieces move, so that asking costs one test.
 */
#ifndef WGI_ZONES_H
#define WGI_ZONES_H

#include "board/cells.h"
#include "board/grid.h"

/* The sets lie in the game's state. Both start empty. */
typedef struct wgi_force {
    uint64_t *held, *zone;
} wgi_force;

/* A piece has entered a cell. */
void wgi_occupy(const wgi_grid *grid, wgi_force force, int32_t cell);

/* The last piece has left a cell. */
void wgi_vacate(const wgi_grid *grid, wgi_force force, int32_t cell);

#endif
