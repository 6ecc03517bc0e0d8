#include "draw/networks.h"

#include <stdlib.h>

static bool carries(const dr_cell *cell, dr_network network)
{
    return cell != NULL && (cell->traits & 1 << network) != 0;
}

static dr_direction turned(int direction, int eighths)
{
    return (direction + DR_DIRECTIONS + eighths) % DR_DIRECTIONS;
}

static bool joins(dr_shape shape, const dr_cell *cell, dr_direction direction, dr_network network)
{
    const dr_cell *other = cell->neighbours[direction];
    if (!carries(other, network))
        return false;
    /* Two bridges side by side cross the same stream; they are not one road. */
    if (network == DR_ROADS && cell->traits & other->traits & DR_CROSSING)
        return false;
    /* A line cuts a square's corner only if it cannot go round. */
    return dr_has_side(shape, direction) ||
           !(carries(cell->neighbours[turned(direction, -1)], network) ||
             carries(cell->neighbours[turned(direction, 1)], network));
}

/* A stream stops at the shore; a road or railway runs on into the next cell. */
static void link_onward(dr_cell *cell, dr_direction direction, dr_network network)
{
    cell->links[network] |= 1U << direction;
    if (cell->neighbours[direction] != NULL && network != DR_STREAMS)
        cell->neighbours[direction]->links[network] |= 1U << dr_opposite(direction);
}

/* Scores a direction in which to extend a line that ends in a cell; 0 rules it out. */
static int extension_score(const dr_cell *cell, dr_direction direction, dr_network network)
{
    const dr_cell *other = cell->neighbours[direction];
    if (other == NULL)
        return 2;
    if (network == DR_ROADS && cell->traits & DR_INSET)
        return 0; /* a sunken lane is a feature of its own, and leads nowhere */
    if (network == DR_STREAMS)
        return other->traits & DR_OPEN_WATER ? 2 : 0;
    return other->traits & (network == DR_RAILS ? DR_SETTLEMENT | DR_CROSSING : DR_SETTLEMENT) ? 2
                                                                                               : 0;
}

/* Extends the end of a line into a lake or a town, or off the board, as straight as it can. */
static void extend(dr_shape shape, dr_cell *cell, dr_direction from, dr_network network)
{
    dr_direction best = DR_NOWHERE;
    int best_score = 0;
    for (int bend = -2; bend <= 2; bend++) {
        dr_direction direction = turned(dr_opposite(from), bend);
        int score = extension_score(cell, direction, network) * 3 - abs(bend);
        if (dr_has_side(shape, direction) && score > best_score) {
            best = direction;
            best_score = score;
        }
    }
    if (best != DR_NOWHERE)
        link_onward(cell, best, network);
}

static void join_cell(dr_shape shape, dr_cell *cell, dr_network network)
{
    int count = 0;
    dr_direction last = DR_NOWHERE;
    for (int direction = 0; direction < DR_DIRECTIONS; direction++)
        if (joins(shape, cell, direction, network)) {
            cell->links[network] |= 1U << direction;
            last = direction;
            count++;
        }

    if (count == 1) {
        extend(shape, cell, last, network);
    } else if (count == 0 && !(network == DR_ROADS && cell->traits & DR_CROSSING)) {
        dr_direction across = shape == DR_HEX_FLAT ? DR_NORTH : DR_EAST;
        cell->links[network] |= 1U << across | 1U << dr_opposite(across);
    }
}

/* Roads that the view gives as edges are not also guessed from cells. */
void wgi_dr_join_networks(dr_scene *scene)
{
    bool roads_given = false;
    DR_EACH_EDGE (edge, scene)
        if (dr_has(edge->kind, DR_ROAD)) {
            link_onward(edge->cell, edge->direction, DR_ROADS);
            roads_given = true;
        }
    DR_EACH_CELL (cell, scene)
        for (int network = 0; network < DR_NETWORKS; network++)
            if (carries(cell, network) && !(network == DR_ROADS && roads_given))
                join_cell(scene->shape, cell, network);
}
