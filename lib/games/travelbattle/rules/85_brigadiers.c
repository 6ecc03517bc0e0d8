/* The end of a move, and the enemy who must make way for it. */
#include "games/travelbattle/rules/rules.h"

static wgi_need ask_destination(wg_state *state, wgi_step *step)
{
    if (!tb_has(tb_on_field(state), step->args[0]))
        return tb_skip(state);
    tb_cells cells;
    wgi_tb_reach(state, step->args[0], &cells);
    wgi_offer_cells(state, TB_FIRST_CELL, cells.words);
    return state->offered > 0 ? WGI_DECISION : tb_skip(state);
}

/* TB-86, TB-88: a brigadier must get clear when his cell is entered, and only then. */
WGI_NOINLINE static void dislodge(wg_state *state, int32_t piece, int32_t cell)
{
    const int32_t enemy = 1 - tb_side_of(piece);
    const tb_set there = tb_at(state, tb_on_field(state) & tb_side(enemy), cell);
    if ((there & tb_arm(state, WG_TB_BRIGADIER)) != 0) {
        wgi_push(state, TB_STEP_GET_CLEAR, enemy, tb_first(there), 0, 0);
        return;
    }
    tb_plan plan;
    wgi_tb_plan_move(state, piece, &plan);
    const wgi_variant *changer = plan.changer.variant;
    wgi_push(state, TB_STEP_DISLODGED, enemy, cell,
             changer != NULL ? (int32_t)(changer - state->rules->variants) : 0, 0);
}

static void move_piece(wg_state *state, wgi_step *step, int32_t action)
{
    tb_position *position = tb_position_of(state);
    const int32_t piece = step->args[0];
    const int32_t from = tb_cell_of(state, piece);
    const int32_t to = action - TB_FIRST_CELL;
    wgi_pop(state);
    if (tb_in(&position->occupied[1 - tb_side_of(piece)], to))
        dislodge(state, piece, to);

    wgi_tb_relocate(state, piece, to);
    position->marked[WG_TB_ACTED] |= tb_only(piece);
    WGI_EVENT(state, "moved", "TB-33", "The {side} {kind} moves from {from} to {to}.",
              TB_PIECE_VALUES(state, piece), WG_CELL("from", from), WG_CELL("to", to));
    TB_TELL(state, moved, piece, from);
}

static wg_status refuse_destination(const wg_state *state, const wgi_step *step, wg_action action,
                                    wg_error *err)
{
    const int32_t to = tb_cell_picked(state, action);
    return to != WGI_NO_CELL ? wgi_tb_why_out_of_reach(state, step->args[0], to, err) : WG_OK;
}

const wgi_step_kind wgi_tb_destination_step = {
    .name = "destination",
    .args = {WGI_ANY_NUMBER},
    .rule = "TB-33",
    .prompt = "Choose where the piece moves.",
    .verb = "to",
    .ask = ask_destination,
    .answer = move_piece,
    .refuse = refuse_destination,
    .annotate = wgi_tb_annotate,
};

/* A variant that let a unit's cell be entered has had its chance to clear that unit away. */
static wgi_need confirm_dislodged(wg_state *state, wgi_step *step)
{
    const tb_cells *occupied = tb_position_of(state)->occupied;
    const int32_t cell = step->args[0];
    if (tb_in(&occupied[0], cell) && tb_in(&occupied[1], cell)) {
        wg_context context = wgi_chain(state, NULL, WGI_READ);
        context.variant = &state->rules->variants[step->args[1]];
        wgi_variant_fault(&context, "left pieces of both sides at %s", tb_label(state, cell));
    }
    return tb_skip(state);
}

const wgi_step_kind wgi_tb_dislodged_step = {.name = "dislodged",
                                             .args = {WGI_CELL, WGI_ANY_NUMBER},
                                             .rule = "TB-37",
                                             .ask = confirm_dislodged};

/* TB-87: one or two steps with no road step, or failing that the nearest empty cell. */
static wgi_need ask_get_clear(wg_state *state, wgi_step *step)
{
    const int32_t brigadier = step->args[0];
    if (!tb_has(tb_on_field(state), brigadier))
        return tb_skip(state);
    const wg_tb_move move = {
        .piece = brigadier, .from = tb_cell_of(state, brigadier), .allowance = 2};
    tb_cells cells;
    wgi_tb_flood(state, &move, &cells);
    if (tb_is_empty(&cells)) {
        wgi_tb_empty_cells(state, brigadier, &cells);
        wgi_tb_keep_nearest(state, move.from, &cells);
    }
    wgi_offer_cells(state, TB_FIRST_CELL, cells.words);
    return WGI_DECISION;
}

static void get_clear(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t brigadier = step->args[0];
    WGI_EVENT(state, "got-clear", "TB-86 TB-87", "The {side} {kind} gets clear of {from}, to {to}.",
              TB_PIECE_VALUES(state, brigadier), WG_CELL("from", tb_cell_of(state, brigadier)),
              WG_CELL("to", action - TB_FIRST_CELL));
    wgi_tb_relocate(state, brigadier, action - TB_FIRST_CELL);
    wgi_pop(state);
}

const wgi_step_kind wgi_tb_get_clear_step = {
    .name = "get-clear",
    .args = {WGI_ANY_NUMBER},
    .rule = "TB-87",
    .prompt = "Move your brigadier one or two steps, to get clear of the enemy.",
    .verb = "to",
    .ask = ask_get_clear,
    .answer = get_clear,
    .annotate = wgi_tb_annotate,
};
