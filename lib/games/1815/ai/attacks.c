/*
 * How "expert" declares its attacks. At each step it shares all the free attackers among the
 * targets afresh, and takes the action that fits that plan.
 */
#include "games/1815/ai/expert.h"

#define NO_TARGET UINT8_MAX
#define PASSES 2

typedef struct attack_plan {
    w15_field field;
    w15_front front;
    w15_attack open; /* the attack that is being declared, in which all its targets are one */
    w15_draft draft;
    uint8_t targets[WG_W15_MAX_PIECES]; /* of each free attacker */
    wgi_set attackers[WG_W15_MAX_PIECES];
    int32_t worths[WG_W15_MAX_PIECES];
} attack_plan;

static bool is_open(const attack_plan *plan, int32_t target)
{
    return wgi_set_has(&plan->draft.targets, target);
}

static int32_t weigh(const attack_plan *plan, int32_t target, wgi_set attackers)
{
    const wg_state *state = plan->field.state;
    const int32_t side = w15_active(state);
    const w15_target *hex = &plan->front.targets[target];
    w15_attack attack =
        is_open(plan, target)
            ? plan->open
            : (w15_attack){.defenders = wgi_w15_units_at(state, 1 - side, hex->cell)};
    WGI_EACH_IN (unit, attackers)
        wgi_set_add(w15_in_enemy_zone(state, side, w15_cell_of(state, unit)) ? &attack.adjacent
                                                                             : &attack.guns,
                    unit);

    /* A hex that must be attacked, and is left to no one, would be added to another attack. */
    const wgi_set all = wgi_set_or(attack.adjacent, attack.guns);
    if (wgi_set_is_empty(all))
        return hex->is_obliged || is_open(plan, target)
                   ? -w15_bounded((int64_t)W15_WORTH *
                                  wgi_w15_total_value(state, attack.defenders, false))
                   : 0;
    const int32_t worth = wgi_w15_weigh_attack(&plan->field, &attack);
    const int32_t first = wgi_set_first(&all);
    return worth + w15_advice_on_attack(state, first, w15_cell_of(state, first), hex->cell, worth);
}

static bool can_attack(const attack_plan *plan, int32_t unit, int32_t target)
{
    const w15_target *hex = &plan->front.targets[target];
    if (!is_open(plan, target))
        return wgi_set_has(&hex->adjacent, unit) || wgi_set_has(&hex->guns, unit);
    if (target != wgi_set_first(&plan->draft.targets))
        return false;
    const wgi_set units = wgi_w15_next_to_all(&plan->front, &plan->draft);
    return wgi_set_has(&units, unit) || wgi_set_has(&hex->guns, unit);
}

static void send(attack_plan *plan, int32_t unit, int32_t target)
{
    wgi_set_add(&plan->attackers[target], unit);
    plan->targets[unit] = (uint8_t)target;
}

/* Moves a unit to the attack that it adds most to. */
static void reconsider(attack_plan *plan, int32_t unit)
{
    const int32_t old = plan->targets[unit];
    if (old != NO_TARGET) {
        wgi_set_remove(&plan->attackers[old], unit);
        plan->worths[old] = weigh(plan, old, plan->attackers[old]);
    }
    int32_t best = NO_TARGET;
    int32_t most = INT32_MIN;
    for (int32_t target = 0; target < plan->front.count; target++) {
        if (!can_attack(plan, unit, target))
            continue;
        const int32_t gain =
            weigh(plan, target, wgi_set_with(plan->attackers[target], unit)) - plan->worths[target];
        best = gain > most ? target : best;
        most = wgi_max(most, gain);
    }
    send(plan, unit, best);
    plan->worths[best] += most;
}

static void make_plan(attack_plan *plan, const wg_state *state, int32_t number)
{
    wgi_w15_view_field(&plan->field, state, WG_W15_NONE);
    plan->draft = wgi_w15_survey(state, number, &plan->front);
    plan->open = number != 0 ? wgi_w15_attack_numbered(state, number) : (w15_attack){0};
    wgi_set free = WGI_EMPTY_SET;
    for (int32_t target = 0; target < plan->front.count; target++) {
        const w15_target *hex = &plan->front.targets[target];
        free = wgi_set_or(free, wgi_set_or(hex->adjacent, hex->guns));
        plan->attackers[target] = WGI_EMPTY_SET;
    }
    free = wgi_set_minus(free, wgi_set_or(plan->draft.adjacent, plan->draft.guns));

    WGI_EACH_IN (unit, free) {
        int32_t options = 0;
        int32_t only = 0;
        plan->targets[unit] = NO_TARGET;
        for (int32_t target = 0; target < plan->front.count; target++)
            if (can_attack(plan, unit, target) && options++ == 0)
                only = target;
        if (options == 1)
            send(plan, unit, only);
        if (options <= 1)
            wgi_set_remove(&free, unit);
    }
    for (int32_t target = 0; target < plan->front.count; target++)
        plan->worths[target] = weigh(plan, target, plan->attackers[target]);
    for (int32_t pass = 0; pass < PASSES; pass++)
        WGI_EACH_IN (unit, free)
            reconsider(plan, unit);
}

/* The best attack is declared first, while it has the pick of the units. */
void wgi_w15_describe_targets(const wg_state *state, wgi_decision *decision)
{
    attack_plan plan;
    make_plan(&plan, state, 0);
    const bool may_stop = decision->actions[0] == WGI_DONE;
    int32_t best = 0;
    int32_t most = may_stop ? 0 : INT32_MIN;
    for (int32_t at = may_stop; at < decision->action_count; at++) {
        const int32_t target =
            wgi_w15_target_at(&plan.front, w15_hex_in(state, decision->actions[at]));
        if (target >= 0 && plan.worths[target] > most) {
            best = at;
            most = plan.worths[target];
        }
    }
    (void)wgi_consider(decision, best, 0);
}

/* Once the planned units are in, the attack is closed. If it cannot be, the least harm is done. */
void wgi_w15_describe_attackers(const wg_state *state, wgi_decision *decision)
{
    attack_plan plan;
    make_plan(&plan, state, wgi_top(state)->args[W15_ARG_ATTACK]);
    const int32_t target = wgi_set_first(&plan.draft.targets);
    if (target < 0)
        return;
    for (int32_t at = 0; at < decision->action_count; at++) {
        const int32_t unit = w15_piece_in(state, decision->actions[at]);
        if (unit != WG_W15_NONE && wgi_set_has(&plan.attackers[target], unit)) {
            (void)wgi_consider(decision, at, 0);
            return;
        }
    }
    if (decision->actions[0] == WGI_DONE)
        (void)wgi_consider(decision, 0, 0);
}

static void describe_charge(const wg_state *state, const w15_attack *attack, int32_t unit,
                            int32_t gain, wgi_features *list)
{
    const int32_t cell = w15_cell_of(state, unit);
    w15_odds odds;
    wgi_w15_find_odds(state, attack, &odds);
    wgi_feature_if(list, true);
    wgi_feature(list, gain, W15_WORTH);
    wgi_feature(list, odds.column, w15_tables_of(state)->odds.columns);
    wgi_feature(list, odds.sum.modifier, 2);
    wgi_feature(list, odds.sum.defence, 16);
    wgi_feature(list, w15_strength(state, unit), 8);
    wgi_feature_if(list, w15_counter_of(state, unit)->type == WG_W15_CAVALRY);
    wgi_feature_if(list, wgi_cells_has(w15_stacked_hexes(state), cell));
}

/* Only the highest shock counts (W-61), so a charge that adds nothing is not considered. */
void wgi_w15_describe_charges(const wg_state *state, wgi_decision *decision)
{
    w15_field field;
    wgi_w15_view_field(&field, state, WG_W15_NONE);
    const w15_attack attack = wgi_w15_attack_in(state, wgi_top(state));
    const int32_t before = wgi_w15_weigh_attack(&field, &attack);
    (void)wgi_consider(decision, 0, 0);
    for (int32_t at = 1; at < decision->action_count; at++) {
        const int32_t unit = w15_piece_in(state, decision->actions[at]);
        w15_attack charged = attack;
        wgi_set_add(&charged.chargers, unit);
        const int32_t gain = wgi_w15_weigh_attack(&field, &charged) - before;
        wgi_features *list = gain + wgi_w15_cost_of_charging(state, unit) > 0
                                 ? wgi_consider(decision, at, w15_guess(gain))
                                 : NULL;
        if (list != NULL)
            describe_charge(state, &charged, unit, gain, list);
    }
    decision->head = W15_CHARGE_HEAD;
    wgi_w15_describe_time(state, wgi_top(state)->player, &decision->situation);
}

/* The best attack is fought first, before a repulse elsewhere can open a way out of it. */
void wgi_w15_describe_order(const wg_state *state, wgi_decision *decision)
{
    w15_field field;
    wgi_w15_view_field(&field, state, WG_W15_NONE);
    int32_t best = 0;
    int32_t most = INT32_MIN;
    for (int32_t at = 0; at < decision->action_count; at++) {
        const int32_t number = wgi_w15_attack_on(state, w15_hex_in(state, decision->actions[at]));
        const w15_attack attack = wgi_w15_attack_numbered(state, number);
        const int32_t worth = wgi_w15_weigh_attack(&field, &attack);
        best = worth > most ? at : best;
        most = wgi_max(most, worth);
    }
    (void)wgi_consider(decision, best, 0);
}
