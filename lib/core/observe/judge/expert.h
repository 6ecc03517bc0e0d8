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

/* Gives each candidate its guess plus the network's correction. */
void wgi_rate_candidates(const wgi_network *network, const wgi_decision *decision,
                         int32_t *ratings);

void wgi_describe_standing(const wg_state *state, wgi_standing *standing);

/* Its guess plus the network's correction, for its player. */
int32_t wgi_value_of_standing(const wgi_network *network, const wgi_standing *standing);

#endif
