/*
 * Making way for a battle that a variant causes. Its attackers are the only units that may be
 * picked, and the British see all of its steps, so whatever force is under way is dismissed first.
 */
#include "games/1776/rules/rules.h"

/* A player can start any of these again, except for a march. */
#define TASKS_GIVEN_UP                                                                             \
    ((AR_GATHERING_STEPS & ~WGI_STEP(AR_STEP_LAND)) | AR_PICK_DETAIL_STEPS |                       \
     WGI_STEP(AR_STEP_SITE) | WGI_STEP(AR_STEP_MARCH_ON) | WGI_STEP(AR_STEP_ENTER) |               \
     WGI_STEP(AR_STEP_OVERRUN))

static bool can_wait(const wg_state *state, const wgi_step *step)
{
    if (step->kind == AR_STEP_LOSE && ar_is_caused_loss(ar_loss_of(step)))
        return true;
    if (ar_phase(state) == AR_STEP_MARCH) /* its roll and its stragglers need the force */
        return false;
    return step->player == WG_AR_BRITISH || !wgi_ar_is_secret_phase(state);
}

bool wgi_ar_can_interrupt(const wg_state *state)
{
    WGI_EACH_STEP (step, state)
        if (step > state->steps && wgi_is_games_step(state, step) &&
            !wgi_is_among(step, TASKS_GIVEN_UP) && !can_wait(state, step))
            return false;
    return true;
}

void wgi_ar_interrupt(wg_state *state)
{
    const wgi_step *entering = wgi_find_step(state, WGI_STEP(AR_STEP_ENTER));
    if (entering != NULL && ar_any(state, entering->args[AR_HEX], AR_THE_FORCE))
        wgi_ar_stop_if_blocked(state, entering->player, entering->args[AR_HEX]);

    const wgi_step *task = wgi_find_step(state, AR_GATHERING_STEPS | WGI_STEP(AR_STEP_MARCH_ON));
    if (task != NULL)
        wgi_ar_mark(state, task->args[AR_HEX], AR_THE_FORCE,
                    task->kind == AR_STEP_MARCH_ON ? AR_STOPPED : 0, AR_PICKED);

    uint8_t kept = 0;
    WGI_EACH_STEP (step, state)
        if (!wgi_is_among(step, TASKS_GIVEN_UP))
            state->steps[kept++] = *step;
    state->depth = kept;
}
