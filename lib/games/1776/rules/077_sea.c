/*
 * Sea movement (section 1.11, AR-77 to AR-84). A voyage's options are the ports, and then the open
 * sea of each zone.
 */
#include "games/1776/rules/rules.h"

/* AR-81 */
bool wgi_ar_is_icebound(const wg_state *state, int32_t zone)
{
    return ar_is_in(ar_tables_of(state)->ice[zone], ar_month(state));
}

/* AR-83: the American has ships only while the French fleet is present. */
static bool has_ships(const wg_state *state, int32_t side)
{
    return side == WG_AR_BRITISH || ar_facts_of(state)->fleet != 0;
}

static int32_t lift_of(const wg_state *state, int32_t side)
{
    return has_ships(state, side) ? ar_tables_of(state)->lift[side] : 0;
}

/* AR-79: units hold their lift while they are at sea, and for the rest of the turn that they land.
 */
int32_t wgi_ar_lift_left(const wg_state *state)
{
    const int32_t side = wgi_ar_active_side(state);
    int32_t left = lift_of(state, side) - ar_facts_of(state)->lift_used;
    AR_EACH_ABOARD(group, state)
    left -= ar_passes(group, WG_AR_OF(side) | AR_EXCEPT(WG_AR_LEADER)) ? group->count : 0;
    return wgi_max(0, left);
}

static uint64_t places_in(const ar_tables *tables, int32_t zone)
{
    return tables->zone_ports[zone] | tables->open_seas[zone];
}

static uint64_t all_open_seas(const ar_tables *tables)
{
    return tables->destinations & ~tables->ports_in_play;
}

/* The destinations for which a voyage would leave a port of a zone, or end in the zone. */
static uint64_t touching(const ar_force *force, int32_t zone)
{
    const bool leaves =
        ar_is_on_map(force->cell) && ar_hex_of(force->state, force->cell)->zone == zone;
    return leaves ? AR_EVERYTHING : places_in(ar_tables_of(force->state), zone);
}

/* AR-77: the zones form a chain. AR-78: a voyage crosses only so many. */
static void limit_range(const ar_tables *tables, int32_t from_zone, wgi_options *options)
{
    for (int32_t zone = 1; zone < tables->zone_count; zone++)
        if (abs(zone - from_zone) > tables->constants[AR_SEA_RANGE])
            wgi_close(options, places_in(tables, zone),
                      WGI_OBJECT("AR-78", "that is too many zones away"));
}

static void limit_embarking(ar_force *force, wgi_options *options)
{
    const ar_hex *from = ar_hex_of(force->state, force->cell);
    wgi_close(options, AR_SET_OF(from->port),
              WGI_OBJECT("AR-78", "the units are in that port already"));
    limit_range(ar_tables_of(force->state), from->zone, options);
    if (force->side == WG_AR_AMERICAN)
        wgi_close(
            options, ~touching(force, ar_facts_of(force->state)->fleet),
            WGI_OBJECT("AR-83", "an American voyage must start or end in the French fleet's zone"));
    force->room = wgi_ar_lift_left(force->state);
}

static void limit_sailing_on(const ar_force *force, wgi_options *options)
{
    const ar_tables *tables = ar_tables_of(force->state);
    const int32_t zone = ar_zone_at(force->cell);
    wgi_close(options, tables->open_seas[zone],
              WGI_OBJECT("AR-78", "the units are in that zone already"));
    limit_range(tables, zone, options);
    if (!has_ships(force->state, force->side))
        wgi_close(options, all_open_seas(tables),
                  WGI_OBJECT("AR-83", "without the French fleet, American units must land"));
}

static void limit_arriving(const ar_force *force, wgi_options *options)
{
    wgi_close(options, all_open_seas(ar_tables_of(force->state)),
              WGI_OBJECT("AR-84", "reinforcements land in a port, or are held back"));
    if (force->cell != AR_AT_SEA)
        wgi_close(options, ~AR_SET_OF(ar_port_awaited(force->cell)),
                  WGI_OBJECT("AR-84", "these units are bound for another port"));
}

static void limit_place(ar_force *force, wgi_options *options)
{
    const ar_tables *tables = ar_tables_of(force->state);
    if (ar_is_on_map(force->cell) && tables->hexes[force->cell].zone == 0) {
        wgi_close(options, AR_EVERYTHING, WGI_OBJECT("AR-78", "units sail only from a port"));
        return;
    }
    wgi_close(options, ~tables->destinations, WGI_OBJECT("AR-5", "that port is out of play"));
    if (ar_is_on_map(force->cell))
        limit_embarking(force, options);
    else if (ar_is_open_sea(force->cell))
        limit_sailing_on(force, options);
    else
        limit_arriving(force, options);

    for (int32_t zone = 1; zone < tables->zone_count && options->open != 0; zone++)
        if (wgi_ar_is_icebound(force->state, zone))
            wgi_close(options, touching(force, zone),
                      WGI_OBJECT("AR-81", "the zone is closed by ice"));
    const int32_t fleet = ar_facts_of(force->state)->fleet;
    if (force->side == WG_AR_BRITISH && fleet != 0)
        wgi_close(options, touching(force, fleet),
                  WGI_OBJECT("AR-83",
                             "the British may not sail to the French fleet's zone, or from "
                             "a port there"));
}

wgi_objection wgi_ar_sailing_objection(int32_t kind)
{
    if (kind == WG_AR_IN)
        return WGI_OBJECT("AR-96", "Indians may not sail");
    if (kind == WG_AR_DEC)
        return WGI_OBJECT("AR-72", "a decoy may not sail");
    if (kind == WG_AR_RM || kind == WG_AR_MAG)
        return WGI_OBJECT("AR-79", "rebel militia and magazines may not sail");
    return WGI_ALLOWED;
}

static void limit_passenger(const ar_group *group, wgi_options *options)
{
    if (ar_is_on_map(group->cell))
        ar_close_if(options, AR_EVERYTHING, wgi_ar_sailing_objection(group->kind));
    if (ar_has_mark(group, AR_STOPPED | AR_LANDED))
        wgi_close(options, AR_EVERYTHING,
                  WGI_OBJECT("AR-80", "a unit that has sailed or is stopped may not sail"));
    if (ar_has_mark(group, AR_DUG_IN))
        wgi_close(
            options, AR_EVERYTHING,
            WGI_OBJECT("AR-68", "SP stay entrenched for the player turn in which they dig in"));
}

/* The open sea is in no area, so a unit that is kept out of any may not stay there. */
static void limit_unit(const ar_force *force, const ar_group *group, wgi_options *options)
{
    const ar_tables *tables = ar_tables_of(force->state);
    limit_passenger(group, options);
    wgi_objection why = WGI_ALLOWED;
    const uint32_t areas = wgi_ar_areas_for(force->state, group, &why);
    WGI_EACH_BIT (port, wgi_is_allowed(why) ? 0 : options->open)
        if (!ar_is_in(tables->ports_in_play, port) ||
            !ar_is_in(areas, tables->hexes[tables->ports[port]].area))
            wgi_close(options, AR_SET_OF(port), why);
}

static void limit_unescorted(const ar_force *force, wgi_options *options)
{
    const ar_tables *tables = ar_tables_of(force->state);
    WGI_EACH_BIT (port, options->open & tables->ports_in_play)
        ar_close_if(options, AR_SET_OF(port),
                    wgi_ar_escort_objection(force->state, force->side, tables->ports[port]));
}

const ar_task wgi_ar_sailing = {.options = AR_EVERYTHING,
                                .limit_place = limit_place,
                                .limit_unit = limit_unit,
                                .limit_unescorted = limit_unescorted};

/* ---- Voyages -------------------------------------------------------------------------------- */

WGI_COLD static void report_voyage(const wg_state *state, int32_t side, int32_t from, int32_t to)
{
    const int32_t seen_by = wgi_ar_audience(state, side, from) | wgi_ar_audience(state, side, to);
    const char *rules = ar_is_reinforcement(from) ? "AR-84 AR-80"
                        : ar_is_on_map(to)        ? "AR-78 AR-80"
                                                  : "AR-78";
    char sentence[96];
    wgi_writer out = wgi_writer_on(sentence, sizeof sentence);
    if (ar_is_reinforcement(from))
        wgi_write(&out, "{side} reinforcements land at {to}: {units}.");
    else
        wgi_writef(&out, "%s%s.", AR_THEY(side, " ship {units}"), wgi_ar_way_text(from, to));
    ar_roster roster;
    wg_value values[AR_WAY_VALUES + 1];
    int32_t count = wgi_ar_way_values(side, from, to, values);
    values[count++] = (wg_value)WG_TEXT("units", wgi_ar_list(state, from, AR_THE_FORCE, &roster));
    wgi_emit(state, seen_by, "sailed", rules, sentence, values, count);
    if (seen_by != WG_SEEN_BY_ALL)
        wgi_ar_report_unseen(state, "sailed", rules, from, AR_THE_FORCE, to);
}

/* AR-80: units land in the field, and move on unless they are stopped. AR-84: new ones use no lift.
 */
static void sail(wg_state *state, int32_t side, int32_t from, int32_t to)
{
    if (wgi_is_listening(state))
        report_voyage(state, side, from, to);
    if (ar_is_on_map(to) && !ar_is_reinforcement(from))
        ar_facts_of(state)->lift_used +=
            wgi_ar_count(state, from, AR_THE_FORCE | AR_EXCEPT(WG_AR_LEADER));
    wgi_ar_transfer(state, side, from, AR_THE_FORCE, to, 0, 0);
    const bool stops = !ar_is_on_map(to) || ar_constant(state, AR_LANDING_MP_PERCENT) == 0 ||
                       wgi_ar_stops_movement(state, side, to);
    if (wgi_is_listening(state) && ar_is_on_map(to) && wgi_ar_stops_movement(state, side, to))
        WGI_EVENT(state, "stopped", "AR-80", "The {side} force is stopped by the enemy at {cell}.",
                  WG_SIDE("side", side), WG_CELL("cell", to));
    wgi_ar_mark(state, to, AR_THE_FORCE,
                (ar_is_on_map(to) ? AR_LANDED : 0) | (stops ? AR_STOPPED : 0), AR_PICKED);
}

static wgi_need ask_voyage(wg_state *state, wgi_step *step)
{
    const ar_tables *tables = ar_tables_of(state);
    const ar_force force = wgi_ar_force_of(state, step, 0);
    const uint64_t open = wgi_ar_force_options(&force).open;
    wgi_ar_offer_picks(state, &force);
    WGI_EACH_BIT (port, open & tables->ports_in_play)
        ar_offer_hex(state, tables->ports[port]);
    for (int32_t zone = 1; open != 0 && zone < tables->zone_count; zone++)
        if ((open & tables->open_seas[zone]) != 0)
            ar_offer_numbers(state, zone, zone);
    if (ar_is_reinforcement(force.cell) &&
        !force.is_picked) /* AR-84: the owner may hold them back */
        return wgi_ar_offer_done(state, step);
    return state->offered > 0 ? WGI_DECISION : wgi_ar_dismiss(state, 0);
}

static void answer_voyage(wg_state *state, wgi_step *step, int32_t action)
{
    if (wgi_ar_answer_pick(state, step, action))
        return;
    if (action == WGI_DONE || !ar_is_reinforcement(step->args[AR_HEX]))
        wgi_pop(state);
    if (action == WGI_DONE)
        return;
    wg_effect move = {.to = ar_cell_of(state, action), .kind = WG_AR_VOYAGE, .rule = "AR-78"};
    if (!wgi_effects_are_heard(state) || wgi_ar_amend_move(state, step, &move))
        sail(state, step->player, step->args[AR_HEX],
             move.to != WG_AR_NONE ? move.to : ar_open_sea(ar_zone_of(state, action)));
}

static wg_status refuse_zone(const wg_state *state, wg_error *err)
{
    return wgi_forbid(err, "AR-78",
                      ar_tables_of(state)->may_stay_at_sea
                          ? "units stay at sea only in a zone that has a port in play"
                          : "units may not stay at sea in this scenario");
}

static wg_status refuse_voyage(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t cell = ar_cell_of(state, action);
    const int32_t zone = ar_zone_of(state, action);
    uint64_t option = ar_tables_of(state)->open_seas[zone];
    if (zone != 0 && option == 0)
        return refuse_zone(state, err);
    if (cell != WGI_NO_CELL && ar_hex_of(state, cell)->zone == 0)
        return wgi_forbid(err, ar_is_reinforcement(step->args[AR_HEX]) ? "AR-84" : "AR-78",
                          "units land only at a port");
    if (cell != WGI_NO_CELL)
        option = AR_SET_OF(ar_hex_of(state, cell)->port);
    return wgi_ar_refuse_force(state, step, action, option, err);
}

const wgi_step_kind wgi_ar_embark_step = {.name = "embark",
                                          .rule = "AR-78",
                                          .prompt = "Pick units to sail, then where they go.",
                                          .verb = "to",
                                          .lies_on = WGI_STEP(AR_STEP_SEA),
                                          .lies_directly = true,
                                          .whose = WG_ACTIVE_PLAYER,
                                          .args = {[AR_HEX] = WGI_CELL},
                                          .ask = ask_voyage,
                                          .answer = answer_voyage,
                                          .refuse = refuse_voyage,
                                          .describe = wgi_ar_describe_voyage,
                                          .annotate = wgi_ar_annotate};

/* Reinforcements land in the arrival phase, and other units in the sea movement phase. */
static bool is_at_sea(const wg_state *state, int32_t side, int32_t cell)
{
    (void)side;
    const ar_tables *tables = ar_tables_of(state);
    if (ar_phase(state) == AR_STEP_SEA)
        return ar_zone_at(cell) < AR_MAX_ZONES && tables->open_seas[ar_zone_at(cell)] != 0;
    return cell == AR_AT_SEA || wgi_below(ar_port_awaited(cell), tables->port_count);
}

static const char *prompt_landing(const wg_state *state, const wgi_step *step)
{
    if (!ar_is_reinforcement(step->args[AR_HEX]))
        return NULL;
    if (!ar_any(state, step->args[AR_HEX], WG_AR_OF(step->player)))
        return "No more reinforcements are waiting to land here.";
    return "Reinforcements have come by sea. Pick units, then a port to land at, or hold them "
           "back.";
}

const wgi_step_kind wgi_ar_land_step = {.name = "land",
                                        .rule = "AR-84",
                                        .prompt = "Pick units at sea, then where they go.",
                                        .prompt_now = prompt_landing,
                                        .verb = "to",
                                        .lies_on =
                                            WGI_STEP(AR_STEP_ARRIVAL) | WGI_STEP(AR_STEP_SEA),
                                        .lies_directly = true,
                                        .whose = WG_ACTIVE_PLAYER,
                                        .args = {[AR_HEX] = WGI_NUMBER_THAT(is_at_sea)},
                                        .ask = ask_voyage,
                                        .answer = answer_voyage,
                                        .refuse = refuse_voyage,
                                        .describe = wgi_ar_describe_voyage,
                                        .annotate = wgi_ar_annotate};

/* ---- The phase ------------------------------------------------------------------------------ */

/* The zones in which a side has units at sea. */
static uint64_t zones_held(const wg_state *state, int32_t side)
{
    uint64_t zones = 0;
    AR_EACH_ABOARD(group, state)
    zones |= group->side == side ? AR_SET_OF(ar_zone_at(group->cell)) : 0;
    return zones;
}

/* AR-78 */
static bool can_embark(const wg_state *state, wgi_step trial, int32_t cell)
{
    return ar_hex_of(state, cell)->zone != 0 && wgi_ar_has_pick(state, trial, cell);
}

/* AR-83: the phase cannot end while units that have lost their ships could land. */
static wgi_need ask_sea(wg_state *state, wgi_step *step)
{
    const int32_t side = step->player;
    const uint64_t zones = zones_held(state, side);
    if (lift_of(state, side) == 0 && zones == 0)
        return wgi_ar_next_phase(state);
    if (has_ships(state, side))
        wgi_ar_offer_hexes(state, ar_trial_step(AR_STEP_EMBARK, side), can_embark, AR_ANYTHING);
    WGI_EACH_BIT (zone, zones)
        if (wgi_ar_has_pick(state, ar_trial_step(AR_STEP_LAND, side), ar_open_sea((int32_t)zone)))
            ar_offer_numbers(state, (int32_t)zone, (int32_t)zone);
    const bool must_land = !has_ships(state, side) && state->offered > 0;
    return must_land ? ar_ask_secretly(state, step) : wgi_ar_offer_done(state, step);
}

static void answer_sea(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t zone = ar_zone_of(state, action);
    if (zone != 0)
        wgi_push(state, AR_STEP_LAND, step->player, ar_open_sea(zone), 0, 0);
    else
        wgi_ar_answer_phase(state, step, action);
}

static const char *prompt_sea(const wg_state *state, const wgi_step *step)
{
    (void)step;
    return wgi_is_offered(state, WGI_DONE)
               ? NULL
               : "The French fleet has gone, so your units at sea must land. Select their zone.";
}

static wg_status refuse_sea(const wg_state *state, const wgi_step *step, wg_action action,
                            wg_error *err)
{
    const int32_t zone = ar_zone_of(state, action);
    if (action == WGI_DONE)
        return wgi_forbid(err, "AR-83", "without the French fleet, American units must land");
    if (zone == 0)
        return wgi_ar_refuse_phase(state, step, action, err);
    if (!ar_is_in(zones_held(state, step->player), zone))
        return wgi_forbid(err, "AR-78", "the side has no units at sea in that zone");
    wgi_step trial = ar_trial_step(AR_STEP_LAND, step->player);
    trial.args[AR_HEX] = (int16_t)ar_open_sea(zone);
    return wgi_ar_refuse_pick(state, &trial, AR_DO_ALL, err);
}

const wgi_step_kind wgi_ar_sea_step = {
    .name = "sea",
    .rule = "AR-78",
    .prompt = "Select a port or sea zone with units to sail, or end sea movement.",
    .verb = "select",
    .lies_on = WGI_BOTTOM,
    .ask = ask_sea,
    .answer = answer_sea,
    .prompt_now = prompt_sea,
    .refuse = refuse_sea,
    .describe = wgi_ar_describe_voyage,
    .annotate = wgi_ar_annotate};
