/* What bots expect of an attack, of standing in a hex, and of a position. */
#include "games/1815/ai/ai.h"

#define MARCH 8 /* a movement point nearer the goal */

/* What one side stands to lose, in ratings. */
typedef struct stake {
    int32_t all, step, retreat;
} stake;

static stake stake_of(const wg_state *state, const wgi_set *units, bool guns_escape)
{
    stake at = {0, 0, 0};
    WGI_EACH_IN (unit, *units) {
        const int32_t worth = W15_POINT * w15_strength(state, unit);
        const int32_t step = w15_is_marked(state, unit, WG_W15_REDUCED) ? worth : worth / 2;
        const bool is_lost =
            w15_counter_of(state, unit)->type == WG_W15_FOOT_ARTILLERY && !guns_escape;
        at.step = at.all == 0 ? step : wgi_min(at.step, step);
        at.all += worth;
        at.retreat += is_lost                                        ? worth
                      : w15_is_marked(state, unit, WG_W15_DISRUPTED) ? 0
                                                                     : worth / 4;
    }
    return at;
}

static int32_t worth_of_objective(const wg_state *state, int32_t cell)
{
    const int32_t objective = cell != WGI_NO_CELL ? w15_hex_at(state, cell)->objective - 1 : -1;
    return objective >= 0 ? W15_POINT * w15_tables_of(state)->objectives[objective].points : 0;
}

int32_t wgi_w15_worth_of_attack(const wg_state *state, const w15_attack *attack)
{
    w15_odds odds;
    wgi_w15_find_odds(state, attack, &odds);
    const bool is_pure = wgi_set_is_empty(attack->adjacent);
    const stake own = stake_of(state, &attack->adjacent, false);
    const stake enemy = stake_of(state, &attack->defenders, is_pure);
    const int32_t prize = worth_of_objective(state, odds.sum.cell) / (is_pure ? 3 : 1);
    const int32_t worths[W15_RESULTS] = {[W15_EX] = enemy.step - own.step,
                                         [W15_AR] = -own.retreat,
                                         [W15_AL] = -own.retreat - own.step,
                                         [W15_AE] = -own.all,
                                         [W15_DR] = prize + enemy.retreat + W15_POINT / 2,
                                         [W15_DL] = prize + enemy.retreat + enemy.step,
                                         [W15_DE] = prize + enemy.all};
    int32_t total = 0;
    for (int32_t roll = 1; roll <= 6; roll++)
        total += worths[wgi_w15_result(state, &odds, roll)];
    return total / 6;
}

static bool may_yet_join(const wg_state *state, int32_t unit, int32_t distance)
{
    const int32_t cell = w15_cell_of(state, unit);
    return distance <= 3 && !w15_is_marked(state, unit, WG_W15_MOVED) &&
           !w15_in_enemy_zone(state, w15_side_of(state, unit), cell);
}

/* The attack that a unit would have to make from a hex, with the friends who should be in it. */
static int32_t worth_of_contact(const wg_state *state, int32_t unit, int32_t cell)
{
    const wgi_set *units = w15_position_of(state)->units;
    const int32_t side = w15_side_of(state, unit);
    w15_attack attack = {.adjacent = wgi_set_with(WGI_EMPTY_SET, unit)};
    WGI_EACH_IN (enemy, units[1 - side])
        if (w15_distance(state, cell, w15_cell_of(state, enemy)) == 1)
            wgi_set_add(&attack.defenders, enemy);

    const int32_t target = wgi_w15_lowest_hex(state, &attack.defenders);
    int32_t helpers = 0;
    WGI_EACH_IN (other, units[side]) {
        const int32_t distance = w15_distance(state, target, w15_cell_of(state, other));
        const bool is_gun = w15_is_artillery(state, other);
        if (other == unit || !wgi_is_allowed(w15_objection_to_attacking(state, other)))
            continue;
        if (distance == 1 || (!is_gun && may_yet_join(state, other, distance) && helpers++ < 4))
            wgi_set_add(&attack.adjacent, other);
        else if (is_gun && distance == 2)
            wgi_set_add(&attack.guns, other);
    }
    return w15_advise_attack(state, unit, cell, target, wgi_w15_worth_of_attack(state, &attack));
}

static bool is_in_gun_range(const wg_state *state, int32_t side, int32_t cell)
{
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t next = w15_neighbour(state, cell, direction);
        if (next != WGI_NO_CELL && w15_in_enemy_zone(state, side, next))
            return true;
    }
    return false;
}

/* A leader keeps as much of his army as he can well within his radius. */
static int32_t worth_to_leader(const wg_state *state, int32_t leader, int32_t cell)
{
    const w15_counter *counter = w15_counter_of(state, leader);
    int32_t worth = 0;
    WGI_EACH_IN (unit, w15_position_of(state)->units[counter->side]) {
        const int32_t beyond =
            w15_distance(state, cell, w15_cell_of(state, unit)) - counter->radius / 2;
        if (w15_counter_of(state, unit)->army == counter->army)
            worth -= MARCH * wgi_max(0, wgi_min(beyond, 3 * counter->radius / 2)) / 2;
    }
    return worth;
}

bool wgi_w15_would_overstack(const wg_state *state, int32_t piece, int32_t cell)
{
    const int32_t side = w15_side_of(state, piece);
    if (w15_is_leader(state, piece) || !w15_holds(state, side, cell))
        return false;
    const bool is_alone = wgi_set_has(&w15_position_of(state)->units[side], piece) &&
                          w15_cell_of(state, piece) == cell &&
                          !wgi_cells_has(w15_stacked_hexes(state), cell);
    const wgi_set there = is_alone ? WGI_EMPTY_SET : wgi_w15_units_at(state, side, cell);
    return wgi_w15_is_overstacked(state, wgi_set_with(there, piece));
}

int32_t wgi_w15_worth_of_hex(w15_planner *planner, int32_t piece, int32_t cell)
{
    const wg_state *state = planner->state;
    const w15_counter *counter = w15_counter_of(state, piece);
    const w15_hex *hex = w15_hex_at(state, cell);
    int32_t worth = -MARCH * wgi_w15_march(planner, cell);
    if (counter->type == WG_W15_LEADER)
        return worth + worth_to_leader(state, piece, cell);

    const bool is_gun = counter->gait == W15_WHEELED;
    if (hex->objective != 0 && !is_gun)
        worth += worth_of_objective(state, cell) / 4;
    if (w15_in_enemy_zone(state, counter->side, cell)) {
        const bool is_able = !is_gun && wgi_is_allowed(w15_objection_to_attacking(state, piece)) &&
                             w15_phase(state) == WG_W15_MOVEMENT;
        return worth + (is_able ? worth_of_contact(state, piece, cell)
                                : -W15_POINT * w15_strength(state, piece) / 2 - 2 * MARCH);
    }
    if (!is_in_gun_range(state, counter->side, cell))
        return worth;
    const int32_t cover =
        w15_terrain_of(state, hex->cover)->shift + w15_terrain_of(state, hex->height)->shift;
    return worth + MARCH * cover + (is_gun ? W15_POINT : 0);
}

/* A bonus, in hundredths of a point, for units that are in good order and near their goal. */
static int32_t bonus_of(const wg_state *state, int32_t side)
{
    w15_planner planner;
    w15_start_planner(&planner, state, side);
    int32_t bonus = 0;
    WGI_EACH_IN (unit, w15_position_of(state)->units[side]) {
        const w15_piece *piece = w15_piece_of(state, unit);
        const int32_t march = wgi_min(wgi_w15_march(&planner, piece->cell), 60);
        bonus += w15_strength(state, unit) *
                 (60 - march - 25 * w15_is_marked(state, unit, WG_W15_DISRUPTED) -
                  12 * (piece->blown != 0));
    }
    return bonus;
}

/* The margin, and a bonus that fades as the last turn comes. */
int32_t wgi_w15_evaluate(const wg_state *state)
{
    const int32_t turns_left = w15_tables_of(state)->last_turn - w15_position_of(state)->turn;
    return 100 * wgi_w15_margin(state) +
           (bonus_of(state, WG_W15_FRENCH) - bonus_of(state, WG_W15_ALLIED)) *
               wgi_min(turns_left, 3) / 3;
}
