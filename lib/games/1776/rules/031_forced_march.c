/* Forced march (section 1.6, AR-31 to AR-36). */
#include <string.h>

#include "games/1776/rules/rules.h"

#define ROLL_VALUES 6 /* in the event of a roll, before its modifiers */

/* AR-31: marching stops a force, so each unit marches once. AR-E51: leaders may join. */
static wgi_objection marcher_objection(const ar_group *group)
{
    if (group->kind == WG_AR_DEC)
        return WGI_OBJECT("AR-72", "a decoy may not force march");
    if (!ar_kind_passes(group->kind, WG_AR_SP) && group->kind != WG_AR_LEADER)
        return WGI_OBJECT("AR-31", "equipment may not force march");
    if (group->posture != AR_FIELD)
        return WGI_OBJECT("AR-31", "only units in the field may force march");
    if (ar_has_mark(group, AR_STOPPED))
        return WGI_OBJECT("AR-31", "a unit that is stopped or has marched may not force march");
    if (ar_has_mark(group, AR_WAITING))
        return WGI_OBJECT("AR-S3", "these units wait for Continentals or the enemy to come");
    return WGI_ALLOWED;
}

static void need_sp(const ar_force *force, wgi_options *options)
{
    (void)force;
    wgi_close(options, AR_EVERYTHING, WGI_OBJECT("AR-31", "a forced march needs at least 1 SP"));
}

const ar_task wgi_ar_marching = {
    .options = AR_EVERYTHING, .objection = marcher_objection, .limit_unescorted = need_sp};

AR_FOR_ONE_TASK static bool can_march(const wg_state *state, wgi_step trial, int32_t cell)
{
    return ar_has_pick(&wgi_ar_marching, state, trial, cell);
}

static wgi_need ask_march(wg_state *state, wgi_step *step)
{
    wgi_ar_offer_hexes(state, ar_trial_step(AR_STEP_MARCHERS, step->player), can_march, AR_OWN_HEX);
    return wgi_ar_offer_done(state, step);
}

const wgi_step_kind wgi_ar_march_step = {
    .name = "march",
    .rule = "AR-31",
    .prompt = "Select a hex with units to force march, or end the phase.",
    .verb = "select",
    .lies_on = WGI_BOTTOM,
    .ask = ask_march,
    .answer = wgi_ar_answer_phase,
    .refuse = wgi_ar_refuse_phase,
    .annotate = wgi_ar_annotate};

static void answer_marchers(wg_state *state, wgi_step *step, int32_t action)
{
    if (wgi_ar_answer_pick(state, step, action))
        return;
    step->kind = AR_STEP_MARCH_ROLL;
    if (step->player == WG_AR_AMERICAN)
        wgi_ar_forget(state, step->args[AR_HEX]);
    WGI_EVENT(state, "march", "AR-31", AR_THEY(step->player, " begin a forced march from {cell}."),
              WG_SIDE("side", step->player), WG_CELL("cell", step->args[AR_HEX]));
}

static wg_status refuse_marchers(const wg_state *state, const wgi_step *step, wg_action action,
                                 wg_error *err)
{
    return wgi_ar_refuse_force(state, step, action, action == AR_DO_MARCH ? AR_EVERYTHING : 0, err);
}

const wgi_step_kind wgi_ar_marchers_step = {
    .name = "marchers",
    .rule = "AR-31",
    .prompt = "Pick units for the forced march, then roll for it.",
    .lies_on = WGI_STEP(AR_STEP_MARCH),
    .lies_directly = true,
    .whose = WG_ACTIVE_PLAYER,
    .args = {[AR_HEX] = WGI_CELL},
    .ask = wgi_ar_ask_gathering,
    .answer = answer_marchers,
    .refuse = refuse_marchers,
    .describe = wgi_ar_describe_pick,
    .annotate = wgi_ar_annotate};

static bool is_european(const wg_state *state, int32_t cell)
{
    return ar_any(state, cell, AR_THE_FORCE | WG_AR_REGULARS | AR_EXCEPT(WG_AR_CA));
}

/* AR-32. AR-33: stragglers are lost before any step. */
static void roll_march(wg_state *state, wgi_step *step, int32_t face)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t side = step->player;
    const int32_t cell = step->args[AR_HEX];
    const int32_t force = WG_AR_OF(side) | AR_THE_FORCE;
    wgi_modifiers roll;
    wgi_start_modifiers(&roll, 0, wgi_is_listening(state));
    if (ar_is_winter(state))
        wgi_modify(&roll, "AR-32", "winter", tables->constants[AR_WINTER_MARCH_MODIFIER]);
    wgi_ar_ask_modifiers(state, AR_HOOK(march_modifier),
                         AR_SUBJECT(.side = side, .cell = cell, .units = force), &roll);

    const bool european = is_european(state, cell);
    const int32_t total = face + 1 + roll.total;
    const int32_t row = wgi_max(1, wgi_min(total, tables->march_rows[european])) - 1;
    const ar_march_result result = tables->marches[european][row];
    const int32_t percent = result.straggles ? tables->constants[AR_STRAGGLER_PERCENT] : 0;
    const int32_t stragglers = (wgi_ar_count(state, cell, force | WG_AR_SP) * percent + 99) / 100;

    if (wgi_is_listening(state)) {
        wg_value values[ROLL_VALUES + WGI_MAX_MODIFIERS] = {
            WG_SIDE("side", side),      WG_NUMBER("roll", face + 1),
            WG_NUMBER("total", total),  WG_TEXT("column", european ? "european" : "native-born"),
            WG_NUMBER("mp", result.mp), WG_NUMBER("stragglers", stragglers)};
        char sentence[160];
        wgi_writer out = wgi_writer_on(sentence, sizeof sentence);
        wgi_writef(&out, "%s%s for %s troops: %s%s.", AR_THEY(side, " roll {roll}"),
                   roll.count > 0 ? " ({modifiers}), making {total}," : "",
                   european ? "European" : "native-born",
                   result.mp > 0 ? "the march gains {mp} MP" : "the march gains no MP",
                   stragglers > 1   ? ", and {stragglers} SP straggle"
                   : stragglers > 0 ? ", and 1 SP straggles"
                                    : "");
        memcpy(values + ROLL_VALUES, roll.list, (size_t)roll.count * sizeof *values);
        wgi_emit(state, wgi_ar_audience(state, side, cell), "march-roll", "AR-32", sentence, values,
                 ROLL_VALUES + roll.count);
    }
    *step = (wgi_step){AR_STEP_MARCH_ON, (int8_t)side, {(int16_t)cell, result.mp, false}};
    const ar_victims victims = {side, cell, force, WG_AR_BY_STRAGGLING, NULL};
    const int32_t lost = wgi_ar_amend_loss(state, &victims, stragglers);
    if (lost > 0)
        wgi_push(state, AR_STEP_LOSE, side, cell, WG_AR_BY_STRAGGLING, lost);
}

const wgi_step_kind wgi_ar_march_roll_step = {.name = "march-roll",
                                              .rule = "AR-32",
                                              .prompt = "Roll a die for the forced march.",
                                              .lies_on = WGI_STEP(AR_STEP_MARCH),
                                              .lies_directly = true,
                                              .whose = WG_ACTIVE_PLAYER,
                                              .args = {[AR_HEX] = WGI_CELL},
                                              .ask = wgi_ask_roll,
                                              .answer = roll_march,
                                              .urn = wgi_one_die_urn};

/* ---- On the road ---------------------------------------------------------------------------- */

/* AR-34: only the MP that the table granted count, unless a variant has some to spare. */
static void limit_road(ar_force *force, wgi_options *options)
{
    const int32_t mp = force->step->args[AR_MARCH_MP];
    wgi_ar_limit_exits(force->state, force->side, force->cell, options);
    WGI_EACH_BIT (direction, options->open) {
        const int32_t cost = ar_hex_of(force->state, force->cell)->costs[direction];
        if (cost <= mp)
            continue;
        const int32_t spare =
            AR_ASK(force->state, spare_mp, 0, .side = force->side, .cell = force->cell,
                   .units = WG_AR_OF(force->side) | AR_THE_FORCE, .direction = (int32_t)direction);
        if (mp == AR_SPENT || cost > mp + spare)
            wgi_close(options, AR_SET_OF(direction),
                      WGI_OBJECT("AR-34", "the march has too few MP left for the step"));
    }
}

static void limit_on_road(const ar_force *force, const ar_group *group, wgi_options *options)
{
    if (ar_has_mark(group, AR_STOPPED))
        wgi_close(options, AR_ALL_SIDES,
                  WGI_OBJECT("AR-22", "a unit that is stopped takes no further step"));
    wgi_ar_limit_areas(force, group, options);
}

const ar_task wgi_ar_marching_on = {.options = AR_ALL_SIDES,
                                    .limit_place = limit_road,
                                    .limit_unit = limit_on_road,
                                    .limit_unescorted = need_sp};

/* AR-36, unless a variant lifts it. Revision 1 offered an overrun only on entering a hex. */
static wgi_objection overrun_objection(const wg_state *state, const wgi_step *step)
{
    if (state->revision < 2)
        return WGI_OBJECT("AR-36", "this force may not overrun now");
    return wgi_ar_overrun_objection(state, step->player, step->args[AR_HEX]);
}

/* AR-35: a force that was granted any MP must take a step, or is eliminated. */
bool wgi_ar_must_step(const wg_state *state, const wgi_step *step)
{
    return step->args[AR_MARCH_MP] > 0 && !step->args[AR_MARCH_HAS_STEPPED] &&
           AR_ASK(state, must_march, 1, .side = step->player, .cell = step->args[AR_HEX],
                  .units = WG_AR_OF(step->player) | AR_THE_FORCE);
}

int32_t wgi_ar_fatal_grant(const wg_state *state, int32_t side, int32_t cell)
{
    const ar_tables *tables = ar_tables_of(state);
    const bool european = is_european(state, cell);
    int32_t most = 0;
    for (int32_t row = 0; row < tables->march_rows[european]; row++) {
        const int16_t mp = tables->marches[european][row].mp;
        const wgi_step trial = {AR_STEP_MARCH_ON, (int8_t)side, {(int16_t)cell, mp, false}};
        const ar_force force = wgi_ar_force_of(state, &trial, 0);
        if (wgi_ar_must_step(state, &trial) && wgi_ar_force_options(&force).open == 0)
            most = wgi_max(most, mp);
    }
    return most;
}

static wgi_need ask_march_on(wg_state *state, wgi_step *step)
{
    const ar_force force = wgi_ar_force_of(state, step, 0);
    const uint64_t open = wgi_ar_force_options(&force).open;
    const int32_t units = WG_AR_OF(force.side) | AR_THE_FORCE;
    const bool must = wgi_ar_must_step(state, step);
    const bool may_overrun = ar_holds(state, 1 - force.side, force.cell) &&
                             wgi_is_allowed(overrun_objection(state, step));
    if (open == 0 && !may_overrun) {
        if (must)
            wgi_ar_eliminate(
                state, &(ar_victims){force.side, force.cell, units, WG_AR_BY_FAILED_MARCH, NULL});
        wgi_ar_dismiss(state, AR_STOPPED);
        wgi_ar_settle(state, force.cell);
        return WGI_NOTHING;
    }
    if (!must)
        wgi_offer(state, WGI_DONE);
    if (may_overrun)
        wgi_offer(state, AR_DO_OVERRUN);
    wgi_ar_offer_steps(state, force.cell, open);
    return WGI_DECISION;
}

static void answer_march_on(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE) {
        wgi_ar_dismiss(state, AR_STOPPED);
    } else if (action == AR_DO_OVERRUN) {
        wgi_ar_overrun(state, step->player, step->args[AR_HEX], NULL);
    } else {
        step->args[AR_MARCH_HAS_STEPPED] = true;
        wgi_ar_step_force(state, step, action);
    }
}

static wg_status refuse_march_on(const wg_state *state, const wgi_step *step, wg_action action,
                                 wg_error *err)
{
    if (action == WGI_DONE)
        return wgi_forbid(err, "AR-35", "a force that was granted MP must take a step");
    if (action == AR_DO_OVERRUN)
        return wgi_refuse(err, overrun_objection(state, step));
    return wgi_ar_refuse_move(state, step, action, err);
}

const wgi_step_kind wgi_ar_march_on_step = {.name = "march-on",
                                            .rule = "AR-34",
                                            .prompt = "March the force to an adjacent hex.",
                                            .whole_prompt = "March the force to any hex in reach.",
                                            .verb = "to",
                                            .lies_on = WGI_STEP(AR_STEP_MARCH),
                                            .lies_directly = true,
                                            .whose = WG_ACTIVE_PLAYER,
                                            .args = {[AR_HEX] = WGI_CELL,
                                                     [AR_MARCH_MP] = WGI_RANGE(AR_SPENT, INT16_MAX),
                                                     [AR_MARCH_HAS_STEPPED] = WGI_ANY_NUMBER},
                                            .ask = ask_march_on,
                                            .answer = answer_march_on,
                                            .refuse = refuse_march_on,
                                            .annotate = wgi_ar_annotate};
