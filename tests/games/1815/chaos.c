/* A variant that causes and amends effects at random, everywhere, must keep the soak's promises. */
#include <wargame/1815.h>

#include "support/plugins.h"
#include "support/test.h"

/* All its randomness comes from a field that its own roll stirs, so that games repeat. */
static const wg_field fields[] = {{.size = sizeof(wg_field), .name = "noise", .max = 32748}};

static int32_t below(wg_context *context, int32_t count)
{
    const int32_t noise = (wg_field_get(context, 0, 0) * 1103 + 4721) % 32749;
    wg_field_set(context, 0, 0, noise);
    return noise * count / 32749;
}

static bool one_in(wg_context *context, int32_t count)
{
    return below(context, count) == 0;
}

/* The hex of a hidden unit is a secret, and must have no bearing. */
static int32_t open_hex_of(wg_context *context, int32_t piece)
{
    const bool is_on_map = wg_w15_piece(context, piece, WG_W15_STATUS) == WG_W15_ON_MAP;
    return is_on_map ? wg_w15_piece(context, piece, WG_W15_CELL) : WG_W15_NONE;
}

/* Pieces that pending steps are about are the likeliest to show a fault. */
static int32_t some_piece(wg_context *context)
{
    const int32_t count = wg_w15_game(context, WG_W15_PIECES);
    const int32_t first = below(context, count);
    if (wg_w15_game(context, WG_W15_MOVER) != WG_W15_NONE && one_in(context, 3))
        return wg_w15_game(context, WG_W15_MOVER);
    for (int32_t at = one_in(context, 4) ? count : 0; at < count; at++)
        if (wg_w15_piece(context, (first + at) % count, WG_W15_ATTACK) != 0)
            return (first + at) % count;
    return first;
}

static int32_t hex_near(wg_context *context, int32_t cell)
{
    for (int32_t steps = 1 + below(context, 2); steps > 0 && cell != WG_W15_NONE; steps--)
        cell = wg_neighbour(context, cell, below(context, 6));
    return cell != WG_W15_NONE ? cell : below(context, 50);
}

static void cause_something(wg_context *context)
{
    static const int32_t types[] = {
        WG_EFFECT_ATTACK,  WG_EFFECT_ATTACK,      WG_EFFECT_ATTACK,  WG_EFFECT_ATTACK,
        WG_EFFECT_LOSS,    WG_EFFECT_RESTORATION, WG_EFFECT_RETREAT, WG_EFFECT_MOVE,
        WG_EFFECT_MOVE,    WG_EFFECT_MARK,        WG_EFFECT_MARK,    WG_EFFECT_CAPTURE,
        WG_EFFECT_ARRIVAL, WG_EFFECT_ARRIVAL,     WG_EFFECT_REMOVAL, WG_EFFECT_SCORE};
    wg_effect effect = {.size = sizeof effect, .type = types[below(context, COUNT_OF(types))]};
    effect.piece = some_piece(context);
    const int32_t home = open_hex_of(context, effect.piece);
    const int32_t elsewhere = open_hex_of(context, some_piece(context));
    effect.player = below(context, 2);
    effect.kind = effect.type == WG_EFFECT_MARK ? 1 << below(context, 16) : below(context, 6);
    effect.result = below(context, 2);
    effect.amount = effect.type == WG_EFFECT_SCORE ? below(context, 9) - 4 : 1 + below(context, 2);
    effect.cell = home != WG_W15_NONE ? home : 0;
    for (int32_t tries = 0; tries < 12; tries++) {
        effect.to = hex_near(
            context, effect.type == WG_EFFECT_ATTACK || one_in(context, 2) ? home : elsewhere);
        if (wg_can_cause(context, &effect))
            break;
    }
    if (effect.type == WG_EFFECT_ATTACK && one_in(context, 3))
        effect.piece = WG_W15_NONE;
    if (effect.type == WG_EFFECT_RETREAT && !one_in(context, 3))
        effect.to = WG_W15_NONE;
    wg_cause(context, &effect);
}

/* What happens to a hidden unit is its owner's secret. */
static bool is_secret(wg_context *context, const wg_effect *effect)
{
    return effect->type == WG_EFFECT_MARK && open_hex_of(context, effect->piece) == WG_W15_NONE;
}

static void meddle(wg_context *context, const wg_effect *effect)
{
    const bool is_rare = effect->type <= WG_EFFECT_RETREAT;
    if (one_in(context, is_rare ? 5 : 20))
        cause_something(context);
    else if (!effect->by_variant && effect->type != WG_EFFECT_MARK &&
             one_in(context, is_rare ? 5 : 20))
        wg_push_step(context, 0, below(context, 2), 0, 0, 0);
}

static wg_status before(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    if (effect->type == WG_EFFECT_END || is_secret(context, effect))
        return WG_OK;
    meddle(context, effect);
    if (!one_in(context, 6))
        return WG_OK;
    const bool goes = effect->type == WG_EFFECT_MOVE || effect->type == WG_EFFECT_RETREAT ||
                      effect->type == WG_EFFECT_ARRIVAL;
    const int32_t to = hex_near(context, effect->cell);
    if (effect->type == WG_EFFECT_RESULT)
        effect->result = below(context, WG_W15_DEFENDER_ELIMINATED + 1);
    else if (effect->type == WG_EFFECT_LOSS || effect->type == WG_EFFECT_SCORE)
        effect->amount = below(context, 3);
    else if (goes && one_in(context, 2) && to != effect->cell &&
             wg_w15_hex(context, to, WG_W15_HOLDER) != 1 - effect->player)
        effect->to = to;
    else
        effect->amount = 0;
    return WG_OK;
}

static wg_status after(void *caused_attacks, wg_context *context, const wg_effect *effect)
{
    *(long *)caused_attacks += effect->type == WG_EFFECT_ATTACK && effect->by_variant;
    if (!is_secret(context, effect))
        meddle(context, effect);
    return WG_OK;
}

static wg_status phase_turns(void *user, wg_context *context, int32_t phase)
{
    (void)user;
    wg_push_step(context, 0, phase % 2, 0, 0, 0);
    return WG_OK;
}

static wg_status stir(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, 0, 0, (wg_field_get(context, 0, 0) + 509 * pending->value) % 32749);
    cause_something(context);
    return WG_OK;
}

static const wg_step steps[] = {{.size = sizeof(wg_step),
                                 .name = "stir",
                                 .rule = "X-1",
                                 .prompt = "Roll.",
                                 .roll = most_faces,
                                 .answer = stir}};

static const wg_w15_hooks hooks = {
    .size = sizeof hooks, .phase_started = phase_turns, .phase_ending = phase_turns};

static const wg_variant chaos = {.size = sizeof chaos,
                                 .game = "1815",
                                 .name = "x-chaos",
                                 .rules = "X-1",
                                 .fields = fields,
                                 .field_count = 1,
                                 .steps = steps,
                                 .step_count = 1,
                                 .hooks = &hooks,
                                 .before = before,
                                 .after = after};

static const struct {
    const char *spec;
    int32_t games;
} soaks[] = {
    {"1815:quatre-bras+x-chaos", 4},
    {"1815:ligny+x-chaos", 1},
    {"1815:waterloo+x-chaos", 2},
    {"1815:campaign+x-chaos", 1},
    {"1815:quatre-bras+x-chaos+wellingtons-reputation", 4},
    {"1815:quatre-bras+x-chaos+w-e1=off+w-e2=off+w-e3=off", 2},
    {"1815:campaign+x-chaos+off-board-movement+wellingtons-reputation", 1},
};

TEST_EACH(random_effects_keep_every_promise, COUNT_OF(soaks))
{
    long caused_attacks = 0;
    wg_variant counted = chaos;
    counted.user = &caused_attacks;
    wg_rules *rules = rules_with_variant(soaks[_i].spec, &counted);
    require_soak(rules, soaks[_i].games);
    ck_assert_int_gt(caused_attacks, 0);
    wg_rules_free(rules);
}
