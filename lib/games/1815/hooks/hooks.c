/* Putting questions to variants. Each answer is checked, and a faulty one is not used. */
#include "games/1815/rules/rules.h"

static bool is_within(const wg_context *context, const char *what, int32_t answer, int32_t min,
                      int32_t max)
{
    if (answer < min || answer > max)
        wgi_variant_fault(context, "answered with %s of %d, which is not from %d to %d", what,
                          (int)answer, (int)min, (int)max);
    return answer >= min && answer <= max;
}

/* Why a hook answered as it did: what it cited, or else its variant's first rule and summary. */
w15_bar wgi_w15_cited(const wg_context *context, const char *base_rule)
{
    const wg_variant *def = &context->variant->def;
    const char *rule = context->rule != NULL ? context->rule : def->rules;
    const char *reason = context->reason != NULL ? context->reason : def->summary;
    return (w15_bar){rule != NULL ? rule : base_rule, reason != NULL ? reason : def->name};
}

w15_bar wgi_w15_hooked_cost(const wg_state *state, w15_mover mover, int32_t to, int32_t *cost,
                            w15_bar bar)
{
    W15_EACH_HOOK (context, state, WGI_READ, step_cost) {
        int32_t answer = w15_bars(bar) ? WG_W15_NONE : *cost;
        W15_CALL(context, step_cost, mover.piece, mover.cell, to, &answer);
        if (answer == WG_W15_NONE) {
            bar = w15_bars(bar) ? bar : wgi_w15_cited(&context, "W-24");
        } else if (is_within(&context, "a cost", answer, 1, 99)) {
            bar = W15_ALLOWED;
            *cost = answer;
        }
    }
    return bar;
}

int32_t wgi_w15_hooked_gate(const wg_state *state, int32_t piece, int32_t gate, w15_bar *why)
{
    W15_EACH_HOOK (context, state, WGI_READ, entry_gate) {
        int32_t answer = gate;
        W15_CALL(context, entry_gate, piece, &answer);
        if (answer == WG_W15_NONE && (gate != WG_W15_NONE || context.rule != NULL))
            *why = wgi_w15_cited(&context, "W-71");
        if (is_within(&context, "a gate", answer, WG_W15_NONE,
                      w15_tables_of(state)->gate_count - 1))
            gate = answer;
    }
    return gate;
}

int32_t wgi_w15_hooked_value(const wg_state *state, int32_t unit, int32_t value)
{
    W15_EACH_HOOK (context, state, WGI_READ, combat_value) {
        int32_t answer = value;
        W15_CALL(context, combat_value, unit, &answer);
        if (is_within(&context, "a combat value", answer, 1, 9999))
            value = answer;
    }
    return value;
}

/* Takes in a hook's yes or no. */
static void hear(const wg_context *context, int32_t may, w15_permit *permit)
{
    const bool is_changed = (may != 0) == w15_bars(permit->bar);
    if (may != 0 && is_changed)
        permit->rule = wgi_w15_cited(context, permit->rule).rule;
    if (may != 0)
        permit->bar = W15_ALLOWED;
    else if (is_changed || context->rule != NULL)
        permit->bar = wgi_w15_cited(context, permit->rule);
}

w15_permit wgi_w15_hooked_leaving(const wg_state *state, int32_t piece, int32_t cell)
{
    w15_permit permit = {W15_BAR("W-25", "may not leave the map"), "W-25"};
    W15_EACH_HOOK (context, state, WGI_READ, may_leave) {
        int32_t may = !w15_bars(permit.bar);
        W15_CALL(context, may_leave, piece, cell, &may);
        hear(&context, may, &permit);
    }
    return permit;
}

w15_permit wgi_w15_hooked_hiding(const wg_state *state, int32_t unit, int32_t cell)
{
    w15_permit permit = {W15_BAR("W-9", "may not be hidden there"), "W-9"};
    W15_EACH_HOOK (context, state, WGI_READ, may_hide) {
        int32_t may = !w15_bars(permit.bar);
        W15_CALL(context, may_hide, unit, cell, &may);
        hear(&context, may, &permit);
    }
    return permit;
}

void wgi_w15_hooked_odds(const wg_state *state, w15_odds *odds)
{
    W15_EACH_HOOK (context, state, WGI_READ, odds) {
        wg_w15_odds answer = odds->sum;
        W15_CALL(context, odds, &answer);
        if (!is_within(&context, "a shift", answer.shift, -99, 99) ||
            !is_within(&context, "a modifier", answer.modifier, -99, 99))
            return;
        const w15_bar why = wgi_w15_cited(&context, "W-44");
        wgi_w15_add_reason(odds, why.rule, why.reason, odds->sum.shift - answer.shift);
        wgi_w15_add_reason(odds, why.rule, why.reason, answer.modifier - odds->sum.modifier);
        odds->sum.shift = answer.shift;
        odds->sum.modifier = answer.modifier;
    }
}
