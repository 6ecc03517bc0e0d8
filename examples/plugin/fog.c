/*
 * Morning fog: a Battle Cry variant in one file, built against the installed library.
 *
 *     cc -shared -fPIC fog.c $(pkg-config --cflags --libs wargame) -o fog.so
 *     wargame --plugin ./fog.so play battle-cry+fog
 *
 * Nobody can battle beyond the visibility, which starts at 1 hex. At the start of each turn after
 * the first, the player rolls a die: on a 5 or 6 it grows by one. Past 4 hexes the fog is gone.
 */
#include <stdio.h>
#include <wargame/battle-cry.h>
#include <wargame/plugin.h>

#define CLEAR 5

/* The library copies, hashes and saves a variant's state from this description alone. */
enum {
    VISIBILITY
};

static const wg_field fields[] = {
    {.size = sizeof(wg_field), .name = "visibility", .min = 1, .max = CLEAR, .initial = 1},
};

/* A question: which targets may this unit attack? */
static wg_status targets(void *user, wg_context *context, int32_t unit, wg_cells *cells)
{
    const int32_t visibility = wg_field_get(context, VISIBILITY, 0);
    const int32_t from = wg_bc_piece(context, unit, WG_BC_CELL);
    (void)user;
    wg_cite(context, "FOG-1", "the target is lost in the fog");
    WG_EACH_CELL (cell, cells)
        if (visibility < CLEAR && wg_distance(context, from, cell) > visibility)
            wg_cells_remove(cells, cell);
    return WG_OK;
}

enum {
    LIFT
};

/* A notification: a turn begins. A hook never rolls dice, but pushes a step that does. */
static wg_status turn_started(void *user, wg_context *context, int32_t player)
{
    (void)user;
    if (wg_bc_game(context, WG_BC_TURN) > 1 && wg_field_get(context, VISIBILITY, 0) < CLEAR)
        wg_push_step(context, LIFT, player, 0, 0, 0);
    return WG_OK;
}

static wg_status one_die(void *user, wg_context *context, const wg_pending *pending, wg_roll *roll)
{
    (void)user;
    (void)context;
    (void)pending;
    roll->faces = 6;
    for (int face = 0; face < 6; face++)
        roll->weights[face] = 1;
    return WG_OK;
}

static wg_status lift(void *user, wg_context *context, const wg_pending *pending)
{
    const int32_t visibility = wg_field_get(context, VISIBILITY, 0) + 1;
    const wg_value values[] = {WG_NUMBER("hexes", visibility)};
    (void)user;
    if (pending->value + 1 < 5) /* faces are numbered from 0 */
        return WG_OK;
    wg_field_set(context, VISIBILITY, 0, visibility);
    wg_emit(context, WG_SEEN_BY_ALL, "fog", "FOG-2",
            visibility < CLEAR ? "The fog thins: units see {hexes} hexes." : "The fog lifts.",
            values, 1);
    return WG_OK;
}

static wg_status view(void *user, wg_context *context, int32_t viewer)
{
    const int32_t visibility = wg_field_get(context, VISIBILITY, 0);
    char text[32];
    (void)user;
    (void)viewer;
    (void)snprintf(text, sizeof text, "range %d", (int)visibility);
    wg_show(context, "Fog", visibility < CLEAR ? text : "lifted");
    return WG_OK;
}

static const wg_step steps[] = {
    {.size = sizeof(wg_step),
     .name = "fog",
     .rule = "FOG-2",
     .prompt = "A die is rolled for the fog.",
     .roll = one_die,
     .answer = lift},
};

static const wg_bc_hooks hooks = {
    .size = sizeof hooks, .turn_started = turn_started, .targets = targets};

static const wg_variant fog = {
    .size = sizeof fog,
    .game = "battle-cry",
    .name = "fog",
    .summary = "Fog shortens every range, and lifts by a die roll.",
    .rules = "FOG-1 FOG-2",
    .rule_text = "FOG-1 Nobody can battle beyond the visibility, which starts at 1 hex.\n"
                 "FOG-2 At the start of each turn after the first, the player rolls a die. On a 5 "
                 "or 6 the visibility grows by 1 hex, and past 4 the fog is gone.\n",
    .fields = fields,
    .field_count = 1,
    .steps = steps,
    .step_count = 1,
    .hooks = &hooks,
    .view = view,
};

const wg_variant *wg_plugin_variant(int32_t index)
{
    return index == 0 ? &fog : NULL;
}
