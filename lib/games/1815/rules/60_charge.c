/* Cavalry and shock: W-60 to W-65. Picking who charges is the last part of declaring an attack. */
#include "games/1815/rules/rules.h"

/* W-62 */
static wgi_objection objection_in_ground(const wg_state *state, const w15_attack *attack,
                                         int32_t unit)
{
    WGI_EACH_IN (defender, attack->defenders) {
        const int32_t cell = w15_cell_of(state, defender);
        const w15_hex *hex = w15_hex_at(state, cell);
        if (w15_terrain_of(state, hex->cover)->stops_charges ||
            w15_terrain_of(state, hex->height)->stops_charges)
            return WGI_OBJECT("W-62", "{piece} may not charge into that terrain");
        if (w15_between(state, w15_cell_of(state, unit), cell)->stops_charges)
            return WGI_OBJECT("W-62", "{piece} may not charge across a brook");
    }
    return WGI_ALLOWED;
}

wgi_objection wgi_w15_objection_to_charging(const wg_state *state, const w15_attack *attack,
                                            int32_t unit)
{
    if (!wgi_set_has(&attack->adjacent, unit))
        return WGI_OBJECT("W-61", "{piece} is not an adjacent attacker in this attack");
    if (w15_counter_of(state, unit)->shock == 0)
        return WGI_OBJECT("W-61", "{piece} has no shock value");
    if (wgi_set_has(&attack->chargers, unit))
        return WGI_OBJECT("W-61", "{piece} is already charging");
    if (w15_is_night(state))
        return WGI_OBJECT("W-66", "{piece} may not charge at night");
    if (w15_piece_of(state, unit)->blown != 0 || w15_is_marked(state, unit, WG_W15_DISRUPTED))
        return WGI_OBJECT("W-62", "{piece} is blown or disrupted, and may not charge");
    const wgi_objection objection = objection_in_ground(state, attack, unit);
    if (!wgi_is_allowed(objection))
        return objection;

    /* W-60, with the threshold that W-E8 corrects. */
    w15_odds odds;
    wgi_w15_find_odds(state, attack, &odds);
    return wgi_reaches_ratio(&w15_tables_of(state)->charge_threshold, odds.sum.attack,
                             odds.sum.defence)
               ? WGI_ALLOWED
               : WGI_OBJECT("W-60", "{piece} may not charge at such low odds");
}

static wgi_need ask_charge(wg_state *state, wgi_step *step)
{
    return wgi_w15_ask_pick(state, step, wgi_w15_objection_to_charging);
}

static void charge(wg_state *state, wgi_step *step, int32_t action)
{
    if (action != WGI_DONE) {
        w15_set_marks(state, action - W15_FIRST_PIECE, WG_W15_CHARGING, true);
        return;
    }
    const int32_t number = step->args[W15_ARG_ATTACK];
    wgi_pop(state);
    if (w15_is_caused(state, number))
        return; /* it was declared when it was caused */
    if (wgi_is_listening(state))
        wgi_w15_report_declaration(state, number, "W-33");
    if (wgi_effects_are_heard(state))
        wgi_w15_hear_declaration(state, number);
}

static wg_status refuse_charge(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    return wgi_w15_refuse_pick(state, step, action, wgi_w15_objection_to_charging, err);
}

const wgi_step_kind wgi_w15_charge_step = {
    .name = "charge",
    .rule = "W-61",
    .prompt = "Pick any units that charge. The highest shock value is added to the die.",
    .verb = "charge",
    .lies_on = W15_UNDER_CHARGE,
    .phases = W15_IN_PHASE(WG_W15_COMBAT),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[W15_ARG_ATTACK] = W15_ATTACK_NUMBER},
    .is_caused = wgi_w15_is_caused_step,
    .ask = ask_charge,
    .answer = charge,
    .refuse = refuse_charge,
    .annotate = wgi_w15_note_charge,
};

void wgi_w15_set_blown(wg_state *state, int32_t unit, bool is_blown, const char *rules)
{
    if (!w15_may_mark(state, unit, WG_W15_BLOWN, is_blown, rules))
        return;
    w15_piece_of(state, unit)->blown = is_blown ? w15_position_of(state)->turn : 0;
    w15_may_be_hindered(state, unit);
    WGI_EVENT(state, is_blown ? "blown" : "rested", rules,
              is_blown ? "{unit} is blown." : "{unit} is no longer blown.", W15_UNIT(state, unit));
}

/* W-63: cavalry that charged is blown, whatever the result. */
void wgi_w15_blow_cavalry(wg_state *state, wgi_set chargers)
{
    WGI_EACH_IN (unit, chargers)
        if (w15_counter_of(state, unit)->type == WG_W15_CAVALRY)
            wgi_w15_set_blown(state, unit, true, "W-63");
}

/* W-65: cavalry is rested in the second turn after it was blown, wherever it is. */
void wgi_w15_rest_cavalry(wg_state *state)
{
    w15_position *position = w15_position_of(state);
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        const w15_piece *piece = &position->pieces[id];
        if (piece->blown != 0 && piece->blown + 2 <= position->turn &&
            w15_side_of(state, id) == position->active)
            wgi_w15_set_blown(state, id, false, "W-65");
    }
}
