/* Rules of thumb for bots. They are estimates: no rule is enforced here. */
#include "games/1776/advice.h"

#include "games/1776/play.h"

void wgi_ar_rate(const wg_state *state, const wg_action *actions, int32_t count, int32_t *ratings)
{
    (void)state;
    for (int32_t at = 0; at < count; at++)
        ratings[at] = actions[at] == WGI_DONE ? 0 : -1;
}

int32_t wgi_ar_evaluate(const wg_state *state)
{
    const ar_facts *facts = ar_facts_of(state);
    return 500 * wgi_ar_score(state, WG_AR_BRITISH) +
           100 * (facts->losses[WG_AR_AMERICAN] - facts->losses[WG_AR_BRITISH]);
}

int32_t wgi_ar_clock(const wg_state *state)
{
    const wgi_step *phase = &state->steps[0];
    return 2 * ar_facts_of(state)->turn +
           (phase->kind >= AR_STEP_ARRIVAL && phase->player != ar_tables_of(state)->first);
}
