/* Militia 3: militia lose heart against the odds. */
#include <wargame/1776.h>

/* AR-E5 in attack, and AR-E6 in defence. AR-E7: both test the base rules' strengths. */
static wg_status strength(void *user, wg_context *context, const wg_ar_subject *force,
                          int32_t *quarters)
{
    (void)user;
    const int32_t is_outmatched = force->is_attacker ? force->strength < force->enemy_strength
                                                     : force->enemy_strength >= 2 * force->strength;
    const int32_t lost = is_outmatched ? force->militia_strength / 2 : 0;
    *quarters = *quarters > lost ? *quarters - lost : 0;
    wg_cite(context, force->is_attacker ? "AR-E5" : "AR-E6", "militia halved against the odds");
    return WG_OK;
}

static const wg_ar_hooks hooks = {.size = sizeof hooks, .strength = strength};

const wg_variant wgi_ar_militia_brittle = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "militia-brittle",
    .summary = "Militia are halved when they attack below 1-1, or defend at 2-1 or worse.",
    .author = "Brandon Einhorn",
    .rules = "AR-E5 AR-E6 AR-E7",
    .hooks = &hooks,
};
