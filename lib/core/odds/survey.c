#include "core/odds/survey.h"

/* What rating a step may cost, in actions. To rate a variant's, a game may have to make a plan. */
#define RATING_WORK 1
#define VARIANTS_RATING_WORK 100

/* What is done in one position. */
typedef struct choice {
    wg_action action;
    int32_t harm; /* in a retreat: what its side will have lost at the end */
    bool is_made;
} choice;

int32_t wgi_stage_of(wg_state *state)
{
    const uint8_t depth = state->depth;
    while (state->depth > 1 && !wgi_is_games_step(state, wgi_top(state)))
        state->depth--;
    const int32_t stage = wg_state_attack_stage(state);
    const bool is_covered = state->depth < depth;
    state->depth = depth;
    return is_covered && stage == WG_SECRET_PICK ? WG_IN_ATTACK : stage;
}

bool wgi_is_choosing(wg_state *state)
{
    return state->player >= 0 && wgi_stage_of(state) == WG_IN_ATTACK;
}

bool wgi_survey_is_over(const wgi_survey *survey, wg_state *state)
{
    const int32_t stage = wgi_stage_of(state);
    return stage == WG_OUTSIDE_ATTACK || (stage == WG_SECRET_PICK && survey->ends_at_pick);
}

int32_t wgi_list_best_rated(wgi_survey *survey, const wg_state *state)
{
    const int32_t count =
        wg_state_rate(state, survey->actions, survey->ratings, state->rules->action_count);
    survey->walk.work +=
        wgi_is_games_step(state, wgi_top(state)) ? RATING_WORK : VARIANTS_RATING_WORK;
    survey->has_chosen |= count > 1;
    int32_t best = INT32_MIN;
    int32_t ties = 0;
    for (int32_t at = 0; at < count; at++) {
        if (survey->ratings[at] > best) {
            best = survey->ratings[at];
            ties = 0;
        }
        if (survey->ratings[at] == best)
            survey->actions[ties++] = survey->actions[at];
    }
    return ties;
}

bool wgi_survey_apply(wgi_survey *survey, wg_state *state, wg_action action)
{
    return survey->walk.work <= survey->work_limit &&
           wgi_walk_apply(&survey->walk, state, action, false);
}

static bool is_retreating(const wgi_survey *survey, const wg_state *state, int32_t side)
{
    return state->player == side && wgi_is_among(wgi_top(state), survey->game->retreats);
}

static int32_t harm_to(const wgi_survey *survey, const wg_state *state, int32_t side)
{
    int32_t counts[WGI_GAME_COUNTS] = {0};
    survey->game->count(survey->before, state, side, counts);
    return counts[WGI_LOST] + counts[WGI_ELIMINATED];
}

static choice choose(wgi_survey *survey, int32_t depth);

/* NOLINTNEXTLINE(misc-no-recursion): at most WGI_MAX_DEPTH deep */
static int32_t harm_after(wgi_survey *survey, int32_t depth, wg_action step)
{
    const int32_t side = survey->walk.states[depth]->player;
    wg_state *next = depth + 1 < WGI_MAX_DEPTH ? wgi_walk_descend(&survey->walk, depth) : NULL;
    if (next == NULL || !wgi_survey_apply(survey, next, step))
        return INT32_MAX;
    return is_retreating(survey, next, side) ? choose(survey, depth + 1).harm
                                             : harm_to(survey, next, side);
}

/* Leaves the best-rated step of a retreat for one that loses less in the end. */
/* NOLINTNEXTLINE(misc-no-recursion): at most WGI_MAX_DEPTH deep */
static void avoid_dead_ends(wgi_survey *survey, int32_t depth, choice *best)
{
    const wg_state *state = survey->walk.states[depth];
    const int32_t so_far = harm_to(survey, state, state->player);
    best->harm = harm_after(survey, depth, best->action);
    for (wg_action step = 0; step < state->rules->action_count && best->harm > so_far; step++) {
        const int32_t harm =
            wgi_is_offered(state, step) ? harm_after(survey, depth, step) : INT32_MAX;
        if (harm < best->harm)
            *best = (choice){step, harm, true};
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): at most WGI_MAX_DEPTH deep */
static choice choose(wgi_survey *survey, int32_t depth)
{
    const wg_state *state = survey->walk.states[depth];
    choice *made =
        wgi_walk_find(&survey->walk, &survey->choices, wg_state_hash(state), sizeof *made);
    if (made == NULL)
        return (choice){0};
    if (!made->is_made) {
        (void)wgi_list_best_rated(survey, state);
        *made = (choice){survey->actions[0], INT32_MAX, true};
        if (is_retreating(survey, state, state->player))
            avoid_dead_ends(survey, depth, made);
        made->is_made = survey->walk.work <= survey->work_limit; /* or it was cut short */
    }
    return *made;
}

wg_action wgi_survey_choice(wgi_survey *survey, int32_t depth)
{
    wg_action only;
    return wg_state_legal(survey->walk.states[depth], &only, 1) == 1 ? only
                                                                     : choose(survey, depth).action;
}

bool wgi_survey_play_on(wgi_survey *survey, int32_t depth)
{
    wg_state *state = survey->walk.states[depth];
    while (wgi_is_choosing(state))
        if (!wgi_survey_apply(survey, state, wgi_survey_choice(survey, depth)))
            return false;
    return true;
}
