#include "core/observe/form.h"

#include <string.h>

#include "core/observe/planes.h"

static bool make_room(wgi_layout *layout, wgi_arena *arena)
{
    const int32_t room = 2 * layout->room + 32;
    wg_plane *planes = wgi_arena_take(arena, (size_t)room, sizeof *planes);
    if (planes == NULL)
        return false;
    if (layout->count > 0)
        memcpy(planes, layout->planes, (size_t)layout->count * sizeof *planes);
    layout->planes = planes;
    layout->room = room;
    return true;
}

int32_t wgi_add_part(wg_observer *observer, int32_t array, wg_plane part)
{
    wgi_layout *layout = &observer->layouts[array];
    const int64_t end = layout->size + (int64_t)part.layers * part.rows * part.columns;
    if (end > WGI_MAX_OBSERVATION)
        observer->trouble = WG_ERROR_LIMIT;
    else if (layout->count == layout->room && !make_room(layout, &observer->arena))
        observer->trouble = WG_ERROR_MEMORY;
    if (observer->trouble != WG_OK)
        return 0;
    part.size = sizeof part;
    part.offset = layout->size;
    layout->planes[layout->count++] = part;
    layout->size = (int32_t)end;
    return part.offset;
}
