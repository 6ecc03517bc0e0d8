/* Strength loss: a unit that has lost figures rolls fewer dice. */
#include <stdbool.h>
#include <wargame/battle-cry.h>

/*
 * BC-S15, BC-S16: the range is kept, so the last die is never lost. BC-X13: each kind starts from
 * its own row, and captured guns have one figure. Under revision 1 artillery only ever loses what
 * its last gun has above 2 dice.
 */
static wg_status base_dice(void *user, wg_context *context, const wg_bc_attack *attack,
                           int32_t *dice)
{
    (void)user;
    const int32_t lost = wg_bc_piece(context, attack->attacker, WG_BC_FIGURES_LOST);
    if (lost == 0 || *dice == 0)
        return WG_OK;
    const bool is_artillery = wg_bc_piece(context, attack->attacker, WG_BC_ARM) == WG_BC_ARTILLERY;
    const bool is_last_gun =
        is_artillery && wg_bc_piece(context, attack->attacker, WG_BC_FIGURES) == 1;
    if (is_artillery && wg_revision(context) == 1 && !(is_last_gun && *dice > 2))
        return WG_OK;

    if (is_last_gun) {
        wg_cite(context, "BC-S14", "one gun left");
        *dice = 2;
    } else {
        wg_cite(context, "BC-S13", "figures lost");
        *dice = *dice - lost > 1 ? *dice - lost : 1;
    }
    return WG_OK;
}

static const wg_bc_hooks hooks = {.size = sizeof hooks, .base_dice = base_dice};

const wg_variant wgi_bc_strength_loss = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "strength-loss",
    .summary = "A unit rolls a die fewer for each figure that it has lost.",
    .author = "Sean Stevenson",
    .rules = "BC-S13 BC-S14 BC-S15 BC-S16",
    .hooks = &hooks,
};
