/*
 * Desertion: after a lost battle, some of the beaten force's militia go home. A variant of 1776.
 *
 *     cc -shared -fPIC x_desertion.c $(pkg-config --cflags --libs wargame) -o x_desertion.so
 *     wargame --plugin ./x_desertion.so play 1776+x-desertion
 */
#include <wargame/1776.h>
#include <wargame/plugin.h>

#define FACES 6
#define SP_WORTH 60 /* to the bots */

enum {
    DESERTION /* the step */
};

/* Its arguments. */
enum {
    HEX,
    IS_GARRISON
};

/* A filter for the militia of a side's force. Only the defenders of an assault are in the fort. */
static int32_t militia(int32_t side, int32_t is_garrison)
{
    return WG_AR_OF(side) | WG_AR_MILITIA | (is_garrison ? WG_AR_IN_FORT : WG_AR_OUTSIDE);
}

static int32_t is_garrison(const wg_effect *attack, int32_t side)
{
    return attack->kind == WG_AR_ASSAULT && side != attack->player;
}

static int32_t has_militia(wg_context *context, const wg_effect *attack, int32_t side)
{
    return wg_ar_count(context, attack->cell, militia(side, is_garrison(attack, side))) > 0;
}

/* DES-1. Both sides saw the battle, so whether there is a roll tells no secret. */
static wg_status after(void *user, wg_context *context, const wg_effect *effect)
{
    (void)user;
    if (effect->type != WG_EFFECT_ATTACK ||
        (effect->result != WG_AR_ATTACKER_WON && effect->result != WG_AR_DEFENDER_WON))
        return WG_OK;
    const int32_t loser =
        effect->result == WG_AR_DEFENDER_WON ? effect->player : 1 - effect->player;
    if (has_militia(context, effect, loser))
        wg_push_step(context, DESERTION, loser, effect->cell, is_garrison(effect, loser), 0);
    return WG_OK;
}

static wg_status one_die(void *user, wg_context *context, const wg_pending *pending, wg_roll *roll)
{
    (void)user;
    (void)context;
    (void)pending;
    roll->faces = FACES;
    for (int face = 0; face < FACES; face++)
        roll->weights[face] = 1;
    return WG_OK;
}

/* DES-2. The base rules take the loss, and ask the owner if there is a choice. */
static wg_status desert(void *user, wg_context *context, const wg_pending *pending)
{
    static const int32_t deserters[FACES] = {2, 2, 1, 1, 0, 0};
    const wg_value values[] = {WG_SIDE("side", pending->player),
                               WG_NUMBER("roll", pending->value + 1),
                               WG_NUMBER("sp", deserters[pending->value])};
    (void)user;
    wg_emit(context, WG_SEEN_BY_ALL, "desertion", "DES-2",
            deserters[pending->value] > 0
                ? "The beaten {side} militia roll {roll}, and up to {sp} SP go home."
                : "The beaten {side} militia roll {roll}, and nobody goes home.",
            values, 3);
    wg_cause(context,
             WG_EFFECT(WG_EFFECT_LOSS, .player = pending->player, .cell = pending->args[HEX],
                       .units = militia(pending->player, pending->args[IS_GARRISON]),
                       .kind = WG_AR_BY_DISBANDING, .amount = deserters[pending->value],
                       .rule = "DES-2"));
    return WG_OK;
}

/* For bots: each face that would beat a force with militia costs it 1 SP more, on average. */
static wg_status rate_effect(void *user, wg_context *context, const wg_effect *effect,
                             int32_t *rating)
{
    (void)user;
    if (effect->type != WG_EFFECT_ATTACK || effect->kind == WG_AR_OVERRUN)
        return WG_OK;
    const int32_t column = wg_ar_odds(context, effect->player, effect->cell, WG_AR_COLUMN);
    const int32_t modifier = wg_ar_odds(context, effect->player, effect->cell, WG_AR_MODIFIER);
    for (int32_t die = 1; die <= FACES && column != WG_AR_NONE; die++) {
        const int32_t result = wg_ar_result(context, column, die + modifier);
        const int32_t lead = WG_AR_DEFENDER_LOSS(result) - WG_AR_ATTACKER_LOSS(result);
        if (lead > 0 && has_militia(context, effect, 1 - effect->player))
            *rating += SP_WORTH / FACES;
        if (lead < 0 && has_militia(context, effect, effect->player))
            *rating -= SP_WORTH / FACES;
    }
    return WG_OK;
}

static const wg_step steps[] = {
    [DESERTION] = {.size = sizeof(wg_step),
                   .name = "desertion",
                   .rule = "DES-1",
                   .prompt = "A die is rolled for desertion.",
                   .roll = one_die,
                   .answer = desert,
                   .args = {[HEX] = {"hex", WG_ARG_CELL, 0, 0},
                            [IS_GARRISON] = {"garrison", WG_ARG_NUMBER, 0, 1}}},
};

static const wg_variant desertion = {
    .size = sizeof desertion,
    .game = "1776",
    .name = "x-desertion",
    .summary = "After a lost battle, some of the beaten force's militia go home.",
    .rules = "DES-1 DES-2",
    .rule_text = "DES-1 A side loses a battle if only the enemy has a force left in the hex, or "
                 "else if it lost more SP. If its force there still has militia, it rolls a die.\n"
                 "DES-2 On a 1 or 2, 2 SP of those militia go home, and on a 3 or 4, 1 SP. Their "
                 "owner chooses which.\n",
    .steps = steps,
    .step_count = 1,
    .after = after,
    .rate_effect = rate_effect,
};

const wg_variant *wg_plugin_variant(int32_t index)
{
    return index == 0 ? &desertion : NULL;
}
