/* Sea movement (section 1.11, AR-77 to AR-84). A voyage's options are the ports. */
#include "games/1776/rules/rules.h"

/* AR-81 */
bool wgi_ar_is_icebound(const wg_state *state, int32_t zone)
{
    return ar_is_in(ar_tables_of(state)->ice[zone], ar_month(state));
}

/* AR-79. AR-83: the American has lift only while the French fleet is present. */
static int32_t lift_of(const wg_state *state, int32_t side)
{
    const bool has_ships = side == WG_AR_BRITISH || ar_facts_of(state)->fleet != 0;
    return has_ships ? ar_tables_of(state)->lift[side] : 0;
}

int32_t wgi_ar_lift_left(const wg_state *state)
{
    return wgi_max(0, lift_of(state, wgi_ar_active_side(state)) - ar_facts_of(state)->lift_used);
}

/* The destinations for which a voyage would start or end in a zone. */
static uint64_t ports_touching(const ar_tables *tables, int32_t from_zone, int32_t zone)
{
    return zone == from_zone ? AR_EVERYTHING : tables->zone_ports[zone];
}

/* AR-77: the zones form a chain. AR-78: a voyage crosses only so many. */
static void limit_voyage(ar_force *force, wgi_options *options)
{
    const ar_tables *tables = ar_tables_of(force->state);
    const ar_facts *facts = ar_facts_of(force->state);
    const ar_hex *from = &tables->hexes[force->cell];
    if (from->zone == 0) {
        wgi_close(options, AR_EVERYTHING, WGI_OBJECT("AR-78", "units sail only from a port"));
        return;
    }
    wgi_close(options, AR_SET_OF(from->port),
              WGI_OBJECT("AR-78", "the units are in that port already"));
    for (int32_t zone = 1; zone < tables->zone_count; zone++)
        if (abs(zone - from->zone) > tables->constants[AR_SEA_RANGE])
            wgi_close(options, tables->zone_ports[zone],
                      WGI_OBJECT("AR-78", "that port is too many zones away"));
    if (force->side == WG_AR_AMERICAN)
        wgi_close(
            options, ~ports_touching(tables, from->zone, facts->fleet),
            WGI_OBJECT("AR-83", "an American voyage must start or end in the French fleet's zone"));
    force->room = lift_of(force->state, force->side) - facts->lift_used;
}

static void limit_place(ar_force *force, wgi_options *options)
{
    const ar_tables *tables = ar_tables_of(force->state);
    const int32_t fleet = ar_facts_of(force->state)->fleet;
    const int32_t from_zone = ar_is_on_map(force->cell) ? tables->hexes[force->cell].zone : AR_NONE;
    wgi_close(options, ~tables->ports_in_play, WGI_OBJECT("AR-5", "that port is out of play"));
    if (ar_is_on_map(force->cell))
        limit_voyage(force, options);
    else if (force->cell != AR_AT_SEA)
        wgi_close(options, ~AR_SET_OF(ar_port_awaited(force->cell)),
                  WGI_OBJECT("AR-84", "these units are bound for another port"));

    for (int32_t zone = 1; zone < tables->zone_count && options->open != 0; zone++)
        if (wgi_ar_is_icebound(force->state, zone))
            wgi_close(options, ports_touching(tables, from_zone, zone),
                      WGI_OBJECT("AR-81", "the zone is closed by ice"));
    if (force->side == WG_AR_BRITISH && fleet != 0)
        wgi_close(
            options, ports_touching(tables, from_zone, fleet),
            WGI_OBJECT("AR-83",
                       "the British may not sail from or to a port in the French fleet's zone"));
}

static wgi_objection passenger_objection(const ar_group *group)
{
    const bool is_embarking = ar_is_on_map(group->cell);
    if (is_embarking && group->kind == WG_AR_IN)
        return WGI_OBJECT("AR-96", "Indians may not sail");
    if (is_embarking && group->kind == WG_AR_DEC)
        return WGI_OBJECT("AR-72", "a decoy may not sail");
    if (is_embarking && (group->kind == WG_AR_RM || group->kind == WG_AR_MAG))
        return WGI_OBJECT("AR-79", "rebel militia and magazines may not sail");
    if (ar_has_mark(group, AR_STOPPED))
        return WGI_OBJECT("AR-80", "a unit that has landed or is stopped may not sail");
    if (ar_has_mark(group, AR_DUG_IN))
        return WGI_OBJECT("AR-68", "SP stay entrenched for the player turn in which they dig in");
    return WGI_ALLOWED;
}

static void limit_unit(const ar_force *force, const ar_group *group, wgi_options *options)
{
    const ar_tables *tables = ar_tables_of(force->state);
    ar_close_if(options, AR_EVERYTHING, passenger_objection(group));
    wgi_objection why = WGI_ALLOWED;
    const uint32_t areas = wgi_ar_areas_for(force->state, group, &why);
    WGI_EACH_BIT (port, wgi_is_allowed(why) ? 0 : options->open)
        if (!ar_is_in(areas, tables->hexes[tables->ports[port]].area))
            wgi_close(options, AR_SET_OF(port), why);
}

static void limit_unescorted(const ar_force *force, wgi_options *options)
{
    WGI_EACH_BIT (port, options->open)
        ar_close_if(options, AR_SET_OF(port),
                    wgi_ar_escort_objection(force->state, force->side,
                                            ar_tables_of(force->state)->ports[port]));
}

const ar_task wgi_ar_sailing = {.options = AR_EVERYTHING,
                                .limit_place = limit_place,
                                .limit_unit = limit_unit,
                                .limit_unescorted = limit_unescorted};

WGI_COLD static void report_voyage(const wg_state *state, int32_t side, int32_t from, int32_t to)
{
    const int32_t seen_by = wgi_ar_audience(state, side, from) | wgi_ar_audience(state, side, to);
    const char *rules = ar_is_on_map(from) ? "AR-78 AR-80" : "AR-84 AR-80";
    ar_roster roster;
    WGI_EVENT_FOR(state, seen_by, "sailed", rules,
                  ar_is_on_map(from) ? "{side} {units}: by sea from {from} to {to}."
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
    if (ar_is_on_map(from))
        ar_facts_of(state)->lift_used +=
            wgi_ar_count(state, from, AR_THE_FORCE | AR_EXCEPT(WG_AR_LEADER));
    wgi_ar_transfer(state, side, from, AR_THE_FORCE, to, 0, 0);
    wgi_ar_mark(state, to, AR_THE_FORCE, AR_STOPPED | AR_LANDED, AR_PICKED);
}

static wgi_need ask_voyage(wg_state *state, wgi_step *step)
{
    const ar_force force = wgi_ar_force_of(state, step, 0);
    wgi_ar_offer_picks(state, &force);
    WGI_EACH_BIT (port, wgi_ar_force_options(&force).open)
        ar_offer_hex(state, ar_tables_of(state)->ports[port]);
    if (step->kind == AR_STEP_LAND && !force.is_picked) /* AR-84: the owner may hold them back */
        return wgi_ar_offer_done(state, step);
    return state->offered > 0 ? WGI_DECISION : wgi_ar_dismiss(state, 0);
}

static void answer_voyage(wg_state *state, wgi_step *step, int32_t action)
{
    if (wgi_ar_answer_pick(state, step, action))
        return;
    if (action == WGI_DONE || step->kind == AR_STEP_EMBARK)
        wgi_pop(state);
    if (action == WGI_DONE)
        return;
    wg_effect move = {.to = ar_cell_of(state, action), .kind = WG_AR_VOYAGE, .rule = "AR-78"};
    if (!wgi_effects_are_heard(state) || wgi_ar_amend_move(state, step, &move))
        sail(state, step->player, step->args[AR_HEX], move.to);
}

static wg_status refuse_voyage(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t cell = ar_cell_of(state, action);
    const bool is_port = cell != WGI_NO_CELL && ar_hex_of(state, cell)->zone != 0;
    return wgi_ar_refuse_force(state, step, action,
                               is_port ? AR_SET_OF(ar_hex_of(state, cell)->port) : 0, err);
}

const wgi_step_kind wgi_ar_embark_step = {.name = "embark",
                                          .rule = "AR-78",
                                          .prompt = "Pick units to sail, then their port.",
                                          .verb = "to",
                                          .lies_on = WGI_STEP(AR_STEP_SEA),
                                          .lies_directly = true,
                                          .whose = WG_ACTIVE_PLAYER,
                                          .args = {[AR_HEX] = WGI_CELL},
                                          .ask = ask_voyage,
                                          .answer = answer_voyage,
                                          .refuse = refuse_voyage,
                                          .describe = wgi_ar_describe_pick,
                                          .annotate = wgi_ar_annotate_pick};

static bool is_at_sea(const wg_state *state, int32_t side, int32_t cell)
{
    (void)side;
    return cell == AR_AT_SEA || wgi_below(ar_port_awaited(cell), ar_tables_of(state)->port_count);
}

const wgi_step_kind wgi_ar_land_step = {
    .name = "land",
    .rule = "AR-84",
    .prompt = "Pick reinforcements from the sea, then their port; or hold the rest back.",
    .verb = "to",
    .lies_on = WGI_STEP(AR_STEP_ARRIVAL),
    .lies_directly = true,
    .whose = WG_ACTIVE_PLAYER,
    .args = {[AR_HEX] = WGI_NUMBER_THAT(is_at_sea)},
    .ask = ask_voyage,
    .answer = answer_voyage,
    .refuse = refuse_voyage,
    .describe = wgi_ar_describe_pick,
    .annotate = wgi_ar_annotate_pick};

static wgi_need ask_sea(wg_state *state, wgi_step *step)
{
    if (lift_of(state, step->player) == 0)
        return wgi_ar_next_phase(state);
    wgi_ar_offer_hexes(state, ar_trial_step(AR_STEP_EMBARK, step->player), wgi_ar_has_pick,
                       AR_ANYTHING);
    return wgi_ar_offer_done(state, step);
}

const wgi_step_kind wgi_ar_sea_step = {.name = "sea",
                                       .rule = "AR-78",
                                       .prompt =
                                           "Select a port with units to sail, or end sea movement.",
                                       .verb = "select",
                                       .lies_on = WGI_BOTTOM,
                                       .ask = ask_sea,
                                       .answer = wgi_ar_answer_phase,
                                       .refuse = wgi_ar_refuse_phase,
                                       .annotate = wgi_ar_annotate_hex};

/* ---- The French fleet (AR-82) --------------------------------------------------------------- */

static void station_fleet(wg_state *state, int32_t zone)
{
    ar_facts_of(state)->fleet = (int16_t)zone;
    if (zone != 0)
        WGI_EVENT(state, "fleet", "AR-82", "The French fleet is in sea zone {zone}.",
                  WG_NUMBER("zone", zone));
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
                                              .annotate = wgi_ar_annotate_zone};
