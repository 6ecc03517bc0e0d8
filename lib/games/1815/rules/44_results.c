/* Resolving an attack: W-44 to W-48. The die, its result and the losses. */
#include "games/1815/rules/rules.h"

/* W-44 */
int32_t wgi_w15_result(const wg_state *state, const w15_odds *odds, int32_t roll)
{
    return wgi_odds_cell(&w15_tables_of(state)->odds, odds->column, roll + odds->sum.modifier);
}

/* The units of a side that a result strikes. W-E3: bombarding artillery is never among them. */
wgi_set wgi_w15_struck(const wg_state *state, int32_t number, int32_t side)
{
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    if (side != w15_attacker(state, number))
        return attack.defenders;
    return w15_rule(state, W15_BOMBARDING_IS_SAFE) ? attack.adjacent
                                                   : wgi_set_or(attack.adjacent, attack.guns);
}

/* W-45, W-46, W-47, W-48. The last step to be pushed is done first. */
static void apply_result(wg_state *state, int32_t number, int32_t result)
{
    const int32_t attacker = w15_attacker(state, number);
    const bool strikes_defenders = result == W15_DR || result == W15_DL || result == W15_DE;
    const int32_t loser = strikes_defenders ? 1 - attacker : attacker;
    if (result == W15_AE || result == W15_DE) {
        const wgi_set struck = wgi_w15_struck(state, number, loser);
        WGI_EACH_IN (unit, struck)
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
    const int32_t number = step->args[W15_ARG_ATTACK];
    const w15_attack attack = wgi_w15_attack_numbered(state, number);
    w15_odds odds;
    wgi_w15_find_odds(state, &attack, &odds);
    int32_t result = wgi_w15_result(state, &odds, face + 1);
    if (wgi_is_listening(state))
        wgi_w15_report_roll(state, number, &odds, face + 1);
    if (wgi_effects_are_heard(state))
        result = wgi_w15_hear_result(state, number, face + 1, result);
    wgi_pop(state);
    apply_result(state, number, result);
}

const wgi_step_kind wgi_w15_combat_step = {
    .name = "combat",
    .rule = "W-44",
    .prompt = "Roll for the attack.",
    .lies_on = W15_UNDER_COMBAT,
    .phases = W15_IN_PHASE(WG_W15_COMBAT),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[W15_ARG_ATTACK] = W15_ATTACK_NUMBER},
    .is_caused = wgi_w15_is_caused_step,
    .ask = wgi_ask_roll,
    .answer = fight,
    .urn = wgi_one_die_urn,
};

static wgi_need ask_loss(wg_state *state, wgi_step *step)
{
    w15_offer_pieces(state, wgi_w15_struck(state, step->args[W15_ARG_ATTACK], step->player));
    return wgi_decide_or_finish(state);
}

static void take_loss(wg_state *state, wgi_step *step, int32_t action)
{
    const char *rules = step->args[W15_ARG_RESULT] == W15_EX ? "W-48 W-8" : "W-47 W-8";
    wgi_pop(state);
    wgi_w15_lose_steps(state, action - W15_FIRST_PIECE, 1, rules);
}

static wg_status refuse_loss(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    const int32_t unit = w15_piece_in(state, action);
    const w15_attack attack = wgi_w15_attack_in(state, step);
    if (unit != WG_W15_NONE && wgi_set_has(&attack.guns, unit) &&
        w15_side_of(state, unit) == step->player)
        return wgi_forbid(err, "W-E3", "%s is bombarding, and takes no loss",
                          w15_name(state, unit));
    return wgi_forbid(err, step->args[W15_ARG_RESULT] == W15_EX ? "W-48" : "W-47",
                      "one of your units in this combat must lose a step");
}

const wgi_step_kind wgi_w15_loss_step = {
    .name = "loss",
    .rule = "W-47",
    .prompt = "Pick the unit that loses a step.",
    .verb = "lose",
    .lies_on = WGI_ANY_STEP,
    .phases = W15_IN_PHASE(WG_W15_COMBAT),
    .args = {[W15_ARG_ATTACK] = W15_ATTACK_NUMBER, [W15_ARG_RESULT] = WGI_ANY_NUMBER},
    .is_caused = wgi_w15_is_caused_step,
    .ask = ask_loss,
    .answer = take_loss,
    .refuse = refuse_loss,
    .annotate = wgi_w15_note_loss,
};

/* What follows the retreats, and comes before the advance. */
static wgi_need settle_aftermath(wg_state *state, wgi_step *step)
{
    const int32_t number = step->args[W15_ARG_ATTACK];
    wgi_w15_blow_cavalry(state, wgi_w15_attack_numbered(state, number).chargers);
    wgi_w15_displace_exposed(state, number);
    return wgi_finish_step(state);
}

const wgi_step_kind wgi_w15_aftermath_step = {
    .name = "aftermath",
    .rule = "W-63",
    .lies_on = W15_UNDER_AFTERMATH,
    .phases = W15_IN_PHASE(WG_W15_COMBAT),
    .whose = WG_ACTIVE_PLAYER,
    .args = {[W15_ARG_ATTACK] = W15_ATTACK_NUMBER},
    .is_caused = wgi_w15_is_caused_step,
    .ask = settle_aftermath,
};
