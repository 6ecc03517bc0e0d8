/*
 * Sequence of play (section 1.3, AR-17): set-up and the arrival phase. They place free units and
 * reinforcements, and start the landings (AR-84), leaders (AR-E55) and decoys (AR-72).
 */
#include "games/1776/rules/rules.h"

/* The arguments of either phase. */
enum {
    STAGE,
    NEXT_ITEM
};

/* Their stages. */
enum {
    FIRST_LEADERS,
    ENTRIES,
    LANDINGS,
    LEADERS,
    DECOYS,
    STAGES
};

/* Lets variants amend each lot, and has them told of it. False if no unit is left. */
WGI_COLD static bool amend_lots(wg_state *state, ar_lots *lots, ar_group like, const char *rule)
{
    const ar_tables *tables = ar_tables_of(state);
    int32_t total = 0;
    for (ar_lot *lot = lots->at; lot < lots->at + lots->count; lot++) {
        if ((lot->kind == WG_AR_DEC && !tables->conceals) ||
            (lot->kind == WG_AR_LEADER && !tables->has_leaders))
            continue;
        wg_effect arrival = {.type = WG_EFFECT_ARRIVAL,
                             .player = like.side,
                             .units = like.posture == AR_FORT ? WG_AR_IN_FORT : WG_AR_IN_FIELD,
                             .cell = ar_is_on_map(like.cell) ? like.cell : WG_AR_NONE,
                             .kind = lot->kind,
                             .amount = lot->count,
                             .rule = rule};
        arrival.amount = wgi_min(wgi_amend_effect(state, &arrival), ar_room(state) - total);
        lot->count = (int16_t)arrival.amount;
        total += arrival.amount;
        if (arrival.amount > 0)
            wgi_tell_effect(state, &arrival);
    }
    return total > 0;
}

static bool arrives(wg_state *state, ar_lots *lots, ar_group like, const char *rule)
{
    return !wgi_effects_are_heard(state) || amend_lots(state, lots, like, rule);
}

void wgi_ar_send_by_sea(wg_state *state, ar_lots *lots, ar_group like, const char *rule)
{
    if (arrives(state, lots, like, rule))
        wgi_ar_create_lots(state, lots, like);
}

void wgi_ar_report_sent(const wg_state *state, int32_t side, const ar_lots *lots, const char *rule)
{
    ar_roster roster;
    if (wgi_is_listening(state) && *wgi_ar_list_lots(lots, &roster) != '\0')
        WGI_EVENT_FOR(state, wgi_ar_audience(state, side, AR_AT_SEA), "sent", rule,
                      "{side} reinforcements arrive by sea, and wait to land: {units}.",
                      WG_SIDE("side", side), WG_TEXT("units", roster.text));
}

void wgi_ar_place(wg_state *state, ar_lots *lots, ar_group like, const char *rule)
{
    if (!arrives(state, lots, like, rule))
        return;
    const int32_t seen_by =
        like.posture == AR_FORT ? WG_SEEN_BY_ALL : wgi_ar_audience(state, like.side, like.cell);
    ar_roster roster;
    const char *sentence = ar_phase(state) == AR_STEP_SET_UP
                               ? AR_THEY(like.side, " place {units} at {cell}.")
                           : ar_phase(state) == AR_STEP_INTERPHASE
                               ? AR_THEY(like.side, " raise {units} at {cell}.")
                               : "{side} reinforcements arrive at {cell}: {units}.";
    WGI_EVENT_FOR(state, seen_by, "placed", rule, sentence, WG_SIDE("side", like.side),
                  WG_CELL("cell", like.cell), WG_TEXT("units", wgi_ar_list_lots(lots, &roster)));
    const bool was_concealed = wgi_ar_is_concealed(state, like.cell);
    wgi_ar_create_lots(state, lots, like);
    wgi_ar_entered(state, like.side, like.cell, was_concealed);
}

/* ---- Entries of the schedule ---------------------------------------------------------------- */

/* AR-17. AR-76: a concealed stack blocks a hex, even if it is only decoys. */
static bool is_clear(const wg_state *state, int32_t side, int32_t cell)
{
    return ar_hex_of(state, cell)->in_play && !ar_holds(state, 1 - side, cell);
}

static void deploy(wg_state *state, const ar_entry *entry, int32_t cell)
{
    const bool is_blocked = !is_clear(state, entry->side, cell);
    const ar_group like = {
        .cell = (int16_t)cell, .side = (uint8_t)entry->side, .marks = is_blocked ? AR_STOPPED : 0};
    ar_lots lots = entry->lots;
    wgi_ar_place(state, &lots, like, entry->way == AR_FREELY ? "AR-5" : "AR-17");
}

static void offer_around(wg_state *state, const ar_entry *entry, bool only_clear)
{
    WGI_EACH_BIT (direction, ar_hex_of(state, entry->cell)->to_play) {
        const int32_t cell = ar_neighbour(state, entry->cell, (int32_t)direction);
        if (!only_clear || is_clear(state, entry->side, cell))
            ar_offer_hex(state, cell);
    }
}

static void offer_within(wg_state *state, int32_t side, int32_t centre, int32_t radius)
{
    const wgi_grid *grid = &state->rules->grid;
    for (int32_t cell = 0; cell < grid->count; cell++)
        if ((centre == WGI_NO_CELL || wgi_distance(grid, centre, cell) <= radius) &&
            is_clear(state, side, cell))
            ar_offer_hex(state, cell);
}

static bool is_placed_on_land(const wg_state *state, const wgi_step *step)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t entry = step->args[AR_DEPLOY_ENTRY];
    return wgi_below(entry, tables->entry_count) &&
           (tables->schedule[entry].way == AR_FREELY || tables->schedule[entry].way == AR_BY_LAND);
}

/* For a free placement, or reinforcements whose hex the enemy holds. */
static wgi_need ask_deploy(wg_state *state, wgi_step *step)
{
    const ar_entry *entry = &ar_tables_of(state)->schedule[step->args[AR_DEPLOY_ENTRY]];
    if (entry->way == AR_FREELY) {
        offer_within(state, entry->side, entry->cell, entry->radius);
    } else {
        offer_around(state, entry, true);
        if (state->offered == 0)
            offer_around(state, entry, false);
    }
    return wgi_decide_or_finish(state);
}

static void answer_deploy(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_pop(state);
    deploy(state, &ar_tables_of(state)->schedule[step->args[AR_DEPLOY_ENTRY]],
           ar_cell_of(state, action));
}

static const char *prompt_deploy(const wg_state *state, const wgi_step *step)
{
    return ar_tables_of(state)->schedule[step->args[AR_DEPLOY_ENTRY]].way == AR_BY_LAND
               ? "The enemy holds the hex where your reinforcements were due. Choose one next to "
                 "it."
               : NULL;
}

static wg_status refuse_deploy(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const ar_entry *entry = &ar_tables_of(state)->schedule[step->args[AR_DEPLOY_ENTRY]];
    const int32_t cell = ar_cell_of(state, action);
    if (cell == WGI_NO_CELL || entry->way != AR_FREELY)
        return WG_OK;
    if (!is_clear(state, entry->side, cell))
        return wgi_forbid(err, "AR-5", "units set up in a land hex in play, away from the enemy");
    return wgi_forbid(err, "AR-5", "these units set up within %d hex%s of %s", (int)entry->radius,
                      entry->radius == 1 ? "" : "es", wgi_place_name(state->rules, entry->cell));
}

const wgi_step_kind wgi_ar_deploy_step = {.name = "deploy",
                                          .rule = "AR-17",
                                          .prompt = "Choose a hex for the new units.",
                                          .verb = "place",
                                          .lies_on = WGI_ANY_STEP,
                                          .phases =
                                              WGI_STEP(AR_STEP_SET_UP) | WGI_STEP(AR_STEP_ARRIVAL),
                                          .args = {[AR_DEPLOY_ENTRY] = WGI_ANY_NUMBER},
                                          .is_possible = is_placed_on_land,
                                          .ask = ask_deploy,
                                          .answer = answer_deploy,
                                          .prompt_now = prompt_deploy,
                                          .refuse = refuse_deploy,
                                          .annotate = wgi_ar_annotate};

static int32_t sea_cell_of(const wg_state *state, const ar_entry *entry)
{
    return entry->cell == WGI_NO_CELL ? AR_AT_SEA
                                      : ar_bound_for(ar_hex_of(state, entry->cell)->port);
}

static void recall(wg_state *state, const ar_entry *entry)
{
    const ar_lot *lot = entry->lots.at;
    int32_t present = 0;
    AR_EACH_HEX (cell, state, WG_AR_OF(entry->side))
        present += wgi_ar_count(state, cell, WG_AR_OF(entry->side) | WG_AR_ONLY(lot->kind));
    if (entry->side == WG_AR_AMERICAN)
        wgi_ar_forget_all(state);
    wgi_ar_disband(state, entry->side, (ar_loss){WG_AR_BY_RECALL, lot->kind},
                   wgi_min(lot->count, present));
}

static void embark(wg_state *state, const ar_entry *entry)
{
    const ar_group like = {.cell = (int16_t)sea_cell_of(state, entry),
                           .side = (uint8_t)entry->side};
    ar_lots lots = entry->lots;
    wgi_ar_send_by_sea(state, &lots, like, "AR-84");
    wgi_ar_report_sent(state, entry->side, &lots, "AR-84");
}

/* The schedule is no secret, though the British do not see what comes of the American's. */
WGI_COLD static void announce(const wg_state *state, const ar_entry *entry)
{
    ar_roster roster;
    const bool is_unseen = entry->way != AR_FREELY && ar_has_secrets(state, entry->side);
    if (entry->way == AR_RECALLED)
        WGI_EVENT(state, "recall", "AR-S4", AR_THEY(entry->side, " must send away up to {units}."),
                  WG_SIDE("side", entry->side),
                  WG_TEXT("units", wgi_ar_list_lots(&entry->lots, &roster)));
    else if (is_unseen)
        WGI_EVENT_FOR(state, WGI_SEEN_BY_OTHERS(entry->side), "due",
                      entry->way == AR_BY_SEA ? "AR-84" : "AR-17",
                      entry->way == AR_BY_SEA ? "{side} reinforcements are due by sea."
                                              : "{side} reinforcements are due at {cell}.",
                      WG_SIDE("side", entry->side), WG_CELL("cell", entry->cell));
}

static void run_entry(wg_state *state, const wgi_step *phase, int32_t index)
{
    const ar_entry *entry = &ar_tables_of(state)->schedule[index];
    const bool is_due = phase->kind == AR_STEP_SET_UP
                            ? entry->way == AR_FREELY
                            : entry->date == ar_date(state) && entry->side == phase->player;
    if (!is_due)
        return;
    if (wgi_is_listening(state))
        announce(state, entry);
    if (entry->way == AR_RECALLED)
        recall(state, entry);
    else if (entry->way == AR_BY_SEA)
        embark(state, entry);
    else if (entry->way == AR_BY_LAND && is_clear(state, entry->side, entry->cell))
        deploy(state, entry, entry->cell);
    else
        wgi_push(state, AR_STEP_DEPLOY, entry->side, index, 0, 0);
}

/* Whether, for all that the British know, American units could be waiting in a cell at sea. */
static bool might_be_waiting(const wg_state *state, int32_t cell)
{
    const ar_tables *tables = ar_tables_of(state);
    for (const ar_entry *entry = tables->schedule; entry < tables->schedule + tables->entry_count;
         entry++)
        if (entry->way == AR_BY_SEA && entry->side == WG_AR_AMERICAN &&
            entry->date <= ar_date(state) && sea_cell_of(state, entry) == cell)
            return true;
    return cell == AR_AT_SEA && ar_facts_of(state)->french_entered;
}

/* Units that may land anywhere come first, and then those of each port. */
static void run_landing(wg_state *state, const wgi_step *phase, int32_t index)
{
    const int32_t side = phase->player;
    const int32_t cell = index == 0 ? AR_AT_SEA : ar_bound_for(index - 1);
    if (phase->kind == AR_STEP_ARRIVAL &&
        (ar_any(state, cell, WG_AR_OF(side)) ||
         (ar_has_secrets(state, side) && might_be_waiting(state, cell))))
        wgi_push(state, AR_STEP_LAND, side, cell, 0, 0);
}

/* ---- Leaders (AR-E55) ----------------------------------------------------------------------- */

bool wgi_ar_is_leader_due(const wg_state *state, int32_t leader)
{
    const ar_tables *tables = ar_tables_of(state);
    if (!tables->has_leaders || ar_is_in(ar_position_of(state)->fallen, leader))
        return false;
    AR_EACH_GROUP (group, state)
        if (group->kind == WG_AR_LEADER && group->which == leader)
            return false;
    const int32_t date = tables->leaders[leader].date;
    if (date == AR_WITH_THE_FRENCH)
        return wgi_ar_next_hex(state, 0, WG_AR_ONLY(WG_AR_FR)) != WGI_NO_CELL;
    const bool is_set_up = state->depth > 0 && ar_phase(state) == AR_STEP_SET_UP;
    return is_set_up ? date == AR_AT_SET_UP : date <= ar_date(state);
}

static void run_leader(wg_state *state, const wgi_step *phase, int32_t index)
{
    const int32_t side = ar_tables_of(state)->leaders[index].side;
    if ((phase->kind == AR_STEP_SET_UP || side == phase->player) &&
        wgi_ar_is_leader_due(state, index))
        wgi_push(state, AR_STEP_LEADER, side, index, 0, 0);
}

/* The British set up first. */
static void run_first_leader(wg_state *state, const wgi_step *phase, int32_t index)
{
    if (phase->kind == AR_STEP_SET_UP && ar_tables_of(state)->leaders[index].side == WG_AR_BRITISH)
        run_leader(state, phase, index);
}

static bool is_own_leader(const wg_state *state, int32_t side, int32_t leader)
{
    const ar_tables *tables = ar_tables_of(state);
    return wgi_below(leader, tables->leader_count) && tables->leaders[leader].side == side;
}

static wgi_need ask_leader(wg_state *state, wgi_step *step)
{
    if (wgi_ar_is_leader_due(state, step->args[AR_NEW_LEADER]))
        AR_EACH_HEX (cell, state, WG_AR_OF(step->player) | WG_AR_SP)
            ar_offer_hex(state, cell);
    return state->offered > 0 ? ar_ask_secretly(state, step) : wgi_finish_step(state);
}

/* He joins the SP outside the fort, if there are any. */
static void answer_leader(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t side = step->player;
    const int32_t cell = ar_cell_of(state, action);
    const bool in_fort = !ar_any(state, cell, WG_AR_OF(side) | WG_AR_SP | WG_AR_OUTSIDE);
    const int32_t leader = step->args[AR_NEW_LEADER];
    const ar_group unit =
        ar_one_unit(side, WG_AR_LEADER, leader, cell, in_fort ? AR_FORT : AR_FIELD);
    ar_lots lots = {.at = {{WG_AR_LEADER, 1, (int16_t)leader}}, .count = 1};
    wgi_pop(state);
    if (!arrives(state, &lots, unit, "AR-E55"))
        return;
    wgi_ar_create(state, unit);
    WGI_EVENT_FOR(state, in_fort ? WG_SEEN_BY_ALL : wgi_ar_audience(state, side, cell), "placed",
                  "AR-E55", "{units} takes up his command at {cell}.", WG_SIDE("side", side),
                  WG_CELL("cell", cell),
                  WG_TEXT("units", ar_tables_of(state)->leader_names[leader]));
}

const wgi_step_kind wgi_ar_leader_step = {
    .name = "leader",
    .rule = "AR-E55",
    .prompt = "Place the leader with any of your troops.",
    .verb = "place",
    .lies_on = WGI_ANY_STEP,
    .phases = WGI_STEP(AR_STEP_SET_UP) | WGI_STEP(AR_STEP_ARRIVAL),
    .args = {[AR_NEW_LEADER] = WGI_NUMBER_THAT(is_own_leader)},
    .ask = ask_leader,
    .answer = answer_leader,
    .annotate = wgi_ar_annotate};

/* ---- Decoys --------------------------------------------------------------------------------- */

static void run_decoys(wg_state *state, const wgi_step *phase, int32_t index)
{
    (void)index;
    if (phase->kind == AR_STEP_SET_UP)
        wgi_push(state, AR_STEP_DECOY, WG_AR_AMERICAN, 0, 0, 0);
}

bool wgi_ar_is_americans(const wg_state *state, const wgi_step *step)
{
    (void)state;
    return step->player == WG_AR_AMERICAN;
}

static wgi_need ask_decoy(wg_state *state, wgi_step *step)
{
    (void)step;
    if (wgi_ar_decoys_left(state) > 0)
        offer_within(state, WG_AR_AMERICAN, WGI_NO_CELL, 0);
    return wgi_offer_done_or_finish(state);
}

static void answer_decoy(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    if (action == WGI_DONE)
        wgi_pop(state);
    else
        wgi_ar_place_decoy(state, ar_cell_of(state, action));
}

static wg_status refuse_decoy(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    (void)step;
    if (ar_cell_of(state, action) == WGI_NO_CELL)
        return WG_OK;
    return wgi_forbid(err, "AR-72", "a decoy goes in a land hex in play, with no British units");
}

const wgi_step_kind wgi_ar_decoy_step = {
    .name = "decoy",
    .rule = "AR-72",
    .prompt = "Place a decoy in a hex with no British units, or keep the rest for later.",
    .verb = "place",
    .lies_on = WGI_ANY_STEP,
    .phases = WGI_STEP(AR_STEP_SET_UP),
    .is_possible = wgi_ar_is_americans,
    .ask = ask_decoy,
    .answer = answer_decoy,
    .refuse = refuse_decoy,
    .annotate = wgi_ar_annotate};

/* ---- The phases ----------------------------------------------------------------------------- */

static wgi_need run_stages(wg_state *state, wgi_step *phase)
{
    const ar_tables *tables = ar_tables_of(state);
    const struct {
        void (*run)(wg_state *state, const wgi_step *phase, int32_t item);
        int32_t items;
    } stages[STAGES] = {[FIRST_LEADERS] = {run_first_leader, tables->leader_count},
                        [ENTRIES] = {run_entry, tables->entry_count},
                        [LANDINGS] = {run_landing, 1 + tables->port_count},
                        [LEADERS] = {run_leader, tables->leader_count},
                        [DECOYS] = {run_decoys, 1}};

    /* Variants hear of each item before the next is run, so that few effects ever wait. */
    const int32_t goes_on_to_depth = wgi_effects_are_heard(state) ? 0 : 1;
    for (; phase->args[STAGE] < STAGES; phase->args[STAGE]++, phase->args[NEXT_ITEM] = 0) {
        while (phase->args[NEXT_ITEM] < stages[phase->args[STAGE]].items) {
            stages[phase->args[STAGE]].run(state, phase, phase->args[NEXT_ITEM]++);
            if (state->depth > goes_on_to_depth)
                return WGI_NOTHING;
        }
    }
    return wgi_ar_next_phase(state);
}

void wgi_ar_skip_arrivals(wgi_step *phase)
{
    phase->args[STAGE] = STAGES;
    phase->args[NEXT_ITEM] = 0;
}

const wgi_step_kind wgi_ar_set_up_step = {
    .name = "set-up",
    .rule = "AR-5",
    .lies_on = WGI_BOTTOM,
    .args = {[STAGE] = WGI_RANGE(0, INT16_MAX), [NEXT_ITEM] = WGI_RANGE(0, INT16_MAX)},
    .ask = run_stages};

const wgi_step_kind wgi_ar_arrival_step = {
    .name = "arrival",
    .rule = "AR-17",
    .lies_on = WGI_BOTTOM,
    .args = {[STAGE] = WGI_RANGE(0, INT16_MAX), [NEXT_ITEM] = WGI_RANGE(0, INT16_MAX)},
    .ask = run_stages};
