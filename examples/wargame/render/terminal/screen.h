/* A scene on the terminal: a window on the board, its legend, and the state of play. */
#ifndef SCREEN_H
#define SCREEN_H

#include <wargame.h>

#include "render/scene.h"

struct window {
    bool whole;        /* print all of the board, however large */
    int lines;         /* if not 0, fit in this many, at the cost of the legend and notes */
    int centre;        /* a cell's id, or -1 to follow the action */
    int recent;        /* the id of the cell where something last happened, or -1 */
    struct offset pan; /* in half windows, east and south */
};

#define FOLLOWING_WINDOW ((struct window){.centre = -1, .recent = -1})

/* A pan past the edge of the board is cut back. */
void print_scene(const struct scene *scene, struct window *window);

/* The same for a state. Returns false, with a message, if it cannot be viewed. */
bool print_state(const wg_state *state, int viewer, struct window *window);

/* Everything about one cell, in words. */
void print_cell(const struct scene *scene, const struct cell *cell);

#endif
