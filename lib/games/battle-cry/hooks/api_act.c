/* What a variant can do to a game. */
#include "games/battle-cry/hooks/api.h"

static inline wg_state *writable(const wg_context *context)
{
    return bc_is_in_play(context) ? wgi_writable(context) : NULL;
}

/* The state, if the game's own next step is of a kind; else NULL, and the call fails. */
static wg_state *writable_before(const wg_context *context, int32_t kind, const char *function)
{
    wg_state *state = writable(context);
    if (state == NULL)
        return NULL;
    const wgi_step *step = wgi_game_step(state);
    if (step != NULL && step->kind == kind)
        return state;
    wgi_variant_fault(context, "called %s at the wrong point of a turn", function);
    return NULL;
}

static bc_piece *active_piece(const wg_context *context, int32_t piece)
{
    bc_piece *found = bc_piece_on_board(context, piece);
    if (found == NULL || found->side == bc_position_of(context->state)->active)
        return found;
    wgi_variant_fault(context, "would have piece %d act in the other player's turn", (int)piece);
    return NULL;
}

void wg_bc_pass(wg_context *context)
{
    wg_state *state = writable_before(context, BC_STEP_CARD, __func__);
    if (state != NULL)
        state->steps[0].kind = BC_STEP_END_TURN;
}

void wg_bc_discard(wg_context *context, int32_t card, const char *rule)
{
    wg_state *state = writable(context);
    if (state == NULL || !bc_is_card(context, card))
        return;
    bc_position *position = bc_position_of(state);
    const bool is_ending = state->depth > 0 && state->steps[0].kind == BC_STEP_END_TURN;
    if (!wgi_require(
            context, is_ending && bc_hand(state, position->active)[card] > 0,
            "discarded a card that is not held, or before the player had played or passed"))
        return;
    wgi_bc_discard(state, position->active, card, rule);
}

void wg_bc_limit_orders(wg_context *context, int32_t count)
{
    wg_state *state = writable_before(context, BC_STEP_ORDER, __func__);
    if (state != NULL && wgi_is_index(context, "number of orders", count, BC_MAX_PIECES + 1))
        bc_position_of(state)->orders_left = (uint8_t)count;
}

void wg_bc_order(wg_context *context, int32_t piece)
{
    wg_state *state = writable_before(context, BC_STEP_ORDER, __func__);
    const bc_piece *ordered = state != NULL ? active_piece(context, piece) : NULL;
    if (ordered == NULL)
        return;
    if (bc_is_marked(ordered, WG_BC_ORDERED) || bc_position_of(state)->orders_left == 0)
        wgi_variant_fault(context, "ordered a piece twice, or with no order left");
    else
        wgi_bc_give_order(state, piece);
}

void wg_bc_forbid(wg_context *context, int32_t piece, int32_t marks)
{
    bc_piece *found = writable(context) != NULL ? bc_piece_on_board(context, piece) : NULL;
    if (found != NULL)
        found->marks &= ~(marks & (WG_BC_MAY_MOVE | WG_BC_MAY_BATTLE | WG_BC_SECOND_SHOT));
}

void wg_bc_move_again(wg_context *context, int32_t piece)
{
    wg_state *state = writable_before(context, BC_STEP_MOVE, __func__);
    if (state != NULL && active_piece(context, piece) != NULL)
        bc_push(state, BC_STEP_DESTINATION, piece);
}

void wg_bc_place(wg_context *context, int32_t piece, int32_t cell)
{
    wg_state *state = writable(context);
    if (state == NULL || !wgi_require(context, wg_bc_may_enter(context, piece, cell),
                                      "placed a piece in a hex that it cannot enter"))
        return;
    const int32_t from = bc_pieces(state)[piece].cell;
    wgi_bc_relocate(state, piece, cell);
    wgi_bc_report_objectives(state, piece, from, cell);
    bc_check_objectives(state);
}

void wg_bc_report_facing(wg_context *context, int32_t piece, int32_t direction, const char *rule)
{
    const wg_state *state = writable(context);
    const bc_piece *turned = state != NULL ? bc_piece_on_board(context, piece) : NULL;
    if (turned != NULL && wgi_is_index(context, "direction", direction, 6))
        WGI_EVENT(state, "faced", rule, "The {side} {kind} at {cell} turns to face {facing}.",
                  BC_PIECE_VALUES(state, piece), WG_CELL("cell", turned->cell),
                  WG_TEXT("facing", state->rules->grid.direction_names[direction]));
}

/* At least one die is left to roll, as the attack has been made. */
static void change_declared_dice(wg_state *state, int32_t amount, const char *rule,
                                 const char *reason)
{
    bc_battle *battle = &bc_position_of(state)->battle;
    int32_t dice = 0;
    for (int32_t die = 0; die < BC_MAX_DIE_TYPES; die++)
        dice += battle->pool[die];
    int32_t room = BC_MAX_DICE - dice;
    for (int32_t face = 0; face < WGI_COUNT(battle->faces); face++)
        room -= battle->faces[face];
    amount = wgi_max(wgi_min(amount, room), -wgi_min(battle->pool[0], dice - 1));
    battle->pool[0] = (uint8_t)(battle->pool[0] + amount);
    WGI_EVENT(state, "dice-changed", rule,
              dice + amount == 1 ? "The attack now has 1 die ({modifiers})."
                                 : "The attack now has {dice} dice ({modifiers}).",
              WG_NUMBER("dice", dice + amount), WG_MODIFIER(rule, reason, amount));
}

void wg_bc_add_dice(wg_context *context, int32_t amount, const char *rule, const char *reason)
{
    if (!bc_is_in_play(context))
        return;
    rule = rule != NULL ? rule : "";
    reason = reason != NULL ? reason : context->variant->def.name;
    const wgi_step *step = wgi_game_step(context->state);
    const bool is_counting = context->access == WGI_READ && context->target != NULL;
    if (!is_counting &&
        (context->access != WGI_WRITE || step == NULL || step->kind != BC_STEP_DICE))
        wgi_variant_fault(context,
                          "called wg_bc_add_dice outside the hook modifiers, with no dice to roll");
    else if (amount < -16 || amount > 16)
        wgi_variant_fault(context, "added %d dice", (int)amount);
    else if (is_counting)
        wgi_modify(context->target, rule, reason, amount);
    else
        change_declared_dice(writable(context), amount, rule, reason);
}

void wg_bc_swap_dice(wg_context *context, int32_t die, int32_t count)
{
    wg_state *state = writable_before(context, BC_STEP_DICE, __func__);
    if (state == NULL || !wgi_is_index(context, "die", die, bc_tables_of(state)->die_count))
        return;
    uint8_t *pool = bc_position_of(state)->battle.pool;
    if (count < 0 || count > pool[0]) {
        wgi_variant_fault(context, "swapped %d dice of %d", (int)count, pool[0]);
        return;
    }
    pool[0] -= (uint8_t)count;
    pool[die] += (uint8_t)count;
}

void wg_bc_eliminate(wg_context *context, int32_t piece, const char *rule)
{
    wg_state *state = writable(context);
    if (state == NULL || bc_piece_on_board(context, piece) == NULL)
        return;
    (void)wgi_bc_eliminate(state, piece, rule);
    wgi_bc_check_victory(state);
}

int32_t wg_bc_add_unit(wg_context *context, int32_t player, int32_t kind, int32_t cell,
                       int32_t figures)
{
    wg_state *state = writable(context);
    if (state == NULL || !bc_is_player(context, player) || !bc_is_hex(context, cell) ||
        !wgi_is_index(context, "kind", kind, bc_tables_of(state)->kind_count))
        return WG_BC_NONE;
    const bc_kind *of_kind = &bc_tables_of(state)->kinds[kind];
    if (figures < 1 || figures > of_kind->figures) {
        wgi_variant_fault(context, "added a unit of %d figures", (int)figures);
        return WG_BC_NONE;
    }
    const int32_t unit = wgi_bc_unnamed_entry(state, false);
    if (unit == BC_NONE || bc_defender_at(state, cell) != BC_NONE ||
        !bc_may_enter(state, (bc_mover){player, of_kind->arm, false}, cell))
        return WG_BC_NONE;

    wgi_bc_add_piece(state, unit, player, kind, cell);
    bc_piece *added = &bc_pieces(state)[unit];
    added->figures = added->full = (uint8_t)figures;
    added->marks = BC_SPARE;
    WGI_AFTER(state, WG_EFFECT_ARRIVAL, BC_ITS_PIECE(state, unit), .kind = kind, .amount = figures,
              .by_variant = 1);
    BC_NOTIFY(state, arrived, unit);
    bc_check_objectives(state);
    return unit;
}
