/*
 * Attacks that variants cause, and those that they break up.
 *
 * A caused attack is fought by the Combat phase's own steps, pushed on whatever is pending. Its
 * units may be in declared attacks too, so those parts are set aside until it is over.
 */
#include "games/1815/rules/rules.h"

/* The bits of a piece's `aside_role`. */
enum {
    BOMBARDS = 1,
    CHARGES = 2,
    EXCUSED = 4
};

/* The advance lies under every step of an attack's resolution. */
int32_t wgi_w15_number_of_fight(const wg_state *state)
{
    const wgi_step *advance = wgi_find_step(state, WGI_STEP(W15_STEP_ADVANCE));
    return advance != NULL ? advance->args[W15_ARG_ATTACK] : 0;
}

/* The sides that have units on the map in an attack, as bits. */
static int32_t sides_in(const wg_state *state, int32_t number)
{
    int32_t sides = 0;
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        const w15_piece *piece = w15_piece_of(state, id);
        if ((piece->attack == number || piece->aside == number) && w15_is_on_map(state, id))
            sides |= 1 << w15_side_of(state, id);
    }
    return sides;
}

int32_t wgi_w15_free_number(const wg_state *state, int32_t wanted)
{
    for (int32_t tries = 0; tries < WG_W15_MAX_PIECES && sides_in(state, wanted) != 0; tries++)
        wanted = wanted % WG_W15_MAX_PIECES + 1;
    return wanted;
}

w15_attack wgi_w15_attack_by(const wg_state *state, int32_t piece, int32_t cell)
{
    const int32_t side = w15_holds(state, WG_W15_FRENCH, cell) ? WG_W15_ALLIED : WG_W15_FRENCH;
    w15_attack attack = {.defenders = wgi_w15_units_at(state, 1 - side, cell)};
    WGI_EACH_IN (unit, w15_position_of(state)->units[side]) {
        if (piece != WG_W15_NONE ? unit != piece
                                 : !wgi_is_allowed(w15_objection_to_attacking(state, unit)))
            continue;
        if (w15_range(state, unit, cell) == 1)
            wgi_set_add(&attack.adjacent, unit);
        else if (wgi_is_allowed(wgi_w15_objection_to_bombarding(state, unit, cell)))
            wgi_set_add(&attack.guns, unit);
    }
    return attack;
}

bool wgi_w15_can_cause_attack(const wg_state *state, const wg_effect *effect)
{
    const w15_attack attack = wgi_w15_attack_by(state, effect->piece, effect->to);
    return wgi_w15_number_of_fight(state) == 0 && wgi_w15_fight_of(state, &attack).is_on;
}

static void enlist(wg_state *state, int32_t unit, int32_t number, bool bombards)
{
    w15_piece *piece = w15_piece_of(state, unit);
    piece->aside = piece->attack;
    piece->aside_role = (uint8_t)(BOMBARDS * w15_is_bombarding(state, unit) +
                                  CHARGES * w15_is_marked(state, unit, WG_W15_CHARGING) +
                                  EXCUSED * piece->is_excused);
    wgi_w15_leave_attack(state, unit);
    piece->attack = (uint8_t)number;
    w15_set_marks(state, unit, WG_W15_BOMBARDING, bombards);
}

static void take_up_again(wg_state *state, int32_t unit)
{
    w15_piece *piece = w15_piece_of(state, unit);
    piece->attack = piece->aside;
    piece->is_excused = (piece->aside_role & EXCUSED) != 0;
    w15_set_marks(state, unit, WG_W15_BOMBARDING, (piece->aside_role & BOMBARDS) != 0);
    w15_set_marks(state, unit, WG_W15_CHARGING, (piece->aside_role & CHARGES) != 0);
    piece->aside = piece->aside_role = 0;
}

void wgi_w15_cause_attack(wg_state *state, const wg_effect *effect)
{
    const w15_attack attack = wgi_w15_attack_by(state, effect->piece, effect->to);
    const int32_t number = wgi_w15_free_number(state, wgi_set_first(&attack.defenders) + 1);
    w15_fight fight = wgi_w15_fight_of(state, &attack);
    fight.caused = (uint8_t)number;
    wg_effect heard = wgi_w15_effect_of(state, &fight);
    heard.rule = effect->rule;
    if (wgi_effects_are_heard(state) && wgi_amend_effect(state, &heard) == 0)
        return;

    const wgi_set units = wgi_set_or(wgi_set_or(attack.adjacent, attack.guns), attack.defenders);
    WGI_EACH_IN (unit, units)
        enlist(state, unit, number, wgi_set_has(&attack.guns, unit));
    w15_position_of(state)->fight = fight;
    if (wgi_is_listening(state))
        wgi_w15_report_declaration(state, number, heard.rule);
    wgi_w15_start_fight(state, number);
    wgi_push(state, W15_STEP_CHARGE, heard.player, number, 0, 0);
}

/* Such a step can be pending in any phase, and on any other. */
bool wgi_w15_is_caused_step(const wg_state *state, const wgi_step *step)
{
    if (step->kind == W15_STEP_RETREAT_TO)
        return wgi_allows_effects(state);
    return w15_is_caused(state, step->kind == W15_STEP_ADVANCE_TO ? wgi_w15_number_of_fight(state)
                                                                  : step->args[W15_ARG_ATTACK]);
}

/* Ends an attack of which the position keeps a w15_fight. */
void wgi_w15_end_fight(wg_state *state, int32_t number)
{
    w15_fight *fight = &w15_position_of(state)->fight;
    if (wgi_effects_are_heard(state)) {
        const wg_effect effect = wgi_w15_effect_of(state, fight);
        wgi_tell_effect(state, &effect);
    }
    *fight = (w15_fight){.is_on = false};

    wgi_set displaced = WGI_EMPTY_SET;
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        const w15_piece *piece = w15_piece_of(state, id);
        if (piece->attack != number)
            continue;
        if (piece->cell != piece->origin)
            wgi_set_add(&displaced, id);
        wgi_w15_leave_attack(state, id);
        take_up_again(state, id);
    }
    WGI_EACH_IN (unit, displaced)
        wgi_w15_withdraw(state, unit);
}

/* An attack in which a side has no unit left never comes to its die. */
static void drop_if_broken(wg_state *state, int32_t number)
{
    const wgi_step_set before_die = W15_DECLARING_STEPS | WGI_STEP(W15_STEP_COMBAT);
    if (number == 0 || sides_in(state, number) == (1 << WG_W15_FRENCH | 1 << WG_W15_ALLIED))
        return;
    uint8_t kept = 0;
    WGI_EACH_STEP (step, state)
        if (!wgi_is_among(step, before_die) || step->args[W15_ARG_ATTACK] != number)
            state->steps[kept++] = *step;
    state->depth = kept;

    if (number != wgi_w15_number_of_fight(state))
        wgi_w15_end_attack(state, number);
    for (int32_t id = 0; id < state->rules->piece_count; id++) {
        w15_piece *piece = w15_piece_of(state, id);
        if (piece->aside == number)
            piece->aside = piece->aside_role = 0;
    }
}

void wgi_w15_withdraw(wg_state *state, int32_t id)
{
    w15_piece *piece = w15_piece_of(state, id);
    const int32_t aside = piece->aside;
    const int32_t number = piece->attack;
    piece->aside = piece->aside_role = 0;
    drop_if_broken(state, aside);

    /* After the die it stays, so that the hex that it has left can be advanced into. */
    const bool is_rolled =
        piece->origin != WGI_NO_CELL && wgi_find_step(state, WGI_STEP(W15_STEP_COMBAT)) == NULL;
    if (is_rolled && (piece->status == WG_W15_ON_MAP || piece->status == WG_W15_ELIMINATED))
        return;
    wgi_w15_leave_attack(state, id);
    drop_if_broken(state, number);
}
