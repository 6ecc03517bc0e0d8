/* Running variants' steps on the same stack as the game's. */
#ifndef WGI_VARIANT_STEPS_H
#define WGI_VARIANT_STEPS_H

#include "core/state/state.h"

/* For the pending step of the game's, which variants' steps join. */
const wgi_variant_step *wgi_joiner_of(const wgi_step_entry *entry, wg_action action); /* or NULL */
wgi_need wgi_ask_joined(wg_state *state, wgi_step *step);
void wgi_answer_joined(wg_state *state, wgi_step *step, wg_action action);

/* Lets variants rate the answers to their own steps, and the choices that they add to others. */
void wgi_rate_for_variants(const wg_state *state, const wg_action *actions, int32_t count,
                           int32_t *ratings);

/* Fills in the functions by which the engine runs a variant's step. */
void wgi_adapt_variant_step(const wg_step *def, wgi_step_kind *kind);

/* Asks a pending step's `check`, if it has one. A variant may also refuse it by failing the call.
 */
bool wgi_variant_accepts_step(const wg_state *state, const wgi_step *step);

/* Then lets each variant's `rate_action` adjust them all. */
void wgi_adjust_ratings(const wg_state *state, const wg_action *actions, int32_t count,
                        int32_t *ratings);

/* Lets each variant's `describe` reword the note on a legal action. */
void wgi_describe_for_variants(const wg_state *state, wg_action action, wgi_note *note);

#endif
