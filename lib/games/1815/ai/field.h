/* The battlefield as "expert" sees it: the stacks, what they threaten, and what attacks gain. */
#ifndef WGI_W15_FIELD_H
#define WGI_W15_FIELD_H

#include "games/1815/ai/ai.h"
#include "games/1815/ai/tuning.h"

enum {
    W15_WORTH = 8 * W15_POINT, /* a victory point, in all of these estimates */
    W15_MAX_WORTH = 1 << 21,
    W15_SHARES = 4, /* of a point of strength, as a unit may face several hexes */
    W15_BLOCK = 8,  /* stacks, which the compiler can measure at once */
    W15_MAX_STACKS = WG_W15_MAX_PIECES + 1 + 2 * W15_BLOCK,
    W15_NO_STACK = UINT16_MAX
};

/* So that some hundreds of estimates can be added up, whatever the scenario. */
static inline int32_t w15_bounded(int64_t value)
{
    return (int32_t)(value > W15_MAX_WORTH    ? W15_MAX_WORTH
                     : value < -W15_MAX_WORTH ? -W15_MAX_WORTH
                                              : value);
}

static inline int32_t w15_part(int32_t value, int32_t above, int32_t below)
{
    return w15_bounded((int64_t)value * above / wgi_max(below, 1));
}

static inline int32_t w15_percent(int32_t value, int32_t hundredths)
{
    return w15_part(value, hundredths, 100);
}

static inline int32_t w15_turns_left(const wg_state *state)
{
    return wgi_max(w15_tables_of(state)->last_turn - w15_position_of(state)->turn, 0);
}

static inline int32_t w15_allowance(const wg_state *state, int32_t piece)
{
    return w15_tables_of(state)->allowances[w15_counter_of(state, piece)->type];
}

static inline int32_t w15_lead(const wg_state *state, int32_t side)
{
    return side == WG_W15_FRENCH ? wgi_w15_margin(state) : -wgi_w15_margin(state);
}

/* ---- clash.c: one attack -------------------------------------------------------------------- */

/* What some units stand to lose by each kind of result. */
typedef struct w15_stake {
    int32_t all, step, retreat;
    int32_t guns; /* that a retreat costs as well, except under a pure bombardment */
} w15_stake;

typedef struct w15_clash {
    int32_t attack, defence; /* in W15_SHARES */
    int32_t shift, shock;
    int32_t prize;        /* for clearing the hex */
    int32_t trapped;      /* the chance, in hundredths, that the defenders cannot retreat */
    w15_stake own, enemy; /* `own.all` is 0 in a pure bombardment */
} w15_clash;

static inline void w15_add_stake(w15_stake *sum, w15_stake more)
{
    sum->step = sum->all == 0 ? more.step : wgi_min(sum->step, more.step);
    sum->all += more.all;
    sum->retreat += more.retreat;
    sum->guns += more.guns;
}

w15_stake wgi_w15_stake_of(const wg_state *state, int32_t unit);
int32_t wgi_w15_prize_at(const wg_state *state, int32_t cell);
int32_t wgi_w15_cost_of_charging(const wg_state *state, int32_t unit);

/* What the attacker should gain: by the clash's own odds, or on a given column. */
int32_t wgi_w15_weigh_clash(const wg_state *state, const w15_clash *clash);
int32_t wgi_w15_weigh_column(const wg_state *state, const w15_clash *clash, int32_t column);

/* ---- field.c: both armies ------------------------------------------------------------------- */

typedef struct w15_stack {
    w15_stake stake;
    int16_t cell;
    uint8_t count, army; /* W15_ARMIES if it is mixed */
    int32_t strength, defence, disrupted;
    int32_t power;    /* with which it can attack in its next turn */
    int32_t mobility; /* the sum of each unit's power times its allowance */
    bool is_attacked; /* by a declared attack */
} w15_stack;

/* Stacks are numbered through both sides. The arrays beside them are for `wgi_w15_pressure`. */
typedef struct w15_field {
    const wg_state *state;
    int32_t absent; /* the piece whose place is in question, which is left out; or WG_W15_NONE */
    int32_t first[2], end[2], padded[2];
    w15_stack stacks[W15_MAX_STACKS];
    int16_t x[W15_MAX_STACKS], y[W15_MAX_STACKS];
    int16_t strength[W15_MAX_STACKS], power[W15_MAX_STACKS], range[W15_MAX_STACKS];
    uint16_t places[W15_MAX_CELLS]; /* of the stack in each hex that is held */
} w15_field;

#define W15_EACH_STACK(at, field, side)                                                            \
    for (int32_t at = (field)->first[side]; at < (field)->end[side]; at++)

/* Twice the distance from a stack to a point, as if in movement points. Rows are doubled. */
static inline int16_t w15_gap(const w15_field *field, int32_t at, wgi_point point)
{
    const int16_t dx = (int16_t)(field->x[at] - point.x);
    const int16_t dy = (int16_t)(field->y[at] - point.y);
    const int16_t across = dx > (int16_t)-dx ? dx : (int16_t)-dx;
    const int16_t along = dy > (int16_t)-dy ? dy : (int16_t)-dy;
    return (int16_t)(across + (across > along ? across : along));
}

/* The number of a side's stack in a hex, or -1. The hex may be WGI_NO_CELL. */
static inline int32_t w15_stack_at(const w15_field *field, int32_t side, int32_t cell)
{
    return cell != WGI_NO_CELL && w15_holds(field->state, side, cell) &&
                   field->places[cell] != W15_NO_STACK
               ? field->places[cell]
               : -1;
}

/* The forces that bear on one side's hex. */
typedef struct w15_pressure {
    int32_t threat;  /* the enemy's power that can reach it, in W15_SHARES */
    int32_t support; /* the strength of friends near it, likewise */
    int32_t friends; /* stacks next to it */
} w15_pressure;

/* The ways out of a hex for a side that must retreat, as bits by direction. */
typedef struct w15_ways_out {
    uint32_t open, to_friends;
} w15_ways_out;

void wgi_w15_view_field(w15_field *field, const wg_state *state, int32_t absent);
int32_t wgi_w15_strength_near(const w15_field *field, int32_t side, int32_t cell, int32_t range);
int32_t wgi_w15_gap_to_nearest(const w15_field *field, int32_t side, int32_t cell);
w15_pressure wgi_w15_pressure(const w15_field *field, int32_t side, int32_t cell);
w15_ways_out wgi_w15_ways_out(const w15_field *field, int32_t side, int32_t cell);

/* What the enemy's next turn should cost a stack, which may be empty. */
int32_t wgi_w15_danger(const wg_state *state, const w15_stack *stack, w15_pressure pressure);

/* What an attack should gain, by its exact odds. */
int32_t wgi_w15_weigh_attack(const w15_field *field, const w15_attack *attack);

static inline int32_t w15_count_directions(uint32_t directions)
{
    int32_t count = 0;
    for (; directions != 0; directions &= directions - 1)
        count++;
    return count;
}

static inline bool w15_is_trapped(w15_ways_out ways)
{
    return (ways.open | ways.to_friends) == 0;
}

/* A unit in one direction closes that way out and the two beside it. */
static inline w15_ways_out w15_closed_from(w15_ways_out ways, int32_t direction)
{
    const uint32_t three = 7U << (direction + W15_DIRECTIONS - 1) % W15_DIRECTIONS;
    ways.open &= ~(three | three >> W15_DIRECTIONS);
    return ways;
}

/* ---- sieges.c: the attacks that the active side is building up, before it declares them ----- */

typedef struct w15_siege {
    w15_clash clash;
    w15_ways_out ways;
    bool is_from_height, is_from_same_bank; /* so that the hex loses that shift */
    bool is_surveyed;                       /* and so has the rest */
    uint32_t approaches;                    /* the directions to which helpers can get */
    int32_t help;                           /* their strength, in W15_SHARES */
    int32_t worth;
} w15_siege;

typedef struct w15_offensive {
    w15_field *field;
    int32_t side;
    wgi_set helpers; /* units that can still move up to attack */
    int32_t needy_count;
    int16_t needy[W15_MAX_STACKS];    /* the enemy's stacks that face too weak an attack */
    w15_siege sieges[W15_MAX_STACKS]; /* on each of the enemy's */
} w15_offensive;

/* What one more unit adds to the sieges. */
typedef struct w15_assault {
    int32_t gain;     /* with the help that can be hoped for */
    int32_t at_once;  /* with none */
    int32_t silenced; /* of the threat to its hex */
    int32_t attack, defence, help, targets;
    bool traps;
} w15_assault;

/* This also lessens the power of the stacks that are under attack. */
void wgi_w15_plan_offensive(w15_offensive *offensive, w15_field *field);
int32_t wgi_w15_worth_of_siege(w15_offensive *offensive, int32_t target);
w15_assault wgi_w15_assault_from(w15_offensive *offensive, int32_t unit, int32_t cell);

/* ---- aims.c: where a side is going ---------------------------------------------------------- */

typedef struct w15_aims {
    const w15_field *field;
    int32_t side;
    int32_t pace; /* one of the W15_PACE_ numbers */
    bool is_hunting;
    int16_t detours[W15_MAX_STACKS]; /* added to the march to each objective, or each enemy */
    uint32_t held;                   /* objectives, as bits */
} w15_aims;

void wgi_w15_set_aims(w15_aims *aims, const w15_field *field, int32_t side);

/* The movement points between a hex and the nearest aim. */
int32_t wgi_w15_march_to_aim(const w15_aims *aims, int32_t cell);

#endif
