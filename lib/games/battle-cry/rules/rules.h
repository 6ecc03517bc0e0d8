/* The steps of Battle Cry, and what each file of rules offers the others. */
#ifndef WGI_BC_PLAY_H
#define WGI_BC_PLAY_H

#include "core/state/events.h"
#include "games/battle-cry/position.h"
#include "games/battle-cry/sight.h"
#include "kit/hooks.h"
#include "kit/steps.h"

/* In the order in which they can lie on the stack, from the bottom. */
enum {
    BC_STEP_TURN,
    BC_STEP_CARD,
    BC_STEP_END_TURN,
    BC_STEP_DRAW,
    BC_STEP_SECOND_MOVE,
    BC_STEP_BATTLE,
    BC_STEP_MOVE,
    BC_STEP_ORDER,
    BC_STEP_SECTION,
    BC_STEP_DESTINATION, /* piece */
    BC_STEP_TARGET,      /* piece */
    BC_STEP_AFTERMATH,
    BC_STEP_FLAGS,
    BC_STEP_DICE,
    BC_STEP_RETREAT, /* piece, flags left, the hex it came from */
    BC_STEP_SCATTER, /* the same */
    BC_STEP_CALL,
    BC_STEP_CALL_ROLL,
    BC_STEP_BRING,
    BC_STEP_ARRIVE, /* arm */
    BC_STEP_BUILD,  /* the hexes built in so far */
    BC_STEP_COVER,  /* hex */
    BC_STEP_RALLY,
    BC_STEP_SHOOT,
    BC_STEP_SHOOT_ROLL, /* piece */
    BC_STEP_WITHDRAW,
    BC_STEP_FALL_BACK, /* piece */
    BC_STEPS
};

extern const wgi_step_kind wgi_bc_turn_step, wgi_bc_card_step, wgi_bc_end_turn_step,
    wgi_bc_draw_step, wgi_bc_second_move_step, wgi_bc_battle_step, wgi_bc_move_step,
    wgi_bc_order_step, wgi_bc_section_step, wgi_bc_destination_step, wgi_bc_target_step,
    wgi_bc_aftermath_step, wgi_bc_flags_step, wgi_bc_dice_step, wgi_bc_retreat_step,
    wgi_bc_scatter_step, wgi_bc_call_step, wgi_bc_call_roll_step, wgi_bc_bring_step,
    wgi_bc_arrive_step, wgi_bc_build_step, wgi_bc_cover_step, wgi_bc_rally_step, wgi_bc_shoot_step,
    wgi_bc_shoot_roll_step, wgi_bc_withdraw_step, wgi_bc_fall_back_step;

/* Pushes a step of the active player's. */
static inline void bc_push(wg_state *state, int32_t kind, int32_t arg)
{
    wgi_push(state, kind, bc_position_of(state)->active, arg, 0, 0);
}

/* Puts one in place of the top step. */
static inline void bc_replace(wg_state *state, int32_t kind, int32_t arg)
{
    wgi_pop(state);
    bc_push(state, kind, arg);
}

/* Whether a step's first argument is a piece. */
static inline bool bc_is_about_piece(const wgi_step *step)
{
    const int32_t kind = step->kind;
    return kind == BC_STEP_DESTINATION || kind == BC_STEP_TARGET || kind == BC_STEP_RETREAT ||
           kind == BC_STEP_SCATTER || kind == BC_STEP_SHOOT_ROLL || kind == BC_STEP_FALL_BACK;
}

/* For a step about a piece: drops it, if a variant has since taken the piece off the board. */
static inline bool bc_drop_if_gone(wg_state *state, const wgi_step *step)
{
    const bool is_gone = bc_pieces(state)[step->args[0]].cell == WGI_NO_CELL;
    if (is_gone)
        wgi_pop(state);
    return is_gone;
}

/*
 * The busiest steps write the set of legal actions in place. It is a word of named choices, then a
 * set of hexes for each layer; as one set of picks, it is indexed by bc_action_of.
 */
static inline uint64_t *bc_layer_of(uint64_t *picks, int32_t layer, int32_t words)
{
    return picks + wgi_word_of(BC_FIRST_HEX) + layer * words;
}

/* Offers "done", and the picks that are written for some layers. There is at least one. */
static inline wgi_need bc_offer_picks(wg_state *state, int32_t layers, int32_t words)
{
    wgi_legal_room(state)[0] = wgi_bit_of(WGI_DONE);
    return wgi_offer_written(state, 1 + layers * words, true);
}

static inline wgi_need bc_offer_picks_or_pop(wg_state *state, bool any, int32_t layers,
                                             int32_t words)
{
    if (any)
        return bc_offer_picks(state, layers, words);
    wgi_pop(state);
    return WGI_NOTHING;
}

#define BC_HOOKED(state, hook) WGI_HOOKED(state, wg_bc_hooks, hook)
#define BC_EACH_HOOK(context, state, access, hook)                                                 \
    WGI_EACH_HOOK (context, state, access, wg_bc_hooks, hook)
#define BC_CALL(context, hook, ...) WGI_CALL_HOOK(context, wg_bc_hooks, hook, __VA_ARGS__)

/* Tells every variant a piece of news that has no answer. */
#define BC_TELL(state, hook, ...)                                                                  \
    do {                                                                                           \
        if (BC_HOOKED(state, hook))                                                                \
            BC_EACH_HOOK (context_, state, WGI_WRITE, hook)                                        \
                BC_CALL(context_, hook, __VA_ARGS__);                                              \
    } while (0)

/* The values that name a piece in an event: {side}, {kind} and {piece}. */
#define BC_PIECE_VALUES(state, piece)                                                              \
    WG_SIDE("side", bc_pieces(state)[piece].side),                                                 \
        WG_TEXT("kind", bc_kind_name(bc_tables_of(state), &bc_pieces(state)[piece])),              \
        WG_NUMBER("piece", piece)

/* turn.c: pushes the deal and the next turn, which is the active player's. */
void wgi_bc_begin(wg_state *state);

/* What a card would act as if the active player played it now; BC_NONE for nothing. */
int32_t wgi_bc_effect_of(const bc_position *position, int32_t card);

/* The game's own step that is nearest the top of the stack, or NULL if there is none. */
const wgi_step *wgi_bc_own_step(const wg_state *state);

/* cards.c */
void wgi_bc_give_card(bc_cards *cards, int32_t side, int32_t card);
void wgi_bc_take_card(bc_cards *cards, int32_t side, int32_t card);
int32_t wgi_bc_discarded(const wg_state *state, int32_t card);
void wgi_bc_resample(wg_state *state, int32_t viewer, wg_rng *rng);

/* Does the usual work of a draw step, one card that nobody watches; or is false, and does nothing.
 */
bool wgi_bc_draw_at_once(wg_state *state, int32_t side);

/* pieces.c */
int32_t wgi_bc_free_entry(const wg_state *state, bool for_general); /* or BC_NONE */
void wgi_bc_add_piece(wg_state *state, int32_t piece, int32_t side, int32_t kind, int32_t cell);
void wgi_bc_relocate(wg_state *state, int32_t piece, int32_t to); /* with any attached general */
void wgi_bc_eliminate(wg_state *state, int32_t piece, const char *rules);
void wgi_bc_add_marker(wg_state *state, int32_t cell, uint32_t sides);
int32_t wgi_bc_count_arm(const wg_state *state, int32_t side, int32_t arm, bool with_spares);
wg_status wgi_bc_why_closed(const wg_state *state, bc_mover mover, int32_t cell, wg_error *err);

/* Gives a piece some of this turn's marks. It keeps at least one until the turn ends. */
static inline void bc_mark(wg_state *state, int32_t piece, uint32_t marks)
{
    bc_position *position = bc_position_of(state);
    bc_piece *marked = &bc_pieces(state)[piece];
    if ((marked->marks & ~BC_SPARE) == 0) {
        marked->next_marked = position->first_marked;
        position->first_marked = (uint8_t)piece;
    }
    marked->marks |= (uint8_t)marks;
}

/* Takes all other marks from the pieces that have any of this turn's. */
static inline void bc_keep_marks(wg_state *state, uint32_t marks)
{
    bc_piece *pieces = bc_pieces(state);
    for (size_t at = bc_position_of(state)->first_marked; at != BC_NONE;
         at = pieces[at].next_marked)
        pieces[at].marks &= (uint8_t)marks;
}

void wgi_bc_unmark(wg_state *state, int32_t piece); /* takes them all away */

/* orders.c */
void wgi_bc_start_orders(wg_state *state);
void wgi_bc_give_order(wg_state *state, int32_t piece);

/* reach.c: the terms of a move, with room for their sets. */
typedef struct bc_plan {
    wg_bc_move move;
    uint64_t open[WG_BC_MAX_WORDS], stops[WG_BC_MAX_WORDS], joins[WG_BC_MAX_WORDS];
} bc_plan;

void wgi_bc_plan_move(const wg_state *state, int32_t piece, bc_plan *plan);
void wgi_bc_flood(const wg_state *state, const wg_bc_move *move, uint64_t *cells);
bool wgi_bc_reach(const wg_state *state, int32_t piece, uint64_t *cells); /* false if none */
wg_status wgi_bc_why_out_of_reach(const wg_state *state, int32_t piece, int32_t to, wg_error *err);

/* attack.c: the modifiers of an attack, as values for an event. */
typedef struct bc_reasons {
    wg_value values[40];
    int32_t count;
} bc_reasons;

/* What the hook `modifiers` adds to. */
typedef struct bc_tally {
    int32_t dice;
    bc_reasons *reasons; /* may be NULL */
} bc_tally;

void wgi_bc_add_dice(bc_tally *tally, int32_t amount, const char *rule, const char *reason);
wg_bc_attack wgi_bc_attack_between(const wg_state *state, int32_t from, int32_t to);
int32_t wgi_bc_count_dice(const wg_state *state, int32_t unit, int32_t to, bc_reasons *reasons);
bool wgi_bc_attackers(const wg_state *state,
                      uint64_t *cells); /* that may battle and have a target */
bool wgi_bc_targets(const wg_state *state, int32_t unit, uint64_t *cells); /* false if none */
wg_status wgi_bc_why_silent(const wg_state *state, int32_t unit, wg_error *err);
wg_status wgi_bc_why_no_attack(const wg_state *state, int32_t unit, int32_t to, wg_error *err);

/* battle.c */
void wgi_bc_one_die_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn);
void wgi_bc_lose_figures(wg_state *state, int32_t piece, int32_t count, const char *rules);

/* retreat.c */
void wgi_bc_plan_retreat(const wg_state *state, wg_bc_retreat *retreat);

/* victory.c */
int32_t wgi_bc_score(const wg_state *state, int32_t side);
void wgi_bc_judge(wg_state *state);

/* After a unit has come to rest: only an objective or a variant can make that decisive. */
static inline void bc_judge_ground(wg_state *state)
{
    if (bc_tables_of(state)->has_objectives || BC_HOOKED(state, victory_flags))
        wgi_bc_judge(state);
}

/* check_variants.c: whether a variant's step can lie where it does, over a step of the game's. */
bool wgi_bc_is_variant_step_sound(const wg_state *state, const wgi_step *step, int32_t below);

/* view.c, queries.c */
void wgi_bc_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json);
void wgi_bc_view_info(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_bc_view(const wg_state *state, int32_t viewer, wgi_json *json);
void wgi_bc_annotate_piece(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_note *note);
extern const wgi_query wgi_bc_queries[5];

#endif
