/* A position is refused with its line, or is sound and can be played on. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    wg_state *state = NULL;
    wg_error err;
    const wg_status status =
        wg_state_load(rules_of(data, size), (const char *)data, size, &state, &err);
    if (status != WG_OK) {
        require_explained(status, &err, true);
        return 0;
    }
    require_sound_state(state);
    require_playable(state, 20);
    wg_state_free(state);
    return 0;
}
