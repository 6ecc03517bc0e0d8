/* Battle-plan review: a turn spent exchanging up to half the hand. */
#include <wargame/battle-cry.h>

enum {
    REVIEW
}; /* choices */
enum {
    OFFER,
    DISCARD
}; /* steps */
enum {
    MOST_TO_GO,
    HAS_DISCARDED
}; /* arguments of DISCARD */

/* BC-M2: on any turn. BC-M3: playing a card to no effect stays legal beside it. */
static wg_status offer_review(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    wg_offer(context, WG_ACTION_CHOICE, REVIEW);
    return WG_OK;
}

/* BC-M1: up to half the hand, rounded up, in place of a card. BC-X4: so there is none to copy. */
static wg_status start_review(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t most = (wg_bc_hand(context, pending->player, WG_BC_NONE) + 1) / 2;
    const wg_value values[] = {WG_SIDE("side", pending->player)};
    wg_emit(context, WG_SEEN_BY_ALL, "review", "BC-M1", "The {side} side reviews its battle plan.",
            values, 1);
    wg_bc_pass(context);
    wg_push_step(context, DISCARD, pending->player, most, 0, 0);
    return WG_OK;
}

static wg_status offer_cards(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_bc_offer_hand(context, pending->player);
    if (pending->args[HAS_DISCARDED] > 0)
        wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
    return WG_OK;
}

static wg_status discard(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind != WG_ACTION_CARD)
        return WG_OK;
    wg_bc_discard(context, pending->value, "BC-M1 BC-M3");
    if (pending->args[MOST_TO_GO] > 1)
        wg_push_step(context, DISCARD, pending->player, pending->args[MOST_TO_GO] - 1, 1, 0);
    return WG_OK;
}

/* For bots: worth a turn when no card would give more than one good attack. */
static wg_status rate_exchange(void *user, wg_context *context, const wg_pending *pending,
                               int32_t *rating)
{
    (void)user;
    (void)context;
    (void)pending;
    *rating = 150;
    return WG_OK;
}

/* For bots: discard the cards that are worth least. */
static wg_status rate_discard(void *user, wg_context *context, const wg_pending *pending,
                              int32_t *rating)
{
    (void)user;
    *rating = pending->kind == WG_ACTION_CARD ? 150 - wg_bc_rate_card(context, pending->value) : 0;
    return WG_OK;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind == WG_ACTION_CHOICE && pending->value == REVIEW) {
        wg_show(context, "label", "Review the battle plan");
        wg_show(context, "hint", "spend the turn to exchange up to half your hand");
    }
    return WG_OK;
}

static const wg_step steps[] = {
    [OFFER] = {.size = sizeof(wg_step),
               .name = "review",
               .rule = "BC-M1",
               .joins = "card",
               .offer = offer_review,
               .answer = start_review,
               .rate = rate_exchange},
    [DISCARD] = {.size = sizeof(wg_step),
                 .name = "discard",
                 .rule = "BC-M1",
                 .prompt = "Discard from one card up to half your hand.",
                 .verb = "discard",
                 .flags = WG_STEP_ALWAYS_ASK | WG_STEP_ON_TOP,
                 .lies_on = "end-turn",
                 .whose = WG_ACTIVE_PLAYER,
                 .offer = offer_cards,
                 .answer = discard,
                 .rate = rate_discard},
};

const wg_variant wgi_bc_plan_review = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "plan-review",
    .summary = "Spend a turn to exchange up to half your hand.",
    .author = "Walt Mulder",
    .rules = "BC-M1 BC-M2 BC-M3",
    .choices = "review",
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .describe = describe,
};
