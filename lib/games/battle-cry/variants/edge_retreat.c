/* Three milder fates for a unit that is driven against its own edge of the board. */
#include <stdbool.h>
#include <wargame/battle-cry.h>

enum {
    FIGURES = 1,
    LATERAL = 2,
    ADJACENT = 4
}; /* values */

/* BC-M6: the test is made against each enemy unit and general in turn. */
static bool nears_an_enemy(wg_context *context, const wg_bc_retreat *retreat, int32_t to)
{
    const int32_t enemy = 1 - wg_bc_piece(context, retreat->piece, WG_BC_SIDE);
    uint64_t words[WG_BC_MAX_WORDS] = {0};
    wg_cells enemies = {words, wg_bc_game(context, WG_BC_WORDS)};
    wg_bc_cells(context, WG_BC_UNITS, enemy, &enemies);
    wg_bc_cells(context, WG_BC_GENERALS, enemy, &enemies);
    WG_EACH_CELL (cell, &enemies)
        if (wg_distance(context, to, cell) < wg_distance(context, retreat->cell, cell))
            return true;
    return false;
}

/* BC-M5: east or west along the row. BC-M6: never back into the hex that it has just left. */
static void open_lateral_step(wg_context *context, wg_bc_retreat *retreat, int32_t direction)
{
    const int32_t to = wg_neighbour(context, retreat->cell, direction);
    if ((retreat->open >> direction & 1) != 0 && to != retreat->came_from &&
        !nears_an_enemy(context, retreat, to))
        retreat->directions |= 1 << direction;
}

static wg_status plan_retreat(void *user, wg_context *context, wg_bc_retreat *retreat)
{
    (void)user;
    if (!retreat->on_home_row || wg_bc_piece(context, retreat->piece, WG_BC_ARM) == WG_BC_GENERAL)
        return WG_OK;

    /* BC-M9: a lateral step comes first, then elimination, then lost figures. */
    const int32_t values = wg_values_on(context);
    if ((values & LATERAL) != 0) {
        wg_cite(context, "BC-M5",
                "a step along the edge must be to a new, open hex that is no closer to any enemy");
        open_lateral_step(context, retreat, WG_BC_E);
        open_lateral_step(context, retreat, WG_BC_W);
    }
    /* BC-M4, BC-M7: it loses a figure for each flag. BC-M8: unless the attacker was adjacent. */
    retreat->stays = (values & ADJACENT) == 0 || retreat->range > 1;
    return WG_OK;
}

static const wg_bc_hooks hooks = {.size = sizeof hooks, .plan_retreat = plan_retreat};

const wg_variant wgi_bc_edge_retreat = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "edge-retreat",
    .summary = "A unit on its home row loses figures, slips sideways, or is lost only to an "
               "adjacent attacker.",
    .author = "Walt Mulder",
    .rules = "BC-M4 BC-M5 BC-M6 BC-M7 BC-M8 BC-M9",
    .values = "figures lateral adjacent",
    .flags = WG_VARIANT_SET,
    .hooks = &hooks,
};
