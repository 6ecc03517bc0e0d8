/*
 * Declaring attacks: W-32 to W-38. A side picks a defending hex, then more hexes and the attackers,
 * then any charge (60_charge.c). When all are declared, it picks the order of resolving them.
 */
#include "games/1815/rules/rules.h"

w15_attack wgi_w15_attack_numbered(const wg_state *state, int32_t number)
{
    const w15_position *position = w15_position_of(state);
    const int32_t attacker = w15_attacker(state, number);
    w15_attack attack = {.adjacent = WGI_EMPTY_SET};
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        const w15_piece *piece = &position->pieces[id];
        if (piece->attack != number || piece->status != WG_W15_ON_MAP)
            continue;
        if (w15_side_of(state, id) != attacker)
            wgi_set_add(&attack.defenders, id);
        else
            wgi_set_add(w15_is_bombarding(state, id) ? &attack.guns : &attack.adjacent, id);
        if ((piece->marks & WG_W15_CHARGING) != 0)
            wgi_set_add(&attack.chargers, id);
    }
    return attack;
}

w15_attack wgi_w15_attack_in(const wg_state *state, const wgi_step *step)
{
    return wgi_w15_attack_numbered(state, step->args[W15_ARG_ATTACK]);
}

int32_t wgi_w15_lowest_hex(const wg_state *state, const wgi_set *units)
{
    int32_t lowest = WGI_NO_CELL;
    WGI_EACH_IN (unit, *units)
        if (lowest == WGI_NO_CELL || w15_cell_of(state, unit) < lowest)
            lowest = w15_cell_of(state, unit);
    return lowest;
}

static void offer_targets(wg_state *state, const w15_front *front, const w15_draft *draft)
{
    for (int32_t at = 0; at < front->count; at++) {
        const w15_draft wider = {wgi_set_with(draft->targets, at), draft->adjacent, draft->guns};
        if (!wgi_set_has(&draft->targets, at) && wgi_w15_can_complete(front, &wider))
            w15_offer_hex(state, front->targets[at].cell);
    }
}

static const w15_target *obliged_target(const w15_front *front)
{
    for (int32_t at = 0; at < front->count; at++)
        if (front->targets[at].is_obliged)
            return &front->targets[at];
    return NULL;
}

/* A duty that cannot be met is dropped. Only a typed position or a variant can make one. */
static wgi_need ask_declare(wg_state *state, wgi_step *step)
{
    (void)step;
    w15_front front;
    const w15_draft none = wgi_w15_survey(state, 0, &front);
    offer_targets(state, &front, &none);
    if (obliged_target(&front) == NULL || state->offered == 0)
        wgi_offer(state, WGI_DONE);
    return WGI_DECISION;
}

/* W-35: all the units in a hex defend together. W-38: they are those that are in it now. */
static void add_defenders(wg_state *state, wgi_set stack, int32_t number)
{
    WGI_EACH_IN (unit, stack)
        w15_piece_of(state, unit)->attack = (uint8_t)number;
}

/* An attack is numbered after its first defender, who is in no other unless a variant moved him. */
static void open_attack(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE) {
        wgi_pop(state);
        return;
    }
    const wgi_set stack = wgi_w15_units_at(state, 1 - step->player, w15_hex_in(state, action));
    int32_t number = wgi_set_first(&stack) + 1;
    if (wgi_allows_effects(state))
        number = wgi_w15_free_number(state, number);
    add_defenders(state, stack, number);
    w15_push(state, W15_STEP_ASSIGN, number);
}

/* For a hex that nothing can reach: the reason of a gun that is in range, if there is one. */
static wg_status refuse_unreached(const wg_state *state, int32_t side, int32_t cell, wg_error *err)
{
    WGI_EACH_IN (unit, w15_position_of(state)->units[side]) {
        const int32_t distance = w15_range(state, unit, cell);
        if (distance > (w15_is_artillery(state, unit) ? 2 : 1))
            continue;
        wgi_objection objection = w15_objection_to_attacking(state, unit);
        if (w15_piece_of(state, unit)->attack != 0)
            objection = WGI_OBJECT("W-35", "{piece} is already in an attack");
        else if (wgi_is_allowed(objection) && distance == 2)
            objection = wgi_w15_objection_to_bombarding(state, unit, cell);
        if (!wgi_is_allowed(objection))
            return w15_refuse(state, err, unit, objection);
    }
    return wgi_forbid(err, "W-33", "no unit can attack %s", w15_place(state, cell));
}

static wg_status refuse_dead_end(const char *subject, wg_error *err)
{
    return wgi_forbid(err, "W-37", "with %s in this attack, a compulsory one could not be made",
                      subject);
}

static wg_status refuse_target(const wg_state *state, const w15_front *front,
                               const w15_draft *draft, int32_t cell, wg_error *err)
{
    const int32_t side = w15_active(state);
    const char *label = w15_place(state, cell);
    const wgi_set stack = wgi_w15_units_at(state, 1 - side, cell);
    if (wgi_set_is_empty(stack))
        return wgi_forbid(err, "W-33", "there is no enemy unit at %s", label);
    if (w15_piece_of(state, wgi_set_first(&stack))->attack != 0)
        return wgi_forbid(err, "W-35", "%s is already under attack", label);
    const int32_t at = wgi_w15_target_at(front, cell);
    if (wgi_set_is_empty(draft->targets))
        return at < 0 ? refuse_unreached(state, side, cell, err) : refuse_dead_end(label, err);

    const wgi_set before = wgi_w15_next_to_all(front, draft);
    const wgi_set units = at < 0 ? WGI_EMPTY_SET : wgi_set_and(before, front->targets[at].adjacent);
    if (!wgi_set_is_empty(units) && wgi_set_is_within(draft->adjacent, units))
        return refuse_dead_end(label, err);
    if (wgi_set_is_empty(before))
        return wgi_forbid(err, "W-57", "a pure bombardment has only one defending hex");
    return wgi_forbid(err, "W-34", "the attackers would not all be next to %s and the other hexes",
                      label);
}

static wg_status refuse_declare(const wg_state *state, const wgi_step *step, wg_action action,
                                wg_error *err)
{
    (void)step;
    const int32_t cell = w15_hex_in(state, action);
    if (cell == WGI_NO_CELL && action != WGI_DONE)
        return WG_OK;
    w15_front front;
    const w15_draft none = wgi_w15_survey(state, 0, &front);
    if (cell != WGI_NO_CELL)
        return refuse_target(state, &front, &none, cell, err);
    if (!wgi_set_is_empty(front.obliged))
        return wgi_forbid(err, "W-36", "%s is next to the enemy, and must attack",
                          w15_name(state, wgi_set_first(&front.obliged)));
    const w15_target *target = obliged_target(&front);
    if (target == NULL)
        return WG_OK;
    return wgi_forbid(err, "W-37", "%s is next to an able unit, and must be attacked",
                      w15_place(state, target->cell));
}

/* W-36, W-37: `done` is withheld exactly while an attack is compulsory. */
static const char *prompt_for_duty(const wg_state *state, const wgi_step *step)
{
    if (wgi_is_offered(state, WGI_DONE))
        return NULL;
    WGI_EACH_IN (unit, w15_position_of(state)->units[step->player])
        if (wgi_w15_must_attack(state, unit))
            return w15_tables_of(state)->words[unit].duty;
    return "An enemy hex next to your units must still be attacked. " W15_DECLARE_PROMPT;
}

const wgi_step_kind wgi_w15_declare_step = {
    .name = "declare",
    .rule = "W-33",
    .prompt = W15_DECLARE_PROMPT,
    .verb = "attack",
    .lies_on = W15_UNDER_DECLARE,
    .phases = W15_IN_PHASE(WG_W15_COMBAT),
    .whose = WG_ACTIVE_PLAYER,
    .ask = ask_declare,
    .answer = open_attack,
    .prompt_now = prompt_for_duty,
    .refuse = refuse_declare,
    .annotate = wgi_w15_note_declare,
};

/* W-57: a gun may join if it can bombard any one of the defending hexes. */
static wgi_set guns_in_range(const w15_front *front, const w15_draft *draft)
{
    wgi_set guns = WGI_EMPTY_SET;
    WGI_EACH_IN (at, draft->targets)
        guns = wgi_set_or(guns, front->targets[at].guns);
    return guns;
}

static void offer_attackers(wg_state *state, const w15_front *front, const w15_draft *draft)
{
    const wgi_set guns = guns_in_range(front, draft);
    const wgi_set others = wgi_set_minus(wgi_set_or(wgi_w15_next_to_all(front, draft), guns),
                                         wgi_set_or(draft->adjacent, draft->guns));
    WGI_EACH_IN (unit, others) {
        w15_draft larger = *draft;
        wgi_set_add(wgi_set_has(&guns, unit) ? &larger.guns : &larger.adjacent, unit);
        if (wgi_w15_can_complete(front, &larger))
            wgi_offer(state, W15_FIRST_PIECE + unit);
    }
}

static wgi_need ask_assign(wg_state *state, wgi_step *step)
{
    w15_front front;
    const w15_draft draft = wgi_w15_survey(state, step->args[W15_ARG_ATTACK], &front);
    if (!wgi_set_is_empty(draft.targets)) {
        offer_attackers(state, &front, &draft);
        offer_targets(state, &front, &draft);
        if (wgi_is_allowed(wgi_w15_objection_to_closing(&front, &draft)))
            wgi_offer(state, WGI_DONE);
    }
    if (state->offered == 0 && wgi_effects_are_heard(state))
        wgi_w15_end_attack(state, step->args[W15_ARG_ATTACK]); /* an effect has spoilt it */
    return wgi_decide_or_finish(state);
}

static void assign(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = w15_piece_in(state, action);
    if (action == WGI_DONE) {
        step->kind = W15_STEP_CHARGE;
    } else if (unit != WG_W15_NONE) {
        w15_piece_of(state, unit)->attack = (uint8_t)step->args[W15_ARG_ATTACK];
        w15_set_marks(state, unit, WG_W15_BOMBARDING,
                      !w15_in_enemy_zone(state, step->player, w15_cell_of(state, unit)));
    } else {
        const wgi_set stack = wgi_w15_units_at(state, 1 - step->player, w15_hex_in(state, action));
        add_defenders(state, stack, step->args[W15_ARG_ATTACK]);
    }
}

static wgi_objection objection_to_joining(const wg_state *state, int32_t piece)
{
    const w15_position *position = w15_position_of(state);
    if (w15_is_leader(state, piece))
        return WGI_OBJECT("W-19", "{piece} is a leader, and does not fight");
    if (!wgi_set_has(&position->units[position->active], piece))
        return WGI_OBJECT("W-33", "{piece} is not one of your units on the map");
    if (position->pieces[piece].attack != 0)
        return WGI_OBJECT("W-35", "{piece} is already in an attack");
    return w15_objection_to_attacking(state, piece);
}

static wg_status refuse_attacker(const wg_state *state, const w15_front *front,
                                 const w15_draft *draft, int32_t piece, wg_error *err)
{
    const wgi_set in_reach =
        wgi_set_or(wgi_w15_next_to_all(front, draft), guns_in_range(front, draft));
    const wgi_objection objection = objection_to_joining(state, piece);
    if (!wgi_is_allowed(objection))
        return w15_refuse(state, err, piece, objection);
    if (wgi_set_has(&in_reach, piece))
        return refuse_dead_end(w15_name(state, piece), err);

    int32_t nearest = WGI_NO_CELL;
    int32_t least = INT32_MAX;
    WGI_EACH_IN (at, draft->targets) {
        const int32_t distance = w15_range(state, piece, front->targets[at].cell);
        nearest = distance < least ? front->targets[at].cell : nearest;
        least = wgi_min(least, distance);
    }
    return w15_refuse(state, err, piece,
                      least == 1 ? WGI_OBJECT("W-34", "{piece} is not next to every defending hex")
                                 : wgi_w15_objection_to_bombarding(state, piece, nearest));
}

static wg_status refuse_assign(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t piece = w15_piece_in(state, action);
    const int32_t cell = w15_hex_in(state, action);
    w15_front front;
    const w15_draft draft = wgi_w15_survey(state, step->args[W15_ARG_ATTACK], &front);
    if (piece != WG_W15_NONE)
        return refuse_attacker(state, &front, &draft, piece, err);
    if (cell != WGI_NO_CELL)
        return refuse_target(state, &front, &draft, cell, err);
    if (action != WGI_DONE)
        return WG_OK;
    const wgi_set stranded = wgi_w15_stranded(&front, &draft);
    return w15_refuse(state, err, wgi_max(wgi_set_first(&stranded), 0),
                      wgi_w15_objection_to_closing(&front, &draft));
}

const wgi_step_kind wgi_w15_assign_step = {
    .name = "assign",
    .rule = "W-33",
    .prompt = "Add an attacker or another defending hex, or close the attack.",
    .verb = "with",
    .lies_on = W15_UNDER_ASSIGN,
    .phases = W15_IN_PHASE(WG_W15_COMBAT),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[W15_ARG_ATTACK] = W15_ATTACK_NUMBER},
    .ask = ask_assign,
    .answer = assign,
    .refuse = refuse_assign,
    .describe = wgi_w15_describe_assign,
    .annotate = wgi_w15_note_assign,
};

/* W-38: attacks are resolved in any order. Each is named by its lowest defending hex. */
static wgi_need ask_resolve(wg_state *state, wgi_step *step)
{
    const w15_position *position = w15_position_of(state);
    wgi_set seen = WGI_EMPTY_SET;
    WGI_EACH_IN (unit, position->units[1 - step->player]) {
        const int32_t number = position->pieces[unit].attack;
        if (position->pieces[unit].is_excused) {
            wgi_w15_end_attack(state, number);
            return WGI_NOTHING;
        }
        if (number == 0 || wgi_set_has(&seen, number))
            continue;
        const w15_attack attack = wgi_w15_attack_numbered(state, number);
        wgi_set_add(&seen, number);
        w15_offer_hex(state, wgi_w15_lowest_hex(state, &attack.defenders));
    }
    return wgi_decide_or_finish(state);
}

/* W-38: a unit that has retreated into the hex is no defender. */
int32_t wgi_w15_attack_on(const wg_state *state, int32_t cell)
{
    const wgi_set stack = wgi_w15_units_at(state, 1 - w15_active(state), cell);
    int32_t number = 0;
    WGI_EACH_IN (unit, stack)
        number = wgi_max(number, w15_piece_of(state, unit)->attack);
    return number;
}

void wgi_w15_start_fight(wg_state *state, int32_t number)
{
    const int32_t attacker = w15_attacker(state, number);
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        w15_piece *piece = w15_piece_of(state, id);
        if (piece->attack == number && piece->status == WG_W15_ON_MAP)
            piece->origin = piece->cell;
    }
    wgi_push(state, W15_STEP_ADVANCE, attacker, number, 0, 0);
    wgi_push(state, W15_STEP_AFTERMATH, attacker, number, 0, 0);
    wgi_push(state, W15_STEP_COMBAT, attacker, number, 0, 0);
}

static void resolve(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    const int32_t number = wgi_w15_attack_on(state, w15_hex_in(state, action));
    if (wgi_effects_are_heard(state))
        wgi_w15_note_fight(state, number);
    wgi_w15_start_fight(state, number);
}

const wgi_step_kind wgi_w15_resolve_step = {
    .name = "resolve",
    .rule = "W-38",
    .prompt = "Pick a declared attack to resolve.",
    .verb = "resolve",
    .lies_on = W15_PHASE_STEPS,
    .phases = W15_IN_PHASE(WG_W15_COMBAT),
    .whose = WG_ACTIVE_PLAYER,
    .ask = ask_resolve,
    .answer = resolve,
    .annotate = wgi_w15_note_resolve,
};

void wgi_w15_leave_attack(wg_state *state, int32_t id)
{
    w15_piece *piece = w15_piece_of(state, id);
    piece->attack = 0;
    piece->origin = WGI_NO_CELL;
    piece->is_excused = false;
    w15_set_marks(state, id, WG_W15_BOMBARDING | WG_W15_CHARGING, false);
}

void wgi_w15_end_attack(wg_state *state, int32_t number)
{
    for (int32_t id = 0; id < state->rules->piece_count; id++)
        if (w15_piece_of(state, id)->attack == number)
            wgi_w15_leave_attack(state, id);
}

wgi_need wgi_w15_ask_pick(wg_state *state, const wgi_step *step, w15_pick_rule *rule)
{
    const w15_attack attack = wgi_w15_attack_in(state, step);
    wgi_offer(state, WGI_DONE);
    WGI_EACH_IN (unit, attack.adjacent)
        if (wgi_is_allowed(rule(state, &attack, unit)))
            wgi_offer(state, W15_FIRST_PIECE + unit);
    return WGI_DECISION;
}

wg_status wgi_w15_refuse_pick(const wg_state *state, const wgi_step *step, wg_action action,
                              w15_pick_rule *rule, wg_error *err)
{
    const int32_t unit = w15_piece_in(state, action);
    if (unit == WG_W15_NONE)
        return WG_OK;
    const w15_attack attack = wgi_w15_attack_in(state, step);
    return w15_refuse(state, err, unit, rule(state, &attack, unit));
}
