/* Which pieces a card orders, and what an order lets them do. */
#include "games/battle-cry/play.h"

#define ALL_SECTIONS 7U

typedef struct orderable {
    uint64_t of[2][WG_BC_MAX_WORDS]; /* by layer */
} orderable;

/* BC-16: all orders come before any move, and all moves before any battle. */
void wgi_bc_start_orders(wg_state *state)
{
    bc_position *position = bc_position_of(state);
    const int32_t card = position->card;
    if (card == WG_BC_HIT_AND_RUN)
        bc_push(state, BC_STEP_SECOND_MOVE, 0);
    bc_push(state, BC_STEP_BATTLE, 0);
    bc_push(state, BC_STEP_MOVE, 0);
    bc_push(state, BC_STEP_ORDER, 0);

    /* BC-22: Skirmish, Probe and Attack give 1, 2 and 3 orders, and Assault as many as it can. */
    position->orders_left = card < WG_BC_ASSAULT ? (uint8_t)(card / 3 + 1) : BC_ALL_ORDERS;
    position->sections = ALL_SECTIONS;
    if (card < WG_BC_COORDINATED_ATTACK) {
        position->sections =
            (uint8_t)(1U << bc_section_for(bc_tables_of(state), position->active, card % 3));
    } else if (card == WG_BC_COORDINATED_ATTACK) {
        position->orders_left = BC_SECTIONS;
        position->spent = 1;
    } else if (card == WG_BC_FIRE_AND_HOLD_POSITION || card == WG_BC_FORCED_MARCH) {
        position->sections = 0;
        bc_push(state, BC_STEP_SECTION, 0);
    }
}

/* BC-42: only order cards and Leadership give a general an order of his own. */
static bool orders_generals(int32_t card)
{
    return card <= WG_BC_ALL_OUT_OFFENSIVE || card == WG_BC_LEADERSHIP;
}

/* The one arm that a card orders (BC-26, BC-31, BC-32), or -1 for any. */
static int32_t arm_ordered_by(int32_t card)
{
    return card == WG_BC_BOMBARD        ? WG_BC_ARTILLERY
           : card == WG_BC_FORCED_MARCH ? WG_BC_INFANTRY
           : card == WG_BC_HIT_AND_RUN  ? WG_BC_CAVALRY
                                        : -1;
}

static void keep_arm(const wg_state *state, int32_t arm, uint64_t *units)
{
    const bc_tables *tables = bc_tables_of(state);
    WGI_EACH_CELL (cell, units, tables->words)
        if (bc_arm_of(tables, &bc_pieces(state)[bc_unit_at(state, cell)]) != arm)
            wgi_cells_remove(units, cell);
}

/* BC-23: a piece's section is that of its hex when orders are given. */
static inline void find_named(const wg_state *state, orderable *out)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_position *position = bc_position_of(state);
    const int32_t card = position->card;
    for (int32_t word = 0; word < tables->words; word++) {
        uint64_t area = 0;
        WGI_EACH_BIT (section, position->sections)
            area |= tables->map[word].sections[section];
        const bc_board_word *board = &position->board[word];
        const uint64_t generals = board->at[BC_GENERALS][position->active];

        /* BC-33: Leadership orders the generals, and the units that they are with. */
        out->of[BC_UNITS][word] =
            board->at[BC_UNITS][position->active] & (card == WG_BC_LEADERSHIP ? generals : area);
        out->of[BC_GENERALS][word] = orders_generals(card) ? generals & area : 0;
    }
    if (card > WG_BC_ALL_OUT_OFFENSIVE && arm_ordered_by(card) >= 0)
        keep_arm(state, arm_ordered_by(card), out->of[BC_UNITS]);
}

static bool holds_only_own(const wg_context *context, const wg_cells *cells, const uint64_t *words,
                           int32_t layer)
{
    if (!wgi_is_cell_set(context, cells, words))
        return false;
    const bc_position *position = bc_position_of(context->state);
    for (int32_t word = 0; word < cells->count; word++) {
        if ((words[word] & ~position->board[word].at[layer][position->active]) != 0) {
            wgi_blame(context, "would have an order given where the player has no such piece");
            return false;
        }
    }
    return true;
}

/* If `watched` is a piece, says which variant takes it out. */
static wg_status ask_variants(const wg_state *state, orderable *pieces, const bc_piece *watched,
                              wg_error *err)
{
    const int32_t words = bc_tables_of(state)->words;
    wg_status status = WG_OK;
    BC_EACH_HOOK (context, state, WGI_READ, orderable) {
        const uint64_t *layer = watched != NULL ? pieces->of[bc_is_general(watched)] : NULL;
        const bool was_in = layer != NULL && wgi_cells_has(layer, watched->cell);
        wg_cells units = {pieces->of[BC_UNITS], words};
        wg_cells generals = {pieces->of[BC_GENERALS], words};
        BC_CALL(context, orderable, &units, &generals);
        if (!holds_only_own(&context, &units, pieces->of[BC_UNITS], BC_UNITS) ||
            !holds_only_own(&context, &generals, pieces->of[BC_GENERALS], BC_GENERALS))
            find_named(state, pieces);
        else if (layer != NULL && !wgi_cells_has(layer, watched->cell) &&
                 (was_in || context.rule != NULL))
            status = wgi_forbid_as_cited(&context, err);
    }
    return status;
}

/* BC-17: a piece takes at most one order a turn. */
static inline void find_orderable(const wg_state *state, orderable *out)
{
    find_named(state, out);
    if (BC_HOOKED(state, orderable))
        (void)ask_variants(state, out, NULL, NULL);
    BC_EACH_MARKED (marked, state) {
        const bc_piece *piece = &bc_pieces(state)[marked];
        wgi_cells_remove(out->of[bc_is_general(piece)], piece->cell);
    }
}

/*
 * BC-24: a piece on the line between two sections may use the order of either. Rather than ask
 * which, keep every set of sections that the orders so far could have used up.
 */
static void spend_section(bc_position *position, uint32_t sections_of_hex)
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

void wgi_bc_give_order(wg_state *state, int32_t piece)
{
    bc_position *position = bc_position_of(state);
    const bc_piece *ordered = &bc_pieces(state)[piece];
    bc_mark(state, piece, marks_of_order(position->card, ordered));
    if (position->orders_left != BC_ALL_ORDERS)
        position->orders_left--;
    if (position->spent != 0)
        spend_section(position, bc_tables_of(state)->hexes[ordered->cell].sections);
    WGI_EVENT(state, "ordered", "BC-17", "The {side} {kind} at {cell} is ordered.",
              BC_PIECE_VALUES(state, piece), WG_CELL("cell", ordered->cell));
}

static wgi_need end_orders(wg_state *state)
{
    bc_position *position = bc_position_of(state);
    position->orders_left = position->sections = position->spent = 0;
    wgi_pop(state);
    BC_TELL(state, orders_given, position->active);
    return WGI_NOTHING;
}

static wgi_need ask_order(wg_state *state, wgi_step *step)
{
    (void)step;
    const bc_tables *tables = bc_tables_of(state);
    const int32_t orders_left = bc_position_of(state)->orders_left;
    if (orders_left == 0)
        return end_orders(state);

    orderable pieces;
    find_orderable(state, &pieces);
    if (orders_left == BC_ALL_ORDERS) {
        WGI_EACH_CELL (cell, pieces.of[BC_UNITS], tables->words)
            wgi_bc_give_order(state, bc_unit_at(state, cell));
        WGI_EACH_CELL (cell, pieces.of[BC_GENERALS], tables->words)
            wgi_bc_give_order(state, bc_general_at(state, cell));
        return end_orders(state);
    }
    wgi_offer_cells(state, BC_FIRST_HEX, pieces.of[BC_UNITS]);
    wgi_offer_cells(state, tables->first_general_action, pieces.of[BC_GENERALS]);
    if (state->offered == 0)
        return end_orders(state);
    wgi_offer(state, WGI_DONE); /* BC-17: orders may be left unused */
    return WGI_DECISION;
}

static void order(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    if (action != WGI_DONE)
        wgi_bc_give_order(state, bc_piece_of(state, action));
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

    orderable pieces;
    find_named(state, &pieces);
    if (ask_variants(state, &pieces, piece, err) != WG_OK)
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
