/* A player's view as tokens. docs/tokens.md describes them. */
#include "core/observe/game_tokens.h"
#include "games/1815/ai/ai.h"

/* The types of row. A piece's is PIECE plus its type. */
enum {
    PIECE = WGI_GAME_TYPES,
    OBJECTIVE = PIECE + W15_TYPES,
    TYPES
};

/* Columns of a token. Those before MARKS are copied from the counter. */
enum {
    FULL = WGI_GAME_COLUMNS,
    ATTACK,
    DEFENCE,
    MORALE,
    SHOCK,
    RADIUS,
    ACTIVATION,
    TRAITS,
    MARKS,
    STATUS = MARKS + 2,
    ATTACK_NUMBER,
    BLOWN,
    DUE,
    GATE,
    ORIGIN
};

/* The bits of TRAITS. */
enum {
    RECOVERS = 1,
    OLD_GUARD = 2
};

/* Columns of a cell. */
enum {
    COVER = sizeof(wgi_place),
    HEIGHT,
    ROADS,
    BROOKS = ROADS + W15_DIRECTIONS,
    GATE_NUMBER = BROOKS + W15_DIRECTIONS,
    GATE_ARMY,
    EXIT,
    POINTS
};

/* Parts of the global vector. */
enum {
    ACTIVE,
    PHASE,
    TURN,
    TURNS_LEFT,
    NIGHT,
    TURNS_TO_CHANGE,
    SCORE,
    LEAD,
    LEAD_NEEDED
};

static const wgi_token_part columns[] = {
    {"full-strength", 1, UINT8_MAX, NULL},
    {"attack", 1, UINT8_MAX, NULL},
    {"defence", 1, UINT8_MAX, NULL},
    {"morale", 1, UINT8_MAX, NULL},
    {"shock", 1, UINT8_MAX, NULL},
    {"radius", 1, UINT8_MAX, NULL},
    {"activation", 1, UINT8_MAX, NULL},
    {"traits", 1, RECOVERS | OLD_GUARD, NULL},
    {"marks", 2, UINT8_MAX, NULL},
    {"status", 1, W15_STATUSES - 1, NULL},
    {"attack-number", 1, WG_W15_MAX_PIECES, NULL},
    {"blown", 1, WG_W15_MAX_TURN, NULL},
    {"due", 1, UINT8_MAX, NULL},
    {"gate", 1, WG_W15_MAX_GATES, NULL},
    {"origin", sizeof(wgi_place), UINT8_MAX, wgi_flip_by_place},
};

static const wgi_token_part cell_columns[] = {
    {"cover", 1, W15_WOODS, NULL},
    {"height", 1, W15_HIGH_GROUND - W15_LEVEL, NULL},
    {"roads", W15_DIRECTIONS, 1, wgi_flip_by_direction},
    {"brooks", W15_DIRECTIONS, 2, wgi_flip_by_direction},
    {"gate", 1, WG_W15_MAX_GATES, NULL},
    {"gate-army", 1, W15_ARMIES, NULL},
    {"exit", 1, 1, NULL},
    {"points", 1, UINT8_MAX, NULL},
};

static const wgi_token_part globals[] = {
    [ACTIVE] = {"active", 1, 2, NULL},
    [PHASE] = {"phase", 1, W15_PHASES - 1, NULL},
    [TURN] = {"turn", 1, WG_W15_MAX_TURN, NULL},
    [TURNS_LEFT] = {"turns-left", 1, WG_W15_MAX_TURN, NULL},
    [NIGHT] = {"night", 1, 1, NULL},
    [TURNS_TO_CHANGE] = {"turns-to-change", 1, WG_W15_MAX_TURN, NULL},
    [SCORE] = {"score", 4, UINT8_MAX, NULL},
    [LEAD] = {"lead", 2, UINT8_MAX, NULL},
    [LEAD_NEEDED] = {"lead-needed", 1, UINT8_MAX, NULL},
};

/* The start of a piece's row while it is at full strength and in good order. */
typedef struct counter_row {
    uint8_t bytes[MARKS];
} counter_row;

#define WEAKENING (WG_W15_REDUCED | WG_W15_DISRUPTED | WG_W15_OUT_OF_SUPPLY)

static int32_t added_rows(const wg_rules *rules)
{
    return ((const w15_tables *)rules->tables)->objective_count;
}

static const void *print_counters(const wg_rules *rules, const wgi_outlook *outlook,
                                  wgi_arena *arena)
{
    const w15_tables *tables = rules->tables;
    counter_row *rows = wgi_arena_take(arena, (size_t)rules->piece_count, sizeof *rows);
    for (int32_t id = 0; rows != NULL && id < rules->piece_count; id++) {
        const w15_counter *counter = &tables->counters[id];
        const bool recovers =
            counter->type != WG_W15_LEADER && tables->nation_recovers[counter->nation];
        rows[id] = (counter_row){
            {[WGI_TYPE] = PIECE + counter->type,
             [WGI_SIDE] = wgi_side_seen(outlook, counter->side),
             [WGI_KIND] = counter->army + 1,
             [WGI_VALUE] = counter->attack[0],
             [FULL] = counter->attack[0],
             [ATTACK] = counter->attack[0],
             [DEFENCE] = counter->defence[0],
             [MORALE] = counter->morale,
             [SHOCK] = counter->shock,
             [RADIUS] = counter->radius,
             [ACTIVATION] = counter->activation,
             [TRAITS] = (uint8_t)(RECOVERS * recovers | OLD_GUARD * counter->is_old_guard)}};
    }
    return rows;
}

static void write_cell(const wg_rules *rules, const wgi_outlook *outlook, int32_t cell,
                       uint8_t *row)
{
    const w15_tables *tables = rules->tables;
    const w15_hex *hex = &tables->hexes[cell];
    const int32_t gate = w15_gate_at(rules->start, cell);
    row[COVER] = hex->cover;
    row[HEIGHT] = hex->height - W15_LEVEL;
    wgi_put_directions(row + ROADS, outlook->flip, hex->roads);
    WGI_EACH_BIT (side, hex->live_brooks)
        row[BROOKS + outlook->flip->directions[side]] =
            w15_crossing(hex, (int32_t)side) == W15_BRIDGE ? 1 : 2;
    row[GATE_NUMBER] = (uint8_t)(gate + 1);
    row[GATE_ARMY] = gate != WG_W15_NONE ? (uint8_t)(tables->gates[gate].army + 1) : 0;
    row[EXIT] = hex->is_exit;
    row[POINTS] = hex->objective != 0 ? wgi_byte(tables->objectives[hex->objective - 1].points) : 0;
}

static bool is_pending(const wg_state *state, int32_t viewer, int32_t id)
{
    WGI_EACH_STEP (step, state)
        if (step->args[W15_ARG_PIECE] == id &&
            (wgi_is_among(step, W15_PIECE_STEPS) ||
             (step->kind == W15_STEP_HIDE && wgi_sees(viewer, step->player))))
            return true;
    return false;
}

/* W-9: the enemy sees a hidden unit as if it were still waiting to come on. */
static void write_piece(const wg_state *state, const wgi_sheet *sheet, int32_t id, uint8_t *row)
{
    w15_piece piece = *w15_piece_of(state, id);
    if (w15_is_waiting(&piece) && !wgi_sees(sheet->outlook.viewer, w15_side_of(state, id))) {
        piece.cell = WGI_NO_CELL;
        piece.marks &= (uint16_t)~W15_SECRET_MARKS;
    }
    if (piece.status == WG_W15_ABSENT && piece.cell == WGI_NO_CELL &&
        !is_pending(state, sheet->outlook.viewer, id))
        return;

    memcpy(row, (const counter_row *)sheet->prepared + id, sizeof(counter_row));
    memcpy(row + WGI_PLACE, &sheet->places[piece.cell], sizeof(wgi_place));
    memcpy(row + ORIGIN, &sheet->places[piece.origin], sizeof(wgi_place));
    wgi_put_wide(row + MARKS, piece.marks);
    row[WGI_VALUE] = (uint8_t)w15_strength(state, id);
    row[STATUS] = piece.status;
    row[ATTACK_NUMBER] = piece.attack;
    row[BLOWN] = piece.blown;
    row[DUE] = piece.due;
    row[GATE] = piece.status == WG_W15_DUE ? piece.gate + 1 : 0;
    if (piece.cell != WGI_NO_CELL && !w15_is_leader(state, id)) {
        row[ATTACK] = wgi_byte(wgi_w15_effective_value(state, id, true));
        row[DEFENCE] = wgi_byte(wgi_w15_effective_value(state, id, false));
    }
}

static void write_pieces(const wg_state *state, const wgi_sheet *restrict sheet)
{
    uint8_t *row = sheet->table;
    for (int32_t id = 0; id < state->rules->piece_count; id++, row += sheet->width)
        write_piece(state, sheet, id, row);
}

static void write_time(const wg_state *state, const wgi_sheet *restrict sheet)
{
    const w15_tables *tables = w15_tables_of(state);
    const w15_position *position = w15_position_of(state);
    int32_t change = position->turn;
    while (change <= tables->last_turn && tables->is_night[change] == w15_is_night(state))
        change++;
    *wgi_global(sheet, ACTIVE) = wgi_side_seen(&sheet->outlook, position->active);
    *wgi_global(sheet, PHASE) = position->phase;
    *wgi_global(sheet, TURN) = position->turn;
    *wgi_global(sheet, TURNS_LEFT) = wgi_byte(tables->last_turn - position->turn);
    *wgi_global(sheet, NIGHT) = w15_is_night(state);
    *wgi_global(sheet, TURNS_TO_CHANGE) = (uint8_t)(change - position->turn);
}

static void write_score(const wg_state *state, wgi_sheet *restrict sheet)
{
    const w15_tables *tables = w15_tables_of(state);
    const int32_t margin = wgi_w15_margin(state);
    for (int32_t side = 0; side < 2; side++) {
        const ptrdiff_t seen = side ^ sheet->outlook.player;
        wgi_put_wide(wgi_global(sheet, SCORE) + 2 * seen,
                     wgi_min(wgi_w15_score(state, side), UINT16_MAX));
        wgi_global(sheet, LEAD)[seen] = wgi_byte(side == WG_W15_FRENCH ? margin : -margin);
    }
    *wgi_global(sheet, LEAD_NEEDED) = wgi_byte(tables->margin);
    for (int32_t at = 0; at < tables->objective_count; at++) {
        const w15_objective objective = tables->objectives[at];
        uint8_t *row = wgi_add_row(sheet, OBJECTIVE, w15_controller(state, at), objective.cell);
        wgi_put_wide(row + WGI_VALUE, wgi_min(objective.points, UINT16_MAX));
    }
}

static void write_position(const wg_state *state, wgi_sheet *sheet)
{
    write_pieces(state, sheet);
    write_time(state, sheet);
    write_score(state, sheet);
}

static bool show_step(const wg_state *state, const wgi_outlook *outlook, wgi_token_step *shown)
{
    (void)state;
    if (wgi_is_among(shown->step, W15_PIECE_STEPS))
        shown->types[W15_ARG_PIECE] = WG_ARG_PIECE;
    return shown->step->kind != W15_STEP_HIDE || wgi_sees(outlook->viewer, shown->step->player);
}

const wgi_game_tokens wgi_w15_tokens = {
    .globals = globals,
    .global_count = WGI_COUNT(globals),
    .columns = columns,
    .column_count = WGI_COUNT(columns),
    .cell_columns = cell_columns,
    .cell_column_count = WGI_COUNT(cell_columns),
    .type_count = TYPES,
    .rows = 144, /* the battles have 120 pieces and up to 4 objectives */
    .added_rows = added_rows,
    .prepare = print_counters,
    .write_cell = write_cell,
    .write = write_position,
    .show_step = show_step,
};
