/* Heuristics that rate the legal actions. They are estimates: no rule is enforced here. */
#include "games/travelbattle/ai/ai.h"

/* Brigadiers line up at the back about the centre, and their units gather in front of them. */
static int32_t rate_place(const wg_state *state, int32_t piece, int32_t cell)
{
    const int32_t side = tb_side_of(piece);
    const int32_t brigade = tb_brigade_of(state, piece);
    const int32_t row = tb_row_for(tb_tables_of(state), side, cell);
    const tb_set placed = tb_brigade(state, side, brigade) & tb_on_field(state);
    if (placed == 0)
        return -abs(tb_column_of(cell) - (2 + 4 * brigade) % TB_COLUMNS) - row;
    const tb_set leader = placed & tb_arm(state, WG_TB_BRIGADIER);
    return row - 10 * abs(tb_gap(state, placed, cell) - 1) - 2 * tb_gap(state, leader, cell);
}

/* A re-roll costs nothing if a friend has rolled as well. */
static int32_t rate_re_roll(const wg_state *state, int32_t unit)
{
    const tb_piece *pieces = tb_position_of(state)->pieces;
    TB_EACH_PIECE (other, tb_fighters(state, tb_side_of(unit)) & ~tb_only(unit))
        if (pieces[other].die >= pieces[unit].die)
            return 50;
    return 35 - 10 * pieces[unit].die;
}

/* Give up the cheapest unit of the strongest brigade, and push back none that is cut off. */
static int32_t rate_loss(const wg_state *state, int32_t unit, int32_t result)
{
    const tb_kind *kind = tb_kind_of(state, unit);
    const int32_t worth = 60 + 20 * kind->re_rolls - 30 * (kind->arm == WG_TB_OTHER) +
                          120 / wgi_max(tb_count(tb_comrades(state, unit)), 1);
    const int32_t partner = tb_are_several(tb_stack_of(state, unit)) ? 10 : 0;
    if (wgi_tb_is_cut_off(state, unit))
        return -worth - 10 * partner;
    const int32_t sixths = result == TB_DESTROYED ? 6 : result == TB_RETREAT ? kind->rally : 1;
    return -worth * sixths / 6 - partner;
}

static int32_t rate_answer(const wg_state *state, const wgi_step *step, wg_action action)
{
    const int32_t piece = action - TB_FIRST_PIECE;
    const int32_t cell = action - TB_FIRST_CELL;
    switch (step->kind) {
    case TB_STEP_BRIGADES: /* keep the usual ones, or else even them out */
        return -tb_count(tb_brigade(state, step->player, action - TB_FIRST_NUMBER));
    case TB_STEP_PLACE:
        return rate_place(state, wgi_tb_next_to_place(state, step), cell);
    case TB_STEP_ARTILLERY:
        return 1 + 4 * wgi_tb_best_shot(state, piece);
    case TB_STEP_TARGET:
        return 1 + 4 * wgi_tb_shot_worth(state, step->args[TB_ARG_PIECE], cell);
    case TB_STEP_RE_ROLL:
        return rate_re_roll(state, piece);
    case TB_STEP_LOSS:
        return rate_loss(state, piece, step->args[TB_ARG_RESULT]);
    case TB_STEP_RETURN:
        return -tb_gap(state, tb_comrades(state, step->args[TB_ARG_PIECE]) & tb_units(state), cell);
    default:
        return 0;
    }
}

void wgi_tb_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings)
{
    const wgi_step *step = wgi_top(state);
    if (step->kind == TB_STEP_MOVE)
        wgi_tb_rate_movers(state, actions, count, ratings);
    else if (step->kind == TB_STEP_DESTINATION || step->kind == TB_STEP_GET_CLEAR)
        wgi_tb_rate_cells(state, step->args[TB_ARG_PIECE], actions, count, ratings);
    else
        for (int32_t at = actions[0] == WGI_DONE; at < count; at++)
            ratings[at] = rate_answer(state, step, actions[at]);
}
