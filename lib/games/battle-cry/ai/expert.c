/* Which decisions the network makes, and what it is told of the situation at every one. */
#include "games/battle-cry/ai/expert.h"

extern const int16_t wgi_battle_cry_weights[];

/* Which of the survey's estimates variants may have upset. */
void wgi_bc_describe_rules(const wg_state *state, wgi_features *list)
{
    wgi_feature_if(list, WGI_HOOKED(state, wg_bc_hooks, base_dice));
    wgi_feature_if(list, WGI_HOOKED(state, wg_bc_hooks, targets));
    wgi_feature_if(list, WGI_HOOKED(state, wg_bc_hooks, plan_retreat));
    wgi_feature_if(list, bc_tables_of(state)->card_count > WG_BC_CARDS);
}

static void describe_army(const bc_survey *survey, const bc_army *army, wgi_features *list)
{
    int32_t lost = 0;
    int32_t spent = 0;
    int32_t harm_due = 0;
    int32_t worst_kill = 0;
    BC_EACH_FIGHTER(fighter, army)
    {
        lost += (fighter->piece->full - fighter->piece->figures) * fighter->as_target.per_figure;
        spent += fighter->kind != NULL && fighter->piece->figures == 1;
        harm_due += fighter->fire > 0 ? bc_harm_by(&fighter->as_target, fighter->fire) : 0;
        worst_kill = wgi_max(worst_kill, fighter->threat.kill);
    }
    wgi_feature(list, army->needs - 4, 4);
    wgi_feature(list, 1, wgi_max(army->needs, 1));
    wgi_feature(list, lost, 2 * BC_FLAG);
    wgi_feature(list, spent, 3);
    wgi_feature(list, harm_due, 2 * BC_SHOT);
    wgi_feature(list, worst_kill, BC_SURE);
    wgi_feature(list, bc_most_in(BC_ALL_SECTIONS, army->blows), 2 * BC_SHOT);
    wgi_feature(list, survey->tables->hand_size[army->side] - 5, 2);
}

static void describe_situation(const bc_survey *survey, int32_t side, wgi_features *list)
{
    const bc_position *position = bc_position_of(survey->state);
    const bc_army *army = &survey->armies[side];
    const bc_army *foes = &survey->armies[1 - side];
    describe_army(survey, army, list);
    describe_army(survey, foes, list);
    wgi_feature(list, foes->needs - army->needs, 3);
    wgi_feature(list, army->count - foes->count, 6);
    wgi_feature(list, wgi_min(position->orders_left, 6), 3);

    int32_t movers = 0;
    int32_t attackers = 0;
    BC_EACH_MARKED (marked, survey->state) {
        movers += bc_is_marked(&bc_pieces(survey->state)[marked], WG_BC_MAY_MOVE);
        attackers += bc_is_marked(&bc_pieces(survey->state)[marked], WG_BC_MAY_BATTLE);
    }
    wgi_feature(list, movers, 4);
    wgi_feature(list, attackers, 4);
    wgi_feature_if(list, position->card == WG_BC_HIT_AND_RUN);
    const uint64_t held = position->cards.held[side];
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_BOMBARD)) != 0);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_LEADERSHIP)) != 0);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_RALLY)) != 0);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_HIT_AND_RUN)) != 0);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_FIRE_AND_HOLD_POSITION)) != 0);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_COUNTER_ATTACK)) != 0);
    wgi_bc_describe_rules(survey->state, list);
}

typedef struct describer {
    void (*describe)(const bc_survey *survey, wgi_decision *decision);
    bool lifts_piece; /* the one that the step is about */
} describer;

/* At the steps that have none, the ratings stand. */
static const describer describers[BC_STEPS] = {
    [BC_STEP_CARD] = {wgi_bc_describe_cards, false},
    [BC_STEP_SECTION] = {wgi_bc_describe_sections, false},
    [BC_STEP_ORDER] = {wgi_bc_describe_orders, false},
    [BC_STEP_DESTINATION] = {wgi_bc_describe_moves, true},
    [BC_STEP_BATTLE] = {wgi_bc_describe_attackers, false},
    [BC_STEP_TARGET] = {wgi_bc_describe_targets, false},
    [BC_STEP_RETREAT] = {wgi_bc_describe_retreats, true},
    [BC_STEP_FALL_BACK] = {wgi_bc_describe_retreats, true},
    [BC_STEP_BUILD] = {wgi_bc_describe_specials, false},
    [BC_STEP_COVER] = {wgi_bc_describe_covers, false},
    [BC_STEP_RALLY] = {wgi_bc_describe_specials, false},
    [BC_STEP_WITHDRAW] = {wgi_bc_describe_specials, false},
};

/* With orders for all, any piece will do. The last attacker fires, unless variants advise not. */
static bool needs_no_thought(const wg_state *state, int32_t step, const wgi_decision *decision)
{
    const bc_position *position = bc_position_of(state);
    const int32_t picks = decision->action_count - 1;
    if (step == BC_STEP_ORDER)
        return position->spent == 0 && picks <= position->orders_left;
    return step == BC_STEP_BATTLE && picks == 1 && decision->ratings[1] > 0;
}

static void describe_decision(const wg_state *state, wgi_decision *decision)
{
    const wgi_step *step = wgi_top(state);
    const describer *how = &describers[step->kind];
    if (step->kind == BC_STEP_MOVE) {
        wgi_bc_pick_mover(state, decision);
    } else if (needs_no_thought(state, step->kind, decision)) {
        (void)wgi_consider(decision, 1, 0);
    } else if (how->describe != NULL) {
        bc_survey survey;
        if (!wgi_bc_survey(&survey, state, step->player,
                           how->lifts_piece ? bc_selected_piece(state) : BC_NONE))
            return;
        how->describe(&survey, decision);
        if (decision->count > 1)
            describe_situation(&survey, step->player, &decision->situation);
    }
}

const wgi_game_expert wgi_bc_expert = {
    .describe_decision = describe_decision,
    .describe_standing = wgi_bc_describe_standing,
    .weights = wgi_battle_cry_weights,
};
