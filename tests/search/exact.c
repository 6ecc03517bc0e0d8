/*
 * A search that knows nothing must reach the exact values of picket-duel. There a hand is one card,
 * which is shown before its owner has any choice. So nobody can bluff, and expectimax is right, if
 * each choice is made once for all the worlds that look alike to the mover.
 */
#include <math.h>

#include "driver.h"

#define MAX_WORLDS 64

typedef struct belief {
    int count;
    wg_state *states[MAX_WORLDS];
    double chances[MAX_WORLDS];
} belief;

/* Adds every way that chance can go on from a state, and takes over the state. */
static void add_worlds(belief *to, wg_state *state, double chance)
{
    if (wg_state_player(state) != WG_CHANCE) {
        REQUIRE(to->count < MAX_WORLDS, "too many worlds");
        to->states[to->count] = state;
        to->chances[to->count++] = chance;
        return;
    }
    wg_action outcomes[8];
    uint64_t weights[8];
    uint64_t total = 0;
    const int32_t count = wg_state_outcomes(state, outcomes, weights, 8);
    for (int32_t at = 0; at < count; at++)
        total += weights[at];
    for (int32_t at = 0; at < count; at++) {
        wg_state *next = clone_of(state);
        wg_state_apply(next, outcomes[at], NULL);
        add_worlds(to, next, chance * (double)weights[at] / (double)total);
    }
    wg_state_free(state);
}

static bool look_alike(const wg_state *one, const wg_state *other)
{
    const int32_t player = wg_state_player(one);
    if (player != wg_state_player(other) || player == WG_GAME_OVER)
        return player == wg_state_player(other);
    uint8_t seen[2][4096];
    const int32_t size = wg_state_observe(one, player, seen[0], sizeof *seen);
    REQUIRE(size > 0, "the observation does not fit");
    wg_state_observe(other, player, seen[1], size);
    return memcmp(seen[0], seen[1], (size_t)size) == 0;
}

/* Takes out the worlds that look like the first. */
static belief take_alike(belief *from)
{
    belief alike = {0};
    const wg_state *first = from->states[0];
    const int count = from->count;
    from->count = 0;
    for (int at = 0; at < count; at++) {
        belief *to = look_alike(first, from->states[at]) ? &alike : from;
        to->states[to->count] = from->states[at];
        to->chances[to->count++] = from->chances[at];
    }
    return alike;
}

static void free_belief(belief *worlds)
{
    for (int at = 0; at < worlds->count; at++)
        wg_state_free(worlds->states[at]);
}

static double best_play(const belief *alike);

/* These give player 0's result, weighted by the worlds' chances. */
static double after_action(const belief *alike, wg_action action)
{
    belief next = {0};
    for (int at = 0; at < alike->count; at++) {
        wg_state *state = clone_of(alike->states[at]);
        wg_error err;
        REQUIRE_OK(wg_state_apply(state, action, &err));
        add_worlds(&next, state, alike->chances[at]);
    }
    double sum = 0;
    while (next.count > 0) {
        belief part = take_alike(&next);
        sum += best_play(&part);
        free_belief(&part);
    }
    return sum;
}

static double best_play(const belief *alike)
{
    const int32_t player = wg_state_player(alike->states[0]);
    if (player == WG_GAME_OVER) {
        double sum = 0;
        for (int at = 0; at < alike->count; at++)
            sum += alike->chances[at] * wg_state_result(alike->states[at], 0);
        return sum;
    }
    wg_action actions[8];
    const int32_t count = wg_state_legal(alike->states[0], actions, 8);
    double best = after_action(alike, actions[0]);
    for (int32_t at = 1; at < count; at++)
        best = (player == 0 ? fmax : fmin)(best, after_action(alike, actions[at]));
    return best;
}

/* The Union has played an Assault, and is to say where its picket goes. */
static belief first_move(const wg_rules *rules)
{
    belief deals = {0};
    belief moves = {0};
    add_worlds(&deals, new_state(rules, 0, WG_EXPLICIT_CHANCE), 1);
    double total = 0;
    for (int at = 0; at < deals.count; at++) {
        wg_state *state = deals.states[at];
        wg_action play;
        if (wg_state_parse_action(state, "play assault-centre", &play, NULL) != WG_OK ||
            wg_state_apply(state, play, NULL) != WG_OK) {
            wg_state_free(state);
            continue;
        }
        wg_state_apply(state, action_named(state, "move 2,2"), NULL);
        add_worlds(&moves, state, deals.chances[at]);
        total += deals.chances[at];
    }
    for (int at = 0; at < moves.count; at++)
        moves.chances[at] /= total;
    return moves;
}

/*
 * A die hits one time in three, so one die wins 1/3 and two win 5/9. With two turns the other side
 * answers a miss with two dice from either hex, if it holds one of the two Assaults among the three
 * cards that are left.
 */
TEST_EACH(expectimax_agrees_with_the_rules, 2)
{
    wg_rules *rules = rules_from_spec(_i == 0 ? "battle-cry:picket-duel+turn-cap=1"
                                              : "battle-cry:picket-duel+turn-cap=2");
    belief root = first_move(rules);
    const double answer = _i == 0 ? 0 : 2.0 / 3 * 5 / 9;
    ck_assert_double_eq_tol(after_action(&root, action_named(root.states[0], "to 1,1")),
                            5.0 / 9 - 4.0 / 9 * answer, 1e-9);
    ck_assert_double_eq_tol(after_action(&root, action_named(root.states[0], "to 2,2")),
                            1.0 / 3 - 2.0 / 3 * answer, 1e-9);
    free_belief(&root);
    wg_rules_free(rules);
}

/* A result's standard error is under 0.007 here. Exploring costs each side a little too. */
TEST_EACH(values_reach_the_exact_ones, 8)
{
    static const int turns[] = {1, 2, 3, 6};
    char *spec = formatted("battle-cry:picket-duel+turn-cap=%d", turns[_i / 2]);
    wg_rules *rules = rules_from_spec(spec);
    belief root = first_move(rules);
    const double exact = best_play(&root);

    driver d = open_driver(
        rules, (wg_search_settings){.roots = 1, .simulations = 40000, .method = _i % 2});
    drive(&d, root.states, 1, 1, know_nothing);
    ck_assert_double_eq_tol(d.results.values[0], exact, 0.025);
    ck_assert_double_eq_tol(after_action(&root, d.results.actions[0]), exact, 1e-9);
    ck_assert_double_gt(d.results.policy[d.results.actions[0]], 0.9);

    close_driver(&d);
    free_belief(&root);
    wg_rules_free(rules);
    free(spec);
}
