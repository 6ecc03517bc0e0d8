/* For the learned bots: the picks that make up a detachment, one after another. */
#include "games/1776/ai/expert.h"

/* How many of each kind have yet to be picked. */
typedef struct shortfall {
    int32_t counts[WG_AR_KINDS];
    int32_t wanted;
    bool is_everyone; /* who can still be picked */
} shortfall;

ar_picks wgi_ar_picks_for(const wg_state *state, const ar_order *order)
{
    const ar_column *column = order->column;
    ar_picks picks = {.action = ar_tables_of(state)->first_hex + order->to,
                      .gait = column->gait,
                      .troop = order->troop,
                      .decoys = order->errand == AR_FEINT,
                      .has_leaders = 2 * order->troop.sp > column->troop.sp};
    if (order->is_by_sea) {
        picks.option = AR_SET_OF(ar_hex_of(state, order->to)->port);
    } else if (ar_phase(state) == AR_STEP_MARCH) {
        picks.action = AR_DO_MARCH;
        picks.option = AR_EVERYTHING;
    } else {
        picks.option = AR_SET_OF(wgi_direction_to(&state->rules->grid, column->cell, order->to));
    }
    return picks;
}

static bool fits(const ar_force *force, const ar_group *group, const ar_picks *picks)
{
    if (!ar_passes(group, picks->units) ||
        (picks->gait != AR_ANY_GAIT && wgi_ar_gait_of(force->state, group) != picks->gait))
        return false;
    if (force->task->limit_unit == NULL)
        return wgi_is_allowed(force->task->objection(group));
    wgi_options options = {.open = picks->option};
    force->task->limit_unit(force, group, &options);
    return options.open != 0;
}

static shortfall find_shortfall(const ar_force *force, const ar_picks *picks)
{
    int32_t fit[WG_AR_KINDS] = {0};
    shortfall lack = {.is_everyone = true};
    AR_EACH_NEAR (group, force) {
        if (fits(force, group, picks))
            fit[group->kind] += group->count;
        else if (wgi_ar_may_pick(force, group) &&
                 (group->kind != WG_AR_MAG || picks->action < AR_CHOICES))
            lack.is_everyone = false;
        lack.counts[group->kind] -= ar_has_mark(group, AR_PICKED) ? group->count : 0;
    }
    int32_t regulars = picks->troop.regulars;
    int32_t others = picks->troop.sp - regulars;
    int32_t rest[WG_AR_KINDS] = {[WG_AR_ART] = picks->troop.guns,
                                 [WG_AR_SUP] = picks->troop.supplies,
                                 [WG_AR_MAG] = picks->troop.supplies,
                                 [WG_AR_DEC] = picks->decoys,
                                 [WG_AR_LEADER] = picks->has_leaders ? AR_MAX_LEADERS : 0};
    for (int32_t kind = 0; kind < WG_AR_KINDS; kind++) {
        int32_t *left = ar_kind_passes(kind, WG_AR_REGULARS) ? &regulars
                        : ar_kind_passes(kind, WG_AR_SP)     ? &others
                                                             : &rest[kind];
        const int32_t taken = wgi_min(*left, fit[kind]);
        *left -= taken;
        lack.counts[kind] += taken;
        lack.wanted +=
            ar_kind_passes(kind, WG_AR_SP) || picks->gait == AR_ANY_GAIT || picks->troop.sp == 0
                ? taken
                : 0;
        lack.is_everyone &= taken == fit[kind];
    }
    return lack;
}

bool wgi_ar_can_pick(const wg_state *state, int32_t task, int32_t cell, const ar_picks *picks)
{
    wgi_step trial = ar_trial_step(task, wgi_top(state)->player);
    trial.args[AR_HEX] = (int16_t)cell;
    const ar_force force = wgi_ar_force_of(state, &trial, 0);
    return (force.options.open & picks->option) != 0 && find_shortfall(&force, picks).wanted > 0;
}

/* The first group of a kind that fits. Those in the field come before those in works. */
static int32_t which_of(const ar_force *force, int32_t kind, const ar_picks *picks)
{
    int32_t nth = 0;
    AR_EACH_NEAR (group, force) {
        if (group->kind != kind || !wgi_ar_may_pick(force, group))
            continue;
        if (fits(force, group, picks))
            return nth;
        nth++;
    }
    return 0;
}

wg_action wgi_ar_next_pick(const wg_state *state, const ar_picks *picks)
{
    const ar_tables *tables = ar_tables_of(state);
    const wgi_step *step = wgi_top(state);
    const ar_force force =
        wgi_ar_force_of(state, step - wgi_is_among(step, AR_PICK_DETAIL_STEPS), 0);
    if (step->kind == AR_STEP_WHICH)
        return tables->first_number + which_of(&force, step->args[AR_WHICH_KIND], picks);
    const shortfall lack = find_shortfall(&force, picks);
    if (step->kind == AR_STEP_COUNT) {
        const ar_group *group = &force.first[step->args[AR_COUNT_GROUP]];
        const int32_t most = wgi_min(wgi_min(group->count, force.room), AR_NUMBERS - 1);
        return tables->first_number + wgi_max(1, wgi_min(lack.counts[group->kind], most));
    }
    for (int32_t kind = 0; kind < WG_AR_KINDS; kind++)
        if (lack.counts[kind] > 0 && wgi_is_offered(state, tables->first_kind + kind))
            return lack.is_everyone ? AR_DO_ALL : tables->first_kind + kind;
    return picks->action;
}
