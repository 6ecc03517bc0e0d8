/* What one attack is worth to "expert", by the combat table and what each side has at stake. */
#include "games/1815/ai/field.h"

#define MAX_PRIZE 200 /* points */

/* Disorder matters only while there are turns left in which to suffer for it. */
static int32_t while_it_matters(const wg_state *state, int32_t worth)
{
    return worth * wgi_min(w15_turns_left(state), 2) / 2;
}

w15_stake wgi_w15_stake_of(const wg_state *state, int32_t unit)
{
    const w15_counter *counter = w15_counter_of(state, unit);
    const int32_t all = W15_WORTH * w15_strength(state, unit);
    const int32_t kept = w15_is_marked(state, unit, WG_W15_REDUCED) ? 0 : counter->attack[1];
    const bool recovers = w15_tables_of(state)->nation_recovers[counter->nation];

    /* W-55: the Old Guard takes its neighbours with it. */
    const int32_t harm = (recovers ? W15_SHAKEN : W15_BROKEN) * (counter->is_old_guard ? 3 : 1);
    const int32_t retreat = w15_is_marked(state, unit, WG_W15_DISRUPTED)
                                ? 0
                                : while_it_matters(state, all * harm / 100);
    return (w15_stake){all, all - W15_WORTH * kept, retreat,
                       counter->type == WG_W15_FOOT_ARTILLERY ? all - retreat : 0};
}

/* An objective that changes hands moves the margin by twice its points. */
int32_t wgi_w15_prize_at(const wg_state *state, int32_t cell)
{
    const int32_t objective = w15_hex_at(state, cell)->objective - 1;
    if (objective < 0)
        return 0;
    const int32_t points = wgi_min(w15_tables_of(state)->objectives[objective].points, MAX_PRIZE);
    return w15_percent(2 * W15_WORTH * points,
                       W15_PRIZE + (100 - W15_PRIZE) / (1 + w15_turns_left(state)));
}

int32_t wgi_w15_cost_of_charging(const wg_state *state, int32_t unit)
{
    if (w15_counter_of(state, unit)->type != WG_W15_CAVALRY)
        return 0;
    return while_it_matters(state, w15_percent(W15_WORTH * w15_strength(state, unit), W15_WINDED));
}

int32_t wgi_w15_weigh_column(const wg_state *state, const w15_clash *clash, int32_t column)
{
    const w15_stake *own = &clash->own;
    const w15_stake *enemy = &clash->enemy;
    const bool is_pure = own->all == 0;
    const int32_t repulse = own->retreat + own->guns;
    const int32_t flight = enemy->retreat + (is_pure ? 0 : enemy->guns);
    const int32_t rout = flight + w15_percent(wgi_max(enemy->all - flight, 0), clash->trapped);
    const int32_t prize = is_pure ? clash->prize / 4 : clash->prize;
    const int32_t worths[W15_RESULTS] = {
        [W15_EX] = enemy->step - own->step,
        [W15_AR] = -repulse,
        [W15_AL] = -wgi_min(repulse + own->step, wgi_max(own->all, repulse)),
        [W15_AE] = -own->all,
        [W15_DR] = prize + rout,
        [W15_DL] = prize + wgi_min(rout + enemy->step, wgi_max(enemy->all, rout)),
        [W15_DE] = prize + enemy->all};
    int32_t total = 0;
    for (int32_t roll = 1; roll <= 6; roll++)
        total += worths[wgi_odds_cell(&w15_tables_of(state)->odds, column, roll + clash->shock)];
    return total / 6;
}

int32_t wgi_w15_weigh_clash(const wg_state *state, const w15_clash *clash)
{
    if (clash->attack == 0)
        return 0;
    const wgi_odds *table = &w15_tables_of(state)->odds;
    const int32_t base = wgi_max(wgi_odds_column(table, clash->attack, clash->defence), 0);
    return wgi_w15_weigh_column(state, clash, wgi_odds_shift(table, base, -clash->shift));
}
