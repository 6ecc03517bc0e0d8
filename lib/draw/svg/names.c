/* The lettering of a map in SVG: cells' labels, and the names of zones and places. */
#include <stdlib.h>

#include "base/utf8.h"
#include "draw/captions.h"
#include "draw/svg/picture.h"

/* The last names that were written. Cells come in order, so any earlier ones are far away. */
typedef struct written {
    struct {
        dr_point at;
        int reach; /* half its width */
    } names[256];
    int count;
} written;

void wgi_dr_draw_labels(const dr_picture *picture)
{
    wgi_write(picture->out, "<g font-size='8' fill='#5c5640' fill-opacity='.75'>");
    DR_EACH_CELL (cell, picture->scene) {
        const dr_point centre = dr_centre_of(picture, cell);
        wgi_dr_put_text(picture->out, (dr_point){centre.x, centre.y - 27}, "", cell->label);
    }
    wgi_dr_close_group(picture->out);
}

static void draw_zone_name(const dr_picture *picture, const dr_zone *zone)
{
    const dr_point at = dr_middle_of(zone, picture->geometry->pitch);
    if (dr_spans_map(zone)) {
        wgi_dr_put_text(picture->out, (dr_point){at.x, -picture->geometry->size.y / 2 - 8},
                        "font-size='13' letter-spacing='3' fill='#9c3d2e'", zone->name);
        return;
    }
    dr_caption title = {""};
    wgi_dr_append(&title, "%s", zone->name);
    for (char *letter = title.text; *letter != '\0'; letter++)
        *letter = (char)(*letter == '-' ? ' ' : wgi_upper(*letter));
    wgi_dr_put_text(picture->out, at,
                    "font-size='36' letter-spacing='6' fill='#9c3d2e' opacity='.35'", title.text);
}

static bool is_clear(const written *others, dr_point at, int reach, int size)
{
    for (int other = 0; other < wgi_min(others->count, WGI_COUNT(others->names)); other++)
        if (abs(others->names[other].at.x - at.x) < others->names[other].reach + reach &&
            abs(others->names[other].at.y - at.y) < size)
            return false;
    return true;
}

/* It goes below its cell, or else above. An overview leaves out one that would cover another. */
static void draw_place_name(const dr_picture *picture, const dr_cell *cell, written *others)
{
    const int size = picture->name_size;
    const int reach = wgi_min(wgi_dr_text_width(cell->name), 100) * size * 28 / 100;
    const int edge = reach - picture->geometry->size.x / 2;
    const int last = picture->scene->extent.x * picture->geometry->pitch.x;
    const dr_point centre = dr_centre_of(picture, cell);
    const dr_point below = {dr_clamp(centre.x, edge, last - edge),
                            centre.y + size + (picture->is_overview ? 30 : 18)};
    const dr_point above = {below.x, centre.y - 38};
    const bool fits_below = is_clear(others, below, reach, size);
    const bool fits_above = is_clear(others, above, reach, size);
    if (!fits_below && !fits_above && picture->is_overview)
        return;

    const dr_point at = fits_above && !fits_below ? above : below;
    const int place = others->count++ % WGI_COUNT(others->names);
    others->names[place].at = at;
    others->names[place].reach = reach;
    /* First as a halo, to make it legible over the map. */
    wgi_dr_put_text(picture->out, at, "stroke='" DR_PAPER "'", cell->name);
    wgi_dr_put_text(picture->out, at, "", cell->name);
}

void wgi_dr_draw_names(const dr_picture *picture)
{
    const dr_scene *scene = picture->scene;
    wgi_write(picture->out, "<g " DR_SERIF ">");
    for (int zone = 0; zone < scene->zone_count; zone++)
        draw_zone_name(picture, &scene->zones[zone]);
    wgi_writef(picture->out,
               "<g font-size='%d' font-style='italic' stroke-width='%d' stroke-opacity='.9'>",
               picture->name_size, picture->name_size / 6 + 2);
    written others = {.count = 0};
    DR_EACH_CELL (cell, scene)
        if (*cell->name != '\0')
            draw_place_name(picture, cell, &others);
    wgi_write(picture->out, "</g></g>\n");
}
