/* Dismounted cavalry: slow, but with carbines. */
#include <wargame/battle-cry.h>

typedef struct config {
    int32_t dismounted;
} config;

/* BC-M11: it moves one hex and battles. BC-M12: its dice. BC-M14: in all else it is cavalry. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, "kind dismounted arm cavalry figures 3 move 1 by BC-M11 move-and-battle 1 "
                       "dice 3 2 1 by BC-M12");
    return WG_OK;
}

static wg_status prepare(void *user, wg_context *context)
{
    (void)user;
    ((config *)wg_config(context))->dismounted =
        wg_bc_named(context, WG_BC_KIND_NAME, "dismounted");
    return WG_OK;
}

/* BC-M13: Hit and Run cannot order it. */
static wg_status orderable(void *user, wg_context *context, wg_cells *units, wg_cells *generals)
{
    (void)user;
    (void)generals;
    if (wg_bc_game(context, WG_BC_CARD) != WG_BC_HIT_AND_RUN)
        return WG_OK;
    const config *kinds = wg_config(context);
    WG_EACH_CELL (cell, units)
        if (wg_bc_piece(context, wg_bc_unit_at(context, cell), WG_BC_KIND) == kinds->dismounted)
            wg_cells_remove(units, cell);
    return WG_OK;
}

static const wg_bc_hooks hooks = {.size = sizeof hooks, .orderable = orderable};

const wg_variant wgi_bc_dismounted_cavalry = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "dismounted-cavalry",
    .summary = "A scenario may field cavalry that moves one hex and fires three.",
    .author = "Walt Mulder",
    .rules = "BC-M11 BC-M12 BC-M13 BC-M14",
    .config_size = sizeof(config),
    .hooks = &hooks,
    .configure = configure,
    .prepare = prepare,
};
