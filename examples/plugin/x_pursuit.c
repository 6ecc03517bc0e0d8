/*
 * Pursuit: a variant of 1815 in one file, built against the installed library.
 *
 *     cc -shared -fPIC x_pursuit.c $(pkg-config --cflags --libs wargame) -o x_pursuit.so
 *     wargame --plugin ./x_pursuit.so play 1815+x-pursuit
 *
 * If the attackers include fresh cavalry, the first defender to retreat loses a step.
 */
#include <stdbool.h>
#include <wargame/1815.h>
#include <wargame/plugin.h>

enum {
    MAY_PURSUE /* the defenders are beaten, and none has yet retreated */
};

static const wg_field fields[] = {{.size = sizeof(wg_field), .name = "may-pursue", .max = 1}};

static bool is_fresh_cavalry(wg_context *context, int32_t unit)
{
    return wg_w15_piece(context, unit, WG_W15_TYPE) == WG_W15_CAVALRY &&
           wg_w15_piece(context, unit, WG_W15_STATUS) == WG_W15_ON_MAP &&
           !wg_w15_piece(context, unit, WG_W15_IS_BLOWN) &&
           (wg_w15_piece(context, unit, WG_W15_MARKS) & (WG_W15_DISRUPTED | WG_W15_CHARGING)) == 0;
}

static bool is_in_fight(wg_context *context, int32_t unit)
{
    return wg_w15_piece(context, unit, WG_W15_ATTACK) == wg_w15_game(context, WG_W15_FIGHT);
}

static void pursue(wg_context *context, const wg_effect *retreat)
{
    wg_field_set(context, MAY_PURSUE, 0, 0);
    for (int32_t unit = 0; unit < wg_w15_game(context, WG_W15_PIECES); unit++) {
        if (wg_w15_piece(context, unit, WG_W15_SIDE) == retreat->player ||
            !is_in_fight(context, unit) || !is_fresh_cavalry(context, unit))
            continue;
        const wg_value values[] = {WG_TEXT("unit", wg_w15_name(context, WG_W15_PIECE_NAME, unit)),
                                   WG_CELL("cell", retreat->to)};
        wg_emit(context, WG_SEEN_BY_ALL, "pursued", "PUR-1",
                "{unit} harries the retreat to {cell}.", values, 2);
        wg_cause(context, WG_EFFECT(WG_EFFECT_LOSS, .piece = retreat->piece, .amount = 1));
        return;
    }
}

static wg_status after(void *user, wg_context *context, const wg_effect *effect)
{
    (void)user;
    if (effect->type == WG_EFFECT_RESULT)
        wg_field_set(context, MAY_PURSUE, 0,
                     effect->result == WG_W15_DEFENDER_RETREATS ||
                         effect->result == WG_W15_DEFENDER_LOSES);
    else if (effect->type == WG_EFFECT_ATTACK)
        wg_field_set(context, MAY_PURSUE, 0, 0);
    else if (effect->type == WG_EFFECT_RETREAT && wg_field_get(context, MAY_PURSUE, 0) &&
             is_in_fight(context, effect->piece))
        pursue(context, effect);
    return WG_OK;
}

/* Fresh cavalry is worth more in an attack: about a step, in the half of attacks that win. */
static wg_status rate_effect(void *user, wg_context *context, const wg_effect *effect,
                             int32_t *rating)
{
    (void)user;
    if (effect->type == WG_EFFECT_ATTACK && is_fresh_cavalry(context, effect->piece))
        *rating += 30;
    return WG_OK;
}

static const wg_variant pursuit = {
    .size = sizeof pursuit,
    .game = "1815",
    .name = "x-pursuit",
    .summary = "Fresh cavalry takes a step from a defender who retreats.",
    .rules = "PUR-1 PUR-2",
    .rule_text = "PUR-1 If an attack that includes fresh cavalry makes the defenders retreat, the "
                 "first of them to retreat then loses a step.\n"
                 "PUR-2 Cavalry is fresh unless it is disrupted, blown or charging.\n",
    .fields = fields,
    .field_count = 1,
    .after = after,
    .rate_effect = rate_effect,
};

const wg_variant *wg_plugin_variant(int32_t index)
{
    return index == 0 ? &pursuit : NULL;
}
