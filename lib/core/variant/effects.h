/*
 * Effects: what variants hear, amend and cause.
 *
 * Only `before` runs in the middle of a step. All else waits as a task until the step has returned,
 * so a game's code never has the position changed under it.
 */
#ifndef WGI_EFFECTS_H
#define WGI_EFFECTS_H

#include "core/variant/context.h"

/* Whether any variant listens. With none on, that is all that an effect costs. */
static inline bool wgi_effects_are_heard(const wg_state *state)
{
    return WGI_RARELY(WGI_VARIANTS && state->rules->hears_effects);
}

/* Lets variants amend an effect that is about to happen, and gives its amount as they leave it. */
int32_t wgi_amend_effect(wg_state *state, wg_effect *effect);

/* Has variants told of an effect that has happened, once the present step returns. */
void wgi_tell_effect(wg_state *state, const wg_effect *effect);

/* The same two, given a type and the members that the game's wgi_effect_kind lists as heard. */
#define WGI_BEFORE(state, effect_type, base_amount, ...)                                           \
    (wgi_effects_are_heard(state)                                                                  \
         ? wgi_amend_effect(                                                                       \
               state, &(wg_effect){.type = (effect_type), .amount = (base_amount), __VA_ARGS__})   \
         : (base_amount))

#define WGI_AFTER(state, effect_type, ...)                                                         \
    (wgi_effects_are_heard(state)                                                                  \
         ? wgi_tell_effect(state, &(wg_effect){.type = (effect_type), __VA_ARGS__})                \
         : (void)0)

/* For a game's heuristics: lets variants adjust the rating of an attack or a move. */
int32_t wgi_rate_effect(const wg_state *state, const wg_effect *effect, int32_t rating);

#define WGI_RATE_EFFECT(state, rating, effect_type, ...)                                           \
    (WGI_RARELY((state)->rules->rates_effects)                                                     \
         ? wgi_rate_effect(state, &(wg_effect){.type = (effect_type), __VA_ARGS__}, rating)        \
         : (rating))

/* The rest is for the core. */

/* Pushes a variant's step: at once, or from `before` when the present step has returned. */
void wgi_push_for_variant(const wg_context *context, wgi_step step);

/* Whether variants listen to a game that has a `watch`. */
static inline bool wgi_has_watch(const wg_rules *rules)
{
    return rules->hears_effects && rules->game->watch != NULL;
}

/* Stands in for each step's `ask` if they do. */
wgi_need wgi_watch_and_ask(wg_state *state, wgi_step *step);

/* Does the call's tasks, and those that they add, until none is left or the game is over. */
void wgi_do_tasks(wg_state *state);

/* Lets variants change who wins a game that the rules have just ended. */
void wgi_amend_ending(wg_state *state);

/* Keeps a variant's number for bots within a range in which sums of them cannot overflow. */
static inline int32_t wgi_bounded_rating(int64_t rating)
{
    if (rating < WG_RULED_OUT)
        return WG_RULED_OUT;
    return rating > -WG_RULED_OUT ? -WG_RULED_OUT : (int32_t)rating;
}

#endif
