/* Sea movement, arrivals by sea, and the French fleet. A voyage's option is its port. */
#include "games/1776/rules/force.h"

/* AR-81 */
bool wgi_ar_is_icebound(const wg_state *state, int32_t zone)
{
    return ar_is_month_in(state, ar_tables_of(state)->ice[zone]);
}

/* AR-79. AR-83: the American has lift only while the French fleet is present. */
int32_t wgi_ar_lift(const wg_state *state, int32_t side)
{
    const bool has_ships = side == WG_AR_BRITISH || ar_facts_of(state)->fleet != 0;
    return has_ships ? ar_tables_of(state)->lift[side] : 0;
}

static uint64_t ports_touching(const ar_tables *tables, int32_t from_zone, int32_t zone)
{
    return zone == from_zone ? AR_EVERYTHING : tables->zone_ports[zone];
}

/* AR-77: the zones form a chain. AR-78: a voyage crosses only so many. */
static void limit_voyage(ar_force *force, ar_options *options)
{
    const ar_tables *tables = ar_tables_of(force->state);
    const ar_facts *facts = ar_facts_of(force->state);
    const ar_hex *from = &tables->hexes[force->cell];
    if (from->zone == 0) {
        ar_close(options, AR_EVERYTHING, "AR-78", "units sail only from a port");
        return;
    }
    ar_close(options, (uint64_t)1 << from->port, "AR-78", "the units are in that port already");
    for (int32_t zone = 1; zone < tables->zone_count; zone++)
        if (abs(zone - from->zone) > tables->constants[AR_SEA_RANGE])
            ar_close(options, tables->zone_ports[zone], "AR-78",
                     "that port is too many zones away");
    if (force->side == WG_AR_AMERICAN)
        ar_close(options, ~ports_touching(tables, from->zone, facts->fleet), "AR-83",
                 "an American voyage must start or end in the French fleet's zone");
    force->room = wgi_ar_lift(force->state, force->side) - facts->lift_used;
}

static void limit_place(ar_force *force, ar_options *options)
{
    const ar_tables *tables = ar_tables_of(force->state);
    const int32_t fleet = ar_facts_of(force->state)->fleet;
    const int32_t from_zone = force->cell >= 0 ? tables->hexes[force->cell].zone : AR_NONE;
    ar_close(options, ~tables->ports_in_play, "AR-5", "that port is out of play");
    if (force->cell >= 0)
        limit_voyage(force, options);
    else if (force->cell != AR_AT_SEA)
        ar_close(options, ~((uint64_t)1 << ar_port_awaited(force->cell)), "AR-84",
                 "these units are bound for another port");

    for (int32_t zone = 1; zone < tables->zone_count && options->open != 0; zone++)
        if (wgi_ar_is_icebound(force->state, zone))
            ar_close(options, ports_touching(tables, from_zone, zone), "AR-81",
                     "the zone is closed by ice");
    if (force->side == WG_AR_BRITISH && fleet != 0)
        ar_close(options, ports_touching(tables, from_zone, fleet), "AR-83",
                 "the British may not sail from or to a port in the French fleet's zone");
}

static void limit_unit(const ar_force *force, const ar_group *group, ar_options *options)
{
    const ar_tables *tables = ar_tables_of(force->state);
    if (force->cell >= 0) {
        if (group->kind == WG_AR_IN)
            ar_close(options, AR_EVERYTHING, "AR-96", "Indians may not sail");
        if (group->kind == WG_AR_DEC)
            ar_close(options, AR_EVERYTHING, "AR-72", "a decoy may not sail");
        if (group->kind == WG_AR_RM || group->kind == WG_AR_MAG)
            ar_close(options, AR_EVERYTHING, "AR-79", "rebel militia and magazines may not sail");
    }
    if ((group->marks & AR_STOPPED) != 0)
        ar_close(options, AR_EVERYTHING, "AR-80",
                 "a unit that has landed or is stopped may not sail");
    if ((group->marks & AR_DUG_IN) != 0)
        ar_close(options, AR_EVERYTHING, "AR-68",
                 "SP stay entrenched for the player turn in which they dig in");

    const ar_answer areas = wgi_ar_areas_for(force->state, group);
    WGI_EACH_BIT (port, areas.rule != NULL ? options->open : 0)
        if ((areas.value >> tables->hexes[tables->ports[port]].area & 1) == 0)
            ar_close(options, (uint64_t)1 << port, areas.rule, areas.reason);
}

static void limit_unescorted(const ar_force *force, ar_options *options)
{
    WGI_EACH_BIT (port, options->open)
        wgi_ar_need_escort(force->state, force->side, ar_tables_of(force->state)->ports[port],
                           (uint64_t)1 << port, options);
}

const ar_errand wgi_ar_sailing = {.options = AR_EVERYTHING,
                                  .limit_place = limit_place,
                                  .limit_unit = limit_unit,
                                  .limit_unescorted = limit_unescorted};

WGI_COLD static void report_voyage(const wg_state *state, int32_t side, int32_t from, int32_t to)
{
    const int32_t seen_by = wgi_ar_audience(state, side, from) | wgi_ar_audience(state, side, to);
    const char *rules = from >= 0 ? "AR-78 AR-80" : "AR-84 AR-80";
    ar_roster roster;
    WGI_EVENT_FOR(state, seen_by, "sailed", rules,
                  from >= 0 ? "{side} {units}: by sea from {from} to {to}."
                            : "{side} {units}: by sea to {to}.",
                  WG_SIDE("side", side), WG_CELL("from", from), WG_CELL("to", to),
                  WG_TEXT("units", wgi_ar_list(state, from, AR_THE_FORCE, &roster)));
    if (seen_by != WG_SEEN_BY_ALL)
        wgi_ar_report_unseen(state, "sailed", rules, from, AR_THE_FORCE, to);
}

/* AR-80: units land in the field, and are stopped. AR-84: new ones use no lift. */
static void sail(wg_state *state, int32_t side, int32_t from, int32_t to)
{
    if (wgi_is_listening(state))
        report_voyage(state, side, from, to);
    if (from >= 0)
        ar_facts_of(state)->lift_used +=
            wgi_ar_count(state, from, AR_THE_FORCE | 1 << WG_AR_LEADER);
    wgi_ar_transfer(state, side, from, AR_THE_FORCE, to);
    wgi_ar_mark(state, to, AR_THE_FORCE, AR_STOPPED | AR_LANDED, AR_PICKED);
}

static ar_force offer_voyages(wg_state *state, const wgi_step *step)
{
    ar_force force;
    wgi_ar_gather(&force, state, step, 0);
    wgi_ar_offer_picks(state, &force);
    WGI_EACH_BIT (port, wgi_ar_force_options(&force).open)
        ar_offer_hex(state, ar_tables_of(state)->ports[port]);
    return force;
}

static wgi_need ask_embark(wg_state *state, wgi_step *step)
{
    offer_voyages(state, step);
    return state->offered > 0 ? WGI_DECISION : wgi_ar_dismiss(state, 0);
}

/* AR-84: the owner may hold them back. */
static wgi_need ask_land(wg_state *state, wgi_step *step)
{
    if (!offer_voyages(state, step).is_picked)
        return wgi_ar_offer_done(state, step);
    return state->offered > 0 ? WGI_DECISION : wgi_ar_dismiss(state, 0);
}

static void answer_voyage(wg_state *state, wgi_step *step, int32_t action)
{
    if (wgi_ar_answer_pick(state, step, action))
        return;
    const wgi_step voyage = *step;
    if (action == WGI_DONE || voyage.kind == AR_STEP_EMBARK)
        wgi_pop(state);
    if (action != WGI_DONE)
        sail(state, voyage.player, voyage.args[0], ar_cell_of(state, action));
}

static wg_status refuse_voyage(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t cell = ar_cell_of(state, action);
    const bool is_port = cell != WGI_NO_CELL && ar_hex_of(state, cell)->zone != 0;
    return wgi_ar_refuse_force(state, step, action,
                               is_port ? (uint64_t)1 << ar_hex_of(state, cell)->port : 0, err);
}

const wgi_step_kind wgi_ar_embark_step = {.name = "embark",
                                          .args = {WGI_CELL},
                                          .rule = "AR-78",
                                          .prompt = "Pick units to sail, then their port.",
                                          .verb = "to",
                                          .ask = ask_embark,
                                          .answer = answer_voyage,
                                          .refuse = refuse_voyage,
                                          .describe = wgi_ar_describe_pick,
                                          .annotate = wgi_ar_annotate_pick};

const wgi_step_kind wgi_ar_land_step = {
    .name = "land",
    .args = {WGI_ANY_NUMBER},
    .rule = "AR-84",
    .prompt = "Pick reinforcements from the sea, then their port; or hold the rest back.",
    .verb = "to",
    .ask = ask_land,
    .answer = answer_voyage,
    .refuse = refuse_voyage,
    .describe = wgi_ar_describe_pick,
    .annotate = wgi_ar_annotate_pick};

static bool can_embark(const wg_state *state, wgi_step like, int32_t cell)
{
    return ar_hex_of(state, cell)->zone != 0 && wgi_ar_has_pick(state, like, cell);
}

static wgi_need ask_sea(wg_state *state, wgi_step *step)
{
    if (wgi_ar_lift(state, step->player) == 0) {
        wgi_ar_next_phase(state);
        return WGI_NOTHING;
    }
    wgi_ar_list_hexes(state, ar_like(AR_STEP_EMBARK, step->player), can_embark, AR_ANYTHING);
    return wgi_ar_offer_done(state, step);
}

static void answer_sea(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_ar_answer_phase(state, step, action, AR_STEP_EMBARK);
}

static wg_status refuse_sea(const wg_state *state, const wgi_step *step, wg_action action,
                            wg_error *err)
{
    return wgi_ar_refuse_hex(state, ar_like(AR_STEP_EMBARK, step->player), action, err);
}

const wgi_step_kind wgi_ar_sea_step = {.name = "sea",
                                       .rule = "AR-78",
                                       .prompt =
                                           "Select a port with units to sail, or end sea movement.",
                                       .verb = "select",
                                       .ask = ask_sea,
                                       .answer = answer_sea,
                                       .refuse = refuse_sea,
                                       .annotate = wgi_ar_annotate_hex};

/* ---- The French fleet (AR-82) --------------------------------------------------------------- */

static void station_fleet(wg_state *state, int32_t zone)
{
    ar_facts_of(state)->fleet = (int16_t)zone;
    if (zone != 0)
        WGI_EVENT(state, "fleet", "AR-82", "The French fleet is in sea zone {zone}.",
                  WG_NUMBER("zone", zone));
}

/* The argument is whether the fleet has been seen to. */
static wgi_need run_fleet(wg_state *state, wgi_step *step)
{
    const ar_tables *tables = ar_tables_of(state);
    if (step->args[0]) {
        wgi_ar_next_phase(state);
        return WGI_NOTHING;
    }
    step->args[0] = true;
    station_fleet(state,
                  tables->fleet_plan != NULL ? tables->fleet_plan[ar_facts_of(state)->turn] : 0);
    if (tables->fleet_plan == NULL && wgi_ar_has_france(state) &&
        ar_is_month_in(state, tables->fleet_months))
        wgi_push(state, AR_STEP_FLEET_ROLL, WG_AR_AMERICAN, 0, 0, 0);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_ar_fleet_step = {
    .name = "fleet", .args = {WGI_ANY_NUMBER}, .rule = "AR-82", .ask = run_fleet};

static void roll_fleet(wg_state *state, wgi_step *step, int32_t face)
{
    const bool comes = face + 1 >= ar_constant(state, AR_FLEET_ROLL);
    WGI_EVENT(state, "fleet-roll", "AR-82",
              comes ? "The French fleet rolls {roll}, and comes."
                    : "The French fleet rolls {roll}, and stays away.",
              WG_NUMBER("roll", face + 1));
    if (comes)
        step->kind = AR_STEP_FLEET_ZONE;
    else
        wgi_pop(state);
}

const wgi_step_kind wgi_ar_fleet_roll_step = {.name = "fleet-roll",
                                              .rule = "AR-82",
                                              .prompt = "Roll a die for the French fleet.",
                                              .ask = wgi_ask_roll,
                                              .answer = roll_fleet,
                                              .urn = wgi_one_die_urn};

static wgi_need ask_zone(wg_state *state, wgi_step *step)
{
    (void)step;
    WGI_EACH_BIT (zone, ar_tables_of(state)->fleet_zones)
        ar_offer_numbers(state, (int32_t)zone, (int32_t)zone);
    return state->offered > 0 ? WGI_DECISION : ar_finished(state);
}

static void answer_zone(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    wgi_pop(state);
    station_fleet(state, ar_number_of(state, action));
}

static void annotate_zone(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    (void)step;
    const ar_tables *tables = ar_tables_of(state);
    WGI_EACH_BIT (port, tables->zone_ports[ar_number_of(state, action)])
        wgi_writef(&note->hint, "%s%s", note->hint.length > 0 ? ", " : "",
                   tables->hexes[tables->ports[port]].town);
}

const wgi_step_kind wgi_ar_fleet_zone_step = {.name = "fleet-zone",
                                              .rule = "AR-82",
                                              .prompt = "Choose a sea zone for the French fleet.",
                                              .verb = "zone",
                                              .ask = ask_zone,
                                              .answer = answer_zone,
                                              .annotate = annotate_zone};
