/* The board, the cells and the edges of a view. */
#ifndef WGI_MAP_VIEW_H
#define WGI_MAP_VIEW_H

#include "core/state/state.h"

void wgi_view_whole_board(const wg_state *state, int32_t viewer, wgi_json *json);

/* Only what wg_rules_map does not give. */
void wgi_view_board_changes(const wg_state *state, int32_t viewer, wgi_json *json);

#endif
