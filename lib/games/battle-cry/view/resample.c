/* Redrawing the hand that a player cannot see (BC-14). */
#include "core/state/chance.h"
#include "games/battle-cry/position.h"
#include "games/battle-cry/view/view.h"

void wgi_bc_resample(wg_state *state, int32_t viewer, wg_rng *rng)
{
    bc_cards *cards = &bc_position_of(state)->cards;
    const int32_t other = 1 - viewer;
    uint8_t *hand = bc_hand(state, other);
    const int32_t count = cards->hand_count[other];

    /* Put the opponent's hand back, deal him what he is known to hold, then draw the rest. */
    cards->deck_size += (uint16_t)count;
    cards->hand_count[other] = 0;
    cards->held[other] = 0;
    for (int32_t card = 0; card < bc_tables_of(state)->card_count; card++) {
        bc_deck(state)[card] += hand[card];
        hand[card] = 0;
        while (hand[card] < bc_known(state, other)[card])
            bc_give_card(state, other, card);
    }
    while (cards->hand_count[other] < count)
        bc_give_card(state, other, wgi_draw_face(rng, bc_deck(state), cards->deck_size));
}
