/* Forces (AR-6 to AR-12): which units can be picked for a task. 006_forces.c has the steps. */
#ifndef WGI_AR_FORCES_H
#define WGI_AR_FORCES_H

#include "games/1776/steps.h"
#include "kit/objection.h"

/*
 * Units are picked for a task: a move, a voyage, a sortie, a loss. A pick cannot be taken back
 * (AR-26), so a unit is offered only if the force could still do something with it. A task
 * therefore has a set of options, such as the six directions, which the hex and each unit close.
 */
#define AR_EVERYTHING UINT64_MAX

/* Closes options if there is an objection. */
static inline void ar_close_if(wgi_options *options, uint64_t closed, wgi_objection objection)
{
    if (!wgi_is_allowed(objection))
        wgi_close(options, closed, objection);
}

typedef struct ar_force {
    const wg_state *state;
    const wgi_step *step;
    const struct ar_task *task;
    ar_group *first; /* of its side in the cell */
    int32_t cell, side;
    wgi_options options; /* left open by the hex and the units picked so far */
    int32_t room;        /* for more units, leaders apart */
    bool is_picked, has_sp, has_equipment;
} ar_force;

typedef struct ar_task {
    uint64_t options;
    uint64_t preferred; /* "all" keeps one of these open, if any unit can */

    /* Optional. It may also lower the force's room. */
    void (*limit_place)(ar_force *force, wgi_options *options);

    /* One of these. The first is for a task that a unit can either join or not. */
    wgi_objection (*objection)(const ar_group *group);
    void (*limit_unit)(const ar_force *force, const ar_group *group, wgi_options *options);

    /* Optional: for a force with equipment or leaders, and no SP. */
    void (*limit_unescorted)(const ar_force *force, wgi_options *options);

    /* Optional: deals with one chosen unit at once, in place of adding it to a force. */
    void (*take)(wg_state *state, wgi_step *step, ar_group *group);
} ar_task;

/* Visits the groups of a force's side in its cell, picked or not. */
#define AR_EACH_NEAR(group, force)                                                                 \
    for (ar_group * (group) = (force)->first;                                                      \
         (group)->cell == (force)->cell && (group)->side == (force)->side; (group)++)

/*
 * The functions below are given the step's task, and rules.h has others that look it up. In a
 * function that names its task and has this mark, the compiler puts the task's rules in line.
 */
#ifdef __GNUC__
#define AR_FOR_ONE_TASK __attribute__((flatten))
#else
#define AR_FOR_ONE_TASK
#endif

/* AR-72: a decoy moves as SP do. AR-E51: a leader moves as equipment does. */
static inline bool ar_is_equipment(const ar_group *group)
{
    return !ar_kind_passes(group->kind, WG_AR_SP) && group->kind != WG_AR_DEC;
}

static inline void ar_limit_unit(const ar_task *task, const ar_force *force, const ar_group *group,
                                 wgi_options *options)
{
    if (task->limit_unit != NULL)
        task->limit_unit(force, group, options);
    else if (task->objection != NULL)
        ar_close_if(options, AR_EVERYTHING, task->objection(group));
}

/* A force with nobody in it yet. */
static inline void ar_start_force(const ar_task *task, ar_force *force, const wg_state *state,
                                  const wgi_step *step, uint64_t asked)
{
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

static inline ar_force ar_force_of(const ar_task *task, const wg_state *state, const wgi_step *step,
                                   uint64_t asked)
{
    ar_force force;
    ar_start_force(task, &force, state, step, asked);
    if (task->take != NULL)
        return force;

    AR_EACH_NEAR (group, &force) {
        if (!ar_has_mark(group, AR_PICKED))
            continue;
        ar_limit_unit(task, &force, group, &force.options);
        force.is_picked = true;
        force.has_sp |= ar_kind_passes(group->kind, WG_AR_SP);
        force.has_equipment |= ar_is_equipment(group);
        force.room -= group->kind != WG_AR_LEADER ? group->count : 0;
    }
    return force;
}

static inline wgi_options ar_force_options(const ar_task *task, const ar_force *force)
{
    wgi_options options = force->options;
    if (!force->is_picked)
        options.open = 0;
    else if (!force->has_sp && force->has_equipment && task->limit_unescorted != NULL)
        task->limit_unescorted(force, &options);
    return options;
}

/* How many of a group there is room for. AR-E51: a leader uses no lift. */
static inline int32_t ar_most_of(const ar_force *force, const ar_group *group)
{
    return group->kind == WG_AR_LEADER ? group->count : wgi_min(group->count, force->room);
}

static inline wgi_options ar_options_with(const ar_task *task, const ar_force *force,
                                          const ar_group *group)
{
    wgi_options options = force->options;
    ar_limit_unit(task, force, group, &options);
    if (ar_most_of(force, group) <= 0)
        wgi_close(&options, AR_EVERYTHING,
                  WGI_OBJECT("AR-79", "the side has no more lift this turn"));
    const bool has_sp = force->has_sp || ar_kind_passes(group->kind, WG_AR_SP);
    if (options.open != 0 && !has_sp && (force->has_equipment || ar_is_equipment(group)) &&
        task->limit_unescorted != NULL)
        task->limit_unescorted(force, &options);
    return options;
}

static inline bool ar_is_free(const ar_task *task, const ar_group *group)
{
    return !ar_has_mark(group, AR_PICKED) || task->take != NULL;
}

static inline bool ar_may_pick(const ar_task *task, const ar_force *force, const ar_group *group)
{
    return ar_is_free(task, group) && ar_options_with(task, force, group).open != 0;
}

/* The first group that can be picked and leave one of `wanted` open, or NULL. */
static inline ar_group *ar_first_pick(const ar_task *task, const ar_force *force, uint64_t wanted)
{
    if ((force->options.open & wanted) == 0)
        return NULL;
    AR_EACH_NEAR (group, force)
        if (ar_is_free(task, group) && (ar_options_with(task, force, group).open & wanted) != 0)
            return group;
    return NULL;
}

static inline void ar_offer_picks(const ar_task *task, wg_state *state, const ar_force *force)
{
    uint64_t kinds = 0;
    AR_EACH_NEAR (group, force)
        if (!ar_is_in(kinds, group->kind) && ar_may_pick(task, force, group))
            kinds |= AR_SET_OF(group->kind);
    if (kinds != 0 && task->take == NULL)
        wgi_offer(state, AR_DO_ALL);
    WGI_EACH_BIT (kind, kinds)
        wgi_offer(state, ar_tables_of(state)->first_kind + (int32_t)kind);
}

static inline bool ar_has_pick(const ar_task *task, const wg_state *state, wgi_step trial,
                               int32_t cell)
{
    trial.args[AR_HEX] = (int16_t)cell;
    ar_force force;
    ar_start_force(task, &force, state, &trial, 0);
    return ar_first_pick(task, &force, AR_EVERYTHING) != NULL;
}

#endif
