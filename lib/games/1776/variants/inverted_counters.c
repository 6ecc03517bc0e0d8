/* Inverted counters and decoys: the published game's optional rule of concealment. */
#include <wargame/1776.h>

/* AR-71: concealment is built in, as views and resampling need it. This switches it on. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, "concealment yes\n");
    return WG_OK;
}

const wg_variant wgi_ar_inverted_counters = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "inverted-counters",
    .summary = "American stacks are concealed from the British, among decoys.",
    .author = "Randall C. Reed",
    .rules = "AR-71 AR-72 AR-73 AR-74 AR-75 AR-76",
    .action_rules = "AR-75 place decoy",
    .flags = WG_VARIANT_DEFAULT,
    .configure = configure,
};
