/* Square (1.7, TB-42 to TB-45). TB-44 is also in 32_movement.c, and TB-45 in 74_push_back.c. */
#include "games/travelbattle/rules/rules.h"

/* TB-42, TB-43: infantry, alone in open ground, whether or not an enemy is near. */
void wgi_tb_keep_able_to_form(const wg_state *state, wgi_options *pieces)
{
    wgi_close(pieces, tb_marked(state, WG_TB_SQUARE) | ~tb_arm(state, WG_TB_INFANTRY),
              WGI_OBJECT("TB-42", "only formed infantry that is not in Square can form one"));
    wgi_close(pieces, ~tb_in_open(state, pieces->open & ~tb_position_of(state)->stacked),
              WGI_OBJECT("TB-43", "a Square needs open ground and a cell to itself"));
}

void wgi_tb_change_square(wg_state *state, int32_t unit, const char *rule)
{
    const bool forms = !tb_is(state, unit, WG_TB_SQUARE);
    if (tb_marking(state, tb_only(unit), WG_TB_SQUARE, forms ? 1 : -1, rule) == 0)
        return;
    tb_position_of(state)->marked[WG_TB_SQUARE] ^= tb_only(unit);
    WGI_EVENT(state, forms ? "formed-square" : "left-square", rule,
              forms ? "The {side} {kind} at {cell} forms Square."
                    : "The {side} {kind} at {cell} leaves Square.",
              TB_PIECE_VALUES(state, unit), WG_CELL("cell", tb_cell_of(state, unit)));
}

/* TB-42, TB-44: forming or leaving Square is a unit's whole action. */
void wgi_tb_change_formation(wg_state *state, int32_t unit)
{
    tb_position_of(state)->marked[WG_TB_ACTED] |= tb_only(unit);
    wgi_tb_change_square(state, unit, tb_is(state, unit, WG_TB_SQUARE) ? "TB-44" : "TB-42");
}
