/* Set-up and turn (BC-13 to BC-20): play a card, give orders, move, battle, draw. */
#include <string.h>

#include "core/state/fields.h"
#include "games/battle-cry/rules/rules.h"

/* BC-14: the first player is dealt his whole hand first. */
void wgi_bc_begin(wg_state *state)
{
    const int32_t first = bc_position_of(state)->active;
    wgi_push(state, BC_STEP_TURN, first, 0, 0, 0);
    wgi_push(state, BC_STEP_DRAW, 1 - first, 0, 0, 0);
    wgi_push(state, BC_STEP_DRAW, first, 0, 0, 0);
}

/* BC-19: the discards become the deck. By elimination, both hands are known at that moment. */
WGI_NOINLINE static bool reshuffle(wg_state *state)
{
    const int32_t kinds = bc_tables_of(state)->card_count;
    bc_cards *cards = &bc_position_of(state)->cards;
    uint16_t *deck = bc_deck(state);
    for (int32_t card = 0; card < kinds; card++) {
        deck[card] = (uint16_t)wgi_bc_discarded(state, card);
        cards->deck_size += deck[card];
    }
    if (cards->deck_size == 0)
        return false;
    memcpy(bc_known(state, 0), bc_hand(state, 0), 2 * (size_t)kinds);
    WGI_EVENT(state, "reshuffled", "BC-19",
              cards->deck_size == 1 ? "The one discard becomes the new deck."
                                    : "The {cards} discards are shuffled into a new deck.",
              WG_NUMBER("cards", cards->deck_size));
    return true;
}

static int32_t cards_lacking(const wg_state *state, int32_t side)
{
    return bc_tables_of(state)->hand_size[side] - bc_position_of(state)->cards.hand_count[side];
}

static bool is_counted(const wg_state *state, const wgi_step *draw)
{
    return draw->args[DRAW_COUNT] > 0 && wgi_allows_effects(state);
}

static bool is_draw_over(const wg_state *state, const wgi_step *draw)
{
    return is_counted(state, draw)
               ? bc_position_of(state)->cards.hand_count[draw->player] == BC_MAX_HAND
               : cards_lacking(state, draw->player) <= 0;
}

static wgi_need ask_draw(wg_state *state, wgi_step *step)
{
    if (is_draw_over(state, step))
        return wgi_finish_step(state);
    if (bc_position_of(state)->cards.deck_size > 0)
        return WGI_ROLL;
    return reshuffle(state) ? WGI_NOTHING : wgi_finish_step(state);
}

static void deck_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    (void)step;
    const bc_cards *cards = &bc_position_of(state)->cards;
    urn->weights = bc_deck(state);
    urn->names = bc_tables_of(state)->card_names;
    urn->faces = bc_tables_of(state)->card_count;
    urn->total = cards->deck_size;
    urn->dice = 0;
    urn->stream = WGI_CARD_STREAM;
}

/* BC-14: a hand is secret, and its size is not. */
static void draw(wg_state *state, wgi_step *step, int32_t card)
{
    const int32_t side = step->player;
    bc_give_card(state, side, card);
    WGI_EVENT_FOR(state, WGI_SEEN_BY(side), "drew", "BC-14", "The {side} side draws {card}.",
                  WG_SIDE("side", side), WG_TEXT("card", bc_card_name(state, card)));
    WGI_EVENT_FOR(state, WGI_SEEN_BY_OTHERS(side), "drew", "BC-14", "The {side} side draws a card.",
                  WG_SIDE("side", side));
    WGI_AFTER(state, WG_EFFECT_DRAW, .player = side, .kind = card, .amount = 1,
              .by_variant = is_counted(state, step), .rule = "BC-14");
    if (is_counted(state, step) ? --step->args[DRAW_COUNT] == 0 : is_draw_over(state, step))
        wgi_pop(state);
}

/* Has a side draw some cards, however many it holds. */
void wgi_bc_draw(wg_state *state, int32_t side, int32_t count, const char *rule)
{
    count =
        WGI_BEFORE(state, WG_EFFECT_DRAW, count, .player = side, .kind = WG_BC_NONE, .rule = rule);
    if (count == 0)
        return;
    WGI_EVENT(state, "granted", rule,
              count == 1 ? "The {side} side is to draw 1 card."
                         : "The {side} side is to draw {cards} cards.",
              WG_SIDE("side", side), WG_NUMBER("cards", count));
    wgi_push(state, BC_STEP_DRAW, side, count, 0, 0);
}

static void report_discard(wg_state *state, int32_t side, int32_t card, const char *rule)
{
    WGI_EVENT(state, "discarded", rule, "The {side} side discards {card}.", WG_SIDE("side", side),
              WG_TEXT("card", bc_card_name(state, card)));
    WGI_AFTER(state, WG_EFFECT_DISCARD, .player = side, .kind = card, .amount = 1, .rule = rule);
}

/* From a hand, face up. */
void wgi_bc_discard(wg_state *state, int32_t side, int32_t card, const char *rule)
{
    if (WGI_BEFORE(state, WG_EFFECT_DISCARD, 1, .player = side, .kind = card, .rule = rule) == 0)
        return;
    bc_take_card(state, side, card);
    report_discard(state, side, card, rule);
}

/* A shortcut that fills a hand while nobody watches. False if that is still to be done. */
static bool draw_at_once(wg_state *state, int32_t side)
{
    if (!wgi_is_chance_unwatched(state))
        return false;
    const bc_cards *cards = &bc_position_of(state)->cards;
    wg_rng *rng = &state->streams[WGI_CARD_STREAM];
    for (int32_t lacking = cards_lacking(state, side); lacking > 0; lacking--) {
        if (cards->deck_size == 0)
            return false;
        bc_give_card(state, side, wgi_draw_face(rng, bc_deck(state), cards->deck_size));
    }
    return true;
}

static bool may_draw(const wg_state *state, const wgi_step *step)
{
    return is_counted(state, step) ||
           bc_lies_on(state, step, WGI_STEP(BC_STEP_TURN) | WGI_STEP(BC_STEP_DRAW));
}

const wgi_step_kind wgi_bc_draw_step = {
    .name = "draw",
    .rule = "BC-14",
    .prompt = "A card is drawn.",
    .verb = "draw",
    .lies_on = WGI_ANY_STEP,
    .args = {[DRAW_COUNT] = {.type = WG_ARG_NUMBER, .is_for_effects = true}},
    .is_possible = may_draw,
    .ask = ask_draw,
    .urn = deck_urn,
    .answer = draw,
};

static bool is_no_card_played(const wg_state *state, const wgi_step *step)
{
    (void)step;
    return bc_position_of(state)->played == BC_NONE;
}

bool wgi_bc_is_card_in_effect(const wg_state *state, const wgi_step *step)
{
    (void)step;
    return bc_position_of(state)->card != BC_NONE;
}

WGI_COLD static void report_turn(const wg_state *state)
{
    const bc_position *position = bc_position_of(state);
    WGI_EVENT(state, "turn", "BC-15", "Turn {turn}: the {side} side.",
              WG_NUMBER("turn", position->turn), WG_SIDE("side", position->active));
}

/* BC-15: players alternate turns. */
static WGI_INLINE wgi_need start_turn(wg_state *state, wgi_step *step)
{
    bc_position *position = bc_position_of(state);
    const int32_t side = step->player;

    /* BC-83: a game that reaches the turn cap is cut short. */
    if (position->turn >= state->rules->parameters[BC_TURN_CAP]) {
        wgi_end_game(state, WG_CUT_SHORT, WGI_NO_WINNER);
        return WGI_NOTHING;
    }
    position->turn++;
    position->active = (uint8_t)side;
    step->kind = BC_STEP_CARD;
    if (wgi_is_listening(state))
        report_turn(state);
    if (WGI_RARELY(bc_tables_of(state)->has_turn_start_objectives)) {
        wgi_bc_test_objectives(state);
        if (state->ending != WG_PLAYING)
            return WGI_NOTHING;
    }
    BC_NOTIFY(state, turn_started, side);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_bc_turn_step = {
    .name = "turn",
    .rule = "BC-15",
    .lies_on = WGI_BOTTOM,
    .is_possible = is_no_card_played,
    .ask = start_turn,
};

/* BC-20: any card may be played, whether or not it can do anything, and there is no other pass. */
static wgi_need ask_card(wg_state *state, wgi_step *step)
{
    const uint64_t held = bc_position_of(state)->cards.held[step->player];
    if (WGI_RARELY(held == 0)) { /* a variant has taken the whole hand */
        step->kind = BC_STEP_END_TURN;
        return WGI_NOTHING;
    }
    bc_offer_cards(state, held);
    return WGI_SECRET_CHOICE;
}

WGI_COLD static void report_card(const wg_state *state)
{
    const bc_position *position = bc_position_of(state);
    char rules[128];
    wgi_writer cited = wgi_writer_on(rules, sizeof rules);
    wgi_write(&cited, wgi_bc_rule_of_card(bc_tables_of(state), position->played));
    if (position->card != position->played && position->card != BC_NONE)
        wgi_write_word(&cited, wgi_bc_rule_of_card(bc_tables_of(state), position->card));
    wgi_write_word(&cited, "BC-15");
    WGI_EVENT(state, "played", rules,
              position->played != position->card
                  ? "The {side} side plays {card}, which acts as {acts-as}."
                  : "The {side} side plays {card}.",
              WG_SIDE("side", position->active),
              WG_TEXT("card", bc_card_name(state, position->played)),
              WG_TEXT("acts-as",
                      position->card != BC_NONE ? bc_card_name(state, position->card) : "nothing"));
}

static void play_card(wg_state *state, wgi_step *step, int32_t action)
{
    bc_position *position = bc_position_of(state);
    const int32_t card = action - BC_FIRST_CARD;
    bc_take_card(state, position->active, card);
    position->played = (uint8_t)card;
    position->card = (uint8_t)bc_effect_of(state, card);
    if (wgi_is_listening(state))
        report_card(state);

    step->kind = BC_STEP_END_TURN;
    if (position->card == BC_NONE)
        return;
    wgi_bc_start_card(state);
    BC_NOTIFY(state, card_played, position->card);
}

static wg_status refuse_card(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    (void)step;
    if (wgi_below(action - BC_FIRST_CARD, bc_tables_of(state)->card_count))
        return WGI_REFUSE(state, err, WGI_OBJECT("BC-15", "you hold no {card}"),
                          WG_TEXT("card", bc_card_name(state, action - BC_FIRST_CARD)));
    return wgi_forbid(err, "BC-20",
                      "a card must be played; to pass, play one and decline its effect");
}

const wgi_step_kind wgi_bc_card_step = {
    .name = "card",
    .rule = "BC-15",
    .prompt = "Play a card.",
    .verb = "play",
    .lies_on = WGI_BOTTOM,
    .whose = WG_ACTIVE_PLAYER,
    .is_possible = is_no_card_played,
    .ask = ask_card,
    .answer = play_card,
    .refuse = refuse_card,
    .annotate = wgi_bc_label_card,
};

/* BC-18: the player fills his hand, unless a variant has him draw more cards or fewer. */
WGI_NOINLINE static void refill(wg_state *state, int32_t side)
{
    const int32_t due = wgi_max(cards_lacking(state, side), 0);
    const int32_t count =
        WGI_BEFORE(state, WG_EFFECT_DRAW, due, .player = side, .kind = WG_BC_NONE, .rule = "BC-18");
    if (count == due || count > 0)
        wgi_push(state, BC_STEP_DRAW, side, count == due ? 0 : count, 0, 0);
}

/* BC-18: the card is discarded before the draw. */
static wgi_need end_turn(wg_state *state, wgi_step *step)
{
    bc_position *position = bc_position_of(state);
    const int32_t side = position->active;
    position->last_card[side] = position->card;
    if (wgi_is_watched(state) && position->played != BC_NONE)
        report_discard(state, side, position->played, "BC-18");
    if (WGI_HOOKED(state, wg_bc_hooks, acts_as) && position->played != BC_NONE)
        position->last_card[side] = (uint8_t)bc_card_or_copy(state, position->played);
    position->played = position->card = BC_NONE;
    position->orders_left = position->sections = position->spent = 0;

    bc_keep_marks(state, BC_SPARE);
    position->first_marked = BC_NONE;
    if (state->rules->field_count > 0)
        wgi_fields_end_turn(state);

    step->kind = BC_STEP_TURN;
    step->player = (int8_t)(1 - side);
    if (draw_at_once(state, side))
        return start_turn(state, step);
    refill(state, side);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_bc_end_turn_step = {
    .name = "end-turn",
    .rule = "BC-18",
    .lies_on = WGI_BOTTOM,
    .whose = WG_ACTIVE_PLAYER,
    .ask = end_turn,
};
