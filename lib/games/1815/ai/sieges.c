/*
 * The attacks that a side is building up as it moves. Units move one at a time, and the first to
 * come next to an enemy would look foolish alone, so a siege also counts those who can still join
 * it. A unit that faces several hexes is shared among them, as their defence is.
 */
#include "games/1815/ai/field.h"

#define ENOUGH 4 /* to 1 */
#define NEEDY 3  /* to 1 */
#define DETOUR 3 /* movement points, for each hex by which a way in lies further round a zone */

static int32_t power_of(const wg_state *state, int32_t unit)
{
    return W15_SHARES * wgi_w15_effective_value(state, unit, true);
}

static int32_t defence_around(const w15_field *field, int32_t side, int32_t cell)
{
    int32_t defence = 0;
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t at = w15_stack_at(field, side, w15_neighbour(field->state, cell, direction));
        defence += at >= 0 && !field->stacks[at].is_attacked ? field->stacks[at].defence : 0;
    }
    return defence;
}

/* W-41 to W-43 */
static void set_shift(const wg_state *state, w15_siege *siege, int32_t target)
{
    const w15_hex *hex = w15_hex_at(state, target);
    const bool has_brook = siege->clash.own.all > 0 && !siege->is_from_same_bank;
    siege->clash.shift = w15_terrain_of(state, hex->cover)->shift +
                         (siege->is_from_height ? 0 : w15_terrain_of(state, hex->height)->shift) +
                         (has_brook ? w15_terrain_of(state, W15_BROOK)->shift : 0);
}

/* Adds `share` / `whole` of a unit, which is in `cell` and has the target in a direction. */
static void join(const wg_state *state, w15_siege *siege, int32_t unit, int32_t cell,
                 int32_t direction, int32_t share, int32_t whole)
{
    const int32_t target = w15_neighbour(state, cell, direction);
    const w15_stake stake = wgi_w15_stake_of(state, unit);
    const bool is_across = w15_crossing(w15_hex_at(state, cell), direction) != W15_NO_BROOK;
    siege->clash.attack += wgi_max(w15_part(power_of(state, unit), share, whole), 1);
    w15_add_stake(&siege->clash.own, (w15_stake){w15_part(stake.all, share, whole) + 1, stake.step,
                                                 w15_part(stake.retreat, share, whole),
                                                 w15_part(stake.guns, share, whole)});
    siege->is_from_height |= !w15_is_low(state, cell);
    siege->is_from_same_bank |= !is_across;
    if (!is_across && w15_piece_of(state, unit)->blown == 0 &&
        !w15_terrain_of(state, w15_hex_at(state, target)->cover)->stops_charges)
        siege->clash.shock = wgi_max(siege->clash.shock, w15_counter_of(state, unit)->shock);
    set_shift(state, siege, target);
}

static void commit_unit(w15_offensive *offensive, int32_t unit)
{
    const w15_field *field = offensive->field;
    const int32_t cell = w15_cell_of(field->state, unit);
    const int32_t whole = defence_around(field, 1 - offensive->side, cell);
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t at =
            w15_stack_at(field, 1 - offensive->side, w15_neighbour(field->state, cell, direction));
        if (at >= 0 && !field->stacks[at].is_attacked)
            join(field->state, &offensive->sieges[at], unit, cell, direction,
                 field->stacks[at].defence, whole);
    }
}

static bool can_bombard(const w15_field *field, int32_t cell, int32_t target)
{
    int32_t blockers[2];
    return w15_gap(field, target, field->state->rules->grid.points[cell]) == 4 &&
           !field->stacks[target].is_attacked && !w15_is_night(field->state) &&
           wgi_is_allowed(wgi_w15_objection_to_sight(field->state, cell, field->stacks[target].cell,
                                                     blockers));
}

/* A gun is taken to support an attack if it can, and otherwise to fire on the weakest hex. */
static void commit_gun(w15_offensive *offensive, int32_t gun)
{
    const w15_field *field = offensive->field;
    w15_clash *best = NULL;
    W15_EACH_STACK (at, field, 1 - offensive->side) {
        w15_clash *clash = &offensive->sieges[at].clash;
        if (can_bombard(field, w15_cell_of(field->state, gun), at) &&
            (best == NULL ||
             ((clash->own.all > 0) != (best->own.all > 0) ? clash->own.all > 0
                                                          : clash->defence < best->defence)))
            best = clash;
    }
    if (best != NULL)
        best->attack += power_of(field->state, gun);
}

static void open_siege(w15_offensive *offensive, int32_t target)
{
    const wg_state *state = offensive->field->state;
    const w15_stack *stack = &offensive->field->stacks[target];
    offensive->sieges[target] = (w15_siege){.clash = {.defence = W15_SHARES * stack->defence,
                                                      .prize = wgi_w15_prize_at(state, stack->cell),
                                                      .enemy = stack->stake}};
    set_shift(state, &offensive->sieges[target], stack->cell);
}

static void sort_units(w15_offensive *offensive)
{
    const wg_state *state = offensive->field->state;
    const bool is_moving = w15_phase(state) < WG_W15_COMBAT;
    wgi_set guns = WGI_EMPTY_SET;
    WGI_EACH_IN (unit, w15_position_of(state)->units[offensive->side]) {
        const w15_piece *piece = w15_piece_of(state, unit);
        if (unit == offensive->field->absent || piece->attack != 0 ||
            !wgi_is_allowed(w15_objection_to_attacking(state, unit)))
            continue;
        if (w15_in_enemy_zone(state, offensive->side, piece->cell))
            commit_unit(offensive, unit);
        else if (is_moving && (piece->marks & WG_W15_MOVED) == 0 && piece->blown == 0 &&
                 piece->due == 0 && !w15_is_night(state))
            wgi_set_add(&offensive->helpers, unit);
        else if (w15_is_artillery(state, unit))
            wgi_set_add(&guns, unit);
    }
    WGI_EACH_IN (gun, guns)
        commit_gun(offensive, gun);
}

void wgi_w15_plan_offensive(w15_offensive *offensive, w15_field *field)
{
    const wg_state *state = field->state;
    offensive->field = field;
    offensive->side = w15_active(state);
    offensive->helpers = WGI_EMPTY_SET;
    offensive->needy_count = 0;
    W15_EACH_STACK (at, field, 1 - offensive->side)
        open_siege(offensive, at);
    if (w15_phase(state) < WG_W15_COMBAT ||
        wgi_find_step(state, WGI_STEP(W15_STEP_DECLARE)) != NULL)
        sort_units(offensive);

    W15_EACH_STACK (at, field, 1 - offensive->side) {
        const w15_clash *clash = &offensive->sieges[at].clash;
        if (clash->own.all > 0 || field->stacks[at].is_attacked)
            field->power[at] = (int16_t)w15_percent(field->power[at], 100 - W15_SILENCED);
        if (clash->own.all > 0 && clash->attack < NEEDY * clash->defence)
            offensive->needy[offensive->needy_count++] = (int16_t)at;
    }
}

/* For each hex round a target, the hundredths of a unit there that would count against it. */
static void find_shares(const w15_offensive *offensive, int32_t target, int32_t *shares)
{
    const w15_field *field = offensive->field;
    const w15_stack *stack = &field->stacks[target];
    const int32_t *limits = w15_tables_of(field->state)->stacking;
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t cell = w15_neighbour(field->state, stack->cell, direction);
        const int32_t own = w15_stack_at(field, offensive->side, cell);
        const bool is_closed =
            cell == WGI_NO_CELL || w15_holds(field->state, 1 - offensive->side, cell) ||
            (own >= 0 && field->stacks[own].count >= limits[field->stacks[own].army]);
        shares[direction] = is_closed ? 0
                                      : w15_part(100, stack->defence,
                                                 defence_around(field, 1 - offensive->side, cell));
    }
}

/* The other weak attacks that a helper could be wanted for. */
static int32_t rivals_for(const w15_offensive *offensive, int32_t target, wgi_point from,
                          int32_t range)
{
    int32_t rivals = 0;
    for (int32_t at = 0; at < offensive->needy_count; at++)
        rivals += offensive->needy[at] != target &&
                  w15_gap(offensive->field, offensive->needy[at], from) <= range;
    return rivals;
}

/* Reach is judged as the crow flies, over clear ground. */
static void count_helper(w15_offensive *offensive, int32_t target, int32_t unit,
                         const int32_t *shares)
{
    const wg_state *state = offensive->field->state;
    w15_siege *siege = &offensive->sieges[target];
    const wgi_point from = state->rules->grid.points[w15_cell_of(state, unit)];
    const int32_t allowance = w15_allowance(state, unit);
    const int32_t gap = w15_gap(offensive->field, target, from);
    if (gap > allowance + 2)
        return;
    const bool is_gun = w15_is_artillery(state, unit);
    int32_t best = is_gun ? 70 : 0;
    for (int32_t direction = 0; direction < W15_DIRECTIONS && !is_gun; direction++) {
        if (shares[direction] == 0)
            continue;
        const int32_t cell = w15_neighbour(state, offensive->field->stacks[target].cell, direction);
        const int32_t way = 2 * w15_range(state, unit, cell);
        const int32_t slack = allowance - way - DETOUR * (way + 2 - gap) / 2;
        if (slack < 0)
            continue;
        siege->approaches |= (uint32_t)(shares[direction] >= 50) << direction;
        best = wgi_max(best, slack >= 2 ? shares[direction] : shares[direction] / 2);
    }
    siege->help += w15_part(power_of(state, unit), best,
                            100 * (1 + rivals_for(offensive, target, from, allowance + 2)));
}

static int32_t weigh_as_it_is(const wg_state *state, const w15_siege *siege)
{
    w15_clash clash = siege->clash;
    clash.trapped = 100 * w15_is_trapped(siege->ways);
    return wgi_w15_weigh_clash(state, &clash);
}

static int32_t weigh_with_help(const wg_state *state, const w15_siege *siege)
{
    const int32_t now = weigh_as_it_is(state, siege);
    if (siege->clash.own.all == 0 || siege->help == 0)
        return now;
    w15_clash clash = siege->clash;
    const int32_t wanted = (ENOUGH + (clash.shift > 0)) * clash.defence - clash.attack;
    const int32_t help = wgi_max(0, wgi_min(siege->help, wanted));
    const int32_t staked = w15_part(help, W15_WORTH, W15_SHARES);
    clash.attack += help;
    clash.own.all += staked;
    clash.own.retreat += w15_percent(staked, W15_SHAKEN);
    clash.trapped = 100 * w15_is_trapped(siege->ways);
    WGI_EACH_BIT (direction, siege->approaches)
        if (w15_is_trapped(w15_closed_from(siege->ways, (int32_t)direction)))
            clash.trapped = wgi_max(clash.trapped, W15_TRAP_HOPE);
    const int32_t hoped = wgi_w15_weigh_clash(state, &clash) - w15_percent(staked, W15_HELP_COST);
    return now + w15_percent(wgi_max(hoped - now, 0), W15_HOPE);
}

static const w15_siege *surveyed(w15_offensive *offensive, int32_t target)
{
    const w15_field *field = offensive->field;
    w15_siege *siege = &offensive->sieges[target];
    if (siege->is_surveyed)
        return siege;
    int32_t shares[W15_DIRECTIONS];
    find_shares(offensive, target, shares);
    WGI_EACH_IN (unit, offensive->helpers)
        count_helper(offensive, target, unit, shares);
    siege->ways = wgi_w15_ways_out(field, 1 - offensive->side, field->stacks[target].cell);
    siege->worth = weigh_with_help(field->state, siege);
    siege->is_surveyed = true;
    return siege;
}

int32_t wgi_w15_worth_of_siege(w15_offensive *offensive, int32_t target)
{
    return offensive->sieges[target].clash.attack > 0 ? surveyed(offensive, target)->worth : 0;
}

static void add_gain(w15_assault *assault, const wg_state *state, const w15_siege *before,
                     const w15_siege *after)
{
    assault->gain += weigh_with_help(state, after) - before->worth;
    assault->at_once += weigh_as_it_is(state, after) - weigh_as_it_is(state, before);
    assault->attack += after->clash.attack;
    assault->defence += after->clash.defence;
    assault->help = wgi_max(assault->help, after->help);
    assault->targets++;
    assault->traps |= w15_is_trapped(after->ways);
}

static w15_assault bombardment_from(w15_offensive *offensive, int32_t gun, int32_t cell)
{
    const w15_field *field = offensive->field;
    w15_assault best = {0};
    W15_EACH_STACK (at, field, 1 - offensive->side) {
        if (!can_bombard(field, cell, at))
            continue;
        const w15_siege *before = surveyed(offensive, at);
        w15_siege after = *before;
        w15_assault assault = {0};
        after.clash.attack += power_of(field->state, gun);
        add_gain(&assault, field->state, before, &after);
        best = assault.gain >= best.gain ? assault : best;
    }
    return best;
}

w15_assault wgi_w15_assault_from(w15_offensive *offensive, int32_t unit, int32_t cell)
{
    const w15_field *field = offensive->field;
    const wg_state *state = field->state;
    w15_assault assault = {0};
    if (!wgi_is_allowed(w15_objection_to_attacking(state, unit)))
        return assault;
    if (!w15_in_enemy_zone(state, offensive->side, cell))
        return w15_is_artillery(state, unit) ? bombardment_from(offensive, unit, cell) : assault;

    const int32_t whole = defence_around(field, 1 - offensive->side, cell);
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t at =
            w15_stack_at(field, 1 - offensive->side, w15_neighbour(state, cell, direction));
        if (at < 0)
            continue;
        const w15_siege *before = surveyed(offensive, at);
        w15_siege after = *before;
        join(state, &after, unit, cell, direction, field->stacks[at].defence, whole);
        after.ways = w15_closed_from(after.ways, (direction + 3) % W15_DIRECTIONS);
        add_gain(&assault, state, before, &after);
        if (before->clash.own.all == 0)
            assault.silenced += w15_percent(field->power[at], W15_SILENCED);
    }
    return assault;
}
