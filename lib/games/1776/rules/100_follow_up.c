/* Follow-up battles (section 1.15, AR-100 and AR-101). */
#include "games/1776/rules/rules.h"

static bool is_between_battles(const wg_state *state, const wgi_step *step)
{
    const wgi_step *caused = ar_caused_battle(state);
    return caused != NULL ? step < caused : ar_battle_of(state)->kind == AR_NO_BATTLE;
}

/* AR-100: the active side may assault the fort. AR-101: the other may counterattack. */
static wgi_need ask_follow_up(wg_state *state, wgi_step *step)
{
    if (wgi_ar_can_attack(state, step->player, step->args[AR_HEX]))
        wgi_offer(state,
                  step->player == state->steps[0].player ? AR_DO_ASSAULT : AR_DO_COUNTERATTACK);
    return wgi_offer_done_or_finish(state);
}

static const char *prompt_follow_up(const wg_state *state, const wgi_step *step)
{
    return step->player == state->steps[0].player
               ? "No enemy is left outside the fort. You may assault it now."
               : "The enemy's attack has ended. You may counterattack now.";
}

static void answer_follow_up(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_pop(state);
    if (action != WGI_DONE)
        wgi_ar_declare_battle(state, step->player, step->args[AR_HEX], NULL);
}

const wgi_step_kind wgi_ar_follow_up_step = {
    .name = "follow-up",
    .rule = "AR-101",
    .prompt = "Follow up with a new battle in the hex, or decline.",
    .lies_on = WGI_ANY_STEP,
    .phases = WGI_STEP(AR_STEP_COMBAT),
    .args = {[AR_HEX] = WGI_CELL},
    .is_possible = is_between_battles,
    .ask = ask_follow_up,
    .answer = answer_follow_up,
    .prompt_now = prompt_follow_up,
    .annotate = wgi_ar_annotate};
