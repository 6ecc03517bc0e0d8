/* Continuity (1.5, TB-26 to TB-31): the chain from a unit to its brigadier. */
#include "games/travelbattle/rules/rules.h"

/* TB-26: those of some units that a chain of adjacent ones joins to a piece. */
static inline tb_set linked(const wg_state *state, int32_t piece, tb_set among)
{
    tb_set unlinked = among;
    for (tb_set ends = tb_only(piece); ends != 0 && unlinked != 0;) {
        const tb_set more = tb_around(state, unlinked, tb_cell_of(state, tb_first(ends)));
        unlinked &= ~more;
        ends = tb_all_but_first(ends) | more;
    }
    return among & ~unlinked;
}

tb_set wgi_tb_linked(const wg_state *state, int32_t piece, tb_set among)
{
    return linked(state, piece, among);
}

/* The units of brigades whose brigadier a variant has removed. */
static tb_set leaderless(const wg_state *state, int32_t side)
{
    tb_set units = 0;
    for (int32_t brigade = 1; brigade <= WG_TB_MAX_BRIGADES; brigade++)
        if ((tb_brigade(state, side, brigade) & tb_arm(state, WG_TB_BRIGADIER)) == 0)
            units |= tb_brigade(state, side, brigade);
    return units & tb_units(state);
}

/* TB-27: the chain leads to a unit's own brigadier, through his brigade alone. */
tb_set wgi_tb_out_of_continuity(const wg_state *state, int32_t side)
{
    tb_set unlinked = tb_admits_effects(state) ? leaderless(state, side) : 0;
    TB_EACH_PIECE (brigadier, tb_arm(state, WG_TB_BRIGADIER) & tb_on_field(state) & tb_side(side)) {
        const tb_set units =
            tb_brigade(state, side, tb_brigade_of(state, brigadier)) & tb_units(state);
        unlinked |= units & ~linked(state, brigadier, units);
    }
    return unlinked;
}

/* TB-29: the units that could not move if the turn began now. */
tb_set wgi_tb_out_of_command(const wg_state *state, int32_t side, wg_context *changer)
{
    const tb_set unlinked = wgi_tb_out_of_continuity(state, side);
    return WGI_HOOKED(state, wg_tb_hooks, command)
               ? wgi_tb_hook_command(state, side, unlinked, changer)
               : unlinked;
}
