/* Calling variants' hooks, and checking what they answer. */
#include <string.h>

#include "games/1776/rules/rules.h"

#define MOST_MODIFIER 20

/* What each question's answer may be. A set may lose members, but not gain them. */
static const struct {
    const char *name;
    int32_t most;
    bool only_shrinks;
} questions[] = {
    [AR_HOOK(areas)] = {"areas", INT32_MAX, true},
    [AR_HOOK(exits)] = {"exits", AR_ALL_SIDES, true},
    [AR_HOOK(blockers)] = {"blockers", INT32_MAX, false},
    [AR_HOOK(overrun_bars)] = {"overrun_bars", WG_AR_BAR_ENTRENCHED | WG_AR_BAR_MARCHING, false},
    [AR_HOOK(must_march)] = {"must_march", 1, false},
    [AR_HOOK(spare_mp)] = {"spare_mp", AR_MAX_MP, false},
    [AR_HOOK(strength)] = {"strength", 1000000, false},
    [AR_HOOK(militia_penalty)] = {"militia_penalty", 1, false},
    [AR_HOOK(uses_cards)] = {"uses_cards", 1, false},
    [AR_HOOK(breaks_off)] = {"breaks_off", 1, false},
    [AR_HOOK(losers)] = {"losers", INT32_MAX, false},
    [AR_HOOK(status)] = {"status", WG_AR_STATUS_MAX, false},
    [AR_HOOK(may_reinforce)] = {"may_reinforce", 1, false},
};

static const void *slot_of(const wg_context *context, size_t hook)
{
    return (const char *)context->variant->hooks + offsetof(wg_ar_hooks, areas) +
           hook * sizeof(wg_ar_question);
}

/* Asks one variant, and gives its answer with its reason. */
static ar_answer ask(wg_context *context, size_t hook, const wg_ar_subject *subject, int32_t value)
{
    const wg_variant *def = &context->variant->def;
    const wg_ar_question *question = slot_of(context, hook);
    wgi_returned(context, (*question)(def->user, context, subject, &value));
    const char *reason = context->reason != NULL ? context->reason : def->summary;
    const char *rule = context->rule != NULL ? context->rule : def->rules;
    return (ar_answer){value, rule != NULL ? rule : "", reason != NULL ? reason : def->name};
}

ar_answer wgi_ar_consult(const wg_state *state, size_t hook, const wg_ar_subject *subject,
                         int32_t value)
{
    ar_answer answer = {value, NULL, NULL};
    wg_context context = wgi_chain(state, state->rules->hooks[hook], WGI_READ);
    while (wgi_next_in_chain(&context)) {
        const ar_answer given = ask(&context, hook, subject, answer.value);
        if (given.value < 0 || given.value > questions[hook].most ||
            (questions[hook].only_shrinks && (given.value & ~answer.value) != 0))
            wgi_variant_fault(&context, "gave %d from its hook %s, which is not a possible answer",
                              (int)given.value, questions[hook].name);
        else if (given.value != answer.value)
            answer = given;
    }
    return answer;
}

void wgi_ar_notify(wg_state *state, size_t hook, const wg_ar_subject *subject)
{
    const int32_t depth = state->depth;
    wg_context context = wgi_chain(state, state->rules->hooks[hook], WGI_WRITE);
    context.target = hook >= AR_HOOK(lost) ? state : NULL; /* see ar_is_mid_change */
    while (wgi_next_in_chain(&context)) {
        const wg_ar_notice *notice = slot_of(&context, hook);
        wgi_returned(&context, (*notice)(context.variant->def.user, &context, subject));
        if (ar_is_mid_change(&context) && state->depth != depth) {
            wgi_variant_fault(&context, "pushed a step from a hook that may only write its fields");
            state->depth = (uint8_t)depth;
        }
    }
}

void wgi_ar_modify(ar_modifiers *modifiers, const char *rule, const char *reason, int32_t amount)
{
    modifiers->total += amount;
    if (amount != 0 && modifiers->count < WGI_COUNT(modifiers->values) - 8)
        modifiers->values[modifiers->count++] = (wg_value)WG_MODIFIER(rule, reason, amount);
}

/* Each variant is asked afresh, so that each has its own line in the roll's event. */
void wgi_ar_gather_modifiers(const wg_state *state, size_t hook, const wg_ar_subject *subject,
                             ar_modifiers *modifiers)
{
    wg_context context = wgi_chain(state, state->rules->hooks[hook], WGI_READ);
    while (wgi_next_in_chain(&context)) {
        const ar_answer given = ask(&context, hook, subject, 0);
        if (given.value < -MOST_MODIFIER || given.value > MOST_MODIFIER)
            wgi_variant_fault(&context, "gave a modifier of %d, which is not from -20 to 20",
                              (int)given.value);
        else
            wgi_ar_modify(modifiers, given.rule, given.reason, given.value);
    }
}

void wgi_ar_append(ar_modifiers *modifiers, const wg_value *values, int32_t count)
{
    memcpy(modifiers->values + modifiers->count, values, (size_t)count * sizeof *values);
    modifiers->count += count;
}
