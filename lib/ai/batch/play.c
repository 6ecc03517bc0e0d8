/* Stepping and restarting a batch's games. */
#include "ai/batch/rows.h"
#include "ai/batch/shares.h"
#include "ai/seeds.h"

/* What a restart puts in place of the game that would have come next. */
typedef struct opening {
    const wg_state *start; /* NULL for a new game */
    bool has_seed;
    uint64_t seed;
    int32_t viewer; /* for whom a seed resamples `start` */
} opening;

static int32_t opponents_side(const wg_batch *batch, int32_t index)
{
    const int32_t side = batch->opponent.callers_side;
    return side != WG_ALTERNATE
               ? 1 - side
               : (int32_t)((batch->slots[index].counters.games + (uint64_t)index) % 2);
}

/* Bots are shared by a worker's slots, so each run of actions has a seed of its own. */
static wg_status let_opponent_play(wg_batch *batch, int32_t index, wgi_share *share)
{
    wgi_slot *slot = &batch->slots[index];
    wg_state *state = slot->seat.state;
    const int32_t side = opponents_side(batch, index);
    if (wg_state_player(state) != side)
        return WG_OK;

    slot->is_repeatable = false;
    wg_bot *bot = wgi_bot_for(batch, batch->opponent.bots, index, share);
    const uint64_t game =
        wgi_seed_for(slot->counters.seed, (uint64_t)index, slot->counters.games - 1);
    wg_bot_seed(bot, wgi_hash(game, slot->counters.replies++));
    wg_status status = WG_OK;
    while (status == WG_OK && wg_state_player(state) == side) {
        wg_action action = 0;
        status = wgi_bot_choose(bot, &share->watch, state, &action, &share->err);
        if (status == WG_OK)
            status = wg_state_apply(state, action, &share->err);
    }
    return status;
}

static wg_status set_up(wg_batch *batch, int32_t index, const opening *how, wg_error *err)
{
    wgi_slot *slot = &batch->slots[index];
    wg_state *state = slot->seat.state;
    wgi_counters *counters = &slot->counters;
    if (how->has_seed && how->start == NULL)
        *counters = (wgi_counters){.seed = how->seed};
    const uint64_t seed = how->has_seed
                              ? wgi_seed_for(how->seed, (uint64_t)index, 0)
                              : wgi_seed_for(counters->seed, (uint64_t)index, counters->games);
    counters->games++;
    counters->replies = 0;
    slot->is_repeatable = false;
    if (how->start == NULL)
        return wg_state_reset(state, seed, err);

    wg_status status = wg_state_copy(state, how->start, err);
    if (status == WG_OK && how->has_seed)
        status = wg_state_resample(state, how->viewer, seed, err);
    return status == WG_OK ? wg_state_set_mode(state, slot->seat.entry->mode, err) : status;
}

/* A game can be over before the caller's first decision. Those are skipped. */
static wg_status next_game(wg_batch *batch, int32_t index, opening how, wgi_share *share)
{
    for (int32_t tries = 0; tries < 1000; tries++, how = (opening){0}) {
        wg_status status = set_up(batch, index, &how, &share->err);
        if (status == WG_OK && batch->opponent.bots != NULL)
            status = let_opponent_play(batch, index, share);
        if (status != WG_OK || wg_state_player(batch->slots[index].seat.state) != WG_GAME_OVER)
            return status;
    }
    return wgi_fail(&share->err, WG_ERROR_ARGUMENT,
                    "games under these rules end before the caller has a decision");
}

/* ---- Every slot ----------------------------------------------------------------------------- */

static wg_status reset_slot(wg_batch *batch, int32_t index, wgi_share *share)
{
    wgi_slot *slot = &batch->slots[index];
    wgi_remember(slot);
    wgi_return_to(slot, &batch->entries[index % batch->entry_count]);
    return next_game(batch, index, (opening){.has_seed = true, .seed = batch->seed}, share);
}

static void reset_share(void *part, int32_t worker)
{
    wgi_work_share(part, worker, reset_slot);
}

wg_status wg_batch_reset(wg_batch *batch, uint64_t seed, wg_error *err)
{
    if (batch == NULL)
        return wgi_null_argument(err, __func__);
    wg_status status = wgi_require_idle(batch, err);
    if (status != WG_OK)
        return status;
    const uint64_t old_seed = batch->seed;
    batch->seed = seed;
    status = wgi_start_run(&batch->whole, reset_share, true, err);
    if (status == WG_OK)
        status = wgi_finish_run(&batch->whole, true, err);
    if (status == WG_OK)
        batch->halves[0].steps = batch->halves[1].steps = 0;
    else
        batch->seed = old_seed;
    return status;
}

static wg_status observe_slot(wg_batch *batch, int32_t index, wgi_share *share)
{
    return wgi_show_position(batch, (size_t)index, false, share);
}

static void observe_share(void *part, int32_t worker)
{
    wgi_work_share(part, worker, observe_slot);
}

wg_status wg_batch_observe(wg_batch *batch, const wg_batch_arrays *arrays, wg_error *err)
{
    if (batch == NULL || arrays == NULL)
        return wgi_null_argument(err, __func__);
    const bool is_busy[2] = {batch->halves[0].job != NULL, batch->halves[1].job != NULL};
    if (is_busy[0] && is_busy[1])
        return wgi_fail(err, WG_ERROR_ARGUMENT, "both halves of the batch are being stepped");
    wgi_part *part = is_busy[0] || is_busy[1] ? &batch->halves[is_busy[0]] : &batch->whole;
    wg_status status = wgi_take_arrays(part, arrays, err);
    if (status != WG_OK)
        return status;

    /* Only labels take long. Without them the call cannot be stopped, and so cannot fail. */
    const bool can_stop = wgi_asks_for_labels(&part->arrays);
    if (part != &batch->whole)
        return wgi_run_alone(part, observe_slot, can_stop, err);
    status = wgi_start_run(part, observe_share, can_stop, err);
    return status == WG_OK ? wgi_finish_run(part, false, err) : status;
}

static WGI_INLINE wg_status step_slot(wg_batch *batch, int32_t index, wgi_share *share)
{
    wgi_slot *slot = &batch->slots[index];
    wg_state *state = slot->seat.state;
    wgi_remember(slot);
    wg_action action = share->part->actions[index];
    if (action == WG_NO_ACTION)
        return observe_slot(batch, index, share);
    if (slot->seat.entry->is_oriented)
        action = wgi_renumber(slot->seat.entry, wg_state_player(state), action);
    slot->actions[slot->taken++] = action;
    wg_status status = wg_state_apply(state, action, &share->err);
    if (status == WG_OK && batch->opponent.bots != NULL)
        status = let_opponent_play(batch, index, share);
    if (status != WG_OK)
        return status;

    const int32_t ending = wg_state_ending(state);
    if (ending != WG_PLAYING) {
        wgi_show_ending(share->part, (size_t)index, ending);
        status = next_game(batch, index, (opening){0}, share);
    }
    return status == WG_OK ? wgi_show_position(batch, (size_t)index, ending != WG_PLAYING, share)
                           : status;
}

static void step_share(void *part, int32_t worker)
{
    wgi_work_share(part, worker, step_slot);
}

static void count_step(wgi_part *part, int32_t change)
{
    wg_batch *batch = part->batch;
    for (wgi_part *half = batch->halves; half < batch->halves + 2; half++)
        if (part == half || part == &batch->whole)
            half->steps += (uint64_t)change;
}

static wg_status start_step(wgi_part *part, const wg_action *actions, const wg_batch_arrays *arrays,
                            wg_error *err)
{
    wg_status status = wgi_take_arrays(part, arrays, err);
    if (status != WG_OK)
        return status;
    part->actions = actions;
    count_step(part, 1);
    status = wgi_start_run(part, step_share, true, err);
    if (status != WG_OK)
        count_step(part, -1);
    return status;
}

static wg_status finish_step(wgi_part *part, wg_error *err)
{
    const wg_status status = wgi_finish_run(part, true, err);
    if (status != WG_OK)
        count_step(part, -1);
    return status;
}

wg_status wg_batch_step(wg_batch *batch, const wg_action *actions, const wg_batch_arrays *arrays,
                        wg_error *err)
{
    if (batch == NULL || actions == NULL || arrays == NULL)
        return wgi_null_argument(err, __func__);
    wg_status status = wgi_require_idle(batch, err);
    if (status == WG_OK)
        status = start_step(&batch->whole, actions, arrays, err);
    return status == WG_OK ? finish_step(&batch->whole, err) : status;
}

/* ---- Half of the slots ---------------------------------------------------------------------- */

static wg_status check_half(const wg_batch *batch, int32_t half, bool is_started, wg_error *err)
{
    if (!wgi_below(half, 2))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "a batch has halves 0 and 1, not %d", (int)half);
    if ((batch->halves[half].job != NULL) != is_started)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "half %d of the batch is %s being stepped",
                        (int)half, is_started ? "not" : "already");
    return WG_OK;
}

wg_status wg_batch_start_half(wg_batch *batch, int32_t half, const wg_action *actions,
                              const wg_batch_arrays *arrays, wg_error *err)
{
    if (batch == NULL || actions == NULL || arrays == NULL)
        return wgi_null_argument(err, __func__);
    const wg_status status = check_half(batch, half, false, err);
    return status == WG_OK ? start_step(&batch->halves[half], actions, arrays, err) : status;
}

wg_status wg_batch_finish_half(wg_batch *batch, int32_t half, wg_error *err)
{
    if (batch == NULL)
        return wgi_null_argument(err, __func__);
    const wg_status status = check_half(batch, half, true, err);
    if (status != WG_OK)
        return status;
    const wgi_part *other = &batch->halves[1 - half];
    if (other->job != NULL && other->run < batch->halves[half].run)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "half %d was started first, so finish it first",
                        (int)(1 - half));
    return finish_step(&batch->halves[half], err);
}

/* ---- One slot ------------------------------------------------------------------------------- */

/* The same rules may be entered twice, and then a slot stays with the entry that it has. */
static const wgi_batch_entry *entry_for(const wg_batch *batch, const wgi_slot *slot,
                                        const wg_state *start)
{
    if (start == NULL || wg_state_rules(start) == slot->seat.entry->rules)
        return slot->seat.entry;
    for (int32_t at = 0; at < batch->entry_count; at++)
        if (batch->entries[at].rules == wg_state_rules(start))
            return &batch->entries[at];
    return NULL;
}

static wg_status restart(wg_batch *batch, int32_t index, opening how, wg_error *err)
{
    if (wgi_require_idle(batch, err) != WG_OK)
        return WG_ERROR_ARGUMENT;
    if (!wgi_below(index, batch->count))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the batch has states 0 to %d, not %d",
                        (int)batch->count - 1, (int)index);
    if (wg_state_player(how.start) == WG_GAME_OVER)
        return wgi_forbid(err, NULL, "the game to start from is over");
    wgi_slot *slot = &batch->slots[index];
    const wgi_batch_entry *entry = entry_for(batch, slot, how.start);
    if (entry == NULL)
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "the state to start from (%.60s) belongs to none of the batch's rules "
                        "handles",
                        wg_rules_spec(wg_state_rules(how.start)));

    wgi_share *share = &batch->whole.shares[0];
    wgi_remember(slot);
    wgi_arm_part(&batch->whole, true);
    wg_status status = wgi_seat_slot(slot, entry, &batch->allocator, &share->err);
    if (status == WG_OK)
        status = next_game(batch, index, how, share);
    if (status != WG_OK && err != NULL)
        *err = share->err;
    status = wgi_unless_stopped(&batch->whole.alarm, status, err);
    if (status != WG_OK)
        wgi_go_back(slot);
    return status;
}

wg_status wg_batch_restart(wg_batch *batch, int32_t index, const wg_state *start, wg_error *err)
{
    return batch != NULL ? restart(batch, index, (opening){.start = start}, err)
                         : wgi_null_argument(err, __func__);
}

wg_status wg_batch_restart_with_seed(wg_batch *batch, int32_t index, const wg_state *start,
                                     int32_t viewer, uint64_t seed, wg_error *err)
{
    if (batch == NULL)
        return wgi_null_argument(err, __func__);
    if (viewer < 0 || viewer > WG_REFEREE)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "there is no viewer %d", (int)viewer);
    const opening how = {.start = start, .has_seed = true, .seed = seed, .viewer = viewer};
    return restart(batch, index, how, err);
}
