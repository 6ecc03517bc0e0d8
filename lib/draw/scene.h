/* A view, read from its JSON into the form that is drawn. */
#ifndef WGI_DR_SCENE_H
#define WGI_DR_SCENE_H

#include "base/memory.h"
#include "draw/shapes.h"
#include "draw/symbols.h"

/* In the order of the traits DR_STREAM, DR_ROAD and DR_RAIL. */
typedef enum dr_network {
    DR_STREAMS,
    DR_ROADS,
    DR_RAILS,
    DR_NETWORKS
} dr_network;

enum {
    DR_MOST_SYMBOLS = 8, /* drawn for one cell's features, or for one piece's marks */
    DR_MOST_ZONES = 64
};

/* A symbol that the scene uses and that the legend therefore lists. */
typedef struct dr_legend_entry {
    dr_symbol symbol;
    const char *arm; /* what its name means, if that is only a code; else "" */
    char letter[2];
    struct dr_legend_entry *next;
} dr_legend_entry;

typedef struct dr_piece {
    const char *json;
    const dr_symbol *kind;
    const dr_symbol *marks[DR_MOST_SYMBOLS + 1]; /* ends with NULL */
    int side;
    int strength, full; /* -1 if not given */
    int brigade;        /* 0 for none */
    dr_direction facing;
    bool is_hidden;
    struct dr_piece *next; /* in the same cell */
} dr_piece;

typedef struct dr_cell {
    const char *json, *label, *name;
    int x, y; /* from the board's north-west corner */
    const dr_symbol *terrain;
    const dr_symbol *features[DR_MOST_SYMBOLS + 1]; /* ends with NULL */
    int traits;                                     /* of the terrain and the features */
    uint64_t zones;                                 /* a bit for each of the scene's */
    bool objective[2];
    int owner;       /* -1 if none */
    bool is_offered; /* a legal action touches it */
    struct dr_cell *neighbours[DR_DIRECTIONS];
    unsigned links[DR_NETWORKS]; /* a bit for each direction in which the network leaves */
    dr_piece *pieces;
} dr_cell;

typedef struct dr_edge {
    dr_cell *cell;
    dr_direction direction;
    const dr_symbol *kind;
} dr_edge;

typedef struct dr_zone {
    const char *name;
    int64_t sum_x, sum_y; /* of its cells */
    int cell_count;
    bool touches_north, touches_south;
} dr_zone;

typedef struct dr_scene {
    const char *view;
    const char *title, *spec;
    dr_shape shape;
    dr_point extent; /* the greatest x and y */
    dr_symbol sides[2];
    dr_cell *cells;
    dr_edge *edges;
    dr_piece *pieces, *off_board;
    dr_zone zones[DR_MOST_ZONES];
    int cell_count, edge_count, piece_count, zone_count;
    dr_legend_entry *legend; /* in the order of the layers */
    bool has_objective[2];
} dr_scene;

/* A side's pieces in a cell, summed up. */
typedef struct dr_force {
    const dr_piece *unit, *leader; /* the top one of each, or NULL */
    int units, leaders;
    int strength;
    bool is_hidden;
} dr_force;

#define DR_EACH_CELL(cell, scene)                                                                  \
    for (dr_cell *cell = (scene)->cells; (cell) < (scene)->cells + (scene)->cell_count; (cell)++)
#define DR_EACH_EDGE(edge, scene)                                                                  \
    for (dr_edge *edge = (scene)->edges; (edge) < (scene)->edges + (scene)->edge_count; (edge)++)
#define DR_EACH_PIECE(piece, scene)                                                                \
    for (const dr_piece *piece = (scene)->pieces;                                                  \
         (piece) < (scene)->pieces + (scene)->piece_count; (piece)++)
#define DR_EACH_SYMBOL(symbol, list)                                                               \
    for (const dr_symbol *const *symbol##_at = (list), *(symbol);                                  \
         ((symbol) = *symbol##_at) != NULL; symbol##_at++)

/* Follows `next`, through a cell's pieces or the legend. */
#define DR_EACH_LINKED(type, item, first)                                                          \
    for (const type *item = (first); (item) != NULL; (item) = (item)->next)

extern const char *const wgi_dr_direction_names[DR_DIRECTIONS];

/* `view` is from wgi_json_clean. The scene points into it, and into the arena. */
wg_status wgi_dr_read_scene(dr_scene *scene, const char *view, wgi_arena *arena, wg_error *err);

/* By its label, or else by its name. NULL if there is none. */
const dr_cell *wgi_dr_cell_called(const dr_scene *scene, const char *name);

dr_force wgi_dr_force_in(const dr_cell *cell, int side);

static inline bool dr_has(const dr_symbol *symbol, int traits)
{
    return (symbol->traits & traits) != 0;
}

/* Whether a zone boundary runs between two cells, either of which may be NULL. */
static inline bool dr_is_zone_boundary(const dr_cell *a, const dr_cell *b)
{
    return a != NULL && b != NULL && a->zones != 0 && b->zones != 0 && (a->zones & b->zones) == 0;
}

static inline bool dr_is_in_two_zones(const dr_cell *cell)
{
    return (cell->zones & (cell->zones - 1)) != 0;
}

/* Such a zone is named above the map. */
static inline bool dr_spans_map(const dr_zone *zone)
{
    return zone->touches_north && zone->touches_south;
}

/* The mean of a zone's cells, where one step in x and in y is `pitch`. */
static inline dr_point dr_middle_of(const dr_zone *zone, dr_point pitch)
{
    const int count = zone->cell_count;
    return (dr_point){(int)((zone->sum_x * pitch.x + count / 2) / count),
                      (int)((zone->sum_y * pitch.y + count / 2) / count)};
}

#endif
