/* Where a piece that moves a cell at a time can get to. Nothing here allocates. */
#ifndef WGI_MARCH_H
#define WGI_MARCH_H

#include "board/paths.h"
#include "core/state/state.h"

#define WGI_MAX_REACH 2048 /* room for 25 steps in every direction */

typedef struct wgi_reach {
    wgi_paths paths;
    wgi_path nodes[WGI_MAX_REACH];
} wgi_reach;

/* The pending step, if a player is moving a piece in it a cell at a time; else NULL. */
const wgi_step *wgi_marching_step(const wg_state *state);

/* A search lies between these two. The second fails if it found too much. */
wgi_paths *wgi_start_reach(wgi_reach *reach, const wg_state *state);
wg_status wgi_end_reach(const wgi_reach *reach, wg_error *err);

#endif
