/* A player's view as planes of bytes. wargame-travelbattle(5) describes them. */
#include <string.h>

#include "games/travelbattle/ai/ai.h"

enum {
    TERRAIN,
    ROAD,
    ARMS,
    BRIGADE,
    RE_ROLLS,
    MARKS,
    FOCUS,
    PIECE_SIDE,
    PIECE_KIND,
    PIECE_PLACE,
    PIECE_BRIGADE,
    PIECE_MARKS,
    PIECE_DIE,
    PIECE_QUEUE,
    CONTACTS,
    EDGES,
    VICTORY,
    TURN,
    PENDING,
    SUBJECT,
    PIECE_MARGINS
};

/* The marks that follow a piece's own. */
enum {
    MAY_MOVE = TB_MARKS,
    SELECTED,
    ALL_MARKS
};

/* An observer counts a piece's place from every edge, so that a flip only swaps layers. */
enum {
    FROM_WEST,
    FROM_EAST,
    FROM_SOUTH,
    FROM_NORTH,
    EDGES_OF_FIELD
};

static const wgi_plane_kind planes[] = {
    [TERRAIN] = {"terrain", TB_TERRAINS, WGI_BOARD, .max = 1},
    [ROAD] = {"road", 1, WGI_BOARD, .max = 1},
    [ARMS] = {"arms", 2 * TB_ARMS, WGI_BOARD, .max = 2},
    [BRIGADE] = {"brigade", WG_TB_MAX_BRIGADES, WGI_BOARD, .max = 2},
    [RE_ROLLS] = {"re-rolls", 1, WGI_BOARD, .max = 2},
    [MARKS] = {"marks", WG_TB_RETREATING, WGI_BOARD, .max = 2},
    [FOCUS] = {"focus", 2, WGI_BOARD, .max = 1},
    [PIECE_SIDE] = {"piece-side", 2, WGI_PIECES, .max = 1},
    [PIECE_KIND] = {"piece-kind", 6, WGI_PIECES, .max = TB_MAX_RANGE},
    [PIECE_PLACE] = {"piece-place", 2, WGI_PIECES, .max = TB_COLUMNS, WGI_NOT_FOR_OBSERVERS},
    [PIECE_BRIGADE] = {"piece-brigade", 1, WGI_PIECES, .max = WG_TB_MAX_BRIGADES},
    [PIECE_MARKS] = {"piece-marks", ALL_MARKS, WGI_PIECES, .max = 1},
    [PIECE_DIE] = {"piece-die", 1, WGI_PIECES, .max = 6},
    [PIECE_QUEUE] = {"piece-queue", 1, WGI_PIECES, .max = WG_TB_MAX_PIECES},
    [CONTACTS] = {"contacts", TB_SIDE_PIECES, TB_SIDE_PIECES, .max = 1},
    [EDGES] = {"edges", 1, TB_MAX_LAID, .max = TB_EDGES},
    [VICTORY] = {"victory", 2, 2, .max = WG_TB_MAX_BRIGADES},
    [TURN] = {"turn", 1, 4, .max = UINT8_MAX},
    [PENDING] = {"pending", 1, TB_STEPS, .max = 1},
    [SUBJECT] = {"subject", 1, 2, .max = TB_MAX_LAID},
    [PIECE_MARGINS] = {"piece-place", EDGES_OF_FIELD, WGI_PIECES, .max = TB_COLUMNS,
                       WGI_OBSERVERS_ONLY},
};

static wgi_plane_value mirror_entry(const wg_rules *rules, const wgi_flip *flip, int32_t plane,
                                    wgi_plane_value entry)
{
    (void)rules;
    (void)flip;
    if (plane == PIECE_MARGINS && entry.layer <= FROM_EAST)
        entry.layer = FROM_EAST - entry.layer;
    return entry;
}

/* From the north edge, Blue's pieces have the lower numbers. */
static size_t column_of(const wgi_observation *out, size_t piece)
{
    return out->is_turned ? piece ^ TB_SIDE_PIECES : piece;
}

static tb_set columns_of(const wgi_observation *out, tb_set pieces)
{
    return out->is_turned ? pieces << TB_SIDE_PIECES | pieces >> TB_SIDE_PIECES : pieces;
}

static int32_t seen_slot(const wgi_observation *out, int32_t slot)
{
    return out->is_turned ? ((const tb_tables *)out->rules->tables)->laid_count - 1 - slot : slot;
}

static void observe_row(const wgi_observation *out, int32_t plane, int32_t layer,
                        const int32_t *values, int32_t count)
{
    for (int32_t at = 0; at < count; at++)
        wgi_observe(out, plane, layer, at, values[at]);
}

/* Writes a byte for each bit of some sets, from the start of a layer on. */
static void expand(const wgi_observation *out, int32_t plane, int32_t layer, const uint64_t *bits,
                   int32_t count)
{
    (void)out->rules->simd->expand(bits, count, wgi_layer(out, plane, layer));
}

static uint64_t reversed_bytes(uint64_t word)
{
    word = word << 32 | word >> 32;
    word =
        (word & UINT64_C(0x0000ffff0000ffff)) << 16 | (word >> 16 & UINT64_C(0x0000ffff0000ffff));
    return (word & UINT64_C(0x00ff00ff00ff00ff)) << 8 | (word >> 8 & UINT64_C(0x00ff00ff00ff00ff));
}

/* Every field is as wide, so a larger image only adds rows, and half a turn reverses a layer. */
WGI_NOINLINE static void observe_moved_terrain(const wg_state *state, const wgi_observation *out)
{
    const int32_t count = out->rules->grid.count;
    uint8_t layers[(TB_TERRAINS + 1) * TB_MAX_CELLS];
    (void)out->rules->simd->expand(tb_map_of(state)->picture, (TB_TERRAINS + 1) * count, layers);
    const uint8_t *from = layers;
    for (int32_t layer = 0; layer <= TB_TERRAINS; layer++, from += count) {
        uint8_t *to = wgi_layer(out, TERRAIN, layer);
        if (!out->is_turned) {
            memcpy(to, from, (size_t)count);
            continue;
        }
        for (int32_t at = 0; at < count; at += 8) {
            uint64_t word;
            memcpy(&word, from + count - 8 - at, sizeof word);
            word = reversed_bytes(word);
            memcpy(to + at, &word, sizeof word);
        }
    }
}

/* The plane of roads follows that of terrain, as one more layer. */
static void observe_terrain(const wg_state *state, const wgi_observation *out)
{
    const int32_t count = out->rules->grid.count;
    if (out->is_turned || out->planes[TERRAIN].layer_size != count)
        observe_moved_terrain(state, out);
    else
        expand(out, TERRAIN, 0, tb_map_of(state)->picture, (TB_TERRAINS + 1) * count);
}

/* All that may not be alone in their cells. Enemies share one only while one of them gives way. */
static tb_set crowded_pieces(const wg_state *state)
{
    const tb_position *position = tb_position_of(state);
    const wgi_area shared = wgi_area_common(&position->occupied[0], &position->occupied[1]);
    return wgi_area_is_empty(&shared) ? position->stacked : position->in_play;
}

/* Counts the pieces of a set that are in each cell. */
static WGI_INLINE void count_in_cells(const wg_state *state, const wgi_observation *out,
                                      int32_t plane, int32_t layer, tb_set pieces, tb_set crowded)
{
    const tb_set shown = pieces & tb_on_field(state);
    uint8_t *counts = wgi_layer(out, plane, layer);
    TB_EACH_PIECE (piece, shown & ~crowded)
        counts[out->cell_places[tb_cell_of(state, piece)]] = 1;
    TB_EACH_PIECE (piece, shown & crowded)
        wgi_observe_more(out, plane, layer, tb_cell_of(state, piece), 1);
}

/* The board planes of a side's pieces. Most are alone in their cells, and need no counting. */
WGI_NOINLINE static void observe_field(const wg_state *state, const wgi_observation *restrict out,
                                       int32_t side, tb_set crowded)
{
    const tb_position *position = tb_position_of(state);
    const tb_kind *kinds = tb_tables_of(state)->kinds;
    const tb_set shown = tb_on_field(state) & tb_side(side);
    const int32_t first_arm = wgi_layer_of(out, side) * TB_ARMS;
    const size_t area = (size_t)out->planes[ARMS].layer_size;
    uint8_t *arms = wgi_layer(out, ARMS, first_arm);
    uint8_t *brigades = wgi_layer(out, BRIGADE, 0);
    uint8_t *re_rolls = wgi_layer(out, RE_ROLLS, 0);
    WGI_EACH_BIT (id, shown & ~crowded) {
        const size_t place = (size_t)out->cell_places[position->pieces[id].cell];
        const size_t brigade = position->pieces[id].brigade;
        const tb_kind *kind = &kinds[position->pieces[id].kind];
        re_rolls[place] = kind->re_rolls;
        arms[kind->arm * area + place] = 1;
        if (brigade != TB_INDEPENDENT)
            brigades[(brigade - 1) * area + place] = 1;
    }
    WGI_EACH_BIT (id, shown & crowded) {
        const tb_piece piece = position->pieces[id];
        wgi_observe_more(out, RE_ROLLS, 0, piece.cell, kinds[piece.kind].re_rolls);
        wgi_observe_more(out, ARMS, first_arm + kinds[piece.kind].arm, piece.cell, 1);
        if (piece.brigade != TB_INDEPENDENT)
            wgi_observe_more(out, BRIGADE, piece.brigade - 1, piece.cell, 1);
    }
}

/* A plane of the table, whose layers have a column for each piece. */
typedef uint8_t piece_row[WG_TB_MAX_PIECES];

static piece_row *rows_of(const wgi_observation *out, int32_t plane)
{
    return (piece_row *)wgi_layer(out, plane, 0);
}

/* This writes straight to the planes: no value can pass their maxima. */
WGI_NOINLINE static void observe_pieces(const wg_state *state, const wgi_observation *restrict out)
{
    const tb_position *position = tb_position_of(state);
    const tb_kind *kinds = tb_tables_of(state)->kinds;
    piece_row *traits = rows_of(out, PIECE_KIND);
    uint8_t *brigades = wgi_layer(out, PIECE_BRIGADE, 0);
    uint8_t *dice = wgi_layer(out, PIECE_DIE, 0);
    uint8_t *queue = wgi_layer(out, PIECE_QUEUE, 0);
    piece_row *places = rows_of(out, PIECE_PLACE);
    const tb_set placed = out->is_observers ? 0 : ~tb_marked(state, WG_TB_RESERVE);
    const size_t swap = column_of(out, 0);
    WGI_EACH_BIT (id, position->in_play) {
        const tb_piece *piece = &position->pieces[id];
        const tb_kind *kind = &kinds[piece->kind];
        const size_t column = id ^ swap;
        traits[0][column] = (uint8_t)(piece->kind + 1);
        traits[1][column] = (uint8_t)(kind->arm + 1);
        traits[2][column] = kind->move;
        traits[3][column] = kind->rally;
        traits[4][column] = kind->range;
        traits[5][column] = kind->re_rolls;
        brigades[column] = piece->brigade;
        dice[column] = (uint8_t)wgi_min(piece->die, planes[PIECE_DIE].max);
        queue[column] = (uint8_t)wgi_min(piece->queue, planes[PIECE_QUEUE].max);
        if (tb_has(placed, (int32_t)id)) {
            const uint32_t cell = (uint16_t)piece->cell;
            places[0][id] = (uint8_t)(cell % TB_COLUMNS + 1);
            places[1][id] = (uint8_t)(cell / TB_COLUMNS + 1);
        }
    }
}

static void observe_margins(const wg_state *state, const wgi_observation *restrict out)
{
    const tb_position *position = tb_position_of(state);
    const tb_set placed = position->in_play & ~tb_marked(state, WG_TB_RESERVE);
    piece_row *margins = rows_of(out, PIECE_MARGINS);
    const uint32_t rows = (uint32_t)tb_tables_of(state)->rows;
    WGI_EACH_BIT (id, placed) {
        const uint32_t place = (uint32_t)out->cell_places[position->pieces[id].cell];
        const size_t column = column_of(out, id);
        margins[FROM_WEST][column] = (uint8_t)(place % TB_COLUMNS + 1);
        margins[FROM_EAST][column] = (uint8_t)(TB_COLUMNS - place % TB_COLUMNS);
        margins[FROM_SOUTH][column] = (uint8_t)(rows - place / TB_COLUMNS);
        margins[FROM_NORTH][column] = (uint8_t)(place / TB_COLUMNS + 1);
    }
}

/* A set of pieces is a word, and so expands to a row of the table. */
static void observe_sets(const wg_state *state, const wgi_observation *out, tb_set crowded)
{
    const tb_set in_play = tb_position_of(state)->in_play;
    const tb_set sides[] = {in_play & tb_side(out->player), in_play & tb_side(1 - out->player)};
    const tb_set side_columns[] = {columns_of(out, sides[0]), columns_of(out, sides[1])};
    expand(out, PIECE_SIDE, 0, side_columns, 2 * WG_TB_MAX_PIECES);
    tb_set marked[TB_MARKS];
    tb_set mark_columns[TB_MARKS];
    for (int32_t mark = 0; mark < TB_MARKS; mark++) {
        marked[mark] = tb_marked(state, mark) & in_play;
        mark_columns[mark] = columns_of(out, marked[mark]);
    }
    expand(out, PIECE_MARKS, 0, mark_columns, TB_MARKS * WG_TB_MAX_PIECES);

    for (int32_t mark = 0; mark < WG_TB_RETREATING; mark++)
        if (marked[mark] != 0)
            count_in_cells(state, out, MARKS, mark, marked[mark], crowded);
    TB_EACH_PIECE (unit, marked[WG_TB_ENGAGED] & sides[0])
        TB_EACH_PIECE (enemy, wgi_tb_contacts_of(state, unit))
            wgi_observe(out, CONTACTS, unit % TB_SIDE_PIECES, enemy % TB_SIDE_PIECES, 1);
}

static void observe_turn(const wg_state *state, const wgi_observation *out)
{
    const tb_tables *tables = tb_tables_of(state);
    const tb_position *position = tb_position_of(state);
    const int32_t turns_left = wgi_max(state->rules->parameters[TB_TURN_CAP] - position->turn, 0);
    const int32_t turn[] = {UINT8_MAX * (position->active == out->player),
                            UINT8_MAX * (out->player == 0 || out->is_turned), turns_left % 256,
                            turns_left / 256};
    observe_row(out, TURN, 0, turn, WGI_COUNT(turn));
    for (int32_t side = 0; side < 2; side++) {
        const int32_t brigades[] = {position->broken[1 - side], tables->victory[side]};
        observe_row(out, VICTORY, wgi_layer_of(out, side), brigades, WGI_COUNT(brigades));
    }
    /* An edge that the scenario fixes adds nothing to the terrain, and would have no mirror. */
    for (int32_t slot = 0; slot < tables->laid_count; slot++)
        if (!out->is_observers || tables->edges[slot] == 0)
            wgi_observe(out, EDGES, 0, seen_slot(out, slot), tb_edge_of(position->layout, slot));
}

static void observe_step(const wg_state *state, const wgi_step *step, const wgi_observation *out)
{
    wgi_observe(out, PENDING, 0, step->kind, 1);
    if (wgi_is_among(step, TB_BOARD_STEPS)) {
        wgi_observe(out, SUBJECT, 0, 0, seen_slot(out, step->args[TB_ARG_SLOT]) + 1);
    } else if (step->kind == TB_STEP_LOSS) {
        wgi_observe(out, SUBJECT, 0, 1, step->args[TB_ARG_RESULT]);
    } else if (wgi_is_among(step, TB_SHOT_STEPS)) {
        wgi_observe_cell(out, FOCUS, 1, step->args[TB_ARG_TARGET], 1);
    } else if (step->kind == TB_STEP_MOVE) {
        const tb_set ready = columns_of(out, wgi_tb_ready(state, NULL));
        expand(out, PIECE_MARKS, MAY_MOVE, &ready, WG_TB_MAX_PIECES);
    }
}

static void observe(const wg_state *state, const wgi_observation *restrict out)
{
    observe_terrain(state, out);
    const tb_set crowded = crowded_pieces(state);
    observe_field(state, out, 0, crowded);
    observe_field(state, out, 1, crowded);
    observe_pieces(state, out);
    if (out->is_observers)
        observe_margins(state, out);
    observe_sets(state, out, crowded);
    observe_turn(state, out);
    WGI_EACH_STEP (step, state)
        if (wgi_is_games_step(state, step))
            observe_step(state, step, out);

    const int32_t selected = wgi_tb_selected_piece(state);
    if (selected != WG_TB_NONE) {
        wgi_observe(out, PIECE_MARKS, SELECTED, (int32_t)column_of(out, (size_t)selected), 1);
        count_in_cells(state, out, FOCUS, 0, tb_only(selected), crowded);
    }
}

/* Pieces are laid out by id, as their actions are. */
static int32_t observed_pieces(const wg_rules *rules)
{
    (void)rules;
    return WG_TB_MAX_PIECES;
}

static int32_t piece_place(const wg_state *state, int32_t player, int32_t piece)
{
    (void)player;
    return tb_has(tb_position_of(state)->in_play, piece) ? piece : -1;
}

static wgi_spot piece_spot(const wg_state *state, int32_t piece)
{
    return (wgi_spot){tb_has(tb_on_field(state), piece) ? tb_cell_of(state, piece) : WGI_NO_CELL,
                      0};
}

static const wgi_meaning meanings[] = {
    {"horse-artillery", "attach", .kind = WG_ACTION_PIECE},
    {"skirmishers", "give-way", .kind = WG_ACTION_PIECE},
};

/* A stage ends with a move phase, so a search sees the reply and estimates the fights it makes. */
static int32_t stages_played(const wg_state *state)
{
    const bool has_moved = !tb_is_during(state, TB_BEFORE_FIRE);
    return tb_position_of(state)->turn + has_moved;
}

/* A rally is no part of the attack that caused it. */
static int32_t attack_stage(const wg_state *state)
{
    const wgi_step_set attacks = WGI_STEP(TB_STEP_TARGET) | TB_ATTACK_STEPS;
    return wgi_is_among(wgi_top(state), attacks) ? WG_IN_ATTACK : WG_OUTSIDE_ATTACK;
}

const wgi_game_ai wgi_tb_ai = {
    .planes = planes,
    .plane_count = WGI_COUNT(planes),
    .observed_pieces = observed_pieces,
    .piece_sorts = 1,
    .piece_spot = piece_spot,
    .meanings = meanings,
    .meaning_count = WGI_COUNT(meanings),
    .piece_place = piece_place,
    .observe = observe,
    .north_player = wgi_tb_north_player,
    .flip_action = wgi_tb_flip_action,
    .can_mirror = wgi_tb_can_mirror,
    .mirror_entry = mirror_entry,
    .rate = wgi_tb_rate,
    .evaluate = wgi_tb_evaluate,
    .clock = stages_played,
    .attack_stage = attack_stage,
    .search_budget = 64,
    .tokens = &wgi_tb_tokens,
    .expert = &wgi_tb_expert,
};
