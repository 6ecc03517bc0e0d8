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

static int32_t find_part(wg_observer *observer, wgi_layout *layout, wg_plane part)
{
    while (layout->passed < layout->count) {
        const wg_plane *room = &layout->planes[layout->passed++];
        if (strcmp(room->name, part.name) == 0 && room->layers == part.layers &&
            room->rows == part.rows && room->columns == part.columns && room->max == part.max)
            return room->offset;
    }
    if (observer->trouble == WG_OK) {
        observer->trouble = WG_ERROR_ARGUMENT;
        observer->misfit = part;
    }
    return 0;
}

int32_t wgi_add_part(wg_observer *observer, int32_t array, wg_plane part)
{
    wgi_layout *layout = &observer->layouts[array];
    if (layout->is_copy)
        return find_part(observer, layout, part);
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

void wgi_copy_layout(wg_observer *observer, int32_t array, const wg_observer *like)
{
    const wgi_layout *model = &like->layouts[array];
    for (int32_t at = 0; at < model->count; at++) {
        wg_plane part = model->planes[at];
        part.name = wgi_arena_copy(&observer->arena, part.name, strlen(part.name));
        if (part.name == NULL) {
            observer->trouble = WG_ERROR_MEMORY;
            return;
        }
        wgi_add_part(observer, array, part);
    }
    observer->layouts[array].picture_count = model->picture_count;
    observer->layouts[array].is_copy = true;
}
