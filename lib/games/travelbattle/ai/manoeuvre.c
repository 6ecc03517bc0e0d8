/*
 * The move phase, for the learned bots. Pieces that clearly gain by a move go first, nearest the
 * enemy first, and need no thought. The policy then settles the doubtful ones. Brigadiers go last.
 */
#include "games/travelbattle/ai/prospect.h"

#define CLEAR_GAIN 500
#define DOUBT 700   /* a move that loses more than this is never made */
#define WINDOW 1300 /* nor one to a cell that is this much worse than the best */
#define MOST_CELLS 6
#define ADVICE 8 /* of a guess, to a point of the ratings that variants adjust */

/* An action for a piece, against leaving it as it is. */
typedef struct option {
    int32_t at, cell, gain;
    tb_prospect prospect;
} option;

/* What a move gains, once variants have had their say on it and on any fight that it starts. */
static int32_t advised(const tb_plan *plan, int32_t cell, int32_t gain)
{
    const tb_survey *survey = plan->survey;
    const wg_state *state = survey->state;
    if (!state->rules->rates_effects)
        return gain;
    const int32_t piece = plan->piece;
    const tb_set met = tb_near(survey, cell, 1) & survey->formed & ~tb_side(plan->side);
    int32_t rating = gain / ADVICE;
    if (met != 0 && tb_has(survey->units, piece))
        rating = wgi_tb_rate_attack(state, rating, WG_TB_FIGHT, piece, cell,
                                    survey->cells[tb_first(met)]);
    rating = WGI_RATE_EFFECT(state, rating, WG_EFFECT_MOVE, TB_SUBJECT(state, piece), .to = cell,
                             .amount = 1);
    return gain % ADVICE + ADVICE * wgi_max(-(1 << 20), wgi_min(rating, 1 << 20));
}

static void weigh_move(const tb_plan *plan, const tb_prospect *staying, int32_t cell, option *move)
{
    move->cell = cell;
    wgi_tb_prospect(plan, cell, false, &move->prospect);
    move->gain = advised(plan, cell, move->prospect.guess - staying->guess);
}

static void describe_piece(const tb_plan *plan, wgi_features *list)
{
    const tb_survey *survey = plan->survey;
    const int32_t piece = plan->piece;
    const tb_set comrades = tb_comrades(survey->state, piece);
    wgi_feature_if(list, tb_has(survey->re_rollers, piece));
    wgi_feature_if(list, tb_has(survey->fast, piece));
    wgi_feature_if(list, tb_has(survey->guns, piece));
    wgi_feature_if(list, tb_has(survey->bases, piece));
    wgi_feature(list, survey->worths[piece] - TB_LINE_WORTH, 2 * TB_LINE_WORTH);
    wgi_feature(list, tb_count(comrades), 4);
    wgi_feature(list, tb_count(comrades & survey->mobile), 4);
    wgi_feature(list, tb_count(comrades & ~survey->linked), 2);
    wgi_feature(list, tb_distance(survey->state, plan->from, plan->goal), 6);
}

static void describe_option(const tb_plan *plan, const option *choice, const tb_prospect *staying,
                            wgi_features *list)
{
    const tb_survey *survey = plan->survey;
    const tb_set own = tb_side(plan->side);
    const int32_t *terms = choice->prospect.terms;
    wgi_feature(list, choice->gain, 1024);
    wgi_tb_describe_prospect(&choice->prospect, staying, list);
    wgi_feature(list, terms[TB_ODDS], 96);
    wgi_feature(list, terms[TB_DANGER], 96);
    wgi_feature(list, terms[TB_EXPOSURE], 96);
    wgi_feature_if(list, terms[TB_CONTACT] != 0);
    wgi_feature_if(list, terms[TB_PARTED] != 0);
    for (int32_t distance = 1; distance <= 4; distance++) {
        const tb_set near = tb_near(survey, choice->cell, distance) & ~tb_only(plan->piece);
        wgi_feature(list, tb_count(near & survey->units & own), 1 + distance);
        wgi_feature(list, tb_count(near & survey->units & ~own & ~survey->cavalry), 1 + distance);
        wgi_feature(list, tb_count(near & survey->cavalry & ~own), 1 + distance);
    }
    wgi_feature(list, tb_gap(survey, survey->units & ~own, choice->cell), 4);
    wgi_feature(list, tb_gap(survey, survey->guns & ~own, choice->cell), 6);
    wgi_feature(list, tb_gap(survey, survey->guns & own & ~tb_only(plan->piece), choice->cell), 6);
    const int32_t leader = tb_leader_of(survey->state, plan->piece);
    wgi_feature(list, tb_distance(survey->state, survey->cells[leader], choice->cell), 3);
    describe_piece(plan, list);
}

void wgi_tb_describe_cells(tb_survey *survey, int32_t piece, wgi_decision *decision)
{
    tb_plan plan;
    tb_prospect staying;
    wgi_tb_plan(survey, tb_side_of(piece), &plan);
    wgi_tb_take_up(&plan, piece);
    wgi_tb_prospect(&plan, plan.from, false, &staying);

    option best[MOST_CELLS + 1]; /* in order, and a spare place */
    int32_t count = 0;
    for (int32_t at = 0; at < decision->action_count; at++) {
        option move = {.at = at};
        weigh_move(&plan, &staying, decision->actions[at] - TB_FIRST_CELL, &move);
        int32_t place = count;
        for (; place > 0 && best[place - 1].gain < move.gain; place--)
            best[place] = best[place - 1];
        best[place] = move;
        count = wgi_min(count + 1, MOST_CELLS);
    }

    decision->head = plan.role;
    wgi_tb_describe_balance(survey, plan.side, &decision->situation);
    for (const option *move = best; move < best + count && move->gain >= best->gain - WINDOW;
         move++)
        describe_option(&plan, move, &staying,
                        wgi_consider(decision, move->at, move->gain - best->gain));
}

/* The choice of the next piece to act. */
typedef struct choosing {
    tb_plan plan;
    wgi_decision *decision;
    int16_t moves[WG_TB_MAX_PIECES], changes[WG_TB_MAX_PIECES]; /* places of actions, or 0 */
} choosing;

static void weigh_best_move(const tb_plan *plan, const tb_prospect *staying, option *best)
{
    const wgi_area cells = wgi_tb_reach(plan->survey->state, plan->piece);
    TB_EACH_CELL (cell, cells) {
        option move = {.at = best->at};
        weigh_move(plan, staying, cell, &move);
        if (move.gain > best->gain)
            *best = move;
        if (move.gain >= CLEAR_GAIN)
            return;
    }
}

/* The better of a piece's best move and its change of formation. Any clear gain will do. */
static void weigh_piece(choosing *at, int32_t piece, tb_prospect *staying, option *best)
{
    const tb_plan *plan = &at->plan;
    const bool is_square = tb_has(plan->survey->squares, piece);
    wgi_tb_take_up(&at->plan, piece);
    wgi_tb_prospect(plan, plan->from, is_square, staying);
    option change = {.at = at->changes[piece], .cell = plan->from, .gain = INT32_MIN};
    if (change.at != 0 && (is_square || staying->terms[TB_DANGER] > 0)) {
        wgi_tb_prospect(plan, plan->from, !is_square, &change.prospect);
        change.gain = change.prospect.guess - staying->guess;
    }
    *best = (option){.at = at->moves[piece], .gain = INT32_MIN};
    if (change.gain >= CLEAR_GAIN && best->at != 0) {
        /* A move must now beat the change, and not just staying as it is. */
        tb_prospect rival = change.prospect;
        rival.guess -= CLEAR_GAIN;
        weigh_best_move(plan, &rival, best);
        *best = best->gain >= CLEAR_GAIN ? *best : change;
        return;
    }
    if (best->at != 0)
        weigh_best_move(plan, staying, best);
    if (change.gain > best->gain)
        *best = change;
}

/* Those out of contact go before those in it, who can then see whether help has come. */
static int32_t precedence(const tb_survey *survey, int32_t unit)
{
    if (tb_has(survey->guns, unit))
        return 2 * TB_FAR;
    if (tb_has(survey->engaged, unit))
        return TB_FAR + 1;
    return tb_gap(survey, survey->units & ~tb_allies_of(unit), survey->cells[unit]);
}

/* Gives the action of the first unit that clearly gains by one, or 0. Doubtful ones are listed. */
static int32_t weigh_units(choosing *at, tb_set units)
{
    const tb_survey *survey = at->plan.survey;
    tb_set ranks[2 * TB_FAR + 1] = {0};
    TB_EACH_PIECE (unit, units)
        ranks[precedence(survey, unit)] |= tb_only(unit);
    for (int32_t rank = 0; rank < WGI_COUNT(ranks); rank++) {
        TB_EACH_PIECE (unit, ranks[rank]) {
            tb_prospect staying;
            option best;
            weigh_piece(at, unit, &staying, &best);
            if (best.gain >= CLEAR_GAIN)
                return best.at;
            if (best.gain > -DOUBT)
                describe_option(&at->plan, &best, &staying,
                                wgi_consider(at->decision, best.at, best.gain));
        }
    }
    return 0;
}

/* Gives the action of the first that gains by a move, or 0, which ends the phase. */
static int32_t weigh_brigadiers(choosing *at, tb_set brigadiers)
{
    TB_EACH_PIECE (brigadier, brigadiers) {
        tb_prospect staying;
        option best;
        weigh_piece(at, brigadier, &staying, &best);
        if (best.gain > 0)
            return best.at;
    }
    return 0;
}

void wgi_tb_describe_movers(tb_survey *survey, wgi_decision *decision)
{
    const wg_state *state = survey->state;
    choosing at = {.decision = decision};
    wgi_tb_plan(survey, tb_position_of(state)->active, &at.plan);
    tb_set ready = 0;
    for (int32_t place = 1; place < decision->action_count; place++) {
        const wg_action action = decision->actions[place];
        (action < TB_FIRST_FORM ? at.moves : at.changes)[tb_actor_of(action)] = (int16_t)place;
        ready |= tb_only(tb_actor_of(action));
    }

    /* A brigadier's move shows that his units have chosen to stay. */
    TB_EACH_PIECE (brigadier, tb_marked(state, WG_TB_ACTED) & ~survey->units)
        ready &= ~tb_comrades(state, brigadier);

    const int32_t clear = weigh_units(&at, ready & survey->units);
    if (clear != 0) {
        decision->count = 0;
        (void)wgi_consider(decision, clear, 0);
        return;
    }
    (void)wgi_consider(decision, weigh_brigadiers(&at, ready & ~survey->units), 0);
    decision->head = TB_HEAD_HOLD;
    wgi_tb_describe_balance(survey, at.plan.side, &decision->situation);
}
