/* The steps and actions of 1815. */
#ifndef WGI_W15_STEPS_H
#define WGI_W15_STEPS_H

#include "games/1815/position.h"
#include "kit/steps.h"

#define W15_STEP_LIST(STEP)                                                                        \
    STEP(W15_STEP_PHASE, wgi_w15_phase_step)                                                       \
    STEP(W15_STEP_END_PHASE, wgi_w15_end_phase_step)                                               \
    STEP(W15_STEP_NEXT_PHASE, wgi_w15_next_phase_step)                                             \
    STEP(W15_STEP_STATUS, wgi_w15_status_step)                                                     \
    STEP(W15_STEP_ACTIVATION, wgi_w15_activation_step)                                             \
    STEP(W15_STEP_MOVE, wgi_w15_move_step)                                                         \
    STEP(W15_STEP_MOVE_HEX, wgi_w15_move_hex_step)                                                 \
    STEP(W15_STEP_RESOLVE, wgi_w15_resolve_step)                                                   \
    STEP(W15_STEP_DECLARE, wgi_w15_declare_step)                                                   \
    STEP(W15_STEP_ASSIGN, wgi_w15_assign_step)                                                     \
    STEP(W15_STEP_CHARGE, wgi_w15_charge_step)                                                     \
    STEP(W15_STEP_ADVANCE, wgi_w15_advance_step)                                                   \
    STEP(W15_STEP_ADVANCE_TO, wgi_w15_advance_to_step)                                             \
    STEP(W15_STEP_AFTERMATH, wgi_w15_aftermath_step)                                               \
    STEP(W15_STEP_COMBAT, wgi_w15_combat_step)                                                     \
    STEP(W15_STEP_RETREAT, wgi_w15_retreat_step)                                                   \
    STEP(W15_STEP_RETREAT_TO, wgi_w15_retreat_to_step)                                             \
    STEP(W15_STEP_LOSS, wgi_w15_loss_step)                                                         \
    STEP(W15_STEP_RECOVERY, wgi_w15_recovery_step)                                                 \
    STEP(W15_STEP_HIDE, wgi_w15_hide_step)

enum {
    W15_STEP_LIST(WGI_STEP_NUMBER) W15_STEPS
};

W15_STEP_LIST(WGI_STEP_EXTERN)

/* Sets of steps. */
enum {
    /* One of these is at the bottom of every stack. */
    W15_PHASE_STEPS =
        WGI_STEP(W15_STEP_PHASE) | WGI_STEP(W15_STEP_END_PHASE) | WGI_STEP(W15_STEP_NEXT_PHASE),

    /* What each step of the Combat phase can lie on. */
    W15_UNDER_DECLARE = W15_PHASE_STEPS | WGI_STEP(W15_STEP_RESOLVE),
    W15_UNDER_ASSIGN = W15_UNDER_DECLARE | WGI_STEP(W15_STEP_DECLARE),
    W15_UNDER_CHARGE = W15_UNDER_ASSIGN | WGI_STEP(W15_STEP_ASSIGN),
    W15_UNDER_ADVANCE = W15_UNDER_CHARGE | WGI_STEP(W15_STEP_CHARGE),
    W15_UNDER_ADVANCE_TO = W15_UNDER_ADVANCE | WGI_STEP(W15_STEP_ADVANCE),
    W15_UNDER_AFTERMATH = W15_UNDER_ADVANCE_TO | WGI_STEP(W15_STEP_ADVANCE_TO),
    W15_UNDER_COMBAT = W15_UNDER_AFTERMATH | WGI_STEP(W15_STEP_AFTERMATH),
    W15_UNDER_RETREAT = W15_UNDER_COMBAT | WGI_STEP(W15_STEP_COMBAT),
    W15_UNDER_RETREAT_TO = W15_UNDER_RETREAT | WGI_STEP(W15_STEP_RETREAT),

    /* Those whose W15_ARG_PIECE both sides see. */
    W15_PIECE_STEPS = WGI_STEP(W15_STEP_ACTIVATION) | WGI_STEP(W15_STEP_MOVE_HEX) |
                      WGI_STEP(W15_STEP_ADVANCE_TO) | WGI_STEP(W15_STEP_RETREAT_TO) |
                      WGI_STEP(W15_STEP_RECOVERY),
    W15_DECLARING_STEPS = WGI_STEP(W15_STEP_ASSIGN) | WGI_STEP(W15_STEP_CHARGE)
};

/* The arguments of steps. The first is a piece or an attack's number, and the others go with it. */
enum {
    W15_ARG_PIECE = 0,
    W15_ARG_POINTS_LEFT = 1,
    W15_ARG_HAS_STEPPED = 2,

    W15_ARG_ATTACK = 0,
    W15_ARG_RESULT = 1
};

#define W15_ATTACK_NUMBER WGI_RANGE(1, WG_W15_MAX_PIECES)
#define W15_IN_PHASE(phase) (1U << (phase))

/* The actions. A step to a neighbour is a direction, so that its cost is the same on any map. */
enum {
    W15_EXIT = WGI_DONE + 1,
    W15_LEAVE,
    W15_FIRST_DIRECTION,
    W15_FIRST_NUMBER = W15_FIRST_DIRECTION + W15_DIRECTIONS,
    W15_FIRST_PIECE = W15_FIRST_NUMBER + WG_W15_NUMBERS
};

/* The piece that an action names, or WG_W15_NONE. */
static inline int32_t w15_piece_in(const wg_state *state, wg_action action)
{
    const int32_t piece = action - W15_FIRST_PIECE;
    return wgi_below(piece, state->rules->piece_count) ? piece : WG_W15_NONE;
}

/* The hex that an action names, or WGI_NO_CELL. */
static inline int32_t w15_hex_in(const wg_state *state, wg_action action)
{
    const int32_t cell = action - w15_tables_of(state)->first_hex_action;
    return wgi_below(cell, state->rules->grid.count) ? cell : WGI_NO_CELL;
}

static inline bool w15_is_direction(wg_action action)
{
    return wgi_below(action - W15_FIRST_DIRECTION, W15_DIRECTIONS);
}

/* Turns a set of directions into a set of actions, both as bits. */
static inline uint64_t w15_direction_actions(uint64_t directions)
{
    return directions << W15_FIRST_DIRECTION;
}

static inline void w15_offer_pieces(wg_state *state, wgi_set pieces)
{
    for (uint32_t word = 0; word < WGI_SET_WORDS; word++) {
        wgi_offer_word(state, word, pieces.words[word] << W15_FIRST_PIECE);
        wgi_offer_word(state, word + 1, pieces.words[word] >> (64 - W15_FIRST_PIECE));
    }
}

static inline void w15_offer_hex(wg_state *state, int32_t cell)
{
    wgi_offer(state, w15_tables_of(state)->first_hex_action + cell);
}

/* Pushes a step of the active player's. */
static inline void w15_push(wg_state *state, int32_t kind, int32_t arg)
{
    wgi_push(state, kind, w15_active(state), arg, 0, 0);
}

#endif
