/* The map in SVG: terrain, streams and roads, edges and boundaries. */
#include "base/bits.h"
#include "draw/svg/picture.h"

/* A network is drawn whole in each of its strokes in turn, so that its joints do not show. */
static const struct stroke {
    dr_network network;
    int trait; /* that a cell must have, if any */
    const char *style;
} strokes[] = {
    {DR_STREAMS, 0, "stroke='#b5c79a' stroke-width='30'"},
    {DR_STREAMS, 0, "stroke='#5f95b8' stroke-width='22'"},
    {DR_STREAMS, 0, "stroke='#8fbcd6' stroke-width='19'"},
    {DR_STREAMS, 0, "stroke='#aacfe3' stroke-width='7'"},
    {DR_ROADS, DR_INSET, "stroke='#6f5836' stroke-width='22' stroke-dasharray='1.5 3'"},
    {DR_ROADS, DR_INSET, "stroke='#6f5836' stroke-width='13'"},
    {DR_ROADS, 0, "stroke='#94784b' stroke-width='9'"},
    {DR_ROADS, 0, "stroke='#e2c995' stroke-width='6.5'"},
    {DR_RAILS, 0, "stroke='#6b5842' stroke-width='13' stroke-dasharray='2 5'"},
    {DR_RAILS, 0, "stroke='" DR_INK "' stroke-width='7'"},
    {DR_RAILS, 0, "stroke='#d9d2bb' stroke-width='4'"},
};

/* From a cell's centre to halfway to its neighbour's. */
static dr_point half_step(const dr_picture *picture, dr_direction direction)
{
    const dr_point pitch = picture->geometry->pitch;
    const dr_point step = dr_step_of(picture->scene->shape, direction);
    return (dr_point){step.x * pitch.x / 2, step.y * pitch.y / 2};
}

/* The directions in which a network leaves a cell. Returns how many. */
static int ends_of(unsigned links, dr_direction *ends)
{
    int count = 0;
    WGI_EACH_BIT (direction, links)
        ends[count++] = (dr_direction)direction;
    return count;
}

/* Lines end square, at the cell's sides, and so never stick out of the map. */
static void trace_links(const dr_picture *picture, dr_point centre, unsigned links)
{
    dr_direction ends[DR_DIRECTIONS];
    const int count = ends_of(links, ends);
    for (int at = 0; at < (count == 2 ? 1 : count); at++) {
        const dr_point from = half_step(picture, ends[at]);
        const dr_point to = half_step(picture, ends[(at + 1) % count]);
        wgi_writef(picture->out, "M%d %d%c%d %d %d %d", centre.x + from.x, centre.y + from.y,
                   count == 2 ? 'Q' : 'L', centre.x, centre.y, centre.x + to.x, centre.y + to.y);
    }
}

static void draw_network(const dr_picture *picture, dr_network network)
{
    for (const struct stroke *stroke = strokes; stroke < strokes + WGI_COUNT(strokes); stroke++) {
        if (stroke->network != network)
            continue;
        wgi_writef(picture->out, "<path fill='none' stroke-linecap='butt' %s d='", stroke->style);
        DR_EACH_CELL (cell, picture->scene)
            if ((cell->terrain->traits & stroke->trait) == stroke->trait)
                trace_links(picture, dr_centre_of(picture, cell), cell->links[network]);
        wgi_write(picture->out, "'/>\n");
    }
}

static void draw_deck(wgi_writer *out, dr_point at, int bearing)
{
    wgi_writef(out,
               "<g transform='translate(%d %d) rotate(%d)'>"
               "<path d='M-8-19h16v38h-16z' fill='#d9cdb4'/>"
               "<path d='M-8-13h16m0 6.5h-16M-8 0h16m0 6.5h-16M-8 13h16' stroke='#a99a7e'/>"
               "<path d='M-12-22l4 4v36l-4 4M12-22l-4 4v36l4 4' fill='none' stroke='#54483a' "
               "stroke-width='2.5'/></g>\n",
               at.x, at.y, bearing);
}

/* A bridge carries its road if that runs through; otherwise it lies square across the stream. */
static void draw_bridge(const dr_picture *picture, const dr_cell *cell)
{
    const int *bearings = picture->geometry->bearings;
    dr_direction ends[DR_DIRECTIONS] = {DR_EAST};
    int count = ends_of(cell->links[DR_ROADS], ends);
    const bool carries_road = count == 1 || count == 2;
    if (!carries_road)
        count = ends_of(cell->links[DR_STREAMS], ends);

    dr_point at = dr_centre_of(picture, cell);
    int along = bearings[ends[0]];
    if (count == 2) { /* the middle of the curve, and its direction there */
        const dr_point from = half_step(picture, ends[0]);
        const dr_point to = half_step(picture, ends[1]);
        at = (dr_point){at.x + (from.x + to.x) / 4, at.y + (from.y + to.y) / 4};
        along = (along + bearings[ends[1]]) / 2 + 90;
    }
    draw_deck(picture->out, at, carries_road ? along : along + 90);
}

/* Only a symbol of our own has art, so its name is safe in an id. */
static void write_id(wgi_writer *out, const dr_symbol *symbol)
{
    wgi_writef(out, "wg-%d-", (int)symbol->layer);
    wgi_write_lower(out, symbol->name);
}

void wgi_dr_define_ground(const dr_picture *picture)
{
    wgi_write(picture->out, wgi_dr_shared_art);
    DR_EACH_LINKED (dr_legend_entry, entry, picture->scene->legend) {
        const dr_symbol *symbol = &entry->symbol;
        if (symbol->layer > DR_EDGE || symbol->art == NULL || *symbol->art == '\0')
            continue;
        wgi_write(picture->out, "\n<g id='");
        write_id(picture->out, symbol);
        wgi_writef(picture->out, "'>%s</g>", symbol->art);
    }
}

/* A symbol without art of its own shows its letter. */
static void draw_art(wgi_writer *out, dr_point at, const dr_symbol *symbol)
{
    if (symbol->art == NULL && symbol->layer == DR_EDGE) {
        wgi_write(out, "<path d='M-20 0h40' stroke='#555' stroke-width='3'/>");
    } else if (symbol->art == NULL) {
        const dr_point shift = symbol->layer == DR_TERRAIN ? (dr_point){0, 8} : (dr_point){-28, 5};
        wgi_dr_put_text(out, (dr_point){at.x + shift.x, at.y + shift.y},
                        "font-size='18' font-style='italic' fill='#6b665c'", symbol->glyph);
    } else if (*symbol->art != '\0') {
        wgi_write(out, "<use href='#");
        write_id(out, symbol);
        wgi_writef(out, "' x='%d' y='%d'/>", at.x, at.y);
    }
}

/* In an overview houses are too small to see, so their whole cell is tinted. */
static bool is_tinted(const dr_picture *picture, const dr_symbol *symbol)
{
    return picture->is_overview && dr_has(symbol, DR_SETTLEMENT);
}

static bool has_tile(const dr_picture *picture, const dr_symbol *symbol)
{
    return symbol->layer == DR_TERRAIN || dr_has(symbol, DR_WASH) || is_tinted(picture, symbol);
}

static void open_tiles(const dr_picture *picture, const dr_symbol *symbol)
{
    wgi_writef(picture->out, "<path fill='%s' %s d='",
               is_tinted(picture, symbol) ? "#d4a088" : symbol->colour,
               dr_has(symbol, DR_WASH) ? "fill-opacity='.45'"
                                       : "stroke='#7d7654' stroke-opacity='.4'");
}

static bool shows(const dr_cell *cell, const dr_symbol *symbol)
{
    DR_EACH_SYMBOL (feature, cell->features)
        if (feature == symbol)
            return true;
    return cell->terrain == symbol;
}

/* One path for each terrain, and then for each feature that tints. */
static void draw_tiles(const dr_picture *picture, bool of_water)
{
    DR_EACH_LINKED (dr_legend_entry, entry, picture->scene->legend) {
        const dr_symbol *symbol = &entry->symbol;
        if (!has_tile(picture, symbol) ||
            (symbol->layer == DR_TERRAIN && dr_has(symbol, DR_OPEN_WATER) != of_water))
            continue;
        open_tiles(picture, symbol);
        DR_EACH_CELL (cell, picture->scene) {
            const dr_point at = dr_centre_of(picture, cell);
            if (dr_has(cell->terrain, DR_OPEN_WATER) == of_water && shows(cell, symbol))
                wgi_writef(picture->out, "M%d %d%s", at.x, at.y, picture->geometry->outline);
        }
        wgi_write(picture->out, "'/>\n");
    }
}

static void draw_terrain(const dr_picture *picture, bool of_settlements)
{
    DR_EACH_CELL (cell, picture->scene)
        if (dr_has(cell->terrain, DR_SETTLEMENT) == of_settlements)
            draw_art(picture->out, dr_centre_of(picture, cell), cell->terrain);
}

static void draw_edges(const dr_picture *picture, bool of_crossings)
{
    const dr_geometry *geometry = picture->geometry;
    const int stretch = 100 * geometry->side_length / wgi_dr_geometries[DR_HEX_FLAT].side_length;
    DR_EACH_EDGE (edge, picture->scene) {
        if (dr_has(edge->kind, DR_ROAD) || dr_has(edge->kind, DR_CROSSING) != of_crossings)
            continue;
        const dr_point centre = dr_centre_of(picture, edge->cell);
        const dr_point reach = half_step(picture, edge->direction);
        const int percent = dr_has(edge->kind, DR_INSET) ? 88 : 100;
        wgi_writef(picture->out, "<g transform='translate(%d %d) rotate(%d)",
                   centre.x + reach.x * percent / 100, centre.y + reach.y * percent / 100,
                   geometry->bearings[edge->direction]);
        if (!of_crossings && stretch != 100)
            wgi_writef(picture->out, " scale(%d.%02d 1)", stretch / 100, stretch % 100);
        wgi_write(picture->out, "'>");
        draw_art(picture->out, DR_ORIGIN, edge->kind);
        wgi_dr_close_group(picture->out);
    }
}

static dr_direction next_side(dr_shape shape, int direction, int turn)
{
    do
        direction = (direction + DR_DIRECTIONS + turn) % DR_DIRECTIONS;
    while (!dr_has_side(shape, direction));
    return direction;
}

/* A boundary follows the sides of cells, but runs through the middle of one that lies in both. */
static void trace_boundary(const dr_picture *picture, const dr_cell *cell, int direction)
{
    const dr_shape shape = picture->scene->shape;
    const dr_cell *other = cell->neighbours[direction];
    const dr_cell *next = cell->neighbours[next_side(shape, direction, 1)];
    const bool is_along = dr_is_zone_boundary(cell, other) && cell < other;
    const bool is_through = dr_is_zone_boundary(other, next) && dr_is_in_two_zones(cell) &&
                            !dr_is_zone_boundary(cell, other) && !dr_is_zone_boundary(cell, next);
    if (!is_along && !is_through)
        return;
    const dr_point *corners = picture->geometry->corners;
    const dr_point centre = dr_centre_of(picture, cell);
    const dr_point start = is_along ? corners[next_side(shape, direction, -1)] : DR_ORIGIN;
    wgi_writef(picture->out, "M%d %dL%d %d", centre.x + start.x, centre.y + start.y,
               centre.x + corners[direction].x, centre.y + corners[direction].y);
}

static void draw_boundaries(const dr_picture *picture)
{
    wgi_write(picture->out, "<path fill='none' stroke='#9c3d2e' stroke-opacity='.75' "
                            "stroke-width='2' stroke-dasharray='5 6' stroke-dashoffset='8' d='");
    DR_EACH_CELL (cell, picture->scene)
        for (int direction = 0; direction < DR_DIRECTIONS; direction++)
            if (dr_has_side(picture->scene->shape, direction))
                trace_boundary(picture, cell, direction);
    wgi_write(picture->out, "'/>\n");
}

void wgi_dr_draw_objective(const dr_picture *picture, int side)
{
    wgi_writef(picture->out,
               "<path d='M0 10v-20l13 4.5-13 5.5' fill='%s' stroke='" DR_INK
               "' stroke-width='1.3'/>",
               picture->scene->sides[side].colour);
}

static void draw_features(const dr_picture *picture, const dr_cell *cell)
{
    const dr_point centre = dr_centre_of(picture, cell);
    if (dr_has(cell->terrain, DR_CROSSING))
        draw_bridge(picture, cell);
    DR_EACH_SYMBOL (feature, cell->features)
        draw_art(picture->out, centre, feature);
    for (int side = 0; side < 2; side++) {
        if (cell->owner == side)
            wgi_writef(picture->out,
                       "<circle cx='%d' cy='%d' r='31' fill='none' stroke='%s' stroke-width='%d'/>",
                       centre.x, centre.y, picture->scene->sides[side].colour,
                       picture->is_overview ? 5 : 2);
        if (cell->objective[side]) {
            const dr_point at = {centre.x + (side == 0 ? 23 : -34), centre.y};
            wgi_dr_open_group(picture->out, at, DR_WHOLE);
            wgi_dr_draw_objective(picture, side);
            wgi_dr_close_group(picture->out);
        }
    }
}

/* Open water covers the mouths of streams. Roads run over open ground, but under houses. */
void wgi_dr_draw_ground(const dr_picture *picture)
{
    draw_tiles(picture, false);
    draw_network(picture, DR_STREAMS);
    draw_tiles(picture, true);
    draw_terrain(picture, false);
    draw_network(picture, DR_ROADS);
    draw_network(picture, DR_RAILS);
    draw_terrain(picture, true);
    draw_boundaries(picture);
    draw_edges(picture, false);
    draw_edges(picture, true);
    DR_EACH_CELL (cell, picture->scene)
        draw_features(picture, cell);
}

static void draw_sample_tile(const dr_picture *picture, const dr_symbol *symbol)
{
    open_tiles(picture, symbol);
    wgi_writef(picture->out, "M0 0%s'/>", picture->geometry->outline);
}

void wgi_dr_draw_ground_sample(const dr_picture *picture, const dr_symbol *symbol)
{
    wgi_writer *out = picture->out;
    if (symbol->layer != DR_TERRAIN)
        draw_sample_tile(picture, wgi_dr_find_symbol(DR_TERRAIN, "clear"));
    if (has_tile(picture, symbol))
        draw_sample_tile(picture, symbol);

    wgi_dr_open_group(out, DR_ORIGIN, symbol->layer == DR_EDGE ? 1500 : DR_WHOLE);
    draw_art(out, DR_ORIGIN, symbol);
    wgi_dr_close_group(out);
    for (const struct stroke *stroke = strokes; stroke < strokes + WGI_COUNT(strokes); stroke++)
        if (dr_has(symbol, 1 << stroke->network) &&
            (symbol->traits & stroke->trait) == stroke->trait)
            wgi_writef(out, "<path stroke-linecap='butt' %s d='%s'/>", stroke->style,
                       stroke->network == DR_STREAMS ? "M0-34v68" : "M-36 0h72");
    if (symbol->layer == DR_TERRAIN && dr_has(symbol, DR_CROSSING))
        draw_deck(out, DR_ORIGIN, 90);
}
