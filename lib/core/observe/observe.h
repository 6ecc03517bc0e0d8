/* The part of wg_state_observe that observers share. */
#ifndef WGI_OBSERVE_H
#define WGI_OBSERVE_H

#include "core/observe/game_ai.h"

/* Writes the core's planes, which lie where `planes` says. */
void wgi_observe_turn(const wg_state *state, const wg_plane *planes, const wgi_observation *out);

#endif
