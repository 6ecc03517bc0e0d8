/*
 * How the rules call variants' hooks. Every hook but `sign` is a question or a notice, so one
 * function calls each sort, given the hook's place in the table.
 */
#ifndef WGI_AR_HOOKS_H
#define WGI_AR_HOOKS_H

#include "core/variant/effects.h"
#include "games/1776/position.h"
#include "kit/hooks.h"
#include "kit/modifiers.h"

#define AR_HOOK(name)                                                                              \
    ((offsetof(wg_ar_hooks, name) - offsetof(wg_ar_hooks, areas)) / sizeof(wg_ar_question))
#define AR_SUBJECT(...) (&(wg_ar_subject){.size = sizeof(wg_ar_subject), __VA_ARGS__})

/* Lets variants change the `usual` answer. The arguments after it are members of the subject. */
#define AR_ASK(state, name, usual, ...) AR_ASK_WHY(state, name, usual, NULL, __VA_ARGS__)

/* The same, and sets `*why` to what the last variant to change the answer cited, if any did. */
#define AR_ASK_WHY(state, name, usual, why, ...)                                                   \
    (WGI_HOOKED(state, wg_ar_hooks, name)                                                          \
         ? wgi_ar_ask(state, AR_HOOK(name), AR_SUBJECT(__VA_ARGS__), usual, why)                   \
         : (usual))

#define AR_TELL(state, name, ...)                                                                  \
    (WGI_HOOKED(state, wg_ar_hooks, name)                                                          \
         ? wgi_ar_tell(state, AR_HOOK(name), AR_SUBJECT(__VA_ARGS__))                              \
         : (void)0)

/*
 * Whether a hook's answer about a hex may change while nothing in that hex does. Shipped variants'
 * `areas`, `exits` and `guards` do not, which the check of the hex cache holds them to. A caller's
 * may read anything, and may write the fields that shipped ones read.
 */
#define AR_MAY_READ_AFAR(state, name)                                                              \
    (WGI_HOOKED(state, wg_ar_hooks, name) && (state)->rules->has_callers_variant)

/* For an effect with no size: false if a variant cancels it. If not, they will hear of it. */
#define AR_HAPPENS(state, effect_type, ...)                                                        \
    (!wgi_effects_are_heard(state) ||                                                              \
     wgi_ar_happens(state, &(wg_effect){.type = (effect_type), .amount = 1, __VA_ARGS__}))

bool wgi_ar_happens(wg_state *state, wg_effect *effect);

int32_t wgi_ar_ask(const wg_state *state, size_t hook, const wg_ar_subject *subject, int32_t answer,
                   wgi_objection *why);
void wgi_ar_tell(wg_state *state, size_t hook, const wg_ar_subject *subject);
void wgi_ar_ask_modifiers(const wg_state *state, size_t hook, const wg_ar_subject *subject,
                          wgi_modifiers *modifiers);

/* Lets variants tell the British more of a concealed stack, which has so many `sp`. */
wg_ar_sign wgi_ar_narrow_sign(const wg_state *state, int32_t cell, int32_t sp, wg_ar_sign sign);

/* effects.c */
extern const wgi_effect_kind wgi_ar_effects[WGI_EFFECT_TYPES];

/* moves.c: moves that only variants make. `caused_by` is NULL for wg_ar_retreat. */
void wgi_ar_retreat(wg_state *state, int32_t side, int32_t cell, int32_t units, int32_t to,
                    const char *caused_by);
void wgi_ar_cause_move(wg_state *state, const wg_effect *effect);

/* towns.c */
void wgi_ar_watch_towns(wg_state *state);

/* citations.c: numbers for variants' rules, which a step can hold. 0 stands for none, or NULL. */
int32_t wgi_ar_citation_of(const wg_state *state, const char *rule);
const char *wgi_ar_rule_cited(const wg_rules *rules, int32_t citation);

/* interrupt.c: making way for a battle that a variant causes. */
bool wgi_ar_can_interrupt(const wg_state *state);
void wgi_ar_interrupt(wg_state *state);

/* Whether a variant is being told of a change that the rules have not finished making. */
static inline bool ar_is_mid_change(const wg_context *context)
{
    return context->access == WGI_WRITE && context->target == context->state;
}

#endif
