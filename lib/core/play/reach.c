#include "core/play/reach.h"

#include "core/state/words/sentences.h"

const wgi_step *wgi_marching_step(const wg_state *state)
{
    const bool is_marching =
        state->player >= 0 && wgi_is_among(wgi_top(state), state->rules->game->marching_steps);
    return is_marching ? wgi_top(state) : NULL;
}

wgi_paths *wgi_start_reach(wgi_reach *reach, const wg_state *state)
{
    wgi_paths_start(&reach->paths, &state->rules->grid, reach->nodes, WGI_MAX_REACH);
    return &reach->paths;
}

wg_status wgi_end_reach(const wgi_reach *reach, wg_error *err)
{
    if (reach->paths.overflowed)
        return wgi_fail(err, WG_ERROR_LIMIT, "more than %d hexes are in reach", WGI_MAX_REACH);
    return WG_OK;
}

bool wgi_is_asked_in_passing(const wg_state *state, int32_t depth, int32_t next)
{
    const wgi_game *game = state->rules->game;
    const wgi_step *move = &state->steps[depth - 1];
    if (state->depth <= depth || state->player != move->player ||
        !wgi_is_among(move, game->marching_steps) || !wgi_is_offered(state, WGI_DONE))
        return false;
    for (const wgi_step *above = move + 1; above <= wgi_top(state); above++) {
        const wgi_variant_step *own = state->rules->steps[above->kind].own;
        if (own == NULL || (own->def.flags & WG_STEP_IN_PASSING) == 0)
            return false;
    }

    /* Where the piece can go no further, this is its last hex, and the question is worth asking. */
    wgi_reach reach;
    wgi_start_reach(&reach, state)->goal = next;
    game->reach(state, move, &reach.paths);
    const wgi_path *end = wgi_path_to(&reach.paths, next);
    return end != NULL && wgi_next_on_path(&reach.paths, end, NULL) == end;
}

/* If the search overflows, what it found still has paths, and single steps lead to the rest. */
void wgi_offer_reach(wg_state *state)
{
    const wg_action first = state->rules->first_blocks[WG_ACTION_CELL]->first;
    wgi_reach reach;
    state->rules->game->reach(state, wgi_top(state), wgi_start_reach(&reach, state));
    for (const wgi_path *path = reach.nodes; path < reach.nodes + reach.paths.count; path++)
        if (wgi_is_a_move(path))
            wgi_offer(state, first + path->cell);
}

bool wgi_may_only_step_or_stop(const wg_state *state)
{
    WGI_EACH_CELL (action, wgi_legal_words(state), state->legal_words) {
        const int32_t kind = wgi_block_of(state->rules, action)->kind;
        if (action != WGI_DONE && kind != WG_ACTION_CELL && kind != WG_ACTION_DIRECTION)
            return false;
    }
    return wgi_is_offered(state, WGI_DONE);
}

wg_status wgi_refuse_whole_move(const wg_state *state, int32_t cell, wg_error *why)
{
    const wgi_game *game = state->rules->game;
    const wgi_step *move = wgi_top(state);
    const wgi_step_kind *kind = wgi_kind_of(state, move);
    const char *label = wgi_place_name(state->rules, cell);
    const int32_t from = game->marching_from(state, move);
    if (cell == from)
        return wgi_forbid(why, kind->rule, "the march is at %s already", label);

    /* The rule that forbids a step to a neighbour says more. */
    const wg_action step = from != WGI_NO_CELL ? game->step_to(state, move, cell) : -1;
    if (step >= 0 && kind->refuse(state, move, step, why) != WG_OK)
        return WG_ERROR_ILLEGAL;
    return wgi_forbid(why, kind->rule, "%s is out of reach. %s", label, kind->whole_prompt);
}
