/* Which pieces a card orders, and what an order lets them do. */
#include "games/battle-cry/rules/rules.h"

#define ALL_SECTIONS 7U

/* BC-16: all orders come before any move, and all moves before any battle. */
void wgi_bc_start_orders(wg_state *state)
{
    bc_position *position = bc_position_of(state);
    const int32_t card = position->card;
    const int32_t side = position->active;
    if (card == WG_BC_HIT_AND_RUN)
        wgi_push(state, BC_STEP_SECOND_MOVE, side, 0, 0, 0);
    wgi_push(state, BC_STEP_BATTLE, side, 0, 0, 0);
    wgi_push(state, BC_STEP_MOVE, side, 0, 0, 0);
    wgi_push(state, BC_STEP_ORDER, side, 0, 0, 0);

    /* BC-22: Skirmish, Probe and Attack give 1, 2 and 3 orders, and Assault as many as it can. */
    position->orders_left = card < WG_BC_ASSAULT ? (uint8_t)(card / 3 + 1) : BC_ALL_ORDERS;
    position->sections = ALL_SECTIONS;
    if (card < WG_BC_COORDINATED_ATTACK) {
        position->sections = (uint8_t)(1U << bc_section_for(bc_tables_of(state), side, card % 3));
    } else if (card == WG_BC_COORDINATED_ATTACK) {
        position->orders_left = BC_SECTIONS;
        position->spent = 1;
    } else if (card == WG_BC_FIRE_AND_HOLD_POSITION || card == WG_BC_FORCED_MARCH) {
        position->sections = 0;
        bc_push(state, BC_STEP_SECTION, 0);
    }
}

/* The one arm that a card orders (BC-26, BC-31, BC-32), or -1 for any. */
static int32_t arm_ordered_by(int32_t card)
{
    return card == WG_BC_BOMBARD        ? WG_BC_ARTILLERY
           : card == WG_BC_FORCED_MARCH ? WG_BC_INFANTRY
           : card == WG_BC_HIT_AND_RUN  ? WG_BC_CAVALRY
                                        : -1;
}

WGI_NOINLINE static void keep_arm(const wg_state *state, int32_t arm, uint64_t *units)
{
    const bc_tables *tables = bc_tables_of(state);
    BC_EACH_WORD (word, tables->words) {
        uint64_t kept = 0;
        WGI_EACH_BIT (place, units[word]) {
            const bc_piece *unit = &bc_pieces(state)[bc_unit_at(state, word * 64 + (int32_t)place)];
            kept |= (uint64_t)(tables->kinds[unit->kind].arm == arm) << place;
        }
        units[word] = kept;
    }
}

/* BC-23: a piece's section is that of its hex when orders are given. */
static WGI_INLINE void find_named(const wg_state *state, uint64_t *picks, int32_t words)
{
    const bc_position *position = bc_position_of(state);
    const bc_map_word *map = bc_tables_of(state)->map;
    const int32_t card = position->card;
    const int32_t side = position->active;
    const int32_t sections = position->sections;
    uint64_t *units = bc_layer_of(picks, BC_UNITS, words);
    uint64_t *generals = bc_layer_of(picks, BC_GENERALS, words);
    BC_EACH_WORD (word, words) {
        units[word] = position->board[word].at[BC_UNITS][side] & map[word].areas[sections];
        generals[word] = position->board[word].at[BC_GENERALS][side] & map[word].areas[sections];
    }
    if (card <= WG_BC_ALL_OUT_OFFENSIVE)
        return;

    /* BC-33: Leadership orders the generals, and the units that they are with. */
    BC_EACH_WORD (word, words) {
        if (card == WG_BC_LEADERSHIP)
            units[word] &= generals[word];
        else
            generals[word] = 0; /* BC-42: no other special card gives a general his own order */
    }
    if (arm_ordered_by(card) >= 0)
        keep_arm(state, arm_ordered_by(card), units);
}

static bool holds_only_own(const wg_context *context, const wg_cells *cells, uint64_t *picks,
                           int32_t layer)
{
    const uint64_t *words = bc_layer_of(picks, layer, bc_tables_of(context->state)->words);
    if (!wgi_is_cell_set(context, cells, words))
        return false;
    const bc_position *position = bc_position_of(context->state);
    for (int32_t word = 0; word < cells->count; word++) {
        if ((words[word] & ~position->board[word].at[layer][position->active]) != 0) {
            wgi_variant_fault(context,
                              "would have an order given where the player has no such piece");
            return false;
        }
    }
    return true;
}

/* If `watched` is a piece, says which variant takes it out. */
static wg_status ask_variants(const wg_state *state, uint64_t *picks, const bc_piece *watched,
                              wg_error *err)
{
    const int32_t words = bc_tables_of(state)->words;
    wg_status status = WG_OK;
    BC_EACH_HOOK (context, state, WGI_READ, orderable) {
        const bool was_in = watched != NULL && wgi_cells_has(picks, bc_action_of(state, watched));
        wg_cells units = {bc_layer_of(picks, BC_UNITS, words), words};
        wg_cells generals = {bc_layer_of(picks, BC_GENERALS, words), words};
        BC_CALL(context, orderable, &units, &generals);
        if (!holds_only_own(&context, &units, picks, BC_UNITS) ||
            !holds_only_own(&context, &generals, picks, BC_GENERALS))
            find_named(state, picks, words);
        else if (watched != NULL && !wgi_cells_has(picks, bc_action_of(state, watched)) &&
                 (was_in || context.rule != NULL))
            status = wgi_forbid_as_cited(&context, err);
    }
    return status;
}

/*
 * BC-24: a piece on the line between two sections may use the order of either. Rather than ask
 * which, keep every set of sections that the orders so far could have used up.
 */
WGI_NOINLINE static void spend_section(bc_position *position, uint32_t sections_of_hex)
{
    uint32_t spent = 0;
    uint32_t left = 0;
    WGI_EACH_BIT (used, position->spent) {
        WGI_EACH_BIT (section, sections_of_hex & ~used) {
            const uint64_t now_used = used | 1U << section;
            spent |= 1U << now_used;
            left |= ALL_SECTIONS & ~now_used;
        }
    }
    position->spent = (uint8_t)spent;
    position->sections = (uint8_t)left;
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

WGI_COLD static void report_order(const wg_state *state, int32_t piece)
{
    WGI_EVENT(state, "ordered", "BC-17", "The {side} {kind} at {cell} is ordered.",
              BC_PIECE_VALUES(state, piece), WG_CELL("cell", bc_pieces(state)[piece].cell));
}

void wgi_bc_give_order(wg_state *state, int32_t piece)
{
    bc_position *position = bc_position_of(state);
    const bc_piece *ordered = &bc_pieces(state)[piece];
    bc_mark(state, piece, marks_of_order(position->card, ordered));
    position->orders_left -= position->orders_left != BC_ALL_ORDERS;
    if (wgi_is_listening(state))
        report_order(state, piece);
    if (position->spent != 0)
        spend_section(position, bc_tables_of(state)->hexes[ordered->cell].sections);
}

WGI_NOINLINE static void tell_of_orders(wg_state *state)
{
    BC_TELL(state, orders_given, bc_position_of(state)->active);
}

static inline wgi_need end_orders(wg_state *state)
{
    bc_position *position = bc_position_of(state);
    position->orders_left = position->sections = position->spent = 0;
    wgi_pop(state);
    if (BC_HOOKED(state, orders_given))
        tell_of_orders(state);
    return WGI_NOTHING;
}

WGI_NOINLINE static wgi_need order_all(wg_state *state, uint64_t *picks, int32_t words)
{
    const uint64_t *units = bc_layer_of(picks, BC_UNITS, words);
    const uint64_t *generals = bc_layer_of(picks, BC_GENERALS, words);
    BC_EACH_WORD (word, words)
        WGI_EACH_BIT (place, units[word])
            wgi_bc_give_order(state, bc_unit_at(state, word * 64 + (int32_t)place));
    BC_EACH_WORD (word, words)
        WGI_EACH_BIT (place, generals[word])
            wgi_bc_give_order(state, bc_general_at(state, word * 64 + (int32_t)place));
    return end_orders(state);
}

/* BC-17: a piece takes at most one order a turn, and orders may be left unused. */
static WGI_INLINE wgi_need offer_orders(wg_state *state, int32_t words)
{
    const int32_t orders_left = bc_position_of(state)->orders_left;
    if (orders_left == 0)
        return end_orders(state);

    uint64_t *picks = wgi_legal_room(state);
    find_named(state, picks, words);
    if (BC_HOOKED(state, orderable))
        (void)ask_variants(state, picks, NULL, NULL);
    BC_EACH_MARKED (marked, state)
        wgi_cells_remove(picks, bc_action_of(state, &bc_pieces(state)[marked]));
    if (orders_left == BC_ALL_ORDERS)
        return order_all(state, picks, words);

    uint64_t any = 0;
    BC_EACH_WORD (word, words)
        any |= bc_layer_of(picks, BC_UNITS, words)[word] |
               bc_layer_of(picks, BC_GENERALS, words)[word];
    return any != 0 ? bc_offer_picks(state, 2, words) : end_orders(state);
}

static wgi_need ask_order(wg_state *state, wgi_step *step)
{
    (void)step;
    return BC_FOR_BOARD(offer_orders, state);
}

static void order(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    if (action != WGI_DONE)
        wgi_bc_give_order(state, bc_picked(state, action));
    if (action == WGI_DONE || bc_position_of(state)->orders_left == 0)
        (void)end_orders(state);
}

static wg_status refuse_order(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    const bc_position *position = bc_position_of(state);
    const int32_t picked = bc_piece_of(state, action);
    if (picked == BC_NONE || bc_pieces(state)[picked].side != step->player)
        return wgi_forbid(err, "BC-17", "an order needs a piece of your own");
    const bc_piece *piece = &bc_pieces(state)[picked];
    const char *label = bc_label(state, piece->cell);
    if ((piece->marks & WG_BC_ORDERED) != 0)
        return wgi_forbid(err, "BC-17", "the piece at %s already has an order", label);

    uint64_t picks[1 + 2 * WG_BC_MAX_WORDS];
    find_named(state, picks, bc_tables_of(state)->words);
    if (ask_variants(state, picks, piece, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    if (position->card == WG_BC_COORDINATED_ATTACK)
        return wgi_forbid(err, "BC-22", "the section of %s has had its one order", label);
    return wgi_forbid(err, "BC-22", "%s is not in the card's section", label);
}

const wgi_step_kind wgi_bc_order_step = {
    .name = "order",
    .rule = "BC-17",
    .prompt = "Order a piece, or say done.",
    .verb = "order",
    .ask = ask_order,
    .answer = order,
    .refuse = refuse_order,
    .annotate = wgi_bc_annotate_piece,
};

/* BC-30, BC-31: the player chooses the section. */
static wgi_need ask_section(wg_state *state, wgi_step *step)
{
    (void)step;
    wgi_offer_word(state, 0, ALL_SECTIONS << BC_CHOOSE_SECTION | 1U << WGI_DONE);
    return WGI_DECISION;
}

static void choose_section(wg_state *state, wgi_step *step, int32_t action)
{
    if (action != WGI_DONE)
        bc_position_of(state)->sections =
            (uint8_t)(1U << bc_section_for(bc_tables_of(state), step->player,
                                           action - BC_CHOOSE_SECTION));
    wgi_pop(state);
}

static void explain_section(const wg_state *state, const wgi_step *step, wg_action action,
                            wgi_note *note)
{
    if (action != WGI_DONE)
        wgi_write(&note->hint, wgi_bc_section_names[bc_section_for(
                                   bc_tables_of(state), step->player, action - BC_CHOOSE_SECTION)]);
}

const wgi_step_kind wgi_bc_section_step = {
    .name = "section",
    .rule = "BC-7",
    .prompt = "Choose a section, or say done.",
    .ask = ask_section,
    .answer = choose_section,
    .annotate = explain_section,
};
