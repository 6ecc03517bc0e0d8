/* Resolving attacks (W-38): the die, losses, and what follows the retreats. */
#include <string.h>

#include "core/state/chance.h"
#include "games/1815/rules/rules.h"

/* An attack goes by its lowest defending hex. */
static wgi_need ask_resolve(wg_state *state, wgi_step *step)
{
    const w15_position *position = w15_position_of(state);
    w15_set seen = W15_EMPTY;
    W15_EACH (unit, position->units[1 - step->player]) {
        const int32_t number = position->pieces[unit].attack;
        if (number == 0 || w15_has(&seen, number))
            continue;
        const w15_attack attack = wgi_w15_attack_numbered(state, number);
        w15_add(&seen, number);
        w15_offer_hex(state, wgi_w15_lowest_hex(state, &attack.defenders));
    }
    return w15_decide_or_pop(state);
}

/* W-38: a unit that has retreated into the hex is no defender. */
static int32_t attack_on(const wg_state *state, int32_t side, int32_t cell)
{
    const w15_set stack = wgi_w15_units_at(state, 1 - side, cell);
    int32_t number = 0;
    W15_EACH (unit, stack)
        number = wgi_max(number, w15_piece_of(state, unit)->attack);
    return number;
}

static void resolve(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t number = attack_on(state, step->player, w15_hex_in(state, action));
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        w15_piece *piece = w15_piece_of(state, id);
        if (piece->attack == number && piece->status == WG_W15_ON_MAP)
            piece->origin = piece->cell;
    }
    w15_push(state, W15_STEP_ADVANCE, number);
    w15_push(state, W15_STEP_AFTERMATH, number);
    w15_push(state, W15_STEP_COMBAT, number);
}

static void hint_resolve(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    (void)action;
    const w15_attack attack =
        wgi_w15_attack_numbered(state, attack_on(state, step->player, note->cell));
    wgi_w15_write_odds(state, &attack, &note->hint);
}

const wgi_step_kind wgi_w15_resolve_step = {
    .name = "resolve",
    .rule = "W-38",
    .prompt = "Pick a declared attack to resolve.",
    .verb = "resolve",
    .ask = ask_resolve,
    .answer = resolve,
    .annotate = hint_resolve,
};

/* The units of a side that a result strikes. W-E3: bombarding artillery is never among them. */
w15_set wgi_w15_struck(const wg_state *state, int32_t number, int32_t side)
{
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    if (side != w15_position_of(state)->active)
        return attack.defenders;
    return w15_rule(state, W15_BOMBARDING_IS_SAFE) ? attack.adjacent
                                                   : w15_either(attack.adjacent, attack.guns);
}

static void report_roll(const wg_state *state, const w15_odds *odds, int32_t roll, int32_t result)
{
    static const char *const meanings[W15_RESULTS] = {"no effect",
                                                      "each side loses a step",
                                                      "the attackers retreat",
                                                      "the attackers lose a step and retreat",
                                                      "the attackers are eliminated",
                                                      "the defenders retreat",
                                                      "the defenders lose a step and retreat",
                                                      "the defenders are eliminated"};
    const wg_value facts[] = {WG_SIDE("side", w15_position_of(state)->active),
                              WG_CELL("cell", odds->sum.cell),
                              WG_NUMBER("attack", odds->sum.attack),
                              WG_NUMBER("defence", odds->sum.defence),
                              WG_TEXT("base", w15_column_name(state, odds->base)),
                              WG_NUMBER("shift", odds->sum.shift),
                              WG_TEXT("odds", w15_column_name(state, odds->column)),
                              WG_NUMBER("roll", roll),
                              WG_NUMBER("shock", odds->sum.modifier),
                              WG_NUMBER("total", roll + odds->sum.modifier),
                              WG_TEXT("result", wgi_w15_result_names[result]),
                              WG_TEXT("meaning", meanings[result])};
    wg_value values[WGI_COUNT(facts) + WGI_COUNT(odds->reasons)];
    memcpy(values, facts, sizeof facts);
    memcpy(values + WGI_COUNT(facts), odds->reasons, (size_t)odds->reason_count * sizeof *values);
    wgi_emit(state, WG_SEEN_BY_ALL, "combat", "W-40 W-44",
             odds->reason_count > 0
                 ? "At {cell}, {attack} against {defence} is {base} ({modifiers}). A roll of "
                   "{roll} is row {total} at {odds}: {result}, {meaning}."
                 : "At {cell}, {attack} against {defence} is {odds}. A roll of {roll}: {result}, "
                   "{meaning}.",
             values, WGI_COUNT(facts) + odds->reason_count);
}

/* W-45, W-46, W-47, W-48. The last step to be pushed is done first. */
static void apply_result(wg_state *state, int32_t number, int32_t result)
{
    const int32_t attacker = w15_position_of(state)->active;
    const int32_t loser = result >= W15_DR ? 1 - attacker : attacker;
    if (result == W15_AE || result == W15_DE) {
        const w15_set struck = wgi_w15_struck(state, number, loser);
        W15_EACH (unit, struck)
            wgi_w15_eliminate(state, unit, "W-45");
    } else if (result == W15_EX) {
        wgi_push(state, W15_STEP_LOSS, attacker, number, result, 0);
        wgi_push(state, W15_STEP_LOSS, 1 - attacker, number, result, 0);
    } else if (result != W15_NE) {
        wgi_push(state, W15_STEP_RETREAT, loser, number, 0, 0);
        if (result == W15_AL || result == W15_DL)
            wgi_push(state, W15_STEP_LOSS, loser, number, result, 0);
    }
}

static void fight(wg_state *state, wgi_step *step, int32_t face)
{
    const int32_t number = step->args[0];
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    w15_odds odds;
    wgi_w15_reckon(state, &attack, &odds);
    const int32_t result = wgi_w15_result(state, &odds, face + 1);
    if (wgi_is_listening(state))
        report_roll(state, &odds, face + 1, result);
    wgi_pop(state);
    apply_result(state, number, result);
}

const wgi_step_kind wgi_w15_combat_step = {
    .name = "combat",
    .args = {WGI_ANY_NUMBER},
    .rule = "W-44",
    .prompt = "Roll for the attack.",
    .ask = wgi_ask_roll,
    .answer = fight,
    .urn = wgi_one_die_urn,
};

static wgi_need ask_loss(wg_state *state, wgi_step *step)
{
    w15_offer_pieces(state, wgi_w15_struck(state, step->args[0], step->player));
    return w15_decide_or_pop(state);
}

static void take_loss(wg_state *state, wgi_step *step, int32_t action)
{
    const char *rules = step->args[1] == W15_EX ? "W-8 W-48" : "W-8 W-47";
    wgi_pop(state);
    wgi_w15_lose_step(state, action - W15_FIRST_PIECE, rules);
}

static wg_status refuse_loss(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    const int32_t unit = w15_piece_in(state, action);
    const w15_attack attack = wgi_w15_attack_numbered(state, step->args[0]);
    if (unit != WG_W15_NONE && w15_has(&attack.guns, unit) &&
        w15_side_of(state, unit) == step->player)
        return wgi_forbid(err, "W-E3", "%s is bombarding, and takes no loss", w15_id(state, unit));
    return wgi_forbid(err, step->args[1] == W15_EX ? "W-48" : "W-47",
                      "one of your units in this combat must lose a step");
}

const wgi_step_kind wgi_w15_loss_step = {
    .name = "loss",
    .args = {WGI_ANY_NUMBER, WGI_ANY_NUMBER},
    .rule = "W-47",
    .prompt = "Pick the unit that loses a step.",
    .verb = "lose",
    .ask = ask_loss,
    .answer = take_loss,
    .refuse = refuse_loss,
    .annotate = wgi_w15_hint_piece,
};

/* Whether a result has changed a leader's lot: a unit has left his hex, or fallen back by him. */
static bool is_touched(const wg_state *state, int32_t number, int32_t leader)
{
    const int32_t cell = w15_cell_of(state, leader);
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        const w15_piece *piece = w15_piece_of(state, id);
        if (piece->attack != number || piece->cell == piece->origin)
            continue;
        if (piece->origin == cell ||
            (piece->cell != WGI_NO_CELL && w15_side_of(state, id) != w15_side_of(state, leader) &&
             w15_distance(state, piece->cell, cell) == 1))
            return true;
    }
    return false;
}

static wgi_need settle_aftermath(wg_state *state, wgi_step *step)
{
    const int32_t number = step->args[0];
    const w15_attack attack = wgi_w15_attack_numbered(state, number);

    /* W-63: cavalry that charged is blown, whatever the result. */
    W15_EACH (unit, attack.chargers) {
        if (w15_counter_of(state, unit)->type == WG_W15_CAVALRY) {
            w15_piece_of(state, unit)->blown = w15_position_of(state)->turn;
            WGI_EVENT(state, "blown", "W-63", "{unit} is blown.", W15_UNIT(state, unit));
        }
    }

    /* W-21: a leader who is left alone in an enemy zone of control escapes. */
    W15_EACH (leader, w15_tables_of(state)->leaders) {
        const int32_t side = w15_side_of(state, leader);
        const int32_t cell = w15_cell_of(state, leader);
        if (cell != WGI_NO_CELL && w15_in_enemy_zone(state, side, cell) &&
            !w15_holds(state, side, cell) && is_touched(state, number, leader))
            wgi_w15_displace(state, leader);
    }
    wgi_pop(state);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_w15_aftermath_step = {
    .name = "aftermath", .args = {WGI_ANY_NUMBER}, .rule = "W-63", .ask = settle_aftermath};

void wgi_w15_end_attack(wg_state *state, int32_t number)
{
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        w15_piece *piece = w15_piece_of(state, id);
        if (piece->attack == number) {
            piece->attack = 0;
            piece->origin = WGI_NO_CELL;
            w15_set_marks(state, id, WG_W15_BOMBARDING | WG_W15_CHARGING, false);
        }
    }
}
