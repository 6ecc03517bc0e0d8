/* Cards (BC-21 to BC-33): what each does, which pieces it orders, and what an order allows. */
#include "games/battle-cry/rules/rules.h"

/* BC-22: Skirmish, Probe, Attack and Assault order pieces of any arm, in one section. */
#define SECTION_CARD(name, count, where, mirrored)                                                 \
    [(name) + (where)] = {BC_STEP_ORDER, count, where,                                             \
                          BC_ANY_ARM,    true,  .mirror = (name) + (mirrored)}

/* A card that orders every piece that it names. */
#define ORDERS_ALL(name, section, arm, orders_generals)                                            \
    [name] = {BC_STEP_ORDER, BC_ALL_ORDERS, section, arm, orders_generals, .mirror = BC_NONE}

const bc_card wgi_bc_standard_cards[WG_BC_CARDS] = {
    SECTION_CARD(WG_BC_SKIRMISH, 1, BC_LEFT, BC_RIGHT),
    SECTION_CARD(WG_BC_SKIRMISH, 1, BC_CENTRE, BC_CENTRE),
    SECTION_CARD(WG_BC_SKIRMISH, 1, BC_RIGHT, BC_LEFT),
    SECTION_CARD(WG_BC_PROBE, 2, BC_LEFT, BC_RIGHT),
    SECTION_CARD(WG_BC_PROBE, 2, BC_CENTRE, BC_CENTRE),
    SECTION_CARD(WG_BC_PROBE, 2, BC_RIGHT, BC_LEFT),
    SECTION_CARD(WG_BC_ATTACK, 3, BC_LEFT, BC_RIGHT),
    SECTION_CARD(WG_BC_ATTACK, 3, BC_CENTRE, BC_CENTRE),
    SECTION_CARD(WG_BC_ATTACK, 3, BC_RIGHT, BC_LEFT),
    SECTION_CARD(WG_BC_ASSAULT, BC_ALL_ORDERS, BC_LEFT, BC_RIGHT),
    SECTION_CARD(WG_BC_ASSAULT, BC_ALL_ORDERS, BC_CENTRE, BC_CENTRE),
    SECTION_CARD(WG_BC_ASSAULT, BC_ALL_ORDERS, BC_RIGHT, BC_LEFT),
    [WG_BC_COORDINATED_ATTACK] = {BC_STEP_ORDER, 3, BC_EACH_SECTION, BC_ANY_ARM, true,
                                  .mirror = BC_NONE},
    ORDERS_ALL(WG_BC_ALL_OUT_OFFENSIVE, BC_ANYWHERE, BC_ANY_ARM, true),

    /* BC-26, BC-30 to BC-33. BC-42: of these, only Leadership gives a general his own order. */
    ORDERS_ALL(WG_BC_BOMBARD, BC_ANYWHERE, WG_BC_ARTILLERY, false),
    ORDERS_ALL(WG_BC_FIRE_AND_HOLD_POSITION, BC_CHOSEN_SECTION, BC_ANY_ARM, false),
    ORDERS_ALL(WG_BC_FORCED_MARCH, BC_CHOSEN_SECTION, WG_BC_INFANTRY, false),
    ORDERS_ALL(WG_BC_HIT_AND_RUN, BC_ANYWHERE, WG_BC_CAVALRY, false),
    ORDERS_ALL(WG_BC_LEADERSHIP, BC_ANYWHERE, BC_ANY_ARM, true),

    /* BC-25: these let nothing move or battle. Counter-Attack always acts as another card. */
    [WG_BC_CALL_FOR_REINFORCEMENTS] = {BC_STEP_CALL, .arm = BC_ANY_ARM},
    [WG_BC_CONSTRUCT_FIELDWORKS] = {BC_STEP_BUILD, .arm = BC_ANY_ARM},
    [WG_BC_RALLY] = {BC_STEP_RALLY, .arm = BC_ANY_ARM},
    [WG_BC_SHARP_SHOOTER] = {BC_STEP_SHOOT, .arm = BC_ANY_ARM},
    [WG_BC_SHORT_OF_SUPPLIES] = {BC_STEP_WITHDRAW, .arm = BC_ANY_ARM},
};

const char *wgi_bc_rule_of_card(const bc_tables *tables, int32_t card)
{
    static const char *const special[WG_BC_CARDS - WG_BC_BOMBARD] = {
        "BC-26", "BC-27", "BC-28", "BC-29", "BC-30", "BC-31",
        "BC-32", "BC-33", "BC-34", "BC-35", "BC-36"};
    if (tables->cards[card].rule != NULL)
        return tables->cards[card].rule;
    return card < WG_BC_BOMBARD ? "BC-22" : special[card - WG_BC_BOMBARD];
}

static void order_in(wg_state *state, int32_t section)
{
    bc_position *position = bc_position_of(state);
    position->sections =
        (uint8_t)BC_ONLY(bc_section_for(bc_tables_of(state), position->active, section));
}

/* BC-16: all orders come before any move, and all moves before any battle. */
static void start_orders(wg_state *state, const bc_card *card)
{
    static const wgi_step phases[] = {
        {.kind = BC_STEP_BATTLE}, {.kind = BC_STEP_MOVE}, {.kind = BC_STEP_ORDER}};
    bc_position *position = bc_position_of(state);
    if (position->card == WG_BC_HIT_AND_RUN)
        bc_push(state, BC_STEP_SECOND_MOVE, 0);
    bc_push_all(state, phases, WGI_COUNT(phases));

    position->orders_left = card->orders;
    if (card->orders == BC_COMMAND) /* the card played counts */
        position->orders_left = position->cards.hand_count[position->active] + 1;
    position->sections = BC_ALL_SECTIONS;
    if (bc_is_section_card(card)) {
        order_in(state, card->section);
    } else if (card->section == BC_EACH_SECTION) {
        position->spent = BC_NO_SECTION_SPENT;
    } else if (card->section == BC_CHOSEN_SECTION) {
        position->sections = 0;
        bc_push(state, BC_STEP_SECTION, 0);
    }
}

void wgi_bc_start_card(wg_state *state)
{
    const bc_card *card = &bc_tables_of(state)->cards[bc_position_of(state)->card];
    if (card->step == BC_STEP_ORDER)
        start_orders(state, card);
    else if (card->step == BC_STEP_BUILD)
        wgi_push(state, BC_STEP_BUILD, bc_position_of(state)->active, WGI_NO_CELL, WGI_NO_CELL, 0);
    else if (card->step != BC_STEP_END_TURN) /* that is a card with no effect of its own */
        bc_push(state, card->step, 0);
}

static void keep_arm(const wg_state *state, int32_t arm, uint64_t *restrict units)
{
    const bc_kind *kinds = bc_tables_of(state)->kinds;
    const bc_piece *pieces = bc_pieces(state);
    BC_EACH_HEX (cell, units, state)
        if (kinds[pieces[bc_unit_at(state, cell)].kind].arm != arm)
            wgi_cells_remove(units, cell);
}

/* The pieces that the card names. BC-23: a piece's section is that of its hex at this time. */
static WGI_INLINE void find_named(const wg_state *state, uint64_t *picks)
{
    const bc_position *position = bc_position_of(state);
    const bc_card *card = &bc_tables_of(state)->cards[position->card];
    const int32_t side = position->active;
    const int32_t sections = position->sections;
    uint64_t *units = bc_layer_of(state, picks, BC_UNITS);
    uint64_t *generals = bc_layer_of(state, picks, BC_GENERALS);
    bc_find_pieces(state, BC_UNITS, side, sections, units);
    bc_find_pieces(state, BC_GENERALS, side, card->orders_generals ? sections : 0, generals);
    if (position->card == WG_BC_LEADERSHIP) /* BC-33: only the units that have a general */
        wgi_keep_cells(units, generals, bc_tables_of(state)->words);
    if (card->arm != BC_ANY_ARM)
        keep_arm(state, card->arm, units);
}

/* For a piece that is left out, unless a variant gives a reason of its own. */
static wgi_objection objection_to_order(const wg_state *state, const bc_piece *piece)
{
    if (bc_is_marked(piece, WG_BC_ORDERED))
        return WGI_OBJECT("BC-17", "the piece at {cell} already has an order");
    const bc_tables *tables = bc_tables_of(state);
    const bc_card *card = &tables->cards[bc_position_of(state)->card];
    const char *rule = card->rule != NULL ? card->rule : "BC-22";
    const bool is_named = bc_is_general(piece)
                              ? card->orders_generals
                              : card->arm == BC_ANY_ARM || card->arm == bc_arm_of(tables, piece);
    if (card->rule != NULL && !is_named)
        return WGI_OBJECT(rule, "the card does not order such a piece as the one at {cell}");
    if (card->section == BC_EACH_SECTION)
        return WGI_OBJECT(rule, "the section of {cell} has had its one order");
    return WGI_OBJECT(rule, "{cell} is not in the card's section");
}

/*
 * Lists the pieces that may take the next order. To explain a refusal, name a piece that is not
 * listed as `asked`: the rule that keeps it out is then put in `err`.
 */
static WGI_INLINE void find_orderable(const wg_state *state, uint64_t *picks, int32_t asked,
                                      wg_error *err)
{
    find_named(state, picks);
    if (asked != BC_NONE) {
        const bc_piece *piece = &bc_pieces(state)[asked];
        (void)WGI_REFUSE(state, err, objection_to_order(state, piece),
                         WG_CELL("cell", piece->cell));
        if (bc_is_marked(piece, WG_BC_ORDERED))
            return;
    }
    if (WGI_HOOKED(state, wg_bc_hooks, orderable))
        wgi_bc_ask_orderable(state, picks, asked, err);
    BC_EACH_MARKED (marked, state)
        wgi_cells_remove(picks, bc_action_of(state, &bc_pieces(state)[marked]));
}

static uint32_t marks_of_order(int32_t card, const bc_piece *piece)
{
    /* BC-8: a general never battles alone. */
    if (bc_is_general(piece))
        return WG_BC_ORDERED | WG_BC_MAY_MOVE;
    /* BC-30: Fire and Hold Position allows no move. */
    if (card == WG_BC_FIRE_AND_HOLD_POSITION)
        return WG_BC_ORDERED | WG_BC_MAY_BATTLE;
    /* BC-26: Bombard allows two shots. */
    return WG_BC_ORDERED | WG_BC_MAY_MOVE | WG_BC_MAY_BATTLE |
           (card == WG_BC_BOMBARD ? WG_BC_SECOND_SHOT : 0);
}

WGI_NOINLINE static void order_aloud(wg_state *state, int32_t piece, uint32_t marks)
{
    wg_effect order = {.type = WG_EFFECT_MARK,
                       BC_ITS_PIECE(state, piece),
                       .kind = (int32_t)marks,
                       .amount = 1,
                       .rule = "BC-17"};
    if (!bc_goes_ahead(state, &order))
        return;
    bc_mark(state, piece, (uint32_t)order.kind);
    WGI_EVENT(state, "ordered", order.rule, "The {side} {kind} at {cell} is ordered.",
              BC_PIECE_VALUES(state, piece), WG_CELL("cell", order.cell));
    bc_tell(state, &order);
}

static const char *sentence_for_marks(int32_t marks, int32_t sign)
{
    switch (marks & (WG_BC_MAY_MOVE | WG_BC_MAY_BATTLE)) {
    case WG_BC_MAY_MOVE:
        return sign > 0 ? "The {side} {kind} at {cell} may move."
                        : "The {side} {kind} at {cell} may no longer move.";
    case WG_BC_MAY_BATTLE:
        return sign > 0 ? "The {side} {kind} at {cell} may battle."
                        : "The {side} {kind} at {cell} may no longer battle.";
    case WG_BC_MAY_MOVE | WG_BC_MAY_BATTLE:
        return sign > 0 ? "The {side} {kind} at {cell} may move and battle."
                        : "The {side} {kind} at {cell} may no longer move or battle.";
    default:
        return "The orders of the {side} {kind} at {cell} change.";
    }
}

/* Gives a piece some of this turn's marks, or with a `sign` of -1 takes them away. */
void wgi_bc_change_marks(wg_state *state, int32_t piece, int32_t marks, int32_t sign,
                         const char *rule)
{
    wg_effect change = {.type = WG_EFFECT_MARK,
                        BC_ITS_PIECE(state, piece),
                        .kind = marks,
                        .amount = sign,
                        .rule = rule};
    if (!bc_goes_ahead(state, &change))
        return;
    bc_piece *marked = &bc_pieces(state)[piece];
    if (sign > 0)
        bc_mark(state, piece, (uint32_t)change.kind);
    else if ((marked->marks & ~(change.kind | BC_SPARE)) != 0)
        marked->marks &= (uint8_t)~change.kind;
    else
        wgi_bc_unmark(state, piece);
    WGI_EVENT(state, "marked", change.rule, sentence_for_marks(change.kind, sign),
              BC_PIECE_VALUES(state, piece), WG_CELL("cell", change.cell));
    bc_tell(state, &change);
}

static WGI_INLINE void give_order(wg_state *state, int32_t piece)
{
    bc_position *position = bc_position_of(state);
    const bc_piece *ordered = &bc_pieces(state)[piece];
    const uint32_t marks = marks_of_order(position->card, ordered);
    if (wgi_is_watched(state))
        order_aloud(state, piece, marks);
    else
        bc_mark(state, piece, marks);
    if (position->orders_left != BC_ALL_ORDERS)
        position->orders_left--;
    if (position->spent != 0) /* BC-24 */
        wgi_bc_spend_section(position, bc_tables_of(state)->hexes[ordered->cell].sections);
}

void wgi_bc_give_order(wg_state *state, int32_t piece)
{
    give_order(state, piece);
}

static WGI_INLINE wgi_need end_orders(wg_state *state)
{
    bc_position *position = bc_position_of(state);
    position->orders_left = position->sections = position->spent = 0;
    wgi_pop(state);
    BC_NOTIFY(state, orders_given, position->active);
    return WGI_NOTHING;
}

WGI_NOINLINE static wgi_need order_all(wg_state *state, uint64_t *picks)
{
    const uint64_t *units = bc_layer_of(state, picks, BC_UNITS);
    const uint64_t *generals = bc_layer_of(state, picks, BC_GENERALS);
    BC_EACH_HEX (cell, units, state)
        give_order(state, bc_unit_at(state, cell));
    BC_EACH_HEX (cell, generals, state)
        wgi_bc_give_order(state, bc_general_at(state, cell));
    return end_orders(state);
}

/* BC-17: a piece takes at most one order a turn, and orders may be left unused. */
static wgi_need ask_order(wg_state *state, wgi_step *step)
{
    (void)step;
    const int32_t orders_left = bc_position_of(state)->orders_left;
    if (orders_left == 0)
        return end_orders(state);

    uint64_t *picks = wgi_legal_room(state);
    find_orderable(state, picks, BC_NONE, NULL);
    if (orders_left == BC_ALL_ORDERS)
        return order_all(state, picks);
    return bc_has_picks(state, picks) ? bc_offer_picks(state, BC_LAYERS) : end_orders(state);
}

static void order(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    if (action != WGI_DONE)
        give_order(state, bc_picked(state, action));
    if (action == WGI_DONE || bc_position_of(state)->orders_left == 0)
        (void)end_orders(state);
}

static wg_status refuse_order(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    const int32_t picked = bc_piece_of(state, action);
    if (picked == BC_NONE || bc_pieces(state)[picked].side != step->player)
        return wgi_forbid(err, "BC-17", "an order needs a piece of your own");
    uint64_t picks[1 + BC_LAYERS * WG_BC_MAX_WORDS];
    find_orderable(state, picks, picked, err);
    return WG_ERROR_ILLEGAL;
}

/* For the check of a loaded position: a variant's step above "order" may give one of the orders. */
static bool has_order_to_spend(const wg_state *state, const wgi_step *above)
{
    (void)above;
    return bc_position_of(state)->orders_left > 0;
}

const wgi_step_kind wgi_bc_order_step = {
    .name = "order",
    .rule = "BC-17",
    .prompt = "Order a piece, or end the orders.",
    .verb = "order",
    .lies_on = WGI_STEP(BC_STEP_MOVE),
    .whose = WG_ACTIVE_PLAYER,
    .can_bear = has_order_to_spend,
    .ask = ask_order,
    .answer = order,
    .refuse = refuse_order,
    .annotate = wgi_bc_label_piece,
};

/* BC-30, BC-31: the player chooses the section. */
static wgi_need ask_section(wg_state *state, wgi_step *step)
{
    (void)step;
    bc_offer_each(state, BC_CHOOSE_SECTION, BC_ALL_SECTIONS);
    return wgi_offer_done_or_finish(state);
}

static void choose_section(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    if (action != WGI_DONE)
        order_in(state, action - BC_CHOOSE_SECTION);
    wgi_pop(state);
}

const wgi_step_kind wgi_bc_section_step = {
    .name = "section",
    .rule = "BC-7",
    .prompt = "Choose a section for the card.",
    .lies_on = WGI_STEP(BC_STEP_ORDER),
    .whose = WG_ACTIVE_PLAYER,
    .ask = ask_section,
    .answer = choose_section,
    .annotate = wgi_bc_label_section,
};

/* BC-32: after all battles, Hit and Run gives each ordered unit a second full move. */
static wgi_need start_second_move(wg_state *state, wgi_step *step)
{
    BC_EACH_MARKED (marked, state) {
        bc_piece *piece = &bc_pieces(state)[marked];
        if (bc_is_marked(piece, WG_BC_ORDERED))
            piece->marks = (piece->marks & ~WG_BC_JOINED) | WG_BC_MAY_MOVE;
    }
    step->kind = BC_STEP_MOVE;
    return WGI_NOTHING;
}

const wgi_step_kind wgi_bc_second_move_step = {
    .name = "second-move",
    .rule = "BC-32",
    BC_STARTED_BY_CARD,
    .ask = start_second_move,
};
