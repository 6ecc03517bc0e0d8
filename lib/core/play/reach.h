/* Where a piece that moves a cell at a time can get to. Nothing here allocates. */
#ifndef WGI_REACH_H
#define WGI_REACH_H

#include "board/paths.h"
#include "core/state/state.h"

#define WGI_MAX_REACH 2048 /* room for 25 steps in every direction */

typedef struct wgi_reach {
    wgi_paths paths;
    wgi_path nodes[WGI_MAX_REACH];
} wgi_reach;

/* The pending step, if a player is moving a piece in it a cell at a time; else NULL. */
const wgi_step *wgi_marching_step(const wg_state *state);

/* Whether that step is pending, and one action can take the piece to any cell in reach. */
static inline bool wgi_offers_whole_moves(const wg_state *state)
{
    return (state->mode & WG_WHOLE_MOVES) != 0 && wgi_marching_step(state) != NULL;
}

/* A search lies between these two. The second fails if it found too much. */
wgi_paths *wgi_start_reach(wgi_reach *reach, const wg_state *state);
wg_status wgi_end_reach(const wgi_reach *reach, wg_error *err);

/*
 * Whether a march should decline the pending question, to go on to the cell `next`. Its move is the
 * step at `depth`. It asks the game, so a call must be in progress.
 */
bool wgi_is_asked_in_passing(const wg_state *state, int32_t depth, int32_t next);

/* The rest are for the engine, while a state offers whole moves. */

/* Adds the action of every cell in reach to those that the step has offered. */
void wgi_offer_reach(wg_state *state);

/* Whether all that the step has offered is to step on or to stop. */
bool wgi_may_only_step_or_stop(const wg_state *state);

/* Says why a cell is not on offer, as a step's `refuse` does. */
wg_status wgi_refuse_whole_move(const wg_state *state, int32_t cell, wg_error *why);

#endif
