/* For bots: lets variants adjust the ratings of the actions that lead to attacks and moves. */
#include "games/1776/ai/ai.h"

#define DETOUR (-100) /* the rating of a step that the plan does not call for */

static int32_t advise_attack(const wg_state *state, int32_t side, int32_t cell, int32_t kind,
                             int32_t rating)
{
    return WGI_RATE_EFFECT(state, rating, WG_EFFECT_ATTACK, .player = side, .cell = cell,
                           .kind = kind, .amount = 1, .result = WG_AR_NONE);
}

/* Until a force is picked, the move is that of all the side's units in the hex. */
int32_t wgi_ar_advise_move(const wg_state *state, int32_t task, int32_t side, int32_t cell,
                           int32_t to, int32_t rating)
{
    if (!state->rules->rates_effects)
        return rating;
    const int32_t kind = task == AR_STEP_FORCE      ? WG_AR_STEP
                         : task == AR_STEP_MARCH_ON ? WG_AR_FORCED_MARCH
                                                    : WG_AR_VOYAGE;
    const int32_t direction =
        kind != WG_AR_VOYAGE ? wgi_direction_to(&state->rules->grid, cell, to) : AR_NONE;
    const int32_t cost = direction >= 0 ? ar_hex_of(state, cell)->costs[direction] : 0;
    const int32_t units = WG_AR_OF(side) | (ar_any(state, cell, AR_THE_FORCE) ? AR_THE_FORCE : 0);
    return WGI_RATE_EFFECT(state, rating, WG_EFFECT_MOVE, .player = side, .units = units,
                           .cell = ar_is_on_map(cell) ? cell : WG_AR_NONE, .to = to, .kind = kind,
                           .amount = 1, .result = cost);
}

/* A hex is also worth selecting for a step that only a variant thinks well of. */
static int32_t advise_selection(const wg_state *state, int32_t side, int32_t cell, int32_t rating)
{
    WGI_EACH_BIT (direction, (uint32_t)wgi_ar_exits(state, side, cell)) {
        const int32_t to = ar_neighbour(state, cell, (int32_t)direction);
        const int32_t advised = wgi_ar_advise_move(state, AR_STEP_FORCE, side, cell, to, DETOUR);
        if (advised > 0)
            rating = wgi_max(rating, advised);
    }
    return rating;
}

static int32_t advise(const wg_state *state, const wgi_step *step, wg_action action, int32_t rating)
{
    const int32_t side = step->player;
    const int32_t here = step->args[AR_HEX];
    const int32_t cell = ar_cell_of(state, action);
    if (action == AR_DO_OVERRUN)
        return advise_attack(state, side, here, WG_AR_OVERRUN, rating);
    if (action == AR_DO_ASSAULT || action == AR_DO_COUNTERATTACK)
        return advise_attack(state, side, here, wgi_ar_kind_of_attack(state, side, here), rating);
    if (cell == WGI_NO_CELL)
        return rating;
    switch (step->kind) {
    case AR_STEP_COMBAT:
        return advise_attack(state, side, cell, wgi_ar_kind_of_attack(state, side, cell), rating);
    case AR_STEP_MOVE:
        return advise_selection(state, side, cell, rating);
    case AR_STEP_FORCE:
    case AR_STEP_MARCH_ON:
    case AR_STEP_EMBARK:
    case AR_STEP_LAND:
        return wgi_ar_advise_move(state, step->kind, side, here, cell, rating);
    default:
        return rating;
    }
}

void wgi_ar_advise(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings)
{
    for (int32_t at = 0; at < count; at++)
        ratings[at] = advise(state, wgi_top(state), actions[at], ratings[at]);
}
