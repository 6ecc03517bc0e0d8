/*
 * The 150th Anniversary edition (BC-N1 to BC-N31). We have seen only part of its rules, and much is
 * inferred or guessed: those numbers are in `tables`, or are settings, so a scenario can change
 * them.
 */
#include <stdbool.h>
#include <string.h>
#include <wargame/battle-cry.h>

/* BC-N30: its two boards side by side are those of "board-join=wide". */
static const char tables[] =
    "revises-tables\n"
    /* BC-N1, BC-N2, BC-N3. BC-N14: Leadership's die is then the only one that a general gives. */
    "box fieldworks 9\n"
    "kind artillery figures 3\n"
    "kind horse-artillery figures 3\n"
    "generals dice 0\n"

    /* BC-N7 to BC-N12. BC-N16, BC-N17: the other cards are as they were. */
    "order-card scout-left orders 1 section left by BC-N7"
    "  hint \"order one piece on your left; draw two cards, and keep one\"\n"
    "order-card scout-centre orders 1 section centre by BC-N7"
    "  hint \"order one piece in the centre; draw two cards, and keep one\"\n"
    "order-card scout-right orders 1 section right by BC-N7"
    "  hint \"order one piece on your right; draw two cards, and keep one\"\n"
    "order-card assault-left orders command by BC-N8\n"
    "order-card assault-centre orders command by BC-N8\n"
    "order-card assault-right orders command by BC-N8\n"
    "order-card any-unit orders 1 generals no by BC-N9\n"
    "order-card battle-cry orders command generals no by BC-N10"
    "  hint \"roll a die for each card held; each symbol orders such a unit, with 1 more die\"\n"
    "order-card rally orders all generals no by BC-N11"
    "  hint \"roll a die for each card held; each symbol returns a figure to such a unit\"\n"
    "order-card fight-back orders none by BC-N12"
    "  hint \"keep it for the enemy's turn: a unit that holds its hex battles its attacker\"\n"

    /* BC-N6: every count is a guess. BC-N29: a scenario takes a card out with a count of 0. */
    "deck scout-left 3 scout-centre 3 scout-right 3 probe-left 4 probe-centre 5 probe-right 4"
    "  attack-left 3 attack-centre 4 attack-right 3 assault-left 2 assault-centre 2"
    "  assault-right 2 coordinated-attack 4 battle-cry 1 bombard 2 call-for-reinforcements 1"
    "  construct-fieldworks 1 counter-attack 2 fight-back 1 fire-and-hold-position 2"
    "  forced-march 2 hit-and-run 1 leadership 2 rally 1 sharp-shooter 1 short-of-supplies 1\n"

    /* BC-N18: the buildings of an older map are towns in all but name. */
    "terrain woods battle-on-entry yes\n"
    "terrain homestead letter d enter stop cover -1 by BC-N18 blocks-sight yes\n"
    "terrain town letter n enter stop battle-on-entry no by BC-N18 cover -2 by BC-N18"
    "  blocks-sight yes\n"

    /* BC-N13, BC-N23 */
    "terrain river fieldworks no by BC-N13\n"
    "terrain bridge fieldworks yes\n"
    "terrain sunken-road fieldworks yes\n"
    "marker-kind fieldworks cover -1 by BC-N23\n"
    "marker-kind entrenchment cover -2 by BC-N23\n";

enum {
    IGNORE_FLAG,
    ACCEPT_FLAGS,
    TAKE_GROUND
}; /* choices */
enum {
    SYMBOLS,
    IGNORED,
    FOUGHT_BACK,
    SCOUTING,
    SCOUTED
}; /* fields */
enum {
    ROLL,
    RESTORE,
    IGNORE,
    ADVANCE,
    FIGHT_BACK,
    DISCARD
}; /* steps */

/* Their arguments. The hex is the target's, the one to advance into, or the attacker's. */
enum {
    DICE_LEFT = 0,
    FLAGS_LEFT = 0,
    UNIT = 0,
    HEX = 1
};

#define UNIT_ARMS 3
#define SCOUT_DRAW 2
#define LONGEST_ROW 4

static const wg_field fields[] = {
    /* For each arm, the symbols that Battle Cry rolled, or that Rally has still to spend. */
    [SYMBOLS] = {.size = sizeof(wg_field),
                 .name = "symbols",
                 .count = UNIT_ARMS,
                 .max = 100,
                 .flags = WG_FIELD_EACH_TURN},
    [IGNORED] = {.size = sizeof(wg_field), .name = "flags-ignored", .max = 100},
    [FOUGHT_BACK] = {.size = sizeof(wg_field), .name = "fought-back", .max = 30},

    /* The cards that a Scout has still to draw, and those that it has drawn. */
    [SCOUTING] = {.size = sizeof(wg_field), .name = "scouting", .max = SCOUT_DRAW},
    [SCOUTED] = {.size = sizeof(wg_field),
                 .name = "scouted",
                 .scope = WG_PER_SIDE,
                 .count = SCOUT_DRAW,
                 .min = WG_BC_NONE,
                 .max = 63,
                 .initial = WG_BC_NONE,
                 .flags = WG_FIELD_SECRET},
};

typedef struct config {
    int32_t scouts[3], any_unit, battle_cry, fight_back; /* cards */
    int32_t woods, homestead;
    int32_t general_ignores, works_ignore; /* how many flags */
    bool edge_eliminates;
} config;

static const config *config_of(const wg_context *context)
{
    return wg_config(context);
}

static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, tables);
    return WG_OK;
}

static wg_status prepare(void *user, wg_context *context)
{
    (void)user;
    *(config *)wg_config(context) =
        (config){.scouts = {wg_bc_named(context, WG_BC_CARD_NAME, "scout-left"),
                            wg_bc_named(context, WG_BC_CARD_NAME, "scout-centre"),
                            wg_bc_named(context, WG_BC_CARD_NAME, "scout-right")},
                 .any_unit = wg_bc_named(context, WG_BC_CARD_NAME, "any-unit"),
                 .battle_cry = wg_bc_named(context, WG_BC_CARD_NAME, "battle-cry"),
                 .fight_back = wg_bc_named(context, WG_BC_CARD_NAME, "fight-back"),
                 .woods = wg_bc_named(context, WG_BC_TERRAIN_NAME, "woods"),
                 .homestead = wg_bc_named(context, WG_BC_TERRAIN_NAME, "homestead"),
                 .general_ignores = 1,
                 .works_ignore = 1};
    return WG_OK;
}

/* The guesses that no table holds: those of BC-N4, BC-N23 and BC-N28. */
static wg_status read_setting(void *user, wg_context *context, const char *const *words,
                              int32_t count)
{
    (void)user;
    config *settings = wg_config(context);
    const char *name = count == 3 ? words[1] : "";
    const char *value = count == 3 ? words[2] : "";
    const bool is_digit = strlen(value) == 1 && value[0] >= '0' && value[0] <= '9';
    if (strcmp(name, "general-ignores") == 0 && is_digit)
        settings->general_ignores = value[0] - '0';
    else if (strcmp(name, "works-ignore") == 0 && is_digit)
        settings->works_ignore = value[0] - '0';
    else if (strcmp(name, "home-edge") == 0 && strcmp(value, "blocks") == 0)
        settings->edge_eliminates = false;
    else if (strcmp(name, "home-edge") == 0 && strcmp(value, "eliminates") == 0)
        settings->edge_eliminates = true;
    else
        return wg_fail(context, NULL,
                       "expected general-ignores or works-ignore and 0 to 9 flags, or home-edge "
                       "and blocks or eliminates");
    return WG_OK;
}

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t active(wg_context *context)
{
    return wg_bc_game(context, WG_BC_ACTIVE);
}

static bool is_marked(wg_context *context, int32_t piece, int32_t mark)
{
    return (wg_bc_piece(context, piece, WG_BC_MARKS) & mark) != 0;
}

static void add_to_field(wg_context *context, int32_t field, int32_t index, int32_t amount)
{
    const int32_t sum = wg_field_get(context, field, index) + amount;
    wg_field_set(context, field, index, least(sum, fields[field].max));
}

/* ---- Cards ---------------------------------------------------------------------------------- */

static bool has_arm(wg_context *context, int32_t side, int32_t arm)
{
    const int32_t pieces = wg_bc_game(context, WG_BC_PIECES);
    for (int32_t piece = 0; piece < pieces; piece++)
        if (wg_bc_piece(context, piece, WG_BC_SIDE) == side &&
            wg_bc_piece(context, piece, WG_BC_ARM) == arm)
            return true;
    return false;
}

static bool is_of_no_use(wg_context *context, int32_t card)
{
    switch (card) {
    case WG_BC_BOMBARD:
        return !has_arm(context, active(context), WG_BC_ARTILLERY);
    case WG_BC_FORCED_MARCH:
        return !has_arm(context, active(context), WG_BC_INFANTRY);
    case WG_BC_LEADERSHIP:
        return !has_arm(context, active(context), WG_BC_GENERAL);
    case WG_BC_HIT_AND_RUN:
        return !has_arm(context, active(context), WG_BC_CAVALRY);
    case WG_BC_CONSTRUCT_FIELDWORKS:
        return wg_bc_game(context, WG_BC_MARKERS_LEFT) == 0;
    default:
        return false;
    }
}

/* BC-N9: such a card orders any one unit. BC-N15: a copy is tested for the player who copies. */
static wg_status acts_as(void *user, wg_context *context, int32_t *card)
{
    (void)user;
    if (is_of_no_use(context, *card))
        *card = config_of(context)->any_unit;
    return WG_OK;
}

/* BC-N10, BC-N11: both roll Command dice, one for each card held and one for the card played. */
static wg_status card_played(void *user, wg_context *context, int32_t card)
{
    (void)user;
    const int32_t side = active(context);
    if (card == config_of(context)->battle_cry || card == WG_BC_RALLY)
        wg_push_step(context, ROLL, side, wg_bc_hand(context, side, WG_BC_NONE) + 1, 0, 0);
    return WG_OK;
}

/* Any new faces of the battle die count as one, which does nothing. */
static wg_status describe_roll(void *user, wg_context *context, const wg_pending *pending,
                               wg_roll *roll)
{
    (void)user;
    if (wg_bc_game(context, WG_BC_CARD) == WG_BC_RALLY)
        wg_cite(context, "BC-N11", "Rally rolls a die for each card");
    wg_bc_die_roll(context, 0, roll);
    for (; roll->faces > WG_BC_FACES + 1; roll->faces--)
        roll->weights[WG_BC_FACES] += roll->weights[roll->faces - 1];
    roll->dice = least(pending->args[DICE_LEFT], WG_MAX_DICE);
    return WG_OK;
}

static wg_status count_symbols(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const bool is_rally = wg_bc_game(context, WG_BC_CARD) == WG_BC_RALLY;
    const wg_value values[] = {WG_SIDE("side", pending->player),
                               WG_NUMBER("dice", least(pending->args[DICE_LEFT], WG_MAX_DICE)),
                               WG_NUMBER("infantry", pending->tally[WG_BC_INFANTRY]),
                               WG_NUMBER("cavalry", pending->tally[WG_BC_CAVALRY]),
                               WG_NUMBER("artillery", pending->tally[WG_BC_ARTILLERY])};
    wg_emit(context, WG_SEEN_BY_ALL, "commanded", is_rally ? "BC-N11" : "BC-N10",
            "That gives the {side} side symbols for {infantry} infantry, {cavalry} cavalry and "
            "{artillery} artillery.",
            values, 5);
    int32_t symbols = 0;
    for (int32_t arm = 0; arm < UNIT_ARMS; arm++) {
        add_to_field(context, SYMBOLS, arm, pending->tally[arm]);
        symbols += wg_field_get(context, SYMBOLS, arm);
    }
    if (pending->args[DICE_LEFT] > WG_MAX_DICE)
        wg_push_step(context, ROLL, pending->player, pending->args[DICE_LEFT] - WG_MAX_DICE, 0, 0);
    else if (is_rally)
        wg_push_step(context, RESTORE, pending->player, 0, 0, 0);
    else if (wg_bc_game(context, WG_BC_ORDERS_LEFT) != 0)
        wg_bc_limit_orders(context, least(symbols, 250));
    return WG_OK;
}

/* BC-N10: each symbol orders one unit of its arm. BC-N11: Rally orders only those it restores. */
static wg_status orderable(void *user, wg_context *context, wg_cells *units, wg_cells *generals)
{
    (void)user;
    const int32_t card = wg_bc_game(context, WG_BC_CARD);
    if (card == WG_BC_RALLY) {
        wg_cells_clear(units);
        wg_cells_clear(generals);
    }
    if (card != config_of(context)->battle_cry)
        return WG_OK;
    wg_cite(context, "BC-N10", "each unit symbol that was rolled orders one unit of its type");
    int32_t ordered[UNIT_ARMS + 1] = {0};
    for (int32_t piece = wg_bc_next_ordered(context, WG_BC_NONE); piece != WG_BC_NONE;
         piece = wg_bc_next_ordered(context, piece))
        ordered[wg_bc_piece(context, piece, WG_BC_ARM)]++;
    WG_EACH_CELL (cell, units) {
        const int32_t arm = wg_bc_piece(context, wg_bc_unit_at(context, cell), WG_BC_ARM);
        if (ordered[arm] >= wg_field_get(context, SYMBOLS, arm))
            wg_cells_remove(units, cell);
    }
    return WG_OK;
}

static wg_status modifiers(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)user;
    if (wg_bc_game(context, WG_BC_CARD) == config_of(context)->battle_cry &&
        is_marked(context, attack->attacker, WG_BC_ORDERED))
        wg_bc_add_dice(context, 1, "BC-N10", "battle cry");
    return WG_OK;
}

static int32_t figures_missing(wg_context *context, int32_t unit)
{
    return wg_bc_piece(context, unit, WG_BC_FULL_STRENGTH) -
           wg_bc_piece(context, unit, WG_BC_FIGURES);
}

/* BC-N11: each symbol returns one figure to a unit of its arm, anywhere. */
static wg_status offer_weakened(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    uint64_t words[WG_BC_MAX_WORDS] = {0};
    wg_cells units = {words, wg_bc_game(context, WG_BC_WORDS)};
    wg_bc_cells(context, WG_BC_UNITS, pending->player, &units);
    WG_EACH_CELL (cell, &units) {
        const int32_t unit = wg_bc_unit_at(context, cell);
        if (figures_missing(context, unit) > 0 &&
            wg_field_get(context, SYMBOLS, wg_bc_piece(context, unit, WG_BC_ARM)) > 0) {
            wg_offer(context, WG_ACTION_CELL, cell);
            wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
        }
    }
    return WG_OK;
}

/* BC-N11: a unit that gains a figure may battle, but not move. */
static wg_status restore(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind != WG_ACTION_CELL)
        return WG_OK;
    const int32_t unit = wg_bc_unit_at(context, pending->value);
    add_to_field(context, SYMBOLS, wg_bc_piece(context, unit, WG_BC_ARM), -1);
    wg_cause(context,
             WG_EFFECT(WG_EFFECT_RESTORATION, .piece = unit, .amount = 1, .rule = "BC-N11"));
    wg_cause(context, WG_EFFECT(WG_EFFECT_MARK, .piece = unit, .amount = 1, .rule = "BC-N11",
                                .kind = WG_BC_ORDERED | WG_BC_MAY_BATTLE));
    wg_push_step(context, RESTORE, pending->player, 0, 0, 0);
    return WG_OK;
}

static bool is_scout(wg_context *context, int32_t card)
{
    const int32_t *scouts = config_of(context)->scouts;
    return card == scouts[0] || card == scouts[1] || card == scouts[2];
}

/* BC-N7, BC-N15: a Scout or its copy draws one more. BC-N12: Fight Back is replaced first. */
static void amend_draw(wg_context *context, wg_effect *draw)
{
    const int32_t owed = wg_field_get(context, FOUGHT_BACK, 0);
    wg_field_set(context, FOUGHT_BACK, 0, 0);
    if (owed > 0)
        wg_cause(context, WG_EFFECT(WG_EFFECT_DRAW, .player = 1 - draw->player, .amount = owed,
                                    .rule = "BC-N12"));
    if (draw->amount > 0 && is_scout(context, wg_bc_side(context, draw->player, WG_BC_LAST_CARD))) {
        draw->amount = least(draw->amount + 1, 30);
        wg_field_set(context, SCOUTING, 0, SCOUT_DRAW);
    }
}

static void forget_scouted(wg_context *context, int32_t side)
{
    for (int32_t at = 0; at < SCOUT_DRAW; at++)
        wg_field_set(context, SCOUTED, side * SCOUT_DRAW + at, WG_BC_NONE);
}

static void note_draw(wg_context *context, int32_t side, int32_t card)
{
    const int32_t due = wg_field_get(context, SCOUTING, 0);
    if (due == 0 || side != active(context))
        return;
    wg_field_set(context, SCOUTED, side * SCOUT_DRAW + SCOUT_DRAW - due, card);
    wg_field_set(context, SCOUTING, 0, due - 1);
    if (due == 1)
        wg_push_step(context, DISCARD, side, 0, 0, 0);
}

/* A Scout that found only one card to draw keeps it. */
static wg_status turn_started(void *user, wg_context *context, int32_t player)
{
    (void)user;
    wg_field_set(context, SCOUTING, 0, 0);
    forget_scouted(context, 1 - player);
    return WG_OK;
}

/* BC-N7: one of the two is discarded, face up; any card, if another variant has taken both. */
static wg_status offer_scouted(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    bool is_any_held = false;
    for (int32_t at = 0; at < SCOUT_DRAW; at++) {
        const int32_t card = wg_field_get(context, SCOUTED, pending->player * SCOUT_DRAW + at);
        if (card != WG_BC_NONE && card < wg_bc_game(context, WG_BC_CARD_KINDS) &&
            wg_bc_hand(context, pending->player, card) > 0) {
            wg_offer(context, WG_ACTION_CARD, card);
            is_any_held = true;
        }
    }
    if (!is_any_held)
        wg_bc_offer_hand(context, pending->player);
    return WG_OK;
}

static wg_status discard_scouted(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    forget_scouted(context, pending->player);
    wg_cause(context, WG_EFFECT(WG_EFFECT_DISCARD, .player = pending->player,
                                .kind = pending->value, .rule = "BC-N7"));
    return WG_OK;
}

/* The card at a place in a hand that is sorted by kind. */
static int32_t card_in_hand(wg_context *context, int32_t side, int32_t place)
{
    int32_t card = 0;
    while ((place -= wg_bc_hand(context, side, card)) >= 0)
        card++;
    return card;
}

/*
 * Any two cards of the redrawn hand may be those that a Scout has drawn. They are noted only
 * between two turns, when the hand is full again.
 */
static wg_status resample(void *user, wg_context *context, int32_t viewer, wg_rng *rng)
{
    (void)user;
    const int32_t side = active(context);
    const int32_t held = wg_bc_hand(context, side, WG_BC_NONE);
    const int32_t due = wg_field_get(context, SCOUTING, 0);
    const bool is_choosing = due == 0 && held > wg_bc_side(context, side, WG_BC_HAND_SIZE) &&
                             is_scout(context, wg_bc_side(context, side, WG_BC_LAST_CARD));
    if (side == viewer || held == 0 || (due != 1 && !is_choosing))
        return WG_OK;
    const int32_t first = wg_rng_below(rng, held);
    wg_field_set(context, SCOUTED, side * SCOUT_DRAW, card_in_hand(context, side, first));
    if (is_choosing) {
        const int32_t second = (first + 1 + wg_rng_below(rng, held - 1)) % held;
        wg_field_set(context, SCOUTED, side * SCOUT_DRAW + 1, card_in_hand(context, side, second));
    }
    return WG_OK;
}

/* ---- Terrain -------------------------------------------------------------------------------- */

/* The base dice at distances from 1, for a unit that its terrain hampers. */
typedef struct dice_row {
    const char *rule, *reason;
    int32_t dice[UNIT_ARMS][LONGEST_ROW];
} dice_row;

/* BC-N19, BC-N20, BC-N21: the row for a unit in a hex, or NULL if it keeps its own. */
static const dice_row *row_for(wg_context *context, int32_t unit, int32_t cell)
{
    static const dice_row into_woods = {"BC-N19", "it entered woods this turn", {{2, 1}}};
    static const dice_row into_homestead = {
        "BC-N20", "it entered a homestead this turn", {{3, 2, 1}, {2}}};
    static const dice_row in_homestead = {
        "BC-N21", "it is artillery in a homestead", {[WG_BC_ARTILLERY] = {4, 3, 2, 1}}};
    const config *terrains = config_of(context);
    const int32_t terrain = wg_bc_terrain_at(context, cell);
    if (terrain != terrains->woods && terrain != terrains->homestead)
        return NULL;
    if (is_marked(context, unit, WG_BC_MOVED) || wg_bc_piece(context, unit, WG_BC_CELL) != cell)
        return terrain == terrains->woods ? &into_woods : &into_homestead;
    const bool is_artillery = wg_bc_piece(context, unit, WG_BC_ARM) == WG_BC_ARTILLERY;
    return terrain == terrains->homestead && is_artillery ? &in_homestead : NULL;
}

static int32_t dice_by(wg_context *context, const dice_row *row, int32_t unit, int32_t distance)
{
    const int32_t arm = wg_bc_piece(context, unit, WG_BC_ARM);
    return distance >= 1 && distance <= LONGEST_ROW ? row->dice[arm][distance - 1] : 0;
}

/* BC-N22: beyond its row a target is out of range, whatever the bonuses. */
static wg_status targets(void *user, wg_context *context, int32_t unit, wg_cells *cells)
{
    (void)user;
    const int32_t from = wg_bc_piece(context, unit, WG_BC_CELL);
    const dice_row *row = row_for(context, unit, from);
    if (row == NULL)
        return WG_OK;
    wg_cite(context, row->rule, "the unit's terrain leaves it no dice at that range");
    WG_EACH_CELL (to, cells)
        if (dice_by(context, row, unit, wg_distance(context, from, to)) == 0)
            wg_cells_remove(cells, to);
    return WG_OK;
}

/* BC-N22: the lower of the unit's own row and the terrain's. */
static wg_status base_dice(void *user, wg_context *context, const wg_bc_attack *attack,
                           int32_t *dice)
{
    (void)user;
    const dice_row *row = row_for(context, attack->attacker, attack->from);
    if (row != NULL) {
        wg_cite(context, row->rule, row->reason);
        *dice = least(*dice, dice_by(context, row, attack->attacker, attack->distance));
    }
    return WG_OK;
}

/* BC-N24: a fence or a token protects unless the attacker is on its line or behind it. */
static wg_status shields(void *user, wg_context *context, int32_t from, int32_t to, int32_t sides,
                         int32_t *does)
{
    (void)user;
    static const int32_t step_x[] = {1, 2, 1, -1, -2, -1};
    static const int32_t step_y[] = {-1, 0, 1, 1, 0, -1};
    const int32_t dx = wg_bc_hex(context, from, WG_BC_HEX_X) - wg_bc_hex(context, to, WG_BC_HEX_X);
    const int32_t dy = wg_bc_hex(context, from, WG_BC_HEX_Y) - wg_bc_hex(context, to, WG_BC_HEX_Y);
    int32_t ahead = 0;
    for (int32_t side = WG_BC_NE; side <= WG_BC_NW; side++)
        if ((sides >> side & 1) != 0)
            ahead += dx * step_x[side] + 3 * dy * step_y[side];
    *does = ahead > 0;
    return WG_OK;
}

/* ---- After the roll ------------------------------------------------------------------------- */

/* BC-N4, BC-N23: one flag for a general, and one for works. BC-N25: after the hits. */
static wg_status hits_taken(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)user;
    const int32_t defender = 1 - wg_bc_game(context, WG_BC_ATTACKING);
    if (attack->target == WG_BC_NONE ||
        wg_bc_piece(context, attack->target, WG_BC_SIDE) != defender)
        return WG_OK;
    int32_t flags = 0;
    if (wg_bc_general_at(context, attack->to) != WG_BC_NONE)
        flags += config_of(context)->general_ignores;
    if (wg_bc_unit_at(context, attack->to) != WG_BC_NONE &&
        wg_bc_marker_against(context, attack->from, attack->to) != WG_BC_NONE)
        flags += config_of(context)->works_ignore;
    flags = least(flags, wg_bc_game(context, WG_BC_FLAGS_DUE));
    if (flags > 0)
        wg_push_step(context, IGNORE, defender, flags, attack->to, 0);
    return WG_OK;
}

static wg_status offer_to_ignore(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    wg_offer(context, WG_ACTION_CHOICE, IGNORE_FLAG);
    wg_offer(context, WG_ACTION_CHOICE, ACCEPT_FLAGS);
    return WG_OK;
}

static wg_status ignore_flag(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->value != IGNORE_FLAG)
        return WG_OK;
    const int32_t cell = pending->args[HEX];
    const bool is_generals =
        wg_bc_general_at(context, cell) != WG_BC_NONE &&
        wg_field_get(context, IGNORED, 0) < config_of(context)->general_ignores;
    const wg_value values[] = {WG_SIDE("side", pending->player), WG_CELL("cell", cell)};
    wg_emit(context, WG_SEEN_BY_ALL, "stood", is_generals ? "BC-N4" : "BC-N23",
            !is_generals ? "Behind its works, the {side} unit at {cell} ignores a flag."
            : wg_bc_unit_at(context, cell) != WG_BC_NONE
                ? "With its general, the {side} unit at {cell} ignores a flag."
                : "The {side} general at {cell} ignores a flag.",
            values, 2);
    add_to_field(context, IGNORED, 0, 1);
    if (pending->args[FLAGS_LEFT] > 1)
        wg_push_step(context, IGNORE, pending->player, pending->args[FLAGS_LEFT] - 1, cell, 0);
    return WG_OK;
}

/* BC-N27, BC-N28: the home edge blocks like anything else, for a figure a flag. */
static wg_status plan_retreat(void *user, wg_context *context, wg_bc_retreat *retreat)
{
    (void)user;
    retreat->stays = retreat->stays || !config_of(context)->edge_eliminates;
    return WG_OK;
}

/* BC-N5: infantry or cavalry with a general, into the empty hex next to it that it has cleared. */
static bool may_take_ground(wg_context *context, int32_t unit, int32_t to)
{
    const int32_t arm = wg_bc_piece(context, unit, WG_BC_ARM);
    return (arm == WG_BC_INFANTRY || arm == WG_BC_CAVALRY) &&
           wg_bc_piece(context, unit, WG_BC_PARTNER) != WG_BC_NONE &&
           wg_distance(context, wg_bc_piece(context, unit, WG_BC_CELL), to) == 1 &&
           wg_bc_may_enter(context, unit, to);
}

static wg_status offer_ground(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (may_take_ground(context, pending->args[UNIT], pending->args[HEX])) {
        wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
        wg_offer(context, WG_ACTION_CHOICE, TAKE_GROUND);
    }
    return WG_OK;
}

static wg_status take_ground(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->value == TAKE_GROUND)
        wg_cause(context, WG_EFFECT(WG_EFFECT_MOVE, .piece = pending->args[UNIT],
                                    .to = pending->args[HEX], .rule = "BC-N5"));
    return WG_OK;
}

static wg_effect answer_to_attack(const wg_pending *pending)
{
    return *WG_EFFECT(WG_EFFECT_ATTACK, .piece = pending->args[UNIT], .to = pending->args[HEX],
                      .rule = "BC-N12");
}

/*
 * BC-N12: the defender is asked whenever he could play the card if he held it, so that nothing
 * tells whether he does. Only when every copy lies face up is he not asked.
 */
static wg_status offer_fight_back(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t card = config_of(context)->fight_back;
    const int32_t face_up =
        wg_bc_discards(context, card) + (wg_bc_game(context, WG_BC_PLAYED) == card);
    const wg_effect attack = answer_to_attack(pending);
    if (face_up == wg_bc_copies(context, card) || !wg_can_cause(context, &attack))
        return WG_OK;
    wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
    if (wg_bc_hand(context, pending->player, card) > 0)
        wg_offer(context, WG_ACTION_CARD, card);
    return WG_OK;
}

/* BC-N15: it is not the card of a turn, so Counter-Attack never copies it. */
static wg_status fight_back(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind != WG_ACTION_CARD)
        return WG_OK;
    const wg_value values[] = {WG_SIDE("side", pending->player)};
    wg_emit(context, WG_SEEN_BY_ALL, "fought-back", "BC-N12", "The {side} side fights back.",
            values, 1);
    add_to_field(context, FOUGHT_BACK, 0, 1);
    wg_cause(context, WG_EFFECT(WG_EFFECT_DISCARD, .player = pending->player,
                                .kind = pending->value, .rule = "BC-N12"));
    const wg_effect attack = answer_to_attack(pending);
    wg_cause(context, &attack);
    return WG_OK;
}

static wg_status before(void *user, wg_context *context, wg_effect *effect)
{
    (void)user;
    if (effect->type == WG_EFFECT_DRAW && !effect->by_variant)
        amend_draw(context, effect);
    else if (effect->type == WG_EFFECT_RETREAT && !effect->by_variant)
        effect->amount -= least(wg_field_get(context, IGNORED, 0), effect->amount);
    return WG_OK;
}

/* BC-N26: Fight Back or taking ground comes last. BC-N12: neither follows a Fight Back. */
static void follow_attack(wg_context *context, const wg_effect *attack)
{
    wg_field_set(context, IGNORED, 0, 0);
    if (attack->by_variant || wg_bc_piece(context, attack->piece, WG_BC_CELL) != attack->cell)
        return;
    const int32_t defender = wg_bc_unit_at(context, attack->to);
    if (attack->result != WG_BC_HELD && may_take_ground(context, attack->piece, attack->to))
        wg_push_step(context, ADVANCE, attack->player, attack->piece, attack->to, 0);
    else if (attack->result == WG_BC_HELD && defender != WG_BC_NONE)
        wg_push_step(context, FIGHT_BACK, 1 - attack->player, defender, attack->cell, 0);
}

static wg_status after(void *user, wg_context *context, const wg_effect *effect)
{
    (void)user;
    if (effect->type == WG_EFFECT_ATTACK)
        follow_attack(context, effect);
    else if (effect->type == WG_EFFECT_DRAW)
        note_draw(context, effect->player, effect->kind);
    return WG_OK;
}

/* ---- For bots ------------------------------------------------------------------------------- */

/* About how many figures a Rally would return: a die shows infantry twice as often as the rest. */
static int32_t rate_rally(wg_context *context, int32_t side)
{
    int32_t missing[UNIT_ARMS + 1] = {0};
    for (int32_t piece = 0; piece < wg_bc_game(context, WG_BC_PIECES); piece++)
        if (wg_bc_piece(context, piece, WG_BC_SIDE) == side)
            missing[wg_bc_piece(context, piece, WG_BC_ARM)] += figures_missing(context, piece);
    const int32_t dice = wg_bc_hand(context, side, WG_BC_NONE);
    int32_t sixths = 0;
    for (int32_t arm = 0; arm < UNIT_ARMS; arm++)
        sixths += least(6 * missing[arm], arm == WG_BC_INFANTRY ? 2 * dice : dice);
    return 25 * sixths;
}

/* The heuristics take Battle Cry and Rally for cards that order whom they like. */
static wg_status rate_action(void *user, wg_context *context, const wg_pending *pending,
                             int32_t *rating)
{
    (void)user;
    if (pending->kind != WG_ACTION_CARD || strcmp(pending->step, "card") != 0)
        return WG_OK;
    const int32_t card = pending->value == WG_BC_COUNTER_ATTACK
                             ? wg_bc_side(context, 1 - pending->player, WG_BC_LAST_CARD)
                             : pending->value;
    if (card == WG_BC_RALLY)
        *rating = rate_rally(context, pending->player);
    else if (card == config_of(context)->battle_cry)
        *rating = 3 * *rating / 4;
    else if (pending->value == config_of(context)->fight_back)
        *rating = -100;
    else if (is_scout(context, card))
        *rating += 15;
    return WG_OK;
}

/* The heuristics do not know the rows of woods and homesteads. */
static wg_status rate_effect(void *user, wg_context *context, const wg_effect *effect,
                             int32_t *rating)
{
    (void)user;
    if (effect->type != WG_EFFECT_ATTACK || effect->amount < 1)
        return WG_OK;
    const dice_row *row = row_for(context, effect->piece, effect->cell);
    if (row == NULL)
        return WG_OK;
    const int32_t dice =
        dice_by(context, row, effect->piece, wg_distance(context, effect->cell, effect->to));
    *rating = *rating * least(dice, effect->amount) / effect->amount;
    return WG_OK;
}

/* The weakest unit first. */
static wg_status rate_restoring(void *user, wg_context *context, const wg_pending *pending,
                                int32_t *rating)
{
    (void)user;
    if (pending->kind == WG_ACTION_CELL)
        *rating = 200 / wg_bc_piece(context, wg_bc_unit_at(context, pending->value), WG_BC_FIGURES);
    return WG_OK;
}

/* Stand, unless the last figure has a way to get out of reach. */
static wg_status rate_ignoring(void *user, wg_context *context, const wg_pending *pending,
                               int32_t *rating)
{
    (void)user;
    const int32_t cell = pending->args[HEX];
    const int32_t unit = wg_bc_unit_at(context, cell);
    const int32_t piece = unit != WG_BC_NONE ? unit : wg_bc_general_at(context, cell);
    if (pending->value != IGNORE_FLAG || piece == WG_BC_NONE)
        return WG_OK;
    wg_bc_retreat retreat = {
        .size = sizeof retreat, .piece = piece, .cell = cell, .came_from = WG_BC_NONE, .flags = 1};
    wg_bc_plan_retreat(context, &retreat);
    const bool is_weak = wg_bc_piece(context, piece, WG_BC_FIGURES) == 1;
    const bool is_one_step = wg_bc_game(context, WG_BC_FLAGS_DUE) == 1;
    *rating = is_weak && is_one_step && retreat.directions != 0 ? -40 : 40;
    return WG_OK;
}

/* Advance with a sound unit, unless that gives up cover or an objective. */
static wg_status rate_ground(void *user, wg_context *context, const wg_pending *pending,
                             int32_t *rating)
{
    (void)user;
    if (pending->value != TAKE_GROUND)
        return WG_OK;
    const int32_t from = wg_bc_piece(context, pending->args[UNIT], WG_BC_CELL);
    const int32_t to = pending->args[HEX];
    uint64_t words[WG_BC_MAX_WORDS] = {0};
    wg_cells objectives = {words, wg_bc_game(context, WG_BC_WORDS)};
    wg_bc_cells(context, WG_BC_OBJECTIVES, pending->player, &objectives);
    *rating =
        (wg_bc_piece(context, pending->args[UNIT], WG_BC_FIGURES) > 2 ? 10 : -30) +
        20 * (wg_bc_hex(context, from, WG_BC_HEX_COVER) - wg_bc_hex(context, to, WG_BC_HEX_COVER)) +
        300 * (wg_cells_has(&objectives, to) - wg_cells_has(&objectives, from));
    return WG_OK;
}

/*
 * A single die is not worth the card, unless it could finish the attacker. The other answer is
 * ruled out, since a bot that stopped to think would show that it holds the card.
 */
static wg_status rate_fight_back(void *user, wg_context *context, const wg_pending *pending,
                                 int32_t *rating)
{
    (void)user;
    const int32_t unit = pending->args[UNIT];
    const int32_t enemy = wg_bc_unit_at(context, pending->args[HEX]);
    const bool is_worth_it =
        enemy != WG_BC_NONE &&
        3 * wg_bc_attack_dice(context, unit, wg_bc_piece(context, unit, WG_BC_CELL), enemy,
                              pending->args[HEX]) >
            wg_bc_piece(context, enemy, WG_BC_FIGURES) + 1;
    *rating = (pending->kind == WG_ACTION_CARD) == is_worth_it ? 100 : WG_RULED_OUT;
    return WG_OK;
}

static wg_status rate_discard(void *user, wg_context *context, const wg_pending *pending,
                              int32_t *rating)
{
    (void)user;
    if (pending->value == config_of(context)->fight_back)
        *rating = -150;
    else if (pending->value == WG_BC_RALLY)
        *rating = -rate_rally(context, pending->player);
    else
        *rating = -wg_bc_rate_card(context, pending->value);
    return WG_OK;
}

/* Each row has a step, a choice or "" for a cell, and then its label and hint. */
static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    static const char *const words[][4] = {
        {"edition-2010/restore", "", "Return a figure to the unit at {cell}",
         "it may then battle, but not move"},
        {"edition-2010/restore", "done", "Return no more figures", "the other symbols are lost"},
        {"edition-2010/ignore", "ignore-flag", "Ignore a flag", ""},
        {"edition-2010/ignore", "accept-flags", "Retreat for the flags", ""},
        {"edition-2010/advance", "take-ground", "Take the ground", "advance into the empty hex"},
        {"edition-2010/advance", "done", "Stay put", ""},
        {"edition-2010/fight-back", "done", "Do not fight back", ""},
    };
    if (pending->kind == WG_ACTION_CARD && strcmp(pending->step, "edition-2010/fight-back") == 0)
        wg_show(context, "hint", "the unit battles its attacker at once");
    for (size_t at = 0; at < sizeof words / sizeof words[0]; at++) {
        if (strcmp(pending->step, words[at][0]) == 0 &&
            strcmp(pending->choice, words[at][1]) == 0) {
            wg_show(context, "label", words[at][2]);
            wg_show(context, "hint", words[at][3]);
        }
    }
    return WG_OK;
}

static const wg_step steps[] = {
    [ROLL] = {.size = sizeof(wg_step),
              .name = "command-roll",
              .rule = "BC-N10",
              .prompt = "A die is rolled for each card that was held.",
              .verb = "roll",
              .faces = "infantry cavalry artillery sabers flag other",
              .flags = WG_STEP_ON_TOP,
              .lies_on = "order",
              .whose = WG_ACTIVE_PLAYER,
              .args = {[DICE_LEFT] = {"dice", WG_ARG_NUMBER, 1, 31}},
              .roll = describe_roll,
              .answer = count_symbols},
    [RESTORE] = {.size = sizeof(wg_step),
                 .name = "restore",
                 .rule = "BC-N11",
                 .prompt = "Return a figure to a unit whose symbol was rolled.",
                 .verb = "rally",
                 .lies_on = "order",
                 .whose = WG_ACTIVE_PLAYER,
                 .offer = offer_weakened,
                 .answer = restore,
                 .rate = rate_restoring},
    [IGNORE] = {.size = sizeof(wg_step),
                .name = "ignore",
                .rule = "BC-N4",
                .prompt = "Ignore a flag, or accept those that are left.",
                .lies_on = "flags",
                .args = {[FLAGS_LEFT] = {"flags", WG_ARG_NUMBER, 1, 18},
                         [HEX] = {.name = "hex", .type = WG_ARG_CELL}},
                .offer = offer_to_ignore,
                .answer = ignore_flag,
                .rate = rate_ignoring},
    [ADVANCE] = {.size = sizeof(wg_step),
                 .name = "advance",
                 .rule = "BC-N5",
                 .prompt = "Take the ground that the enemy has left, or stay put.",
                 .lies_on = "battle",
                 .whose = WG_ACTIVE_PLAYER,
                 .args = {[UNIT] = {.name = "unit", .type = WG_ARG_OWN_PIECE},
                          [HEX] = {.name = "hex", .type = WG_ARG_CELL}},
                 .offer = offer_ground,
                 .answer = take_ground,
                 .rate = rate_ground},
    [FIGHT_BACK] = {.size = sizeof(wg_step),
                    .name = "fight-back",
                    .rule = "BC-N12",
                    .prompt = "Play Fight Back, if you hold it and wish to.",
                    .verb = "play",
                    .flags = WG_STEP_ALWAYS_ASK,
                    .lies_on = "battle",
                    .whose = WG_WAITING_PLAYER,
                    .args = {[UNIT] = {.name = "unit", .type = WG_ARG_OWN_PIECE},
                             [HEX] = {.name = "attacker", .type = WG_ARG_CELL}},
                    .offer = offer_fight_back,
                    .answer = fight_back,
                    .rate = rate_fight_back},
    [DISCARD] = {.size = sizeof(wg_step),
                 .name = "scout",
                 .rule = "BC-N7",
                 .prompt = "Discard one of the two cards that you have drawn.",
                 .verb = "discard",
                 .flags = WG_STEP_ALWAYS_ASK,
                 .lies_on = "turn draw",
                 .whose = WG_ACTIVE_PLAYER,
                 .offer = offer_scouted,
                 .answer = discard_scouted,
                 .rate = rate_discard},
};

static const wg_bc_hooks hooks = {.size = sizeof hooks,
                                  .turn_started = turn_started,
                                  .acts_as = acts_as,
                                  .card_played = card_played,
                                  .orderable = orderable,
                                  .targets = targets,
                                  .base_dice = base_dice,
                                  .modifiers = modifiers,
                                  .shields = shields,
                                  .hits_taken = hits_taken,
                                  .plan_retreat = plan_retreat};

const wg_variant wgi_bc_edition_2010 = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "edition-2010",
    .summary = "The 150th Anniversary edition, unofficial and partly guessed: Fight Back, taking "
               "ground, ignored flags, and new cards and terrain.",
    .author = "Richard Borg",
    .rules = "BC-N1 BC-N2 BC-N3 BC-N4 BC-N5 BC-N6 BC-N7 BC-N8 BC-N9 BC-N10 BC-N11 BC-N12 BC-N13 "
             "BC-N14 BC-N15 BC-N16 BC-N17 BC-N18 BC-N19 BC-N20 BC-N21 BC-N22 BC-N23 BC-N24 BC-N25 "
             "BC-N26 BC-N27 BC-N28 BC-N29 BC-N30 BC-N31",
    .conflicts = "edge-retreat charges officer-initiative retreat-rally capturing-the-guns "
                 "extra-terrain",
    .conflict_rule = "BC-N31",
    .choices = "ignore-flag accept-flags take-ground",
    .action_rules = "BC-N4 ignore-flag\n"
                    "BC-N4 accept-flags\n"
                    "BC-N5 take-ground\n"
                    "BC-N11 rally\n"
                    "BC-N12 play fight-back",
    .keywords = "edition=1",
    .config_size = sizeof(config),
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .hooks = &hooks,
    .configure = configure,
    .prepare = prepare,
    .read = read_setting,
    .resample = resample,
    .before = before,
    .after = after,
    .rate_effect = rate_effect,
    .rate_action = rate_action,
    .describe = describe,
};
