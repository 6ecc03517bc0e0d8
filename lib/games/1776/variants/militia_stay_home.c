/* Militia 1: militia stay in the area that raised them. */
#include <wargame/1776.h>

/* AR-E1, amending AR-9. AR-E2: steps, marches, voyages and retreats all ask this hook. */
static wg_status areas(void *user, wg_context *context, const wg_ar_subject *unit, int32_t *open)
{
    (void)user;
    if (unit->area != WG_AR_NONE)
        *open &= 1 << unit->area;
    wg_cite(context, "AR-E1", "militia may not leave their home area");
    return WG_OK;
}

static const wg_ar_hooks hooks = {.size = sizeof hooks, .areas = areas};

const wg_variant wgi_ar_militia_stay_home = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "militia-stay-home",
    .summary = "Militia may not leave their home area.",
    .author = "Brandon Einhorn",
    .rules = "AR-E1 AR-E2",
    .hooks = &hooks,
};
