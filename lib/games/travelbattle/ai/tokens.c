/* A player's view as tokens. docs/tokens.md describes them. */
#include "core/observe/game_tokens.h"
#include "games/travelbattle/ai/ai.h"

/* The types of row. A piece's is PIECE plus its arm. */
enum {
    PIECE = WGI_GAME_TYPES,
    TYPES = PIECE + TB_ARMS
};

/* Columns of a token. The first four are fixed by the piece's kind. */
enum {
    MOVE = WGI_GAME_COLUMNS,
    RALLY,
    RANGE,
    RE_ROLLS,
    BRIGADE,
    QUEUE,
    MARKS,
    CONTACTS = MARKS + 2
};

/* The marks that follow a piece's own. */
enum {
    MAY_MOVE = TB_MARKS,
    SELECTED
};

/* Parts of the global vector. */
enum {
    ACTIVE,
    AT_TOP,
    TURNS_LEFT,
    SCORE,
    SCORE_NEEDED,
    EDGES,
    GROUND
};

#define WITH_ROAD TB_TERRAINS /* added to a cell's terrain */

/* Slots are numbered west, east, north-west, north-east. */
static int32_t flip_slot(const wg_rules *rules, const wgi_flip *flip, int32_t slot)
{
    const int32_t laid = ((const tb_tables *)rules->tables)->laid_count;
    if (flip->kind == WGI_UNFLIPPED || slot >= laid)
        return slot;
    return flip->kind == WGI_TURNED ? laid - 1 - slot : slot ^ 1;
}

static const wgi_token_part columns[] = {
    {"move", 1, TB_MAX_MOVE, NULL},
    {"rally", 1, UINT8_MAX, NULL},
    {"range", 1, TB_MAX_RANGE, NULL},
    {"re-rolls", 1, 1, NULL},
    {"brigade", 1, WG_TB_MAX_BRIGADES, NULL},
    {"queue", 1, WG_TB_MAX_PIECES, NULL},
    {"marks", 2, UINT8_MAX, NULL},
    {"contacts", TB_SIDE_PIECES / 8, UINT8_MAX, NULL},
};

static const wgi_token_part cell_columns[] = {{"deploys", 2, 1, NULL}};

static const wgi_token_part globals[] = {
    [ACTIVE] = {"active", 1, 2, NULL},
    [AT_TOP] = {"at-top", 1, 1, NULL},
    [TURNS_LEFT] = {"turns-left", 2, UINT8_MAX, NULL},
    [SCORE] = {"score", 2, TB_MAX_SCORE, NULL},
    [SCORE_NEEDED] = {"score-needed", 2, TB_MAX_SCORE, NULL},
    [EDGES] = {"edges", TB_MAX_LAID, TB_EDGES, flip_slot},
    [GROUND] = {"ground", TB_MAX_CELLS, TB_TERRAINS + WITH_ROAD, wgi_flip_by_cell},
};

static int32_t added_rows(const wg_rules *rules)
{
    (void)rules;
    return 0;
}

/* TB-4: the players may turn the boards, so the ground is drawn for each way that they can lie. */
static const void *draw_grounds(const wg_rules *rules, const wgi_outlook *outlook, wgi_arena *arena)
{
    (void)outlook;
    const tb_tables *tables = rules->tables;
    const uint32_t layouts = 1U << (2 * tables->laid_count);
    const uint8_t **grounds = wgi_arena_take(arena, layouts, sizeof *grounds);
    for (uint32_t layout = 0; grounds != NULL && layout < layouts; layout++) {
        if (!wgi_tb_allows_layout(tables, layout))
            continue;
        uint8_t *bytes = wgi_arena_take(arena, (size_t)rules->grid.count, 1);
        if (bytes == NULL)
            return NULL;
        for (int32_t cell = 0; cell < rules->grid.count; cell++) {
            const tb_ground ground = wgi_tb_ground_at(tables, layout, cell);
            bytes[cell] = (uint8_t)(1 + ground.terrain + WITH_ROAD * ground.has_road);
        }
        grounds[layout] = bytes;
    }
    return (const void *)grounds;
}

static void write_cell(const wg_rules *rules, const wgi_outlook *outlook, int32_t cell,
                       uint8_t *row)
{
    const tb_tables *tables = rules->tables;
    for (int32_t side = 0; side < 2; side++)
        row[sizeof(wgi_place) + (size_t)(side ^ outlook->player)] =
            tb_row_for(tables, side, cell) < tables->deploy_rows;
}

/* A turn of the board gives the lower numbers to Blue's pieces. */
static uint8_t *row_of(const wgi_sheet *sheet, int32_t piece)
{
    const int32_t shift = sheet->outlook.flip->kind == WGI_TURNED ? TB_SIDE_PIECES : 0;
    return sheet->table + (size_t)(piece ^ shift) * sheet->width;
}

static void write_pieces(const wg_state *state, const wgi_sheet *restrict sheet)
{
    const tb_position *position = tb_position_of(state);
    const tb_set reserve = tb_marked(state, WG_TB_RESERVE);
    TB_EACH_PIECE (id, position->in_play) {
        const tb_piece piece = position->pieces[id];
        const tb_kind kind = tb_tables_of(state)->kinds[piece.kind];
        uint8_t *row = row_of(sheet, id);
        wgi_start_row(sheet, row, PIECE + kind.arm, tb_side_of(id),
                      tb_has(reserve, id) ? WGI_NO_CELL : piece.cell);
        row[WGI_KIND] = piece.kind + 1;
        row[WGI_VALUE] = piece.die;
        row[MOVE] = kind.move;
        row[RALLY] = kind.rally;
        row[RANGE] = kind.range;
        row[RE_ROLLS] = kind.re_rolls;
        row[BRIGADE] = piece.brigade;
        row[QUEUE] = piece.queue;
    }
}

static void write_mark(const wg_state *state, const wgi_sheet *sheet, int32_t mark, tb_set pieces)
{
    TB_EACH_PIECE (piece, pieces & tb_position_of(state)->in_play)
        row_of(sheet, piece)[MARKS + mark / 8] |= (uint8_t)(1 << mark % 8);
}

static void write_marks(const wg_state *state, const wgi_sheet *restrict sheet)
{
    for (int32_t mark = 0; mark < TB_MARKS; mark++)
        write_mark(state, sheet, mark, tb_marked(state, mark));
    if (tb_is_during(state, WGI_STEP(TB_STEP_MOVE)))
        write_mark(state, sheet, MAY_MOVE, wgi_tb_ready(state, NULL));
    const int32_t selected = wgi_tb_selected_piece(state);
    if (selected != WG_TB_NONE)
        write_mark(state, sheet, SELECTED, tb_only(selected));

    TB_EACH_PIECE (unit, tb_marked(state, WG_TB_ENGAGED) & tb_position_of(state)->in_play)
        TB_EACH_PIECE (enemy, wgi_tb_contacts_of(state, unit))
            row_of(sheet, unit)[CONTACTS + enemy % TB_SIDE_PIECES / 8] |= (uint8_t)(1 << enemy % 8);
}

static void write_turn(const wg_state *state, const wgi_sheet *restrict sheet)
{
    const tb_tables *tables = tb_tables_of(state);
    const tb_position *position = tb_position_of(state);
    const uint8_t *const *grounds = sheet->prepared;
    const int32_t own = sheet->outlook.player;
    *wgi_global(sheet, ACTIVE) = wgi_side_seen(&sheet->outlook, position->active);
    *wgi_global(sheet, AT_TOP) =
        own == wgi_tb_north_player(state->rules) && sheet->outlook.flip->kind != WGI_TURNED;
    wgi_put_wide(wgi_global(sheet, TURNS_LEFT),
                 wgi_max(state->rules->parameters[TB_TURN_CAP] - position->turn, 0));
    for (int32_t side = 0; side < 2; side++) {
        wgi_global(sheet, SCORE)[side ^ own] = position->broken[1 - side];
        wgi_global(sheet, SCORE_NEEDED)[side ^ own] = (uint8_t)tables->victory[side];
    }
    for (int32_t slot = 0; slot < tables->laid_count; slot++)
        if (tables->edges[slot] == 0) /* one that the scenario fixes would have no mirror */
            wgi_global(sheet, EDGES)[slot] = (uint8_t)tb_edge_of(position->layout, slot);
    memcpy(wgi_global(sheet, GROUND), grounds[position->layout], (size_t)state->rules->grid.count);
}

static void write_position(const wg_state *state, wgi_sheet *sheet)
{
    write_pieces(state, sheet);
    write_marks(state, sheet);
    write_turn(state, sheet);
}

static bool show_step(const wg_state *state, const wgi_outlook *outlook, wgi_token_step *shown)
{
    int16_t *values = shown->values;
    if (wgi_is_among(shown->step, TB_BOARD_STEPS))
        values[TB_ARG_SLOT] = (int16_t)flip_slot(state->rules, outlook->flip, values[TB_ARG_SLOT]);
    return true;
}

/* A piece that is retreating keeps the place that it left, and does not stand there. */
static void link_actions(const wg_rules *rules, const uint8_t *table, int32_t rows, size_t width,
                         int32_t *tokens)
{
    for (int32_t cell = 0; cell < rules->grid.count; cell++)
        tokens[TB_FIRST_CELL + cell] = -1;
    for (int32_t piece = wgi_min(rules->piece_count, rows) - 1; piece >= 0; piece--) {
        const uint8_t *row = table + (size_t)piece * width;
        const int32_t cell = wgi_cell_of_row(rules, row);
        if (cell != WGI_NO_CELL && row[QUEUE] == 0)
            tokens[TB_FIRST_CELL + cell] = piece;
    }
}

const wgi_game_tokens wgi_tb_tokens = {
    .globals = globals,
    .global_count = WGI_COUNT(globals),
    .columns = columns,
    .column_count = WGI_COUNT(columns),
    .cell_columns = cell_columns,
    .cell_column_count = WGI_COUNT(cell_columns),
    .type_count = TYPES,
    .cells = TB_MAX_CELLS,
    .added_rows = added_rows,
    .prepare = draw_grounds,
    .write_cell = write_cell,
    .write = write_position,
    .show_step = show_step,
    .link_actions = link_actions,
};
