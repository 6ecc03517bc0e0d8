/* Land movement. AR-21: nothing here looks at enemy units in other hexes than the two of a step. */
#include "games/1776/rules/force.h"

/* A moving force's options, after the six directions. */
enum {
    INTO_FORT = 1 << WG_AR_DIRECTIONS,
    INTO_TRENCH = INTO_FORT << 1,
    COME_OUT = INTO_FORT << 2,
    INTO_WORKS = INTO_FORT | INTO_TRENCH
};

/* AR-24: enemy units in the hex close no exit, unless a variant says so. */
static inline void close_exits(const wg_state *state, int32_t side, int32_t cell,
                               ar_options *options)
{
    const ar_hex *hex = ar_hex_of(state, cell);
    ar_close(options, hex->to_land ^ AR_ALL_SIDES, "AR-1", "land units enter only land hexes");
    ar_close(options, hex->to_play ^ AR_ALL_SIDES, "AR-5", "that hex is out of play");
    ar_close(options, hex->passable ^ AR_ALL_SIDES, "AR-20",
             "a great river, lake or inlet can be crossed only at a ferry");
    const ar_answer exits = AR_ASK(state, exits, AR_ALL_SIDES, .side = side, .cell = cell);
    ar_close(options, (uint64_t)(exits.value ^ AR_ALL_SIDES), exits.rule, exits.reason);
}

int32_t wgi_ar_exits(const wg_state *state, int32_t side, int32_t cell)
{
    ar_options options = {.open = AR_ALL_SIDES};
    close_exits(state, side, cell, &options);
    return (int32_t)options.open;
}

void wgi_ar_limit_exits(const ar_force *force, ar_options *options)
{
    close_exits(force->state, force->side, force->cell, options);
}

/* AR-9: a unit may go to any area, unless a variant says otherwise. */
ar_answer wgi_ar_areas_for(const wg_state *state, const ar_group *group)
{
    return AR_ASK(state, areas, (1 << WG_AR_MAX_AREAS) - 1, .side = group->side,
                  .kind = group->kind, .area = ar_home_of(group));
}

bool wgi_ar_may_enter(const wg_state *state, const ar_group *group, int32_t cell)
{
    const int32_t area = ar_hex_of(state, cell)->area;
    return area != AR_NONE && (wgi_ar_areas_for(state, group).value >> area & 1) != 0;
}

void wgi_ar_limit_areas(const ar_force *force, const ar_group *group, ar_options *options)
{
    const ar_answer areas = wgi_ar_areas_for(force->state, group);
    if (areas.rule == NULL)
        return;
    WGI_EACH_BIT (direction, options->open & AR_ALL_SIDES) {
        const int32_t to = ar_neighbour(force->state, force->cell, (int32_t)direction);
        if ((areas.value >> ar_hex_of(force->state, to)->area & 1) == 0)
            ar_close(options, 1U << direction, areas.rule, areas.reason);
    }
}

static void limit_place(ar_force *force, ar_options *options)
{
    bool has_trench = false;
    AR_EACH_NEAR (group, force)
        has_trench |= group->posture == AR_TRENCH;
    if (!has_trench) /* AR-69: an entrenchment is no more than the SP in it */
        ar_close(options, INTO_TRENCH, "AR-26", "the side has no entrenchment here");
    if (!ar_has_fort(force->state, force->side, force->cell))
        ar_close(options, INTO_FORT, "AR-26", "the side has no fort here");
    wgi_ar_limit_exits(force, options);
}

/* AR-65: a fort holds any number of its owner's units. */
static void limit_postures(const ar_group *group, ar_options *options)
{
    if (group->posture == AR_FIELD)
        ar_close(options, COME_OUT, "AR-26", "a unit is already in the field");
    else
        ar_close(options, INTO_WORKS, "AR-26", "a unit must come out into the field first");
    if ((group->marks & AR_LEFT) != 0)
        ar_close(options, COME_OUT, "AR-26", "a unit may come out only once between steps");
    if ((group->marks & AR_ENTERED) != 0)
        ar_close(options, INTO_WORKS, "AR-26", "a unit may enter works only once between steps");
    if (group->kind == WG_AR_IN)
        ar_close(options, INTO_WORKS, "AR-96", "Indians may not entrench or enter a fort");
    if (group->kind == WG_AR_DEC)
        ar_close(options, INTO_WORKS, "AR-72", "a decoy may not entrench or enter a fort");
    if (!ar_kind_passes(group->kind, WG_AR_SP))
        ar_close(options, INTO_TRENCH, "AR-12", "only SP can be entrenched");
}

static uint32_t too_dear(const ar_hex *hex, int32_t mp)
{
    if (mp >= hex->dearest)
        return 0;
    if (mp < hex->cheapest)
        return AR_ALL_SIDES;
    uint32_t dear = 0;
    for (int32_t direction = 0; direction < WG_AR_DIRECTIONS; direction++)
        dear |= (uint32_t)(hex->costs[direction] > mp) << direction;
    return dear;
}

static void limit_unit(const ar_force *force, const ar_group *group, ar_options *options)
{
    if ((options->open & ~(uint64_t)AR_ALL_SIDES) != 0)
        limit_postures(group, options);
    if (group->kind == WG_AR_MAG)
        ar_close(options, AR_ALL_SIDES, "AR-62", "a magazine never moves");
    if ((group->marks & AR_DUG_IN) != 0)
        ar_close(options, AR_ALL_SIDES | COME_OUT, "AR-68",
                 "SP stay entrenched for the player turn in which they dig in");
    if ((group->marks & AR_LANDED) != 0)
        ar_close(options, AR_ALL_SIDES, "AR-80", "a unit that has landed is stopped");
    if ((group->marks & AR_STOPPED) != 0)
        ar_close(options, AR_ALL_SIDES, "AR-22", "a unit that is stopped takes no further step");
    if ((group->marks & AR_WAITING) != 0)
        ar_close(options, AR_ALL_SIDES, "AR-S3", "these units wait for a CA or the enemy to come");
    if ((options->open & AR_ALL_SIDES) == 0)
        return;

    ar_close(options,
             too_dear(ar_hex_of(force->state, force->cell), ar_mp_left(force->state, group)),
             "AR-19", "a unit has too few MP left to pay for the step");
    if (AR_HOOKED(force->state, areas))
        wgi_ar_limit_areas(force, group, options);
}

static void limit_unescorted(const ar_force *force, ar_options *options)
{
    WGI_EACH_BIT (direction, options->open & AR_ALL_SIDES) {
        const int32_t to = ar_neighbour(force->state, force->cell, (int32_t)direction);
        if (ar_holds(force->state, 1 - force->side, to))
            wgi_ar_need_escort(force->state, force->side, to, 1U << direction, options);
    }
}

const ar_errand wgi_ar_moving = {.options = AR_ALL_SIDES | INTO_WORKS | COME_OUT,
                                 .favourites = AR_ALL_SIDES,
                                 .limit_place = limit_place,
                                 .limit_unit = limit_unit,
                                 .limit_unescorted = limit_unescorted};

/* ---- Steps ---------------------------------------------------------------------------------- */

void wgi_ar_offer_steps(wg_state *state, int32_t cell, uint64_t directions)
{
    WGI_EACH_BIT (direction, directions & AR_ALL_SIDES)
        ar_offer_hex(state, ar_neighbour(state, cell, (int32_t)direction));
}

int32_t wgi_ar_direction_of(const wg_state *state, const wgi_step *step, wg_action action)
{
    const int32_t to = ar_cell_of(state, action);
    return to != WGI_NO_CELL ? wgi_direction_to(&state->rules->grid, step->args[0], to) : AR_NONE;
}

/* The path of a concealed force is public. AR-E23: so is its class. */
WGI_COLD static void report_step(const wg_state *state, int32_t side, int32_t from,
                                 int32_t direction)
{
    const int32_t to = ar_neighbour(state, from, direction);
    const int32_t seen_by = wgi_ar_audience(state, side, from) | wgi_ar_audience(state, side, to);
    ar_roster roster;
    WGI_EVENT_FOR(state, seen_by, "moved", "AR-19",
                  "{side} {units}: from {from} to {to}, for {cost} MP.", WG_SIDE("side", side),
                  WG_CELL("from", from), WG_CELL("to", to),
                  WG_TEXT("units", wgi_ar_list(state, from, AR_THE_FORCE, &roster)),
                  WG_NUMBER("cost", ar_hex_of(state, from)->costs[direction]));
    if (seen_by != WG_SEEN_BY_ALL)
        wgi_ar_report_unseen(state, "moved", "AR-19 AR-71", from, AR_THE_FORCE, to);
}

static void end_step(wg_state *state, int32_t side, int32_t cell, int32_t direction)
{
    AR_TELL(state, stepped, .side = side, .cell = cell, .units = WG_AR_OF(side) | AR_THE_FORCE,
            .direction = direction);
}

void wgi_ar_step_force(wg_state *state, wgi_step *step, int32_t direction)
{
    const int32_t side = step->player;
    const int32_t from = step->args[0];
    const int32_t to = ar_neighbour(state, from, direction);
    if (wgi_is_listening(state))
        report_step(state, side, from, direction);
    step->args[0] = (int16_t)to;
    wgi_ar_transfer(state, side, from, AR_THE_FORCE, to);

    /* AR-23: units in a fort never stop movement. */
    if (ar_holds(state, 1 - side, to) &&
        ar_any(state, to, WG_AR_OF(1 - side) | WG_AR_SP | WG_AR_OUTSIDE))
        wgi_push(state, AR_STEP_ENTER, side, to, direction, false);
    else
        end_step(state, side, to, direction);
}

/* AR-29: a force that has just entered is not stopped until it declines to overrun or cannot. */
static wgi_need enter(wg_state *state, wgi_step *step)
{
    const int32_t side = step->player;
    const int32_t cell = step->args[0];
    const int32_t direction = step->args[1];
    if (!ar_any(state, cell, AR_THE_FORCE))
        return ar_finished(state);
    if (!step->args[2]) {
        step->args[2] = true;
        wgi_push(state, AR_STEP_OVERRUN, side, cell, 0, 0);
        return WGI_NOTHING;
    }
    wgi_pop(state);
    const int32_t blockers = AR_ASK(state, blockers, 0, .side = side, .cell = cell).value;
    if (ar_any(state, cell, WG_AR_OF(1 - side) | WG_AR_SP | WG_AR_OUTSIDE | blockers)) {
        wgi_ar_mark(state, cell, AR_THE_FORCE, AR_STOPPED, 0);
        WGI_EVENT(state, "stopped", "AR-22", "The {side} force is stopped at {cell}.",
                  WG_SIDE("side", side), WG_CELL("cell", cell));
    }
    end_step(state, side, cell, direction);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_ar_enter_step = {.name = "enter",
                                         .args = {WGI_CELL, WGI_ANY_NUMBER, WGI_ANY_NUMBER},
                                         .rule = "AR-22",
                                         .ask = enter};

/* AR-26 */
static void change_posture(wg_state *state, int32_t side, int32_t cell, int32_t posture)
{
    static const char *const sentences[] = {"{side} {units} at {cell}: out into the field.",
                                            "{side} {units} at {cell}: into the entrenchment.",
                                            "{side} {units} at {cell}: into the fort."};
    const int32_t in_sight = AR_THE_FORCE | (posture == AR_FORT ? 0 : WG_AR_IN_FORT);
    const int32_t seen_by = wgi_ar_audience(state, side, cell);
    ar_roster roster;
    WGI_EVENT_FOR(state, seen_by, "posture", "AR-26", sentences[posture], WG_SIDE("side", side),
                  WG_CELL("cell", cell), WG_TEXT("posture", wgi_ar_posture_names[posture]),
                  WG_TEXT("units", wgi_ar_list(state, cell, AR_THE_FORCE, &roster)));
    if (seen_by != WG_SEEN_BY_ALL && ar_any(state, cell, in_sight)) {
        WGI_EVENT_FOR(state, WG_SEEN_BY_ALL & ~seen_by, "posture", "AR-26", sentences[posture],
                      WG_SIDE("side", side), WG_CELL("cell", cell),
                      WG_TEXT("posture", wgi_ar_posture_names[posture]),
                      WG_TEXT("units", wgi_ar_list(state, cell, in_sight, &roster)));
        wgi_ar_forget(state, cell);
    }
    wgi_ar_repost(state, cell, AR_THE_FORCE, posture);
    wgi_ar_dismiss(state, posture == AR_FIELD ? AR_LEFT : AR_ENTERED);
    wgi_ar_settle(state, cell);
}

/* The arguments are the force's hex, and whether it has yet acted. */
static wgi_need ask_force(wg_state *state, wgi_step *step)
{
    ar_force force;
    wgi_ar_gather(&force, state, step, 0);
    const uint64_t open = wgi_ar_force_options(&force).open;
    if (!force.is_picked && step->args[1])
        return ar_finished(state);

    wgi_ar_offer_picks(state, &force);
    wgi_offer_word(state, 0, open >> WG_AR_DIRECTIONS << AR_DO_ENTER_FORT);
    if (wgi_ar_overrun_options(state, force.side, force.cell).open != 0)
        wgi_offer(state, AR_DO_OVERRUN);
    wgi_ar_offer_steps(state, force.cell, open);
    if (state->offered == 0)
        return wgi_ar_dismiss(state, 0);
    if (step->args[1])
        wgi_offer(state, WGI_DONE);
    return WGI_DECISION;
}

/* The hex needs no tidying, as all that this changes is about to leave it. */
static void pay_for_step(wg_state *state, int32_t cell, int32_t direction)
{
    AR_EACH_IN (group, state, cell)
        if ((group->marks & AR_PICKED) != 0)
            group->spent += ar_hex_of(state, cell)->costs[direction];
}

static void answer_force(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t cell = step->args[0];
    if (wgi_ar_answer_pick(state, step, action))
        return;
    step->args[1] = true;
    if (action == WGI_DONE) {
        wgi_ar_dismiss(state, 0);
    } else if (action == AR_DO_OVERRUN) {
        wgi_ar_overrun(state, step->player, cell);
    } else if (action < AR_CHOICES) {
        change_posture(state, step->player, cell,
                       action == AR_DO_ENTER_FORT     ? AR_FORT
                       : action == AR_DO_ENTER_TRENCH ? AR_TRENCH
                                                      : AR_FIELD);
    } else {
        const int32_t direction = wgi_ar_direction_of(state, step, action);
        pay_for_step(state, cell, direction);
        wgi_ar_step_force(state, step, direction);
    }
}

static wg_status refuse_force(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    if (action == WGI_DONE)
        return wgi_forbid(err, "AR-26", "a force must act first: only undo takes back a pick");
    if (action == AR_DO_OVERRUN) {
        const ar_options options = wgi_ar_overrun_options(state, step->player, step->args[0]);
        return ar_explain(&options, err);
    }
    const int32_t direction = wgi_ar_direction_of(state, step, action);
    if (direction == AR_NONE && ar_cell_of(state, action) != WGI_NO_CELL)
        return wgi_forbid(err, "AR-19", "a step goes to an adjacent hex");
    uint64_t option = direction != AR_NONE ? 1U << direction : 0;
    if (action >= AR_DO_ENTER_FORT && action <= AR_DO_COME_OUT)
        option = (uint64_t)INTO_FORT << (action - AR_DO_ENTER_FORT);
    return wgi_ar_refuse_force(state, step, action, option, err);
}

void wgi_ar_annotate_step(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    const int32_t direction = wgi_ar_direction_of(state, step, action);
    if (direction == AR_NONE) {
        wgi_ar_annotate_pick(state, step, action, note);
        return;
    }
    const ar_hex *from = ar_hex_of(state, step->args[0]);
    const ar_hex *to = ar_hex_of(state, note->cell);
    wgi_writef(&note->hint, "%s, %s", state->rules->grid.direction_names[direction],
               to->town != NULL ? to->town : ar_tables_of(state)->terrain_names[to->terrain]);
    if (from->sides[direction] != WG_AR_PLAIN)
        wgi_writef(&note->hint, " by a %s", wgi_ar_hexside_names[from->sides[direction]]);
    wgi_writef(&note->hint, ", %d MP", from->costs[direction]);
}

const wgi_step_kind wgi_ar_force_step = {
    .name = "force",
    .args = {WGI_CELL, WGI_ANY_NUMBER},
    .rule = "AR-19",
    .prompt = "Pick units for the force, then move it to an adjacent hex.",
    .verb = "to",
    .ask = ask_force,
    .answer = answer_force,
    .refuse = refuse_force,
    .describe = wgi_ar_describe_pick,
    .annotate = wgi_ar_annotate_step};

/* ---- The phase ------------------------------------------------------------------------------ */

static wgi_need ask_move(wg_state *state, wgi_step *step)
{
    const bool is_amended = AR_HOOKED(state, exits) || AR_HOOKED(state, areas);
    wgi_ar_list_hexes(state, ar_like(AR_STEP_FORCE, step->player), wgi_ar_has_pick,
                      is_amended ? AR_ANYTHING : AR_NEIGHBOURS);
    AR_EACH_SHARED_HEX (cell, state)
        if (!wgi_is_offered(state, ar_tables_of(state)->first_hex + cell) &&
            wgi_ar_overrun_options(state, step->player, cell).open != 0)
            ar_offer_hex(state, cell);
    return wgi_ar_offer_done(state, step);
}

static void answer_move(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_ar_answer_phase(state, step, action, AR_STEP_FORCE);
}

static wg_status refuse_move(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    return wgi_ar_refuse_hex(state, ar_like(AR_STEP_FORCE, step->player), action, err);
}

const wgi_step_kind wgi_ar_move_step = {
    .name = "move",
    .rule = "AR-19",
    .prompt = "Select a hex with units to move, or end land movement.",
    .verb = "select",
    .ask = ask_move,
    .answer = answer_move,
    .refuse = refuse_move,
    .annotate = wgi_ar_annotate_hex};
