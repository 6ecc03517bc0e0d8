/*
 * Units (section 1.2, AR-6 to AR-12): picking them for a force. A player names a kind, then which
 * group of that kind, then how many. What the units are is in position.h.
 */
#include "games/1776/rules/rules.h"

static const ar_task *const tasks[] = {
    [AR_STEP_FORCE] = &wgi_ar_moving,    [AR_STEP_EMBARK] = &wgi_ar_sailing,
    [AR_STEP_LAND] = &wgi_ar_sailing,    [AR_STEP_MARCHERS] = &wgi_ar_marching,
    [AR_STEP_DIGGERS] = &wgi_ar_digging, [AR_STEP_SORTIE] = &wgi_ar_sallying,
    [AR_STEP_LOSE] = &wgi_ar_losing,     [AR_STEP_MARCH_ON] = &wgi_ar_marching_on};

/* AR-72: a decoy moves as SP do. AR-E51: a leader moves as equipment does. */
static bool is_equipment(const ar_group *group)
{
    return !ar_kind_passes(group->kind, WG_AR_SP) && group->kind != WG_AR_DEC;
}

static inline void limit_unit(const ar_force *force, const ar_group *group, wgi_options *options)
{
    if (force->task->limit_unit != NULL)
        force->task->limit_unit(force, group, options);
    else
        ar_close_if(options, AR_EVERYTHING, force->task->objection(group));
}

/* A force with nobody in it yet. */
static inline void start_force(ar_force *force, const wg_state *state, const wgi_step *step,
                               uint64_t asked)
{
    const ar_task *task = tasks[step->kind];
    ar_group *first = ar_first(state, step->args[AR_HEX]);
    while (first->cell == step->args[AR_HEX] && first->side != step->player)
        first++;
    *force = (ar_force){.state = state,
                        .step = step,
                        .task = task,
                        .first = first,
                        .cell = step->args[AR_HEX],
                        .side = step->player,
                        .options = {.open = task->options, .asked = asked},
                        .room = INT32_MAX};
    if (task->limit_place != NULL)
        task->limit_place(force, &force->options);
}

ar_force wgi_ar_force_of(const wg_state *state, const wgi_step *step, uint64_t asked)
{
    ar_force force;
    start_force(&force, state, step, asked);
    if (force.task->take != NULL)
        return force;

    AR_EACH_NEAR (group, &force) {
        if (!ar_has_mark(group, AR_PICKED))
            continue;
        limit_unit(&force, group, &force.options);
        force.is_picked = true;
        force.has_sp |= ar_kind_passes(group->kind, WG_AR_SP);
        force.has_equipment |= is_equipment(group);
        force.room -= group->kind != WG_AR_LEADER ? group->count : 0;
    }
    return force;
}

wgi_options wgi_ar_force_options(const ar_force *force)
{
    wgi_options options = force->options;
    if (!force->is_picked)
        options.open = 0;
    else if (!force->has_sp && force->has_equipment && force->task->limit_unescorted != NULL)
        force->task->limit_unescorted(force, &options);
    return options;
}

/* How many of a group there is room for. AR-E51: a leader uses no lift. */
static int32_t most_of(const ar_force *force, const ar_group *group)
{
    return group->kind == WG_AR_LEADER ? group->count : wgi_min(group->count, force->room);
}

static inline wgi_options options_with(const ar_force *force, const ar_group *group)
{
    const ar_task *task = force->task;
    wgi_options options = force->options;
    limit_unit(force, group, &options);
    if (most_of(force, group) <= 0)
        wgi_close(&options, AR_EVERYTHING,
                  WGI_OBJECT("AR-79", "the side has no more lift this turn"));
    const bool has_sp = force->has_sp || ar_kind_passes(group->kind, WG_AR_SP);
    if (options.open != 0 && !has_sp && (force->has_equipment || is_equipment(group)) &&
        task->limit_unescorted != NULL)
        task->limit_unescorted(force, &options);
    return options;
}

static bool is_free(const ar_force *force, const ar_group *group)
{
    return !ar_has_mark(group, AR_PICKED) || force->task->take != NULL;
}

bool wgi_ar_may_pick(const ar_force *force, const ar_group *group)
{
    return is_free(force, group) && options_with(force, group).open != 0;
}

/* The first group that can be picked and leave one of `wanted` open, or NULL. */
static ar_group *first_pick(const ar_force *force, uint64_t wanted)
{
    if ((force->options.open & wanted) == 0)
        return NULL;
    AR_EACH_NEAR (group, force)
        if (is_free(force, group) && (options_with(force, group).open & wanted) != 0)
            return group;
    return NULL;
}

/* Counts from 0, among the groups of a kind that can be picked. */
ar_group *wgi_ar_nth_pick(const ar_force *force, int32_t kind, int32_t nth)
{
    AR_EACH_NEAR (group, force)
        if (group->kind == kind && wgi_ar_may_pick(force, group) && nth-- == 0)
            return group;
    return NULL;
}

void wgi_ar_offer_picks(wg_state *state, const ar_force *force)
{
    uint64_t kinds = 0;
    AR_EACH_NEAR (group, force)
        if (!ar_is_in(kinds, group->kind) && wgi_ar_may_pick(force, group))
            kinds |= AR_SET_OF(group->kind);
    if (kinds != 0 && force->task->take == NULL)
        wgi_offer(state, AR_DO_ALL);
    WGI_EACH_BIT (kind, kinds)
        wgi_offer(state, ar_tables_of(state)->first_kind + (int32_t)kind);
}

static void pick(wg_state *state, ar_group *group, int32_t count)
{
    ar_group picked = *group;
    picked.marks |= AR_PICKED;
    picked.count = (int16_t)count;
    if (count == group->count) {
        wgi_ar_replace(state, group, picked);
    } else {
        wgi_ar_take(state, group, count);
        wgi_ar_add(state, picked);
    }
}

static bool pick_all(wg_state *state, const wgi_step *step, uint64_t wanted)
{
    for (bool any = false;; any = true) {
        const ar_force force = wgi_ar_force_of(state, step, 0);
        ar_group *group = first_pick(&force, wanted);
        if (group == NULL)
            return any;
        pick(state, group, most_of(&force, group));
    }
}

static void choose_group(wg_state *state, wgi_step *step, const ar_force *force, ar_group *group)
{
    if (group == NULL)
        return;
    if (force->task->take != NULL)
        force->task->take(state, step, group);
    else
        wgi_push(state, AR_STEP_COUNT, step->player, (int32_t)(group - force->first), 0, 0);
}

bool wgi_ar_answer_pick(wg_state *state, wgi_step *step, wg_action action)
{
    if (action == AR_DO_ALL) {
        const uint64_t preferred = tasks[step->kind]->preferred;
        if (preferred == 0 || !pick_all(state, step, preferred))
            pick_all(state, step, AR_EVERYTHING);
        return true;
    }
    const int32_t kind = ar_kind_of(state, action);
    if (kind == AR_NONE)
        return false;
    const ar_force force = wgi_ar_force_of(state, step, 0);
    if (wgi_ar_nth_pick(&force, kind, 1) != NULL)
        wgi_push(state, AR_STEP_WHICH, step->player, kind, 0, 0);
    else
        choose_group(state, step, &force, wgi_ar_nth_pick(&force, kind, 0));
    return true;
}

wgi_need wgi_ar_dismiss(wg_state *state, int32_t marks)
{
    wgi_ar_mark(state, wgi_top(state)->args[AR_HEX], AR_THE_FORCE, marks, AR_PICKED);
    return wgi_finish_step(state);
}

wgi_need wgi_ar_ask_gathering(wg_state *state, wgi_step *step)
{
    const ar_force force = wgi_ar_force_of(state, step, 0);
    wgi_ar_offer_picks(state, &force);
    if (wgi_ar_force_options(&force).open != 0)
        wgi_offer(state, step->kind == AR_STEP_MARCHERS ? AR_DO_MARCH : WGI_DONE);
    return state->offered > 0 ? WGI_DECISION : wgi_ar_dismiss(state, 0);
}

bool wgi_ar_has_pick(const wg_state *state, wgi_step trial, int32_t cell)
{
    trial.args[AR_HEX] = (int16_t)cell;
    ar_force force;
    start_force(&force, state, &trial, 0);
    return first_pick(&force, AR_EVERYTHING) != NULL;
}

/* ---- Explaining ----------------------------------------------------------------------------- */

static wg_status refuse_units(const wg_state *state, const wgi_step *step, int32_t filter,
                              wg_error *err)
{
    const ar_force force = wgi_ar_force_of(state, step, AR_EVERYTHING);
    AR_EACH_NEAR (group, &force) {
        if (is_free(&force, group) && ar_passes(group, filter)) {
            const wgi_options options = options_with(&force, group);
            if (!wgi_is_allowed(options.objection))
                return wgi_refuse(err, options.objection);
        }
    }
    return WG_OK;
}

wg_status wgi_ar_refuse_hex(const wg_state *state, wgi_step trial, wg_action action, wg_error *err)
{
    trial.args[AR_HEX] = (int16_t)ar_cell_of(state, action);
    return trial.args[AR_HEX] != WGI_NO_CELL ? refuse_units(state, &trial, 0, err) : WG_OK;
}

wg_status wgi_ar_refuse_force(const wg_state *state, const wgi_step *step, wg_action action,
                              uint64_t options, wg_error *err)
{
    const int32_t kind = ar_kind_of(state, action);
    if (kind != AR_NONE || action == AR_DO_ALL)
        return refuse_units(state, step, kind != AR_NONE ? WG_AR_ONLY(kind) : 0, err);
    const ar_force force = wgi_ar_force_of(state, step, options);
    return wgi_refuse(err, wgi_ar_force_options(&force).objection);
}

wg_status wgi_ar_refuse_pick(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    return wgi_ar_refuse_force(state, step, action, 0, err);
}

/* ---- Which group, and how many. The step below each is the one that picks. ------------------ */

static bool is_pickers(const wg_state *state, const wgi_step *step)
{
    (void)state;
    return step->player == step[-1].player;
}

static wgi_need ask_which(wg_state *state, wgi_step *step)
{
    const ar_force force = wgi_ar_force_of(state, step - 1, 0);
    int32_t count = 0;
    AR_EACH_NEAR (group, &force)
        count += group->kind == step->args[AR_WHICH_KIND] && wgi_ar_may_pick(&force, group);
    ar_offer_numbers(state, 0, count - 1);
    return wgi_decide_or_finish(state);
}

static void answer_which(wg_state *state, wgi_step *step, int32_t action)
{
    const ar_force force = wgi_ar_force_of(state, step - 1, 0);
    ar_group *group =
        wgi_ar_nth_pick(&force, step->args[AR_WHICH_KIND], ar_number_of(state, action));
    wgi_pop(state);
    choose_group(state, step - 1, &force, group);
}

const wgi_step_kind wgi_ar_which_step = {.name = "which",
                                         .rule = "AR-7",
                                         .prompt = "Choose which of them.",
                                         .verb = "which",
                                         .lies_on = AR_GATHERING_STEPS | WGI_STEP(AR_STEP_SORTIE) |
                                                    WGI_STEP(AR_STEP_LOSE),
                                         .lies_directly = true,
                                         .args = {[AR_WHICH_KIND] = WGI_ANY_NUMBER},
                                         .is_possible = is_pickers,
                                         .ask = ask_which,
                                         .answer = answer_which,
                                         .describe = wgi_ar_describe_which};

/* The group that a count is of, or NULL. */
static ar_group *counted(const ar_force *force, const wgi_step *step)
{
    AR_EACH_NEAR (group, force)
        if (group - force->first == step->args[AR_COUNT_GROUP])
            return group;
    return NULL;
}

static wgi_need ask_count(wg_state *state, wgi_step *step)
{
    const ar_force force = wgi_ar_force_of(state, step - 1, 0);
    const ar_group *group = counted(&force, step);
    if (group == NULL || !wgi_ar_may_pick(&force, group))
        return wgi_finish_step(state);
    ar_offer_numbers(state, 1, most_of(&force, group));
    return WGI_DECISION;
}

static void answer_count(wg_state *state, wgi_step *step, int32_t action)
{
    ar_group *first = ar_find(state, step[-1].args[AR_HEX], WG_AR_OF(step[-1].player));
    pick(state, first + step->args[AR_COUNT_GROUP], ar_number_of(state, action));
    wgi_pop(state);
}

static wg_status refuse_count(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    const ar_force force = wgi_ar_force_of(state, step - 1, 0);
    const int32_t count = ar_number_of(state, action);
    if (count > force.room && count <= counted(&force, step)->count)
        return wgi_forbid(err, "AR-79", "the side has lift for only %d more", (int)force.room);
    return WG_OK;
}

const wgi_step_kind wgi_ar_count_step = {.name = "count",
                                         .rule = "AR-7",
                                         .prompt = "Choose how many of them.",
                                         .verb = "count",
                                         .lies_on = AR_GATHERING_STEPS | WGI_STEP(AR_STEP_SORTIE),
                                         .lies_directly = true,
                                         .args = {[AR_COUNT_GROUP] = WGI_ANY_NUMBER},
                                         .is_possible = is_pickers,
                                         .ask = ask_count,
                                         .answer = answer_count,
                                         .refuse = refuse_count};
