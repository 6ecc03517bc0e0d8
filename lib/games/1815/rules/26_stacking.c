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

/* W-27: every unit of either side in an overstacked hex is disrupted. */
void wgi_w15_disrupt_stacks(wg_state *state)
{
    /* A stack is judged once, when its second unit is met. */
    uint64_t seen[W15_MAX_WORDS] = {0};
    uint64_t done[W15_MAX_WORDS] = {0};
    for (int32_t side = 0; side < 2; side++) {
        WGI_EACH_IN (unit, w15_position_of(state)->units[side]) {
            const int32_t cell = w15_cell_of(state, unit);
            if (!wgi_cells_has(w15_stacked_hexes(state), cell) || wgi_cells_has(done, cell))
                continue;
            if (!wgi_cells_has(seen, cell)) {
                wgi_cells_add(seen, cell);
                continue;
            }
            wgi_cells_add(done, cell);
            const wgi_set stack = wgi_w15_units_at(state, side, cell);
            if (wgi_w15_is_overstacked(state, stack))
                WGI_EACH_IN (member, stack)
                    wgi_w15_disrupt(state, member, "W-27");
        }
    }
}
