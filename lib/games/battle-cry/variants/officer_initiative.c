/* Officer initiative: one general a turn leads his unit, and those he sees, outside the section. */
#include <stdbool.h>
#include <string.h>
#include <wargame/battle-cry.h>

enum {
    OFFICER,
    SHAKEN
}; /* fields */
enum {
    LEAD
}; /* steps */
enum {
    CARD
}; /* the argument of LEAD */

static const wg_field fields[] = {
    [OFFICER] = {.size = sizeof(wg_field),
                 .name = "officer",
                 .min = WG_BC_NONE,
                 .max = 250,
                 .initial = WG_BC_NONE,
                 .flags = WG_FIELD_EACH_TURN},
    [SHAKEN] = {.size = sizeof(wg_field),
                .name = "shaken",
                .scope = WG_PER_PIECE,
                .max = 1,
                .flags = WG_FIELD_BORROWED},
};

static bool is_assault(int32_t card)
{
    return card >= WG_BC_ASSAULT && card < WG_BC_COORDINATED_ATTACK;
}

/* BC-S6: with any card that names a section, copied or not. Under revision 1, one section only. */
static wg_status card_played(void *user, wg_context *context, int32_t card)
{
    (void)user;
    if (card < WG_BC_COORDINATED_ATTACK ||
        (card == WG_BC_COORDINATED_ATTACK && wg_revision(context) > 1))
        wg_push_step(context, LEAD, wg_bc_game(context, WG_BC_ACTIVE), card, 0, 0);
    return WG_OK;
}

/* One of the game's sets, in `words`. */
static wg_cells set_of(wg_context *context, int32_t what, int32_t which, uint64_t *words)
{
    wg_cells cells = {words, wg_bc_game(context, WG_BC_WORDS)};
    wg_cells_clear(&cells);
    wg_bc_cells(context, what, which, &cells);
    return cells;
}

/* BC-S7: an Assault has an order for each unit and lone general in its section. */
static int32_t assault_orders(wg_context *context, int32_t side, int32_t card)
{
    uint64_t words[2][WG_BC_MAX_WORDS];
    const wg_cells section = set_of(context, WG_BC_SECTION, card, words[0]);
    wg_cells held = set_of(context, WG_BC_UNITS, side, words[1]);
    wg_bc_cells(context, WG_BC_GENERALS, side, &held);
    int32_t orders = 0;
    for (int32_t word = 0; word < held.count; word++)
        for (uint64_t left = held.words[word] & section.words[word]; left != 0; left &= left - 1)
            orders++;
    return orders;
}

/* BC-S3: a general with a unit, anywhere. BC-S6: a lone general gains nothing. */
static wg_status offer_officers(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t card = pending->args[CARD];
    if (is_assault(card) && assault_orders(context, pending->player, card) == 0)
        return WG_OK;
    uint64_t words[WG_BC_MAX_WORDS];
    const wg_cells generals = set_of(context, WG_BC_GENERALS, pending->player, words);
    bool any = false;
    WG_EACH_CELL (cell, &generals) {
        const int32_t unit = wg_bc_unit_at(context, cell);
        if (unit != WG_BC_NONE && (wg_bc_piece(context, unit, WG_BC_MARKS) & WG_BC_ORDERED) == 0 &&
            !wg_field_get(context, SHAKEN, wg_bc_general_at(context, cell))) {
            wg_offer(context, WG_ACTION_CELL, cell);
            any = true;
        }
    }
    if (any)
        wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
    return WG_OK;
}

/* BC-S5, BC-S6: his unit takes one of the card's orders, and there are no more than it gives. */
static wg_status lead(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind != WG_ACTION_CELL)
        return WG_OK;
    const int32_t cell = pending->value;
    const wg_value values[] = {WG_SIDE("side", pending->player), WG_CELL("cell", cell)};
    wg_emit(context, WG_SEEN_BY_ALL, "initiative", "BC-S3",
            "The {side} general at {cell} takes the initiative.", values, 2);
    if (is_assault(pending->args[CARD]))
        wg_bc_limit_orders(context, assault_orders(context, pending->player, pending->args[CARD]));
    wg_bc_order(context, wg_bc_unit_at(context, cell));
    wg_field_set(context, OFFICER, 0, wg_bc_general_at(context, cell));
    return WG_OK;
}

/* BC-S3, BC-S4: whether a piece is the unit of the general at `post`, or one that he sees. */
static bool follows(wg_context *context, int32_t post, int32_t piece)
{
    const int32_t cell = wg_bc_piece(context, piece, WG_BC_CELL);
    return wg_bc_piece(context, piece, WG_BC_ARM) != WG_BC_GENERAL &&
           (cell == post || wg_bc_sees(context, post, cell));
}

/*
 * BC-S6: with Coordinated Attack those who follow him use up no section. The two other orders may
 * go anywhere, but not both to other pieces in one section.
 */
static void add_open_sections(wg_context *context, int32_t post, int32_t what, wg_cells *cells)
{
    int32_t used = 0;
    for (int32_t piece = wg_bc_next_ordered(context, WG_BC_NONE); piece != WG_BC_NONE;
         piece = wg_bc_next_ordered(context, piece))
        if (!follows(context, post, piece))
            used |= wg_bc_hex(context, wg_bc_piece(context, piece, WG_BC_CELL), WG_BC_HEX_SECTIONS);

    uint64_t words[WG_BC_MAX_WORDS];
    const wg_cells own = set_of(context, what, wg_bc_game(context, WG_BC_ACTIVE), words);
    WG_EACH_CELL (cell, &own) {
        const int32_t both = used | wg_bc_hex(context, cell, WG_BC_HEX_SECTIONS);
        if (used == 0 || (both & (both - 1)) != 0)
            wg_cells_add(cells, cell);
    }
}

/* BC-S4: any unit next to him or in his sight may also be ordered. */
static wg_status orderable(void *user, wg_context *context, wg_cells *units, wg_cells *generals)
{
    (void)user;
    const int32_t officer = wg_field_get(context, OFFICER, 0);
    const int32_t post =
        officer != WG_BC_NONE ? wg_bc_piece(context, officer, WG_BC_CELL) : WG_BC_NONE;
    if (post == WG_BC_NONE)
        return WG_OK;
    uint64_t words[WG_BC_MAX_WORDS];
    const wg_cells others = set_of(context, WG_BC_UNITS, wg_bc_game(context, WG_BC_ACTIVE), words);
    for (int32_t word = 0; word < others.count; word++)
        words[word] &= ~units->words[word];

    wg_cite(context, "BC-S4",
            "outside the card's section, only units in the general's sight can be ordered");
    WG_EACH_CELL (cell, &others)
        if (wg_bc_sees(context, post, cell))
            wg_cells_add(units, cell);
    if (wg_bc_game(context, WG_BC_CARD) == WG_BC_COORDINATED_ATTACK) {
        add_open_sections(context, post, WG_BC_UNITS, units);
        add_open_sections(context, post, WG_BC_GENERALS, generals);
    }
    return WG_OK;
}

static wg_status check(void *user, wg_context *context)
{
    (void)user;
    if (wg_field_get(context, OFFICER, 0) >= wg_bc_game(context, WG_BC_PIECES))
        return wg_fail(context, "BC-S3", "the officer is no piece of this game");
    return WG_OK;
}

/* The initiative is taken with the card in play, before any piece has acted. */
static wg_status check_lead(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    for (int32_t piece = 0; piece < wg_bc_game(context, WG_BC_PIECES); piece++)
        if (wg_bc_piece(context, piece, WG_BC_MARKS) > 0)
            return WG_ERROR_ILLEGAL;
    return pending->args[CARD] == wg_bc_game(context, WG_BC_CARD) ? WG_OK : WG_ERROR_ILLEGAL;
}

/* For bots: take the initiative where the enemy is within rifle range. */
static wg_status rate_officer(void *user, wg_context *context, const wg_pending *pending,
                              int32_t *rating)
{
    (void)user;
    if (pending->kind != WG_ACTION_CELL)
        return WG_OK;
    uint64_t words[WG_BC_MAX_WORDS];
    const wg_cells enemies = set_of(context, WG_BC_UNITS, 1 - pending->player, words);
    *rating = is_assault(pending->args[CARD]) ? -100 : -1;
    WG_EACH_CELL (cell, &enemies)
        if (wg_distance(context, pending->value, cell) <= 3)
            *rating += 30;
    return WG_OK;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (strcmp(pending->step, "officer-initiative/lead") == 0)
        wg_show(context, "label",
                pending->kind == WG_ACTION_CELL ? "Give the initiative to the general at {cell}"
                                                : "Order as usual");
    return WG_OK;
}

static const wg_step steps[] = {
    [LEAD] = {.size = sizeof(wg_step),
              .name = "lead",
              .rule = "BC-S3",
              .verb = "lead",
              .prompt = "Pick a general with a unit to take the initiative, or order as usual.",
              .flags = WG_STEP_ON_TOP,
              .lies_on = "order",
              .whose = WG_ACTIVE_PLAYER,
              .args = {[CARD] = {"card", WG_ARG_NUMBER, WG_BC_SKIRMISH, WG_BC_COORDINATED_ATTACK}},
              .check = check_lead,
              .offer = offer_officers,
              .answer = lead,
              .rate = rate_officer},
};

static const wg_bc_hooks hooks = {
    .size = sizeof hooks, .card_played = card_played, .orderable = orderable};

const wg_variant wgi_bc_officer_initiative = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "officer-initiative",
    .summary =
        "One general's unit, and units that he sees, may be ordered outside the card's section.",
    .author = "Sean Stevenson",
    .rules = "BC-S3 BC-S4 BC-S5 BC-S6 BC-S7",
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .hooks = &hooks,
    .check = check,
    .describe = describe,
};
