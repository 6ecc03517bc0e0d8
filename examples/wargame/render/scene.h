/* A view, read from its JSON into the form that the renderers draw. */
#ifndef SCENE_H
#define SCENE_H

#include <jansson.h>
#include <stdbool.h>

#include "render/symbols.h"

enum shape {
    HEX_POINTY,
    HEX_FLAT,
    SQUARE
};

/* Clockwise. A hex has six of them. */
enum direction {
    NORTH,
    NORTH_EAST,
    EAST,
    SOUTH_EAST,
    SOUTH,
    SOUTH_WEST,
    WEST,
    NORTH_WEST,
    DIRECTIONS,
    NOWHERE = -1
};

/* In the order of the traits STREAM, ROAD and RAIL. */
enum network {
    STREAMS,
    ROADS,
    RAILS,
    NETWORKS
};

enum {
    MOST_SYMBOLS = 8 /* drawn for one cell's features, or for one piece's marks */
};

struct offset {
    int x, y;
};

/* A symbol that the scene uses and that the legend therefore lists. */
struct legend_entry {
    struct symbol symbol;
    char letter[2];
    char label[128]; /* its name, explained if that is only a code */
    struct legend_entry *next;
};

struct piece {
    const json_t *json;
    const struct symbol *kind;
    const struct symbol *marks[MOST_SYMBOLS + 1]; /* ends with NULL */
    int side;
    int strength, full; /* -1 if not given */
    int brigade;        /* 0 for none */
    enum direction facing;
    bool hidden;
    struct piece *next; /* in the same cell */
};

struct cell {
    const char *label, *name;
    int x, y; /* from the board's north-west corner */
    const struct symbol *terrain;
    const struct symbol *features[MOST_SYMBOLS + 1]; /* ends with NULL */
    int traits;                                      /* of the terrain and the features */
    const json_t *zones;
    bool objective[2];
    int owner;    /* -1 if none */
    bool offered; /* a legal action touches it */
    struct cell *neighbours[DIRECTIONS];
    unsigned links[NETWORKS]; /* a bit for each direction in which the network leaves */
    struct piece *pieces;
};

struct edge {
    const struct cell *cell;
    enum direction direction;
    const struct symbol *kind;
};

/* Where to write a zone's name. */
struct zone {
    const char *name;
    double x, y; /* the mean of its cells */
    bool spans;  /* it runs from the north edge to the south */
    int cell_count, top, bottom;
};

struct scene {
    json_t *view;
    enum shape shape;
    struct offset extent; /* the greatest x and y */
    struct symbol sides[2];
    struct cell *cells;
    struct edge *edges;
    struct piece *pieces, *off_board;
    struct zone *zones;
    int cell_count, edge_count, piece_count, zone_count;
    struct legend_entry *legend;
};

/* The scene takes ownership of the view. Returns false if that is NULL. */
bool scene_open(struct scene *scene, json_t *view);
void scene_close(struct scene *scene);

/* Either returns NULL if there is no such cell. */
const struct cell *cell_by_id(const struct scene *scene, int id);
const struct cell *cell_by_label(const struct scene *scene, const char *label);

/* {0, 0} if the shape has no such direction. */
struct offset step_of(enum shape shape, enum direction direction);
bool has_direction(enum shape shape, enum direction direction);
bool has_side(enum shape shape, enum direction direction);
enum direction opposite(enum direction direction);
extern const char *const direction_names[DIRECTIONS];

/* Whether a zone boundary runs between two cells, either of which may be NULL. */
bool is_zone_boundary(const struct cell *a, const struct cell *b);

/* Works out `links` for streams, roads and rails that the view gives as whole cells. */
void join_networks(struct scene *scene, bool roads_given);

#endif
