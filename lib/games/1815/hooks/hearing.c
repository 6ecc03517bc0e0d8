/* Telling variants what the rules are doing, and taking in their amendments. */
#include "games/1815/rules/rules.h"

int32_t wgi_w15_propose(wg_state *state, wg_effect *effect)
{
    if (wgi_amend_effect(state, effect) != 0)
        wgi_tell_effect(state, effect);
    return effect->amount;
}

int32_t wgi_w15_propose_hex(wg_state *state, int32_t piece, int32_t to, const char *rule)
{
    wg_effect effect = {.type = w15_is_on_map(state, piece) ? WG_EFFECT_MOVE : WG_EFFECT_ARRIVAL,
                        W15_OF(state, piece),
                        .to = to,
                        .amount = 1,
                        .rule = rule};
    return wgi_w15_propose(state, &effect) != 0 ? effect.to : WGI_NO_CELL;
}

bool wgi_w15_hear_retreat(wg_state *state, int32_t piece, int32_t *to, const char *rule)
{
    if (!wgi_effects_are_heard(state))
        return true;
    wg_effect effect = {
        .type = WG_EFFECT_RETREAT, W15_OF(state, piece), .to = *to, .amount = 1, .rule = rule};
    if (wgi_amend_effect(state, &effect) == 0)
        return false;
    *to = effect.to;
    return true;
}

/* It is off if a side has no unit in the attack, as in a position that was typed by hand. */
w15_fight wgi_w15_fight_of(const wg_state *state, const w15_attack *attack)
{
    const wgi_set attackers = wgi_set_or(attack->adjacent, attack->guns);
    if (wgi_set_is_empty(attackers) || wgi_set_is_empty(attack->defenders))
        return (w15_fight){.is_on = false};
    const int32_t piece = wgi_set_first(&attackers);
    return (w15_fight){.from = (int16_t)w15_cell_of(state, piece),
                       .to = (int16_t)wgi_w15_lowest_hex(state, &attack->defenders),
                       .result = WG_W15_NONE,
                       .piece = (uint8_t)piece,
                       .is_on = true};
}

wg_effect wgi_w15_effect_of(const wg_state *state, const w15_fight *fight)
{
    return (wg_effect){.type = WG_EFFECT_ATTACK,
                       .player = w15_side_of(state, fight->piece),
                       .piece = fight->piece,
                       .cell = fight->from,
                       .to = fight->to,
                       .amount = 1,
                       .result = fight->result,
                       .by_variant = fight->caused != 0,
                       .rule = "W-33"};
}

/* A cancelled attack stays declared, or the duty to attack would have it declared again. */
void wgi_w15_hear_declaration(wg_state *state, int32_t number)
{
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    const w15_fight fight = wgi_w15_fight_of(state, &attack);
    if (!fight.is_on)
        return;
    wg_effect effect = wgi_w15_effect_of(state, &fight);
    if (wgi_amend_effect(state, &effect) != 0)
        return;
    WGI_EACH_IN (unit, attack.defenders)
        w15_piece_of(state, unit)->is_excused = true;
    WGI_EVENT(state, "cancelled", effect.rule, "The attack on {cell} is called off.",
              WG_CELL("cell", fight.to));
}

void wgi_w15_note_fight(wg_state *state, int32_t number)
{
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    w15_position_of(state)->fight = wgi_w15_fight_of(state, &attack);
}

int32_t wgi_w15_hear_result(wg_state *state, int32_t number, int32_t roll, int32_t result)
{
    w15_fight *fight = &w15_position_of(state)->fight;
    if (!fight->is_on && wgi_w15_number_of_fight(state) == number)
        wgi_w15_note_fight(state, number); /* the position was typed by hand */
    if (!fight->is_on)
        return result;
    wg_effect effect = wgi_w15_effect_of(state, fight);
    effect.type = WG_EFFECT_RESULT;
    effect.amount = roll;
    effect.result = result;
    effect.rule = "W-44";
    (void)wgi_w15_propose(state, &effect);
    if (effect.result != result && wgi_is_listening(state))
        wgi_w15_report_amendment(state, number, &effect);
    fight->result = (int16_t)effect.result;
    return effect.result;
}
