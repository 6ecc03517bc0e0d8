/* What fights and shots can be expected to gain, in the worths of a survey. */
#include "games/travelbattle/ai/survey.h"

#define CERTAIN 1024

/* The share of its worth, in 64ths, that a result costs a unit. Half of all retreats end in loss.
 */
#define PUSH_COST 7
#define RETREAT_COST 46
#define LOSS_COST 64

#define NEIGHBOURS_SHARE 10 /* in 16ths: of their dice, as an attacker may avoid them */
#define THREATS_SHARE 12    /* in 16ths: of the dice of those who could attack */

/* The chance that the best die is at most 1, 2 ... 5: (face / 6) ^ dice, by half dice from one. */
static const int16_t at_most[][5] = {
    {418, 591, 724, 836, 935}, {171, 341, 512, 683, 853}, {70, 197, 362, 557, 779},
    {28, 114, 256, 455, 711},  {12, 66, 181, 372, 649},   {5, 38, 128, 303, 593},
    {2, 22, 91, 248, 541},     {1, 13, 64, 202, 494},     {0, 7, 45, 165, 451},
    {0, 4, 32, 135, 412},      {0, 2, 23, 110, 376},      {0, 1, 16, 90, 343},
    {0, 1, 11, 73, 313},       {0, 0, 8, 60, 286},        {0, 0, 6, 49, 261},
    {0, 0, 4, 40, 238},        {0, 0, 3, 33, 217},        {0, 0, 2, 27, 198},
    {0, 0, 1, 22, 181},        {0, 0, 1, 18, 165}};

/* TB-63 to TB-69. A re-roll is worth most of a die, and a base's -1 costs it half of one. */
static int32_t half_dice(const tb_survey *survey, tb_set own, tb_set foes, bool is_defending)
{
    tb_set doubled = is_defending ? survey->housed : 0;
    if ((foes & ~survey->cavalry) == 0)
        doubled |= survey->squares;
    if ((foes & survey->squares) != 0)
        doubled |= survey->infantry & ~survey->squares;
    else if ((foes & (survey->infantry | survey->bases)) != 0)
        doubled |= survey->cavalry;
    int32_t halves = -((own & survey->re_rollers) != 0);
    TB_EACH_PIECE (unit, own)
        halves += 2 * (1 + tb_has(doubled, unit) + tb_has(survey->re_rollers, unit)) -
                  tb_has(survey->bases, unit);
    return halves;
}

static int32_t cell_behind(const tb_survey *survey, int32_t unit)
{
    const int32_t cell = survey->cells[unit] + (tb_side_of(unit) == 0 ? -TB_COLUMNS : TB_COLUMNS);
    return wgi_below(cell, survey->state->rules->grid.count) ? cell : WGI_NO_CELL;
}

/* TB-72: the loser gives up his cheapest unit. TB-F13: any loss destroys one that is cut off. */
typedef struct fighters {
    int32_t halves, cheapest;
    bool are_cut_off;
} fighters;

static fighters line_up(const tb_survey *survey, tb_set own, tb_set foes, bool is_defending)
{
    fighters side = {half_dice(survey, own, foes, is_defending), INT16_MAX, true};
    TB_EACH_PIECE (unit, own) {
        side.cheapest = wgi_min(side.cheapest, survey->worths[unit]);
        const int32_t behind = side.are_cut_off ? cell_behind(survey, unit) : WGI_NO_CELL;
        side.are_cut_off = behind != WGI_NO_CELL && (tb_near(survey, behind, 0) & foes) != 0;
    }
    return side;
}

static const int16_t *chances_of(const fighters *side)
{
    return at_most[wgi_min(wgi_max(side->halves, 1), WGI_COUNT(at_most)) - 1];
}

/* TB-71: what one side can expect to take from the other. */
static int32_t toll(const fighters *winner, const fighters *loser)
{
    const int16_t *high = chances_of(winner);
    const int16_t *low = chances_of(loser);
    int32_t by_margin[3] = {0}; /* the chances of winning by at least 1, 2 and 3 */
    WGI_UNROLL(5)
    for (int32_t face = 2; face <= 6; face++) {
        const int32_t chance = (face == 6 ? CERTAIN : high[face - 1]) - high[face - 2];
        by_margin[0] += chance * low[face - 2];
        by_margin[1] += face > 2 ? chance * low[face - 3] : 0;
        by_margin[2] += face > 3 ? chance * low[face - 4] : 0;
    }
    const int32_t share = loser->are_cut_off ? LOSS_COST * by_margin[0]
                                             : PUSH_COST * by_margin[0] +
                                                   (RETREAT_COST - PUSH_COST) * by_margin[1] +
                                                   (LOSS_COST - RETREAT_COST) * by_margin[2];
    return share / (CERTAIN * LOSS_COST) * loser->cheapest / CERTAIN;
}

/* What the attackers gain by one round. It is negative if they should expect to lose by it. */
int32_t wgi_tb_clash(const tb_survey *survey, tb_set attackers, tb_set defenders)
{
    if (attackers == 0 || defenders == 0)
        return 0;
    const fighters attack = line_up(survey, attackers, defenders, false);
    const fighters defence = line_up(survey, defenders, attackers, true);
    return toll(&attack, &defence) - toll(&defence, &attack);
}

/* TB-61: a unit, with all who would be in its fight. */
tb_set wgi_tb_melee(const tb_survey *survey, int32_t unit)
{
    tb_set melee = tb_only(unit);
    tb_set side = tb_allies_of(unit);
    for (tb_set ends = melee; ends != 0; melee |= ends) {
        side = ~side;
        ends = wgi_tb_next_to(survey, ends) & survey->formed & side & ~melee;
    }
    return melee;
}

/* TB-K12: cavalry rides down a base that is alone in the open, and nothing else harms one. */
static int32_t danger_to_base(const tb_survey *survey, int32_t base)
{
    const int32_t cell = survey->cells[base];
    const bool is_caught = tb_near(survey, cell, 0) == tb_only(base) &&
                           wgi_tb_closing(survey, survey->cavalry & ~tb_allies_of(base), cell, 0);
    return is_caught ? survey->worths[base] : 0;
}

/* What the enemy gains in his next turn, if he sends all that he can against a unit and `helpers`.
 */
int32_t wgi_tb_danger(const tb_survey *survey, int32_t unit, tb_set helpers)
{
    if (!tb_has(survey->formed, unit))
        return danger_to_base(survey, unit);
    const int32_t cell = survey->cells[unit];
    const tb_set own = survey->formed & tb_allies_of(unit);
    const tb_set beside = tb_near(survey, cell, 1) & survey->formed;
    const tb_set melee = (beside & ~own) != 0 ? wgi_tb_melee(survey, unit) : 0;
    const tb_set threats =
        wgi_tb_closing(survey, survey->formed & ~own & ~survey->guns & ~melee, cell, 1);
    const tb_set attackers = (melee & ~own) | threats;
    if (attackers == 0)
        return 0;

    const tb_set defenders = (melee | tb_near(survey, cell, 0) | helpers) & own;
    fighters defence = line_up(survey, defenders, attackers, true);
    defence.halves +=
        NEIGHBOURS_SHARE * half_dice(survey, beside & own & ~defenders, attackers, true) / 16;
    fighters attack = line_up(survey, attackers, defenders, false);
    const int32_t absent = half_dice(survey, threats, defenders, false) - 2 * (melee == 0);
    attack.halves -= (16 - THREATS_SHARE) * absent / 16 + tb_count(threats & survey->engaged);
    attack.are_cut_off = false;

    /* With two or more, one can go round behind it. */
    const int32_t behind = cell_behind(survey, unit);
    if (behind != WGI_NO_CELL && tb_are_several(attackers) && (beside & own) == tb_only(unit) &&
        defenders == tb_only(unit) && wgi_tb_closing(survey, threats, behind, 0) != 0)
        defence.are_cut_off = true;
    return wgi_max(toll(&attack, &defence) - toll(&defence, &attack), 0);
}

/* TB-54 to TB-58: of a shot at a cell in sight. TB-H6: a fast gun is taken to miss on 5 or 6. */
int32_t wgi_tb_harm(const tb_survey *survey, int32_t gun, int32_t cell)
{
    const tb_set victims = tb_near(survey, cell, 0) & survey->formed & ~tb_allies_of(gun);
    const bool is_dense = tb_are_several(victims) || (victims & survey->squares) != 0;
    const int32_t faces = (tb_has(survey->fast, gun) ? 5 : 7) + is_dense -
                          tb_distance(survey->state, survey->cells[gun], cell);
    const int32_t share =
        PUSH_COST + RETREAT_COST + (tb_is_cover(survey->state, cell) ? 0 : LOSS_COST);
    int32_t worth = 0;
    TB_EACH_PIECE (victim, victims)
        worth += survey->worths[victim];
    return wgi_max(faces, 0) * share * worth / (6 * 6 * LOSS_COST);
}

/* TB-48 to TB-50: the units that a gun could fire at, if it saw them. */
static tb_set in_range(const tb_survey *survey, int32_t gun)
{
    const int32_t from = survey->cells[gun];
    const tb_set foes = survey->units & ~tb_allies_of(gun);
    if ((tb_near(survey, from, 1) & foes) != 0)
        return 0;
    return tb_near(survey, from, tb_kind_of(survey->state, gun)->range) & foes & survey->formed &
           ~survey->engaged;
}

static bool sees(const tb_survey *survey, int32_t gun, int32_t cell, tb_set obstacles)
{
    return wgi_tb_first_block(survey->state, obstacles, survey->cells[gun], cell) == WGI_NO_CELL;
}

/* The harm of a gun's best shot past `obstacles`, or 0. `target` gets its cell, if it has one. */
int32_t wgi_tb_best_shot(const tb_survey *survey, int32_t gun, tb_set obstacles, int32_t *target)
{
    int32_t best = 0;
    TB_EACH_PIECE (foe, in_range(survey, gun)) {
        const int32_t harm = wgi_tb_harm(survey, gun, survey->cells[foe]);
        if (harm > best && sees(survey, gun, survey->cells[foe], obstacles & ~tb_only(gun))) {
            best = harm;
            *target = survey->cells[foe];
        }
    }
    return best;
}

/* The harm that all the enemy's guns could do to a unit's cell. */
int32_t wgi_tb_exposure(const tb_survey *survey, int32_t unit)
{
    const int32_t cell = survey->cells[unit];
    const tb_set foes = survey->units & ~tb_allies_of(unit);
    if (!tb_has(survey->formed, unit) || (tb_near(survey, cell, 1) & foes) != 0)
        return 0;
    int32_t harm = 0;
    TB_EACH_PIECE (gun, survey->guns & foes & ~survey->engaged)
        if (tb_distance(survey->state, survey->cells[gun], cell) <=
                tb_kind_of(survey->state, gun)->range &&
            sees(survey, gun, cell, survey->formed & ~tb_only(unit)))
            harm += wgi_tb_harm(survey, gun, cell);
    return harm;
}
