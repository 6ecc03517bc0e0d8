/* Redrawing the hands that a viewer cannot see (BC-14). */
#include "core/state/chance.h"
#include "games/battle-cry/position.h"
#include "games/battle-cry/view/view.h"

/* Puts a hand back in the deck, all but the cards that it is known to hold. */
static void keep_known_cards(wg_state *state, int32_t side)
{
    bc_cards *cards = &bc_position_of(state)->cards;
    uint16_t *deck = bc_deck(state);
    uint8_t *hand = bc_hand(state, side);
    const uint8_t *known = bc_known(state, side);
    const int32_t card_count = bc_tables_of(state)->card_count;
    cards->deck_size += (uint16_t)cards->hand_count[side];
    cards->hand_count[side] = 0;
    cards->held[side] = 0;
    for (int32_t card = 0; card < card_count; card++) {
        deck[card] += hand[card];
        hand[card] = 0;
        while (hand[card] < known[card])
            bc_give_card(state, side, card);
    }
}

void wgi_bc_resample(wg_state *state, int32_t viewer, wg_rng *rng)
{
    const bc_cards *cards = &bc_position_of(state)->cards;
    const int32_t counts[] = {cards->hand_count[0], cards->hand_count[1]};
    for (int32_t side = 0; side < 2; side++)
        if (side != viewer)
            keep_known_cards(state, side);
    for (int32_t side = 0; side < 2; side++)
        while (cards->hand_count[side] < counts[side])
            bc_give_card(state, side, wgi_draw_face(rng, bc_deck(state), cards->deck_size));
}
