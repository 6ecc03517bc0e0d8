/* What if the British had treated the Tories better? */
#include <wargame/1776.h>

/* AR-E46, amending AR-92. AR-E47: only an interphase asks this hook. */
static wg_status status(void *user, wg_context *context, const wg_ar_subject *militia,
                        int32_t *column)
{
    (void)user;
    if (militia->side == WG_AR_BRITISH && *column < WG_AR_STATUS_MAX)
        ++*column;
    wg_cite(context, "AR-E46", "the Tories are better treated");
    return WG_OK;
}

static const wg_ar_hooks hooks = {.size = sizeof hooks, .status = status};

const wg_variant wgi_ar_better_tories = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "better-tories",
    .summary = "Tory militia turn out one column stronger.",
    .author = "Brandon Einhorn",
    .rules = "AR-E46 AR-E47",
    .hooks = &hooks,
};
