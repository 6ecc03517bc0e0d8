#include "kit/sketch.h"

#include <string.h>

#define ROW WGI_SKETCH_STRIDE

void wgi_sketch_start(wgi_sketch *sketch, uint64_t seed, wgi_shape shape, int32_t width,
                      int32_t height)
{
    static const int32_t hex_steps[] = {1 - ROW, 2, ROW + 1, ROW - 1, -2, -ROW - 1};
    static const int32_t square_steps[] = {-ROW, 1, ROW, -1};
    const bool is_square = shape == WGI_SQUARE;
    *sketch = (wgi_sketch){.directions = is_square ? 4 : 6,
                           .steps = is_square ? square_steps : hex_steps};
    wgi_rng_seed_streams(&sketch->rng, 1, seed);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            if (is_square || (x + y) % 2 == 0)
                sketch->ground[wgi_sketch_cell(x, y)] = WGI_OPEN;
}

void wgi_sketch_offer(wgi_sketch *sketch, wgi_pick *pick, int32_t choice, int32_t weight)
{
    if (weight <= 0)
        return;
    pick->total += weight;
    if (wgi_rng_below(&sketch->rng, pick->total) < weight)
        pick->choice = choice;
}

bool wgi_sketch_is(const wgi_sketch *sketch, int32_t cell, const char *letters)
{
    return sketch->ground[cell] != '\0' && strchr(letters, sketch->ground[cell]) != NULL;
}

int32_t wgi_sketch_count_around(const wgi_sketch *sketch, int32_t cell, const char *letters)
{
    int32_t count = 0;
    for (int32_t direction = 0; direction < sketch->directions; direction++)
        count += wgi_sketch_is(sketch, cell + sketch->steps[direction], letters);
    return count;
}

int32_t wgi_sketch_find_room(wgi_sketch *sketch, int32_t first_row, int32_t last_row)
{
    wgi_pick pick = {0};
    for (int32_t cell = wgi_sketch_cell(0, first_row); wgi_sketch_y(cell) <= last_row; cell++) {
        if (sketch->ground[cell] != WGI_OPEN)
            continue;
        int32_t weight = 1;
        for (int32_t direction = 0; direction < sketch->directions; direction++) {
            const char beside = sketch->ground[cell + sketch->steps[direction]];
            weight *= beside == WGI_OPEN || beside == '\0' ? 2 : 1;
        }
        wgi_sketch_offer(sketch, &pick, cell, weight);
    }
    return pick.choice;
}

int32_t wgi_sketch_find_beside(wgi_sketch *sketch, int32_t cell)
{
    wgi_pick pick = {0};
    for (int32_t direction = 0; cell != 0 && direction < sketch->directions; direction++) {
        const int32_t beside = cell + sketch->steps[direction];
        wgi_sketch_offer(sketch, &pick, beside, sketch->ground[beside] == WGI_OPEN);
    }
    return pick.choice;
}

void wgi_sketch_clump(wgi_sketch *sketch, int32_t cell, char letter, int32_t size)
{
    uint8_t touches[WGI_SKETCH_CELLS] = {0};
    for (; size > 0 && sketch->ground[cell] == WGI_OPEN; size--) {
        sketch->ground[cell] = letter;
        for (int32_t direction = 0; direction < sketch->directions; direction++)
            touches[cell + sketch->steps[direction]]++;

        wgi_pick next = {0};
        for (int32_t at = 0; at < WGI_SKETCH_CELLS; at++)
            if (touches[at] > 0 && sketch->ground[at] == WGI_OPEN)
                wgi_sketch_offer(sketch, &next, at, touches[at] * touches[at] * touches[at]);
        cell = next.choice;
    }
}

void wgi_sketch_scatter(wgi_sketch *sketch, char letter, int32_t least, int32_t most)
{
    const int32_t cell = wgi_sketch_find_room(sketch, 0, WGI_SKETCH_ROWS - 1);
    wgi_sketch_clump(sketch, cell, letter, wgi_sketch_roll(sketch, least, most));
}

bool wgi_sketch_is_connected(const wgi_sketch *sketch, const char *barriers)
{
    bool is_unseen[WGI_SKETCH_CELLS] = {false};
    int16_t queue[WGI_SKETCH_CELLS] = {0};
    int32_t passable = 0;
    WGI_EACH_SKETCHED (cell, sketch) {
        if (wgi_sketch_is(sketch, cell, barriers))
            continue;
        if (passable++ == 0)
            queue[0] = (int16_t)cell;
        else
            is_unseen[cell] = true;
    }

    int32_t found = wgi_min(passable, 1);
    for (int32_t at = 0; at < found; at++) {
        for (int32_t direction = 0; direction < sketch->directions; direction++) {
            const int32_t next = queue[at] + sketch->steps[direction];
            if (is_unseen[next])
                queue[found++] = (int16_t)next;
            is_unseen[next] = false;
        }
    }
    return found == passable;
}
