#include "ai/bot.h"

wg_status wgi_bot_choose(wg_bot *bot, wgi_watch *watch, const wg_state *state, wg_action *out,
                         wg_error *err)
{
    wg_status status = wgi_tick(watch);
    if (status != WG_OK)
        return status;
    if (wg_state_legal(state, bot->actions, 1) == 1) {
        *out = bot->actions[0];
        return WG_OK;
    }
    const wg_rng before = bot->rng;
    bot->watch = watch;
    status = bot->choose(bot, state, out, err);
    if (status != WG_OK)
        bot->rng = before;
    return status;
}

int32_t wgi_list_ratings(wg_bot *bot, const wg_state *state, wg_action chosen)
{
    const int32_t count = wg_state_legal(state, bot->actions, bot->capacity);
    if (count == 1)
        bot->ratings[0] = 0;
    else if (bot->rate != NULL)
        bot->rate(bot, count, chosen);
    return count;
}

wg_status wgi_imagine(wg_bot *bot, const wg_state *state, uint64_t seed, wg_error *err)
{
    const wg_status status = wg_state_copy(bot->world, state, err);
    return status == WG_OK ? wg_state_resample(bot->world, wg_state_player(state), seed, err)
                           : status;
}

wg_action wgi_pick_best(wg_bot *bot, int32_t count, wg_rng *rng)
{
    int32_t best = INT32_MIN;
    int32_t ties = 0;
    for (int32_t at = 0; at < count; at++) {
        if (bot->ratings[at] < best)
            continue;
        ties = bot->ratings[at] > best ? 0 : ties;
        best = bot->ratings[at];
        bot->actions[ties++] = bot->actions[at];
    }
    return bot->actions[ties > 1 ? wg_rng_below(rng, ties) : 0];
}

wg_action wgi_best_rated(wg_bot *bot, wg_rng *rng)
{
    const int32_t count = wg_state_rate(bot->world, bot->actions, bot->ratings, bot->capacity);
    return wgi_pick_best(bot, count, rng);
}

int64_t wgi_square_root(int64_t value)
{
    int64_t bit = 1;
    while (bit < (int64_t)1 << 30 && 4 * bit * bit <= value)
        bit *= 2;
    int64_t root = 0;
    for (; bit > 0; bit >>= 1)
        if ((root + bit) * (root + bit) <= value)
            root += bit;
    return root;
}
