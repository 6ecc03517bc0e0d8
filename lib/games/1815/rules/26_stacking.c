/* Stacking: W-26 and W-27. */
#include "games/1815/rules/rules.h"

/* W-26: each army has its own limit, and a mixed hex has another. */
bool wgi_w15_is_overstacked(const wg_state *state, wgi_set stack)
{
    int32_t count = 0;
    int32_t army = 0;
    WGI_EACH_IN (unit, stack) {
        const int32_t own = w15_counter_of(state, unit)->army;
        army = count++ == 0 || own == army ? own : W15_ARMIES;
    }
    return count > w15_tables_of(state)->stacking[army];
}

static int32_t lowest_limit(const wg_state *state, int32_t side)
{
    const int32_t *limits = w15_tables_of(state)->stacking;
    if (side == WG_W15_FRENCH)
        return limits[WG_W15_FRENCH_ARMY];
    return wgi_min(limits[W15_ARMIES],
                   wgi_min(limits[WG_W15_ANGLO_ALLIED_ARMY], limits[WG_W15_PRUSSIAN_ARMY]));
}

/* Few stacks reach any limit, so the units are counted before any stack is gathered. */
static void disrupt_stacks_of(wg_state *state, int32_t side)
{
    const wgi_set units = w15_position_of(state)->units[side];
    uint8_t counts[W15_MAX_CELLS];
    int32_t shared[WG_W15_MAX_PIECES];
    int32_t shared_count = 0;
    WGI_EACH_IN (unit, units)
        counts[w15_cell_of(state, unit)] = 0;
    WGI_EACH_IN (unit, units)
        if (++counts[w15_cell_of(state, unit)] == 2)
            shared[shared_count++] = w15_cell_of(state, unit);

    for (int32_t at = 0; at < shared_count; at++) {
        if (counts[shared[at]] <= lowest_limit(state, side))
            continue;
        const wgi_set stack = wgi_w15_units_at(state, side, shared[at]);
        if (wgi_w15_is_overstacked(state, stack))
            WGI_EACH_IN (unit, stack)
                wgi_w15_disrupt(state, unit, "W-27");
    }
}

/* W-27: every unit of either side in an overstacked hex is disrupted. */
void wgi_w15_disrupt_stacks(wg_state *state)
{
    disrupt_stacks_of(state, WG_W15_FRENCH);
    disrupt_stacks_of(state, WG_W15_ALLIED);
}
