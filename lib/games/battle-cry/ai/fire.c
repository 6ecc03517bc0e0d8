/* The fire in a survey: each unit's shots, the attacks still due this turn, and the next turn's. */
#include "games/battle-cry/ai/survey.h"

/* The distance from a hex to the nearest piece of an army. */
int32_t wgi_bc_find_nearest(const bc_survey *survey, const bc_army *army, int32_t cell)
{
    const wgi_ranges *ranges = &survey->tables->ranges;
    int32_t nearest = 1;
    for (int32_t distance = 1; distance <= ranges->farthest; distance++) {
        const uint64_t *around = wgi_within(ranges, cell, distance);
        uint64_t any = 0;
        WGI_FOR_WORDS(word, ranges->words, any |= around[word] & army->hexes[word]);
        nearest += any == 0;
    }
    if (nearest <= ranges->farthest)
        return nearest;
    nearest = 4 * BC_FAR;
    BC_EACH_FIGHTER(fighter, army)
    nearest = wgi_min(nearest, bc_distance(survey->tables, cell, fighter->as_target.cell));
    return nearest;
}

/* The first of a unit's stands that is within a range of a hex and sees it, or WGI_NO_CELL. */
static inline int32_t find_stand(const bc_tables *tables, const bc_fighter *unit, int32_t to,
                                 int32_t range, const uint64_t *obstacles)
{
    const uint64_t *near = wgi_within(&tables->ranges, to, range);
    const uint64_t *seen = bc_field_of_fire(tables, unit->piece->kind, to);
    uint64_t stands[WG_BC_MAX_WORDS];
    uint64_t any = 0;
    WGI_FOR_WORDS(word, tables->words,
                  any |= stands[word] = unit->stands[word] & near[word] & seen[word]);
    if (any != 0)
        WGI_EVERY_CELL (from, stands, tables->words)
            if (wgi_sees_hex(&tables->sight, obstacles, from, to))
                return from;
    return WGI_NO_CELL;
}

/* The unit closes as far as it can. It steps aside only at short range, for want of a shot. */
static WGI_INLINE bool find_shot(const bc_survey *survey, const bc_fighter *unit,
                                 const bc_target *target, const uint64_t *obstacles, bc_shot *shot)
{
    const bc_tables *tables = survey->tables;
    const int32_t cell = unit->as_target.cell;
    const int32_t distance = bc_distance(tables, cell, target->cell);
    const int32_t standing = wgi_cells_has(unit->field, target->cell)
                                 ? bc_dice_from(survey, unit, cell, target, obstacles)
                                 : 0;
    const bool steps_aside = (standing == 0) & (distance <= 3);
    const int32_t longest =
        unit->stands != NULL ? wgi_min(distance - !steps_aside, unit->kind->range[0]) : 0;
    int32_t from = WGI_NO_CELL;
    for (int32_t range = wgi_max(1, distance - unit->steps);
         from == WGI_NO_CELL && range <= longest; range++)
        from = find_stand(tables, unit, target->cell, range, obstacles);
    int32_t moving = 0;
    if (from != WGI_NO_CELL)
        moving = bc_dice_along(survey, unit, from,
                               wgi_line_between(&tables->sight, from, target->cell), target);
    shot->standing = (int16_t)standing;
    shot->moving = (int16_t)wgi_max(standing, moving);
    shot->from = (int16_t)(moving > standing ? from : cell);
    return standing + moving > 0;
}

bool wgi_bc_find_shot(const bc_survey *survey, const bc_fighter *unit, const bc_target *target,
                      const uint64_t *obstacles, bc_shot *shot)
{
    return find_shot(survey, unit, target, obstacles, shot);
}

/* The spare shot, for which there is no room, displaces the weakest. */
static void drop_a_shot(bc_fighter *unit)
{
    const bc_shot *spare = &unit->shots[--unit->shot_count];
    bc_shot *weakest = unit->shots;
    for (bc_shot *other = unit->shots; other < spare; other++)
        weakest = other->moving < weakest->moving ? other : weakest;
    if (weakest->moving < spare->moving)
        *weakest = *spare;
}

static void rank_shots(bc_fighter *unit, const bc_army *foes)
{
    for (const bc_shot *shot = unit->shots; shot < unit->shots + unit->shot_count; shot++) {
        const bc_target *target = &foes->fighters[shot->at].as_target;
        const int32_t worth = bc_worth_of_toll(target, target->tolls[shot->moving]);
        unit->second = wgi_max(unit->second, wgi_min(unit->best, worth));
        unit->best_shot = worth > unit->best ? shot : unit->best_shot;
        unit->best = wgi_max(unit->best, worth);
        unit->best_standing =
            wgi_max(unit->best_standing, bc_worth_of_toll(target, target->tolls[shot->standing]));
    }
}

static void find_shots(const bc_survey *survey, bc_fighter *fighter, const bc_army *foes)
{
    const int32_t cell = fighter->piece->cell;
    fighter->nearest = wgi_min(wgi_bc_find_nearest(survey, foes, cell), BC_FAR);
    if (fighter->kind == NULL || fighter->nearest > fighter->reach[0])
        return;
    const uint64_t *far = bc_around(survey, cell, fighter->reach[0]);
    const uint64_t *near = bc_around(survey, cell, fighter->reach[1]);
    const int32_t words = survey->tables->words;
    uint64_t targets[WG_BC_MAX_WORDS];
    WGI_FOR_WORDS(word, words,
                  targets[word] = foes->hexes[word] & fighter->sweep[word] & far[word] &
                                  (near[word] | ~foes->sturdy[word]));
    WGI_EVERY_CELL (to, targets, words) {
        const bc_fighter *foe = &foes->fighters[survey->places_at[to]];
        bc_shot *shot = &fighter->shots[fighter->shot_count];
        shot->at = foe->place;
        fighter->shot_count +=
            find_shot(survey, fighter, &foe->as_target, fighter->obstacles, shot);
        if (fighter->shot_count > BC_MAX_SHOTS)
            drop_a_shot(fighter);
    }
    rank_shots(fighter, foes);
}

/* The dice of a shot in this turn. Variants can tell them only for a unit that stays put. */
static int32_t dice_due(const bc_survey *survey, const bc_fighter *unit, const bc_shot *shot)
{
    const wg_state *state = survey->state;
    if (bc_is_marked(unit->piece, WG_BC_MAY_MOVE))
        return bc_dice_under(unit->order, shot->moving);
    if (shot->standing == 0 ||
        !(WGI_HOOKED(state, wg_bc_hooks, base_dice) || WGI_HOOKED(state, wg_bc_hooks, modifiers)))
        return bc_dice_under(unit->order, shot->standing);
    const int32_t to = bc_foes_of(survey, unit)->fighters[shot->at].piece->cell;
    if (!wgi_cells_has(bc_field_of_fire(survey->tables, unit->piece->kind, unit->piece->cell), to))
        return 0;
    const int32_t dice = wgi_bc_count_dice(state, (int32_t)(unit->piece - bc_pieces(state)), to);
    return wgi_max(0, wgi_min(dice, BC_MOST_DICE)) * unit->order.shots * BC_DIE;
}

/* Turns a unit to the target where it adds most to the fire of the others. */
static void take_aim(const bc_survey *survey, bc_fighter *unit, bc_army *foes, bool is_first_look)
{
    if (unit->aim != NULL)
        foes->fighters[unit->aim->at].fire -= unit->aim_dice;
    unit->aim = NULL;
    unit->aim_dice = 0;
    int32_t best = 0;
    for (const bc_shot *shot = unit->shots; shot < unit->shots + unit->shot_count; shot++) {
        bc_fighter *target = &foes->fighters[shot->at];
        const int32_t dice = dice_due(survey, unit, shot);
        const int32_t worth = bc_more_harm_by(&target->as_target, target->fire, dice);
        target->possible_fire += is_first_look ? dice : 0;
        if (worth > best) {
            best = worth;
            unit->aim = shot;
            unit->aim_dice = dice;
        }
    }
    if (unit->aim != NULL)
        foes->fighters[unit->aim->at].fire += unit->aim_dice;
}

static void aim_ordered_units(bc_survey *survey)
{
    const int32_t side = bc_position_of(survey->state)->active;
    bc_army *army = &survey->armies[side];
    uint64_t ready = 0;
    WGI_EACH_BIT (place, army->marked) {
        const bc_fighter *unit = &army->fighters[place];
        if (bc_is_marked(unit->piece, WG_BC_MAY_BATTLE) && unit != survey->lifted)
            ready |= wgi_bit_of(unit->place);
    }
    const int32_t looks = (ready & (ready - 1)) != 0 ? 2 : 1;
    for (int32_t look = 0; look < looks; look++)
        WGI_EACH_BIT (place, ready)
            take_aim(survey, &army->fighters[place], &survey->armies[1 - side], look == 0);
}

/* The dice of the attack in progress that have not yet had their effect. */
static void aim_dice_in_hand(bc_survey *survey)
{
    const bc_battle *battle = &bc_position_of(survey->state)->battle;
    const int32_t piece = battle->is_on ? bc_struck_piece(survey->state) : BC_NONE;
    if (piece == BC_NONE)
        return;
    const int32_t side = bc_pieces(survey->state)[piece].side;
    for (int32_t die = 0; die < survey->tables->die_count; die++)
        survey->armies[side].fighters[survey->places[piece]].fire += battle->pool[die] * BC_DIE;
}

static inline void insert(int16_t *best, int32_t value)
{
    for (int32_t rank = 0; rank < BC_RANKS; rank++) {
        const int32_t displaced = wgi_min(best[rank], value);
        best[rank] = (int16_t)wgi_max(best[rank], value);
        value = displaced;
    }
}

/* One die in six drives the unit a hex back, which costs it about a die. */
void wgi_bc_add_to_volley(bc_volley *volley, const bc_fighter *unit, const bc_shot *shot,
                          int32_t fire)
{
    int32_t dice = shot->moving * BC_DIE;
    if (fire > 0)
        dice =
            wgi_max(dice - fire / 6, 0) * (BC_SURE - bc_kill_by(&unit->as_target, fire)) / BC_SURE;
    WGI_EACH_BIT (section, unit->sections)
        insert(volley->best[section], dice);
    volley->total = (int16_t)(volley->total + dice);
    volley->standing = (int16_t)(volley->standing + shot->standing * BC_DIE);
    volley->by_guns = (int16_t)(volley->by_guns + (unit->arm == WG_BC_ARTILLERY ? dice : 0));
    volley->count++;
}

/* A turn has one card, so the lesser sections count only as second chances. */
void wgi_bc_judge_volley(const bc_volley *volley, const bc_army *by, const bc_target *target,
                         bc_threat *threat)
{
    bc_threat most = {0};
    int32_t all_worth = 0;
    int32_t all_kill = 0;
    for (int32_t section = 0; section < BC_SECTIONS; section++) {
        const int16_t *best = volley->best[section];
        if (best[0] == 0)
            continue;
        int32_t dice = 0;
        int32_t loss = 0;
        int32_t kill = 0;
        bc_toll before = {0, 0};
        for (int32_t rank = 0; rank < BC_RANKS && best[rank] > 0; rank++) {
            const bc_toll toll = bc_toll_of(target->tolls, dice += best[rank]);
            loss += (toll.loss - before.loss) * by->chances[section][rank];
            kill += (toll.kill - before.kill) * by->chances[section][rank];
            before = toll;
        }
        const bc_toll likely = {(int16_t)(loss / BC_SURE), (int16_t)(kill / BC_SURE)};
        const int32_t worth = bc_worth_of_toll(target, likely);
        all_worth += worth;
        all_kill += likely.kill;
        if (worth > most.worth)
            most = (bc_threat){worth, likely.kill, section};
    }
    most.worth += (all_worth - most.worth) / 6;
    most.kill += (all_kill - most.kill) / 6;
    *threat = most;
}

static void threaten(bc_army *army, bc_army *foes)
{
    int16_t best[BC_SECTIONS][BC_RANKS] = {{0}};
    BC_EACH_FIGHTER(unit, army)
    {
        if (unit->best == 0)
            continue;
        for (const bc_shot *shot = unit->shots; shot < unit->shots + unit->shot_count; shot++)
            wgi_bc_add_to_volley(&foes->fighters[shot->at].volley, unit, shot, unit->fire);
        const int32_t lives =
            BC_SURE - (unit->fire > 0 ? bc_kill_by(&unit->as_target, unit->fire) : 0);
        WGI_EACH_BIT (section, unit->sections)
            insert(best[section], unit->best * lives / BC_SURE);
    }
    for (int32_t section = 0; section < BC_SECTIONS; section++)
        for (int32_t rank = 0; rank < BC_RANKS; rank++)
            army->blows[section] += best[section][rank] * army->chances[section][rank] / BC_SURE;
    for (bc_fighter *foe = foes->fighters; foe < foes->fighters + foes->count; foe++)
        if (foe->volley.count > 0)
            wgi_bc_judge_volley(&foe->volley, army, &foe->as_target, &foe->threat);
}

void wgi_bc_trace_fire(bc_survey *survey)
{
    bc_army *armies = survey->armies;
    for (int32_t side = 0; side < 2; side++)
        for (int32_t place = 0; place < armies[side].count; place++)
            find_shots(survey, &armies[side].fighters[place], &armies[1 - side]);
    aim_dice_in_hand(survey);
    if (wgi_find_step(survey->state, WGI_STEP(BC_STEP_BATTLE)) != NULL)
        aim_ordered_units(survey);
    threaten(&armies[0], &armies[1]);
    threaten(&armies[1], &armies[0]);
}
