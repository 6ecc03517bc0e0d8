/*
 * Mud: a variant of 1815 in one file, built against the installed library.
 *
 *     cc -shared -fPIC x_mud.c $(pkg-config --cflags --libs wargame) -o x_mud.so
 *     wargame --plugin ./x_mud.so play 1815:waterloo+x-mud
 *
 * Every step costs 1 more, and 2 more for artillery, unless it follows a road.
 */
#include <stdbool.h>
#include <wargame/1815.h>
#include <wargame/plugin.h>

#define MOST_COST 99

static int32_t extra_cost(wg_context *context, int32_t piece)
{
    const int32_t type = wg_w15_piece(context, piece, WG_W15_TYPE);
    return type == WG_W15_FOOT_ARTILLERY || type == WG_W15_HORSE_ARTILLERY ? 2 : 1;
}

/* A piece that enters the map comes from no hex, and by road if its hex has one or is a gate. */
static bool is_by_road(wg_context *context, int32_t from, int32_t to)
{
    if (from != WG_W15_NONE)
        return wg_w15_between(context, from, to, WG_W15_BY_ROAD) != 0;
    return wg_w15_hex(context, to, WG_W15_ROADS) != 0 ||
           wg_w15_hex(context, to, WG_W15_GATE) != WG_W15_NONE;
}

/* A question: what does this step cost? One that is barred stays so. */
static wg_status step_cost(void *user, wg_context *context, int32_t piece, int32_t from, int32_t to,
                           int32_t *cost)
{
    (void)user;
    if (*cost != WG_W15_NONE && !is_by_road(context, from, to)) {
        const int32_t muddy = *cost + extra_cost(context, piece);
        *cost = muddy < MOST_COST ? muddy : MOST_COST;
    }
    return WG_OK;
}

/* Bots count the cost of a step, but not that a piece which leaves the road must wade back. */
static wg_status rate_effect(void *user, wg_context *context, const wg_effect *effect,
                             int32_t *rating)
{
    (void)user;
    if (effect->type == WG_EFFECT_MOVE && wg_w15_hex(context, effect->cell, WG_W15_ROADS) != 0 &&
        wg_w15_hex(context, effect->to, WG_W15_ROADS) == 0)
        *rating -= 8 * extra_cost(context, effect->piece);
    return WG_OK;
}

static const wg_w15_hooks hooks = {.size = sizeof hooks, .step_cost = step_cost};

static const wg_variant mud = {
    .size = sizeof mud,
    .game = "1815",
    .name = "x-mud",
    .summary = "Mud slows every step that does not follow a road.",
    .rules = "MUD-1",
    .rule_text = "MUD-1 A step that does not follow a road costs 1 more movement point, or 2 more "
                 "for artillery.\n",
    .hooks = &hooks,
    .rate_effect = rate_effect,
};

const wg_variant *wg_plugin_variant(int32_t index)
{
    return index == 0 ? &mud : NULL;
}
