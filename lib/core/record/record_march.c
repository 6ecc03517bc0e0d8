/* A record's march is made on a copy of its state, and the steps are then entered one by one. */
#include "core/play/reach.h"

int32_t wg_record_march(wg_record *record, const char *place, wg_error *why)
{
    if (record == NULL || place == NULL) {
        wgi_null_argument(why, __func__);
        return 0;
    }
    wg_state *ahead = NULL;
    if (wg_state_clone(wg_record_state(record), &ahead, why) != WG_OK)
        return 0;
    wg_action steps[WGI_MAX_REACH];
    const int32_t count = wg_state_march(ahead, place, steps, WGI_COUNT(steps), why);
    wg_state_free(ahead);

    int32_t entered = 0;
    while (entered < count && wg_record_apply(record, steps[entered], why) == WG_OK)
        entered++;
    return entered;
}
