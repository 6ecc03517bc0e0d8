/*
 * For the learned bots: whether to fight, and with which card. A battle is worked out to its end
 * from the real table of results, with an attacker who stops when another round would not pay.
 */
#include "games/1776/ai/expert.h"

#define FACES 6
#define DEPTH 16 /* the most losses a side that are followed up */
#define UNKNOWN (-1)

/* Before the last turn, what it is worth to clear a goal; and what an attack must promise. */
enum {
    TO_TAKE = 293,     /* for the contender */
    TO_RETAKE = 520,   /* for the other side, if the contender controls it */
    TO_KEEP = 146,     /* and if he does not */
    SORTIE_TOLL = 133, /* of one that leaves a fort */
    ATTACK_TOLL = 4,   /* of any other, in 16ths of an SP */
    SUPPLY_TOLL = 4    /* for each defender after the first, likewise */
};

/* Worths are the attacker's. They depend only on what both sides know. */
typedef struct fight {
    const wg_state *state;
    int32_t sp[2], strengths[2], worths[2]; /* the attacker's, and then the defender's */
    int32_t prizes[2];                      /* what more is lost with the last SP */
    int32_t modifier;
    int32_t onward[DEPTH][DEPTH]; /* after so many losses */
} fight;

/* What it is worth to a side to wipe out the force that it meets in a hex. */
static int32_t stake_at(const wg_state *state, const ar_clash *clash, int32_t side)
{
    const int32_t cell = clash->cell;
    const int32_t goal = wgi_ar_goal_at(ar_atlas_of(state), cell);
    const int32_t victims = clash->forces[1 - side];
    const int32_t enemy = WG_AR_OF(1 - side) | WG_AR_SP;
    if (wgi_ar_count(state, cell, enemy) > wgi_ar_count(state, cell, victims | WG_AR_SP))
        return 0;
    const int32_t baggage = wgi_ar_count(state, cell, victims | WG_AR_ONLY(WG_AR_ART)) +
                            wgi_ar_count(state, cell, victims | WG_AR_ONLY(WG_AR_SUP));
    const int32_t booty = baggage * wgi_ar_sp_worth(state, WG_AR_BRITISH);
    if (goal == AR_NONE || !ar_is_in(wgi_ar_live_goals(state), goal))
        return booty;

    /* The contender gains nothing if he has the town already, nor the other side if he has not. */
    const int32_t contender = ar_tables_of(state)->contender;
    const bool is_held = wgi_ar_controls(state, contender, cell);
    if (ar_turns_to_come(state) <= 0)
        return booty + (is_held == (side != contender) ? AR_TOWN : 0);
    if (side == contender)
        return booty + (is_held ? 0 : TO_TAKE);
    return booty + (is_held ? TO_RETAKE : TO_KEEP);
}

static void start_fight(const wg_state *state, const ar_clash *clash, int32_t kept_back,
                        fight *battle)
{
    const ar_odds odds = wgi_ar_odds(state, clash);
    wgi_modifiers roll;
    wgi_start_modifiers(&roll, 0, false);
    wgi_ar_battle_modifiers(state, clash, &roll);
    battle->state = state;
    battle->modifier = roll.total;
    for (int32_t role = 0; role < 2; role++) {
        const int32_t side = clash->attacker ^ role;
        const int32_t sp = wgi_ar_count(state, clash->cell, clash->forces[side] | WG_AR_SP);
        battle->sp[role] = wgi_max(0, sp - (role == 0 ? kept_back : 0));
        battle->strengths[role] =
            wgi_min(role == 0 ? odds.attack : odds.defence, 1 << 20) * 16 / wgi_max(sp, 1);
        battle->worths[role] = wgi_ar_sp_worth(state, side);
        battle->prizes[role] = stake_at(state, clash, 1 - side);
    }
    for (int32_t at = 0; at < DEPTH * DEPTH; at++)
        battle->onward[at / DEPTH][at % DEPTH] = UNKNOWN;
}

static int32_t column_for(const fight *battle, int32_t attackers, int32_t defenders)
{
    return wgi_odds_column(&ar_tables_of(battle->state)->results, attackers * battle->strengths[0],
                           defenders * battle->strengths[1]);
}

static int32_t worth_of_going_on(fight *battle, int32_t attackers, int32_t defenders);

/* NOLINTNEXTLINE(misc-no-recursion): each call follows a loss, and DEPTH bounds those */
static int32_t worth_of_round(fight *battle, int32_t attackers, int32_t defenders, int32_t cards)
{
    const int32_t column = column_for(battle, attackers, defenders);
    if (column == WGI_BELOW_THE_ODDS || attackers == 0)
        return -AR_TOWN;
    int32_t total = 0;
    for (int32_t die = 1; die <= FACES; die++) {
        const ar_result result =
            ar_combat_result(battle->state, column, die + battle->modifier + cards);
        const int32_t lost = wgi_ar_sp_lost(result.attacker_loss, attackers);
        const int32_t killed = wgi_ar_sp_lost(result.defender_loss, defenders);
        total += killed * battle->worths[1] - lost * battle->worths[0];
        total +=
            (killed == defenders) * battle->prizes[1] - (lost == attackers) * battle->prizes[0];
        if (lost + killed > 0 && lost < attackers && killed < defenders)
            total += worth_of_going_on(battle, attackers - lost, defenders - killed);
    }
    return total / FACES;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static int32_t worth_of_going_on(fight *battle, int32_t attackers, int32_t defenders)
{
    const int32_t lost = battle->sp[0] - attackers;
    const int32_t killed = battle->sp[1] - defenders;
    if (lost >= DEPTH || killed >= DEPTH)
        return 0;
    int32_t *worth = &battle->onward[lost][killed];
    if (*worth == UNKNOWN)
        *worth = wgi_max(0, worth_of_round(battle, attackers, defenders, 0));
    return *worth;
}

static int32_t worth_of_fight(fight *battle)
{
    return worth_of_round(battle, battle->sp[0], battle->sp[1], 0);
}

int32_t wgi_ar_worth_of_battle(const wg_state *state)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    fight battle;
    start_fight(state, &clash, 0, &battle);
    return battle.sp[0] > 0 && battle.sp[1] > 0 ? wgi_max(0, worth_of_fight(&battle)) : 0;
}

/* ---- Cards ---------------------------------------------------------------------------------- */

/* WGI_ONE times the logarithm, to the base 2. Squaring a number doubles its logarithm. */
static int32_t logarithm(int32_t number)
{
    int32_t whole = 0;
    while (number >> (whole + 1) != 0)
        whole++;
    int64_t rest = ((int64_t)number << 16) >> whole;
    int32_t result = whole * WGI_ONE;
    for (int32_t bit = WGI_ONE / 2; bit > 0; bit /= 2) {
        rest = rest * rest >> 16;
        if (rest >= 2 << 16) {
            rest /= 2;
            result += bit;
        }
    }
    return result;
}

static int32_t list_cards(const wg_state *state, int32_t side, int32_t *cards)
{
    const int32_t all = (1 << WG_AR_CARDS) - 1;
    const int32_t playable =
        all & AR_ASK(state, playable_cards, all, .side = side, .cell = ar_battle_of(state)->cell);
    int32_t count = 0;
    WGI_EACH_BIT (card, (uint32_t)(playable != 0 ? playable : all))
        cards[count++] = (int32_t)card;
    return count;
}

/* Each card is as likely as in an equilibrium, so that no card of the enemy's gains by it. */
static void describe_cards(const wg_state *state, wgi_decision *decision)
{
    const ar_tables *tables = ar_tables_of(state);
    const ar_clash clash = wgi_ar_present_clash(state);
    fight battle;
    start_fight(state, &clash, 0, &battle);
    int32_t cards[2][WG_AR_CARDS];
    ar_matrix matrix = {.rows = list_cards(state, clash.attacker, cards[0]),
                        .columns = list_cards(state, 1 - clash.attacker, cards[1])};

    /* AR-E13: where a variant ends battles, Withdraw is taken to give up the hex. */
    const bool withdrawal_yields = WGI_HOOKED(state, wg_ar_hooks, breaks_off);
    for (int32_t row = 0; row < matrix.rows; row++) {
        for (int32_t column = 0; column < matrix.columns; column++) {
            const int32_t modifier = tables->tactics[cards[0][row]][cards[1][column]];
            int32_t *payoff = &matrix.payoffs[row][column];
            if (modifier != AR_BREAK_OFF)
                *payoff = worth_of_round(&battle, battle.sp[0], battle.sp[1], modifier);
            if (withdrawal_yields)
                *payoff += ((cards[1][column] == WG_AR_WITHDRAW) * battle.prizes[1] -
                            (cards[0][row] == WG_AR_WITHDRAW) * battle.prizes[0]) /
                           2;
        }
    }
    int32_t mixes[2][WG_AR_CARDS];
    wgi_ar_solve(&matrix, mixes[0], mixes[1]);
    const int32_t role = wgi_top(state)->player != clash.attacker;
    for (int32_t at = 0; at < (role == 0 ? matrix.rows : matrix.columns); at++)
        if (mixes[role][at] > AR_MIX / 1024)
            wgi_ar_consider(state, decision, tables->first_card + cards[role][at],
                            logarithm(mixes[role][at]));
}

/* ---- Attacks -------------------------------------------------------------------------------- */

/* A regular stays in the fort, to keep the town. */
static bool keeps_fort(const wg_state *state, int32_t side, int32_t cell)
{
    return ar_any(state, cell, WG_AR_OF(side) | WG_AR_REGULARS | WG_AR_IN_FORT) &&
           wgi_ar_count(state, cell, WG_AR_OF(side) | WG_AR_SP) > 1;
}

static void consider_attack(const wg_state *state, wgi_decision *decision, wg_action action,
                            const ar_clash *clash)
{
    const int32_t side = clash->attacker;
    const bool is_begun = action == AR_DO_FIGHT_ON;
    const int32_t garrison =
        is_begun ? 0 : wgi_ar_count(state, clash->cell, WG_AR_OF(side) | WG_AR_SP | WG_AR_IN_FORT);
    if ((garrison > 0 && ar_turns_to_come(state) <= 0) || (is_begun && ar_is_stalemate(state)))
        return;
    fight battle;
    start_fight(state, clash, !is_begun && keeps_fort(state, side, clash->cell), &battle);
    const int32_t worth = worth_of_fight(&battle);
    const int32_t toll = garrison > 0 ? SORTIE_TOLL
                         : is_begun   ? 0
                                      : battle.worths[0] * ATTACK_TOLL / 16;
    wgi_features *list = wgi_ar_consider(state, decision, action,
                                         wgi_max(-4096, wgi_min(12 * (worth - toll) - 1, 4096)));
    if (list == NULL)
        return;
    wgi_feature_if(list, true);
    wgi_feature_if(list, is_begun);
    wgi_feature_if(list, clash->is_assault);
    wgi_feature_if(list, clash->supplied);
    wgi_feature_if(list, action == AR_DO_COUNTERATTACK);
    wgi_feature_if(list, is_begun && ar_battle_of(state)->round == 1);
    wgi_feature(list, garrison, 8);
    wgi_feature(list, worth, AR_TOWN / 4);
    wgi_feature(list, column_for(&battle, battle.sp[0], battle.sp[1]) + battle.modifier, 4);
    for (int32_t role = 0; role < 2; role++) {
        wgi_feature(list, battle.sp[role], 8);
        wgi_feature(list, battle.prizes[role], AR_TOWN / 2);
        wgi_feature(
            list,
            wgi_ar_count(state, clash->cell, clash->forces[side ^ role] | WG_AR_ONLY(WG_AR_SUP)),
            2);
        wgi_feature(
            list, wgi_ar_count(state, clash->cell, clash->forces[side ^ role] | WG_AR_REGULARS), 8);
    }
}

static void consider_hex(const wg_state *state, wgi_decision *decision, wg_action action,
                         int32_t cell)
{
    const int32_t side = wgi_top(state)->player;
    ar_clash clash = wgi_ar_likely_clash(state, side, cell);
    clash.forces[side] &= ~WG_AR_IN_FIELD;
    consider_attack(state, decision, action, &clash);
}

static void describe_sortie(const wg_state *state, wgi_decision *decision)
{
    const int32_t side = wgi_top(state)->player;
    const int32_t cell = ar_battle_of(state)->cell;
    const int32_t own = WG_AR_OF(side);
    const int32_t kept = keeps_fort(state, side, cell);
    const int32_t sp = wgi_ar_count(state, cell, own | WG_AR_SP) - kept;
    const int32_t regulars = wgi_ar_count(state, cell, own | WG_AR_REGULARS) - kept;

    /* Supply in the fort serves those who go out (AR-57), so it stays there. */
    const ar_picks picks = {WGI_DONE, AR_ANY_GAIT, .option = AR_EVERYTHING, .has_leaders = true,
                            .troop = {(int16_t)sp, (int16_t)regulars, WG_AR_MAX_UNITS, 0}};
    wgi_ar_consider(state, decision, wgi_ar_next_pick(state, &picks), 0);
}

/* Supply is drawn unless the attack would do as well without. */
static void describe_supply(const wg_state *state, wgi_decision *decision)
{
    ar_clash clash = wgi_ar_present_clash(state);
    int32_t worths[2];
    fight battle;
    for (int32_t supplied = 0; supplied < 2; supplied++) {
        clash.supplied = supplied;
        start_fight(state, &clash, 0, &battle);
        worths[supplied] = worth_of_fight(&battle);
    }
    const bool is_free = wgi_ar_has_magazine(state, clash.attacker, clash.cell);
    const int32_t price =
        is_free ? 0 : battle.worths[0] * wgi_min(battle.sp[1] - 1, 2) * SUPPLY_TOLL / 16;
    wgi_ar_consider(state, decision,
                    worths[1] - price >= worths[0] ? AR_DO_DRAW_SUPPLY : AR_DO_NO_SUPPLY, 0);
}

void wgi_ar_describe_battle(const wg_state *state, wgi_decision *decision)
{
    const wgi_step *step = wgi_top(state);
    if (step->kind == AR_STEP_CARD) {
        describe_cards(state, decision);
    } else if (step->kind == AR_STEP_SUPPLY) {
        describe_supply(state, decision);
    } else if (wgi_is_among(step, WGI_STEP(AR_STEP_SORTIE) | AR_PICK_DETAIL_STEPS)) {
        describe_sortie(state, decision);
    } else {
        decision->head = AR_HEAD_ATTACK;
        wgi_ar_consider(state, decision, WGI_DONE, 0);
        for (int32_t at = 1; at < decision->action_count; at++) {
            const wg_action action = decision->actions[at];
            const ar_clash clash = wgi_ar_present_clash(state);
            if (action == AR_DO_FIGHT_ON)
                consider_attack(state, decision, action, &clash);
            else
                consider_hex(state, decision, action,
                             action < AR_CHOICES ? step->args[AR_HEX] : ar_cell_of(state, action));
        }
    }
}
