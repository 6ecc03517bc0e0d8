/* A scene's board, drawn in characters. */
#ifndef WGI_DR_BOARD_H
#define WGI_DR_BOARD_H

#include "draw/scene.h"
#include "draw/terminal/canvas.h"

enum {
    DR_DARK_INK = 235,
    DR_LIGHT_INK = 231,
    DR_GROUND_PAPER = 187
};

typedef struct dr_board {
    const dr_scene *scene;
    bool is_unicode;
    const struct dr_layout *layout;
    dr_canvas canvas;
} dr_board;

/*
 * Fills in the layout and the canvas, which may be larger than `columns` and `lines`. Unless
 * `lines` is 0, cells shrink to suit it. False: no memory.
 */
bool wgi_dr_draw_board(dr_board *board, int columns, int lines, wgi_arena *arena);

/* Where a cell's text lies. */
dr_area wgi_dr_cell_area(const dr_board *board, const dr_cell *cell);

int wgi_dr_middle_column(const dr_board *board, const dr_zone *zone);

/* Whether the board leaves out something about the pieces in a cell. */
bool wgi_dr_omits_details(const dr_board *board, const dr_cell *cell);

static inline const char *dr_glyph_of(const dr_board *board, const dr_symbol *symbol)
{
    return board->is_unicode ? symbol->glyph : symbol->ascii;
}

static inline const char *dr_objective_glyph(const dr_board *board)
{
    return board->is_unicode ? "◆" : "X";
}

static inline const char *dr_boundary_glyph(const dr_board *board)
{
    return board->is_unicode ? "┊" : ":";
}

static inline const char *dr_facing_glyph(const dr_board *board, dr_direction direction)
{
    static const char *const arrows[] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    return board->is_unicode ? arrows[direction] : wgi_dr_direction_names[direction];
}

#endif
