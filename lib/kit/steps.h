/* Listing a game's steps, declaring their arguments, and the usual ways to end an `ask`. */
#ifndef WGI_STEPS_H
#define WGI_STEPS_H

#include "core/state/state.h"

/*
 * A game lists its steps once, as a macro that applies its argument to each number and definition:
 *
 *     #define XX_STEP_LIST(STEP) \
 *         STEP(XX_STEP_TURN, wgi_xx_turn_step) \
 *         STEP(XX_STEP_MOVE, wgi_xx_move_step)
 *
 * These make the enum, the declarations and the game's table from it. The order is part of hashes
 * and observations, so a list is only ever appended to.
 */
#define WGI_STEP_NUMBER(number, definition) number,
#define WGI_STEP_EXTERN(number, definition) extern const wgi_step_kind definition;
#define WGI_STEP_ADDRESS(number, definition) &definition,

/* Initializers for a step's `args`. `test` is a wgi_arg's `fits`. */
/* clang-format off */
#define WGI_ANY_NUMBER {.type = WG_ARG_NUMBER}
#define WGI_RANGE(least, most) {.type = WG_ARG_NUMBER, .min = (least), .max = (most)}
#define WGI_NUMBER_THAT(test) {.type = WG_ARG_NUMBER, .fits = (test)}
#define WGI_CELL {.type = WG_ARG_CELL}
#define WGI_CELL_OR_NONE {.type = WG_ARG_CELL_OR_NONE}
#define WGI_PIECE_THAT(test) {.type = WG_ARG_PIECE, .fits = (test)}
#define WGI_OWN_PIECE {.type = WG_ARG_OWN_PIECE}
#define WGI_OWN_PIECE_THAT(test) {.type = WG_ARG_OWN_PIECE, .fits = (test)}
/* clang-format on */

/* The game's step that is nearest the top, under any of variants'. NULL if the game is over. */
static inline const wgi_step *wgi_game_step(const wg_state *state)
{
    return wgi_game_step_below(state, state->steps + state->depth);
}

/* The pending step of one of some kinds that is nearest the top, or NULL. */
static inline const wgi_step *wgi_find_step(const wg_state *state, wgi_step_set kinds)
{
    for (int32_t at = state->depth - 1; at >= 0; at--)
        if (wgi_is_among(&state->steps[at], kinds))
            return &state->steps[at];
    return NULL;
}

/* Ends an `ask` whose step has nothing more to do. */
static inline wgi_need wgi_finish_step(wg_state *state)
{
    wgi_pop(state);
    return WGI_NOTHING;
}

/* Ends an `ask` that may have found nothing to offer. */
static inline wgi_need wgi_decide_or_finish(wg_state *state)
{
    return state->offered > 0 ? WGI_DECISION : wgi_finish_step(state);
}

/* The same for a step that a player may leave at will: it offers "done" beside the rest. */
static inline wgi_need wgi_offer_done_or_finish(wg_state *state)
{
    if (state->offered == 0)
        return wgi_finish_step(state);
    wgi_offer(state, WGI_DONE);
    return WGI_DECISION;
}

#endif
