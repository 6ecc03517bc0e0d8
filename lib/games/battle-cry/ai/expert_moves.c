/* The features of orders, moves and retreats. */
#include "games/battle-cry/ai/expert.h"

#define HOPELESS 220    /* a hex that is worth this much less than the best is no candidate */
#define MOST_HEXES 10   /* that are candidates */
#define RETREAT_DEPTH 2 /* steps that are looked ahead */

static void describe_fire_given(const bc_option *option, wgi_features *list)
{
    const bc_fighter *aim = option->aim;
    wgi_feature(list, option->attack, BC_SHOT);
    wgi_feature(list, option->kill, BC_SURE / 2);
    wgi_feature(list, option->dice, 4 * BC_DIE);
    wgi_feature(list, option->others_dice, 6 * BC_DIE);
    wgi_feature(list, aim != NULL ? aim->best : 0, BC_SHOT);
    wgi_feature(list, aim != NULL ? aim->possible_fire : 0, 8 * BC_DIE);
    wgi_feature(list, aim != NULL ? aim->threat.worth : 0, 2 * BC_SHOT);
    wgi_feature(list, option->prospect, BC_SHOT);
    wgi_feature(list, option->second, BC_SHOT);
}

static void describe_fire_taken(const bc_army *foes, const bc_option *option, wgi_features *list)
{
    const bc_volley *volley = &option->volley;
    const int32_t there = volley->count > 0 ? foes->blows[option->threat.section] : 0;
    wgi_feature(list, option->threat.worth, BC_SHOT);
    wgi_feature(list, option->threat.kill, BC_SURE / 2);
    wgi_feature(list, option->lure, BC_SHOT);
    wgi_feature(list, option->danger, BC_SHOT / 2);
    wgi_feature(list, volley->total, 10 * BC_DIE);
    wgi_feature(list, volley->standing, 8 * BC_DIE);
    wgi_feature(list, volley->by_guns, 4 * BC_DIE);
    wgi_feature(list, volley->best[option->threat.section][0], 4 * BC_DIE);
    wgi_feature(list, there, 2 * BC_SHOT);
    wgi_feature(list, wgi_max(0, there + option->lure - bc_most_in(BC_ALL_SECTIONS, foes->blows)),
                BC_SHOT);
    wgi_feature_among(list, option->as_target.way, BC_OPEN);
}

static void describe_ground(const bc_survey *survey, const bc_fighter *fighter,
                            const bc_option *option, wgi_features *list)
{
    const int32_t cell = option->cell;
    const int32_t side = fighter->piece->side;
    const bc_terrain *terrain = bc_terrain_of(survey->tables, cell);
    wgi_feature_if(list, cell == fighter->piece->cell);
    wgi_feature_if(list, option->partner != NULL);
    wgi_feature(list, -terrain->cover.value + 2 * bc_has_fieldworks(survey->state, cell), 2);
    wgi_feature(list, terrain->attack.value, 1);
    wgi_feature_if(list, terrain->is_hill);
    wgi_feature(list, wgi_min(option->nearest, 8) - 3, 3);
    wgi_feature(list, wgi_min(option->nearest, BC_FAR) - fighter->nearest, 1);
    wgi_feature_if(list, option->nearest == 1);
    wgi_feature(list, wgi_min(bc_rows_from_home(survey, side, cell), 8) - 3, 3);
    wgi_feature(list, 2, 2 + option->to_objective * option->to_objective);
    wgi_feature_if(list, bc_is_objective(survey->tables, 1 - side, cell));
}

/* The cards that could order it there, and how many friends would compete for them. */
static void describe_command(const bc_survey *survey, const bc_fighter *fighter, int32_t cell,
                             wgi_features *list)
{
    const bc_army *army = bc_army_of(survey, fighter);
    const int32_t sections = survey->tables->hexes[cell].sections;
    int32_t near = 0;
    int32_t beside = 0;
    int32_t rivals = 0;
    BC_EACH_FIGHTER(other, army)
    {
        const bool counts = other != fighter && other->kind != NULL;
        const int32_t distance = bc_distance(survey->tables, cell, other->as_target.cell);
        near += counts && distance <= 3;
        beside += counts && distance == 1;
        rivals += counts && (other->sections & sections) != 0 && other->best > fighter->best / 2;
    }
    wgi_feature(list, bc_most_in(sections, army->cards_for), 3);
    wgi_feature(list, bc_most_in(sections, army->orders_for), 6);
    wgi_feature(list, bc_most_in(sections, army->blows), 2 * BC_SHOT);
    wgi_feature_if(list, bc_has_several(sections));
    wgi_feature_if(list, bc_is_in(BC_CENTRE, sections));
    wgi_feature(list, near, 4);
    wgi_feature(list, beside, 2);
    wgi_feature(list, rivals, 3);
}

static void describe_option(const bc_survey *survey, const bc_fighter *fighter,
                            const bc_option *option, wgi_features *list)
{
    const bc_piece *piece =
        (fighter->kind == NULL && option->partner != NULL ? option->partner : fighter)->piece;
    wgi_feature_among(list, fighter->arm - WG_BC_CAVALRY, BC_ARMS - 1);
    wgi_feature(list, piece->figures - 2, 2);
    wgi_feature_if(list, piece->figures == 1);
    wgi_feature_if(list, fighter->is_attached);
    describe_fire_given(option, list);
    describe_fire_taken(bc_foes_of(survey, fighter), option, list);
    describe_ground(survey, fighter, option, list);
    describe_command(survey, fighter, option->cell, list);
}

void wgi_bc_describe_orders(const bc_survey *survey, wgi_decision *decision)
{
    const bc_position *position = bc_position_of(survey->state);
    decision->head = BC_HEAD_ORDER;
    for (int32_t at = 1; at < decision->action_count; at++) {
        const bc_fighter *fighter =
            bc_fighter_of(survey, bc_picked(survey->state, decision->actions[at]));
        bc_plan plan;
        wgi_bc_plan(survey, fighter, bc_order_under(survey->tables, position->card, fighter),
                    &plan);
        if (!bc_can_be_hit(fighter) && plan.gain <= 0 && decision->count > 0)
            continue;
        wgi_features *list = bc_consider(decision, at, plan.gain);
        if (list == NULL)
            continue;
        describe_option(survey, fighter, &plan.best, list);
        wgi_feature(list, plan.gain, BC_SHOT);
        wgi_feature(list, plan.idle_danger, BC_SHOT / 2);
        wgi_feature(list, fighter->threat.worth, BC_SHOT);
        wgi_feature(list, fighter->threat.kill, BC_SURE / 2);
        wgi_feature(list, fighter->best, BC_SHOT);
        wgi_feature(list, fighter->best_standing, BC_SHOT);
        wgi_feature(list, fighter->shot_count, 4);
        wgi_feature_among(list, fighter->as_target.way, BC_OPEN);
        wgi_feature(list, -bc_terrain_of(survey->tables, fighter->piece->cell)->cover.value, 2);
    }
}

/* Whether an attached general is near a unit that he could help more than his own. */
static bool might_change_unit(const wg_state *state, const bc_piece *general)
{
    const bc_tables *tables = bc_tables_of(state);
    BC_EACH_ENTRY (unit, state)
        if (unit->cell != WGI_NO_CELL && unit->side == general->side && !bc_is_general(unit) &&
            !bc_is_led(state, unit) && !bc_is_marked(unit, WG_BC_MAY_MOVE) &&
            bc_distance(tables, general->cell, unit->cell) <= tables->general_move)
            return true;
    return false;
}

/*
 * Those in front go first, and make room. BC-42: a general goes just before his unit, or stays.
 * BC-43: a lone one goes last, since a unit that he joins cannot move.
 */
void wgi_bc_pick_mover(const wg_state *state, wgi_decision *decision)
{
    int32_t first = 0;
    int32_t best = 0;
    for (int32_t at = 1; at < decision->action_count; at++) {
        const bc_piece *piece = &bc_pieces(state)[bc_picked(state, decision->actions[at])];
        const int32_t distance = wgi_bc_distance_to_enemy(state, piece->side, piece->cell);
        int32_t rank = 2 * (5 * BC_FAR - wgi_min(distance, 4 * BC_FAR));
        if (bc_is_general(piece) && bc_unit_at(state, piece->cell) == BC_NONE)
            rank = 1;
        else if (bc_is_general(piece))
            rank = might_change_unit(state, piece) ? rank + 1 : 0;
        first = rank > best ? at : first;
        best = wgi_max(best, rank);
    }
    (void)wgi_consider(decision, first, 0);
}

/* What a piece in some hex would do to others. */
typedef struct side_effects {
    int32_t masked, masked_later; /* the worth of friends' shots that it is in the way of */
    int32_t screened;             /* and of the enemy's */
    int32_t hemmed, trapped;      /* the harm of blocking a friend's retreat, and an enemy's */
} side_effects;

static bool hides(const bc_survey *survey, uint64_t *obstacles, int32_t cell, int32_t from,
                  int32_t to)
{
    const bc_tables *tables = survey->tables;
    if (cell == from || cell == to || wgi_cells_has(obstacles, cell) ||
        bc_distance(tables, from, cell) + bc_distance(tables, cell, to) !=
            bc_distance(tables, from, to))
        return false;
    wgi_cells_add(obstacles, cell);
    const bool is_hidden = !wgi_sees_hex(&tables->sight, obstacles, from, to);
    wgi_cells_remove(obstacles, cell);
    return is_hidden;
}

static int32_t harm_of_blocking(const bc_survey *survey, const bc_fighter *other, int32_t cell,
                                int32_t dice)
{
    const int32_t side = other->piece->side;
    const int32_t at = other->piece->cell;
    if (dice == 0 || !bc_is_behind(survey, other, cell))
        return 0;
    const int32_t beside =
        bc_hex_behind(survey, side, at, cell == bc_hex_behind(survey, side, at, false));
    const bool is_other_way_open =
        beside == survey->lifted->piece->cell || bc_has_room_in(survey, other->piece, beside);
    return is_other_way_open ? 0 : dice * other->as_target.per_figure / (6 * BC_DIE);
}

static side_effects side_effects_of(bc_outing *outing, int32_t cell)
{
    const bc_survey *survey = outing->survey;
    const bc_fighter *mover = outing->fighter;
    const bc_army *army = bc_army_of(survey, mover);
    const bc_army *foes = bc_foes_of(survey, mover);
    side_effects all = {0};
    BC_EACH_FIGHTER(other, army)
    {
        if (other == mover)
            continue;
        all.hemmed +=
            harm_of_blocking(survey, other, cell, other->volley.best[other->threat.section][0]);
        const bc_shot *shot = other->aim != NULL ? other->aim : other->best_shot;
        if (shot == NULL || other->obstacles != survey->obstacles)
            continue;
        const bc_fighter *target = &foes->fighters[shot->at];
        const bool stands = other->aim != NULL && !bc_is_marked(other->piece, WG_BC_MAY_MOVE);
        const int32_t from = stands ? other->piece->cell : shot->from;
        if (from != cell && !hides(survey, outing->obstacles, cell, from, target->piece->cell))
            continue;
        if (other->aim != NULL)
            all.masked += bc_harm_by(&target->as_target, other->aim_dice) / (stands ? 1 : 3);
        else
            all.masked_later += other->best - other->second / 2;
    }
    BC_EACH_FIGHTER(foe, foes)
    {
        const bc_shot *shot = foe->best_shot;
        all.trapped += harm_of_blocking(survey, foe, cell, foe->fire);
        if (shot != NULL && shot->at != mover->place &&
            (shot->from == cell || hides(survey, outing->obstacles, cell, shot->from,
                                         army->fighters[shot->at].piece->cell)))
            all.screened += foe->best - foe->second;
    }
    return all;
}

static void consider_hex(bc_outing *outing, const bc_option *option, int32_t at, int32_t above,
                         wgi_decision *decision)
{
    const bc_fighter *fighter = outing->fighter;
    const side_effects others =
        fighter->kind != NULL ? side_effects_of(outing, option->cell) : (side_effects){0};
    const int32_t worth = option->worth - above - others.masked * 3 / 4 - others.masked_later / 8 +
                          others.screened / 4 - others.hemmed / 3;
    wgi_features *list = bc_consider(decision, at, worth);
    if (list == NULL)
        return;
    describe_option(outing->survey, fighter, option, list);
    wgi_feature(list, worth, BC_SHOT / 2);
    wgi_feature(list, others.masked, BC_SHOT / 2);
    wgi_feature(list, others.masked_later, BC_SHOT);
    wgi_feature(list, others.screened, BC_SHOT / 2);
    wgi_feature(list, others.hemmed, BC_SHOT / 4);
    wgi_feature(list, others.trapped, BC_SHOT / 4);
    wgi_feature(list, option->due, 4 * BC_DIE);
    wgi_feature_if(list, outing->order.shots > 0);
    wgi_feature_if(list,
                   option->partner != NULL && bc_is_marked(option->partner->piece, WG_BC_MAY_MOVE));
    wgi_feature_if(list, option->partner != NULL && option->partner->arm == WG_BC_ARTILLERY);
    wgi_feature(list, option->aim != NULL ? option->aim->piece->figures : 0, 4);
}

/* The best few options, each with its place among the actions. */
typedef struct short_list {
    int32_t count, best;
    int32_t places[MOST_HEXES];
    bc_option options[MOST_HEXES];
} short_list;

static void enter(short_list *few, const bc_option *option, int32_t at)
{
    int32_t place = few->count;
    if (few->count == MOST_HEXES) {
        place = 0;
        for (int32_t other = 1; other < MOST_HEXES; other++)
            place = few->options[other].worth < few->options[place].worth ? other : place;
        if (few->options[place].worth >= option->worth)
            return;
    }
    few->best = few->count == 0 ? option->worth : wgi_max(few->best, option->worth);
    few->count += few->count < MOST_HEXES;
    few->places[place] = at;
    few->options[place] = *option;
}

static void consider_hexes(bc_outing *outing, const short_list *few, wgi_decision *decision)
{
    for (int32_t place = 0; place < few->count; place++)
        if (few->options[place].worth > few->best - HOPELESS)
            consider_hex(outing, &few->options[place], few->places[place], few->best, decision);
}

void wgi_bc_describe_moves(const bc_survey *survey, wgi_decision *decision)
{
    const bc_fighter *fighter = survey->lifted;
    bc_order order = fighter->order;
    if (fighter->kind == NULL || wgi_find_step(survey->state, WGI_STEP(BC_STEP_BATTLE)) == NULL)
        order.shots = 0;
    order.move++; /* as on a road */
    bc_outing outing;
    wgi_bc_set_out(&outing, survey, fighter, order);
    short_list few;
    few.count = few.best = 0;
    for (int32_t at = 0; at < decision->action_count; at++) {
        const int32_t cell = decision->actions[at] - BC_FIRST_HEX;
        if (!bc_can_be_hit(fighter) && bc_unit_at(survey->state, cell) == BC_NONE)
            continue;
        bc_option option;
        wgi_bc_weigh_gain(&outing, cell, &option);
        if (few.count > 0 && option.worth <= few.best - HOPELESS)
            continue;
        wgi_bc_weigh_danger(&outing, &option);
        enter(&few, &option, at);
    }
    decision->head = fighter->kind != NULL ? BC_HEAD_MOVE : BC_HEAD_GENERAL;
    consider_hexes(&outing, &few, decision);
}

/* Its owner moves next, so a retreating piece fears the attacks still due more than the next
 * turn's. */
static void weigh_rest(const bc_outing *outing, int32_t cell, bc_option *option)
{
    wgi_bc_weigh_gain(outing, cell, option);
    wgi_bc_weigh_danger(outing, option);
    option->worth += option->prospect / 4 + option->danger / 3;
    if (bc_can_be_hit(outing->fighter) && option->partner == NULL)
        option->worth -= bc_harm_by(&option->as_target, option->due) / 2;
}

/* The best end of a retreat that has come to `cell` with some flags left. BC-73 to BC-75. */
static void weigh_retreat(const bc_outing *outing, int32_t cell, int32_t flags, bc_option *option)
{
    const bc_survey *survey = outing->survey;
    const bc_fighter *fighter = outing->fighter;
    const bc_piece *piece = fighter->piece;
    int32_t ends[1 << RETREAT_DEPTH] = {cell};
    int32_t count = 1;
    if (fighter->kind != NULL && bc_has(survey->state, BC_GENERALS, piece->side, cell))
        flags = 0;
    for (flags = wgi_min(flags, RETREAT_DEPTH); flags > 0; flags--) {
        int32_t further[1 << RETREAT_DEPTH];
        int32_t found = 0;
        for (int32_t at = 0; at < 2 * count; at++) {
            const int32_t next = bc_hex_behind(survey, piece->side, ends[at / 2], at % 2 == 1);
            if (bc_has_room_in(survey, piece, next))
                further[found++] = next;
        }
        if (found == 0)
            break;
        for (count = 0; count < found; count++)
            ends[count] = further[count];
    }
    weigh_rest(outing, ends[0], option);
    for (int32_t at = 1; at < count; at++) {
        bc_option other;
        weigh_rest(outing, ends[at], &other);
        *option = other.worth > option->worth ? other : *option;
    }
    const bool is_lost =
        flags >= piece->figures || (flags > 0 && option->as_target.way == BC_AT_EDGE);
    option->worth -= is_lost ? BC_FLAG : flags * fighter->as_target.per_figure;
}

void wgi_bc_describe_retreats(const bc_survey *survey, wgi_decision *decision)
{
    const wgi_step *step = wgi_top(survey->state);
    const int32_t flags = step->kind == BC_STEP_RETREAT ? bc_flags_left(step) - 1 : 0;
    bc_outing outing;
    wgi_bc_set_out(&outing, survey, survey->lifted, (bc_order){.move = INT8_MAX});
    short_list few;
    few.count = few.best = 0;
    for (int32_t at = 0; at < decision->action_count; at++) {
        bc_option option;
        weigh_retreat(&outing, decision->actions[at] - BC_FIRST_HEX, flags, &option);
        enter(&few, &option, at);
    }
    decision->head = BC_HEAD_RETREAT;
    consider_hexes(&outing, &few, decision);
}
