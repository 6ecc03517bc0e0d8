/* The questions that the rules put to variants. Each takes the answer so far, and amends it. */
#ifndef WGI_W15_HOOKS_H
#define WGI_W15_HOOKS_H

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

#endif
