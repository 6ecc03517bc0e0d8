/* Retreats and rallying: a unit without a general runs at random, and is shaken until rallied. */
#include <stdbool.h>
#include <string.h>
#include <wargame/battle-cry.h>

/* Paths are counted this many flags ahead, which keeps their number within a weight. */
#define MOST_FLAGS 16

enum {
    SHAKEN,
    RALLIED,
    FACING
}; /* fields */
enum {
    RALLY
}; /* steps */

static const wg_field fields[] = {
    [SHAKEN] = {.size = sizeof(wg_field), .name = "shaken", .scope = WG_PER_PIECE, .max = 1},
    [RALLIED] = {.size = sizeof(wg_field),
                 .name = "rallied",
                 .scope = WG_PER_PIECE,
                 .max = 1,
                 .flags = WG_FIELD_EACH_TURN},
    [FACING] = WG_BC_FACING_FIELD(WG_FIELD_BORROWED),
};

static bool is_shaken(wg_context *context, int32_t piece)
{
    return piece != WG_BC_NONE && wg_field_get(context, SHAKEN, piece);
}

static bool is_general(wg_context *context, int32_t piece)
{
    return wg_bc_piece(context, piece, WG_BC_ARM) == WG_BC_GENERAL;
}

/* BC-S22: a shaken general counts as none. */
static bool is_led(wg_context *context, int32_t piece)
{
    const int32_t partner =
        is_general(context, piece) ? WG_BC_NONE : wg_bc_piece(context, piece, WG_BC_PARTNER);
    return partner != WG_BC_NONE && !is_shaken(context, partner);
}

static int32_t forward_of(wg_context *context, int32_t piece)
{
    return wg_bc_forward(context, wg_bc_piece(context, piece, WG_BC_SIDE),
                         wg_bc_piece(context, piece, WG_BC_CELL));
}

/* BC-X10: a unit that has a facing faces the rear while shaken, and the front on rallying. */
static void set_shaken(wg_context *context, int32_t piece, bool shaken, const char *rule)
{
    if (wg_field_get(context, FACING, piece) != WG_BC_NONE)
        wg_field_set(context, FACING, piece, (forward_of(context, piece) + (shaken ? 3 : 0)) % 6);
    if (is_shaken(context, piece) == shaken)
        return;
    wg_field_set(context, SHAKEN, piece, shaken);
    const wg_value values[] = {WG_SIDE("side", wg_bc_piece(context, piece, WG_BC_SIDE)),
                               WG_NUMBER("piece", piece),
                               WG_TEXT("kind", is_general(context, piece) ? "general" : "unit"),
                               WG_CELL("cell", wg_bc_piece(context, piece, WG_BC_CELL))};
    wg_emit(context, WG_SEEN_BY_ALL, shaken ? "shaken" : "rallied", rule,
            shaken ? "The {side} {kind} at {cell} is shaken until it is rallied."
                   : "The {side} {kind} at {cell} rallies.",
            values, 4);
}

static wg_status turn_backs(void *user, wg_context *context)
{
    (void)user;
    for (int32_t piece = 0; piece < wg_bc_game(context, WG_BC_PIECES); piece++)
        if (is_shaken(context, piece))
            set_shaken(context, piece, true, NULL);
    return WG_OK;
}

/* BC-S19 has the ways to rally. BC-S20: it costs the rest of the turn. */
static void rally(wg_context *context, int32_t piece)
{
    if (is_shaken(context, piece))
        set_shaken(context, piece, false, "BC-S19");
    wg_field_set(context, RALLIED, piece, 1);
}

static void rally_if_led(wg_context *context, int32_t unit)
{
    if (is_shaken(context, unit) && is_led(context, unit))
        rally(context, unit);
}

/* BC-S17, BC-S21, BC-S22: any retreat (BC-X9) shakes a piece, but for a unit with a general. */
static wg_status retreated(void *user, wg_context *context, int32_t piece)
{
    (void)user;
    if (is_led(context, piece))
        rally_if_led(context, piece);
    else
        set_shaken(context, piece, true, is_general(context, piece) ? "BC-S22" : "BC-S17");
    return WG_OK;
}

/* How many whole paths, dead ends included, go on from one step of a retreat. */
/* NOLINTNEXTLINE(misc-no-recursion): at most MOST_FLAGS deep */
static int32_t count_paths(wg_context *context, const wg_bc_retreat *before, int32_t direction)
{
    wg_bc_retreat after = *before;
    after.size = sizeof after;
    after.came_from = before->cell;
    after.cell = wg_neighbour(context, before->cell, direction);
    after.flags = (before->flags < MOST_FLAGS ? before->flags : MOST_FLAGS) - 1;
    if (after.flags == 0 ||
        (wg_bc_general_at(context, after.cell) != WG_BC_NONE && !is_general(context, after.piece)))
        return 1;

    wg_bc_plan_retreat(context, &after);
    int32_t paths = 0;
    for (int32_t next = 0; next < 6; next++)
        if ((after.directions >> next & 1) != 0)
            paths += count_paths(context, &after, next);
    return paths > 0 ? paths : 1;
}

/* BC-S23: without a general, all paths are equally likely. BC-S24: a step weighs its paths. */
static wg_status retreat_odds(void *user, wg_context *context, const wg_bc_retreat *retreat,
                              int32_t *weights)
{
    (void)user;
    if (is_led(context, retreat->piece))
        return WG_OK;
    for (int32_t direction = 0; direction < 6; direction++)
        if ((retreat->directions >> direction & 1) != 0)
            weights[direction] = count_paths(context, retreat, direction);
    return WG_OK;
}

static wg_status orders_given(void *user, wg_context *context, int32_t player)
{
    (void)user;
    wg_push_step(context, RALLY, player, 0, 0, 0);
    return WG_OK;
}

/* BC-S19: any card's order may be spent on rallying. BC-S22: one serves a general and his unit. */
static wg_status offer_rallies(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    for (int32_t piece = wg_bc_next_ordered(context, WG_BC_NONE); piece != WG_BC_NONE;
         piece = wg_bc_next_ordered(context, piece)) {
        if (is_shaken(context, piece) ||
            is_shaken(context, wg_bc_piece(context, piece, WG_BC_PARTNER))) {
            wg_offer(context, WG_ACTION_CELL, wg_bc_piece(context, piece, WG_BC_CELL));
            wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
        }
    }
    return WG_OK;
}

static wg_status rally_hex(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind != WG_ACTION_CELL)
        return WG_OK;
    const int32_t pieces[] = {wg_bc_unit_at(context, pending->value),
                              wg_bc_general_at(context, pending->value)};
    for (int32_t at = 0; at < 2; at++)
        if (pieces[at] != WG_BC_NONE)
            rally(context, pieces[at]);
    wg_push_step(context, RALLY, pending->player, 0, 0, 0);
    return WG_OK;
}

/* BC-S19: the Rally card rallies as well as restores. */
static wg_status restored(void *user, wg_context *context, int32_t unit)
{
    (void)user;
    if (is_shaken(context, unit))
        rally(context, unit);
    return WG_OK;
}

static wg_status movable(void *user, wg_context *context, int32_t piece, int32_t *may)
{
    (void)user;
    if (wg_field_get(context, RALLIED, piece)) {
        wg_cite(context, "BC-S20", "a piece does not move in the turn in which it rallies");
        *may = 0;
    }
    return WG_OK;
}

/* BC-S18: only towards its own edge. A unit that carries a shaken general is bound with him. */
static wg_status plan_move(void *user, wg_context *context, wg_bc_move *move)
{
    (void)user;
    const int32_t carried = wg_bc_general_at(context, move->from);
    if (!is_shaken(context, move->piece) && !is_shaken(context, carried))
        return WG_OK;
    const int32_t forward = forward_of(context, move->piece);
    wg_cite(context, "BC-S18", "a shaken piece moves only towards its own edge");
    move->directions &= forward == WG_BC_NE || forward == WG_BC_NW ? 1 << WG_BC_SE | 1 << WG_BC_SW
                                                                   : 1 << WG_BC_NE | 1 << WG_BC_NW;
    return WG_OK;
}

static wg_status moved(void *user, wg_context *context, const wg_bc_move *move,
                       wg_bc_arrival *arrival)
{
    (void)user;
    if (is_shaken(context, move->piece))
        set_shaken(context, move->piece, true, NULL); /* its back is to the front of its new hex */
    if (arrival->joined)
        rally_if_led(context, wg_bc_unit_at(context, arrival->to));
    return WG_OK;
}

static wg_status targets(void *user, wg_context *context, int32_t unit, wg_cells *cells)
{
    (void)user;
    if (is_shaken(context, unit))
        wg_cite(context, "BC-S17", "a shaken unit cannot battle");
    else if (wg_field_get(context, RALLIED, unit))
        wg_cite(context, "BC-S20", "a unit does not battle in the turn in which it rallies");
    else
        return WG_OK;
    wg_cells_clear(cells);
    return WG_OK;
}

/* BC-S22: a shaken general adds no die. */
static wg_status modifiers(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)user;
    if (is_shaken(context, wg_bc_general_at(context, attack->from)) &&
        wg_bc_piece(context, attack->attacker, WG_BC_ARM) != WG_BC_ARTILLERY)
        wg_bc_add_dice(context, -1, "BC-S22", "general shaken");
    return WG_OK;
}

/* For bots: a shaken piece is good for little else. */
static wg_status rate_rally(void *user, wg_context *context, const wg_pending *pending,
                            int32_t *rating)
{
    (void)user;
    (void)context;
    *rating = pending->kind == WG_ACTION_CELL ? 50 : 0;
    return WG_OK;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (strcmp(pending->step, "retreat-rally/rally") != 0)
        return WG_OK;
    if (pending->kind != WG_ACTION_CELL) {
        wg_show(context, "label", "Rally no more");
        return WG_OK;
    }
    wg_show(context, "label",
            is_shaken(context, wg_bc_unit_at(context, pending->value))
                ? "Rally the unit at {cell}"
                : "Rally the general at {cell}");
    wg_show(context, "hint", "it then neither moves nor battles this turn");
    return WG_OK;
}

static const wg_step steps[] = {
    [RALLY] = {.size = sizeof(wg_step),
               .name = "rally",
               .rule = "BC-S19",
               .prompt = "Spend the order of a shaken piece on rallying it, if you wish.",
               .verb = "rally",
               .flags = WG_STEP_ON_TOP,
               .lies_on = "move",
               .whose = WG_ACTIVE_PLAYER,
               .offer = offer_rallies,
               .answer = rally_hex,
               .rate = rate_rally},
};

static const wg_bc_hooks hooks = {
    .size = sizeof hooks,
    .orders_given = orders_given,
    .movable = movable,
    .plan_move = plan_move,
    .moved = moved,
    .targets = targets,
    .modifiers = modifiers,
    .retreat_odds = retreat_odds,
    .retreated = retreated,
    .restored = restored,
};

const wg_variant wgi_bc_retreat_rally = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "retreat-rally",
    .summary =
        "A unit without a general retreats at random, and cannot battle until it is rallied.",
    .author = "Sean Stevenson",
    .rules = "BC-S17 BC-S18 BC-S19 BC-S20 BC-S21 BC-S22 BC-S23 BC-S24",
    .action_rules = "BC-S19 rally",
    .priority = 20,
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .hooks = &hooks,
    .start = turn_backs,
    .describe = describe,
};
