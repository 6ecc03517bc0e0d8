/*
 * Land movement (section 1.4, AR-18 to AR-26). AR-21: enemy units matter only in the two hexes of
 * a step.
 */
#include "games/1776/rules/rules.h"

/* The arguments, after AR_HEX, of a moving force and of its entry into an enemy's hex. */
enum {
    FORCE_HAS_ACTED = 1,
    ENTER_DIRECTION = 1,
    ENTER_HAS_ASKED /* whether to overrun */
};

#define INTO_WORKS (AR_INTO_FORT | AR_INTO_TRENCH)

/* AR-26: for each posture, the action that takes it, and the option that allows that. */
static const struct {
    wg_action action;
    uint64_t option;
    const char *sentences[2];
} postures[AR_POSTURES] = {
    [AR_FIELD] = {AR_DO_COME_OUT, AR_COME_OUT,
                  AR_EITHER_SIDE(" bring {units} out into the field at {cell}.")},
    [AR_TRENCH] = {AR_DO_ENTER_TRENCH, AR_INTO_TRENCH,
                   AR_EITHER_SIDE(" put {units} into the entrenchment at {cell}.")},
    [AR_FORT] = {AR_DO_ENTER_FORT, AR_INTO_FORT,
                 AR_EITHER_SIDE(" put {units} into the fort at {cell}.")}};

/* AR-24: enemy units in the hex close no exit, unless a variant says so. */
void wgi_ar_limit_exits(const wg_state *state, int32_t side, int32_t cell, wgi_options *options)
{
    const ar_hex *hex = ar_hex_of(state, cell);
    wgi_close(options, AR_ALL_SIDES & ~hex->to_land,
              WGI_OBJECT("AR-1", "land units enter only land hexes"));
    wgi_close(options, AR_ALL_SIDES & ~hex->to_play, WGI_OBJECT("AR-5", "that hex is out of play"));
    wgi_close(options, AR_ALL_SIDES & ~hex->passable,
              WGI_OBJECT("AR-20", "a great river, lake or inlet can be crossed only at a ferry"));
    wgi_objection why = WGI_ALLOWED;
    const int32_t exits = AR_ASK_WHY(state, exits, AR_ALL_SIDES, &why, .side = side, .cell = cell);
    ar_close_if(options, AR_ALL_SIDES & ~exits, why);
}

int32_t wgi_ar_exits(const wg_state *state, int32_t side, int32_t cell)
{
    wgi_options options = {.open = AR_ALL_SIDES};
    wgi_ar_limit_exits(state, side, cell, &options);
    return (int32_t)options.open;
}

/* AR-9: a unit may go to any area, unless a variant says otherwise. */
uint32_t wgi_ar_areas_for(const wg_state *state, const ar_group *group, wgi_objection *why)
{
    return (uint32_t)AR_ASK_WHY(state, areas, AR_ALL_AREAS, why, .side = group->side,
                                .kind = group->kind, .area = ar_home_of(group));
}

bool wgi_ar_may_enter(const wg_state *state, const ar_group *group, int32_t cell)
{
    const int32_t area = ar_hex_of(state, cell)->area;
    return area != AR_NONE && ar_is_in(wgi_ar_areas_for(state, group, NULL), area);
}

void wgi_ar_limit_areas(const ar_force *force, const ar_group *group, wgi_options *options)
{
    wgi_objection why = WGI_ALLOWED;
    const uint64_t areas = wgi_ar_areas_for(force->state, group, &why);
    if (wgi_is_allowed(why))
        return;
    WGI_EACH_BIT (direction, options->open & AR_ALL_SIDES) {
        const int32_t to = ar_neighbour(force->state, force->cell, (int32_t)direction);
        if (!ar_is_in(areas, ar_hex_of(force->state, to)->area))
            wgi_close(options, AR_SET_OF(direction), why);
    }
}

static void limit_place(ar_force *force, wgi_options *options)
{
    bool has_trench = false;
    AR_EACH_NEAR (group, force)
        has_trench |= group->posture == AR_TRENCH;
    if (!has_trench) /* AR-69: an entrenchment exists only while SP are in it */
        wgi_close(options, AR_INTO_TRENCH,
                  WGI_OBJECT("AR-26", "the side has no entrenchment here"));
    if (!ar_has_fort(force->state, force->side, force->cell))
        wgi_close(options, AR_INTO_FORT, WGI_OBJECT("AR-26", "the side has no fort here"));
    wgi_ar_limit_exits(force->state, force->side, force->cell, options);
}

/* AR-65: a fort holds any number of its owner's units. */
static void limit_postures(const ar_group *group, wgi_options *options)
{
    if (group->posture == AR_FIELD)
        wgi_close(options, AR_COME_OUT, WGI_OBJECT("AR-26", "a unit is already in the field"));
    else
        wgi_close(options, INTO_WORKS,
                  WGI_OBJECT("AR-26", "a unit must come out into the field first"));
    if (ar_has_mark(group, AR_LEFT))
        wgi_close(options, AR_COME_OUT,
                  WGI_OBJECT("AR-26", "a unit may come out only once between steps"));
    if (ar_has_mark(group, AR_ENTERED))
        wgi_close(
            options, INTO_WORKS,
            WGI_OBJECT("AR-26", "a unit may enter a fort or entrenchment only once between steps"));
    if (group->kind == WG_AR_IN)
        wgi_close(options, INTO_WORKS,
                  WGI_OBJECT("AR-96", "Indians may not entrench or enter a fort"));
    if (group->kind == WG_AR_DEC)
        wgi_close(options, INTO_WORKS,
                  WGI_OBJECT("AR-72", "a decoy may not entrench or enter a fort"));
    if (!ar_kind_passes(group->kind, WG_AR_SP))
        wgi_close(options, AR_INTO_TRENCH, WGI_OBJECT("AR-12", "only troops can be entrenched"));
}

static void limit_hindered(const ar_group *group, wgi_options *options)
{
    if (ar_has_mark(group, AR_DUG_IN))
        wgi_close(
            options, AR_ALL_SIDES | AR_COME_OUT,
            WGI_OBJECT("AR-68", "SP stay entrenched for the player turn in which they dig in"));
    if (ar_has_mark(group, AR_STOPPED))
        wgi_close(options, AR_ALL_SIDES,
                  ar_has_mark(group, AR_LANDED) && group->spent == 0
                      ? WGI_OBJECT("AR-80", "a unit was stopped where it landed")
                      : WGI_OBJECT("AR-22", "a unit that is stopped takes no further step"));
    if (ar_has_mark(group, AR_WAITING))
        wgi_close(options, AR_ALL_SIDES,
                  WGI_OBJECT("AR-S3", "these units wait for Continentals or the enemy to come"));
}

static void limit_unit(const ar_force *force, const ar_group *group, wgi_options *options)
{
    if ((options->open & (INTO_WORKS | AR_COME_OUT)) != 0)
        limit_postures(group, options);
    if (group->kind == WG_AR_MAG)
        wgi_close(options, AR_ALL_SIDES, WGI_OBJECT("AR-62", "a magazine never moves"));
    if (ar_has_mark(group, AR_DUG_IN | AR_STOPPED | AR_WAITING))
        limit_hindered(group, options);
    if ((options->open & AR_ALL_SIDES) == 0)
        return;

    const ar_hex *hex = ar_hex_of(force->state, force->cell);
    wgi_close(options, ar_steps_dearer_than(hex, ar_mp_left(force->state, group)),
              WGI_OBJECT("AR-19", "a unit has too few MP left to pay for the step"));
    if (WGI_HOOKED(force->state, wg_ar_hooks, areas) && (options->open & AR_ALL_SIDES) != 0)
        wgi_ar_limit_areas(force, group, options);
}

/* AR-76: all that the British can tell of a concealed stack is that its SP are entrenched (AR-68).
 */
static bool is_known_to_pass(const wg_state *state, int32_t cell, int32_t guards)
{
    const int32_t not_entrenched = WG_AR_IN_FIELD & WG_AR_IN_FORT;
    return ar_tables_of(state)->entrenchments_hold_all && (guards & not_entrenched) != 0 &&
           ar_any(state, cell, AR_STACK | WG_AR_ENTRENCHED);
}

bool wgi_ar_may_pass(const wg_state *state, int32_t side, int32_t cell)
{
    if (!ar_may_be_passing(state, side))
        return false;
    const int32_t guards = AR_ASK(state, guards, 0, .side = side, .cell = cell);
    if (side == WG_AR_BRITISH && wgi_ar_is_concealed(state, cell) &&
        !is_known_to_pass(state, cell, guards))
        return false;
    return !ar_any(state, cell, WG_AR_OF(1 - side) | WG_AR_SP | guards);
}

/* AR-25 */
WGI_NOINLINE wgi_objection wgi_ar_escort_objection(const wg_state *state, int32_t side,
                                                   int32_t cell)
{
    if (!ar_holds(state, 1 - side, cell) || ar_has_sp(state, side, cell) ||
        wgi_ar_may_pass(state, side, cell))
        return WGI_ALLOWED;
    if (side == WG_AR_BRITISH && wgi_ar_is_concealed(state, cell))
        return WGI_OBJECT("AR-76", "equipment needs SP with it to enter a concealed stack's hex");
    if (ar_has_sp(state, 1 - side, cell))
        return WGI_OBJECT("AR-25", "equipment needs SP with it to enter the enemy's hex");
    return WGI_ALLOWED;
}

static void limit_unescorted(const ar_force *force, wgi_options *options)
{
    const uint64_t *enemy = ar_set(force->state, AR_HELD_SET + 1 - force->side);
    const int16_t *neighbours = ar_neighbours(force->state, force->cell);
    WGI_EACH_BIT (direction, options->open & AR_ALL_SIDES) {
        const int32_t to = neighbours[direction];
        if (wgi_cells_has(enemy, to))
            ar_close_if(options, AR_SET_OF(direction),
                        wgi_ar_escort_objection(force->state, force->side, to));
    }
}

const ar_task wgi_ar_moving = {.options = AR_ALL_SIDES | INTO_WORKS | AR_COME_OUT,
                               .preferred = AR_ALL_SIDES,
                               .limit_place = limit_place,
                               .limit_unit = limit_unit,
                               .limit_unescorted = limit_unescorted};

/* ---- Steps ---------------------------------------------------------------------------------- */

int32_t wgi_ar_direction_of(const wg_state *state, const wgi_step *step, wg_action action)
{
    const int32_t to = ar_cell_of(state, action);
    return to != WGI_NO_CELL ? wgi_direction_to(&state->rules->grid, step->args[AR_HEX], to)
                             : AR_NONE;
}

/* The path of a concealed force is public. AR-E23: so is its class. */
WGI_COLD static void report_step(const wg_state *state, int32_t side, int32_t from, int32_t to,
                                 int32_t cost)
{
    const int32_t seen_by = wgi_ar_audience(state, side, from) | wgi_ar_audience(state, side, to);
    const bool marches = ar_phase(state) == AR_STEP_MARCH;
    ar_roster roster;
    WGI_EVENT_FOR(state, seen_by, "moved", marches ? "AR-34 AR-19" : "AR-19",
                  AR_THEY(side, " move {units} from {from} to {to}."), WG_SIDE("side", side),
                  WG_CELL("from", from), WG_CELL("to", to),
                  WG_TEXT("units", wgi_ar_list(state, from, AR_THE_FORCE, &roster)),
                  WG_NUMBER("cost", cost));
    if (seen_by != WG_SEEN_BY_ALL)
        wgi_ar_report_unseen(state, "moved", "AR-19 AR-71", from, AR_THE_FORCE, to);
}

static void end_step(wg_state *state, int32_t side, int32_t cell, int32_t direction)
{
    AR_TELL(state, stepped, .side = side, .cell = cell, .units = WG_AR_OF(side) | AR_THE_FORCE,
            .direction = direction);
}

/* A force whose move is cancelled is stopped, so that it cannot try for ever. */
WGI_COLD bool wgi_ar_amend_move(wg_state *state, const wgi_step *step, wg_effect *move)
{
    const int32_t from = step->args[AR_HEX];
    move->type = WG_EFFECT_MOVE;
    move->player = step->player;
    move->units = WG_AR_OF(step->player) | AR_THE_FORCE;
    move->cell = ar_is_on_map(from) ? from : WG_AR_NONE;
    move->amount = 1;
    if (wgi_ar_happens(state, move))
        return true;
    wgi_ar_mark(state, from, AR_THE_FORCE, AR_STOPPED, AR_PICKED);
    return false;
}

/* AR-19, and AR-34 for a march. The hex is not tidied, as these groups are about to leave it. */
static void pay_for_step(wg_state *state, wgi_step *step, int32_t cost)
{
    const int32_t cell = step->args[AR_HEX];
    if (step->kind == AR_STEP_MARCH_ON) {
        step->args[AR_MARCH_MP] = (int16_t)wgi_max(step->args[AR_MARCH_MP] - cost, AR_SPENT);
        return;
    }
    AR_EACH_IN (group, state, cell)
        if (ar_has_mark(group, AR_PICKED))
            group->spent = (uint8_t)wgi_min(group->spent + cost, AR_MAX_MP);
}

void wgi_ar_step_force(wg_state *state, wgi_step *step, wg_action action)
{
    const wgi_grid *grid = &state->rules->grid;
    const int32_t side = step->player;
    const int32_t from = step->args[AR_HEX];
    int32_t to = action - ar_tables_of(state)->first_hex;
    int32_t direction = wgi_direction_to(grid, from, to);
    int32_t cost = ar_hex_of(state, from)->costs[direction];
    if (wgi_effects_are_heard(state)) {
        const bool marches = step->kind == AR_STEP_MARCH_ON;
        wg_effect move = {.to = to,
                          .kind = marches ? WG_AR_FORCED_MARCH : WG_AR_STEP,
                          .result = cost,
                          .rule = marches ? "AR-34" : "AR-19"};
        if (!wgi_ar_amend_move(state, step, &move))
            return;
        to = move.to;
        direction = wgi_direction_to(grid, from, to);
        cost = move.result;
    }
    pay_for_step(state, step, cost);
    if (wgi_is_listening(state))
        report_step(state, side, from, to, cost);
    step->args[AR_HEX] = (int16_t)to;
    wgi_ar_transfer(state, side, from, AR_THE_FORCE, to, 0, 0);

    /* AR-23: units in a fort never stop movement. */
    if (ar_holds(state, 1 - side, to) &&
        ar_any(state, to, WG_AR_OF(1 - side) | WG_AR_SP | WG_AR_OUTSIDE))
        wgi_push(state, AR_STEP_ENTER, side, to, direction, false);
    else
        end_step(state, side, to, direction);
}

/* AR-22 */
bool wgi_ar_stops_movement(const wg_state *state, int32_t side, int32_t cell)
{
    const int32_t blockers = AR_ASK(state, blockers, 0, .side = side, .cell = cell);
    return ar_any(state, cell, WG_AR_OF(1 - side) | WG_AR_SP | WG_AR_OUTSIDE | blockers);
}

void wgi_ar_stop_if_blocked(wg_state *state, int32_t side, int32_t cell)
{
    const int32_t units = WG_AR_OF(side) | AR_THE_FORCE;
    if (!wgi_ar_stops_movement(state, side, cell) ||
        !AR_HAPPENS(state, WG_EFFECT_MARK, .player = side, .cell = cell, .units = units,
                    .kind = WG_AR_STOP, .rule = "AR-22"))
        return;
    wgi_ar_mark(state, cell, AR_THE_FORCE, AR_STOPPED, 0);
    WGI_EVENT(state, "stopped", "AR-22", "The {side} force is stopped by the enemy at {cell}.",
              WG_SIDE("side", side), WG_CELL("cell", cell));
}

/* AR-29: a force that has just entered is not stopped until it declines to overrun or cannot. */
static wgi_need enter(wg_state *state, wgi_step *step)
{
    const int32_t side = step->player;
    const int32_t cell = step->args[AR_HEX];
    const int32_t direction = step->args[ENTER_DIRECTION];
    if (!ar_any(state, cell, AR_THE_FORCE))
        return wgi_finish_step(state);
    if (!step->args[ENTER_HAS_ASKED]) {
        step->args[ENTER_HAS_ASKED] = true;
        wgi_push(state, AR_STEP_OVERRUN, side, cell, 0, 0);
        return WGI_NOTHING;
    }
    wgi_pop(state);
    wgi_ar_stop_if_blocked(state, side, cell);
    end_step(state, side, cell, direction);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_ar_enter_step = {
    .name = "enter",
    .rule = "AR-22",
    .lies_on = WGI_ANY_STEP,
    .phases = WGI_STEP(AR_STEP_MOVE) | WGI_STEP(AR_STEP_MARCH),
    .args = {[AR_HEX] = WGI_CELL,
             [ENTER_DIRECTION] = WGI_RANGE(0, WG_AR_DIRECTIONS - 1),
             [ENTER_HAS_ASKED] = WGI_ANY_NUMBER},
    .ask = enter};

void wgi_ar_report_posture(wg_state *state, int32_t side, int32_t cell, int32_t units,
                           int32_t posture, const char *rule)
{
    const int32_t in_sight = units | (posture == AR_FORT ? 0 : WG_AR_IN_FORT);
    const int32_t seen_by = wgi_ar_audience(state, side, cell);
    ar_roster roster;
    WGI_EVENT_FOR(state, seen_by, "posture", rule, postures[posture].sentences[side],
                  WG_SIDE("side", side), WG_CELL("cell", cell),
                  WG_TEXT("posture", wgi_ar_posture_names[posture]),
                  WG_TEXT("units", wgi_ar_list(state, cell, units, &roster)));
    if (seen_by != WG_SEEN_BY_ALL && ar_any(state, cell, in_sight)) {
        WGI_EVENT_FOR(state, WG_SEEN_BY_ALL & ~seen_by, "posture", rule,
                      postures[posture].sentences[side], WG_SIDE("side", side),
                      WG_CELL("cell", cell), WG_TEXT("posture", wgi_ar_posture_names[posture]),
                      WG_TEXT("units", wgi_ar_list(state, cell, in_sight, &roster)));
        wgi_ar_forget(state, cell);
    }
}

/* AR-26 */
void wgi_ar_change_posture(wg_state *state, int32_t side, int32_t cell, int32_t units,
                           int32_t posture, const char *rule)
{
    if (!AR_HAPPENS(state, WG_EFFECT_MARK, .player = side, .cell = cell, .units = units,
                    .kind = WG_AR_TO_FIELD + posture, .rule = rule))
        return;
    wgi_ar_report_posture(state, side, cell, units, posture, rule);
    wgi_ar_repost(state, cell, units, posture);
}

static void take_posture(wg_state *state, int32_t side, int32_t cell, int32_t posture)
{
    wgi_ar_change_posture(state, side, cell, WG_AR_OF(side) | AR_THE_FORCE, posture, "AR-26");
    wgi_ar_dismiss(state, posture == AR_FIELD ? AR_LEFT : AR_ENTERED);
    wgi_ar_settle(state, cell);
}

AR_FOR_ONE_TASK static wgi_need ask_force(wg_state *state, wgi_step *step)
{
    const ar_force force = ar_force_of(&wgi_ar_moving, state, step, 0);
    const uint64_t open = ar_force_options(&wgi_ar_moving, &force).open;
    if (!force.is_picked && step->args[FORCE_HAS_ACTED])
        return wgi_finish_step(state);

    ar_offer_picks(&wgi_ar_moving, state, &force);
    WGI_UNROLL(3)
    for (int32_t posture = 0; posture < AR_POSTURES; posture++)
        if ((open & postures[posture].option) != 0)
            wgi_offer(state, postures[posture].action);
    if (ar_holds(state, 1 - force.side, force.cell) &&
        wgi_is_allowed(wgi_ar_overrun_objection(state, force.side, force.cell)))
        wgi_offer(state, AR_DO_OVERRUN);
    wgi_ar_offer_steps(state, force.cell, open);
    if (state->offered == 0)
        return wgi_ar_dismiss(state, 0);
    if (step->args[FORCE_HAS_ACTED])
        wgi_offer(state, WGI_DONE);
    return WGI_DECISION;
}

static int32_t posture_of(wg_action action)
{
    for (int32_t posture = 0; posture < AR_POSTURES; posture++)
        if (action == postures[posture].action)
            return posture;
    return AR_NONE;
}

static void answer_force(wg_state *state, wgi_step *step, int32_t action)
{
    const int32_t cell = step->args[AR_HEX];
    if (wgi_ar_answer_pick(state, step, action))
        return;
    step->args[FORCE_HAS_ACTED] = true;
    if (action == WGI_DONE)
        wgi_ar_dismiss(state, 0);
    else if (action == AR_DO_OVERRUN)
        wgi_ar_overrun(state, step->player, cell, NULL);
    else if (action < AR_CHOICES)
        take_posture(state, step->player, cell, posture_of(action));
    else
        wgi_ar_step_force(state, step, action);
}

wg_status wgi_ar_refuse_move(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    if (ar_cell_of(state, action) == WGI_NO_CELL)
        return WG_OK;
    const int32_t direction = wgi_ar_direction_of(state, step, action);
    if (direction == AR_NONE)
        return wgi_forbid(err, "AR-19", "a step goes to an adjacent hex");
    return wgi_ar_refuse_force(state, step, action, AR_SET_OF(direction), err);
}

static wg_status refuse_force(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    if (action == WGI_DONE)
        return wgi_forbid(err, "AR-26", "a force must act first: only undo takes back a pick");
    if (action == AR_DO_OVERRUN)
        return wgi_refuse(err, wgi_ar_overrun_objection(state, step->player, step->args[AR_HEX]));
    if (ar_cell_of(state, action) != WGI_NO_CELL)
        return wgi_ar_refuse_move(state, step, action, err);
    const int32_t posture = posture_of(action);
    return wgi_ar_refuse_force(state, step, action,
                               posture != AR_NONE ? postures[posture].option : 0, err);
}

const wgi_step_kind wgi_ar_force_step = {
    .name = "force",
    .rule = "AR-19",
    .prompt = "Pick units for the force, then move it to an adjacent hex.",
    .whole_prompt = "Pick units for the force, then move it to any hex in reach.",
    .verb = "to",
    .lies_on = WGI_STEP(AR_STEP_MOVE),
    .lies_directly = true,
    .whose = WG_ACTIVE_PLAYER,
    .args = {[AR_HEX] = WGI_CELL, [FORCE_HAS_ACTED] = WGI_ANY_NUMBER},
    .ask = ask_force,
    .answer = answer_force,
    .refuse = refuse_force,
    .describe = wgi_ar_describe_pick,
    .annotate = wgi_ar_annotate};

/* ---- The phase ------------------------------------------------------------------------------ */

AR_FOR_ONE_TASK static bool can_move(const wg_state *state, wgi_step trial, int32_t cell)
{
    return ar_has_pick(&wgi_ar_moving, state, trial, cell);
}

static wgi_need ask_move(wg_state *state, wgi_step *step)
{
    const bool is_amended = AR_MAY_READ_AFAR(state, exits) || AR_MAY_READ_AFAR(state, areas) ||
                            AR_MAY_READ_AFAR(state, guards);
    wgi_ar_offer_hexes(state, ar_trial_step(AR_STEP_FORCE, step->player), can_move,
                       is_amended ? AR_ANYTHING : AR_NEIGHBOURS);
    AR_EACH_SHARED_HEX (cell, state)
        if (!wgi_is_offered(state, ar_tables_of(state)->first_hex + cell) &&
            wgi_is_allowed(wgi_ar_overrun_objection(state, step->player, cell)))
            ar_offer_hex(state, cell);
    return wgi_ar_offer_done(state, step);
}

const wgi_step_kind wgi_ar_move_step = {
    .name = "move",
    .rule = "AR-19",
    .prompt = "Select a hex with units to move, or end land movement.",
    .verb = "select",
    .lies_on = WGI_BOTTOM,
    .ask = ask_move,
    .answer = wgi_ar_answer_phase,
    .refuse = wgi_ar_refuse_phase,
    .annotate = wgi_ar_annotate};
