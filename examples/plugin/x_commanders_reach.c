/*
 * A commander's reach: a TravelBattle variant in one file, built against the installed library.
 *
 *     cc -shared -fPIC x_commanders_reach.c $(pkg-config --cflags --libs wargame) -o reach.so
 *     wargame --plugin ./reach.so play travelbattle+x-commanders-reach=3
 *
 * In place of the chain of continuity, a unit is in command while it is near its own brigadier.
 */
#include <stdbool.h>
#include <wargame/plugin.h>
#include <wargame/travelbattle.h>

#define LEAST_REACH 2 /* the first of the variant's values */
#define COMMAND 60    /* what it is worth to a bot that a unit can move next turn */

static int32_t reach(const wg_context *context)
{
    int32_t cells = LEAST_REACH;
    for (int32_t values = wg_values_on(context); values > 1; values >>= 1)
        cells++;
    return cells;
}

static int32_t cell_of(wg_context *context, int32_t piece)
{
    return piece != WG_TB_NONE ? wg_tb_piece(context, piece, WG_TB_CELL) : WG_TB_NONE;
}

static bool is_within(wg_context *context, int32_t cells, int32_t from, int32_t to)
{
    return from != WG_TB_NONE && to != WG_TB_NONE && wg_distance(context, from, to) <= cells;
}

/* A question: which units are in command? Independent ones, of brigade 0, are left as they are. */
static wg_status command(void *user, wg_context *context, int32_t player, uint64_t *units)
{
    const uint64_t brigaded = wg_tb_pieces(context, WG_TB_SIDE, player) &
                              ~wg_tb_pieces(context, WG_TB_BRIGADE, 0) &
                              ~wg_tb_pieces(context, WG_TB_ARM, WG_TB_BRIGADIER);
    (void)user;
    wg_cite(context, "REACH-1", "that unit began the turn beyond its brigadier's reach");
    *units &= ~brigaded;
    WG_TB_EACH_PIECE (unit, brigaded) {
        const int32_t brigadier = wg_tb_piece(context, unit, WG_TB_LEADER);
        if (is_within(context, reach(context), cell_of(context, brigadier), cell_of(context, unit)))
            *units |= (uint64_t)1 << unit;
    }
    return WG_OK;
}

/* Whether a move comes within some cells of a piece (1), leaves them (-1), or does neither. */
static int32_t approach(wg_context *context, const wg_effect *move, int32_t cells, int32_t piece)
{
    const int32_t cell = cell_of(context, piece);
    return is_within(context, cells, move->to, cell) - is_within(context, cells, move->cell, cell);
}

/* Advice for bots: a brigadier keeps his units in reach, and they go no further than he can. */
static wg_status rate_effect(void *user, wg_context *context, const wg_effect *effect,
                             int32_t *rating)
{
    const int32_t brigadier = wg_tb_piece(context, effect->piece, WG_TB_LEADER);
    (void)user;
    if (effect->type != WG_EFFECT_MOVE || brigadier == WG_TB_NONE)
        return WG_OK;

    if (effect->piece == brigadier) {
        const uint64_t units =
            wg_tb_pieces(context, WG_TB_SIDE, effect->player) & ~((uint64_t)1 << brigadier) &
            wg_tb_pieces(context, WG_TB_BRIGADE, wg_tb_piece(context, brigadier, WG_TB_BRIGADE));
        WG_TB_EACH_PIECE (unit, units)
            *rating += COMMAND * approach(context, effect, reach(context), unit);
    } else {
        const bool has_acted =
            (wg_tb_pieces(context, WG_TB_MARK, WG_TB_ACTED) >> brigadier & 1) != 0;
        const int32_t ride = has_acted ? 0 : wg_tb_piece(context, brigadier, WG_TB_ALLOWANCE);
        *rating += COMMAND * approach(context, effect, reach(context) + ride, brigadier);
    }
    return WG_OK;
}

static const wg_tb_hooks hooks = {.size = sizeof hooks, .command = command};

static const wg_variant commanders_reach = {
    .size = sizeof commanders_reach,
    .game = "travelbattle",
    .name = "x-commanders-reach",
    .summary = "A unit is in command within a few cells of its brigadier, and needs no chain.",
    .values = "2 3 4 5",
    .rules = "REACH-1",
    .rule_text = "REACH-1 In place of TB-26 and TB-27, a unit is in continuity if its distance "
                 "from its own brigadier is no more than the reach, whatever lies between them.\n",
    .hooks = &hooks,
    .rate_effect = rate_effect,
};

const wg_variant *wg_plugin_variant(int32_t index)
{
    return index == 0 ? &commanders_reach : NULL;
}
