/* Retreat and rally (1.11, TB-79 to TB-84). */
#include "games/travelbattle/rules/rules.h"

/* TB-80: it waits off the field until the retreat phase, behind those that left before it. */
void wgi_tb_retreat(wg_state *state, tb_set stack, const char *rule)
{
    tb_piece *pieces = tb_position_of(state)->pieces;
    int32_t last = 0;
    TB_EACH_PIECE (unit, tb_marked(state, WG_TB_RETREATING))
        last = wgi_max(last, pieces[unit].queue);
    TB_EACH_PIECE (unit, stack) {
        wgi_tb_lift(state, unit);
        tb_position_of(state)->marked[WG_TB_RETREATING] |= tb_only(unit);
        pieces[unit].queue = (uint8_t)wgi_min(last + 1, UINT8_MAX);
        WGI_EVENT(state, "retreated", rule,
                  "The {side} {kind} retreats from {from}, and must rally.",
                  TB_PIECE_VALUES(state, unit), WG_CELL("from", pieces[unit].cell));
    }
}

/* TB-82: those that left the field first rally first. */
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

const wgi_step_kind wgi_tb_retreat_step = {
    .name = "retreat",
    .rule = "TB-81",
    .lies_on = WGI_BOTTOM,
    .whose = WG_ACTIVE_PLAYER,
    .ask = rally_next,
};

static wgi_need ask_rally(wg_state *state, wgi_step *step)
{
    tb_offer_pieces(state, TB_FIRST_PIECE, next_to_rally(state) & tb_side(step->player));
    return wgi_decide_or_finish(state);
}

static void pick_rally(wg_state *state, wgi_step *step, int32_t action)
{
    (void)state;
    step->kind = TB_STEP_RALLY_ROLL;
    step->args[TB_ARG_PIECE] = (int16_t)(action - TB_FIRST_PIECE);
}

const wgi_step_kind wgi_tb_rally_step = {
    .name = "rally",
    .rule = "TB-82",
    .prompt = "Choose which of the two units tries to rally first.",
    .verb = "rally",
    .lies_on = WGI_STEP(TB_STEP_RETREAT),
    .ask = ask_rally,
    .answer = pick_rally,
    .annotate = wgi_tb_annotate,
};

static bool is_retreating(const wg_state *state, int32_t player, int32_t unit)
{
    (void)player;
    return tb_is(state, unit, WG_TB_RETREATING) || tb_admits_effects(state);
}

static wgi_need ask_rally_roll(wg_state *state, wgi_step *step)
{
    return tb_is(state, step->args[TB_ARG_PIECE], WG_TB_RETREATING) ? WGI_ROLL
                                                                    : wgi_finish_step(state);
}

/* Only variants modify the roll. */
void wgi_tb_weigh_rally(const wg_state *state, int32_t unit, tb_dice *dice)
{
    dice->second_rule = NULL;
    wgi_start_modifiers(&dice->modifiers, 0, true);
    if (WGI_HOOKED(state, wg_tb_hooks, weigh_roll))
        wgi_tb_hook_weigh_roll(state, WG_TB_RALLY, unit, tb_cell_of(state, unit), dice);
}

/* TB-81: one die, with no re-roll. A unit that fails is destroyed. */
static void take_rally_roll(wg_state *state, wgi_step *step, int32_t face)
{
    const int32_t unit = step->args[TB_ARG_PIECE];
    const int32_t needs = tb_kind_of(state, unit)->rally;
    tb_dice dice;
    wgi_tb_weigh_rally(state, unit, &dice);
    const int32_t roll = face + 1 + dice.modifiers.total;
    const bool rallies = roll >= needs;
    if (wgi_is_listening(state))
        wgi_tb_report_rally(state, &dice, unit, face + 1, rallies);
    if (!tb_passes(state, WG_TB_RALLY, roll, rallies))
        wgi_tb_destroy(state, tb_only(unit), "TB-81");
    step->kind = TB_STEP_RETURN; /* which is dropped if the unit is gone */
}

const wgi_step_kind wgi_tb_rally_roll_step = {
    .name = "rally-roll",
    .rule = "TB-81",
    .prompt = "Roll to rally.",
    .lies_on = WGI_STEP(TB_STEP_RETREAT),
    .args = {[TB_ARG_PIECE] = WGI_OWN_PIECE_THAT(is_retreating)},
    .ask = ask_rally_roll,
    .answer = take_rally_roll,
    .urn = wgi_one_die_urn,
};

/* TB-83: the empty cell of the home row nearest its brigadier's column. With none, it is lost. */
static wgi_need ask_return(wg_state *state, wgi_step *step)
{
    const int32_t unit = step->args[TB_ARG_PIECE];
    if (!tb_is(state, unit, WG_TB_RETREATING))
        return wgi_finish_step(state);
    const int32_t home = step->player == 0 ? 0 : state->rules->grid.count - TB_COLUMNS;
    const int32_t column = tb_column_of(tb_cell_of(state, tb_leader_of(state, unit)));
    const wgi_area empty = tb_empty_among(state, tb_terrain_for(state, unit));
    for (int32_t away = 0; away < TB_COLUMNS; away++) {
        if (column - away >= 0 && wgi_area_has(&empty, home + column - away))
            wgi_offer(state, TB_FIRST_CELL + home + column - away);
        if (column + away < TB_COLUMNS && wgi_area_has(&empty, home + column + away))
            wgi_offer(state, TB_FIRST_CELL + home + column + away);
        if (state->offered > 0)
            return WGI_DECISION;
    }
    WGI_EVENT(state, "cornered", "TB-83", "The {side} {kind} finds no room on its home row.",
              TB_PIECE_VALUES(state, unit));
    WGI_AFTER(state, WG_EFFECT_LOSS, TB_SUBJECT(state, unit), .amount = 1, .rule = "TB-83");
    wgi_tb_strike_off(state, unit, "TB-83");
    return wgi_finish_step(state);
}

/* TB-84: it comes back turned. */
void wgi_tb_return(wg_state *state, int32_t unit, int32_t cell, const char *rules)
{
    wgi_tb_put(state, unit, tb_placing(state, WG_EFFECT_RESTORATION, unit, cell, rules));
    tb_position_of(state)->marked[WG_TB_TURNED] |= tb_only(unit);
    WGI_EVENT(state, "returned", rules, "The {side} {kind} returns at {cell}, turned.",
              TB_PIECE_VALUES(state, unit), WG_CELL("cell", tb_cell_of(state, unit)));
}

static void return_unit(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_tb_return(state, step->args[TB_ARG_PIECE], action - TB_FIRST_CELL, "TB-83 TB-84");
    wgi_pop(state);
}

const wgi_step_kind wgi_tb_return_step = {
    .name = "return",
    .rule = "TB-83",
    .prompt = "Choose the cell of your home row, nearest its brigadier, where the unit returns.",
    .verb = "place",
    .lies_on = WGI_STEP(TB_STEP_RETREAT),
    .args = {[TB_ARG_PIECE] = WGI_OWN_PIECE_THAT(is_retreating)},
    .ask = ask_return,
    .answer = return_unit,
};
