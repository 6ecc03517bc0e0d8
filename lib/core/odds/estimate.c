#include "core/odds/estimate.h"

#include "base/hash.h"
#include "core/state/chance.h"

#define MOST_TRIALS 20000 /* unless the caller asks for more */

static wg_action draw(wgi_survey *survey, wg_state *state)
{
    if (state->player != WG_CHANCE) {
        const int32_t count = wgi_list_best_rated(survey, state);
        return survey->actions[wgi_rng_below(&state->streams[WGI_DICE_STREAM], count)];
    }
    wgi_urn urn;
    wgi_pending_urn(state, &urn);
    return wgi_outcome_of(&urn, wgi_sample_outcome(state, &urn));
}

/* Plays the attack once, and gives its outcome; or NULL. */
static wgi_outcome *play_trial(wgi_survey *survey, int32_t depth, uint64_t seed,
                               wgi_outcomes *outcomes)
{
    wg_state *state = wgi_walk_descend(&survey->walk, depth);
    if (state == NULL)
        return NULL;
    (void)wg_state_resample(state, WG_REFEREE, seed, NULL);
    while (wgi_survey_play_on(survey, depth + 1)) {
        if (wgi_survey_is_over(survey, state)) {
            const wgi_toll toll = wgi_toll_of(survey->before, state);
            survey->walk.work++;
            return wgi_outcome_for(&survey->walk, outcomes, &toll, "");
        }
        if (!wgi_survey_apply(survey, state, draw(survey, state)))
            break;
    }
    return NULL;
}

void wgi_estimate_odds(wgi_survey *survey, int32_t depth, int64_t work,
                       const wg_odds_settings *settings, wgi_outcomes *outcomes)
{
    wgi_walk *walk = &survey->walk;
    const int64_t end = settings->trials > 0 ? INT64_MAX : walk->work + work;
    const int32_t most = settings->trials > 0 ? settings->trials : MOST_TRIALS;

    /* Each trial is played to its end, since to drop a long one would favour the short. */
    for (; outcomes->trials < most && walk->work < end; outcomes->trials++) {
        survey->work_limit = walk->work + survey->budget;
        const uint64_t seed = wgi_hash(wgi_hash(0, settings->seed), (uint64_t)outcomes->trials);
        wgi_outcome *outcome = play_trial(survey, depth, seed, outcomes);
        if (outcome == NULL) {
            wgi_walk_refuse(walk, "steps in the attack");
            return;
        }
        outcome->trials++;
    }
    for (wgi_outcome *one = outcomes->first; one != NULL; one = one->next) {
        one->chance = WGI_CERTAINTY;
        wgi_fraction_scale(&one->chance, (uint64_t)one->trials, (uint64_t)outcomes->trials);
    }
}
