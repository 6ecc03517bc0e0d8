#include "core/observe/plane_plan.h"

#include "core/observe/planes.h"

wg_plane wgi_shape_of(const wg_observer *observer, wgi_plane_kind kind)
{
    const wgi_plane_plan *plan = observer->plan;
    const bool is_picture = kind.width == WGI_BOARD;
    return (wg_plane){.layers = kind.layers,
                      .rows = is_picture ? observer->rows : 1,
                      .columns = is_picture                 ? observer->columns
                                 : kind.width == WGI_PIECES ? plan->piece_columns
                                                            : kind.width,
                      .max = wgi_max(kind.max, 1),
                      .name = kind.name};
}

int32_t wgi_add_layers(wg_observer *observer, int32_t array, wgi_plane_kind kind)
{
    wgi_layout *layout = &observer->layouts[array];
    layout->picture_count += kind.width == WGI_BOARD && !layout->is_copy;
    return wgi_add_part(observer, array, wgi_shape_of(observer, kind));
}

void wgi_permute_picture(const wg_observer *observer, const wgi_flip *flip, int32_t *from,
                         int32_t offset, int32_t other_offset)
{
    const wgi_grid *grid = &observer->rules->grid;
    for (int32_t cell = 0; cell < grid->count; cell++)
        from[offset + wgi_picture_place(grid, cell, observer->columns)] =
            other_offset + wgi_picture_place(grid, flip->cells[cell], observer->columns);
}
