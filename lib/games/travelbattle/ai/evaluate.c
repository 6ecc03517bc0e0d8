/* What fights, shots and whole positions are worth. These are estimates: no rule is enforced. */
#include "games/travelbattle/ai/ai.h"

#define UNIT 100
#define SCALE 4 /* from worths to the values of wg_state_evaluate */

/* Those of `among` that are next to any of some enemy pieces. */
tb_set wgi_tb_beside(const wg_state *state, tb_set among, tb_set pieces)
{
    tb_set found = 0;
    TB_EACH_PIECE (piece, pieces)
        found |= tb_within(state, among & ~found, tb_cell_of(state, piece), 1);
    return found;
}

/* The units that must fight their neighbours. Others, such as skirmishers, do so only in cover. */
tb_set wgi_tb_formed(const wg_state *state)
{
    return tb_units(state) & ~tb_in_open(state, tb_units(state) & tb_arm(state, WG_TB_OTHER));
}

/* Counts in half dice, as a re-roll is worth about that. */
static int32_t half_dice(const wg_state *state, tb_set own, tb_set foes)
{
    const tb_set cavalry = tb_arm(state, WG_TB_CAVALRY);
    const tb_set infantry = tb_arm(state, WG_TB_INFANTRY);
    const tb_set squares = tb_marked(state, WG_TB_SQUARE);
    tb_set doubled = (foes & ~cavalry) == 0 ? squares : 0;
    if ((foes & squares) != 0)
        doubled |= infantry & ~squares;
    else if ((own & cavalry) != 0 && (foes & (infantry | tb_arm(state, WG_TB_OTHER))) != 0)
        doubled |= cavalry;
    int32_t halves = 0;
    TB_EACH_PIECE (unit, own)
        halves += 2 + 2 * tb_has(doubled, unit) + tb_kind_of(state, unit)->re_rolls -
                  tb_has(tb_arm(state, WG_TB_OTHER), unit);
    return halves;
}

/* What one side gains by a round of a fight. A pip of its mean score is a quarter of a unit. */
int32_t wgi_tb_fight_worth(const wg_state *state, tb_set own, tb_set foes)
{
    static const int8_t by_halves[] = {0, -22, 0, 13, 24, 31, 36, 40, 43, 46, 48, 50, 51, 53, 54};
    const int32_t most = WGI_COUNT(by_halves) - 1;
    if (own == 0 || foes == 0)
        return 0;
    return by_halves[wgi_min(half_dice(state, own, foes), most)] -
           by_halves[wgi_min(half_dice(state, foes, own), most)];
}

/* A hit in the open destroys one time in four, counting failures to rally. */
int32_t wgi_tb_shot_worth(const wg_state *state, int32_t gun, int32_t to)
{
    static const int8_t by_modifier[] = {0, 1, 2, 5, 8, 12, 15, 18, 20}; /* from -3 */
    tb_dice effect;
    wgi_tb_weigh_effect(state, gun, to, &effect);
    const int32_t at = wgi_min(wgi_max(effect.modifiers.total + 3, 0), WGI_COUNT(by_modifier) - 1);
    const int32_t faces = wgi_tb_hitting_faces(state, gun, to);
    return faces * tb_count(tb_at(state, tb_units(state), to)) * by_modifier[at];
}

/* How many more faces of its die would rally a unit, thanks to variants. It may be negative. */
int32_t wgi_tb_rally_bonus(const wg_state *state, int32_t unit)
{
    tb_dice dice;
    wgi_tb_weigh_rally(state, unit, &dice);
    const int32_t failing = tb_kind_of(state, unit)->rally - 1;
    return wgi_min(wgi_max(dice.modifiers.total, failing - 6), failing);
}

static int32_t best_shot(const wg_state *state, int32_t gun)
{
    int32_t best = 0;
    TB_EACH_PIECE (target, wgi_tb_targets(state, gun))
        best = wgi_max(best, wgi_tb_shot_worth(state, gun, tb_cell_of(state, target)));
    return best;
}

/* The units that a side can lose before it is beaten, if its weakest brigades go first. */
static int32_t staying_power(const wg_state *state, int32_t side)
{
    const int32_t needed =
        tb_tables_of(state)->victory[1 - side] - tb_position_of(state)->broken[side];
    tb_set leaders = tb_arm(state, WG_TB_BRIGADIER) & tb_side(side);
    int32_t units = 0;
    for (int32_t taken = 0; taken < needed && leaders != 0; taken++) {
        int32_t weakest = tb_first(leaders);
        TB_EACH_PIECE (leader, leaders)
            if (tb_count(tb_comrades(state, leader)) < tb_count(tb_comrades(state, weakest)))
                weakest = leader;
        units += tb_count(tb_comrades(state, weakest));
        leaders &= ~tb_only(weakest);
    }
    return units;
}

static int32_t worth_of_army(const wg_state *state, int32_t side, tb_set unlinked)
{
    const tb_set army = tb_position_of(state)->in_play & tb_side(side);
    int32_t worth = UNIT / 3 * staying_power(state, side);
    TB_EACH_PIECE (unit, army & ~tb_arm(state, WG_TB_BRIGADIER)) {
        const tb_kind *kind = tb_kind_of(state, unit);
        const int32_t whole = kind->arm == WG_TB_OTHER ? UNIT / 2 : UNIT * (4 + kind->re_rolls) / 5;
        if (tb_is(state, unit, WG_TB_RETREATING))
            worth += wgi_max(whole / 4 + whole * wgi_tb_rally_bonus(state, unit) / 8, 0);
        else
            worth += whole;
    }
    TB_EACH_PIECE (gun, tb_units(state) & army & tb_arm(state, WG_TB_ARTILLERY))
        worth += tb_is(state, gun, WG_TB_FIRED) ? 0 : best_shot(state, gun);
    return worth - 8 * tb_count(unlinked & ~tb_arm(state, WG_TB_ARTILLERY)) -
           4 * tb_count(army & tb_marked(state, WG_TB_TURNED));
}

/* Grows a fight from some of a side's units. */
static tb_set fight_around(const wg_state *state, tb_set formed, tb_set own, int32_t side)
{
    tb_set fight = own;
    for (tb_set ends = own; ends != 0; side = 1 - side) {
        ends = wgi_tb_beside(state, formed & ~tb_side(side) & ~fight, ends);
        fight |= ends;
    }
    return fight;
}

/* The units among `idle` that could reach a target next turn, up to the three that matter. */
static tb_set closing_on(const wg_state *state, tb_set idle, int32_t target)
{
    const int32_t cell = tb_cell_of(state, target);
    tb_set found = 0;
    TB_EACH_PIECE (unit, idle)
        if (tb_distance(state, tb_cell_of(state, unit), cell) <=
                tb_kind_of(state, unit)->move + 1 &&
            tb_count(found) < 3)
            found |= tb_only(unit);
    return found;
}

/* What the side that moves next gains by the fights that stand, and by those that it can make. */
static int32_t worth_of_fights(const wg_state *state, int32_t mover, tb_set unlinked)
{
    const tb_set formed = wgi_tb_formed(state);
    const tb_set own = tb_side(mover);
    const bool is_unfought = tb_position_of(state)->active != mover;
    tb_set idle = formed & own & ~wgi_tb_beside(state, formed & own, formed & ~own) & ~unlinked &
                  ~(tb_marked(state, WG_TB_TURNED) | tb_marked(state, WG_TB_SQUARE) |
                    tb_arm(state, WG_TB_ARTILLERY));
    int32_t worth = 0;
    for (tb_set left = formed & ~own; left != 0;) {
        const int32_t target = tb_first(left);
        const tb_set fight = fight_around(state, formed, tb_stack_of(state, target), 1 - mover);
        const tb_set help = closing_on(state, idle, target);
        const int32_t now = wgi_tb_fight_worth(state, fight & own, fight & ~own);
        const int32_t next = wgi_tb_fight_worth(state, (fight & own) | help, fight & ~own);
        worth += (is_unfought ? now : 0) + 2 * wgi_max(next, now / 2) / 3;
        idle &= next > now ? ~help : UINT64_MAX;
        left &= ~fight;
    }
    return worth;
}

int32_t wgi_tb_evaluate(const wg_state *state)
{
    const int32_t active = tb_position_of(state)->active;
    const int32_t mover = tb_is_during(state, TB_BEFORE_FIRE) ? active : 1 - active;
    const tb_set unlinked[2] = {wgi_tb_out_of_command(state, 0, NULL),
                                wgi_tb_out_of_command(state, 1, NULL)};
    const int32_t fights = worth_of_fights(state, mover, unlinked[mover]);
    return SCALE * (worth_of_army(state, 0, unlinked[0]) - worth_of_army(state, 1, unlinked[1]) +
                    (mover == 0 ? fights : -fights));
}
