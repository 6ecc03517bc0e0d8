/* The cards in a survey: which sections a hand can order, and whom a card had best order. */
#include "games/battle-cry/ai/survey.h"

#define MANY_ORDERS 5 /* what a card that orders everything is counted as */

int32_t wgi_bc_orders_of(const wg_state *state, int32_t side, int32_t card)
{
    const int32_t orders = bc_tables_of(state)->cards[card].orders;
    return orders == BC_COMMAND ? bc_tables_of(state)->hand_size[side] : orders;
}

/* Where a card orders infantry, as bits, and how many units. */
static inline int32_t sections_of(const wg_state *state, int32_t side, int32_t card,
                                  int32_t *orders)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_card *its = &tables->cards[card];
    *orders = wgi_min(wgi_bc_orders_of(state, side, card), MANY_ORDERS);
    if (its->section == BC_EACH_SECTION)
        *orders = 1;
    else if (card == WG_BC_FIRE_AND_HOLD_POSITION) /* as they cannot move */
        *orders = 2;
    if (its->step != BC_STEP_ORDER || its->arm > WG_BC_INFANTRY || card == WG_BC_LEADERSHIP ||
        *orders == 0)
        return 0;
    return its->section <= BC_RIGHT ? BC_ONLY(bc_section_for(tables, side, its->section))
                                    : BC_ALL_SECTIONS;
}

static void read_seen(const wg_state *state, bc_army *army, const uint8_t *copies)
{
    WGI_EACH_BIT (card, bc_position_of(state)->cards.held[army->side]) {
        int32_t orders;
        if (copies[card] == 0)
            continue;
        WGI_EACH_BIT (section, (uint64_t)sections_of(state, army->side, (int32_t)card, &orders)) {
            army->cards_for[section] += copies[card];
            army->orders_for[section] += copies[card] * orders;
            for (int32_t rank = 0; rank < wgi_min(orders, BC_RANKS); rank++)
                army->chances[section][rank] = BC_SURE;
        }
    }
}

/* The cards that are not known to be in a hand are drawn from those that nobody else has seen. */
static void read_unseen(const wg_state *state, bc_army *army)
{
    const uint8_t *hand = bc_hand(state, army->side);
    const uint8_t *known = bc_known(state, army->side);
    int32_t fitting[BC_SECTIONS][BC_RANKS] = {{0}}; /* by their orders, from 1 */
    int32_t hidden = 0;
    for (int32_t card = 0; card < bc_tables_of(state)->card_count; card++) {
        int32_t orders;
        hidden += hand[card] - known[card];
        WGI_EACH_BIT (section, (uint64_t)sections_of(state, army->side, card, &orders))
            fitting[section][wgi_min(orders, BC_RANKS) - 1] +=
                bc_deck(state)[card] + hand[card] - known[card];
    }
    const int32_t unseen = wgi_max(bc_position_of(state)->cards.deck_size + hidden, 1);
    for (int32_t section = 0; section < BC_SECTIONS; section++) {
        int32_t others = unseen;
        for (int32_t rank = BC_RANKS - 1; rank >= 0; rank--) {
            others -= fitting[section][rank];
            const int32_t misses = others * BC_SURE / unseen;
            int32_t lacks = BC_SURE;
            for (int32_t drawn = 0; drawn < hidden; drawn++)
                lacks = lacks * misses / BC_SURE;
            army->chances[section][rank] = BC_SURE - lacks;
        }
    }
    read_seen(state, army, known);
}

void wgi_bc_survey_hand(const wg_state *state, bc_army *army, bool is_seen)
{
    if (is_seen)
        read_seen(state, army, bc_hand(state, army->side));
    else
        read_unseen(state, army);
}

/* The fighters that a card names, in any of the sections where it might give orders. */
uint64_t wgi_bc_named_by(const bc_tables *tables, const bc_army *army, int32_t card)
{
    const bc_card *its = &tables->cards[card];
    const uint64_t *arms = army->of_arm;
    uint64_t named = its->arm != BC_ANY_ARM
                         ? arms[its->arm]
                         : arms[WG_BC_INFANTRY] | arms[WG_BC_CAVALRY] | arms[WG_BC_ARTILLERY];
    if (card == WG_BC_LEADERSHIP)
        named &= army->attached;
    if (its->orders_generals)
        named |= arms[WG_BC_GENERAL];
    if (its->section <= BC_RIGHT)
        named &= army->in_section[bc_section_for(tables, army->side, its->section)];
    return named;
}

uint64_t wgi_bc_best_among(uint64_t fighters, int32_t count, const int32_t *gains)
{
    uint64_t best = 0;
    WGI_EACH_BIT (place, fighters)
        best |= (uint64_t)(gains[place] > 0) << place;
    for (int32_t spare = bc_count_of(best) - count; spare > 0; spare--) {
        int32_t worst = wgi_lowest_bit(best);
        WGI_EACH_BIT (place, best)
            worst = gains[place] < gains[worst] ? (int32_t)place : worst;
        best &= ~wgi_bit_of(worst);
    }
    return best;
}

uint64_t wgi_bc_best_orders(const bc_survey *survey, const bc_army *army, int32_t card,
                            const int32_t *gains)
{
    const int32_t where = survey->tables->cards[card].section;
    const int32_t orders = wgi_bc_orders_of(survey->state, army->side, card);
    const uint64_t named = wgi_bc_named_by(survey->tables, army, card);
    if (where != BC_EACH_SECTION && where != BC_CHOSEN_SECTION)
        return wgi_bc_best_among(named, orders, gains);

    uint64_t best = 0;
    for (int32_t section = 0; section < BC_SECTIONS; section++) {
        const uint64_t there = named & army->in_section[section];
        if (where == BC_EACH_SECTION) {
            best |= wgi_bc_best_among(there & ~best, 1, gains);
            continue;
        }
        const uint64_t other = wgi_bc_best_among(there, orders, gains);
        best = bc_sum_of(other, gains) > bc_sum_of(best, gains) ? other : best;
    }
    return best;
}

/* The worth of rallying a unit, digging it in, or sending it home if it is the enemy's. */
int32_t wgi_bc_worth_of_special_on(const bc_fighter *fighter, int32_t step)
{
    const bc_piece *piece = fighter->piece;
    if (fighter->kind == NULL)
        return 0;
    if (step == BC_STEP_RALLY)
        return (piece->full - piece->figures) * fighter->as_target.per_figure * 3 / 4 +
               (piece->figures < piece->full ? fighter->threat.kill / 8 : 0);
    if (step == BC_STEP_BUILD)
        return (fighter->threat.worth / 4 + 16 - fighter->nearest) /
               (fighter->as_target.cover[1] < 0 ? 3 : 1);
    return (fighter->best + fighter->best_standing - fighter->threat.worth) / 3 +
           12 * piece->figures + (fighter->is_attached ? 40 : 0);
}

int32_t wgi_bc_worth_of_special(const bc_survey *survey, int32_t side, int32_t step)
{
    const bc_army *foes = &survey->armies[1 - side];
    if (step == BC_STEP_CALL)
        return BC_FLAG / 12;
    if (step == BC_STEP_SHOOT)
        return foes->of_arm[WG_BC_GENERAL] == 0  ? 0
               : survey->armies[side].needs == 1 ? BC_FLAG / 3
                                                 : BC_FLAG / 5;
    if (step != BC_STEP_RALLY && step != BC_STEP_BUILD && step != BC_STEP_WITHDRAW)
        return 0;
    int32_t best = 0;
    BC_EACH_FIGHTER(fighter, step == BC_STEP_WITHDRAW ? foes : &survey->armies[side])
    best = wgi_max(best, wgi_bc_worth_of_special_on(fighter, step));
    return step == BC_STEP_BUILD ? 2 * best : best;
}
