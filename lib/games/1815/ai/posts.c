/* What it is worth to a unit to end a move, a retreat or an advance in a hex. */
#include "games/1815/ai/expert.h"

#define CROWDING (2 * W15_WORTH) /* besides the disruption */

void wgi_w15_start_posting(w15_posting *posting, const wg_state *state, int32_t unit,
                           int32_t effect)
{
    posting->unit = unit;
    posting->side = w15_side_of(state, unit);
    posting->effect = effect;
    posting->is_moving = w15_phase(state) == WG_W15_MOVEMENT && effect == WG_EFFECT_MOVE &&
                         posting->side == w15_active(state);
    posting->stake = wgi_w15_stake_of(state, unit);
    posting->defence = wgi_w15_effective_value(state, unit, false);
    if (effect == WG_EFFECT_RETREAT && !w15_is_marked(state, unit, WG_W15_DISRUPTED))
        posting->defence = (posting->defence + 1) / 2;
    wgi_w15_view_field(&posting->field, state, unit);
    if (posting->side == w15_active(state))
        wgi_w15_plan_offensive(&posting->offensive, &posting->field);
    wgi_w15_set_aims(&posting->aims, &posting->field, posting->side);

    W15_EACH_STACK (at, &posting->field, posting->side)
        posting->covers[at] = -1;

    /* Even the weakest unit must gain more by a step than the step costs. */
    const bool is_last = w15_turns_left(state) == 0;
    posting->pace =
        is_last ? 0 : 2 + W15_WORTH * w15_strength(state, unit) * posting->aims.pace / 1000;
}

/* What an advance gains from the enemies next to a hex: it holds the broken, and shuts others in.
 */
static int32_t grip_from(const w15_posting *posting, int32_t cell)
{
    const w15_field *field = &posting->field;
    int32_t grip = 0;
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t next = w15_neighbour(field->state, cell, direction);
        const int32_t at = w15_stack_at(field, 1 - posting->side, next);
        if (at < 0)
            continue;
        const w15_stack *stack = &field->stacks[at];
        const w15_ways_out ways = wgi_w15_ways_out(field, 1 - posting->side, next);
        if (stack->is_attacked && !w15_is_trapped(ways) &&
            w15_is_trapped(w15_closed_from(ways, (direction + 3) % W15_DIRECTIONS)))
            grip += w15_percent(stack->stake.all, 50);
        if (w15_turns_left(field->state) > 0)
            grip += w15_percent(W15_WORTH * stack->disrupted, W15_PIN);
    }
    return grip;
}

/* A new stack guards the flank of those next to it, and gives them a way out. */
static int32_t cover_from(w15_posting *posting, int32_t cell)
{
    const w15_field *field = &posting->field;
    int32_t cover = 0;
    for (int32_t direction = 0; direction < W15_DIRECTIONS; direction++) {
        const int32_t next = w15_neighbour(field->state, cell, direction);
        const int32_t at = w15_stack_at(field, posting->side, next);
        if (at < 0)
            continue;
        if (posting->covers[at] < 0) {
            w15_pressure pressure = wgi_w15_pressure(field, posting->side, next);
            const int32_t before = wgi_w15_danger(field->state, &field->stacks[at], pressure);
            pressure.friends++;
            posting->covers[at] =
                wgi_max(before - wgi_w15_danger(field->state, &field->stacks[at], pressure), 0);
        }
        cover += posting->covers[at];
    }
    return w15_percent(cover, W15_COVER);
}

/* The danger is what the unit adds to that of its stack, so it is negative for a rescue. */
static void weigh_company(w15_posting *posting, w15_post *post)
{
    const wg_state *state = posting->field.state;
    const int32_t army = w15_counter_of(state, posting->unit)->army;
    const int32_t at = w15_stack_at(&posting->field, posting->side, post->cell);
    w15_stack stack = at >= 0 ? posting->field.stacks[at]
                              : (w15_stack){.cell = (int16_t)post->cell, .army = (uint8_t)army};
    post->company = stack.count;
    if (stack.count >= w15_tables_of(state)->stacking[stack.army == army ? army : W15_ARMIES])
        post->crowding = CROWDING + 2 * (stack.stake.retreat + posting->stake.retreat);

    post->pressure = wgi_w15_pressure(&posting->field, posting->side, post->cell);
    post->defence = stack.defence + posting->defence;
    if (post->pressure.threat == 0)
        return;
    const int32_t before = wgi_w15_danger(state, &stack, post->pressure);
    const bool is_first = stack.count++ == 0;
    if (is_first && post->pressure.friends > 0)
        post->cover = cover_from(posting, post->cell);
    stack.defence = post->defence +
                    (is_first && posting->is_moving) * w15_percent(posting->defence, W15_COMPANY);
    w15_add_stake(&stack.stake, posting->stake);
    post->pressure.threat -= post->assault.silenced;
    post->danger = wgi_w15_danger(state, &stack, post->pressure) - before;
}

static int32_t ask_variants(const w15_posting *posting, const w15_post *post)
{
    const wg_state *state = posting->field.state;
    int32_t advice = 0;
    if (post->cell != w15_cell_of(state, posting->unit))
        advice = w15_advice_on_move(state, posting->effect, posting->unit, post->cell);
    for (int32_t direction = 0; direction < W15_DIRECTIONS && post->assault.targets > 0;
         direction++) {
        const int32_t target = w15_neighbour(state, post->cell, direction);
        if (w15_stack_at(&posting->field, 1 - posting->side, target) >= 0)
            return advice + w15_advice_on_attack(state, posting->unit, post->cell, target,
                                                 post->assault.gain);
    }
    return advice;
}

w15_post wgi_w15_weigh_post(w15_posting *posting, int32_t cell)
{
    const wg_state *state = posting->field.state;
    const bool is_in_zone = w15_in_enemy_zone(state, posting->side, cell);
    w15_post post = {.cell = cell, .march = wgi_w15_march_to_aim(&posting->aims, cell)};
    post.progress = -posting->pace * post.march;
    if (posting->is_moving && (is_in_zone || w15_is_artillery(state, posting->unit)))
        post.assault = wgi_w15_assault_from(&posting->offensive, posting->unit, cell);
    else if (is_in_zone && !posting->is_moving && posting->effect == WG_EFFECT_MOVE)
        post.grip = grip_from(posting, cell);
    if (w15_is_to_be_taken(state, posting->side, cell))
        post.capture = w15_percent(wgi_w15_prize_at(state, cell), W15_CAPTURE);
    weigh_company(posting, &post);
    if (state->rules->rates_effects)
        post.advice = ask_variants(posting, &post);
    post.worth = post.progress + post.assault.gain + post.grip + post.cover + post.capture +
                 post.advice - post.danger - post.crowding;
    return post;
}

void wgi_w15_describe_unit(const wg_state *state, int32_t unit, wgi_features *list)
{
    const w15_counter *counter = w15_counter_of(state, unit);
    wgi_w15_describe_time(state, counter->side, list);
    wgi_feature_among(list, counter->type, WG_W15_LEADER);
    wgi_feature(list, w15_strength(state, unit), 8);
    wgi_feature(list, counter->shock, 2);
    wgi_feature(list, w15_tables_of(state)->stacking[counter->army], 4);
    wgi_feature_if(list, w15_tables_of(state)->nation_recovers[counter->nation]);
    wgi_feature_if(list, counter->is_old_guard);
    wgi_feature_if(list, w15_is_marked(state, unit, WG_W15_REDUCED));
    wgi_feature_if(list, w15_is_marked(state, unit, WG_W15_DISRUPTED));
    wgi_feature_if(list, w15_is_marked(state, unit, WG_W15_OUT_OF_COMMAND));
    wgi_feature_if(list, w15_is_marked(state, unit, WG_W15_OUT_OF_SUPPLY));
    wgi_feature_if(list, w15_piece_of(state, unit)->blown != 0);
}

static void describe_terms(const w15_post *post, const w15_post *usual, wgi_features *list)
{
    wgi_feature(list, post->worth - usual->worth, W15_WORTH);
    wgi_feature(list, post->march - usual->march, 4);
    wgi_feature(list, post->danger - usual->danger, W15_WORTH);
    wgi_feature(list, post->assault.gain - usual->assault.gain, W15_WORTH);
    wgi_feature(list, post->assault.at_once - usual->assault.at_once, 2 * W15_WORTH);
    wgi_feature(list, post->pressure.threat - usual->pressure.threat, 16 * W15_SHARES);
    wgi_feature(list, post->march, 32);
    wgi_feature(list, post->danger, 2 * W15_WORTH);
    wgi_feature(list, post->capture, 8 * W15_WORTH);
    wgi_feature(list, post->cover, W15_WORTH);
    wgi_feature(list, post->grip, 2 * W15_WORTH);
    wgi_feature_if(list, post->crowding > 0);
}

static void describe_assault(const w15_assault *assault, wgi_features *list)
{
    wgi_feature(list, assault->gain, 3 * W15_WORTH);
    wgi_feature(list, assault->at_once, 3 * W15_WORTH);
    wgi_feature(list, assault->targets, 2);
    wgi_feature(list, assault->defence, 16 * W15_SHARES);
    wgi_feature(list, assault->attack, 2 * assault->defence + 1);
    wgi_feature(list, assault->help, 3 * assault->defence + 1);
    wgi_feature_if(list, assault->traps);
}

static int32_t gap_to_leader(const wg_state *state, int32_t unit, int32_t cell)
{
    int32_t least = 16;
    WGI_EACH_IN (leader, w15_tables_of(state)->leaders)
        if (w15_is_on_map(state, leader) &&
            w15_counter_of(state, leader)->army == w15_counter_of(state, unit)->army)
            least = wgi_min(least, w15_range(state, leader, cell));
    return least;
}

void wgi_w15_describe_post(const w15_posting *posting, const w15_post *post, const w15_post *usual,
                           wgi_features *list)
{
    const w15_field *field = &posting->field;
    const wg_state *state = field->state;
    const w15_hex *hex = w15_hex_at(state, post->cell);
    const w15_ways_out ways = wgi_w15_ways_out(field, posting->side, post->cell);
    const int32_t gap = wgi_w15_gap_to_nearest(field, 1 - posting->side, post->cell) / 2;
    describe_terms(post, usual, list);
    describe_assault(&post->assault, list);
    wgi_feature(list, post->pressure.threat, 32 * W15_SHARES);
    wgi_feature(list, post->pressure.threat, 4 * W15_SHARES * post->defence + 1);
    wgi_feature(list, post->pressure.support, 48 * W15_SHARES);
    wgi_feature(list, post->pressure.friends, 3);
    wgi_feature(list, post->company, 2);
    wgi_feature(list, post->defence, 16);
    wgi_feature(list, wgi_w15_strength_near(field, 1 - posting->side, post->cell, 20),
                64 * W15_SHARES);
    wgi_feature(list, wgi_w15_strength_near(field, posting->side, post->cell, 20), 64 * W15_SHARES);
    wgi_feature(list, w15_count_directions(ways.open), 6);
    wgi_feature_if(list, ways.to_friends != 0);
    wgi_feature_among(list, gap - 1, 6);
    wgi_feature(list, gap, 8);
    wgi_feature(list, gap_to_leader(state, posting->unit, post->cell), 8);
    wgi_feature(list, w15_terrain_of(state, hex->cover)->shift, 2);
    wgi_feature(list, w15_terrain_of(state, hex->height)->shift, 1);
    wgi_feature(list, w15_count_directions(hex->live_brooks), 3);
    wgi_feature(list, w15_tables_of(state)->road_ranges[post->cell], 4);
    wgi_feature_if(list, hex->roads != 0);
    wgi_feature_if(list, hex->objective != 0);
}
