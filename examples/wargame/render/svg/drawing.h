/* What the parts of the SVG renderer share: geometry, text, and each other's layers. */
#ifndef DRAWING_H
#define DRAWING_H

#include <stdio.h>

#include "render/scene.h"

#define INK "#3b3428"
#define PAPER "#faf6ea"

struct point {
    double x, y;
};

struct drawing {
    FILE *out;
    const struct scene *scene;
    const struct cell *end; /* of its cells */
};

/* The distance between neighbouring x and y, and the size of one cell. */
struct point pitch_of(enum shape shape);
struct point cell_size(enum shape shape);
double side_length(enum shape shape);

struct point centre_of(const struct drawing *drawing, const struct cell *cell);

/* From a cell's centre to halfway to its neighbour's. */
struct point half_step_of(enum shape shape, enum direction direction);

/* From a cell's centre to the clockwise end of a side. */
struct point corner_of(enum shape shape, enum direction direction);

/* In degrees, clockwise from north. */
double bearing_of(struct point vector);

/* Starts a group whose origin is at a point. */
void open_group(FILE *out, struct point at, double scale);
void close_group(FILE *out);

/* `text` and `title` are escaped; `style` is attributes of our own. */
void put_text(FILE *out, struct point at, const char *style, const char *text);
void put_title(FILE *out, const char *title);

/* The layers of the map, and a sample of each symbol at the origin for the legend. */
void draw_map_ground(const struct drawing *drawing);
void draw_ground_sample(const struct drawing *drawing, const struct symbol *symbol);
void draw_objective(const struct drawing *drawing, int side);
bool has_large_names(const struct drawing *drawing);
void draw_place_names(const struct drawing *drawing);
void draw_counters(const struct drawing *drawing);
void draw_counter_sample(const struct drawing *drawing, const struct symbol *symbol);

#endif
