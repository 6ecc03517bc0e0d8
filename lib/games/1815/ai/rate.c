/* How bots rate the legal actions. */
#include "core/play/reach.h"
#include "games/1815/ai/ai.h"

#define NEVER (-1000)
#define MP_PENALTY 4    /* for each movement point, so that a step must be worth its cost */
#define LONGEST_QUEUE 3 /* of full hexes, that a piece looks for a way through */

static int32_t crowding(const wg_state *state, int32_t piece, int32_t cell)
{
    return wgi_w15_would_overstack(state, piece, cell) ? -8 * W15_POINT : 0;
}

static int32_t worth_of_stopping(w15_planner *planner, int32_t piece, int32_t cell)
{
    return wgi_w15_worth_of_hex(planner, piece, cell) + crowding(planner->state, piece, cell);
}

/* Lets variants adjust the rating of a move, an arrival or a retreat. */
static int32_t advise(const wg_state *state, int32_t type, int32_t piece, int32_t to,
                      int32_t rating)
{
    return WGI_RATE_EFFECT(state, rating, type, W15_OF(state, piece), .to = to, .amount = 1);
}

static w15_mover after_step(const wg_state *state, const w15_mover *mover, int32_t direction)
{
    return (w15_mover){mover->piece, w15_neighbour(state, mover->cell, direction),
                       mover->left - wgi_w15_cost_of_step(state, mover, direction), true};
}

/*
 * What it is worth to have come to a hex. A full one is worth no more than the way on from it:
 * else a piece would step into it, find nothing better beyond, step back, and do the same again.
 */
static int32_t worth_of_passing(w15_planner *planner, const w15_mover *mover, int32_t queue)
{
    const wg_state *state = planner->state;
    const int32_t worth = wgi_w15_worth_of_hex(planner, mover->piece, mover->cell);
    int32_t best = worth + crowding(state, mover->piece, mover->cell);
    if (best == worth || queue == 0 || w15_hex_at(state, mover->cell)->objective != 0)
        return best;
    WGI_EACH_BIT (action, wgi_w15_ways_on(state, mover)) {
        if (best >= worth || !w15_is_direction((wg_action)action))
            continue;
        const w15_mover next = after_step(state, mover, (wg_action)action - W15_FIRST_DIRECTION);
        best = wgi_max(best, worth_of_passing(planner, &next, queue - 1) -
                                 MP_PENALTY * (mover->left - next.left));
    }
    return wgi_min(best, worth);
}

/* What a step gains. */
static int32_t rate_step(w15_planner *planner, const w15_mover *mover, int32_t here,
                         wg_action action)
{
    const wg_state *state = planner->state;
    if (!w15_is_direction(action))
        return action == W15_EXIT ? W15_POINT * w15_strength(state, mover->piece) : NEVER;
    const w15_mover next = after_step(state, mover, action - W15_FIRST_DIRECTION);
    const int32_t gain = worth_of_passing(planner, &next, LONGEST_QUEUE) - here -
                         MP_PENALTY * (mover->left - next.left);
    return advise(state, WG_EFFECT_MOVE, mover->piece, next.cell, gain);
}

/* For a step that must be taken. */
static int32_t rate_hex(w15_planner *planner, int32_t type, int32_t piece, int32_t to)
{
    return advise(planner->state, type, piece, to, worth_of_stopping(planner, piece, to));
}

static void rate_steps(w15_planner *planner, const wg_action *actions, int32_t count,
                       int32_t *ratings)
{
    const wg_state *state = planner->state;
    const w15_mover mover = wgi_w15_mover_in(state, wgi_top(state));
    const bool is_entry = mover.cell == WGI_NO_CELL;
    const int32_t here = is_entry ? 0 : worth_of_stopping(planner, mover.piece, mover.cell);
    for (int32_t at = actions[0] == WGI_DONE; at < count; at++)
        ratings[at] = is_entry ? rate_hex(planner, WG_EFFECT_ARRIVAL, mover.piece,
                                          w15_hex_in(state, actions[at]))
                               : rate_step(planner, &mover, here, actions[at]);
}

/* A single step is rated just below the whole move to its hex, which saves a decision. */
WGI_NOINLINE static void rate_whole_moves(w15_planner *planner, const wg_action *actions,
                                          int32_t count, int32_t *ratings)
{
    const wg_state *state = planner->state;
    const w15_mover mover = wgi_w15_mover_in(state, wgi_top(state));
    const bool is_entry = mover.cell == WGI_NO_CELL;
    const int32_t here = is_entry ? 0 : worth_of_stopping(planner, mover.piece, mover.cell);
    wgi_reach reach;
    state->rules->game->reach(state, wgi_top(state), wgi_start_reach(&reach, state));
    for (int32_t at = actions[0] == WGI_DONE; at < count; at++) {
        const bool is_step = w15_is_direction(actions[at]);
        const int32_t to = is_step
                               ? w15_neighbour(state, mover.cell, actions[at] - W15_FIRST_DIRECTION)
                               : w15_hex_in(state, actions[at]);
        const wgi_path *path = to != WGI_NO_CELL ? wgi_path_to(&reach.paths, to) : NULL;
        if (path == NULL) {
            ratings[at] = rate_step(planner, &mover, here, actions[at]);
            continue;
        }
        const int32_t gain =
            worth_of_stopping(planner, mover.piece, to) - here - MP_PENALTY * path->cost;
        ratings[at] =
            advise(state, is_entry ? WG_EFFECT_ARRIVAL : WG_EFFECT_MOVE, mover.piece, to, gain) -
            is_step;
    }
}

static bool gains_by_moving(w15_planner *planner, int32_t piece)
{
    const wg_state *state = planner->state;
    const w15_mover mover = wgi_w15_mover_at_rest(state, piece);
    if (mover.cell == WGI_NO_CELL)
        return true;
    const int32_t here = worth_of_stopping(planner, piece, mover.cell);
    WGI_EACH_BIT (action, wgi_w15_ways_on(state, &mover))
        if (rate_step(planner, &mover, here, (wg_action)action) > 0)
            return true;
    return false;
}

/* For speed, only the first piece that gains by moving is rated above "done". */
static void rate_moves(w15_planner *planner, const wg_action *actions, int32_t count,
                       int32_t *ratings)
{
    bool is_found = false;
    for (int32_t at = 1; at < count; at++) {
        const bool gains = !is_found && gains_by_moving(planner, actions[at] - W15_FIRST_PIECE);
        ratings[at] = gains ? W15_POINT : -1;
        is_found |= gains;
    }
}

/* Variants are asked about each attacker, and the best answer counts. */
static int32_t rate_attack(const wg_state *state, const w15_attack *attack, int32_t cell)
{
    const wgi_set attackers = wgi_set_or(attack->adjacent, attack->guns);
    const int32_t worth = wgi_w15_worth_of_attack(state, attack);
    if (!state->rules->rates_effects || wgi_set_is_empty(attackers))
        return worth;
    int32_t best = INT32_MIN;
    WGI_EACH_IN (unit, attackers)
        best = wgi_max(best, w15_advise_attack(state, unit, w15_cell_of(state, unit), cell, worth));
    return best;
}

/* A hex is rated by an attack with all that can reach it. */
static void rate_targets(const wg_state *state, const wg_action *actions, int32_t count,
                         int32_t *ratings)
{
    w15_front front;
    (void)wgi_w15_survey(state, 0, &front);
    for (int32_t at = actions[0] == WGI_DONE; at < count; at++) {
        const int32_t cell = w15_hex_in(state, actions[at]);
        const w15_target *target = &front.targets[wgi_w15_target_at(&front, cell)];
        const w15_attack attack = {.adjacent = target->adjacent,
                                   .guns = target->guns,
                                   .defenders =
                                       wgi_w15_units_at(state, 1 - wgi_top(state)->player, cell)};
        ratings[at] = rate_attack(state, &attack, cell) + wgi_set_is_empty(target->adjacent);
    }
}

/* What adding a unit, a charge or a hex to the open attack gains. */
static int32_t rate_addition(const wg_state *state, const wgi_step *step, wg_action action)
{
    w15_attack attack = wgi_w15_attack_in(state, step);
    const int32_t unit = w15_piece_in(state, action);
    if (unit == WG_W15_NONE)
        return -4 * W15_POINT;
    const int32_t before = wgi_w15_worth_of_attack(state, &attack);
    if (step->kind == W15_STEP_CHARGE) {
        wgi_set_add(&attack.chargers, unit);
        const bool tires = w15_counter_of(state, unit)->type == WG_W15_CAVALRY;
        return wgi_w15_worth_of_attack(state, &attack) - before -
               tires * W15_POINT * w15_strength(state, unit) / 6;
    }
    const bool is_adjacent = w15_in_enemy_zone(state, step->player, w15_cell_of(state, unit));
    wgi_set_add(is_adjacent ? &attack.adjacent : &attack.guns, unit);
    return w15_advise_attack(state, unit, w15_cell_of(state, unit),
                             wgi_w15_lowest_hex(state, &attack.defenders),
                             wgi_max(wgi_w15_worth_of_attack(state, &attack) - before, 0) + 1);
}

/* Unless a variant advises it, a unit advances only to take an objective. */
static int32_t rate_advance(const wg_state *state, int32_t unit)
{
    const int32_t enemy_side = 1 - w15_side_of(state, unit);
    int32_t best = -1;
    WGI_EACH_IN (enemy, w15_tables_of(state)->sides[enemy_side]) {
        const int32_t cell = w15_piece_of(state, enemy)->origin;
        if (cell == WGI_NO_CELL)
            continue;
        const bool gains =
            w15_hex_at(state, cell)->objective != 0 && !wgi_w15_would_overstack(state, unit, cell);
        const int32_t worth = gains ? W15_POINT * w15_strength(state, unit) : -1;
        best = wgi_max(best, advise(state, WG_EFFECT_MOVE, unit, cell, worth));
    }
    return best;
}

static int32_t rate_one(w15_planner *planner, const wgi_step *step, wg_action action)
{
    const wg_state *state = planner->state;
    const int32_t unit = w15_piece_in(state, action);
    switch (step->kind) {
    case W15_STEP_ASSIGN:
    case W15_STEP_CHARGE:
        return rate_addition(state, step, action);
    case W15_STEP_LOSS:
        return -W15_POINT * w15_strength(state, unit) /
               (w15_is_marked(state, unit, WG_W15_REDUCED) ? 1 : 2);
    case W15_STEP_ADVANCE:
        return rate_advance(state, unit);
    case W15_STEP_ADVANCE_TO:
    case W15_STEP_RETREAT_TO:
        return rate_hex(planner,
                        step->kind == W15_STEP_RETREAT_TO ? WG_EFFECT_RETREAT : WG_EFFECT_MOVE,
                        step->args[W15_ARG_PIECE],
                        w15_neighbour(state, w15_cell_of(state, step->args[W15_ARG_PIECE]),
                                      action - W15_FIRST_DIRECTION));
    case W15_STEP_HIDE:
        return W15_POINT * (1 + (w15_hex_at(state, w15_hex_in(state, action))->objective != 0));
    default:
        return 0;
    }
}

void wgi_w15_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings)
{
    const wgi_step *step = wgi_top(state);
    w15_planner planner;
    w15_start_planner(&planner, state, step->player);
    if (step->kind == W15_STEP_MOVE)
        rate_moves(&planner, actions, count, ratings);
    else if (wgi_offers_whole_moves(state))
        rate_whole_moves(&planner, actions, count, ratings);
    else if (step->kind == W15_STEP_MOVE_HEX)
        rate_steps(&planner, actions, count, ratings);
    else if (step->kind == W15_STEP_DECLARE)
        rate_targets(state, actions, count, ratings);
    else
        for (int32_t at = actions[0] == WGI_DONE; at < count; at++)
            ratings[at] = rate_one(&planner, step, actions[at]);
}
