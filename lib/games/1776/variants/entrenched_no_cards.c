/* Entrenchments 2: there is no manoeuvring against trenches. */
#include <wargame/1776.h>

/* AR-E36, amending AR-49. The whole defence must be entrenched (AR-70). */
static wg_status uses_cards(void *user, wg_context *context, const wg_ar_subject *defence,
                            int32_t *uses)
{
    (void)user;
    if (wg_ar_count(context, defence->cell, defence->units | WG_AR_SP | WG_AR_IN_FIELD) == 0)
        *uses = 0;
    return WG_OK;
}

static const wg_ar_hooks hooks = {.size = sizeof hooks, .uses_cards = uses_cards};

const wg_variant wgi_ar_entrenched_no_cards = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "entrenched-no-cards",
    .summary = "No tactical cards are used against entrenched units.",
    .author = "Brandon Einhorn",
    .rules = "AR-E36",
    .hooks = &hooks,
};
