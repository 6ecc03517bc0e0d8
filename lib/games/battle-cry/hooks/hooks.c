/*
 * Putting questions to variants, and checking their answers. The busiest have a second, short way
 * for a state that `is_trusting`, in which nothing is being refused or explained.
 */
#include "games/battle-cry/hooks.h"

#include "games/battle-cry/hooks/api.h"

static bool holds_only_own(const wg_context *context, const wg_cells *cells, uint64_t *picks,
                           int32_t layer)
{
    const uint64_t *words = bc_layer_of(context->state, picks, layer);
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

WGI_NOINLINE static void check_orderable(const wg_state *state, uint64_t *picks, int32_t asked,
                                         wg_error *err)
{
    const int32_t words = bc_tables_of(state)->words;
    const wg_action pick = asked != BC_NONE ? bc_action_of(state, &bc_pieces(state)[asked]) : 0;
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, orderable) {
        const bool was_in = asked != BC_NONE && wgi_cells_has(picks, pick);
        wg_cells units = {bc_layer_of(state, picks, BC_UNITS), words};
        wg_cells generals = {bc_layer_of(state, picks, BC_GENERALS), words};
        WGI_CALL_HOOK(context, wg_bc_hooks, orderable, &units, &generals);
        if (!holds_only_own(&context, &units, picks, BC_UNITS) ||
            !holds_only_own(&context, &generals, picks, BC_GENERALS))
            bc_clear_picks(state, picks);
        else if (asked != BC_NONE && !wgi_cells_has(picks, pick) &&
                 (was_in || context.rule != NULL))
            (void)wgi_forbid_as_cited(&context, err);
    }
}

void wgi_bc_ask_orderable(const wg_state *state, uint64_t *picks, int32_t asked, wg_error *err)
{
    if (!state->is_trusting) {
        check_orderable(state, picks, asked, err);
        return;
    }
    wg_context context = wgi_context(state, WGI_READ);
    wg_cells units = {bc_layer_of(state, picks, BC_UNITS), bc_tables_of(state)->words};
    wg_cells generals = {bc_layer_of(state, picks, BC_GENERALS), units.count};
    WGI_EACH_TRUSTED(context, wg_bc_hooks, orderable)
    WGI_CALL_TRUSTED(context, wg_bc_hooks, orderable, &units, &generals);
}

wg_status wgi_bc_ask_movable(const wg_state *state, int32_t asked, wg_error *err)
{
    int32_t may = 1;
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, movable) {
        WGI_CALL_HOOK(context, wg_bc_hooks, movable, asked, &may);
        if (may == 0)
            return wgi_forbid_as_cited(&context, err);
    }
    return WG_OK;
}

static WGI_INLINE bool is_movable(wg_context *context, int32_t piece, bool is_trusting)
{
    if (!is_trusting)
        return wgi_bc_ask_movable(context->state, piece, NULL) == WG_OK;
    int32_t may = 1;
    WGI_EACH_TRUSTED(*context, wg_bc_hooks, movable)
    {
        WGI_CALL_TRUSTED(*context, wg_bc_hooks, movable, piece, &may);
        if (may == 0)
            return false;
    }
    return true;
}

static WGI_INLINE wgi_need offer_movable(wg_state *state, bool is_trusting)
{
    wg_context context = wgi_context(state, WGI_READ);
    const bc_piece *pieces = bc_pieces(state);
    uint64_t *picks = wgi_legal_room(state);
    bc_clear_picks(state, picks);
    for (size_t at = bc_position_of(state)->first_marked; at != BC_NONE;
         at = pieces[at].next_marked)
        if (bc_is_marked(&pieces[at], WG_BC_MAY_MOVE) &&
            is_movable(&context, (int32_t)at, is_trusting))
            wgi_cells_add(picks, bc_action_of(state, &pieces[at]));
    return bc_has_picks(state, picks) ? bc_offer_picks(state, BC_LAYERS) : wgi_finish_step(state);
}

wgi_need wgi_bc_offer_movable(wg_state *state)
{
    return state->is_trusting ? offer_movable(state, true) : offer_movable(state, false);
}

static bool is_enterable(const wg_context *context, int32_t piece, const uint64_t *cells)
{
    const wg_state *state = context->state;
    const bc_mover mover = bc_mover_of(state, &bc_pieces(state)[piece]);
    for (int32_t word = 0; word < bc_tables_of(state)->words; word++) {
        const uint64_t closed = cells[word] & ~bc_open_word(state, mover, (uint32_t)word);
        if (closed != 0) {
            wgi_variant_fault(context, "would move a piece to %s, which it cannot enter",
                              bc_label(state, word * 64 + wgi_lowest_bit(closed)));
            return false;
        }
    }
    return true;
}

static void amend_terms(wg_context *context, int32_t piece, bc_move_terms *terms)
{
    wg_bc_move *move = &terms->move;
    const int32_t from = move->from;
    WGI_CALL_HOOK(*context, wg_bc_hooks, plan_move, move);
    if (move->piece != piece || move->from != from ||
        !wgi_below(move->allowance, BC_MAX_MOVE + 1) ||
        !wgi_below(move->directions, WGI_ALL_DIRECTIONS + 1))
        wgi_variant_fault(
            context,
            "gave a move another piece or start, or an allowance or directions out of range");
    else if (wgi_is_cell_set(context, &move->open, terms->open) &&
             wgi_is_cell_set(context, &move->stops, terms->stops) &&
             wgi_is_cell_set(context, &move->joins, terms->joins) &&
             is_enterable(context, piece, terms->open))
        return;
    wgi_bc_base_move_terms(context->state, piece, terms);
}

WGI_NOINLINE static wg_status check_move_terms(const wg_state *state, bc_move_terms *terms,
                                               int32_t asked, wg_error *err)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, plan_move) {
        const bool was_in = asked != WGI_NO_CELL && wgi_bc_can_end_in(state, &terms->move, asked);
        amend_terms(&context, terms->move.piece, terms);
        if (was_in && !wgi_bc_can_end_in(state, &terms->move, asked))
            return wgi_forbid_as_cited(&context, err);
    }
    return WG_OK;
}

wg_status wgi_bc_ask_move_terms(const wg_state *state, bc_move_terms *terms, int32_t asked,
                                wg_error *err)
{
    if (!state->is_trusting)
        return check_move_terms(state, terms, asked, err);
    wg_context context = wgi_context(state, WGI_READ);
    WGI_EACH_TRUSTED(context, wg_bc_hooks, plan_move)
    WGI_CALL_TRUSTED(context, wg_bc_hooks, plan_move, &terms->move);
    return WG_OK;
}

WGI_NOINLINE static wg_status check_reach(const wg_state *state, const wg_bc_move *move,
                                          uint64_t *cells, int32_t asked, wg_error *err)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, reach) {
        const bool was_in = asked != WGI_NO_CELL && wgi_cells_has(cells, asked);
        wg_cells set = {cells, move->open.count};
        WGI_CALL_HOOK(context, wg_bc_hooks, reach, move, &set);
        if (!wgi_is_cell_set(&context, &set, cells) || !is_enterable(&context, move->piece, cells))
            bc_flood(state, move, cells);
        if (was_in && !wgi_cells_has(cells, asked))
            return wgi_forbid_as_cited(&context, err);
    }
    return WG_OK;
}

wg_status wgi_bc_ask_reach(const wg_state *state, const wg_bc_move *move, uint64_t *cells,
                           int32_t asked, wg_error *err)
{
    if (!state->is_trusting)
        return check_reach(state, move, cells, asked, err);
    wg_context context = wgi_context(state, WGI_READ);
    wg_cells set = {cells, move->open.count};
    WGI_EACH_TRUSTED(context, wg_bc_hooks, reach)
    WGI_CALL_TRUSTED(context, wg_bc_hooks, reach, move, &set);
    return WG_OK;
}

void wgi_bc_tell_moved(wg_state *state, const wg_bc_move *move, wg_bc_arrival *arrival)
{
    if (WGI_RARELY(!state->is_trusting)) {
        WGI_TELL(state, wg_bc_hooks, moved, move, arrival);
        return;
    }
    wg_context context = wgi_context(state, WGI_WRITE);
    WGI_EACH_TRUSTED(context, wg_bc_hooks, moved)
    WGI_CALL_TRUSTED(context, wg_bc_hooks, moved, move, arrival);
}

static inline wg_status call_notice(wg_context *context, size_t hook, int32_t number)
{
    wg_status (*notice)(void *user, wg_context *context, int32_t number);
    memcpy(&notice, (const char *)context->variant->hooks + hook, sizeof notice);
    return notice(context->variant->def.user, context, number);
}

WGI_NOINLINE static void notify_with_care(wg_state *state, const wgi_variant *const *chain,
                                          size_t hook, int32_t number)
{
    for (wg_context context = wgi_chain(state, chain, WGI_WRITE); wgi_next_in_chain(&context);)
        if (wgi_enter_hook(&context))
            wgi_leave_hook(&context, call_notice(&context, hook, number));
}

void wgi_bc_notify(wg_state *state, const wgi_variant *const *chain, size_t hook, int32_t number)
{
    if (!state->is_trusting) {
        notify_with_care(state, chain, hook, number);
        return;
    }
    wg_context context = wgi_context(state, WGI_WRITE);
    do {
        context.variant = *chain;
        wgi_returned(&context, call_notice(&context, hook, number));
    } while (*++chain != NULL);
}

void wgi_bc_ask_obstacles(const wg_state *state, int32_t from, uint64_t *cells)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, obstacles) {
        wg_cells set = {cells, bc_tables_of(state)->words};
        WGI_CALL_HOOK(context, wg_bc_hooks, obstacles, from, &set);
        (void)wgi_is_cell_set(&context, &set, cells);
    }
}

/* Returns whether any are left. */
static bool narrow_targets(wg_context *context, int32_t unit, uint64_t *cells)
{
    const int32_t words = bc_tables_of(context->state)->words;
    uint64_t before[WG_BC_MAX_WORDS];
    uint64_t left = 0;
    for (int32_t word = 0; word < words; word++)
        left |= before[word] = cells[word];
    if (left == 0)
        return false;
    wg_cells set = {cells, words};
    WGI_CALL_HOOK(*context, wg_bc_hooks, targets, unit, &set);

    const bool is_sound = wgi_is_cell_set(context, &set, cells);
    left = 0;
    for (int32_t word = 0; word < words; word++) {
        if (is_sound && (cells[word] & ~before[word]) != 0)
            wgi_variant_fault(context, "added a target that is no enemy in range");
        left |= cells[word] &= before[word];
    }
    return left != 0;
}

WGI_NOINLINE static wg_status check_targets(const wg_state *state, int32_t unit, uint64_t *cells,
                                            wg_error *err)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, targets)
        if (!narrow_targets(&context, unit, cells))
            return wgi_forbid_as_cited(&context, err);
    return WG_OK;
}

wg_status wgi_bc_ask_targets(const wg_state *state, int32_t unit, uint64_t *cells, wg_error *err)
{
    if (!state->is_trusting || WGI_HOOK_CHAIN(state->rules, wg_bc_hooks, targets) == NULL)
        return check_targets(state, unit, cells, err);
    wg_context context = wgi_context(state, WGI_READ);
    wg_cells set = {cells, bc_tables_of(state)->words};
    WGI_EACH_TRUSTED(context, wg_bc_hooks, targets)
    {
        WGI_CALL_TRUSTED(context, wg_bc_hooks, targets, unit, &set);
        if (!wgi_has_any_cell(set.words, set.count))
            return WG_ERROR_ILLEGAL;
    }
    return WG_OK;
}

wg_bc_attack wgi_bc_attack_between(const wg_state *state, int32_t from, int32_t to)
{
    return (wg_bc_attack){.size = sizeof(wg_bc_attack),
                          .attacker = bc_or_none(bc_unit_at(state, from)),
                          .target = bc_or_none(bc_defender_at(state, to)),
                          .from = from,
                          .to = to,
                          .distance = bc_distance(bc_tables_of(state), from, to)};
}

WGI_NOINLINE static void check_base_dice(const wg_state *state, const wg_bc_attack *attack,
                                         wgi_modifiers *dice)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, base_dice) {
        const wg_variant *def = &context.variant->def;
        int32_t answer = dice->total;
        WGI_CALL_HOOK(context, wg_bc_hooks, base_dice, attack, &answer);
        if (answer < 0 || answer > 16)
            wgi_variant_fault(&context, "answered with %d dice", (int)answer);
        else
            wgi_modify(dice, context.rule != NULL ? context.rule : "",
                       context.reason != NULL ? context.reason : def->name, answer - dice->total);
    }
}

void wgi_bc_ask_base_dice(const wg_state *state, const wg_bc_attack *attack, wgi_modifiers *dice)
{
    if (!state->is_trusting) {
        check_base_dice(state, attack, dice);
        return;
    }
    wg_context context = wgi_context(state, WGI_READ);
    WGI_EACH_TRUSTED(context, wg_bc_hooks, base_dice)
    WGI_CALL_TRUSTED(context, wg_bc_hooks, base_dice, attack, &dice->total);
}

WGI_NOINLINE static void check_modifiers(const wg_state *state, const wg_bc_attack *attack,
                                         wgi_modifiers *dice)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, modifiers) {
        context.target = dice;
        WGI_CALL_HOOK(context, wg_bc_hooks, modifiers, attack);
        if (dice->total > BC_MAX_DICE) {
            wgi_variant_fault(&context, "raised an attack to more than %d dice", BC_MAX_DICE);
            dice->total = BC_MAX_DICE;
        }
    }
}

void wgi_bc_ask_modifiers(const wg_state *state, const wg_bc_attack *attack, wgi_modifiers *dice)
{
    if (!state->is_trusting) {
        check_modifiers(state, attack, dice);
        return;
    }
    wg_context context = wgi_context(state, WGI_READ);
    context.target = dice;
    WGI_EACH_TRUSTED(context, wg_bc_hooks, modifiers)
    WGI_CALL_TRUSTED(context, wg_bc_hooks, modifiers, attack);
}

void wgi_bc_ask_result(wg_state *state, wg_bc_result *result)
{
    const bc_battle *battle = &bc_position_of(state)->battle;
    for (int32_t face = 0; face < WG_BC_FACES; face++)
        result->faces[face] = battle->faces[face];
    for (int32_t face = WG_BC_FACES; face < bc_tables_of(state)->face_count; face++)
        result->new_faces[face - WG_BC_FACES] = *bc_dice_showing(state, face);
    WGI_EACH_HOOK (context, state, WGI_WRITE, wg_bc_hooks, rolled) {
        const wg_bc_attack attack = wgi_bc_attack_between(state, battle->from, battle->to);
        WGI_CALL_HOOK(context, wg_bc_hooks, rolled, &attack, result);
        if (!wgi_below(result->hits, BC_MAX_DICE + 1) ||
            !wgi_below(result->flags, BC_MAX_DICE + 1)) {
            wgi_variant_fault(&context, "answered with %d hits and %d flags", (int)result->hits,
                              (int)result->flags);
            result->hits = result->flags = 0;
        }
    }
}

/* A refusal names a variant that closed the step to the hex asked for, or that cites any rule. */
wg_status wgi_bc_ask_retreat(const wg_state *state, wg_bc_retreat *retreat, int32_t asked,
                             wg_error *err)
{
    const bool is_refusal = asked != WGI_NO_CELL;
    const int32_t direction =
        is_refusal ? wgi_direction_to(&state->rules->grid, retreat->cell, asked) : -1;
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, plan_retreat) {
        const bool was_in = direction >= 0 && bc_is_in(direction, retreat->directions);
        wg_bc_retreat answer = *retreat;
        WGI_CALL_HOOK(context, wg_bc_hooks, plan_retreat, &answer);
        if ((answer.directions & ~retreat->open) != 0) {
            wgi_variant_fault(
                &context, "would retreat a piece off the board or into a hex that it cannot enter");
        } else {
            retreat->directions = answer.directions;
            retreat->stays = answer.stays != 0;
        }
        if ((was_in && !bc_is_in(direction, retreat->directions)) ||
            (is_refusal && context.rule != NULL))
            return wgi_forbid_as_cited(&context, err);
    }
    return WG_OK;
}

void wgi_bc_ask_retreat_odds(const wg_state *state, const wg_bc_retreat *retreat, wgi_urn *urn)
{
    wgi_even_urn(urn, 6, 0, state->rules->grid.direction_names);
    urn->total = 0;

    int32_t weights[6] = {0};
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, retreat_odds) {
        WGI_CALL_HOOK(context, wg_bc_hooks, retreat_odds, retreat, weights);
        urn->total = 0;
        for (int32_t direction = 0; direction < 6; direction++) {
            const int32_t most = bc_is_in(direction, retreat->directions) ? UINT16_MAX : 0;
            if (!wgi_below(weights[direction], most + 1)) {
                wgi_variant_fault(&context,
                                  "gave a retreat's direction a weight that is out of range");
                weights[direction] = 0;
            }
            urn->own[direction] = (uint16_t)weights[direction];
            urn->total += weights[direction];
        }
    }
}

int32_t wgi_bc_ask_victory_flags(const wg_state *state, int32_t side, int32_t flags)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, victory_flags) {
        int32_t answer = flags;
        WGI_CALL_HOOK(context, wg_bc_hooks, victory_flags, side, &answer);
        if (wgi_below(answer, BC_MAX_FLAGS + 1))
            flags = answer;
        else
            wgi_variant_fault(&context, "answered with %d victory flags", (int)answer);
    }
    return flags;
}

int32_t wgi_bc_ask_acts_as(const wg_state *state, int32_t card)
{
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, acts_as) {
        int32_t answer = bc_or_none(card);
        WGI_CALL_HOOK(context, wg_bc_hooks, acts_as, &answer);
        if (answer == WG_BC_NONE)
            card = BC_NONE;
        else if (wgi_below(answer, bc_tables_of(state)->card_count) &&
                 answer != WG_BC_COUNTER_ATTACK)
            card = answer;
        else
            wgi_variant_fault(&context, "would have a card act as card %d", (int)answer);
    }
    return card;
}

bool wgi_bc_ask_shields(const wg_state *state, int32_t from, int32_t to, int32_t sides, bool does)
{
    int32_t answer = does;
    WGI_EACH_HOOK (context, state, WGI_READ, wg_bc_hooks, shields)
        WGI_CALL_HOOK(context, wg_bc_hooks, shields, from, to, sides, &answer);
    return answer != 0;
}
