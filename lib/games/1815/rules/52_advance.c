/* The advance after combat (W-52), with which an attack ends. */
#include "games/1815/rules/rules.h"

/* Whether a piece defended in an attack, in a hex that is now empty of the enemy. */
static bool has_yielded(const wg_state *state, int32_t number, int32_t id)
{
    const w15_piece *piece = w15_piece_of(state, id);
    const int32_t enemy = 1 - w15_position_of(state)->active;
    return piece->attack == number && w15_side_of(state, id) == enemy &&
           piece->origin != WGI_NO_CELL && !w15_holds(state, enemy, piece->origin);
}

/* Whether a hex was given up in an attack; with WGI_NO_CELL, whether any was. */
static bool is_yielded(const wg_state *state, int32_t number, int32_t cell)
{
    for (int32_t id = 0; id < state->rules->piece_count; id++)
        if (has_yielded(state, number, id) &&
            (cell == WGI_NO_CELL || w15_piece_of(state, id)->origin == cell))
            return true;
    return false;
}

/* Zones of control and movement points do not matter. */
static w15_bar bar_to_hex(const wg_state *state, int32_t unit, int32_t direction)
{
    const w15_piece *piece = w15_piece_of(state, unit);
    const int32_t to = w15_neighbour(state, piece->cell, direction);
    if (to == WGI_NO_CELL || !is_yielded(state, piece->attack, to))
        return W15_BAR("W-52", "may advance only into a defending hex that is now empty");
    if (!wgi_w15_has_footing(state, unit, direction))
        return W15_BAR("W-52", "may advance into that terrain only by road");
    return W15_ALLOWED;
}

static w15_bar bar_to_advance(const wg_state *state, const w15_attack *attack, int32_t unit)
{
    if (!w15_has(&attack->adjacent, unit) || w15_counter_of(state, unit)->gait == W15_WHEELED)
        return W15_BAR("W-52", "is not infantry or cavalry that made this attack");
    if (w15_piece_of(state, unit)->cell != w15_piece_of(state, unit)->origin)
        return W15_BAR("W-52", "has already advanced");
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        if (!w15_bars(bar_to_hex(state, unit, direction)))
            return W15_ALLOWED;
    return W15_BAR("W-52", "may advance into that terrain only by road");
}

static void finish_attack(wg_state *state, const wgi_step *step)
{
    wgi_w15_end_attack(state, step->args[0]);
    wgi_pop(state);
    W15_TELL(state, attack_over, w15_position_of(state)->active);
}

static wgi_need ask_advance(wg_state *state, wgi_step *step)
{
    if (!is_yielded(state, step->args[0], WGI_NO_CELL)) {
        finish_attack(state, step);
        return WGI_NOTHING;
    }
    const w15_attack attack = wgi_w15_attack_numbered(state, step->args[0]);
    wgi_offer(state, WGI_DONE);
    W15_EACH (unit, attack.adjacent)
        if (!w15_bars(bar_to_advance(state, &attack, unit)))
            wgi_offer(state, W15_FIRST_PIECE + unit);
    return WGI_DECISION;
}

static void pick_unit(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE)
        finish_attack(state, step);
    else
        w15_push(state, W15_STEP_ADVANCE_TO, action - W15_FIRST_PIECE);
}

static wg_status refuse_unit(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    const int32_t unit = w15_piece_in(state, action);
    if (unit == WG_W15_NONE)
        return WG_OK;
    const w15_attack attack = wgi_w15_attack_numbered(state, step->args[0]);
    return w15_refuse(err, w15_id(state, unit), bar_to_advance(state, &attack, unit));
}

const wgi_step_kind wgi_w15_advance_step = {
    .name = "advance",
    .args = {WGI_ANY_NUMBER},
    .rule = "W-52",
    .prompt = "Pick any units that advance into the empty hex.",
    .verb = "advance",
    .ask = ask_advance,
    .answer = pick_unit,
    .refuse = refuse_unit,
    .annotate = wgi_w15_hint_piece,
};

static wgi_need ask_hex(wg_state *state, wgi_step *step)
{
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        if (!w15_bars(bar_to_hex(state, step->args[0], direction)))
            wgi_offer(state, W15_FIRST_DIRECTION + direction);
    return w15_decide_or_pop(state);
}

static void advance(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = step->args[0];
    const int32_t from = w15_cell_of(state, unit);
    const int32_t to = w15_neighbour(state, from, action - W15_FIRST_DIRECTION);
    wgi_pop(state);
    WGI_EVENT(state, "advanced", "W-52", "{unit} advances from {from} to {to}.",
              W15_UNIT(state, unit), WG_CELL("from", from), WG_CELL("to", to));
    wgi_w15_arrive(state, unit, to);
}

static wg_status refuse_hex(const wg_state *state, const wgi_step *step, wg_action action,
                            wg_error *err)
{
    if (!w15_is_direction(action))
        return wgi_w15_refuse_far_hex(state, step, action, err);
    return w15_refuse(err, w15_id(state, step->args[0]),
                      bar_to_hex(state, step->args[0], action - W15_FIRST_DIRECTION));
}

const wgi_step_kind wgi_w15_advance_to_step = {
    .name = "advance-to",
    .args = {WGI_ANY_NUMBER},
    .rule = "W-52",
    .prompt = "Advance the unit into a defending hex.",
    .verb = "to",
    .ask = ask_hex,
    .answer = advance,
    .refuse = refuse_hex,
    .describe = wgi_w15_describe_step,
    .annotate = wgi_w15_hint_step,
};
