/* The invariants of a position. One that keeps them is safe to play on, wherever it came from. */
#include "core/build/load_check.h"
#include "core/play/step_check.h"
#include "games/battle-cry/rules/rules.h"
#include "games/battle-cry/text/text.h"

static bool is_turn_under_way(const wg_state *state)
{
    return wgi_find_step(state, WGI_STEP(BC_STEP_END_TURN)) != NULL;
}

static wg_status check_piece(const wg_state *state, int32_t id, wg_error *err)
{
    const bc_tables *tables = bc_tables_of(state);
    const bc_piece *piece = &bc_pieces(state)[id];
    const int32_t cell = piece->cell;
    const char *label = bc_label(state, cell);
    const bool is_general = bc_is_general(piece);
    if (!bc_has(state, is_general, piece->side, cell) ||
        (is_general ? bc_general_at(state, cell) : bc_unit_at(state, cell)) != id ||
        bc_has(state, BC_UNITS, 1 - piece->side, cell) ||
        bc_has(state, BC_GENERALS, 1 - piece->side, cell))
        return wgi_forbid(err, "BC-9", "%s holds more than a unit and a general of one side",
                          label);
    if ((tables->map[wgi_word_of(cell)].open[bc_arm_of(tables, piece)] & wgi_bit_of(cell)) == 0)
        return wgi_forbid(err, "BC-60", "the piece at %s stands where it cannot enter", label);
    if (piece->figures < 1 || piece->figures > piece->full)
        return wgi_forbid(err, "BC-10", "the piece at %s has %d figures of %d", label,
                          piece->figures, piece->full);

    const uint32_t marks = piece->marks & ~BC_SPARE;
    const bool may_be_marked = piece->side == bc_position_of(state)->active &&
                               (state->ending != WG_PLAYING || is_turn_under_way(state));
    const uint32_t to_battle = marks & (WG_BC_MAY_BATTLE | WG_BC_SECOND_SHOT);
    if ((marks != 0 && !may_be_marked) ||
        ((marks & WG_BC_ORDERED) == 0 && (to_battle != 0 || (marks & WG_BC_MAY_MOVE) != 0)))
        return wgi_forbid(err, "BC-17", "the piece at %s acts without an order of this turn",
                          label);
    if (is_general && (to_battle != 0 || marks != piece->marks))
        return wgi_forbid(err, "BC-8", "the general at %s is marked as a unit", label);
    return WG_OK;
}

static wg_status check_pieces(const wg_state *state, wg_error *err)
{
    const bc_position *position = bc_position_of(state);
    int32_t unseen[2] = {position->piece_counts[0], position->piece_counts[1]};
    for (int32_t word = 0; word < bc_tables_of(state)->words; word++)
        for (int32_t set = 0; set < 4; set++)
            for (uint64_t bits = position->board[word].at[set / 2][set % 2]; bits != 0;
                 bits &= bits - 1)
                unseen[set % 2]--;
    if (unseen[0] != 0 || unseen[1] != 0)
        return wgi_forbid(err, "BC-9", "the board and the list of pieces disagree");

    wg_status status = WG_OK;
    for (int32_t id = 0; status == WG_OK && id < state->rules->piece_count; id++) {
        const bc_piece *piece = &bc_pieces(state)[id];
        if (piece->cell != WGI_NO_CELL)
            status = wgi_locate_fault(
                state, check_piece(state, id, err),
                WGI_WORDS(bc_is_general(piece) ? "general" : "unit", bc_label(state, piece->cell)));
    }
    return status;
}

static wg_status check_side(const wg_state *state, int32_t side, wg_error *err)
{
    const bc_position *position = bc_position_of(state);
    const char *name = state->rules->sides[side];
    for (int32_t card = 0; card < bc_tables_of(state)->card_count; card++)
        if (wgi_bc_discarded(state, card) < 0 ||
            bc_known(state, side)[card] > bc_hand(state, side)[card])
            return wgi_locate_fault(
                state,
                wgi_forbid(err, "BC-21", "the copies of %s do not add up",
                           bc_card_name(state, card)),
                WGI_WORDS("hand|known|discards|played", bc_card_name(state, card)));
    if (state->ending != WG_PLAYING)
        return WG_OK;

    if (position->piece_counts[side] == 0)
        return wgi_forbid(err, "BC-83", "the %s side has no pieces, and has not lost", name);
    if (!WGI_HOOKED(state, wg_bc_hooks, victory_flags) &&
        wgi_bc_score(state, side) >= bc_tables_of(state)->victory[side])
        return wgi_locate_fault(
            state,
            wgi_forbid(err, "BC-81", "the %s side has its victory flags, and has not won", name),
            WGI_WORDS("flags|objective", name));

    /* A variant's effects can leave a hand of any size. */
    bool is_due_cards =
        wgi_allows_effects(state) || (side == position->active && is_turn_under_way(state));
    WGI_EACH_STEP (step, state)
        is_due_cards |= step->kind == BC_STEP_DRAW && step->player == side;
    if (position->cards.hand_count[side] != bc_tables_of(state)->hand_size[side] && !is_due_cards)
        return wgi_locate_fault(
            state, wgi_forbid(err, "BC-15", "the %s hand is not full, and no draw is due", name),
            WGI_WORDS("hand", name));
    return WG_OK;
}

wg_status wgi_bc_check(const wg_state *state, wg_error *err)
{
    wg_status status = check_pieces(state, err);
    if (status == WG_OK)
        status = wgi_check_steps(state, err);
    for (int32_t side = 0; status == WG_OK && side < 2; side++)
        status = check_side(state, side, err);
    return status;
}
