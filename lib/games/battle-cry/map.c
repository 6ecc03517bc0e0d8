/* The board: its geometry, worked out once, and the map that a scenario draws on it. */
#include <string.h>

#include "board/hexline.h"
#include "games/battle-cry/scenario.h"

/* BC-1, BC-2: rows are long and short in turn, and x counts half hexes. */
static int32_t width_of(const bc_tables *tables)
{
    return 2 * tables->columns - 1;
}

/* BC-5, BC-6: a hex on the line between two sections belongs to both. */
static uint8_t sections_at(const bc_tables *tables, int32_t x)
{
    const int32_t *edge = tables->section_edges;
    return (uint8_t)((x <= edge[0]) << BC_WEST | (x >= edge[0] && x <= edge[1]) << BC_CENTRE |
                     (x >= edge[1]) << BC_EAST);
}

/* Hexes are numbered row by row, so (x, y) is hex (width * y + x) / 2, and so is an offset. */
static void add_hexes(wgi_grid *grid, bc_tables *tables)
{
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = y % 2; x < grid->width; x += 2) {
            wgi_label label;
            wgi_writer out = wgi_writer_on(label.text, sizeof label.text);
            wgi_write_int(&out, x);
            wgi_write(&out, ",");
            wgi_write_int(&out, y);
            bc_hex *hex = &tables->hexes[wgi_grid_add(grid, x, y, label.text)];
            hex->sections = sections_at(tables, x);
            hex->line_key = y * (2 * grid->width - 1) + x;
        }
    }
    wgi_grid_finish(grid);
}

/* BC-54, BC-57: the hexes that the segment between two centres crosses or runs between. */
static bool trace_line(wg_rules *rules, int32_t dx, int32_t dy, bc_line *line)
{
    wgi_crossing found[256];
    const int32_t count = wgi_hex_line(dx, dy, found);
    int16_t(*crossings)[2] = wgi_rules_take(rules, (size_t)count, sizeof *crossings);
    if (crossings == NULL)
        return false;
    for (int32_t at = 0; at < count; at++) {
        crossings[at][0] = (int16_t)((rules->grid.width * found[at].a.y + found[at].a.x) / 2);
        crossings[at][1] = (int16_t)((rules->grid.width * found[at].b.y + found[at].b.x) / 2);
    }
    *line = (bc_line){.crossings = (const int16_t(*)[2])crossings,
                      .count = (uint16_t)count,
                      .distance = (uint8_t)wgi_offset_distance(WGI_HEX_POINTY, dx, dy), /* BC-3 */
                      .entry_sides = wgi_hex_exit_sides(-dx, -dy) & 63U,
                      .is_upright = dx == 0};
    return true;
}

static bool trace_lines(wg_rules *rules, bc_tables *tables)
{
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
    return true;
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
        for (int32_t to = 0; to < grid->count; to++) {
            const int32_t distance = bc_line_between(tables, from, to)->distance;
            if (distance > 0 && distance <= tables->max_range)
                wgi_cells_add(sets + (size_t)(distance - 1) * (size_t)grid->words, to);
        }
        for (size_t word = (size_t)grid->words; word < stride; word++)
            sets[word] |= sets[word - (size_t)grid->words];
    }
    return tables->within != NULL;
}

/* BC-X2: joined boards need a map drawn for them. */
static wg_status check_joined_boards(const wg_rules *rules, wgi_text scenario, wg_error *err)
{
    const bc_tables *tables = rules->tables;
    int32_t rows = 0;
    int32_t columns = 0;
    WGI_EACH_LINE (line, scenario) {
        if (wgi_line_is(line, "row")) {
            rows++;
            columns = wgi_max(columns, line->count - 2);
        }
    }
    if (tables->sets == 1 || rows == 0 || (rows >= tables->rows && columns == tables->columns))
        return WG_OK;
    wgi_fail(err, WG_ERROR_SPEC,
             "the map of \"%s\" has %d rows of up to %d hexes, and the chosen board %d of up to %d",
             rules->name, (int)rows, (int)columns, (int)tables->rows, (int)tables->columns);
    wgi_error_cite(err, "BC-X2");
    return WG_ERROR_SPEC;
}

wg_status wgi_bc_lay_out_board(wg_rules *rules, wgi_text scenario, wg_error *err)
{
    bc_tables *tables = rules->tables;
    const wg_status status = check_joined_boards(rules, scenario, err);
    if (status != WG_OK)
        return status;

    const int32_t count = (width_of(tables) * tables->rows + 1) / 2;
    tables->words = wgi_words_for(count);
    tables->hexes = wgi_rules_take(rules, (size_t)count, sizeof *tables->hexes);
    tables->map = wgi_rules_take(rules, (size_t)tables->words, sizeof *tables->map);
    if (tables->hexes == NULL || tables->map == NULL ||
        !wgi_grid_start(&rules->grid, &rules->arena, WGI_HEX_POINTY, width_of(tables), tables->rows,
                        count))
        return wgi_out_of_memory(err);
    add_hexes(&rules->grid, tables);
    return trace_lines(rules, tables) && measure_ranges(rules, tables) ? WG_OK
                                                                       : wgi_out_of_memory(err);
}

/* BC-X2: what a variant brings is unknown while it is off, so the error points to the usual one. */
int32_t wgi_bc_read_defined(wgi_reader *in, const char *what, const char *const *names,
                            int32_t count, const char *variant)
{
    const bool was_sound = wgi_read_more(in);
    const int32_t found = wgi_read_name(in, what, names, count);
    if (was_sound && in->status != WG_OK) {
        wgi_error_append(in->err, " (\"needs %s\" brings more)", variant);
        wgi_error_cite(in->err, "BC-X2");
    }
    return found;
}

int32_t wgi_bc_read_hex(wgi_reader *in, const wgi_grid *grid)
{
    const bool was_sound = wgi_read_more(in);
    const int32_t cell = wgi_read_cell(in, grid);
    if (was_sound && in->status != WG_OK) {
        wgi_error_append(in->err, "; write x,y with x + y even, x up to %d and y up to %d",
                         (int)grid->width - 1, (int)grid->height - 1);
        wgi_error_cite(in->err, "BC-2");
    }
    return cell;
}

static uint8_t read_letter(const bc_tables *tables, wgi_reader *in)
{
    const char *letter = wgi_read_word(in, "terrain's letter");
    for (int32_t terrain = 0; terrain < tables->terrain_count; terrain++)
        if (strlen(letter) == 1 && tables->terrains[terrain].letter == letter[0])
            return (uint8_t)terrain;
    wgi_read_forbid(in, "BC-X2",
                    "no terrain has the letter \"%.20s\" (\"needs extra-terrain\" brings more)",
                    letter);
    return 0;
}

void wgi_bc_read_row(void *self, wgi_reader *in)
{
    const wg_rules *rules = self;
    bc_tables *tables = rules->tables;
    const int32_t y = wgi_read_int(in, "row", 0, tables->rows - 1);
    const int32_t length = tables->columns - y % 2;
    if (in->line->count - 2 != length)
        wgi_read_forbid(in, "BC-1", "row %d needs %d letters with spaces between them, not %d",
                        (int)y, (int)length, (int)in->line->count - 2);
    for (int32_t x = y % 2; wgi_read_more(in); x += 2)
        tables->hexes[wgi_cell_at(&rules->grid, x, y)].terrain = read_letter(tables, in);
}

void wgi_bc_read_hexes(void *self, wgi_reader *in)
{
    const wg_rules *rules = self;
    bc_tables *tables = rules->tables;
    const int32_t terrain = wgi_bc_read_defined(in, "terrain", tables->terrain_names,
                                                tables->terrain_count, "extra-terrain");
    do
        tables->hexes[wgi_bc_read_hex(in, &rules->grid)].terrain = (uint8_t)terrain;
    while (wgi_read_more(in));
}

uint8_t wgi_bc_read_directions(wgi_reader *in, const wgi_grid *grid)
{
    unsigned directions = 0;
    do
        directions |= 1U << wgi_read_direction(in, grid);
    while (wgi_read_more(in));
    return (uint8_t)directions;
}

void wgi_bc_read_sides(void *self, wgi_reader *in)
{
    const wg_rules *rules = self;
    bc_hex *hex = &((bc_tables *)rules->tables)->hexes[wgi_bc_read_hex(in, &rules->grid)];
    hex->covered_sides = wgi_bc_read_directions(in, &rules->grid);
}

void wgi_bc_read_place(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    bc_hex *hex = &((bc_tables *)rules->tables)->hexes[wgi_bc_read_hex(in, &rules->grid)];
    const char *name = wgi_read_typed(in, "name");
    hex->name = wgi_arena_copy(&rules->arena, name, strlen(name));
    if (hex->name == NULL && in->status == WG_OK)
        in->status = wgi_out_of_memory(in->err);
}

void wgi_bc_read_objective(void *self, wgi_reader *in)
{
    const wg_rules *rules = self;
    bc_tables *tables = rules->tables;
    const int32_t side = wgi_read_side(in, rules);
    tables->has_objectives = true;
    do {
        const int32_t cell = wgi_bc_read_hex(in, &rules->grid);
        tables->map[wgi_word_of(cell)].objectives[side] |= wgi_bit_of(cell);
    } while (wgi_read_more(in));
}

static void fold_hex(bc_tables *tables, int32_t cell)
{
    const bc_terrain *terrain = bc_terrain_of(tables, cell);
    bc_map_word *map = &tables->map[wgi_word_of(cell)];
    const uint64_t bit = wgi_bit_of(cell);
    for (int32_t section = 0; section < BC_SECTIONS; section++)
        if ((tables->hexes[cell].sections >> section & 1) != 0)
            map->sections[section] |= bit;
    for (int32_t arm = 0; arm < BC_ARMS; arm++)
        if (terrain->enter.value != BC_NEVER && (terrain->closed_to.value >> arm & 1) == 0)
            map->open[arm] |= bit;
    if (terrain->enter.value == BC_STOP)
        map->stops |= bit;
    if (terrain->blocks_sight)
        map->obstacles |= bit;
}

/* Moves an error to the last word of a scenario that names a hex, on a line with some keyword. */
static void point_at_hex(const wg_rules *rules, wgi_text scenario, const char *keyword,
                         int32_t cell, wg_error *err)
{
    WGI_EACH_LINE (line, scenario)
        for (int32_t at = 1; wgi_line_is(line, keyword) && at < line->count; at++)
            if (wgi_cell_named(&rules->grid, line->words[at].text) == cell)
                wgi_error_at(err, line->number, line->words[at].column);
}

static void point_at_letter(const wg_rules *rules, wgi_text scenario, int32_t cell, wg_error *err)
{
    const int32_t word = 2 + rules->grid.points[cell].x / 2;
    WGI_EACH_LINE (line, scenario) {
        wgi_reader in = wgi_reader_on(line, NULL);
        if (wgi_line_is(line, "row") && word < line->count &&
            wgi_read_int(&in, "row", 0, INT32_MAX) == rules->grid.points[cell].y)
            wgi_error_at(err, line->number, line->words[word].column);
    }
}

/* BC-64: a fence lists the sides that it covers, and other terrain has none. */
static wg_status refuse_sides(const wg_rules *rules, wgi_text scenario, int32_t cell, wg_error *err)
{
    const bc_tables *tables = rules->tables;
    const bool are_missing = tables->hexes[cell].covered_sides == 0;
    wgi_text_lacks(scenario, err, "the %s at %s %s a \"sides\" line",
                   tables->terrain_names[tables->hexes[cell].terrain],
                   wgi_cell_label(&rules->grid, cell), are_missing ? "needs" : "cannot have");
    wgi_error_cite(err, "BC-64");
    if (are_missing)
        point_at_letter(rules, scenario, cell, err);
    point_at_hex(rules, scenario, are_missing ? "hexes" : "sides", cell, err);
    return WG_ERROR_TEXT;
}

/* A new terrain that has no letter and no hex is most likely an old one, misspelt. */
static wg_status check_new_terrain(const wg_rules *rules, wgi_text scenario, wg_error *err)
{
    const bc_tables *tables = rules->tables;
    bool is_used[BC_MAX_TERRAINS] = {false};
    for (int32_t cell = 0; cell < rules->grid.count; cell++)
        is_used[tables->hexes[cell].terrain] = true;
    WGI_EACH_LINE (line, scenario) {
        if (!wgi_line_is(line, "terrain"))
            continue;
        const char *name = line->words[1].text;
        const int32_t terrain = wgi_find_name(name, tables->terrain_names, tables->terrain_count);
        if (!is_used[terrain] && tables->terrains[terrain].letter == '\0') {
            wgi_fail(err, WG_ERROR_TEXT,
                     "\"%s\" would be a new terrain with no letter and no hex; is it misspelt?",
                     name);
            wgi_error_at(err, line->number, line->words[1].column);
            return WG_ERROR_TEXT;
        }
    }
    return WG_OK;
}

wg_status wgi_bc_fold_map(wg_rules *rules, wgi_text scenario, wg_error *err)
{
    bc_tables *tables = rules->tables;
    for (int32_t cell = 0; cell < rules->grid.count; cell++) {
        if (bc_terrain_of(tables, cell)->is_sided != (tables->hexes[cell].covered_sides != 0))
            return refuse_sides(rules, scenario, cell, err);
        fold_hex(tables, cell);
    }
    return check_new_terrain(rules, scenario, err);
}
