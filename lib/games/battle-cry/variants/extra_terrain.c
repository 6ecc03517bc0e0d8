/* Roads, lakes, swamps, railroads and walls, and faster movement along roads. */
#include <stdbool.h>
#include <string.h>
#include <wargame/battle-cry.h>

enum {
    ROUTE
}; /* fields */
enum {
    BY_ROAD,
    OFF_ROAD,
    THROUGH_FOREST
}; /* routes */

/* Another variant may make one move of several steps, and the first then binds the next. */
static const wg_field fields[] = {
    [ROUTE] = {.size = sizeof(wg_field),
               .name = "route",
               .max = THROUGH_FOREST,
               .value_names = "by-road off-road through-forest",
               .flags = WG_FIELD_EACH_TURN},
};

typedef struct config {
    uint64_t roads[WG_BC_MAX_WORDS], forest_roads[WG_BC_MAX_WORDS];
    uint64_t starts[WG_BC_MAX_WORDS]; /* of a road move */
} config;

/* BC-M15. BC-M21: what a road or railroad does to dice passes a lone general by. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context,
              "terrain road letter r cover 1 by BC-M15 general-cover 0 fieldworks no by BC-M28\n"
              "terrain forest-road letter t enter stop battle-on-entry no by BC-M20 general-cover "
              "-1 by BC-M21"
              "  attack -1 by BC-M15 blocks-sight yes fieldworks no by BC-M28\n"
              "terrain hill-road letter k hill yes general-cover -1 by BC-M21 attack -1 by BC-M22"
              "  blocks-sight yes fieldworks no by BC-M28\n"
              "terrain lake letter l enter never by BC-M24 fieldworks no by BC-M28\n"
              "terrain swamp letter m enter stop closed-to artillery by BC-M25 battle-on-entry no "
              "by BC-M15"
              "  attack -1 by BC-M15 blocks-sight yes fieldworks no by BC-M28\n"
              "terrain railroad letter z cover -1 general-cover 0 open-to any by BC-M26"
              "  fieldworks no by BC-M28\n"
              "terrain wall letter a cover -1 by BC-M27 sided yes\n"
              "amend terrain sunken-road open-to none by BC-M23 silences artillery by BC-M23");
    return WG_OK;
}

static void add_terrain(wg_context *context, const char *name, uint64_t *words)
{
    wg_cells cells = {words, wg_bc_game(context, WG_BC_WORDS)};
    wg_bc_cells(context, WG_BC_TERRAIN, wg_bc_named(context, WG_BC_TERRAIN_NAME, name), &cells);
}

static wg_status map_roads(void *user, wg_context *context)
{
    (void)user;
    config *map = wg_config(context);
    const int32_t count = wg_bc_game(context, WG_BC_WORDS);
    uint64_t proper[WG_BC_MAX_WORDS] = {0};
    add_terrain(context, "road", proper);
    add_terrain(context, "forest-road", proper);
    add_terrain(context, "hill-road", proper);
    add_terrain(context, "sunken-road", proper);
    add_terrain(context, "forest-road", map->forest_roads);
    memcpy(map->roads, proper, sizeof proper);

    /* BC-M18: a bridge next to a road counts as one. */
    const int32_t bridge = wg_bc_named(context, WG_BC_TERRAIN_NAME, "bridge");
    const wg_cells proper_roads = {proper, count};
    wg_cells roads = {map->roads, count};
    WG_EACH_CELL (cell, &proper_roads) {
        for (int32_t direction = 0; direction < 6; direction++) {
            const int32_t next = wg_neighbour(context, cell, direction);
            if (next >= 0 && wg_bc_terrain_at(context, next) == bridge)
                wg_cells_add(&roads, next);
        }
    }

    /* BC-M17: buildings count only as the start. */
    memcpy(map->starts, map->roads, sizeof map->starts);
    add_terrain(context, "buildings", map->starts);
    return WG_OK;
}

static bool holds(const uint64_t *words, int32_t cell)
{
    return (words[(uint32_t)cell / 64] >> (uint32_t)cell % 64 & 1) != 0;
}

/* The way that a piece has come in the move that it is making. */
static int32_t route_so_far(wg_context *context, int32_t piece)
{
    const int32_t marks = wg_bc_piece(context, piece, WG_BC_MARKS);
    return (marks & (WG_BC_MOVED | WG_BC_MAY_MOVE)) == WG_BC_MOVED ? wg_field_get(context, ROUTE, 0)
                                                                   : BY_ROAD;
}

/* BC-M16, BC-M19: a move wholly on roads has one more hex. BC-M20: forest roads do not stop it. */
static wg_status add_road_moves(void *user, wg_context *context, const wg_bc_move *move,
                                wg_cells *cells)
{
    (void)user;
    const config *map = wg_config(context);
    if (!holds(map->starts, move->from) || move->allowance == 0)
        return WG_OK;
    const int32_t route = route_so_far(context, move->piece);
    if (route == OFF_ROAD)
        return WG_OK;
    if (route == THROUGH_FOREST) {
        wg_cite(context, "BC-M20", "only a move that keeps to the road goes on from a forest road");
        wg_cells_clear(cells);
    }

    uint64_t open[WG_BC_MAX_WORDS];
    uint64_t stops[WG_BC_MAX_WORDS];
    for (int32_t word = 0; word < cells->count; word++) {
        open[word] = move->open.words[word] & map->roads[word];
        stops[word] = move->stops.words[word] & ~map->forest_roads[word];
    }
    wg_bc_move by_road = *move;
    by_road.allowance += move->allowance < 16;
    by_road.open.words = open;
    by_road.stops.words = stops;
    wg_bc_flood(context, &by_road, cells);
    return WG_OK;
}

static wg_status picked(void *user, wg_context *context, int32_t piece)
{
    (void)user;
    (void)piece;
    wg_field_set(context, ROUTE, 0, BY_ROAD);
    return WG_OK;
}

static wg_status moved(void *user, wg_context *context, const wg_bc_move *move,
                       wg_bc_arrival *arrival)
{
    if (arrival->to == move->from)
        return WG_OK;
    uint64_t words[WG_BC_MAX_WORDS];
    wg_cells by_road = {words, move->open.count};
    wg_cells_clear(&by_road);
    add_road_moves(user, context, move, &by_road);

    /* BC-M20: whoever can come to a forest road by road has done so, and may battle. */
    if (!wg_cells_has(&by_road, arrival->to)) {
        wg_field_set(context, ROUTE, 0, OFF_ROAD);
    } else if (holds(((const config *)wg_config(context))->forest_roads, arrival->to)) {
        wg_field_set(context, ROUTE, 0, THROUGH_FOREST);
        arrival->halted = arrival->barred = 0;
    }
    return WG_OK;
}

static const wg_bc_hooks hooks = {
    .size = sizeof hooks, .picked = picked, .reach = add_road_moves, .moved = moved};

const wg_variant wgi_bc_extra_terrain = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "extra-terrain",
    .summary = "Roads of four kinds, lakes, swamps, railroads and walls.",
    .author = "Walt Mulder",
    .rules = "BC-M15 BC-M16 BC-M17 BC-M18 BC-M19 BC-M20 BC-M21 BC-M22 BC-M23 BC-M24 BC-M25 BC-M26 "
             "BC-M27 BC-M28",
    .config_size = sizeof(config),
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .hooks = &hooks,
    .configure = configure,
    .prepare = map_roads,
};
