/* The legal moves and the zones of control in play, against trying every piece and every step. */
#include "games/1815/rules/rules.h"
#include "support/test.h"

static bool can_step(const wg_state *state, const w15_mover *mover, int direction)
{
    int32_t cost;
    return wgi_is_allowed(wgi_w15_objection_to_step(state, mover, direction, &cost));
}

static bool can_move(const wg_state *state, int piece)
{
    if (!wgi_is_allowed(wgi_w15_objection_to_moving(state, piece)))
        return false;
    const w15_mover mover = wgi_w15_mover_at_rest(state, piece);
    int32_t cost;
    for (int cell = 0; mover.cell == WGI_NO_CELL && cell < state->rules->grid.count; cell++)
        if (wgi_is_allowed(wgi_w15_objection_to_entry(state, &mover, cell, &cost)))
            return true;
    for (int direction = 0; mover.cell != WGI_NO_CELL && direction < W15_DIRECTIONS; direction++)
        if (can_step(state, &mover, direction))
            return true;
    return wgi_is_allowed(wgi_w15_objection_to_exit(state, &mover)) ||
           wgi_is_allowed(wgi_w15_objection_to_leaving(state, &mover));
}

static void check_pieces(const wg_state *state, int side)
{
    for (int piece = 0; piece < state->rules->piece_count; piece++)
        REQUIRE(wgi_is_offered(state, W15_FIRST_PIECE + piece) ==
                    (w15_side_of(state, piece) == side && can_move(state, piece)),
                "%s is wrongly offered or left out", w15_id(state, piece));
}

static void check_steps(const wg_state *state, const wgi_step *step)
{
    const w15_mover mover = wgi_w15_mover_in(state, step);
    for (int direction = 0; mover.cell != WGI_NO_CELL && direction < W15_DIRECTIONS; direction++)
        REQUIRE(wgi_is_offered(state, W15_FIRST_DIRECTION + direction) ==
                    can_step(state, &mover, direction),
                "direction %d of %s is wrongly offered or left out", direction,
                w15_id(state, mover.piece));
}

/* The invariants include that the hexes and zones of both sides are what a fresh count gives. */
static void compare_in_play(const wg_rules *rules, long decisions)
{
    wg_error err;
    wg_rng rng;
    wg_rng_seed(&rng, 1815);
    wg_state *state = new_state(rules, 1, 0);
    long lists = 0;
    for (long decision = 0; decision < decisions; decision++) {
        if (play_randomly(state, &rng, 1) == 0)
            REQUIRE_OK(wg_state_reset(state, wg_rng_next(&rng), &err));
        const int kind = state->depth > 0 ? wgi_top(state)->kind : W15_STEP_PHASE;
        if (kind == W15_STEP_MOVE_HEX)
            check_steps(state, wgi_top(state));
        if (kind != W15_STEP_MOVE)
            continue;
        set_context("%s, decision %ld", wg_rules_spec(rules), decision);
        check_pieces(state, wgi_top(state)->player);
        REQUIRE_OK(wg_state_check(state, &err));
        lists++;
    }
    ck_assert_int_gt(lists, decisions / 10);
    wg_state_free(state);
}

static const char *const specs[] = {"1815:waterloo", "1815:campaign+off-board-movement"};

TEST_EACH(the_legal_moves_are_those_that_no_rule_bars, COUNT_OF(specs))
{
    wg_rules *rules = rules_from_spec(specs[_i]);
    compare_in_play(rules, scaled(15000));
    wg_rules_free(rules);
}

TEST(so_they_are_on_a_crowded_map)
{
    char *text = read_file("tests/games/1815/pins.txt");
    wg_rules *rules = rules_from_text(text);
    compare_in_play(rules, scaled(50000));
    wg_rules_free(rules);
    free(text);
}
