/* Reading the map. W-79: its lists of hexes are all that there is, and the rest is clear. */
#include <string.h>

#include "board/cost_map.h"
#include "games/1815/rules/rules.h"
#include "games/1815/text/text.h"

void wgi_w15_read_map(void *self, wgi_reader *in)
{
    w15_tables *tables = w15_tables_in(self);
    tables->columns = wgi_read_int(in, "number of columns", 1, W15_MAX_SPAN);
    tables->rows = wgi_read_int(in, "number of rows", 1, W15_MAX_SPAN);
}

/* W-4, W-5: even columns lie half a hex further south. Cells are in order of hex number. */
wg_status wgi_w15_lay_out_map(wg_rules *rules, wg_error *err)
{
    w15_tables *tables = rules->tables;
    const int32_t count = tables->columns * tables->rows;
    tables->hexes = wgi_rules_take(rules, (size_t)count, sizeof *tables->hexes);
    tables->road_ranges = wgi_rules_take(rules, (size_t)count, 1);
    if (tables->hexes == NULL || tables->road_ranges == NULL ||
        !wgi_grid_start(&rules->grid, &rules->arena, WGI_HEX_FLAT, tables->columns,
                        2 * tables->rows, count))
        return wgi_out_of_memory(err);

    for (int32_t cell = 0; cell < count; cell++) {
        const int32_t column = cell / tables->rows;
        const int32_t row = cell % tables->rows;
        const char label[] = {(char)('0' + (column + 1) / 10), (char)('0' + (column + 1) % 10),
                              (char)('0' + (row + 1) / 10), (char)('0' + (row + 1) % 10), '\0'};
        wgi_grid_add(&rules->grid, column, 2 * row + column % 2, label);
        const bool is_edge =
            column == 0 || column == tables->columns - 1 || row == 0 || row == tables->rows - 1;
        tables->hexes[cell] = (w15_hex){.height = W15_LEVEL, .is_edge = is_edge};
        if (is_edge)
            tables->edge_hexes[tables->edge_count++] = (int16_t)cell;
    }
    wgi_grid_finish(&rules->grid);
    return WG_OK;
}

static w15_hex *read_hex(wg_rules *rules, wgi_reader *in)
{
    return &w15_tables_in(rules)->hexes[wgi_read_cell(in, &rules->grid)];
}

void wgi_w15_read_hexes(void *self, wgi_reader *in)
{
    const int32_t row = wgi_read_name(in, "cover or height", wgi_w15_terrain_names, W15_ROAD);
    do {
        w15_hex *hex = read_hex(self, in);
        uint8_t *ground = row < W15_LEVEL ? &hex->cover : &hex->height;
        *ground = (uint8_t)row;
        wgi_read_sets(in, ground, row);
    } while (wgi_read_more(in));
}

static uint8_t *sides_of(w15_hex *hex, const wgi_line *line)
{
    return wgi_line_is(line, "road")    ? &hex->roads
           : wgi_line_is(line, "brook") ? &hex->brooks
                                        : &hex->unbridged;
}

/* Gives the side between two hexes what the line's keyword names. */
static void join(wg_rules *rules, wgi_reader *in, int32_t from, int32_t to)
{
    const wgi_grid *grid = &rules->grid;
    w15_hex *hexes = w15_tables_in(rules)->hexes;
    const int32_t direction = wgi_direction_to(grid, from, to);
    if (direction < 0) {
        wgi_read_forbid(in, "W-5", "%s and %s are not neighbours", wgi_cell_label(grid, from),
                        wgi_cell_label(grid, to));
        return;
    }
    *sides_of(&hexes[from], in->line) |= (uint8_t)(1U << direction);
    *sides_of(&hexes[to], in->line) |= (uint8_t)(1U << wgi_opposite(grid, direction));
}

/* W-80: consecutive hexes share a road hexside. */
void wgi_w15_read_road(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    int32_t from = wgi_read_cell(in, &rules->grid);
    do {
        const int32_t to = wgi_read_cell(in, &rules->grid);
        join(rules, in, from, to);
        from = to;
    } while (wgi_read_more(in));
}

static bool read_hexside(const wgi_grid *grid, wgi_reader *in, int32_t *from, int32_t *to)
{
    const char *word = wgi_read_typed(in, "hexside");
    *from = *to = WGI_NO_CELL;
    if (strlen(word) == strlen("CCRR/CCRR") && word[4] == '/') {
        const char first[] = {word[0], word[1], word[2], word[3], '\0'};
        *from = wgi_cell_named(grid, first);
        *to = wgi_cell_named(grid, word + sizeof first);
    }
    if (*from != WGI_NO_CELL && *to != WGI_NO_CELL)
        return true;
    wgi_read_fail(in, "a hexside is two hexes of the map, as in 0101/0102, not \"%.40s\"", word);
    return false;
}

void wgi_w15_read_hexsides(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    int32_t from;
    int32_t to;
    do {
        if (read_hexside(&rules->grid, in, &from, &to))
            join(rules, in, from, to);
    } while (wgi_read_more(in));
}

void wgi_w15_review_unbridged(const void *self, wgi_reader *in)
{
    const wg_rules *rules = self;
    const w15_tables *tables = rules->tables;
    int32_t from;
    int32_t to;
    while (wgi_read_more(in) && read_hexside(&rules->grid, in, &from, &to)) {
        const w15_hex *hex = &tables->hexes[from];
        const int32_t side = wgi_direction_to(&rules->grid, from, to);
        if (((hex->roads & hex->brooks) >> side & 1) == 0)
            wgi_read_warn(in,
                          "there is no bridge to take away, as this hexside has no %s; correct it, "
                          "or start this line with \"add\"",
                          (hex->brooks >> side & 1) == 0 ? "brook" : "road");
    }
}

void wgi_w15_read_place(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    w15_hex *hex = read_hex(rules, in);
    hex->name = wgi_keep_text(in, &rules->arena, wgi_read_typed(in, "name"));
}

int32_t wgi_w15_gate_named(const w15_tables *tables, const char *name)
{
    for (int32_t gate = 0; gate < tables->gate_count; gate++)
        if (wgi_same_name(tables->gates[gate].name, name))
            return gate;
    return WG_W15_NONE;
}

void wgi_w15_read_gate(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    w15_tables *tables = rules->tables;
    w15_gate gate = {.rim = 0};
    wgi_w15_read_short_name(in, "gate's name", gate.name, sizeof gate.name);
    gate.cell = wgi_read_cell(in, &rules->grid);
    gate.army = wgi_read_name(in, "army", wgi_w15_army_names, W15_ARMIES);
    if (wgi_read_if(in, "rim"))
        gate.rim = wgi_read_int(in, "rim position", 0, 9999);

    const int32_t known = wgi_w15_gate_named(tables, gate.name);
    if (known == WG_W15_NONE && tables->gate_count == WG_W15_MAX_GATES)
        wgi_read_limit(in, "a map has at most %d gates", WG_W15_MAX_GATES);
    else
        tables->gates[known != WG_W15_NONE ? known : tables->gate_count++] = gate;
}

void wgi_w15_read_objective(void *self, wgi_reader *in)
{
    w15_tables *tables = w15_tables_in(self);
    w15_hex *hex = read_hex(self, in);
    if (hex->objective == 0 && tables->objective_count == W15_MAX_OBJECTIVES) {
        wgi_read_limit(in, "a scenario has at most %d objectives", W15_MAX_OBJECTIVES);
        return;
    }
    if (hex->objective == 0)
        hex->objective = (uint8_t)++tables->objective_count;
    tables->objectives[hex->objective - 1] =
        (w15_objective){(int32_t)(hex - tables->hexes), wgi_read_int(in, "points", 0, 999)};
}

void wgi_w15_read_exit(void *self, wgi_reader *in)
{
    do
        read_hex(self, in)->is_exit = true;
    while (wgi_read_more(in));
}

static bool is_cancelled(const w15_tables *tables, int32_t cell, int32_t across)
{
    const int32_t towns =
        (tables->hexes[cell].cover == W15_TOWN) + (tables->hexes[across].cover == W15_TOWN);
    return towns > 0 &&
           tables->rules[towns == 2 ? W15_TOWNS_CANCEL_BROOKS : W15_TOWNS_CANCEL_EDGE_BROOKS];
}

/* W-E15: a brook on a side of a town hex counts as no brook for every rule. */
static void cancel_town_brooks(wg_rules *rules)
{
    w15_tables *tables = rules->tables;
    for (int32_t cell = 0; cell < rules->grid.count; cell++) {
        w15_hex *hex = &tables->hexes[cell];
        hex->live_brooks = hex->brooks;
        WGI_EACH_BIT (side, hex->brooks)
            if (is_cancelled(tables, cell, wgi_neighbour(&rules->grid, cell, (int32_t)side)))
                hex->live_brooks &= (uint8_t) ~(1U << side);
    }
}

static void measure_roads(w15_tables *tables, const wgi_grid *grid)
{
    for (int32_t cell = 0; cell < grid->count; cell++)
        tables->road_ranges[cell] = tables->hexes[cell].roads != 0 ? 0 : WGI_UNREACHED;
    for (int32_t gate = 0; gate < tables->gate_count; gate++)
        tables->road_ranges[tables->gates[gate].cell] = 0;
    wgi_fill_cost_map(grid, tables->road_ranges, NULL, NULL);
}

static void price_hex(const wg_rules *rules, int32_t gait, int32_t cell, w15_step_costs *steps)
{
    int32_t least = UINT8_MAX;
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t to = wgi_neighbour(&rules->grid, cell, direction);
        const int32_t cost = to != WGI_NO_CELL
                                 ? wgi_w15_cost_of_terrain(rules->tables, gait, cell, direction, to)
                                 : UINT8_MAX;
        steps->costs[direction] = (uint8_t)wgi_min(cost, UINT8_MAX);
        if (cost < least) {
            least = cost;
            steps->cheapest = (uint8_t)direction;
        }
    }
}

/* Works out once what movement and supply would otherwise work out at every step. */
void wgi_w15_finish_map(wg_rules *rules)
{
    w15_tables *tables = rules->tables;
    cancel_town_brooks(rules);
    measure_roads(tables, &rules->grid);
    for (int32_t cell = 0; cell < rules->grid.count; cell++)
        for (int32_t gait = 0; gait < W15_GAITS; gait++)
            price_hex(rules, gait, cell, &tables->hexes[cell].steps[gait]);
}
