/* Parts of a view that every game writes alike. wargame-json(5) gives the shape. */
#ifndef WGI_VIEW_H
#define WGI_VIEW_H

#include "core/state/state.h"

/* Whether a step is not veiled from a viewer, and what he is told that the pending one is. */
bool wgi_step_is_shown(const wg_state *state, const wgi_step *step, int32_t viewer);
const char *wgi_step_name(const wg_state *state, int32_t viewer);

/* One line of the status panel, or of a primer. */
WGI_PRINTF(3, 4) void wgi_view_info(wgi_json *json, const char *name, const char *format, ...);

/* One of a piece's "notes". */
WGI_PRINTF(2, 3) void wgi_view_note(wgi_json *json, const char *format, ...);

/* One member of "edges". */
void wgi_view_edge(wgi_json *json, const wgi_grid *grid, int32_t cell, int32_t direction,
                   const char *kind);

#endif
