/* Retreats and transfers, which only variants make. Magazines stay where they are. */
#include "games/1776/rules/rules.h"

/* As for a step, the British see where a concealed force goes, but not what is in it. */
static void report(const wg_state *state, const wg_effect *move)
{
    const bool retreats = move->type == WG_EFFECT_RETREAT;
    const char *type = retreats ? "retreated" : "moved";
    const int32_t seen_by = wgi_ar_audience(state, move->player, move->cell) |
                            wgi_ar_audience(state, move->player, move->to);
    ar_roster roster;
    WGI_EVENT_FOR(state, seen_by, type, move->rule,
                  retreats ? AR_THEY(move->player, " retreat with {units} from {from} to {to}.")
                           : AR_THEY(move->player, " move {units} from {from} to {to}."),
                  WG_SIDE("side", move->player), WG_CELL("from", move->cell),
                  WG_CELL("to", move->to),
                  WG_TEXT("units", wgi_ar_list(state, move->cell, move->units, &roster)));
    if (seen_by != WG_SEEN_BY_ALL && wgi_is_listening(state))
        wgi_ar_report_unseen(state, type, move->rule, move->cell, move->units, move->to);
}

/* Units that are taken out of a forced march have still made it (AR-31). */
static void relocate(wg_state *state, const wg_effect *move, int32_t marks)
{
    if (wgi_find_step(state, WGI_STEP(AR_STEP_MARCH_ON)) != NULL &&
        ar_any(state, move->cell, move->units | AR_THE_FORCE))
        marks |= AR_STOPPED;
    wgi_ar_transfer(state, move->player, move->cell, move->units, move->to, marks, AR_PICKED);
}

void wgi_ar_cause_move(wg_state *state, const wg_effect *effect)
{
    wg_effect move = *effect;
    move.units |= WG_AR_OF(move.player) | AR_EXCEPT(WG_AR_MAG);
    move.kind = WG_AR_TRANSFER;
    move.result = 0;
    if (wgi_effects_are_heard(state) && !wgi_ar_happens(state, &move))
        return;
    report(state, &move);
    relocate(state, &move, wgi_ar_stops_movement(state, move.player, move.to) ? AR_STOPPED : 0);
}

static bool is_confined(const wg_state *state, const ar_group *group, const wg_effect *retreat)
{
    return ar_passes(group, retreat->units | WG_AR_SP) &&
           !wgi_ar_may_enter(state, group, retreat->to);
}

static ar_group *first_confined(const wg_state *state, const wg_effect *retreat)
{
    AR_EACH_IN (group, state, retreat->cell)
        if (is_confined(state, group, retreat))
            return group;
    return NULL;
}

/* AR-E18: SP that may not enter the hex are lost. */
static void lose_confined(wg_state *state, const wg_effect *retreat, const ar_victims *victims)
{
    int32_t sp = 0;
    if (wgi_effects_are_heard(state))
        AR_EACH_IN (group, state, retreat->cell)
            sp += is_confined(state, group, retreat) ? group->count : 0;
    const int32_t most =
        wgi_effects_are_heard(state) ? wgi_ar_amend_loss(state, victims, sp) : WG_AR_MAX_UNITS;
    int32_t lost = 0;
    for (ar_group *group; lost < most && (group = first_confined(state, retreat)) != NULL;) {
        const int32_t count = wgi_min(group->count, most - lost);
        wgi_ar_lose(state, group, count, victims);
        lost += count;
    }
    wgi_ar_tell_loss(state, victims, lost);
}

void wgi_ar_retreat(wg_state *state, int32_t side, int32_t cell, int32_t units, int32_t to,
                    const char *caused_by)
{
    const int32_t force = units | WG_AR_OF(side) | AR_EXCEPT(WG_AR_MAG);
    const ar_victims victims = {side, cell, force, WG_AR_BY_RETREAT, caused_by};
    wg_effect retreat = {.type = WG_EFFECT_RETREAT,
                         .player = side,
                         .units = force,
                         .cell = cell,
                         .to = to,
                         .amount = 1,
                         .rule = caused_by != NULL ? caused_by : "AR-E13"};
    if (wgi_effects_are_heard(state) && !wgi_ar_happens(state, &retreat))
        return;
    if (retreat.to == WG_AR_NONE) {
        if (caused_by != NULL && side == WG_AR_AMERICAN)
            wgi_ar_forget(state, cell);
        wgi_ar_eliminate(state, &victims);
        wgi_ar_settle(state, cell);
        return;
    }
    lose_confined(state, &retreat, &victims);

    /* A caller of wg_ar_retreat reports the retreat that it asked for. */
    if ((caused_by != NULL || retreat.to != to) && ar_any(state, cell, force))
        report(state, &retreat);
    relocate(state, &retreat, AR_RETREATED);
}
