/* What a piece would gain by standing in a cell, term by term. */
#ifndef WGI_TB_PROSPECT_H
#define WGI_TB_PROSPECT_H

#include "games/travelbattle/ai/survey.h"

#define TB_MAX_SHOT_LINES 4

enum {
    /* In the worths of a survey. */
    TB_FIGHT,    /* what it adds to this turn's fights */
    TB_ODDS,     /* what its whole fight gains */
    TB_HELP,     /* what more it would, with the friends who can still join */
    TB_DANGER,   /* from the enemy's attacks */
    TB_RELIEF,   /* how much less that is, if those friends do join */
    TB_SHIELD,   /* the danger that it takes from its neighbours */
    TB_EXPOSURE, /* to his guns */
    TB_SHOT,     /* a gun's, in this turn */
    TB_LATER_SHOT,
    TB_MASKED, /* the friendly shots that it would prevent */
    TB_PREY,   /* a base that it rides down */

    /* Counts. */
    TB_CONTACT,
    TB_SILENCED,    /* enemy guns beside it */
    TB_POISED,      /* to attack a gun, or a unit that cannot move, in its next turn */
    TB_OUTNUMBERED, /* by how many, within three cells */
    TB_NEIGHBOURS,
    TB_PARTED, /* cells to comrades who cannot close up */
    TB_AHEAD,  /* and to those who can */
    TB_STACKED,
    TB_SQUARED,
    TB_COVERED,
    TB_ON_ROAD,
    TB_ON_HILL,

    /* Distances, in eighths of a cell. */
    TB_MARCH,  /* to its brigade's goal */
    TB_RISK,   /* the same, for one of the last two units of a brigade */
    TB_SPREAD, /* from the centre of its army */
    TB_DEPTH,  /* from its home row */

    /* A brigadier's. */
    TB_LINKS,   /* units in continuity */
    TB_STRAYS,  /* the other units, times their distances */
    TB_TOUCHES, /* units beside him */
    TB_IN_REACH,

    TB_TERMS
};

typedef struct tb_prospect {
    int32_t terms[TB_TERMS];
    int32_t guess; /* their weighted sum */
} tb_prospect;

/* The line of a shot that a friendly gun could take. */
typedef struct tb_shot_line {
    int32_t gun, target, harm;
} tb_shot_line;

/* What all of a side's moves are judged against. */
typedef struct tb_plan {
    tb_survey *survey;
    int32_t side, centre;
    int32_t haste;     /* the urge to march, which grows with the turn, to end any stand-off */
    tb_set threatened; /* the side's units that the enemy can attack */
    tb_set staying;    /* its guns that have a shot */
    int32_t line_count;
    tb_shot_line lines[TB_MAX_SHOT_LINES];

    /* The rest is of the piece that was last taken up. */
    int32_t piece, role, from, brigade, goal;
    tb_set wards;                      /* threatened friends whom it could be beside */
    int16_t dangers[WG_TB_MAX_PIECES]; /* theirs, without it */
    int32_t group_count;
    tb_set groups[TB_SIDE_PIECES]; /* its comrades, as chains */
} tb_plan;

void wgi_tb_plan(tb_survey *survey, int32_t side, tb_plan *plan);
void wgi_tb_take_up(tb_plan *plan, int32_t piece);

/* Of the piece that was taken up, in a cell and perhaps in Square. The survey is left as it was. */
void wgi_tb_prospect(const tb_plan *plan, int32_t cell, bool is_square, tb_prospect *prospect);

/* Appends each term, less that of `base`. */
void wgi_tb_describe_prospect(const tb_prospect *prospect, const tb_prospect *base,
                              wgi_features *list);

#endif
