/* Making bots, and the three simplest. */
#include <wargame/variant.h>

#include "ai/bot.h"
#include "text/names.h"
#include "text/writer.h"

/* The legal actions are no secret from the player to act, so this one need not resample. */
static wg_status choose_at_random(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err)
{
    (void)err;
    *out =
        bot->actions[wg_rng_below(&bot->rng, wg_state_legal(state, bot->actions, bot->capacity))];
    return WG_OK;
}

static void rate_alike(wg_bot *bot, int32_t count, wg_action chosen)
{
    (void)chosen;
    for (int32_t at = 0; at < count; at++)
        bot->ratings[at] = 0;
}

static wg_status choose_greedily(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err)
{
    const wg_status status = wgi_imagine(bot, state, wg_rng_next(&bot->rng), err);
    if (status == WG_OK)
        *out = wgi_best_rated(bot, &bot->rng);
    return status;
}

static wg_status ask_strategy(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err)
{
    wg_status status = wgi_imagine(bot, state, wg_rng_next(&bot->rng), err);
    if (status != WG_OK)
        return status;
    wg_action action = -1;
    status = bot->strategy.choose(bot->strategy.user, bot->world, &bot->rng, &action);
    if (status != WG_OK)
        return wgi_fail(err, status, "the bot's strategy failed with status %d", (int)status);
    status = wgi_look(bot->watch); /* a strategy may be slow */
    if (status != WG_OK)
        return status;

    for (int32_t at = wg_state_legal(state, bot->actions, bot->capacity) - 1; at >= 0; at--) {
        if (bot->actions[at] == action) {
            *out = action;
            return WG_OK;
        }
    }
    return wgi_forbid(err, NULL, "the bot's strategy chose action %d, which is not legal",
                      (int)action);
}

static void rule_out_the_rest(wg_bot *bot, int32_t count, wg_action chosen)
{
    for (int32_t at = 0; at < count; at++)
        bot->ratings[at] = bot->actions[at] == chosen ? 0 : WG_RULED_OUT;
}

static wg_status read_setting(wg_bot *bot, const char *name, char *setting, wg_error *err)
{
    static const char *const keys[] = {"iterations", "ms", "horizon"};
    int32_t *const values[] = {&bot->iterations, &bot->milliseconds, &bot->horizon};
    const char *value = wgi_cut_at(setting, '=');
    if (bot->choose != wgi_search && bot->choose != wgi_choose_as_master)
        return wgi_fail(err, WG_ERROR_SPEC, "only the bots mcts and master take settings");
    const int32_t key_count = WGI_COUNT(keys) - (bot->choose != wgi_search);
    const int32_t key = wgi_find_name(setting, keys, key_count);
    if (key < 0) {
        wgi_fail(err, WG_ERROR_SPEC, "the bot %s has no setting \"%.40s\"", name, setting);
        wgi_suggest(err, setting, keys, key_count);
        return WG_ERROR_SPEC;
    }
    if (value == NULL || !wgi_parse_int(value, values[key]) || *values[key] < 1 ||
        *values[key] > 10000000)
        return wgi_fail(err, WG_ERROR_SPEC,
                        "\"%s\" must be set to a whole number from 1 to 10,000,000", keys[key]);
    return WG_OK;
}

static wg_status read_spec(wg_bot *bot, const char *spec, wg_error *err)
{
    static const char *const names[] = {"random", "greedy", "mcts", "expert", "master", "custom"};
    static wg_status (*const ways[])(wg_bot *, const wg_state *, wg_action *, wg_error *) = {
        choose_at_random,     choose_greedily,      wgi_search,
        wgi_choose_as_expert, wgi_choose_as_master, ask_strategy};
    static void (*const raters[])(wg_bot *, int32_t, wg_action) = {
        rate_alike,       NULL, wgi_rate_searched, wgi_rate_as_expert, wgi_rate_as_master,
        rule_out_the_rest};
    char text[128];
    if (wgi_give_text(spec, text, sizeof text) >= sizeof text)
        return wgi_fail(err, WG_ERROR_SPEC, "a bot's spec has at most 127 bytes");

    char *rest = wgi_cut_at(text, ':');
    const int32_t name = wgi_find_name(text, names, WGI_COUNT(names));
    if (name < 0) {
        wgi_fail(err, WG_ERROR_SPEC, "there is no bot \"%.40s\"", text);
        wgi_suggest(err, text, names, WGI_COUNT(names) - (bot->strategy.choose == NULL));
        return WG_ERROR_SPEC;
    }
    bot->choose = ways[name];
    bot->rate = raters[name];
    if (bot->choose == ask_strategy && bot->strategy.choose == NULL)
        return wgi_fail(err, WG_ERROR_SPEC, "the bot custom needs a strategy that can choose");

    wg_status status = WG_OK;
    while (status == WG_OK && rest != NULL) {
        char *setting = rest;
        rest = wgi_cut_at(setting, ':');
        status = read_setting(bot, names[name], setting, err);
    }
    return status;
}

static wg_status equip(wg_bot *bot, const wg_rules *rules, wg_error *err)
{
    const wg_allocator *allocator = wg_rules_allocator(rules);
    const int32_t budget = bot->choose == wgi_choose_as_master ? wgi_prepare_master(bot, rules)
                                                               : wg_rules_search_budget(rules);
    if (bot->iterations == 0)
        bot->iterations = bot->milliseconds > 0 ? 10000000 : budget;
    bot->capacity = wg_rules_action_count(rules);
    bot->actions = wgi_allocate(allocator, (size_t)bot->capacity, sizeof *bot->actions);
    bot->ratings = wgi_allocate(allocator, (size_t)bot->capacity, sizeof *bot->ratings);
    const bool ok = bot->actions != NULL && bot->ratings != NULL &&
                    (bot->choose != wgi_search || wgi_prepare_search(bot, allocator));
    return ok ? WG_OK : wgi_out_of_memory(err);
}

wg_status wg_bot_new(const wg_rules *rules, const char *spec, const wg_strategy *strategy,
                     uint64_t seed, wg_bot **out, wg_error *err)
{
    if (rules == NULL || spec == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    wg_bot made = {.horizon = 2};
    if (strategy != NULL && !wgi_copy_sized(&made.strategy, sizeof made.strategy, strategy))
        return wgi_fail(err, WG_ERROR_VERSION, "the strategy uses members from a later release");
    wg_status status = read_spec(&made, spec, err);
    if (status == WG_OK)
        status = wg_state_new(rules, 0, &made.world, err);
    if (status != WG_OK)
        return status;

    wg_bot *bot = wgi_allocate(wg_rules_allocator(rules), 1, sizeof *bot);
    if (bot == NULL) {
        wg_state_free(made.world);
        return wgi_out_of_memory(err);
    }
    *bot = made;
    wg_bot_seed(bot, seed);
    status = equip(bot, rules, err);
    if (status == WG_OK)
        *out = bot;
    else
        wg_bot_free(bot);
    return status;
}

void wg_bot_free(wg_bot *bot)
{
    if (bot == NULL)
        return;
    wg_state *world = bot->world;
    const wg_allocator *allocator = wg_rules_allocator(wg_state_rules(world));
    wgi_release(allocator, bot->nodes);
    wgi_release(allocator, bot->ratings);
    wgi_release(allocator, bot->actions);
    wgi_release(allocator, bot);
    wg_state_free(world);
}

void wg_bot_seed(wg_bot *bot, uint64_t seed)
{
    if (bot != NULL)
        wg_rng_seed(&bot->rng, seed);
}

void wg_bot_set_interrupt(wg_bot *bot, wg_interrupt interrupt, void *user)
{
    if (bot != NULL) {
        bot->alarm.interrupt = interrupt;
        bot->alarm.user = user;
    }
}

wg_status wg_bot_choose(wg_bot *bot, const wg_state *state, wg_action *out, wg_error *err)
{
    if (bot == NULL || state == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    if (wg_state_rules(state) != wg_state_rules(bot->world))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the bot was made for another rules handle");
    if (wg_state_player(state) < 0)
        return wgi_forbid(err, NULL, "no player is to act");
    wgi_set_alarm(&bot->alarm);
    wgi_watch watch = {.alarm = &bot->alarm, .is_callers = true};
    wg_status status = wgi_alarm_status(&bot->alarm);
    if (status == WG_OK)
        status = wgi_bot_choose(bot, &watch, state, out, err);
    return wgi_unless_stopped(&bot->alarm, status, err);
}
