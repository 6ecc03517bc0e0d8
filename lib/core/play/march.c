/* Marching: one call that takes the steps of a cheapest path, until the rules interrupt. */
#include "core/play/engine.h"
#include "core/play/reach.h"
#include "core/state/words/action_text.h"
#include "core/state/words/sentences.h"

typedef struct march {
    wg_state *state;
    wgi_step move; /* as it was at the start */
    int32_t depth; /* of the stack, then */
    const char *rule;
    wg_error *why;
    wg_action *steps; /* the caller's, for the first `capacity` of the `count` that are taken */
    int32_t capacity, count;
    bool has_learnt; /* a die has been rolled, or a secret revealed */
} march;

/* The costs may come from a variant's hooks, which can fail. */
static wg_status find_reach(const march *trip, wgi_reach *reach)
{
    wg_state *state = trip->state;
    wgi_call call;
    wgi_open_call(&call, trip->why);
    state->call = &call;
    state->rules->game->reach(state, wgi_top(state), wgi_start_reach(reach, state));
    const wg_status status = wgi_abandon_change(state, call.status);
    return status != WG_OK ? status : wgi_end_reach(reach, trip->why);
}

static void refuse_goal(const march *trip, const wgi_paths *paths, int32_t goal)
{
    wg_state *state = trip->state;
    const char *label = wgi_place_name(state->rules, goal);
    const wg_action step = state->rules->game->step_to(state, wgi_top(state), goal);
    if (wgi_path_to(paths, goal) != NULL)
        wgi_forbid(trip->why, trip->rule, "the march is at %s already", label);
    else if (step >= 0 && !wgi_is_offered(state, step))
        wg_state_apply(state, step, trip->why); /* for the rule that forbids it */
    else
        wgi_forbid(trip->why, trip->rule, "%s is out of reach", label);
}

/* After a step to `cell`, says why the march cannot go on, or returns WG_OK. */
static wg_status check_way(const march *trip, int32_t cell)
{
    const wg_state *state = trip->state;
    const char *label = wgi_place_name(state->rules, cell);
    const bool is_own = state->player == trip->move.player;
    if (is_own && state->depth > trip->depth)
        return wgi_forbid(trip->why, wgi_top_entry(state)->kind.rule, "the march stops at %s. %s",
                          label, wgi_prompt(state));
    if (!is_own || state->depth != trip->depth || wgi_top(state)->kind != trip->move.kind)
        return wgi_forbid(trip->why, trip->rule, "the march is halted at %s", label);
    if (trip->has_learnt)
        return wgi_forbid(trip->why, trip->rule,
                          "the march stops at %s, since something has come to light", label);
    return WG_OK;
}

static wg_status take(march *trip, wg_action action)
{
    wgi_call call;
    wgi_open_call(&call, trip->why);
    const wg_status status = wgi_apply(trip->state, action, &call);
    if (status != WG_OK)
        return status;
    if (trip->count < trip->capacity)
        trip->steps[trip->count] = action;
    trip->count++;
    trip->has_learnt |= call.is_final;
    return WG_OK;
}

static wg_status step_to(march *trip, int32_t cell)
{
    const wg_state *state = trip->state;
    const wg_action step = state->rules->game->step_to(state, wgi_top(state), cell);
    return step >= 0 ? take(trip, step)
                     : wgi_forbid(trip->why, trip->rule, "the march has been turned aside");
}

/* Declines the questions that are asked in passing, on the way to the cell `next`. */
static wg_status pass_on(march *trip, int32_t next)
{
    wg_state *state = trip->state;
    for (int32_t left = WGI_MAX_STEPS; left > 0 && !trip->has_learnt; left--) {
        wgi_call call;
        wgi_open_call(&call, trip->why);
        state->call = &call;
        const bool passes = wgi_is_asked_in_passing(state, trip->depth, next);
        wg_status status = wgi_abandon_change(state, call.status);
        if (status != WG_OK || !passes || (status = take(trip, WGI_DONE)) != WG_OK)
            return status;
    }
    return WG_OK;
}

static void follow(march *trip, const wgi_paths *paths, const wgi_path *end)
{
    const wgi_path *next = wgi_next_on_path(paths, end, NULL);
    while (next != NULL) {
        const int32_t cell = next->cell;
        next = wgi_next_on_path(paths, end, next);
        if (step_to(trip, cell) != WG_OK || (next != NULL && (pass_on(trip, next->cell) != WG_OK ||
                                                              check_way(trip, cell) != WG_OK)))
            return;
    }
    if (trip->why != NULL)
        *trip->why = (wg_error){.status = WG_OK};
}

static wg_status read_goal(const wg_state *state, const char *place, int32_t *goal, wg_error *err)
{
    if (wgi_marching_step(state) == NULL)
        return wgi_fail(err, WG_ERROR_TEXT, "nothing is moving a hex at a time just now");
    *goal = wgi_cell_typed(state->rules, place);
    if (*goal == WGI_NO_CELL)
        return wgi_fail(err, WG_ERROR_TEXT, "there is no hex \"%.60s\"", place);
    return WG_OK;
}

int32_t wg_state_march(wg_state *state, const char *place, wg_action *steps, int32_t capacity,
                       wg_error *why)
{
    if (state == NULL || place == NULL || capacity < 0 || (steps == NULL && capacity > 0)) {
        wgi_fail(why, WG_ERROR_ARGUMENT, "wg_state_march was given NULL or a bad capacity");
        return 0;
    }
    int32_t goal = WGI_NO_CELL;
    if (read_goal(state, place, &goal, why) != WG_OK)
        return 0;

    march trip = {.state = state,
                  .move = *wgi_top(state),
                  .depth = state->depth,
                  .rule = wgi_top_entry(state)->kind.rule,
                  .why = why,
                  .steps = steps,
                  .capacity = capacity};
    wgi_reach reach;
    if (find_reach(&trip, &reach) != WG_OK)
        return 0;
    const wgi_path *end = wgi_path_to(&reach.paths, goal);
    if (end == NULL || wgi_next_on_path(&reach.paths, end, NULL) == NULL) {
        refuse_goal(&trip, &reach.paths, goal);
        return 0;
    }
    follow(&trip, &reach.paths, end);
    return trip.count;
}
