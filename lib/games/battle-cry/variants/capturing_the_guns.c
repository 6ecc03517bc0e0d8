/* Capturing the guns: artillery stands its ground, and is overrun from close by. */
#include <wargame/battle-cry.h>

/* BC-S25: it never retreats; BC-X11: so it is never shaken. BC-S26: adjacent flags are hits. */
static wg_status rolled(void *user, wg_context *context, const wg_bc_attack *attack,
                        wg_bc_result *result)
{
    (void)user;
    if (result->flags == 0 || attack->target == WG_BC_NONE ||
        wg_bc_piece(context, attack->target, WG_BC_ARM) != WG_BC_ARTILLERY)
        return WG_OK;
    const wg_value values[] = {WG_CELL("cell", attack->to), WG_NUMBER("flags", result->flags)};
    if (attack->distance == 1) {
        wg_emit(context, WG_SEEN_BY_ALL, "overrun", "BC-S26",
                "Against the guns at {cell}, each flag is a hit.", values, 2);
        result->hits += result->flags;
    } else {
        wg_emit(context, WG_SEEN_BY_ALL, "stood", "BC-S25",
                "The guns at {cell} ignore flags from afar.", values, 2);
    }
    result->flags = 0;
    return WG_OK;
}

static const wg_bc_hooks hooks = {.size = sizeof hooks, .rolled = rolled};

const wg_variant wgi_bc_capturing_the_guns = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "capturing-the-guns",
    .summary = "Artillery never retreats; flags from an adjacent unit are hits.",
    .author = "Sean Stevenson",
    .rules = "BC-S25 BC-S26",
    .conflicts = "charges",
    .conflict_rule = "BC-X1",
    .hooks = &hooks,
};
