/*
 * What a piece would gain by standing in a cell. A brigade makes for one goal: a weak or lonely
 * enemy near the army, or its own strays.
 */
#include "games/travelbattle/ai/prospect.h"

#define CELL 8 /* of a distance */

/* What counts against a goal, beside its distance in the same measure. */
#define FOR_SIZE 2    /* each unit of its brigade */
#define FOR_CROWD 6   /* each unit near it */
#define FOR_CENTRE 6  /* in 16ths: its distance from the centre of the army */
#define FOR_STRAYS 32 /* being a friend, to be fetched */
#define FOR_EACH_STRAY 30

/* In turns: haste starts to grow, and then soon outweighs any danger. */
#define PATIENCE 30
#define DEADLOCK 330

/*
 * What each term adds to a guess, for foot, horse, a gun and a brigadier; and how much of it makes
 * a feature of 1. The weights were tuned by self-play.
 */
static const struct {
    int16_t weights[TB_ROLES], unit;
} scales[TB_TERMS] = {
    /* Worths. */
    [TB_FIGHT] = {{28, 35, 30, 0}, 96},
    [TB_ODDS] = {{18, 7, 4, 0}, 96},
    [TB_HELP] = {{29, 19, 22, 0}, 96},
    [TB_DANGER] = {{-16, -20, -14, 0}, 96},
    [TB_RELIEF] = {{4, 4, 4, 0}, 96},
    [TB_SHIELD] = {{6, 4, 4, 0}, 96},
    [TB_EXPOSURE] = {{-14, -16, -15, 0}, 96},
    [TB_SHOT] = {{0, 0, 62, 0}, 96},
    [TB_LATER_SHOT] = {{0, 0, 14, 0}, 96},
    [TB_MASKED] = {{-30, -30, -28, 0}, 96},
    [TB_PREY] = {{0, 28, 0, 0}, 256},

    /* Counts. */
    [TB_CONTACT] = {{-454, -408, -32, 0}, 1},
    [TB_SILENCED] = {{740, 817, 735, 0}, 1},
    [TB_POISED] = {{210, -6, 0, 0}, 2},
    [TB_OUTNUMBERED] = {{-12, -58, -31, 0}, 3},
    [TB_NEIGHBOURS] = {{5, 108, 36, 0}, 3},
    [TB_PARTED] = {{-768, -829, -694, 0}, 2},
    [TB_AHEAD] = {{-68, -70, -54, 0}, 2},
    [TB_STACKED] = {{-246, 0, 0, 0}, 1},
    [TB_SQUARED] = {{-260, 0, 0, 0}, 1},
    [TB_COVERED] = {{-130, -104, -16, 0}, 1},
    [TB_ON_ROAD] = {{140, 64, 70, 0}, 1},
    [TB_ON_HILL] = {{88, 0, 314, 0}, 1},

    /* Distances. */
    [TB_MARCH] = {{-50, -58, -22, 10}, 24},
    [TB_RISK] = {{-18, -8, 1, 0}, 24},
    [TB_SPREAD] = {{-16, -8, -24, 0}, 24},
    [TB_DEPTH] = {{-8, -13, -11, 0}, 32},

    /* A brigadier's. */
    [TB_LINKS] = {{0, 0, 0, 892}, 3},
    [TB_STRAYS] = {{0, 0, 0, -151}, 8},
    [TB_TOUCHES] = {{0, 0, 0, 240}, 2},
    [TB_IN_REACH] = {{0, 0, 0, -329}, 1},
};

/* The lesser difference counts a little too, so that a piece slides round what is in its way. */
static int32_t travel(int32_t from, int32_t to)
{
    const int32_t across = abs(tb_column_of(to) - tb_column_of(from));
    const int32_t along = abs(tb_row_of(to) - tb_row_of(from));
    return CELL * wgi_max(across, along) + 2 * wgi_min(across, along);
}

static int32_t haste_in(int32_t turn)
{
    return wgi_min(wgi_max(turn - PATIENCE, 0) + 100 * wgi_max(turn - DEADLOCK, 0), 20000);
}

void wgi_tb_plan(tb_survey *survey, int32_t side, tb_plan *plan)
{
    const tb_set own = tb_side(side);
    plan->survey = survey;
    plan->side = side;
    plan->centre = wgi_tb_centre(survey, side);
    plan->haste = haste_in(tb_position_of(survey->state)->turn);
    plan->brigade = TB_INDEPENDENT;

    plan->threatened = survey->engaged;
    TB_EACH_PIECE (foe, survey->formed & survey->mobile & ~own & ~survey->guns)
        plan->threatened |= tb_near(survey, survey->cells[foe], 2 + tb_has(survey->fast, foe));
    plan->threatened &= survey->formed & own;

    /* Friends who can still move do not block a line: they are asked to clear it. */
    const tb_set spent = tb_marked(survey->state, WG_TB_MOVED) & ~survey->fast;
    const tb_set obstacles = survey->formed & ~(survey->mobile & own);
    plan->staying = 0;
    plan->line_count = 0;
    TB_EACH_PIECE (gun, survey->guns & own & ~spent) {
        tb_shot_line line = {.gun = gun};
        line.harm = wgi_tb_best_shot(survey, gun, obstacles, &line.target);
        if (line.harm > 0 && plan->line_count < TB_MAX_SHOT_LINES) {
            plan->lines[plan->line_count++] = line;
            plan->staying |= tb_only(gun) & ~survey->fast;
        }
    }
}

static int32_t goal_of(const tb_plan *plan, int32_t piece)
{
    const tb_survey *survey = plan->survey;
    const wg_state *state = survey->state;
    const int32_t from = survey->cells[tb_leader_of(state, piece)];
    const tb_set foes = survey->units & ~tb_side(plan->side);
    int32_t goal = from;
    int32_t least = INT32_MAX;
    for (int32_t brigade = 0; brigade <= WG_TB_MAX_BRIGADES; brigade++) {
        const tb_set units = tb_position_of(state)->of_brigade[brigade] & foes;
        const int32_t size = tb_count(units);
        TB_EACH_PIECE (foe, units) {
            const int32_t cell = survey->cells[foe];
            const int32_t cost = travel(from, cell) + FOR_CENTRE * travel(plan->centre, cell) / 16 +
                                 FOR_SIZE * size +
                                 FOR_CROWD * tb_count(tb_near(survey, cell, 2) & foes);
            goal = cost < least ? cell : goal;
            least = wgi_min(least, cost);
        }
    }
    const tb_set strays =
        tb_comrades(state, piece) & tb_marked(state, WG_TB_OUT_OF_COMMAND) & ~survey->linked;
    TB_EACH_PIECE (stray, tb_position_of(state)->turn < DEADLOCK ? strays : 0) {
        const int32_t cell = survey->cells[stray];
        const int32_t cost = travel(from, cell) + FOR_CENTRE * travel(plan->centre, cell) / 16 +
                             FOR_STRAYS -
                             FOR_EACH_STRAY * tb_count(tb_near(survey, cell, 2) & strays);
        goal = cost < least ? cell : goal;
        least = wgi_min(least, cost);
    }
    return goal;
}

static void find_wards(tb_plan *plan)
{
    tb_survey *survey = plan->survey;
    const tb_set formed = survey->formed;
    const int32_t reach = 2 + tb_has(survey->fast, plan->piece);
    survey->formed &= ~tb_only(plan->piece);
    plan->wards = plan->threatened & survey->formed & tb_near(survey, plan->from, reach);
    TB_EACH_PIECE (ward, plan->wards) {
        plan->dangers[ward] = (int16_t)wgi_tb_danger(survey, ward, 0);
        plan->wards &= ~((tb_set)(plan->dangers[ward] == 0) << ward);
    }
    survey->formed = formed;
}

void wgi_tb_take_up(tb_plan *plan, int32_t piece)
{
    const tb_survey *survey = plan->survey;
    const wg_state *state = survey->state;
    const int32_t brigade = tb_brigade_of(state, piece);
    plan->piece = piece;
    plan->role = !tb_has(survey->units, piece)    ? TB_BRIGADIER
                 : tb_has(survey->guns, piece)    ? TB_GUN
                 : tb_has(survey->cavalry, piece) ? TB_HORSE
                                                  : TB_FOOT;
    plan->from = survey->cells[piece];
    if (brigade != plan->brigade || brigade == TB_INDEPENDENT)
        plan->goal = goal_of(plan, piece);
    plan->brigade = brigade;

    tb_set left = brigade != TB_INDEPENDENT ? tb_comrades(state, piece) & survey->units : 0;
    if (plan->role != TB_BRIGADIER) {
        find_wards(plan);
        left &= ~(tb_only(piece) | tb_marked(state, WG_TB_OUT_OF_COMMAND));
        if (left == 0)
            left = tb_only(tb_leader_of(state, piece)) & ~tb_only(piece);
    }
    for (plan->group_count = 0; left != 0; plan->group_count++) {
        plan->groups[plan->group_count] = wgi_tb_chain(survey, tb_only(tb_first(left)), left);
        left &= ~plan->groups[plan->group_count];
    }
}

static void weigh_fight(const tb_plan *plan, int32_t *terms)
{
    const tb_survey *survey = plan->survey;
    const tb_set self = tb_only(plan->piece);
    const tb_set own = tb_side(plan->side);
    const tb_set melee = wgi_tb_melee(survey, plan->piece);
    const tb_set foes = melee & ~own;
    const tb_set others = melee & own & ~self;
    const int32_t gain = wgi_tb_clash(survey, melee & own, foes);
    terms[TB_CONTACT] = 1;
    terms[TB_ODDS] = gain;
    terms[TB_FIGHT] = gain - wgi_tb_clash(survey, others, wgi_tb_next_to(survey, others) & foes);

    const tb_set met = tb_near(survey, survey->cells[plan->piece], 1) & foes;
    const tb_set idle = survey->formed & own & ~(melee | survey->engaged | survey->guns);
    const tb_set coming = wgi_tb_closing(survey, idle, survey->cells[tb_first(met)], 1);
    if (coming != 0) {
        terms[TB_HELP] = wgi_max(wgi_tb_clash(survey, (melee & own) | coming, foes) - gain, 0);
        terms[TB_RELIEF] = terms[TB_DANGER] - wgi_tb_danger(survey, plan->piece, coming);
    }

    /* TB-K16: a base in the open fights only if it wants to. */
    if (!tb_has(survey->formed, plan->piece)) {
        terms[TB_FIGHT] = (foes & survey->cavalry) != 0 ? 0 : wgi_max(terms[TB_FIGHT], 0);
        terms[TB_ODDS] = terms[TB_HELP] = 0;
    }
}

/* TB-50, TB-51: beside its target, or on a line that does not pass over. */
static bool masks(const tb_survey *survey, const tb_shot_line *line, int32_t cell)
{
    if (tb_distance(survey->state, cell, line->target) <= 1)
        return true;
    const int32_t from = survey->cells[line->gun];
    const int32_t x = tb_column_of(line->target) - tb_column_of(from);
    const int32_t y = tb_row_of(line->target) - tb_row_of(from);
    const int32_t i = tb_column_of(cell) - tb_column_of(from);
    const int32_t j = tb_row_of(cell) - tb_row_of(from);
    return i * (x - i) >= 0 && j * (y - j) >= 0 && 2 * abs(i * y - j * x) < abs(x) + abs(y) &&
           (!wgi_tb_is_raised(survey->state, from, line->target) ||
            wgi_area_has(&tb_map_of(survey->state)->hills, cell));
}

static void weigh_gun(const tb_plan *plan, int32_t cell, int32_t *terms)
{
    const tb_survey *survey = plan->survey;
    const bool fires = cell == plan->from || tb_has(survey->fast, plan->piece);
    int32_t target = WGI_NO_CELL;
    const int32_t harm = wgi_tb_best_shot(survey, plan->piece, survey->formed, &target);
    terms[TB_SHOT] = fires ? harm : 0;
    terms[TB_LATER_SHOT] = harm;
    terms[TB_MARCH] = wgi_max(terms[TB_MARCH], 2 * CELL);
}

/* TB-26: the gaps to the rest of its brigade, by whether those can still close them. */
static void weigh_links(const tb_plan *plan, int32_t cell, int32_t *terms)
{
    const tb_survey *survey = plan->survey;
    for (int32_t at = 0; at < plan->group_count; at++) {
        const tb_set group = plan->groups[at];
        if ((tb_near(survey, cell, 1) & group) != 0)
            continue;
        if (wgi_tb_closing(survey, group & ~plan->staying, cell, 1) != 0)
            terms[TB_AHEAD] += tb_gap(survey, group, cell) - 1;
        else
            terms[TB_PARTED] += wgi_min(tb_gap(survey, group, cell) - 1, 3);
    }
}

static void weigh_combat(const tb_plan *plan, int32_t cell, int32_t *terms)
{
    const tb_survey *survey = plan->survey;
    const int32_t unit = plan->piece;
    const tb_set foes = survey->units & ~tb_side(plan->side);
    const tb_set beside = tb_near(survey, cell, 1);
    terms[TB_DANGER] = wgi_tb_danger(survey, unit, 0);
    if ((beside & foes & survey->formed) != 0)
        weigh_fight(plan, terms);
    TB_EACH_PIECE (ward, plan->wards & beside)
        terms[TB_SHIELD] += plan->dangers[ward] - wgi_tb_danger(survey, ward, 0);
    terms[TB_EXPOSURE] = wgi_tb_exposure(survey, unit);
    for (const tb_shot_line *line = plan->lines; line < plan->lines + plan->line_count; line++)
        terms[TB_MASKED] += line->gun != unit && masks(survey, line, cell) ? line->harm : 0;
    const tb_set prey = tb_near(survey, cell, 0) & foes;
    if (prey != 0 && plan->role == TB_HORSE)
        terms[TB_PREY] = survey->worths[tb_first(prey)];
}

static void weigh_company(const tb_plan *plan, int32_t cell, int32_t *terms)
{
    const tb_survey *survey = plan->survey;
    const tb_set friends = survey->units & tb_side(plan->side) & ~tb_only(plan->piece);
    const tb_set foes = survey->units & ~tb_side(plan->side);
    const tb_set beside = tb_near(survey, cell, 1);
    const tb_set in_reach = tb_near(survey, cell, 2 + tb_has(survey->fast, plan->piece)) & ~beside;
    const tb_set around = tb_near(survey, cell, 3);
    terms[TB_SILENCED] = tb_count(beside & foes & survey->guns);
    terms[TB_POISED] = (in_reach & foes & (survey->guns | ~survey->mobile)) != 0;
    terms[TB_OUTNUMBERED] = wgi_max(tb_count(around & foes) - tb_count(around & friends), 0);
    terms[TB_NEIGHBOURS] = tb_count(beside & friends);
    terms[TB_STACKED] = (tb_near(survey, cell, 0) & friends) != 0;
}

static void weigh_unit(const tb_plan *plan, int32_t cell, int32_t *terms)
{
    const tb_survey *survey = plan->survey;
    const wg_state *state = survey->state;
    weigh_combat(plan, cell, terms);
    weigh_company(plan, cell, terms);
    weigh_links(plan, cell, terms);
    terms[TB_SQUARED] = tb_has(survey->squares, plan->piece);
    terms[TB_COVERED] = tb_is_cover(state, cell);
    terms[TB_ON_ROAD] = tb_has(survey->on_road, plan->piece);
    terms[TB_ON_HILL] = wgi_area_has(&tb_map_of(state)->hills, cell);
    terms[TB_MARCH] = travel(cell, plan->goal);
    terms[TB_RISK] = tb_count(tb_comrades(state, plan->piece)) <= 2 ? terms[TB_MARCH] : 0;
    terms[TB_SPREAD] = wgi_max(travel(cell, plan->centre) - 2 * CELL, 0);
    terms[TB_DEPTH] = CELL * tb_row_for(tb_tables_of(state), plan->side, cell);
    if (plan->role == TB_GUN)
        weigh_gun(plan, cell, terms);
}

static void weigh_brigadier(const tb_plan *plan, int32_t cell, int32_t *terms)
{
    const tb_survey *survey = plan->survey;
    const tb_set beside = tb_near(survey, cell, 1);
    for (int32_t at = 0; at < plan->group_count; at++) {
        const tb_set group = plan->groups[at];
        terms[TB_TOUCHES] += tb_count(beside & group);
        if ((beside & group) != 0)
            terms[TB_LINKS] += tb_count(group);
        else
            terms[TB_STRAYS] +=
                tb_count(group) * travel(cell, survey->cells[tb_first(group)]) / CELL;
    }
    terms[TB_MARCH] = travel(cell, plan->goal);
    terms[TB_IN_REACH] = wgi_tb_closing(survey, survey->units & ~tb_side(plan->side), cell, 0) != 0;
}

void wgi_tb_prospect(const tb_plan *plan, int32_t cell, bool is_square, tb_prospect *prospect)
{
    tb_survey *survey = plan->survey;
    const tb_set squares = survey->squares;
    *prospect = (tb_prospect){.guess = 0};
    survey->squares = (squares & ~tb_only(plan->piece)) | (tb_set)is_square << plan->piece;
    wgi_tb_suppose(survey, plan->piece, cell);
    if (plan->role == TB_BRIGADIER)
        weigh_brigadier(plan, cell, prospect->terms);
    else
        weigh_unit(plan, cell, prospect->terms);
    wgi_tb_suppose(survey, plan->piece, plan->from);
    survey->squares = squares;

    const int32_t *terms = prospect->terms;
    int32_t guess = 0;
    WGI_UNROLL(TB_TERMS)
    for (int32_t term = 0; term < TB_TERMS; term++)
        guess += scales[term].weights[plan->role] * terms[term];
    const int32_t delay =
        plan->role != TB_BRIGADIER ? terms[TB_MARCH] + CELL * terms[TB_SQUARED] : 0;
    prospect->guess = guess - plan->haste * delay;
}

void wgi_tb_describe_prospect(const tb_prospect *prospect, const tb_prospect *base,
                              wgi_features *list)
{
    WGI_UNROLL(TB_TERMS)
    for (int32_t term = 0; term < TB_TERMS; term++)
        wgi_feature(list, prospect->terms[term] - base->terms[term], scales[term].unit);
}
