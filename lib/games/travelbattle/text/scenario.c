/* Compiling a scenario: tables, terms of play, the field, and then the starting position. */
#include "games/travelbattle/text/text.h"
#include "text/locate.h"

enum {
    TABLES_PASS,
    LAYING_PASS,
    TERRAIN_PASS,
    ROADS_PASS,
    PIECES_PASS
};

static void *tables_of(void *self)
{
    return ((wg_rules *)self)->tables;
}

static void review_kind(const void *rules, wgi_reader *in)
{
    const tb_tables *tables = ((const wg_rules *)rules)->tables;
    const int32_t kind = wgi_read_name(in, "kind", tables->kind_names, tables->kind_count);
    const int32_t arm = tables->kinds[kind].arm;
    for (; wgi_read_more(in); in->next++) {
        const char *trait = wgi_read_word(in, "trait");
        if (arm != WG_TB_ARTILLERY && tables->kinds[kind].range > 0 &&
            wgi_same_name(trait, "range"))
            wgi_read_warn(in, "this has no effect, as only the arm artillery fires; leave it out");
        else if (arm == WG_TB_BRIGADIER && wgi_is_listed("rally re-roll", trait))
            wgi_read_warn(in, "this has no effect, as a brigadier never fights; leave it out");
    }
}

/* A board with a new name gets one warning, as a thing that nothing uses. */
static void review_board(const void *rules, wgi_reader *in)
{
    const tb_tables *tables = ((const wg_rules *)rules)->tables;
    const int32_t board = wgi_read_name(in, "board", tables->board_names, tables->board_count);
    for (int32_t slot = 0; slot < tables->laid_count; slot++)
        if (tables->laid[slot] == &tables->boards[board])
            return;
    if (in->line->note->is_name_shipped && !in->line->note->is_as_shipped)
        wgi_read_warn(in,
                      "this has no effect, as that board is not laid; write \"lay west %s\", or "
                      "start this line with \"add\"",
                      tables->board_names[board]);
}

#define PIECE_WORDS "id:1 brigade:1 turned:0 square:0 moved:0 acted:0 fired:0"

static const wgi_keyword keywords[] = {
    {"kind", TABLES_PASS, .read = wgi_tb_read_kind,
     WGI_MERGES("+name", .used_by = "unit", .review = review_kind)},
    {"board", TABLES_PASS, .read = wgi_tb_read_board,
     WGI_SETS("+name *row signs...", .used_by = "lay", .review = review_board)},
    {"deploy-rows", TABLES_PASS, WGI_AT(tb_tables, deploy_rows), .record = tables_of,
     WGI_INTEGER("number of rows", 1, TB_BOARD_SIZE)},
    {"victory", TABLES_PASS, WGI_AT(tb_tables, victory[0]), .record = tables_of, TB_FOR_EACH_SIDE,
     WGI_INTEGER("number of brigades", 1, WG_TB_MAX_BRIGADES)},
    {"first", TABLES_PASS, WGI_AT(tb_tables, first), .record = tables_of, TB_A_SIDE},
    {"muster", TABLES_PASS, WGI_AT(tb_tables, musters), .record = tables_of, WGI_SWITCH},
    {"lay", LAYING_PASS, .read = wgi_tb_read_lay, WGI_SETS("*place board edge:1")},
    {"cells", TERRAIN_PASS, .read = wgi_tb_read_cells, WGI_LISTS("*terrain items...")},
    {"place", TERRAIN_PASS, .read = wgi_tb_read_place, WGI_SETS("*cell !name", .may_repeat = true)},
    {"roads", ROADS_PASS, .read = wgi_tb_read_roads, WGI_LISTS("items...")},
    {"unit", PIECES_PASS, .read = wgi_tb_read_piece, WGI_ADDS("side kind *cell " PIECE_WORDS)},
    {"brigadier", PIECES_PASS, .read = wgi_tb_read_piece, WGI_ADDS("side *cell " PIECE_WORDS)},
    {"broken", PIECES_PASS, TB_BROKEN_VALUES, .record = wgi_tb_loaded_position},
    {"turn", PIECES_PASS, TB_TURN_VALUE, .record = wgi_tb_loaded_position},
    {"active", PIECES_PASS, TB_ACTIVE_VALUE, .record = wgi_tb_loaded_position},
    {"phase", PIECES_PASS, .read = wgi_tb_read_phase, WGI_SETS("value")},
};

const wgi_keywords *const wgi_tb_keywords[] = {&(const wgi_keywords){keywords, WGI_COUNT(keywords)},
                                               NULL};

static wg_status read_passes(wg_rules *rules, const wgi_sources *sources, int32_t first,
                             int32_t last, wg_error *err)
{
    const wgi_text layers[] = {sources->defaults, sources->definitions, sources->scenario,
                               sources->amendments};
    wg_status status = WG_OK;
    for (int32_t pass = first; pass <= last; pass++)
        for (int32_t layer = 0; status == WG_OK && layer < WGI_COUNT(layers); layer++)
            status = wgi_read_pass(layers[layer], keywords, WGI_COUNT(keywords), pass, rules, err);
    return status;
}

/* Finds likely typing mistakes: a name that is nearly another, or a board with a row missing. */
static wg_status check_names_and_rows(const tb_tables *tables, wgi_text scenario, wg_error *err)
{
    wg_status status = WG_OK;
    for (int32_t kind = 0; status == WG_OK && kind < tables->kind_count; kind++)
        status = wgi_check_new_name(scenario, "kind", tables->kind_names, kind, err);
    for (int32_t board = 0; status == WG_OK && board < tables->board_count; board++) {
        const wgi_rows rows = {.keyword = "board",
                               .map = tables->board_names[board],
                               .first = 1,
                               .last = TB_BOARD_SIZE};
        status = wgi_check_rows(scenario, rows, err);
        if (status == WG_OK)
            status = wgi_check_new_name(scenario, "board", tables->board_names, board, err);
    }
    return status;
}

static void find_kinds_that_stack(tb_tables *tables)
{
    for (int32_t kind = 0; kind < tables->kind_count; kind++)
        for (int32_t other = 0; other < tables->kind_count; other++)
            tables->kinds[kind].ever_stacks |=
                tb_may_stack(&tables->kinds[kind], &tables->kinds[other]);
}

/* These must agree with TB_FIRST_NUMBER and the rest. */
static void add_actions(wg_rules *rules)
{
    const wgi_block blocks[] = {
        {.name = "number", .kind = WG_ACTION_NUMBER, .count = WG_TB_MAX_BRIGADES + 1},
        {.name = "piece", .kind = WG_ACTION_PIECE, .count = WG_TB_MAX_PIECES},
        {.name = "form-square",
         .kind = WG_ACTION_PIECE,
         .count = WG_TB_MAX_PIECES,
         .prefix = "form square"},
        {.name = "leave-square",
         .kind = WG_ACTION_PIECE,
         .count = WG_TB_MAX_PIECES,
         .prefix = "leave square"},
        {.name = "cell", .kind = WG_ACTION_CELL, .count = rules->grid.count}};
    for (int32_t at = 0; at < WGI_COUNT(blocks); at++)
        wgi_add_block(rules, blocks[at]);
}

wg_status wgi_tb_compile(wg_rules *rules, const wgi_sources *sources, wg_error *err)
{
    tb_tables *tables = rules->tables = wgi_rules_take(rules, 1, sizeof *tables);
    if (tables == NULL)
        return wgi_out_of_memory(err);
    rules->piece_count = WG_TB_MAX_PIECES;
    rules->game_bytes = sizeof(tb_position);
    tables->first = WG_TB_NONE;
    for (int32_t slot = 0; slot < TB_MAX_LAID; slot++)
        tables->edges[slot] = 1;

    wg_status status = read_passes(rules, sources, TABLES_PASS, LAYING_PASS, err);
    if (status == WG_OK)
        status = check_names_and_rows(tables, sources->scenario, err);
    if (status == WG_OK)
        status = wgi_tb_lay_out_field(rules, sources->scenario, err);
    if (status == WG_OK)
        status = read_passes(rules, sources, TERRAIN_PASS, ROADS_PASS, err);
    if (status == WG_OK)
        status = wgi_tb_build_maps(rules, sources->scenario, err);
    if (status != WG_OK)
        return status;
    find_kinds_that_stack(tables);
    add_actions(rules);
    return WG_OK;
}

wg_status wgi_tb_set_up(wg_state *state, wgi_text scenario, wg_error *err)
{
    tb_loading loading = {state, TB_STEP_START};
    const wg_status status =
        wgi_read_pass(scenario, keywords, WGI_COUNT(keywords), PIECES_PASS, &loading, err);
    if (status == WG_OK)
        wgi_tb_finish_loading(&loading);
    return status;
}
