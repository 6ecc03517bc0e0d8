/* The retreat phase: the units of both sides that left the field try to rally. */
#include "games/travelbattle/rules/rules.h"

/* TB-82: those that left first. */
static tb_set next_to_rally(const wg_state *state)
{
    const tb_piece *pieces = tb_position_of(state)->pieces;
    tb_set first = 0;
    TB_EACH_PIECE (unit, tb_marked(state, WG_TB_RETREATING)) {
        if (first == 0 || pieces[unit].queue < pieces[tb_first(first)].queue)
            first = tb_only(unit);
        else if (pieces[unit].queue == pieces[tb_first(first)].queue)
            first |= tb_only(unit);
    }
    return first;
}

static wgi_need rally_next(wg_state *state, wgi_step *step)
{
    const tb_set units = next_to_rally(state);
    if (units == 0)
        wgi_tb_end_turn(state, step);
    else if (tb_are_several(units))
        wgi_push(state, TB_STEP_RALLY, tb_side_of(tb_first(units)), 0, 0, 0);
    else
        wgi_push(state, TB_STEP_RALLY_ROLL, tb_side_of(tb_first(units)), tb_first(units), 0, 0);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_tb_retreat_step = {.name = "retreat", .rule = "TB-81", .ask = rally_next};

static wgi_need ask_rally(wg_state *state, wgi_step *step)
{
    tb_offer_pieces(state, TB_FIRST_PIECE, next_to_rally(state) & tb_side(step->player));
    return state->offered > 0 ? WGI_DECISION : tb_skip(state);
}

static void pick_rally(wg_state *state, wgi_step *step, int32_t action)
{
    (void)state;
    step->kind = TB_STEP_RALLY_ROLL;
    step->args[0] = (int16_t)(action - TB_FIRST_PIECE);
}

const wgi_step_kind wgi_tb_rally_step = {
    .name = "rally",
    .rule = "TB-82",
    .prompt = "Choose which of the two units tries to rally first.",
    .verb = "rally",
    .ask = ask_rally,
    .answer = pick_rally,
    .annotate = wgi_tb_annotate,
};

static void take_rally_roll(wg_state *state, wgi_step *step, int32_t face)
{
    const int32_t unit = step->args[0];
    const int32_t needs = tb_kind_of(state, unit)->rally;
    const bool rallies = face + 1 >= needs;
    WGI_EVENT(state, "rally", "TB-81",
              rallies ? "The {side} {kind} needs {needs} to rally, and rolls {roll}: it rallies."
                      : "The {side} {kind} needs {needs} to rally, and rolls {roll}: it fails.",
              TB_PIECE_VALUES(state, unit), WG_NUMBER("roll", face + 1), WG_NUMBER("needs", needs),
              WG_NUMBER("rallied", rallies));
    if (rallies) {
        step->kind = TB_STEP_RETURN;
    } else {
        wgi_pop(state);
        wgi_tb_destroy(state, unit, "TB-81");
    }
}

const wgi_step_kind wgi_tb_rally_roll_step = {
    .name = "rally-roll",
    .args = {WGI_ANY_NUMBER},
    .rule = "TB-81",
    .prompt = "Roll to rally.",
    .ask = wgi_ask_roll,
    .answer = take_rally_roll,
    .urn = wgi_one_die_urn,
};

/* Its brigadier's; for an independent unit, the one that it left. */
static int32_t rallying_column(const wg_state *state, int32_t unit)
{
    const int32_t brigade = tb_position_of(state)->pieces[unit].brigade;
    const tb_set leader =
        tb_brigade(state, tb_side_of(unit), brigade) & tb_arm(state, WG_TB_BRIGADIER);
    return tb_column_of(tb_cell_of(state, leader != 0 ? tb_first(leader) : unit));
}

/* TB-83: the nearest empty cell of the home row. With none, the unit is lost. */
static wgi_need ask_return(wg_state *state, wgi_step *step)
{
    const int32_t unit = step->args[0];
    const int32_t home = step->player == 0 ? 0 : state->rules->grid.count - TB_COLUMNS;
    const int32_t column = rallying_column(state, unit);
    tb_cells empty;
    wgi_tb_empty_cells(state, unit, &empty);
    for (int32_t away = 0; away < TB_COLUMNS; away++) {
        if (column - away >= 0 && tb_in(&empty, home + column - away))
            wgi_offer(state, TB_FIRST_CELL + home + column - away);
        if (column + away < TB_COLUMNS && tb_in(&empty, home + column + away))
            wgi_offer(state, TB_FIRST_CELL + home + column + away);
        if (state->offered > 0)
            return WGI_DECISION;
    }
    wgi_tb_destroy(state, unit, "TB-83");
    return tb_skip(state);
}

/* TB-84: it comes back turned. */
static void return_unit(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = step->args[0];
    wgi_tb_put(state, unit, action - TB_FIRST_CELL);
    tb_position_of(state)->marked[WG_TB_TURNED] |= tb_only(unit);
    WGI_EVENT(state, "returned", "TB-83 TB-84", "The {side} {kind} returns at {cell}, turned.",
              TB_PIECE_VALUES(state, unit), WG_CELL("cell", action - TB_FIRST_CELL));
    wgi_pop(state);
}

const wgi_step_kind wgi_tb_return_step = {
    .name = "return",
    .args = {WGI_ANY_NUMBER},
    .rule = "TB-83",
    .prompt = "Choose the cell of your home row, nearest its brigadier, where the unit returns.",
    .verb = "place",
    .ask = ask_return,
    .answer = return_unit,
};
