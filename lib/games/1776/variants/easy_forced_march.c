/* Force March: a forced march is safer, and can do more. */
#include <wargame/1776.h>

/* AR-E27, amending AR-34. AR-E28: the least that any unit has left, for a river or a ferry. */
static wg_status spare_mp(void *user, wg_context *context, const wg_ar_subject *force, int32_t *mp)
{
    (void)user;
    if (wg_ar_hexside(context, force->cell, force->direction) != WG_AR_PLAIN)
        *mp = wg_ar_mp_left(context, force->cell, force->units);
    return WG_OK;
}

/* AR-E29, amending AR-35. */
static wg_status must_march(void *user, wg_context *context, const wg_ar_subject *force,
                            int32_t *must)
{
    (void)user;
    (void)context;
    (void)force;
    *must = 0;
    return WG_OK;
}

/* AR-E30, amending AR-36: in any hex of the march, the first one too. */
static wg_status overrun_bars(void *user, wg_context *context, const wg_ar_subject *force,
                              int32_t *bars)
{
    (void)user;
    (void)context;
    (void)force;
    *bars &= ~WG_AR_BAR_MARCHING;
    return WG_OK;
}

static const wg_ar_hooks hooks = {.size = sizeof hooks,
                                  .overrun_bars = overrun_bars,
                                  .must_march = must_march,
                                  .spare_mp = spare_mp};

const wg_variant wgi_ar_easy_forced_march = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "easy-forced-march",
    .summary = "A forced march may overrun, need not move, and may use saved MP to cross a river.",
    .author = "Brandon Einhorn",
    .rules = "AR-E27 AR-E28 AR-E29 AR-E30",
    .hooks = &hooks,
};
