/* The features of cards, and of the choices that special cards give. */
#include "games/battle-cry/ai/expert.h"

#define SORTS_OF_CARD (WG_BC_CARDS - WG_BC_COORDINATED_ATTACK + 4)

/* The plans of an army's pieces under one sort of order, each made when it is first wanted. */
typedef struct plans {
    uint64_t made;
    int32_t gains[BC_MAX_FIGHTERS];
    struct {
        const bc_fighter *aim;
        int16_t dice, attack, relief, danger;
    } of[BC_MAX_FIGHTERS];
} plans;

/* What some orders would do. */
typedef struct turn {
    uint64_t ordered;
    int32_t gain, attack, relief, danger, attackers;
    int32_t harm, kills; /* of all their attacks together */
    int32_t focus;       /* the best chance of a kill if all fired at one piece */
    int32_t blunted;     /* the worth of the shots that their targets would not live to make */
} turn;

static bool changes_orders(int32_t card)
{
    return card == WG_BC_BOMBARD || card == WG_BC_FORCED_MARCH || card == WG_BC_HIT_AND_RUN ||
           card == WG_BC_FIRE_AND_HOLD_POSITION || card == WG_BC_LEADERSHIP;
}

static void make_plans(const bc_survey *survey, const bc_army *army, int32_t card, plans *all)
{
    const uint64_t named = wgi_bc_named_by(survey->tables, army, card);
    WGI_EACH_BIT (place, named & ~all->made) {
        const bc_fighter *fighter = &army->fighters[place];
        all->gains[place] = 0;
        if (!bc_can_be_hit(fighter))
            continue;
        bc_plan plan;
        wgi_bc_plan(survey, fighter, bc_order_under(survey->tables, card, fighter), &plan);
        all->gains[place] = plan.gain;
        all->of[place].aim = fighter->kind != NULL ? plan.best.aim : NULL;
        all->of[place].dice = (int16_t)plan.best.dice;
        all->of[place].attack = (int16_t)plan.best.attack;
        all->of[place].relief = (int16_t)(plan.idle_danger - plan.best.danger);
        all->of[place].danger = (int16_t)plan.best.danger;
    }
    all->made |= named;
}

static turn turn_of(const bc_survey *survey, const bc_army *army, int32_t card, uint64_t ordered,
                    const plans *all)
{
    const bc_army *foes = &survey->armies[1 - army->side];
    turn sum = {.ordered = ordered};
    int32_t aimed[BC_MAX_FIGHTERS] = {0};
    int32_t possible[BC_MAX_FIGHTERS] = {0};
    WGI_EACH_BIT (place, ordered) {
        const bc_fighter *unit = &army->fighters[place];
        const bc_order order = bc_order_under(survey->tables, card, unit);
        sum.gain += all->gains[place];
        sum.attack += all->of[place].attack;
        sum.relief += all->of[place].relief;
        sum.danger += all->of[place].danger;
        if (all->of[place].aim == NULL)
            continue;
        sum.attackers++;
        aimed[all->of[place].aim->place] += all->of[place].dice;
        for (const bc_shot *shot = unit->shots; shot < unit->shots + unit->shot_count; shot++)
            possible[shot->at] +=
                bc_dice_under(order, order.move > 0 ? shot->moving : shot->standing);
    }
    BC_EACH_FIGHTER(foe, foes)
    {
        if (aimed[foe->place] + possible[foe->place] == 0)
            continue;
        const bc_toll toll = bc_toll_of(foe->as_target.tolls, aimed[foe->place]);
        sum.harm += bc_worth_of_toll(&foe->as_target, toll);
        sum.kills += toll.kill;
        sum.blunted += foe->best * toll.kill / BC_SURE;
        sum.focus = wgi_max(sum.focus, bc_kill_by(&foe->as_target, possible[foe->place]));
    }
    return sum;
}

/* Fire that is wasted on one target may go to another, so only half of it is lost. */
static int32_t worth_of_turn(const turn *made)
{
    return made->gain + (made->harm - made->attack) / 2;
}

static turn best_turn(const bc_survey *survey, const bc_army *army, int32_t card, plans *plain)
{
    if (card == BC_NONE)
        return (turn){0};
    const int32_t step = survey->tables->cards[card].step;
    if (step != BC_STEP_ORDER)
        return (turn){.gain = wgi_bc_worth_of_special(survey, army->side, step)};
    plans special;
    special.made = 0;
    plans *all = changes_orders(card) ? &special : plain;
    make_plans(survey, army, card, all);
    return turn_of(survey, army, card, wgi_bc_best_orders(survey, army, card, all->gains), all);
}

/* What a card might be worth on a better day. */
static int32_t worth_of_keeping(const bc_survey *survey, const bc_army *army, int32_t card)
{
    if (card == WG_BC_RALLY || card == WG_BC_COUNTER_ATTACK)
        return BC_FLAG / 8;
    if (survey->tables->cards[card].step != BC_STEP_ORDER)
        return 0;
    const uint64_t units =
        wgi_bc_named_by(survey->tables, army, card) & ~army->of_arm[WG_BC_GENERAL];
    const int32_t most = survey->tables->cards[card].section == BC_CHOSEN_SECTION ? 3 : 8;
    return 28 * wgi_min(wgi_min(wgi_bc_orders_of(survey->state, army->side, card), most),
                        bc_count_of(units));
}

static void describe_turn(const turn *made, wgi_features *list)
{
    wgi_feature(list, worth_of_turn(made), 2 * BC_SHOT);
    wgi_feature(list, made->attack, 2 * BC_SHOT);
    wgi_feature(list, made->harm, 2 * BC_SHOT);
    wgi_feature(list, made->kills, BC_SURE);
    wgi_feature(list, made->focus, BC_SURE);
    wgi_feature(list, made->blunted, BC_SHOT);
    wgi_feature(list, made->relief, BC_SHOT);
    wgi_feature(list, made->danger, BC_SHOT);
    wgi_feature(list, made->attackers, 3);
    wgi_feature(list, bc_count_of(made->ordered), 3);
}

/* The state of the part of the board where a card would act. */
static void describe_theatre(const bc_survey *survey, const bc_army *army, int32_t card,
                             const turn *made, wgi_features *list)
{
    const bc_army *foes = &survey->armies[1 - army->side];
    const bool gives_orders = card != BC_NONE && survey->tables->cards[card].step == BC_STEP_ORDER;
    const uint64_t named =
        gives_orders ? wgi_bc_named_by(survey->tables, army, card) & ~army->of_arm[WG_BC_GENERAL]
                     : 0;
    int32_t sections = 0;
    int32_t nearest = BC_FAR;
    int32_t worst_kill = 0;
    int32_t left_idle = 0;
    int32_t lost = 0;
    WGI_EACH_BIT (place, named) {
        const bc_fighter *unit = &army->fighters[place];
        const bool is_ordered = (made->ordered >> place & 1) != 0;
        sections |= is_ordered ? unit->sections : 0;
        nearest = wgi_min(nearest, unit->nearest);
        worst_kill = wgi_max(worst_kill, unit->threat.kill);
        left_idle += is_ordered ? 0 : unit->best;
        lost += unit->piece->full - unit->piece->figures;
    }
    const bool has_section = gives_orders && bc_is_section_card(&survey->tables->cards[card]);
    if (has_section)
        sections = BC_ONLY(
            bc_section_for(survey->tables, army->side, survey->tables->cards[card].section));
    wgi_feature(list, bc_count_of(named), 4);
    wgi_feature(list, wgi_min(nearest, 8) - 3, 3);
    wgi_feature(list, worst_kill, BC_SURE);
    wgi_feature(list, left_idle, 2 * BC_SHOT);
    wgi_feature(list, lost, 6);
    wgi_feature_if(list, sections == BC_ONLY(BC_CENTRE));
    wgi_feature(list, bc_most_in(sections, army->cards_for), 3);
    wgi_feature(list, bc_most_in(sections, army->orders_for), 6);
    wgi_feature(list, bc_most_in(sections, foes->blows), 2 * BC_SHOT);
    wgi_feature(list, bc_most_in(BC_ALL_SECTIONS & ~sections, foes->blows), 2 * BC_SHOT);
    wgi_feature(list,
                has_section ? bc_count_of(foes->in_section[wgi_lowest_bit((uint64_t)sections)]) : 0,
                5);
    wgi_feature(list, has_section ? foes->chances[wgi_lowest_bit((uint64_t)sections)][1] : 0,
                BC_SURE);
}

/* The left, centre and right of a card are one sort. Variants' cards are of none. */
static int32_t sort_of(int32_t card)
{
    return card < WG_BC_COORDINATED_ATTACK ? card / BC_SECTIONS
                                           : card - WG_BC_COORDINATED_ATTACK + 4;
}

/* What the rest of the hand could do: anywhere, and with the same pieces. */
static void describe_rest(const bc_survey *survey, const wgi_decision *decision, const turn *turns,
                          int32_t at, wgi_features *list)
{
    const uint8_t *hand = bc_hand(survey->state, bc_position_of(survey->state)->active);
    int32_t best = 0;
    int32_t all = 0;
    int32_t best_alike = 0;
    int32_t best_apart = 0;
    for (int32_t other = 0; other < decision->action_count; other++) {
        const int32_t copies = hand[decision->actions[other] - BC_FIRST_CARD] - (other == at);
        const int32_t worth = copies > 0 ? worth_of_turn(&turns[other]) : 0;
        const bool is_alike = (turns[other].ordered & turns[at].ordered) != 0;
        best = wgi_max(best, worth);
        all += copies * wgi_min(worth, 4 * BC_FLAG);
        best_alike = wgi_max(best_alike, is_alike ? worth : 0);
        best_apart = wgi_max(best_apart, is_alike ? 0 : worth);
    }
    wgi_feature(list, worth_of_turn(&turns[at]) - best, BC_SHOT);
    wgi_feature(list, all, 6 * BC_SHOT);
    wgi_feature(list, best_alike, 2 * BC_SHOT);
    wgi_feature(list, best_apart, 2 * BC_SHOT);
}

void wgi_bc_describe_cards(const bc_survey *survey, wgi_decision *decision)
{
    const wg_state *state = survey->state;
    const bc_army *army = &survey->armies[bc_position_of(state)->active];
    plans plain;
    plain.made = 0;
    turn turns[BC_MAX_CARDS];
    int32_t effects[BC_MAX_CARDS];
    for (int32_t at = 0; at < decision->action_count; at++) {
        effects[at] = bc_effect_of(state, decision->actions[at] - BC_FIRST_CARD);
        turns[at] = best_turn(survey, army, effects[at], &plain);
    }
    decision->head = BC_HEAD_CARD;
    for (int32_t at = 0; at < decision->action_count; at++) {
        const int32_t card = decision->actions[at] - BC_FIRST_CARD;
        const int32_t keeping = worth_of_keeping(survey, army, card);
        wgi_features *list =
            bc_consider(decision, at, (worth_of_turn(&turns[at]) - keeping) * 2 / 3);
        if (list == NULL)
            continue;
        describe_turn(&turns[at], list);
        describe_theatre(survey, army, effects[at], &turns[at], list);
        describe_rest(survey, decision, turns, at, list);
        wgi_feature_among(list, sort_of(card), SORTS_OF_CARD);
        wgi_feature_if(list, survey->tables->cards[card].rule != NULL);
        wgi_feature(list, keeping, BC_SHOT / 2);
        wgi_feature(list, decision->ratings[at], 2 * BC_SHOT);
    }
}

void wgi_bc_describe_sections(const bc_survey *survey, wgi_decision *decision)
{
    const bc_position *position = bc_position_of(survey->state);
    const bc_army *army = &survey->armies[position->active];
    const int32_t card = position->card;
    plans all;
    all.made = 0;
    make_plans(survey, army, card, &all);
    for (int32_t at = 1; at < decision->action_count; at++) {
        const int32_t section =
            bc_section_for(survey->tables, army->side, decision->actions[at] - BC_CHOOSE_SECTION);
        const uint64_t ordered =
            wgi_bc_best_among(all.made & army->in_section[section],
                              wgi_bc_orders_of(survey->state, army->side, card), all.gains);
        const turn made = turn_of(survey, army, card, ordered, &all);
        (void)bc_consider(decision, at, 2 * worth_of_turn(&made));
    }
}

/* Short of Supplies can also save a unit of the player's own. */
static int32_t worth_of_pick(const bc_survey *survey, const bc_fighter *unit, const wgi_step *step)
{
    const bc_piece *piece = unit->piece;
    if (step->kind != BC_STEP_WITHDRAW)
        return wgi_bc_worth_of_special_on(unit, step->kind);
    const int32_t holds = bc_is_objective(survey->tables, piece->side, piece->cell) ? BC_FLAG : 0;
    if (piece->side == step->player)
        return unit->threat.kill / 6 - unit->best / 3 - 40 - holds;
    return wgi_bc_worth_of_special_on(unit, step->kind) + holds +
           8 * wgi_min(bc_rows_from_home(survey, piece->side, piece->cell), 6);
}

void wgi_bc_describe_specials(const bc_survey *survey, wgi_decision *decision)
{
    const wgi_step *step = wgi_top(survey->state);
    decision->head = BC_HEAD_SPECIAL;
    for (int32_t at = 1; at < decision->action_count; at++) {
        const bc_fighter *unit =
            bc_fighter_of(survey, bc_picked(survey->state, decision->actions[at]));
        const int32_t worth = worth_of_pick(survey, unit, step);
        wgi_features *list = bc_consider(decision, at, 2 * worth);
        if (list == NULL)
            continue;
        wgi_bc_describe_piece(survey, unit, list);
        wgi_feature(list, worth, BC_SHOT / 2);
        wgi_feature_if(list, step->kind == BC_STEP_BUILD);
        wgi_feature_if(list, step->kind == BC_STEP_RALLY);
        wgi_feature_if(list, unit->piece->side != step->player);
    }
}

/* Fieldworks face the most enemy units, of which the nearest count most. */
void wgi_bc_describe_covers(const bc_survey *survey, wgi_decision *decision)
{
    const wgi_step *step = wgi_top(survey->state);
    for (int32_t at = 0; at < decision->action_count; at++) {
        const int32_t sides =
            bc_side_and_next(decision->actions[at] - survey->tables->first_direction_action);
        int32_t worth = 0;
        BC_EACH_FIGHTER(foe, &survey->armies[1 - step->player])
        {
            const wgi_sight_line *line =
                wgi_line_between(&survey->tables->sight, foe->piece->cell, step->args[COVER_HEX]);
            if (foe->kind != NULL && (line->entry_sides & sides) != 0)
                worth += 4096 / (4 + line->distance * line->distance);
        }
        (void)bc_consider(decision, at, worth);
    }
}
