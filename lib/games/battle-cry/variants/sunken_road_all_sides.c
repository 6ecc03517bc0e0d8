/* A sunken road that protects from every side. */
#include <wargame/battle-cry.h>

/* BC-M10, amending BC-68. BC-X5: extra-terrain says the same, so together they add nothing. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, "amend terrain sunken-road open-to none by BC-M10");
    return WG_OK;
}

const wg_variant wgi_bc_sunken_road_all_sides = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "sunken-road-all-sides",
    .summary = "A sunken road gives cover even against the next hex of it.",
    .author = "Walt Mulder",
    .rules = "BC-M10",
    .configure = configure,
};
