/*
 * What the learned bots make of a position: who is near what, and what fights and shots are worth.
 * These are estimates: no rule is enforced. A survey can suppose a move without making it.
 */
#ifndef WGI_TB_SURVEY_H
#define WGI_TB_SURVEY_H

#include "core/observe/game_expert.h"
#include "games/travelbattle/ai/ai.h"

#define TB_LINE_WORTH                                                                              \
    256           /* of a unit of line infantry, apart from what it means to its brigade           \
                   */
#define TB_FAR 12 /* greater gaps are all alike */

typedef struct tb_survey {
    const wg_state *state;

    wgi_lanes columns, rows;
    int16_t cells[WG_TB_MAX_PIECES];
    int16_t worths[WG_TB_MAX_PIECES];
    int32_t reserves[2]; /* the units that a side can lose before it is beaten, weakest first */

    tb_set on_field, units, cavalry, infantry, guns, bases, re_rollers, fast;
    tb_set formed; /* must fight their neighbours, which a base in the open need not */
    tb_set squares;
    tb_set housed; /* infantry in buildings */
    tb_set on_road;
    tb_set linked;  /* units that are in continuity as they stand */
    tb_set engaged; /* units beside an enemy */
    tb_set mobile;  /* pieces that can move in their side's present or next move phase */
} tb_survey;

/* The pieces on the field that are no further than `distance` from a cell. */
static inline tb_set tb_near(const tb_survey *survey, int32_t cell, int32_t distance)
{
    return survey->on_field & wgi_lanes_near(&survey->columns, tb_column_of(cell), distance) &
           wgi_lanes_near(&survey->rows, tb_row_of(cell), distance);
}

/* The distance from a cell to the nearest of some pieces, up to TB_FAR. */
static inline int32_t tb_gap(const tb_survey *survey, tb_set pieces, int32_t cell)
{
    int32_t gap = pieces != 0 ? 0 : TB_FAR;
    while (gap < TB_FAR && (tb_near(survey, cell, gap) & pieces) == 0)
        gap++;
    return gap;
}

static inline tb_set tb_allies_of(int32_t piece)
{
    return tb_side(tb_side_of(piece));
}

/* survey.c */
void wgi_tb_survey(const wg_state *state, tb_survey *survey);
void wgi_tb_suppose(tb_survey *survey, int32_t piece, int32_t cell);
tb_set wgi_tb_next_to(const tb_survey *survey, tb_set pieces);
tb_set wgi_tb_chain(const tb_survey *survey, tb_set start, tb_set among);
tb_set wgi_tb_closing(const tb_survey *survey, tb_set among, int32_t cell, int32_t distance);
int32_t wgi_tb_army_worth(const tb_survey *survey, int32_t side);
int32_t wgi_tb_centre(const tb_survey *survey, int32_t side);

/* forecast.c */
tb_set wgi_tb_melee(const tb_survey *survey, int32_t unit);
int32_t wgi_tb_clash(const tb_survey *survey, tb_set attackers, tb_set defenders);
int32_t wgi_tb_danger(const tb_survey *survey, int32_t unit, tb_set helpers);
int32_t wgi_tb_harm(const tb_survey *survey, int32_t gun, int32_t cell);
int32_t wgi_tb_best_shot(const tb_survey *survey, int32_t gun, tb_set obstacles, int32_t *target);
int32_t wgi_tb_exposure(const tb_survey *survey, int32_t unit);

/* manoeuvre.c */
void wgi_tb_describe_movers(tb_survey *survey, wgi_decision *decision);
void wgi_tb_describe_cells(tb_survey *survey, int32_t piece, wgi_decision *decision);

/* standing.c */
void wgi_tb_describe_balance(const tb_survey *survey, int32_t side, wgi_features *list);
void wgi_tb_describe_standing(const wg_state *state, wgi_standing *standing);

/* The heads of the policy. The first are for where a piece goes, by its role. */
enum {
    TB_FOOT,
    TB_HORSE,
    TB_GUN,
    TB_BRIGADIER,
    TB_ROLES,
    TB_HEAD_HOLD = TB_ROLES, /* whether to make a doubtful move, or change formation */
    TB_HEAD_TARGET,
    TB_HEAD_LOSS,
    TB_HEAD_PLACE
};

#endif
