/* The form "planes": an image, and then flat parts. */
#include <string.h>

#include "core/observe/form.h"
#include "core/observe/game_ai.h"

static wg_status lay_out(wg_observer *observer, const wg_observer *like, wg_error *err)
{
    (void)like;
    (void)err;
    for (int32_t at = 0; at < observer->rules->plane_count; at++)
        wgi_add_part(observer, WG_DYNAMIC, observer->rules->planes[at]);
    return WG_OK;
}

static void observe(const wg_observer *observer, const wgi_outlook *outlook, const wg_state *state,
                    uint8_t *out)
{
    (void)wg_state_observe(state, outlook->player, out, wg_observer_size(observer));
}

const wgi_observer_form wgi_plane_form = {.lay_out = lay_out, .observe = observe};
