/* Rear assault: deadlier dice against a unit that is caught between two. */
#include <wargame/battle-cry.h>

enum {
    ASSAULT_DICE
}; /* choices */
enum {
    SWAP
}; /* steps */

/* BC-M40: an assault die has no flag. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, "die assault infantry cavalry artillery sabers sabers sabers");
    return WG_OK;
}

/* The hex on the far side of an adjacent target, or -1. */
static int32_t hex_beyond(wg_context *context, const wg_bc_attack *attack)
{
    for (int32_t direction = 0; attack->distance == 1 && direction < 6; direction++)
        if (wg_neighbour(context, attack->from, direction) == attack->to)
            return wg_neighbour(context, attack->to, direction);
    return -1;
}

/* BC-M38, BC-M39: a friendly unit, ordered or not, is beyond it. BC-X7: facing does not matter. */
static wg_status declared(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)user;
    const int32_t beyond = hex_beyond(context, attack);
    if (beyond < 0 || wg_bc_unit_at(context, attack->to) == WG_BC_NONE)
        return WG_OK;
    const int32_t side = wg_bc_game(context, WG_BC_ATTACKING);
    const int32_t other = wg_bc_unit_at(context, beyond);
    if (other != WG_BC_NONE && wg_bc_piece(context, other, WG_BC_SIDE) == side)
        wg_push_step(context, SWAP, side, 0, 0, 0);
    return WG_OK;
}

/* BC-M39: exactly two dice, or none. BC-X6: a charge may swap two more, if there are any. */
static wg_status offer_swap(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    if (wg_bc_dice(context, 0) >= 2) {
        wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
        wg_offer(context, WG_ACTION_CHOICE, ASSAULT_DICE);
    }
    return WG_OK;
}

static wg_status swap(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->value != ASSAULT_DICE)
        return WG_OK;
    wg_bc_swap_dice(context, wg_bc_named(context, WG_BC_DIE_NAME, "assault"), 2);
    const wg_value values[] = {WG_SIDE("side", pending->player)};
    wg_emit(context, WG_SEEN_BY_ALL, "assaulted", "BC-M38",
            "The {side} unit takes two assault dice.", values, 1);
    return WG_OK;
}

/* The attacker swaps, and another variant may have him attack out of turn. */
static wg_status check_swap(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    return pending->player == wg_bc_game(context, WG_BC_ATTACKING) ? WG_OK : WG_ERROR_ILLEGAL;
}

/* For bots: assault dice hit more often. */
static wg_status rate_swap(void *user, wg_context *context, const wg_pending *pending,
                           int32_t *rating)
{
    (void)user;
    (void)context;
    *rating = pending->value == ASSAULT_DICE ? 30 : 0;
    return WG_OK;
}

static const wg_step steps[] = {
    [SWAP] = {.size = sizeof(wg_step),
              .name = "swap",
              .rule = "BC-M39",
              .prompt = "Swap two dice for assault dice, or say done.",
              .lies_on = "dice",
              .check = check_swap,
              .offer = offer_swap,
              .answer = swap,
              .rate = rate_swap},
};

static const wg_bc_hooks hooks = {.size = sizeof hooks, .declared = declared};

const wg_variant wgi_bc_rear_assault = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "rear-assault",
    .summary = "Swap two dice for assault dice against a unit caught between two of yours.",
    .author = "Walt Mulder",
    .rules = "BC-M38 BC-M39 BC-M40",
    .choices = "assault-dice",
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .hooks = &hooks,
    .configure = configure,
};
