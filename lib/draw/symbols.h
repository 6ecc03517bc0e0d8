/* How each name in a view is drawn. This table is all that drawing knows of any game. */
#ifndef WGI_DR_SYMBOLS_H
#define WGI_DR_SYMBOLS_H

#include "base/compiler.h"

typedef enum dr_layer {
    DR_TERRAIN,
    DR_FEATURE,
    DR_EDGE,
    DR_PIECE,
    DR_MARK,
    DR_SIDE
} dr_layer;

/* Traits. The first three join up from cell to cell. */
enum {
    DR_STREAM = 1 << 0,
    DR_ROAD = 1 << 1,
    DR_RAIL = 1 << 2,
    DR_OPEN_WATER = 1 << 3, /* streams run into it */
    DR_SETTLEMENT = 1 << 4, /* roads run into it */
    DR_BARE = 1 << 5,       /* ordinary ground, left out of the legend */
    DR_INSET = 1 << 6,      /* an edge that lies within its cell */
    DR_CROSSING = 1 << 7,   /* an edge that spans its side, or a cell that spans its stream */
    DR_LEADER = 1 << 8,     /* a piece drawn as a badge */
    DR_HIGHLIGHT = 1 << 9,  /* a mark drawn as an outline */
    DR_UNSEEN = 1 << 10,    /* a mark shown only in captions */
    DR_WASH = 1 << 11,      /* a feature that tints its whole cell */
    DR_BAGGAGE =
        1 << 12 /* a piece that lies under any troops, and adds nothing to their strength */
};

typedef struct dr_symbol {
    dr_layer layer;
    const char *name;
    const char *glyph, *ascii; /* one column each */
    uint8_t ink;               /* of the terminal's 256 colours; for terrain, the background */
    const char *colour;        /* in SVG */
    int traits;

    /*
     * SVG, centred on the origin. A cell spans about 72 units, an edge 44 from west to east, and a
     * piece's symbol 26 by 16.
     */
    const char *art;
} dr_symbol;

/* Returns NULL for an unknown name. */
const dr_symbol *wgi_dr_find_symbol(dr_layer layer, const char *name);

/* The shapes that `art` refers to. */
extern const char wgi_dr_shared_art[];

#endif
