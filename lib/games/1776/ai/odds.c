/* What an attack has done, for a summary of odds. */
#include "core/odds/game_odds.h"
#include "games/1776/ai/ai.h"

#define SPOILS (WG_AR_ONLY(WG_AR_ART) & WG_AR_ONLY(WG_AR_SUP))

static int32_t gain(const wg_state *before, const wg_state *after, int32_t filter)
{
    return ar_count_all(after, filter) - ar_count_all(before, filter);
}

/* What is captured has not moved in this player turn, and yet is stopped. */
static int32_t count_spoils(const wg_state *state, int32_t side, int32_t cell)
{
    int32_t count = 0;
    AR_EACH_IN (group, state, cell)
        if (ar_passes(group, WG_AR_OF(side) | SPOILS) && ar_has_mark(group, AR_STOPPED) &&
            group->spent == 0)
            count += group->count;
    return count;
}

static int32_t captures_at(const wg_state *before, const wg_state *after, int32_t side,
                           int32_t cell)
{
    if (ar_holds(after, 1 - side, cell))
        return 0;
    return wgi_max(count_spoils(after, side, cell) - count_spoils(before, side, cell), 0) +
           (ar_has_fort(after, side, cell) && ar_has_fort(before, 1 - side, cell));
}

static void count(const wg_state *before, const wg_state *after, int32_t side, int32_t *counts)
{
    const int32_t sp = WG_AR_OF(side) | WG_AR_SP;
    const int32_t lost = wgi_max(-gain(before, after, sp), 0);
    counts[WGI_LOST] = lost;
    counts[WGI_RETREATED] = -gain(before, after, sp | WG_AR_NOT_RETREATED) > lost;

    /* With no battle it is an overrun, whose victims are those outside any fort. */
    AR_EACH_SHARED_HEX (cell, before) {
        const int32_t force =
            ar_is_battle_at(before, cell) ? wgi_ar_battle_force(before, side) : WG_AR_OUTSIDE;
        const int32_t strength = wgi_ar_count(before, cell, sp | force);
        counts[WGI_ELIMINATED] += strength > 0 && lost >= strength &&
                                  wgi_ar_count(after, cell, sp) < wgi_ar_count(before, cell, sp);
        counts[WGI_CAPTURED] += captures_at(before, after, side, cell);
    }
}

/* Once the die is rolled a card matters only if it is Withdraw, and the round only for supply. */
static void simplify(wg_state *state)
{
    ar_battle *battle = ar_battle_of(state);
    if (wgi_find_step(state, WGI_STEP(AR_STEP_LOSE) | WGI_STEP(AR_STEP_PRESS)) == NULL)
        return;
    for (int32_t side = 0; side < 2; side++)
        if (ar_card_of(state, side) != WG_AR_WITHDRAW)
            ar_set_card(state, side, AR_NONE);
    const int32_t last_that_matters = wgi_max(ar_constant(state, AR_ATTACKER_SUPPLY_ROUNDS),
                                              ar_constant(state, AR_DEFENDER_SUPPLY_ROUNDS));
    battle->round = (int16_t)wgi_min(battle->round, wgi_max(last_that_matters, 1));
}

static int32_t action_cost(const wg_state *state)
{
    return 800 + 10 * ar_position_of(state)->group_count;
}

const wgi_game_odds wgi_ar_game_odds = {
    .measure = "SP",
    .words = {[WGI_LOST] = {"1 SP lost", "SP lost"},
              [WGI_ELIMINATED] = {"wiped out", NULL},
              [WGI_RETREATED] = {"retreats", NULL},
              [WGI_CAPTURED] = {"1 enemy counter taken", "enemy counters taken"}},
    .supposition = "Cards, losses and further rounds are chosen as the bots choose them.",
    .action_cost = action_cost,
    .count = count,
    .simplify = simplify,
};
