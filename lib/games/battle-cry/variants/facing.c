/* Facing: infantry and artillery move and fire to their front, and have flanks and a rear. */
#include <stdbool.h>
#include <string.h>
#include <wargame/battle-cry.h>

enum {
    FACING,
    PIVOTED,
    FIRST_FACING,
    SECOND_STEP,
    SHAKEN
}; /* fields */
enum {
    NOT_AT_ALL,
    FREELY,
    TOO_FAR
}; /* how a unit has pivoted */
enum {
    WHEEL,
    FACE
}; /* steps */
enum {
    UNIT,
    HAS_MOVED,
    MAY_GO_ON
}; /* arguments of FACE; WHEEL has only the first */

static const wg_field fields[] = {
    [FACING] = WG_BC_FACING_FIELD(0),
    [PIVOTED] = {.size = sizeof(wg_field),
                 .name = "pivoted",
                 .scope = WG_PER_PIECE,
                 .max = TOO_FAR,
                 .flags = WG_FIELD_EACH_TURN},
    /* These two are about the unit that is moving. */
    [FIRST_FACING] = {.size = sizeof(wg_field),
                      .name = "first-facing",
                      .max = 5,
                      .flags = WG_FIELD_EACH_TURN},
    [SECOND_STEP] = {.size = sizeof(wg_field),
                     .name = "second-step",
                     .max = 1,
                     .flags = WG_FIELD_EACH_TURN},
    [SHAKEN] = {.size = sizeof(wg_field),
                .name = "shaken",
                .scope = WG_PER_PIECE,
                .max = 1,
                .flags = WG_FIELD_BORROWED},
};

typedef struct config {
    int32_t dismounted;
    bool guns_turn_freely; /* under Bombard */
} config;

static wg_status prepare(void *user, wg_context *context)
{
    (void)user;
    *(config *)wg_config(context) = (config){wg_bc_named(context, WG_BC_KIND_NAME, "dismounted"),
                                             wg_variant_is_on(context, "turn-the-guns") != 0};
    return WG_OK;
}

/* BC-S27: lone generals have no facing. BC-S36: nor has cavalry, unless dismounted (BC-X8). */
static bool needs_facing(wg_context *context, int32_t piece)
{
    const int32_t arm = wg_bc_piece(context, piece, WG_BC_ARM);
    if (arm == WG_BC_CAVALRY)
        return wg_bc_piece(context, piece, WG_BC_KIND) ==
               ((config *)wg_config(context))->dismounted;
    return arm == WG_BC_INFANTRY || arm == WG_BC_ARTILLERY;
}

/* The facing that binds a piece's moves and fire, or WG_BC_NONE. BC-X10: none while shaken. */
static inline int32_t binding_facing(wg_context *context, int32_t piece)
{
    const int32_t facing = wg_field_get(context, FACING, piece);
    return facing != WG_BC_NONE && wg_field_get(context, SHAKEN, piece) ? WG_BC_NONE : facing;
}

static bool is_led(wg_context *context, int32_t unit)
{
    const int32_t general = wg_bc_piece(context, unit, WG_BC_PARTNER);
    return general != WG_BC_NONE && !wg_field_get(context, SHAKEN, general);
}

static bool is_on_forced_march(wg_context *context, int32_t unit)
{
    return wg_bc_game(context, WG_BC_CARD) == WG_BC_FORCED_MARCH &&
           wg_bc_piece(context, unit, WG_BC_ARM) == WG_BC_INFANTRY;
}

static wg_status arrived(void *user, wg_context *context, int32_t piece)
{
    (void)user;
    if (needs_facing(context, piece))
        wg_field_set(context, FACING, piece,
                     wg_bc_forward(context, wg_bc_piece(context, piece, WG_BC_SIDE),
                                   wg_bc_piece(context, piece, WG_BC_CELL)));
    return WG_OK;
}

static wg_status check(void *user, wg_context *context)
{
    (void)user;
    for (int32_t piece = 0; piece < wg_bc_game(context, WG_BC_PIECES); piece++)
        if (needs_facing(context, piece) != (wg_field_get(context, FACING, piece) != WG_BC_NONE))
            return wg_fail(
                context, "BC-S27",
                "infantry and artillery have a facing; generals and mounted cavalry have none");
    return WG_OK;
}

/* BC-S30: with a general, a unit may turn one side before it moves. */
static void begin_step(wg_context *context, int32_t unit, int32_t facing, bool is_second)
{
    wg_field_set(context, FIRST_FACING, 0, facing);
    wg_field_set(context, SECOND_STEP, 0, is_second);
    if (is_led(context, unit))
        wg_push_step(context, WHEEL, wg_bc_game(context, WG_BC_ACTIVE), unit, 0, 0);
}

static wg_status picked(void *user, wg_context *context, int32_t piece)
{
    (void)user;
    const int32_t facing = binding_facing(context, piece);
    if (facing != WG_BC_NONE)
        begin_step(context, piece, facing, false);
    return WG_OK;
}

/* BC-S27: only through the side that it faces, and so (BC-X12) in a straight line. */
static wg_status plan_move(void *user, wg_context *context, wg_bc_move *move)
{
    (void)user;
    const int32_t facing = binding_facing(context, move->piece);
    if (facing == WG_BC_NONE)
        return WG_OK;
    wg_cite(context, "BC-S27", "a unit moves only through the side that it faces");
    move->directions &= 1 << facing;
    if (is_on_forced_march(context, move->piece)) {
        wg_cite(context, "BC-S33", "a forced march is two steps, each of one hex straight ahead");
        move->allowance = 1;
    }
    return WG_OK;
}

static wg_status moved(void *user, wg_context *context, const wg_bc_move *move,
                       wg_bc_arrival *arrival)
{
    (void)user;
    if (binding_facing(context, move->piece) == WG_BC_NONE)
        return WG_OK;

    /* BC-S33: Forced March has a second step. BC-X12: but not after a road's extra hex. */
    const bool may_go_on = is_on_forced_march(context, move->piece) &&
                           !wg_field_get(context, SECOND_STEP, 0) && !arrival->halted &&
                           !arrival->joined && wg_distance(context, move->from, arrival->to) <= 1;
    wg_push_step(context, FACE, wg_bc_game(context, WG_BC_ACTIVE), move->piece,
                 arrival->to != move->from, may_go_on);
    return WG_OK;
}

static int32_t sides_between(int32_t a, int32_t b)
{
    const int32_t clockwise = (b - a + 6) % 6;
    return clockwise <= 3 ? clockwise : 6 - clockwise;
}

static void offer_turns(wg_context *context, int32_t unit, bool to_any_side)
{
    const int32_t facing = wg_field_get(context, FACING, unit);
    if (facing == WG_BC_NONE)
        return;
    if (to_any_side) {
        for (int32_t direction = 0; direction < 6; direction++)
            wg_offer(context, WG_ACTION_DIRECTION, direction);
    } else {
        wg_offer(context, WG_ACTION_DIRECTION, facing == WG_BC_NE ? WG_BC_NW : facing - 1);
        wg_offer(context, WG_ACTION_DIRECTION, facing);
        wg_offer(context, WG_ACTION_DIRECTION, facing == WG_BC_NW ? WG_BC_NE : facing + 1);
    }
}

static wg_status offer_wheel(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    offer_turns(context, pending->args[UNIT], false);
    return WG_OK;
}

/* BC-S29: one side after moving. BC-S31: a unit that stays put may turn to any. */
static wg_status offer_facings(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    offer_turns(context, pending->args[UNIT], !pending->args[HAS_MOVED]);
    return WG_OK;
}

static void turn_to(wg_context *context, int32_t unit, int32_t facing, const char *rule)
{
    if (facing == wg_field_get(context, FACING, unit))
        return;
    wg_bc_report_facing(context, unit, facing, rule);
    wg_field_set(context, FACING, unit, facing);
}

static wg_status wheel(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    turn_to(context, pending->args[UNIT], pending->value, "BC-S30");
    return WG_OK;
}

/* BC-S32: any turn is a move. BC-X3: with "turn-the-guns", Bombard loses only its second shot. */
static void pay_for_turn(wg_context *context, int32_t unit, int32_t how)
{
    const int32_t general = wg_bc_piece(context, unit, WG_BC_PARTNER);
    if (general != WG_BC_NONE)
        wg_bc_forbid(context, general, WG_BC_MAY_MOVE);
    if (wg_bc_game(context, WG_BC_CARD) == WG_BC_BOMBARD &&
        ((config *)wg_config(context))->guns_turn_freely)
        wg_bc_forbid(context, unit, WG_BC_SECOND_SHOT);
    else if (how > wg_field_get(context, PIVOTED, unit))
        wg_field_set(context, PIVOTED, unit, how);
}

/* BC-S29, BC-S30: staying put, one side is free. Under revision 1 a general made it two. */
static int32_t free_sides(wg_context *context, int32_t unit)
{
    return wg_revision(context) == 1 && is_led(context, unit) ? 2 : 1;
}

static wg_status face(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t unit = pending->args[UNIT];
    const bool has_moved = pending->args[HAS_MOVED];
    const int32_t first = wg_field_get(context, FIRST_FACING, 0);
    const int32_t sides = sides_between(first, pending->value);
    const bool has_turned =
        sides > 0 || (has_moved && wg_field_get(context, FACING, unit) != first);

    const bool is_too_far = !has_moved && sides > free_sides(context, unit);
    turn_to(context, unit, pending->value, is_too_far ? "BC-S31" : "BC-S29");
    if (has_turned)
        pay_for_turn(context, unit, is_too_far ? TOO_FAR : FREELY);

    wg_field_set(context, FIRST_FACING, 0, 0);
    wg_field_set(context, SECOND_STEP, 0, 0);
    if (pending->args[MAY_GO_ON] && (has_moved || has_turned)) {
        wg_bc_move_again(context, unit);
        begin_step(context, unit, pending->value, true);
    }
    return WG_OK;
}

static wg_status targets(void *user, wg_context *context, int32_t unit, wg_cells *cells)
{
    (void)user;
    const int32_t facing = binding_facing(context, unit);
    if (facing == WG_BC_NONE)
        return WG_OK;
    if (wg_field_get(context, PIVOTED, unit) != NOT_AT_ALL &&
        wg_bc_piece(context, unit, WG_BC_ARM) == WG_BC_ARTILLERY) {
        wg_cite(context, "BC-S32", "artillery cannot turn and fire");
        wg_cells_clear(cells);
        return WG_OK;
    }
    wg_cite(context, "BC-S28", "a unit battles only within the arc that it faces");
    wg_bc_keep_arc(context, wg_bc_piece(context, unit, WG_BC_CELL), facing, cells);
    return WG_OK;
}

static wg_status modifiers(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)user;
    if (wg_field_get(context, PIVOTED, attack->attacker) == TOO_FAR)
        wg_bc_add_dice(context, -2, "BC-S31", "turning");

    /* BC-S35: what is in neither the target's arc nor the opposite one is on its flank. */
    const int32_t facing = wg_field_get(context, FACING, attack->target);
    if (facing == WG_BC_NONE || wg_bc_in_arc(context, attack->to, facing, attack->from))
        return WG_OK;
    const bool from_rear = wg_bc_in_arc(context, attack->to, (facing + 3) % 6, attack->from);
    wg_bc_add_dice(context, from_rear ? 2 : 1, "BC-S34", from_rear ? "rear" : "flank");
    if (wg_field_get(context, FACING, attack->attacker) == WG_BC_NONE)
        wg_bc_add_dice(context, 1, "BC-S37", "cavalry off the front");
    return WG_OK;
}

/* For bots: face the nearest enemy, turning no more than that needs. */
static wg_status rate_facing(void *user, wg_context *context, const wg_pending *pending,
                             int32_t *rating)
{
    (void)user;
    const int32_t unit = pending->args[UNIT];
    const int32_t sides = sides_between(wg_field_get(context, FACING, unit), pending->value);
    const int32_t cost = wg_bc_piece(context, unit, WG_BC_ARM) == WG_BC_ARTILLERY ? 30 : 5;
    *rating = wg_bc_rate_facing(context, unit, pending->value) - cost * sides;
    return WG_OK;
}

static wg_status check_unit(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t arm = wg_bc_piece(context, pending->args[UNIT], WG_BC_ARM);
    return arm != WG_BC_NONE && arm != WG_BC_GENERAL ? WG_OK : WG_ERROR_ILLEGAL;
}

/* What a turn would cost the unit, or NULL. It mirrors `face`. */
static const char *cost_of_turn(wg_context *context, const wg_pending *pending)
{
    const int32_t unit = pending->args[UNIT];
    const int32_t sides = sides_between(wg_field_get(context, FIRST_FACING, 0), pending->value);
    if (pending->args[HAS_MOVED] || sides == 0)
        return NULL;
    if (wg_bc_piece(context, unit, WG_BC_ARM) != WG_BC_ARTILLERY)
        return sides > free_sides(context, unit) ? "it then battles with 2 dice fewer" : NULL;
    return wg_bc_game(context, WG_BC_CARD) == WG_BC_BOMBARD &&
                   ((config *)wg_config(context))->guns_turn_freely
               ? "the guns then fire only once"
               : "the guns then cannot fire this turn";
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const bool is_facing = strcmp(pending->step, "facing/face") == 0;
    if (!is_facing && strcmp(pending->step, "facing/wheel") != 0)
        return WG_OK;
    const char *cost = is_facing ? cost_of_turn(context, pending) : NULL;
    if (cost != NULL)
        wg_show(context, "hint", cost);
    else if (pending->value == wg_field_get(context, FACING, pending->args[UNIT]))
        wg_show(context, "hint", "as it faces now");
    return WG_OK;
}

static const wg_step steps[] = {
    [WHEEL] = {.size = sizeof(wg_step),
               .name = "wheel",
               .rule = "BC-S30",
               .prompt = "Before moving, turn one side or keep the facing.",
               .verb = "wheel",
               .flags = WG_STEP_ON_TOP,
               .lies_on = "destination",
               .whose = WG_ACTIVE_PLAYER,
               .args = {[UNIT] = {"unit", .type = WG_ARG_OWN_PIECE}},
               .check = check_unit,
               .offer = offer_wheel,
               .answer = wheel,
               .rate = rate_facing},
    [FACE] = {.size = sizeof(wg_step),
              .name = "face",
              .rule = "BC-S29",
              .prompt = "Choose the side that the unit faces.",
              .verb = "face",
              .flags = WG_STEP_ON_TOP,
              .lies_on = "move",
              .whose = WG_ACTIVE_PLAYER,
              .args = {[UNIT] = {"unit", .type = WG_ARG_OWN_PIECE}},
              .check = check_unit,
              .offer = offer_facings,
              .answer = face,
              .rate = rate_facing},
};

static const wg_bc_hooks hooks = {
    .size = sizeof hooks,
    .arrived = arrived,
    .picked = picked,
    .plan_move = plan_move,
    .moved = moved,
    .targets = targets,
    .modifiers = modifiers,
};

const wg_variant wgi_bc_facing = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "facing",
    .summary = "Infantry and artillery move and fire to their front; flank and rear attacks roll "
               "more dice.",
    .author = "Sean Stevenson",
    .rules = "BC-S27 BC-S28 BC-S29 BC-S30 BC-S31 BC-S32 BC-S33 BC-S34 BC-S35 BC-S36 BC-S37",
    .priority = 10, /* after roads have settled whether a move was stopped, and before any rally */
    .config_size = sizeof(config),
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .hooks = &hooks,
    .prepare = prepare,
    .check = check,
    .describe = describe,
};
