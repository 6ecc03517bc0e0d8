/*
 * A plug-in as written for 1.1, with a variant for each game. Never edit this folder.
 *
 * Each variant fills the last members of wg_variant, of wg_step and of its game's hooks, which
 * would move if one were inserted. The view reports what they heard.
 */
#include <string.h>
#include <wargame/1776.h>
#include <wargame/1815.h>
#include <wargame/battle-cry.h>
#include <wargame/plugin.h>
#include <wargame/travelbattle.h>

enum {
    HEARD,
    ANSWERED
};

static const wg_field fields[] = {
    {.size = sizeof(wg_field), .name = "x-heard", .max = 1},
    {.size = sizeof(wg_field), .name = "x-answered", .max = 1},
};

/* For each game. A question may not write a field, so it is counted here. */
static int hooks_called[4];

static wg_status count_call(void *user)
{
    ++*(int *)user;
    return WG_OK;
}

static wg_status acts_as(void *user, wg_context *context, int32_t *card)
{
    return *card < wg_bc_game(context, WG_BC_CARD_KINDS) ? count_call(user) : WG_ERROR_STOPPED;
}

static wg_status destinations(void *user, wg_context *context, int32_t piece, wg_cells *cells)
{
    (void)cells;
    return wg_tb_piece(context, piece, WG_TB_ALLOWANCE) > 0 ? count_call(user) : WG_ERROR_STOPPED;
}

static wg_status allowance(void *user, wg_context *context, int32_t piece, int32_t *points)
{
    (void)context;
    return piece >= 0 && *points >= 0 ? count_call(user) : WG_ERROR_STOPPED;
}

static wg_status has_control(void *user, wg_context *context, const wg_ar_subject *subject,
                             int32_t *answer)
{
    (void)context;
    return subject->cell >= 0 && *answer <= 1 ? count_call(user) : WG_ERROR_STOPPED;
}

static wg_status after(void *user, wg_context *context, const wg_effect *effect)
{
    (void)user;
    if (effect->type == WG_EFFECT_MOVE && effect->to >= 0 && effect->by_variant == 0)
        wg_field_set(context, HEARD, 0, 1);
    return WG_OK;
}

static wg_status start(void *user, wg_context *context)
{
    (void)user;
    wg_push_step(context, 0, 1, 10, 0, 0);
    return WG_OK;
}

static wg_status offer(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_offer(context, WG_ACTION_CHOICE, 0);
    return strcmp(pending->step, "x-probe/salute") == 0 ? WG_OK : WG_ERROR_STOPPED;
}

static wg_status answer(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, ANSWERED, 0, strcmp(pending->choice, "x-salute") == 0);
    return WG_OK;
}

static wg_status check(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)context;
    return pending->args[0] == 10 ? WG_OK : WG_ERROR_ILLEGAL;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (strcmp(pending->choice, "x-salute") == 0)
        wg_show(context, "label", "Salute the colours");
    return WG_OK;
}

static wg_status view(void *user, wg_context *context, int32_t viewer)
{
    (void)viewer;
    if (wg_field_get(context, HEARD, 0) && wg_field_get(context, ANSWERED, 0) && *(int *)user > 0)
        wg_show(context, "Probe", "heard, answered and asked");
    return WG_OK;
}

static const wg_step steps[] = {
    {.size = sizeof(wg_step),
     .name = "salute",
     .rule = "X-1",
     .flags = WG_STEP_ALWAYS_ASK,
     .offer = offer,
     .answer = answer,
     .args = {{"number", WG_ARG_NUMBER, 5, 15}},
     .check = check},
};

static const wg_bc_hooks battle_cry = {.size = sizeof battle_cry, .acts_as = acts_as};
static const wg_tb_hooks travelbattle = {.size = sizeof travelbattle, .destinations = destinations};
static const wg_w15_hooks waterloo = {.size = sizeof waterloo, .allowance = allowance};
static const wg_ar_hooks revolution = {.size = sizeof revolution, .has_control = has_control};

#define PROBE(index, game_name, table)                                                             \
    {                                                                                              \
        .size = sizeof(wg_variant), .game = (game_name), .name = "x-probe", .rules = "X-1",        \
        .choices = "x-salute", .fields = fields, .field_count = 2, .steps = steps,                 \
        .step_count = 1, .hooks = &(table), .user = &hooks_called[index], .start = start,          \
        .view = view, .rule_text = "X-1 The second player salutes.", .after = after,               \
        .describe = describe                                                                       \
    }

static const wg_variant variants[] = {
    PROBE(0, "battle-cry", battle_cry),
    PROBE(1, "travelbattle", travelbattle),
    PROBE(2, "1815", waterloo),
    PROBE(3, "1776", revolution),
};

const wg_variant *wg_plugin_variant(int32_t index)
{
    return index >= 0 && index < 4 ? &variants[index] : NULL;
}
