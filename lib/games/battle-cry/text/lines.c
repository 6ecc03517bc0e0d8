/* Lines, ranges and fields of fire: the geometry of the board, worked out once. */
#include <string.h>

#include "board/hexline.h"
#include "games/battle-cry/sight.h"
#include "games/battle-cry/text/text.h"

/* Every line of the standard board, and every line of fire. Longer ones are traced when asked for.
 */
#define FARTHEST_KEPT 16
_Static_assert(FARTHEST_KEPT >= BC_MAX_RANGE, "play would trace lines anew");

/* All the hexsides along one line are parallel, so one gap serves for them all. */
static void pack_crossings(bc_line *line)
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
        const bc_crossing crossing = line->crossings[at];
        const uint64_t bit = wgi_bit_of(wgi_min(crossing.a, crossing.b) - lowest);
        if (crossing.a == crossing.b) {
            line->through |= bit;
        } else {
            line->hexsides |= bit;
            line->gap = (uint8_t)abs(crossing.a - crossing.b);
        }
    }
}

/* BC-54, BC-57: the hexes that the segment between two centres crosses or runs between. */
static int32_t find_crossings(const wgi_grid *grid, int32_t dx, int32_t dy, bc_crossing *out)
{
    wgi_crossing found[BC_MAX_CROSSINGS];
    const int32_t count = wgi_hex_line(dx, dy, found);
    for (int32_t at = 0; at < count; at++) {
        const int32_t a = (grid->width * found[at].a.y + found[at].a.x) / 2;
        const int32_t b = (grid->width * found[at].b.y + found[at].b.x) / 2;
        out[at] = (bc_crossing){(int16_t)a, (int16_t)b};
    }
    return count;
}

int32_t wgi_bc_trace_far_line(const wgi_grid *grid, int32_t from, int32_t to, bc_crossing *out)
{
    return find_crossings(grid, grid->points[to].x - grid->points[from].x,
                          grid->points[to].y - grid->points[from].y, out);
}

static bool trace_line(wg_rules *rules, int32_t dx, int32_t dy, bc_line *line)
{
    *line = (bc_line){.distance = (uint8_t)wgi_offset_distance(WGI_HEX_POINTY, dx, dy), /* BC-3 */
                      .entry_sides = wgi_hex_exit_sides(-dx, -dy) & 63U,
                      .is_upright = dx == 0,
                      .is_long = true};
    if (line->distance > FARTHEST_KEPT)
        return true;

    bc_crossing found[BC_MAX_CROSSINGS];
    line->count = (uint8_t)find_crossings(&rules->grid, dx, dy, found);
    bc_crossing *kept = wgi_rules_take(rules, line->count, sizeof *kept);
    if (kept == NULL)
        return false;
    line->crossings = memcpy(kept, found, line->count * sizeof *kept);
    pack_crossings(line);
    return true;
}

/* Puts each hex that is near enough in the set for its distance. */
static void draw_rings(const wgi_grid *grid, int32_t from, int32_t range, uint64_t *rings)
{
    const wgi_point centre = grid->points[from];
    const int32_t last_row = wgi_min(centre.y + range, grid->height - 1);
    for (int32_t y = wgi_max(centre.y - range, 0); y <= last_row; y++) {
        const int32_t spread = 2 * range - abs(y - centre.y);
        const int32_t last_x = wgi_min(centre.x + spread, grid->width - 1);
        for (int32_t x = wgi_max(centre.x - spread, y % 2); x <= last_x; x += 2) {
            const int32_t distance =
                wgi_offset_distance(WGI_HEX_POINTY, x - centre.x, y - centre.y);
            if (distance > 0)
                wgi_cells_add(rings + (distance - 1) * grid->words, (grid->width * y + x) / 2);
        }
    }
}

static bool measure_ranges(wg_rules *rules, bc_tables *tables)
{
    const wgi_grid *grid = &rules->grid;
    tables->max_range = 1;
    for (int32_t kind = 0; kind < tables->kind_count; kind++)
        for (int32_t height = 0; height < 2; height++)
            tables->max_range = wgi_max(tables->max_range, tables->kinds[kind].range[height]);

    const size_t stride = (size_t)tables->max_range * (size_t)grid->words;
    tables->within = wgi_rules_take(rules, (size_t)grid->count * stride, sizeof(uint64_t));
    for (int32_t from = 0; tables->within != NULL && from < grid->count; from++) {
        uint64_t *sets = tables->within + (size_t)from * stride;
        draw_rings(grid, from, tables->max_range, sets);
        for (size_t word = (size_t)grid->words; word < stride; word++)
            sets[word] |= sets[word - (size_t)grid->words];
    }
    return tables->within != NULL;
}

bool wgi_bc_trace_lines(wg_rules *rules)
{
    bc_tables *tables = rules->tables;
    const wgi_grid *grid = &rules->grid;
    const int32_t stride = 2 * grid->width - 1;
    const int32_t half = ((grid->height - 1) * stride + grid->width - 1) / 2;
    bc_line *lines = wgi_rules_take(rules, 2 * (size_t)half + 1, sizeof *lines);
    if (lines == NULL)
        return false;
    tables->lines = lines + half;

    for (int32_t dy = 1 - grid->height; dy < grid->height; dy++)
        for (int32_t dx = 1 - grid->width + (dy & 1); dx < grid->width; dx += 2)
            if (!trace_line(rules, dx, dy, &lines[half + (dy * stride + dx) / 2]))
                return false;
    return measure_ranges(rules, tables);
}

static void survey_from(const wg_rules *rules, int32_t from, const uint64_t *obstacles)
{
    const bc_tables *tables = rules->tables;
    const bool is_hill = bc_terrain_of(tables, from)->is_hill;
    for (int32_t word = 0; word < tables->words; word++) {
        uint64_t seen = 0;
        WGI_EACH_BIT (place, bc_within(tables, from, tables->max_range)[word])
            seen |= (uint64_t)bc_sees(rules, obstacles, from, word * 64 + (int32_t)place) << place;
        for (int32_t kind = 0; kind < tables->kind_count; kind++)
            bc_field_of_fire(tables, kind, from)[word] =
                seen & bc_within(tables, from, tables->kinds[kind].range[is_hill])[word];
    }
}

bool wgi_bc_survey_fields_of_fire(wg_rules *rules)
{
    bc_tables *tables = rules->tables;

    /* Variants may see through terrain, and are shown every target in range, hidden or not. */
    const bool is_terrain_final = WGI_HOOK_CHAIN(rules, wg_bc_hooks, obstacles) == NULL &&
                                  WGI_HOOK_CHAIN(rules, wg_bc_hooks, targets) == NULL;
    uint64_t obstacles[WG_BC_MAX_WORDS] = {0};
    for (int32_t word = 0; word < tables->words && is_terrain_final; word++)
        obstacles[word] = tables->map[word].obstacles;

    tables->fields_of_fire =
        wgi_rules_take(rules, (size_t)rules->grid.count * (size_t)tables->kind_count,
                       (size_t)tables->words * sizeof(uint64_t));
    for (int32_t from = 0; tables->fields_of_fire != NULL && from < rules->grid.count; from++)
        survey_from(rules, from, obstacles);
    return tables->fields_of_fire != NULL;
}
