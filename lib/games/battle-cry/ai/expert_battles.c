/* The features of attacks: who fires next, and at whom. The dice are the rules' own count. */
#include "games/battle-cry/ai/expert.h"

typedef struct attack {
    const bc_fighter *unit, *target;
    int32_t dice, others; /* its own, and those that other units are expected to aim there */
    int32_t alone, added; /* its worth by itself, and on top of theirs */
    int32_t worth;
} attack;

static int32_t number_of(const bc_survey *survey, const bc_fighter *fighter)
{
    return (int32_t)(fighter->piece - bc_pieces(survey->state));
}

/* A kill also spares the attacker's side the target's next shot. */
static attack weigh_attack(const bc_survey *survey, const bc_fighter *unit, int32_t to)
{
    const bc_fighter *target = bc_fighter_of(survey, bc_defender_at(survey->state, to));
    const bc_target *its = &target->as_target;
    const int32_t dice =
        wgi_min(wgi_bc_count_dice(survey->state, number_of(survey, unit), to), BC_MOST_DICE);
    attack made = {unit, target, .dice = dice * BC_DIE, .others = bc_others_fire(unit, target)};
    made.others += unit->order.shots > 1 ? made.dice / 2 : 0;
    made.alone = bc_harm_by(its, made.dice);
    made.added = bc_more_harm_by(its, made.others, made.dice);
    const int32_t worth = 1 + (made.alone + made.added) / 2 +
                          target->best * bc_kill_by(its, made.dice) / (4 * BC_SURE);
    made.worth = bc_as_advised(survey->state, unit->piece, unit->piece->cell, to, dice, worth);
    return made;
}

static void describe_attack(const bc_survey *survey, const attack *made, wgi_features *list)
{
    const bc_fighter *unit = made->unit;
    const bc_fighter *target = made->target;
    const bc_target *its = &target->as_target;
    const int32_t others_could = wgi_max(target->possible_fire - made->dice, 0);
    const int32_t distance = bc_distance(survey->tables, unit->piece->cell, its->cell);
    wgi_bc_describe_piece(survey, target, list);
    wgi_feature(list, made->worth, BC_SHOT);
    wgi_feature(list, made->alone, BC_SHOT);
    wgi_feature(list, made->added, BC_SHOT);
    wgi_feature(list, bc_more_harm_by(its, others_could, made->dice), BC_SHOT);
    wgi_feature(list, made->dice, 4 * BC_DIE);
    wgi_feature(list, made->others, 6 * BC_DIE);
    wgi_feature(list, others_could, 6 * BC_DIE);
    wgi_feature(list, bc_toll_of(its->tolls, made->dice).loss, 2 * BC_SURE);
    wgi_feature(list, bc_kill_by(its, made->dice), BC_SURE / 2);
    wgi_feature(list, bc_kill_by(its, made->dice + made->others), BC_SURE / 2);
    wgi_feature(list, bc_kill_by(its, made->dice + others_could), BC_SURE / 2);
    wgi_feature(list, distance - 2, 2);
    wgi_feature_if(list, unit->arm == WG_BC_CAVALRY);
    wgi_feature_if(list, target->best_shot != NULL && target->best_shot->at == unit->place);
    wgi_feature(list, unit->threat.kill, BC_SURE / 2);
}

/* The most dice that a unit would lose if its target were driven a hex back. */
static int32_t dice_lost_to_retreat(const bc_survey *survey, const attack *made)
{
    const bc_fighter *target = made->target;
    int32_t least = made->dice;
    for (int32_t is_east = 0; is_east < 2; is_east++) {
        const int32_t cell =
            bc_hex_behind(survey, target->piece->side, target->piece->cell, is_east);
        if (!bc_has_room_in(survey, target->piece, cell))
            continue;
        uint64_t obstacles[WG_BC_MAX_WORDS];
        WGI_FOR_WORDS(word, survey->tables->words, obstacles[word] = made->unit->obstacles[word]);
        if (!bc_terrain_of(survey->tables, target->piece->cell)->blocks_sight)
            wgi_cells_remove(obstacles, target->piece->cell);
        bc_target there;
        wgi_bc_place_target(survey, target, cell, WGI_NO_CELL, &there);
        least = wgi_min(least, BC_DIE * bc_dice_from(survey, made->unit, made->unit->piece->cell,
                                                     &there, obstacles));
    }
    return made->dice - least;
}

/* A unit goes first if it would lose most by waiting, and later if it has other targets. */
static void consider_attacker(const bc_survey *survey, int32_t at, wgi_decision *decision)
{
    const bc_fighter *unit = bc_fighter_of(survey, bc_picked(survey->state, decision->actions[at]));
    uint64_t targets[WG_BC_MAX_WORDS];
    wgi_bc_find_targets(survey->state, number_of(survey, unit), targets);
    attack best = {.worth = 0};
    int32_t second = 0;
    int32_t count = 0;
    BC_EACH_HEX (to, targets, survey->state) {
        const attack other = weigh_attack(survey, unit, to);
        second = wgi_max(second, wgi_min(best.worth, other.worth));
        best = other.worth > best.worth ? other : best;
        count++;
    }
    if (best.target == NULL)
        return;
    const int32_t lost = dice_lost_to_retreat(survey, &best);
    wgi_features *list = bc_consider(decision, at, 2 * lost - second / 4);
    if (list == NULL)
        return;
    describe_attack(survey, &best, list);
    wgi_feature(list, lost, 2 * BC_DIE);
    wgi_feature(list, second, BC_SHOT);
    wgi_feature(list, count, 3);
    wgi_feature_if(list, unit->order.shots > 1);
}

void wgi_bc_describe_attackers(const bc_survey *survey, wgi_decision *decision)
{
    decision->head = BC_HEAD_ATTACKER;
    for (int32_t at = 1; at < decision->action_count; at++)
        consider_attacker(survey, at, decision);
}

void wgi_bc_describe_targets(const bc_survey *survey, wgi_decision *decision)
{
    const bc_fighter *unit = bc_fighter_of(survey, wgi_top(survey->state)->args[TARGET_ATTACKER]);
    decision->head = BC_HEAD_TARGET;
    for (int32_t at = 0; at < decision->action_count; at++) {
        const attack made = weigh_attack(survey, unit, decision->actions[at] - BC_FIRST_HEX);
        wgi_features *list = bc_consider(decision, at, made.worth);
        if (list != NULL)
            describe_attack(survey, &made, list);
    }
}
