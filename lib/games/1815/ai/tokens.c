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
    RATINGS,
    TRAITS = RATINGS + 2,
    MARKS,
    STATUS = MARKS + 2,
    ATTACK_NUMBER,
    BLOWN,
    DUE,
    GATE,
    ORIGIN
};

_Static_assert(offsetof(w15_piece, due) - offsetof(w15_piece, status) == DUE - STATUS,
               "the four bytes from STATUS on are copied from a piece as one");

_Static_assert((WG_W15_ELIMINATED & 3) == WG_W15_ON_MAP, "is_usual tests two bits of a status");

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
    {"ratings", 2, UINT8_MAX, NULL},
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

/* The start of a piece's row, in one condition. */
typedef struct counter_row {
    uint8_t bytes[MARKS];
} counter_row;

/* A condition is the marks that weaken a unit, with a bit between them for being blown. */
enum {
    WEAKENING = WG_W15_REDUCED | WG_W15_DISRUPTED | WG_W15_OUT_OF_SUPPLY,
    IS_BLOWN = 4,
    CONDITIONS = (WEAKENING | IS_BLOWN) + 1
};

_Static_assert((WEAKENING & IS_BLOWN) == 0 && CONDITIONS == 16, "conditions are four bits");

static int32_t added_rows(const wg_rules *rules)
{
    return ((const w15_tables *)rules->tables)->objective_count;
}

static counter_row print_counter(const w15_tables *tables, const wgi_outlook *outlook, int32_t id,
                                 int32_t condition)
{
    const w15_counter *counter = &tables->counters[id];
    const w15_piece piece = {.marks = (uint16_t)(condition & WEAKENING),
                             .blown = (uint8_t)(condition & IS_BLOWN)};
    const bool is_reduced = (condition & WG_W15_REDUCED) != 0;
    const bool is_leader = counter->type == WG_W15_LEADER;
    const bool recovers = !is_leader && tables->nation_recovers[counter->nation];
    return (counter_row){
        {[WGI_TYPE] = PIECE + counter->type,
         [WGI_SIDE] = wgi_side_seen(outlook, counter->side),
         [WGI_KIND] = counter->army + 1,
         [WGI_VALUE] = counter->attack[is_reduced],
         [FULL] = counter->attack[0],
         [ATTACK] = (uint8_t)wgi_w15_weakened(&piece, counter->attack[is_reduced], true),
         [DEFENCE] = (uint8_t)wgi_w15_weakened(&piece, counter->defence[is_reduced], false),
         [RATINGS] = is_leader ? counter->radius : counter->morale,
         [RATINGS + 1] = is_leader ? counter->activation : counter->shock,
         [TRAITS] = (uint8_t)(RECOVERS * recovers | OLD_GUARD * counter->is_old_guard)}};
}

/* The rows of one condition lie together, as few conditions are common. */
#define ROWS_OF_CONDITION (WG_W15_MAX_PIECES + 1)

static const void *print_counters(const wg_rules *rules, const wgi_outlook *outlook,
                                  wgi_arena *arena)
{
    counter_row *rows = wgi_arena_take(arena, CONDITIONS, ROWS_OF_CONDITION * sizeof *rows);
    for (int32_t condition = 0; rows != NULL && condition < CONDITIONS; condition++)
        for (int32_t id = 0; id < rules->piece_count; id++)
            rows[condition * ROWS_OF_CONDITION + id] =
                print_counter(rules->tables, outlook, id, condition);
    return rows;
}

static inline const counter_row *in_condition(const counter_row *counter, uint32_t condition)
{
    return counter + (size_t)condition * ROWS_OF_CONDITION;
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

static WGI_INLINE void fill_piece(const w15_piece *piece, const counter_row *counter,
                                  const wgi_place *place, uint16_t marks, uint8_t *restrict row)
{
    memcpy(row, counter, sizeof *counter);
    memcpy(row + WGI_PLACE, place, sizeof *place);
    wgi_put_wide(row + MARKS, marks);
    memcpy(row + STATUS, (const uint8_t *)piece + offsetof(w15_piece, status), GATE - STATUS);
}

/* W-9: the enemy sees a hidden unit as if it were still waiting to come on. */
static void write_any(const wg_state *state, const wgi_sheet *sheet, int32_t id, bool is_named)
{
    const w15_piece *piece = w15_piece_of(state, id);
    const int32_t viewer = sheet->outlook.viewer;
    const bool is_secret = w15_is_waiting(piece) && !wgi_sees(viewer, w15_side_of(state, id));
    const int32_t cell = is_secret ? WGI_NO_CELL : piece->cell;
    if (piece->status == WG_W15_ABSENT && cell == WGI_NO_CELL && !is_named)
        return;
    const counter_row *counter = (const counter_row *)sheet->prepared + id;
    uint8_t *row = sheet->table + (size_t)id * sheet->width;
    const uint16_t marks = is_secret ? piece->marks & (uint16_t)~W15_SECRET_MARKS : piece->marks;
    const uint32_t condition = (marks & WEAKENING) | (piece->blown != 0 ? IS_BLOWN : 0);
    fill_piece(piece, in_condition(counter, condition), &sheet->places[cell], marks, row);
    row[GATE] = piece->status == WG_W15_DUE ? piece->gate + 1 : 0;
    memcpy(row + ORIGIN, &sheet->places[piece->origin], sizeof(wgi_place));
}

/* The eight bytes of a piece from its origin to its due turn, to test them at once. */
static inline uint64_t middle_of(const w15_piece *piece)
{
    uint64_t word;
    memcpy(&word, (const uint8_t *)piece + offsetof(w15_piece, origin), sizeof word);
    return word;
}

/* Whether a piece is a reinforcement in good order, with nothing to hide. */
static inline bool is_plainly_due(const w15_piece *piece)
{
    const w15_piece tested = {.origin = -1,
                              .marks = W15_SECRET_MARKS | WEAKENING,
                              .status = UINT8_MAX,
                              .blown = UINT8_MAX};
    const w15_piece wanted = {.origin = WGI_NO_CELL, .status = WG_W15_DUE};
    return (middle_of(piece) & middle_of(&tested)) == middle_of(&wanted) &&
           piece->cell == WGI_NO_CELL;
}

/* Whether it is on the map or eliminated, is not blown, and has no origin. */
static inline bool is_usual(const w15_piece *piece)
{
    const w15_piece tested = {.origin = -1, .status = 3, .blown = UINT8_MAX};
    const w15_piece wanted = {.origin = WGI_NO_CELL, .status = WG_W15_ON_MAP};
    return (middle_of(piece) & middle_of(&tested)) == middle_of(&wanted);
}

/* Writes pieces as write_any would, up to one that needs it, and returns its number. */
WGI_NOINLINE static int32_t write_usual(const wg_state *state, const wgi_sheet *sheet, int32_t id)
{
    const size_t width = sheet->width;
    const wgi_place *places = sheet->places;
    const counter_row *counter = (const counter_row *)sheet->prepared + id;
    const w15_piece *piece = w15_piece_of(state, id);
    const w15_piece *end = w15_piece_of(state, state->rules->piece_count);
    uint8_t *restrict row = sheet->table + (size_t)id * width;

    /* A corps comes on together, so like pieces lie in runs. */
    for (const w15_piece *start = NULL; piece != start;) {
        start = piece;
        for (; piece < end && is_usual(piece); piece++, counter++, row += width)
            fill_piece(piece, in_condition(counter, piece->marks & WEAKENING), &places[piece->cell],
                       piece->marks, row);
        for (; piece < end && is_plainly_due(piece); piece++, counter++, row += width) {
            fill_piece(piece, counter, &(wgi_place){0}, piece->marks, row);
            row[GATE] = piece->gate + 1;
        }
        for (; piece < end && piece->status == WG_W15_ABSENT && piece->cell == WGI_NO_CELL;
             piece++, counter++)
            row += width;
    }
    return (int32_t)(counter - (const counter_row *)sheet->prepared);
}

static void write_pieces(const wg_state *state, const wgi_sheet *sheet)
{
    for (int32_t id = 0; (id = write_usual(state, sheet, id)) < state->rules->piece_count; id++)
        write_any(state, sheet, id, false);

    /* A piece that has no part in the scenario has a row only while a step is about it. */
    WGI_EACH_STEP (step, state) {
        const bool is_named =
            wgi_is_among(step, W15_PIECE_STEPS) ||
            (step->kind == W15_STEP_HIDE && wgi_sees(sheet->outlook.viewer, step->player));
        const int32_t id = step->args[W15_ARG_PIECE];
        if (is_named && wgi_below(id, state->rules->piece_count) &&
            w15_piece_of(state, id)->status == WG_W15_ABSENT)
            write_any(state, sheet, id, true);
    }
}

/* A variant's combat values cannot be printed beforehand. */
static void amend_values(const wg_state *state, const wgi_sheet *sheet)
{
    uint8_t *row = sheet->table;
    for (int32_t id = 0; id < state->rules->piece_count; id++, row += sheet->width) {
        if (row[WGI_PLACE] == 0 || w15_is_leader(state, id))
            continue;
        row[ATTACK] = wgi_byte(wgi_w15_effective_value(state, id, true));
        row[DEFENCE] = wgi_byte(wgi_w15_effective_value(state, id, false));
    }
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
    if (WGI_HOOKED(state, wg_w15_hooks, combat_value))
        amend_values(state, sheet);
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
