/* Combat (section 1.7, AR-53): the owner chooses which SP to lose. Other losses work alike. */
#include "games/1776/rules/rules.h"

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

static bool is_in_combat(int32_t cause)
{
    return cause == WG_AR_BY_BATTLE || cause == WG_AR_BY_OVERRUN || cause == WG_AR_BY_RETREAT;
}

WGI_COLD static void report_loss(const wg_state *state, const ar_group *lost, int32_t cause)
{
    const bool is_public = is_in_combat(cause) || lost->posture == AR_FORT;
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
    if (is_in_combat(cause))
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

/* ---- In one hex ----------------------------------------------------------------------------- */

static int32_t victims_of(const wg_state *state, const wgi_step *step)
{
    switch (ar_loss_of(step).cause) {
    case WG_AR_BY_BATTLE:
        return wgi_ar_battle_force(state, step->player) | WG_AR_SP;
    case WG_AR_BY_WINTER:
        return WG_AR_ONLY(WG_AR_CA);
    case WG_AR_BY_DISBANDING:
        return WG_AR_MILITIA;
    case WG_AR_BY_RECALL:
        return WG_AR_ONLY(ar_loss_of(step).limited_to);
    default:
        return AR_THE_FORCE | WG_AR_SP;
    }
}

static void limit_unit(const ar_force *force, const ar_group *group, wgi_options *options)
{
    const int32_t cause = ar_loss_of(force->step).cause;
    const int32_t area = ar_loss_of(force->step).limited_to;
    const int32_t victims = WG_AR_OF(force->side) | victims_of(force->state, force->step);
    if (!ar_passes(group, victims) || (cause == WG_AR_BY_DISBANDING && group->which != area) ||
        (cause == WG_AR_BY_WINTER && ar_hex_of(force->state, force->cell)->area != area)) {
        options->open = 0;
        return;
    }
    wgi_objection why = WGI_ALLOWED;
    const int32_t losers = AR_ASK_WHY(force->state, losers, 0, &why, .side = force->side,
                                      .cell = force->cell, .units = victims, .cause = cause);
    if (!ar_passes(group, losers))
        wgi_close(options, AR_EVERYTHING, why);
}

static void take(wg_state *state, wgi_step *step, ar_group *group)
{
    const int32_t cell = step->args[AR_HEX];
    step->args[AR_LOSS_SP]--;
    wgi_ar_lose(state, group, 1, ar_loss_of(step).cause);
    wgi_ar_settle(state, cell);
}

const ar_task wgi_ar_losing = {.options = AR_EVERYTHING, .limit_unit = limit_unit, .take = take};

static wgi_need ask_lose(wg_state *state, wgi_step *step)
{
    if (step->args[AR_LOSS_SP] <= 0)
        return wgi_finish_step(state);
    const ar_force force = wgi_ar_force_of(state, step, 0);
    wgi_ar_offer_picks(state, &force);
    return wgi_decide_or_finish(state);
}

static void answer_lose(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_ar_answer_pick(state, step, action);
}

/* The step in a hex that a disbanding would lead to. */
static wgi_step losing(const wgi_step *step)
{
    return (wgi_step){AR_STEP_LOSE, step->player, {WGI_NO_CELL, step->args[AR_LOSS_REASON], 1}};
}

static wg_status refuse_loss(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    const wg_status status = step->kind == AR_STEP_LOSE
                                 ? wgi_ar_refuse_pick(state, step, action, err)
                                 : wgi_ar_refuse_hex(state, losing(step), action, err);
    if (status != WG_OK)
        return status;
    return wgi_forbid(err, causes[ar_loss_of(step).cause].rule,
                      "the loss must fall on other units");
}

const wgi_step_kind wgi_ar_lose_step = {
    .name = "lose",
    .rule = "AR-53",
    .prompt = "Choose an SP to lose.",
    .lies_on = WGI_ANY_STEP,
    .phases = WGI_STEP(AR_STEP_INTERPHASE) | WGI_STEP(AR_STEP_ARRIVAL) | WGI_STEP(AR_STEP_MARCH) |
              WGI_STEP(AR_STEP_COMBAT),
    .args = {[AR_HEX] = WGI_CELL,
             [AR_LOSS_REASON] = WGI_RANGE(0, AR_LOSS_REASONS - 1),
             [AR_LOSS_SP] = WGI_ANY_NUMBER},
    .ask = ask_lose,
    .answer = answer_lose,
    .refuse = refuse_loss,
    .describe = wgi_ar_describe_pick,
    .annotate = wgi_ar_annotate_pick};

/* ---- Anywhere on the map -------------------------------------------------------------------- */

void wgi_ar_disband(wg_state *state, int32_t side, ar_loss loss, int32_t count)
{
    if (count > 0)
        wgi_push(state, AR_STEP_DISBAND, side, WGI_NO_CELL, ar_pack_loss(loss), count);
    else
        wgi_ar_pause(state, side);
}

static wgi_need ask_disband(wg_state *state, wgi_step *step)
{
    if (step->args[AR_LOSS_SP] > 0)
        wgi_ar_offer_hexes(state, losing(step), wgi_ar_has_pick, AR_ANYTHING);
    return state->offered > 0 ? ar_ask_secretly(state, step) : wgi_finish_step(state);
}

static void answer_disband(wg_state *state, wgi_step *step, int32_t action)
{
    step->args[AR_LOSS_SP]--;
    wgi_push(state, AR_STEP_LOSE, step->player, ar_cell_of(state, action),
             step->args[AR_LOSS_REASON], 1);
}

const wgi_step_kind wgi_ar_disband_step = {
    .name = "disband",
    .rule = "AR-93",
    .prompt = "Choose a hex from which to remove an SP.",
    .verb = "from",
    .lies_on = WGI_ANY_STEP,
    .phases = WGI_STEP(AR_STEP_INTERPHASE) | WGI_STEP(AR_STEP_ARRIVAL),
    .args = {[AR_HEX] = WGI_CELL_OR_NONE,
             [AR_LOSS_REASON] = WGI_RANGE(0, AR_LOSS_REASONS - 1),
             [AR_LOSS_SP] = WGI_ANY_NUMBER},
    .ask = ask_disband,
    .answer = answer_disband,
    .refuse = refuse_loss,
    .annotate = wgi_ar_annotate_hex};
