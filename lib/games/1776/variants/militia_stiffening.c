/* Militia 2: rebel militia need a regular beside each SP. */
#include <wargame/1776.h>

/* AR-E3, amending AR-50. AR-E4: one BR steadies any number of Tories, as in the base rule. */
static wg_status militia_penalty(void *user, wg_context *context, const wg_ar_subject *force,
                                 int32_t *suffers)
{
    (void)user;
    if (force->side == WG_AR_AMERICAN)
        *suffers = wg_ar_count(context, force->cell, force->units | WG_AR_MILITIA) >
                   wg_ar_count(context, force->cell, force->units | WG_AR_REGULARS);
    wg_cite(context, "AR-E3", "the force has more militia than regulars");
    return WG_OK;
}

static const wg_ar_hooks hooks = {.size = sizeof hooks, .militia_penalty = militia_penalty};

const wg_variant wgi_ar_militia_stiffening = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "militia-stiffening",
    .summary = "Rebel militia escape their penalty only with a regular SP for each of theirs.",
    .author = "Brandon Einhorn",
    .rules = "AR-E3 AR-E4",
    .hooks = &hooks,
};
