/* Combat (section 1.7, AR-37 to AR-42): declaring a battle, with its forces and its supply. */
#include "games/1776/rules/rules.h"

/* AR-39. AR-E20: units that have retreated join no attack. AR-68: nor do those just dug in. */
#define FIT_TO_ATTACK (WG_AR_NOT_RETREATED | WG_AR_NOT_DUG_IN)

/* AR-37: combat is within one hex. */
bool wgi_ar_can_attack(const wg_state *state, int32_t side, int32_t cell)
{
    return ar_has_sp(state, 1 - side, cell) &&
           ar_any(state, cell, WG_AR_OF(side) | WG_AR_SP | FIT_TO_ATTACK);
}

/* AR-40: the garrison defends only if no SP is outside. */
static bool is_assault(const wg_state *state, int32_t side, int32_t cell)
{
    return !ar_any(state, cell, WG_AR_OF(1 - side) | WG_AR_SP | WG_AR_OUTSIDE);
}

static int32_t defenders(int32_t side, bool in_fort)
{
    return WG_AR_OF(side) | (in_fort ? WG_AR_IN_FORT : WG_AR_OUTSIDE);
}

int32_t wgi_ar_battle_force(const wg_state *state, int32_t side)
{
    const ar_battle *battle = ar_battle_of(state);
    if (battle->kind == AR_NO_BATTLE)
        return WG_AR_NOBODY;
    return side == battle->attacker ? WG_AR_OF(side) | AR_THE_FORCE
                                    : defenders(side, battle->kind == AR_ASSAULT);
}

ar_clash wgi_ar_present_clash(const wg_state *state)
{
    const ar_battle *battle = ar_battle_of(state);
    return (ar_clash){.cell = battle->cell,
                      .attacker = battle->attacker,
                      .forces = {wgi_ar_battle_force(state, 0), wgi_ar_battle_force(state, 1)},
                      .supplied = battle->supplied,
                      .is_assault = battle->kind == AR_ASSAULT};
}

/* An attack by the field units, or by all if none is in the field, with supply if there is any. */
ar_clash wgi_ar_likely_clash(const wg_state *state, int32_t side, int32_t cell)
{
    ar_clash clash = {.cell = cell,
                      .attacker = side,
                      .supplied = wgi_ar_has_source(state, side, cell),
                      .is_assault = is_assault(state, side, cell)};
    clash.forces[side] = WG_AR_OF(side) | FIT_TO_ATTACK;
    if (ar_any(state, cell, clash.forces[side] | WG_AR_SP | WG_AR_IN_FIELD))
        clash.forces[side] |= WG_AR_IN_FIELD;
    clash.forces[1 - side] = defenders(1 - side, clash.is_assault);
    return clash;
}

int32_t wgi_ar_kind_of_attack(const wg_state *state, int32_t side, int32_t cell)
{
    return is_assault(state, side, cell)    ? WG_AR_ASSAULT
           : side == state->steps[0].player ? WG_AR_BATTLE
                                            : WG_AR_COUNTERATTACK;
}

/* AR-39: all the field units attack. */
void wgi_ar_declare_battle(wg_state *state, int32_t side, int32_t cell, const char *caused_by)
{
    static const char *const rules[] = {"AR-37", "AR-40", "AR-101"};
    static const char *const sentences[][2] = {AR_EITHER_SIDE(" attack at {cell}."),
                                               AR_EITHER_SIDE(" assault the fort at {cell}."),
                                               AR_EITHER_SIDE(" counterattack at {cell}.")};
    const int32_t kind = wgi_ar_kind_of_attack(state, side, cell);
    const char *rule = caused_by != NULL ? caused_by : rules[kind];
    if (WGI_BEFORE(state, WG_EFFECT_ATTACK, 1, .player = side, .cell = cell, .kind = kind,
                   .result = WG_AR_NONE, .rule = rule) == 0)
        return;
    *ar_battle_of(state) = (ar_battle){
        .kind = (int16_t)(AR_BATTLE + kind), .cell = (int16_t)cell, .attacker = (int16_t)side};
    wgi_ar_mark(state, cell, WG_AR_OF(side) | WG_AR_IN_FIELD | FIT_TO_ATTACK, AR_PICKED, 0);
    WGI_EVENT(state, "battle", rule, sentences[kind][side], WG_SIDE("side", side),
              WG_CELL("cell", cell), WG_TEXT("kind", wgi_ar_battle_names[AR_BATTLE + kind]));
    wgi_push(state, AR_STEP_SUPPLY, side, 0, 0, caused_by != NULL);
    wgi_push(state, AR_STEP_SORTIE, side, cell, 0, 0);
    AR_TELL(state, battle_started, .side = side, .cell = cell);
}

static bool is_attackers(const wg_state *state, const wgi_step *step)
{
    return step->player == ar_battle_of(state)->attacker;
}

/* A battle lies directly on the combat phase, unless a variant caused it. */
bool wgi_ar_is_the_battle(const wg_state *state, const wgi_step *step)
{
    const wgi_step *caused = ar_caused_battle(state);
    return is_attackers(state, step) &&
           (caused != NULL ? step == caused : step[-1].kind == AR_STEP_COMBAT);
}

bool wgi_ar_is_within_battle(const wg_state *state, const wgi_step *step)
{
    const wgi_step *caused = ar_caused_battle(state);
    return caused != NULL ? step > caused : ar_phase(state) == AR_STEP_COMBAT;
}

/* AR-38: one battle a hex, in any order. */
bool wgi_ar_may_declare(const wg_state *state, int32_t side, int32_t cell)
{
    return !wgi_cells_has(ar_set(state, AR_FOUGHT_SET), cell) &&
           wgi_ar_can_attack(state, side, cell);
}

static wgi_need ask_combat(wg_state *state, wgi_step *step)
{
    AR_EACH_SHARED_HEX (cell, state)
        if (wgi_ar_may_declare(state, step->player, cell))
            ar_offer_hex(state, cell);
    wgi_offer(state, WGI_DONE);
    return WGI_DECISION;
}

static const char *prompt_combat(const wg_state *state, const wgi_step *step)
{
    AR_EACH_SHARED_HEX (cell, state)
        if (wgi_ar_may_declare(state, step->player, cell))
            return NULL;
    return "There is no attack to make. End the turn.";
}

static void answer_combat(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE) {
        wgi_ar_next_phase(state);
        return;
    }
    ar_add_to_set(state, AR_FOUGHT_SET, ar_cell_of(state, action));
    wgi_ar_declare_battle(state, step->player, ar_cell_of(state, action), NULL);
}

static wg_status refuse_combat(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    const int32_t cell = ar_cell_of(state, action);
    const int32_t own = WG_AR_OF(step->player) | WG_AR_SP;
    if (cell == WGI_NO_CELL)
        return WG_OK;
    if (wgi_cells_has(ar_set(state, AR_FOUGHT_SET), cell))
        return wgi_forbid(err, "AR-38", "a battle has already been declared there this turn");
    if (!ar_any(state, cell, own) || !ar_has_sp(state, 1 - step->player, cell))
        return wgi_forbid(err, "AR-37", "a battle needs SP of both sides in one hex");
    if (!ar_any(state, cell, own | WG_AR_NOT_RETREATED))
        return wgi_forbid(err, "AR-E20", "units that have retreated may not attack this turn");
    return wgi_forbid(err, "AR-39", "no SP there can attack, as they have just entrenched");
}

const wgi_step_kind wgi_ar_combat_step = {
    .name = "combat",
    .rule = "AR-37",
    .prompt = "Choose a hex in which to attack, or end the turn. No attack is compulsory.",
    .verb = "attack",
    .lies_on = WGI_BOTTOM,
    .ask = ask_combat,
    .answer = answer_combat,
    .prompt_now = prompt_combat,
    .refuse = refuse_combat,
    .annotate = wgi_ar_annotate};

/* ---- Sending units out of their works (AR-39) ----------------------------------------------- */

static wgi_objection sortie_objection(const ar_group *group)
{
    if (group->kind == WG_AR_MAG && group->posture != AR_FIELD)
        return WGI_OBJECT("AR-62", "a magazine never moves");
    if (ar_has_mark(group, AR_DUG_IN))
        return WGI_OBJECT("AR-68", "SP stay entrenched for the player turn in which they dig in");
    if (ar_has_mark(group, AR_RETREATED))
        return WGI_OBJECT("AR-E20", "units that have retreated may not attack this turn");
    return WGI_ALLOWED;
}

const ar_task wgi_ar_sallying = {.options = AR_EVERYTHING, .objection = sortie_objection};

static bool is_in_battle(const wg_state *state, const wgi_step *step)
{
    return ar_is_battle_at(state, step->args[AR_HEX]) && is_attackers(state, step) &&
           wgi_ar_is_within_battle(state, step);
}

static wgi_need ask_sortie(wg_state *state, wgi_step *step)
{
    const ar_force force = wgi_ar_force_of(state, step, 0);
    wgi_ar_offer_picks(state, &force);
    return force.has_sp || state->offered == 0 ? wgi_offer_done_or_finish(state) : WGI_DECISION;
}

static void answer_sortie(wg_state *state, wgi_step *step, int32_t action)
{
    if (!wgi_ar_answer_pick(state, step, action))
        wgi_pop(state);
}

const wgi_step_kind wgi_ar_sortie_step = {
    .name = "sortie",
    .rule = "AR-39",
    .prompt = "Pick any entrenched or fort units to send out; the attack needs at least 1 SP.",
    .lies_on = WGI_ANY_STEP,
    .args = {[AR_HEX] = WGI_CELL},
    .is_possible = is_in_battle,
    .ask = ask_sortie,
    .answer = answer_sortie,
    .refuse = wgi_ar_refuse_pick,
    .describe = wgi_ar_describe_pick,
    .annotate = wgi_ar_annotate};

/* ---- Supply (AR-42, AR-60) ------------------------------------------------------------------ */

static wgi_need ask_supply(wg_state *state, wgi_step *step)
{
    if (wgi_ar_has_source(state, step->player, ar_battle_of(state)->cell))
        wgi_offer(state, AR_DO_DRAW_SUPPLY);
    wgi_offer(state, AR_DO_NO_SUPPLY);
    return WGI_DECISION;
}

static void answer_supply(wg_state *state, wgi_step *step, int32_t action)
{
    ar_battle_of(state)->supplied = action == AR_DO_DRAW_SUPPLY;
    step->kind = AR_STEP_BATTLE;
}

static const char *prompt_supply(const wg_state *state, const wgi_step *step)
{
    return wgi_ar_has_source(state, step->player, ar_battle_of(state)->cell)
               ? NULL
               : "The force has no supply, and attacks at half strength.";
}

static wg_status refuse_supply(const wg_state *state, const wgi_step *step, wg_action action,
                               wg_error *err)
{
    (void)state;
    (void)step;
    return action == AR_DO_DRAW_SUPPLY ? wgi_forbid(err, "AR-57", "the force has no supply source")
                                       : WG_OK;
}

const wgi_step_kind wgi_ar_supply_step = {
    .name = "supply",
    .rule = "AR-42",
    .prompt = "Draw supply for the battle, or attack at half strength.",
    .lies_on = WGI_ANY_STEP,
    .args = {AR_RECORD_ARG},
    .is_possible = wgi_ar_is_the_battle,
    .ask = ask_supply,
    .answer = answer_supply,
    .prompt_now = prompt_supply,
    .refuse = refuse_supply,
    .annotate = wgi_ar_annotate};
