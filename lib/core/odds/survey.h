/* Playing an attack through for its odds, with the choices that its players would make. */
#ifndef WGI_SURVEY_H
#define WGI_SURVEY_H

#include "core/odds/outcomes.h"

typedef struct wgi_survey {
    wgi_walk walk;
    const wgi_game_odds *game;
    const wg_state *before; /* what tolls are counted from */
    bool ends_at_pick;      /* only one round is wanted, and its secret picks have been made */
    int32_t budget;         /* the work that exact odds may take */
    int64_t work_limit;     /* where the present task must stop */

    wg_action *actions; /* room for all that can be legal, and their ratings */
    int32_t *ratings;
    wgi_index *choices; /* for each position, the action that was taken there */
    bool has_chosen;    /* between several actions */
} wgi_survey;

/* As wg_state_attack_stage, but variants' steps in the middle of an attack are a part of it. */
int32_t wgi_stage_of(wg_state *state);

/* Whether a player has an open decision to make in an attack. */
bool wgi_is_choosing(wg_state *state);

/* Whether a state is where the survey ends. */
bool wgi_survey_is_over(const wgi_survey *survey, wg_state *state);

/* Puts the best-rated legal actions at the start of `actions`, and counts them. */
int32_t wgi_list_best_rated(wgi_survey *survey, const wg_state *state);

/* What the player to act in the state at `depth` would do. The states after it are overwritten. */
wg_action wgi_survey_choice(wgi_survey *survey, int32_t depth);

/* Applies an action. This and the next give false on a failure, and when the work has run out. */
bool wgi_survey_apply(wgi_survey *survey, wg_state *state, wg_action action);

/* Makes choices in the state at `depth`, until it is at a roll, a secret pick or the end. */
bool wgi_survey_play_on(wgi_survey *survey, int32_t depth);

#endif
