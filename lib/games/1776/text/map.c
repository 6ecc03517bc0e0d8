/* Reading the map, and folding it into the cost of each step. */
#include <stdio.h>
#include <string.h>

#include "games/1776/text/text.h"
#include "text/locate.h"

static void read_board(void *self, wgi_reader *in)
{
    ar_builder *builder = self;
    builder->columns = wgi_read_int(in, "number of columns", 1, 999);
    builder->rows = wgi_read_int(in, "number of rows", 1, 999);
    if (builder->columns * builder->rows > AR_MAX_PLACES)
        wgi_read_limit(in, "a board has at most %d places", AR_MAX_PLACES);
}

static int32_t read_terrain(wgi_reader *in, const ar_tables *tables)
{
    return wgi_read_name(in, "terrain", tables->terrain_names, tables->terrain_count);
}

static void read_fill(void *self, wgi_reader *in)
{
    ar_builder *builder = self;
    const int32_t terrain = read_terrain(in, builder->tables);
    const int32_t area = wgi_ar_read_area(in, builder->tables);
    for (int32_t place = 0; place < builder->columns * builder->rows; place++)
        builder->places[place] = (ar_place){(int8_t)terrain, (int8_t)area};
}

/* The terrain or area that has a letter; of two, the later. */
static int8_t by_letter(wgi_reader *in, const ar_tables *tables, char letter, bool is_area)
{
    for (int32_t at = (is_area ? tables->area_count : tables->terrain_count) - 1; at >= 0; at--)
        if ((is_area ? tables->areas[at].letter : tables->terrains[at].letter) == letter)
            return (int8_t)at;
    if (letter != '-')
        wgi_read_fail(in, "no %s has the letter \"%c\"", is_area ? "area" : "terrain",
                      letter > ' ' && letter <= '~' ? letter : '?');
    return AR_NONE;
}

static void paint(const wgi_reader *in, int8_t *place, int32_t value)
{
    *place = (int8_t)value;
    wgi_read_sets(in, place, value);
}

static void read_letters(ar_builder *builder, wgi_reader *in, bool is_area)
{
    const int32_t row = wgi_read_int(in, "row", 0, builder->rows - 1);
    int32_t column = wgi_read_int(in, "column", 0, builder->columns - 1);
    const char *letters = wgi_read_word(in, "row of letters");
    if (strlen(letters) > (size_t)(builder->columns - column))
        wgi_read_fail(in, "the row runs past the board's %d columns", (int)builder->columns);
    for (; *letters != '\0' && in->status == WG_OK; letters++, column++) {
        ar_place *place = &builder->places[row * builder->columns + column];
        paint(in, is_area ? &place->area : &place->terrain,
              by_letter(in, builder->tables, *letters, is_area));
    }
}

static void read_row(void *self, wgi_reader *in)
{
    read_letters(self, in, false);
}

static void read_area_row(void *self, wgi_reader *in)
{
    read_letters(self, in, true);
}

/* Reads a label before there is a grid to look it up in. */
static ar_place *read_place(ar_builder *builder, wgi_reader *in)
{
    const char *label = wgi_read_word(in, "hex");
    char column_text[8] = "";
    const size_t comma = strcspn(label, ",");
    int32_t column = -1;
    int32_t row = -1;
    if (label[comma] == ',' && comma < sizeof column_text) {
        memcpy(column_text, label, comma);
        if (wgi_parse_int(column_text, &column) && wgi_parse_int(label + comma + 1, &row) &&
            wgi_below(column, builder->columns) && wgi_below(row, builder->rows))
            return &builder->places[row * builder->columns + column];
    }
    wgi_read_fail(in, "expected a column and row on the board, such as 0,0, not \"%.40s\"", label);
    return builder->places;
}

static void read_hexes(void *self, wgi_reader *in)
{
    const int32_t terrain = read_terrain(in, ar_built_tables(self));
    while (wgi_read_more(in))
        paint(in, &read_place(self, in)->terrain, terrain);
}

static void read_area_hexes(void *self, wgi_reader *in)
{
    const int32_t area = wgi_ar_read_area(in, ar_built_tables(self));
    while (wgi_read_more(in))
        paint(in, &read_place(self, in)->area, area);
}

/* AR-4: a hex holds at most one town, so a later line replaces an earlier. */
static void read_town(void *self, wgi_reader *in)
{
    wg_rules *rules = ar_built_rules(self);
    ar_hex *hex = &ar_built_tables(self)->hexes[wgi_read_cell(in, &rules->grid)];
    if (hex->area == AR_NONE)
        wgi_read_forbid(in, "AR-4", "a town must be on land");
    const char *name = wgi_read_typed(in, "town's name");
    if (strlen(name) >= WGI_MAX_NAME)
        wgi_read_limit(in, "a town's name has at most %d bytes", WGI_MAX_NAME - 1);
    hex->town = wgi_keep_text(in, &rules->arena, name);
    hex->is_strategic = wgi_read_if(in, "strategic");
    hex->zone =
        (uint8_t)(wgi_read_if(in, "port") ? wgi_read_int(in, "sea zone", 1, AR_MAX_ZONES - 1) : 0);
    hex->is_strategic |= wgi_read_if(in, "strategic");
}

/* AR-2 */
static void read_sides(void *self, wgi_reader *in)
{
    const wg_rules *rules = ar_built_rules(self);
    const wgi_grid *grid = &rules->grid;
    ar_hex *hexes = ar_built_tables(self)->hexes;
    const int32_t kind = wgi_read_name(in, "hexside", wgi_ar_hexside_names, WG_AR_HEXSIDES);
    while (wgi_read_more(in)) {
        const int32_t cell = wgi_ar_read_hex(in, rules);
        do {
            const int32_t direction = wgi_read_direction(in, grid);
            const int32_t next = wgi_neighbour(grid, cell, direction);
            uint8_t *here = &hexes[cell].sides[direction];
            uint8_t *there =
                next != WGI_NO_CELL ? &hexes[next].sides[wgi_opposite(grid, direction)] : here;
            *here = *there = (uint8_t)kind;
            wgi_read_sets(in, here < there ? here : there, kind);
        } while (wgi_find_name(wgi_ar_peek(in), grid->direction_names, grid->directions) >= 0);
    }
}

static void read_play(void *self, wgi_reader *in)
{
    ar_builder *builder = self;
    builder->areas_in_play = 0;
    do
        builder->areas_in_play |= 1U << wgi_ar_read_area(in, builder->tables);
    while (wgi_read_more(in));
}

static void read_play_rows(void *self, wgi_reader *in)
{
    ar_builder *builder = self;
    builder->first_row = wgi_read_int(in, "row", 0, builder->rows - 1);
    builder->last_row = wgi_read_int(in, "row", builder->first_row, builder->rows - 1);
}

static void read_out_of_play(void *self, wgi_reader *in)
{
    ar_builder *builder = self;
    while (wgi_read_more(in))
        builder->tables->hexes[wgi_ar_read_hex(in, builder->rules)].in_play = false;
}

static const wgi_keyword keywords[] = {
    {"board", AR_NAMES_PASS, .read = read_board, WGI_SETS("columns rows")},
    {"play", AR_TABLES_PASS, .read = read_play, WGI_SETS("areas...")},
    {"fill", AR_FILL_PASS, .read = read_fill, WGI_SETS("terrain area")},
    {"play-rows", AR_FILL_PASS, .read = read_play_rows, WGI_SETS("first last")},
    {"row", AR_GROUND_PASS, .read = read_row,
     WGI_SETS("*row *column letters", .is_background = true)},
    {"area-row", AR_GROUND_PASS, .read = read_area_row,
     WGI_SETS("*row *column letters", .is_background = true)},
    {"hexes", AR_GROUND_PASS, .read = read_hexes, WGI_LISTS("*terrain items...")},
    {"area-hexes", AR_GROUND_PASS, .read = read_area_hexes, WGI_LISTS("*area items...")},
    {"town", AR_TOWNS_PASS, .read = read_town,
     WGI_SETS("*hex !name strategic:0 port:1", .names_cell = true)},
    {"sides", AR_BORDERS_PASS, .read = read_sides, WGI_LISTS("*hexside sides...")},
    {"out-of-play", AR_BORDERS_PASS, .read = read_out_of_play, WGI_LISTS("items...")},
};

const wgi_keywords wgi_ar_map_keywords = {keywords, WGI_COUNT(keywords)};

wg_status wgi_ar_start_map(ar_builder *builder)
{
    const size_t count = (size_t)builder->columns * (size_t)builder->rows;
    if (count == 0)
        return wgi_text_lacks(builder->scenario, builder->err,
                              "the scenario has no map: add \"include map\", or a \"board\" line");
    if ((builder->places = wgi_rules_take(builder->rules, count, sizeof(ar_place))) == NULL)
        return wgi_out_of_memory(builder->err);
    memset(builder->places, AR_NONE, count * sizeof(ar_place));
    builder->last_row = builder->rows - 1;
    return WG_OK;
}

/* AR-3: each land hex is in one area. */
static bool add_hex(ar_builder *builder, int32_t column, int32_t row, const char *label)
{
    ar_tables *tables = builder->tables;
    const ar_place place = builder->places[row * builder->columns + column];
    ar_hex *hex =
        &tables->hexes[wgi_grid_add(&builder->rules->grid, 2 * column + row % 2, row, label)];
    const bool is_land = tables->terrains[place.terrain].cost != AR_IMPASSABLE;
    hex->terrain = (uint8_t)place.terrain;
    hex->area = (int8_t)(is_land ? place.area : AR_NONE);
    hex->in_play = hex->area != AR_NONE && row >= builder->first_row && row <= builder->last_row &&
                   (builder->areas_in_play == 0 || ar_is_in(builder->areas_in_play, hex->area));
    return !is_land || hex->area != AR_NONE;
}

wg_status wgi_ar_lay_out_map(ar_builder *builder)
{
    wg_rules *rules = builder->rules;
    int32_t count = 0;
    for (int32_t place = 0; place < builder->columns * builder->rows; place++)
        count += builder->places[place].terrain != AR_NONE;
    if (count == 0)
        return wgi_text_lacks(builder->scenario, builder->err,
                              "the board has no hexes: add \"row\" lines, or \"fill\"");
    builder->tables->hexes = wgi_rules_take(rules, (size_t)count, sizeof(ar_hex));
    if (builder->tables->hexes == NULL ||
        !wgi_grid_start(&rules->grid, &rules->arena, WGI_HEX_POINTY, 2 * builder->columns,
                        builder->rows, count))
        return wgi_out_of_memory(builder->err);

    for (int32_t row = 0; row < builder->rows; row++) {
        for (int32_t column = 0; column < builder->columns; column++) {
            if (builder->places[row * builder->columns + column].terrain == AR_NONE)
                continue;
            char label[24];
            snprintf(label, sizeof label, "%d,%d", (int)column, (int)row);
            if (add_hex(builder, column, row, label))
                continue;
            wgi_fail(builder->err, WG_ERROR_TEXT, "the land hex %s is in no area", label);
            wgi_error_cite(builder->err, "AR-3");
            wgi_word_place place = wgi_find_words(builder->scenario, WGI_WORDS("hexes", label));
            if (place.line == NULL)
                place = wgi_find_row(builder->scenario, (wgi_rows){.keyword = "row"}, row);
            return wgi_put_error_at(builder->scenario, place, WG_ERROR_TEXT, builder->err);
        }
    }
    wgi_grid_finish(&rules->grid);
    return WG_OK;
}

/* AR-19: a step costs the hex entered and the hexside crossed. */
static void fold_steps(const wg_rules *rules, ar_tables *tables, int32_t cell)
{
    ar_hex *hex = &tables->hexes[cell];
    for (int32_t direction = 0; direction < WG_AR_DIRECTIONS; direction++) {
        const int32_t next = wgi_neighbour(&rules->grid, cell, direction);
        const int32_t crossing = tables->hexside_costs[hex->sides[direction]];
        const uint8_t bit = (uint8_t)(1U << direction);
        hex->costs[direction] = AR_IMPASSABLE;
        if (next == WGI_NO_CELL || tables->hexes[next].area == AR_NONE)
            continue;
        hex->last_neighbour = (int16_t)wgi_max(hex->last_neighbour, next);
        hex->to_land |= bit;
        hex->to_play |= tables->hexes[next].in_play ? bit : 0;
        if (crossing != AR_IMPASSABLE) {
            hex->passable |= bit;
            hex->costs[direction] =
                (uint8_t)(tables->terrains[tables->hexes[next].terrain].cost + crossing);
            hex->dearest = (uint8_t)wgi_max(hex->dearest, hex->costs[direction]);
            for (int32_t mp = 0; mp < wgi_min(hex->costs[direction], AR_FEW_MP); mp++)
                hex->dearer_than[mp] |= bit;
        }
    }
}

static void add_port(ar_tables *tables, int32_t cell)
{
    ar_hex *hex = &tables->hexes[cell];
    const uint64_t bit = (uint64_t)1 << tables->port_count;
    hex->port = (int8_t)tables->port_count;
    tables->ports[tables->port_count++] = (int16_t)cell;
    tables->ports_in_play |= hex->in_play ? bit : 0;
    tables->zone_ports[hex->zone] |= bit;
    tables->zone_count = wgi_max(tables->zone_count, hex->zone + 1);
}

/* AR-78: units may stay in any zone that has a port in play. */
static wg_status list_destinations(const ar_builder *builder)
{
    ar_tables *tables = builder->tables;
    int32_t count = tables->port_count;
    tables->destinations = tables->ports_in_play;
    for (int32_t zone = 1; tables->may_stay_at_sea && zone < tables->zone_count; zone++) {
        if ((tables->zone_ports[zone] & tables->ports_in_play) == 0)
            continue;
        if (count == AR_MAX_PORTS)
            return wgi_put_error_at_words(
                builder->scenario, WGI_WORDS("stay-at-sea"),
                wgi_fail(builder->err, WG_ERROR_LIMIT,
                         "with \"stay-at-sea\", a map has at most %d ports and sea zones together",
                         AR_MAX_PORTS),
                builder->err);
        tables->open_seas[zone] = AR_SET_OF(count++);
        tables->destinations |= tables->open_seas[zone];
    }
    return WG_OK;
}

wg_status wgi_ar_fold_map(ar_builder *builder)
{
    wg_rules *rules = builder->rules;
    ar_tables *tables = builder->tables;
    tables->towns = wgi_rules_take(rules, (size_t)rules->grid.count, sizeof(int16_t));
    tables->strategic_towns = wgi_rules_take(rules, (size_t)rules->grid.count, sizeof(int16_t));
    if (tables->towns == NULL || tables->strategic_towns == NULL)
        return wgi_out_of_memory(builder->err);
    for (int32_t cell = 0; cell < rules->grid.count; cell++) {
        const ar_hex *hex = &tables->hexes[cell];
        fold_steps(rules, tables, cell);
        if (hex->zone != 0 && tables->port_count == AR_MAX_PORTS)
            return wgi_put_error_at_words(
                builder->scenario, WGI_WORDS("town", "port"),
                wgi_fail(builder->err, WG_ERROR_LIMIT, "a map has at most %d ports", AR_MAX_PORTS),
                builder->err);
        if (hex->zone != 0)
            add_port(tables, cell);
        if (!hex->in_play)
            continue;
        tables->areas[hex->area].in_play = true;
        if (hex->is_strategic)
            tables->strategic_towns[tables->strategic_count++] = (int16_t)cell;
        if (hex->town != NULL)
            tables->towns[tables->town_count++] = (int16_t)cell;
    }
    return list_destinations(builder);
}
