#include "core/play/check.h"

#include "core/play/states.h"
#include "core/variant/context.h"

wg_status wgi_state_check(const wg_state *state, wg_error *err)
{
    const bool has_winner = state->ending == WG_WON || state->ending >= WG_RESIGNED;
    if (has_winner != (state->winner != WGI_NO_WINNER))
        return wgi_locate_fault(
            state, wgi_forbid(err, NULL, "the game's ending and its winner do not agree"),
            WGI_WORDS("ending"));
    if ((state->ending == WG_PLAYING) != (state->depth > 0))
        return wgi_locate_fault(
            state, wgi_forbid(err, NULL, "a game has pending steps exactly while it is not over"),
            WGI_WORDS("ending"));

    wg_status status = state->rules->game->check(state, err);
    if (status == WG_OK)
        status = wgi_ask_step_checks(state, err);
    if (status != WG_OK)
        return status;
    wg_context context = wgi_all_variants(state, WGI_READ);
    context.failure = WG_ERROR_ILLEGAL;
    while (wgi_next_in_chain(&context)) {
        const wg_variant *def = &context.variant->def;
        if (def->check != NULL)
            wgi_returned(&context, def->check(def->user, &context));
    }
    return state->call != NULL ? state->call->status : WG_OK;
}

static wg_status check(const wg_state *state, void *err)
{
    return wgi_state_check(state, err);
}

wg_status wg_state_check(const wg_state *state, wg_error *err)
{
    if (state == NULL)
        return wgi_null_argument(err, __func__);

    /* With no variant on, a step has no call to report to, and a fault looks like the turn cap. */
    if (state->faulted && state->call == NULL)
        return wgi_forbid(err, NULL, "the game came to a dead end, which is a bug in the library");
    return state->rules->on_count > 0 ? wgi_inspect_copy(state, check, err, err)
                                      : check(state, err);
}
