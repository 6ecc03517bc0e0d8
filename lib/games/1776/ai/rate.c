/* For bots: a rating of each legal action. These are heuristics, and enforce no rule. */
#include "games/1776/ai/ai.h"

#define SOUND 100 /* the rating of what is worth doing */
#define FACES 6
#define SP_WORTH 60

/* Whether a hex has what a fort needs (AR-64), and is worth one. */
static bool wants_fort(const ar_plan *plan, const ar_party *party)
{
    const wg_state *state = plan->state;
    const int32_t own = WG_AR_OF(plan->side);
    return party->regulars > 0 && !ar_has_fort(state, 1 - plan->side, party->cell) &&
           ar_any(state, party->cell, own | WG_AR_ONLY(WG_AR_ART)) &&
           ar_any(state, party->cell, own | WG_AR_ONLY(WG_AR_SUP));
}

/* What to build in a hex, or WGI_DONE. Only a goal is worth the work. */
static wg_action work_for(const ar_plan *plan, int32_t cell)
{
    const wg_state *state = plan->state;
    const ar_party *party = wgi_ar_party_at(plan->parties, plan->party_count, cell);
    const int32_t goal = wgi_ar_goal_at(plan->atlas, cell);
    if (party == NULL || party->staying == 0 || goal == AR_NONE || plan->goals[goal].foe > 0 ||
        ar_has_fort(state, plan->side, cell))
        return WGI_DONE;
    if (wants_fort(plan, party))
        return AR_DO_BUILD_FORT;
    const bool can_dig =
        ar_tables_of(state)->terrains[ar_hex_of(state, cell)->terrain].may_entrench &&
        ar_any(state, cell, WG_AR_OF(plan->side) | WG_AR_SP | WG_AR_IN_FIELD | AR_EXCEPT(WG_AR_IN));
    return can_dig && party->staying == party->sp && plan->goals[goal].threat > 0 ? AR_DO_ENTRENCH
                                                                                  : WGI_DONE;
}

/* New units are best put near a goal that lacks SP, and not in a hex with the enemy. */
static int32_t worth_of_place(const ar_plan *plan, int32_t cell)
{
    int32_t nearest = AR_NO_ROUTE;
    WGI_EACH_BIT (goal, plan->chosen)
        nearest = wgi_min(nearest, plan->atlas->routes[cell][goal] +
                                       (plan->goals[goal].lack > 0 ? 0 : 2 * AR_MONTH));
    const ar_party *foe = wgi_ar_party_at(plan->foes, plan->foe_count, cell);
    const ar_party *own = wgi_ar_party_at(plan->parties, plan->party_count, cell);
    return 4 * AR_NO_ROUTE - 2 * nearest - (foe != NULL ? wgi_min(2 * foe->sp, SOUND) : 0) +
           (own != NULL && own->sp > 0);
}

/* A hexside is worth screening, or barring, for the goals that lie beyond it. */
static int32_t worth_of_hexside(const ar_plan *plan, int32_t direction)
{
    const wg_state *state = plan->state;
    const ar_battle *battle = ar_battle_of(state);
    const int32_t cell =
        battle->kind != AR_NO_BATTLE ? battle->cell : wgi_ar_next_hex(state, 0, AR_THE_FORCE);
    const int32_t next = cell != WGI_NO_CELL ? ar_neighbour(state, cell, direction) : WGI_NO_CELL;
    if (next == WGI_NO_CELL)
        return -1;
    int32_t nearest = SOUND;
    WGI_EACH_BIT (goal, plan->live)
        if (plan->goals[goal].own > 0 || battle->kind != AR_NO_BATTLE)
            nearest = wgi_min(nearest, plan->atlas->routes[next][goal]);
    return SOUND - nearest;
}

/* A variant's step is known only by the kinds of action that it offers. */
static int32_t rate_by_plan(const ar_plan *plan, const wgi_step *step, wg_action action)
{
    const wg_state *state = plan->state;
    const int32_t cell = ar_cell_of(state, action);
    const int32_t direction = action - ar_tables_of(state)->first_kind - WG_AR_KINDS;
    if (step->kind == AR_STEP_BUILD)
        return work_for(plan, cell) != WGI_DONE ? SOUND : -SOUND;
    if (step->kind == AR_STEP_SITE)
        return action == work_for(plan, step->args[AR_HEX]) ? SOUND : -(action == AR_DO_RAZE);
    if (wgi_below(direction, WG_AR_DIRECTIONS))
        return worth_of_hexside(plan, direction);
    if (cell == WGI_NO_CELL)
        return action == AR_DO_ALL || action == AR_DO_OVERRUN ? 8 * AR_NO_ROUTE : 0;
    if (step->kind == AR_STEP_DECOY && ar_any(state, cell, WG_AR_AMERICAN_ONLY))
        return 1;
    return worth_of_place(plan, cell);
}

/* ---- With no plan: battles, and the simple steps --------------------------------------------- */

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

static int32_t british_in_zone(const wg_state *state, int32_t zone)
{
    const ar_tables *tables = ar_tables_of(state);
    int32_t sp = 0;
    WGI_EACH_BIT (port, tables->zone_ports[zone])
        sp += wgi_ar_count(state, tables->ports[port], WG_AR_BRITISH_ONLY | WG_AR_SP);
    return sp;
}

static int32_t rate_simply(const wg_state *state, const wgi_step *step, wg_action action)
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
    case AR_STEP_PRESS: {
        const ar_clash clash = wgi_ar_present_clash(state);
        const int32_t worth = ar_is_stalemate(state) ? 0 : worth_of_round(state, &clash);
        return worth > 0 ? worth : worth - 1;
    }
    case AR_STEP_MARCH: /* it costs more in stragglers than it gains */
        return -SOUND;
    case AR_STEP_LOSE:
        return !ar_kind_passes(action - ar_tables_of(state)->first_kind, WG_AR_REGULARS);
    case AR_STEP_LEADER:
    case AR_STEP_DISBAND:
        return wgi_ar_count(state, ar_cell_of(state, action), WG_AR_OF(step->player) | WG_AR_SP);
    case AR_STEP_FLEET_ZONE:
        return british_in_zone(state, ar_number_of(state, action));
    case AR_STEP_COUNT:
    case AR_STEP_FIELD_COUNT:
    case AR_STEP_FORT_COUNT:
        return ar_number_of(state, action);
    default:
        if (action == AR_DO_ALL || action == AR_DO_OVERRUN || action == AR_DO_IN_FORT)
            return SOUND;
        return action == AR_DO_MARCH;
    }
}

static bool follows_orders(const wgi_step *step)
{
    return wgi_is_among(wgi_is_among(step, AR_PICK_DETAIL_STEPS) ? step - 1 : step,
                        WGI_STEP(AR_STEP_SEA) | WGI_STEP(AR_STEP_MOVE) | WGI_STEP(AR_STEP_FORCE) |
                            WGI_STEP(AR_STEP_EMBARK));
}

static bool needs_plan(const wg_state *state, const wgi_step *step)
{
    return !wgi_is_games_step(state, step) ||
           wgi_is_among(step, WGI_STEP(AR_STEP_BUILD) | WGI_STEP(AR_STEP_SITE) |
                                  WGI_STEP(AR_STEP_LAND) | WGI_STEP(AR_STEP_MARCH_ON) |
                                  WGI_STEP(AR_STEP_DEPLOY) | WGI_STEP(AR_STEP_DECOY) |
                                  WGI_STEP(AR_STEP_MUSTER));
}

/* A force that has acted and can take no further step needs no plan to be dismissed. */
static bool is_spent(const wg_state *state, const wg_action *actions, int32_t count)
{
    return wgi_top(state)->kind == AR_STEP_FORCE && actions[0] == WGI_DONE &&
           actions[count - 1] < ar_tables_of(state)->first_hex;
}

static void rate_unadvised(const wg_state *state, const wg_action *actions, int32_t count,
                           int32_t *ratings)
{
    const wgi_step *step = wgi_top(state);
    if (is_spent(state, actions, count)) {
        for (int32_t at = 1; at < count; at++)
            ratings[at] = actions[at] == AR_DO_OVERRUN      ? SOUND
                          : actions[at] == AR_DO_ENTER_FORT ? 1
                                                            : -1;
        return;
    }
    if (!follows_orders(step) && !needs_plan(state, step)) {
        for (int32_t at = actions[0] == WGI_DONE; at < count; at++)
            ratings[at] = rate_simply(state, step, actions[at]);
        return;
    }
    ar_plan plan;
    wgi_ar_make_plan(state, step->player, &plan);
    if (follows_orders(step)) {
        wgi_ar_rate_orders(&plan, actions, count, ratings);
        return;
    }
    for (int32_t at = actions[0] == WGI_DONE; at < count; at++)
        ratings[at] = rate_by_plan(&plan, step, actions[at]);
}

void wgi_ar_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings)
{
    rate_unadvised(state, actions, count, ratings);
    if (state->rules->rates_effects)
        wgi_ar_advise(state, actions, count, ratings);
}
