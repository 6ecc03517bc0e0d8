/* The steps of Battle Cry, their arguments, and the actions that they offer. */
#ifndef WGI_BC_STEPS_H
#define WGI_BC_STEPS_H

#include "games/battle-cry/position.h"
#include "kit/steps.h"

#define BC_STEP_LIST(STEP)                                                                         \
    STEP(BC_STEP_TURN, wgi_bc_turn_step)                                                           \
    STEP(BC_STEP_CARD, wgi_bc_card_step)                                                           \
    STEP(BC_STEP_END_TURN, wgi_bc_end_turn_step)                                                   \
    STEP(BC_STEP_DRAW, wgi_bc_draw_step)                                                           \
    STEP(BC_STEP_SECOND_MOVE, wgi_bc_second_move_step)                                             \
    STEP(BC_STEP_BATTLE, wgi_bc_battle_step)                                                       \
    STEP(BC_STEP_MOVE, wgi_bc_move_step)                                                           \
    STEP(BC_STEP_ORDER, wgi_bc_order_step)                                                         \
    STEP(BC_STEP_SECTION, wgi_bc_section_step)                                                     \
    STEP(BC_STEP_DESTINATION, wgi_bc_destination_step)                                             \
    STEP(BC_STEP_TARGET, wgi_bc_target_step)                                                       \
    STEP(BC_STEP_AFTERMATH, wgi_bc_aftermath_step)                                                 \
    STEP(BC_STEP_FLAGS, wgi_bc_flags_step)                                                         \
    STEP(BC_STEP_DICE, wgi_bc_dice_step)                                                           \
    STEP(BC_STEP_RETREAT, wgi_bc_retreat_step)                                                     \
    STEP(BC_STEP_SCATTER, wgi_bc_scatter_step)                                                     \
    STEP(BC_STEP_CALL, wgi_bc_call_step)                                                           \
    STEP(BC_STEP_CALL_ROLL, wgi_bc_call_roll_step)                                                 \
    STEP(BC_STEP_BRING, wgi_bc_bring_step)                                                         \
    STEP(BC_STEP_ARRIVE, wgi_bc_arrive_step)                                                       \
    STEP(BC_STEP_BUILD, wgi_bc_build_step)                                                         \
    STEP(BC_STEP_COVER, wgi_bc_cover_step)                                                         \
    STEP(BC_STEP_RALLY, wgi_bc_rally_step)                                                         \
    STEP(BC_STEP_SHOOT, wgi_bc_shoot_step)                                                         \
    STEP(BC_STEP_SHOOT_ROLL, wgi_bc_shoot_roll_step)                                               \
    STEP(BC_STEP_WITHDRAW, wgi_bc_withdraw_step)                                                   \
    STEP(BC_STEP_FALL_BACK, wgi_bc_fall_back_step)

enum {
    BC_STEP_LIST(WGI_STEP_NUMBER) BC_STEPS
};

BC_STEP_LIST(WGI_STEP_EXTERN)

#define BC_RETREAT_STEPS (WGI_STEP(BC_STEP_RETREAT) | WGI_STEP(BC_STEP_SCATTER))

/* The arguments that more than one file reads, each named for its step. */
enum {
    DRAW_COUNT = 0, /* that a variant has set; 0 fills the hand */
    DESTINATION_PIECE = 0,
    TARGET_ATTACKER = 0,
    RETREAT_PIECE = 0, /* these three serve "scatter" too */
    RETREAT_FLAGS = 1,
    RETREAT_CAME_FROM = 2,
    ARRIVE_ARM = 0,
    BUILD_FIRST_HEX = 0, /* those built in so far */
    BUILD_SECOND_HEX = 1,
    COVER_HEX = 0
};

#define BC_CAUSED_RETREAT 128 /* added to the flags of a retreat that no attack's roll caused */

static inline int32_t bc_flags_left(const wgi_step *retreat)
{
    return retreat->args[RETREAT_FLAGS] & ~BC_CAUSED_RETREAT;
}

static inline bool bc_is_caused_retreat(const wgi_step *retreat)
{
    return (retreat->args[RETREAT_FLAGS] & BC_CAUSED_RETREAT) != 0;
}

/* Whether the nearest of the game's steps below a step is of one of some kinds. */
static inline bool bc_lies_on(const wg_state *state, const wgi_step *step, wgi_step_set kinds)
{
    return wgi_is_among(wgi_game_step_below(state, step), kinds);
}

/* Tests for arguments. A piece that is gone has no side. */
static inline bool bc_is_own_piece(const wg_state *state, int32_t player, int32_t piece)
{
    return bc_is_gone(state, piece) || bc_pieces(state)[piece].side == player;
}

static inline bool bc_is_own_unit(const wg_state *state, int32_t player, int32_t piece)
{
    return piece >= bc_tables_of(state)->general_slots && bc_is_own_piece(state, player, piece);
}

/* The piece that the game's next step is about, or BC_NONE. */
static inline int32_t bc_selected_piece(const wg_state *state)
{
    const wgi_step *step = wgi_game_step(state);
    for (int32_t at = 0; step != NULL && at < WGI_STEP_ARGS; at++)
        if (wgi_battle_cry.steps[step->kind]->args[at].type == WG_ARG_PIECE)
            return step->args[at];
    return BC_NONE;
}

/* The piece that a variant's step on top is openly about, or BC_NONE. */
static inline int32_t bc_variants_piece(const wg_state *state)
{
    if (state->depth == 0 || wgi_top(state)->kind < BC_STEPS || wgi_top_entry(state)->kind.veiled)
        return BC_NONE;
    for (int32_t at = 0; at < WGI_STEP_ARGS; at++) {
        const int32_t type = wgi_top_entry(state)->own->def.args[at].type;
        if ((type == WG_ARG_PIECE || type == WG_ARG_OWN_PIECE || type == WG_ARG_ENEMY_PIECE) &&
            wgi_below(wgi_top(state)->args[at], state->rules->piece_count))
            return wgi_top(state)->args[at];
    }
    return BC_NONE;
}

/* Pushes a step of the active player's. */
static inline void bc_push(wg_state *state, int32_t kind, int32_t arg)
{
    wgi_push(state, kind, bc_position_of(state)->active, arg, 0, 0);
}

/* Pushes several, of which the last is done first. */
static inline void bc_push_all(wg_state *state, const wgi_step *steps, size_t count)
{
    const size_t depth = state->depth;
    if (WGI_RARELY(depth + count > WGI_MAX_STEPS)) {
        wgi_stack_overflow(state);
        return;
    }
    const int8_t active = (int8_t)bc_position_of(state)->active;
    wgi_step *pushed = memcpy(&state->steps[depth], steps, count * sizeof *steps);
    WGI_UNROLL(4)
    for (size_t at = 0; at < count; at++)
        pushed[at].player = active;
    state->depth = (uint8_t)(depth + count);
}

/* Puts one in place of the top step. */
static inline void bc_replace(wg_state *state, int32_t kind, int32_t arg)
{
    wgi_pop(state);
    bc_push(state, kind, arg);
}

/* The hex that an action names in one layer's block, or WGI_NO_CELL. */
static inline int32_t bc_hex_of(const wg_state *state, int32_t layer, wg_action action)
{
    const int32_t cell =
        action - (layer == BC_UNITS ? BC_FIRST_HEX : bc_tables_of(state)->first_general_action);
    return wgi_below(cell, state->rules->grid.count) ? cell : WGI_NO_CELL;
}

/* The piece that an action picks, or BC_NONE. */
static inline int32_t bc_piece_of(const wg_state *state, wg_action action)
{
    int32_t cell = bc_hex_of(state, BC_UNITS, action);
    if (cell != WGI_NO_CELL)
        return bc_unit_at(state, cell);
    cell = bc_hex_of(state, BC_GENERALS, action);
    return cell != WGI_NO_CELL ? bc_general_at(state, cell) : BC_NONE;
}

/* The same, for a pick that was offered. */
static inline int32_t bc_picked(const wg_state *state, wg_action action)
{
    const wg_action first_general = bc_tables_of(state)->first_general_action;
    return action < first_general ? bc_unit_at(state, action - BC_FIRST_HEX)
                                  : bc_general_at(state, action - first_general);
}

static inline wg_action bc_action_of(const wg_state *state, const bc_piece *piece)
{
    return (bc_is_general(piece) ? bc_tables_of(state)->first_general_action : BC_FIRST_HEX) +
           piece->cell;
}

/*
 * The busiest steps write the set of legal actions in place. It is a word of named choices, then a
 * set of hexes for each layer; as one set of picks, it is indexed by bc_action_of.
 */
static inline uint64_t *bc_layer_of(const wg_state *state, uint64_t *picks, int32_t layer)
{
    return picks + wgi_word_of(BC_FIRST_HEX) + layer * bc_tables_of(state)->words;
}

static inline void bc_clear_picks(const wg_state *state, uint64_t *picks)
{
    /* Two words at a time, which the compiler does not turn into a call. */
    uint64_t *layers = bc_layer_of(state, picks, BC_UNITS);
    WGI_FOR_WORDS(pair, bc_tables_of(state)->words, layers[2 * pair] = layers[2 * pair + 1] = 0);
}

static inline bool bc_has_picks(const wg_state *state, uint64_t *picks)
{
    const int32_t words = bc_tables_of(state)->words;
    return wgi_has_any_cell(bc_layer_of(state, picks, BC_UNITS), words) ||
           wgi_has_any_cell(bc_layer_of(state, picks, BC_GENERALS), words);
}

/* Offers "done" and the picks of the first `layers`, of which there is at least one. */
static inline wgi_need bc_offer_picks(wg_state *state, int32_t layers)
{
    wgi_legal_room(state)[0] = wgi_bit_of(WGI_DONE);
    return wgi_offer_written(state, 1 + layers * bc_tables_of(state)->words, true);
}

/* Offers only the hexes that are written as picks of units, and one more. */
static inline wgi_need bc_offer_hexes_and(wg_state *state, int32_t cell)
{
    const int32_t words = bc_tables_of(state)->words;
    uint64_t *picks = wgi_legal_room(state);
    const bool are_several = wgi_has_any_cell(bc_layer_of(state, picks, BC_UNITS), words);
    picks[0] = 0;
    wgi_cells_add(picks, BC_FIRST_HEX + cell);
    return wgi_offer_written(state, 1 + words, are_several);
}

/* Offers only a hand of cards, which is not empty. */
static inline void bc_offer_cards(wg_state *state, uint64_t held)
{
    wgi_legal_room(state)[0] = held << BC_FIRST_CARD;
    (void)wgi_offer_written(state, 1, (held & (held - 1)) != 0);
}

/* Offers a small set of choices, cards or directions, whose actions start at `first`. */
static inline void bc_offer_each(wg_state *state, wg_action first, uint64_t set)
{
    wgi_offer_word(state, 0, set << first);
}

#endif
