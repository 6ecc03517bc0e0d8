/*
 * The questions that the rules put to variants. Each amends the base rules' answer, and checks what
 * variants make of it. Those with an `err` refuse, as the variant cites, if one takes `asked` away.
 */
#ifndef WGI_BC_HOOKS_H
#define WGI_BC_HOOKS_H

#include "core/state/chance.h"
#include "core/state/effect_kind.h"
#include "games/battle-cry/position.h"
#include "kit/hooks.h"
#include "kit/modifiers.h"

void wgi_bc_ask_orderable(const wg_state *state, uint64_t *picks, int32_t asked, wg_error *err);
wg_status wgi_bc_ask_movable(const wg_state *state, int32_t asked, wg_error *err);
wg_status wgi_bc_ask_move_terms(const wg_state *state, bc_move_terms *terms, int32_t asked,
                                wg_error *err);
wg_status wgi_bc_ask_reach(const wg_state *state, const wg_bc_move *move, uint64_t *cells,
                           int32_t asked, wg_error *err);
void wgi_bc_ask_obstacles(const wg_state *state, int32_t from, uint64_t *cells);
void wgi_bc_ask_base_dice(const wg_state *state, const wg_bc_attack *attack, wgi_modifiers *dice);
void wgi_bc_ask_modifiers(const wg_state *state, const wg_bc_attack *attack, wgi_modifiers *dice);
void wgi_bc_ask_result(wg_state *state, wg_bc_result *result);
wg_status wgi_bc_ask_retreat(const wg_state *state, wg_bc_retreat *retreat, int32_t asked,
                             wg_error *err);
int32_t wgi_bc_ask_victory_flags(const wg_state *state, int32_t side, int32_t flags);
int32_t wgi_bc_ask_acts_as(const wg_state *state, int32_t card);
bool wgi_bc_ask_shields(const wg_state *state, int32_t from, int32_t to, int32_t sides, bool does);

/* The `ask` of "move": offers the pieces that may move, less those that a variant holds back. */
wgi_need wgi_bc_offer_movable(wg_state *state);

/* Refuses if a variant leaves none of the targets. */
wg_status wgi_bc_ask_targets(const wg_state *state, int32_t unit, uint64_t *cells, wg_error *err);

/* Fills in the chances of each direction. Their total is 0 if the owner chooses. */
void wgi_bc_ask_retreat_odds(const wg_state *state, const wg_bc_retreat *retreat, wgi_urn *urn);

wg_bc_attack wgi_bc_attack_between(const wg_state *state, int32_t from, int32_t to);

extern const wgi_effect_kind wgi_bc_effects[WGI_EFFECT_TYPES];

/* `hook` is the place in a wg_bc_hooks of one that takes a number, and `chain` those that fill it.
 */
void wgi_bc_notify(wg_state *state, const wgi_variant *const *chain, size_t hook, int32_t number);
void wgi_bc_tell_moved(wg_state *state, const wg_bc_move *move, wg_bc_arrival *arrival);

/* As WGI_TELL, for a hook that takes a piece, a player or a card. The work is out of line. */
#define BC_NOTIFY(state, hook, number)                                                             \
    do {                                                                                           \
        if (WGI_HOOKED(state, wg_bc_hooks, hook))                                                  \
            wgi_bc_notify(state, WGI_HOOK_CHAIN((state)->rules, wg_bc_hooks, hook),                \
                          offsetof(wg_bc_hooks, hook), number);                                    \
    } while (0)

/* Tells variants of the attack in progress. */
#define BC_TELL_OF_ATTACK(state, hook)                                                             \
    do {                                                                                           \
        if (WGI_HOOKED(state, wg_bc_hooks, hook)) {                                                \
            const bc_battle *battle_ = &bc_position_of(state)->battle;                             \
            const wg_bc_attack attack_ = wgi_bc_attack_between(state, battle_->from, battle_->to); \
            WGI_TELL(state, wg_bc_hooks, hook, &attack_);                                          \
        }                                                                                          \
    } while (0)

#endif
