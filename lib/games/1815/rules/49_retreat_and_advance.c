/* Retreats (W-49): one hex, a unit at a time. */
#include "games/1815/rules/rules.h"

static bool has_stood_fast(const wg_state *state, int32_t unit)
{
    return w15_piece_of(state, unit)->cell == w15_piece_of(state, unit)->origin;
}

/* Whether a hex was held by a unit that was struck with this one, even one since eliminated. */
static bool was_struck(const wg_state *state, int32_t unit, int32_t cell)
{
    const uint32_t safe = w15_rule(state, W15_BOMBARDING_IS_SAFE) ? WG_W15_BOMBARDING : 0;
    const int32_t number = w15_piece_of(state, unit)->attack;
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        const w15_piece *piece = w15_piece_of(state, id);
        if (piece->origin == cell && piece->attack == number && (piece->marks & safe) == 0 &&
            w15_side_of(state, id) == w15_side_of(state, unit))
            return true;
    }
    return false;
}

/* W-50, and W-E1: a brook is no obstacle. */
static w15_bar bar_to_retreat(const wg_state *state, int32_t unit, int32_t direction)
{
    const int32_t side = w15_side_of(state, unit);
    const int32_t from = w15_cell_of(state, unit);
    const int32_t to = w15_neighbour(state, from, direction);
    if (to == WGI_NO_CELL)
        return W15_BAR("W-50", "may not retreat off the map");
    if (w15_holds(state, 1 - side, to))
        return W15_BAR("W-50", "may not retreat into a hex that holds an enemy unit");
    if (w15_in_enemy_zone(state, side, to) && !w15_holds(state, side, to))
        return W15_BAR("W-50", "may retreat into an enemy zone of control only where a friend is");
    if (!wgi_w15_has_footing(state, unit, direction))
        return W15_BAR("W-50", "may retreat into that terrain only by road");
    if (w15_crossing(w15_hex_at(state, from), direction) == W15_BROOK &&
        !w15_rule(state, W15_RETREATS_CROSS_BROOKS))
        return W15_BAR("W-E1", "may not retreat across an unbridged brook");
    if (was_struck(state, unit, to))
        return W15_BAR("W-50", "may not retreat into a hex that the result struck");
    return W15_ALLOWED;
}

static bool is_trapped(const wg_state *state, int32_t unit)
{
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        if (!w15_bars(bar_to_retreat(state, unit, direction)))
            return false;
    return true;
}

/* W-59: foot artillery cannot get away. W-E2: unless the combat is, for it, a bombardment. */
static bool loses_its_guns(const wg_state *state, int32_t unit)
{
    if (w15_counter_of(state, unit)->type != WG_W15_FOOT_ARTILLERY)
        return false;
    const w15_attack attack = wgi_w15_attack_numbered(state, w15_piece_of(state, unit)->attack);
    const bool is_bombardment = w15_has(&attack.guns, unit) || w15_is_empty(attack.adjacent);
    return !is_bombardment || !w15_rule(state, W15_BOMBARDMENT_SPARES_GUNS);
}

/* W-51: a unit with nowhere to go is eliminated. No retreat opens or closes a hex to another. */
static wgi_need ask_retreat(wg_state *state, wgi_step *step)
{
    const w15_set struck = wgi_w15_struck(state, step->args[0], step->player);
    W15_EACH (unit, struck) {
        if (!has_stood_fast(state, unit))
            continue;
        const char *doom = loses_its_guns(state, unit) ? "W-59"
                           : is_trapped(state, unit)   ? "W-51"
                                                       : NULL;
        if (doom != NULL) {
            wgi_w15_eliminate(state, unit, doom);
            return WGI_NOTHING;
        }
        wgi_offer(state, W15_FIRST_PIECE + unit);
    }
    return w15_decide_or_pop(state);
}

static void pick_unit(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_push(state, W15_STEP_RETREAT_TO, step->player, action - W15_FIRST_PIECE, 0, 0);
}

const wgi_step_kind wgi_w15_retreat_step = {
    .name = "retreat",
    .args = {WGI_ANY_NUMBER},
    .rule = "W-49",
    .prompt = "Pick the next unit to retreat.",
    .verb = "retreat",
    .ask = ask_retreat,
    .answer = pick_unit,
    .annotate = wgi_w15_hint_piece,
};

static wgi_need ask_hex(wg_state *state, wgi_step *step)
{
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        if (!w15_bars(bar_to_retreat(state, step->args[0], direction)))
            wgi_offer(state, W15_FIRST_DIRECTION + direction);
    return w15_decide_or_pop(state);
}

/* W-46: every unit that retreats is disrupted. */
static void retreat(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = step->args[0];
    const int32_t from = w15_cell_of(state, unit);
    const int32_t to = w15_neighbour(state, from, action - W15_FIRST_DIRECTION);
    wgi_pop(state);
    WGI_EVENT(state, "retreated", "W-46 W-49", "{unit} retreats from {from} to {to}.",
              W15_UNIT(state, unit), WG_CELL("from", from), WG_CELL("to", to));
    wgi_w15_arrive(state, unit, to);
    wgi_w15_disrupt(state, unit, "W-46");
}

static wg_status refuse_hex(const wg_state *state, const wgi_step *step, wg_action action,
                            wg_error *err)
{
    if (!w15_is_direction(action))
        return wgi_w15_refuse_far_hex(state, step, action, err);
    return w15_refuse(err, w15_id(state, step->args[0]),
                      bar_to_retreat(state, step->args[0], action - W15_FIRST_DIRECTION));
}

const wgi_step_kind wgi_w15_retreat_to_step = {
    .name = "retreat-to",
    .args = {WGI_ANY_NUMBER},
    .rule = "W-49",
    .prompt = "Retreat the unit one hex.",
    .verb = "to",
    .ask = ask_hex,
    .answer = retreat,
    .refuse = refuse_hex,
    .describe = wgi_w15_describe_step,
    .annotate = wgi_w15_hint_step,
};
