/* The steps of TravelBattle, their arguments, and the actions that answer them. */
#ifndef WGI_TB_STEPS_H
#define WGI_TB_STEPS_H

#include <string.h>

#include "games/travelbattle/position.h"
#include "kit/steps.h"

/* The bottom of the stack is one of the first eight, and becomes each in turn. */
#define TB_STEP_LIST(STEP)                                                                         \
    STEP(TB_STEP_START, wgi_tb_start_step)                                                         \
    STEP(TB_STEP_FIRST_ROLL, wgi_tb_first_roll_step)                                               \
    STEP(TB_STEP_TURN, wgi_tb_turn_step)                                                           \
    STEP(TB_STEP_MOVE, wgi_tb_move_step)                                                           \
    STEP(TB_STEP_ARTILLERY, wgi_tb_artillery_step)                                                 \
    STEP(TB_STEP_CONTACTS, wgi_tb_contacts_step)                                                   \
    STEP(TB_STEP_FIGHT, wgi_tb_fight_step)                                                         \
    STEP(TB_STEP_RETREAT, wgi_tb_retreat_step)                                                     \
    STEP(TB_STEP_DEPLOY_ROLL, wgi_tb_deploy_roll_step)                                             \
    STEP(TB_STEP_DEPLOY, wgi_tb_deploy_step)                                                       \
    STEP(TB_STEP_PLACE, wgi_tb_place_step)                                                         \
    STEP(TB_STEP_MUSTER, wgi_tb_muster_step)                                                       \
    STEP(TB_STEP_MUSTERED, wgi_tb_mustered_step)                                                   \
    STEP(TB_STEP_BRIGADES, wgi_tb_brigades_step)                                                   \
    STEP(TB_STEP_BOARD, wgi_tb_board_step)                                                         \
    STEP(TB_STEP_EDGE, wgi_tb_edge_step)                                                           \
    STEP(TB_STEP_DESTINATION, wgi_tb_destination_step)                                             \
    STEP(TB_STEP_DISLODGED, wgi_tb_dislodged_step)                                                 \
    STEP(TB_STEP_GET_CLEAR, wgi_tb_get_clear_step)                                                 \
    STEP(TB_STEP_TARGET, wgi_tb_target_step)                                                       \
    STEP(TB_STEP_TO_HIT, wgi_tb_to_hit_step)                                                       \
    STEP(TB_STEP_EFFECT, wgi_tb_effect_step)                                                       \
    STEP(TB_STEP_DICE, wgi_tb_dice_step)                                                           \
    STEP(TB_STEP_RE_ROLL, wgi_tb_re_roll_step)                                                     \
    STEP(TB_STEP_RE_ROLL_DIE, wgi_tb_re_roll_die_step)                                             \
    STEP(TB_STEP_LOSS, wgi_tb_loss_step)                                                           \
    STEP(TB_STEP_RALLY, wgi_tb_rally_step)                                                         \
    STEP(TB_STEP_RALLY_ROLL, wgi_tb_rally_roll_step)                                               \
    STEP(TB_STEP_RETURN, wgi_tb_return_step)

enum {
    TB_STEP_LIST(WGI_STEP_NUMBER) TB_STEPS
};

TB_STEP_LIST(WGI_STEP_EXTERN)

/* The bottom steps of the move phase, and those of set-up and the move phase together. */
#define TB_MOVE_STEPS (WGI_STEP(TB_STEP_TURN) | WGI_STEP(TB_STEP_MOVE))
#define TB_BEFORE_FIRE (WGI_STEP(TB_STEP_START) | WGI_STEP(TB_STEP_FIRST_ROLL) | TB_MOVE_STEPS)

/* The steps that turn one board, resolve one shot, and resolve one fight. */
#define TB_BOARD_STEPS (WGI_STEP(TB_STEP_BOARD) | WGI_STEP(TB_STEP_EDGE))
#define TB_SHOT_STEPS (WGI_STEP(TB_STEP_TO_HIT) | WGI_STEP(TB_STEP_EFFECT))
#define TB_FIGHT_STEPS                                                                             \
    (WGI_STEP(TB_STEP_DICE) | WGI_STEP(TB_STEP_RE_ROLL) | WGI_STEP(TB_STEP_RE_ROLL_DIE) |          \
     WGI_STEP(TB_STEP_LOSS))

#define TB_ATTACK_STEPS (TB_SHOT_STEPS | TB_FIGHT_STEPS)

/* The places of arguments that several files read. */
enum {
    TB_ARG_PIECE = 0,   /* of any step that is about one piece */
    TB_ARG_TARGET = 1,  /* of a shot: a cell */
    TB_ARG_SLOT = 0,    /* of a board */
    TB_ARG_RESULT = 0,  /* of a loss */
    TB_ARG_ENTERED = 0, /* of "dislodged": a cell */
    TB_ARG_VARIANT = 1  /* of "dislodged": the one that let the cell be entered */
};

enum {
    TB_RESULTS = WG_TB_DESTROYED + 1, /* what fire or a lost fight can do to a unit */
    TB_ALL_RESULTS = WG_TB_PASSED + 1
};

extern const wgi_game wgi_travelbattle;

/* Whether the bottom step, which gives the phase, is of one of some kinds. */
static inline bool tb_is_during(const wg_state *state, wgi_step_set kinds)
{
    return state->depth > 0 && wgi_is_among(&state->steps[0], kinds);
}

/* The `is_caused` of each step of an attack. */
static inline bool tb_is_of_caused_attack(const wg_state *state, const wgi_step *step)
{
    (void)step;
    return tb_is_attack_caused(state);
}

/* Whether one of the game's steps is about a piece, its TB_ARG_PIECE. */
static inline bool tb_has_piece(const wg_state *state, const wgi_step *step)
{
    return wgi_kind_of(state, step)->args[TB_ARG_PIECE].type == WG_ARG_OWN_PIECE;
}

/* Offers a set of pieces, in the block that starts at `first`, which is never a multiple of 64. */
static inline void tb_offer_pieces(wg_state *state, wg_action first, tb_set pieces)
{
    wgi_offer_word(state, wgi_word_of(first), pieces << (first % 64));
    wgi_offer_word(state, wgi_word_of(first) + 1, pieces >> (64 - first % 64));
}

/* The whole offer of the move step: "done", and the pieces that may move, form and leave Square. */
static inline wgi_need tb_offer_moves(wg_state *state, tb_set moving, tb_set forming,
                                      tb_set leaving)
{
    uint64_t *legal = wgi_legal_room(state);
    legal[0] = moving << TB_FIRST_PIECE | wgi_bit_of(WGI_DONE);
    legal[1] = forming << TB_FIRST_PIECE | moving >> (64 - TB_FIRST_PIECE);
    legal[2] = leaving << TB_FIRST_PIECE | forming >> (64 - TB_FIRST_PIECE);
    legal[3] = leaving >> (64 - TB_FIRST_PIECE);
    return wgi_offer_written(state, legal[3] != 0 ? 4 : 3, true);
}

/* The whole offer of a step that picks a cell. The step is finished if there is none. */
static inline wgi_need tb_offer_cells(wg_state *state, const wgi_area *cells)
{
    const int32_t words = state->rules->grid.words;
    uint64_t *legal = wgi_legal_room(state);
    memset(legal, 0, TB_FIRST_CELL / 8);
    memcpy(legal + TB_FIRST_CELL / 64, cells->words, TB_PAIR_WORDS * sizeof *legal);
    if (words > TB_PAIR_WORDS)
        memcpy(legal + TB_FIRST_CELL / 64, cells->words, TB_MAX_WORDS * sizeof *legal);
    const int32_t count = wgi_area_count_to_two(cells);
    return count > 0 ? wgi_offer_written(state, TB_FIRST_CELL / 64 + words, count > 1)
                     : wgi_finish_step(state);
}

/* The piece that an action picks, or WG_TB_NONE for an action of another kind. */
static inline int32_t tb_piece_picked(wg_action action)
{
    return wgi_below(action - TB_FIRST_PIECE, WG_TB_MAX_PIECES) ? action - TB_FIRST_PIECE
                                                                : WG_TB_NONE;
}

/* The piece that an action moves, or takes into or out of Square; or WG_TB_NONE. */
static inline int32_t tb_actor_of(wg_action action)
{
    return wgi_below(action - TB_FIRST_PIECE, 3 * WG_TB_MAX_PIECES)
               ? (action - TB_FIRST_PIECE) % WG_TB_MAX_PIECES
               : WG_TB_NONE;
}

static inline int32_t tb_cell_picked(const wg_state *state, wg_action action)
{
    return wgi_below(action - TB_FIRST_CELL, state->rules->grid.count) ? action - TB_FIRST_CELL
                                                                       : WGI_NO_CELL;
}

#endif
