/* Nothing hidden leaks. Twins are two states that differ only in what a viewer cannot know. */
#ifndef WGI_SECRECY_H
#define WGI_SECRECY_H

#include "ai/soak/trial.h"

/*
 * Compares a state with a twin for each player, before and after `action`, which is WG_INVALID once
 * the game is over. Views are by far the dearest part, so they are compared only `with_views`.
 */
bool wgi_check_secrecy(wgi_trial *trial, const wg_state *state, wg_action action, bool with_views);

#endif
