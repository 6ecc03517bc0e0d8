#include "draw/terminal/window.h"

#include <stdlib.h>
#include <string.h>

static bool is_offered(const dr_cell *cell)
{
    return cell->is_offered;
}

static bool is_occupied(const dr_cell *cell)
{
    return cell->pieces != NULL;
}

bool wgi_dr_is_selected(const dr_cell *cell)
{
    DR_EACH_LINKED (dr_piece, piece, cell->pieces)
        DR_EACH_SYMBOL (mark, piece->marks)
            if (strcmp(mark->name, "selected") == 0)
                return true;
    return false;
}

/* Of the cells that pass a test, the one nearest their mean; NULL if none does. */
static const dr_cell *middle_of(const dr_scene *scene, bool (*test)(const dr_cell *))
{
    int64_t sum_x = 0;
    int64_t sum_y = 0;
    int64_t count = 0;
    DR_EACH_CELL (cell, scene)
        if (test(cell)) {
            sum_x += cell->x;
            sum_y += cell->y;
            count++;
        }
    const dr_cell *best = NULL;
    int64_t least = INT64_MAX;
    DR_EACH_CELL (cell, scene) {
        const int64_t distance = llabs(cell->x * count - sum_x) + llabs(cell->y * count - sum_y);
        if (test(cell) && distance < least) {
            best = cell;
            least = distance;
        }
    }
    return best;
}

static const dr_cell *focus_of(const dr_scene *scene, const dr_cell *centre, bool follows)
{
    const dr_cell *choices[] = {follows ? NULL : centre, middle_of(scene, wgi_dr_is_selected),
                                middle_of(scene, is_offered), centre,
                                middle_of(scene, is_occupied)};
    for (int at = 0; at < WGI_COUNT(choices); at++)
        if (choices[at] != NULL)
            return choices[at];
    return &scene->cells[scene->cell_count / 2];
}

/* Where a window starts along one axis. */
static int window_start(int focus, int size, int whole, int pan)
{
    const int stride = size / 2 + 1;
    const int most = whole / stride + 1;
    const int start = dr_clamp(focus - size / 2, 0, whole - size);
    return dr_clamp(start + dr_clamp(pan, -most, most) * stride, 0, whole - size);
}

dr_area wgi_dr_window_on(const dr_board *board, const wg_drawing *how, const dr_cell *centre,
                         int columns)
{
    const dr_canvas *canvas = &board->canvas;
    if (how->height == 0)
        return (dr_area){0, 0, canvas->width, canvas->height};
    const bool follows = (how->flags & WG_DRAW_FOLLOW) != 0;
    const dr_area focus = wgi_dr_cell_area(board, focus_of(board->scene, centre, follows));
    const int width = wgi_min(columns, canvas->width);
    const int height = wgi_min(how->height, canvas->height);
    return (dr_area){window_start(focus.column + focus.width / 2, width, canvas->width, how->east),
                     window_start(focus.line, height, canvas->height, how->south), width, height};
}
