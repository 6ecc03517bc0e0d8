/* The shapes of a board's cells, and the directions between them. */
#ifndef WGI_DR_SHAPES_H
#define WGI_DR_SHAPES_H

#include "base/compiler.h"

typedef enum dr_shape {
    DR_HEX_POINTY,
    DR_HEX_FLAT,
    DR_SQUARE,
    DR_SHAPES
} dr_shape;

/* Clockwise. A hex has six of them. */
typedef enum dr_direction {
    DR_NORTH,
    DR_NORTH_EAST,
    DR_EAST,
    DR_SOUTH_EAST,
    DR_SOUTH,
    DR_SOUTH_WEST,
    DR_WEST,
    DR_NORTH_WEST,
    DR_DIRECTIONS,
    DR_NOWHERE = -1
} dr_direction;

typedef struct dr_point {
    int x, y;
} dr_point;

/* In a view's x and y; {0, 0} if the shape has no such direction. */
static inline dr_point dr_step_of(dr_shape shape, dr_direction direction)
{
    static const dr_point steps[DR_SHAPES][DR_DIRECTIONS] = {
        [DR_HEX_POINTY] = {{0, 0}, {1, -1}, {2, 0}, {1, 1}, {0, 0}, {-1, 1}, {-2, 0}, {-1, -1}},
        [DR_HEX_FLAT] = {{0, -2}, {1, -1}, {0, 0}, {1, 1}, {0, 2}, {-1, 1}, {0, 0}, {-1, -1}},
        [DR_SQUARE] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}},
    };
    return steps[shape][direction];
}

static inline bool dr_has_direction(dr_shape shape, dr_direction direction)
{
    const dr_point step = dr_step_of(shape, direction);
    return step.x != 0 || step.y != 0;
}

static inline bool dr_has_side(dr_shape shape, dr_direction direction)
{
    return shape == DR_SQUARE ? direction % 2 == 0 : dr_has_direction(shape, direction);
}

static inline dr_direction dr_opposite(dr_direction direction)
{
    return (direction + DR_DIRECTIONS / 2) % DR_DIRECTIONS;
}

/* `least` wins if the two cross. */
static inline int dr_clamp(int value, int least, int most)
{
    return wgi_max(least, wgi_min(value, most));
}

#endif
