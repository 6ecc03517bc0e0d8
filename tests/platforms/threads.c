/* Uses all that the library asks of a system: threads, their stacks, timed waits and the clock. */
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wargame/ai.h>

enum {
    GAMES = 4
};

static _Thread_local bool is_callers_thread;
static atomic_bool has_worker_chosen;
static wg_error err;

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "not so: %s. %s\n", what, err.message);
        exit(1);
    }
}

static void use_a_megabyte(void)
{
    volatile char deep[1 << 20];
    for (size_t left = sizeof deep; left > 0; left -= 1024)
        deep[left - 1] = 1;
}

/* The caller's thread waits here until a worker has shown how deep its stack is. */
static wg_status choose_deep(void *user, wg_state *state, wg_rng *rng, wg_action *out)
{
    void (*volatile const not_in_line)(void) = use_a_megabyte;
    (void)user;
    (void)rng;
    if (is_callers_thread) {
        while (!has_worker_chosen)
            continue;
    } else {
        not_in_line();
        has_worker_chosen = true;
    }
    wg_state_legal(state, out, 1);
    return WG_ERROR_STOPPED;
}

static void check_workers(const wg_rules *rules, wg_match match)
{
    wg_match_game games[GAMES];
    const wg_strategy deep = {.size = sizeof deep, .choose = choose_deep};
    match.bots[0] = match.bots[1] = "custom";
    match.strategies[0] = match.strategies[1] = &deep;
    require(wg_match_play(rules, &match, games, &err) == WG_ERROR_STOPPED, "a worker chose");
}

static void check_same_games(const wg_rules *rules, wg_match match)
{
    wg_match_game games[GAMES];
    uint64_t together[GAMES], alone[GAMES];
    match.digests = together;
    require(wg_match_play(rules, &match, games, &err) == WG_OK, "threads play");
    match.digests = alone;
    match.threads = 1;
    require(wg_match_play(rules, &match, games, &err) == WG_OK, "one thread plays");
    require(memcmp(together, alone, sizeof alone) == 0, "threads change no game");
}

/* It is asked again only as the clock moves. */
static wg_status stop_at_last(void *askings_left)
{
    return --*(int *)askings_left > 0 ? WG_OK : WG_ERROR_STOPPED;
}

static void check_clock(const wg_rules *rules, wg_match match)
{
    wg_match_game games[GAMES];
    int askings_left = 10;
    match.bots[0] = match.bots[1] = "mcts:ms=60000";
    match.interrupt = stop_at_last;
    match.user = &askings_left;
    require(wg_match_play(rules, &match, games, &err) == WG_ERROR_STOPPED, "a long call stops");
}

int main(void)
{
    is_callers_thread = true;
    const wg_match match = {
        .size = sizeof match, .games = GAMES, .threads = GAMES, .bots = {"expert", "random"}};
    wg_rules *duel = NULL, *battle = NULL;
    require(wg_rules_new("battle-cry:picket-duel", &duel, &err) == WG_OK &&
                wg_rules_new("battle-cry", &battle, &err) == WG_OK,
            "the rules are built");
    check_same_games(duel, match);
    check_workers(duel, match);
    check_clock(battle, match);
    wg_rules_free(battle);
    wg_rules_free(duel);
    puts("Threads work.");
    return 0;
}
