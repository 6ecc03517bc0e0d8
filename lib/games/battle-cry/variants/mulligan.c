/* Mulligan hand: a turn spent exchanging any cards, once for each general. */
#include <stdio.h>
#include <wargame/battle-cry.h>

enum {
    MULLIGAN
}; /* choices */
enum {
    LEFT
}; /* fields */
enum {
    OFFER,
    DISCARD
}; /* steps */
enum {
    HAS_DISCARDED
}; /* the argument of DISCARD */

static const wg_field fields[] = {
    [LEFT] = {.size = sizeof(wg_field), .name = "mulligans", .scope = WG_PER_SIDE, .max = 250},
};

/* BC-S2: one for each general that a side begins with, whatever becomes of him. */
static wg_status count_generals(void *user, wg_context *context)
{
    (void)user;
    for (int32_t piece = 0; piece < wg_bc_game(context, WG_BC_PIECES); piece++) {
        const int32_t side = wg_bc_piece(context, piece, WG_BC_SIDE);
        if (wg_bc_piece(context, piece, WG_BC_ARM) == WG_BC_GENERAL)
            wg_field_set(context, LEFT, side, wg_field_get(context, LEFT, side) + 1);
    }
    return WG_OK;
}

static wg_status offer_mulligan(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (wg_field_get(context, LEFT, pending->player) > 0)
        wg_offer(context, WG_ACTION_CHOICE, MULLIGAN);
    return WG_OK;
}

/* BC-S1: it takes the whole turn. BC-X4: a review of the plan does not use one up. */
static wg_status take_mulligan(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t left = wg_field_get(context, LEFT, pending->player) - 1;
    const wg_value values[] = {WG_SIDE("side", pending->player), WG_NUMBER("left", left)};
    wg_emit(context, WG_SEEN_BY_ALL, "mulligan", "BC-S1 BC-S2",
            "The {side} side takes a mulligan, and has {left} left.", values, 2);
    wg_field_set(context, LEFT, pending->player, left);
    wg_bc_pass(context);
    wg_push_step(context, DISCARD, pending->player, 0, 0, 0);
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
    wg_bc_discard(context, pending->value, "BC-S1");
    if (wg_bc_hand(context, pending->player, WG_BC_NONE) > 0)
        wg_push_step(context, DISCARD, pending->player, 1, 0, 0);
    return WG_OK;
}

static wg_status show_mulligans(void *user, wg_context *context, int32_t viewer)
{
    (void)user;
    (void)viewer;
    char text[128];
    (void)snprintf(text, sizeof text, "%s %d, %s %d", wg_bc_side_name(context, 0),
                   (int)wg_field_get(context, LEFT, 0), wg_bc_side_name(context, 1),
                   (int)wg_field_get(context, LEFT, 1));
    wg_show(context, "Mulligans", text);
    return WG_OK;
}

/* For bots: worth a turn when no card would give more than one good attack. */
static wg_status rate_exchange(void *user, wg_context *context, const wg_pending *pending,
                               int32_t *rating)
{
    (void)user;
    (void)context;
    (void)pending;
    *rating = 180;
    return WG_OK;
}

/* For bots: discard the cards that are worth least. */
static wg_status rate_discard(void *user, wg_context *context, const wg_pending *pending,
                              int32_t *rating)
{
    (void)user;
    *rating = pending->kind == WG_ACTION_CARD ? 180 - wg_bc_rate_card(context, pending->value) : 0;
    return WG_OK;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind == WG_ACTION_CHOICE && pending->value == MULLIGAN) {
        wg_show(context, "label", "Take a mulligan");
        wg_show(context, "hint", "spend the turn to exchange any cards");
    }
    return WG_OK;
}

static const wg_step steps[] = {
    [OFFER] = {.size = sizeof(wg_step),
               .name = "mulligan",
               .rule = "BC-S2",
               .prompt = "A side has one mulligan for each general that it began with.",
               .joins = "card",
               .offer = offer_mulligan,
               .answer = take_mulligan,
               .rate = rate_exchange},
    [DISCARD] = {.size = sizeof(wg_step),
                 .name = "discard",
                 .rule = "BC-S1",
                 .prompt = "Discard one card or more.",
                 .verb = "discard",
                 .flags = WG_STEP_ALWAYS_ASK | WG_STEP_ON_TOP,
                 .lies_on = "end-turn",
                 .whose = WG_ACTIVE_PLAYER,
                 .offer = offer_cards,
                 .answer = discard,
                 .rate = rate_discard},
};

const wg_variant wgi_bc_mulligan = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "mulligan",
    .summary = "Spend a turn to exchange any cards, once for each general that you began with.",
    .author = "Sean Stevenson",
    .rules = "BC-S1 BC-S2",
    .choices = "mulligan",
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .start = count_generals,
    .view = show_mulligans,
    .describe = describe,
};
