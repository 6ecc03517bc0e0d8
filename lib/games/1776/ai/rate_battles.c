/* For bots: when to fight, and how. */
#include "games/1776/ai/ai.h"

#define FACES 6
#define SP_WORTH 60

/* Whether the contender must clear a hex now, whatever it costs. */
static bool is_do_or_die(const wg_state *state, int32_t side, int32_t cell)
{
    return side == ar_tables_of(state)->contender && ar_turns_to_come(state) <= 0 &&
           wgi_ar_goal_at(ar_atlas_of(state), cell) != AR_NONE &&
           !wgi_ar_controls(state, side, cell);
}

/* What the attacker can expect of a round, before cards. To clear a goal counts for more. */
static int32_t worth_of_round(const wg_state *state, const ar_clash *clash)
{
    const int32_t column = wgi_ar_odds(state, clash).column;
    if (column == WGI_BELOW_THE_ODDS)
        return -10 * SP_WORTH;
    const int32_t side = clash->attacker;
    const int32_t own = wgi_ar_count(state, clash->cell, clash->forces[side] | WG_AR_SP);
    const int32_t foe = wgi_ar_count(state, clash->cell, clash->forces[1 - side] | WG_AR_SP);
    const bool is_goal = wgi_ar_goal_at(ar_atlas_of(state), clash->cell) != AR_NONE;
    const int32_t kill =
        is_goal && side == ar_tables_of(state)->contender ? 2 * SP_WORTH : SP_WORTH;
    wgi_modifiers roll;
    wgi_start_modifiers(&roll, 0, false);
    wgi_ar_battle_modifiers(state, clash, &roll);

    int32_t worth = 0;
    for (int32_t die = 1; die <= FACES; die++) {
        const ar_result result = ar_combat_result(state, column, die + roll.total);
        worth += kill * wgi_ar_sp_lost(result.defender_loss, foe) -
                 SP_WORTH * wgi_ar_sp_lost(result.attacker_loss, own);
    }
    return is_do_or_die(state, side, clash->cell) ? wgi_max(worth / FACES, 1) : worth / FACES;
}

/* A garrison that holds its town at the end has nothing to gain by a sortie. */
static int32_t worth_of_attack(const wg_state *state, int32_t side, int32_t cell)
{
    if (ar_turns_to_come(state) <= 0 && side == ar_tables_of(state)->contender &&
        wgi_ar_controls(state, side, cell))
        return -SP_WORTH;
    ar_clash clash = wgi_ar_likely_clash(state, side, cell);
    clash.forces[side] &= ~WG_AR_IN_FIELD;
    const bool leaves_fort = ar_any(state, cell, WG_AR_OF(side) | WG_AR_SP | WG_AR_IN_FORT);
    const int32_t worth = worth_of_round(state, &clash) - (leaves_fort ? SP_WORTH : 0);
    return worth > 0 ? worth : worth - 1;
}

/* Supply is saved where the attack is overwhelming without it. */
static int32_t worth_of_supply(const wg_state *state)
{
    ar_clash clash = wgi_ar_present_clash(state);
    clash.supplied = false;
    const bool is_needless =
        wgi_ar_odds(state, &clash).column == ar_tables_of(state)->results.columns - 1;
    return is_needless ? -1 : SP_WORTH;
}

/* Equal ratings make a mixed strategy. Only a defender who is outmatched may withdraw. */
static int32_t worth_of_card(const wg_state *state, int32_t side, int32_t card)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    if (side == clash.attacker)
        return card <= WG_AR_ENFILADE_RIGHT ? 1 : card == WG_AR_WITHDRAW ? -1 : 0;
    if (card == WG_AR_WITHDRAW)
        return worth_of_round(state, &clash) > SP_WORTH ? 1 : -1;
    return card == WG_AR_FRONTAL_ASSAULT || card == WG_AR_STAND_AND_DEFEND;
}

int32_t wgi_ar_rate_in_battle(const wg_state *state, const wgi_step *step, wg_action action)
{
    switch (step->kind) {
    case AR_STEP_COMBAT:
        return worth_of_attack(state, step->player, ar_cell_of(state, action));
    case AR_STEP_FOLLOW_UP:
        return worth_of_attack(state, step->player, step->args[AR_HEX]);
    case AR_STEP_SUPPLY:
        return action == AR_DO_DRAW_SUPPLY ? worth_of_supply(state) : 0;
    case AR_STEP_CARD:
        return worth_of_card(state, step->player, action - ar_tables_of(state)->first_card);
    default: {
        const ar_clash clash = wgi_ar_present_clash(state);
        const int32_t worth = worth_of_round(state, &clash);
        return worth > 0 ? worth : worth - 1;
    }
    }
}
