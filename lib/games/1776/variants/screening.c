/* Movement: a force that enters a hex may close one of its sides to the enemy. */
#include <string.h>
#include <wargame/1776.h>

enum {
    SCREEN /* the step */
};

enum {
    SCREEN_HEX,
    SCREEN_ONLY /* the only hexside that is allowed, or WG_AR_NONE for any */
};

static const char *const direction_names[] = {"ne", "e", "se", "sw", "w", "nw"};

/* AR-E43: a side has one screen in a hex. The fields are numbered by side. */
static const wg_field fields[] = {
    [WG_AR_BRITISH] = {.size = sizeof(wg_field),
                       .name = "british-screen",
                       .scope = WG_PER_CELL,
                       .min = WG_AR_NONE,
                       .max = WG_AR_DIRECTIONS - 1,
                       .initial = WG_AR_NONE,
                       .value_names = "none ne e se sw w nw"},
    [WG_AR_AMERICAN] = {.size = sizeof(wg_field),
                        .name = "american-screen",
                        .scope = WG_PER_CELL,
                        .min = WG_AR_NONE,
                        .max = WG_AR_DIRECTIONS - 1,
                        .initial = WG_AR_NONE,
                        .value_names = "none ne e se sw w nw"},
};

typedef struct config {
    int32_t postures; /* a filter for those that keep up a screen */
} config;

/* AR-E44 */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    ((config *)wg_config(context))->postures =
        wg_variant_is_on(context, "entrenched-no-block") ? WG_AR_IN_FIELD : WG_AR_OUTSIDE;
    return WG_OK;
}

static int32_t postures(wg_context *context)
{
    return ((const config *)wg_config(context))->postures;
}

static int32_t can_screen(wg_context *context, int32_t side, int32_t cell)
{
    return wg_ar_count(context, cell, WG_AR_OF(side) | WG_AR_SP | postures(context)) > 0;
}

/*
 * AR-E39: a force with SP may screen after its step. AR-E41: among the enemy alone, only the
 * hexside that it crossed. AR-E42: with friends, or with nobody, any.
 */
static wg_status stepped(void *user, wg_context *context, const wg_ar_subject *force)
{
    (void)user;
    const int32_t sp = wg_ar_count(context, force->cell, force->units | WG_AR_SP);
    const int32_t is_alone =
        sp == wg_ar_count(context, force->cell, WG_AR_OF(force->side) | WG_AR_SP) &&
        wg_ar_count(context, force->cell, WG_AR_OF(1 - force->side) | WG_AR_SP) > 0;
    const int32_t crossed = (force->direction + WG_AR_DIRECTIONS / 2) % WG_AR_DIRECTIONS;
    if (sp > 0)
        wg_push_step(context, SCREEN, force->side, force->cell, is_alone ? crossed : WG_AR_NONE, 0);
    return WG_OK;
}

static wg_status offer_screens(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    /* A saved game may have any numbers here. */
    const int32_t cell = pending->args[SCREEN_HEX];
    if (cell < 0 || cell >= wg_ar_game(context, WG_AR_HEX_COUNT) ||
        pending->args[SCREEN_ONLY] < WG_AR_NONE || pending->args[SCREEN_ONLY] >= WG_AR_DIRECTIONS)
        return wg_fail(context, "AR-E41", "a screen is pending in no hex, or on no hexside");
    if (!can_screen(context, pending->player, cell))
        return WG_OK;
    for (int32_t direction = 0; direction < WG_AR_DIRECTIONS; direction++)
        if (pending->args[SCREEN_ONLY] == WG_AR_NONE || pending->args[SCREEN_ONLY] == direction)
            wg_offer(context, WG_ACTION_DIRECTION, direction);
    wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
    return WG_OK;
}

static wg_status screen(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind != WG_ACTION_DIRECTION)
        return WG_OK;
    wg_field_set(context, pending->player, pending->args[SCREEN_HEX], pending->value);
    const wg_value values[] = {WG_SIDE("side", pending->player),
                               WG_CELL("cell", pending->args[SCREEN_HEX]),
                               WG_TEXT("direction", direction_names[pending->value])};
    wg_emit(context, WG_SEEN_BY_ALL, "screened", "AR-E39",
            "{side} troops screen the {direction} side of {cell}.", values, 3);
    return WG_OK;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    static const char *const labels[] = {
        "Screen the north-east side", "Screen the east side", "Screen the south-east side",
        "Screen the south-west side", "Screen the west side", "Screen the north-west side"};
    if (strcmp(pending->step, "screening/screen") != 0)
        return WG_OK;
    const int32_t screens = pending->kind == WG_ACTION_DIRECTION;
    wg_show(context, "label", screens ? labels[pending->value] : "No screen");
    if (screens && pending->args[SCREEN_ONLY] != WG_AR_NONE)
        wg_show(context, "hint", "alone among the enemy, a force screens only the side it came by");
    else if (screens && pending->player == WG_AR_AMERICAN &&
             wg_ar_hex(context, pending->args[SCREEN_HEX], WG_AR_IS_CONCEALED))
        wg_show(context, "hint", "shows that the stack has troops");
    return WG_OK;
}

/* AR-E40, amending AR-24. AR-E45: retreats ask this hook too, and voyages do not. */
static wg_status exits(void *user, wg_context *context, const wg_ar_subject *force, int32_t *open)
{
    (void)user;
    const int32_t screened = wg_field_get(context, 1 - force->side, force->cell);
    if (screened != WG_AR_NONE)
        *open &= ~(1 << screened);
    wg_cite(context, "AR-E40", "the enemy screens that side of the hex");
    return WG_OK;
}

/* AR-E44: a screen lasts while it has SP, so an overrun ends it. */
static wg_status hex_changed(void *user, wg_context *context, const wg_ar_subject *hex)
{
    (void)user;
    for (int32_t side = 0; side < 2; side++)
        if (wg_field_get(context, side, hex->cell) != WG_AR_NONE &&
            !can_screen(context, side, hex->cell))
            wg_field_set(context, side, hex->cell, WG_AR_NONE);
    return WG_OK;
}

/* AR-E45: screens are public, so one shows that its stack has SP. */
static wg_status sign(void *user, wg_context *context, const wg_ar_subject *stack,
                      wg_ar_sign *known)
{
    (void)user;
    if (stack->cell == WG_AR_NONE ||
        wg_field_get(context, WG_AR_AMERICAN, stack->cell) == WG_AR_NONE)
        return WG_OK;
    known->fewest = 1;
    known->fewest_in_field = postures(context) == WG_AR_IN_FIELD;
    return WG_OK;
}

static int32_t place_of(const char *word, const char *const *names, int32_t count)
{
    while (--count >= 0 && strcmp(word, names[count]) != 0)
        continue;
    return count;
}

static wg_status read_screen(void *user, wg_context *context, const char *const *words,
                             int32_t count)
{
    (void)user;
    static const char *const sides[] = {"british", "american"};
    const int32_t side = count == 4 ? place_of(words[1], sides, 2) : WG_AR_NONE;
    const int32_t cell = count == 4 ? wg_cell_named(context, words[2]) : WG_AR_NONE;
    const int32_t direction =
        count == 4 ? place_of(words[3], direction_names, WG_AR_DIRECTIONS) : WG_AR_NONE;
    if (side == WG_AR_NONE || cell == WG_AR_NONE || direction == WG_AR_NONE)
        return wg_fail(context, NULL, "expected a side, a hex's label and a direction");
    if (!can_screen(context, side, cell))
        return wg_fail(context, "AR-E44", "the side has no SP there that can keep up a screen");
    wg_field_set(context, side, cell, direction);
    return WG_OK;
}

static const wg_step steps[] = {
    [SCREEN] = {.size = sizeof(wg_step),
                .name = "screen",
                .rule = "AR-E41",
                .prompt = "You may screen one side of this hex, so that no enemy leaves by it. The "
                          "screen lasts while your troops stay.",
                .verb = "screen",
                .flags = WG_STEP_IN_PASSING,
                .offer = offer_screens,
                .answer = screen},
};

static const wg_ar_hooks hooks = {.size = sizeof hooks,
                                  .exits = exits,
                                  .sign = sign,
                                  .stepped = stepped,
                                  .hex_changed = hex_changed};

const wg_variant wgi_ar_screening = {
    .size = sizeof(wg_variant),
    .game = "1776",
    .name = "screening",
    .summary =
        "A force that enters a hex may screen one hexside, by which the enemy may not leave.",
    .author = "Brandon Einhorn",
    .rules = "AR-E39 AR-E40 AR-E41 AR-E42 AR-E43 AR-E44 AR-E45",
    .keywords = "screen=2",
    .config_size = sizeof(config),
    .configure = configure,
    .read = read_screen,
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .hooks = &hooks,
    .describe = describe,
    .action_rules = "AR-E43 screen",
};
