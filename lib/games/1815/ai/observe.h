/* Observations of 1815, for the game's wgi_game_ai. */
#ifndef WGI_W15_OBSERVE_H
#define WGI_W15_OBSERVE_H

#include "core/observe/game_ai.h"

enum {
    W15_PLANES = 29
};

extern const wgi_plane_kind wgi_w15_planes[W15_PLANES];

int32_t wgi_w15_observed_pieces(const wg_rules *rules);
int32_t wgi_w15_piece_place(const wg_state *state, int32_t player, int32_t piece);
void wgi_w15_draw_map(const wgi_observation *out);
void wgi_w15_observe(const wg_state *state, const wgi_observation *out);

#endif
