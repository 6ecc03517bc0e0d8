/* The turn (BC-15): play a card, give orders, move, battle, draw. */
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

const wgi_step *wgi_bc_own_step(const wg_state *state)
{
    for (int32_t at = state->depth - 1; at >= 0; at--)
        if (state->steps[at].kind < BC_STEPS)
            return &state->steps[at];
    return NULL;
}

static wgi_need start_turn(wg_state *state, wgi_step *step)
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
    WGI_EVENT(state, "turn", "BC-15", "Turn {turn}: the {side} side.",
              WG_NUMBER("turn", position->turn), WG_SIDE("side", side));
    BC_TELL(state, turn_started, side);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_bc_turn_step = {.name = "turn", .rule = "BC-15", .ask = start_turn};

/* BC-20: any card may be played, whether or not it can do anything, and there is no other pass. */
static wgi_need ask_card(wg_state *state, wgi_step *step)
{
    wgi_offer_word(state, 0,
                   (uint64_t)bc_position_of(state)->cards.held[step->player] << BC_FIRST_CARD);
    return WGI_SECRET_CHOICE;
}

/* BC-29: Counter-Attack acts as the opponent's last card did, with left and right swapped. */
int32_t wgi_bc_effect_of(const bc_position *position, int32_t card)
{
    if (card != WG_BC_COUNTER_ATTACK)
        return card;
    const int32_t copied = position->last_card[1 - position->active];
    return copied < WG_BC_COORDINATED_ATTACK ? copied - copied % 3 + (2 - copied % 3) : copied;
}

static void report_card(const wg_state *state)
{
    const bc_position *position = bc_position_of(state);
    const bool is_copy = position->played != position->card;
    WGI_EVENT(state, "played", is_copy ? "BC-15 BC-29" : "BC-15",
              is_copy ? "The {side} side plays {card}, which acts as {acts-as}."
                      : "The {side} side plays {card}.",
              WG_SIDE("side", position->active),
              WG_TEXT("card", wgi_bc_card_names[position->played]),
              WG_TEXT("acts-as",
                      position->card != BC_NONE ? wgi_bc_card_names[position->card] : "nothing"));
}

/* BC-25: only cards that give orders let anything move or battle. */
static void push_effect(wg_state *state, int32_t card)
{
    switch (card) {
    case BC_NONE:
        break;
    case WG_BC_CALL_FOR_REINFORCEMENTS:
        bc_push(state, BC_STEP_CALL, 0);
        break;
    case WG_BC_CONSTRUCT_FIELDWORKS:
        wgi_push(state, BC_STEP_BUILD, bc_position_of(state)->active, WGI_NO_CELL, WGI_NO_CELL, 0);
        break;
    case WG_BC_RALLY:
        bc_push(state, BC_STEP_RALLY, 0);
        break;
    case WG_BC_SHARP_SHOOTER:
        bc_push(state, BC_STEP_SHOOT, 0);
        break;
    case WG_BC_SHORT_OF_SUPPLIES:
        bc_push(state, BC_STEP_WITHDRAW, 0);
        break;
    default:
        wgi_bc_start_orders(state);
    }
}

static void play_card(wg_state *state, wgi_step *step, int32_t action)
{
    bc_position *position = bc_position_of(state);
    const int32_t card = action - BC_FIRST_CARD;
    wgi_bc_take_card(&position->cards, position->active, card);
    position->played = (uint8_t)card;
    position->card = (uint8_t)wgi_bc_effect_of(position, card);
    report_card(state);

    step->kind = BC_STEP_END_TURN;
    push_effect(state, position->card);
    if (position->card != BC_NONE)
        BC_TELL(state, card_played, position->card);
}

static wg_status refuse_card(const wg_state *state, const wgi_step *step, wg_action action,
                             wg_error *err)
{
    (void)state;
    (void)step;
    if (wgi_below(action - BC_FIRST_CARD, WG_BC_CARDS))
        return wgi_forbid(err, "BC-15", "you hold no %s",
                          wgi_bc_card_names[action - BC_FIRST_CARD]);
    return wgi_forbid(err, "BC-20",
                      "a card must be played; to pass, play one and decline its effect");
}

static void explain_card(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    static const char *const orders[] = {"one piece", "two pieces", "three pieces", "every piece"};
    static const char *const hands[] = {"on your left", "in the centre", "on your right"};
    static const char *const others[] = {
        "order one piece in each section",
        "order every piece",
        "each battery fires twice, or moves up to 3 hexes",
        "roll for a new unit on your home row",
        "dig in up to three units",
        "", /* Counter-Attack is explained by what it copies */
        "every unit in one section battles without moving",
        "the infantry of one section moves up to 2 hexes and battles",
        "all cavalry moves, battles and moves again",
        "order every general with his unit, for 1 more die",
        "restore one unit to full strength",
        "roll one die at an enemy general",
        "send any one unit back to its home row"};
    const int32_t card = wgi_bc_effect_of(bc_position_of(state), action - BC_FIRST_CARD);
    if (card == BC_NONE)
        wgi_write(&note->hint, "there is nothing to copy");
    else if (card < WG_BC_COORDINATED_ATTACK)
        wgi_writef(
            &note->hint, "order %s %s (%s)", orders[card / 3], hands[card % 3],
            wgi_bc_section_names[bc_section_for(bc_tables_of(state), step->player, card % 3)]);
    else
        wgi_write(&note->hint, others[card - WG_BC_COORDINATED_ATTACK]);
}

const wgi_step_kind wgi_bc_card_step = {
    .name = "card",
    .rule = "BC-15",
    .prompt = "Play a card.",
    .verb = "play",
    .ask = ask_card,
    .answer = play_card,
    .refuse = refuse_card,
    .annotate = explain_card,
};

/* BC-18: the card is discarded before the draw. */
static wgi_need end_turn(wg_state *state, wgi_step *step)
{
    bc_position *position = bc_position_of(state);
    const int32_t side = position->active;
    if (position->played != BC_NONE)
        WGI_EVENT(state, "discarded", "BC-18", "The {side} side discards {card}.",
                  WG_SIDE("side", side), WG_TEXT("card", wgi_bc_card_names[position->played]));
    position->last_card[side] = position->card;
    position->played = position->card = BC_NONE;
    position->orders_left = position->sections = position->spent = 0;

    bc_keep_marks(state, BC_SPARE);
    position->first_marked = BC_NONE;
    if (state->rules->field_count > 0)
        wgi_fields_end_turn(state);

    step->kind = BC_STEP_TURN;
    step->player = (int8_t)(1 - side);
    if (wgi_bc_draw_at_once(state, side))
        return start_turn(state, step);
    wgi_push(state, BC_STEP_DRAW, side, 0, 0, 0);
    return WGI_NOTHING;
}

const wgi_step_kind wgi_bc_end_turn_step = {.name = "end-turn", .rule = "BC-18", .ask = end_turn};
