#include "draw/scene.h"

#include <limits.h>
#include <string.h>

#include "base/bits.h"
#include "base/utf8.h"
#include "text/json_read.h"
#include "text/names.h"

/* No game comes near these. They bound the work that a view from elsewhere can ask for. */
enum {
    MOST_CELLS = 32000,
    MOST_EDGES = 200000,
    MOST_PIECES = 8192,
    MOST_KINDS = 256,
    MOST_PLACES = 1 << 17, /* in the rectangle around the cells */
    MOST_NUMBER = 99999
};

/* After a failure it reads nothing more into memory, so one check after each part is enough. */
typedef struct reader {
    dr_scene *scene;
    wgi_arena *arena;
    wg_error *err;
    wg_status status;
    int kind_count;
} reader;

const char *const wgi_dr_direction_names[DR_DIRECTIONS] = {"n", "ne", "e", "se",
                                                           "s", "sw", "w", "nw"};

static bool is_within(reader *in, int64_t count, int most, const char *things)
{
    if (count > most && in->status == WG_OK)
        in->status =
            wgi_fail(in->err, WG_ERROR_LIMIT, "the view has more than %d %s", most, things);
    return in->status == WG_OK;
}

static void *take(reader *in, size_t count, size_t size)
{
    void *memory = in->status == WG_OK ? wgi_arena_take(in->arena, count, size) : NULL;
    if (memory == NULL && in->status == WG_OK)
        in->status = wgi_out_of_memory(in->err);
    return memory;
}

/* Room for one item for each element of an array, or NULL. */
static void *take_for(reader *in, const char *array, size_t size, int most, const char *things)
{
    int count = 0;
    WGI_EACH_JSON (item, array)
        count++;
    return is_within(in, count, most, things) ? take(in, (size_t)count, size) : NULL;
}

/* "" for anything but a string. */
static const char *text_of(reader *in, const char *value)
{
    const size_t size = wgi_json_length(value);
    char *text = size > 0 ? take(in, size, 1) : NULL;
    wgi_writer out = wgi_writer_on(text, size);
    wgi_json_write_text(&out, value);
    return text != NULL ? text : "";
}

static const char *text_at(reader *in, const char *object, const char *key)
{
    return text_of(in, wgi_json_member(object, key));
}

static int number_at(const char *object, const char *key, int otherwise)
{
    const int64_t number = wgi_json_number(wgi_json_member(object, key), otherwise);
    return number < -MOST_NUMBER ? -MOST_NUMBER : number > MOST_NUMBER ? MOST_NUMBER : (int)number;
}

/* The place of a string among some names, or -1. */
static int name_at(const char *object, const char *key, const char *const *names, int count)
{
    const char *value = wgi_json_member(object, key);
    while (count-- > 0 && !wgi_json_is(value, names[count]))
        continue;
    return count;
}

static dr_direction direction_at(const char *object, const char *key)
{
    return name_at(object, key, wgi_dr_direction_names, DR_DIRECTIONS);
}

static dr_cell *cell_at(const dr_scene *scene, const char *object)
{
    const int id = number_at(object, "cell", -1);
    return wgi_below(id, scene->cell_count) ? &scene->cells[id] : NULL;
}

/* ---- The legend ----------------------------------------------------------------------------- */

static bool is_letter_taken(const dr_scene *scene, dr_layer layer, char letter)
{
    DR_EACH_LINKED (dr_legend_entry, entry, scene->legend)
        if (entry->symbol.layer == layer && entry->symbol.ascii[0] == letter)
            return true;
    return false;
}

/* The first letter of a name that is still free, or failing that, of the alphabet. */
static char free_letter(const dr_scene *scene, dr_layer layer, const char *name)
{
    const char *const sources[] = {name, "abcdefghijklmnopqrstuvwxyz"};
    for (int source = 0; source < WGI_COUNT(sources); source++)
        for (const char *at = sources[source]; *at != '\0'; at++) {
            const char letter = (char)(layer == DR_PIECE ? wgi_upper(*at) : wgi_lower(*at));
            if (wgi_upper(letter) != wgi_lower(letter) && !is_letter_taken(scene, layer, letter))
                return letter;
        }
    return '?';
}

/* Finds a name's symbol, or that of `arm`, or makes one up, and enters it in the legend. */
static const dr_symbol *use_symbol(reader *in, dr_layer layer, const char *name, const char *arm)
{
    static const dr_symbol plain[] = {{.name = "", .ink = 238, .colour = "#555555"},
                                      {.name = "", .ink = 252, .colour = "#d6d3cb"}};
    dr_legend_entry **place = &in->scene->legend;
    for (; *place != NULL && (*place)->symbol.layer <= layer; place = &(*place)->next)
        if ((*place)->symbol.layer == layer && strcmp((*place)->symbol.name, name) == 0)
            return &(*place)->symbol;

    const dr_symbol *known = wgi_dr_find_symbol(layer, name);
    const dr_symbol *model = known != NULL ? known : wgi_dr_find_symbol(layer, arm);
    is_within(in, ++in->kind_count, MOST_KINDS, "kinds of thing");
    dr_legend_entry *entry = take(in, 1, sizeof *entry);
    if (entry == NULL)
        return plain;
    entry->symbol = model != NULL ? *model : plain[layer == DR_TERRAIN];
    entry->symbol.layer = layer;
    entry->symbol.name = name;
    entry->arm = strlen(name) <= 3 ? arm : "";
    if (known == NULL || (layer == DR_PIECE && is_letter_taken(in->scene, layer, *known->ascii))) {
        entry->letter[0] = free_letter(in->scene, layer, name);
        entry->symbol.glyph = entry->symbol.ascii = entry->letter;
    }
    entry->next = *place;
    *place = entry;
    return &entry->symbol;
}

static void add_symbol(reader *in, const dr_symbol **list, dr_layer layer, const char *name)
{
    int count = 0;
    while (list[count] != NULL && strcmp(list[count]->name, name) != 0)
        count++;
    if (count < DR_MOST_SYMBOLS && list[count] == NULL)
        list[count] = use_symbol(in, layer, name, "");
}

/* ---- The map -------------------------------------------------------------------------------- */

static uint64_t zone_called(reader *in, const char *name)
{
    dr_scene *scene = in->scene;
    for (int at = 0; at < scene->zone_count; at++)
        if (strcmp(scene->zones[at].name, name) == 0)
            return wgi_bit_of(at);
    if (!is_within(in, scene->zone_count + 1, DR_MOST_ZONES, "zones"))
        return 0;
    scene->zones[scene->zone_count].name = name;
    return wgi_bit_of(scene->zone_count++);
}

static void read_cell(reader *in, dr_cell *cell, const char *json)
{
    *cell = (dr_cell){.json = json,
                      .x = number_at(json, "x", 0),
                      .y = number_at(json, "y", 0),
                      .owner = number_at(json, "owner", -1)};
    cell->label = text_at(in, json, "label");
    cell->name = text_at(in, json, "name");
    cell->terrain = use_symbol(in, DR_TERRAIN, text_at(in, json, "terrain"), "");
    WGI_EACH_JSON (feature, wgi_json_member(json, "features"))
        add_symbol(in, cell->features, DR_FEATURE, text_of(in, feature));
    cell->traits = cell->terrain->traits;
    DR_EACH_SYMBOL (feature, cell->features)
        cell->traits |= feature->traits;

    WGI_EACH_JSON (zone, wgi_json_member(json, "zones"))
        cell->zones |= zone_called(in, text_of(in, zone));
    WGI_EACH_JSON (number, wgi_json_member(json, "objective")) {
        const int side = wgi_json_number(number, 0) == 1;
        cell->objective[side] = in->scene->has_objective[side] = true;
    }
}

static void move_to_origin(dr_scene *scene)
{
    dr_point least = {INT_MAX, INT_MAX};
    DR_EACH_CELL (cell, scene)
        least = (dr_point){wgi_min(least.x, cell->x), wgi_min(least.y, cell->y)};
    DR_EACH_CELL (cell, scene) {
        cell->x -= least.x;
        cell->y -= least.y;
        scene->extent.x = wgi_max(scene->extent.x, cell->x);
        scene->extent.y = wgi_max(scene->extent.y, cell->y);
    }
}

static void measure_zones(dr_scene *scene)
{
    DR_EACH_CELL (cell, scene)
        WGI_EACH_BIT (at, cell->zones) {
            dr_zone *zone = &scene->zones[at];
            zone->cell_count++;
            zone->sum_x += cell->x;
            zone->sum_y += cell->y;
            zone->touches_north |= cell->y == 0;
            zone->touches_south |= cell->y == scene->extent.y;
        }
}

static void find_neighbours(reader *in)
{
    /* A margin as wide as the longest step saves checking bounds. */
    const dr_scene *scene = in->scene;
    const int width = scene->extent.x + 5;
    const int64_t places = (int64_t)width * (scene->extent.y + 5);
    is_within(in, places, MOST_PLACES, "places among and around its cells");
    dr_cell **grid = take(in, (size_t)places, sizeof(dr_cell *));
    if (grid == NULL)
        return;
    DR_EACH_CELL (cell, scene)
        grid[(cell->y + 2) * width + cell->x + 2] = cell;
    DR_EACH_CELL (cell, scene)
        for (int direction = 0; direction < DR_DIRECTIONS; direction++) {
            const dr_point step = dr_step_of(scene->shape, direction);
            if (dr_has_direction(scene->shape, direction))
                cell->neighbours[direction] =
                    grid[(cell->y + 2 + step.y) * width + cell->x + 2 + step.x];
        }
}

static void read_cells(reader *in, const char *cells)
{
    dr_scene *scene = in->scene;
    scene->cells = take_for(in, cells, sizeof *scene->cells, MOST_CELLS, "cells");
    if (scene->cells == NULL)
        return;
    WGI_EACH_JSON (json, cells)
        read_cell(in, &scene->cells[scene->cell_count++], json);
    move_to_origin(scene);
    measure_zones(scene);
    find_neighbours(in);
}

static void read_edges(reader *in, const char *edges)
{
    dr_scene *scene = in->scene;
    scene->edges = take_for(in, edges, sizeof *scene->edges, MOST_EDGES, "edges");
    if (scene->edges == NULL)
        return;
    WGI_EACH_JSON (json, edges) {
        dr_cell *cell = cell_at(scene, json);
        const dr_direction direction = direction_at(json, "direction");
        if (cell == NULL || direction == DR_NOWHERE || !dr_has_direction(scene->shape, direction))
            continue;
        const dr_symbol *kind = use_symbol(in, DR_EDGE, text_at(in, json, "kind"), "");
        scene->edges[scene->edge_count++] = (dr_edge){cell, direction, kind};
    }
}

/* ---- Pieces --------------------------------------------------------------------------------- */

static void read_marks(reader *in, dr_piece *piece, const char *fields)
{
    WGI_EACH_JSON (key, fields) {
        const char *name = text_of(in, key);
        const char *value = wgi_json_value_of(key);
        if ((wgi_json_number(value, 0) != 0 || wgi_json_is_true(value)) &&
            wgi_dr_find_symbol(DR_MARK, name) != NULL)
            add_symbol(in, piece->marks, DR_MARK, name);
    }
    WGI_EACH_JSON (mark, wgi_json_member(piece->json, "marks"))
        add_symbol(in, piece->marks, DR_MARK, text_of(in, mark));
}

static void read_piece(reader *in, dr_piece *piece, const char *json)
{
    const char *fields = wgi_json_member(json, "fields");
    const char *kind = text_at(in, json, "kind");
    *piece = (dr_piece){
        .json = json,
        .kind = use_symbol(in, DR_PIECE, *kind != '\0' ? kind : "stack", text_at(in, json, "arm")),
        .side = number_at(json, "side", 0) == 1,
        .strength = number_at(json, "strength", -1),
        .full = number_at(json, "full", -1),
        .brigade = number_at(json, "brigade", 0),
        .facing = direction_at(fields, "facing"),
        .is_hidden = wgi_json_is_true(wgi_json_member(json, "hidden"))};
    read_marks(in, piece, fields);

    dr_cell *cell = cell_at(in->scene, json);
    dr_piece **last = cell != NULL ? &cell->pieces : &in->scene->off_board;
    while (*last != NULL && (dr_has(piece->kind, DR_BAGGAGE) || !dr_has((*last)->kind, DR_BAGGAGE)))
        last = &(*last)->next;
    piece->next = *last;
    *last = piece;
}

static void read_pieces(reader *in, const char *pieces)
{
    dr_scene *scene = in->scene;
    scene->pieces = take_for(in, pieces, sizeof *scene->pieces, MOST_PIECES, "pieces");
    if (scene->pieces == NULL)
        return;
    WGI_EACH_JSON (json, pieces)
        read_piece(in, &scene->pieces[scene->piece_count++], json);
}

dr_force wgi_dr_force_in(const dr_cell *cell, int side)
{
    dr_force force = {0};
    DR_EACH_LINKED (dr_piece, piece, cell->pieces) {
        if (piece->side != side)
            continue;
        force.is_hidden |= piece->is_hidden;
        if (dr_has(piece->kind, DR_LEADER)) {
            force.leader = force.leaders++ == 0 ? piece : force.leader;
            continue;
        }
        force.unit = force.unit == NULL ? piece : force.unit;
        force.units++;
        if (!dr_has(piece->kind, DR_BAGGAGE) || piece->kind == force.unit->kind)
            force.strength += wgi_max(piece->strength, 0);
    }
    return force;
}

/* ---- The whole ------------------------------------------------------------------------------ */

static void read_sides(reader *in, const char *names)
{
    const char *json = wgi_json_first(names);
    for (int side = 0; side < 2; side++, json = wgi_json_next(json)) {
        const char *name = text_of(in, json);
        const dr_symbol *known = wgi_dr_find_symbol(DR_SIDE, name);
        in->scene->sides[side] =
            *(known != NULL ? known : wgi_dr_find_symbol(DR_SIDE, side == 0 ? "Blue" : "Red"));
        in->scene->sides[side].name = name;
    }
}

wg_status wgi_dr_read_scene(dr_scene *scene, const char *view, wgi_arena *arena, wg_error *err)
{
    static const char *const shapes[DR_SHAPES] = {"hex-pointy", "hex-flat", "square"};
    const int shape = name_at(wgi_json_member(view, "board"), "shape", shapes, DR_SHAPES);
    const char *cells = wgi_json_member(view, "cells");
    if (shape < 0 || wgi_json_first(cells) == NULL)
        return wgi_fail(err, WG_ERROR_TEXT,
                        "the view has no map: it needs a board's shape and cells");

    reader in = {scene, arena, err, WG_OK, 0};
    *scene = (dr_scene){.view = view, .shape = shape};
    scene->title = text_at(&in, view, "title");
    scene->spec = text_at(&in, view, "spec");
    read_sides(&in, wgi_json_member(view, "sides"));
    read_cells(&in, cells);
    read_edges(&in, wgi_json_member(view, "edges"));
    read_pieces(&in, wgi_json_member(view, "pieces"));
    WGI_EACH_JSON (action, wgi_json_member(view, "legal")) {
        dr_cell *cell = cell_at(scene, action);
        if (cell != NULL)
            cell->is_offered = true;
    }
    return in.status;
}

const dr_cell *wgi_dr_cell_called(const dr_scene *scene, const char *name)
{
    DR_EACH_CELL (cell, scene)
        if (wgi_same_name(cell->label, name))
            return cell;
    DR_EACH_CELL (cell, scene)
        if (*name != '\0' && wgi_same_name(cell->name, name))
            return cell;
    return NULL;
}
