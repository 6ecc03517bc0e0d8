/*
 * A plug-in as written for 1.0, with a variant for each game. Never edit this folder.
 *
 * Each variant fills a late member of its game's hooks, which would move if one were inserted. The
 * hook sets a field or an answer, and the view reports it.
 */
#include <wargame/1776.h>
#include <wargame/1815.h>
#include <wargame/battle-cry.h>
#include <wargame/plugin.h>
#include <wargame/travelbattle.h>

enum {
    HEARD,
    ROLLED
};

static const wg_field fields[] = {
    {.size = sizeof(wg_field), .name = "x-heard", .max = 1},
    {.size = sizeof(wg_field), .name = "x-rolled", .max = 6},
};

static wg_status hear(wg_context *context)
{
    wg_field_set(context, HEARD, 0, 1);
    return WG_OK;
}

static wg_status battle_over(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)user;
    if (wg_distance(context, attack->from, attack->to) != attack->distance)
        return wg_fail(context, NULL, "the members of an attack have moved");
    return hear(context);
}

static wg_status fights_starting(void *user, wg_context *context, int32_t player)
{
    (void)user;
    return player == wg_tb_game(context, WG_TB_ACTIVE) ? hear(context) : WG_ERROR_STOPPED;
}

static wg_status game_ending(void *user, wg_context *context, int32_t margin)
{
    (void)user;
    (void)margin;
    return hear(context);
}

static wg_status hex_changed(void *user, wg_context *context, const wg_ar_subject *subject)
{
    (void)user;
    return subject->cell < wg_ar_game(context, WG_AR_HEX_COUNT) ? hear(context) : WG_ERROR_STOPPED;
}

static wg_status start(void *user, wg_context *context)
{
    (void)user;
    wg_push_step(context, 0, 1, 10, 20, 30);
    return WG_OK;
}

static wg_status loaded_die(void *user, wg_context *context, const wg_pending *pending,
                            wg_roll *roll)
{
    (void)user;
    (void)context;
    roll->faces = 6;
    roll->weights[4] = 1;
    return pending->player == 1 && pending->args[2] == 30 ? WG_OK : WG_ERROR_STOPPED;
}

static wg_status keep_roll(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, ROLLED, 0, pending->value + 1);
    return WG_OK;
}

static wg_status view(void *user, wg_context *context, int32_t viewer)
{
    (void)user;
    (void)viewer;
    if (wg_field_get(context, HEARD, 0) == 1 && wg_field_get(context, ROLLED, 0) == 5)
        wg_show(context, "Probe", "heard and rolled");
    return WG_OK;
}

static const wg_step steps[] = {
    {.size = sizeof(wg_step), .name = "x-probe", .roll = loaded_die, .answer = keep_roll},
};

static const wg_bc_hooks battle_cry = {.size = sizeof battle_cry, .battle_over = battle_over};
static const wg_tb_hooks travelbattle = {.size = sizeof travelbattle,
                                         .fights_starting = fights_starting};
static const wg_w15_hooks waterloo = {.size = sizeof waterloo, .game_ending = game_ending};
static const wg_ar_hooks revolution = {.size = sizeof revolution, .hex_changed = hex_changed};

#define PROBE(game_name, table)                                                                    \
    {                                                                                              \
        .size = sizeof(wg_variant), .game = (game_name), .name = "x-probe", .fields = fields,      \
        .field_count = 2, .steps = steps, .step_count = 1, .hooks = &(table), .start = start,      \
        .view = view                                                                               \
    }

static const wg_variant variants[] = {
    PROBE("battle-cry", battle_cry),
    PROBE("travelbattle", travelbattle),
    PROBE("1815", waterloo),
    PROBE("1776", revolution),
};

const wg_variant *wg_plugin_variant(int32_t index)
{
    return index >= 0 && index < 4 ? &variants[index] : NULL;
}
