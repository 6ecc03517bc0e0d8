/* Scenarios made from a seed. What a seed gives is a promise to users: see docs/scenarios.md. */
#ifndef WGI_BC_GENERATOR_H
#define WGI_BC_GENERATOR_H

#include "kit/sketch.h"
#include "text/writer.h"

#define BC_DRAFT_WIDTH 25
#define BC_DRAFT_ROWS 9
#define BC_DRAFT_UNITS 16
#define BC_DRAFT_OBJECTIVES 3

/* The letters of the standard tables. */
enum {
    BC_WOODS = 'w',
    BC_ORCHARD = 'o',
    BC_FIELD = 'f',
    BC_HILL = 'h',
    BC_BUILDINGS = 'b',
    BC_RIVER = '~',
    BC_BRIDGE = '=',
    BC_ROUGH = 'x',
    BC_FENCE = 'e',
    BC_SUNKEN_ROAD = 's'
};

enum {
    BC_NORTH,
    BC_SOUTH
};

/* In the order in which they are deployed. */
typedef enum bc_troops {
    BC_GUNS,
    BC_FOOT,
    BC_CADETS,
    BC_HORSE_GUNS,
    BC_HORSE,
    BC_TROOPS
} bc_troops;

typedef struct bc_draft_unit {
    bc_troops troops;
    int32_t cell;
    bool has_general, has_fieldworks;
} bc_draft_unit;

typedef struct bc_draft_army {
    int32_t hand, flags, unit_count, objective_count;
    bc_draft_unit units[BC_DRAFT_UNITS];
    int32_t objectives[BC_DRAFT_OBJECTIVES];
} bc_draft_army;

typedef struct bc_draft {
    wgi_sketch map;
    int32_t first;   /* the edge whose army plays first */
    bool is_assault; /* the other army holds a position; or else the two meet */
    bool is_cavalry; /* both armies are mostly mounted */
    bool is_unfordable;
    bc_draft_army armies[2]; /* by edge */
} bc_draft;

/* Between a row and its distance from an edge, in either direction. */
static inline int32_t bc_from_edge(int32_t edge, int32_t rows)
{
    return edge == BC_NORTH ? rows : BC_DRAFT_ROWS - 1 - rows;
}

static inline int32_t bc_depth_of(int32_t edge, int32_t cell)
{
    return bc_from_edge(edge, wgi_sketch_y(cell));
}

/* What to add to a cell for the same place in the next row away from an edge. */
static inline int32_t bc_row_forward(int32_t edge)
{
    return edge == BC_NORTH ? WGI_SKETCH_STRIDE : -WGI_SKETCH_STRIDE;
}

static inline bool bc_holds(const bc_draft_army *army, int32_t cell)
{
    for (int32_t at = 0; at < army->unit_count; at++)
        if (army->units[at].cell == cell)
            return true;
    return false;
}

/* The letters of the hexes that no piece can enter. */
static inline const char *bc_barriers(const bc_draft *draft)
{
    return draft->is_unfordable ? "x~" : "x";
}

static inline bool bc_defends(const bc_draft *draft, int32_t edge)
{
    return draft->is_assault && edge != draft->first;
}

/* The dice that a hex takes from an attack from the front. */
static inline int32_t bc_draft_cover(const bc_draft *draft, int32_t cell)
{
    return wgi_sketch_is(&draft->map, cell, "bs") ? 2 : wgi_sketch_is(&draft->map, cell, "wofhe");
}

void wgi_bc_draft_ground(bc_draft *draft);
void wgi_bc_draft_armies(bc_draft *draft);

/* An estimate of the first player's advantage, as 1000 times the logarithm of his odds. */
int32_t wgi_bc_draft_advantage(const bc_draft *draft);

void wgi_bc_generate(uint64_t seed, wgi_writer *out);

#endif
