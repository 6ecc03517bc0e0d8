/* The bot that follows the learned policy, with no search. */
#include "ai/bot.h"

#define DOUBLING 256 /* of wg_state_expert_rate */

/* 65,536 for the best rating, 0, and half as much for each DOUBLING less. */
static int32_t weight_of(int32_t rating)
{
    if (rating <= -16 * DOUBLING)
        return 0;
    const int32_t part = -rating % DOUBLING;

    /* A parabola through 1 and 1/2 is within 0.3% of the curve between them. */
    return (65536 - 172 * part + 11 * part * part / 64) >> (-rating / DOUBLING);
}

static int32_t draw_by_weight(const int32_t *ratings, int32_t count, wg_rng *rng)
{
    int32_t total = 0;
    for (int32_t at = 0; at < count; at++)
        total += weight_of(ratings[at]) / 4;
    int32_t at = 0;
    for (int32_t left = wg_rng_below(rng, total); (left -= weight_of(ratings[at]) / 4) >= 0;)
        at++;
    return at;
}

wg_action wgi_expert_action(wg_bot *bot, wg_rng *rng)
{
    const int32_t count =
        wg_state_expert_rate(bot->world, bot->actions, bot->ratings, bot->capacity);

    /* A secret pick that could be foreseen could be countered. */
    if (wg_state_attack_stage(bot->world) == WG_SECRET_PICK)
        return bot->actions[draw_by_weight(bot->ratings, count, rng)];
    return wgi_pick_best(bot, count, rng);
}

wg_status wgi_choose_as_expert(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err)
{
    const wg_status status = wgi_imagine(bot, state, wg_rng_next(&bot->rng), err);
    if (status == WG_OK)
        *out = wgi_expert_action(bot, &bot->rng);
    return status;
}

void wgi_rate_as_expert(wg_bot *bot, int32_t count, wg_action chosen)
{
    int32_t own = 0;
    for (int32_t at = 0; at < count; at++)
        own = bot->actions[at] == chosen ? bot->ratings[at] : own;
    for (int32_t at = 0; at < count; at++)
        bot->ratings[at] = wgi_min(bot->ratings[at], own);
}
