/* For the learned bots: hands each step to the file that knows it. The rest keep their ratings. */
#include "games/1776/ai/expert.h"

#define SOUND 100       /* the rating of an action on which variants are asked for advice */
#define ADVICE_WEIGHT 8 /* of a point by which they change it */

static int32_t advice_on(const wg_state *state, wg_action action)
{
    int32_t rating = SOUND;
    if (state->rules->rates_effects)
        wgi_ar_advise(state, &action, 1, &rating);
    return wgi_max(-(1 << 20), wgi_min(rating, 1 << 20)) - SOUND;
}

wgi_features *wgi_ar_consider(const wg_state *state, wgi_decision *decision, wg_action action,
                              int32_t guess)
{
    int32_t at = 0;
    while (at < decision->action_count && decision->actions[at] != action)
        at++;
    if (at == decision->action_count)
        return NULL;
    const int32_t advice = advice_on(state, action);
    if (advice < 0 && decision->ratings[at] <= WG_RULED_OUT)
        return NULL;
    return wgi_consider(decision, at, guess + ADVICE_WEIGHT * advice);
}

/* Whether variants have put first an action of their choosing, which the survey may not see. */
static bool is_overruled(const wg_state *state, const wgi_decision *decision)
{
    int32_t best = 0;
    for (int32_t at = 1; at < decision->action_count; at++)
        best = decision->ratings[at] > decision->ratings[best] ? at : best;
    return advice_on(state, decision->actions[best]) > 0;
}

/* A decoy is set up in an empty goal, a port for choice. */
static void describe_decoy(const wg_state *state, wgi_decision *decision)
{
    const ar_atlas *atlas = ar_atlas_of(state);
    for (int32_t goal = 0; goal < atlas->count; goal++)
        if (!ar_holds(state, WG_AR_AMERICAN, atlas->cells[goal]))
            wgi_ar_consider(state, decision, ar_tables_of(state)->first_hex + atlas->cells[goal],
                            -WGI_ONE * atlas->from_sea[goal]);
}

/* A force that has acted and can take no further step needs no survey to be dismissed. */
static bool is_spent(const wg_state *state, const wgi_decision *decision)
{
    return wgi_top(state)->kind == AR_STEP_FORCE && decision->actions[0] == WGI_DONE &&
           decision->actions[decision->action_count - 1] < ar_tables_of(state)->first_hex;
}

typedef void describer(const ar_survey *survey, wgi_decision *decision);

static describer *describer_of(int32_t kind)
{
    switch (kind) {
    case AR_STEP_SEA:
    case AR_STEP_MOVE:
    case AR_STEP_MARCH:
        return wgi_ar_describe_selection;
    case AR_STEP_FORCE:
    case AR_STEP_EMBARK:
    case AR_STEP_LAND:
    case AR_STEP_MARCHERS:
    case AR_STEP_MARCH_ON:
        return wgi_ar_describe_force;
    case AR_STEP_BUILD:
    case AR_STEP_SITE:
    case AR_STEP_DIGGERS:
        return wgi_ar_describe_building;
    case AR_STEP_MUSTER:
    case AR_STEP_FIELD_COUNT:
    case AR_STEP_FORT_COUNT:
        return wgi_ar_describe_muster;
    default:
        return NULL;
    }
}

static void describe_decision(const wg_state *state, wgi_decision *decision)
{
    const wgi_step *step = wgi_top(state);
    step -= wgi_is_among(step, AR_PICK_DETAIL_STEPS);
    if (state->rules->rates_effects && is_overruled(state, decision))
        return;
    describer *describe = describer_of(step->kind);
    if (is_spent(state, decision)) {
        wgi_ar_consider(state, decision,
                        wgi_is_offered(state, AR_DO_OVERRUN) ? AR_DO_OVERRUN : WGI_DONE, 0);
    } else if (describe != NULL) {
        ar_survey survey;
        wgi_ar_survey(state, step->player, &survey);
        describe(&survey, decision);
    } else if (step->kind == AR_STEP_DECOY) {
        describe_decoy(state, decision);
    } else if (wgi_is_among(step, WGI_STEP(AR_STEP_COMBAT) | WGI_STEP(AR_STEP_FOLLOW_UP) |
                                      WGI_STEP(AR_STEP_SORTIE) | WGI_STEP(AR_STEP_SUPPLY) |
                                      WGI_STEP(AR_STEP_CARD) | WGI_STEP(AR_STEP_PRESS))) {
        wgi_ar_describe_battle(state, decision);
    }
    if (decision->head != WGI_NO_HEAD && decision->count > 1)
        wgi_ar_describe_situation(state, step->player, &decision->situation);
}

extern const int16_t wgi_1776_weights[];

const wgi_game_expert wgi_ar_expert = {.describe_decision = describe_decision,
                                       .describe_standing = wgi_ar_describe_standing,
                                       .weights = wgi_1776_weights};
