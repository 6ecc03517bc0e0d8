#include "ai/batch/rows.h"

#include "ai/seeds.h"

wg_status wgi_take_arrays(wgi_part *part, const wg_batch_arrays *arrays, wg_error *err)
{
    const wg_batch *batch = part->batch;
    wg_batch_arrays *to = &part->arrays;
    if (!wgi_copy_sized(to, sizeof *to, arrays))
        return wgi_fail(err, WG_ERROR_VERSION, "the arrays include some from a later release");
    if (to->size == 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the arrays need their size");
    if (batch->labellers == NULL && wgi_asks_for_labels(to))
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "the arrays ask for a bot's labels, but the batch was made without a bot");
    const bool observes =
        to->observations != NULL || to->float_observations != NULL || to->last_observations != NULL;
    return observes && batch->unlike.status != WG_OK
               ? wgi_fail(err, batch->unlike.status, "%s", batch->unlike.message)
               : WG_OK;
}

static WGI_INLINE void write_bytes(const wgi_seat *seat, int32_t player, uint8_t *out, size_t size)
{
    if (seat->entry->observer != NULL)
        wg_observer_observe(seat->entry->observer, seat->state, player, out, (int32_t)size);
    else
        wg_state_observe(seat->state, player, out, (int32_t)size);
}

static void write_floats(const wg_batch *batch, const wgi_seat *seat, int32_t player, float *out)
{
    const size_t size = batch->observation_size;
    if (seat->entry->observer == NULL) {
        wg_state_observe_floats(seat->state, player, out, (int32_t)size);
        return;
    }

    /* The bytes go at the far end of the row, where the floats do not overtake them. */
    uint8_t *bytes = (uint8_t *)(out + size) - size;
    write_bytes(seat, player, bytes, size);
    for (const wgi_span *span = seat->entry->spans; span->count > 0; span++)
        batch->simd->scale(bytes + span->offset, span->count, span->max, out + span->offset);
}

static void write_scores(const wg_state *state, int32_t *out)
{
    out[0] = wg_state_score(state, 0);
    out[1] = wg_state_score(state, 1);
}

/* A block of a fixed size is filled by a few wide stores. */
static void rule_out_all(int32_t *ratings, size_t count)
{
    const int32_t *end = ratings + count;
    for (; end - ratings >= 16; ratings += 16) {
        WGI_UNROLL(16)
        for (size_t at = 0; at < 16; at++)
            ratings[at] = INT32_MIN;
    }
    while (ratings < end)
        *ratings++ = INT32_MIN;
}

/*
 * The seed follows from the count of the batch's steps. That of a game's own could tell how many a
 * player had taken in secret.
 */
static wg_status write_label(const wg_batch *batch, size_t index, wgi_share *share)
{
    const wg_batch_arrays *to = &share->part->arrays;
    const wgi_seat *seat = &batch->slots[index].seat;
    wg_bot *bot = wgi_bot_for(batch, batch->labellers, (int32_t)index, share);
    wg_bot_seed(bot, wgi_seed_for(~batch->seed, index, wgi_half_of(batch, (int32_t)index)->steps));
    wg_action action = 0;
    const wg_status status = wgi_bot_choose(bot, &share->watch, seat->state, &action, &share->err);
    if (status != WG_OK)
        return status;

    const int32_t player = wg_state_player(seat->state);
    if (to->bot_actions != NULL)
        to->bot_actions[index] = wgi_renumber(seat->entry, player, action);
    if (to->bot_ratings != NULL) {
        int32_t *row = to->bot_ratings + index * batch->action_count;
        rule_out_all(row, batch->action_count);
        for (int32_t at = wgi_list_ratings(bot, seat->state, action) - 1; at >= 0; at--)
            row[wgi_renumber(seat->entry, player, bot->actions[at])] = bot->ratings[at];
    }
    return WG_OK;
}

void wgi_show_ending(const wgi_part *part, size_t index, int32_t ending)
{
    const wg_batch *batch = part->batch;
    const wg_batch_arrays *to = &part->arrays;
    const wgi_seat *seat = &batch->slots[index].seat;
    const size_t size = batch->observation_size;
    if (to->ended != NULL)
        to->ended[index] = ending != WG_CUT_SHORT;
    if (to->truncated != NULL)
        to->truncated[index] = ending == WG_CUT_SHORT;
    if (to->last_scores != NULL)
        write_scores(seat->state, to->last_scores + 2 * index);
    for (int32_t player = 0; player < 2; player++) {
        const size_t place = 2 * index + (size_t)player;
        if (to->rewards != NULL)
            to->rewards[place] = (float)wg_state_result(seat->state, player);
        if (to->last_observations != NULL)
            write_bytes(seat, player, to->last_observations + place * size, size);
    }
}

static WGI_INLINE void write_no_ending(const wg_batch_arrays *to, const wgi_seat *seat,
                                       size_t index)
{
    if (to->ended != NULL)
        to->ended[index] = 0;
    if (to->truncated != NULL)
        to->truncated[index] = 0;
    if (to->rewards != NULL)
        to->rewards[2 * index] = to->rewards[2 * index + 1] = 0;
    if (to->last_scores != NULL)
        write_scores(seat->state, to->last_scores + 2 * index);
}

wg_status wgi_show_position(const wg_batch *batch, size_t index, bool is_new, wgi_share *share)
{
    const wg_batch_arrays *to = &share->part->arrays;
    const wgi_seat *seat = &batch->slots[index].seat;
    const int32_t player = wg_state_player(seat->state);
    const size_t size = batch->observation_size;
    const size_t width = batch->action_count;
    if (!is_new)
        write_no_ending(to, seat, index);
    if (to->players != NULL)
        to->players[index] = player;
    if (to->rules_indices != NULL)
        to->rules_indices[index] = seat->entry->number;
    if (to->scores != NULL)
        write_scores(seat->state, to->scores + 2 * index);
    if (to->masks != NULL && seat->entry->is_oriented)
        wg_observer_mask(seat->entry->observer, seat->state, to->masks + index * width,
                         (int32_t)width);
    else if (to->masks != NULL)
        wg_state_mask(seat->state, to->masks + index * width, (int32_t)width);
    if (to->observations != NULL)
        write_bytes(seat, player, to->observations + index * size, size);
    if (to->float_observations != NULL)
        write_floats(batch, seat, player, to->float_observations + index * size);
    return wgi_asks_for_labels(to) ? write_label(batch, index, share) : WG_OK;
}
