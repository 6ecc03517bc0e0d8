#include "render/scene.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/fetch.h"
#include "common/support.h"

const char *const direction_names[DIRECTIONS] = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};

struct offset step_of(enum shape shape, enum direction direction)
{
    static const struct offset steps[][DIRECTIONS] = {
        [HEX_POINTY] = {{0, 0}, {1, -1}, {2, 0}, {1, 1}, {0, 0}, {-1, 1}, {-2, 0}, {-1, -1}},
        [HEX_FLAT] = {{0, -2}, {1, -1}, {0, 0}, {1, 1}, {0, 2}, {-1, 1}, {0, 0}, {-1, -1}},
        [SQUARE] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}},
    };
    return steps[shape][direction];
}

bool has_direction(enum shape shape, enum direction direction)
{
    struct offset step = step_of(shape, direction);
    return step.x || step.y;
}

bool has_side(enum shape shape, enum direction direction)
{
    return shape == SQUARE ? direction % 2 == 0 : has_direction(shape, direction);
}

enum direction opposite(enum direction direction)
{
    return (direction + DIRECTIONS / 2) % DIRECTIONS;
}

static enum direction direction_named(const char *name)
{
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (strcmp(name, direction_names[direction]) == 0)
            return direction;
    return NOWHERE;
}

static bool letter_is_taken(const struct scene *scene, enum layer layer, int letter)
{
    for (const struct legend_entry *entry = scene->legend; entry; entry = entry->next)
        if (entry->symbol.layer == layer && entry->symbol.ascii[0] == letter)
            return true;
    return false;
}

/* The first letter of a name that is still free, or failing that, of the alphabet. */
static char free_letter(const struct scene *scene, enum layer layer, const char *name)
{
    const char *sources[] = {name, "abcdefghijklmnopqrstuvwxyz"};
    for (int i = 0; i < COUNT(sources); i++)
        for (const unsigned char *c = (const unsigned char *)sources[i]; *c; c++) {
            int letter = layer == PIECE ? toupper(*c) : tolower(*c);
            if (isalpha(letter) && !letter_is_taken(scene, layer, letter))
                return (char)letter;
        }
    return '?';
}

/* Finds a name's symbol, or that of `fallback`, or makes one up, and enters it in the legend. */
static const struct symbol *use_symbol(struct scene *scene, enum layer layer, const char *name,
                                       const char *fallback)
{
    struct legend_entry **place = &scene->legend;
    for (; *place && (*place)->symbol.layer <= layer; place = &(*place)->next)
        if ((*place)->symbol.layer == layer && strcmp((*place)->symbol.name, name) == 0)
            return &(*place)->symbol;

    const struct symbol *known = find_symbol(layer, name);
    const struct symbol *model = known ? known : find_symbol(layer, fallback);
    struct symbol unknown = {.layer = layer,
                             .ink = layer == TERRAIN ? 252 : 238,
                             .colour = layer == TERRAIN ? "#d6d3cb" : "#555555"};
    struct legend_entry *entry = allocate(1, sizeof *entry);
    entry->symbol = model ? *model : unknown;
    entry->symbol.name = name;
    bool is_code = *fallback && strlen(name) <= 3;
    snprintf(entry->label, sizeof entry->label, is_code ? "%s (%s)" : "%s", name, fallback);
    if (!known || (layer == PIECE && letter_is_taken(scene, layer, known->ascii[0]))) {
        entry->letter[0] = free_letter(scene, layer, name);
        entry->symbol.glyph = entry->symbol.ascii = entry->letter;
    }
    entry->next = *place;
    *place = entry;
    return &entry->symbol;
}

static void add_symbol(const struct symbol **list, const struct symbol *symbol)
{
    int count = 0;
    while (list[count] && list[count] != symbol)
        count++;
    if (count < MOST_SYMBOLS)
        list[count] = symbol;
}

static void add_symbols(struct scene *scene, const struct symbol **list, enum layer layer,
                        const json_t *names)
{
    for (size_t i = 0; i < json_array_size(names); i++)
        add_symbol(list, use_symbol(scene, layer, json_string_value(json_array_get(names, i)), ""));
}

static void read_cell(struct scene *scene, struct cell *cell, const json_t *json)
{
    *cell = (struct cell){.label = text_at(json, "label"),
                          .name = text_at(json, "name"),
                          .x = number_at(json, "x", 0),
                          .y = number_at(json, "y", 0),
                          .terrain = use_symbol(scene, TERRAIN, text_at(json, "terrain"), ""),
                          .zones = json_object_get(json, "zones"),
                          .owner = number_at(json, "owner", -1)};
    add_symbols(scene, cell->features, FEATURE, json_object_get(json, "features"));
    cell->traits = cell->terrain->traits;
    for (const struct symbol **feature = cell->features; *feature; feature++)
        cell->traits |= (*feature)->traits;

    const json_t *objective = json_object_get(json, "objective");
    for (size_t i = 0; i < json_array_size(objective); i++)
        cell->objective[json_integer_value(json_array_get(objective, i)) == 1] = true;
}

static void move_to_origin(struct scene *scene)
{
    struct offset least = {INT_MAX, INT_MAX};
    struct cell *end = scene->cells + scene->cell_count;
    for (const struct cell *cell = scene->cells; cell < end; cell++) {
        least.x = cell->x < least.x ? cell->x : least.x;
        least.y = cell->y < least.y ? cell->y : least.y;
    }
    for (struct cell *cell = scene->cells; cell < end; cell++) {
        cell->x -= least.x;
        cell->y -= least.y;
        scene->extent.x = cell->x > scene->extent.x ? cell->x : scene->extent.x;
        scene->extent.y = cell->y > scene->extent.y ? cell->y : scene->extent.y;
    }
}

static void find_neighbours(struct scene *scene)
{
    /* A margin as wide as the longest step saves checking bounds. */
    int width = scene->extent.x + 5;
    int *grid = allocate((size_t)width * (size_t)(scene->extent.y + 5), sizeof *grid);
    int *origin = grid + 2 * width + 2;
    for (int id = 0; id < scene->cell_count; id++)
        origin[scene->cells[id].y * width + scene->cells[id].x] = id + 1;
    for (struct cell *cell = scene->cells; cell < scene->cells + scene->cell_count; cell++)
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            struct offset step = step_of(scene->shape, direction);
            int found = origin[(cell->y + step.y) * width + cell->x + step.x];
            if (found && has_direction(scene->shape, direction))
                cell->neighbours[direction] = &scene->cells[found - 1];
        }
    free(grid);
}

static struct zone *zone_named(struct scene *scene, const char *name)
{
    for (int i = 0; i < scene->zone_count; i++)
        if (strcmp(scene->zones[i].name, name) == 0)
            return &scene->zones[i];
    size_t size = ((size_t)scene->zone_count + 1) * sizeof *scene->zones;
    scene->zones = or_exit(realloc(scene->zones, size));
    scene->zones[scene->zone_count] = (struct zone){.name = name, .top = INT_MAX};
    return &scene->zones[scene->zone_count++];
}

static void add_to_zones(struct scene *scene, const struct cell *cell)
{
    for (size_t i = 0; i < json_array_size(cell->zones); i++) {
        struct zone *zone = zone_named(scene, json_string_value(json_array_get(cell->zones, i)));
        zone->cell_count++;
        zone->x += (cell->x - zone->x) / zone->cell_count;
        zone->y += (cell->y - zone->y) / zone->cell_count;
        zone->top = cell->y < zone->top ? cell->y : zone->top;
        zone->bottom = cell->y > zone->bottom ? cell->y : zone->bottom;
        zone->spans = zone->top == 0 && zone->bottom == scene->extent.y;
    }
}

static void read_cells(struct scene *scene, const json_t *cells)
{
    scene->cell_count = (int)json_array_size(cells);
    scene->cells = allocate(json_array_size(cells), sizeof *scene->cells);
    for (int id = 0; id < scene->cell_count; id++)
        read_cell(scene, &scene->cells[id], json_array_get(cells, (size_t)id));
    move_to_origin(scene);
    find_neighbours(scene);
    for (int id = 0; id < scene->cell_count; id++)
        add_to_zones(scene, &scene->cells[id]);
}

static struct cell *cell_of(struct scene *scene, const json_t *json)
{
    int id = number_at(json, "cell", -1);
    return cell_by_id(scene, id) ? &scene->cells[id] : NULL;
}

static void read_edges(struct scene *scene, const json_t *edges)
{
    bool roads_given = false;
    scene->edges = allocate(json_array_size(edges), sizeof *scene->edges);
    for (size_t i = 0; i < json_array_size(edges); i++) {
        const json_t *json = json_array_get(edges, i);
        struct cell *cell = cell_of(scene, json);
        enum direction direction = direction_named(text_at(json, "direction"));
        if (!cell || direction == NOWHERE || !has_direction(scene->shape, direction))
            continue;
        const struct symbol *kind = use_symbol(scene, EDGE, text_at(json, "kind"), "");
        scene->edges[scene->edge_count++] = (struct edge){cell, direction, kind};
        if (kind->traits & ROAD) {
            roads_given = true;
            cell->links[ROADS] |= 1U << direction;
            if (cell->neighbours[direction])
                cell->neighbours[direction]->links[ROADS] |= 1U << opposite(direction);
        }
    }
    join_networks(scene, roads_given);
}

static void read_piece(struct scene *scene, struct piece *piece, const json_t *json)
{
    json_t *fields = json_object_get(json, "fields");
    const char *kind = *text_at(json, "kind") ? text_at(json, "kind") : "stack";
    *piece = (struct piece){.json = json,
                            .kind = use_symbol(scene, PIECE, kind, text_at(json, "arm")),
                            .side = number_at(json, "side", 0) == 1,
                            .strength = number_at(json, "strength", -1),
                            .full = number_at(json, "full", -1),
                            .brigade = number_at(json, "brigade", 0),
                            .facing = direction_named(text_at(fields, "facing")),
                            .hidden = json_is_true(json_object_get(json, "hidden"))};
    const char *name;
    json_t *value;
    json_object_foreach (fields, name, value)
        if (find_symbol(MARK, name) && (json_integer_value(value) || json_is_true(value)))
            add_symbol(piece->marks, use_symbol(scene, MARK, name, ""));
    add_symbols(scene, piece->marks, MARK, json_object_get(json, "marks"));

    struct cell *cell = cell_of(scene, json);
    struct piece **last = cell ? &cell->pieces : &scene->off_board;
    while (*last && (piece->kind->traits & BAGGAGE || !((*last)->kind->traits & BAGGAGE)))
        last = &(*last)->next;
    piece->next = *last;
    *last = piece;
}

static void read_sides(struct scene *scene, const json_t *names)
{
    for (int side = 0; side < 2; side++) {
        const char *name = json_string_value(json_array_get(names, (size_t)side));
        const struct symbol *known = find_symbol(SIDE, name);
        scene->sides[side] = *(known ? known : find_symbol(SIDE, side ? "Red" : "Blue"));
        scene->sides[side].name = name;
    }
}

bool scene_open(struct scene *scene, json_t *view)
{
    *scene = (struct scene){.view = view, .shape = SQUARE};
    if (!view)
        return false;
    const char *shape = text_at(json_object_get(view, "board"), "shape");
    if (strcmp(shape, "square") != 0)
        scene->shape = strcmp(shape, "hex-flat") == 0 ? HEX_FLAT : HEX_POINTY;
    read_sides(scene, json_object_get(view, "sides"));
    read_cells(scene, json_object_get(view, "cells"));
    read_edges(scene, json_object_get(view, "edges"));

    const json_t *pieces = json_object_get(view, "pieces");
    scene->piece_count = (int)json_array_size(pieces);
    scene->pieces = allocate(json_array_size(pieces), sizeof *scene->pieces);
    for (int i = 0; i < scene->piece_count; i++)
        read_piece(scene, &scene->pieces[i], json_array_get(pieces, (size_t)i));

    const json_t *legal = json_object_get(view, "legal");
    for (size_t i = 0; i < json_array_size(legal); i++) {
        struct cell *cell = cell_of(scene, json_array_get(legal, i));
        if (cell)
            cell->offered = true;
    }
    return true;
}

void scene_close(struct scene *scene)
{
    while (scene->legend) {
        struct legend_entry *next = scene->legend->next;
        free(scene->legend);
        scene->legend = next;
    }
    free(scene->cells);
    free(scene->edges);
    free(scene->pieces);
    free(scene->zones);
    json_decref(scene->view);
}

const struct cell *cell_by_id(const struct scene *scene, int id)
{
    return id >= 0 && id < scene->cell_count ? &scene->cells[id] : NULL;
}

const struct cell *cell_by_label(const struct scene *scene, const char *label)
{
    for (int id = 0; id < scene->cell_count; id++)
        if (strcasecmp(scene->cells[id].label, label) == 0)
            return &scene->cells[id];
    for (int id = 0; *label && id < scene->cell_count; id++)
        if (strcasecmp(scene->cells[id].name, label) == 0)
            return &scene->cells[id];
    return NULL;
}

bool is_zone_boundary(const struct cell *a, const struct cell *b)
{
    if (!a || !b || !json_array_size(a->zones) || !json_array_size(b->zones))
        return false;
    for (size_t i = 0; i < json_array_size(a->zones); i++)
        for (size_t j = 0; j < json_array_size(b->zones); j++)
            if (json_equal(json_array_get(a->zones, i), json_array_get(b->zones, j)))
                return false;
    return true;
}
