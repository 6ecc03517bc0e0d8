#include "board/grid.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "board/cells.h"

static const struct {
    int32_t count;
    const char *names[8];
    wgi_point offsets[8];
} compasses[] = {
    [WGI_HEX_POINTY] = {6,
                        {"ne", "e", "se", "sw", "w", "nw"},
                        {{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}}},
    [WGI_HEX_FLAT] = {6,
                      {"n", "ne", "se", "s", "sw", "nw"},
                      {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}},
    [WGI_SQUARE] = {8,
                    {"n", "ne", "e", "se", "s", "sw", "w", "nw"},
                    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}},
};

/* An array of cells, all WGI_NO_CELL. */
static int16_t *take_cells(wgi_arena *arena, size_t count)
{
    int16_t *cells = wgi_arena_take(arena, count, sizeof *cells);
    return cells != NULL ? memset(cells, 0xff, count * sizeof *cells) : NULL;
}

bool wgi_grid_start(wgi_grid *grid, wgi_arena *arena, wgi_shape shape, int32_t width,
                    int32_t height, int32_t capacity)
{
    *grid = (wgi_grid){.shape = shape,
                       .width = width,
                       .height = height,
                       .directions = compasses[shape].count,
                       .direction_names = compasses[shape].names,
                       .offsets = compasses[shape].offsets};
    grid->points = wgi_arena_take(arena, (size_t)capacity, sizeof *grid->points);
    grid->labels = wgi_arena_take(arena, (size_t)capacity, sizeof *grid->labels);
    grid->neighbours = take_cells(arena, (size_t)capacity * 8);
    grid->by_point = take_cells(arena, (size_t)width * (size_t)height);
    grid->by_label = take_cells(arena, (size_t)capacity * 4);
    return grid->points != NULL && grid->labels != NULL && grid->neighbours != NULL &&
           grid->by_point != NULL && grid->by_label != NULL;
}

int32_t wgi_grid_add(wgi_grid *grid, int32_t x, int32_t y, const char *label)
{
    const int32_t cell = grid->count++;
    grid->points[cell] = (wgi_point){(int16_t)x, (int16_t)y};
    grid->by_point[y * grid->width + x] = (int16_t)cell;
    (void)snprintf(grid->labels[cell].text, sizeof grid->labels[cell].text, "%.7s", label);
    return cell;
}

/* The slot that holds a label, or the empty one where it would go. */
static int16_t *slot_for(const wgi_grid *grid, const char *label)
{
    const uint32_t slots = (uint32_t)grid->count * 4;
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (const char *letter = label; *letter != '\0'; letter++)
        hash = (hash ^ (unsigned char)wgi_lower(*letter)) * 16777619U;

    for (uint32_t at = hash % slots;; at = (at + 1) % slots) {
        int16_t *slot = &grid->by_label[at];
        if (*slot == WGI_NO_CELL || wgi_same_name(wgi_cell_label(grid, *slot), label))
            return slot;
    }
}

void wgi_grid_finish(wgi_grid *grid)
{
    grid->words = wgi_words_for(grid->count);
    grid->past_last = grid->count % 64 != 0 ? ~(wgi_bit_of(grid->count) - 1) : 0;
    for (int32_t cell = 0; cell < grid->count; cell++) {
        const wgi_point point = grid->points[cell];
        for (int32_t direction = 0; direction < grid->directions; direction++) {
            const wgi_point offset = grid->offsets[direction];
            grid->neighbours[cell * 8 + direction] =
                (int16_t)wgi_cell_at(grid, point.x + offset.x, point.y + offset.y);
        }
        *slot_for(grid, wgi_cell_label(grid, cell)) = (int16_t)cell;
    }
}

int32_t wgi_cell_at(const wgi_grid *grid, int32_t x, int32_t y)
{
    if (!wgi_below(x, grid->width) || !wgi_below(y, grid->height))
        return WGI_NO_CELL;
    return grid->by_point[y * grid->width + x];
}

int32_t wgi_cell_named(const wgi_grid *grid, const char *label)
{
    wgi_label usual;
    if (grid->spelling != NULL && grid->spelling->label(label, &usual))
        label = usual.text;
    return grid->count > 0 ? *slot_for(grid, label) : WGI_NO_CELL;
}

int32_t wgi_direction_to(const wgi_grid *grid, int32_t from, int32_t to)
{
    for (int32_t direction = 0; direction < grid->directions; direction++)
        if (wgi_neighbour(grid, from, direction) == to)
            return direction;
    return -1;
}

int32_t wgi_read_cell(wgi_reader *in, const wgi_grid *grid)
{
    const char *noun = grid->shape == WGI_SQUARE ? "cell" : "hex";
    const char *label = wgi_read_typed(in, noun);
    const int32_t cell = wgi_cell_named(grid, label);
    if (cell == WGI_NO_CELL &&
        wgi_read_fail(in, "there is no %s \"%.40s\" on this board", noun, label) &&
        grid->spelling != NULL)
        grid->spelling->explain(grid, label, in->err);
    return wgi_max(cell, 0);
}

int32_t wgi_read_direction(wgi_reader *in, const wgi_grid *grid)
{
    return wgi_read_name(in, "direction", grid->direction_names, grid->directions);
}
