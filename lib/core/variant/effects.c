#include "core/variant/effects.h"

#include "core/variant/effect_check.h"

#define MAX_ATTACKS_IN_A_ROW 100
#define MAX_EFFECTS_IN_A_CALL 10000

static wg_context context_for(const wg_state *state, const wgi_variant *variant)
{
    return (wg_context){
        .rules = state->rules, .state = state, .variant = variant, .access = WGI_WRITE};
}

static void add_task(const wg_state *state, wgi_task task)
{
    wgi_call *call = state->call;
    if (call->task_count < WGI_MAX_WAITING) {
        call->tasks[(call->first_task + call->task_count++) % WGI_MAX_WAITING] = task;
    } else if (task.variant != NULL) {
        const wg_context context = context_for(state, task.variant);
        wgi_variant_fault(&context, "left more than %d effects waiting at once", WGI_MAX_WAITING);
    } else {
        wgi_fault(state, WG_ERROR_LIMIT, NULL, "more than %d effects are waiting to be heard",
                  WGI_MAX_WAITING);
    }
}

/* Makes an effect of the game's fit to be shown to a variant. */
static wg_effect as_heard(const wg_state *state, const wg_effect *effect)
{
    wg_effect heard = *effect;
    wgi_keep_members(&heard, wgi_effect_kind_of(state, effect->type)->heard);
    heard.by_variant |= state->call != NULL && state->call->is_causing;
    if (heard.rule == NULL)
        heard.rule = "";
    return heard;
}

int32_t wgi_amend_effect(wg_state *state, wg_effect *effect)
{
    *effect = as_heard(state, effect);
    for (wg_context context = wgi_all_variants(state, WGI_AMEND); wgi_next_in_chain(&context);) {
        const wg_variant *def = &context.variant->def;
        if (def->before == NULL)
            continue;
        wg_effect amended = *effect;
        wgi_returned(&context, def->before(def->user, &context, &amended));
        amended.size = sizeof amended;
        if (amended.rule == NULL)
            amended.rule = effect->rule;
        if (wgi_is_amendment_allowed(&context, effect, &amended))
            *effect = amended;
    }
    return effect->amount;
}

void wgi_amend_ending(wg_state *state)
{
    const char *rule = state->call->ending_rule != NULL
                           ? state->call->ending_rule
                           : state->rules->game->ending_rules[state->ending];
    wg_effect end = {.type = WG_EFFECT_END,
                     .player = state->winner,
                     .result = state->ending,
                     .by_variant = state->call->ending_rule != NULL,
                     .rule = rule};
    (void)wgi_amend_effect(state, &end);
    if (end.player == state->winner)
        return;
    state->winner = (int8_t)end.player;
    state->ending = end.player == WGI_NO_WINNER ? WG_DRAWN : WG_WON;
    state->call->ending_rule = end.rule;
}

void wgi_tell_effect(wg_state *state, const wg_effect *effect)
{
    add_task(state, (wgi_task){.what = WGI_TELL_EFFECT, .effect = as_heard(state, effect)});
}

int32_t wgi_rate_effect(const wg_state *state, const wg_effect *effect, int32_t rating)
{
    const wg_effect heard = as_heard(state, effect);
    for (wg_context context = wgi_all_variants(state, WGI_READ); wgi_next_in_chain(&context);) {
        const wg_variant *def = &context.variant->def;
        int32_t answer = rating;
        if (def->rate_effect == NULL || !wgi_enter_hook(&context))
            continue;
        if (def->rate_effect(def->user, &context, &heard, &answer) == WG_OK)
            rating = wgi_bounded_rating(answer);
        wgi_leave_hook(&context, WG_OK);
    }
    return rating;
}

int32_t wg_can_cause(wg_context *context, const wg_effect *effect)
{
    wg_effect copy;
    return wgi_has_state(context) && wgi_copy_effect(context, effect, &copy) &&
           context->state->ending == WG_PLAYING &&
           wgi_effect_kind_of(context->state, copy.type)->is_possible(context->state, &copy);
}

void wg_cause(wg_context *context, const wg_effect *effect)
{
    wgi_task task = {.what = WGI_CAUSE_EFFECT};
    if (wgi_amendable(context) == NULL || !wgi_copy_effect(context, effect, &task.effect))
        return;
    task.variant = context->variant;
    add_task(context->state, task);
}

void wgi_push_for_variant(const wg_context *context, wgi_step step)
{
    wg_state *state = (wg_state *)context->state;
    if (context->access == WGI_AMEND)
        add_task(state,
                 (wgi_task){.what = WGI_PUSH_STEP, .step = step, .variant = context->variant});
    else if (state->depth == WGI_MAX_STEPS)
        wgi_variant_fault(context, "pushed a step when %d were pending", WGI_MAX_STEPS);
    else
        state->steps[state->depth++] = step;
}

static void cause(wg_state *state, const wg_context *context, const wg_effect *effect)
{
    const wgi_effect_kind *kind = wgi_effect_kind_of(state, effect->type);
    if (!kind->is_possible(state, effect))
        return;
    if (++state->call->effects_caused > MAX_EFFECTS_IN_A_CALL ||
        (effect->type == WG_EFFECT_ATTACK && ++state->attacks_caused > MAX_ATTACKS_IN_A_ROW)) {
        wgi_variant_fault(context, "is part of an endless chain of %s",
                          effect->type == WG_EFFECT_ATTACK ? "attacks" : "effects");
        return;
    }

    /* An effect pushes a few steps at most. Here the variant can be named if they would not fit. */
    if (state->depth > WGI_MAX_STEPS - 4) {
        wgi_variant_fault(context, "caused an effect when %d steps were pending", state->depth);
        return;
    }
    state->call->is_causing = true;
    state->call->causer = context->variant;
    kind->cause(state, effect);
    state->call->is_causing = false;
}

static void tell(wg_state *state, const wg_effect *effect)
{
    for (wg_context context = wgi_all_variants(state, WGI_WRITE); wgi_next_in_chain(&context);) {
        const wg_variant *def = &context.variant->def;
        if (def->after != NULL && state->ending == WG_PLAYING)
            wgi_returned(&context, def->after(def->user, &context, effect));
    }
}

wgi_need wgi_watch_and_ask(wg_state *state, wgi_step *step)
{
    state->rules->game->watch(state);
    if (state->call->task_count > 0 || state->faulted)
        return WGI_NOTHING;
    return wgi_kind_of(state, step)->ask(state, step);
}

void wgi_do_tasks(wg_state *state)
{
    wgi_call *call = state->call;
    while (call->task_count > 0 && state->ending == WG_PLAYING && !state->faulted) {
        const wgi_task task = call->tasks[call->first_task++ % WGI_MAX_WAITING];
        const wg_context context = context_for(state, task.variant);
        call->task_count--;
        if (task.what == WGI_TELL_EFFECT)
            tell(state, &task.effect);
        else if (task.what == WGI_CAUSE_EFFECT)
            cause(state, &context, &task.effect);
        else
            wgi_push_for_variant(&context, task.step);
    }
}
