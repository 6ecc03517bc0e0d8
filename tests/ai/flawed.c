/*
 * Each turn a player draws in secret whether he has an ambush. When he is attacked, he may spring
 * it. The value "sound" does this properly, and each other value adds one flaw.
 */
#include "flawed.h"

#include <stdbool.h>
#include <wargame/battle-cry.h>

#define FLAWS                                                                                      \
    "sound shown told drawn-aloud asked-if-held skipped refused counter config varies "            \
    "told-later stuck failing endless unsound"

enum {
    SOUND,
    SHOWN,
    TOLD,
    DRAWN_ALOUD,
    ASKED_IF_HELD,
    SKIPPED,
    REFUSED,
    COUNTER,
    CONFIG,
    VARIES,
    TOLD_LATER,
    STUCK,
    FAILING,
    ENDLESS,
    UNSOUND
};

enum {
    AMBUSH,
    NOTE
};

enum {
    DRAW,
    SPRING,
    SPRING_IF_ABLE,
    SPIN
};

static const wg_field fields[] = {
    {.size = sizeof(wg_field),
     .name = "ambush",
     .scope = WG_PER_SIDE,
     .max = 1,
     .flags = WG_FIELD_SECRET},
    {.size = sizeof(wg_field), .name = "note", .max = 99},
};

static int32_t calls;

static bool has(const wg_context *context, int flaw)
{
    return wg_values_on(context) == 1 << flaw;
}

static int32_t waiting(wg_context *context)
{
    return 1 - wg_bc_game(context, WG_BC_ACTIVE);
}

static void tell_all(wg_context *context, int32_t player)
{
    const wg_value values[] = {WG_NUMBER("held", wg_field_get(context, AMBUSH, player))};
    wg_emit(context, WG_SEEN_BY_ALL, "rumour", "X-1", "Ambushes: {held}.", values, 1);
}

static wg_status turn_started(void *user, wg_context *context, int32_t player)
{
    (void)user;
    wg_push_step(context, DRAW, player, 0, 0, 0);
    if (has(context, TOLD_LATER))
        tell_all(context, 1 - player);
    if (has(context, COUNTER))
        wg_field_set(context, NOTE, 0, ++calls % 100);
    if (has(context, CONFIG))
        *(int32_t *)wg_config(context) = player;
    return WG_OK;
}

static wg_status card_played(void *user, wg_context *context, int32_t card)
{
    (void)user;
    (void)card;
    if (has(context, TOLD))
        tell_all(context, waiting(context));
    if (has(context, CONFIG))
        wg_field_set(context, NOTE, 0, *(int32_t *)wg_config(context));
    if (has(context, UNSOUND))
        wg_field_set(context, NOTE, 0, 1);
    if (has(context, STUCK))
        wg_push_step(context, SPIN, 0, 0, 0, 0);
    return WG_OK;
}

static wg_status orderable(void *user, wg_context *context, wg_cells *units, wg_cells *generals)
{
    (void)user;
    (void)generals;
    if ((has(context, REFUSED) && wg_field_get(context, AMBUSH, waiting(context))) ||
        (has(context, VARIES) && ++calls % 3 == 0))
        wg_cells_remove(units, wg_cells_next(units, 0));
    return WG_OK;
}

static wg_status battle_over(void *user, wg_context *context, const wg_bc_attack *attack)
{
    const int32_t defender = waiting(context);
    (void)user;
    (void)attack;
    if (!has(context, ASKED_IF_HELD) || wg_field_get(context, AMBUSH, defender))
        wg_push_step(context, has(context, SKIPPED) ? SPRING_IF_ABLE : SPRING, defender, 0, 0, 0);
    return WG_OK;
}

static wg_status toss(void *user, wg_context *context, const wg_pending *pending, wg_roll *roll)
{
    (void)user;
    (void)context;
    roll->faces = 2;
    roll->weights[0] = roll->weights[1] = 1;
    roll->seen_by = 1 << pending->player | WG_SEEN_BY_REFEREE;
    return WG_OK;
}

static wg_status keep(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, AMBUSH, pending->player, pending->value);
    if (has(context, DRAWN_ALOUD))
        tell_all(context, pending->player);
    return WG_OK;
}

static wg_status offer(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
    if (wg_field_get(context, AMBUSH, pending->player))
        wg_offer(context, WG_ACTION_CHOICE, 0);
    return WG_OK;
}

static wg_status spring(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (has(context, ENDLESS))
        wg_push_step(context, SPRING, pending->player, 0, 0, 0);
    if (pending->value == WG_DONE)
        return WG_OK;
    if (has(context, FAILING))
        return wg_fail(context, "X-2", "the ambush has nowhere to go");
    tell_all(context, pending->player);
    wg_field_set(context, AMBUSH, pending->player, 0);
    return WG_OK;
}

static wg_status spin(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_push_step(context, SPIN, pending->player, 0, 0, 0);
    return WG_OK;
}

static wg_status view(void *user, wg_context *context, int32_t viewer)
{
    (void)user;
    if (has(context, SHOWN) || viewer == 0)
        wg_show(context, "Union ambush", wg_field_get(context, AMBUSH, 0) ? "ready" : "none");
    return WG_OK;
}

static wg_status resample(void *user, wg_context *context, int32_t viewer, wg_rng *rng)
{
    (void)user;
    wg_field_set(context, AMBUSH, 1 - viewer, wg_rng_below(rng, 2));
    return WG_OK;
}

static wg_status check(void *user, wg_context *context)
{
    (void)user;
    return has(context, UNSOUND) && wg_field_get(context, NOTE, 0)
               ? wg_fail(context, "X-3", "the note is set")
               : WG_OK;
}

static const wg_step steps[] = {
    {.size = sizeof(wg_step),
     .name = "draw-ambush",
     .prompt = "Draw for an ambush.",
     .roll = toss,
     .answer = keep},
    {.size = sizeof(wg_step),
     .name = "spring",
     .prompt = "Spring an ambush?",
     .flags = WG_STEP_ALWAYS_ASK,
     .offer = offer,
     .answer = spring},
    {.size = sizeof(wg_step),
     .name = "spring-if-able",
     .prompt = "Spring an ambush?",
     .offer = offer,
     .answer = spring},
    {.size = sizeof(wg_step), .name = "spin", .answer = spin},
};

static const wg_bc_hooks hooks = {.size = sizeof hooks,
                                  .turn_started = turn_started,
                                  .card_played = card_played,
                                  .orderable = orderable,
                                  .battle_over = battle_over};

static const wg_variant ambush = {
    .size = sizeof ambush,
    .game = "battle-cry",
    .name = "x-ambush",
    .rules = "X-1 X-2 X-3",
    .values = FLAWS,
    .choices = "ambush",
    .config_size = sizeof(int32_t),
    .fields = fields,
    .field_count = 2,
    .steps = steps,
    .step_count = 4,
    .hooks = &hooks,
    .view = view,
    .resample = resample,
    .check = check,
};

const wg_variant *flawed_variant(int32_t index)
{
    return index == 0 ? &ambush : NULL;
}
