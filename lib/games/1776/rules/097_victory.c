/* Victory (section 1.14, AR-97 and AR-98). */
#include "games/1776/rules/rules.h"

/* What variants have given a side counts as strategic towns, in whichever area is asked about. */
static int32_t towns_counted(const wg_state *state, int32_t side, int32_t area)
{
    const int32_t bonus = ar_position_of(state)->bonus;
    return wgi_ar_towns_held(state, side, area) + (side == WG_AR_BRITISH ? bonus : -bonus);
}

/* Which towns the American controls is his secret, so he scores all that the British do not. */
int32_t wgi_ar_score(const wg_state *state, int32_t player)
{
    const int32_t british = towns_counted(state, WG_AR_BRITISH, AR_NONE);
    return player == WG_AR_BRITISH ? british : ar_tables_of(state)->strategic_count - british;
}

void wgi_ar_destroy_commerce(wg_state *state, int32_t cell, const char *rule)
{
    if (!AR_HAPPENS(state, WG_EFFECT_CAPTURE, .player = WG_AR_BRITISH, .cell = cell,
                    .kind = WG_AR_TAKE_COMMERCE, .rule = rule))
        return;
    wgi_cells_remove(ar_set(state, AR_COMMERCE_SET), cell);
    WGI_EVENT(state, "commerce", rule, "The British destroy the commerce of {cell}.",
              WG_SIDE("side", WG_AR_BRITISH), WG_CELL("cell", cell));
}

/* AR-S4 */
void wgi_ar_raid_commerce(wg_state *state)
{
    WGI_EACH_CELL (cell, ar_set(state, AR_COMMERCE_SET), state->rules->grid.words)
        if (ar_has_sp(state, WG_AR_BRITISH, cell) && !ar_has_sp(state, WG_AR_AMERICAN, cell))
            wgi_ar_destroy_commerce(state, cell, "AR-S4");
}

static int32_t sp_near_ports(const wg_state *state, int32_t side, int32_t radius)
{
    const ar_tables *tables = ar_tables_of(state);
    int32_t sp = 0;
    AR_EACH_HEX (cell, state, WG_AR_OF(side) | WG_AR_SP) {
        bool is_near = false;
        WGI_EACH_BIT (port, tables->ports_in_play)
            is_near |= wgi_distance(&state->rules->grid, cell, tables->ports[port]) <= radius;
        sp += is_near ? wgi_ar_count(state, cell, WG_AR_OF(side) | WG_AR_SP) : 0;
    }
    return sp;
}

/* The terms of AR-S1, AR-S2, AR-S3, AR-S4, AR-S5, AR-S6 and AR-S7 are all made of these. */
static bool is_met(const wg_state *state, const ar_condition *condition)
{
    const int32_t side = condition->side;
    int32_t held = 0;
    switch (condition->test) {
    case AR_TOWNS:
        return towns_counted(state, side, condition->area) >= condition->number;
    case AR_HOLDS:
        for (int32_t at = 0; at < condition->cell_count; at++)
            held += wgi_ar_controls(state, side, condition->cells[at]);
        return held >= condition->number;
    case AR_COMMERCE:
        return wgi_cells_next(ar_set(state, AR_COMMERCE_SET), state->rules->grid.words, 0) < 0;
    default:
        return condition->number * sp_near_ports(state, side, condition->radius) >=
               condition->enemy_number * sp_near_ports(state, 1 - side, condition->radius);
    }
}

/* Whether a side has terms of a sort, and meets them all. */
static bool meets_terms(const wg_state *state, int32_t side, bool sudden)
{
    const ar_tables *tables = ar_tables_of(state);
    bool has_any = !sudden;
    for (int32_t at = 0; at < tables->condition_count; at++) {
        const ar_condition *condition = &tables->conditions[at];
        if (condition->side != side || condition->is_sudden != sudden)
            continue;
        if (!is_met(state, condition))
            return false;
        has_any = true;
    }
    return has_any;
}

/* AR-98: at the end of each game turn. AR-97: at the end of the last, with no draws. */
void wgi_ar_judge(wg_state *state)
{
    const ar_tables *tables = ar_tables_of(state);
    for (int32_t side = 0; side < 2; side++) {
        if (state->ending == WG_PLAYING && meets_terms(state, side, true)) {
            WGI_EVENT(state, "sudden-victory", "AR-98",
                      AR_THEY(side, " have met their terms for an immediate victory."),
                      WG_SIDE("side", side));
            wgi_end_game(state, WG_WON, side);
        }
    }
    const int32_t named = tables->contender;
    if (ar_date(state) < tables->end || state->ending != WG_PLAYING)
        return;
    const bool has_won = meets_terms(state, named, false);
    WGI_EVENT(state, "judged", "AR-97",
              has_won ? AR_THEY(named, " have met their terms of victory as the last turn ends.")
                      : AR_THEY(named, " have not met their terms of victory, and time is up."),
              WG_SIDE("side", named));
    wgi_end_game(state, WG_WON, has_won ? named : 1 - named);
}
