/* Games between bots, on any number of threads. */
#include "ai/match.h"

#include <string.h>

#include "ai/bot.h"
#include "ai/pool.h"
#include "ai/seeds.h"

/* What one worker plays with. */
typedef struct table {
    wg_state *state;
    wg_bot *bots[WGI_MOST_BOTS];
} table;

typedef struct tournament {
    const wg_match *terms;
    const wgi_entrants *entrants;
    int32_t pairings;
    wg_match_game *games;
    table *tables;             /* one for each worker */
    int32_t earlier, reported; /* games, for `progress` */
    wgi_atomic next, played;
    wgi_alarm alarm;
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

static wg_status play_game(const wg_match *terms, wg_state *state, wg_bot *const bots[2],
                           wgi_watch *watch, int32_t index, wg_match_game *game, wg_error *err)
{
    const int32_t number = terms->first_game + index;
    uint64_t digest = 0;
    const uint64_t deal = (uint64_t)wgi_deal_of(terms, index);
    *game = (wg_match_game){.seed = wgi_seed_for(terms->seed, deal, 0),
                            .swapped = terms->keep_sides == 0 && number % 2 == 1};
    for (int32_t bot = 0; bot < 2; bot++)
        wg_bot_seed(bots[bot], wgi_seed_for(terms->seed, (uint64_t)number, 1 + (uint64_t)bot));

    wg_status status = wg_state_reset(state, game->seed, err);
    for (int32_t player; status == WG_OK && (player = wg_state_player(state)) >= 0;
         game->decisions++) {
        wg_action action;
        status = wgi_bot_choose(bots[player ^ game->swapped], watch, state, &action, err);
        if (status == WG_OK && terms->digests != NULL)
            digest = hash_action(digest, state, action);
        if (status == WG_OK)
            status = wg_state_apply(state, action, err);
    }
    game->ending = wg_state_ending(state);
    game->clock = wg_state_clock(state);
    for (int32_t player = 0; player < 2; player++)
        game->scores[player] = wg_state_score(state, player);
    game->winner = wg_state_result(state, 0) > 0 ? 0 : wg_state_result(state, 1) > 0 ? 1 : -1;
    if (terms->digests != NULL)
        terms->digests[index] = hash_result(digest, game);
    return status;
}

/* The queue holds two games of each pairing in turn, so that a stop leaves them level. */
static wg_status play_queued(const tournament *all, const table *at, wgi_watch *watch,
                             int32_t place, wg_error *err)
{
    const int32_t pairing = place / 2 % all->pairings;
    const int32_t index = place / 2 / all->pairings * 2 + place % 2;
    int32_t first = 0;
    int32_t second = 1 + pairing;
    while (second >= all->entrants->count)
        second -= all->entrants->count - 1 - ++first;
    wg_bot *const bots[] = {at->bots[first], at->bots[second]};
    return play_game(all->terms, at->state, bots, watch, index,
                     &all->games[pairing * all->terms->games + index], err);
}

/* On the caller's thread: asks whether to stop, and tells of any more games that are over. */
static void consult_caller(void *user, int32_t worker)
{
    tournament *all = user;
    const wg_match *terms = all->terms;
    const int32_t played = (int32_t)wgi_atomic_get(&all->played);
    if (worker != 0 || wgi_look(&(wgi_watch){.alarm = &all->alarm, .is_callers = true}) != WG_OK ||
        terms->progress == NULL || played == all->reported)
        return;
    all->reported = played;
    const wg_status status = terms->progress(terms->user, all->earlier + played);
    if (status != WG_OK) {
        wg_error why;
        wgi_fail(&why, status, "the match was stopped");
        wgi_raise_alarm(&all->alarm, &why);
    }
}

static void work(void *user, int32_t worker)
{
    tournament *all = user;
    wgi_watch watch = {.alarm = &all->alarm, .is_callers = worker == 0};
    wg_error why = {0};
    const int32_t end = all->pairings * all->terms->games;
    while (wgi_alarm_status(&all->alarm) == WG_OK) {
        const int32_t place = (int32_t)wgi_atomic_add(&all->next, 1);
        if (place >= end)
            break;
        why.status = play_queued(all, &all->tables[worker], &watch, place, &why);
        if (why.status != WG_OK)
            wgi_raise_alarm(&all->alarm, &why);
        wgi_atomic_add(&all->played, 1);
        consult_caller(all, worker);
    }
}

static wg_status set_table(const wg_rules *rules, const tournament *all, table *at, wg_error *err)
{
    const wgi_entrants *entrants = all->entrants;
    wg_status status = wg_state_new_in_mode(rules, 0, all->terms->mode, &at->state, err);
    for (int32_t bot = 0; status == WG_OK && bot < entrants->count; bot++) {
        const wg_strategy *strategy =
            entrants->strategies != NULL ? entrants->strategies[bot] : NULL;
        status = wg_bot_new(rules, entrants->bots[bot], strategy, 0, &at->bots[bot], err);
    }
    return status;
}

static wg_status play_all(const wg_rules *rules, tournament *all, wgi_pool *pool, wg_error *err)
{
    const table *end = all->tables + wgi_pool_workers(pool);
    wg_status status = WG_OK;
    wgi_set_alarm(&all->alarm);
    for (table *at = all->tables;
         status == WG_OK && wgi_alarm_status(&all->alarm) == WG_OK && at < end; at++) {
        status = set_table(rules, all, at, err);
        consult_caller(all, 0);
    }
    if (status == WG_OK) {
        wgi_pool_run(pool, work, consult_caller, all);
        consult_caller(all, 0);
    }

    for (table *at = all->tables; at < end; at++) {
        for (int32_t bot = 0; bot < all->entrants->count; bot++)
            wg_bot_free(at->bots[bot]);
        wg_state_free(at->state);
    }
    return wgi_unless_stopped(&all->alarm, status, err);
}

wg_status wgi_play_pairings(const wg_rules *rules, const wg_match *terms,
                            const wgi_entrants *entrants, int32_t earlier, wg_match_game *games,
                            wg_error *err)
{
    const int32_t pairings = wgi_pairings_among(entrants->count);
    const int32_t workers = wgi_min(terms->threads, pairings * terms->games);
    const wg_allocator *allocator = wg_rules_allocator(rules);
    wgi_pool *pool = wgi_pool_new(allocator, workers);
    tournament all = {.terms = terms,
                      .entrants = entrants,
                      .pairings = pairings,
                      .games = games,
                      .tables = wgi_allocate(allocator, (size_t)workers, sizeof(table)),
                      .earlier = earlier,
                      .alarm = {.interrupt = terms->interrupt, .user = terms->user}};
    const wg_status status = pool != NULL && all.tables != NULL ? play_all(rules, &all, pool, err)
                                                                : wgi_out_of_memory(err);
    wgi_pool_free(pool);
    wgi_release(allocator, all.tables);
    return status;
}

wg_status wgi_play_match(const wg_rules *rules, const wg_match *terms, int32_t earlier,
                         wg_match_game *games, wg_error *err)
{
    const wgi_entrants pair = {2, terms->bots, terms->strategies};
    return wgi_play_pairings(rules, terms, &pair, earlier, games, err);
}

wg_status wgi_read_terms_without_bots(const wg_match *match, wg_match *terms, wg_error *err)
{
    if (!wgi_copy_sized(terms, sizeof *terms, match) || terms->reserved != 0)
        return wgi_fail(err, WG_ERROR_VERSION, "the match uses members from a later release");
    if (terms->games < 1 || terms->first_game < 0 || terms->games > (1 << 30) - terms->first_game ||
        terms->threads < 1 || terms->threads > WG_MAX_THREADS)
        return wgi_fail(
            err, WG_ERROR_ARGUMENT,
            "a match needs its size, games numbered below 2^30, and from 1 to %d threads",
            WG_MAX_THREADS);
    if ((terms->mode & ~WG_WHOLE_MOVES) != 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "a match's mode is 0 or WG_WHOLE_MOVES, not %d",
                        (int)terms->mode);
    return WG_OK;
}

wg_status wgi_read_terms(const wg_match *match, wg_match *terms, wg_error *err)
{
    const wg_status status = wgi_read_terms_without_bots(match, terms, err);
    if (status == WG_OK && (terms->bots[0] == NULL || terms->bots[1] == NULL))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "a match needs two bots");
    return status;
}

wg_status wg_match_play(const wg_rules *rules, const wg_match *match, wg_match_game *games,
                        wg_error *err)
{
    if (rules == NULL || match == NULL || games == NULL)
        return wgi_null_argument(err, __func__);
    wg_match terms;
    const wg_status status = wgi_read_terms(match, &terms, err);
    return status == WG_OK ? wgi_play_match(rules, &terms, 0, games, err) : status;
}
