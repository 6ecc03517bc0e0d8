/* Control (section 1.12, AR-85 and AR-86). */
#include "games/1776/rules/rules.h"

/* AR-85 */
bool wgi_ar_controls(const wg_state *state, int32_t side, int32_t cell)
{
    const int32_t regulars = WG_AR_OF(side) | WG_AR_REGULARS;
    const bool usual =
        ar_holds(state, side, cell) && ar_any(state, cell, regulars) &&
        (!ar_has_sp(state, 1 - side, cell) || ar_any(state, cell, regulars | WG_AR_IN_FORT));
    return AR_ASK(state, has_control, usual, .side = side, .cell = cell) != 0;
}

/* Strategic towns (AR-4), in one area or with AR_NONE in all. */
int32_t wgi_ar_towns_held(const wg_state *state, int32_t side, int32_t area)
{
    const ar_tables *tables = ar_tables_of(state);
    int32_t count = 0;
    for (int32_t at = 0; at < tables->strategic_count; at++) {
        const int32_t town = tables->strategic_towns[at];
        count += (area == AR_NONE || tables->hexes[town].area == area) &&
                 wgi_ar_controls(state, side, town);
    }
    return count;
}
