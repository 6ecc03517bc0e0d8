/* A scene's board, drawn in characters. */
#ifndef BOARD_H
#define BOARD_H

#include "render/scene.h"
#include "render/terminal/canvas.h"

enum {
    DARK_INK = 235,
    LIGHT_INK = 231,
    GROUND_PAPER = 187
};

struct board {
    const struct scene *scene;
    const struct layout *layout;
    struct canvas canvas;
};

/* The caller frees the board's canvas. The board may be wider than `columns`. */
struct board draw_board(const struct scene *scene, int columns);

/* Where a cell's two lines of text lie, and the column in the middle of a given x. */
struct area cell_area(const struct board *board, const struct cell *cell);
int column_at(const struct board *board, double x);

/* Whether the board leaves out something about the pieces in a cell. */
bool omits_details(const struct board *board, const struct cell *cell);

const char *glyph_of(const struct symbol *symbol);
const char *objective_glyph(void);
const char *boundary_glyph(void);
const char *facing_glyph(enum direction direction);

#endif
