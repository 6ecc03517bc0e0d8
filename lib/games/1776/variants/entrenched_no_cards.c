/* Entrenchments 2: there is no manoeuvring against trenches. */
#include <wargame/1776.h>

/* AR-E36, amending AR-49. In revision 1, one SP in the field brought the cards back. */
static wg_status uses_cards(void *user, wg_context *context, const wg_ar_subject *defence,
                            int32_t *uses)
{
    (void)user;
    const int32_t sp = defence->units | WG_AR_SP;
    const int32_t needed = wg_revision(context) >= 2 ? 1 : wg_ar_count(context, defence->cell, sp);
    if (wg_ar_count(context, defence->cell, sp | WG_AR_ENTRENCHED) >= needed)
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
