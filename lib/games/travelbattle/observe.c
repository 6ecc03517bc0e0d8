/* A player's view as planes of bytes. wargame-travelbattle(5) describes them. */
#include "games/travelbattle/research.h"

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
    SUBJECT
};

/* The marks that follow a piece's own. */
enum {
    MAY_MOVE = TB_MARKS,
    SELECTED,
    ALL_MARKS
};

static const wgi_plane_kind planes[] = {
    [TERRAIN] = {"terrain", TB_TERRAINS, WGI_BOARD, 1},
    [ROAD] = {"road", 1, WGI_BOARD, 1},
    [ARMS] = {"arms", 2 * TB_ARMS, WGI_BOARD, 2},
    [BRIGADE] = {"brigade", WG_TB_MAX_BRIGADES, WGI_BOARD, 2},
    [RE_ROLLS] = {"re-rolls", 1, WGI_BOARD, 2},
    [MARKS] = {"marks", WG_TB_RETREATING, WGI_BOARD, 2},
    [FOCUS] = {"focus", 2, WGI_BOARD, 1},
    [PIECE_SIDE] = {"piece-side", 2, WGI_PIECES, 1},
    [PIECE_KIND] = {"piece-kind", 6, WGI_PIECES, TB_MAX_RANGE},
    [PIECE_PLACE] = {"piece-place", 2, WGI_PIECES, TB_COLUMNS},
    [PIECE_BRIGADE] = {"piece-brigade", 1, WGI_PIECES, WG_TB_MAX_BRIGADES},
    [PIECE_MARKS] = {"piece-marks", ALL_MARKS, WGI_PIECES, 1},
    [PIECE_DIE] = {"piece-die", 1, WGI_PIECES, 6},
    [PIECE_QUEUE] = {"piece-queue", 1, WGI_PIECES, WG_TB_MAX_PIECES},
    [CONTACTS] = {"contacts", TB_SIDE_PIECES, TB_SIDE_PIECES, 1},
    [EDGES] = {"edges", 1, TB_MAX_LAID, TB_EDGES},
    [VICTORY] = {"victory", 2, 2, WG_TB_MAX_BRIGADES},
    [TURN] = {"turn", 1, 4, UINT8_MAX},
    [PENDING] = {"pending", 1, TB_STEPS, 1},
    [SUBJECT] = {"subject", 1, 2, TB_MAX_LAID},
};

static void observe_row(const wgi_observation *out, int32_t plane, int32_t layer,
                        const int32_t *values, int32_t count)
{
    for (int32_t at = 0; at < count; at++)
        wgi_observe(out, plane, layer, at, values[at]);
}

/* Counts the pieces of a set that are in each cell. */
static void picture(const wg_state *state, const wgi_observation *out, int32_t plane, int32_t layer,
                    tb_set pieces)
{
    pieces &= tb_on_field(state);
    TB_EACH_PIECE (piece, pieces) {
        const int32_t cell = tb_cell_of(state, piece);
        wgi_observe_cell(out, plane, layer, cell, tb_count(tb_at(state, pieces, cell)));
    }
}

static void observe_field(const wg_state *state, const wgi_observation *out)
{
    const tb_position *position = tb_position_of(state);
    for (int32_t cell = 0; cell < state->rules->grid.count; cell++) {
        const tb_ground ground = wgi_tb_ground_at(tb_tables_of(state), position->layout, cell);
        wgi_observe_cell(out, TERRAIN, ground.terrain, cell, 1);
        wgi_observe_cell(out, ROAD, 0, cell, ground.has_road);
    }
    for (int32_t side = 0; side < 2; side++)
        for (int32_t arm = 0; arm < TB_ARMS; arm++)
            picture(state, out, ARMS, wgi_layer_of(out, side) * TB_ARMS + arm,
                    tb_arm(state, arm) & tb_side(side));
    for (int32_t brigade = 1; brigade <= WG_TB_MAX_BRIGADES; brigade++)
        picture(state, out, BRIGADE, brigade - 1, position->of_brigade[brigade]);
    for (int32_t mark = 0; mark < WG_TB_RETREATING; mark++)
        picture(state, out, MARKS, mark, tb_marked(state, mark));

    tb_set elite = 0;
    TB_EACH_PIECE (piece, position->in_play)
        elite |= tb_kind_of(state, piece)->re_rolls ? tb_only(piece) : 0;
    picture(state, out, RE_ROLLS, 0, elite);
}

static void observe_piece(const wg_state *state, int32_t id, const wgi_observation *out)
{
    const tb_piece *piece = &tb_position_of(state)->pieces[id];
    const tb_kind *kind = tb_kind_of(state, id);
    const int32_t traits[] = {piece->kind + 1, kind->arm + 1, kind->move,
                              kind->rally,     kind->range,   kind->re_rolls};
    for (int32_t at = 0; at < WGI_COUNT(traits); at++)
        wgi_observe(out, PIECE_KIND, at, id, traits[at]);
    for (int32_t mark = 0; mark < TB_MARKS; mark++)
        wgi_observe(out, PIECE_MARKS, mark, id, tb_is(state, id, mark));
    wgi_observe(out, PIECE_SIDE, wgi_layer_of(out, tb_side_of(id)), id, 1);
    wgi_observe(out, PIECE_BRIGADE, 0, id, piece->brigade);
    wgi_observe(out, PIECE_DIE, 0, id, piece->die);
    wgi_observe(out, PIECE_QUEUE, 0, id, piece->queue);
    if (!tb_is(state, id, WG_TB_RESERVE)) {
        wgi_observe(out, PIECE_PLACE, 0, id, tb_column_of(piece->cell) + 1);
        wgi_observe(out, PIECE_PLACE, 1, id, piece->cell / TB_COLUMNS + 1);
    }
    if (tb_side_of(id) == out->player && tb_is(state, id, WG_TB_ENGAGED)) {
        TB_EACH_PIECE (enemy, wgi_tb_contacts_of(state, id))
            wgi_observe(out, CONTACTS, id % TB_SIDE_PIECES, enemy % TB_SIDE_PIECES, 1);
    }
}

static void observe_turn(const wg_state *state, const wgi_observation *out)
{
    const tb_tables *tables = tb_tables_of(state);
    const tb_position *position = tb_position_of(state);
    const int32_t turns_left = wgi_max(state->rules->parameters[TB_TURN_CAP] - position->turn, 0);
    const int32_t turn[] = {UINT8_MAX * (position->active == out->player),
                            UINT8_MAX * (out->player == 0), turns_left % 256, turns_left / 256};
    observe_row(out, TURN, 0, turn, WGI_COUNT(turn));
    for (int32_t side = 0; side < 2; side++) {
        const int32_t brigades[] = {position->broken[1 - side], tables->victory[side]};
        observe_row(out, VICTORY, wgi_layer_of(out, side), brigades, WGI_COUNT(brigades));
    }
    for (int32_t slot = 0; slot < tables->laid_count; slot++)
        wgi_observe(out, EDGES, 0, slot, tb_edge_of(position->layout, slot));
}

static void observe_step(const wg_state *state, const wgi_step *step, const wgi_observation *out)
{
    wgi_observe(out, PENDING, 0, step->kind, 1);
    if (step->kind == TB_STEP_BOARD || step->kind == TB_STEP_EDGE) {
        wgi_observe(out, SUBJECT, 0, 0, step->args[0] + 1);
    } else if (step->kind == TB_STEP_LOSS) {
        wgi_observe(out, SUBJECT, 0, 1, step->args[0]);
    } else if (step->kind == TB_STEP_TO_HIT || step->kind == TB_STEP_EFFECT) {
        wgi_observe_cell(out, FOCUS, 1, step->args[1], 1);
    } else if (step->kind == TB_STEP_MOVE) {
        TB_EACH_PIECE (piece, wgi_tb_ready(state, NULL))
            wgi_observe(out, PIECE_MARKS, MAY_MOVE, piece, 1);
    }
}

static void observe(const wg_state *state, const wgi_observation *out)
{
    observe_field(state, out);
    TB_EACH_PIECE (piece, tb_position_of(state)->in_play)
        observe_piece(state, piece, out);
    observe_turn(state, out);
    for (const wgi_step *step = state->steps; step < state->steps + state->depth; step++)
        if (step->kind < TB_STEPS)
            observe_step(state, step, out);

    const int32_t selected = wgi_tb_selected_piece(state);
    if (selected != WG_TB_NONE) {
        wgi_observe(out, PIECE_MARKS, SELECTED, selected, 1);
        picture(state, out, FOCUS, 0, tb_only(selected));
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

/* A stage ends with a move phase, so a search sees the reply and estimates the fights it makes. */
static int32_t stages_played(const wg_state *state)
{
    const bool has_moved = state->depth == 0 || state->steps[0].kind > TB_STEP_MOVE;
    return tb_position_of(state)->turn + has_moved;
}

/* A rally is no part of the attack that caused it. */
static int32_t attack_stage(const wg_state *state)
{
    const int32_t kind = wgi_top(state)->kind;
    return kind >= TB_STEP_TARGET && kind <= TB_STEP_LOSS ? WG_IN_ATTACK : WG_OUTSIDE_ATTACK;
}

const wgi_research wgi_tb_research = {
    .planes = planes,
    .plane_count = WGI_COUNT(planes),
    .observed_pieces = observed_pieces,
    .piece_place = piece_place,
    .observe = observe,
    .rate = wgi_tb_rate,
    .evaluate = wgi_tb_evaluate,
    .clock = stages_played,
    .attack_stage = attack_stage,
    .search_budget = 64,
};
