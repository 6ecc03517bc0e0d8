/* The library's drawings of a position, fitted to the terminal. */
#ifndef SCREEN_H
#define SCREEN_H

#include <stdbool.h>
#include <wargame/draw.h>

struct window {
    bool whole;       /* print all of the board, however large */
    int lines;        /* if not 0, fit in this many, with smaller cells and no legend if need be */
    char centre[256]; /* a cell's label or name, or "" to follow the action */
    int recent;       /* the id of the cell where something last happened, or -1 */
    int east, south;  /* how far it has been moved, in half windows */
};

#define FOLLOWING_WINDOW ((struct window){.recent = -1})

/* Each returns false, with a message, if the state cannot be drawn. */
bool print_state(const wg_state *state, int viewer, const struct window *window);
bool write_svg(const wg_state *state, int viewer, const char *path);

/* Everything about one cell, in words for the caller to free; or NULL. */
char *describe_cell(const wg_state *state, int viewer, const char *name, wg_error *err);

/* Moves the window, unless it is at that edge of the board already. */
void move_window(const wg_state *state, int viewer, struct window *window, int east, int south);

#endif
