/* Turn the guns: artillery faces a hexside, and fires only ahead. */
#include <stdbool.h>
#include <string.h>
#include <wargame/battle-cry.h>

enum {
    FACING,
    PIVOTED,
    SHAKEN
}; /* fields */
enum {
    FACE
}; /* steps */
enum {
    GUN,
    HAS_MOVED
}; /* arguments of FACE */

static const wg_field fields[] = {
    [FACING] = WG_BC_FACING_FIELD(0),
    [PIVOTED] = {.size = sizeof(wg_field),
                 .name = "pivoted",
                 .scope = WG_PER_PIECE,
                 .max = 2,
                 .flags = WG_FIELD_EACH_TURN},
    [SHAKEN] = {.size = sizeof(wg_field),
                .name = "shaken",
                .scope = WG_PER_PIECE,
                .max = 1,
                .flags = WG_FIELD_BORROWED},
};

typedef struct config {
    bool in_charge;
} config;

/* BC-X3: with "facing" on, that variant turns the guns, and applies BC-S11 itself. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    ((config *)wg_config(context))->in_charge = !wg_variant_is_on(context, "facing");
    return WG_OK;
}

static bool is_in_charge(const wg_context *context)
{
    return ((const config *)wg_config(context))->in_charge;
}

static bool is_gun(wg_context *context, int32_t piece)
{
    return wg_bc_piece(context, piece, WG_BC_ARM) == WG_BC_ARTILLERY;
}

/* BC-S8: artillery always faces a hexside. BC-S12: at first, forward. */
static wg_status arrived(void *user, wg_context *context, int32_t piece)
{
    (void)user;
    if (is_gun(context, piece))
        wg_field_set(context, FACING, piece,
                     wg_bc_forward(context, wg_bc_piece(context, piece, WG_BC_SIDE),
                                   wg_bc_piece(context, piece, WG_BC_CELL)));
    return WG_OK;
}

/* A scenario may give facings to other units too, for the sake of "facing". */
static wg_status start(void *user, wg_context *context)
{
    (void)user;
    for (int32_t piece = 0; is_in_charge(context) && piece < wg_bc_game(context, WG_BC_PIECES);
         piece++)
        if (!is_gun(context, piece))
            wg_field_set(context, FACING, piece, WG_BC_NONE);
    return WG_OK;
}

static wg_status check(void *user, wg_context *context)
{
    (void)user;
    for (int32_t piece = 0; is_in_charge(context) && piece < wg_bc_game(context, WG_BC_PIECES);
         piece++)
        if (is_gun(context, piece) != (wg_field_get(context, FACING, piece) != WG_BC_NONE))
            return wg_fail(context, "BC-S8", "artillery has a facing, and nothing else has");
    return WG_OK;
}

/* BC-S10: it may turn to any side, in place or after a move. BC-X10: not if it is shaken. */
static wg_status moved(void *user, wg_context *context, const wg_bc_move *move,
                       wg_bc_arrival *arrival)
{
    (void)user;
    if (is_in_charge(context) && is_gun(context, move->piece) &&
        !wg_field_get(context, SHAKEN, move->piece))
        wg_push_step(context, FACE, wg_bc_game(context, WG_BC_ACTIVE), move->piece,
                     arrival->to != move->from, 0);
    return WG_OK;
}

static wg_status offer_sides(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    /* Beside a caller's variant the argument is not checked, so it may be no piece at all. */
    const int32_t gun = pending->args[GUN];
    if (gun >= 0 && gun < wg_bc_game(context, WG_BC_PIECES) &&
        wg_bc_piece(context, gun, WG_BC_CELL) == WG_BC_NONE)
        return WG_OK; /* another variant has removed it */
    for (int32_t direction = 0; direction < 6; direction++)
        wg_offer(context, WG_ACTION_DIRECTION, direction);
    return WG_OK;
}

static wg_status face(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t gun = pending->args[GUN];
    if (pending->value == wg_field_get(context, FACING, gun))
        return WG_OK;
    wg_field_set(context, FACING, gun, pending->value);
    wg_bc_report_facing(context, gun, pending->value, "BC-S10");
    if (pending->args[HAS_MOVED])
        return WG_OK;

    /* BC-S10: to turn in place is to move. BC-S11: under Bombard it costs only the second shot. */
    const int32_t general = wg_bc_piece(context, gun, WG_BC_PARTNER);
    if (general != WG_BC_NONE)
        wg_bc_forbid(context, general, WG_BC_MAY_MOVE);
    if (wg_bc_game(context, WG_BC_CARD) == WG_BC_BOMBARD)
        wg_bc_forbid(context, gun, WG_BC_SECOND_SHOT);
    else
        wg_field_set(context, PIVOTED, gun, 1);
    return WG_OK;
}

/* BC-S8, BC-S9: it fires only within its arc. */
static wg_status targets(void *user, wg_context *context, int32_t unit, wg_cells *cells)
{
    (void)user;
    const int32_t facing = is_in_charge(context) ? wg_field_get(context, FACING, unit) : WG_BC_NONE;
    if (facing == WG_BC_NONE || wg_field_get(context, SHAKEN, unit))
        return WG_OK;
    if (wg_field_get(context, PIVOTED, unit)) {
        wg_cite(context, "BC-S10", "guns that have turned cannot fire in the same turn");
        wg_cells_clear(cells);
        return WG_OK;
    }
    wg_cite(context, "BC-S8", "guns fire only within the arc that they face");
    wg_bc_keep_arc(context, wg_bc_piece(context, unit, WG_BC_CELL), facing, cells);
    return WG_OK;
}

/* For bots: face the nearest enemy, but not for a small gain at the cost of a shot. */
static wg_status rate_facing(void *user, wg_context *context, const wg_pending *pending,
                             int32_t *rating)
{
    (void)user;
    const bool keeps_shot = !pending->args[HAS_MOVED] &&
                            pending->value == wg_field_get(context, FACING, pending->args[GUN]);
    *rating =
        wg_bc_rate_facing(context, pending->args[GUN], pending->value) + (keeps_shot ? 30 : 0);
    return WG_OK;
}

static wg_status check_gun(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    return is_gun(context, pending->args[GUN]) ? WG_OK : WG_ERROR_ILLEGAL;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (strcmp(pending->step, "turn-the-guns/face") != 0)
        return WG_OK;
    const int32_t gun = pending->args[GUN];
    if (gun < 0 || gun >= wg_bc_game(context, WG_BC_PIECES))
        return WG_OK;
    if (pending->value == wg_field_get(context, FACING, gun))
        wg_show(context, "hint", "as they face now");
    else if (!pending->args[HAS_MOVED])
        wg_show(context, "hint",
                wg_bc_game(context, WG_BC_CARD) == WG_BC_BOMBARD
                    ? "the guns then fire only once"
                    : "the guns then cannot fire this turn");
    return WG_OK;
}

static const wg_step steps[] = {
    [FACE] = {.size = sizeof(wg_step),
              .name = "face",
              .rule = "BC-S10",
              .prompt = "Choose the side that the guns face.",
              .verb = "face",
              .flags = WG_STEP_ON_TOP,
              .lies_on = "move",
              .whose = WG_ACTIVE_PLAYER,
              .args = {[GUN] = {"gun", .type = WG_ARG_OWN_PIECE}},
              .check = check_gun,
              .offer = offer_sides,
              .answer = face,
              .rate = rate_facing},
};

static const wg_bc_hooks hooks = {
    .size = sizeof hooks, .arrived = arrived, .moved = moved, .targets = targets};

const wg_variant wgi_bc_turn_the_guns = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "turn-the-guns",
    .summary = "Artillery faces a hexside and fires within a 90 degree arc.",
    .author = "Sean Stevenson",
    .rules = "BC-S8 BC-S9 BC-S10 BC-S11 BC-S12",
    .priority = 10, /* before "retreat-rally" rallies a unit at the end of its move */
    .config_size = sizeof(config),
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .hooks = &hooks,
    .configure = configure,
    .start = start,
    .check = check,
    .describe = describe,
};
