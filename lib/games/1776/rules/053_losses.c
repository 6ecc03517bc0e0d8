/* Combat (section 1.7, AR-53): the owner chooses which SP to lose. Other losses work alike. */
#include "games/1776/rules/rules.h"

static const struct {
    const char *rule, *sentences[2];
    const char *prompt; /* for the choice of a hex */
} causes[WG_AR_CAUSES] = {
    [WG_AR_BY_BATTLE] = {"AR-53", AR_EITHER_SIDE(" lose {units} at {cell}."), NULL},
    [WG_AR_BY_OVERRUN] = {"AR-27", AR_EITHER_SIDE(" lose {units} in the overrun at {cell}."), NULL},
    [WG_AR_BY_RETREAT] = {"AR-E17 AR-E18",
                          AR_EITHER_SIDE(" lose {units} that cannot retreat from {cell}."), NULL},
    [WG_AR_BY_STRAGGLING] = {"AR-33", AR_EITHER_SIDE(" lose {units} to straggling at {cell}."),
                             NULL},
    [WG_AR_BY_FAILED_MARCH] =
        {"AR-35", AR_EITHER_SIDE(" lose {units} at {cell}, as the forced march can take no step."),
         NULL},
    [WG_AR_BY_WINTER] = {"AR-91", AR_EITHER_SIDE(" lose {units} to the winter at {cell}."),
                         "The winter takes Continentals. Choose a hex from which to remove 1 SP."},
    [WG_AR_BY_DISBANDING] =
        {"AR-93", AR_EITHER_SIDE(" see {units} go home from {cell}."),
         "Some of the area's militia go home. Choose a hex from which to remove 1 SP."},
    [WG_AR_BY_RECALL] = {"AR-S4", AR_EITHER_SIDE(" send {units} away from {cell}."),
                         "Troops are recalled. Choose a hex from which to remove 1 SP."},
    [WG_AR_BY_VARIANT] = {"AR-53", AR_EITHER_SIDE(" lose {units} at {cell}."), NULL}};

static bool is_in_combat(int32_t cause)
{
    return cause == WG_AR_BY_BATTLE || cause == WG_AR_BY_OVERRUN || cause == WG_AR_BY_RETREAT;
}

/* The rules' own combat is always in sight, but a variant may strike at a concealed stack. */
static bool is_in_sight(const wg_state *state, const ar_group *lost, const ar_victims *victims)
{
    return (is_in_combat(victims->cause) && victims->caused_by == NULL) ||
           lost->posture == AR_FORT || !wgi_ar_is_unseen(state, lost->side, lost->cell);
}

static const char *rule_of(const ar_victims *victims)
{
    return victims->caused_by != NULL ? victims->caused_by : causes[victims->cause].rule;
}

WGI_COLD static void report_loss(const wg_state *state, const ar_group *lost,
                                 const ar_victims *victims)
{
    const ar_lots lots = {.at = {{lost->kind, lost->count, 0}}, .count = 1};
    ar_roster roster;
    WGI_EVENT_FOR(
        state, is_in_sight(state, lost, victims) ? WG_SEEN_BY_ALL : WGI_SEEN_BY(lost->side), "lost",
        rule_of(victims), causes[victims->cause].sentences[lost->side], WG_SIDE("side", lost->side),
        WG_CELL("cell", lost->cell), WG_TEXT("kind", wgi_ar_kind_names[lost->kind]),
        WG_TEXT("title", wgi_ar_kind_title(lost->kind)), WG_NUMBER("count", lost->count),
        WG_TEXT("units", wgi_ar_list_lots(&lots, &roster)));
}

static void count_up(int16_t *total, int32_t count)
{
    *total = (int16_t)wgi_min(*total + count, INT16_MAX);
}

/* AR-E20: SP lost in a retreat count as lost in the battle. */
void wgi_ar_lose(wg_state *state, ar_group *group, int32_t count, const ar_victims *victims)
{
    ar_facts *facts = ar_facts_of(state);
    const ar_group lost = wgi_ar_take(state, group, count);
    if (is_in_combat(victims->cause) && is_in_sight(state, &lost, victims))
        count_up(&facts->losses[lost.side], count);
    if (lost.kind == WG_AR_BR && ar_is_battle_at(state, lost.cell))
        count_up(&facts->battle.british_lost, count);

    /* An effect may have let the British count the stack since this loss fell due. */
    if (wgi_allows_effects(state) && lost.side == WG_AR_AMERICAN && lost.posture != AR_FORT &&
        ar_sighted_sp(state, lost.cell) != AR_NONE)
        wgi_ar_forget(state, lost.cell);
    if (wgi_is_listening(state))
        report_loss(state, &lost, victims);
    AR_TELL(state, lost, .side = lost.side, .cell = lost.cell, .kind = lost.kind, .count = count,
            .area = ar_home_of(&lost), .cause = victims->cause);
}

#define LOSS_OF(victims)                                                                           \
    .player = (victims)->side, .cell = (victims)->cell, .kind = (victims)->cause,                  \
    .units = WG_AR_OF((victims)->side) | (victims)->units | WG_AR_SP, .rule = rule_of(victims),    \
    .by_variant = (victims)->caused_by != NULL

int32_t wgi_ar_amend_loss(wg_state *state, const ar_victims *victims, int32_t sp)
{
    return sp > 0 ? WGI_BEFORE(state, WG_EFFECT_LOSS, sp, LOSS_OF(victims)) : 0;
}

void wgi_ar_tell_loss(wg_state *state, const ar_victims *victims, int32_t sp)
{
    if (!wgi_effects_are_heard(state) || sp == 0)
        return;
    if (ar_is_battle_at(state, victims->cell))
        wgi_ar_record_loss(state, victims->side, sp);
    WGI_AFTER(state, WG_EFFECT_LOSS, .amount = sp, LOSS_OF(victims));
}

void wgi_ar_take_loss(wg_state *state, const ar_victims *victims, int32_t sp)
{
    int32_t left = sp;
    ar_group *group;
    while (left > 0 && (group = ar_find(state, victims->cell, victims->units | WG_AR_SP)) != NULL) {
        const int32_t count = wgi_min(group->count, left);
        wgi_ar_lose(state, group, count, victims);
        left -= count;
    }
    wgi_ar_tell_loss(state, victims, sp - left);
}

void wgi_ar_eliminate(wg_state *state, const ar_victims *victims)
{
    const int32_t sp = wgi_ar_count(state, victims->cell, victims->units | WG_AR_SP);
    wgi_ar_take_loss(state, victims, wgi_ar_amend_loss(state, victims, sp));
}

/* ---- Losses that variants cause ------------------------------------------------------------- */

/* A step has room for these parts of a filter: a side's kinds of SP, postures, and the pick. */
enum {
    KINDS_A_SIDE = WG_AR_CA - WG_AR_BR,
    SP_KINDS = (1 << KINDS_A_SIDE) - 1,
    POSTURES = WG_AR_IN_FORT | WG_AR_OUTSIDE,
    POSTURES_SHIFT = WG_AR_KINDS - KINDS_A_SIDE,
    PACKED_PICK = AR_PACKED_FILTERS / 2,
    ANY_MARK = ((1 << AR_MARKS) - 1) << AR_MARKS_SHIFT
};

static int32_t pack_filter(int32_t side, int32_t units)
{
    return (units >> side * KINDS_A_SIDE & SP_KINDS) | (units & POSTURES) >> POSTURES_SHIFT |
           ((units & AR_THE_FORCE) != 0 ? PACKED_PICK : 0);
}

static int32_t unpack_filter(int32_t side, int32_t packed)
{
    return WG_AR_SP | (packed & SP_KINDS) << side * KINDS_A_SIDE |
           (packed << POSTURES_SHIFT & POSTURES) | ((packed & PACKED_PICK) != 0 ? AR_THE_FORCE : 0);
}

/* The rule that a pending loss cites, if a variant caused it; or NULL. */
static const char *caused_by(const wg_state *state, ar_loss loss)
{
    if (!WGI_RARELY(ar_is_caused_loss(loss)))
        return NULL;
    const int32_t citation = (loss.limited_to - WG_AR_KINDS) / AR_PACKED_FILTERS;
    const char *rule = wgi_ar_rule_cited(state->rules, citation);
    return rule != NULL ? rule : causes[WG_AR_BY_VARIANT].rule;
}

/* Whether a loss may fall on a concealed stack. If so, the British no longer know its SP. */
static bool goes_unseen(wg_state *state, const ar_victims *victims)
{
    if (victims->side != WG_AR_AMERICAN || (victims->units & WG_AR_IN_FORT) == WG_AR_IN_FORT ||
        !wgi_ar_is_concealed(state, victims->cell))
        return false;
    wgi_ar_forget(state, victims->cell);
    return true;
}

/*
 * Whether a step is one that a secret phase hides only while the American is deciding. A caused
 * loss was announced to both sides, and a caller's variant veils its own steps if it needs to.
 */
static bool is_secret_task(const wg_state *state, const wgi_step *step)
{
    if (step == state->steps || step->player != WG_AR_AMERICAN)
        return false;
    if (!wgi_is_games_step(state, step))
        return !state->rules->steps[step->kind].own->variant->is_callers;
    return step->kind != AR_STEP_LOSE || !ar_is_caused_loss(ar_loss_of(step));
}

/* Whether there is a choice, a step can hold it, and it would break into nothing that is secret. */
static bool is_worth_asking(const wg_state *state, const ar_victims *victims, int32_t sp)
{
    const int32_t units = victims->units | WG_AR_SP;
    const int32_t present = wgi_ar_count(state, victims->cell, units);
    if (sp <= 0 || sp >= present || ar_find(state, victims->cell, units)->count == present ||
        (units & ANY_MARK) != 0 || state->depth >= WGI_MAX_STEPS / 2)
        return false;
    if (victims->side == WG_AR_BRITISH && wgi_ar_is_secret_phase(state))
        WGI_EACH_STEP (step, state)
            if (is_secret_task(state, step))
                return false;
    return true;
}

void wgi_ar_cause_loss(wg_state *state, const ar_victims *victims, int32_t sp)
{
    const int32_t present = wgi_ar_count(state, victims->cell, victims->units | WG_AR_SP);
    const int32_t count = wgi_ar_amend_loss(state, victims, wgi_min(sp, present));
    if (goes_unseen(state, victims) || !is_worth_asking(state, victims, count)) {
        wgi_ar_take_loss(state, victims, count);
        return;
    }
    WGI_EVENT(state, "must-lose", victims->caused_by,
              AR_THEY(victims->side, " must lose {count} SP at {cell}."),
              WG_SIDE("side", victims->side), WG_CELL("cell", victims->cell),
              WG_NUMBER("count", count));
    const int32_t filter = pack_filter(victims->side, victims->units);
    const int32_t citation = wgi_ar_citation_of(state, victims->caused_by);
    const ar_loss loss = {victims->cause, WG_AR_KINDS + filter + AR_PACKED_FILTERS * citation};
    wgi_push(state, AR_STEP_LOSE, victims->side, victims->cell, ar_pack_loss(loss), count);
}

/* ---- In one hex ----------------------------------------------------------------------------- */

static int32_t filter_for(const wg_state *state, int32_t side, ar_loss loss)
{
    if (WGI_RARELY(ar_is_caused_loss(loss)))
        return unpack_filter(side, (loss.limited_to - WG_AR_KINDS) % AR_PACKED_FILTERS);
    switch (loss.cause) {
    case WG_AR_BY_BATTLE:
        return wgi_ar_battle_force(state, side) | WG_AR_SP;
    case WG_AR_BY_WINTER:
        return WG_AR_ONLY(WG_AR_CA);
    case WG_AR_BY_DISBANDING:
        return WG_AR_MILITIA;
    case WG_AR_BY_RECALL:
        return WG_AR_ONLY(loss.limited_to);
    default:
        return AR_THE_FORCE | WG_AR_SP;
    }
}

static bool is_in_its_area(const ar_force *force, const ar_group *group, ar_loss loss)
{
    if (loss.cause == WG_AR_BY_DISBANDING)
        return group->which == loss.limited_to || ar_is_caused_loss(loss);
    if (loss.cause != WG_AR_BY_WINTER || ar_is_caused_loss(loss))
        return true;
    const bool usual = ar_hex_of(force->state, force->cell)->area == loss.limited_to;
    return AR_ASK(force->state, bears_winter, usual, .side = force->side, .cell = force->cell,
                  .area = loss.limited_to) != 0;
}

static void limit_unit(const ar_force *force, const ar_group *group, wgi_options *options)
{
    const ar_loss loss = ar_loss_of(force->step);
    const int32_t victims = WG_AR_OF(force->side) | filter_for(force->state, force->side, loss);
    if (!ar_passes(group, victims) || !is_in_its_area(force, group, loss)) {
        options->open = 0;
        return;
    }
    wgi_objection why = WGI_ALLOWED;
    const int32_t losers = AR_ASK_WHY(force->state, losers, 0, &why, .side = force->side,
                                      .cell = force->cell, .units = victims, .cause = loss.cause);
    if (!ar_passes(group, losers))
        wgi_close(options, AR_EVERYTHING, why);
}

static void take(wg_state *state, wgi_step *step, ar_group *group)
{
    const int32_t cell = step->args[AR_HEX];
    const ar_loss loss = ar_loss_of(step);
    const ar_victims victims = {step->player, cell, WG_AR_ONLY(group->kind), loss.cause,
                                caused_by(state, loss)};
    step->args[AR_LOSS_SP]--;
    wgi_ar_lose(state, group, 1, &victims);
    wgi_ar_tell_loss(state, &victims, 1);
    wgi_ar_settle(state, cell);
}

const ar_task wgi_ar_losing = {.options = AR_EVERYTHING, .limit_unit = limit_unit, .take = take};

/* The stack of a caused loss may have passed out of sight while its owner was choosing. */
WGI_COLD static bool finishes_unseen(wg_state *state, const wgi_step *step)
{
    const ar_loss loss = ar_loss_of(step);
    const int32_t units = WG_AR_OF(step->player) | filter_for(state, step->player, loss);
    const ar_victims victims = {step->player, step->args[AR_HEX], units, loss.cause,
                                caused_by(state, loss)};
    if (!goes_unseen(state, &victims))
        return false;
    wgi_ar_take_loss(state, &victims, step->args[AR_LOSS_SP]);
    wgi_ar_settle(state, victims.cell);
    return true;
}

static wgi_need ask_lose(wg_state *state, wgi_step *step)
{
    if (step->args[AR_LOSS_SP] <= 0 ||
        (step->args[AR_LOSS_REASON] >= AR_LOSS_REASONS && finishes_unseen(state, step)))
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
    const ar_loss loss = ar_loss_of(step);
    const char *rule = ar_is_caused_loss(loss) ? caused_by(state, loss) : causes[loss.cause].rule;
    if (action == WGI_DONE || action == AR_DO_ALL)
        return wgi_forbid(err, rule, "the loss must be taken, 1 SP at a time");
    const wg_status status = step->kind == AR_STEP_LOSE
                                 ? wgi_ar_refuse_pick(state, step, action, err)
                                 : wgi_ar_refuse_hex(state, losing(step), action, err);
    if (status != WG_OK || action == AR_DO_DECOY)
        return status;
    return wgi_forbid(err, rule, "the loss must fall on other units");
}

static bool can_be_losing(const wg_state *state, const wgi_step *step)
{
    if (ar_is_caused_loss(ar_loss_of(step)))
        return wgi_allows_effects(state);
    return wgi_ar_is_within_battle(state, step) ||
           wgi_is_among(state->steps, WGI_STEP(AR_STEP_INTERPHASE) | WGI_STEP(AR_STEP_ARRIVAL) |
                                          WGI_STEP(AR_STEP_MARCH));
}

const wgi_step_kind wgi_ar_lose_step = {
    .name = "lose",
    .rule = "AR-53",
    .prompt = "Choose which troops lose 1 SP.",
    .lies_on = WGI_ANY_STEP,
    .args = {[AR_HEX] = WGI_CELL,
             [AR_LOSS_REASON] = WGI_RANGE(0, AR_LOSS_REASONS + AR_CAUSED_REASONS - 1),
             [AR_LOSS_SP] = WGI_ANY_NUMBER},
    .is_possible = can_be_losing,
    .ask = ask_lose,
    .answer = answer_lose,
    .refuse = refuse_loss,
    .describe = wgi_ar_describe_pick,
    .annotate = wgi_ar_annotate};

/* ---- Anywhere on the map -------------------------------------------------------------------- */

void wgi_ar_disband(wg_state *state, int32_t side, ar_loss loss, int32_t sp)
{
    const ar_victims victims = {side, WG_AR_NONE, filter_for(state, side, loss), loss.cause, NULL};
    const int32_t count = wgi_ar_amend_loss(state, &victims, sp);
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

static const char *prompt_disband(const wg_state *state, const wgi_step *step)
{
    (void)state;
    return causes[ar_loss_of(step).cause].prompt;
}

const wgi_step_kind wgi_ar_disband_step = {
    .name = "disband",
    .rule = "AR-93",
    .prompt = "Choose a hex from which to remove 1 SP.",
    .verb = "from",
    .lies_on = WGI_ANY_STEP,
    .phases = WGI_STEP(AR_STEP_INTERPHASE) | WGI_STEP(AR_STEP_ARRIVAL),
    .args = {[AR_HEX] = WGI_CELL_OR_NONE,
             [AR_LOSS_REASON] = WGI_RANGE(0, AR_LOSS_REASONS - 1),
             [AR_LOSS_SP] = WGI_ANY_NUMBER},
    .ask = ask_disband,
    .answer = answer_disband,
    .prompt_now = prompt_disband,
    .refuse = refuse_loss,
    .annotate = wgi_ar_annotate};
