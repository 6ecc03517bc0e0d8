/* What each file of rules offers the others, in the order of the rules reference. */
#ifndef WGI_BC_RULES_H
#define WGI_BC_RULES_H

#include "core/state/events.h"
#include "core/variant/effects.h"
#include "games/battle-cry/hooks.h"
#include "games/battle-cry/labels.h"
#include "games/battle-cry/steps.h"

/* The values that name a piece in an event: {side}, {kind} and {piece}. */
#define BC_PIECE_VALUES(state, piece)                                                              \
    WG_SIDE("side", bc_pieces(state)[piece].side),                                                 \
        WG_TEXT("kind", bc_kind_name(bc_tables_of(state), &bc_pieces(state)[piece])),              \
        WG_NUMBER("piece", piece)

/* The members that name a piece in an effect: `player`, `piece` and `cell`. */
#define BC_ITS_PIECE(state, id)                                                                    \
    .player = bc_pieces(state)[id].side, .piece = (id), .cell = bc_pieces(state)[id].cell

/* As WGI_BEFORE and WGI_AFTER, where more than the amount may be amended. False if cancelled. */
static inline bool bc_goes_ahead(wg_state *state, wg_effect *effect)
{
    return !wgi_effects_are_heard(state) || wgi_amend_effect(state, effect) != 0;
}

static inline void bc_tell(wg_state *state, const wg_effect *effect)
{
    if (wgi_effects_are_heard(state))
        wgi_tell_effect(state, effect);
}

/* 13_turn.c */

void wgi_bc_begin(wg_state *state); /* pushes the deal, and the active player's turn */
void wgi_bc_draw(wg_state *state, int32_t side, int32_t count, const char *rule);
void wgi_bc_discard(wg_state *state, int32_t side, int32_t card, const char *rule);
bool wgi_bc_is_card_in_effect(const wg_state *state, const wgi_step *step);

/*
 * Where the steps of a special card can be pending, for the check of a loaded position: just above
 * the end of the active player's turn, while his card is in effect.
 */
#define BC_STARTED_BY_CARD                                                                         \
    .lies_on = WGI_STEP(BC_STEP_END_TURN), .whose = WG_ACTIVE_PLAYER,                              \
    .is_possible = wgi_bc_is_card_in_effect

/* 21_cards.c */

extern const bc_card wgi_bc_standard_cards[WG_BC_CARDS];

/* A card for the left, the centre or the right. */
static inline bool bc_is_section_card(const bc_card *card)
{
    return card->step == BC_STEP_ORDER && card->section <= BC_RIGHT;
}

/* BC-29: Counter-Attack copies the opponent's last card, with left and right swapped. */
static inline int32_t bc_card_or_copy(const wg_state *state, int32_t card)
{
    if (card != WG_BC_COUNTER_ATTACK)
        return card;
    const bc_card *cards = bc_tables_of(state)->cards;
    const int32_t copied = bc_position_of(state)->last_card[1 - bc_position_of(state)->active];
    return copied != BC_NONE && bc_is_section_card(&cards[copied]) ? cards[copied].mirror : copied;
}

/* What a card of the active player's would act as; BC_NONE for nothing. */
static inline int32_t bc_effect_of(const wg_state *state, int32_t card)
{
    card = bc_card_or_copy(state, card);
    return WGI_HOOKED(state, wg_bc_hooks, acts_as) ? wgi_bc_ask_acts_as(state, card) : card;
}

const char *wgi_bc_rule_of_card(const bc_tables *tables, int32_t card);
void wgi_bc_start_card(wg_state *state);
void wgi_bc_give_order(wg_state *state, int32_t piece);

void wgi_bc_change_marks(wg_state *state, int32_t piece, int32_t marks, int32_t sign,
                         const char *rule);

/* 27_special_cards.c */

bool wgi_bc_has_room_for(const wg_state *state, int32_t side, int32_t arm);
void wgi_bc_bring(wg_state *state, wg_effect arrival);
bool wgi_bc_takes_marker(const wg_state *state, int32_t cell);
void wgi_bc_build(wg_state *state, wg_effect building);
void wgi_bc_restore(wg_state *state, int32_t unit, int32_t figures, const char *rule);

/* 37_movement.c */

int32_t wgi_bc_amend_move(wg_state *state, int32_t piece, int32_t to, const char *rule);
void wgi_bc_move_freely(wg_state *state, int32_t piece, int32_t to, const char *rule);
int32_t wgi_bc_allowance(const wg_state *state, int32_t piece);
void wgi_bc_base_move_terms(const wg_state *state, int32_t piece, bc_move_terms *terms);
bool wgi_bc_can_end_in(const wg_state *state, const wg_bc_move *move, int32_t to);
void wgi_bc_reach(const wg_state *state, int32_t piece, uint64_t *cells);

/* 44_battle.c */

int32_t wgi_bc_count_dice(const wg_state *state, int32_t unit, int32_t to);
int32_t wgi_bc_suppose_dice(const wg_state *state, const wg_bc_attack *attack);
void wgi_bc_list_dice(const wg_state *state, int32_t unit, int32_t to, int32_t most,
                      wgi_modifiers *dice);
wg_status wgi_bc_why_no_attack(const wg_state *state, int32_t unit, int32_t to, wg_error *err);
void wgi_bc_find_targets(const wg_state *state, int32_t unit, uint64_t *cells);
void wgi_bc_attack_freely(wg_state *state, int32_t unit, int32_t to, const char *rule);
bool wgi_bc_is_battle_on(const wg_state *state, const wgi_step *step);

/* 50_dice.c */

void wgi_bc_one_die_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn);

/* The face that an answer to that urn stands for. */
static inline int32_t bc_face_rolled(const wg_state *state, int32_t answer)
{
    return bc_tables_of(state)->dice[0].faces[answer];
}

void wgi_bc_lose_figures(wg_state *state, int32_t piece, int32_t count, const char *rules);
void wgi_bc_take_hits(wg_state *state, int32_t piece, int32_t hits, const char *rule);

/* How many figures a piece is to lose, once variants have had their say. */
static inline int32_t bc_loss_of(wg_state *state, int32_t piece, int32_t count, const char *rule)
{
    return WGI_BEFORE(state, WG_EFFECT_LOSS, count, BC_ITS_PIECE(state, piece), .rule = rule);
}

/* The piece that the attack in progress strikes, or BC_NONE. A variant may have moved it away. */
static inline int32_t bc_struck_piece(const wg_state *state)
{
    const bc_battle *battle = &bc_position_of(state)->battle;
    const int32_t piece = bc_defender_at(state, battle->to);
    if (WGI_RARELY(battle->dice > 0) && piece != BC_NONE &&
        bc_pieces(state)[piece].side == bc_attacking_side(state))
        return BC_NONE;
    return piece;
}

/* 54_sight.c: what obstructs sight from a hex, or with `for_fire` the fire of the unit in it. */

void wgi_bc_obstacles(const wg_state *state, int32_t from, bool for_fire, uint64_t *cells);

/* 60_terrain.c */

typedef struct bc_cover {
    int32_t dice;
    const char *rule, *name;
} bc_cover;

wg_status wgi_bc_why_closed(const wg_state *state, bc_mover mover, int32_t cell, wg_error *err);
int32_t wgi_bc_marker_against(const wg_state *state, int32_t from, int32_t to); /* or BC_NONE */
bc_cover wgi_bc_cover(const wg_state *state, int32_t from, int32_t to, bool is_unit);

/* 69_retreat.c */

void wgi_bc_start_retreat(wg_state *state, int32_t piece, int32_t flags, const char *rule,
                          bool by_variant);
void wgi_bc_plan_retreat(const wg_state *state, wg_bc_retreat *retreat);

/* 80_victory.c */

bool wgi_bc_eliminate(wg_state *state, int32_t piece, const char *rules); /* unless it is spared */
void wgi_bc_award(wg_state *state, int32_t side, int32_t flags, const char *rule);
int32_t wgi_bc_score(const wg_state *state, int32_t side);
void wgi_bc_check_victory(wg_state *state);
void wgi_bc_test_objectives(wg_state *state); /* those that wait for the start of a turn */

/* Tells of an objective that a piece has left, or has come to rest on. Each may be WGI_NO_CELL. */
void wgi_bc_report_objectives(const wg_state *state, int32_t piece, int32_t left, int32_t taken);

/* After a unit has come to rest: only an objective or a variant can make that decisive. */
static inline void bc_check_objectives(wg_state *state)
{
    if (bc_tables_of(state)->has_objectives || WGI_HOOKED(state, wg_bc_hooks, victory_flags))
        wgi_bc_check_victory(state);
}

#endif
