/* Calling variants' hooks, and checking what they answer. */
#include "games/1776/hooks.h"

#define MOST_MODIFIER 20

/* What each question's answer may be. A set may lose members, but not gain them. */
static const struct {
    const char *name;
    int32_t most;
    bool only_shrinks;
    int32_t least;
} questions[] = {
    [AR_HOOK(areas)] = {"areas", INT32_MAX, true, 0},
    [AR_HOOK(exits)] = {"exits", AR_ALL_SIDES, true, 0},
    [AR_HOOK(blockers)] = {"blockers", INT32_MAX, false, 0},
    [AR_HOOK(overrun_bars)] = {"overrun_bars", WG_AR_BAR_ENTRENCHED | WG_AR_BAR_MARCHING, false, 0},
    [AR_HOOK(must_march)] = {"must_march", 1, false, 0},
    [AR_HOOK(spare_mp)] = {"spare_mp", AR_MAX_MP, false, 0},
    [AR_HOOK(strength)] = {"strength", 1000000, false, 0},
    [AR_HOOK(militia_penalty)] = {"militia_penalty", 1, false, 0},
    [AR_HOOK(uses_cards)] = {"uses_cards", 1, false, 0},
    [AR_HOOK(breaks_off)] = {"breaks_off", 1, false, 0},
    [AR_HOOK(losers)] = {"losers", INT32_MAX, false, 0},
    [AR_HOOK(status)] = {"status", WG_AR_STATUS_MAX, false, 0},
    [AR_HOOK(may_reinforce)] = {"may_reinforce", 1, false, 0},
    [AR_HOOK(is_supplied)] = {"is_supplied", 1, false, 0},
    [AR_HOOK(has_control)] = {"has_control", 1, false, 0},
    [AR_HOOK(playable_cards)] = {"playable_cards", INT32_MAX, true, 1},
    [AR_HOOK(allowed_works)] = {"allowed_works", INT32_MAX, true, 0},
    [AR_HOOK(guards)] = {"guards", INT32_MAX, false, 0},
    [AR_HOOK(bears_winter)] = {"bears_winter", 1, false, 0},
};

static const void *slot_of(const wg_context *context, size_t hook)
{
    return (const char *)context->variant->hooks + offsetof(wg_ar_hooks, areas) +
           hook * sizeof(wg_ar_question);
}

static inline int32_t ask_one(wg_context *context, size_t hook, const wg_ar_subject *subject,
                              int32_t answer)
{
    const wg_ar_question *question = slot_of(context, hook);
    if (wgi_enter_hook(context))
        wgi_leave_hook(context, (*question)(context->variant->def.user, context, subject, &answer));
    return answer;
}

int32_t wgi_ar_ask(const wg_state *state, size_t hook, const wg_ar_subject *subject, int32_t answer,
                   wgi_objection *why)
{
    wg_context context = wgi_chain(state, state->rules->hooks[hook], WGI_READ);
    while (wgi_next_in_chain(&context)) {
        const int32_t given = ask_one(&context, hook, subject, answer);
        if (given < questions[hook].least || given > questions[hook].most ||
            (questions[hook].only_shrinks && (given & ~answer) != 0)) {
            wgi_variant_fault(&context, "gave %d from its hook %s, which is not a possible answer",
                              (int)given, questions[hook].name);
            continue;
        }
        if (given != answer && why != NULL)
            *why = wgi_cited(&context, "");
        answer = given;
    }
    return answer;
}

void wgi_ar_tell(wg_state *state, size_t hook, const wg_ar_subject *subject)
{
    const int32_t depth = state->depth;
    wg_context context = wgi_chain(state, state->rules->hooks[hook], WGI_WRITE);
    context.target = hook >= AR_HOOK(lost) ? state : NULL; /* see ar_is_mid_change */
    while (wgi_next_in_chain(&context)) {
        const wg_ar_notice *notice = slot_of(&context, hook);
        if (wgi_enter_hook(&context))
            wgi_leave_hook(&context, (*notice)(context.variant->def.user, &context, subject));
        if (ar_is_mid_change(&context) && state->depth != depth) {
            wgi_variant_fault(&context, "pushed a step from a hook that may only write its fields");
            state->depth = (uint8_t)depth;
        }
    }
}

/* Each variant starts from 0, so that each has its own line in the roll's event. */
void wgi_ar_ask_modifiers(const wg_state *state, size_t hook, const wg_ar_subject *subject,
                          wgi_modifiers *modifiers)
{
    wg_context context = wgi_chain(state, state->rules->hooks[hook], WGI_READ);
    while (wgi_next_in_chain(&context)) {
        const int32_t given = ask_one(&context, hook, subject, 0);
        const wgi_objection cited = wgi_cited(&context, "");
        if (given < -MOST_MODIFIER || given > MOST_MODIFIER)
            wgi_variant_fault(&context, "gave a modifier of %d, which is not from -20 to 20",
                              (int)given);
        else
            wgi_modify(modifiers, cited.rule, cited.reason, given);
    }
}

static bool is_true_of(const wg_state *state, int32_t cell, int32_t sp, const wg_ar_sign *sign)
{
    return sign->fewest <= sp && sp <= sign->most &&
           (sign->fewest_in_field <= 0 ||
            sign->fewest_in_field <=
                wgi_ar_count(state, cell, AR_STACK | WG_AR_SP | WG_AR_IN_FIELD));
}

wg_ar_sign wgi_ar_narrow_sign(const wg_state *state, int32_t cell, int32_t sp, wg_ar_sign sign)
{
    const wg_ar_subject *stack = AR_SUBJECT(.cell = cell, .count = sp);
    WGI_EACH_HOOK (context, state, WGI_READ, wg_ar_hooks, sign) {
        wg_ar_sign given = sign;
        WGI_CALL_HOOK(context, wg_ar_hooks, sign, stack, &given);
        if (!is_true_of(state, cell, sp, &given)) {
            wgi_variant_fault(&context, "told the British something untrue of a stack");
            break;
        }
        sign.fewest = wgi_max(sign.fewest, given.fewest);
        sign.most = wgi_min(sign.most, given.most);
        sign.fewest_in_field = wgi_max(sign.fewest_in_field, given.fewest_in_field);
        sign.name = given.name;
    }
    return sign;
}

bool wgi_ar_happens(wg_state *state, wg_effect *effect)
{
    if (wgi_amend_effect(state, effect) == 0)
        return false;
    wgi_tell_effect(state, effect);
    return true;
}
