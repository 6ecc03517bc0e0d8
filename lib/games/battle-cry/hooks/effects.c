/* The effects that variants hear, amend and cause. wargame/battle-cry.h has them as a table. */
#include "games/battle-cry/rules/rules.h"

#define OF_A_PIECE (WGI_ITS_PLAYER | WGI_ITS_PIECE | WGI_ITS_CELL | WGI_ITS_AMOUNT)
#define NEED_AN_ORDER (WG_BC_MAY_MOVE | WG_BC_MAY_BATTLE | WG_BC_SECOND_SHOT)

static const bc_piece *piece_of(const wg_state *state, const wg_effect *effect)
{
    return &bc_pieces(state)[effect->piece];
}

static bool is_on_board(const wg_state *state, const wg_effect *effect)
{
    return !bc_is_gone(state, effect->piece);
}

static bool can_suffer(const wg_state *state, const wg_effect *effect)
{
    return is_on_board(state, effect) && effect->amount > 0;
}

static bool can_attack(const wg_state *state, const wg_effect *effect)
{
    if (bc_position_of(state)->battle.is_on || !is_on_board(state, effect) ||
        bc_is_general(piece_of(state, effect)))
        return false;
    uint64_t targets[WG_BC_MAX_WORDS];
    wgi_bc_find_targets(state, effect->piece, targets);
    return wgi_cells_has(targets, effect->to);
}

static void attack(wg_state *state, const wg_effect *effect)
{
    wgi_bc_attack_freely(state, effect->piece, effect->to, effect->rule);
}

static void lose(wg_state *state, const wg_effect *effect)
{
    wgi_bc_take_hits(state, effect->piece, effect->amount, effect->rule);
}

static bool can_restore(const wg_state *state, const wg_effect *effect)
{
    const bc_piece *piece = piece_of(state, effect);
    return can_suffer(state, effect) && piece->figures < piece->full;
}

static void restore(wg_state *state, const wg_effect *effect)
{
    wgi_bc_restore(state, effect->piece, effect->amount, effect->rule);
}

static void retreat(wg_state *state, const wg_effect *effect)
{
    wgi_bc_start_retreat(state, effect->piece, effect->amount, effect->rule, true);
}

static bool can_move(const wg_state *state, const wg_effect *effect)
{
    return is_on_board(state, effect) &&
           bc_may_enter(state, bc_mover_of(state, piece_of(state, effect)), effect->to);
}

static bool may_become_move(const wg_state *state, const wg_effect *original,
                            const wg_effect *amended)
{
    (void)original;
    return can_move(state, amended);
}

static void move(wg_state *state, const wg_effect *effect)
{
    wgi_bc_move_freely(state, effect->piece, effect->to, effect->rule);
}

static int32_t count_sets_of_marks(const wg_state *state)
{
    (void)state;
    return BC_SPARE;
}

/* BC-17: marks last for their owner's turn, and only an order lets a piece act. */
static bool can_mark(const wg_state *state, const wg_effect *effect)
{
    const bc_piece *piece = piece_of(state, effect);
    if (!is_on_board(state, effect) || effect->kind == 0 || effect->amount == 0 ||
        piece->side != bc_position_of(state)->active ||
        wgi_find_step(state, WGI_STEP(BC_STEP_END_TURN)) == NULL)
        return false;
    const int32_t marks =
        effect->amount > 0 ? piece->marks | effect->kind : piece->marks & ~effect->kind;
    return ((marks & WG_BC_ORDERED) != 0 || (marks & NEED_AN_ORDER) == 0) &&
           (!bc_is_general(piece) || (marks & (WG_BC_MAY_BATTLE | WG_BC_SECOND_SHOT)) == 0);
}

/* Giving may be called off, but not turned into taking, nor the other way. */
static bool keeps_its_sign(const wg_effect *original, const wg_effect *amended)
{
    return amended->amount == 0 || amended->amount == original->amount;
}

static bool may_become_mark(const wg_state *state, const wg_effect *original,
                            const wg_effect *amended)
{
    return keeps_its_sign(original, amended) && (amended->amount == 0 || can_mark(state, amended));
}

static void mark(wg_state *state, const wg_effect *effect)
{
    wgi_bc_change_marks(state, effect->piece, effect->kind, effect->amount, effect->rule);
}

static int32_t count_sets_of_sides(const wg_state *state)
{
    (void)state;
    return BC_ONLY(BC_SIDES);
}

static bool can_build(const wg_state *state, const wg_effect *effect)
{
    if (effect->amount < 0)
        return (bc_fieldworks_at(state, effect->cell) & (uint32_t)effect->kind) != 0;
    return effect->amount > 0 && effect->kind != 0 && wgi_bc_takes_marker(state, effect->cell);
}

static bool may_become_building(const wg_state *state, const wg_effect *original,
                                const wg_effect *amended)
{
    return keeps_its_sign(original, amended) && (amended->amount == 0 || can_build(state, amended));
}

static void build(wg_state *state, const wg_effect *effect)
{
    wgi_bc_build(state, *effect);
}

static int32_t count_cards(const wg_state *state)
{
    return bc_tables_of(state)->card_count;
}

static bool can_draw(const wg_state *state, const wg_effect *effect)
{
    const bc_cards *cards = &bc_position_of(state)->cards;
    int32_t left = cards->deck_size;
    for (int32_t card = 0; card < count_cards(state); card++)
        left += wgi_bc_discarded(state, card);
    return effect->amount > 0 && left > 0 && cards->hand_count[effect->player] < BC_MAX_HAND;
}

static void draw(wg_state *state, const wg_effect *effect)
{
    wgi_bc_draw(state, effect->player, effect->amount, effect->rule);
}

static bool can_discard(const wg_state *state, const wg_effect *effect)
{
    return bc_hand(state, effect->player)[effect->kind] > 0;
}

static void discard(wg_state *state, const wg_effect *effect)
{
    if (effect->player != state->player)
        wgi_reveal(state);
    wgi_bc_discard(state, effect->player, effect->kind, effect->rule);
}

static int32_t count_kinds(const wg_state *state)
{
    return bc_tables_of(state)->kind_count;
}

static bool can_arrive(const wg_state *state, const wg_effect *effect)
{
    const bool is_general = effect->kind == WG_BC_NONE;
    const int32_t arm = is_general ? WG_BC_GENERAL : bc_tables_of(state)->kinds[effect->kind].arm;
    return effect->amount > 0 && wgi_bc_has_room_for(state, effect->player, arm) &&
           bc_may_enter(state, (bc_mover){effect->player, arm, is_general}, effect->cell);
}

static bool may_become_arrival(const wg_state *state, const wg_effect *original,
                               const wg_effect *amended)
{
    (void)original;
    return amended->amount == 0 || can_arrive(state, amended);
}

static void arrive(wg_state *state, const wg_effect *effect)
{
    wgi_bc_bring(state, *effect);
}

static void eliminate(wg_state *state, const wg_effect *effect)
{
    (void)wgi_bc_eliminate(state, effect->piece, effect->rule);
    wgi_bc_check_victory(state);
}

static bool can_score(const wg_state *state, const wg_effect *effect)
{
    return effect->amount > 0 ||
           (effect->amount < 0 && bc_position_of(state)->won[effect->player] > 0);
}

static void score(wg_state *state, const wg_effect *effect)
{
    wgi_bc_award(state, effect->player, effect->amount, effect->rule);
}

const wgi_effect_kind wgi_bc_effects[WGI_EFFECT_TYPES] = {
    [WG_EFFECT_ATTACK] = {.heard = OF_A_PIECE | WGI_ITS_TO | WGI_ITS_RESULT,
                          .amendable = WGI_ITS_AMOUNT,
                          .needed = WGI_ITS_PIECE | WGI_ITS_TO,
                          .most_amount = BC_MAX_DICE,
                          .is_possible = can_attack,
                          .cause = attack},
    [WG_EFFECT_RESULT] = {.heard = OF_A_PIECE | WGI_ITS_TO | WGI_ITS_RESULT,
                          .amendable = WGI_ITS_AMOUNT | WGI_ITS_RESULT,
                          .most_amount = BC_MAX_DICE,
                          .result_count = BC_MAX_DICE + 1},
    [WG_EFFECT_LOSS] = {.heard = OF_A_PIECE,
                        .amendable = WGI_ITS_AMOUNT,
                        .needed = WGI_ITS_PIECE | WGI_ITS_AMOUNT,
                        .most_amount = BC_MAX_DICE,
                        .is_possible = can_suffer,
                        .cause = lose},
    [WG_EFFECT_RESTORATION] = {.heard = OF_A_PIECE,
                               .amendable = WGI_ITS_AMOUNT,
                               .needed = WGI_ITS_PIECE | WGI_ITS_AMOUNT,
                               .most_amount = BC_MAX_DICE,
                               .is_possible = can_restore,
                               .cause = restore},
    [WG_EFFECT_RETREAT] = {.heard = OF_A_PIECE | WGI_ITS_TO,
                           .amendable = WGI_ITS_AMOUNT,
                           .needed = WGI_ITS_PIECE | WGI_ITS_AMOUNT,
                           .most_amount = BC_MAX_DICE,
                           .is_possible = can_suffer,
                           .cause = retreat},
    [WG_EFFECT_MOVE] = {.heard = OF_A_PIECE | WGI_ITS_TO,
                        .amendable = WGI_ITS_TO | WGI_ITS_AMOUNT,
                        .needed = WGI_ITS_PIECE | WGI_ITS_TO,
                        .most_amount = 1,
                        .is_possible = can_move,
                        .cause = move,
                        .may_become = may_become_move},
    [WG_EFFECT_MARK] = {.heard = OF_A_PIECE | WGI_ITS_KIND,
                        .amendable = WGI_ITS_KIND | WGI_ITS_AMOUNT,
                        .needed = WGI_ITS_PIECE | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                        .least_amount = -1,
                        .most_amount = 1,
                        .kind_count = count_sets_of_marks,
                        .is_possible = can_mark,
                        .cause = mark,
                        .may_become = may_become_mark},
    [WG_EFFECT_BUILDING] = {.heard = WGI_ITS_PLAYER | WGI_ITS_CELL | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                            .amendable = WGI_ITS_KIND | WGI_ITS_AMOUNT,
                            .needed = WGI_ITS_PLAYER | WGI_ITS_CELL | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                            .least_amount = -1,
                            .most_amount = 1,
                            .kind_count = count_sets_of_sides,
                            .is_possible = can_build,
                            .cause = build,
                            .may_become = may_become_building},
    [WG_EFFECT_DRAW] = {.heard = WGI_ITS_PLAYER | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                        .amendable = WGI_ITS_AMOUNT,
                        .needed = WGI_ITS_PLAYER | WGI_ITS_AMOUNT,
                        .most_amount = BC_MAX_HAND,
                        .is_possible = can_draw,
                        .cause = draw},
    [WG_EFFECT_DISCARD] = {.heard = WGI_ITS_PLAYER | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                           .amendable = WGI_ITS_AMOUNT,
                           .needed = WGI_ITS_PLAYER | WGI_ITS_KIND,
                           .most_amount = 1,
                           .kind_count = count_cards,
                           .is_possible = can_discard,
                           .cause = discard},
    [WG_EFFECT_ARRIVAL] = {.heard = OF_A_PIECE | WGI_ITS_KIND,
                           .amendable = WGI_ITS_CELL | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                           .needed = WGI_ITS_PLAYER | WGI_ITS_CELL | WGI_ITS_KIND | WGI_ITS_AMOUNT,
                           .optional = WGI_ITS_KIND,
                           .most_amount = BC_MAX_DICE,
                           .kind_count = count_kinds,
                           .is_possible = can_arrive,
                           .cause = arrive,
                           .may_become = may_become_arrival},
    [WG_EFFECT_REMOVAL] = {.heard = OF_A_PIECE | WGI_ITS_KIND,
                           .amendable = WGI_ITS_AMOUNT,
                           .needed = WGI_ITS_PIECE,
                           .most_amount = 1,
                           .is_possible = is_on_board,
                           .cause = eliminate},
    [WG_EFFECT_SCORE] = {.heard = WGI_ITS_PLAYER | WGI_ITS_AMOUNT,
                         .amendable = WGI_ITS_AMOUNT,
                         .needed = WGI_ITS_PLAYER | WGI_ITS_AMOUNT,
                         .least_amount = -100,
                         .most_amount = 100,
                         .is_possible = can_score,
                         .cause = score},
};
