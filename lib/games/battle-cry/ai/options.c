#include "games/battle-cry/ai/options.h"

void wgi_bc_set_out(bc_outing *outing, const bc_survey *survey, const bc_fighter *fighter,
                    bc_order order)
{
    const bc_tables *tables = survey->tables;
    const int32_t cell = fighter->piece->cell;
    outing->survey = survey;
    outing->fighter = fighter;
    outing->order = order;
    outing->facing = 0;
    BC_EACH_FIGHTER(foe, bc_foes_of(survey, fighter))
    {
        const int32_t distance = bc_distance(tables, cell, foe->as_target.cell);
        outing->facing |= (uint64_t)((foe->kind != NULL) & (distance <= foe->reach[0] + order.move))
                          << foe->place;
    }
    WGI_FOR_WORDS(word, tables->words, {
        outing->obstacles[word] = survey->obstacles[word];
        outing->stands[word] = 0;
    });
    if (!bc_terrain_of(tables, cell)->blocks_sight && bc_can_be_hit(fighter))
        wgi_cells_remove(outing->obstacles, cell);
    if (order.shots == 0)
        return;
    if (order.move_and_battle > 0)
        wgi_bc_find_reach(survey, fighter, order.move_and_battle, outing->stands);
    WGI_FOR_WORDS(word, tables->words, outing->stands[word] &= ~tables->almanac->barred[word]);
    wgi_cells_add(outing->stands, cell);
}

/* To the nearest that no other unit of its side holds. */
int32_t wgi_bc_distance_to_objective(const bc_survey *survey, const bc_fighter *fighter,
                                     int32_t cell)
{
    const bc_tables *tables = survey->tables;
    const int32_t side = fighter->piece->side;
    int32_t nearest = BC_FAR;
    for (int32_t word = 0; tables->has_objectives && word < tables->words; word++) {
        WGI_EACH_BIT (bit, tables->map[word].objectives[side]) {
            const int32_t objective = word * 64 + (int32_t)bit;
            if (objective == fighter->piece->cell ||
                !bc_has(survey->state, BC_UNITS, side, objective))
                nearest = wgi_min(nearest, bc_distance(tables, cell, objective));
        }
    }
    return nearest;
}

static int32_t advised(int32_t worth)
{
    return wgi_max(-16 * BC_FLAG, wgi_min(worth, 16 * BC_FLAG));
}

/* A unit in the hex behind its target may block the retreat. */
static const bc_target *target_from(const bc_survey *survey, const bc_fighter *unit, int32_t cell,
                                    const bc_fighter *foe, bc_target *room)
{
    if (cell == unit->piece->cell || !bc_is_behind(survey, foe, cell))
        return &foe->as_target;
    wgi_bc_place_target(survey, foe, foe->piece->cell, cell, room);
    return room;
}

/* A kill also spares the attacker's side some of the target's next shot. */
static void weigh_shot(const bc_outing *outing, const bc_fighter *foe, bc_option *option)
{
    const bc_survey *survey = outing->survey;
    const bc_fighter *unit = outing->fighter;
    const int32_t cell = option->cell;
    int32_t dice = bc_dice_from(survey, unit, cell, &foe->as_target,
                                cell == unit->piece->cell ? unit->obstacles : outing->obstacles);
    if (dice == 0)
        return;
    dice += option->partner != NULL && unit->arm != WG_BC_ARTILLERY;
    bc_target room;
    const bc_target *target = target_from(survey, unit, cell, foe, &room);
    const int32_t alone = bc_harm_by(target, dice * BC_DIE);
    option->second = wgi_max(option->second, wgi_min(option->prospect, alone));
    option->prospect = wgi_max(option->prospect, alone);
    if (!wgi_cells_has(outing->stands, cell))
        return;

    const int32_t rolled = bc_dice_under(outing->order, dice);
    const int32_t others = bc_others_fire(unit, foe);
    const bc_toll before = bc_toll_of(foe->as_target.tolls, others);
    const bc_toll after = bc_toll_of(target->tolls, others + rolled);
    const int32_t harm =
        bc_worth_of_toll(target, after) - bc_worth_of_toll(&foe->as_target, before);
    const int32_t spared = (after.kill - before.kill) * foe->best * 3 / (8 * BC_SURE);
    const int32_t attack =
        advised(bc_as_advised(survey->state, unit->piece, cell, target->cell, dice, harm + spared));
    if (attack <= option->attack)
        return;
    option->aim = foe;
    option->dice = rolled;
    option->others_dice = others;
    option->attack = attack;
    option->kill = after.kill - before.kill;
}

static int32_t worth_of_objective(const bc_survey *survey, const bc_fighter *unit, int32_t distance)
{
    if (distance > 0)
        return 8 * wgi_max(5 - distance, 0);
    const bool holds_one = bc_is_objective(survey->tables, unit->piece->side, unit->piece->cell);
    const bool wins = bc_army_of(survey, unit)->needs + holds_one <= 1;
    return wins ? 4 * BC_FLAG : BC_FLAG / 2;
}

/* A spent unit keeps away. Any other is drawn to the enemy, and to where its cards are. */
static int32_t worth_of_station(const bc_survey *survey, const bc_fighter *unit,
                                const bc_option *option)
{
    if (unit->piece->figures == 1 && unit->piece->full > 2)
        return 4 * wgi_min(option->nearest, 6);
    static const int32_t keeps_off[] = {
        [WG_BC_INFANTRY] = 2, [WG_BC_CAVALRY] = 5, [WG_BC_ARTILLERY] = 3};
    const int32_t orders = bc_most_in(survey->tables->hexes[option->cell].sections,
                                      bc_army_of(survey, unit)->orders_for);
    return 2 * wgi_min(orders, 8) - 11 * wgi_max(option->nearest - keeps_off[unit->arm], 0);
}

static int32_t worth_of_ground(const bc_survey *survey, const bc_fighter *unit,
                               const bc_option *option)
{
    const int32_t cell = option->cell;
    const int32_t rows = bc_rows_from_home(survey, unit->piece->side, cell);
    const int32_t room_behind = rows == 0 ? -18 : 8 * wgi_min(rows, 4);
    const int32_t shelter = -20 * wgi_max(bc_terrain_of(survey->tables, cell)->cover.value, -3) +
                            (bc_has_fieldworks(survey->state, cell) ? 12 : 0);
    const int32_t general = option->partner != NULL ? 30 + option->partner->threat.worth : 0;
    return room_behind + shelter + general + option->prospect / 8 +
           worth_of_station(survey, unit, option) +
           worth_of_objective(survey, unit, option->to_objective);
}

static void weigh_gain_of_unit(const bc_outing *outing, bc_option *option)
{
    const bc_survey *survey = outing->survey;
    const bc_fighter *unit = outing->fighter;
    const bc_army *foes = bc_foes_of(survey, unit);
    if (!unit->is_attached && bc_has(survey->state, BC_GENERALS, unit->piece->side, option->cell))
        option->partner = bc_fighter_of(survey, bc_general_at(survey->state, option->cell));
    uint64_t targets[WG_BC_MAX_WORDS];
    if (bc_find_among(survey->state, foes->side,
                      bc_field_of_fire(survey->tables, unit->piece->kind, option->cell), targets))
        BC_EACH_HEX (to, targets, survey->state)
            weigh_shot(outing, &foes->fighters[survey->places_at[to]], option);
    option->to_objective = wgi_bc_distance_to_objective(survey, unit, option->cell);
    option->ground = worth_of_ground(survey, unit, option);
}

/* BC-47: a general is worth a die to the unit that he is with. BC-33: or its whole order. */
static void weigh_gain_of_general(const bc_outing *outing, bc_option *option)
{
    const bc_survey *survey = outing->survey;
    const int32_t piece = bc_unit_at(survey->state, option->cell);
    option->to_objective = BC_FAR;
    if (piece == BC_NONE) {
        option->ground = -60 - 3 * abs(option->nearest - 5);
        return;
    }
    const bc_fighter *unit = option->partner = bc_fighter_of(survey, piece);
    const bool stays = option->cell == outing->fighter->piece->cell;
    const bool is_helped = unit->arm != WG_BC_ARTILLERY;
    if (unit->aim != NULL && is_helped) {
        option->aim = &bc_foes_of(survey, unit)->fighters[unit->aim->at];
        option->dice = stays && unit->order.extra_dice > 0 ? unit->aim_dice : BC_DIE;
        option->others_dice = option->aim->fire - (stays ? option->dice : 0);
        option->attack =
            bc_more_harm_by(&option->aim->as_target, option->others_dice, option->dice);
    }
    option->prospect = is_helped ? unit->best : 0;
    option->ground = (is_helped ? 30 - 7 * option->nearest : -20) +
                     wgi_min(option->prospect, 100) / 5 +
                     (stays                                       ? 8
                      : bc_is_marked(unit->piece, WG_BC_MAY_MOVE) ? -25
                                                                  : 0);
}

void wgi_bc_weigh_gain(const bc_outing *outing, int32_t cell, bc_option *option)
{
    const bc_survey *survey = outing->survey;
    const bc_fighter *fighter = outing->fighter;
    option->cell = cell;
    option->nearest = wgi_bc_find_nearest(survey, bc_foes_of(survey, fighter), cell);
    option->aim = option->partner = NULL;
    option->dice = option->others_dice = option->attack = option->kill = 0;
    option->prospect = option->second = 0;
    if (fighter->kind != NULL)
        weigh_gain_of_unit(outing, option);
    else
        weigh_gain_of_general(outing, option);
    option->worth = option->attack + option->ground;
    if (cell != fighter->piece->cell)
        option->worth = advised(WGI_RATE_EFFECT(
            survey->state, option->worth, WG_EFFECT_MOVE,
            BC_ITS_PIECE(survey->state, (int32_t)(fighter->piece - bc_pieces(survey->state))),
            .to = cell, .amount = 1));
}

static void face(const bc_outing *outing, const bc_fighter *foe, bc_option *option)
{
    const bc_survey *survey = outing->survey;
    const bc_fighter *fighter = outing->fighter;
    const bool has_own_view = foe->obstacles != survey->obstacles;
    bc_shot shot;
    if (!wgi_bc_find_shot(survey, foe, &option->as_target,
                          has_own_view ? foe->obstacles : outing->obstacles, &shot))
        return;
    const int32_t fire = bc_others_fire(fighter, foe) + (foe == option->aim ? option->dice : 0);
    const int32_t before = option->volley.total;
    wgi_bc_add_to_volley(&option->volley, foe, &shot, fire);
    const bool was_its_best = foe->best_shot != NULL && foe->best_shot->at == fighter->place;
    option->lure += wgi_max(0, bc_harm_by(&option->as_target, option->volley.total - before) -
                                   (was_its_best ? foe->second : foe->best));
    if (bc_is_marked(foe->piece, WG_BC_MAY_BATTLE))
        option->due += bc_dice_under(foe->order, shot.standing);
}

void wgi_bc_weigh_danger(const bc_outing *outing, bc_option *option)
{
    const bc_survey *survey = outing->survey;
    const bc_fighter *fighter = outing->fighter;
    const bc_army *foes = bc_foes_of(survey, fighter);
    option->volley = (bc_volley){0};
    option->threat = (bc_threat){0};
    option->lure = option->danger = option->due = 0;
    if (fighter->kind == NULL && option->partner != NULL) {
        option->as_target = option->partner->as_target;
        option->volley = option->partner->volley;
        option->threat = option->partner->threat;
        option->danger = option->threat.kill / (option->as_target.way <= BC_NEAR_EDGE ? 4 : 12);
        option->worth -= option->danger;
        return;
    }
    if (option->cell == fighter->piece->cell)
        option->as_target = fighter->as_target;
    else
        wgi_bc_place_target(survey, fighter, option->cell, WGI_NO_CELL, &option->as_target);
    const bool is_sturdy = bc_is_sturdy(fighter);
    uint64_t in_reach = 0;
    WGI_EACH_BIT (place, outing->facing) {
        const bc_fighter *foe = &foes->fighters[place];
        const bool is_near =
            bc_distance(survey->tables, option->cell, foe->as_target.cell) <= foe->reach[is_sturdy];
        in_reach |= (uint64_t)(is_near & wgi_cells_has(foe->sweep, option->cell)) << place;
    }
    WGI_EACH_BIT (place, in_reach)
        face(outing, &foes->fighters[place], option);
    if (option->volley.count == 0)
        return;
    wgi_bc_judge_volley(&option->volley, foes, &option->as_target, &option->threat);

    /* The enemy would fire at something anyway, so it is mostly the lure that counts. */
    option->danger =
        (2 * option->threat.worth + 11 * wgi_min(option->threat.worth, option->lure)) / 16;
    if (outing->order.escapes && outing->order.shots > 0)
        option->danger /= 4;
    option->worth -= option->danger;
}

void wgi_bc_plan(const bc_survey *survey, const bc_fighter *fighter, bc_order order, bc_plan *plan)
{
    bc_outing outing;
    wgi_bc_set_out(&outing, survey, fighter, order);
    wgi_bc_weigh_gain(&outing, fighter->piece->cell, &plan->best);
    wgi_bc_weigh_danger(&outing, &plan->best);

    /* Without an order it would not weaken the enemy that it faces. */
    const bool would_fire = plan->best.aim != NULL && fighter->kind != NULL;
    const int32_t faced = wgi_max(plan->best.threat.worth, 1);
    plan->idle_danger = would_fire
                            ? plan->best.danger * wgi_min(fighter->threat.worth, 2 * faced) / faced
                            : plan->best.danger;
    const int32_t idle =
        fighter->kind != NULL ? plan->best.ground - plan->idle_danger : plan->best.worth;

    uint64_t cells[WG_BC_MAX_WORDS];
    wgi_bc_find_reach(survey, fighter, order.move, cells);
    BC_EACH_HEX (cell, cells, survey->state) {
        if (!bc_can_be_hit(fighter) && bc_unit_at(survey->state, cell) == BC_NONE)
            continue;
        bc_option option;
        wgi_bc_weigh_gain(&outing, cell, &option);
        if (option.worth <= plan->best.worth)
            continue;
        wgi_bc_weigh_danger(&outing, &option);
        if (option.worth > plan->best.worth)
            plan->best = option;
    }
    plan->gain = plan->best.worth - idle;
}
