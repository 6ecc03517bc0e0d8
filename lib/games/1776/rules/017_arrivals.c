/* Set-up and the arrival phase: free placements, reinforcements, leaders and decoys. */
#include "games/1776/rules/force.h"

/* The tasks of either phase. Its arguments are the task, and the next item of that task. */
enum {
    FIRST_LEADERS,
    ENTRIES,
    LANDINGS,
    LEADERS,
    DECOYS,
    TASKS
};

void wgi_ar_place(wg_state *state, const ar_lots *lots, ar_group like, const char *rule)
{
    const int32_t seen_by =
        like.posture == AR_FORT ? WG_SEEN_BY_ALL : wgi_ar_audience(state, like.side, like.cell);
    ar_roster roster;
    WGI_EVENT_FOR(state, seen_by, "placed", rule, "{side} {units}: placed at {cell}.",
                  WG_SIDE("side", like.side), WG_CELL("cell", like.cell),
                  WG_TEXT("units", wgi_ar_list_lots(lots, &roster)));
    const bool was_concealed = wgi_ar_is_concealed(state, like.cell);
    wgi_ar_create_lots(state, lots, like);
    wgi_ar_entered(state, like.side, like.cell, was_concealed);
}

/* ---- Entries of the schedule ---------------------------------------------------------------- */

/* AR-17. AR-76: a concealed stack is units like any others. */
static bool is_clear(const wg_state *state, int32_t side, int32_t cell)
{
    return ar_hex_of(state, cell)->in_play && !ar_any(state, cell, WG_AR_OF(1 - side));
}

static void deploy(wg_state *state, const ar_entry *entry, int32_t cell)
{
    const bool is_blocked = !is_clear(state, entry->side, cell);
    const ar_group like = {
        .cell = (int16_t)cell, .side = (uint8_t)entry->side, .marks = is_blocked ? AR_STOPPED : 0};
    wgi_ar_place(state, &entry->lots, like, entry->way == AR_FREELY ? "AR-5" : "AR-17");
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

/* The argument is the entry: a free placement, or reinforcements whose hex the enemy holds. */
static wgi_need ask_deploy(wg_state *state, wgi_step *step)
{
    const ar_entry *entry = &ar_tables_of(state)->schedule[step->args[0]];
    if (entry->way == AR_FREELY) {
        offer_within(state, entry->side, entry->cell, entry->radius);
    } else {
        offer_around(state, entry, true);
        if (state->offered == 0)
            offer_around(state, entry, false);
    }
    return state->offered > 0 ? WGI_DECISION : ar_finished(state);
}

static void answer_deploy(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_pop(state);
    deploy(state, &ar_tables_of(state)->schedule[step->args[0]], ar_cell_of(state, action));
}

const wgi_step_kind wgi_ar_deploy_step = {.name = "deploy",
                                          .args = {WGI_ANY_NUMBER},
                                          .rule = "AR-17",
                                          .prompt = "Choose a hex for the new units.",
                                          .verb = "place",
                                          .ask = ask_deploy,
                                          .answer = answer_deploy,
                                          .annotate = wgi_ar_annotate_hex};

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
    wgi_ar_disband(state, entry->side, ar_loss(WG_AR_BY_RECALL, lot->kind),
                   wgi_min(lot->count, present));
}

static void run_entry(wg_state *state, const wgi_step *phase, int32_t index)
{
    const ar_entry *entry = &ar_tables_of(state)->schedule[index];
    const bool is_due = phase->kind == AR_STEP_SET_UP
                            ? entry->way == AR_FREELY
                            : entry->date == ar_date(state) && entry->side == phase->player;
    if (!is_due)
        return;
    if (entry->way == AR_RECALLED)
        recall(state, entry);
    else if (entry->way == AR_BY_SEA)
        wgi_ar_create_lots(
            state, &entry->lots,
            (ar_group){.cell = (int16_t)sea_cell_of(state, entry), .side = (uint8_t)entry->side});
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

static void run_landing(wg_state *state, const wgi_step *phase, int32_t index)
{
    const int32_t side = phase->player;
    const int32_t cell = AR_AT_SEA - index;
    if (phase->kind == AR_STEP_ARRIVAL &&
        (ar_any(state, cell, WG_AR_OF(side)) ||
         (ar_has_secrets(state, side) && might_be_waiting(state, cell))))
        wgi_push(state, AR_STEP_LAND, side, cell, 0, 0);
}

/* ---- Leaders (AR-E55) ----------------------------------------------------------------------- */

bool wgi_ar_is_leader_due(const wg_state *state, int32_t leader)
{
    const ar_tables *tables = ar_tables_of(state);
    if (!tables->has_leaders || (ar_position_of(state)->fallen >> leader & 1) != 0)
        return false;
    AR_EACH_GROUP (group, state)
        if (group->kind == WG_AR_LEADER && group->which == leader)
            return false;
    const int32_t date = tables->leaders[leader].date;
    if (date == AR_WITH_THE_FRENCH)
        return wgi_ar_next_hex(state, 0, WG_AR_ONLY(WG_AR_FR)) != WGI_NO_CELL;
    const bool is_set_up = state->depth > 0 && state->steps[0].kind == AR_STEP_SET_UP;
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

static wgi_need ask_leader(wg_state *state, wgi_step *step)
{
    if (wgi_ar_is_leader_due(state, step->args[0]))
        AR_EACH_HEX (cell, state, WG_AR_OF(step->player) | WG_AR_SP)
            ar_offer_hex(state, cell);
    return state->offered > 0 ? ar_discreetly(state, step) : ar_finished(state);
}

/* He joins the SP outside the fort, if there are any. */
static void answer_leader(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t side = step->player;
    const int32_t cell = ar_cell_of(state, action);
    const bool in_fort = !ar_any(state, cell, WG_AR_OF(side) | WG_AR_SP | WG_AR_OUTSIDE);
    wgi_ar_create(state, (ar_group){.cell = (int16_t)cell,
                                    .count = 1,
                                    .side = (uint8_t)side,
                                    .posture = in_fort ? AR_FORT : AR_FIELD,
                                    .kind = WG_AR_LEADER,
                                    .which = (uint8_t)step->args[0]});
    WGI_EVENT_FOR(state, in_fort ? WG_SEEN_BY_ALL : wgi_ar_audience(state, side, cell), "placed",
                  "AR-E55", "{units} takes up his command at {cell}.", WG_SIDE("side", side),
                  WG_CELL("cell", cell),
                  WG_TEXT("units", ar_tables_of(state)->leader_names[step->args[0]]));
    wgi_pop(state);
}

const wgi_step_kind wgi_ar_leader_step = {.name = "leader",
                                          .args = {WGI_ANY_NUMBER},
                                          .rule = "AR-E55",
                                          .prompt = "Place the leader with friendly SP.",
                                          .verb = "place",
                                          .ask = ask_leader,
                                          .answer = answer_leader,
                                          .annotate = wgi_ar_annotate_hex};

/* ---- Decoys --------------------------------------------------------------------------------- */

/* A decoy changes no count of SP, so the British are left with what they knew. */
void wgi_ar_place_decoy(wg_state *state, int32_t cell)
{
    wgi_ar_create(
        state,
        (ar_group){.cell = (int16_t)cell, .count = 1, .side = WG_AR_AMERICAN, .kind = WG_AR_DEC});
    WGI_EVENT_FOR(state, WGI_SEEN_BY(WG_AR_AMERICAN), "placed", "AR-72 AR-75",
                  "A decoy is placed at {cell}.", WG_SIDE("side", WG_AR_AMERICAN),
                  WG_CELL("cell", cell), WG_TEXT("units", "1 DEC"));
}

static void run_decoys(wg_state *state, const wgi_step *phase, int32_t index)
{
    (void)index;
    if (phase->kind == AR_STEP_SET_UP)
        wgi_push(state, AR_STEP_DECOY, WG_AR_AMERICAN, 0, 0, 0);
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

const wgi_step_kind wgi_ar_decoy_step = {
    .name = "decoy",
    .rule = "AR-72",
    .prompt = "Place a decoy in a hex with no British units, or keep the rest for later.",
    .verb = "place",
    .ask = ask_decoy,
    .answer = answer_decoy,
    .annotate = wgi_ar_annotate_hex};

/* ---- The phases ----------------------------------------------------------------------------- */

static wgi_need run_tasks(wg_state *state, wgi_step *phase)
{
    static void (*const tasks[TASKS])(wg_state *, const wgi_step *,
                                      int32_t) = {[FIRST_LEADERS] = run_first_leader,
                                                  [ENTRIES] = run_entry,
                                                  [LANDINGS] = run_landing,
                                                  [LEADERS] = run_leader,
                                                  [DECOYS] = run_decoys};
    const ar_tables *tables = ar_tables_of(state);
    const int32_t items[TASKS] = {[FIRST_LEADERS] = tables->leader_count,
                                  [ENTRIES] = tables->entry_count,
                                  [LANDINGS] = 1 + tables->port_count,
                                  [LEADERS] = tables->leader_count,
                                  [DECOYS] = 1};
    for (; phase->args[0] < TASKS; phase->args[0]++, phase->args[1] = 0) {
        while (phase->args[1] < items[phase->args[0]]) {
            tasks[phase->args[0]](state, phase, phase->args[1]++);
            if (state->depth > 1)
                return WGI_NOTHING;
        }
    }
    wgi_ar_next_phase(state);
    return WGI_NOTHING;
}

void wgi_ar_skip_arrivals(wgi_step *phase)
{
    phase->args[0] = TASKS;
    phase->args[1] = 0;
}

const wgi_step_kind wgi_ar_set_up_step = {
    .name = "set-up", .args = {WGI_ANY_NUMBER, WGI_ANY_NUMBER}, .rule = "AR-5", .ask = run_tasks};
const wgi_step_kind wgi_ar_arrival_step = {
    .name = "arrival", .args = {WGI_ANY_NUMBER, WGI_ANY_NUMBER}, .rule = "AR-17", .ask = run_tasks};
