/* For the learned bots: what to build, and where to put new units. */
#include "games/1776/ai/expert.h"

#define SAFE 97 /* percent */

typedef struct work {
    wg_action action;
    int32_t guess;
} work;

/* A fort that the contender might take is a gift to him, so the other side keeps only a safe one.
 */
static work fortify(const ar_survey *survey, const ar_site *site)
{
    ar_troop troop = site->present;
    const bool is_at_stake = !survey->is_contender && survey->turns_left > 0 && site->pests > 0;
    if (site->has_fort) {
        const bool is_safe = wgi_ar_chance_to_hold(site, troop, true) >= ar_percent(SAFE);
        return (work){is_at_stake && !is_safe ? AR_DO_RAZE : WGI_DONE, 2 * WGI_ONE};
    }
    if (site->has_foes_fort || site->is_raid || troop.regulars == 0 || troop.guns == 0 ||
        troop.supplies == 0)
        return (work){WGI_DONE, 0};
    if (survey->is_contender)
        return (work){AR_DO_BUILD_FORT, 8 * WGI_ONE};
    troop.supplies--;
    const bool is_safe = wgi_ar_chance_to_hold(site, troop, true) >= ar_percent(SAFE);
    return (work){is_at_stake && is_safe ? AR_DO_BUILD_FORT : WGI_DONE, WGI_ONE};
}

/* AR-60: a magazine is never used up. But guns need supply units to build their next fort. */
static bool wants_magazine(const ar_survey *survey, const ar_site *site)
{
    const int32_t spare = site->present.supplies - ar_constant(survey->state, AR_MAGAZINE_COST);
    if (site->has_magazine || site->present.sp == 0 || site->pests == 0 || spare < 0 ||
        ar_room(survey->state) == 0)
        return false;
    return survey->is_contender ? site->has_fort && site->present.guns == 0 && spare > 0
                                : spare > 0;
}

static bool has_empty_goal_near(const ar_survey *survey, int32_t cell)
{
    WGI_EACH_BIT (goal, survey->live) {
        const int32_t there = survey->atlas->cells[goal];
        if (survey->atlas->routes[cell][goal] <= AR_MONTH + 1 &&
            !ar_holds(survey->state, 0, there) && !ar_holds(survey->state, 1, there))
            return true;
    }
    return false;
}

/* AR-68: one SP digs for all, and no entrenched force is overrun (AR-30). */
static bool wants_trench(const ar_survey *survey, int32_t cell, const ar_site *site)
{
    const wg_state *state = survey->state;
    const int32_t own = WG_AR_OF(survey->side);
    if (site == NULL || site->pests == 0 || site->has_fort ||
        (survey->turns_left == 0 && !survey->is_contender) ||
        ar_holds(state, 1 - survey->side, cell) || ar_any(state, cell, own | WG_AR_ENTRENCHED) ||
        !ar_tables_of(state)->terrains[ar_hex_of(state, cell)->terrain].may_entrench ||
        !ar_any(state, cell, own | WG_AR_SP | WG_AR_IN_FIELD | AR_EXCEPT(WG_AR_IN)))
        return false;
    const ar_order order = wgi_ar_order_at(survey, cell);
    return order.errand == AR_STAY || order.troop.sp + 1 < order.column->troop.sp;
}

static work work_at(const ar_survey *survey, int32_t cell)
{
    const wg_state *state = survey->state;
    const int32_t goal = wgi_ar_goal_at(survey->atlas, cell);
    const ar_site *site =
        goal != AR_NONE && ar_is_in(survey->live, goal) ? &survey->sites[goal] : NULL;
    if (ar_has_sp(state, 1 - survey->side, cell))
        return (work){WGI_DONE, 0};
    if (site != NULL && fortify(survey, site).action != WGI_DONE)
        return fortify(survey, site);
    if (site != NULL && wants_magazine(survey, site))
        return (work){AR_DO_BUILD_MAGAZINE, 6 * WGI_ONE};
    if (wants_trench(survey, cell, site))
        return (work){AR_DO_ENTRENCH, 3 * WGI_ONE};
    const bool wants_decoy =
        survey->side == WG_AR_AMERICAN && survey->turns_left > 0 &&
        ar_has_sp(state, WG_AR_AMERICAN, cell) && !ar_any(state, cell, WG_AR_ONLY(WG_AR_DEC)) &&
        has_empty_goal_near(survey, cell) && wgi_ar_decoys_left(state) > 0 && ar_room(state) > 0;
    return (work){wants_decoy ? AR_DO_DECOY : WGI_DONE, 4 * WGI_ONE};
}

static void describe_diggers(const ar_survey *survey, wgi_decision *decision, int32_t cell)
{
    const wg_state *state = survey->state;
    const bool has_militia =
        ar_any(state, cell, WG_AR_OF(survey->side) | WG_AR_MILITIA | WG_AR_IN_FIELD);
    ar_picks picks = {WGI_DONE, AR_ANY_GAIT, .option = AR_EVERYTHING,
                      .troop = {.sp = 1, .regulars = !has_militia}};
    if (!ar_tables_of(state)->entrenchments_hold_all)
        picks.troop = (ar_troop){.sp = 2 * WG_AR_MAX_UNITS, .regulars = WG_AR_MAX_UNITS};
    wgi_ar_consider(state, decision, wgi_ar_next_pick(state, &picks), 0);
}

void wgi_ar_describe_building(const ar_survey *survey, wgi_decision *decision)
{
    const wg_state *state = survey->state;
    const wgi_step *step = wgi_top(state);
    step -= wgi_is_among(step, AR_PICK_DETAIL_STEPS);
    if (step->kind == AR_STEP_DIGGERS) {
        describe_diggers(survey, decision, step->args[AR_HEX]);
        return;
    }
    if (step->kind == AR_STEP_SITE) {
        wgi_ar_consider(state, decision, work_at(survey, step->args[AR_HEX]).action, 0);
        return;
    }

    /* Where variants forbid some works, a hex may be on offer for other work than is wanted. */
    if (WGI_HOOKED(state, wg_ar_hooks, allowed_works))
        return;
    work best = {WGI_DONE, 0};
    int32_t best_cell = WGI_NO_CELL;
    for (int32_t at = 0; at < decision->action_count; at++) {
        const int32_t cell = ar_cell_of(state, decision->actions[at]);
        const work found = cell != WGI_NO_CELL ? work_at(survey, cell) : best;
        if (found.action != WGI_DONE && found.guess > best.guess) {
            best = found;
            best_cell = cell;
        }
    }
    wgi_ar_consider(state, decision, WGI_DONE, 0);
    if (best_cell == WGI_NO_CELL)
        return;
    decision->head = AR_HEAD_BUILD;
    wgi_features *list =
        wgi_ar_consider(state, decision, ar_tables_of(state)->first_hex + best_cell, best.guess);
    if (list == NULL)
        return;
    wgi_feature_among(list, best.action - AR_DO_BUILD_FORT, AR_DO_DECOY - AR_DO_BUILD_FORT + 1);
    wgi_ar_describe_site(survey, wgi_ar_goal_at(survey->atlas, best_cell), list);
}

/* ---- New units ------------------------------------------------------------------------------ */

typedef struct posting {
    int32_t cell, goal, gain;
} posting;

static posting post_at(const ar_survey *survey, int32_t cell, ar_troop troop)
{
    posting best = {cell, AR_NONE, -AR_TOWN};
    WGI_EACH_BIT (goal, survey->live) {
        const ar_site *site = &survey->sites[goal];
        const int32_t mp = survey->atlas->routes[cell][goal];
        if (mp > 3 * AR_MONTH)
            continue;
        const int32_t worth =
            mp == 0 ? wgi_ar_worth(survey, site, ar_plus(site->present, troop), site->reserve)
                    : wgi_ar_worth(survey, site, site->present, ar_plus(site->reserve, troop));
        const int32_t gain = (worth - site->worth) * 16 / (16 + wgi_max(0, mp - AR_MONTH)) - mp;
        if (gain > best.gain)
            best = (posting){cell, (int32_t)goal, gain};
    }
    if (troop.sp == 0) /* equipment is of use only with SP */
        best.gain +=
            8 * wgi_min(wgi_ar_count(survey->state, cell, WG_AR_OF(survey->side) | WG_AR_SP), 8);
    return best;
}

/* New SP are shared out, a few at a time. */
static int32_t batch_of(const wgi_step *step)
{
    const int32_t left = step->args[AR_MUSTER_LEFT];
    return wgi_min(wgi_min(left, 2 + left / 4), AR_NUMBERS - 1);
}

void wgi_ar_describe_muster(const ar_survey *survey, wgi_decision *decision)
{
    const wg_state *state = survey->state;
    const ar_tables *tables = ar_tables_of(state);
    const wgi_step *step = wgi_top(state);
    if (step->kind != AR_STEP_MUSTER) {
        wgi_ar_consider(state, decision, tables->first_number + batch_of(step), 0);
        return;
    }
    const int32_t kind = step->args[AR_MUSTER_KIND];
    const int16_t count = (int16_t)batch_of(step);
    const ar_troop troop = {ar_kind_passes(kind, WG_AR_SP) ? count : 0,
                            ar_kind_passes(kind, WG_AR_REGULARS) ? count : 0,
                            kind == WG_AR_ART ? count : 0, kind == WG_AR_SUP ? count : 0};
    posting best[3];
    int32_t found = 0;
    for (int32_t at = 0; at < decision->action_count; at++) {
        const posting post = post_at(survey, ar_cell_of(state, decision->actions[at]), troop);
        int32_t place = wgi_min(found, WGI_COUNT(best) - 1);
        if (found == WGI_COUNT(best) && best[place].gain >= post.gain)
            continue;
        for (; place > 0 && best[place - 1].gain < post.gain; place--)
            best[place] = best[place - 1];
        best[place] = post;
        found += found < WGI_COUNT(best);
    }
    decision->head = AR_HEAD_MUSTER;
    for (const posting *post = best; post < best + found; post++) {
        wgi_features *list =
            wgi_ar_consider(state, decision, tables->first_hex + post->cell, 12 * post->gain);
        if (list == NULL)
            continue;
        wgi_feature(list, post->gain, AR_TOWN / 4);
        wgi_feature(list, post->goal != AR_NONE ? survey->atlas->routes[post->cell][post->goal] : 0,
                    AR_MONTH);
        wgi_feature(list, wgi_ar_count(state, post->cell, WG_AR_OF(survey->side) | WG_AR_SP), 8);
        wgi_feature_if(list, ar_hex_of(state, post->cell)->zone != 0);
        wgi_ar_describe_troop(troop, list);
        wgi_ar_describe_site(survey, post->goal, list);
    }
}
