/*
 * Battle back: a Battle Cry variant that answers one effect with another, and warns the bots of it.
 *
 *     cc -shared -fPIC x_battle_back.c $(pkg-config --cflags --libs wargame) -o x_battle_back.so
 *     wargame --plugin ./x_battle_back.so play battle-cry+x-battle-back
 */
#include <wargame/battle-cry.h>
#include <wargame/plugin.h>

#define CERTAIN 10000  /* a chance */
#define UNIT_WORTH 600 /* in ratings */
#define GAME_WORTH 6000

/* An attack that cannot be made, such as a lone general's, is skipped. */
static wg_status after(void *user, wg_context *context, const wg_effect *effect)
{
    (void)user;
    if (effect->type != WG_EFFECT_ATTACK || effect->by_variant || effect->result != WG_BC_HELD ||
        wg_distance(context, effect->cell, effect->to) != 1)
        return WG_OK;
    const int32_t defender = wg_bc_unit_at(context, effect->to);
    if (defender != WG_BC_NONE)
        wg_cause(context, WG_EFFECT(WG_EFFECT_ATTACK, .piece = defender, .to = effect->cell));
    return WG_OK;
}

/* The chance that some dice leave a unit a figure and, if it is to `hold`, show no flag. */
static int32_t chance_to_survive(wg_context *context, int32_t unit, int32_t dice, int32_t hold)
{
    wg_roll die = {.size = sizeof die};
    wg_bc_die_roll(context, 0, &die);
    int32_t sides = 0;
    for (int32_t face = 0; face < die.faces; face++)
        sides += die.weights[face];
    const int32_t hits =
        die.weights[WG_BC_SABERS] + die.weights[wg_bc_piece(context, unit, WG_BC_ARM)];
    const int32_t misses = sides - hits - (hold ? die.weights[WG_BC_FLAG] : 0);
    const int32_t figures = wg_bc_piece(context, unit, WG_BC_FIGURES);

    int32_t with_hits[16] = {CERTAIN}; /* a unit has at most 12 figures */
    for (; dice > 0 && sides > 0; dice--)
        for (int32_t count = figures - 1; count >= 0; count--)
            with_hits[count] =
                (with_hits[count] * misses + (count > 0 ? with_hits[count - 1] * hits : 0)) / sides;
    int32_t chance = 0;
    for (int32_t count = 0; count < figures; count++)
        chance += with_hits[count];
    return chance;
}

/* For bots: an attack is worth less by the risk of losing the unit, or with it the game. */
static wg_status rate_effect(void *user, wg_context *context, const wg_effect *effect,
                             int32_t *rating)
{
    (void)user;
    if (effect->type != WG_EFFECT_ATTACK || wg_distance(context, effect->cell, effect->to) != 1)
        return WG_OK;
    const int32_t defender = wg_bc_unit_at(context, effect->to);
    if (defender == WG_BC_NONE)
        return WG_OK;

    /* The attacker may not have moved to `cell` yet. */
    const int32_t dice =
        wg_bc_attack_dice(context, defender, effect->to, effect->piece, effect->cell);
    const int32_t risk = chance_to_survive(context, defender, effect->amount, 1) *
                         (CERTAIN - chance_to_survive(context, effect->piece, dice, 0)) / CERTAIN;
    const int32_t enemy = 1 - effect->player;
    const int32_t flags_wanted = wg_bc_side(context, enemy, WG_BC_FLAGS_TO_WIN) -
                                 wg_bc_side(context, enemy, WG_BC_VICTORY_FLAGS);
    *rating -= risk * (flags_wanted <= 1 ? GAME_WORTH : UNIT_WORTH) / CERTAIN;
    return WG_OK;
}

static const wg_variant battle_back = {
    .size = sizeof battle_back,
    .game = "battle-cry",
    .name = "x-battle-back",
    .summary = "A unit that holds its hex against an adjacent attacker battles it at once.",
    .rules = "BACK-1",
    .rule_text =
        "BACK-1 A unit that is attacked from an adjacent hex, survives and does not retreat "
        "battles its attacker at once. That battle is not answered in turn.\n",
    .after = after,
    .rate_effect = rate_effect,
};

const wg_variant *wg_plugin_variant(int32_t index)
{
    return index == 0 ? &battle_back : NULL;
}
