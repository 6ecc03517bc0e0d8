/* For the learned bots: features of a goal and of a whole position. */
#include "games/1776/ai/expert.h"

#define SITE_FEATURES 21

void wgi_ar_describe_troop(ar_troop troop, wgi_features *list)
{
    wgi_feature(list, troop.sp, 8);
    wgi_feature(list, wgi_min(troop.regulars, 2), 2);
    wgi_feature(list, wgi_min(troop.guns, 2), 2);
    wgi_feature(list, wgi_min(troop.supplies, 3), 2);
}

void wgi_ar_describe_site(const ar_survey *survey, int32_t goal, wgi_features *list)
{
    if (goal == AR_NONE || !ar_is_in(survey->live, goal)) {
        wgi_feature_among(list, AR_NONE, SITE_FEATURES);
        return;
    }
    const ar_site *site = &survey->sites[goal];
    wgi_ar_describe_troop(site->present, list);
    wgi_feature_if(list, site->present.sp > 0);
    wgi_feature(list, site->reserve.sp, 8);
    wgi_feature_if(list, site->reserve.guns > 0 && site->reserve.supplies > 0);
    wgi_feature(list, site->foe.outside, 8);
    wgi_feature(list, site->foe.inside, 8);
    wgi_feature_if(list, site->foe.outside + site->foe.inside > 0);
    wgi_feature_if(list, site->foe.is_supplied);
    wgi_feature_if(list, site->foe.guns > 0);
    wgi_feature_if(list, site->foe.is_entrenched);
    wgi_feature_if(list, site->has_fort);
    wgi_feature_if(list, site->has_foes_fort);
    wgi_feature(list, site->threat, 12 * AR_WHOLE);
    wgi_feature(list, wgi_min(site->pests, 6), 4);
    wgi_feature(list, site->weight, AR_TOWN);
    wgi_feature(list, site->worth, AR_TOWN);
    wgi_feature_if(list, site->is_raid);
    wgi_feature_if(list, survey->atlas->from_sea[goal] == 0);
}

void wgi_ar_describe_situation(const wg_state *state, int32_t side, wgi_features *list)
{
    const ar_tables *tables = ar_tables_of(state);
    const ar_atlas *atlas = tables->atlas;
    const int32_t turns = wgi_max(0, ar_turns_to_come(state));
    int32_t forts = 0;
    int32_t entered = 0;
    for (int32_t goal = 0; goal < atlas->count; goal++) {
        forts += ar_has_fort(state, tables->contender, atlas->cells[goal]);
        entered += ar_holds(state, tables->contender, atlas->cells[goal]);
    }
    wgi_feature_if(list, side == tables->contender);
    wgi_feature_if(list, side == WG_AR_BRITISH);
    wgi_feature_among(list, turns, 3);
    wgi_feature(list, wgi_min(turns, 8), 8);
    wgi_feature(list, turns, 48);
    wgi_feature_if(list, ar_is_winter(state));
    wgi_feature_if(list, tables->has_interphases);
    wgi_feature(list, tables->has_interphases ? ar_month(state) % 3 : 0, 2);
    wgi_feature(list, atlas->needed, 12);
    wgi_feature(list, forts - atlas->needed, 4);
    wgi_feature(list, entered - atlas->needed, 4);
    wgi_feature_among(list, state->depth > 0 ? ar_phase(state) - AR_STEP_BUILD : AR_NONE, 5);
}

/* The SP that each side has in play or has yet to be sent, less those about to be lost. */
static void count_sp(const wg_state *state, int32_t sp[2], int32_t equipment[2])
{
    const ar_tables *tables = ar_tables_of(state);
    AR_EACH_GROUP (group, state) {
        if (ar_kind_passes(group->kind, WG_AR_SP))
            sp[group->side] += group->count;
        else if (group->kind != WG_AR_DEC)
            equipment[group->side] += group->count;
    }
    WGI_EACH_STEP (step, state)
        if (step->kind == AR_STEP_LOSE && wgi_below(step->player, 2))
            sp[step->player] -= step->args[AR_LOSS_SP];
    for (const ar_entry *entry = tables->schedule; entry < tables->schedule + tables->entry_count;
         entry++)
        for (int32_t at = 0; entry->date > ar_date(state) && at < entry->lots.count; at++)
            if (entry->way != AR_RECALLED && entry->date <= tables->end &&
                ar_kind_passes(entry->lots.at[at].kind, WG_AR_SP))
                sp[entry->side] += entry->lots.at[at].count;
}

/* The contender's chance of a goal. Once the last turn is in the enemy's hands, control counts. */
static int32_t chance_of(const ar_survey *survey, int32_t goal)
{
    const wg_state *state = survey->state;
    const ar_site *site = &survey->sites[goal];
    if (!ar_is_in(survey->live, goal))
        return site->is_raid ? AR_SURE : 0;
    const bool is_held = wgi_ar_controls(state, survey->side, survey->atlas->cells[goal]);
    if (state->ending != WG_PLAYING)
        return is_held && !site->is_raid ? AR_SURE : 0;
    if (survey->turns_left == 0 && !survey->moves_last && !is_held &&
        wgi_ar_active_side(state) != survey->side)
        return 0;
    return wgi_ar_prospect(survey, site, site->present, site->reserve);
}

/* It is always described for the contender, so that its value does not jump between turns. */
void wgi_ar_describe_standing(const wg_state *state, wgi_standing *standing)
{
    const int32_t side = ar_tables_of(state)->contender;
    ar_survey survey;
    wgi_ar_survey(state, side, &survey);
    standing->player = side;
    int32_t expected = 0;
    int32_t doubt = 0;
    for (int32_t goal = 0; goal < survey.atlas->count; goal++) {
        const ar_site *site = &survey.sites[goal];
        const int32_t chance = chance_of(&survey, goal);
        expected += chance;
        doubt += ar_part(chance, AR_SURE - chance);
        if (chance == 0 && site->present.sp == 0)
            continue;
        wgi_features *list = wgi_count_piece(standing, site->present.sp > 0 ? side : 1 - side);
        wgi_feature(list, chance, AR_SURE);
        wgi_feature(list, wgi_min(survey.turns_left, 4), 4);
        wgi_ar_describe_site(&survey, goal, list);
    }

    int32_t sp[2] = {0};
    int32_t equipment[2] = {0};
    count_sp(state, sp, equipment);
    const ar_battle *battle = ar_battle_of(state);
    const int32_t at_stake = battle->kind == AR_NO_BATTLE ? 0
                             : battle->attacker == side   ? wgi_ar_worth_of_battle(state)
                                                          : -wgi_ar_worth_of_battle(state);
    const int32_t bonus = wgi_max(-10, wgi_min(ar_position_of(state)->bonus, 10));
    const int32_t margin = expected - survey.atlas->needed * AR_SURE + AR_SURE / 2 +
                           (side == WG_AR_BRITISH ? bonus : -bonus) * AR_SURE;
    const int32_t material = state->ending != WG_PLAYING
                                 ? 0
                                 : (sp[side] + equipment[side]) * survey.sp_worth -
                                       (sp[1 - side] + equipment[1 - side]) * survey.foes_sp_worth;
    const int32_t lead = margin + (material + at_stake) / 2;
    const int32_t spread =
        AR_SURE * (2 + wgi_min(survey.turns_left, 6) / 2) + survey.atlas->needed * 128;
    standing->guess = (int32_t)((int64_t)WG_WIN_VALUE * lead / (abs(lead) + spread));

    wgi_features *list = &standing->overall;
    wgi_ar_describe_situation(state, side, list);
    wgi_feature_if(list, wgi_ar_active_side(state) == side);
    wgi_feature(list, standing->guess, WG_WIN_VALUE / 2);
    wgi_feature(list, margin, 3 * AR_SURE);
    wgi_feature(list, doubt, 2 * AR_SURE);
    wgi_feature(list, material, 4 * AR_TOWN);
    wgi_feature(list, at_stake, AR_TOWN);
    wgi_feature(list, survey.atlas->count, 24);
    wgi_feature_if(list, survey.atlas->raids != 0);
    wgi_feature(list, survey.foe_count, 16);
    for (int32_t role = 0; role < 2; role++) {
        wgi_feature(list, sp[side ^ role], 40);
        wgi_feature(list, equipment[side ^ role], 16);
    }
}
