/* Retreat and advance: W-49 to W-52. Each is one hex, a unit at a time. */
#include "games/1815/rules/rules.h"

/* W-50, W-52: cover that a unit cannot move through is open to it only across a road hexside. */
static bool can_enter_cover(const wg_state *state, int32_t unit, int32_t direction)
{
    const int32_t from = w15_cell_of(state, unit);
    const w15_hex *hex = w15_hex_at(state, w15_neighbour(state, from, direction));
    return w15_has_road(w15_hex_at(state, from), direction) ||
           w15_terrain_of(state, hex->cover)->costs[w15_counter_of(state, unit)->gait] <
               W15_FORBIDDEN;
}

/* Whether a unit has yet to retreat or advance. */
static bool is_unmoved(const wg_state *state, int32_t unit)
{
    const w15_piece *piece = w15_piece_of(state, unit);
    return piece->cell == piece->origin && !piece->is_excused;
}

/* Whether a hex was held by a unit that was struck with this one, even one since eliminated. */
static bool was_struck(const wg_state *state, int32_t unit, int32_t cell)
{
    const bool guns_are_safe = w15_rule(state, W15_BOMBARDING_IS_SAFE);
    WGI_EACH_IN (other, w15_tables_of(state)->sides[w15_side_of(state, unit)]) {
        const w15_piece *piece = w15_piece_of(state, other);
        if (piece->origin == cell && piece->attack == w15_piece_of(state, unit)->attack &&
            !(guns_are_safe && w15_is_bombarding(state, other)))
            return true;
    }
    return false;
}

/* W-50, and W-E1: a brook is no obstacle. */
static wgi_objection objection_to_retreat(const wg_state *state, int32_t unit, int32_t direction)
{
    const int32_t side = w15_side_of(state, unit);
    const int32_t from = w15_cell_of(state, unit);
    const int32_t to = w15_neighbour(state, from, direction);
    if (to == WGI_NO_CELL)
        return WGI_OBJECT("W-50", "{piece} may not retreat off the map");
    if (w15_holds(state, 1 - side, to))
        return WGI_OBJECT("W-50", "{piece} may not retreat into a hex that holds an enemy unit");
    if (w15_in_enemy_zone(state, side, to) && !w15_holds(state, side, to))
        return WGI_OBJECT(
            "W-50", "{piece} may retreat into an enemy zone of control only where a friend is");
    if (!can_enter_cover(state, unit, direction))
        return WGI_OBJECT("W-50", "{piece} may retreat into that terrain only by road");
    if (w15_crossing(w15_hex_at(state, from), direction) == W15_BROOK &&
        !w15_rule(state, W15_RETREATS_CROSS_BROOKS))
        return WGI_OBJECT("W-E1", "{piece} may not retreat across an unbridged brook");
    if (was_struck(state, unit, to))
        return WGI_OBJECT("W-50", "{piece} may not retreat into a hex that the result struck");
    return WGI_ALLOWED;
}

static bool is_trapped(const wg_state *state, int32_t unit)
{
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        if (wgi_is_allowed(objection_to_retreat(state, unit, direction)))
            return false;
    return true;
}

/* W-59: foot artillery cannot get away. W-E2: unless the combat is, for it, a bombardment. */
static bool loses_its_guns(const wg_state *state, int32_t unit)
{
    if (w15_counter_of(state, unit)->type != WG_W15_FOOT_ARTILLERY)
        return false;
    const w15_attack attack = wgi_w15_attack_numbered(state, w15_piece_of(state, unit)->attack);
    const bool is_bombardment =
        wgi_set_has(&attack.guns, unit) || wgi_set_is_empty(attack.adjacent);
    return !is_bombardment || !w15_rule(state, W15_BOMBARDMENT_SPARES_GUNS);
}

bool wgi_w15_cannot_retreat(const wg_state *state, int32_t unit)
{
    return loses_its_guns(state, unit) || is_trapped(state, unit);
}

/* W-46: every unit that retreats is disrupted. */
static void retreat(wg_state *state, int32_t unit, int32_t to, const char *rules)
{
    WGI_AFTER(state, WG_EFFECT_RETREAT, W15_OF(state, unit), .to = to, .amount = 1, .rule = rules);
    WGI_EVENT(state, "retreated", rules, "{unit} retreats from {from} to {to}.",
              W15_UNIT(state, unit), WG_CELL("from", w15_cell_of(state, unit)), WG_CELL("to", to));
    wgi_w15_arrive(state, unit, to);
    wgi_w15_disrupt(state, unit, "W-46");
}

/* W-51: a unit with nowhere to go is eliminated. */
void wgi_w15_drive_back(wg_state *state, int32_t unit, int32_t to, const char *rules)
{
    if (to != WGI_NO_CELL)
        retreat(state, unit, to, rules);
    else if (is_trapped(state, unit))
        wgi_w15_eliminate(state, unit, "W-51");
    else
        wgi_push(state, W15_STEP_RETREAT_TO, w15_side_of(state, unit), unit, 0, 0);
}

/* A unit that a variant spares its retreat, or its elimination, stands where it is. */
static void start_retreat(wg_state *state, int32_t unit)
{
    const int32_t depth = state->depth;
    int32_t to = WGI_NO_CELL;
    if (wgi_w15_hear_retreat(state, unit, &to, "W-46 W-49")) {
        if (to == WGI_NO_CELL && loses_its_guns(state, unit))
            wgi_w15_eliminate(state, unit, "W-59");
        else
            wgi_w15_drive_back(state, unit, to, "W-46 W-49");
    }
    w15_piece_of(state, unit)->is_excused = state->depth == depth && is_unmoved(state, unit);
}

/* A unit that cannot get away falls first. No retreat opens or closes a hex to another. */
static wgi_need ask_retreat(wg_state *state, wgi_step *step)
{
    const wgi_set struck = wgi_w15_struck(state, step->args[W15_ARG_ATTACK], step->player);
    WGI_EACH_IN (unit, struck) {
        if (!is_unmoved(state, unit))
            continue;
        if (wgi_w15_cannot_retreat(state, unit)) {
            start_retreat(state, unit);
            return WGI_NOTHING;
        }
        wgi_offer(state, W15_FIRST_PIECE + unit);
    }
    return wgi_decide_or_finish(state);
}

static void pick_to_retreat(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    start_retreat(state, action - W15_FIRST_PIECE);
}

const wgi_step_kind wgi_w15_retreat_step = {
    .name = "retreat",
    .rule = "W-49",
    .prompt = "Pick the next unit to retreat.",
    .verb = "retreat",
    .lies_on = W15_UNDER_RETREAT,
    .phases = W15_IN_PHASE(WG_W15_COMBAT),
    .args = {[W15_ARG_ATTACK] = W15_ATTACK_NUMBER},
    .is_caused = wgi_w15_is_caused_step,
    .ask = ask_retreat,
    .answer = pick_to_retreat,
    .annotate = wgi_w15_note_retreat,
};

/* Whether a defending hex of an attack is now empty; with WGI_NO_CELL, whether any is. */
static bool is_vacated(const wg_state *state, int32_t number, int32_t cell)
{
    const int32_t enemy = 1 - w15_attacker(state, number);
    WGI_EACH_IN (unit, w15_tables_of(state)->sides[enemy]) {
        const w15_piece *piece = w15_piece_of(state, unit);
        if (piece->attack == number && piece->origin != WGI_NO_CELL &&
            (cell == WGI_NO_CELL || piece->origin == cell) &&
            !w15_holds(state, enemy, piece->origin))
            return true;
    }
    return false;
}

/* W-52: zones of control and movement points do not matter. */
static wgi_objection objection_to_advance_into(const wg_state *state, int32_t unit,
                                               int32_t direction)
{
    const w15_piece *piece = w15_piece_of(state, unit);
    const int32_t to = w15_neighbour(state, piece->cell, direction);
    if (to == WGI_NO_CELL || !is_vacated(state, piece->attack, to))
        return WGI_OBJECT("W-52",
                          "{piece} may advance only into a defending hex that is now empty");
    if (!can_enter_cover(state, unit, direction))
        return WGI_OBJECT("W-52", "{piece} may advance into that terrain only by road");
    return WGI_ALLOWED;
}

static wgi_objection objection_to_advance(const wg_state *state, const w15_attack *attack,
                                          int32_t unit)
{
    if (!wgi_set_has(&attack->adjacent, unit) || w15_is_artillery(state, unit))
        return WGI_OBJECT("W-52", "{piece} is not infantry or cavalry that made this attack");
    if (!is_unmoved(state, unit))
        return WGI_OBJECT("W-52", "{piece} has already advanced");
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        if (wgi_is_allowed(objection_to_advance_into(state, unit, direction)))
            return WGI_ALLOWED;
    return WGI_OBJECT("W-52", "{piece} may advance into that terrain only by road");
}

static void finish_attack(wg_state *state, const wgi_step *step)
{
    const int32_t number = step->args[W15_ARG_ATTACK];
    const int32_t attacker = step->player;
    wgi_pop(state);
    if (w15_position_of(state)->fight.is_on)
        wgi_w15_end_fight(state, number);
    else
        wgi_w15_end_attack(state, number);
    WGI_TELL(state, wg_w15_hooks, attack_over, attacker);
}

static wgi_need ask_advance(wg_state *state, wgi_step *step)
{
    if (is_vacated(state, step->args[W15_ARG_ATTACK], WGI_NO_CELL))
        return wgi_w15_ask_pick(state, step, objection_to_advance);
    finish_attack(state, step);
    return WGI_NOTHING;
}

static void pick_to_advance(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE)
        finish_attack(state, step);
    else
        wgi_push(state, W15_STEP_ADVANCE_TO, step->player, action - W15_FIRST_PIECE, 0, 0);
}

static wg_status refuse_advance(const wg_state *state, const wgi_step *step, wg_action action,
                                wg_error *err)
{
    return wgi_w15_refuse_pick(state, step, action, objection_to_advance, err);
}

const wgi_step_kind wgi_w15_advance_step = {
    .name = "advance",
    .rule = "W-52",
    .prompt = "Pick any units that advance into the empty hex.",
    .verb = "advance",
    .lies_on = W15_UNDER_ADVANCE,
    .phases = W15_IN_PHASE(WG_W15_COMBAT),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[W15_ARG_ATTACK] = W15_ATTACK_NUMBER},
    .is_caused = wgi_w15_is_caused_step,
    .ask = ask_advance,
    .answer = pick_to_advance,
    .refuse = refuse_advance,
    .annotate = wgi_w15_note_advance,
};

/* The steps that move the picked unit differ only in the rule that they apply. */
static wgi_objection objection_to_direction(const wg_state *state, const wgi_step *step,
                                            int32_t direction)
{
    const int32_t unit = step->args[W15_ARG_PIECE];
    return step->kind == W15_STEP_RETREAT_TO ? objection_to_retreat(state, unit, direction)
                                             : objection_to_advance_into(state, unit, direction);
}

static wgi_need ask_direction(wg_state *state, wgi_step *step)
{
    if (!w15_is_on_map(state, step->args[W15_ARG_PIECE]))
        return wgi_finish_step(state); /* a variant has removed it */
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        if (wgi_is_allowed(objection_to_direction(state, step, direction)))
            wgi_offer(state, W15_FIRST_DIRECTION + direction);
    return wgi_decide_or_finish(state);
}

static void advance(wg_state *state, int32_t unit, int32_t to)
{
    to = w15_destination(state, unit, to, "W-52");
    if (to == WGI_NO_CELL) {
        w15_piece_of(state, unit)->is_excused = true;
        return;
    }
    WGI_EVENT(state, "advanced", "W-52", "{unit} advances from {from} to {to}.",
              W15_UNIT(state, unit), WG_CELL("from", w15_cell_of(state, unit)), WG_CELL("to", to));
    wgi_w15_arrive(state, unit, to);
}

static void move_unit(wg_state *state, wgi_step *step, int32_t action)
{
    const bool is_retreat = step->kind == W15_STEP_RETREAT_TO;
    const int32_t unit = step->args[W15_ARG_PIECE];
    const int32_t from = w15_cell_of(state, unit);
    const int32_t to = w15_neighbour(state, from, action - W15_FIRST_DIRECTION);
    wgi_pop(state);
    if (is_retreat)
        retreat(state, unit, to, "W-46 W-49");
    else
        advance(state, unit, to);
}

static wg_status refuse_direction(const wg_state *state, const wgi_step *step, wg_action action,
                                  wg_error *err)
{
    if (!w15_is_direction(action))
        return wgi_w15_refuse_far_hex(state, step, action, err);
    return w15_refuse(state, err, step->args[W15_ARG_PIECE],
                      objection_to_direction(state, step, action - W15_FIRST_DIRECTION));
}

/* A variant can force any unit to retreat, and can remove one that is about to move. */
static bool is_in_attack(const wg_state *state, int32_t player, int32_t unit)
{
    (void)player;
    const w15_piece *piece = w15_piece_of(state, unit);
    if (wgi_allows_effects(state))
        return !w15_is_leader(state, unit);
    return piece->status == WG_W15_ON_MAP && piece->attack != 0;
}

const wgi_step_kind wgi_w15_retreat_to_step = {
    .name = "retreat-to",
    .rule = "W-49",
    .prompt = "Retreat the unit one hex.",
    .verb = "to",
    .lies_on = W15_UNDER_RETREAT_TO,
    .phases = W15_IN_PHASE(WG_W15_COMBAT),
    .args = {[W15_ARG_PIECE] = WGI_OWN_PIECE_THAT(is_in_attack)},
    .is_caused = wgi_w15_is_caused_step,
    .ask = ask_direction,
    .answer = move_unit,
    .refuse = refuse_direction,
    .describe = wgi_w15_describe_step,
    .annotate = wgi_w15_note_after_combat,
};

const wgi_step_kind wgi_w15_advance_to_step = {
    .name = "advance-to",
    .rule = "W-52",
    .prompt = "Advance the unit into a defending hex.",
    .verb = "to",
    .lies_on = W15_UNDER_ADVANCE_TO,
    .phases = W15_IN_PHASE(WG_W15_COMBAT),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[W15_ARG_PIECE] = WGI_OWN_PIECE_THAT(is_in_attack)},
    .is_caused = wgi_w15_is_caused_step,
    .ask = ask_direction,
    .answer = move_unit,
    .refuse = refuse_direction,
    .describe = wgi_w15_describe_step,
    .annotate = wgi_w15_note_after_combat,
};
