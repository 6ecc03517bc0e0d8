/* Sea movement (section 1.11, AR-82): the French fleet. */
#include "games/1776/rules/rules.h"

static void station_fleet(wg_state *state, int32_t zone)
{
    ar_facts_of(state)->fleet = (int16_t)zone;
    if (zone != 0)
        WGI_EVENT(state, "fleet", "AR-82", "The French fleet is in sea zone {zone}.",
                  WG_SIDE("side", WG_AR_AMERICAN), WG_NUMBER("zone", zone));
}

enum {
    FLEET_IS_PLACED
};

static wgi_need run_fleet(wg_state *state, wgi_step *step)
{
    const ar_tables *tables = ar_tables_of(state);
    if (step->args[FLEET_IS_PLACED])
        return wgi_ar_next_phase(state);
    step->args[FLEET_IS_PLACED] = true;
    station_fleet(state,
                  tables->fleet_plan != NULL ? tables->fleet_plan[ar_facts_of(state)->turn] : 0);
    if (tables->fleet_plan == NULL && wgi_ar_has_france(state) &&
        ar_is_in(tables->fleet_months, ar_month(state)))
        wgi_push(state, AR_STEP_FLEET_ROLL, WG_AR_AMERICAN, 0, 0, 0);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_ar_fleet_step = {.name = "fleet",
                                         .rule = "AR-82",
                                         .lies_on = WGI_BOTTOM,
                                         .args = {[FLEET_IS_PLACED] = WGI_ANY_NUMBER},
                                         .ask = run_fleet};

static void roll_fleet(wg_state *state, wgi_step *step, int32_t face)
{
    const bool comes = face + 1 >= ar_constant(state, AR_FLEET_ROLL);
    WGI_EVENT(state, "fleet-roll", "AR-82",
              comes ? "The French fleet rolls {roll}, and comes this month."
                    : "The French fleet rolls {roll}, and stays away this month.",
              WG_SIDE("side", WG_AR_AMERICAN), WG_NUMBER("roll", face + 1));
    if (comes)
        step->kind = AR_STEP_FLEET_ZONE;
    else
        wgi_pop(state);
}

const wgi_step_kind wgi_ar_fleet_roll_step = {.name = "fleet-roll",
                                              .rule = "AR-82",
                                              .prompt = "Roll a die for the French fleet.",
                                              .lies_on = WGI_ANY_STEP,
                                              .phases = WGI_STEP(AR_STEP_FLEET),
                                              .ask = wgi_ask_roll,
                                              .answer = roll_fleet,
                                              .urn = wgi_one_die_urn};

static wgi_need ask_zone(wg_state *state, wgi_step *step)
{
    (void)step;
    WGI_EACH_BIT (zone, ar_tables_of(state)->fleet_zones)
        ar_offer_numbers(state, (int32_t)zone, (int32_t)zone);
    return wgi_decide_or_finish(state);
}

static void answer_zone(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    wgi_pop(state);
    station_fleet(state, ar_number_of(state, action));
}

const wgi_step_kind wgi_ar_fleet_zone_step = {.name = "fleet-zone",
                                              .rule = "AR-82",
                                              .prompt = "Choose a sea zone for the French fleet.",
                                              .verb = "zone",
                                              .lies_on = WGI_ANY_STEP,
                                              .phases = WGI_STEP(AR_STEP_FLEET),
                                              .ask = ask_zone,
                                              .answer = answer_zone,
                                              .annotate = wgi_ar_annotate};
