/* The features of a position, for the learned value. */
#include "games/battle-cry/ai/expert.h"

#define PLAIN_ORDER 20 /* the worth of one that allows no attack */

/* What an army can look forward to. */
typedef struct outlook {
    int32_t effort; /* that it needs to win, as a worth */
    int32_t best_card, second_card, all_cards;
    int32_t harm_due, kills_due; /* to the enemy, in this turn */
    int32_t worst_kill, threats; /* to the enemy, in its next turn */
} outlook;

void wgi_bc_describe_piece(const bc_survey *survey, const bc_fighter *fighter, wgi_features *list)
{
    const bc_piece *piece = fighter->piece;
    const bc_army *army = bc_army_of(survey, fighter);
    const bc_terrain *terrain = bc_terrain_of(survey->tables, piece->cell);
    wgi_feature_among(list, fighter->arm, BC_ARMS);
    wgi_feature(list, piece->figures, 4);
    wgi_feature_among(list, piece->figures - 1, 2);
    wgi_feature(list, (piece->full - piece->figures) * fighter->as_target.per_figure, BC_SHOT);
    wgi_feature_if(list, fighter->is_attached);
    wgi_feature(list, -terrain->cover.value, 2);
    wgi_feature_if(list, bc_has_fieldworks(survey->state, piece->cell));
    wgi_feature(list, terrain->attack.value, 1);
    wgi_feature_among(list, fighter->as_target.way, BC_OPEN);
    wgi_feature(list, wgi_min(bc_rows_from_home(survey, piece->side, piece->cell), 8), 4);
    wgi_feature(list, wgi_min(fighter->nearest, 8), 4);
    wgi_feature_if(list, fighter->nearest == 1);
    const int32_t to_objective = wgi_bc_distance_to_objective(survey, fighter, piece->cell);
    wgi_feature(list, 2, 2 + to_objective * to_objective);
    wgi_feature_if(list, bc_is_in(BC_CENTRE, fighter->sections));
    wgi_feature_if(list, bc_has_several(fighter->sections));
    wgi_feature(list, bc_most_in(fighter->sections, army->cards_for), 3);
    wgi_feature(list, bc_most_in(fighter->sections, army->orders_for), 6);
    wgi_feature(list, bc_most_in(fighter->sections, army->blows), 2 * BC_SHOT);

    wgi_feature(list, fighter->best, BC_SHOT);
    wgi_feature(list, fighter->second, BC_SHOT);
    wgi_feature(list, fighter->best_standing, BC_SHOT);
    wgi_feature(list, fighter->best_shot != NULL ? fighter->best_shot->moving : 0, 4);
    wgi_feature(list, fighter->threat.worth, BC_SHOT);
    wgi_feature(list, fighter->threat.kill, BC_SURE / 2);
    wgi_feature(list, fighter->volley.total, 10 * BC_DIE);
    wgi_feature(list, fighter->volley.standing, 8 * BC_DIE);
    wgi_feature(list, bc_kill_by(&fighter->as_target, fighter->volley.total), BC_SURE);
}

/* Whether the piece's side holds one of the cards that order it wherever it is. */
static bool has_own_card(const bc_survey *survey, const bc_fighter *fighter)
{
    const uint64_t cards = (fighter->arm == WG_BC_ARTILLERY ? wgi_bit_of(WG_BC_BOMBARD) : 0) |
                           (fighter->arm == WG_BC_CAVALRY ? wgi_bit_of(WG_BC_HIT_AND_RUN) : 0) |
                           (fighter->is_attached ? wgi_bit_of(WG_BC_LEADERSHIP) : 0);
    return (bc_position_of(survey->state)->cards.held[fighter->piece->side] & cards) != 0;
}

static void describe_turn_of(const bc_survey *survey, const bc_fighter *fighter, bool is_promised,
                             int32_t flags, wgi_features *list)
{
    const bc_toll due = bc_toll_of(fighter->as_target.tolls, fighter->fire);
    const bool may_move = is_promised || bc_is_marked(fighter->piece, WG_BC_MAY_MOVE) ||
                          (fighter->order.escapes &&
                           wgi_find_step(survey->state, WGI_STEP(BC_STEP_SECOND_MOVE)) != NULL);
    wgi_feature_if(list, has_own_card(survey, fighter));
    wgi_feature_if(list, is_promised);
    wgi_feature_if(list, may_move);
    wgi_feature(list, may_move ? fighter->threat.worth : 0, BC_SHOT);
    wgi_feature(list, fighter->aim_dice, 4 * BC_DIE);
    wgi_feature(list, bc_worth_of_toll(&fighter->as_target, due), BC_SHOT);
    wgi_feature(list, due.kill, BC_SURE / 2);
    wgi_feature(list, fighter->possible_fire, 8 * BC_DIE);
    wgi_feature(list, flags, 1);
}

/* The worth of an order to each piece, by its best shot alone. */
static void list_gains(const bc_army *army, int32_t card, int32_t *gains)
{
    BC_EACH_FIGHTER(fighter, army)
    {
        int32_t gain = bc_can_be_hit(fighter) ? fighter->best + PLAIN_ORDER : 0;
        if (card == WG_BC_FIRE_AND_HOLD_POSITION)
            gain = fighter->best_standing;
        else if (card == WG_BC_BOMBARD)
            gain = 2 * gain - gain / 4;
        else if (card == WG_BC_FORCED_MARCH || card == WG_BC_LEADERSHIP)
            gain += fighter->nearest <= 5 && gain > 0 ? 40 : 0;
        gains[fighter->place] = gain;
    }
}

/* BC-29: for the side that is not to play, Counter-Attack would copy the card on the table. */
static int32_t card_as_played(const wg_state *state, int32_t side, int32_t card)
{
    const bc_position *position = bc_position_of(state);
    if (card != WG_BC_COUNTER_ATTACK)
        return card;
    if ((side == position->active) == (position->played != BC_NONE))
        return BC_NONE;
    const int32_t copied =
        side == position->active ? position->last_card[1 - side] : position->card;
    const bc_card *cards = bc_tables_of(state)->cards;
    return copied != BC_NONE && bc_is_section_card(&cards[copied]) ? cards[copied].mirror : copied;
}

static int32_t worth_of_card(const bc_survey *survey, const bc_army *army, int32_t card)
{
    if (card == BC_NONE)
        return BC_FLAG / 5;
    if (survey->tables->cards[card].step != BC_STEP_ORDER)
        return wgi_bc_worth_of_special(survey, army->side, survey->tables->cards[card].step);
    int32_t gains[BC_MAX_FIGHTERS];
    list_gains(army, card, gains);
    return bc_sum_of(wgi_bc_best_orders(survey, army, card, gains), gains);
}

/* The worth still to be taken from the weakest enemies whose loss would win the game. */
static int32_t effort_of(const bc_army *army, const bc_army *foes)
{
    int32_t savings[BC_MAX_FIGHTERS];
    uint64_t hurt = 0;
    BC_EACH_FIGHTER(foe, foes)
    {
        savings[foe->place] =
            (foe->piece->full - foe->piece->figures) * foe->as_target.per_figure * 3 / 4;
        hurt |= (uint64_t)(savings[foe->place] > 0) << foe->place;
    }
    return wgi_min(army->needs, 100) * BC_FLAG -
           bc_sum_of(wgi_bc_best_among(hurt, army->needs, savings), savings);
}

static outlook outlook_of(const bc_survey *survey, int32_t side)
{
    const bc_army *army = &survey->armies[side];
    const bc_army *foes = &survey->armies[1 - side];
    outlook ahead = {.effort = effort_of(army, foes)};
    WGI_EACH_BIT (card, bc_position_of(survey->state)->cards.held[side]) {
        const int32_t copies = bc_hand(survey->state, side)[card];
        const int32_t worth =
            worth_of_card(survey, army, card_as_played(survey->state, side, (int32_t)card));
        ahead.second_card =
            wgi_max(ahead.second_card, copies > 1 ? worth : wgi_min(ahead.best_card, worth));
        ahead.best_card = wgi_max(ahead.best_card, worth);
        ahead.all_cards += copies * worth;
    }
    BC_EACH_FIGHTER(foe, foes)
    {
        const bc_toll due = bc_toll_of(foe->as_target.tolls, foe->fire);
        ahead.harm_due += bc_worth_of_toll(&foe->as_target, due);
        ahead.kills_due += due.kill;
        ahead.worst_kill = wgi_max(ahead.worst_kill, foe->threat.kill);
        ahead.threats += foe->threat.worth;
    }
    return ahead;
}

/* What the card on the table has still to give, and the pieces that its last orders are for. */
static int32_t promise_of_card(const bc_survey *survey, uint64_t *promised)
{
    const bc_position *position = bc_position_of(survey->state);
    const bc_army *army = &survey->armies[position->active];
    const wgi_step *step = wgi_game_step(survey->state);
    *promised = 0;
    if (step == NULL || position->card == BC_NONE)
        return 0;
    if (step->kind != BC_STEP_ORDER && step->kind != BC_STEP_SECTION)
        return wgi_bc_worth_of_special(survey, army->side, step->kind);
    int32_t gains[BC_MAX_FIGHTERS];
    list_gains(army, position->card, gains);
    uint64_t open = 0;
    WGI_EACH_BIT (section, position->sections)
        open |= army->in_section[section];
    BC_EACH_FIGHTER(fighter, army)
    if (step->kind == BC_STEP_ORDER && (open & ~army->marked & wgi_bit_of(fighter->place)) == 0)
        gains[fighter->place] = 0;
    *promised = wgi_bc_best_among(wgi_bc_best_orders(survey, army, position->card, gains),
                                  position->orders_left, gains);
    return bc_sum_of(*promised, gains);
}

/* A lead counts for more the less is left to do. `efforts` are the player's and the enemy's. */
static int32_t guess_from(const int32_t efforts[2])
{
    const int32_t own = wgi_max(efforts[0], 0);
    const int32_t enemys = wgi_max(efforts[1], 0);
    const int32_t spread = BC_FLAG + (own + enemys) / 5;
    const int64_t lead = enemys - own;
    return (int32_t)(WG_WIN_VALUE * lead / (spread + (lead < 0 ? -lead : lead) * 2 / 3) * 2 / 3);
}

static void describe_outlook(const bc_survey *survey, int32_t side, const outlook *ahead,
                             wgi_features *list)
{
    const bc_army *army = &survey->armies[side];
    const uint64_t held = bc_position_of(survey->state)->cards.held[side];
    wgi_feature(list, army->needs - 4, 4);
    wgi_feature_among(list, army->needs - 1, 2);
    wgi_feature(list, ahead->effort - 3 * BC_FLAG, 3 * BC_FLAG);
    wgi_feature(list, ahead->best_card, 2 * BC_SHOT);
    wgi_feature(list, ahead->second_card, 2 * BC_SHOT);
    wgi_feature(list, ahead->all_cards, 6 * BC_SHOT);
    wgi_feature(list, ahead->harm_due, 2 * BC_SHOT);
    wgi_feature(list, ahead->kills_due, BC_SURE);
    wgi_feature(list, ahead->worst_kill, BC_SURE);
    wgi_feature(list, army->needs == 1 ? ahead->worst_kill : 0, BC_SURE);
    wgi_feature(list, army->needs == 1 ? ahead->kills_due : 0, BC_SURE);
    wgi_feature(list, ahead->threats, 4 * BC_SHOT);
    wgi_feature(list, bc_most_in(BC_ALL_SECTIONS, army->blows), 2 * BC_SHOT);
    wgi_feature(list, army->orders_for[BC_WEST] + army->orders_for[BC_EAST], 12);
    wgi_feature(list, army->orders_for[BC_CENTRE], 6);
    wgi_feature(list, survey->tables->hand_size[side] - 5, 2);
    wgi_feature(list, army->count - 12, 6);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_ALL_OUT_OFFENSIVE)) != 0);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_COUNTER_ATTACK)) != 0);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_RALLY)) != 0);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_SHARP_SHOOTER)) != 0);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_SHORT_OF_SUPPLIES)) != 0);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_CONSTRUCT_FIELDWORKS)) != 0);
    wgi_feature_if(list, (held & wgi_bit_of(WG_BC_FORCED_MARCH)) != 0);
}

/* BC-75: the worth of a piece that has more flags to meet than rows behind it. */
static int32_t doom_of(const bc_survey *survey, const bc_fighter *fighter, int32_t flags)
{
    const bc_piece *piece = fighter->piece;
    return flags > bc_rows_from_home(survey, piece->side, piece->cell)
               ? piece->figures * fighter->as_target.per_figure + fighter->as_target.per_kill
               : 0;
}

static void describe_pieces(const bc_survey *survey, uint64_t promised, outlook outlooks[2],
                            wgi_standing *standing)
{
    const wgi_step *retreat = wgi_find_step(survey->state, BC_RETREAT_STEPS);
    const bc_piece *retreating =
        retreat != NULL ? &bc_pieces(survey->state)[retreat->args[RETREAT_PIECE]] : NULL;
    for (int32_t side = 0; side < 2; side++) {
        const uint64_t own = side == bc_position_of(survey->state)->active ? promised : 0;
        BC_EACH_FIGHTER(fighter, &survey->armies[side])
        {
            wgi_features *list = bc_can_be_hit(fighter) ? wgi_count_piece(standing, side) : NULL;
            if (list == NULL)
                continue;
            const int32_t flags = fighter->piece == retreating ? bc_flags_left(retreat) : 0;
            outlooks[side == standing->player].harm_due += doom_of(survey, fighter, flags);
            wgi_bc_describe_piece(survey, fighter, list);
            describe_turn_of(survey, fighter, (own >> fighter->place & 1) != 0, flags, list);
        }
    }
}

void wgi_bc_describe_standing(const wg_state *state, wgi_standing *standing)
{
    const wgi_step *fresh = wgi_find_step(state, WGI_STEP(BC_STEP_TURN) | WGI_STEP(BC_STEP_CARD));
    const int32_t player = standing->player = fresh != NULL ? fresh->player : standing->player;
    bc_survey survey;
    if (!wgi_bc_survey(&survey, state, WG_REFEREE, BC_NONE)) {
        standing->guess = (player == 0 ? 1 : -1) * wgi_bc_evaluate(state);
        return;
    }
    outlook outlooks[] = {outlook_of(&survey, player), outlook_of(&survey, 1 - player)};
    uint64_t promised;
    const int32_t promise = promise_of_card(&survey, &promised);
    describe_pieces(&survey, promised, outlooks, standing);

    int32_t efforts[] = {outlooks[0].effort, outlooks[1].effort};
    if (state->ending == WG_PLAYING) {
        efforts[0] -= (outlooks[0].harm_due + promise) * 2 / 3 + outlooks[0].all_cards / 16 +
                      outlooks[0].best_card / (fresh != NULL ? 2 : 8);
        efforts[1] -= outlooks[1].harm_due * 2 / 3 + outlooks[1].all_cards / 16 +
                      outlooks[1].best_card / (fresh != NULL ? 4 : 3);
    }
    standing->guess = guess_from(efforts);

    wgi_features *list = &standing->overall;
    describe_outlook(&survey, player, &outlooks[0], list);
    describe_outlook(&survey, 1 - player, &outlooks[1], list);
    wgi_feature(list, standing->guess, WG_WIN_VALUE / 2);
    wgi_feature(list, abs(standing->guess), WG_WIN_VALUE / 2);
    wgi_feature(list, promise, 2 * BC_SHOT);
    wgi_feature_if(list, fresh != NULL);
    wgi_feature(list, fresh != NULL ? outlooks[0].best_card : 0, 2 * BC_SHOT);
    wgi_feature_if(list, wgi_find_step(state, WGI_STEP(BC_STEP_ORDER)) != NULL);
    wgi_feature_if(list, wgi_find_step(state, WGI_STEP(BC_STEP_MOVE)) != NULL);
    wgi_feature_if(list, bc_position_of(state)->card == WG_BC_ALL_OUT_OFFENSIVE);
    wgi_bc_describe_rules(state, list);
}
