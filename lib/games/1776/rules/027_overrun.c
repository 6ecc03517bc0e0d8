/* Overrun (section 1.5, AR-27 to AR-30). */
#include "games/1776/rules/rules.h"

/*
 * AR-29: all unstopped field units take part, as more can do no harm; but of a forced march, only
 * its own. AR-30: a garrison is not counted.
 */
static ar_clash clash_of(const wg_state *state, int32_t side, int32_t cell)
{
    ar_clash clash = {.cell = cell, .attacker = side};
    clash.forces[side] = WG_AR_OF(side) | WG_AR_IN_FIELD | WG_AR_NOT_STOPPED |
                         (ar_phase(state) == AR_STEP_MARCH ? AR_THE_FORCE : 0);
    clash.forces[1 - side] = WG_AR_OF(1 - side) | WG_AR_OUTSIDE;
    return clash;
}

/* AR-28: they are supplied if they have a source. */
static ar_odds odds_of(const wg_state *state, ar_clash clash)
{
    clash.supplied = wgi_ar_has_source(state, clash.attacker, clash.cell);
    return wgi_ar_odds(state, &clash);
}

/* AR-61: lack of supply only halves a force, so a count of SP settles most cases. */
static bool is_strong_enough(const wg_state *state, const ar_clash *clash)
{
    const int32_t ratio = ar_constant(state, AR_OVERRUN_RATIO);
    int32_t sp[2] = {0, 0};
    AR_EACH_IN (group, state, clash->cell)
        if (ar_passes(group, clash->forces[group->side] | WG_AR_SP))
            sp[group->side] += group->count;
    if (!WGI_HOOKED(state, wg_ar_hooks, strength) &&
        2 * sp[clash->attacker] < sp[1 - clash->attacker] * ratio)
        return false;
    const ar_odds odds = odds_of(state, *clash);
    return odds.attack != 0 && odds.attack >= odds.defence * ratio;
}

wgi_objection wgi_ar_overrun_objection(const wg_state *state, int32_t side, int32_t cell)
{
    const int32_t victims = WG_AR_OF(1 - side) | WG_AR_OUTSIDE | WG_AR_SP;
    if (!ar_holds(state, 1 - side, cell) || !ar_any(state, cell, victims) ||
        !ar_has_sp(state, side, cell))
        return WGI_OBJECT("AR-27", "an overrun needs SP here, and enemy SP outside a fort");
    const ar_clash clash = clash_of(state, side, cell);
    const int32_t usual =
        (ar_phase(state) == AR_STEP_MARCH ? WG_AR_BAR_MARCHING : 0) |
        (ar_any(state, cell, victims | WG_AR_ENTRENCHED) ? WG_AR_BAR_ENTRENCHED : 0);
    const int32_t bars =
        AR_ASK(state, overrun_bars, usual, .side = side, .cell = cell, .units = clash.forces[side]);
    if ((bars & WG_AR_BAR_MARCHING) != 0)
        return WGI_OBJECT("AR-36", "a force may not overrun during a forced march");
    if ((bars & WG_AR_BAR_ENTRENCHED) != 0)
        return WGI_OBJECT("AR-30", "entrenched units cannot be overrun");
    if (!is_strong_enough(state, &clash))
        return WGI_OBJECT("AR-27", "the unstopped field units are too weak to overrun");
    return WGI_ALLOWED;
}

WGI_COLD static void report_overrun(const wg_state *state, const ar_clash *clash, const char *rules)
{
    const ar_odds odds = odds_of(state, *clash);
    char sentence[128];
    wgi_writer out = wgi_writer_on(sentence, sizeof sentence);
    wgi_write(&out, AR_THEY(clash->attacker, " overrun the enemy at {cell}, with a strength of "));
    wgi_ar_write_strength(&out, odds.attack);
    wgi_write(&out, " to ");
    wgi_ar_write_strength(&out, odds.defence);
    wgi_write(&out, ".");
    WGI_EVENT(state, "overrun", rules, sentence, WG_SIDE("side", clash->attacker),
              WG_CELL("cell", clash->cell), WG_NUMBER("attack", odds.attack),
              WG_NUMBER("defence", odds.defence));
}

/* AR-27: the victims are eliminated, with no die, card or loss. */
static void sweep_away(wg_state *state, const ar_clash *clash, const char *caused_by)
{
    const int32_t side = clash->attacker;
    const int32_t cell = clash->cell;
    const ar_victims victims = {1 - side, cell, clash->forces[1 - side], WG_AR_BY_OVERRUN,
                                caused_by};
    const int32_t regulars = victims.units | WG_AR_ONLY(WG_AR_BR);
    const int32_t british = wgi_ar_count(state, cell, regulars);
    if (wgi_is_listening(state))
        report_overrun(state, clash, caused_by != NULL ? caused_by : "AR-27 AR-28");
    wgi_ar_eliminate(state, &victims);
    wgi_ar_note_success(state, british - wgi_ar_count(state, cell, regulars));
    wgi_ar_settle(state, cell);
    wgi_ar_sight(state, cell);
}

/* If a variant has spared any victim, the attackers are stopped, so that they cannot try again. */
void wgi_ar_overrun(wg_state *state, int32_t side, int32_t cell, const char *caused_by)
{
    const ar_clash clash = clash_of(state, side, cell);
    const char *rule = caused_by != NULL ? caused_by : "AR-27";
    if (WGI_BEFORE(state, WG_EFFECT_ATTACK, 1, .player = side, .cell = cell, .kind = WG_AR_OVERRUN,
                   .result = WG_AR_NONE, .rule = rule) > 0) {
        sweep_away(state, &clash, caused_by);
        WGI_AFTER(state, WG_EFFECT_ATTACK, .player = side, .cell = cell, .kind = WG_AR_OVERRUN,
                  .amount = 1, .result = WG_AR_ATTACKER_WON, .rule = rule);
    }
    if (ar_any(state, cell, clash.forces[1 - side] | WG_AR_SP))
        wgi_ar_mark(state, cell, clash.forces[side], AR_STOPPED, 0);
}

static wgi_need ask_overrun(wg_state *state, wgi_step *step)
{
    if (wgi_is_allowed(wgi_ar_overrun_objection(state, step->player, step->args[AR_HEX])))
        wgi_offer(state, AR_DO_OVERRUN);
    return wgi_offer_done_or_finish(state);
}

static void answer_overrun(wg_state *state, wgi_step *step, int32_t action)
{
    wgi_pop(state);
    if (action == AR_DO_OVERRUN)
        wgi_ar_overrun(state, step->player, step->args[AR_HEX], NULL);
}

const wgi_step_kind wgi_ar_overrun_step = {.name = "overrun",
                                           .rule = "AR-29",
                                           .prompt = "Overrun the enemy in the hex, or decline.",
                                           .lies_on = WGI_ANY_STEP,
                                           .phases =
                                               WGI_STEP(AR_STEP_MOVE) | WGI_STEP(AR_STEP_MARCH),
                                           .args = {[AR_HEX] = WGI_CELL},
                                           .ask = ask_overrun,
                                           .answer = answer_overrun,
                                           .annotate = wgi_ar_annotate};
