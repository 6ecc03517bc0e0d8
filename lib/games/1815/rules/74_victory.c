/* Victory: W-74 to W-77, and W-87. */
#include "games/1815/rules/rules.h"

/* W-74: a side controls an objective if one of its units was the last to be there. */
void wgi_w15_capture(wg_state *state, int32_t side, int32_t cell, const char *rules)
{
    if (W15_PROPOSE(state, WG_EFFECT_CAPTURE, 1, .player = side, .cell = cell, .rule = rules) == 0)
        return;
    w15_change_controller(state, w15_hex_at(state, cell)->objective - 1);
    WGI_EVENT(state, "captured", rules, "The {side} side takes the objective at {cell}.",
              WG_SIDE("side", side), WG_CELL("cell", cell));
}

/* W-75: no unit is on the map, hidden, away or still to arrive. */
static bool is_gone(const wg_state *state, int32_t side)
{
    WGI_EACH_IN (id, w15_tables_of(state)->sides[side]) {
        const w15_piece *piece = w15_piece_of(state, id);
        if (!w15_is_leader(state, id) &&
            (piece->cell != WGI_NO_CELL || piece->status == WG_W15_DUE ||
             piece->status == WG_W15_AWAY))
            return false;
    }
    return true;
}

/* Whether the game ends with the phase that is ending. */
bool wgi_w15_is_over(const wg_state *state)
{
    const bool is_last = w15_phase(state) == WG_W15_RECOVERY &&
                         w15_active(state) == WG_W15_ALLIED &&
                         w15_position_of(state)->turn == w15_tables_of(state)->last_turn;
    return is_last || is_gone(state, WG_W15_FRENCH) || is_gone(state, WG_W15_ALLIED);
}

/* W-76. It gives the points as variants leave them. */
int32_t wgi_w15_award(wg_state *state, int32_t side, int32_t points, const char *rules)
{
    int32_t *total = &w15_position_of(state)->points[side];
    if (points != 0)
        points = W15_PROPOSE(state, WG_EFFECT_SCORE, points, .player = side, .rule = rules);
    *total += points;
    if (wgi_allows_effects(state))
        *total = wgi_max(0, wgi_min(*total, W15_MAX_POINTS));
    return points;
}

/* W-76 */
int32_t wgi_w15_score(const wg_state *state, int32_t side)
{
    const w15_tables *tables = w15_tables_of(state);
    int32_t score = w15_position_of(state)->points[side];
    for (int32_t objective = 0; objective < tables->objective_count; objective++)
        if (w15_controller(state, objective) == side)
            score += tables->objectives[objective].points;
    return score;
}

/* W-77 */
int32_t wgi_w15_margin(const wg_state *state)
{
    return wgi_w15_score(state, WG_W15_FRENCH) - wgi_w15_score(state, WG_W15_ALLIED) +
           w15_tables_of(state)->handicap;
}

void wgi_w15_count_points(wg_state *state)
{
    const int32_t margin = wgi_w15_margin(state);
    WGI_EVENT(state, "points", "W-75 W-76 W-77",
              w15_tables_of(state)->handicap != 0
                  ? "The French score {french} and the Allies {allied}. With a handicap of "
                    "{handicap} the margin is {margin}."
                  : "The French score {french} and the Allies {allied}, so the margin is {margin}.",
              WG_NUMBER("french", wgi_w15_score(state, WG_W15_FRENCH)),
              WG_NUMBER("allied", wgi_w15_score(state, WG_W15_ALLIED)),
              WG_NUMBER("handicap", w15_tables_of(state)->handicap), WG_NUMBER("margin", margin));
    WGI_TELL(state, wg_w15_hooks, game_ending, margin);
    if (abs(margin) >= w15_tables_of(state)->margin)
        wgi_end_game(state, WG_WON, margin > 0 ? WG_W15_FRENCH : WG_W15_ALLIED);
    else
        wgi_end_game(state, WG_DRAWN, WGI_NO_WINNER);
}

/* W-76, W-87: a unit that exits scores its current value, and is no loss. */
void wgi_w15_exit(wg_state *state, int32_t unit, const char *rules)
{
    const int32_t from = w15_cell_of(state, unit);
    if (!w15_may_remove(state, unit, WG_W15_EXITED, rules))
        return;
    const int32_t points =
        wgi_w15_award(state, w15_side_of(state, unit), w15_strength(state, unit), "W-76");
    wgi_w15_lift(state, unit, WG_W15_EXITED);
    WGI_EVENT(state, "exited", rules,
              points == 1 ? "{unit} exits at {from}, for 1 point."
                          : "{unit} exits at {from}, for {points} points.",
              W15_UNIT(state, unit), WG_CELL("from", from), WG_NUMBER("points", points));
}
