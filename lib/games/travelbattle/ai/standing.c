/* A position, for the learned value. Its pieces are the brigades, which are few and so are quick.
 */
#include "games/travelbattle/ai/survey.h"

#define HALF_WON (7 * TB_LINE_WORTH) /* the lead that is worth half a win, between full armies */

/* What a side, or one of its brigades, stands to gain and lose. */
typedef struct outlook {
    int32_t fights; /* by those that are still to be fought in this turn */
    int32_t danger, worst_danger, exposure, shots;
} outlook;

/* How the game stands for a side, in few enough features to go with any decision. */
void wgi_tb_describe_balance(const tb_survey *survey, int32_t side, wgi_features *list)
{
    const wg_state *state = survey->state;
    wgi_feature(list, tb_position_of(state)->turn, 50);
    wgi_feature(list, wgi_tb_army_worth(survey, side) - wgi_tb_army_worth(survey, 1 - side),
                4 * TB_LINE_WORTH);
    for (int32_t whose = 0; whose < 2; whose++) {
        const int32_t owner = side ^ whose;
        const tb_set units = survey->units & tb_side(owner);
        wgi_feature(list, survey->reserves[owner], 8);
        wgi_feature(list, 2, wgi_max(survey->reserves[owner], 1));
        wgi_feature(list,
                    tb_tables_of(state)->victory[1 - owner] - tb_position_of(state)->broken[owner],
                    2);
        wgi_feature(list, tb_count(units & survey->infantry), 8);
        wgi_feature(list, tb_count(units & survey->cavalry), 4);
        wgi_feature(list, tb_count(units & survey->guns), 2);
        wgi_feature(list, tb_count(units & survey->re_rollers), 4);
        wgi_feature(list, tb_count(units & ~survey->linked), 4);
        wgi_feature(list, tb_count(units & survey->mobile), 8);
        wgi_feature(list, tb_count(units & survey->engaged), 4);
    }
}

/* The active side's units whose fight in this turn has not yet been rolled for. */
static tb_set yet_to_fight(const tb_survey *survey)
{
    const wg_state *state = survey->state;
    const tb_set active = survey->engaged & tb_side(tb_position_of(state)->active);
    if (tb_is_during(state, WGI_STEP(TB_STEP_RETREAT)))
        return 0;
    if (tb_is_during(state, WGI_STEP(TB_STEP_FIGHT)))
        return active & tb_marked(state, WG_TB_ENGAGED) & ~tb_marked(state, WG_TB_FIGHTING);
    return active;
}

static int32_t fights_gain(const tb_survey *survey, tb_set attackers)
{
    int32_t gain = 0;
    while (attackers != 0) {
        const tb_set own = tb_allies_of(tb_first(attackers));
        const tb_set melee = wgi_tb_melee(survey, tb_first(attackers));
        gain += wgi_tb_clash(survey, melee & own, melee & ~own);
        attackers &= ~melee;
    }
    return gain;
}

/* What Red gains by the fight whose dice have been rolled, if there is one. */
static int32_t rolled_gain(const tb_survey *survey)
{
    static const int16_t by_result[TB_RESULTS] = {0, 40, 280, 400};
    const wg_state *state = survey->state;
    const wgi_step *step = wgi_find_step(state, TB_FIGHT_STEPS);
    if (step == NULL || tb_fighters(state, 0) == 0 || tb_fighters(state, 1) == 0)
        return 0;
    if (step->kind == TB_STEP_LOSS)
        return by_result[step->args[TB_ARG_RESULT]] * (step->player == 0 ? -1 : 1);
    if (step->kind == TB_STEP_DICE)
        return wgi_tb_clash(survey, tb_fighters(state, 0), tb_fighters(state, 1));
    const int32_t lead = wgi_tb_best_score(state, tb_fighters(state, 0)) -
                         wgi_tb_best_score(state, tb_fighters(state, 1));
    return by_result[wgi_min(abs(lead), WG_TB_DESTROYED)] * (lead < 0 ? -1 : 1);
}

static void look_ahead(const tb_survey *survey, tb_set units, outlook *ahead)
{
    const wg_state *state = survey->state;
    const tb_set spent =
        tb_marked(state, WG_TB_FIRED) | (tb_marked(state, WG_TB_MOVED) & ~survey->fast);
    TB_EACH_PIECE (unit, units) {
        const int32_t danger = wgi_tb_danger(survey, unit, 0);
        ahead->danger += danger;
        ahead->worst_danger = wgi_max(ahead->worst_danger, danger);
        ahead->exposure += wgi_tb_exposure(survey, unit);
    }
    TB_EACH_PIECE (gun, units & survey->guns) {
        int32_t target = WGI_NO_CELL;
        ahead->shots +=
            wgi_tb_best_shot(survey, gun, survey->formed, &target) / (tb_has(spent, gun) ? 2 : 1);
    }
}

static void describe_outlook(const outlook *ahead, wgi_features *list)
{
    wgi_feature(list, ahead->fights, TB_LINE_WORTH / 2);
    wgi_feature(list, ahead->danger, TB_LINE_WORTH);
    wgi_feature(list, ahead->worst_danger, TB_LINE_WORTH / 2);
    wgi_feature(list, ahead->exposure, TB_LINE_WORTH);
    wgi_feature(list, ahead->shots, TB_LINE_WORTH / 2);
}

/* Where a brigade's units stand: against the enemy, each other, and the rest of their army. */
static void describe_ground(const tb_survey *survey, tb_set units, int32_t centre,
                            wgi_features *list)
{
    const wg_state *state = survey->state;
    const int32_t side = tb_side_of(tb_first(units));
    const int32_t leader = tb_cell_of(state, tb_leader_of(state, tb_first(units)));
    const tb_set foes = survey->units & ~tb_side(side);
    const int32_t count = wgi_max(tb_count(units), 1);
    int32_t nearest = TB_FAR, gaps = 0, strays = 0, spread = 0, depth = 0, neighbours = 0;
    tb_set around = 0;
    TB_EACH_PIECE (unit, units) {
        const int32_t cell = survey->cells[unit];
        const int32_t gap = tb_gap(survey, foes, cell);
        nearest = wgi_min(nearest, gap);
        gaps += gap;
        strays += tb_has(survey->linked, unit) ? 0 : tb_distance(survey->state, cell, leader);
        spread += tb_distance(survey->state, cell, centre);
        depth += tb_row_for(tb_tables_of(state), side, cell);
        neighbours += tb_count(tb_near(survey, cell, 1) & survey->units & ~foes) - 1;
        around |= tb_has(survey->linked, unit) ? tb_near(survey, cell, 3) : 0;
    }
    wgi_feature(list, nearest, 4);
    wgi_feature(list, gaps, 4 * count);
    wgi_feature(list, strays, 8);
    wgi_feature(list, spread, 4 * count);
    wgi_feature(list, depth, 5 * count);
    wgi_feature(list, neighbours, 2 * count);
    wgi_feature(list, tb_count(around & survey->units & ~foes & ~units), 4);
    wgi_feature(list, tb_count(around & foes), 4);
    wgi_feature(list, tb_count(around & foes & survey->cavalry), 2);
    wgi_feature(list, tb_count(around & foes & ~survey->mobile), 2);
    wgi_feature(list, count - tb_count(tb_in_open(state, units)), 2);
    wgi_feature(list, tb_count(wgi_tb_chain(survey, tb_only(tb_first(units)), units)), count);
}

static void describe_brigade(const tb_survey *survey, tb_set members, const outlook *ahead,
                             wgi_features *list)
{
    const wg_state *state = survey->state;
    const tb_set units = members & ~tb_arm(state, WG_TB_BRIGADIER);
    const tb_set sorts[] = {survey->infantry,
                            survey->cavalry,
                            survey->guns,
                            survey->bases,
                            survey->re_rollers,
                            survey->squares,
                            survey->housed,
                            survey->engaged,
                            survey->mobile,
                            ~survey->linked,
                            tb_position_of(state)->stacked,
                            tb_marked(state, WG_TB_TURNED),
                            tb_marked(state, WG_TB_OUT_OF_COMMAND),
                            tb_marked(state, WG_TB_RETREATING)};
    for (int32_t sort = 0; sort < WGI_COUNT(sorts); sort++)
        wgi_feature(list, tb_count(units & sorts[sort]), 2);
    wgi_feature(list, tb_count(units), 4);
    wgi_feature_among(list, tb_count(units) - 1, 3);
    wgi_feature(list, survey->worths[tb_first(units)] - TB_LINE_WORTH, 2 * TB_LINE_WORTH);
    wgi_feature_if(list, (members & ~units & survey->mobile) != 0);
    wgi_feature_if(list, tb_is_during(state, TB_BEFORE_FIRE));
    describe_outlook(ahead, list);
}

/* Describes a side's brigades, and gives what it stands to gain before the fights. */
static int32_t describe_side(const tb_survey *survey, int32_t side, wgi_standing *standing)
{
    const wg_state *state = survey->state;
    const tb_set attackers = yet_to_fight(survey) & tb_side(side);
    const int32_t centre = wgi_tb_centre(survey, side);
    outlook whole = {.fights = fights_gain(survey, attackers)};
    int32_t worst_dangers = 0;
    for (int32_t brigade = 0; brigade <= WG_TB_MAX_BRIGADES; brigade++) {
        const tb_set members = tb_brigade(state, side, brigade);
        if ((members & tb_army(state, side)) == 0)
            continue;
        outlook ahead = {.fights = fights_gain(survey, attackers & members)};
        look_ahead(survey, members & survey->units, &ahead);
        wgi_features *list = wgi_count_piece(standing, side);
        describe_brigade(survey, members, &ahead, list);
        if ((members & survey->units) != 0)
            describe_ground(survey, members & survey->units, centre, list);
        worst_dangers += ahead.worst_danger;
        whole.danger += ahead.danger;
        whole.worst_danger = wgi_max(whole.worst_danger, ahead.worst_danger);
        whole.exposure += ahead.exposure;
        whole.shots += ahead.shots;
    }
    describe_outlook(&whole, &standing->overall);

    /* Until its brigadier has moved, a unit that was in continuity can expect to be so again. */
    int32_t awaited = 0;
    TB_EACH_PIECE (unit, survey->units & tb_side(side) & ~survey->linked &
                             ~tb_marked(state, WG_TB_OUT_OF_COMMAND))
        awaited += side == standing->player && tb_is_during(state, TB_MOVE_STEPS) &&
                   tb_has(survey->mobile, tb_leader_of(state, unit));
    wgi_feature(&standing->overall, awaited, 4);
    return wgi_tb_army_worth(survey, side) + TB_LINE_WORTH / 3 * survey->reserves[side] +
           TB_LINE_WORTH / 5 * awaited + whole.fights + whole.shots - worst_dangers / 2 -
           whole.danger / 8;
}

void wgi_tb_describe_standing(const wg_state *state, wgi_standing *standing)
{
    tb_survey survey;
    wgi_tb_survey(state, &survey);
    const int32_t side = standing->player;
    wgi_features *overall = &standing->overall;
    wgi_tb_describe_balance(&survey, side, overall);
    const int32_t rolled = rolled_gain(&survey) * (side == 0 ? 1 : -1);
    const int32_t own = describe_side(&survey, side, standing);
    const int32_t lead = own - describe_side(&survey, 1 - side, standing) + rolled;

    /* The same lead is surer between smaller armies. */
    const int32_t units = tb_count(tb_army(state, 0) | tb_army(state, 1));
    standing->guess = lead * WG_WIN_VALUE / (abs(lead) + HALF_WON * (units + 28) / 56);
    wgi_feature(overall, standing->guess, WG_WIN_VALUE / 2);
    wgi_feature(overall, lead, HALF_WON);
    wgi_feature(overall, rolled, TB_LINE_WORTH);
    wgi_feature_if(overall, tb_is_during(state, TB_MOVE_STEPS));
    wgi_feature_if(overall, tb_is_during(state, WGI_STEP(TB_STEP_ARTILLERY)));
    wgi_feature_if(overall, tb_marked(state, WG_TB_RESERVE) != 0);
}
