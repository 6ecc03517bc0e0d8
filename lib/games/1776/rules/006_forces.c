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

ar_force wgi_ar_force_of(const wg_state *state, const wgi_step *step, uint64_t asked)
{
    return ar_force_of(tasks[step->kind], state, step, asked);
}

wgi_options wgi_ar_force_options(const ar_force *force)
{
    return ar_force_options(force->task, force);
}

bool wgi_ar_may_pick(const ar_force *force, const ar_group *group)
{
    return ar_may_pick(force->task, force, group);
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
    ar_offer_picks(force->task, state, force);
}

static bool pick_all(wg_state *state, const wgi_step *step, uint64_t wanted)
{
    for (bool any = false;; any = true) {
        const ar_force force = wgi_ar_force_of(state, step, 0);
        ar_group *group = ar_first_pick(force.task, &force, wanted);
        if (group == NULL)
            return any;
        wgi_ar_pick(state, group, ar_most_of(&force, group));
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

/* The only group of a kind, or NULL if there are several. */
static ar_group *only_group(const ar_force *force, int32_t kind)
{
    ar_group *found = NULL;
    AR_EACH_NEAR (group, force) {
        if (group->kind == kind && found != NULL)
            return NULL;
        found = group->kind == kind ? group : found;
    }
    return found;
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
    ar_group *only = only_group(&force, kind);
    if (only != NULL) /* the kind was offered, so it can be picked */
        choose_group(state, step, &force, only);
    else if (wgi_ar_nth_pick(&force, kind, 1) != NULL)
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
    return ar_has_pick(tasks[trial.kind], state, trial, cell);
}

/* ---- Explaining ----------------------------------------------------------------------------- */

static wg_status refuse_units(const wg_state *state, const wgi_step *step, int32_t filter,
                              wg_error *err)
{
    const ar_force force = wgi_ar_force_of(state, step, AR_EVERYTHING);
    AR_EACH_NEAR (group, &force) {
        if (ar_is_free(force.task, group) && ar_passes(group, filter)) {
            const wgi_options options = ar_options_with(force.task, &force, group);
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
                                         .describe = wgi_ar_describe_which,
                                         .annotate = wgi_ar_annotate};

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
    ar_offer_numbers(state, 1, ar_most_of(&force, group));
    return WGI_DECISION;
}

static void answer_count(wg_state *state, wgi_step *step, int32_t action)
{
    ar_group *first = ar_find(state, step[-1].args[AR_HEX], WG_AR_OF(step[-1].player));
    wgi_ar_pick(state, first + step->args[AR_COUNT_GROUP], ar_number_of(state, action));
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
                                         .refuse = refuse_count,
                                         .annotate = wgi_ar_annotate};
