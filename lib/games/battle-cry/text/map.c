/* The board: its geometry, worked out once, and the map that a scenario draws on it. */
#include <string.h>

#include "games/battle-cry/text/text.h"
#include "kit/hooks.h"
#include "text/locate.h"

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

static void add_hexes(wgi_grid *grid, bc_tables *tables)
{
    grid->spelling = &wgi_bc_spelling;
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = y % 2; x < grid->width; x += 2) {
            const wgi_label label = wgi_bc_label(x, y);
            tables->hexes[wgi_grid_add(grid, x, y, label.text)].sections = sections_at(tables, x);
        }
    }
    wgi_grid_finish(grid);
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
    tables->grounds = wgi_rules_take(rules, (size_t)count, sizeof(const bc_terrain *));
    tables->hex_names = wgi_rules_take(rules, (size_t)count, sizeof *tables->hex_names);
    tables->map = wgi_rules_take(rules, (size_t)tables->words, sizeof *tables->map);
    if (tables->hexes == NULL || tables->grounds == NULL || tables->hex_names == NULL ||
        tables->map == NULL ||
        !wgi_grid_start(&rules->grid, &rules->arena, WGI_HEX_POINTY, width_of(tables), tables->rows,
                        count))
        return wgi_out_of_memory(err);
    add_hexes(&rules->grid, tables);

    int32_t longest_range = 1;
    for (const bc_kind *kind = tables->kinds; kind < tables->kinds + tables->kind_count; kind++)
        longest_range = wgi_max(longest_range, wgi_max(kind->range[0], kind->range[1]));
    if (!wgi_trace_sight(&tables->sight, &rules->grid, &rules->arena) ||
        !wgi_measure_ranges(&tables->ranges, &rules->grid, &rules->arena, longest_range))
        return wgi_out_of_memory(err);
    return WG_OK;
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

static void set_terrain(bc_tables *tables, const wgi_reader *in, int32_t cell, int32_t terrain)
{
    tables->hexes[cell].terrain = (uint8_t)terrain;
    wgi_read_sets(in, &tables->hexes[cell].terrain, terrain);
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
        set_terrain(tables, in, wgi_cell_at(&rules->grid, x, y), read_letter(tables, in));
}

void wgi_bc_read_hexes(void *self, wgi_reader *in)
{
    const wg_rules *rules = self;
    bc_tables *tables = rules->tables;
    const int32_t terrain = wgi_bc_read_defined(in, "terrain", tables->terrain_names,
                                                tables->terrain_count, "extra-terrain");
    do
        set_terrain(tables, in, wgi_read_cell(in, &rules->grid), terrain);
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
    bc_hex *hex = &((bc_tables *)rules->tables)->hexes[wgi_read_cell(in, &rules->grid)];
    hex->covered_sides = wgi_bc_read_directions(in, &rules->grid);
}

void wgi_bc_read_place(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    const char **name = &((bc_tables *)rules->tables)->hex_names[wgi_read_cell(in, &rules->grid)];
    *name = wgi_keep_text(in, &rules->arena, wgi_read_typed(in, "name"));
}

void wgi_bc_read_objective(void *self, wgi_reader *in)
{
    const wg_rules *rules = self;
    bc_tables *tables = rules->tables;
    const int32_t side = wgi_read_side(in, rules);
    const bool at_turn_start = wgi_read_if(in, "at-turn-start");
    tables->has_objectives = true;
    tables->has_turn_start_objectives |= at_turn_start;
    do {
        const int32_t cell = wgi_read_cell(in, &rules->grid);
        tables->map[wgi_word_of(cell)].objectives[side] |= wgi_bit_of(cell);
        if (at_turn_start)
            tables->map[wgi_word_of(cell)].turn_start_objectives[side] |= wgi_bit_of(cell);
    } while (wgi_read_more(in));
}

static void fold_hex(bc_tables *tables, int32_t cell)
{
    const bc_terrain *terrain = bc_terrain_of(tables, cell);
    bc_map_word *map = &tables->map[wgi_word_of(cell)];
    const uint64_t bit = wgi_bit_of(cell);
    for (int32_t sections = 0; sections < WGI_COUNT(map->areas); sections++)
        if ((tables->hexes[cell].sections & sections) != 0)
            map->areas[sections] |= bit;
    for (int32_t arm = 0; arm < BC_ARMS; arm++)
        if (terrain->enter.value != BC_NEVER && !bc_is_in(arm, terrain->closed_to.value))
            map->open[arm] |= bit;
    if (terrain->enter.value == BC_STOP)
        map->stops |= bit;
    if (terrain->blocks_sight)
        map->obstacles |= bit;
}

/* BC-64: a fence lists the sides that it covers, and other terrain has none. */
static wg_status refuse_sides(const wg_rules *rules, wgi_text scenario, int32_t cell, wg_error *err)
{
    const bc_tables *tables = rules->tables;
    const char *label = wgi_cell_label(&rules->grid, cell);
    const bool are_missing = tables->hexes[cell].covered_sides == 0;
    wgi_fail(err, WG_ERROR_TEXT, "the %s at %s %s a \"sides\" line", bc_terrain_name(tables, cell),
             label, are_missing ? "needs" : "cannot have");
    wgi_error_cite(err, "BC-64");
    wgi_word_place place =
        wgi_find_words(scenario, WGI_WORDS(are_missing ? "hexes" : "sides", label));
    if (place.line == NULL) {
        place = wgi_find_row(scenario, (wgi_rows){.keyword = "row"}, rules->grid.points[cell].y);
        place.word += 1 + rules->grid.points[cell].x / 2;
    }
    return wgi_put_error_at(scenario, place, WG_ERROR_TEXT, err);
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

static void survey_from(const bc_tables *tables, int32_t from, const uint64_t *obstacles,
                        bool is_trusting)
{
    const bool is_hill = bc_terrain_of(tables, from)->is_hill;
    for (int32_t word = 0; word < tables->words; word++) {
        uint64_t seen = 0;
        WGI_EACH_BIT (place, wgi_within(&tables->ranges, from, tables->ranges.farthest)[word])
            seen |=
                (uint64_t)wgi_sees_hex(&tables->sight, obstacles, from, word * 64 + (int32_t)place)
                << place;
        for (int32_t kind = 0; kind < tables->kind_count; kind++)
            bc_hexes_to_try(tables, kind, from, is_trusting)[word] =
                seen & wgi_within(&tables->ranges, from, tables->kinds[kind].range[is_hill])[word];
    }
}

static bool survey(wg_rules *rules, bool is_trusting, bool is_terrain_final)
{
    bc_tables *tables = rules->tables;
    uint64_t obstacles[WG_BC_MAX_WORDS] = {0};
    for (int32_t word = 0; word < tables->words && is_terrain_final; word++)
        obstacles[word] = tables->map[word].obstacles;

    for (bc_kind *kind = tables->kinds; kind < tables->kinds + tables->kind_count; kind++) {
        kind->fields_of_fire[is_trusting] = wgi_rules_take(
            rules, (size_t)rules->grid.count, (size_t)tables->words * sizeof(uint64_t));
        if (kind->fields_of_fire[is_trusting] == NULL)
            return false;
    }
    for (int32_t from = 0; from < rules->grid.count; from++)
        survey_from(tables, from, obstacles, is_trusting);
    return true;
}

static bool survey_fields_of_fire(wg_rules *rules)
{
    bc_tables *tables = rules->tables;

    /* Variants may see through terrain, and are shown every target in range, hidden or not. */
    const bool is_terrain_final = WGI_HOOK_CHAIN(rules, wg_bc_hooks, obstacles) == NULL;
    const bool is_all_shown = WGI_HOOK_CHAIN(rules, wg_bc_hooks, targets) != NULL;
    if (!survey(rules, false, is_terrain_final && !is_all_shown))
        return false;
    if (is_terrain_final && is_all_shown && !rules->has_callers_variant)
        return survey(rules, true, true);
    for (bc_kind *kind = tables->kinds; kind < tables->kinds + tables->kind_count; kind++)
        kind->fields_of_fire[true] = kind->fields_of_fire[false];
    return true;
}

wg_status wgi_bc_fold_map(wg_rules *rules, wgi_text scenario, wg_error *err)
{
    bc_tables *tables = rules->tables;
    const wgi_rows rows = {.keyword = "row", .last = tables->rows - 1};
    if (wgi_check_rows(scenario, rows, err) != WG_OK)
        return WG_ERROR_TEXT;
    for (int32_t cell = 0; cell < rules->grid.count; cell++) {
        tables->grounds[cell] = &tables->terrains[tables->hexes[cell].terrain];
        if (bc_terrain_of(tables, cell)->is_sided != (tables->hexes[cell].covered_sides != 0))
            return refuse_sides(rules, scenario, cell, err);
        fold_hex(tables, cell);
    }
    return survey_fields_of_fire(rules) ? check_new_terrain(rules, scenario, err)
                                        : wgi_out_of_memory(err);
}
