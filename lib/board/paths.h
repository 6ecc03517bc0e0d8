/*
 * Cheapest paths over a grid, by Dijkstra's method. The work and the memory follow the area that is
 * searched, not the size of the board, and nothing is allocated.
 *
 *     wgi_path nodes[512];
 *     wgi_paths paths;
 *     wgi_paths_start(&paths, grid, nodes, WGI_COUNT(nodes));
 *     wgi_paths_add(&paths, from, 0);
 *     if (wgi_paths_search(&paths, allowance, cost_of_step, &mover))
 *         wgi_json_paths(json, &paths);
 */
#ifndef WGI_PATHS_H
#define WGI_PATHS_H

#include "board/grid.h"
#include "text/json.h"

#define WGI_BARRED (-1)

/* The cheapest way that is known to a cell. */
typedef struct wgi_path {
    int32_t cost;
    int16_t cell;
    int16_t before; /* the node that it is reached from, or -1 for a start */

    /* The search's own: a hash chain, this node's place in the queue, and the node at this place.
     */
    int16_t next_alike, place, queued;
} wgi_path;

typedef struct wgi_paths {
    const wgi_grid *grid;
    wgi_path *nodes; /* the starts, then the other cells in the order that they were first seen */
    int32_t count, capacity;
    int32_t waiting;
    int32_t goal; /* if the caller sets one, the search ends once the path to it is known */
    bool overflowed;
    int16_t chains[256];
} wgi_paths;

/*
 * The cost, 0 or more, of a step to a neighbour that is on the board; or WGI_BARRED. `from` tells
 * the cell, what was spent to get there, and whether it is a start.
 */
typedef int32_t wgi_step_cost(void *user, const wgi_path *from, int32_t direction);

/* Readies a search that can hold `capacity` cells, at most WGI_MAX_CELLS. */
void wgi_paths_start(wgi_paths *paths, const wgi_grid *grid, wgi_path *nodes, int32_t capacity);

/* Adds a cell to start from, and what it costs to be there. */
void wgi_paths_add(wgi_paths *paths, int32_t cell, int32_t cost);

/* Finds every cell that can be reached for at most `budget`. False if they do not all fit. */
bool wgi_paths_search(wgi_paths *paths, int32_t budget, wgi_step_cost *cost_of, void *user);

/* The path to a cell, or NULL if it was not reached. */
const wgi_path *wgi_path_to(const wgi_paths *paths, int32_t cell);

/* False for a start that cost nothing, which is where the piece stands. */
static inline bool wgi_is_a_move(const wgi_path *path)
{
    return path->before >= 0 || path->cost > 0;
}

/* The move after `last` on the way to `end`, or the first if `last` is NULL. NULL if there is none.
 */
const wgi_path *wgi_next_on_path(const wgi_paths *paths, const wgi_path *end, const wgi_path *last);

/* Writes the members "cost" and "path", the labels of the cells that it enters. */
void wgi_json_path(wgi_json *json, const wgi_paths *paths, const wgi_path *end);

/*
 * Writes the members "cells", the labels of all that was reached, and "paths": for each its "hex",
 * "cost" and "path". Where the piece stands is left out of both.
 */
void wgi_json_paths(wgi_json *json, const wgi_paths *paths);

#endif
