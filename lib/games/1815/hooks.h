/* The questions that the rules put to variants. Each takes the answer so far, and amends it. */
#ifndef WGI_W15_HOOKS_H
#define WGI_W15_HOOKS_H

#include "core/variant/effects.h"
#include "games/1815/position.h"
#include "kit/hooks.h"
#include "kit/modifiers.h"

/* The answer about something that only a variant can allow, and the rule that allows it. */
typedef struct w15_permit {
    wgi_objection objection;
    const char *rule;
} w15_permit;

wgi_objection wgi_w15_hooked_cost(const wg_state *state, int32_t piece, int32_t from, int32_t to,
                                  int32_t *cost, wgi_objection objection);
int32_t wgi_w15_hooked_gate(const wg_state *state, int32_t piece, int32_t gate, wgi_objection *why);
int32_t wgi_w15_hooked_value(const wg_state *state, int32_t unit, int32_t value);
void wgi_w15_hooked_odds(const wg_state *state, wg_w15_odds *odds, wgi_modifiers *modifiers);
w15_permit wgi_w15_hooked_leaving(const wg_state *state, int32_t piece, int32_t cell);
w15_permit wgi_w15_hooked_hiding(const wg_state *state, int32_t unit, int32_t cell);
int32_t wgi_w15_hooked_allowance(const wg_state *state, int32_t piece, int32_t points);
bool wgi_w15_hooked_ignoring(const wg_state *state, int32_t piece, int32_t cell);
wgi_objection wgi_w15_hooked_sight(const wg_state *state, int32_t from, int32_t to,
                                   wgi_objection objection);

/* ---- Effects -------------------------------------------------------------------------------- */

extern const wgi_effect_kind wgi_w15_effects[WGI_EFFECT_TYPES];

/* The members of an effect that say who acts or suffers. */
#define W15_OF(state, id)                                                                          \
    .player = w15_side_of(state, id), .piece = (id), .cell = w15_cell_of(state, id)

/*
 * For an effect that is carried out at once. Variants may amend it now, and unless they cancel it
 * hear of it when the step returns. This gives its amount.
 */
#define W15_PROPOSE(state, effect_type, base_amount, ...)                                          \
    (wgi_effects_are_heard(state)                                                                  \
         ? wgi_w15_propose(                                                                        \
               state, &(wg_effect){.type = (effect_type), .amount = (base_amount), __VA_ARGS__})   \
         : (base_amount))

int32_t wgi_w15_propose(wg_state *state, wg_effect *effect);

/* The same for a move or an arrival. It gives the hex, or WGI_NO_CELL if it is cancelled. */
int32_t wgi_w15_propose_hex(wg_state *state, int32_t piece, int32_t to, const char *rule);

static inline int32_t w15_destination(wg_state *state, int32_t piece, int32_t to, const char *rule)
{
    return wgi_effects_are_heard(state) ? wgi_w15_propose_hex(state, piece, to, rule) : to;
}

/* Lets variants cancel a retreat, which gives false, or say where it goes. */
bool wgi_w15_hear_retreat(wg_state *state, int32_t piece, int32_t *to, const char *rule);

/* hooks/hearing.c: the stages of an attack. Call them only if effects are heard. */
void wgi_w15_hear_declaration(wg_state *state, int32_t number);
void wgi_w15_note_fight(wg_state *state, int32_t number);
int32_t wgi_w15_hear_result(wg_state *state, int32_t number, int32_t roll, int32_t result);

/* hooks/caused_attacks.c */
bool wgi_w15_can_cause_attack(const wg_state *state, const wg_effect *effect);
void wgi_w15_cause_attack(wg_state *state, const wg_effect *effect);
bool wgi_w15_is_caused_step(const wg_state *state, const wgi_step *step);
int32_t wgi_w15_free_number(const wg_state *state, int32_t wanted);
int32_t wgi_w15_number_of_fight(const wg_state *state); /* or 0 */
void wgi_w15_end_fight(wg_state *state, int32_t number);
void wgi_w15_withdraw(wg_state *state, int32_t id); /* from an attack that awaits its die */

#endif
