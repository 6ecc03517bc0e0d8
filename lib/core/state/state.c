#include "core/state/state.h"

const char *const wgi_ending_names[] = {"playing",   "won",      "drawn",
                                        "cut-short", "resigned", "timed-out"};

void wgi_fault(const wg_state *state, wg_status status, const char *rule, const char *format, ...)
{
    /* Only a state that may be written is ever given a call. */
    wgi_call *call = state->call;
    if (call == NULL || state->faulted)
        return;
    ((wg_state *)state)->faulted = true;

    va_list args;
    va_start(args, format);
    call->status = wgi_vfail(call->err, status, rule, format, args);
    va_end(args);
}

WGI_COLD void wgi_stack_overflow(wg_state *state)
{
    wgi_fault(state, WG_ERROR_LIMIT, NULL, "more than %d steps are pending", WGI_MAX_STEPS);
    state->faulted = true;
}

const wg_rules *wg_state_rules(const wg_state *state)
{
    return state != NULL ? state->rules : NULL;
}

int32_t wg_state_player(const wg_state *state)
{
    return state != NULL ? state->player : WG_INVALID;
}

int32_t wg_state_mode(const wg_state *state)
{
    return state != NULL ? state->mode : WG_INVALID;
}

int32_t wg_state_ending(const wg_state *state)
{
    return state != NULL ? state->ending : WG_INVALID;
}

int32_t wg_state_result(const wg_state *state, int32_t player)
{
    if (state == NULL || !wgi_below(player, 2) || state->winner == WGI_NO_WINNER)
        return 0;
    return state->winner == player ? 1 : -1;
}

int32_t wg_state_score(const wg_state *state, int32_t player)
{
    if (state == NULL || !wgi_below(player, 2))
        return WG_INVALID;
    return state->rules->game->score(state, player);
}

wgi_viewer_title wgi_title_of_viewer(const wg_rules *rules, int32_t viewer)
{
    wgi_viewer_title title;
    wgi_writer out = wgi_writer_on(title.text, sizeof title.text);
    if (viewer == WG_SPECTATOR)
        wgi_write(&out, "the spectator");
    else
        wgi_writef(&out, "the %s side", rules->sides[viewer]);
    return title;
}
