/*
 * Heuristics that rate the legal actions. They are estimates: no rule is enforced here. A brigade's
 * units all make for one enemy, which keeps them together. Their brigadier moves last, to wherever
 * he links the most of them.
 */
#include "games/travelbattle/ai/ai.h"

#define FAR_AWAY (2 * TB_COLUMNS)
#define STEP 8        /* the worth of coming one cell nearer */
#define GOOD_SHOT 41  /* a rating: a gun that has one stays to take it */
#define GUN_RANGE 3   /* at which a gun would stand */
#define HORSE_REACH 3 /* from which cavalry can charge */

/* What the worth of a cell to one piece depends on. */
typedef struct mover_facts {
    int32_t piece;
    int32_t goal;         /* a cell */
    tb_set friends, foes; /* formed units, without the piece */
    tb_set guides;        /* the units that it should end near */
    int32_t slack;        /* how near */
    int32_t group_count;  /* for a brigadier: his units, as chains */
    tb_set groups[TB_SIDE_PIECES];
} mover_facts;

/* The distance from a cell to the nearest of some pieces, or FAR_AWAY. */
static int32_t gap_to(const wg_state *state, tb_set pieces, int32_t cell)
{
    int32_t least = FAR_AWAY;
    TB_EACH_PIECE (piece, pieces)
        least = wgi_min(least, tb_distance(state, cell, tb_cell_of(state, piece)));
    return least;
}

/* The cell of the enemy nearest to a piece's brigadier, with a preference for weak brigades. */
static int32_t goal_of(const wg_state *state, int32_t piece)
{
    const int32_t side = tb_side_of(piece);
    const int32_t from = tb_cell_of(state, tb_leader_of(state, piece));
    int32_t goal = from;
    int32_t least = INT32_MAX;
    for (int32_t brigade = 0; brigade <= WG_TB_MAX_BRIGADES; brigade++) {
        const tb_set units = tb_brigade(state, 1 - side, brigade) & tb_units(state);
        const int32_t size = tb_count(units);
        TB_EACH_PIECE (unit, units) {
            const int32_t cost = 2 * tb_distance(state, from, tb_cell_of(state, unit)) + size;
            goal = cost < least ? tb_cell_of(state, unit) : goal;
            least = wgi_min(least, cost);
        }
    }
    return goal;
}

static void gather_facts(const wg_state *state, int32_t piece, mover_facts *mover)
{
    const tb_set formed = wgi_tb_formed(state) & ~tb_only(piece);
    const tb_set comrades = tb_comrades(state, piece) & tb_units(state) & ~tb_only(piece);
    mover->piece = piece;
    mover->goal = goal_of(state, piece);
    mover->friends = formed & tb_side(tb_side_of(piece));
    mover->foes = formed & ~mover->friends;
    mover->group_count = 0;
    tb_set ungrouped = tb_kind_of(state, piece)->arm == WG_TB_BRIGADIER ? comrades : 0;
    while (ungrouped != 0) {
        const tb_set group = wgi_tb_linked(state, tb_first(ungrouped), ungrouped);
        mover->groups[mover->group_count++] = group;
        ungrouped &= ~group;
    }

    /* Keep to those that have moved. The first to move must not outrun the rest. */
    const tb_set marching =
        comrades & ~(tb_marked(state, WG_TB_OUT_OF_COMMAND) | tb_arm(state, WG_TB_ARTILLERY));
    const tb_set moved = marching & tb_marked(state, WG_TB_ACTED);
    mover->guides = moved != 0 ? moved : marching;
    mover->slack =
        moved != 0 || marching == 0 ? 1 : 1 + tb_kind_of(state, tb_first(marching))->move;
    if (tb_brigade_of(state, piece) == TB_INDEPENDENT)
        mover->guides = 0;
}

/* The lesser difference counts a little too, so that a piece slides round what is in its way. */
static int32_t travel_cost(const wg_state *state, int32_t from, int32_t to)
{
    const wgi_point *points = state->rules->grid.points;
    const int32_t across = abs(points[to].x - points[from].x);
    const int32_t along = abs(points[to].y - points[from].y);
    return STEP * wgi_max(across, along) + 2 * wgi_min(across, along);
}

static int32_t worth_to_brigadier(const wg_state *state, const mover_facts *mover, int32_t cell)
{
    int32_t worth = 0;
    for (int32_t at = 0; at < mover->group_count; at++) {
        const tb_set group = mover->groups[at];
        const int32_t gap = gap_to(state, group, cell);
        const int32_t weight =
            2 * tb_count(group) - tb_count(group & tb_arm(state, WG_TB_ARTILLERY));
        worth += weight * (gap <= 1 ? 30 : -4 * gap);
    }
    /* He keeps behind his units, out of their way. */
    return worth + wgi_min(travel_cost(state, cell, mover->goal) / 4, 30);
}

/* Lets variants adjust the rating of an attack, which is made from `cell`. */
int32_t wgi_tb_rate_attack(const wg_state *state, int32_t rating, int32_t kind, int32_t piece,
                           int32_t cell, int32_t to)
{
    return WGI_RATE_EFFECT(state, rating, WG_EFFECT_ATTACK, .player = tb_side_of(piece),
                           .piece = piece, .cell = cell, .to = to, .kind = kind, .amount = 1,
                           .result = WG_TB_NONE);
}

static int32_t rate_shot(const wg_state *state, int32_t gun, int32_t to)
{
    return wgi_tb_rate_attack(state, 1 + 4 * wgi_tb_shot_worth(state, gun, to), WG_TB_SHOT, gun,
                              tb_cell_of(state, gun), to);
}

/* By its best shot, or INT32_MIN if it has none. */
static int32_t rate_gun(const wg_state *state, int32_t gun)
{
    int32_t best = INT32_MIN;
    TB_EACH_PIECE (target, wgi_tb_targets(state, gun))
        best = wgi_max(best, rate_shot(state, gun, tb_cell_of(state, target)));
    return best;
}

/* What the piece adds to the fight that it would be in. Boldness grows, to end any stand-off. */
static int32_t worth_of_contact(const wg_state *state, const mover_facts *mover, int32_t cell)
{
    const tb_set met = tb_within(state, mover->foes, cell, 1);
    if (met == 0)
        return 0;
    const tb_set joined = wgi_tb_beside(state, mover->friends, met);
    const tb_set engaged = wgi_tb_beside(state, mover->foes, joined);
    const tb_set own = joined | tb_only(mover->piece);
    const int32_t alone = wgi_tb_fight_worth(state, own, met | engaged);

    const tb_set unmoved =
        mover->guides & ~own & ~tb_marked(state, WG_TB_ACTED) & ~tb_marked(state, WG_TB_TURNED);
    const tb_set coming = tb_within(state, unmoved, tb_cell_of(state, tb_first(met)), mover->slack);
    const int32_t helped =
        coming != 0 ? wgi_tb_fight_worth(state, own | coming, met | engaged) : alone;
    const int32_t behind = wgi_tb_cell_behind(state, tb_side_of(mover->piece), cell);
    const bool cuts_off = tb_at(state, met, behind) != 0; /* each is then behind the other */
    const int32_t gain = alone + helped - 2 * wgi_tb_fight_worth(state, joined, engaged);
    return wgi_tb_rate_attack(state,
                              gain + (cuts_off ? alone : 0) + tb_position_of(state)->turn / 8,
                              WG_TB_FIGHT, mover->piece, cell, tb_cell_of(state, tb_first(met)));
}

static int32_t worth_to_gun(const wg_state *state, const mover_facts *mover, int32_t cell)
{
    const int32_t distance = tb_distance(state, cell, mover->goal);
    const bool sees = distance <= GUN_RANGE + 1 && distance > 1 &&
                      wgi_tb_first_block(state, mover->friends, cell, mover->goal) == WGI_NO_CELL;
    return (sees ? 2 * STEP : 0) - 2 * STEP * wgi_max(GUN_RANGE - distance, 0);
}

static int32_t worth_of_cell(const wg_state *state, const mover_facts *mover, int32_t cell)
{
    const int32_t arm = tb_kind_of(state, mover->piece)->arm;
    if (arm == WG_TB_BRIGADIER)
        return worth_to_brigadier(state, mover, cell);

    const wgi_area *enemy = &tb_position_of(state)->occupied[1 - tb_side_of(mover->piece)];
    int32_t worth = -travel_cost(state, cell, mover->goal);
    if (mover->guides != 0)
        worth -=
            2 * STEP * wgi_min(wgi_max(gap_to(state, mover->guides, cell) - mover->slack, 0), 2);
    if (wgi_ring_meets(&tb_tables_of(state)->rings[cell], enemy))
        worth += worth_of_contact(state, mover, cell);
    if (arm == WG_TB_CAVALRY && wgi_area_has(enemy, cell))
        worth += 50 * tb_count(tb_at(state, tb_units(state), cell)); /* it rides them down */
    return worth + (arm == WG_TB_ARTILLERY ? worth_to_gun(state, mover, cell) : 0);
}

/* Ratings are measured from staying put. */
static int32_t rate_move(const wg_state *state, const mover_facts *mover, int32_t to,
                         int32_t staying)
{
    return WGI_RATE_EFFECT(state, worth_of_cell(state, mover, to) - staying, WG_EFFECT_MOVE,
                           TB_SUBJECT(state, mover->piece), .to = to, .amount = 1);
}

static void rate_cells(const wg_state *state, int32_t piece, const wg_action *actions,
                       int32_t count, int32_t *ratings)
{
    mover_facts mover;
    gather_facts(state, piece, &mover);
    const int32_t staying = worth_of_cell(state, &mover, tb_cell_of(state, piece));
    for (int32_t at = 0; at < count; at++)
        ratings[at] = rate_move(state, &mover, actions[at] - TB_FIRST_CELL, staying);
}

static bool gains_by_moving(const wg_state *state, int32_t piece)
{
    if (tb_kind_of(state, piece)->arm == WG_TB_ARTILLERY && rate_gun(state, piece) >= GOOD_SHOT)
        return false;
    mover_facts mover;
    gather_facts(state, piece, &mover);
    const int32_t staying = worth_of_cell(state, &mover, tb_cell_of(state, piece));
    const wgi_area cells = wgi_tb_reach(state, piece);
    TB_EACH_CELL (cell, cells)
        if (rate_move(state, &mover, cell, staying) > 0)
            return true;
    return false;
}

/* A Square suits a unit that cavalry can reach and infantry cannot. */
static bool wants_square(const wg_state *state, tb_set foes, int32_t unit)
{
    const int32_t cell = tb_cell_of(state, unit);
    return tb_within(state, foes & tb_arm(state, WG_TB_CAVALRY), cell, HORSE_REACH) != 0 &&
           tb_within(state, foes & tb_arm(state, WG_TB_INFANTRY), cell, 2) == 0;
}

/* Those in front go first and make room. Then come those in contact, the guns, and brigadiers. */
static int32_t precedence(const wg_state *state, int32_t piece)
{
    const int32_t side = tb_side_of(piece);
    const int32_t cell = tb_cell_of(state, piece);
    const int32_t arm = tb_kind_of(state, piece)->arm;
    if (arm == WG_TB_BRIGADIER || arm == WG_TB_ARTILLERY)
        return arm == WG_TB_BRIGADIER ? 10 : 20;
    if (wgi_ring_meets(&tb_tables_of(state)->rings[cell],
                       &tb_position_of(state)->occupied[1 - side]))
        return 30;
    return 40 + tb_row_for(tb_tables_of(state), side, cell);
}

/* Rating a move is slow, so it stops at the first piece, by precedence, that gains by one. */
static void rate_movers(const wg_state *state, const wg_action *actions, int32_t count,
                        int32_t *ratings)
{
    const tb_set foes = tb_units(state) & ~tb_side(tb_position_of(state)->active);
    for (int32_t at = 1; at < count; at++) {
        const int32_t piece = tb_actor_of(actions[at]);
        if (actions[at] < TB_FIRST_FORM)
            ratings[at] = precedence(state, piece);
        else if (wants_square(state, foes, piece) == (actions[at] < TB_FIRST_LEAVE))
            ratings[at] = 80;
        else
            ratings[at] = -20;
    }
    for (;;) {
        int32_t best = 0;
        for (int32_t at = 1; at < count; at++)
            best = ratings[at] > ratings[best] ? at : best;
        if (best == 0)
            return;
        if (actions[best] >= TB_FIRST_FORM ||
            gains_by_moving(state, actions[best] - TB_FIRST_PIECE)) {
            ratings[best] = 100;
            return;
        }
        ratings[best] = -1;
    }
}

/* Brigadiers line up at the back about the centre, and their units gather in front of them. */
static int32_t rate_place(const wg_state *state, int32_t piece, int32_t cell)
{
    const int32_t side = tb_side_of(piece);
    const int32_t brigade = tb_brigade_of(state, piece);
    const int32_t row = tb_row_for(tb_tables_of(state), side, cell);
    const tb_set placed = tb_brigade(state, side, brigade) & tb_on_field(state);
    if (placed == 0)
        return -abs(tb_column_of(cell) - (2 + 4 * brigade) % TB_COLUMNS) - row;
    const tb_set leader = placed & tb_arm(state, WG_TB_BRIGADIER);
    return row - 10 * abs(gap_to(state, placed, cell) - 1) - 2 * gap_to(state, leader, cell);
}

/* A re-roll costs nothing if a friend has rolled as well. */
static int32_t rate_re_roll(const wg_state *state, int32_t unit)
{
    const tb_piece *pieces = tb_position_of(state)->pieces;
    TB_EACH_PIECE (other, tb_fighters(state, tb_side_of(unit)) & ~tb_only(unit))
        if (pieces[other].die >= pieces[unit].die)
            return 50;
    return 35 - 10 * pieces[unit].die;
}

/* Give up the cheapest unit of the strongest brigade, and push back none that is cut off. */
static int32_t rate_loss(const wg_state *state, int32_t unit, int32_t result)
{
    const tb_kind *kind = tb_kind_of(state, unit);
    const int32_t worth = 60 + 20 * kind->re_rolls - 30 * (kind->arm == WG_TB_OTHER) +
                          120 / wgi_max(tb_count(tb_comrades(state, unit)), 1);
    const int32_t partner = tb_are_several(tb_stack_of(state, unit)) ? 10 : 0;
    if (wgi_tb_is_cut_off(state, unit))
        return -worth - 10 * partner;
    const int32_t sixths = result == WG_TB_DESTROYED ? 6
                           : result == WG_TB_RETREAT ? kind->rally - wgi_tb_rally_bonus(state, unit)
                                                     : 1;
    return -worth * sixths / 6 - partner;
}

static int32_t rate_answer(const wg_state *state, const wgi_step *step, wg_action action)
{
    const int32_t piece = action - TB_FIRST_PIECE;
    const int32_t cell = action - TB_FIRST_CELL;
    switch (step->kind) {
    case TB_STEP_BRIGADES: /* keep the usual ones, or else even them out */
        return -tb_count(tb_brigade(state, step->player, action - TB_FIRST_NUMBER));
    case TB_STEP_PLACE: {
        const int32_t next = wgi_tb_next_to_place(state, step);
        return next != WG_TB_NONE ? rate_place(state, next, cell) : 0;
    }
    case TB_STEP_ARTILLERY:
        return rate_gun(state, piece);
    case TB_STEP_TARGET:
        return rate_shot(state, step->args[TB_ARG_PIECE], cell);
    case TB_STEP_FIGHT:
        return wgi_tb_rate_attack(state, 0, WG_TB_FIGHT, piece, tb_cell_of(state, piece),
                                  tb_cell_of(state, tb_first(wgi_tb_contacts_of(state, piece))));
    case TB_STEP_RE_ROLL:
        return rate_re_roll(state, piece);
    case TB_STEP_LOSS:
        return rate_loss(state, piece, step->args[TB_ARG_RESULT]);
    case TB_STEP_RETURN:
        return -gap_to(state, tb_comrades(state, step->args[TB_ARG_PIECE]) & tb_units(state), cell);
    default:
        return 0;
    }
}

void wgi_tb_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings)
{
    const wgi_step *step = wgi_top(state);
    if (step->kind == TB_STEP_MOVE)
        rate_movers(state, actions, count, ratings);
    else if (step->kind == TB_STEP_DESTINATION || step->kind == TB_STEP_GET_CLEAR)
        rate_cells(state, step->args[TB_ARG_PIECE], actions, count, ratings);
    else
        for (int32_t at = actions[0] == WGI_DONE; at < count; at++)
            ratings[at] = rate_answer(state, step, actions[at]);
}
