/* TravelBattle for the bots "expert" and "master": deployment, shots, re-rolls and losses. */
#include "games/travelbattle/ai/survey.h"

#define SHARPNESS 32   /* of a guess, to a point of worth */
#define PLACE_WINDOW 4 /* of a rating */

extern const int16_t wgi_travelbattle_weights[];

static void describe_place(const tb_survey *survey, int32_t piece, int32_t cell, wgi_features *list)
{
    const wg_state *state = survey->state;
    const tb_map *map = tb_map_of(state);
    const tb_set own = tb_on_field(state) & tb_allies_of(piece);
    const tb_set foes = survey->units & ~own;
    wgi_feature(list, tb_row_for(tb_tables_of(state), tb_side_of(piece), cell), 2);
    wgi_feature(list, abs(2 * tb_column_of(cell) - (TB_COLUMNS - 1)), TB_COLUMNS / 2);
    wgi_feature_if(list, wgi_area_has(&map->hills, cell));
    wgi_feature_if(list, wgi_area_has(&map->roads, cell));
    wgi_feature_if(list, wgi_area_has(&map->cover, cell));
    wgi_feature_if(list, wgi_ring_meets(&tb_tables_of(state)->rings[cell], &map->hills));
    wgi_feature(list, tb_count(tb_near(survey, cell, 1) & own), 3);
    wgi_feature(list, tb_count(tb_near(survey, cell, 4) & own), 6);
    wgi_feature(list, tb_gap(survey, foes, cell), TB_FAR / 2);
    wgi_feature(list, tb_gap(survey, foes & survey->cavalry, cell), TB_FAR / 2);
    wgi_feature(list, tb_gap(survey, foes & survey->guns, cell), TB_FAR / 2);
}

/* The ratings keep a brigade together, and the policy picks among the cells that do. */
static void describe_places(const tb_survey *survey, int32_t piece, wgi_decision *decision)
{
    const tb_kind *kind = tb_kind_of(survey->state, piece);
    decision->head = TB_HEAD_PLACE;
    wgi_tb_describe_balance(survey, tb_side_of(piece), &decision->situation);
    wgi_feature_among(&decision->situation, kind->arm, TB_ARMS);
    wgi_feature_if(&decision->situation, kind->re_rolls);
    int32_t best = INT32_MIN;
    for (int32_t at = 0; at < decision->action_count; at++)
        best = wgi_max(best, decision->ratings[at]);
    for (int32_t at = 0; at < decision->action_count; at++) {
        const int32_t lag = best - decision->ratings[at];
        wgi_features *list =
            lag <= PLACE_WINDOW ? wgi_consider(decision, at, -WGI_ONE * lag) : NULL;
        if (list != NULL)
            describe_place(survey, piece, decision->actions[at] - TB_FIRST_CELL, list);
    }
}

/* What a unit is, and what it means to its brigade and to the fight. */
static void describe_victim(const tb_survey *survey, int32_t unit, wgi_features *list)
{
    const wg_state *state = survey->state;
    const int32_t cell = survey->cells[unit];
    const tb_set comrades = tb_comrades(state, unit);
    const tb_set beside = tb_near(survey, cell, 1) & survey->units & ~tb_only(unit);
    const tb_set sorts[] = {survey->cavalry, survey->guns,   survey->bases,
                            survey->squares, survey->housed, survey->re_rollers,
                            survey->linked,  survey->mobile, tb_position_of(state)->stacked};
    for (int32_t sort = 0; sort < WGI_COUNT(sorts); sort++)
        wgi_feature_if(list, tb_has(sorts[sort], unit));
    wgi_feature(list, survey->worths[unit] - TB_LINE_WORTH, TB_LINE_WORTH);
    wgi_feature(list, tb_count(comrades), 4);
    wgi_feature(list, tb_count(beside & comrades), 2);
    wgi_feature(list, tb_count(beside & tb_allies_of(unit)), 2);
    wgi_feature(list, tb_count(beside & ~tb_allies_of(unit)), 2);
    wgi_feature(list, tb_gap(survey, survey->units & ~tb_allies_of(unit), cell), 3);
    wgi_feature(list, tb_row_for(tb_tables_of(state), tb_side_of(unit), cell), 5);
    wgi_feature(list, wgi_tb_danger(survey, unit, 0), 96);
}

/* The ratings know what variants do to a shot, and the survey what its victims are worth. */
static void describe_targets(const tb_survey *survey, int32_t gun, wgi_decision *decision)
{
    decision->head = TB_HEAD_TARGET;
    wgi_tb_describe_balance(survey, tb_side_of(gun), &decision->situation);
    for (int32_t at = 0; at < decision->action_count; at++) {
        const int32_t cell = decision->actions[at] - TB_FIRST_CELL;
        const tb_set victims = tb_near(survey, cell, 0) & survey->units;
        if (victims == 0)
            continue;
        const int32_t unit = tb_first(victims);
        const int32_t rating = wgi_max(-1000, wgi_min(decision->ratings[at], 1000));
        const int32_t harm = rating * survey->worths[unit] / 600;
        wgi_features *list = wgi_consider(decision, at, SHARPNESS * harm);
        wgi_feature(list, harm, 96);
        wgi_feature(list, tb_distance(survey->state, survey->cells[gun], cell), 4);
        describe_victim(survey, unit, list);
    }
}

/* The units of its brigade that the loss of a unit would leave out of continuity. */
static int32_t stranded_by(const tb_survey *survey, int32_t unit)
{
    const int32_t leader = tb_leader_of(survey->state, unit);
    const tb_set others = tb_comrades(survey->state, unit) & survey->linked & ~tb_only(unit);
    return leader == unit ? 0 : tb_count(others & ~wgi_tb_chain(survey, tb_only(leader), others));
}

static void describe_losses(const tb_survey *survey, const wgi_step *step, wgi_decision *decision)
{
    const wg_state *state = survey->state;
    const int32_t result = step->args[TB_ARG_RESULT];
    const tb_set own = tb_fighters(state, step->player);
    decision->head = TB_HEAD_LOSS;
    wgi_tb_describe_balance(survey, step->player, &decision->situation);
    wgi_feature_among(&decision->situation, result - WG_TB_PUSH_BACK, 3);
    for (int32_t at = 0; at < decision->action_count; at++) {
        const int32_t unit = decision->actions[at] - TB_FIRST_PIECE;
        const tb_set stack = tb_stack_of(state, unit);
        const int32_t failing =
            tb_kind_of(state, unit)->rally - 1 - wgi_tb_rally_bonus(state, unit);
        const int32_t ninths = wgi_tb_is_cut_off(state, unit) ? 9 * tb_count(stack)
                               : result == WG_TB_DESTROYED    ? 9
                               : result == WG_TB_RETREAT      ? 3 + failing
                                                              : 1;
        const int32_t loss = survey->worths[unit] * ninths / 9;
        const int32_t stranded = stranded_by(survey, unit);

        /* The next round is fought by those who remain. */
        const tb_set rest = own & ~stack;
        const tb_set foes = wgi_tb_next_to(survey, rest) & tb_fighters(state, 1 - step->player);
        const int32_t next = wgi_tb_clash(survey, rest, foes);
        const int32_t cost = loss + 20 * (tb_count(stack) - 1) + 15 * stranded - next / 2;
        wgi_features *list = wgi_consider(decision, at, -SHARPNESS / 2 * cost);
        wgi_feature(list, loss, TB_LINE_WORTH);
        wgi_feature(list, stranded, 2);
        wgi_feature(list, next, 96);
        describe_victim(survey, unit, list);
    }
}

/* TB-71: of ending a fight with a lead, in 8ths of a unit. */
static int32_t worth_of_lead(int32_t lead)
{
    static const int8_t by_result[TB_RESULTS] = {0, 1, 6, 8};
    return by_result[wgi_min(abs(lead), WG_TB_DESTROYED)] * (lead < 0 ? -1 : 1);
}

/* Six times the worth of a score, if the enemy may yet trade his `best` for a new die or `rest`. */
static int32_t worth_of_score(int32_t score, int32_t best, int32_t rest)
{
    int32_t traded = 0;
    for (int32_t die = 1; die <= 6; die++)
        traded += worth_of_lead(score - wgi_max(rest, die));
    return wgi_min(6 * worth_of_lead(score - best), traded);
}

/* TB-70: what a unit gains by its re-roll, when the defender may still have one. */
static int32_t re_roll_gain(const tb_survey *survey, int32_t unit)
{
    const wg_state *state = survey->state;
    const int32_t side = tb_side_of(unit);
    const tb_set foes = tb_fighters(state, 1 - side);
    const int32_t own = wgi_tb_best_score(state, tb_only(unit));
    const int32_t others = wgi_tb_best_score(state, tb_fighters(state, side) & ~tb_only(unit));
    if (others >= own)
        return INT32_MAX; /* it has nothing to lose */

    const int32_t best = wgi_tb_best_score(state, foes);
    const tb_set replying = side == tb_attacker(state) ? foes & survey->re_rollers : 0;
    const int32_t rest =
        replying != 0 ? wgi_tb_best_score(state, foes & ~tb_only(tb_first(replying))) : best;
    const int32_t modifier = own - tb_position_of(state)->pieces[unit].die;
    int32_t gain = 0;
    for (int32_t die = 1; die <= 6; die++) {
        const int32_t score = wgi_max(others, die + modifier);
        gain += replying != 0 ? worth_of_score(score, best, rest) - worth_of_score(own, best, rest)
                              : 6 * (worth_of_lead(score - best) - worth_of_lead(own - best));
    }
    return gain;
}

static void describe_re_rolls(const tb_survey *survey, wgi_decision *decision)
{
    int32_t best = 0;
    int32_t most = 0;
    for (int32_t at = 1; at < decision->action_count; at++) {
        const int32_t gain =
            tb_fighters(survey->state, 0) != 0 && tb_fighters(survey->state, 1) != 0
                ? re_roll_gain(survey, decision->actions[at] - TB_FIRST_PIECE)
                : 0;
        best = gain > most ? at : best;
        most = wgi_max(most, gain);
    }
    (void)wgi_consider(decision, best, 0);
}

/* At any other step the ratings stand: those are of little weight, or a matter of order. */
static void describe_decision(const wg_state *state, wgi_decision *decision)
{
    const wgi_step *step = wgi_top(state);
    const wgi_step_set described = WGI_STEP(TB_STEP_MOVE) | WGI_STEP(TB_STEP_DESTINATION) |
                                   WGI_STEP(TB_STEP_GET_CLEAR) | WGI_STEP(TB_STEP_PLACE) |
                                   WGI_STEP(TB_STEP_TARGET) | WGI_STEP(TB_STEP_RE_ROLL) |
                                   WGI_STEP(TB_STEP_LOSS);
    if (!wgi_is_among(step, described))
        return;
    tb_survey survey;
    wgi_tb_survey(state, &survey);
    switch (step->kind) {
    case TB_STEP_MOVE:
        wgi_tb_describe_movers(&survey, decision);
        break;
    case TB_STEP_PLACE:
        describe_places(&survey, wgi_tb_next_to_place(state, step), decision);
        break;
    case TB_STEP_TARGET:
        describe_targets(&survey, step->args[TB_ARG_PIECE], decision);
        break;
    case TB_STEP_RE_ROLL:
        describe_re_rolls(&survey, decision);
        break;
    case TB_STEP_LOSS:
        describe_losses(&survey, step, decision);
        break;
    default:
        wgi_tb_describe_cells(&survey, step->args[TB_ARG_PIECE], decision);
    }
}

const wgi_game_expert wgi_tb_expert = {
    .describe_decision = describe_decision,
    .describe_standing = wgi_tb_describe_standing,
    .weights = wgi_travelbattle_weights,
};
