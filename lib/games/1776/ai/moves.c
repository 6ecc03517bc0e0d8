/* For the learned bots: the decisions of sea movement, land movement and forced marches. */
#include "games/1776/ai/expert.h"

#define WEIGHT 16 /* of a point of gain, in a guess */
#define EVERYONE                                                                                   \
    ((ar_troop){2 * WG_AR_MAX_UNITS, WG_AR_MAX_UNITS, WG_AR_MAX_UNITS, WG_AR_MAX_UNITS})

/* Large gains are rough, so they are squeezed. */
static int32_t guess_of(int32_t gain)
{
    return WEIGHT * (gain * 256 / (256 + abs(gain)));
}

static void consider_order(const ar_survey *survey, wgi_decision *decision, wg_action action,
                           const ar_order *order, int32_t guess)
{
    wgi_features *list = wgi_ar_consider(survey->state, decision, action, guess);
    if (list == NULL)
        return;
    const ar_column *column = order->column;
    wgi_feature_among(list, (int32_t)order->errand, AR_ERRANDS);
    wgi_feature_if(list, order->is_by_sea);
    wgi_feature(list, order->gain, AR_TOWN / 4);
    wgi_feature(list, order->loss, AR_TOWN / 4);
    wgi_feature(list, order->mp, 2 * AR_MONTH);
    wgi_feature(list, column->mp < AR_MAX_MP ? column->mp : 0, AR_MONTH);
    wgi_feature_if(list, column->is_there);
    wgi_feature_if(list, order->goal == column->goal);
    wgi_feature(list, column->troop.sp - order->troop.sp, 8);
    wgi_ar_describe_troop(order->troop, list);
    wgi_ar_describe_site(survey, order->goal, list);
    wgi_ar_describe_site(survey, column->goal, list);
}

/* ---- Chores: what is done without leaving the hex ------------------------------------------- */

static ar_picks everyone(wg_action action, uint64_t option, int32_t units)
{
    return (ar_picks){action, AR_ANY_GAIT, units, option, EVERYONE, .has_leaders = true};
}

/* AR-26: a garrison can come out, overrun its besiegers and go back in. */
static bool could_overrun(const ar_survey *survey, int32_t cell)
{
    const wg_state *state = survey->state;
    const ar_foe *foe = wgi_ar_foe_at(survey, cell);
    if (foe == NULL || foe->outside == 0)
        return false;
    int32_t sp = 0;
    AR_EACH_IN (group, state, cell) {
        if (!ar_passes(group, WG_AR_OF(survey->side) | WG_AR_SP))
            continue;
        if (ar_has_mark(group, AR_LEFT | AR_ENTERED))
            return false;
        sp += ar_has_mark(group, AR_STOPPED | AR_DUG_IN) ? 0 : group->count;
    }
    return sp << wgi_ar_has_source(state, survey->side, cell) >= ar_resistance(state, foe);
}

static bool can_do(const ar_survey *survey, int32_t cell, const ar_picks *picks)
{
    return wgi_ar_can_pick(survey->state, AR_STEP_FORCE, cell, picks);
}

static bool find_overrun(const ar_survey *survey, int32_t cell, ar_picks *picks)
{
    if (!ar_holds(survey->state, 1 - survey->side, cell))
        return false;
    *picks = (ar_picks){.action = AR_DO_OVERRUN};
    if (wgi_is_allowed(wgi_ar_overrun_objection(survey->state, survey->side, cell)))
        return true;
    *picks = everyone(AR_DO_COME_OUT, AR_COME_OUT, WG_AR_SP);
    return could_overrun(survey, cell) && can_do(survey, cell, picks);
}

/* Those who stay go into the fort, by way of the field if they are entrenched. */
static bool find_shelter(const ar_survey *survey, int32_t cell, ar_picks *picks)
{
    if (!ar_has_fort(survey->state, survey->side, cell) ||
        !ar_any(survey->state, cell, WG_AR_OF(survey->side) | WG_AR_OUTSIDE))
        return false;
    *picks = everyone(AR_DO_COME_OUT, AR_COME_OUT, WG_AR_ENTRENCHED);
    if (can_do(survey, cell, picks))
        return true;
    *picks = everyone(AR_DO_ENTER_FORT, AR_INTO_FORT, 0);
    return can_do(survey, cell, picks);
}

/* Sends one SP to close a cordon, if all of it can be closed. */
static bool find_picket(const ar_survey *survey, int32_t cell, ar_picks *picks)
{
    const wg_state *state = survey->state;
    const int32_t goal = survey->is_contender ? wgi_ar_goal_at(survey->atlas, cell) : AR_NONE;
    if (goal == AR_NONE || !ar_is_in(survey->live, goal) ||
        !wgi_ar_wants_cordon(survey, &survey->sites[goal]))
        return false;
    const uint32_t gates = wgi_ar_open_gates(survey, cell);
    WGI_EACH_BIT (direction, gates) {
        *picks = (ar_picks){.action = ar_tables_of(state)->first_hex +
                                      ar_neighbour(state, cell, (int32_t)direction),
                            .gait = AR_ANY_GAIT,
                            .option = AR_SET_OF(direction),
                            .troop = {.sp = 1}};
        picks->troop.regulars = !can_do(survey, cell, picks);
        if (!can_do(survey, cell, picks))
            return false;
    }
    return gates != 0;
}

static bool find_chore(const ar_survey *survey, int32_t cell, ar_picks *picks)
{
    return find_shelter(survey, cell, picks) || find_picket(survey, cell, picks);
}

/* ---- Decisions ------------------------------------------------------------------------------ */

static int32_t task_of(const wg_state *state, int32_t cell)
{
    return !ar_is_on_map(cell)                ? AR_STEP_LAND
           : ar_phase(state) == AR_STEP_SEA   ? AR_STEP_EMBARK
           : ar_phase(state) == AR_STEP_MARCH ? AR_STEP_MARCHERS
                                              : AR_STEP_FORCE;
}

static bool find_order(const ar_survey *survey, int32_t cell, ar_order *order, ar_picks *picks)
{
    *order = wgi_ar_order_at(survey, cell);
    if (order->errand == AR_STAY)
        return false;
    *picks = wgi_ar_picks_for(survey->state, order);
    return wgi_ar_can_pick(survey->state, task_of(survey->state, cell), cell, picks);
}

/* The choice is between the two best orders and none. With none, only chores are left. */
void wgi_ar_describe_selection(const ar_survey *survey, wgi_decision *decision)
{
    const wg_state *state = survey->state;
    const bool has_chores = ar_phase(state) == AR_STEP_MOVE;
    ar_order best[2] = {{.rank = INT32_MIN}, {.rank = INT32_MIN}};
    wg_action rest = WGI_DONE;
    for (int32_t at = 0; at < decision->action_count; at++) {
        const wg_action action = decision->actions[at];
        const int32_t cell = ar_cell_of(state, action);
        ar_picks picks;
        ar_order order;
        if (action == WGI_DONE)
            continue;
        if (cell == WGI_NO_CELL || (has_chores && find_overrun(survey, cell, &picks))) {
            wgi_ar_consider(state, decision, action, 0); /* units at sea are landed first */
            return;
        }
        if (find_order(survey, cell, &order, &picks)) {
            best[1] = order.rank > best[1].rank ? order : best[1];
            if (order.rank > best[0].rank) {
                best[1] = best[0];
                best[0] = order;
            }
        } else if (has_chores && rest == WGI_DONE && find_chore(survey, cell, &picks)) {
            rest = action;
        }
    }
    const wg_action first_hex = ar_tables_of(state)->first_hex;
    const bool is_plain = best[0].errand == AR_ADVANCE || best[0].errand == AR_FEINT;
    for (int32_t at = 0; at < 2 - is_plain && best[at].errand != AR_STAY; at++)
        consider_order(survey, decision, first_hex + best[at].column->cell, &best[at],
                       guess_of(best[at].rank) + WGI_ONE);
    if (is_plain && decision->count > 0)
        return;
    decision->head = AR_HEAD_SELECT;
    wgi_ar_consider(state, decision, rest, 0);
}

static void describe_step(const ar_survey *survey, wgi_decision *decision, int32_t cell)
{
    const wg_state *state = survey->state;
    const ar_column *column = survey->columns;
    const ar_column *end = column + survey->column_count;
    while (column < end && (column->cell != cell || column->gait != AR_UNDER_WAY))
        column++;
    ar_orders orders = {0};
    if (column < end)
        wgi_ar_find_orders(survey, column, &orders);
    for (const ar_order *order = orders.best; order < orders.best + orders.count; order++)
        if (order->gain > orders.best[0].gain - AR_TOWN / 5)
            consider_order(survey, decision, ar_tables_of(state)->first_hex + order->to, order,
                           guess_of(order->gain) + (order->gain > 0 ? 2 * WGI_ONE : -WGI_ONE));
    if (orders.count == 0 || orders.best[0].gain < AR_TOWN / 5 || decision->count == 0)
        wgi_ar_consider(state, decision, WGI_DONE, 0);
    decision->head = AR_HEAD_STEP;
}

void wgi_ar_describe_force(const ar_survey *survey, wgi_decision *decision)
{
    const wg_state *state = survey->state;
    const wgi_step *top = wgi_top(state);
    const wgi_step *step = top - wgi_is_among(top, AR_PICK_DETAIL_STEPS);
    const int32_t cell = step->args[AR_HEX];
    if (wgi_is_offered(state, AR_DO_OVERRUN) &&
        wgi_ar_consider(state, decision, AR_DO_OVERRUN, 0) != NULL)
        return;
    if (top->kind == AR_STEP_MARCH_ON ||
        (top->kind == AR_STEP_FORCE && wgi_is_offered(state, WGI_DONE))) {
        describe_step(survey, decision, cell);
        return;
    }
    const bool has_chores = step->kind == AR_STEP_FORCE;
    ar_picks picks;
    ar_order order;
    if ((has_chores && find_overrun(survey, cell, &picks)) ||
        find_order(survey, cell, &order, &picks) ||
        (has_chores && find_chore(survey, cell, &picks)))
        wgi_ar_consider(state, decision, wgi_ar_next_pick(state, &picks), 0);
}
