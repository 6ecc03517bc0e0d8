/*
 * A player's view as planes of bytes: pictures of the map, and a table with a column for each
 * piece, as actions name pieces. wargame-1815(5) describes them.
 */
#include "games/1815/ai/ai.h"

enum {
    GROUND,
    ROAD,
    BROOK,
    GATE,
    EXIT,
    OBJECTIVE,
    STRENGTH,
    UNITS,
    LEADERS,
    ZONE,
    FOCUS,
    PIECE_SIDE,
    PIECE_ARMY,
    PIECE_TYPE,
    PIECE_VALUES,
    PIECE_RATINGS,
    PIECE_STATUS,
    PIECE_HEX,
    PIECE_MARKS,
    PIECE_TURNS,
    PIECE_GATE,
    PIECE_ATTACK,
    PIECE_FOCUS,
    TIME,
    PHASE,
    SCORE,
    LEAD,
    MOVE,
    PENDING,
    PLANES
};

/* The layers of FOCUS and PIECE_FOCUS. */
enum {
    SELECTED,
    IN_THIS_ATTACK,
    IN_ANY_ATTACK,
    ROLES
};

static const wgi_plane_kind planes[PLANES] = {
    [GROUND] = {"ground", 4, WGI_BOARD, .max = 1, WGI_STATIC},
    [ROAD] = {"road", W15_DIRECTIONS, WGI_BOARD, .max = 1, WGI_STATIC},
    [BROOK] = {"brook", W15_DIRECTIONS, WGI_BOARD, .max = 2, WGI_STATIC},
    [GATE] = {"gate", W15_ARMIES, WGI_BOARD, .max = 1, WGI_STATIC},
    [EXIT] = {"exit", 1, WGI_BOARD, .max = 1, WGI_STATIC},
    [OBJECTIVE] = {"objective", 2, WGI_BOARD, .max = 63},
    [STRENGTH] = {"strength", 2 * WG_W15_LEADER, WGI_BOARD, .max = 63},
    [UNITS] = {"units", 2, WGI_BOARD, .max = 7},
    [LEADERS] = {"leaders", 2, WGI_BOARD, .max = 3},
    [ZONE] = {"zone", 2, WGI_BOARD, .max = 1},
    [FOCUS] = {"focus", ROLES, WGI_BOARD, .max = 1},
    [PIECE_SIDE] = {"piece-side", 2, WGI_PIECES, .max = 1},
    [PIECE_ARMY] = {"piece-army", W15_ARMIES, WGI_PIECES, .max = 1},
    [PIECE_TYPE] = {"piece-type", W15_TYPES, WGI_PIECES, .max = 1},
    [PIECE_VALUES] = {"piece-values", 4, WGI_PIECES, .max = 63},
    [PIECE_RATINGS] = {"piece-ratings", 6, WGI_PIECES, .max = 15},
    [PIECE_STATUS] = {"piece-status", W15_STATUSES - 1, WGI_PIECES, .max = 1},
    [PIECE_HEX] = {"piece-hex", 4, WGI_PIECES, .max = W15_MAX_SPAN},
    [PIECE_MARKS] = {"piece-marks", W15_MARKS, WGI_PIECES, .max = 1},
    [PIECE_TURNS] = {"piece-turns", 2, WGI_PIECES, .max = WG_W15_MAX_TURN},
    [PIECE_GATE] = {"piece-gate", 1, WGI_PIECES, .max = WG_W15_MAX_GATES},
    [PIECE_ATTACK] = {"piece-attack", 1, WGI_PIECES, .max = WG_W15_MAX_PIECES},
    [PIECE_FOCUS] = {"piece-focus", ROLES, WGI_PIECES, .max = 1},
    [TIME] = {"time", 1, 3, .max = WG_W15_MAX_TURN},
    [PHASE] = {"phase", 1, W15_PHASES + 2, .max = 1},
    [SCORE] = {"score", 2, 2, .max = UINT8_MAX},
    [LEAD] = {"lead", 2, 1, .max = 63},
    [MOVE] = {"move", 1, 2, .max = 99},
    [PENDING] = {"pending", 1, W15_STEPS, .max = 2},
};

/* What the pending steps are about. */
typedef struct focus {
    int32_t piece;  /* or WG_W15_NONE */
    int32_t attack; /* or 0 */
} focus;

/* ---- The map -------------------------------------------------------------------------------- */

static void draw_hex(const w15_hex *hex, int32_t cell, const wgi_observation *out)
{
    if (hex->cover != W15_CLEAR)
        wgi_observe_cell(out, GROUND, hex->cover == W15_WOODS, cell, 1);
    if (hex->height != W15_LEVEL)
        wgi_observe_cell(out, GROUND, 2 + (hex->height == W15_HIGH_GROUND), cell, 1);
    WGI_EACH_BIT (side, hex->roads)
        wgi_observe_cell(out, ROAD, (int32_t)side, cell, 1);
    WGI_EACH_BIT (side, hex->live_brooks)
        wgi_observe_cell(out, BROOK, (int32_t)side, cell,
                         w15_crossing(hex, (int32_t)side) == W15_BRIDGE ? 1 : 2);
    if (hex->is_exit)
        wgi_observe_cell(out, EXIT, 0, cell, 1);
}

static void observe_map(const wg_state *state, const wgi_observation *out)
{
    const w15_tables *tables = w15_tables_of(state);
    for (int32_t at = 0; at < tables->objective_count; at++)
        wgi_observe_cell(out, OBJECTIVE, wgi_layer_of(out, w15_controller(state, at)),
                         tables->objectives[at].cell, tables->objectives[at].points);
    for (int32_t side = 0; side < 2; side++)
        wgi_observe_cells(out, ZONE, wgi_layer_of(out, side), w15_force_of(state, side).zone);
}

/* ---- The pieces ----------------------------------------------------------------------------- */

/* One piece's column of the table. It is passed by value, so that it stays in registers. */
typedef struct column {
    uint8_t *top;
    size_t width;
} column;

/* The table's planes follow each other, so the compiler can work out where each starts. */
static WGI_INLINE size_t first_row_of(int32_t plane)
{
    size_t row = 0;
    WGI_UNROLL(16)
    for (int32_t before = PIECE_SIDE; before < plane; before++)
        row += (size_t)planes[before].layers;
    return row;
}

static WGI_INLINE void put(column to, int32_t plane, int32_t layer, int32_t value)
{
    to.top[(first_row_of(plane) + (size_t)layer) * to.width] =
        (uint8_t)wgi_min(value, planes[plane].max);
}

static inline column column_of(const wgi_observation *out, int32_t id)
{
    return (column){wgi_layer(out, PIECE_SIDE, 0) + id, (size_t)out->planes[PIECE_SIDE].layer_size};
}

/* What is printed on a counter. wg_state_observe has it drawn with the map, and erases it. */
static void draw_counter(const w15_tables *tables, int32_t id, column to)
{
    const w15_counter *counter = &tables->counters[id];
    put(to, PIECE_ARMY, counter->army, 1);
    put(to, PIECE_TYPE, counter->type, 1);
    put(to, PIECE_VALUES, 0, counter->attack[0]);
    put(to, PIECE_RATINGS, 0, counter->morale);
    put(to, PIECE_RATINGS, 1, counter->shock);
    put(to, PIECE_RATINGS, 2,
        counter->type != WG_W15_LEADER && tables->nation_recovers[counter->nation]);
    put(to, PIECE_RATINGS, 3, counter->is_old_guard);
    put(to, PIECE_RATINGS, 4, counter->radius);
    put(to, PIECE_RATINGS, 5, counter->activation);
}

static void erase_counter(const w15_counter *counter, column to)
{
    put(to, PIECE_ARMY, counter->army, 0);
    put(to, PIECE_TYPE, counter->type, 0);
    put(to, PIECE_VALUES, 0, 0);
    for (int32_t rating = 0; rating < planes[PIECE_RATINGS].layers; rating++)
        put(to, PIECE_RATINGS, rating, 0);
}

static inline void observe_hex_number(const wg_state *state, int32_t first_layer, int32_t cell,
                                      column to)
{
    const wgi_point point = state->rules->grid.points[cell];
    put(to, PIECE_HEX, first_layer, 1 + point.x);
    put(to, PIECE_HEX, first_layer + 1, 1 + point.y / 2);
}

static void observe_on_map(const wg_state *state, int32_t id, const wgi_observation *out, column to)
{
    const w15_counter *counter = w15_counter_of(state, id);
    const int32_t cell = w15_cell_of(state, id);
    const int32_t layer = wgi_layer_of(out, counter->side);
    observe_hex_number(state, 0, cell, to);
    if (counter->type == WG_W15_LEADER) {
        wgi_observe_more(out, LEADERS, layer, cell, 1);
        return;
    }
    wgi_observe_more(out, UNITS, layer, cell, 1);
    wgi_observe_more(out, STRENGTH, layer * WG_W15_LEADER + counter->type, cell,
                     w15_strength(state, id));
    put(to, PIECE_VALUES, 2, wgi_w15_effective_value(state, id, true));
    put(to, PIECE_VALUES, 3, wgi_w15_effective_value(state, id, false));
}

WGI_NOINLINE static void observe_roles(int32_t id, int32_t attack, int32_t cell, focus pending,
                                       const wgi_observation *out)
{
    const bool roles[ROLES] = {id == pending.piece, attack != 0 && attack == pending.attack,
                               attack != 0};
    for (int32_t role = 0; role < ROLES; role++) {
        wgi_observe(out, PIECE_FOCUS, role, id, roles[role]);
        if (cell != WGI_NO_CELL)
            wgi_observe_more(out, FOCUS, role, cell, roles[role]);
    }
    wgi_observe(out, PIECE_ATTACK, 0, id, attack);
}

/* W-9: the enemy sees a hidden unit as if it were still waiting to come on. */
static void observe_piece(const wg_state *state, int32_t id, focus pending,
                          const wgi_observation *out, column to)
{
    const w15_piece *piece = w15_piece_of(state, id);
    const int32_t side = wgi_layer_of(out, w15_side_of(state, id));
    const bool is_secret = w15_is_waiting(piece) && side != 0 && out->viewer != WG_REFEREE;
    const int32_t cell = is_secret ? WGI_NO_CELL : piece->cell;
    if (piece->status == WG_W15_ABSENT && cell == WGI_NO_CELL && id != pending.piece) {
        erase_counter(w15_counter_of(state, id), to);
        return;
    }

    if (out->is_observers)
        draw_counter(w15_tables_of(state), id, to);
    put(to, PIECE_SIDE, side, 1);
    put(to, PIECE_VALUES, 1, w15_strength(state, id));
    if (id == pending.piece || piece->attack != 0)
        observe_roles(id, piece->attack, cell, pending, out);
    if (piece->status != WG_W15_ABSENT)
        put(to, PIECE_STATUS, piece->status - 1, 1);
    if (piece->status == WG_W15_DUE)
        put(to, PIECE_GATE, 0, piece->gate + 1);
    if (cell != WGI_NO_CELL)
        observe_on_map(state, id, out, to);
    if (piece->origin != WGI_NO_CELL)
        observe_hex_number(state, 2, piece->origin, to);
    WGI_EACH_BIT (mark, is_secret ? piece->marks & (uint16_t)~W15_SECRET_MARKS : piece->marks)
        put(to, PIECE_MARKS, (int32_t)mark, 1);
    if (piece->due != 0 || piece->blown != 0) {
        put(to, PIECE_TURNS, 0, piece->due);
        put(to, PIECE_TURNS, 1, piece->blown);
    }
}

/* ---- The turn ------------------------------------------------------------------------------- */

static void observe_time(const wg_state *state, const wgi_observation *out)
{
    const w15_tables *tables = w15_tables_of(state);
    const w15_position *position = w15_position_of(state);
    int32_t change = position->turn;
    while (change <= tables->last_turn && tables->is_night[change] == w15_is_night(state))
        change++;
    wgi_observe(out, TIME, 0, 0, position->turn);
    wgi_observe(out, TIME, 0, 1, tables->last_turn - position->turn);
    wgi_observe(out, TIME, 0, 2, change - position->turn);
    wgi_observe(out, PHASE, 0, position->phase, 1);
    wgi_observe(out, PHASE, 0, W15_PHASES, position->active == out->player);
    wgi_observe(out, PHASE, 0, W15_PHASES + 1, w15_is_night(state));
}

static void observe_score(const wg_state *state, const wgi_observation *out)
{
    const int32_t margin = wgi_w15_margin(state);
    for (int32_t side = 0; side < 2; side++) {
        const int32_t layer = wgi_layer_of(out, side);
        wgi_observe(out, SCORE, layer, 0, wgi_w15_score(state, side) % 256);
        wgi_observe(out, SCORE, layer, 1, wgi_w15_score(state, side) / 256);
        wgi_observe(out, LEAD, layer, 0, side == WG_W15_FRENCH ? margin : -margin);
    }
}

static focus observe_steps(const wg_state *state, const wgi_observation *out)
{
    focus pending = {WG_W15_NONE, 0};
    int32_t counts[W15_STEPS] = {0};
    WGI_EACH_STEP (step, state) {
        if (!wgi_is_games_step(state, step) ||
            (step->kind == W15_STEP_HIDE && !wgi_sees(out->viewer, step->player)))
            continue;
        wgi_observe(out, PENDING, 0, step->kind, ++counts[step->kind]);
        if (wgi_is_among(step, W15_PIECE_STEPS | WGI_STEP(W15_STEP_HIDE)))
            pending.piece = step->args[W15_ARG_PIECE];

        /* The advance lies under every step of an attack's resolution. */
        if (wgi_is_among(step, W15_DECLARING_STEPS | WGI_STEP(W15_STEP_ADVANCE)))
            pending.attack = step->args[W15_ARG_ATTACK];
        if (step->kind == W15_STEP_MOVE_HEX) {
            const w15_mover mover = wgi_w15_mover_in(state, step);
            wgi_observe(out, MOVE, 0, 0, mover.left);
            wgi_observe(out, MOVE, 0, 1, mover.has_stepped);
        }
    }
    return pending;
}

static void draw_map(const wgi_observation *out)
{
    const w15_tables *tables = out->rules->tables;
    for (int32_t cell = 0; cell < out->rules->grid.count; cell++)
        draw_hex(&tables->hexes[cell], cell, out);
    for (const w15_gate *gate = tables->gates; gate < tables->gates + tables->gate_count; gate++)
        wgi_observe_cell(out, GATE, gate->army, gate->cell, 1);
    for (int32_t id = 0; !out->is_observers && id < out->rules->piece_count; id++)
        draw_counter(tables, id, column_of(out, id));
}

static void observe(const wg_state *state, const wgi_observation *restrict out)
{
    observe_map(state, out);
    observe_time(state, out);
    observe_score(state, out);
    const focus pending = observe_steps(state, out);
    const int32_t count = state->rules->piece_count;
    column to = column_of(out, 0);
    for (int32_t id = 0; id < count; id++, to.top++)
        observe_piece(state, id, pending, out, to);
}

static int32_t observed_pieces(const wg_rules *rules)
{
    return wgi_max(rules->piece_count, 1);
}

/* A hidden unit has no field that differs from a waiting one's. */
static int32_t piece_place(const wg_state *state, int32_t player, int32_t piece)
{
    (void)state;
    (void)player;
    return piece;
}

/* A player turn is two stages: up to its combat, and the rest. */
static int32_t stage_of(const wg_state *state)
{
    const w15_position *position = w15_position_of(state);
    return 4 * position->turn + 2 * position->active + (position->phase >= WG_W15_COMBAT);
}

static int32_t attack_stage(const wg_state *state)
{
    const wgi_step_set in_attack = WGI_STEP(W15_STEP_COMBAT) | WGI_STEP(W15_STEP_LOSS) |
                                   WGI_STEP(W15_STEP_RETREAT) | WGI_STEP(W15_STEP_RETREAT_TO);

    /* A charge or an advance in a caused attack must not count as the end of a chain of them. */
    const bool is_caused = w15_position_of(state)->fight.caused != 0;
    return is_caused || wgi_is_among(wgi_top(state), in_attack) ? WG_IN_ATTACK : WG_OUTSIDE_ATTACK;
}

const wgi_game_ai wgi_w15_ai = {
    .planes = planes,
    .plane_count = PLANES,
    .observed_pieces = observed_pieces,
    .piece_place = piece_place,
    .draw_map = draw_map,
    .observe = observe,
    .rate = wgi_w15_rate,
    .evaluate = wgi_w15_evaluate,
    .clock = stage_of,
    .attack_stage = attack_stage,
    .search_budget = 24,
    .tokens = &wgi_w15_tokens,
    .expert = &wgi_w15_expert,
};
