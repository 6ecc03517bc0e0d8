/* Declaring attacks (W-33): a defending hex, then more hexes and the attackers, then any charge. */
#include "games/1815/rules/front.h"

static bool can_add_target(const w15_front *front, w15_draft draft, int32_t at)
{
    w15_add(&draft.targets, at);
    return wgi_w15_can_be_whole(front, &draft);
}

static void offer_targets(wg_state *state, const w15_front *front, const w15_draft *draft)
{
    for (int32_t at = 0; at < front->count; at++)
        if (!w15_has(&draft->targets, at) && can_add_target(front, *draft, at))
            w15_offer_hex(state, front->targets[at].cell);
}

static const w15_target *obliged_target(const w15_front *front)
{
    for (int32_t at = 0; at < front->count; at++)
        if (front->targets[at].is_obliged)
            return &front->targets[at];
    return NULL;
}

/* Duties that cannot be met lapse. Only a position typed by hand, or a variant, can leave any. */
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
static void add_defenders(wg_state *state, const w15_set *stack, int32_t number)
{
    W15_EACH (unit, *stack)
        w15_piece_of(state, unit)->attack = (uint8_t)number;
}

/* An attack is numbered after its first defender, who is in no other. */
static void open_attack(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE) {
        wgi_pop(state);
        return;
    }
    const w15_set stack = wgi_w15_units_at(state, 1 - step->player, w15_hex_in(state, action));
    const int32_t number = w15_first(&stack) + 1;
    add_defenders(state, &stack, number);
    w15_push(state, W15_STEP_ASSIGN, number);
}

/* For a hex that nothing can reach: the reason of a gun that is in range, if there is one. */
static wg_status refuse_unreached(const wg_state *state, int32_t side, int32_t cell, wg_error *err)
{
    W15_EACH (unit, w15_position_of(state)->units[side]) {
        const int32_t distance = w15_distance(state, w15_cell_of(state, unit), cell);
        if (distance > (w15_counter_of(state, unit)->gait == W15_WHEELED ? 2 : 1))
            continue;
        w15_bar bar = w15_bar_to_attacking(state, unit);
        if (w15_piece_of(state, unit)->attack != 0)
            bar = W15_BAR("W-35", "is already in an attack");
        else if (!w15_bars(bar) && distance == 2)
            bar = wgi_w15_bar_to_bombarding(state, unit, cell);
        if (w15_bars(bar))
            return w15_refuse(err, w15_id(state, unit), bar);
    }
    return wgi_forbid(err, "W-33", "no unit can attack %s", w15_label(state, cell));
}

static wg_status refuse_dead_end(const char *subject, wg_error *err)
{
    return wgi_forbid(err, "W-37", "with %s in this attack, a compulsory one could not be made",
                      subject);
}

static wg_status refuse_target(const wg_state *state, const w15_front *front,
                               const w15_draft *draft, int32_t cell, wg_error *err)
{
    const int32_t side = w15_position_of(state)->active;
    const char *label = w15_label(state, cell);
    const w15_set stack = wgi_w15_units_at(state, 1 - side, cell);
    if (w15_is_empty(stack))
        return wgi_forbid(err, "W-33", "there is no enemy unit at %s", label);
    if (w15_piece_of(state, w15_first(&stack))->attack != 0)
        return wgi_forbid(err, "W-35", "%s is already under attack", label);
    const int32_t at = wgi_w15_target_at(front, cell);
    if (w15_is_empty(draft->targets))
        return at < 0 ? refuse_unreached(state, side, cell, err) : refuse_dead_end(label, err);

    const w15_set units =
        at < 0 ? W15_EMPTY
               : w15_both(wgi_w15_next_to_all(front, &draft->targets), front->targets[at].adjacent);
    if (!w15_is_empty(units) && w15_is_within(draft->adjacent, units))
        return refuse_dead_end(label, err);
    if (w15_is_empty(wgi_w15_next_to_all(front, &draft->targets)))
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
    if (!w15_is_empty(front.obliged))
        return wgi_forbid(err, "W-36", "%s is next to the enemy, and must attack",
                          w15_id(state, w15_first(&front.obliged)));
    const w15_target *target = obliged_target(&front);
    return target == NULL
               ? WG_OK
               : wgi_forbid(err, "W-37", "%s is next to an able unit, and must be attacked",
                            w15_label(state, target->cell));
}

static void hint_target(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_note *note)
{
    if (action == WGI_DONE) {
        wgi_write(&note->hint, "declare no more attacks");
        return;
    }
    const w15_set stack = wgi_w15_units_at(state, 1 - step->player, note->cell);
    int32_t defence = 0;
    W15_EACH (unit, stack)
        defence += wgi_w15_effective_value(state, unit, false);
    wgi_w15_write_ids(state, stack, &note->hint);
    wgi_writef(&note->hint, ", defending with %d", (int)defence);
}

const wgi_step_kind wgi_w15_declare_step = {
    .name = "declare",
    .rule = "W-33",
    .prompt = "Pick a hex to attack. All attacks are declared before any is resolved.",
    .verb = "attack",
    .ask = ask_declare,
    .answer = open_attack,
    .refuse = refuse_declare,
    .annotate = hint_target,
};

/* W-57: a gun may join if it can bombard any one of the defending hexes. */
static w15_set guns_in_range(const w15_front *front, const w15_draft *draft)
{
    w15_set guns = W15_EMPTY;
    W15_EACH (at, draft->targets)
        guns = w15_either(guns, front->targets[at].guns);
    return guns;
}

static void offer_attackers(wg_state *state, const w15_front *front, const w15_draft *draft)
{
    const w15_set guns = guns_in_range(front, draft);
    const w15_set others = w15_except(w15_either(wgi_w15_next_to_all(front, &draft->targets), guns),
                                      w15_either(draft->adjacent, draft->guns));
    W15_EACH (unit, others) {
        w15_draft larger = *draft;
        w15_add(w15_has(&guns, unit) ? &larger.guns : &larger.adjacent, unit);
        if (wgi_w15_can_be_whole(front, &larger))
            wgi_offer(state, W15_FIRST_PIECE + unit);
    }
}

static wgi_need ask_assign(wg_state *state, wgi_step *step)
{
    w15_front front;
    const w15_draft draft = wgi_w15_survey(state, step->args[0], &front);
    if (!w15_is_empty(draft.targets)) {
        offer_attackers(state, &front, &draft);
        offer_targets(state, &front, &draft);
        if (wgi_w15_is_whole(&front, &draft))
            wgi_offer(state, WGI_DONE);
    }
    return w15_decide_or_pop(state);
}

static void assign(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t unit = w15_piece_in(state, action);
    if (action == WGI_DONE) {
        step->kind = W15_STEP_CHARGE;
    } else if (unit != WG_W15_NONE) {
        w15_piece_of(state, unit)->attack = (uint8_t)step->args[0];
        w15_set_marks(state, unit, WG_W15_BOMBARDING,
                      !w15_in_enemy_zone(state, step->player, w15_cell_of(state, unit)));
    } else {
        const w15_set stack = wgi_w15_units_at(state, 1 - step->player, w15_hex_in(state, action));
        add_defenders(state, &stack, step->args[0]);
    }
}

static w15_bar bar_to_joining(const wg_state *state, int32_t piece)
{
    const w15_position *position = w15_position_of(state);
    if (w15_is_leader(state, piece))
        return W15_BAR("W-19", "is a leader, and does not fight");
    if (!w15_has(&position->units[position->active], piece))
        return W15_BAR("W-33", "is not one of your units on the map");
    if (position->pieces[piece].attack != 0)
        return W15_BAR("W-35", "is already in an attack");
    return w15_bar_to_attacking(state, piece);
}

static wg_status refuse_attacker(const wg_state *state, const w15_front *front,
                                 const w15_draft *draft, int32_t piece, wg_error *err)
{
    const w15_set in_reach =
        w15_either(wgi_w15_next_to_all(front, &draft->targets), guns_in_range(front, draft));
    const w15_bar bar = bar_to_joining(state, piece);
    if (w15_bars(bar))
        return w15_refuse(err, w15_id(state, piece), bar);
    if (w15_has(&in_reach, piece))
        return refuse_dead_end(w15_id(state, piece), err);

    int32_t nearest = WGI_NO_CELL;
    int32_t least = INT32_MAX;
    W15_EACH (at, draft->targets) {
        const int32_t distance =
            w15_distance(state, w15_cell_of(state, piece), front->targets[at].cell);
        nearest = distance < least ? front->targets[at].cell : nearest;
        least = wgi_min(least, distance);
    }
    return w15_refuse(err, w15_id(state, piece),
                      least == 1 ? W15_BAR("W-34", "is not next to every defending hex")
                                 : wgi_w15_bar_to_bombarding(state, piece, nearest));
}

static wg_status refuse_closing(const wg_state *state, const w15_front *front,
                                const w15_draft *draft, wg_error *err)
{
    const w15_set stranded = w15_except(wgi_w15_stranded(front, &draft->targets), draft->adjacent);
    if (w15_is_empty(w15_either(draft->adjacent, draft->guns)))
        return wgi_forbid(err, "W-33", "an attack needs at least one attacker");
    if (w15_is_empty(draft->adjacent) && !w15_is_one(&draft->targets))
        return wgi_forbid(err, "W-57", "a pure bombardment has only one defending hex");
    if (!w15_is_empty(stranded))
        return wgi_forbid(err, "W-37", "%s must attack, and would have no other hex to attack",
                          w15_id(state, w15_first(&stranded)));
    return wgi_forbid(err, "W-37", "a hex that must be attacked would have nobody to attack it");
}

static wg_status refuse_assign(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t piece = w15_piece_in(state, action);
    const int32_t cell = w15_hex_in(state, action);
    if (cell != WGI_NO_CELL && !w15_holds(state, 1 - step->player, cell))
        return wgi_forbid(err, "W-33", "there is no enemy unit at %s", w15_label(state, cell));
    w15_front front;
    const w15_draft draft = wgi_w15_survey(state, step->args[0], &front);
    if (piece != WG_W15_NONE)
        return refuse_attacker(state, &front, &draft, piece, err);
    if (cell != WGI_NO_CELL)
        return refuse_target(state, &front, &draft, cell, err);
    return action == WGI_DONE ? refuse_closing(state, &front, &draft, err) : WG_OK;
}

static bool describe_assign(const wg_state *state, const wgi_step *step, wg_action action,
                            wgi_writer *out)
{
    (void)step;
    const int32_t cell = w15_hex_in(state, action);
    if (cell != WGI_NO_CELL)
        wgi_writef(out, "and %s", w15_label(state, cell));
    return cell != WGI_NO_CELL;
}

static void hint_assign(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_note *note)
{
    w15_attack attack = wgi_w15_attack_numbered(state, step->args[0]);
    const int32_t unit = w15_piece_in(state, action);
    if (note->cell != WGI_NO_CELL) {
        hint_target(state, step, action, note);
        return;
    }
    if (unit != WG_W15_NONE) {
        wgi_w15_hint_piece(state, step, action, note);
        const bool is_adjacent = w15_in_enemy_zone(state, step->player, note->cell);
        w15_add(is_adjacent ? &attack.adjacent : &attack.guns, unit);
        wgi_write(&note->hint, is_adjacent ? "; makes it " : "; bombards, and makes it ");
    } else {
        wgi_write(&note->hint, "close the attack at ");
    }
    wgi_w15_write_odds(state, &attack, &note->hint);
}

const wgi_step_kind wgi_w15_assign_step = {
    .name = "assign",
    .args = {WGI_ANY_NUMBER},
    .rule = "W-33",
    .prompt = "Add an attacker or another defending hex, or close the attack.",
    .verb = "with",
    .ask = ask_assign,
    .answer = assign,
    .refuse = refuse_assign,
    .describe = describe_assign,
    .annotate = hint_assign,
};
