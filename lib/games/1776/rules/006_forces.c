/* Picking units: first a kind, then which group of that kind, then how many. */
#include "games/1776/rules/force.h"

static const ar_errand *const errands[] = {
    [AR_STEP_FORCE] = &wgi_ar_moving,    [AR_STEP_EMBARK] = &wgi_ar_sailing,
    [AR_STEP_LAND] = &wgi_ar_sailing,    [AR_STEP_MARCHERS] = &wgi_ar_marching,
    [AR_STEP_DIGGERS] = &wgi_ar_digging, [AR_STEP_SORTIE] = &wgi_ar_sallying,
    [AR_STEP_LOSE] = &wgi_ar_losing,     [AR_STEP_MARCH_ON] = &wgi_ar_marching_on};

/* AR-72: a decoy moves as SP do. AR-E51: a leader moves as equipment does. */
static bool is_equipment(const ar_group *group)
{
    return !ar_kind_passes(group->kind, WG_AR_SP) && group->kind != WG_AR_DEC;
}

/* A force with nobody in it yet. */
static inline void start_force(ar_force *force, const wg_state *state, const wgi_step *step,
                               uint64_t asked)
{
    const ar_errand *errand = errands[step->kind];
    ar_group *first = ar_first(state, step->args[0]);
    while (first->cell == step->args[0] && first->side != step->player)
        first++;
    *force = (ar_force){.state = state,
                        .step = step,
                        .errand = errand,
                        .first = first,
                        .cell = step->args[0],
                        .side = step->player,
                        .options = {.open = errand->options, .asked = asked},
                        .room = INT32_MAX};
    if (errand->limit_place != NULL)
        errand->limit_place(force, &force->options);
}

void wgi_ar_gather(ar_force *force, const wg_state *state, const wgi_step *step, uint64_t asked)
{
    start_force(force, state, step, asked);
    if (force->errand->take != NULL)
        return;

    AR_EACH_NEAR (group, force) {
        if ((group->marks & AR_PICKED) == 0)
            continue;
        force->errand->limit_unit(force, group, &force->options);
        force->is_picked = true;
        force->has_sp |= ar_kind_passes(group->kind, WG_AR_SP);
        force->has_equipment |= is_equipment(group);
        force->room -= group->kind != WG_AR_LEADER ? group->count : 0;
    }
}

ar_options wgi_ar_force_options(const ar_force *force)
{
    ar_options options = force->options;
    if (!force->is_picked)
        options.open = 0;
    else if (!force->has_sp && force->has_equipment && force->errand->limit_unescorted != NULL)
        force->errand->limit_unescorted(force, &options);
    return options;
}

/* How many of a group there is room for. AR-E51: a leader uses no lift. */
static int32_t most_of(const ar_force *force, const ar_group *group)
{
    return group->kind == WG_AR_LEADER ? group->count : wgi_min(group->count, force->room);
}

static inline ar_options options_with(const ar_force *force, const ar_group *group)
{
    const ar_errand *errand = force->errand;
    ar_options options = force->options;
    errand->limit_unit(force, group, &options);
    if (most_of(force, group) <= 0)
        ar_close(&options, AR_EVERYTHING, "AR-79", "the side has no more lift this turn");
    const bool has_sp = force->has_sp || ar_kind_passes(group->kind, WG_AR_SP);
    if (options.open != 0 && !has_sp && (force->has_equipment || is_equipment(group)) &&
        errand->limit_unescorted != NULL)
        errand->limit_unescorted(force, &options);
    return options;
}

static bool is_free(const ar_force *force, const ar_group *group)
{
    return (group->marks & AR_PICKED) == 0 || force->errand->take != NULL;
}

static bool may_pick(const ar_force *force, const ar_group *group)
{
    return is_free(force, group) && options_with(force, group).open != 0;
}

/* The first group that can be picked and leave one of `wanted` open, or NULL. */
static ar_group *first_pick(const ar_force *force, uint64_t wanted)
{
    if ((force->options.open & wanted) != 0)
        AR_EACH_NEAR (group, force)
            if (is_free(force, group) && (options_with(force, group).open & wanted) != 0)
                return group;
    return NULL;
}

/* The nth group of a kind that can be picked, or NULL. */
static ar_group *candidate(const ar_force *force, int32_t kind, int32_t nth)
{
    AR_EACH_NEAR (group, force)
        if (group->kind == kind && may_pick(force, group) && nth-- == 0)
            return group;
    return NULL;
}

void wgi_ar_offer_picks(wg_state *state, const ar_force *force)
{
    uint32_t kinds = 0;
    AR_EACH_NEAR (group, force)
        if ((kinds >> group->kind & 1) == 0 && may_pick(force, group))
            kinds |= 1U << group->kind;
    if (kinds != 0 && force->errand->take == NULL)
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
        ar_force force;
        wgi_ar_gather(&force, state, step, 0);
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
    if (force->errand->take != NULL)
        force->errand->take(state, step, group);
    else
        wgi_push(state, AR_STEP_COUNT, step->player, (int32_t)(group - force->first), 0, 0);
}

static int32_t kind_of(const wg_state *state, wg_action action)
{
    const int32_t kind = action - ar_tables_of(state)->first_kind;
    return wgi_below(kind, WG_AR_KINDS) ? kind : AR_NONE;
}

bool wgi_ar_answer_pick(wg_state *state, wgi_step *step, wg_action action)
{
    if (action == AR_DO_ALL) {
        const uint64_t favourites = errands[step->kind]->favourites;
        if (favourites == 0 || !pick_all(state, step, favourites))
            pick_all(state, step, AR_EVERYTHING);
        return true;
    }
    const int32_t kind = kind_of(state, action);
    if (kind == AR_NONE)
        return false;
    ar_force force;
    wgi_ar_gather(&force, state, step, 0);
    if (candidate(&force, kind, 1) != NULL)
        wgi_push(state, AR_STEP_WHICH, step->player, kind, 0, 0);
    else
        choose_group(state, step, &force, candidate(&force, kind, 0));
    return true;
}

wgi_need wgi_ar_dismiss(wg_state *state, int32_t marks)
{
    wgi_ar_mark(state, wgi_top(state)->args[0], AR_THE_FORCE, marks, AR_PICKED);
    return ar_finished(state);
}

/* ---- Hexes ---------------------------------------------------------------------------------- */

bool wgi_ar_has_pick(const wg_state *state, wgi_step like, int32_t cell)
{
    like.args[0] = (int16_t)cell;
    ar_force force;
    start_force(&force, state, &like, 0);
    return first_pick(&force, AR_EVERYTHING) != NULL;
}

/* ---- Explaining ----------------------------------------------------------------------------- */

static wg_status refuse_units(const wg_state *state, const wgi_step *step, int32_t filter,
                              wg_error *err)
{
    ar_force force;
    wgi_ar_gather(&force, state, step, AR_EVERYTHING);
    AR_EACH_NEAR (group, &force) {
        if (is_free(&force, group) && ar_passes(group, filter)) {
            const ar_options options = options_with(&force, group);
            if (options.rule != NULL)
                return ar_explain(&options, err);
        }
    }
    return WG_OK;
}

wg_status wgi_ar_refuse_hex(const wg_state *state, wgi_step like, wg_action action, wg_error *err)
{
    like.args[0] = (int16_t)ar_cell_of(state, action);
    return like.args[0] != WGI_NO_CELL ? refuse_units(state, &like, 0, err) : WG_OK;
}

wg_status wgi_ar_refuse_force(const wg_state *state, const wgi_step *step, wg_action action,
                              uint64_t options, wg_error *err)
{
    const int32_t kind = kind_of(state, action);
    if (kind != AR_NONE || action == AR_DO_ALL)
        return refuse_units(state, step, kind != AR_NONE ? WG_AR_ONLY(kind) : 0, err);
    ar_force force;
    wgi_ar_gather(&force, state, step, options);
    const ar_options left = wgi_ar_force_options(&force);
    return ar_explain(&left, err);
}

bool wgi_ar_describe_pick(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_writer *out)
{
    const int32_t kind = kind_of(state, action);
    if (kind != AR_NONE)
        wgi_writef(out, "%s %s", step->kind == AR_STEP_LOSE ? "lose" : "pick",
                   wgi_ar_kind_names[kind]);
    return kind != AR_NONE;
}

void wgi_ar_annotate_pick(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    if (note->cell != WGI_NO_CELL) {
        wgi_ar_annotate_hex(state, step, action, note);
        return;
    }
    ar_force force;
    wgi_ar_gather(&force, state, step, 0);
    int32_t count = 0;
    AR_EACH_NEAR (group, &force)
        count +=
            group->kind == kind_of(state, action) && may_pick(&force, group) ? group->count : 0;
    if (count > 0)
        wgi_writef(&note->hint, "%d to choose from", (int)count);
    if (action == AR_DO_ALL)
        wgi_write(&note->hint, "every unit that can go along");
    if (action != WGI_DONE && force.cell >= 0)
        note->cell = force.cell;
}

void wgi_ar_annotate_hex(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    (void)action;
    if (note->cell == WGI_NO_CELL)
        return;
    ar_roster roster;
    const char *town = ar_hex_of(state, note->cell)->town;
    const char *units = wgi_ar_list(state, note->cell, WG_AR_OF(step->player), &roster);
    wgi_writef(&note->hint, "%s%s%s", town != NULL ? town : "",
               town != NULL && *units != '\0' ? ": " : "", units);
}

/* ---- Which group, and how many. The step below each is the one that picks. ------------------ */

static wgi_need ask_which(wg_state *state, wgi_step *step)
{
    ar_force force;
    wgi_ar_gather(&force, state, step - 1, 0);
    int32_t count = 0;
    AR_EACH_NEAR (group, &force)
        count += group->kind == step->args[0] && may_pick(&force, group);
    ar_offer_numbers(state, 0, count - 1);
    return count > 0 ? WGI_DECISION : ar_finished(state);
}

static void answer_which(wg_state *state, wgi_step *step, int32_t action)
{
    ar_force force;
    wgi_ar_gather(&force, state, step - 1, 0);
    ar_group *group = candidate(&force, step->args[0], ar_number_of(state, action));
    wgi_pop(state);
    choose_group(state, step - 1, &force, group);
}

/* Names a group by what tells it from the others of its kind. */
static bool describe_which(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_writer *out)
{
    const ar_tables *tables = ar_tables_of(state);
    ar_force force;
    wgi_ar_gather(&force, state, step - 1, 0);
    const int32_t nth = ar_number_of(state, action);
    const ar_group *group =
        wgi_below(nth, AR_NUMBERS) ? candidate(&force, step->args[0], nth) : NULL;
    if (group == NULL)
        return false;

    ar_group unlike = {0};
    AR_EACH_NEAR (other, &force) {
        if (other->kind == group->kind && may_pick(&force, other)) {
            unlike.which |= other->which ^ group->which;
            unlike.posture |= other->posture ^ group->posture;
            unlike.spent |= other->spent ^ group->spent;
            unlike.marks |= other->marks ^ group->marks;
        }
    }
    wgi_write(out, "which");
    if (unlike.which != 0)
        wgi_write_word(out, group->kind == WG_AR_LEADER ? tables->leader_names[group->which]
                                                        : tables->area_names[group->which]);
    if (unlike.posture != 0)
        wgi_write_word(out, wgi_ar_posture_names[group->posture]);
    if (unlike.spent != 0)
        wgi_writef(out, " %d mp", tables->allowances[group->side][group->kind] - group->spent);
    WGI_EACH_BIT (mark, group->marks & unlike.marks)
        wgi_write_word(out, wgi_ar_mark_names[mark]);
    if (unlike.marks != 0 && (group->marks & unlike.marks) == 0)
        wgi_write_word(out, "fresh");
    return true;
}

const wgi_step_kind wgi_ar_which_step = {.name = "which",
                                         .args = {WGI_ANY_NUMBER},
                                         .rule = "AR-7",
                                         .prompt = "Choose which of them.",
                                         .verb = "which",
                                         .ask = ask_which,
                                         .answer = answer_which,
                                         .describe = describe_which};

/* The group that a count is of, or NULL. */
static ar_group *counted(const ar_force *force, const wgi_step *step)
{
    AR_EACH_NEAR (group, force)
        if (group - force->first == step->args[0])
            return group;
    return NULL;
}

static wgi_need ask_count(wg_state *state, wgi_step *step)
{
    ar_force force;
    wgi_ar_gather(&force, state, step - 1, 0);
    const ar_group *group = counted(&force, step);
    if (group == NULL || !may_pick(&force, group))
        return ar_finished(state);
    ar_offer_numbers(state, 1, most_of(&force, group));
    return WGI_DECISION;
}

static void answer_count(wg_state *state, wgi_step *step, int32_t action)
{
    ar_group *first = ar_find(state, step[-1].args[0], WG_AR_OF(step[-1].player));
    pick(state, first + step->args[0], ar_number_of(state, action));
    wgi_pop(state);
}

static wg_status refuse_count(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    ar_force force;
    wgi_ar_gather(&force, state, step - 1, 0);
    const int32_t count = ar_number_of(state, action);
    if (count > force.room && count <= counted(&force, step)->count)
        return wgi_forbid(err, "AR-79", "the side has lift for only %d more", (int)force.room);
    return WG_OK;
}

const wgi_step_kind wgi_ar_count_step = {.name = "count",
                                         .args = {WGI_ANY_NUMBER},
                                         .rule = "AR-7",
                                         .prompt = "Choose how many of them.",
                                         .verb = "count",
                                         .ask = ask_count,
                                         .answer = answer_count,
                                         .refuse = refuse_count};
