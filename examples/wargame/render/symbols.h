/* How each name in a view is drawn. This table is all that the renderers know of any game. */
#ifndef SYMBOLS_H
#define SYMBOLS_H

enum layer {
    TERRAIN,
    FEATURE,
    EDGE,
    PIECE,
    MARK,
    SIDE
};

/* The first three join up from cell to cell. */
enum trait {
    STREAM = 1 << 0,
    ROAD = 1 << 1,
    RAIL = 1 << 2,
    OPEN_WATER = 1 << 3, /* streams run into it */
    SETTLEMENT = 1 << 4, /* roads run into it */
    BARE = 1 << 5,       /* ordinary ground, left out of the legend */
    INSET = 1 << 6,      /* an edge that lies within its cell */
    CROSSING = 1 << 7,   /* an edge that spans its side, or a cell that spans its stream */
    LEADER = 1 << 8,     /* a piece drawn as a badge */
    HIGHLIGHT = 1 << 9,  /* a mark drawn as an outline */
    UNSEEN = 1 << 10,    /* a mark shown only in captions */
    WASH = 1 << 11,      /* a feature that tints its whole cell */
    BAGGAGE = 1 << 12 /* a piece that lies under any troops, and adds nothing to their strength */
};

struct symbol {
    enum layer layer;
    const char *name;
    const char *glyph, *ascii; /* one column each */
    int ink;                   /* of the terminal's 256 colours; for terrain, the background */
    const char *colour;        /* in SVG */
    int traits;

    /*
     * SVG, centred on the origin. A cell spans about 72 units, an edge 44 from west to east, and a
     * piece's symbol 26 by 16.
     */
    const char *art;
};

/* Returns NULL for an unknown name. */
const struct symbol *find_symbol(enum layer layer, const char *name);

/* The shapes that `art` refers to. */
extern const char shared_art[];

#endif
