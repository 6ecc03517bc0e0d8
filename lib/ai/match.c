/* Games between two bots, on any number of threads. */
#include <stdatomic.h>
#include <string.h>
#include <wargame/ai.h>

#include "ai/pool.h"
#include "ai/seeds.h"
#include "base/error.h"

typedef struct table {
    wg_state *state;
    wg_bot *bots[2];
    wg_status status;
    wg_error err;
} table;

typedef struct tournament {
    wg_match terms;
    wg_match_game *games;
    table *tables; /* one for each worker */
    atomic_int next, played;
    atomic_bool stopped;
} tournament;

/* By its text, since a caller's variant may renumber the choices of another. */
static uint64_t hash_action(uint64_t hash, const wg_state *state, wg_action action)
{
    char text[384];
    wg_state_action_text(state, action, text, sizeof text);
    return wgi_hash_bytes(wgi_hash(hash, (uint64_t)wg_state_player(state)), text, strlen(text));
}

static uint64_t hash_result(uint64_t hash, const wg_match_game *game)
{
    const int32_t facts[] = {game->ending, game->winner, game->scores[0], game->scores[1]};
    for (int32_t at = 0; at < WGI_COUNT(facts); at++)
        hash = wgi_hash(hash, (uint64_t)facts[at]);
    return hash;
}

static wg_status play_game(const wg_match *terms, table *at, int32_t index, wg_match_game *game)
{
    const int32_t number = terms->first_game + index;
    uint64_t digest = 0;
    const bool swaps = terms->keep_sides == 0;
    const uint64_t deal = (uint64_t)(swaps ? number / 2 : number);
    *game = (wg_match_game){.seed = wgi_seed_for(terms->seed, deal, 0),
                            .swapped = swaps && number % 2 == 1};
    for (int32_t bot = 0; bot < 2; bot++)
        wg_bot_seed(at->bots[bot], wgi_seed_for(terms->seed, (uint64_t)number, 1 + (uint64_t)bot));

    wg_status status = wg_state_reset(at->state, game->seed, &at->err);
    for (int32_t player; status == WG_OK && (player = wg_state_player(at->state)) >= 0;
         game->decisions++) {
        wg_action action;
        status = wg_bot_choose(at->bots[player ^ game->swapped], at->state, &action, &at->err);
        if (status == WG_OK && terms->digests != NULL)
            digest = hash_action(digest, at->state, action);
        if (status == WG_OK)
            status = wg_state_apply(at->state, action, &at->err);
    }
    game->ending = wg_state_ending(at->state);
    game->clock = wg_state_clock(at->state);
    for (int32_t player = 0; player < 2; player++)
        game->scores[player] = wg_state_score(at->state, player);
    game->winner = wg_state_result(at->state, 0) > 0   ? 0
                   : wg_state_result(at->state, 1) > 0 ? 1
                                                       : -1;
    if (terms->digests != NULL)
        terms->digests[index] = hash_result(digest, game);
    return status;
}

static void work(void *user, int32_t worker)
{
    tournament *all = user;
    const wg_match *terms = &all->terms;
    table *at = &all->tables[worker];
    for (int32_t index; !all->stopped && (index = all->next++) < terms->games;) {
        at->status = play_game(terms, at, index, &all->games[index]);
        const int32_t played = ++all->played;
        if (at->status == WG_OK && worker == 0 && terms->progress != NULL) {
            const wg_status status = terms->progress(terms->user, played);
            if (status != WG_OK)
                at->status = wgi_fail(&at->err, status, "the match was stopped");
        }
        if (at->status != WG_OK)
            all->stopped = true;
    }
}

static wg_status set_table(const wg_rules *rules, const wg_match *terms, table *at, wg_error *err)
{
    wg_status status = wg_state_new(rules, 0, &at->state, err);
    for (int32_t bot = 0; status == WG_OK && bot < 2; bot++)
        status =
            wg_bot_new(rules, terms->bots[bot], terms->strategies[bot], 0, &at->bots[bot], err);
    return status;
}

static wg_status play_all(const wg_rules *rules, tournament *all, wgi_pool *pool, wg_error *err)
{
    const table *end = all->tables + wgi_pool_workers(pool);
    wg_status status = WG_OK;
    for (table *at = all->tables; status == WG_OK && at < end; at++)
        status = set_table(rules, &all->terms, at, err);
    if (status == WG_OK)
        wgi_pool_run(pool, work, all);

    for (table *at = all->tables; at < end; at++) {
        if (status == WG_OK && at->status != WG_OK && err != NULL)
            *err = at->err;
        status = status != WG_OK ? status : at->status;
        wg_bot_free(at->bots[0]);
        wg_bot_free(at->bots[1]);
        wg_state_free(at->state);
    }
    return status;
}

wg_status wg_match_play(const wg_rules *rules, const wg_match *match, wg_match_game *games,
                        wg_error *err)
{
    if (rules == NULL || match == NULL || games == NULL)
        return wgi_null_argument(err, __func__);
    tournament all = {.games = games};
    const wg_match *terms = &all.terms;
    if (!wgi_copy_sized(&all.terms, sizeof all.terms, match))
        return wgi_fail(err, WG_ERROR_VERSION, "the match uses members from a later release");
    if (terms->games < 1 || terms->first_game < 0 || terms->games > (1 << 30) - terms->first_game ||
        terms->threads < 1 || terms->threads > WG_MAX_THREADS)
        return wgi_fail(
            err, WG_ERROR_ARGUMENT,
            "a match needs its size, games numbered below 2^30, and from 1 to %d threads",
            WG_MAX_THREADS);

    const wg_allocator *allocator = wg_rules_allocator(rules);
    wgi_pool *pool = wgi_pool_new(allocator, wgi_min(terms->threads, terms->games));
    all.tables = wgi_allocate(allocator, (size_t)terms->threads, sizeof *all.tables);
    const wg_status status = pool != NULL && all.tables != NULL ? play_all(rules, &all, pool, err)
                                                                : wgi_out_of_memory(err);
    wgi_pool_free(pool);
    wgi_release(allocator, all.tables);
    return status;
}
