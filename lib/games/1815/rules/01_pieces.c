/* Scale, map and pieces: W-1 to W-8. What is fixed is in tables.h; here pieces arrive and fall. */
#include <string.h>

#include "games/1815/rules/rules.h"

/* A unit takes any objective in the hex (W-74), and drives enemy leaders out of it (W-21). */
void wgi_w15_arrive(wg_state *state, int32_t piece, int32_t cell)
{
    const w15_tables *tables = w15_tables_of(state);
    const int32_t side = w15_side_of(state, piece);
    wgi_w15_put(state, piece, cell);
    if (w15_is_leader(state, piece))
        return;
    if (w15_is_to_be_taken(state, side, cell))
        wgi_w15_capture(state, side, cell, "W-74");
    const wgi_set enemy_leaders = wgi_set_and(tables->leaders, tables->sides[1 - side]);
    WGI_EACH_IN (leader, enemy_leaders)
        if (w15_cell_of(state, leader) == cell)
            wgi_w15_displace(state, leader, WGI_NO_CELL, "W-21");
}

/* W-76: the enemy scores each point of combat value that is lost. */
static int32_t concede_points(wg_state *state, int32_t unit, int32_t points)
{
    return wgi_w15_award(state, 1 - w15_side_of(state, unit), points, "W-76");
}

static const char *sentence_for_elimination(const char *rules)
{
    if (strcmp(rules, "W-51") == 0)
        return "{unit} is eliminated at {cell}, having nowhere to retreat to.";
    if (strcmp(rules, "W-59") == 0)
        return "{unit} is eliminated at {cell}, as foot artillery cannot retreat.";
    return "{unit} is eliminated at {cell}.";
}

void wgi_w15_eliminate(wg_state *state, int32_t unit, const char *rules)
{
    w15_piece *piece = w15_piece_of(state, unit);
    if (!w15_may_remove(state, unit, WG_W15_ELIMINATED, rules))
        return;
    const int32_t points = concede_points(state, unit, w15_strength(state, unit));
    WGI_EVENT(state, "eliminated", rules, sentence_for_elimination(rules), W15_UNIT(state, unit),
              WG_CELL("cell", piece->cell), WG_NUMBER("points", points));
    wgi_w15_lift(state, unit, WG_W15_ELIMINATED);
    piece->marks = piece->blown = 0;
}

static void reduce(wg_state *state, int32_t unit, const char *rules)
{
    const uint8_t *values = w15_counter_of(state, unit)->attack;
    const int32_t points = concede_points(state, unit, values[0] - values[1]);
    w15_set_marks(state, unit, WG_W15_REDUCED, true);
    WGI_EVENT(state, "reduced", rules,
              "{unit} loses a step at {cell}, and is reduced to strength {strength}.",
              W15_UNIT(state, unit), WG_CELL("cell", w15_cell_of(state, unit)),
              WG_NUMBER("strength", values[1]), WG_NUMBER("points", points));
}

/* W-8: the first loss reduces a unit, and the second eliminates it. */
void wgi_w15_lose_steps(wg_state *state, int32_t unit, int32_t steps, const char *rules)
{
    steps = W15_PROPOSE(state, WG_EFFECT_LOSS, steps, W15_OF(state, unit), .rule = rules);
    if (steps > 0 && !w15_is_marked(state, unit, WG_W15_REDUCED)) {
        reduce(state, unit, rules);
        steps--;
    }
    if (steps > 0)
        wgi_w15_eliminate(state, unit, rules);
}
