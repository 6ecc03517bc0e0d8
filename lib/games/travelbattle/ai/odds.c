/* What an attack has done, for a summary of odds. */
#include "core/odds/game_odds.h"
#include "games/travelbattle/ai/ai.h"

static tb_set newly(const wg_state *before, const wg_state *after, int32_t mark)
{
    return tb_marked(after, mark) & ~tb_marked(before, mark);
}

static void count(const wg_state *before, const wg_state *after, int32_t side, int32_t *counts)
{
    const tb_set army = tb_army(before, side);
    counts[WGI_LOST] = counts[WGI_ELIMINATED] = tb_count(army & ~tb_army(after, side));
    counts[WGI_RETREATED] = tb_count(army & newly(before, after, WG_TB_RETREATING));
    TB_EACH_PIECE (unit, army & tb_units(after))
        counts[WGI_PUSHED_BACK] += tb_cell_of(after, unit) != tb_cell_of(before, unit) ||
                                   tb_has(newly(before, after, WG_TB_TURNED), unit);
}

static uint8_t best_die(const wg_state *state, tb_set units)
{
    int32_t best = 0;
    TB_EACH_PIECE (unit, units)
        best = wgi_max(best, tb_position_of(state)->pieces[unit].die);
    return (uint8_t)best;
}

/*
 * Only a side's best die counts. So of units whose dice are final, each may as well have the best.
 * Of those that can re-roll, all will but one that beats the rest, and so may as well have a 1.
 */
static void merge_dice(wg_state *state, tb_set alike)
{
    tb_piece *pieces = tb_position_of(state)->pieces;
    tb_set open = 0;
    TB_EACH_PIECE (unit, alike & ~tb_marked(state, WG_TB_RE_ROLLED))
        open |= tb_kind_of(state, unit)->re_rolls ? tb_only(unit) : 0;

    const uint8_t best_final = best_die(state, alike & ~open);
    const uint8_t best_open = best_die(state, open) > best_final ? best_die(state, open) : 1;
    TB_EACH_PIECE (unit, alike)
        pieces[unit].die = !tb_has(open, unit)      ? best_final
                           : unit == tb_first(open) ? best_open
                                                    : 1;
}

/* Dice can stand in for each other only if they have the same modifier. */
static void merge_sides_dice(wg_state *state, int32_t side)
{
    int32_t modifiers[WG_TB_MAX_PIECES];
    tb_set rolled = 0;
    TB_EACH_PIECE (unit, tb_fighters(state, side)) {
        const int32_t die = tb_position_of(state)->pieces[unit].die;
        rolled |= die != 0 ? tb_only(unit) : 0;
        modifiers[unit] = die != 0 ? wgi_tb_best_score(state, tb_only(unit)) - die : 0;
    }
    while (rolled != 0) {
        tb_set alike = 0;
        TB_EACH_PIECE (unit, rolled)
            alike |= modifiers[unit] == modifiers[tb_first(rolled)] ? tb_only(unit) : 0;
        merge_dice(state, alike);
        rolled &= ~alike;
    }
}

static void simplify(wg_state *state)
{
    if (!wgi_is_among(wgi_top(state), TB_ATTACK_STEPS))
        return;

    /*
     * A push back that finds no room shows only as a unit turned. So none may be turned already,
     * and the turn must be the last, since the next can turn it back before play stops.
     */
    tb_position_of(state)->marked[WG_TB_TURNED] = 0;
    tb_position_of(state)->turn = (uint16_t)state->rules->parameters[TB_TURN_CAP];
    for (int32_t side = 0; side < 2 && wgi_top(state)->kind != TB_STEP_RE_ROLL_DIE; side++)
        merge_sides_dice(state, side);
}

static int32_t action_cost(const wg_state *state)
{
    const int32_t fighter = WGI_HOOKED(state, wg_tb_hooks, fight_dice) ? 50 : 10;
    return 200 + 5 * tb_count(tb_position_of(state)->in_play) +
           fighter * tb_count(tb_marked(state, WG_TB_FIGHTING));
}

const wgi_game_odds wgi_tb_game_odds = {
    .measure = "units",
    .words = {[WGI_ELIMINATED] = {"1 unit destroyed", "units destroyed"},
              [WGI_RETREATED] = {"1 unit retreats", "units retreat"},
              [WGI_PUSHED_BACK] = {"1 unit pushed back", "units pushed back"}},
    .supposition = "Re-rolls and losses are chosen as the bots choose them.",
    .action_cost = action_cost,
    .count = count,
    .simplify = simplify,
};
