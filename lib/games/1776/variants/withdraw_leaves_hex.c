/* Combat 2: a force that withdraws must leave the hex, or is lost. */
#include <string.h>
#include <wargame/1776.h>

enum {
    SCOUTED /* the British know which stacks beside the battle have SP */
};

enum {
    BAR,
    LOOK,
    RETREAT
};

/* The arguments of LOOK and RETREAT. */
enum {
    BARRED_SIDE,
    SAFE_IF_TRAPPED /* only in revision 1 */
};

static const char *const direction_names[] = {"ne", "e", "se", "sw", "w", "nw"};

static const wg_field fields[] = {
    [SCOUTED] = {.size = sizeof(wg_field), .name = "retreat-scouted", .max = 1},
};

typedef struct config {
    int32_t passes_trenches;
} config;

static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    ((config *)wg_config(context))->passes_trenches =
        wg_variant_is_on(context, "entrenched-no-block");
    return WG_OK;
}

/* Revision 1 let a force stay if its enemy was gone or both withdrew, and any trench barred it. */
static int32_t is_revision_1(wg_context *context)
{
    return wg_revision(context) < 2;
}

/* AR-E16, AR-E35: the postures in which enemy SP bar a retreat. */
static int32_t barring_postures(wg_context *context)
{
    const config *settings = wg_config(context);
    return settings->passes_trenches && !is_revision_1(context) ? WG_AR_IN_FIELD : WG_AR_OUTSIDE;
}

static int32_t withdraws(wg_context *context, int32_t side)
{
    return wg_ar_card(context, side) == WG_AR_WITHDRAW;
}

static int32_t force_sp(wg_context *context, int32_t side)
{
    const int32_t cell = wg_ar_game(context, WG_AR_BATTLE_HEX);
    return cell != WG_AR_NONE ? wg_ar_count(context, cell, wg_ar_force(context, side) | WG_AR_SP)
                              : 0;
}

/* AR-E14: the round in which either side plays Withdraw is the last. */
static wg_status breaks_off(void *user, wg_context *context, const wg_ar_subject *battle,
                            int32_t *ends)
{
    (void)user;
    (void)battle;
    *ends |= withdraws(context, WG_AR_BRITISH) || withdraws(context, WG_AR_AMERICAN);
    return WG_OK;
}

/* AR-E14: it leaves even if the enemy is gone. AR-E15: only a victor bars a hexside. */
static void send_away(wg_context *context, int32_t side)
{
    if (!withdraws(context, side) || force_sp(context, side) == 0)
        return;
    if (force_sp(context, 1 - side) > 0 && !withdraws(context, 1 - side))
        wg_push_step(context, BAR, 1 - side, 0, 0, 0);
    else if (force_sp(context, 1 - side) > 0 || !is_revision_1(context))
        wg_push_step(context, LOOK, side, WG_AR_NONE, is_revision_1(context), 0);
}

/* AR-E13, amending AR-56. AR-E19: if both withdraw the attacker goes first, so he is pushed last.
 */
static wg_status battle_ending(void *user, wg_context *context, const wg_ar_subject *battle)
{
    (void)user;
    send_away(context, 1 - battle->side);
    send_away(context, battle->side);
    return WG_OK;
}

/* AR-E15 */
static wg_status offer_bars(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (wg_ar_game(context, WG_AR_BATTLE_HEX) == WG_AR_NONE)
        return wg_fail(context, "AR-E15", "a hexside is to be barred, and there is no battle");
    if (force_sp(context, 1 - pending->player) == 0)
        return WG_OK;
    const int32_t exits =
        wg_ar_exits(context, 1 - pending->player, wg_ar_game(context, WG_AR_BATTLE_HEX));
    for (int32_t direction = 0; direction < WG_AR_DIRECTIONS; direction++)
        if ((exits >> direction & 1) != 0)
            wg_offer(context, WG_ACTION_DIRECTION, direction);
    wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
    return WG_OK;
}

static wg_status bar(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t barred = pending->kind == WG_ACTION_DIRECTION ? pending->value : WG_AR_NONE;
    if (barred != WG_AR_NONE) {
        const wg_value values[] = {WG_SIDE("side", pending->player),
                                   WG_CELL("cell", wg_ar_game(context, WG_AR_BATTLE_HEX)),
                                   WG_TEXT("direction", direction_names[barred])};
        wg_emit(context, WG_SEEN_BY_ALL, "barred", "AR-E15",
                "{side} troops bar the way {direction} from {cell}.", values, 3);
    }
    wg_push_step(context, LOOK, 1 - pending->player, barred, 0, 0);
    return WG_OK;
}

/*
 * AR-E16: the hexsides that a force may retreat through. AR-E18: one that costs it militia is open
 * only if no other is, and if at least 1 SP would get through.
 */
static int32_t ways_out(wg_context *context, const wg_pending *pending)
{
    const int32_t side = pending->player;
    const int32_t sp = force_sp(context, side);
    const int32_t cell = wg_ar_game(context, WG_AR_BATTLE_HEX);
    const int32_t exits = sp > 0 ? wg_ar_exits(context, side, cell) : 0;
    int32_t for_all = 0;
    int32_t for_some = 0;
    for (int32_t direction = 0; direction < WG_AR_DIRECTIONS; direction++) {
        if ((exits >> direction & 1) == 0 || direction == pending->args[BARRED_SIDE])
            continue;
        const int32_t to = wg_neighbour(context, cell, direction);
        if (wg_ar_count(context, to, WG_AR_OF(1 - side) | WG_AR_SP | barring_postures(context)) > 0)
            continue;
        const int32_t left_behind = wg_ar_confined(context, cell, wg_ar_force(context, side), to);
        for_all |= (left_behind == 0) << direction;
        for_some |= (left_behind < sp) << direction;
    }
    return for_all != 0 ? for_all : for_some;
}

/* AR-E16: the British first learn which stacks are empty. AR-E17: a trapped force is lost. */
static wg_status look(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t side = pending->player;
    const int32_t cell = wg_ar_game(context, WG_AR_BATTLE_HEX);
    if (cell == WG_AR_NONE)
        return WG_OK;
    for (int32_t direction = 0; side == WG_AR_BRITISH && direction < WG_AR_DIRECTIONS; direction++)
        if (wg_neighbour(context, cell, direction) != WG_AR_NONE)
            wg_ar_expose(context, wg_neighbour(context, cell, direction));

    if (ways_out(context, pending) != 0) {
        wg_field_set(context, SCOUTED, 0, side == WG_AR_BRITISH);
        wg_push_step(context, RETREAT, side, pending->args[BARRED_SIDE],
                     pending->args[SAFE_IF_TRAPPED], 0);
    } else if (!pending->args[SAFE_IF_TRAPPED]) {
        const wg_value values[] = {WG_SIDE("side", side), WG_CELL("cell", cell)};
        wg_emit(context, WG_SEEN_BY_ALL, "trapped", "AR-E17",
                "The {side} force must withdraw, and has no way out of {cell}.", values, 2);
        wg_ar_retreat(context, side, WG_AR_NONE);
    }
    return WG_OK;
}

static wg_status sign(void *user, wg_context *context, const wg_ar_subject *stack,
                      wg_ar_sign *known)
{
    (void)user;
    if (!wg_field_get(context, SCOUTED, 0) || stack->cell == WG_AR_NONE)
        return WG_OK;
    const int32_t cell = wg_ar_game(context, WG_AR_BATTLE_HEX);
    if (cell == WG_AR_NONE || wg_distance(context, cell, stack->cell) != 1)
        return WG_OK;
    if (stack->count > 0)
        known->fewest = 1;
    else
        known->most = 0;
    if (barring_postures(context) == WG_AR_IN_FIELD)
        known->fewest_in_field =
            wg_ar_count(context, stack->cell, WG_AR_AMERICAN_ONLY | WG_AR_SP | WG_AR_IN_FIELD) > 0;
    return WG_OK;
}

static wg_status offer_retreats(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    /* A saved game may have any number here. */
    const int32_t barred = pending->args[BARRED_SIDE];
    const int32_t cell = wg_ar_game(context, WG_AR_BATTLE_HEX);
    if (cell == WG_AR_NONE || barred < WG_AR_NONE || barred >= WG_AR_DIRECTIONS)
        return wg_fail(context, "AR-E16",
                       "a retreat is pending with no battle, or a bar on no hexside");
    const int32_t ways = ways_out(context, pending);
    for (int32_t direction = 0; direction < WG_AR_DIRECTIONS; direction++)
        if ((ways >> direction & 1) != 0)
            wg_offer(context, WG_ACTION_CELL, wg_neighbour(context, cell, direction));
    return WG_OK;
}

/* AR-E18: artillery and supply go too. AR-E20: none of them attacks again in this player turn. */
static wg_status retreat(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const wg_value values[] = {WG_SIDE("side", pending->player),
                               WG_CELL("from", wg_ar_game(context, WG_AR_BATTLE_HEX)),
                               WG_CELL("to", pending->value)};
    wg_emit(context, WG_SEEN_BY_ALL, "retreated", "AR-E13 AR-E16",
            "The {side} force retreats from {from} to {to}.", values, 3);
    wg_field_set(context, SCOUTED, 0, 0);
    wg_ar_retreat(context, pending->player, pending->value);
    return WG_OK;
}

static void describe_retreat(wg_context *context, const wg_pending *pending)
{
    const int32_t cell = wg_ar_game(context, WG_AR_BATTLE_HEX);
    wg_show(context, "label", "Retreat to {cell}");
    if (wg_ar_confined(context, cell, wg_ar_force(context, pending->player), pending->value) > 0)
        wg_show(context, "warning", "The militia that may not leave their home area will be lost.");
}

static void describe_withdrawal(wg_context *context, int32_t side)
{
    const wg_pending unbarred = {.player = side, .args = {[BARRED_SIDE] = WG_AR_NONE}};
    const int32_t exits = wg_ar_exits(context, side, wg_ar_game(context, WG_AR_BATTLE_HEX));

    /* AR-E16: the British do not know yet which of the stacks around them bar the way. */
    const int32_t ways = side == WG_AR_BRITISH ? exits : ways_out(context, &unbarred);
    wg_show(context, "label", "Play Withdraw, and leave the hex");
    if ((ways & (ways - 1)) == 0)
        wg_show(context, "warning",
                ways == 0 ? "The force has no way out, and will be lost."
                          : "The force has only one way out, and is lost if the enemy bars it.");
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    static const char *const bars[] = {"Bar the way north-east", "Bar the way east",
                                       "Bar the way south-east", "Bar the way south-west",
                                       "Bar the way west",       "Bar the way north-west"};
    if (strcmp(pending->step, "withdraw-leaves-hex/bar") == 0)
        wg_show(context, "label",
                pending->kind == WG_ACTION_DIRECTION ? bars[pending->value] : "Bar no way");
    else if (strcmp(pending->step, "withdraw-leaves-hex/retreat") == 0)
        describe_retreat(context, pending);
    else if (strcmp(pending->step, "card") == 0 && pending->kind == WG_ACTION_CARD &&
             pending->value == WG_AR_WITHDRAW)
        describe_withdrawal(context, pending->player);
    return WG_OK;
}

static const wg_step steps[] = {
    [BAR] = {.size = sizeof(wg_step),
             .name = "bar",
             .rule = "AR-E15",
             .prompt = "The enemy withdraws. You may bar one side of the hex to the retreat.",
             .verb = "bar",
             .offer = offer_bars,
             .answer = bar},
    [LOOK] = {.size = sizeof(wg_step), .name = "look", .rule = "AR-E16", .answer = look},
    [RETREAT] = {.size = sizeof(wg_step),
                 .name = "retreat",
                 .rule = "AR-E16",
                 .prompt = "Retreat the force to an adjacent hex that the enemy does not bar.",
                 .verb = "retreat",
                 .offer = offer_retreats,
                 .answer = retreat},
};

static const wg_ar_hooks hooks = {
    .size = sizeof hooks, .breaks_off = breaks_off, .sign = sign, .battle_ending = battle_ending};

const wg_variant wgi_ar_withdraw_leaves_hex = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "withdraw-leaves-hex",
    .summary =
        "A force that plays Withdraw must leave the hex, and the victor may bar one way out.",
    .author = "Brandon Einhorn",
    .rules = "AR-E13 AR-E14 AR-E15 AR-E16 AR-E17 AR-E18 AR-E19 AR-E20",
    .config_size = sizeof(config),
    .configure = configure,
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .hooks = &hooks,
    .describe = describe,
};
