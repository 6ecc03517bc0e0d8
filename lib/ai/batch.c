/* Stepping many states in one call. */
#include <wargame/ai.h>

#include "ai/bot.h"
#include "ai/pool.h"
#include "ai/seeds.h"

#define MAX_STATES (1 << 20)
#define ACTIONS_A_CHECKPOINT 18

/* What a slot's seeds follow from. */
typedef struct counters {
    uint64_t games;   /* started so far */
    uint64_t replies; /* runs of the opponent's actions in this game */
} counters;

/*
 * If any state fails, all go back to where the call found them. A copy before every step would be
 * costly, so where play can be repeated a slot keeps an older copy, and the actions taken since.
 */
typedef struct slot {
    wg_state *state, *checkpoint;
    counters counters, counters_before;
    wg_action actions[ACTIONS_A_CHECKPOINT];
    int16_t taken, taken_before;
    bool is_repeatable; /* those actions are all that has happened */
} slot;

/* Who plays the side that the caller does not. */
typedef struct opponent {
    wg_bot **bots;        /* one for each worker; NULL if the caller plays both sides */
    int32_t callers_side; /* a player, or WG_ALTERNATE */
} opponent;

/* A worker's run of slots, and how far it got. */
typedef struct share {
    int32_t first, end, reached;
    wgi_watch watch;
    wg_status status;
    wg_error err;
} share;

struct wg_batch {
    wg_allocator allocator;
    wgi_pool *pool;
    share *shares;
    opponent opponent;
    uint64_t seed;
    size_t observation_size, action_count, prefetched_bytes;

    /* The call in progress. */
    wg_status (*change)(wg_batch *batch, int32_t index, int32_t worker, wg_error *err);
    const wg_action *actions;
    wg_batch_arrays arrays;
    wgi_alarm alarm;

    int32_t count;
    slot slots[];
};

static int32_t opponents_side(const wg_batch *batch, int32_t index)
{
    const int32_t side = batch->opponent.callers_side;
    return side != WG_ALTERNATE
               ? 1 - side
               : (int32_t)((batch->slots[index].counters.games + (uint64_t)index) % 2);
}

/* Bots are shared by a worker's slots, so each run of actions has a seed of its own. */
static wg_status let_opponent_play(wg_batch *batch, int32_t index, int32_t worker, wg_error *err)
{
    slot *at = &batch->slots[index];
    if (batch->opponent.bots == NULL)
        return WG_OK;
    const int32_t side = opponents_side(batch, index);
    if (wg_state_player(at->state) != side)
        return WG_OK;

    at->is_repeatable = false;
    wg_bot *bot = batch->opponent.bots[worker];
    const uint64_t game = wgi_seed_for(batch->seed, (uint64_t)index, at->counters.games - 1);
    wg_bot_seed(bot, wgi_hash(game, at->counters.replies++));
    wg_status status = WG_OK;
    while (status == WG_OK && wg_state_player(at->state) == side) {
        wg_action action = 0;
        status = wgi_bot_choose(bot, &batch->shares[worker].watch, at->state, &action, err);
        if (status == WG_OK)
            status = wg_state_apply(at->state, action, err);
    }
    return status;
}

static wg_status set_up(wg_batch *batch, int32_t index, const wg_state *start, wg_error *err)
{
    slot *at = &batch->slots[index];
    const uint64_t seed = wgi_seed_for(batch->seed, (uint64_t)index, at->counters.games);
    at->counters = (counters){.games = at->counters.games + 1};
    at->is_repeatable = false;
    if (start == NULL)
        return wg_state_reset(at->state, seed, err);
    const wg_status status = wg_state_copy(at->state, start, err);
    return status == WG_OK ? wg_state_set_mode(at->state, 0, err) : status;
}

/* A game can be over before the caller's first decision. Those are skipped. */
static wg_status next_game(wg_batch *batch, int32_t index, int32_t worker, const wg_state *start,
                           wg_error *err)
{
    for (int32_t tries = 0; tries < 1000; tries++) {
        wg_status status = set_up(batch, index, tries == 0 ? start : NULL, err);
        if (status == WG_OK)
            status = let_opponent_play(batch, index, worker, err);
        if (status != WG_OK || wg_state_player(batch->slots[index].state) != WG_GAME_OVER)
            return status;
    }
    return wgi_fail(err, WG_ERROR_ARGUMENT,
                    "games under these rules end before the caller has a decision");
}

static WGI_INLINE void write_ending(const wg_batch *batch, size_t index, int32_t ending)
{
    const wg_batch_arrays *to = &batch->arrays;
    const wg_state *state = batch->slots[index].state;
    if (to->ended != NULL)
        to->ended[index] = ending != WG_PLAYING && ending != WG_CUT_SHORT;
    if (to->truncated != NULL)
        to->truncated[index] = ending == WG_CUT_SHORT;
    if (ending == WG_PLAYING) {
        if (to->rewards != NULL)
            to->rewards[2 * index] = to->rewards[2 * index + 1] = 0;
        return;
    }
    for (int32_t player = 0; player < 2; player++) {
        const size_t place = 2 * index + (size_t)player;
        if (to->rewards != NULL)
            to->rewards[place] = (float)wg_state_result(state, player);
        if (to->last_observations != NULL)
            wg_state_observe(state, player, to->last_observations + place * batch->observation_size,
                             (int32_t)batch->observation_size);
    }
}

static WGI_INLINE void write_position(const wg_batch *batch, size_t index)
{
    const wg_batch_arrays *to = &batch->arrays;
    const wg_state *state = batch->slots[index].state;
    const int32_t player = wg_state_player(state);
    const size_t size = batch->observation_size;
    if (to->players != NULL)
        to->players[index] = player;
    if (to->masks != NULL)
        wg_state_mask(state, to->masks + index * batch->action_count, (int32_t)batch->action_count);
    if (to->observations != NULL)
        wg_state_observe(state, player, to->observations + index * size, (int32_t)size);
    if (to->float_observations != NULL)
        wg_state_observe_floats(state, player, to->float_observations + index * size,
                                (int32_t)size);
}

static wg_status first_game(wg_batch *batch, int32_t index, int32_t worker, wg_error *err)
{
    batch->slots[index].counters.games = 0;
    return next_game(batch, index, worker, NULL, err);
}

static wg_status step(wg_batch *batch, int32_t index, int32_t worker, wg_error *err)
{
    slot *at = &batch->slots[index];
    wg_state *state = at->state;
    at->actions[at->taken++] = batch->actions[index];
    wg_status status = wg_state_apply(state, batch->actions[index], err);
    if (status == WG_OK && batch->opponent.bots != NULL)
        status = let_opponent_play(batch, index, worker, err);
    if (status != WG_OK)
        return status;
    const int32_t ending = wg_state_ending(state);
    write_ending(batch, (size_t)index, ending);
    if (ending != WG_PLAYING)
        status = next_game(batch, index, worker, NULL, err);
    if (status == WG_OK)
        write_position(batch, (size_t)index);
    return status;
}

/* A caller's variant may fail or have side effects, so play under one is never repeated. */
static void remember(slot *at)
{
    if (!at->is_repeatable || at->taken == ACTIONS_A_CHECKPOINT) {
        wg_state_copy(at->checkpoint, at->state, NULL);
        at->taken = 0;
        at->is_repeatable = !wg_rules_has_callers_variant(wg_state_rules(at->state));
    }
    at->taken_before = at->taken;
    at->counters_before = at->counters;
}

static void go_back(slot *at)
{
    wg_state_copy(at->state, at->checkpoint, NULL);
    for (at->taken = 0; at->taken < at->taken_before; at->taken++)
        wg_state_apply(at->state, at->actions[at->taken], NULL);
    at->counters = at->counters_before;
}

static void share_equally(wg_batch *batch)
{
    const int64_t workers = wgi_pool_workers(batch->pool);
    for (int64_t worker = 0; worker < workers; worker++) {
        batch->shares[worker].first = (int32_t)(batch->count * worker / workers);
        batch->shares[worker].end = (int32_t)(batch->count * (worker + 1) / workers);
        batch->shares[worker].watch =
            (wgi_watch){.alarm = &batch->alarm, .is_callers = worker == 0};
    }
}

/*
 * Cores differ in speed, and a call lasts as long as its slowest worker. So after each step a
 * worker hands a few slots to a neighbour who finished sooner. Most stay in their core's cache.
 */
static void even_out_shares(wg_batch *batch)
{
    const int32_t workers = wgi_pool_workers(batch->pool);
    const int32_t few = wgi_max(1, batch->count / workers / 128);
    for (int32_t worker = 0; worker + 1 < workers; worker++) {
        share *own = &batch->shares[worker];
        share *next = own + 1;
        const int32_t border =
            own->end + (wgi_pool_was_slower_than_next(batch->pool, worker) ? -few : few);
        if (own->first < border && border < next->end)
            own->end = next->first = border;
    }
}

/* A large batch's arrays push its states out of the nearer caches. The start is the most used. */
static WGI_INLINE void fetch_next(const wg_batch *batch, int32_t index, int32_t end)
{
    const size_t bytes = index + 1 < end ? batch->prefetched_bytes : 0;
    WGI_UNROLL(4)
    for (size_t at = 0; at < bytes; at += 64)
        WGI_PREFETCH((const char *)batch->slots[index + 1].state + at);
}

/* Nothing changes, so nothing can fail or need be remembered. */
static void observe(void *user, int32_t worker)
{
    const wg_batch *batch = user;
    const int32_t end = batch->shares[worker].end;
    for (int32_t index = batch->shares[worker].first; index < end; index++) {
        fetch_next(batch, index, end);
        write_ending(batch, (size_t)index, WG_PLAYING);
        write_position(batch, (size_t)index);
    }
}

static void work(void *user, int32_t worker)
{
    wg_batch *batch = user;
    share *own = &batch->shares[worker];
    const int32_t end = own->end;

    wg_status status = batch->alarm.status;
    int32_t index = own->first;
    for (; status == WG_OK && index < end; index++) {
        fetch_next(batch, index, end);
        remember(&batch->slots[index]);
        status = batch->change(batch, index, worker, &own->err);
        if (status == WG_OK && index % 64 == 63)
            status = wgi_look(&own->watch);
    }
    own->reached = index;
    own->status = status;
}

static void look(void *user, int32_t worker)
{
    wg_batch *batch = user;
    (void)wgi_look(&batch->shares[worker].watch);
}

static wg_status run(wg_batch *batch, wg_error *err)
{
    wgi_set_alarm(&batch->alarm);
    wgi_pool_run(batch->pool, work, batch->alarm.interrupt != NULL ? look : NULL, batch);
    const share *end = batch->shares + wgi_pool_workers(batch->pool);
    const share *failed = batch->shares;
    while (failed < end && failed->status == WG_OK)
        failed++;
    if (failed == end && batch->alarm.status == WG_OK) {
        even_out_shares(batch);
        return WG_OK;
    }

    for (const share *done = batch->shares; done < end; done++)
        for (int32_t index = done->first; index < done->reached; index++)
            go_back(&batch->slots[index]);
    if (batch->alarm.status != WG_OK)
        return wgi_unless_stopped(&batch->alarm, WG_OK, err);
    wgi_fail(err, failed->status, "state %d of the batch: %s", (int)failed->reached - 1,
             failed->err.message);
    wgi_error_cite(err, failed->err.rule);
    return failed->status;
}

wg_status wg_batch_reset(wg_batch *batch, uint64_t seed, wg_error *err)
{
    if (batch == NULL)
        return wgi_null_argument(err, __func__);
    const uint64_t old_seed = batch->seed;
    batch->seed = seed;
    batch->change = first_game;
    const wg_status status = run(batch, err);
    if (status != WG_OK)
        batch->seed = old_seed;
    return status;
}

wg_status wg_batch_restart(wg_batch *batch, int32_t index, const wg_state *start, wg_error *err)
{
    if (batch == NULL)
        return wgi_null_argument(err, __func__);
    if (!wgi_below(index, batch->count))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the batch has states 0 to %d, not %d",
                        (int)batch->count - 1, (int)index);
    if (wg_state_player(start) == WG_GAME_OVER)
        return wgi_forbid(err, NULL, "the game to start from is over");
    remember(&batch->slots[index]);
    wgi_set_alarm(&batch->alarm);
    wg_status status = next_game(batch, index, 0, start, err);
    status = wgi_unless_stopped(&batch->alarm, status, err);
    if (status != WG_OK)
        go_back(&batch->slots[index]);
    return status;
}

void wg_batch_set_interrupt(wg_batch *batch, wg_interrupt interrupt, void *user)
{
    if (batch != NULL) {
        batch->alarm.interrupt = interrupt;
        batch->alarm.user = user;
    }
}

static void free_bots(const wg_batch *batch, wg_bot **bots)
{
    for (int32_t worker = 0; bots != NULL && worker < wgi_pool_workers(batch->pool); worker++)
        wg_bot_free(bots[worker]);
    wgi_release(&batch->allocator, bots);
}

/* The caller frees `out`, whatever the status. */
static wg_status make_bots(const wg_batch *batch, const char *spec, const wg_strategy *strategy,
                           wg_bot ***out, wg_error *err)
{
    const wg_rules *rules = wg_state_rules(batch->slots[0].state);
    const int32_t workers = wgi_pool_workers(batch->pool);
    wg_bot **bots = *out = wgi_allocate(&batch->allocator, (size_t)workers, sizeof(wg_bot *));
    if (bots == NULL)
        return wgi_out_of_memory(err);
    wg_status status = WG_OK;
    for (int32_t worker = 0; status == WG_OK && worker < workers; worker++)
        status = wg_bot_new(rules, spec, strategy, 0, &bots[worker], err);
    return status;
}

wg_status wg_batch_set_opponent(wg_batch *batch, const char *bot, const wg_strategy *strategy,
                                int32_t player, wg_error *err)
{
    if (batch == NULL)
        return wgi_null_argument(err, __func__);
    if (player != WG_ALTERNATE && !wgi_below(player, 2))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the caller is player 0, 1 or WG_ALTERNATE, not %d",
                        (int)player);
    const opponent old = batch->opponent;
    opponent chosen = {.callers_side = player};
    wg_status status = bot != NULL ? make_bots(batch, bot, strategy, &chosen.bots, err) : WG_OK;
    if (status == WG_OK) {
        batch->opponent = chosen;
        status = wg_batch_reset(batch, batch->seed, err);
    }
    batch->opponent = status == WG_OK ? chosen : old;
    free_bots(batch, status == WG_OK ? old.bots : chosen.bots);
    return status;
}

static wg_status take_arrays(wg_batch *batch, const wg_batch_arrays *arrays, wg_error *err)
{
    if (!wgi_copy_sized(&batch->arrays, sizeof batch->arrays, arrays))
        return wgi_fail(err, WG_ERROR_VERSION, "the arrays include some from a later release");
    if (batch->arrays.size == 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the arrays need their size");
    return WG_OK;
}

wg_status wg_batch_observe(wg_batch *batch, const wg_batch_arrays *arrays, wg_error *err)
{
    if (batch == NULL || arrays == NULL)
        return wgi_null_argument(err, __func__);
    const wg_status status = take_arrays(batch, arrays, err);
    if (status == WG_OK)
        wgi_pool_run(batch->pool, observe, NULL, batch);
    return status;
}

wg_status wg_batch_step(wg_batch *batch, const wg_action *actions, const wg_batch_arrays *arrays,
                        wg_error *err)
{
    if (batch == NULL || actions == NULL || arrays == NULL)
        return wgi_null_argument(err, __func__);
    batch->actions = actions;
    batch->change = step;
    const wg_status status = take_arrays(batch, arrays, err);
    return status == WG_OK ? run(batch, err) : status;
}

const wg_state *wg_batch_state(const wg_batch *batch, int32_t index)
{
    return batch != NULL && wgi_below(index, batch->count) ? batch->slots[index].state : NULL;
}

void wg_batch_free(wg_batch *batch)
{
    if (batch == NULL)
        return;
    free_bots(batch, batch->opponent.bots);
    wgi_pool_free(batch->pool);
    for (int32_t index = 0; index < batch->count; index++) {
        wg_state_free(batch->slots[index].state);
        wg_state_free(batch->slots[index].checkpoint);
    }
    const wg_allocator allocator = batch->allocator;
    wgi_release(&allocator, batch->shares);
    wgi_release(&allocator, batch);
}

wg_status wg_batch_new(const wg_rules *rules, int32_t count, int32_t threads, uint64_t seed,
                       wg_batch **out, wg_error *err)
{
    if (rules == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    if (count < 1 || count > MAX_STATES || threads < 1 || threads > WG_MAX_THREADS)
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "a batch has from 1 to %d states, and from 1 to %d threads", MAX_STATES,
                        WG_MAX_THREADS);
    const wg_allocator *allocator = wg_rules_allocator(rules);
    wg_batch *batch = wgi_allocate(allocator, 1, sizeof *batch + (size_t)count * sizeof(slot));
    if (batch == NULL)
        return wgi_out_of_memory(err);
    batch->allocator = *allocator;
    batch->count = count;
    batch->prefetched_bytes = (size_t)wgi_min(wg_rules_state_size(rules), 1024);
    batch->observation_size = (size_t)wg_rules_observation_size(rules);
    batch->action_count = (size_t)wg_rules_action_count(rules);
    batch->pool = wgi_pool_new(allocator, wgi_min(threads, count));
    batch->shares = wgi_allocate(allocator, (size_t)threads, sizeof *batch->shares);

    wg_status status =
        batch->pool != NULL && batch->shares != NULL ? WG_OK : wgi_out_of_memory(err);
    for (slot *at = batch->slots; status == WG_OK && at < batch->slots + count; at++) {
        status = wg_state_new(rules, 0, &at->state, err);
        if (status == WG_OK)
            status = wg_state_clone(at->state, &at->checkpoint, err);
    }
    if (status == WG_OK) {
        share_equally(batch);
        status = wg_batch_reset(batch, seed, err);
    }
    if (status == WG_OK)
        *out = batch;
    else
        wg_batch_free(batch);
    return status;
}
