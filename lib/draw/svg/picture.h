/*
 * What the parts of an SVG picture share: geometry, text, and each other's layers. Lengths are
 * whole numbers and scales are in thousandths, so no platform or locale can change a digit.
 *
 * Pictures in one HTML page share their ids, so an id must mean the same in every picture.
 */
#ifndef WGI_DR_PICTURE_H
#define WGI_DR_PICTURE_H

#include "draw/scene.h"
#include "text/writer.h"

#define DR_INK "#3b3428"
#define DR_PAPER "#faf6ea"
#define DR_SERIF "font-family='Georgia, DejaVu Serif, serif'"
#define DR_ORIGIN ((dr_point){0, 0})
#define DR_WHOLE 1000 /* a scale that changes nothing */

typedef struct dr_geometry {
    dr_point pitch; /* between neighbouring x and y */
    dr_point size;  /* of a cell */
    int side_length;
    dr_point corners[DR_DIRECTIONS]; /* from a cell's centre to the clockwise end of each side */
    int bearings[DR_DIRECTIONS];     /* in degrees, clockwise from north */
    const char *outline;             /* a cell's path, after a move to its centre */
} dr_geometry;

typedef struct dr_picture {
    wgi_writer *out;
    const dr_scene *scene;
    const dr_geometry *geometry;
    int name_size;    /* of places' names */
    bool is_overview; /* the map is shrunk so far that only bold counters can be read */
} dr_picture;

extern const dr_geometry wgi_dr_geometries[DR_SHAPES];

static inline dr_point dr_centre_of(const dr_picture *picture, const dr_cell *cell)
{
    return (dr_point){cell->x * picture->geometry->pitch.x, cell->y * picture->geometry->pitch.y};
}

/* Starts a group whose origin is at a point. */
void wgi_dr_open_group(wgi_writer *out, dr_point at, int scale);
void wgi_dr_close_group(wgi_writer *out);

/* `text` is escaped; `style` is attributes of our own. */
void wgi_dr_put_escaped(wgi_writer *out, const char *text);
void wgi_dr_put_text(wgi_writer *out, dr_point at, const char *style, const char *text);

/* ground.c. A sample is drawn at the origin, for the legend. */
void wgi_dr_define_ground(const dr_picture *picture);
void wgi_dr_draw_ground(const dr_picture *picture);
void wgi_dr_draw_ground_sample(const dr_picture *picture, const dr_symbol *symbol);
void wgi_dr_draw_objective(const dr_picture *picture, int side);

/* names.c */
void wgi_dr_draw_labels(const dr_picture *picture);
void wgi_dr_draw_names(const dr_picture *picture);

/* counters.c */
void wgi_dr_draw_counters(const dr_picture *picture);
void wgi_dr_draw_counter_sample(const dr_picture *picture, const dr_symbol *symbol);

#endif
