/* Leaders. Einhorn points to the rules in The General; these are our stand-in for them. */
#include <wargame/1776.h>

/* AR-E50. The game moves (AR-E51), captures (AR-E54) and places (AR-E55) them as a kind of unit. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, "leaders yes\n");
    return WG_OK;
}

/* AR-E52 */
static wg_status battle_modifier(void *user, wg_context *context, const wg_ar_subject *attack,
                                 int32_t *modifier)
{
    (void)user;
    int32_t defence = WG_AR_OF(1 - attack->side) | WG_AR_OUTSIDE;
    if (wg_ar_count(context, attack->cell, defence | WG_AR_SP) == 0)
        defence = WG_AR_OF(1 - attack->side) | WG_AR_IN_FORT;
    *modifier += wg_ar_rating(context, attack->cell, attack->units) -
                 wg_ar_rating(context, attack->cell, defence);
    wg_cite(context, "AR-E52", "leaders");
    return WG_OK;
}

/* AR-E53 */
static wg_status march_modifier(void *user, wg_context *context, const wg_ar_subject *force,
                                int32_t *modifier)
{
    (void)user;
    *modifier += wg_ar_rating(context, force->cell, force->units) >= 1;
    wg_cite(context, "AR-E53", "leader");
    return WG_OK;
}

static const wg_ar_hooks hooks = {
    .size = sizeof hooks, .march_modifier = march_modifier, .battle_modifier = battle_modifier};

const wg_variant wgi_ar_leaders = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "leaders",
    .summary = "Leaders add their ratings to battles and forced marches (our stand-in rules).",
    .author = "Brandon Einhorn",
    .rules = "AR-E50 AR-E51 AR-E52 AR-E53 AR-E54 AR-E55",
    .configure = configure,
    .hooks = &hooks,
};
