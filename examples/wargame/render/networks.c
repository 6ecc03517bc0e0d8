/* Joins cells of river, road and railway into lines. It changes only how they are drawn. */
#include <stdlib.h>

#include "render/scene.h"

static bool carries(const struct cell *cell, enum network network)
{
    return cell && cell->traits & 1 << network;
}

static enum direction turned(int direction, int eighths)
{
    return (direction + DIRECTIONS + eighths) % DIRECTIONS;
}

static bool joins(enum shape shape, const struct cell *cell, enum direction direction,
                  enum network network)
{
    const struct cell *other = cell->neighbours[direction];
    if (!carries(other, network))
        return false;
    /* Two bridges side by side cross the same stream; they are not one road. */
    if (network == ROADS && cell->traits & other->traits & CROSSING)
        return false;
    /* A line cuts a square's corner only if it cannot go round. */
    return has_side(shape, direction) ||
           !(carries(cell->neighbours[turned(direction, -1)], network) ||
             carries(cell->neighbours[turned(direction, 1)], network));
}

/* Scores a direction in which to extend a line that ends in a cell; 0 rules it out. */
static int extension_score(const struct cell *cell, enum direction direction, enum network network)
{
    const struct cell *other = cell->neighbours[direction];
    if (!other)
        return 2;
    if (network == ROADS && cell->traits & INSET)
        return 0; /* a sunken lane is a feature of its own, and leads nowhere */
    if (network == STREAMS)
        return other->traits & OPEN_WATER ? 2 : 0;
    return other->traits & (network == RAILS ? SETTLEMENT | CROSSING : SETTLEMENT) ? 2 : 0;
}

/* Extends the end of a line into a lake or a town, or off the board, as straight as it can. */
static void extend(enum shape shape, struct cell *cell, enum direction from, enum network network)
{
    enum direction best = NOWHERE;
    int best_score = 0;
    for (int bend = -2; bend <= 2; bend++) {
        enum direction direction = turned(opposite(from), bend);
        int score = extension_score(cell, direction, network) * 3 - abs(bend);
        if (has_side(shape, direction) && score > best_score) {
            best = direction;
            best_score = score;
        }
    }
    if (best == NOWHERE)
        return;
    cell->links[network] |= 1U << best;
    if (cell->neighbours[best] && network != STREAMS)
        cell->neighbours[best]->links[network] |= 1U << opposite(best);
}

static void join_cell(enum shape shape, struct cell *cell, enum network network)
{
    int count = 0;
    enum direction last = NOWHERE;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (joins(shape, cell, direction, network)) {
            cell->links[network] |= 1U << direction;
            last = direction;
            count++;
        }

    if (count == 1) {
        extend(shape, cell, last, network);
    } else if (count == 0 && !(network == ROADS && cell->traits & CROSSING)) {
        enum direction across = shape == HEX_FLAT ? NORTH : EAST;
        cell->links[network] |= 1U << across | 1U << opposite(across);
    }
}

void join_networks(struct scene *scene, bool roads_given)
{
    for (struct cell *cell = scene->cells; cell < scene->cells + scene->cell_count; cell++)
        for (int network = 0; network < NETWORKS; network++)
            if (carries(cell, network) && !(network == ROADS && roads_given))
                join_cell(scene->shape, cell, network);
}
