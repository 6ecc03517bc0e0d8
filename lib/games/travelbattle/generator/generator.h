/* Scenarios made from a seed. What a seed gives is a promise to users: see docs/scenarios.md. */
#ifndef WGI_TB_GENERATOR_H
#define WGI_TB_GENERATOR_H

#include "kit/sketch.h"
#include "text/writer.h"

#define TB_DRAFT_SIDE 10 /* of each of the two boards */
#define TB_DRAFT_WIDTH (2 * TB_DRAFT_SIDE)
#define TB_DRAFT_BRIGADES 4
#define TB_DRAFT_BRIGADE_PIECES 7

/* The signs of a `board` line. A capital stands for that sign with a road. */
enum {
    TB_SIGN_FIELD = 'f',
    TB_SIGN_HILL = 'h',
    TB_SIGN_WOODS = 'w',
    TB_SIGN_HOUSES = 'b',
    TB_SIGN_ROAD = 'r',
    TB_SIGN_FIELD_ROAD = 'F',
    TB_SIGN_HILL_ROAD = 'H',
    TB_SIGN_STREET = 'B'
};

/* In the order in which they are deployed. */
typedef enum tb_troops {
    TB_LEADER,
    TB_LINE,
    TB_GUARD,
    TB_LIGHT_HORSE,
    TB_HEAVY_HORSE,
    TB_GUNS,
    TB_TROOPS
} tb_troops;

typedef struct tb_draft_piece {
    tb_troops troops;
    int32_t cell; /* 0 in reserve */
} tb_draft_piece;

typedef struct tb_draft_brigade {
    int32_t count;
    tb_draft_piece pieces[TB_DRAFT_BRIGADE_PIECES]; /* the brigadier first */
} tb_draft_brigade;

typedef struct tb_draft_army {
    int32_t victory, brigade_count;
    int32_t rows; /* that it is deployed in */
    tb_draft_brigade brigades[TB_DRAFT_BRIGADES];
} tb_draft_army;

typedef enum tb_opening {
    TB_MEETING,    /* both armies stand ready, and roll for the first turn */
    TB_ASSAULT,    /* one stands forward, and the other moves first */
    TB_DEPLOYING,  /* the players deploy */
    TB_WHOLE_GAME, /* they also roll for the boards, and form their brigades */
} tb_opening;

typedef struct tb_draft {
    wgi_sketch map;
    tb_opening opening;
    int32_t attacker;        /* in an assault */
    tb_draft_army armies[2]; /* Red's, in the south, and Blue's */
} tb_draft;

/* How many rows a cell is from a side's home row. */
static inline int32_t tb_depth_of(int32_t side, int32_t cell)
{
    return side == 0 ? TB_DRAFT_SIDE - 1 - wgi_sketch_y(cell) : wgi_sketch_y(cell);
}

/* TB-6. */
static inline int32_t tb_draft_distance(int32_t from, int32_t to)
{
    return wgi_max(abs(wgi_sketch_x(from) - wgi_sketch_x(to)),
                   abs(wgi_sketch_y(from) - wgi_sketch_y(to)));
}

void wgi_tb_draft_ground(tb_draft *draft);

/* Returns false if some piece found no room. */
bool wgi_tb_draft_armies(tb_draft *draft);

/* An estimate of Red's advantage, as 1000 times the logarithm of his odds. */
int32_t wgi_tb_draft_advantage(const tb_draft *draft);

void wgi_tb_generate(uint64_t seed, wgi_writer *out);

#endif
