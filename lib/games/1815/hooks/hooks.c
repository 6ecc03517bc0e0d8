/* Putting questions to variants. Each answer is checked, and a faulty one is not used. */
#include "games/1815/hooks.h"

wgi_objection wgi_w15_hooked_cost(const wg_state *state, int32_t piece, int32_t from, int32_t to,
                                  int32_t *cost, wgi_objection objection)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_w15_hooks, step_cost) {
        int32_t answer = wgi_is_allowed(objection) ? *cost : WG_W15_NONE;
        WGI_CALL_HOOK(context, wg_w15_hooks, step_cost, piece, from, to, &answer);
        if (answer == WG_W15_NONE) {
            objection = wgi_is_allowed(objection) ? wgi_cited(&context, "W-24") : objection;
        } else if (wgi_is_answer_within(&context, "a cost", answer, 1, 99)) {
            objection = WGI_ALLOWED;
            *cost = answer;
        }
    }
    return objection;
}

int32_t wgi_w15_hooked_gate(const wg_state *state, int32_t piece, int32_t gate, wgi_objection *why)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_w15_hooks, entry_gate) {
        int32_t answer = gate;
        WGI_CALL_HOOK(context, wg_w15_hooks, entry_gate, piece, &answer);
        if (answer == WG_W15_NONE && (gate != WG_W15_NONE || context.rule != NULL))
            *why = wgi_cited(&context, "W-71");
        if (wgi_is_answer_within(&context, "a gate", answer, WG_W15_NONE,
                                 w15_tables_of(state)->gate_count - 1))
            gate = answer;
    }
    return gate;
}

int32_t wgi_w15_hooked_value(const wg_state *state, int32_t unit, int32_t value)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_w15_hooks, combat_value) {
        int32_t answer = value;
        WGI_CALL_HOOK(context, wg_w15_hooks, combat_value, unit, &answer);
        if (wgi_is_answer_within(&context, "a combat value", answer, 1, 9999))
            value = answer;
    }
    return value;
}

/* Takes in a hook's yes or no. */
static void take_answer(const wg_context *context, int32_t may, w15_permit *permit)
{
    const bool is_changed = (may != 0) != wgi_is_allowed(permit->objection);
    if (may != 0 && is_changed)
        permit->rule = wgi_cited(context, permit->rule).rule;
    if (may != 0)
        permit->objection = WGI_ALLOWED;
    else if (is_changed || context->rule != NULL)
        permit->objection = wgi_cited(context, permit->rule);
}

w15_permit wgi_w15_hooked_leaving(const wg_state *state, int32_t piece, int32_t cell)
{
    w15_permit permit = {WGI_OBJECT("W-25", "{piece} may not leave the map"), "W-25"};
    WGI_EACH_HOOK (context, state, WGI_READ, wg_w15_hooks, may_leave) {
        int32_t may = wgi_is_allowed(permit.objection);
        WGI_CALL_HOOK(context, wg_w15_hooks, may_leave, piece, cell, &may);
        take_answer(&context, may, &permit);
    }
    return permit;
}

w15_permit wgi_w15_hooked_hiding(const wg_state *state, int32_t unit, int32_t cell)
{
    w15_permit permit = {WGI_OBJECT("W-9", "{piece} may not be hidden there"), "W-9"};
    WGI_EACH_HOOK (context, state, WGI_READ, wg_w15_hooks, may_hide) {
        int32_t may = wgi_is_allowed(permit.objection);
        WGI_CALL_HOOK(context, wg_w15_hooks, may_hide, unit, cell, &may);
        take_answer(&context, may, &permit);
    }
    return permit;
}

void wgi_w15_hooked_odds(const wg_state *state, wg_w15_odds *odds, wgi_modifiers *modifiers)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_w15_hooks, odds) {
        wg_w15_odds answer = *odds;
        WGI_CALL_HOOK(context, wg_w15_hooks, odds, &answer);
        if (!wgi_is_answer_within(&context, "a shift", answer.shift, -99, 99) ||
            !wgi_is_answer_within(&context, "a modifier", answer.modifier, -99, 99))
            return;
        const wgi_objection why = wgi_cited(&context, "W-44");
        wgi_modify(modifiers, why.rule, why.reason, odds->shift - answer.shift);
        wgi_modify(modifiers, why.rule, why.reason, answer.modifier - odds->modifier);
        odds->shift = answer.shift;
        odds->modifier = answer.modifier;
    }
}

int32_t wgi_w15_hooked_allowance(const wg_state *state, int32_t piece, int32_t points)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_w15_hooks, allowance) {
        int32_t answer = points;
        WGI_CALL_HOOK(context, wg_w15_hooks, allowance, piece, &answer);
        if (wgi_is_answer_within(&context, "an allowance", answer, 0, W15_MAX_ALLOWANCE))
            points = answer;
    }
    return points;
}

bool wgi_w15_hooked_ignoring(const wg_state *state, int32_t piece, int32_t cell)
{
    int32_t may = 0;
    WGI_EACH_HOOK (context, state, WGI_READ, wg_w15_hooks, may_ignore_zone)
        WGI_CALL_HOOK(context, wg_w15_hooks, may_ignore_zone, piece, cell, &may);
    return may != 0;
}

wgi_objection wgi_w15_hooked_sight(const wg_state *state, int32_t from, int32_t to,
                                   wgi_objection objection)
{
    w15_permit permit = {objection, "W-56"};
    WGI_EACH_HOOK (context, state, WGI_READ, wg_w15_hooks, sight) {
        int32_t sees = wgi_is_allowed(permit.objection);
        WGI_CALL_HOOK(context, wg_w15_hooks, sight, from, to, &sees);
        take_answer(&context, sees, &permit);
    }
    return permit.objection;
}
