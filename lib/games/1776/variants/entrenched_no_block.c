/* Entrenchments 1: an army in its trenches lets the enemy pass. */
#include <wargame/1776.h>

/* AR-E34, amending AR-22. AR-E35: field SP still stop it. */
static wg_status blockers(void *user, wg_context *context, const wg_ar_subject *force,
                          int32_t *filter)
{
    (void)user;
    (void)context;
    (void)force;
    *filter |= WG_AR_IN_FIELD;
    return WG_OK;
}

/* AR-E35, amending AR-25 and AR-63. In revision 1 they still kept equipment out. */
static wg_status guards(void *user, wg_context *context, const wg_ar_subject *force,
                        int32_t *filter)
{
    (void)user;
    (void)force;
    if (wg_revision(context) >= 2)
        *filter |= WG_AR_IN_FIELD & WG_AR_IN_FORT;
    return WG_OK;
}

static const wg_ar_hooks hooks = {.size = sizeof hooks, .blockers = blockers, .guards = guards};

const wg_variant wgi_ar_entrenched_no_block = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "entrenched-no-block",
    .summary = "Entrenched units do not stop enemy movement.",
    .author = "Brandon Einhorn",
    .rules = "AR-E34 AR-E35",
    .hooks = &hooks,
};
