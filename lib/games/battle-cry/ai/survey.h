/*
 * A survey of a position, for the learned bots: who can fire at whom, and what that is worth.
 * It is an estimate by the base rules, but for the attacks that are ready to be made.
 * Every worth is in the unit of the ratings, of which BC_FLAG is a victory flag.
 */
#ifndef WGI_BC_SURVEY_H
#define WGI_BC_SURVEY_H

#include "games/battle-cry/ai/ai.h"
#include "games/battle-cry/ai/tolls.h"

#define BC_MAX_FIGHTERS 64 /* of a side, so that a set of them is one word */
#define BC_MAX_SHOTS 10    /* of one unit */
#define BC_RANKS 3         /* most cards give no more orders than this */
#define BC_FAR 12          /* no greater distance is told apart */

/* A piece in a hex, which need not be its own, as something to fire at. */
typedef struct bc_target {
    const bc_toll *tolls; /* by dice */
    int16_t cell;
    int16_t per_figure, per_kill;
    uint8_t way; /* a bc_way_back */

    /* Its cover against fire from its open sides and from the others. */
    int8_t cover[2];
    uint8_t covered_sides;
    uint8_t open_to; /* the terrain from which a neighbour ignores that cover, or BC_NONE */
} bc_target;

/* The dice that a unit could roll at an enemy: where it stands, and from its best hex. */
typedef struct bc_shot {
    int16_t at; /* the place of that enemy */
    int16_t standing, moving, from;
} bc_shot;

/* The dice that an army could roll at one piece in its next turn. */
typedef struct bc_volley {
    int16_t best[BC_SECTIONS][BC_RANKS]; /* by the attacker's section */
    int16_t total, standing, by_guns, count;
} bc_volley;

/* What a volley is likely to do, given the cards that it needs. */
typedef struct bc_threat {
    int32_t worth, kill;
    int32_t section; /* that it most likely comes from */
} bc_threat;

/* What an order lets a piece do. */
typedef struct bc_order {
    int8_t move, move_and_battle; /* the farthest */
    int8_t shots, extra_dice;
    bool escapes; /* it moves again after its battle */
} bc_order;

typedef struct bc_fighter {
    const bc_piece *piece;
    const bc_kind *kind; /* NULL for a general */
    bc_target as_target;
    uint8_t place; /* in its army */
    uint8_t arm, sections;
    bool is_attached; /* a general with a unit, or a unit with a general */
    int32_t nearest;  /* enemy */

    /* As an attacker. */
    bc_order order;
    int32_t general_dice;
    int32_t steps;                 /* that it can move and still battle */
    int32_t reach[2];              /* with them: against a frail piece, and a sturdy one */
    const uint64_t *stands;        /* the hexes that it would move to and battle from, or NULL */
    const uint64_t *field, *sweep; /* its field of fire, and that with those of its stands */
    const uint64_t *obstacles;     /* to its sight where it is */
    int32_t shot_count;
    bc_shot shots[BC_MAX_SHOTS + 1];
    const bc_shot *best_shot; /* or NULL */
    int32_t best, second, best_standing;

    /* The attack that it is expected to make in this turn. */
    const bc_shot *aim;
    int32_t aim_dice;

    /* The dice that are aimed at it in this turn, and all that could be. */
    int32_t fire, possible_fire;
    bc_volley volley;
    bc_threat threat;
} bc_fighter;

typedef struct bc_army {
    int32_t side, count;
    int32_t needs; /* victory flags */
    uint64_t in_section[BC_SECTIONS], of_arm[BC_ARMS], attached, marked;

    /* The chance that it holds a card with one order for a section, with two, and with three. */
    int32_t chances[BC_SECTIONS][BC_RANKS];
    int32_t cards_for[BC_SECTIONS], orders_for[BC_SECTIONS]; /* if its hand is seen */

    /* The hexes of its pieces; of the sturdy ones; and those open to its units and its generals. */
    uint64_t *hexes, *sturdy, *open[BC_LAYERS];

    int32_t blows[BC_SECTIONS]; /* what its next turn is likely to be worth there */
    bc_fighter fighters[BC_MAX_FIGHTERS];
} bc_army;

typedef struct bc_survey {
    const wg_state *state;
    const bc_tables *tables;
    const bc_fighter *lifted; /* the piece whose hex is being chosen, or NULL */
    uint64_t obstacles[WG_BC_MAX_WORDS];
    uint8_t places[BC_MAX_PIECES];           /* in its army, by piece */
    uint8_t places_at[64 * WG_BC_MAX_WORDS]; /* and by hex, of those that can be hit */
    bc_army armies[2];

    int32_t words_used;
    uint64_t words[1536]; /* room for the armies' and the fighters' sets of hexes */
} bc_survey;

#define BC_EACH_FIGHTER(fighter, army)                                                             \
    for (const bc_fighter *fighter = (army)->fighters;                                             \
         (fighter) < (army)->fighters + (army)->count; (fighter)++)

/* survey.c */

/*
 * `viewer` may be WG_REFEREE, who sees both hands. `lifted` is a piece, or BC_NONE. False if an
 * army has too many pieces.
 */
bool wgi_bc_survey(bc_survey *survey, const wg_state *state, int32_t viewer, int32_t lifted);

/* `taken` is a hex that is supposed to be closed to it, or WGI_NO_CELL. */
void wgi_bc_place_target(const bc_survey *survey, const bc_fighter *fighter, int32_t cell,
                         int32_t taken, bc_target *target);
void wgi_bc_find_reach(const bc_survey *survey, const bc_fighter *fighter, int32_t steps,
                       uint64_t *cells);

/* fire.c */

int32_t wgi_bc_find_nearest(const bc_survey *survey, const bc_army *army, int32_t cell);

/* Writes all of a shot but `at`. False if it would have no dice. */
bool wgi_bc_find_shot(const bc_survey *survey, const bc_fighter *unit, const bc_target *target,
                      const uint64_t *obstacles, bc_shot *shot);

/* Adds a shot, less what `fire` is likely to do first to the unit that would make it. */
void wgi_bc_add_to_volley(bc_volley *volley, const bc_fighter *unit, const bc_shot *shot,
                          int32_t fire);
void wgi_bc_judge_volley(const bc_volley *volley, const bc_army *by, const bc_target *target,
                         bc_threat *threat);
void wgi_bc_trace_fire(bc_survey *survey);

/* hands.c */

void wgi_bc_survey_hand(const wg_state *state, bc_army *army, bool is_seen);
int32_t wgi_bc_orders_of(const wg_state *state, int32_t side, int32_t card);
uint64_t wgi_bc_named_by(const bc_tables *tables, const bc_army *army, int32_t card);

/* The fighters that a card had best order, by the gains of its army's. */
uint64_t wgi_bc_best_orders(const bc_survey *survey, const bc_army *army, int32_t card,
                            const int32_t *gains);
uint64_t wgi_bc_best_among(uint64_t fighters, int32_t count, const int32_t *gains);

/* What a card that gives no orders is worth now. */
int32_t wgi_bc_worth_of_special(const bc_survey *survey, int32_t side, int32_t step);
int32_t wgi_bc_worth_of_special_on(const bc_fighter *fighter, int32_t step);

static inline const bc_fighter *bc_fighter_of(const bc_survey *survey, int32_t piece)
{
    return &survey->armies[bc_pieces(survey->state)[piece].side].fighters[survey->places[piece]];
}

static inline const bc_army *bc_army_of(const bc_survey *survey, const bc_fighter *fighter)
{
    return &survey->armies[fighter->piece->side];
}

static inline const bc_army *bc_foes_of(const bc_survey *survey, const bc_fighter *fighter)
{
    return &survey->armies[1 - fighter->piece->side];
}

/* BC-53 */
static inline bool bc_can_be_hit(const bc_fighter *fighter)
{
    return fighter->kind != NULL || !fighter->is_attached;
}

static inline int32_t bc_kill_by(const bc_target *target, int32_t dice)
{
    return bc_toll_of(target->tolls, dice).kill;
}

static inline int32_t bc_worth_of_toll(const bc_target *target, bc_toll toll)
{
    return (toll.loss * target->per_figure + toll.kill * target->per_kill) / BC_SURE;
}

static inline int32_t bc_harm_by(const bc_target *target, int32_t dice)
{
    return bc_worth_of_toll(target, bc_toll_of(target->tolls, dice));
}

/* What some dice add to others. */
static inline int32_t bc_more_harm_by(const bc_target *target, int32_t others, int32_t dice)
{
    return bc_harm_by(target, others + dice) - bc_harm_by(target, others);
}

/* BC-26, BC-30 to BC-33. `card` may be BC_NONE, for a plain order. */
static inline bc_order bc_order_under(const bc_tables *tables, int32_t card,
                                      const bc_fighter *fighter)
{
    const bc_kind *kind = fighter->kind;
    if (kind == NULL)
        return (bc_order){.move = (int8_t)tables->general_move};
    if (card == WG_BC_BOMBARD && kind->arm == WG_BC_ARTILLERY)
        return (bc_order){.move = 3, .shots = 2};
    if (card == WG_BC_FORCED_MARCH && kind->arm == WG_BC_INFANTRY)
        return (bc_order){.move = 2, .move_and_battle = 2, .shots = 1};
    if (card == WG_BC_FIRE_AND_HOLD_POSITION)
        return (bc_order){.shots = 1};
    return (bc_order){.move = (int8_t)kind->move.value,
                      .move_and_battle = (int8_t)wgi_min(kind->move_and_battle, kind->move.value),
                      .shots = 1,
                      .extra_dice = (int8_t)(card == WG_BC_LEADERSHIP && fighter->general_dice > 0),
                      .escapes = card == WG_BC_HIT_AND_RUN};
}

/* All that an order lets a unit roll, for the dice of one plain attack. */
static inline int32_t bc_dice_under(bc_order order, int32_t dice)
{
    return dice > 0 ? (dice + order.extra_dice) * order.shots * BC_DIE : 0;
}

/* The dice that others aim at a target in this turn. */
static inline int32_t bc_others_fire(const bc_fighter *unit, const bc_fighter *target)
{
    return target->fire -
           (unit->aim != NULL && unit->aim->at == target->place ? unit->aim_dice : 0);
}

static inline int32_t bc_sum_of(uint64_t fighters, const int32_t *gains)
{
    int32_t sum = 0;
    WGI_EACH_BIT (place, fighters)
        sum += gains[place];
    return sum;
}

static inline int32_t bc_count_of(uint64_t fighters)
{
    int32_t count = 0;
    for (; fighters != 0; fighters &= fighters - 1)
        count++;
    return count;
}

/* The most that any of some sections has. */
static inline int32_t bc_most_in(int32_t sections, const int32_t *by_section)
{
    int32_t most = 0;
    WGI_EACH_BIT (section, (uint64_t)sections)
        most = wgi_max(most, by_section[section]);
    return most;
}

static inline bool bc_is_objective(const bc_tables *tables, int32_t side, int32_t cell)
{
    return (tables->map[wgi_word_of(cell)].objectives[side] & wgi_bit_of(cell)) != 0;
}

static inline int32_t bc_rows_from_home(const bc_survey *survey, int32_t side, int32_t cell)
{
    return abs(survey->state->rules->grid.points[cell].y - bc_home_row(survey->tables, side));
}

/* BC-70: one of the two hexes that a retreat may step to, or WGI_NO_CELL. */
static inline int32_t bc_hex_behind(const bc_survey *survey, int32_t side, int32_t cell,
                                    bool is_east)
{
    const int32_t southward = is_east ? WG_BC_SE : WG_BC_SW;
    const int32_t northward = is_east ? WG_BC_NE : WG_BC_NW;
    return wgi_neighbour(&survey->state->rules->grid, cell,
                         side == survey->tables->south ? southward : northward);
}

static inline bool bc_is_behind(const bc_survey *survey, const bc_fighter *fighter, int32_t cell)
{
    const bc_piece *piece = fighter->piece;
    return cell == bc_hex_behind(survey, piece->side, piece->cell, false) ||
           cell == bc_hex_behind(survey, piece->side, piece->cell, true);
}

/* Whether a piece could enter a hex, which may be the one that it is about to leave. */
static inline bool bc_has_room_in(const bc_survey *survey, const bc_piece *piece, int32_t cell)
{
    return cell != WGI_NO_CELL &&
           (wgi_cells_has(survey->armies[piece->side].open[bc_is_general(piece)], cell) |
            (cell == piece->cell));
}

/* One die can do little to such a piece, so those shots are left out. */
static inline bool bc_is_sturdy(const bc_fighter *fighter)
{
    return fighter->piece->figures > 2;
}

/* BC-49, whatever is in the way. */
static inline int32_t bc_dice_along(const bc_survey *survey, const bc_fighter *unit, int32_t from,
                                    const wgi_sight_line *line, const bc_target *target)
{
    const int32_t terrain = survey->tables->hexes[from].terrain;
    const bc_terrain *ground = &survey->tables->terrains[terrain];
    const bool is_exposed = (terrain == target->open_to) & (line->distance == 1);
    const int32_t dice =
        unit->kind->dice[ground->is_hill][wgi_min(line->distance, BC_MAX_RANGE)] +
        unit->general_dice + ground->attack.value +
        target->cover[(line->entry_sides & target->covered_sides) != 0] * !is_exposed;
    const bool can_fire = (line->distance <= unit->kind->range[ground->is_hill]) &
                          !bc_is_in(unit->arm, ground->silences.value);
    return wgi_max(0, wgi_min(dice, BC_MOST_DICE)) * can_fire;
}

/* The dice that a unit would have from another hex than the target's; 0 if it could not attack. */
static inline int32_t bc_dice_from(const bc_survey *survey, const bc_fighter *unit, int32_t from,
                                   const bc_target *target, const uint64_t *obstacles)
{
    const wgi_sight *sight = &survey->tables->sight;
    return bc_dice_along(survey, unit, from, wgi_line_between(sight, from, target->cell), target) *
           wgi_sees_hex(sight, obstacles, from, target->cell);
}

/* The hexes within a distance, which is cut down to the longest range. */
static inline const uint64_t *bc_around(const bc_survey *survey, int32_t cell, int32_t distance)
{
    const wgi_ranges *ranges = &survey->tables->ranges;
    return wgi_within(ranges, cell, wgi_max(1, wgi_min(distance, ranges->farthest)));
}

#endif
