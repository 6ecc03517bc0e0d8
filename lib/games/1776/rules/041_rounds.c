/*
 * Combat (section 1.7, AR-41 to AR-56): the rounds of a battle. One step lasts for the whole
 * battle, and changes kind to roll or to ask the attacker.
 */
#include "games/1776/rules/rules.h"

/* The arguments of that step. */
enum {
    BATTLE_STAGE,
    BATTLE_MAY_COUNTER
};

/* AR-41: its stages. */
enum {
    NEW_ROUND,
    CARDS_CHOSEN,
    LOSSES_TAKEN,
    ENDING,
    ENDED
};

static void become(const wg_state *state, wgi_step *step, int32_t kind)
{
    const int16_t record = wgi_allows_effects(state) ? step->args[AR_BATTLE_RECORD] : 0;
    *step = (wgi_step){(uint8_t)kind, step->player, {[AR_BATTLE_RECORD] = record}};
}

static void go_to(const wg_state *state, wgi_step *step, int32_t stage, bool may_counter)
{
    become(state, step, AR_STEP_BATTLE);
    step->args[BATTLE_STAGE] = (int16_t)stage;
    step->args[BATTLE_MAY_COUNTER] = may_counter;
}

static bool stands(const wg_state *state, const ar_clash *clash, int32_t side)
{
    return ar_any(state, clash->cell, clash->forces[side] | WG_AR_SP);
}

static bool both_stand(const wg_state *state, const ar_clash *clash)
{
    return stands(state, clash, WG_AR_BRITISH) && stands(state, clash, WG_AR_AMERICAN);
}

/* AR-46: with too little strength for the first round, nothing is expended and nothing changes. */
static void cancel(wg_state *state, wgi_step *step, bool has_forces)
{
    ar_battle *battle = ar_battle_of(state);
    battle->supplied = false;
    WGI_EVENT(state, "cancelled", "AR-46",
              has_forces ? "The attack at {cell} is below the lowest odds, and is cancelled."
                         : "The attack at {cell} is cancelled, as one of its forces is gone.",
              WG_SIDE("side", battle->attacker), WG_CELL("cell", battle->cell));
    go_to(state, step, ENDED, false);
}

/* AR-49: there are no cards in an assault. */
static void start_round(wg_state *state, wgi_step *step)
{
    ar_battle *battle = ar_battle_of(state);
    const ar_clash clash = wgi_ar_present_clash(state);
    const ar_odds odds = wgi_ar_odds(state, &clash);
    if (odds.column == WGI_BELOW_THE_ODDS || !both_stand(state, &clash)) {
        if (battle->round == 0)
            cancel(state, step, both_stand(state, &clash));
        else
            go_to(state, step, ENDING, true);
        return;
    }
    battle->round = (int16_t)wgi_min(battle->round + 1, INT16_MAX);
    ar_set_card(state, WG_AR_BRITISH, AR_NONE);
    ar_set_card(state, WG_AR_AMERICAN, AR_NONE);
    if (battle->round == 1) {
        wgi_ar_repost(state, clash.cell, clash.forces[clash.attacker], AR_FIELD);
        wgi_ar_settle(state, clash.cell);
    }
    if (wgi_is_listening(state))
        wgi_ar_report_odds(state, &clash, odds);

    go_to(state, step, CARDS_CHOSEN, false);
    const int32_t defender = 1 - clash.attacker;
    if (AR_ASK(state, uses_cards, !clash.is_assault, .side = defender, .cell = clash.cell,
               .units = clash.forces[defender])) {
        wgi_push(state, AR_STEP_CARD, defender, 0, 0, 0);
        wgi_push(state, AR_STEP_CARD, clash.attacker, 0, 0, 0);
    }
}

/* AR-47: each player chooses one card in a round. */
static bool owes_card(const wg_state *state, const wgi_step *step)
{
    for (const wgi_step *under = state->steps; under < step; under++)
        if (under->kind == AR_STEP_CARD && under->player == step->player)
            return false;
    return ar_battle_of(state)->kind != AR_NO_BATTLE &&
           ar_card_of(state, step->player) == AR_NONE && wgi_ar_is_within_battle(state, step);
}

/* AR-47: all eight are available in every round. */
static int32_t cards_for(const wg_state *state, const wgi_step *step, wgi_objection *why)
{
    return AR_ASK_WHY(state, playable_cards, (1 << WG_AR_CARDS) - 1, why, .side = step->player,
                      .cell = ar_battle_of(state)->cell);
}

static wgi_need ask_card(wg_state *state, wgi_step *step)
{
    WGI_EACH_BIT (card, (uint32_t)cards_for(state, step, NULL))
        wgi_offer(state, ar_tables_of(state)->first_card + (int32_t)card);
    return WGI_SECRET_CHOICE;
}

static wg_status refuse_card(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    wgi_objection why = WGI_ALLOWED;
    if (wgi_below(action - ar_tables_of(state)->first_card, WG_AR_CARDS))
        cards_for(state, step, &why);
    return wgi_refuse(err, why);
}

static void answer_card(wg_state *state, wgi_step *step, int32_t action)
{
    ar_set_card(state, step->player, action - ar_tables_of(state)->first_card);
    wgi_pop(state);
}

const wgi_step_kind wgi_ar_card_step = {.name = "card",
                                        .rule = "AR-47",
                                        .prompt = "Choose a tactical card, in secret.",
                                        .verb = "play",
                                        .lies_on = WGI_ANY_STEP,
                                        .is_possible = owes_card,
                                        .ask = ask_card,
                                        .answer = answer_card,
                                        .refuse = refuse_card,
                                        .annotate = wgi_ar_annotate};

static bool has_cards(const wg_state *state)
{
    return ar_card_of(state, WG_AR_BRITISH) != AR_NONE &&
           ar_card_of(state, WG_AR_AMERICAN) != AR_NONE;
}

static int32_t card_modifier(const wg_state *state)
{
    const int32_t attacker = ar_battle_of(state)->attacker;
    if (!has_cards(state))
        return 0;
    return ar_tables_of(state)
        ->tactics[ar_card_of(state, attacker)][ar_card_of(state, 1 - attacker)];
}

static const char *sentence_for_cards(int32_t attacker, int32_t modifier)
{
#define PLAY " play {attacker} against {defender}: "
    if (modifier == AR_BREAK_OFF)
        return AR_THEY(attacker, PLAY "the battle is broken off, with no losses.");
    if (modifier == 0)
        return AR_THEY(attacker, PLAY "no change to the die.");
    return modifier > 0 ? AR_THEY(attacker, PLAY "+{modifier} to the die.")
                        : AR_THEY(attacker, PLAY "{modifier} to the die.");
#undef PLAY
}

/* AR-48: on a break-off no die is rolled. AR-56: both forces stay in the hex. */
static void show_cards(wg_state *state, wgi_step *step)
{
    const ar_battle *battle = ar_battle_of(state);
    const int32_t modifier = card_modifier(state);
    const bool breaks_off = modifier == AR_BREAK_OFF;
    if (has_cards(state)) {
        wgi_reveal(state);
        WGI_EVENT(state, "cards", "AR-48 AR-47", sentence_for_cards(battle->attacker, modifier),
                  WG_SIDE("side", battle->attacker),
                  WG_TEXT("attacker", wgi_ar_card_names[ar_card_of(state, battle->attacker)]),
                  WG_TEXT("defender", wgi_ar_card_names[ar_card_of(state, 1 - battle->attacker)]),
                  WG_NUMBER(breaks_off ? "break-off" : "modifier", breaks_off ? 1 : modifier));
    }
    if (breaks_off)
        go_to(state, step, ENDING, false);
    else
        become(state, step, AR_STEP_BATTLE_ROLL);
}

/* The SP that a loss in T3 takes from a force. */
int32_t wgi_ar_sp_lost(int32_t loss, int32_t sp)
{
    return loss == WG_AR_LOSE_ALL ? sp : loss == WG_AR_LOSE_HALF ? (sp + 1) / 2 : wgi_min(loss, sp);
}

int32_t wgi_ar_sp_due(const wg_state *state, const ar_clash *clash, int32_t side, ar_result result)
{
    return wgi_ar_sp_lost(side == clash->attacker ? result.attacker_loss : result.defender_loss,
                          wgi_ar_count(state, clash->cell, clash->forces[side] | WG_AR_SP));
}

/* AR-53: a loss as large as the force eliminates it; otherwise the owner chooses. Returns the SP
 * lost. */
static int32_t inflict(wg_state *state, const ar_clash *clash, int32_t side, int32_t loss)
{
    const ar_victims victims = {side, clash->cell, clash->forces[side], WG_AR_BY_BATTLE, NULL};
    const int32_t sp = wgi_ar_count(state, clash->cell, victims.units | WG_AR_SP);
    const int32_t count = wgi_ar_amend_loss(state, &victims, wgi_ar_sp_lost(loss, sp));
    if (count >= sp)
        wgi_ar_take_loss(state, &victims, sp);
    else if (count > 0)
        wgi_push(state, AR_STEP_LOSE, side, clash->cell, WG_AR_BY_BATTLE, count);
    return wgi_min(count, sp);
}

WGI_COLD static ar_result amend_result(wg_state *state, int32_t column, int32_t total,
                                       ar_result rolled)
{
    const int32_t usual = WG_AR_RESULT(rolled.attacker_loss, rolled.defender_loss);
    wg_effect effect = {.type = WG_EFFECT_RESULT,
                        .player = ar_battle_of(state)->attacker,
                        .cell = ar_battle_of(state)->cell,
                        .kind = column,
                        .amount = total,
                        .result = usual,
                        .by_variant = ar_caused_battle(state) != NULL,
                        .rule = "AR-52"};
    (void)wgi_amend_effect(state, &effect);
    wgi_tell_effect(state, &effect);
    const ar_result result = ar_unpack_result(effect.result);
    ar_roster text;
    if (effect.result != usual)
        WGI_EVENT(state, "result", effect.rule, "A house rule changes the result.",
                  WG_TEXT("result", effect.result != 0 ? wgi_ar_result_text(result, &text) : "NE"));
    return result;
}

static bool has_effect(ar_result result)
{
    return result.attacker_loss != 0 || result.defender_loss != 0;
}

/* AR-52. AR-54: no effect ends the battle. */
static void roll_round(wg_state *state, wgi_step *step, int32_t face)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    const int32_t column = wgi_max(0, wgi_ar_odds(state, &clash).column);
    wgi_modifiers roll;
    wgi_start_modifiers(&roll, 0, wgi_is_listening(state));
    wgi_modify(&roll, "AR-48", "cards", card_modifier(state));
    wgi_ar_battle_modifiers(state, &clash, &roll);
    const int32_t total = face + 1 + roll.total;
    ar_result result = ar_combat_result(state, column, total);
    if (wgi_is_listening(state))
        wgi_ar_report_roll(state, &clash, &roll, face + 1, column, result);
    const int32_t defender = 1 - clash.attacker;
    const bool is_told = wgi_is_listening(state);
    const int32_t attackers_due =
        is_told ? wgi_ar_sp_due(state, &clash, clash.attacker, result) : 0;
    const int32_t defenders_due = is_told ? wgi_ar_sp_due(state, &clash, defender, result) : 0;
    if (wgi_effects_are_heard(state))
        result = amend_result(state, column, total, result);

    go_to(state, step, has_effect(result) ? LOSSES_TAKEN : ENDING, false);
    const int32_t defenders_lost = inflict(state, &clash, defender, result.defender_loss);
    const int32_t attackers_lost = inflict(state, &clash, clash.attacker, result.attacker_loss);
    if (is_told && (attackers_lost != attackers_due || defenders_lost != defenders_due))
        wgi_ar_report_losses(state, &clash, attackers_lost, defenders_lost);
    wgi_ar_settle(state, clash.cell);
}

const wgi_step_kind wgi_ar_battle_roll_step = {.name = "battle-roll",
                                               .rule = "AR-52",
                                               .prompt = "Roll a die for the round.",
                                               .lies_on = WGI_ANY_STEP,
                                               .args = {AR_RECORD_ARG},
                                               .is_possible = wgi_ar_is_the_battle,
                                               .ask = wgi_ask_roll,
                                               .answer = roll_round,
                                               .urn = wgi_one_die_urn};

/* AR-54 */
static void end_round(wg_state *state, wgi_step *step)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    if (!both_stand(state, &clash) ||
        AR_ASK(state, breaks_off, 0, .side = clash.attacker, .cell = clash.cell))
        go_to(state, step, ENDING, false);
    else
        become(state, step, AR_STEP_PRESS);
}

/* AR-46 */
static bool can_fight_on(const wg_state *state)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    return wgi_ar_odds(state, &clash).column != WGI_BELOW_THE_ODDS;
}

static const char *prompt_press(const wg_state *state, const wgi_step *step)
{
    (void)step;
    return can_fight_on(state) ? NULL : "The attack is too weak to go on, so the battle ends.";
}

static wgi_need ask_press(wg_state *state, wgi_step *step)
{
    (void)step;
    if (can_fight_on(state))
        wgi_offer(state, AR_DO_FIGHT_ON);
    wgi_offer(state, WGI_DONE);
    return WGI_DECISION;
}

static void answer_press(wg_state *state, wgi_step *step, int32_t action)
{
    if (action == WGI_DONE)
        WGI_EVENT(state, "broken-off", can_fight_on(state) ? "AR-54" : "AR-46",
                  can_fight_on(state) ? AR_THEY(step->player, " break off the attack.")
                                      : AR_THEY(step->player, " are too weak to fight on."),
                  WG_SIDE("side", step->player), WG_CELL("cell", ar_battle_of(state)->cell));
    go_to(state, step, action == WGI_DONE ? ENDING : NEW_ROUND, action == WGI_DONE);
}

static wg_status refuse_press(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    (void)state;
    (void)step;
    return action == AR_DO_FIGHT_ON ? wgi_forbid(err, "AR-46", "the attack is too weak to go on")
                                    : WG_OK;
}

const wgi_step_kind wgi_ar_press_step = {.name = "press",
                                         .rule = "AR-54",
                                         .prompt = "Fight another round, or end the battle.",
                                         .lies_on = WGI_ANY_STEP,
                                         .args = {AR_RECORD_ARG},
                                         .is_possible = wgi_ar_is_the_battle,
                                         .ask = ask_press,
                                         .answer = answer_press,
                                         .prompt_now = prompt_press,
                                         .refuse = refuse_press,
                                         .annotate = wgi_ar_annotate};

/* ---- The end -------------------------------------------------------------------------------- */

static void start_ending(wg_state *state, wgi_step *step)
{
    const ar_battle *battle = ar_battle_of(state);
    const int32_t side = battle->attacker;
    wgi_ar_pay_for_battle(state, side);
    wgi_ar_pay_for_battle(state, 1 - side);
    step->args[BATTLE_STAGE] = ENDED;
    AR_TELL(state, battle_ending, .side = side, .cell = battle->cell);
}

void wgi_ar_record_loss(wg_state *state, int32_t side, int32_t sp)
{
    wgi_step *step = (wgi_step *)wgi_find_step(state, AR_BATTLE_STEPS);
    if (step == NULL) /* a scenario is being read */
        return;
    const int32_t record =
        step->args[AR_BATTLE_RECORD] + 2 * (side == ar_battle_of(state)->attacker ? sp : -sp);
    if (abs(record) <= INT16_MAX)
        step->args[AR_BATTLE_RECORD] = (int16_t)record;
}

/* The other stages look for themselves. */
void wgi_ar_end_deserted_battle(wg_state *state)
{
    wgi_step *step = (wgi_step *)wgi_find_step(state, AR_BATTLE_STEPS);
    if (step == NULL || step->kind == AR_STEP_SUPPLY ||
        (step->kind == AR_STEP_BATTLE && step->args[BATTLE_STAGE] != CARDS_CHOSEN))
        return;
    const ar_clash clash = wgi_ar_present_clash(state);
    if (!both_stand(state, &clash))
        go_to(state, step, ENDING, false);
}

static int32_t outcome_of(const wg_state *state, const wgi_step *step)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    const bool attacker_stands = stands(state, &clash, clash.attacker);
    const int32_t record = step->args[AR_BATTLE_RECORD];
    const int32_t excess_loss = record - (record % 2 != 0);
    if (ar_battle_of(state)->round == 0)
        return WG_AR_CANCELLED;
    if (attacker_stands != stands(state, &clash, 1 - clash.attacker))
        return attacker_stands ? WG_AR_ATTACKER_WON : WG_AR_DEFENDER_WON;
    return excess_loss == 0  ? WG_AR_DRAWN
           : excess_loss < 0 ? WG_AR_ATTACKER_WON
                             : WG_AR_DEFENDER_WON;
}

WGI_COLD static const char *sentence_for_end(const wg_state *state)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    const bool british_stand = stands(state, &clash, WG_AR_BRITISH);
    if (british_stand == stands(state, &clash, WG_AR_AMERICAN))
        return british_stand ? "The battle at {cell} is over, and both sides stay there."
                             : "The battle at {cell} is over, and neither force is left there.";
    return AR_THEY(british_stand ? WG_AR_BRITISH : WG_AR_AMERICAN, " win the battle at {cell}.");
}

/* AR-63: captures wait until now. Only a battle of the active side's own can be followed up. */
static void finish(wg_state *state, wgi_step *step)
{
    const bool may_counter = step->args[BATTLE_MAY_COUNTER];
    const ar_battle battle = *ar_battle_of(state);
    const int32_t defender = 1 - battle.attacker;
    const bool was_caused = ar_caused_battle(state) != NULL;
    const int32_t outcome = wgi_effects_are_heard(state) ? outcome_of(state, step) : WG_AR_NONE;
    WGI_EVENT(state, "battle-ended", "AR-54", sentence_for_end(state),
              WG_SIDE("side", battle.attacker), WG_CELL("cell", battle.cell));
    wgi_pop(state);
    *ar_battle_of(state) = (ar_battle){0};
    wgi_ar_note_success(state, battle.british_lost);
    wgi_ar_mark(state, battle.cell, 0, 0, AR_PICKED);
    wgi_ar_settle(state, battle.cell);
    wgi_ar_sight(state, battle.cell);
    WGI_AFTER(state, WG_EFFECT_ATTACK, .player = battle.attacker, .cell = battle.cell,
              .kind = battle.kind - AR_BATTLE, .amount = 1, .result = outcome,
              .by_variant = was_caused, .rule = "AR-54");

    if (battle.kind != AR_BATTLE || was_caused)
        return;
    const int32_t defenders = WG_AR_OF(defender) | WG_AR_SP | WG_AR_OUTSIDE;
    if (may_counter) /* AR-101 */
        wgi_push(state, AR_STEP_FOLLOW_UP, defender, battle.cell, 0, 0);
    else if (!ar_any(state, battle.cell, defenders)) /* AR-100 */
        wgi_push(state, AR_STEP_FOLLOW_UP, battle.attacker, battle.cell, 0, 0);
}

static wgi_need run_battle(wg_state *state, wgi_step *step)
{
    static void (*const stages[])(wg_state *, wgi_step *) = {[NEW_ROUND] = start_round,
                                                             [CARDS_CHOSEN] = show_cards,
                                                             [LOSSES_TAKEN] = end_round,
                                                             [ENDING] = start_ending,
                                                             [ENDED] = finish};
    stages[step->args[BATTLE_STAGE]](state, step);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_ar_battle_step = {.name = "battle",
                                          .rule = "AR-41",
                                          .lies_on = WGI_ANY_STEP,
                                          .is_possible = wgi_ar_is_the_battle,
                                          .args = {[BATTLE_STAGE] = WGI_RANGE(NEW_ROUND, ENDED),
                                                   [BATTLE_MAY_COUNTER] = WGI_ANY_NUMBER,
                                                   AR_RECORD_ARG},
                                          .ask = run_battle};
