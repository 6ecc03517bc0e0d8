/* Night: W-66 to W-68. Its limits are in 28_zones.c, 36_attack_duties.c and 60_charge.c. */
#include "games/1815/rules/rules.h"

/* W-68: in the morning every unit recovers, wherever it is. */
void wgi_w15_start_morning(wg_state *state)
{
    int32_t count = 0;
    for (int32_t piece = 0; piece < state->rules->piece_count; piece++)
        count += w15_change_mark(state, piece, WG_W15_DISRUPTED, false, "W-68");
    WGI_EVENT(state, "morning", "W-68",
              count == 0   ? "It is morning."
              : count == 1 ? "It is morning, and 1 disrupted unit recovers."
                           : "It is morning, and {count} disrupted units recover.",
              WG_NUMBER("count", count));
}
