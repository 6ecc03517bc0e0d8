/* For bots: how a game stands, and how far it has gone. */
#include "games/1776/ai/ai.h"

#define SECURE 1000 /* a goal that the contender is sure of */

/* The strength that each side could bring to a goal; it counts less the farther off it is. */
static void weigh_reach(const wg_state *state, int32_t reach[2][AR_MAX_GOALS])
{
    const ar_atlas *atlas = ar_atlas_of(state);
    const int32_t range = AR_MONTH * wgi_min(ar_turns_to_come(state) + 1, 4) + 2;
    for (const ar_group *group = ar_first(state, 0); group->cell != AR_PAST_THE_END; group++) {
        if (!ar_kind_passes(group->kind, WG_AR_SP))
            continue;
        const uint8_t *routes = atlas->routes[group->cell];
        for (int32_t goal = 0; goal < atlas->count; goal++) {
            const int32_t nearness = wgi_max(0, range - routes[goal]);
            const int32_t walls = routes[goal] == 0 && group->posture == AR_FORT ? 3 : 1;
            reach[group->side][goal] +=
                16 * walls * group->count * nearness * nearness / (range * range);
        }
    }
}

/* The contender's chance of a goal, up to SECURE: half by who is there, half by who is near. */
static int32_t chance_of(const wg_state *state, int32_t side, int32_t cell, int32_t own,
                         int32_t foe)
{
    const int32_t nearby = SECURE / 2 * own / (own + foe + 16);
    if (wgi_ar_controls(state, side, cell))
        return nearby + (ar_has_fort(state, side, cell) ? SECURE / 2 : SECURE / 3);
    return nearby + (ar_has_fort(state, 1 - side, cell) ? 0 : SECURE / 10);
}

/* The mean chance of the best goals, as many as the contender needs, and a little of the next. */
static int32_t progress_of(const wg_state *state, int32_t side)
{
    const ar_atlas *atlas = ar_atlas_of(state);
    const uint32_t live = wgi_ar_live_goals(state);
    int32_t reach[2][AR_MAX_GOALS] = {{0}};
    weigh_reach(state, reach);

    int32_t best[AR_MAX_GOALS + 1] = {0};
    for (int32_t goal = 0; goal < atlas->count; goal++) {
        int32_t chance = ar_is_in(live, goal) ? chance_of(state, side, atlas->cells[goal],
                                                          reach[side][goal], reach[1 - side][goal])
                                              : SECURE * (int32_t)(atlas->raids >> goal & 1);
        for (int32_t rank = 0; rank <= goal; rank++) {
            const int32_t displaced = wgi_min(best[rank], chance);
            best[rank] = wgi_max(best[rank], chance);
            chance = displaced;
        }
    }
    const int32_t needed = wgi_max(1, wgi_min(atlas->needed, AR_MAX_GOALS));
    int32_t total = best[needed] / 2;
    for (int32_t rank = 0; rank < needed; rank++)
        total += best[rank];
    return 2 * total / (2 * needed + 1);
}

/* The British share of all that is in play, from -SECURE to SECURE. */
static int32_t material_lead(const wg_state *state)
{
    static const int32_t worths[WG_AR_KINDS] = {
        [WG_AR_BR] = 4, [WG_AR_TM] = 3,  [WG_AR_IN] = 3,  [WG_AR_CA] = 4,  [WG_AR_RM] = 3,
        [WG_AR_FR] = 4, [WG_AR_ART] = 4, [WG_AR_SUP] = 3, [WG_AR_MAG] = 4, [WG_AR_LEADER] = 4};
    int32_t totals[2] = {1, 1};
    AR_EACH_GROUP (group, state)
        totals[group->side] += worths[group->kind] * group->count;
    return SECURE * (totals[WG_AR_BRITISH] - totals[WG_AR_AMERICAN]) / (totals[0] + totals[1]);
}

int32_t wgi_ar_evaluate(const wg_state *state)
{
    const int32_t contender = ar_tables_of(state)->contender;
    const int32_t lead = 10 * (progress_of(state, contender) - 3 * SECURE / 5);
    const int32_t bonus = wgi_max(-10, wgi_min(ar_position_of(state)->bonus, 10)) * SECURE / 2;
    return (contender == WG_AR_BRITISH ? lead : -lead) + 4 * material_lead(state) + bonus;
}

/* A stage is a player turn. */
int32_t wgi_ar_clock(const wg_state *state)
{
    const wgi_step *phase = &state->steps[0];
    return 2 * ar_facts_of(state)->turn +
           (!wgi_is_among(phase, AR_OPENING_PHASES) && phase->player != ar_tables_of(state)->first);
}
