/* Wellington's reputation: a secret card may put hidden troops behind Quatre Bras. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <wargame/1815.h>

#define RANK_NAMES "2 3 4 5 6 7 8 9 10 j q k a"

enum {
    RANKS = 13,
    SUITS = 4,
    ALL_RANKS = (1 << RANKS) - 1,
    MAX_PLACES = 7 /* a hex and its neighbours */
};

static const char *const ranks[RANKS] = {"2", "3",  "4", "5", "6", "7", "8",
                                         "9", "10", "j", "q", "k", "a"};

typedef struct config {
    int32_t place_count, unit_count;
    int32_t places[MAX_PLACES];
    uint8_t units[WG_W15_MAX_PIECES];   /* those that any card grants, in id order */
    uint16_t grants[WG_W15_MAX_PIECES]; /* for each piece, the ranks that grant it, as bits */
} config;

enum {
    CARD, /* a rank plus 1 */
    STAGE,
    DECIDED,   /* how many of the units have been hidden or passed over */
    SCOUTED,   /* the places that the French have been next to, as bits */
    RULED_OUT, /* the ranks that the French know the card is not, as bits */
    SURPRISE
};

enum {
    UNDRAWN,
    SECRET,
    REVEALED,
    SHOWN
};

static const wg_field fields[] = {
    [CARD] = {sizeof(wg_field), "card", WG_PER_SIDE, .max = RANKS, .flags = WG_FIELD_SECRET,
              .value_names = "none " RANK_NAMES},
    [STAGE] = {sizeof(wg_field), "reputation", WG_PER_GAME, .max = SHOWN,
               .value_names = "undrawn secret revealed shown"},
    [DECIDED] = {sizeof(wg_field), "units-decided", WG_PER_GAME, .max = WG_W15_MAX_PIECES,
                 .flags = WG_FIELD_UNLISTED},
    [SCOUTED] = {sizeof(wg_field), "places-scouted", WG_PER_GAME, .max = (1 << MAX_PLACES) - 1},
    [RULED_OUT] = {sizeof(wg_field), "ranks-ruled-out", WG_PER_GAME, .max = ALL_RANKS},
    [SURPRISE] = {sizeof(wg_field), "surprise", WG_PER_PIECE, .max = 1},
};

enum {
    DRAW_STEP,
    DEPLOY_STEP
};

enum {
    DEPLOY_NEXT /* the argument of that step: a place in the config's `units` */
};

/* W-O16: Quatre Bras itself, and the full high ground next to it. */
static wg_status read_places(wg_context *context, const char *label)
{
    config *own = wg_config(context);
    const int32_t centre = wg_cell_named(context, label);
    if (centre < 0)
        return wg_fail(context, "W-O16", "the map has no such hex");
    own->places[0] = centre;
    own->place_count = 1;
    for (int32_t direction = 0; direction < 6; direction++) {
        const int32_t cell = wg_neighbour(context, centre, direction);
        if (cell >= 0 && wg_w15_hex(context, cell, WG_W15_HEIGHT) == WG_W15_HIGH_GROUND)
            own->places[own->place_count++] = cell;
    }
    return WG_OK;
}

static uint32_t rank_bit(const char *name)
{
    for (int32_t rank = 0; rank < RANKS; rank++)
        if (strcmp(name, ranks[rank]) == 0)
            return 1U << rank;
    return 0;
}

static wg_status read_line(void *user, wg_context *context, const char *const *words, int32_t count)
{
    (void)user;
    if (count == 3 && strcmp(words[1], "at") == 0)
        return read_places(context, words[2]);

    config *own = wg_config(context);
    uint32_t cards = 0;
    int32_t at = 1;
    for (; at < count && rank_bit(words[at]) != 0; at++)
        cards |= rank_bit(words[at]);
    if (cards == 0 || at == count || strcmp(words[at], "grants") != 0)
        return wg_fail(context, NULL,
                       "the line is \"reputation at HEX\" or \"reputation RANK... grants ID...\"");
    for (at++; at < count; at++) {
        const int32_t unit = wg_w15_piece_named(context, words[at]);
        if (unit == WG_W15_NONE || wg_w15_piece(context, unit, WG_W15_SIDE) != WG_W15_ALLIED ||
            wg_w15_piece(context, unit, WG_W15_TYPE) == WG_W15_LEADER)
            return wg_fail(context, "W-O15", "a card can grant only Allied units");
        own->grants[unit] |= (uint16_t)cards;
    }
    own->unit_count = 0;
    for (int32_t piece = 0; piece < WG_W15_MAX_PIECES; piece++)
        if (own->grants[piece] != 0)
            own->units[own->unit_count++] = (uint8_t)piece;
    return WG_OK;
}

static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, "rule secret-moves yes");
    return WG_OK;
}

static wg_status check(void *user, wg_context *context)
{
    (void)user;
    if (((const config *)wg_config(context))->place_count == 0)
        return wg_fail(context, "W-O14",
                       "wellingtons-reputation is only for a scenario with \"reputation\" lines, "
                       "such as quatre-bras and campaign");
    return WG_OK;
}

static wg_status start(void *user, wg_context *context)
{
    (void)user;
    wg_push_step(context, DRAW_STEP, WG_W15_ALLIED, 0, 0, 0);
    return WG_OK;
}

/* W-O14: one card of 52, of which only the rank matters. */
static wg_status describe_deck(void *user, wg_context *context, const wg_pending *pending,
                               wg_roll *roll)
{
    (void)user;
    (void)context;
    (void)pending;
    roll->faces = RANKS;
    for (int32_t rank = 0; rank < RANKS; rank++)
        roll->weights[rank] = SUITS;
    roll->seen_by = 1 << WG_W15_ALLIED;
    return WG_OK;
}

static wg_status draw(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, CARD, WG_W15_ALLIED, pending->value + 1);
    wg_field_set(context, STAGE, 0, SECRET);
    wg_push_step(context, DEPLOY_STEP, WG_W15_ALLIED, 0, 0, 0);
    return WG_OK;
}

/* W-85: a unit with no other part in the scenario may be deployed too. */
static bool is_in_reserve(wg_context *context, int32_t unit)
{
    const int32_t status = wg_w15_piece(context, unit, WG_W15_STATUS);
    return (status == WG_W15_DUE || status == WG_W15_ABSENT) &&
           (wg_w15_piece(context, unit, WG_W15_MARKS) & WG_W15_MOVED) == 0;
}

/* W-O17: the Allies are asked about each unit that any card grants, to give nothing away. */
static wg_status deploy(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const config *own = wg_config(context);
    const int32_t at = pending->args[DEPLOY_NEXT];
    if (at < 0 || at >= own->unit_count) {
        wg_field_set(context, DECIDED, 0, own->unit_count);
        return WG_OK;
    }
    wg_field_set(context, DECIDED, 0, at);
    wg_push_step(context, DEPLOY_STEP, WG_W15_ALLIED, at + 1, 0, 0);
    if (is_in_reserve(context, own->units[at]))
        wg_w15_offer_hiding(context, own->units[at], own->places[0], 1);
    return WG_OK;
}

static bool is_near_french(wg_context *context, int32_t cell)
{
    return (wg_w15_hex(context, cell, WG_W15_IN_ZONES) >> WG_W15_FRENCH & 1) != 0 ||
           wg_w15_hex(context, cell, WG_W15_HOLDER) == WG_W15_FRENCH;
}

static bool refuse(wg_context *context, const char *rule, const char *reason)
{
    wg_cite(context, rule, reason);
    return false;
}

/* W-O15, W-O16 */
static bool may_deploy(wg_context *context, int32_t unit, int32_t cell)
{
    const config *own = wg_config(context);
    const int32_t card = wg_field_get(context, CARD, WG_W15_ALLIED);
    int32_t place = 0;
    while (place < own->place_count && own->places[place] != cell)
        place++;
    if (card == 0 || (own->grants[unit] >> (card - 1) & 1) == 0)
        return refuse(context, "W-O14", "the card does not grant that unit");
    if (place == own->place_count)
        return refuse(context, "W-O16",
                      "a unit can be hidden only in Quatre Bras or on full high ground next to it");
    if (is_near_french(context, cell) || (wg_field_get(context, SCOUTED, 0) >> place & 1) != 0)
        return refuse(context, "W-O16", "a unit cannot be hidden next to the French");
    if (!wg_w15_has_room(context, unit, cell))
        return refuse(context, "W-O15", "the hex would be overstacked");
    wg_cite(context, "W-O16", NULL);
    return true;
}

static wg_status may_hide(void *user, wg_context *context, int32_t unit, int32_t cell, int32_t *may)
{
    (void)user;
    if (((const config *)wg_config(context))->grants[unit] != 0)
        *may = may_deploy(context, unit, cell);
    return WG_OK;
}

static bool is_hidden(wg_context *context, int32_t unit)
{
    return (wg_w15_piece(context, unit, WG_W15_MARKS) & WG_W15_HIDDEN) != 0;
}

/* W-O22: once on the map, a unit is no longer a reinforcement. */
static void reveal_all(wg_context *context, const char *rule, bool by_surprise)
{
    const config *own = wg_config(context);
    int32_t ruled_out = wg_field_get(context, RULED_OUT, 0);
    for (int32_t at = 0; at < own->unit_count; at++) {
        const int32_t unit = own->units[at];
        if (!is_hidden(context, unit))
            continue;
        wg_w15_reveal(context, unit, rule);
        wg_field_set(context, SURPRISE, unit, by_surprise);
        ruled_out |= ~own->grants[unit] & ALL_RANKS;
    }
    wg_field_set(context, RULED_OUT, 0, ruled_out);
    wg_field_set(context, STAGE, 0, REVEALED);
}

/* Whether the French are next to a hidden unit. Notes the places that they know to be empty. */
static bool are_found(wg_context *context)
{
    const config *own = wg_config(context);
    if (wg_field_get(context, STAGE, 0) != SECRET)
        return false;
    for (int32_t at = 0; at < own->unit_count; at++)
        if (is_hidden(context, own->units[at]) &&
            is_near_french(context, wg_w15_piece(context, own->units[at], WG_W15_CELL)))
            return true;
    for (int32_t place = 0; place < own->place_count; place++)
        if (is_near_french(context, own->places[place]))
            wg_field_set(context, SCOUTED, 0, wg_field_get(context, SCOUTED, 0) | 1 << place);
    return false;
}

/* W-O18: the unit is now in a zone of control, and so stops. W-O23: a leader reveals nothing. */
static wg_status stepped(void *user, wg_context *context, int32_t piece, int32_t from)
{
    (void)user;
    (void)from;
    const config *own = wg_config(context);
    if (wg_w15_piece(context, piece, WG_W15_SIDE) != WG_W15_FRENCH ||
        wg_distance(context, wg_w15_piece(context, piece, WG_W15_CELL), own->places[0]) > 2 ||
        wg_w15_piece(context, piece, WG_W15_TYPE) == WG_W15_LEADER || !are_found(context))
        return WG_OK;
    const wg_value values[] = {WG_TEXT("unit", wg_w15_name(context, WG_W15_PIECE_NAME, piece)),
                               WG_CELL("cell", wg_w15_piece(context, piece, WG_W15_CELL))};
    wg_emit(context, WG_SEEN_BY_ALL, "surprised", "W-O18 W-O19 W-O20",
            "{unit} is surprised at {cell}, and must attack. The hidden units count double.",
            values, 2);
    reveal_all(context, "W-O18", true);
    wg_w15_commit(context, piece); /* W-O19 */
    return WG_OK;
}

/* W-O21: moving one reveals all, with no surprise. */
static wg_status picked(void *user, wg_context *context, int32_t piece)
{
    (void)user;
    if (is_hidden(context, piece))
        reveal_all(context, "W-O21", false);
    return WG_OK;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind != WG_ACTION_PIECE || strcmp(pending->step, "move") != 0 ||
        !is_hidden(context, pending->value))
        return WG_OK;
    const config *own = wg_config(context);
    int count = 0;
    for (int32_t at = 0; at < own->unit_count; at++)
        count += is_hidden(context, own->units[at]);
    char warning[160];
    (void)snprintf(warning, sizeof warning,
                   "This reveals all %d hidden units to the French for good, and they will not "
                   "count double for surprise.",
                   count);
    wg_show(context, "warning",
            count > 1 ? warning
                      : "This reveals the hidden unit to the French for good, and it will not "
                        "count double for surprise.");
    return WG_OK;
}

/* W-O24: a retreat or an advance next to them reveals them too. */
static wg_status attack_over(void *user, wg_context *context, int32_t player)
{
    (void)user;
    (void)player;
    if (are_found(context))
        reveal_all(context, "W-O24", false);
    return WG_OK;
}

/* W-O20: they count double until the game turn is over. */
static wg_status combat_value(void *user, wg_context *context, int32_t unit, int32_t *value)
{
    (void)user;
    if (wg_field_get(context, SURPRISE, unit) != 0)
        *value *= 2;
    return WG_OK;
}

static wg_status phase_ending(void *user, wg_context *context, int32_t phase)
{
    (void)user;
    const config *own = wg_config(context);
    if (phase == WG_W15_RECOVERY && wg_w15_game(context, WG_W15_ACTIVE) == WG_W15_ALLIED)
        for (int32_t at = 0; at < own->unit_count; at++)
            wg_field_set(context, SURPRISE, own->units[at], 0);
    return WG_OK;
}

/* W-O17: the card is shown only when the game ends. */
static wg_status game_ending(void *user, wg_context *context, int32_t margin)
{
    (void)user;
    (void)margin;
    const int32_t card = wg_field_get(context, CARD, WG_W15_ALLIED);
    if (card == 0)
        return WG_OK;
    wg_field_set(context, STAGE, 0, SHOWN);
    wg_field_set(context, RULED_OUT, 0, ALL_RANKS ^ 1 << (card - 1));
    const wg_value values[] = {WG_TEXT("card", ranks[card - 1])};
    wg_emit(context, WG_SEEN_BY_ALL, "card", "W-O17", "The Allied side's card was the {card}.",
            values, 1);
    return WG_OK;
}

static wg_status view(void *user, wg_context *context, int32_t viewer)
{
    (void)user;
    static const char *const names[RANKS] = {"2", "3",  "4",    "5",     "6",    "7",  "8",
                                             "9", "10", "jack", "queen", "king", "ace"};
    const int32_t card = wg_field_get(context, CARD, WG_W15_ALLIED);
    if (card != 0 && (viewer == WG_W15_ALLIED || viewer == WG_REFEREE ||
                      wg_field_get(context, STAGE, 0) == SHOWN))
        wg_show(context, "Card", names[card - 1]);
    return WG_OK;
}

/* One of `count` things, evenly among those whose bit in `barred` is clear; -1 if there is none. */
static int32_t pick_among(wg_rng *rng, int32_t count, int32_t barred)
{
    int32_t choices[RANKS];
    int32_t open = 0;
    for (int32_t at = 0; at < count; at++)
        if ((barred >> at & 1) == 0)
            choices[open++] = at;
    return open > 0 ? choices[wg_rng_below(rng, open)] : -1;
}

/* Each unit is as likely to be in any place that is open to it as to keep its schedule. */
static void hide_at_random(wg_context *context, int32_t unit, wg_rng *rng)
{
    const config *own = wg_config(context);
    int32_t barred = 0;
    for (int32_t place = 0; place < own->place_count; place++)
        barred |= !may_deploy(context, unit, own->places[place]) << place;
    const int32_t place = pick_among(rng, own->place_count + 1, barred);
    if (place < own->place_count)
        wg_w15_hide(context, unit, own->places[place]);
}

static wg_status resample(void *user, wg_context *context, int32_t viewer, wg_rng *rng)
{
    (void)user;
    const config *own = wg_config(context);
    const int32_t stage = wg_field_get(context, STAGE, 0);
    if (viewer == WG_W15_ALLIED || stage == UNDRAWN)
        return WG_OK;
    wg_field_set(context, CARD, WG_W15_ALLIED,
                 1 + pick_among(rng, RANKS, wg_field_get(context, RULED_OUT, 0)));

    /* A deployment that is under way starts again. */
    if (wg_field_get(context, DECIDED, 0) < own->unit_count)
        wg_field_set(context, DECIDED, 0, 0);
    const int32_t decided = stage == SECRET ? wg_field_get(context, DECIDED, 0) : 0;
    for (int32_t at = 0; at < decided && at < own->unit_count; at++)
        if (is_in_reserve(context, own->units[at]))
            hide_at_random(context, own->units[at], rng);
    return WG_OK;
}

static const wg_step steps[] = {
    [DRAW_STEP] = {.size = sizeof(wg_step),
                   .name = "card",
                   .rule = "W-O14",
                   .prompt = "Draw a card.",
                   .verb = "draw",
                   .faces = RANK_NAMES,
                   .flags = WG_STEP_VEILED | WG_STEP_CARDS,
                   .roll = describe_deck,
                   .answer = draw},
    [DEPLOY_STEP] = {.size = sizeof(wg_step),
                     .name = "deploy",
                     .rule = "W-O15",
                     .flags = WG_STEP_VEILED | WG_STEP_RESTARTS,
                     .answer = deploy},
};

static const wg_w15_hooks hooks = {
    .size = sizeof hooks,
    .phase_ending = phase_ending,
    .picked = picked,
    .stepped = stepped,
    .may_hide = may_hide,
    .combat_value = combat_value,
    .attack_over = attack_over,
    .game_ending = game_ending,
};

const wg_variant wgi_w15_wellingtons_reputation = {
    .size = sizeof(wg_variant),
    .game = "1815",
    .name = "wellingtons-reputation",
    .summary = "A secret card may let the Allies hide troops at Quatre Bras.",
    .author = "GDW, as collected by Andrew Webber",
    .rules = "W-O14 W-O15 W-O16 W-O17 W-O18 W-O19 W-O20 W-O21 W-O22 W-O23 W-O24",
    .action_rules = "W-O15 hide",
    .keywords = "reputation/at=0 reputation=+1",
    .config_size = sizeof(config),
    .fields = fields,
    .field_count = sizeof fields / sizeof *fields,
    .steps = steps,
    .step_count = sizeof steps / sizeof *steps,
    .hooks = &hooks,
    .configure = configure,
    .read = read_line,
    .start = start,
    .view = view,
    .resample = resample,
    .check = check,
    .describe = describe,
};
