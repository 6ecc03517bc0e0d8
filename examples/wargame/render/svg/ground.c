/* The map in SVG: terrain, streams and roads, edges, boundaries and names. */

#include <ctype.h>

#include "common/support.h"
#include "render/svg/drawing.h"

/* A network is drawn whole in each of its strokes in turn, so that its joints do not show. */
static const struct stroke {
    enum network network;
    int trait; /* that a cell must have, if any */
    const char *style;
} strokes[] = {
    {STREAMS, 0, "stroke='#b5c79a' stroke-width='30'"},
    {STREAMS, 0, "stroke='#5f95b8' stroke-width='22'"},
    {STREAMS, 0, "stroke='#8fbcd6' stroke-width='19'"},
    {STREAMS, 0, "stroke='#aacfe3' stroke-width='7'"},
    {ROADS, INSET,
     "stroke='#6f5836' stroke-width='22' stroke-dasharray='1.5 3' stroke-linecap='butt'"},
    {ROADS, INSET, "stroke='#6f5836' stroke-width='13'"},
    {ROADS, 0, "stroke='#94784b' stroke-width='9'"},
    {ROADS, 0, "stroke='#e2c995' stroke-width='6.5'"},
    {RAILS, 0, "stroke='#6b5842' stroke-width='13' stroke-dasharray='2 5' stroke-linecap='butt'"},
    {RAILS, 0, "stroke='" INK "' stroke-width='7' stroke-linecap='butt'"},
    {RAILS, 0, "stroke='#d9d2bb' stroke-width='4' stroke-linecap='butt'"},
};

/* The ends of a network within a cell, from its centre. Returns how many. */
static int ends_of(enum shape shape, unsigned links, struct point *ends)
{
    int count = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (links >> direction & 1)
            ends[count++] = half_step_of(shape, direction);
    return count;
}

static void trace_links(const struct drawing *drawing, struct point centre, unsigned links)
{
    struct point ends[DIRECTIONS];
    int count = ends_of(drawing->scene->shape, links, ends);
    if (count == 2) {
        fprintf(drawing->out, "M%.1f %.1fQ%.1f %.1f %.1f %.1f", centre.x + ends[0].x,
                centre.y + ends[0].y, centre.x, centre.y, centre.x + ends[1].x,
                centre.y + ends[1].y);
        return;
    }
    for (int i = 0; i < count; i++)
        fprintf(drawing->out, "M%.1f %.1fl%.1f %.1f", centre.x, centre.y, ends[i].x, ends[i].y);
}

static void draw_network(const struct drawing *drawing, enum network network)
{
    fputs("<g clip-path='url(#map)'>", drawing->out);
    for (const struct stroke *stroke = strokes; stroke < strokes + COUNT(strokes); stroke++) {
        if (stroke->network != network)
            continue;
        fprintf(drawing->out, "<path fill='none' %s d='", stroke->style);
        for (const struct cell *cell = drawing->scene->cells; cell < drawing->end; cell++)
            if ((cell->terrain->traits & stroke->trait) == stroke->trait)
                trace_links(drawing, centre_of(drawing, cell), cell->links[stroke->network]);
        fputs("'/>\n", drawing->out);
    }
    close_group(drawing->out);
}

static void draw_deck(FILE *out, struct point at, double bearing)
{
    fprintf(out,
            "<g transform='translate(%.1f %.1f) rotate(%.0f)'>"
            "<path d='M-8-19h16v38h-16z' fill='#d9cdb4'/>"
            "<path d='M-8-13h16m0 6.5h-16M-8 0h16m0 6.5h-16M-8 13h16' stroke='#a99a7e'/>"
            "<path d='M-12-22l4 4v36l-4 4M12-22l-4 4v36l4 4' fill='none' stroke='#54483a' "
            "stroke-width='2.5'/></g>\n",
            at.x, at.y, bearing);
}

/* A bridge carries its road if that runs through; otherwise it lies square across the stream. */
static void draw_bridge(const struct drawing *drawing, const struct cell *cell)
{
    struct point at = centre_of(drawing, cell);
    struct point ends[DIRECTIONS];
    double turn = 0;
    int count = ends_of(drawing->scene->shape, cell->links[ROADS], ends);
    if (count != 1 && count != 2) {
        count = ends_of(drawing->scene->shape, cell->links[STREAMS], ends);
        turn = 90;
    }
    struct point along = count ? ends[0] : (struct point){1, 0};
    if (count == 2) {
        along = (struct point){ends[1].x - ends[0].x, ends[1].y - ends[0].y};
        at.x += (ends[0].x + ends[1].x) / 4;
        at.y += (ends[0].y + ends[1].y) / 4;
    }
    draw_deck(drawing->out, at, bearing_of(along) + turn);
}

/* A symbol without art of its own shows its letter. */
static void draw_art(FILE *out, const struct symbol *symbol)
{
    if (symbol->art)
        fputs(symbol->art, out);
    else if (symbol->layer == EDGE)
        fputs("<path d='M-20 0h40' stroke='#555' stroke-width='3'/>", out);
    else
        put_text(out, symbol->layer == TERRAIN ? (struct point){0, 8} : (struct point){-28, 5},
                 "font-size='18' font-style='italic' fill='#6b665c'", symbol->glyph);
}

static void draw_tile(FILE *out, struct point at, const struct symbol *symbol)
{
    fprintf(out, "<use href='#cell' x='%.1f' y='%.1f' fill='%s'%s/>\n", at.x, at.y, symbol->colour,
            symbol->traits & WASH ? " fill-opacity='.45'" : "");
}

static void draw_art_at(FILE *out, struct point at, const struct symbol *symbol)
{
    if (symbol->art && !*symbol->art)
        return;
    open_group(out, at, 1);
    draw_art(out, symbol);
    close_group(out);
}

/* Open water comes after the streams, to cover their mouths. */
static void draw_tiles(const struct drawing *drawing, int water)
{
    fputs("<g stroke='#7d7654' stroke-opacity='.3'>\n", drawing->out);
    for (const struct cell *cell = drawing->scene->cells; cell < drawing->end; cell++) {
        if ((cell->terrain->traits & OPEN_WATER) != water)
            continue;
        draw_tile(drawing->out, centre_of(drawing, cell), cell->terrain);
        for (const struct symbol *const *feature = cell->features; *feature; feature++)
            if ((*feature)->traits & WASH)
                draw_tile(drawing->out, centre_of(drawing, cell), *feature);
    }
    close_group(drawing->out);
}

/* Roads run over open ground, but under houses. */
static void draw_terrain(const struct drawing *drawing, int settlement)
{
    for (const struct cell *cell = drawing->scene->cells; cell < drawing->end; cell++)
        if ((cell->terrain->traits & SETTLEMENT) == settlement)
            draw_art_at(drawing->out, centre_of(drawing, cell), cell->terrain);
}

static void draw_edges(const struct drawing *drawing, int crossing)
{
    const struct scene *scene = drawing->scene;
    for (const struct edge *edge = scene->edges; edge < scene->edges + scene->edge_count; edge++) {
        if (edge->kind->traits & ROAD || (edge->kind->traits & CROSSING) != crossing)
            continue;
        struct point centre = centre_of(drawing, edge->cell);
        struct point reach = half_step_of(scene->shape, edge->direction);
        double share = edge->kind->traits & INSET ? 0.88 : 1;
        fprintf(drawing->out, "<g transform='translate(%.1f %.1f) rotate(%.0f) scale(%.2f 1)'>",
                centre.x + reach.x * share, centre.y + reach.y * share, bearing_of(reach),
                crossing ? 1 : side_length(scene->shape) / side_length(HEX_FLAT));
        draw_art(drawing->out, edge->kind);
        close_group(drawing->out);
    }
}

static enum direction next_side(enum shape shape, int direction, int turn)
{
    do
        direction = (direction + DIRECTIONS + turn) % DIRECTIONS;
    while (!has_side(shape, direction));
    return direction;
}

/* A boundary follows the sides of cells, but runs through the middle of one that lies in both. */
static void trace_boundary(const struct drawing *drawing, const struct cell *cell, int direction)
{
    enum shape shape = drawing->scene->shape;
    struct point centre = centre_of(drawing, cell);
    struct point end = corner_of(shape, direction);
    const struct cell *other = cell->neighbours[direction];
    const struct cell *next = cell->neighbours[next_side(shape, direction, 1)];
    bool along = is_zone_boundary(cell, other) && cell < other;
    bool through = is_zone_boundary(other, next) && json_array_size(cell->zones) > 1 &&
                   !is_zone_boundary(cell, other) && !is_zone_boundary(cell, next);
    if (!along && !through)
        return;
    struct point start = {0, 0};
    if (along)
        start = corner_of(shape, next_side(shape, direction, -1));
    fprintf(drawing->out, "M%.1f %.1fL%.1f %.1f", centre.x + start.x, centre.y + start.y,
            centre.x + end.x, centre.y + end.y);
}

static void draw_boundaries(const struct drawing *drawing)
{
    fputs("<path fill='none' stroke='#9c3d2e' stroke-opacity='.75' stroke-width='2' "
          "stroke-dasharray='5 6' stroke-dashoffset='8' d='",
          drawing->out);
    for (const struct cell *cell = drawing->scene->cells; cell < drawing->end; cell++)
        for (int direction = 0; direction < DIRECTIONS; direction++)
            if (has_side(drawing->scene->shape, direction))
                trace_boundary(drawing, cell, direction);
    fputs("'/>\n", drawing->out);
}

void draw_objective(const struct drawing *drawing, int side)
{
    fprintf(drawing->out,
            "<path d='M0 10v-20l13 4.5-13 5.5' fill='%s' stroke='" INK "' stroke-width='1.3'/>",
            drawing->scene->sides[side].colour);
}

static void draw_features(const struct drawing *drawing, const struct cell *cell)
{
    struct point centre = centre_of(drawing, cell);
    if (cell->terrain->traits & CROSSING)
        draw_bridge(drawing, cell);
    for (const struct symbol *const *feature = cell->features; *feature; feature++)
        draw_art_at(drawing->out, centre, *feature);
    for (int side = 0; side < 2; side++) {
        if (cell->owner == side)
            fprintf(drawing->out,
                    "<circle cx='%.1f' cy='%.1f' r='31' fill='none' stroke='%s' stroke-width='2'/>",
                    centre.x, centre.y, drawing->scene->sides[side].colour);
        if (cell->objective[side]) {
            open_group(drawing->out, (struct point){centre.x + (side ? -34 : 23), centre.y}, 1);
            draw_objective(drawing, side);
            close_group(drawing->out);
        }
    }
}

static void draw_labels(const struct drawing *drawing)
{
    fputs("<g font-size='8' fill='#5c5640' fill-opacity='.75'>", drawing->out);
    for (const struct cell *cell = drawing->scene->cells; cell < drawing->end; cell++) {
        struct point centre = centre_of(drawing, cell);
        put_text(drawing->out, (struct point){centre.x, centre.y - 27}, "", cell->label);
    }
    close_group(drawing->out);
}

void draw_map_ground(const struct drawing *drawing)
{
    draw_tiles(drawing, 0);
    draw_network(drawing, STREAMS);
    draw_tiles(drawing, OPEN_WATER);
    draw_terrain(drawing, 0);
    draw_network(drawing, ROADS);
    draw_network(drawing, RAILS);
    draw_terrain(drawing, SETTLEMENT);
    draw_boundaries(drawing);
    draw_edges(drawing, 0);
    draw_edges(drawing, CROSSING);
    for (const struct cell *cell = drawing->scene->cells; cell < drawing->end; cell++)
        draw_features(drawing, cell);
    draw_labels(drawing);
}

/* A large map is displayed scaled down, so its names are drawn larger. */
bool has_large_names(const struct drawing *drawing)
{
    return drawing->scene->cell_count > 2000;
}

void draw_place_names(const struct drawing *drawing)
{
    const struct scene *scene = drawing->scene;
    struct point pitch = pitch_of(scene->shape);
    fputs("<g font-family='Georgia, DejaVu Serif, serif'>", drawing->out);
    for (int i = 0; i < scene->zone_count; i++) {
        const struct zone *zone = &scene->zones[i];
        double top = -cell_size(scene->shape).y / 2 - 8;
        char title[64];
        snprintf(title, sizeof title, "%s", zone->name);
        for (char *letter = title; !zone->spans && *letter; letter++)
            *letter = *letter == '-' ? ' ' : (char)toupper((unsigned char)*letter);
        put_text(drawing->out,
                 (struct point){zone->x * pitch.x, zone->spans ? top : zone->y * pitch.y},
                 zone->spans ? "font-size='13' letter-spacing='3' fill='#9c3d2e'"
                             : "font-size='36' letter-spacing='6' fill='#9c3d2e' opacity='.35'",
                 title);
    }
    /* Each name is drawn twice: first as a halo, to make it legible over the map. */
    const char *styles[] = {"stroke='" PAPER "' stroke-width='3.5' stroke-opacity='.9'", ""};
    double size = has_large_names(drawing) ? 23 : 11.5;
    fprintf(drawing->out, "<g font-size='%.1f' font-style='italic'>", size);
    for (const struct cell *cell = drawing->scene->cells; cell < drawing->end; cell++) {
        struct point at = centre_of(drawing, cell);
        at.y += 18.5 + size;
        for (int i = 0; *cell->name && i < COUNT(styles); i++)
            put_text(drawing->out, at, styles[i], cell->name);
    }
    fputs("</g></g>\n", drawing->out);
}

void draw_ground_sample(const struct drawing *drawing, const struct symbol *symbol)
{
    FILE *out = drawing->out;
    struct point origin = {0, 0};
    fputs("<g stroke='#7d7654' stroke-opacity='.5'>", out);
    draw_tile(out, origin, symbol->layer == TERRAIN ? symbol : find_symbol(TERRAIN, "clear"));
    if (symbol->traits & WASH)
        draw_tile(out, origin, symbol);
    close_group(out);

    open_group(out, origin, symbol->layer == EDGE ? 1.5 : 1);
    draw_art(out, symbol);
    close_group(out);
    for (const struct stroke *stroke = strokes; stroke < strokes + COUNT(strokes); stroke++)
        if (symbol->traits & 1 << stroke->network &&
            (symbol->traits & stroke->trait) == stroke->trait)
            fprintf(out, "<path %s d='%s'/>", stroke->style,
                    stroke->network == STREAMS ? "M0-24v48" : "M-32 0h64");
    if (symbol->layer == TERRAIN && symbol->traits & CROSSING)
        draw_deck(out, origin, 90);
}
