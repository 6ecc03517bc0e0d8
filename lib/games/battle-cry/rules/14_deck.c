/* The deck and the hands: drawing, reshuffling, and what each player can know of them. */
#include <string.h>

#include "core/state/chance.h"
#include "games/battle-cry/rules/rules.h"

/* From the deck to a hand. */
void wgi_bc_give_card(bc_cards *cards, int32_t side, int32_t card)
{
    cards->deck[card]--;
    cards->deck_size--;
    cards->hand[side][card]++;
    cards->hand_count[side]++;
    cards->held[side] |= 1U << card;
}

/* From a hand, in the open. It may have been the copy that the opponent knew of. */
void wgi_bc_take_card(bc_cards *cards, int32_t side, int32_t card)
{
    cards->hand_count[side]--;
    if (--cards->hand[side][card] == 0)
        cards->held[side] &= ~(1U << card);
    if (cards->known[side][card] > 0)
        cards->known[side][card]--;
}

int32_t wgi_bc_discarded(const wg_state *state, int32_t card)
{
    const bc_position *position = bc_position_of(state);
    const bc_cards *cards = &position->cards;
    return bc_tables_of(state)->deck[card] - cards->deck[card] - cards->hand[0][card] -
           cards->hand[1][card] - (position->played == card);
}

/* BC-19: the discards become the deck. With the deck empty, each player could tell the other's
 * hand. */
WGI_COLD static void reshuffle(wg_state *state)
{
    bc_cards *cards = &bc_position_of(state)->cards;
    for (int32_t card = 0; card < WG_BC_CARDS; card++) {
        cards->deck[card] = (uint16_t)wgi_bc_discarded(state, card);
        cards->deck_size += cards->deck[card];
    }
    memcpy(cards->known, cards->hand, sizeof cards->known);
    WGI_EVENT(state, "reshuffled", "BC-19", "The {cards} discards are shuffled into a new deck.",
              WG_NUMBER("cards", cards->deck_size));
}

static bool is_hand_full(const wg_state *state, int32_t side)
{
    return bc_position_of(state)->cards.hand_count[side] >= bc_tables_of(state)->hand_size[side];
}

static wgi_need ask_draw(wg_state *state, wgi_step *step)
{
    if (is_hand_full(state, step->player)) {
        wgi_pop(state);
        return WGI_NOTHING;
    }
    if (bc_position_of(state)->cards.deck_size > 0)
        return WGI_ROLL;
    reshuffle(state);
    return WGI_NOTHING;
}

static void deck_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    (void)step;
    const bc_cards *cards = &bc_position_of(state)->cards;
    urn->weights = cards->deck;
    urn->names = wgi_bc_card_names;
    urn->faces = WG_BC_CARDS;
    urn->total = cards->deck_size;
    urn->dice = 0;
    urn->stream = WGI_CARD_STREAM;
}

/* BC-14: a hand is secret, and its size is not. */
static void draw(wg_state *state, wgi_step *step, int32_t card)
{
    const int32_t side = step->player;
    wgi_bc_give_card(&bc_position_of(state)->cards, side, card);
    WGI_EVENT_FOR(state, WGI_SEEN_BY(side), "drew", "BC-14", "The {side} side draws {card}.",
                  WG_SIDE("side", side), WG_TEXT("card", wgi_bc_card_names[card]));
    WGI_EVENT_FOR(state, WGI_SEEN_BY_OTHERS(side), "drew", "BC-14", "The {side} side draws a card.",
                  WG_SIDE("side", side));
    if (is_hand_full(state, side))
        wgi_pop(state);
}

bool wgi_bc_draw_at_once(wg_state *state, int32_t side)
{
    bc_cards *cards = &bc_position_of(state)->cards;
    if (!wgi_is_chance_unwatched(state) || cards->deck_size == 0 ||
        cards->hand_count[side] + 1 != bc_tables_of(state)->hand_size[side])
        return false;
    wg_rng *rng = &state->streams[WGI_CARD_STREAM];
    wgi_bc_give_card(cards, side, wgi_draw_face(rng, cards->deck, cards->deck_size));
    return true;
}

const wgi_step_kind wgi_bc_draw_step = {
    .name = "draw",
    .rule = "BC-14",
    .prompt = "A card is drawn.",
    .verb = "draw",
    .ask = ask_draw,
    .urn = deck_urn,
    .answer = draw,
};

void wgi_bc_resample(wg_state *state, int32_t viewer, wg_rng *rng)
{
    bc_cards *cards = &bc_position_of(state)->cards;
    const int32_t other = 1 - viewer;
    const int32_t count = cards->hand_count[other];

    /* Put the opponent's hand back, deal him what he is known to hold, then draw the rest. */
    cards->deck_size += (uint16_t)count;
    cards->hand_count[other] = 0;
    cards->held[other] = 0;
    for (int32_t card = 0; card < WG_BC_CARDS; card++) {
        cards->deck[card] += cards->hand[other][card];
        cards->hand[other][card] = 0;
        while (cards->hand[other][card] < cards->known[other][card])
            wgi_bc_give_card(cards, other, card);
    }
    while (cards->hand_count[other] < count)
        wgi_bc_give_card(cards, other, wgi_draw_face(rng, cards->deck, cards->deck_size));
}
