/* Charges: the last part of declaring an attack. */
#include "games/1815/rules/rules.h"

/* W-62 */
static w15_bar bar_in_ground(const wg_state *state, const w15_attack *attack, int32_t unit)
{
    W15_EACH (defender, attack->defenders) {
        const int32_t cell = w15_cell_of(state, defender);
        const w15_hex *hex = w15_hex_at(state, cell);
        if (w15_terrain_of(state, hex->cover)->stops_charges ||
            w15_terrain_of(state, hex->height)->stops_charges)
            return W15_BAR("W-62", "may not charge into that terrain");
        if (w15_between(state, w15_cell_of(state, unit), cell)->stops_charges)
            return W15_BAR("W-62", "may not charge across a brook");
    }
    return W15_ALLOWED;
}

w15_bar wgi_w15_bar_to_charging(const wg_state *state, const w15_attack *attack, int32_t unit)
{
    if (!w15_has(&attack->adjacent, unit))
        return W15_BAR("W-61", "is not an adjacent attacker in this attack");
    if (w15_counter_of(state, unit)->shock == 0)
        return W15_BAR("W-61", "has no shock value");
    if (w15_has(&attack->chargers, unit))
        return W15_BAR("W-61", "is already charging");
    if (w15_is_night(state))
        return W15_BAR("W-66", "may not charge at night");
    if (w15_piece_of(state, unit)->blown != 0 || w15_is_marked(state, unit, WG_W15_DISRUPTED))
        return W15_BAR("W-62", "is blown or disrupted, and may not charge");
    const w15_bar bar = bar_in_ground(state, attack, unit);
    if (w15_bars(bar))
        return bar;

    /* W-60, with the threshold that W-E8 corrects. */
    w15_odds odds;
    wgi_w15_reckon(state, attack, &odds);
    return wgi_reaches_ratio(&w15_tables_of(state)->charge_threshold, odds.sum.attack,
                             odds.sum.defence)
               ? W15_ALLOWED
               : W15_BAR("W-60", "may not charge at such low odds");
}

static wgi_need ask_charge(wg_state *state, wgi_step *step)
{
    const w15_attack attack = wgi_w15_attack_numbered(state, step->args[0]);
    wgi_offer(state, WGI_DONE);
    W15_EACH (unit, attack.adjacent)
        if (!w15_bars(wgi_w15_bar_to_charging(state, &attack, unit)))
            wgi_offer(state, W15_FIRST_PIECE + unit);
    return WGI_DECISION;
}

static void report_declaration(const wg_state *state, int32_t number)
{
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    char attackers[256];
    char defenders[256];
    char odds[64];
    wgi_writer out = wgi_writer_on(attackers, sizeof attackers);
    wgi_w15_write_ids(state, w15_either(attack.adjacent, attack.guns), &out);
    out = wgi_writer_on(defenders, sizeof defenders);
    wgi_w15_write_ids(state, attack.defenders, &out);
    out = wgi_writer_on(odds, sizeof odds);
    wgi_w15_write_odds(state, &attack, &out);
    WGI_EVENT(state, "declared", "W-33", "{attackers} will attack {defenders} at {cell}: {odds}.",
              WG_SIDE("side", w15_position_of(state)->active),
              WG_CELL("cell", wgi_w15_lowest_hex(state, &attack.defenders)),
              WG_TEXT("attackers", attackers), WG_TEXT("defenders", defenders),
              WG_TEXT("odds", odds));
}

static void charge(wg_state *state, wgi_step *step, int32_t action)
{
    if (action != WGI_DONE) {
        w15_set_marks(state, action - W15_FIRST_PIECE, WG_W15_CHARGING, true);
        return;
    }
    if (wgi_is_listening(state))
        report_declaration(state, step->args[0]);
    wgi_pop(state);
}

static wg_status refuse_charge(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t unit = w15_piece_in(state, action);
    if (unit == WG_W15_NONE)
        return WG_OK;
    const w15_attack attack = wgi_w15_attack_numbered(state, step->args[0]);
    return w15_refuse(err, w15_id(state, unit), wgi_w15_bar_to_charging(state, &attack, unit));
}

static void hint_charge(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_note *note)
{
    (void)step;
    const int32_t unit = w15_piece_in(state, action);
    if (unit == WG_W15_NONE) {
        wgi_write(&note->hint, "no more units charge");
        return;
    }
    const w15_counter *counter = w15_counter_of(state, unit);
    note->cell = w15_cell_of(state, unit);
    wgi_writef(&note->hint, "shock %d%s", counter->shock,
               counter->type == WG_W15_CAVALRY ? ", and it will be blown" : "");
}

const wgi_step_kind wgi_w15_charge_step = {
    .name = "charge",
    .args = {WGI_ANY_NUMBER},
    .rule = "W-61",
    .prompt = "Pick any units that charge. The highest shock value is added to the die.",
    .verb = "charge",
    .ask = ask_charge,
    .answer = charge,
    .refuse = refuse_charge,
    .annotate = hint_charge,
};
