#include "board/hexsight.h"

#include <string.h>

#include "board/hexline.h"

/* Longer lines are traced each time that they are asked for. */
#define FARTHEST_KEPT 16

/* All the hexsides along one line are parallel, so one gap serves for them all. */
static void pack_crossings(wgi_sight_line *line)
{
    int32_t lowest = line->count > 0 ? INT16_MAX : 0;
    int32_t highest = -lowest;
    for (int32_t at = 0; at < line->count; at++) {
        lowest = wgi_min(lowest, wgi_min(line->crossings[at].a, line->crossings[at].b));
        highest = wgi_max(highest, wgi_max(line->crossings[at].a, line->crossings[at].b));
    }
    line->lowest = (int16_t)lowest;
    line->highest = (int16_t)highest;
    line->is_long = highest - lowest >= 64;
    for (int32_t at = 0; at < line->count && !line->is_long; at++) {
        const wgi_hex_pair crossing = line->crossings[at];
        const uint64_t bit = wgi_bit_of(wgi_min(crossing.a, crossing.b) - lowest);
        if (crossing.a == crossing.b) {
            line->through |= bit;
        } else {
            line->hexsides |= bit;
            line->gap = (uint8_t)abs(crossing.a - crossing.b);
        }
    }
}

/* Hex (x, y) is number (width * y + x) / 2, so an offset between two hexes is a number too. */
static int32_t find_crossings(const wgi_grid *grid, int32_t dx, int32_t dy, wgi_hex_pair *out)
{
    wgi_crossing found[WGI_MAX_CROSSINGS];
    const int32_t count = wgi_hex_line(dx, dy, found);
    for (int32_t at = 0; at < count; at++) {
        const int32_t a = (grid->width * found[at].a.y + found[at].a.x) / 2;
        const int32_t b = (grid->width * found[at].b.y + found[at].b.x) / 2;
        out[at] = (wgi_hex_pair){(int16_t)a, (int16_t)b};
    }
    return count;
}

static bool trace_line(const wgi_grid *grid, wgi_arena *arena, int32_t dx, int32_t dy,
                       wgi_sight_line *line)
{
    *line = (wgi_sight_line){.distance = (uint8_t)wgi_offset_distance(WGI_HEX_POINTY, dx, dy),
                             .entry_sides = wgi_hex_exit_sides(-dx, -dy) & 63U,
                             .is_upright = dx == 0,
                             .is_long = true};
    if (line->distance > FARTHEST_KEPT)
        return true;

    wgi_hex_pair found[WGI_MAX_CROSSINGS];
    line->count = (uint8_t)find_crossings(grid, dx, dy, found);
    wgi_hex_pair *kept = wgi_arena_take(arena, line->count, sizeof *kept);
    if (kept == NULL)
        return false;
    line->crossings = memcpy(kept, found, line->count * sizeof *kept);
    pack_crossings(line);
    return true;
}

/* Within 45 degrees, the square of the cosine is more than a half. */
static uint8_t find_arcs(const wgi_grid *grid, int32_t dx, int32_t dy)
{
    uint32_t arcs = 0;
    for (int32_t direction = 0; direction < grid->directions; direction++) {
        const wgi_point ahead = grid->offsets[direction];
        const int32_t along = wgi_hex_dot(dx, dy, ahead.x, ahead.y);
        if (along > 0 && along * along > 2 * wgi_hex_dot(dx, dy, dx, dy))
            arcs |= 1U << direction;
    }
    return (uint8_t)arcs;
}

bool wgi_trace_sight(wgi_sight *sight, const wgi_grid *grid, wgi_arena *arena)
{
    const int32_t stride = 2 * grid->width - 1;
    const int32_t half = ((grid->height - 1) * stride + grid->width - 1) / 2;
    wgi_sight_line *lines = wgi_arena_take(arena, 2 * (size_t)half + 1, sizeof *lines);
    wgi_sight_end *ends = wgi_arena_take(arena, (size_t)grid->count, sizeof *ends);
    uint8_t *arcs = wgi_arena_take(arena, 2 * (size_t)half + 1, sizeof *arcs);
    if (lines == NULL || ends == NULL || arcs == NULL)
        return false;
    *sight = (wgi_sight){grid, lines + half, arcs + half, ends};

    for (int32_t cell = 0; cell < grid->count; cell++) {
        const wgi_point at = grid->points[cell];
        ends[cell].key = (int16_t)((at.y * stride + at.x) / 2);
        ends[cell].is_on_rim = at.x == 0 || at.x == grid->width - 1;
    }
    for (int32_t dy = 1 - grid->height; dy < grid->height; dy++) {
        for (int32_t dx = 1 - grid->width + (dy & 1); dx < grid->width; dx += 2) {
            const int32_t at = half + (dy * stride + dx) / 2;
            arcs[at] = find_arcs(grid, dx, dy);
            if (!trace_line(grid, arena, dx, dy, &lines[at]))
                return false;
        }
    }
    return true;
}

int32_t wgi_find_blocks(const wgi_sight *sight, const uint64_t *obstacles, int32_t from, int32_t to,
                        wgi_hex_pair *blocks, int32_t most)
{
    const wgi_sight_line *line = wgi_line_between(sight, from, to);
    const bool is_along_rim = wgi_is_along_rim(sight, from, line);
    const wgi_point *points = sight->grid->points;
    wgi_hex_pair traced[WGI_MAX_CROSSINGS];
    const wgi_hex_pair *crossing = line->crossings != NULL ? line->crossings : traced;
    const wgi_hex_pair *end = crossing + line->count;
    if (line->crossings == NULL)
        end = traced + find_crossings(sight->grid, points[to].x - points[from].x,
                                      points[to].y - points[from].y, traced);

    int32_t found = 0;
    for (; crossing < end && found < most; crossing++) {
        const wgi_hex_pair hexes = {(int16_t)(from + crossing->a), (int16_t)(from + crossing->b)};
        if (is_along_rim && hexes.a != hexes.b)
            continue;
        if (wgi_cells_has(obstacles, hexes.a) && wgi_cells_has(obstacles, hexes.b))
            blocks[found++] = hexes;
    }
    return found;
}

bool wgi_sees_by_crossings(const wgi_sight *sight, const uint64_t *obstacles, int32_t from,
                           int32_t to)
{
    wgi_hex_pair block;
    return wgi_find_blocks(sight, obstacles, from, to, &block, 1) == 0;
}
