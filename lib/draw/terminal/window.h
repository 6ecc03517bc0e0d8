/* Which part of a board to show. */
#ifndef WGI_DR_WINDOW_H
#define WGI_DR_WINDOW_H

#include <wargame/draw.h>

#include "draw/terminal/board.h"

/* `centre` is the drawing's cell, or NULL. */
dr_area wgi_dr_window_on(const dr_board *board, const wg_drawing *how, const dr_cell *centre,
                         int columns);

bool wgi_dr_is_selected(const dr_cell *cell);

#endif
