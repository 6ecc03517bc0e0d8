/* Reading the boards, and building a map of the field for each way that they can be turned. */
#include <stdio.h>

#include "games/travelbattle/text/text.h"
#include "text/locate.h"

/* TB-8: any terrain but woods may carry a road. */
static tb_ground read_ground(wgi_reader *in)
{
    static const char *const signs[] = {".", "f", "h", "w", "b", "r", "fr", "hr", "br"};
    static const uint8_t with_road[] = {WG_TB_OPEN, WG_TB_FIELD, WG_TB_HILL, WG_TB_BUILT_UP};
    const int32_t sign = wgi_read_name(in, "terrain", signs, WGI_COUNT(signs));
    return sign < TB_TERRAINS ? (tb_ground){(uint8_t)sign, false}
                              : (tb_ground){with_road[sign - TB_TERRAINS], true};
}

void wgi_tb_read_board(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    tb_tables *tables = rules->tables;
    tb_board *board = &tables->boards[wgi_tb_read_entry(rules, in, "board", tables->board_names,
                                                        &tables->board_count, TB_MAX_BOARDS)];
    const int32_t row = wgi_read_int(in, "row", 1, TB_BOARD_SIZE) - 1;
    for (int32_t column = 0; column < TB_BOARD_SIZE; column++)
        board->ground[row][column] = read_ground(in);
}

void wgi_tb_read_lay(void *self, wgi_reader *in)
{
    tb_tables *tables = ((wg_rules *)self)->tables;
    const int32_t slot = wgi_read_name(in, "place", wgi_tb_slot_names, TB_MAX_LAID);
    tables->laid[slot] =
        &tables->boards[wgi_read_name(in, "board", tables->board_names, tables->board_count)];
    tables->edges[slot] = wgi_read_if(in, "edge") ? wgi_read_int(in, "edge", 1, TB_EDGES) : 0;
}

void wgi_tb_read_cells(void *self, wgi_reader *in)
{
    const wg_rules *rules = self;
    const int32_t terrain = wgi_read_name(in, "terrain", wgi_tb_terrain_names, TB_TERRAINS);
    do {
        tb_site *site = &((tb_tables *)rules->tables)->sites[wgi_read_cell(in, &rules->grid)];
        site->has_terrain = true;
        site->ground.terrain = (uint8_t)terrain;
        wgi_read_sets(in, site, terrain);
    } while (wgi_read_more(in));
}

void wgi_tb_read_roads(void *self, wgi_reader *in)
{
    const wg_rules *rules = self;
    tb_tables *tables = rules->tables;
    do {
        const int32_t cell = wgi_read_cell(in, &rules->grid);
        tables->sites[cell].ground.has_road = true;
        if (wgi_tb_ground_at(tables, wgi_tb_first_layout(tables), cell).terrain == WG_TB_WOODS)
            wgi_read_forbid(in, "TB-8", "woods cannot carry a road");
    } while (wgi_read_more(in));
}

void wgi_tb_read_place(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    tb_site *site = &((tb_tables *)rules->tables)->sites[wgi_read_cell(in, &rules->grid)];
    site->name = wgi_keep_text(in, &rules->arena, wgi_read_typed(in, "name"));
}

wg_status wgi_tb_lay_out_field(wg_rules *rules, wgi_text scenario, wg_error *err)
{
    tb_tables *tables = rules->tables;
    tables->laid_count = tables->laid[2] != NULL || tables->laid[3] != NULL ? 4 : 2;
    tables->rows = tables->laid_count / 2 * TB_BOARD_SIZE;
    if (tables->deploy_rows > tables->rows / 2)
        return wgi_put_error_at_words(
            scenario, WGI_WORDS("deploy-rows"),
            wgi_fail(err, WG_ERROR_TEXT, "\"deploy-rows\" is more than half of the field"), err);

    wgi_grid *grid = &rules->grid;
    const int32_t count = tables->rows * TB_COLUMNS;
    if (!wgi_grid_start(grid, &rules->arena, WGI_SQUARE, TB_COLUMNS, tables->rows, count))
        return wgi_out_of_memory(err);
    for (int32_t cell = 0; cell < count; cell++) {
        char label[16];
        (void)snprintf(label, sizeof label, "%c%d", 'a' + tb_column_of(cell),
                       cell / TB_COLUMNS + 1);
        wgi_grid_add(grid, tb_column_of(cell), tb_row_for(tables, 1, cell), label);
    }
    wgi_grid_finish(grid);
    for (int32_t cell = 0; cell < count; cell++)
        tables->rings[cell] = wgi_ring_around(grid, cell);
    tables->row_steps = wgi_row_steps_of(grid);
    return wgi_draw_diagonals(&tables->lines, grid, &rules->arena) ? WG_OK : wgi_out_of_memory(err);
}

/* Returns the number of cells that are not woods. */
static int32_t build_map(const tb_tables *tables, uint32_t layout, tb_map *map)
{
    const int32_t count = tables->rows * TB_COLUMNS;
    int32_t unwooded = 0;
    for (int32_t cell = 0; cell < count; cell++) {
        const tb_ground ground = wgi_tb_ground_at(tables, layout, cell);
        wgi_cells_add(map->all.words, cell);
        if (ground.terrain != WG_TB_WOODS)
            wgi_cells_add(map->unwooded.words, cell);
        if (ground.terrain >= WG_TB_WOODS)
            wgi_cells_add(map->cover.words, cell);
        if (ground.terrain == WG_TB_HILL)
            wgi_cells_add(map->hills.words, cell);
        if (ground.terrain >= WG_TB_WOODS || ground.terrain == WG_TB_HILL)
            wgi_cells_add(map->cover_and_hills.words, cell);
        if (ground.has_road)
            wgi_cells_add(map->roads.words, cell);
        map->terrains[cell] = ground.terrain;
        unwooded += ground.terrain != WG_TB_WOODS;

        const int32_t place = tb_row_for(tables, 1, cell) * TB_COLUMNS + tb_column_of(cell);
        wgi_cells_add(map->picture, ground.terrain * count + place);
        if (ground.has_road)
            wgi_cells_add(map->picture, TB_TERRAINS * count + place);
    }
    return unwooded;
}

wg_status wgi_tb_build_maps(wg_rules *rules, wgi_text scenario, wg_error *err)
{
    tb_tables *tables = rules->tables;
    const uint32_t layouts = 1U << (2 * tables->laid_count);
    tables->maps = wgi_rules_take(rules, layouts, sizeof *tables->maps);
    if (tables->maps == NULL)
        return wgi_out_of_memory(err);

    /* The limit on woods leaves every piece an empty cell to deploy in or get clear to. */
    for (uint32_t layout = 0; layout < layouts; layout++)
        if (wgi_tb_allows_layout(tables, layout) &&
            build_map(tables, layout, &tables->maps[layout]) < rules->grid.count / 2)
            return wgi_put_error_at_words(
                scenario, WGI_WORDS("cells|lay"),
                wgi_fail(err, WG_ERROR_TEXT, "more than half of the field is woods"), err);
    return WG_OK;
}
