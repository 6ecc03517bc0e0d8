/* Victory (1.13, TB-89 to TB-91): broken brigades. The turn cap is in 24_turn.c. */
#include "games/travelbattle/rules/rules.h"

/* TB-89: a brigade that has lost all its units is broken, and its brigadier leaves. */
static void break_brigade(wg_state *state, int32_t side, int32_t brigade)
{
    tb_position *position = tb_position_of(state);
    wgi_tb_remove_from_play(state, tb_first(tb_brigade(state, side, brigade)));
    position->broken[side]++;
    WGI_EVENT(state, "broken", "TB-89", "{side} brigade {brigade} is broken.",
              WG_SIDE("side", side), WG_NUMBER("brigade", brigade));

    /* TB-90: a side loses at once when enough of its brigades are broken. */
    if (position->broken[side] >= tb_tables_of(state)->victory[1 - side])
        wgi_end_game(state, WG_WON, 1 - side);
}

void wgi_tb_destroy(wg_state *state, tb_set units, const char *rules)
{
    TB_EACH_PIECE (unit, units) {
        const int32_t side = tb_side_of(unit);
        const int32_t brigade = tb_brigade_of(state, unit);
        WGI_EVENT(state, "destroyed", rules,
                  tb_is(state, unit, WG_TB_RETREATING)
                      ? "The {side} {kind} that left {cell} is destroyed."
                      : "The {side} {kind} at {cell} is destroyed.",
                  TB_PIECE_VALUES(state, unit), WG_CELL("cell", tb_cell_of(state, unit)));
        wgi_tb_remove_from_play(state, unit);
        if (brigade != TB_INDEPENDENT && !tb_are_several(tb_brigade(state, side, brigade)))
            break_brigade(state, side, brigade);
    }
}
