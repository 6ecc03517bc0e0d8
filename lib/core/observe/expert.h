/* What the networks are shown. The trainer reads it too. */
#ifndef WGI_EXPERT_H
#define WGI_EXPERT_H

#include "core/observe/game_expert.h"

/*
 * Describes a decision among two or more legal actions, and changes `ratings` from 0 to those of
 * wg_state_rate. There are no candidates where those ratings are to stand.
 */
void wgi_describe_decision(const wg_state *state, const wg_action *actions, int32_t count,
                           int32_t *ratings, wgi_decision *decision);

void wgi_describe_standing(const wg_state *state, wgi_standing *standing);

#endif
