/* What if British supply trains had been slower? */
#include <wargame/1776.h>

/* AR-E48. AR-E49: a unit's allowance is looked up by its present owner. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, "amend kind sup british-mp 5\n");
    return WG_OK;
}

const wg_variant wgi_ar_slow_british_supply = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "slow-british-supply",
    .summary = "British supply units have 5 MP, not 7.",
    .author = "Brandon Einhorn",
    .rules = "AR-E48 AR-E49",
    .configure = configure,
};
