/* Both armies as stacks, and the danger that each puts the other in. */
#include "games/1815/ai/field.h"

#define FAR_OFF 1000
#define MAX_STRENGTH 1000 /* of a stack, as far as pressure goes */
#define FADE 8            /* the movement points over which a stack's pressure falls to nothing */
#define SUPPORT_RANGE 12
#define TYPICAL_STEP (3 * W15_WORTH)

/* The chance, in sixths, that a unit is in command if its leaders stay where they are (W-17). */
static int32_t command_of(const wg_state *state, const wgi_set *leaders, int32_t unit)
{
    int32_t best = 0;
    WGI_EACH_IN (leader, *leaders) {
        const w15_counter *counter = w15_counter_of(state, leader);
        if (counter->army == w15_counter_of(state, unit)->army &&
            w15_range(state, leader, w15_cell_of(state, unit)) <= counter->radius)
            best = wgi_max(best, counter->activation == 0 ? 6 : counter->activation + 1);
    }
    return wgi_min(best, 6);
}

static w15_stack *stack_for(w15_field *field, int32_t side, int32_t unit)
{
    const int32_t cell = w15_cell_of(field->state, unit);
    if (field->places[cell] == W15_NO_STACK) {
        field->places[cell] = (uint16_t)field->end[side];
        field->stacks[field->end[side]++] =
            (w15_stack){.cell = (int16_t)cell, .army = w15_counter_of(field->state, unit)->army};
    }
    return &field->stacks[field->places[cell]];
}

static void add_unit(w15_stack *stack, const wg_state *state, int32_t unit, int32_t command)
{
    const w15_piece *piece = w15_piece_of(state, unit);
    const w15_counter *counter = w15_counter_of(state, unit);
    const int32_t strength = w15_strength(state, unit);
    const bool is_disrupted = (piece->marks & WG_W15_DISRUPTED) != 0;
    const bool is_weak = piece->blown != 0 || (piece->marks & WG_W15_OUT_OF_SUPPLY) != 0;
    const int32_t power = is_disrupted ? 0 : W15_SHARES * strength * command / (is_weak ? 12 : 6);
    const int32_t defence = counter->defence[(piece->marks & WG_W15_REDUCED) != 0];
    w15_add_stake(&stack->stake, wgi_w15_stake_of(state, unit));
    stack->count++;
    stack->army = stack->army == counter->army ? stack->army : W15_ARMIES;
    stack->strength += strength;
    stack->defence += wgi_w15_weakened(piece, defence, false);
    stack->disrupted += is_disrupted * strength;
    stack->power += power;
    stack->mobility += piece->blown != 0 ? 0 : power * w15_allowance(state, unit);
    stack->is_attacked |= piece->attack != 0 && counter->side != w15_active(state);
}

/* Whether a side has another turn after this one, and by day. */
static bool will_attack(const wg_state *state, int32_t side)
{
    const bool is_this_turn = side == WG_W15_ALLIED && w15_active(state) == WG_W15_FRENCH;
    const int32_t turn = w15_position_of(state)->turn + !is_this_turn;
    return turn <= w15_tables_of(state)->last_turn && !w15_tables_of(state)->is_night[turn];
}

/* The arrays are filled up to a whole number of blocks with a place far off the map. */
static void fill_arrays(w15_field *field, int32_t side)
{
    const wg_state *state = field->state;
    const bool attacks = will_attack(state, side);
    int32_t at = field->first[side];
    for (; at < field->end[side]; at++) {
        const w15_stack *stack = &field->stacks[at];
        const bool is_held = w15_in_enemy_zone(state, side, stack->cell);
        const int32_t allowance = stack->mobility / wgi_max(stack->power, 1);
        field->x[at] = state->rules->grid.points[stack->cell].x;
        field->y[at] = state->rules->grid.points[stack->cell].y;
        field->strength[at] =
            (int16_t)wgi_min(stack->strength - stack->disrupted / 2, MAX_STRENGTH);
        field->power[at] = (int16_t)(attacks * wgi_min(stack->power, MAX_STRENGTH));
        const int32_t road = w15_hex_at(state, stack->cell)->roads != 0 ? W15_ROAD_STRIDE : 0;
        field->range[at] = (int16_t)(is_held ? FADE : allowance * (100 + road) / 100 + W15_STRIDE);
    }
    for (; at % W15_BLOCK != 0; at++) {
        field->x[at] = field->y[at] = FAR_OFF;
        field->strength[at] = field->power[at] = field->range[at] = 0;
    }
    field->padded[side] = at;
}

static void list_stacks(w15_field *field, int32_t side, int32_t first)
{
    const wg_state *state = field->state;
    const w15_tables *tables = w15_tables_of(state);
    const wgi_set *units = &w15_position_of(state)->units[side];
    wgi_set leaders = wgi_set_and(tables->leaders, tables->sides[side]);
    WGI_EACH_IN (leader, leaders)
        if (!w15_is_on_map(state, leader))
            wgi_set_remove(&leaders, leader);

    /* Nothing asks what the side that is placing a piece will do next. */
    const bool is_placing = field->absent >= 0 && w15_side_of(state, field->absent) == side;
    field->first[side] = field->end[side] = first;
    WGI_EACH_IN (unit, *units)
        field->places[w15_cell_of(state, unit)] = W15_NO_STACK;
    WGI_EACH_IN (unit, *units)
        if (unit != field->absent)
            add_unit(stack_for(field, side, unit), state, unit,
                     is_placing ? 0 : command_of(state, &leaders, unit));
    fill_arrays(field, side);
}

void wgi_w15_view_field(w15_field *field, const wg_state *state, int32_t absent)
{
    field->state = state;
    field->absent = absent;
    list_stacks(field, WG_W15_FRENCH, 0);
    list_stacks(field, WG_W15_ALLIED, field->padded[WG_W15_FRENCH]);
}

static inline int16_t nearness(int16_t range, int16_t gap)
{
    const int16_t left = (int16_t)(range - gap);
    const int16_t some = left > 0 ? left : 0;
    return some < FADE ? some : FADE;
}

/* In W15_SHARES. `range` is in movement points. */
int32_t wgi_w15_strength_near(const w15_field *field, int32_t side, int32_t cell, int32_t range)
{
    const wgi_point point = field->state->rules->grid.points[cell];
    int32_t sum = 0;
    for (int32_t block = field->first[side]; block < field->padded[side]; block += W15_BLOCK)
        for (int32_t at = 0; at < W15_BLOCK; at++)
            sum += field->strength[block + at] *
                   nearness((int16_t)range, w15_gap(field, block + at, point));
    return sum * W15_SHARES / FADE;
}

/* In movement points. */
int32_t wgi_w15_gap_to_nearest(const w15_field *field, int32_t side, int32_t cell)
{
    const wgi_point point = field->state->rules->grid.points[cell];
    int32_t least = UINT8_MAX;
    W15_EACH_STACK (at, field, side)
        least = wgi_min(least, w15_gap(field, at, point));
    return least;
}

w15_pressure wgi_w15_pressure(const w15_field *field, int32_t side, int32_t cell)
{
    const wgi_point point = field->state->rules->grid.points[cell];
    int32_t sum = 0;
    for (int32_t block = field->first[1 - side]; block < field->padded[1 - side];
         block += W15_BLOCK)
        for (int32_t at = 0; at < W15_BLOCK; at++)
            sum += field->power[block + at] *
                   nearness(field->range[block + at], w15_gap(field, block + at, point));
    w15_pressure pressure = {.threat = sum / FADE};
    if (pressure.threat == 0)
        return pressure;
    pressure.support = wgi_w15_strength_near(field, side, cell, SUPPORT_RANGE);
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        pressure.friends +=
            w15_stack_at(field, side, w15_neighbour(field->state, cell, direction)) >= 0;
    return pressure;
}

/* The position's own zones would count the absent piece. */
static bool is_in_zone_of(const w15_field *field, int32_t side, int32_t cell)
{
    if (!w15_in_enemy_zone(field->state, 1 - side, cell))
        return false;
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++)
        if (w15_stack_at(field, side, w15_neighbour(field->state, cell, direction)) >= 0)
            return true;
    return false;
}

/* W-50 */
w15_ways_out wgi_w15_ways_out(const w15_field *field, int32_t side, int32_t cell)
{
    w15_ways_out ways = {0, 0};
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t to = w15_neighbour(field->state, cell, direction);
        if (w15_stack_at(field, side, to) >= 0)
            ways.to_friends |= 1U << direction;
        else if (to != WGI_NO_CELL && w15_stack_at(field, 1 - side, to) < 0 &&
                 !is_in_zone_of(field, 1 - side, to))
            ways.open |= 1U << direction;
    }
    return ways;
}

int32_t wgi_w15_danger(const wg_state *state, const w15_stack *stack, w15_pressure pressure)
{
    if (pressure.threat <= 0)
        return 0;
    const w15_hex *hex = w15_hex_at(state, stack->cell);
    const w15_terrain *cover = w15_terrain_of(state, hex->cover);
    const int32_t attack =
        w15_part(pressure.threat, W15_FRONTAGE, 100 + W15_SHELTER * pressure.friends);
    const int32_t all = attack * (W15_WORTH / W15_SHARES) + 1;
    const w15_clash clash = {
        .attack = attack,
        .defence = W15_SHARES * stack->defence,
        .shift = cover->shift + w15_terrain_of(state, hex->height)->shift,
        .shock = !cover->stops_charges,
        .prize = wgi_w15_prize_at(state, stack->cell),
        .trapped = W15_TRAP_RISK >> wgi_min(2 * pressure.friends, 4),
        .own = {all, wgi_min(all, TYPICAL_STEP), w15_percent(all, W15_SHAKEN), 0},
        .enemy = stack->stake};
    const int32_t loss = stack->count > 0 ? wgi_w15_weigh_clash(state, &clash) : clash.prize;
    if (loss <= 0)
        return 0;

    /* Friends nearby offer other targets, but an objective is always the first. */
    const int32_t others = clash.prize > 0 ? 0 : w15_percent(pressure.support, W15_SUPPORT);
    return w15_part(w15_percent(loss, W15_CAUTION), pressure.threat, pressure.threat + others);
}

/* A unit that could not retreat stakes all that it has on a retreat. */
static w15_stake stake_of_units(const w15_field *field, const wgi_set *units)
{
    w15_stake sum = {0, 0, 0, 0};
    WGI_EACH_IN (unit, *units) {
        w15_stake stake = wgi_w15_stake_of(field->state, unit);
        if (w15_is_trapped(wgi_w15_ways_out(field, w15_side_of(field->state, unit),
                                            w15_cell_of(field->state, unit))))
            stake = (w15_stake){stake.all, stake.step, stake.all, 0};
        w15_add_stake(&sum, stake);
    }
    return sum;
}

int32_t wgi_w15_weigh_attack(const w15_field *field, const w15_attack *attack)
{
    if (wgi_set_is_empty(attack->defenders) ||
        wgi_set_is_empty(wgi_set_or(attack->adjacent, attack->guns)))
        return 0;
    w15_odds odds;
    wgi_w15_find_odds(field->state, attack, &odds);
    const w15_clash clash = {.shock = odds.sum.modifier,
                             .prize = wgi_w15_prize_at(field->state, odds.sum.cell),
                             .own = stake_of_units(field, &attack->adjacent),
                             .enemy = stake_of_units(field, &attack->defenders)};
    int32_t worth = wgi_w15_weigh_column(field->state, &clash, odds.column);
    WGI_EACH_IN (unit, attack->chargers)
        worth -= wgi_w15_cost_of_charging(field->state, unit);

    /* Between columns, more strength is a step towards the next. */
    return worth + wgi_min(w15_part(odds.sum.attack, 4, odds.sum.defence), 20);
}
