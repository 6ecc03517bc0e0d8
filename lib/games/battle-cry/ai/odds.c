/* What an attack has done, for a summary of odds. */
#include "core/odds/game_odds.h"
#include "games/battle-cry/ai/ai.h"

static bool is_sides(const bc_piece *piece, int32_t side)
{
    return piece->cell != WGI_NO_CELL && piece->side == side;
}

static bool holds(const wg_state *state, int32_t side, int32_t cell)
{
    const int32_t piece = bc_defender_at(state, cell);
    return piece != BC_NONE && bc_pieces(state)[piece].side == side;
}

/* A piece in a hex that was the enemy's has advanced into it or, if new, was captured there. */
static void count(const wg_state *before, const wg_state *after, int32_t side, int32_t *counts)
{
    for (int32_t id = 0; id < before->rules->piece_count; id++) {
        const bc_piece *was = &bc_pieces(before)[id];
        const bc_piece *is = &bc_pieces(after)[id];
        if (!is_sides(was, side)) {
            counts[WGI_CAPTURED] += is_sides(is, side) && holds(before, 1 - side, is->cell);
        } else if (!is_sides(is, side)) {
            counts[WGI_LOST] += was->figures;
            counts[WGI_ELIMINATED]++;
        } else {
            counts[WGI_LOST] += wgi_max(was->figures - is->figures, 0);
            counts[WGI_RETREATED] |= is->cell != was->cell && !holds(before, 1 - side, is->cell);
        }
    }
}

static int32_t action_cost(const wg_state *state)
{
    return 500 + 10 * state->rules->piece_count + state->rules->grid.count / 10;
}

const wgi_game_odds wgi_bc_game_odds = {
    .measure = "figures",
    .words = {[WGI_LOST] = {"1 figure lost", "figures lost"},
              [WGI_ELIMINATED] = {"eliminated", "pieces eliminated"},
              [WGI_RETREATED] = {"retreats", NULL},
              [WGI_CAPTURED] = {"1 enemy unit taken", "enemy units taken"}},
    .supposition = "A retreat takes the path that loses least; other choices are the bots'.",
    .action_cost = action_cost,
    .count = count,
    .retreats = WGI_STEP(BC_STEP_RETREAT),
};
