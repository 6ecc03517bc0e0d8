/* A scene in characters: a window on the board, its legend, and the state of play. */
#ifndef WGI_DR_SCREEN_H
#define WGI_DR_SCREEN_H

#include <wargame/draw.h>

#include "draw/scene.h"
#include "text/writer.h"

/* `centre` is the drawing's cell, or NULL. Returns false if memory ran out. */
bool wgi_dr_print_scene(const dr_scene *scene, const wg_drawing *how, const dr_cell *centre,
                        wgi_arena *arena, wgi_writer *out);

/* Everything about one cell, in words. */
void wgi_dr_print_cell(const dr_scene *scene, const wg_drawing *how, const dr_cell *cell,
                       wgi_writer *out);

#endif
