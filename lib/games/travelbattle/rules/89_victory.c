/* Victory (1.13, TB-89 to TB-91): broken brigades. The turn cap is in 24_turn.c. */
#include "games/travelbattle/rules/rules.h"

/* TB-90: a side loses at once when enough of its brigades are broken. */
bool wgi_tb_score(wg_state *state, int32_t side, int32_t amount, const char *rule)
{
    uint8_t *score = &tb_position_of(state)->broken[1 - side];
    const int32_t gain = WGI_BEFORE(state, WG_EFFECT_SCORE, amount, .player = side, .rule = rule);
    if (gain == 0)
        return false;
    *score = (uint8_t)wgi_max(0, wgi_min(*score + gain, TB_MAX_SCORE));
    WGI_AFTER(state, WG_EFFECT_SCORE, .player = side, .amount = gain, .rule = rule);
    if (*score >= tb_tables_of(state)->victory[side])
        wgi_end_game(state, WG_WON, side);
    return true;
}

static void take_out(wg_state *state, int32_t piece, const char *rule)
{
    if (wgi_effects_are_heard(state))
        wgi_tb_hear_removal(state, piece, rule);
    wgi_tb_remove_from_play(state, piece);
}

/* TB-89: a brigade that has lost all its units is broken, and its brigadier leaves. */
void wgi_tb_remove(wg_state *state, int32_t piece, const char *rule)
{
    const int32_t side = tb_side_of(piece);
    const int32_t brigade = tb_brigade_of(state, piece);
    take_out(state, piece, rule);
    if (brigade == TB_INDEPENDENT || (tb_brigade(state, side, brigade) & tb_army(state, side)) != 0)
        return;

    TB_EACH_PIECE (brigadier, tb_brigade(state, side, brigade))
        take_out(state, brigadier, "TB-89");
    WGI_EVENT(state, "broken", "TB-89", "{side} brigade {brigade} is broken.",
              WG_SIDE("side", side), WG_NUMBER("brigade", brigade));
    (void)wgi_tb_score(state, 1 - side, 1, "TB-89");
}

/* Destroys a unit that no variant can save. */
void wgi_tb_strike_off(wg_state *state, int32_t unit, const char *rules)
{
    WGI_EVENT(state, "destroyed", rules,
              tb_is(state, unit, WG_TB_RETREATING)
                  ? "The {side} {kind} that left {cell} is destroyed."
                  : "The {side} {kind} at {cell} is destroyed.",
              TB_PIECE_VALUES(state, unit), WG_CELL("cell", tb_cell_of(state, unit)));
    wgi_tb_remove(state, unit, NULL);
}

void wgi_tb_destroy(wg_state *state, tb_set units, const char *rules)
{
    TB_EACH_PIECE (unit, units) {
        if (WGI_BEFORE(state, WG_EFFECT_LOSS, 1, TB_SUBJECT(state, unit), .rule = rules) == 0)
            continue;
        WGI_AFTER(state, WG_EFFECT_LOSS, TB_SUBJECT(state, unit), .amount = 1, .rule = rules);
        wgi_tb_strike_off(state, unit, rules);
    }
}
