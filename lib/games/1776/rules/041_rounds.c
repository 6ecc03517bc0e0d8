/*
 * The rounds of a battle (AR-41). One step sees it through, and changes kind to roll or to ask the
 * attacker. Its arguments are the stage, and whether the defender may then counterattack.
 */
#include "games/1776/rules/rules.h"

const char *const wgi_ar_card_names[] = {"frontal-assault",  "recon-in-force", "enfilade-left",
                                         "enfilade-right",   "refuse-left",    "refuse-right",
                                         "stand-and-defend", "withdraw"};

static void go_to(wgi_step *step, int32_t stage, bool may_counter)
{
    *step = (wgi_step){AR_STEP_BATTLE, step->player, {(int16_t)stage, may_counter, 0}};
}

static bool both_stand(const wg_state *state, const ar_clash *clash)
{
    return ar_any(state, clash->cell, clash->forces[0] | WG_AR_SP) &&
           ar_any(state, clash->cell, clash->forces[1] | WG_AR_SP);
}

/* AR-46: with too little strength for the first round, nothing is expended and nothing changes. */
static void cancel(wg_state *state, wgi_step *step)
{
    ar_battle *battle = ar_battle_of(state);
    battle->supplied = false;
    WGI_EVENT(state, "cancelled", "AR-46", "The attack at {cell} is too weak, and is cancelled.",
              WG_CELL("cell", battle->cell));
    go_to(step, AR_ENDED, false);
}

WGI_COLD static void report_odds(const wg_state *state, const ar_clash *clash, ar_odds odds)
{
    char text[256];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_ar_write_odds(state, clash, &out);
    WGI_EVENT(state, "odds", "AR-43 AR-44 AR-45", "Round {round}: {odds}.",
              WG_CELL("cell", clash->cell), WG_NUMBER("round", ar_battle_of(state)->round),
              WG_NUMBER("attack", odds.attack), WG_NUMBER("defence", odds.defence),
              WG_TEXT("column", wgi_ar_column_name(state, odds.column)), WG_TEXT("odds", text));
}

/* AR-49: there are no cards in an assault. */
static void start_round(wg_state *state, wgi_step *step)
{
    ar_battle *battle = ar_battle_of(state);
    const ar_clash clash = wgi_ar_present_clash(state);
    const ar_odds odds = wgi_ar_odds(state, &clash);
    if (odds.column == WGI_BELOW_THE_ODDS || !both_stand(state, &clash)) {
        if (battle->round == 0)
            cancel(state, step);
        else
            go_to(step, AR_ENDING, true);
        return;
    }
    battle->round = (int16_t)wgi_min(battle->round + 1, INT16_MAX);
    battle->cards[0] = battle->cards[1] = 0;
    if (battle->round == 1) {
        wgi_ar_repost(state, clash.cell, clash.forces[clash.attacker], AR_FIELD);
        wgi_ar_settle(state, clash.cell);
    }
    if (wgi_is_listening(state))
        report_odds(state, &clash, odds);

    go_to(step, AR_CARDS_CHOSEN, false);
    const int32_t defender = 1 - clash.attacker;
    if (AR_ASK(state, uses_cards, !clash.is_assault, .side = defender, .cell = clash.cell,
               .units = clash.forces[defender])
            .value) {
        wgi_push(state, AR_STEP_CARD, defender, 0, 0, 0);
        wgi_push(state, AR_STEP_CARD, clash.attacker, 0, 0, 0);
    }
}

/* AR-47: all eight are available in every round. */
static wgi_need ask_card(wg_state *state, wgi_step *step)
{
    (void)step;
    wgi_offer_word(state, 0, (((uint64_t)1 << WG_AR_CARDS) - 1) << ar_tables_of(state)->first_card);
    return WGI_DECISION;
}

static void answer_card(wg_state *state, wgi_step *step, int32_t action)
{
    ar_battle_of(state)->cards[step->player] =
        (int16_t)(action - ar_tables_of(state)->first_card + 1);
    wgi_pop(state);
}

const wgi_step_kind wgi_ar_card_step = {.name = "card",
                                        .rule = "AR-47",
                                        .prompt = "Choose a tactical card, in secret.",
                                        .verb = "play",
                                        .ask = ask_card,
                                        .answer = answer_card};

static bool has_cards(const ar_battle *battle)
{
    return battle->cards[0] != 0 && battle->cards[1] != 0;
}

static int32_t card_modifier(const wg_state *state)
{
    const ar_battle *battle = ar_battle_of(state);
    return has_cards(battle) ? ar_tables_of(state)->tactics[battle->cards[battle->attacker] - 1]
                                                           [battle->cards[1 - battle->attacker] - 1]
                             : 0;
}

/* AR-48: on a break-off no die is rolled. AR-56: both forces stay in the hex. */
static void show_cards(wg_state *state, wgi_step *step)
{
    const ar_battle *battle = ar_battle_of(state);
    const int32_t modifier = card_modifier(state);
    const bool breaks_off = modifier == AR_BREAK_OFF;
    if (has_cards(battle)) {
        wgi_reveal(state);
        WGI_EVENT(
            state, "cards", "AR-47 AR-48",
            breaks_off     ? "The attacker's {attacker} meets {defender}: the battle is broken off."
            : modifier > 0 ? "The attacker's {attacker} meets {defender}: +{modifier} to the die."
                           : "The attacker's {attacker} meets {defender}: {modifier} to the die.",
            WG_TEXT("attacker", wgi_ar_card_names[battle->cards[battle->attacker] - 1]),
            WG_TEXT("defender", wgi_ar_card_names[battle->cards[1 - battle->attacker] - 1]),
            WG_NUMBER(breaks_off ? "break-off" : "modifier", breaks_off ? 1 : modifier));
    }
    if (breaks_off)
        go_to(step, AR_ENDING, false);
    else
        *step = (wgi_step){.kind = AR_STEP_BATTLE_ROLL, .player = step->player};
}

static void write_loss(wgi_writer *out, int32_t loss)
{
    if (loss >= AR_HALF)
        wgi_write(out, loss == AR_HALF ? "H" : "E");
    else
        wgi_write_int(out, loss);
}

WGI_COLD static void report_roll(const wg_state *state, ar_modifiers *roll, int32_t die,
                                 int32_t column, int32_t result)
{
    char text[16];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    write_loss(&out, result % 256);
    wgi_write(&out, "/");
    write_loss(&out, result / 256);
    const wg_value values[] = {WG_NUMBER("roll", die), WG_NUMBER("total", die + roll->total),
                               WG_TEXT("column", wgi_ar_column_name(state, column)),
                               WG_TEXT("result", result != 0 ? text : "NE")};
    const char *sentence =
        roll->count > 0 ? "Rolled {roll} ({modifiers}), making {total} at {column}: {result}."
                        : "Rolled {roll} at {column}: {result}.";
    wgi_ar_append(roll, values, WGI_COUNT(values));
    wgi_emit(state, WG_SEEN_BY_ALL, "battle-roll", "AR-52", sentence, roll->values, roll->count);
}

/* AR-53: a loss as large as the force eliminates it; otherwise the owner chooses. */
static void inflict(wg_state *state, const ar_clash *clash, int32_t side, int32_t loss)
{
    const int32_t sp = wgi_ar_count(state, clash->cell, clash->forces[side] | WG_AR_SP);
    const int32_t count = loss == AR_ALL ? sp : loss == AR_HALF ? (sp + 1) / 2 : loss;
    if (count >= sp)
        wgi_ar_eliminate(state, clash->cell, clash->forces[side], WG_AR_BY_BATTLE);
    else if (count > 0)
        wgi_push(state, AR_STEP_LOSE, side, clash->cell, WG_AR_BY_BATTLE, count);
}

/* AR-52. AR-54: no effect ends the battle. */
static void roll_round(wg_state *state, wgi_step *step, int32_t face)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    const int32_t column = wgi_max(0, wgi_ar_odds(state, &clash).column);
    ar_modifiers roll;
    roll.count = roll.total = 0;
    wgi_ar_modify(&roll, "AR-48", "cards", card_modifier(state));
    wgi_ar_battle_modifiers(state, &clash, &roll);
    const int32_t result =
        wgi_odds_cell(&ar_tables_of(state)->results, column, face + 1 + roll.total);
    if (wgi_is_listening(state))
        report_roll(state, &roll, face + 1, column, result);

    go_to(step, result != 0 ? AR_LOSSES_TAKEN : AR_ENDING, false);
    inflict(state, &clash, 1 - clash.attacker, result / 256);
    inflict(state, &clash, clash.attacker, result % 256);
    wgi_ar_settle(state, clash.cell);
}

const wgi_step_kind wgi_ar_battle_roll_step = {.name = "battle-roll",
                                               .rule = "AR-52",
                                               .prompt = "Roll a die for the round.",
                                               .ask = wgi_ask_roll,
                                               .answer = roll_round,
                                               .urn = wgi_one_die_urn};

/* AR-54 */
static void end_round(wg_state *state, wgi_step *step)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    if (!both_stand(state, &clash) ||
        AR_ASK(state, breaks_off, 0, .side = clash.attacker, .cell = clash.cell).value)
        go_to(step, AR_ENDING, false);
    else
        *step = (wgi_step){.kind = AR_STEP_PRESS, .player = step->player};
}

static wgi_need ask_press(wg_state *state, wgi_step *step)
{
    (void)step;
    const ar_clash clash = wgi_ar_present_clash(state);
    if (wgi_ar_odds(state, &clash).column != WGI_BELOW_THE_ODDS)
        wgi_offer(state, AR_DO_FIGHT_ON);
    wgi_offer(state, WGI_DONE);
    return WGI_DECISION;
}

static void answer_press(wg_state *state, wgi_step *step, int32_t action)
{
    (void)state;
    go_to(step, action == WGI_DONE ? AR_ENDING : AR_NEW_ROUND, action == WGI_DONE);
}

static wg_status refuse_press(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    (void)state;
    (void)step;
    return action == AR_DO_FIGHT_ON ? wgi_forbid(err, "AR-46", "the attack is too weak to go on")
                                    : WG_OK;
}

static void annotate_press(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_note *note)
{
    (void)step;
    const ar_clash clash = wgi_ar_present_clash(state);
    if (action == AR_DO_FIGHT_ON)
        wgi_ar_write_odds(state, &clash, &note->hint);
}

const wgi_step_kind wgi_ar_press_step = {.name = "press",
                                         .rule = "AR-54",
                                         .prompt = "Fight another round, or end the battle.",
                                         .ask = ask_press,
                                         .answer = answer_press,
                                         .refuse = refuse_press,
                                         .annotate = annotate_press};

/* ---- The end -------------------------------------------------------------------------------- */

/* AR-60: a magazine is not expended; otherwise one supply unit is, however the battle went. */
static void start_ending(wg_state *state, wgi_step *step)
{
    const ar_battle *battle = ar_battle_of(state);
    const int32_t side = battle->attacker;
    ar_group *supply = ar_find(state, battle->cell, WG_AR_OF(side) | WG_AR_ONLY(WG_AR_SUP));
    if (battle->supplied && supply != NULL && !wgi_ar_has_magazine(state, side, battle->cell)) {
        wgi_ar_take(state, supply, 1);
        WGI_EVENT(state, "supply-spent", "AR-60",
                  "The {side} side uses up a supply unit at {cell}.", WG_SIDE("side", side),
                  WG_CELL("cell", battle->cell));
    }
    step->args[0] = AR_ENDED;
    AR_TELL(state, battle_ending, .side = side, .cell = battle->cell);
}

static ar_group *first_confined(const wg_state *state, int32_t cell, int32_t force, int32_t to)
{
    AR_EACH_IN (group, state, cell)
        if (ar_passes(group, force | WG_AR_SP) && !wgi_ar_may_enter(state, group, to))
            return group;
    return NULL;
}

/* For variants, as the base rules have no retreat. */
void wgi_ar_retreat(wg_state *state, int32_t side, int32_t to)
{
    const int32_t cell = ar_battle_of(state)->cell;
    const int32_t force = wgi_ar_battle_force(state, side) | AR_NO_MAGAZINES;
    if (to == WG_AR_NONE) {
        wgi_ar_eliminate(state, cell, force, WG_AR_BY_RETREAT);
        wgi_ar_settle(state, cell);
        return;
    }
    for (ar_group *group; (group = first_confined(state, cell, force, to)) != NULL;)
        wgi_ar_lose(state, group, group->count, WG_AR_BY_RETREAT);
    wgi_ar_mark(state, cell, force, AR_RETREATED, 0);
    wgi_ar_transfer(state, side, cell, force, to);
    wgi_ar_mark(state, to, 0, 0, AR_PICKED);
}

/* AR-88 */
void wgi_ar_note_success(wg_state *state, int32_t british_lost)
{
    ar_facts *facts = ar_facts_of(state);
    if (british_lost < ar_constant(state, AR_SUCCESS_LOSSES))
        return;
    facts->successes = (int16_t)wgi_min(facts->successes + 1, INT16_MAX);
    WGI_EVENT(state, "success", "AR-88",
              "The British have lost {lost} BR: a major American success.",
              WG_NUMBER("lost", british_lost), WG_NUMBER("count", facts->successes));
}

/* AR-63: captures wait until now. Only a battle of the active side's own can be followed up. */
static void finish(wg_state *state, bool may_counter)
{
    const ar_battle battle = *ar_battle_of(state);
    const int32_t defender = 1 - battle.attacker;
    wgi_pop(state);
    *ar_battle_of(state) = (ar_battle){0};
    WGI_EVENT(state, "battle-ended", "AR-54", "The battle at {cell} is over.",
              WG_CELL("cell", battle.cell));
    wgi_ar_note_success(state, battle.british_lost);
    wgi_ar_mark(state, battle.cell, 0, 0, AR_PICKED);
    wgi_ar_settle(state, battle.cell);
    wgi_ar_sight(state, battle.cell);

    if (battle.kind != AR_BATTLE)
        return;
    if (may_counter) /* AR-101 */
        wgi_push(state, AR_STEP_FOLLOW_UP, defender, battle.cell, 0, 0);
    else if (!ar_any(state, battle.cell,
                     WG_AR_OF(defender) | WG_AR_SP | WG_AR_OUTSIDE)) /* AR-100 */
        wgi_push(state, AR_STEP_FOLLOW_UP, battle.attacker, battle.cell, 0, 0);
}

static wgi_need run_battle(wg_state *state, wgi_step *step)
{
    static void (*const stages[])(wg_state *, wgi_step *) = {[AR_NEW_ROUND] = start_round,
                                                             [AR_CARDS_CHOSEN] = show_cards,
                                                             [AR_LOSSES_TAKEN] = end_round,
                                                             [AR_ENDING] = start_ending};
    if (step->args[0] == AR_ENDED)
        finish(state, step->args[1]);
    else
        stages[step->args[0]](state, step);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_ar_battle_step = {
    .name = "battle", .args = {WGI_ANY_NUMBER, WGI_ANY_NUMBER}, .rule = "AR-41", .ask = run_battle};
