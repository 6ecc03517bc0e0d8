/* Entrenchments 3: trenches do not save a handful from an army. */
#include <wargame/1776.h>

/* AR-E37, amending AR-30. AR-E38: the usual odds are enough. */
static wg_status overrun_bars(void *user, wg_context *context, const wg_ar_subject *force,
                              int32_t *bars)
{
    (void)user;
    (void)context;
    (void)force;
    *bars &= ~WG_AR_BAR_ENTRENCHED;
    return WG_OK;
}

static const wg_ar_hooks hooks = {.size = sizeof hooks, .overrun_bars = overrun_bars};

const wg_variant wgi_ar_entrenched_overrun = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "entrenched-overrun",
    .summary = "Entrenched units may be overrun.",
    .author = "Brandon Einhorn",
    .rules = "AR-E37 AR-E38",
    .hooks = &hooks,
};
