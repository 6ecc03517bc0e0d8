/* Running variants' steps on the same stack as the game's. */
#ifndef WGI_VARIANT_STEPS_H
#define WGI_VARIANT_STEPS_H

#include "core/state.h"

/* Makes the rules' table of steps: the game's, then those of each variant that is on. */
wg_status wgi_gather_steps(wg_rules *rules, wg_error *err);

/* For the pending step of the game's, which variants' steps join. */
const wgi_variant_step *wgi_joiner_of(const wgi_step_entry *entry, wg_action action); /* or NULL */
void wgi_offer_joiners(wg_state *state, const wgi_step_entry *entry);
void wgi_answer_joiner(wg_state *state, const wgi_step_entry *entry, wg_action action);

/* Lets variants rate the answers to their own steps, and the choices that they add to the game's.
 */
void wgi_rate_for_variants(const wg_state *state, const wg_action *actions, int32_t count,
                           int32_t *ratings);

#endif
