/* Losing SP, for any cause, and the owner's choice of which. */
#include "games/1776/rules/force.h"

static const struct {
    const char *rule, *sentence;
} causes[WG_AR_CAUSES] = {
    [WG_AR_BY_BATTLE] = {"AR-53", "{side} loss at {cell}: {units}."},
    [WG_AR_BY_OVERRUN] = {"AR-27", "{side} {units} at {cell}: overrun."},
    [WG_AR_BY_RETREAT] = {"AR-E17 AR-E18", "{side} {units} at {cell}: lost in the retreat."},
    [WG_AR_BY_STRAGGLING] = {"AR-33", "{side} stragglers at {cell}: {units}."},
    [WG_AR_BY_FAILED_MARCH] = {"AR-35", "{side} {units} at {cell}: lost, with no step to take."},
    [WG_AR_BY_WINTER] = {"AR-91", "{side} {units} at {cell}: lost to the winter."},
    [WG_AR_BY_DISBANDING] = {"AR-93", "{side} {units} at {cell}: sent home."},
    [WG_AR_BY_RECALL] = {"AR-S4", "{side} {units} at {cell}: recalled."}};

static int32_t cause_of(const wgi_step *step)
{
    return step->args[1] % WG_AR_CAUSES;
}

static int32_t detail_of(const wgi_step *step)
{
    return step->args[1] / WG_AR_CAUSES;
}

WGI_COLD static void report_loss(const wg_state *state, const ar_group *lost, int32_t cause)
{
    const bool is_public = cause <= WG_AR_BY_RETREAT || lost->posture == AR_FORT;
    const ar_lots lots = {.at = {{lost->kind, lost->count, 0}}, .count = 1};
    ar_roster roster;
    WGI_EVENT_FOR(
        state, is_public ? WG_SEEN_BY_ALL : wgi_ar_audience(state, lost->side, lost->cell), "lost",
        causes[cause].rule, causes[cause].sentence, WG_SIDE("side", lost->side),
        WG_CELL("cell", lost->cell), WG_TEXT("kind", wgi_ar_kind_names[lost->kind]),
        WG_NUMBER("count", lost->count), WG_TEXT("units", wgi_ar_list_lots(&lots, &roster)));
}

static void count_up(int16_t *total, int32_t count)
{
    *total = (int16_t)wgi_min(*total + count, INT16_MAX);
}

/* AR-E20: SP lost in a retreat count as lost in the battle. */
void wgi_ar_lose(wg_state *state, ar_group *group, int32_t count, int32_t cause)
{
    ar_facts *facts = ar_facts_of(state);
    const ar_group lost = wgi_ar_take(state, group, count);
    if (cause <= WG_AR_BY_RETREAT)
        count_up(&facts->losses[lost.side], count);
    if (lost.kind == WG_AR_BR && ar_is_battle_at(state, lost.cell))
        count_up(&facts->battle.british_lost, count);
    if (wgi_is_listening(state))
        report_loss(state, &lost, cause);
    AR_TELL(state, lost, .side = lost.side, .cell = lost.cell, .kind = lost.kind, .count = count,
            .area = ar_home_of(&lost), .cause = cause);
}

void wgi_ar_eliminate(wg_state *state, int32_t cell, int32_t filter, int32_t cause)
{
    for (ar_group *group; (group = ar_find(state, cell, filter | WG_AR_SP)) != NULL;)
        wgi_ar_lose(state, group, group->count, cause);
}

/* ---- In one hex. The arguments are the hex, the loss, and how many SP are still to go. ------ */

static int32_t victims_of(const wg_state *state, const wgi_step *step)
{
    switch (cause_of(step)) {
    case WG_AR_BY_BATTLE:
        return wgi_ar_battle_force(state, step->player) | WG_AR_SP;
    case WG_AR_BY_WINTER:
        return WG_AR_ONLY(WG_AR_CA);
    case WG_AR_BY_DISBANDING:
        return WG_AR_MILITIA;
    case WG_AR_BY_RECALL:
        return WG_AR_ONLY(detail_of(step));
    default:
        return AR_THE_FORCE | WG_AR_SP;
    }
}

static void limit_unit(const ar_force *force, const ar_group *group, ar_options *options)
{
    const int32_t cause = cause_of(force->step);
    const int32_t area = detail_of(force->step);
    const int32_t victims = WG_AR_OF(force->side) | victims_of(force->state, force->step);
    if (!ar_passes(group, victims) || (cause == WG_AR_BY_DISBANDING && group->which != area) ||
        (cause == WG_AR_BY_WINTER && ar_hex_of(force->state, force->cell)->area != area)) {
        options->open = 0;
        return;
    }
    const ar_answer losers = AR_ASK(force->state, losers, 0, .side = force->side,
                                    .cell = force->cell, .units = victims, .cause = cause);
    if (!ar_passes(group, losers.value))
        ar_close(options, 1, losers.rule, losers.reason);
}

static void take(wg_state *state, wgi_step *step, ar_group *group)
{
    const int32_t cell = step->args[0];
    step->args[2]--;
    wgi_ar_lose(state, group, 1, cause_of(step));
    wgi_ar_settle(state, cell);
}

const ar_errand wgi_ar_losing = {.options = 1, .limit_unit = limit_unit, .take = take};

static wgi_need ask_lose(wg_state *state, wgi_step *step)
{
    if (step->args[2] <= 0)
        return ar_finished(state);
    ar_force force;
    wgi_ar_gather(&force, state, step, 0);
    wgi_ar_offer_picks(state, &force);
    return state->offered > 0 ? WGI_DECISION : ar_finished(state);
}

static void answer_lose(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_ar_answer_pick(state, step, action);
}

static wg_status refuse_loss(const wgi_step *step, wg_error *err)
{
    return wgi_forbid(err, causes[cause_of(step)].rule, "the loss must fall on other units");
}

static wg_status refuse_lose(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    const wg_status status = wgi_ar_refuse_force(state, step, action, 0, err);
    return status != WG_OK ? status : refuse_loss(step, err);
}

const wgi_step_kind wgi_ar_lose_step = {.name = "lose",
                                        .args = {WGI_CELL, WGI_ANY_NUMBER, WGI_ANY_NUMBER},
                                        .rule = "AR-53",
                                        .prompt = "Choose an SP to lose.",
                                        .ask = ask_lose,
                                        .answer = answer_lose,
                                        .refuse = refuse_lose,
                                        .describe = wgi_ar_describe_pick,
                                        .annotate = wgi_ar_annotate_pick};

/* ---- Anywhere on the map. The arguments are the same, with no hex. -------------------------- */

void wgi_ar_disband(wg_state *state, int32_t side, int32_t loss, int32_t count)
{
    if (count > 0)
        wgi_push(state, AR_STEP_DISBAND, side, WGI_NO_CELL, loss, count);
    else
        wgi_ar_pause(state, side);
}

static wgi_step losing(const wgi_step *step)
{
    return (wgi_step){AR_STEP_LOSE, step->player, {WGI_NO_CELL, step->args[1], 1}};
}

static wgi_need ask_disband(wg_state *state, wgi_step *step)
{
    if (step->args[2] > 0)
        wgi_ar_list_hexes(state, losing(step), wgi_ar_has_pick, AR_ANYTHING);
    return state->offered > 0 ? ar_discreetly(state, step) : ar_finished(state);
}

static void answer_disband(wg_state *state, wgi_step *step, int32_t action)
{
    step->args[2]--;
    wgi_push(state, AR_STEP_LOSE, step->player, ar_cell_of(state, action), step->args[1], 1);
}

static wg_status refuse_disband(const wg_state *state, const wgi_step *step, wg_action action,
                                wg_error *err)
{
    const wg_status status = wgi_ar_refuse_hex(state, losing(step), action, err);
    return status != WG_OK ? status : refuse_loss(step, err);
}

const wgi_step_kind wgi_ar_disband_step = {
    .name = "disband",
    .args = {WGI_CELL_OR_NONE, WGI_ANY_NUMBER, WGI_ANY_NUMBER},
    .rule = "AR-93",
    .prompt = "Choose a hex from which to remove an SP.",
    .verb = "from",
    .ask = ask_disband,
    .answer = answer_disband,
    .refuse = refuse_disband,
    .annotate = wgi_ar_annotate_hex};
