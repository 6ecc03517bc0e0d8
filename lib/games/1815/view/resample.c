/* Redrawing what a viewer cannot know. */
#include "games/1815/view/view.h"

/* The variant that hid the enemy's units hides them afresh. */
void wgi_w15_resample(wg_state *state, int32_t viewer, wg_rng *rng)
{
    (void)rng;
    for (int32_t side = 0; side < 2; side++)
        WGI_EACH_IN (unit, w15_tables_of(state)->sides[side])
            if (side != viewer && w15_is_waiting(w15_piece_of(state, unit)))
                wgi_w15_unhide(state, unit);
}

/* W-9 */
bool wgi_w15_has_secrets(const wg_state *state)
{
    return w15_rule(state, W15_SECRET_MOVES) || WGI_HOOKED(state, wg_w15_hooks, may_hide);
}
