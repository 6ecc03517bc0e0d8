/*
 * Off-board movement: groups march round the edge of the map, pursue the enemy or follow friends.
 *
 * A group is known by its side, its gate and its turn of leaving (W-O2), and each of its pieces
 * carries a copy of its fields. A pursuer or a follower copies its quarry's return too, since the
 * quarry may be gone when it is needed. Only a march's return is secret; the others depend on it.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wargame/1815.h>

enum {
    LEFT_BY, /* a gate plus 1 */
    LEFT_ON,
    ORDER,
    QUARRY, /* the turn on which the group that it pursues or follows left */
    ROLLS,
    SEARCH,
    KNOWN,     /* who else knows its return */
    BOUND_FOR, /* a gate plus 1: a marching group's own, or else its quarry's */
    DUE_BACK,  /* the turn, likewise; 0 while it is not fixed */
    BACK_AT,   /* the return that results, for its owner to see: a gate plus 1 */
    BACK_ON,
    QUARRY_BACK_ON, /* W-O9: what a pursuer has learnt; the gate is its own */
    FIELDS
};

enum {
    NO_ORDER,
    MARCH,
    PURSUE,
    FOLLOW
};

enum {
    NO_SEARCH,
    SEARCH_ON,
    FOUND,
    LOST
};

enum {
    TO_NOBODY,
    TO_THE_ENEMY,
    TO_ALL /* a piece is back on the map */
};

enum {
    NEVER = 255, /* a turn after the last of any scenario */
    TOTALS = 7,  /* the rows of the pursuit table, from 0 */
    MAX_COLUMNS = 8,
    NO_KEY = -1
};

#define PIECE_FIELD(name, most) sizeof(wg_field), name, WG_PER_PIECE, .max = (most)

static const wg_field fields[FIELDS] = {
    [LEFT_BY] = {PIECE_FIELD("left-by", WG_W15_MAX_GATES)},
    [LEFT_ON] = {PIECE_FIELD("left-on", WG_W15_MAX_TURN)},
    [ORDER] = {PIECE_FIELD("order", FOLLOW), .value_names = "none march pursue follow"},
    [QUARRY] = {PIECE_FIELD("quarry", WG_W15_MAX_TURN)},
    [ROLLS] = {PIECE_FIELD("rolls", WG_W15_MAX_TURN)},
    [SEARCH] = {PIECE_FIELD("search", LOST), .value_names = "none on found lost"},
    [KNOWN] = {PIECE_FIELD("known-to", TO_ALL), .flags = WG_FIELD_REVEALS,
               .value_names = "nobody enemy all"},
    [BOUND_FOR] = {PIECE_FIELD("bound-for", WG_W15_MAX_GATES), .flags = WG_FIELD_UNLISTED},
    [DUE_BACK] = {PIECE_FIELD("due-back", NEVER), .flags = WG_FIELD_UNLISTED},
    [BACK_AT] = {PIECE_FIELD("back-at", WG_W15_MAX_GATES), .flags = WG_FIELD_SECRET},
    [BACK_ON] = {PIECE_FIELD("back-on", NEVER), .flags = WG_FIELD_SECRET},
    [QUARRY_BACK_ON] = {PIECE_FIELD("quarry-back-on", NEVER), .flags = WG_FIELD_SECRET},
};

/* The one argument of every step. */
enum {
    GROUP_KEY
};

enum {
    ORDER_STEP,
    GATE_STEP,
    WAIT_STEP,
    QUARRY_STEP,
    LEAD_STEP,
    PURSUIT_STEP
};

typedef struct config {
    int32_t rim, delay, pace, wait;
    int32_t columns;
    uint8_t pursuit[TOTALS][MAX_COLUMNS];
} config;

/* ---- The scenario's lines ------------------------------------------------------------------- */

static bool read_number(const char *word, int32_t min, int32_t max, int32_t *out)
{
    char *end;
    const long number = strtol(word, &end, 10);
    if (end == word || *end != '\0' || number < min || number > max)
        return false;
    *out = (int32_t)number;
    return true;
}

static bool read_setting(config *own, const char *name, const char *value)
{
    return (strcmp(name, "rim") == 0 && read_number(value, 1, 9999, &own->rim)) ||
           (strcmp(name, "delay") == 0 && read_number(value, 1, 99, &own->delay)) ||
           (strcmp(name, "pace") == 0 && read_number(value, 1, 999, &own->pace)) ||
           (strcmp(name, "wait") == 0 && read_number(value, 0, WG_W15_NUMBERS - 1, &own->wait));
}

static bool read_row(config *own, const char *const *words, int32_t count)
{
    int32_t total;
    if (count < 3 || count > 2 + MAX_COLUMNS || !read_number(words[1], 0, TOTALS - 1, &total))
        return false;
    own->columns = count - 2;
    for (int32_t column = 0; column < own->columns; column++) {
        const char *word = words[2 + column];
        own->pursuit[total][column] = strcmp(word, "search") == 0  ? SEARCH_ON
                                      : strcmp(word, "found") == 0 ? FOUND
                                      : strcmp(word, "lost") == 0  ? LOST
                                                                   : NO_SEARCH;
        if (own->pursuit[total][column] == NO_SEARCH)
            return false;
    }
    return true;
}

static wg_status read_line(void *user, wg_context *context, const char *const *words, int32_t count)
{
    (void)user;
    config *own = wg_config(context);
    if (strcmp(words[0], "pursuit") == 0)
        return read_row(own, words, count)
                   ? WG_OK
                   : wg_fail(context, "W-O8",
                             "a row is a total from 0 to 6, and 1 to 8 of search, found and lost");
    for (int32_t at = 1; at < count; at += 2)
        if (at + 1 == count || !read_setting(own, words[at], words[at + 1]))
            return wg_fail(context, "W-O3",
                           "the terms are rim (1 to 9999), delay (1 to 99), pace (1 to 999) and "
                           "wait (0 to 15), each with its number");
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
    const config *own = wg_config(context);
    bool is_complete = own->rim > 0 && own->delay > 0 && own->pace > 0 && own->columns > 0;
    for (int32_t cell = 0; is_complete && cell < TOTALS * own->columns; cell++)
        is_complete = own->pursuit[cell % TOTALS][cell / TOTALS] != NO_SEARCH;
    if (!is_complete)
        return wg_fail(context, "W-O3",
                       "off-board-movement needs an \"off-board\" line and a whole \"pursuit\" "
                       "table; \"include tables\" gives ours");

    const int32_t gates = wg_w15_game(context, WG_W15_GATES);
    for (int32_t piece = wg_w15_game(context, WG_W15_PIECES) - 1; piece >= 0; piece--) {
        const int32_t gate = wg_field_get(context, LEFT_BY, piece);
        if (gate > gates || wg_field_get(context, BOUND_FOR, piece) > gates ||
            (gate != 0 && wg_w15_piece(context, piece, WG_W15_STATUS) != WG_W15_AWAY))
            return wg_fail(context, "W-O2",
                           "a piece in a group must be away, by a gate of the map");
    }
    return WG_OK;
}

/* ---- Groups --------------------------------------------------------------------------------- */

typedef struct group {
    int32_t key;
    int32_t first; /* its first piece, or WG_W15_NONE if there is no such group */
    int32_t side, size;
    bool has_unit;
    int32_t of[FIELDS];
} group;

/* Keys run in order of leaving, and then of gates. */
static int32_t key_for(int32_t turn, int32_t side, int32_t left_by)
{
    return (2 * turn + side) * WG_W15_MAX_GATES + left_by - 1;
}

static int32_t key_of(wg_context *context, int32_t piece)
{
    const int32_t left_by = wg_field_get(context, LEFT_BY, piece);
    return left_by == 0 ? NO_KEY
                        : key_for(wg_field_get(context, LEFT_ON, piece),
                                  wg_w15_piece(context, piece, WG_W15_SIDE), left_by);
}

/* A piece's group, without its `size` and `has_unit`. */
static group group_from(wg_context *context, int32_t piece)
{
    group found = {.key = key_of(context, piece),
                   .first = piece,
                   .side = wg_w15_piece(context, piece, WG_W15_SIDE)};
    for (int32_t field = 0; field < FIELDS; field++)
        found.of[field] = wg_field_get(context, field, piece);
    return found;
}

/* The group with the lowest key that is not below `least`. */
static group group_from_key(wg_context *context, int32_t least)
{
    const int32_t pieces = wg_w15_game(context, WG_W15_PIECES);
    group found = {.key = INT32_MAX, .first = WG_W15_NONE};
    for (int32_t piece = 0; piece < pieces; piece++) {
        const int32_t key = key_of(context, piece);
        if (key == NO_KEY || key < least || key > found.key)
            continue;
        if (key < found.key)
            found = group_from(context, piece);
        found.size++;
        found.has_unit |= wg_w15_piece(context, piece, WG_W15_TYPE) != WG_W15_LEADER;
    }
    return found;
}

static bool exists(const group *of)
{
    return of->first != WG_W15_NONE;
}

static group next_group(wg_context *context, const group *after)
{
    return group_from_key(context, after != NULL ? after->key + 1 : 0);
}

static group group_at(wg_context *context, int32_t key)
{
    const group found = group_from_key(context, key);
    return found.key == key ? found : (group){.key = key, .first = WG_W15_NONE};
}

/* W-O5, W-O12: a quarry left earlier by the same gate. */
static group quarry_of(wg_context *context, const group *hunter)
{
    const int32_t side = hunter->of[ORDER] == PURSUE ? 1 - hunter->side : hunter->side;
    const int32_t key = key_for(hunter->of[QUARRY], side, hunter->of[LEFT_BY]);
    const bool has_one = hunter->of[ORDER] >= PURSUE && hunter->of[QUARRY] != 0;
    return group_at(context, has_one && key < hunter->key ? key : NO_KEY);
}

/* ---- Returning ------------------------------------------------------------------------------ */

typedef struct arrival {
    int32_t gate; /* plus 1 */
    int32_t turn; /* 0 while it is not fixed */
} arrival;

static int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static arrival arrive_at(int32_t gate, int32_t turn)
{
    return gate == 0 ? (arrival){0, 0} : (arrival){gate, turn < NEVER ? turn : NEVER};
}

static arrival return_of(const group *away)
{
    const int32_t *of = away->of;
    const int32_t last_roll = of[LEFT_ON] + of[ROLLS];
    const int32_t lag = larger(of[LEFT_ON] - of[QUARRY], 1);
    if (of[SEARCH] == LOST) /* W-O10 */
        return arrive_at(of[LEFT_BY], last_roll + of[ROLLS]);
    if (of[SEARCH] == SEARCH_ON || of[DUE_BACK] == 0)
        return (arrival){0, 0};
    if (of[SEARCH] == FOUND) /* W-O9 */
        return arrive_at(of[BOUND_FOR], larger(of[DUE_BACK] + lag, last_roll + 1));
    return arrive_at(of[BOUND_FOR], of[DUE_BACK] + (of[ORDER] == FOLLOW ? lag : 0)); /* W-O12 */
}

static void store(wg_context *context, group *changed)
{
    const int32_t pieces = exists(changed) ? wg_w15_game(context, WG_W15_PIECES) : 0;
    const arrival back = return_of(changed);
    /* Its owner sees the gate as soon as it is chosen; in revision 1, only once the wait is too. */
    const bool is_bound = changed->of[ORDER] == MARCH && wg_revision(context) > 1;
    changed->of[BACK_AT] = is_bound && back.turn == 0 ? changed->of[BOUND_FOR] : back.gate;
    changed->of[BACK_ON] = back.turn;
    changed->of[QUARRY_BACK_ON] = changed->of[SEARCH] == FOUND ? changed->of[DUE_BACK] : 0;
    for (int32_t piece = 0; piece < pieces; piece++)
        if (key_of(context, piece) == changed->key)
            for (int32_t field = ORDER; field < FIELDS; field++)
                wg_field_set(context, field, piece, changed->of[field]);
}

/* W-O3 */
static void set_wait(wg_context *context, group *marching, int32_t wait)
{
    const config *own = wg_config(context);
    const int32_t gap = abs(wg_w15_gate(context, marching->of[LEFT_BY] - 1, WG_W15_GATE_RIM) -
                            wg_w15_gate(context, marching->of[BOUND_FOR] - 1, WG_W15_GATE_RIM)) %
                        own->rim;
    const int32_t distance = gap < own->rim - gap ? gap : own->rim - gap;
    const int32_t turn =
        marching->of[LEFT_ON] + own->delay + wait + (distance + own->pace - 1) / own->pace;
    marching->of[DUE_BACK] = arrive_at(marching->of[BOUND_FOR], turn).turn;
}

/* W-O4: the viewers who know when and where a group returns. */
static int32_t who_knows(const group *away)
{
    const int32_t players = away->of[KNOWN] == TO_NOBODY ? 1 << away->side : 3;
    return away->of[KNOWN] == TO_ALL ? WG_SEEN_BY_ALL : players | WG_SEEN_BY_REFEREE;
}

/* The enemy learns a group's return, which gives away that of its quarry unless it was lost. */
static void make_known(wg_context *context, group away, int32_t to_whom)
{
    wg_reveal(context);
    for (; exists(&away); away = quarry_of(context, &away), to_whom = TO_THE_ENEMY) {
        away.of[KNOWN] = larger(away.of[KNOWN], to_whom);
        store(context, &away);
        if (away.of[SEARCH] == LOST)
            break;
    }
}

static const char *name_of(wg_context *context, const group *away)
{
    return wg_w15_name(context, WG_W15_PIECE_NAME, away->first);
}

static const char *title_of(wg_context *context, int32_t piece)
{
    return wg_w15_name(context, WG_W15_PIECE_TITLE, piece);
}

static void report_return(wg_context *context, int32_t key, const char *rule)
{
    const group away = group_at(context, key);
    const arrival back = return_of(&away);
    if (back.turn == 0)
        return;
    const wg_value values[] = {
        WG_TEXT("unit", name_of(context, &away)), WG_NUMBER("turn", back.turn),
        WG_CELL("cell", wg_w15_gate(context, back.gate - 1, WG_W15_GATE_CELL))};
    wg_emit(context, who_knows(&away), "return", rule,
            "The group of {unit} is due back at {cell} on turn {turn}.", values, 3);
}

/* Copies each group's return to those that pursue or follow it. */
static void copy_returns(wg_context *context)
{
    for (group away = next_group(context, NULL); exists(&away); away = next_group(context, &away)) {
        const group quarry = quarry_of(context, &away);
        if (!exists(&quarry))
            continue;
        const arrival ahead = return_of(&quarry);
        const bool was_unfixed = away.of[ORDER] == FOLLOW && away.of[DUE_BACK] == 0;
        away.of[BOUND_FOR] = ahead.gate;
        away.of[DUE_BACK] = ahead.turn;
        if (away.of[ORDER] == FOLLOW && quarry.of[KNOWN] != TO_NOBODY)
            away.of[KNOWN] = larger(away.of[KNOWN], TO_THE_ENEMY);
        store(context, &away);
        if (was_unfixed)
            report_return(context, away.key, "W-O11 W-O12");
    }
}

/* W-O13: a returning piece is a reinforcement. */
static wg_status entry_gate(void *user, wg_context *context, int32_t piece, int32_t *gate)
{
    (void)user;
    if (wg_field_get(context, LEFT_BY, piece) == 0)
        return WG_OK;
    const group away = group_from(context, piece);
    const arrival back = return_of(&away);
    if (back.turn != 0 && back.turn <= wg_w15_game(context, WG_W15_TURN))
        *gate = back.gate - 1;
    else
        wg_cite(context, "W-O13", "that piece is off the map, and is not yet due back");
    return WG_OK;
}

static wg_status picked(void *user, wg_context *context, int32_t piece)
{
    (void)user;
    if (wg_field_get(context, LEFT_BY, piece) != 0 &&
        wg_field_get(context, KNOWN, piece) != TO_ALL) {
        make_known(context, group_from(context, piece), TO_ALL);
        copy_returns(context);
    }
    return WG_OK;
}

static wg_status stepped(void *user, wg_context *context, int32_t piece, int32_t from)
{
    (void)user;
    for (int32_t field = 0; from == WG_W15_NONE && field < FIELDS; field++)
        wg_field_set(context, field, piece, 0);
    return WG_OK;
}

/* ---- Leaving, and orders -------------------------------------------------------------------- */

/* W-O1 */
static wg_status may_leave(void *user, wg_context *context, int32_t piece, int32_t cell,
                           int32_t *may)
{
    (void)user;
    const bool is_at_gate = wg_w15_hex(context, cell, WG_W15_GATE) != WG_W15_NONE;
    wg_cite(context, "W-O1",
            is_at_gate ? "a piece cannot leave the map in the phase in which it entered"
                       : "a piece can leave the map only from a gate");
    *may |= is_at_gate && (wg_w15_piece(context, piece, WG_W15_MARKS) & WG_W15_ENTERED) == 0;
    return WG_OK;
}

static wg_status left(void *user, wg_context *context, int32_t piece, int32_t from)
{
    (void)user;
    wg_field_set(context, LEFT_BY, piece, wg_w15_hex(context, from, WG_W15_GATE) + 1);
    wg_field_set(context, LEFT_ON, piece, wg_w15_game(context, WG_W15_TURN));
    return WG_OK;
}

/* W-O2: each new group gets one order. */
static void ask_next_order(wg_context *context, int32_t least)
{
    group away = group_from_key(context, least);
    while (exists(&away) && away.of[ORDER] != NO_ORDER)
        away = next_group(context, &away);
    if (exists(&away))
        wg_push_step(context, ORDER_STEP, away.side, away.key, 0, 0);
}

/* A saved game may have any number as a step's key. */
static wg_status check_step(wg_context *context, const wg_pending *pending, const group *named,
                            bool is_due)
{
    if (exists(named) && named->side == pending->player && is_due)
        return WG_OK;
    return wg_fail(context, "W-O2", "the pending step names no group that awaits it");
}

/* W-O5, W-O11, W-O12 */
static bool may_go_after(const group *hunter, int32_t order, const group *quarry)
{
    if (quarry->key >= hunter->key || quarry->of[LEFT_BY] != hunter->of[LEFT_BY] ||
        quarry->of[KNOWN] == TO_ALL)
        return false;
    if (order == FOLLOW)
        return quarry->side == hunter->side;
    return quarry->side != hunter->side && quarry->of[ORDER] == MARCH && hunter->has_unit;
}

static wg_status offer_orders(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const group hunter = group_at(context, pending->args[GROUP_KEY]);
    wg_offer(context, WG_ACTION_CHOICE, 0);
    for (group away = next_group(context, NULL); exists(&away); away = next_group(context, &away))
        for (int32_t order = PURSUE; order <= FOLLOW; order++)
            if (may_go_after(&hunter, order, &away))
                wg_offer(context, WG_ACTION_CHOICE, order - MARCH);
    return check_step(context, pending, &hunter, hunter.of[ORDER] == NO_ORDER);
}

static wg_status give_order(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    static const char *const names[] = {"march", "pursue", "follow"};
    static const int32_t next_steps[] = {GATE_STEP, QUARRY_STEP, LEAD_STEP};
    group away = group_at(context, pending->args[GROUP_KEY]);
    away.of[ORDER] = MARCH + pending->value;
    store(context, &away);
    const wg_value values[] = {WG_TEXT("unit", name_of(context, &away)),
                               WG_TEXT("order", names[pending->value])};
    wg_emit(context, WG_SEEN_BY_ALL, "ordered", "W-O2", "The group of {unit} is to {order}.",
            values, 2);
    wg_push_step(context, next_steps[pending->value], away.side, away.key, 0, 0);
    return WG_OK;
}

static wg_status offer_gates(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const group away = group_at(context, pending->args[GROUP_KEY]);
    for (int32_t gate = 0; gate < wg_w15_game(context, WG_W15_GATES); gate++)
        wg_offer(context, WG_ACTION_CELL, wg_w15_gate(context, gate, WG_W15_GATE_CELL));
    return check_step(context, pending, &away, away.of[ORDER] == MARCH && away.of[BOUND_FOR] == 0);
}

static wg_status choose_gate(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    group away = group_at(context, pending->args[GROUP_KEY]);
    away.of[BOUND_FOR] = wg_w15_hex(context, pending->value, WG_W15_GATE) + 1;
    store(context, &away);
    wg_push_step(context, WAIT_STEP, pending->player, away.key, 0, 0);
    return WG_OK;
}

static wg_status offer_waits(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const config *own = wg_config(context);
    const group away = group_at(context, pending->args[GROUP_KEY]);
    for (int32_t wait = 0; wait <= own->wait; wait++)
        wg_offer(context, WG_ACTION_NUMBER, wait);
    return check_step(context, pending, &away, away.of[ORDER] == MARCH && away.of[BOUND_FOR] != 0);
}

static wg_status choose_wait(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    group away = group_at(context, pending->args[GROUP_KEY]);
    set_wait(context, &away, pending->value);
    store(context, &away);
    report_return(context, away.key, "W-O3");
    ask_next_order(context, away.key + 1);
    return WG_OK;
}

static wg_status offer_quarries(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const group hunter = group_at(context, pending->args[GROUP_KEY]);
    for (group away = next_group(context, NULL); exists(&away); away = next_group(context, &away))
        if (may_go_after(&hunter, hunter.of[ORDER], &away))
            wg_offer(context, WG_ACTION_PIECE, away.first);
    return check_step(context, pending, &hunter, hunter.of[ORDER] >= PURSUE);
}

/* W-O11: followers need no search. */
static wg_status choose_quarry(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    group hunter = group_at(context, pending->args[GROUP_KEY]);
    hunter.of[QUARRY] = wg_field_get(context, LEFT_ON, pending->value);
    hunter.of[SEARCH] = hunter.of[ORDER] == PURSUE ? SEARCH_ON : NO_SEARCH;
    store(context, &hunter);
    copy_returns(context);
    ask_next_order(context, hunter.key + 1);
    return WG_OK;
}

/* ---- Pursuit -------------------------------------------------------------------------------- */

/* W-O8: each searching group rolls once a turn, in order of leaving and then of gates. */
static void ask_next_pursuit(wg_context *context, int32_t least)
{
    const int32_t side = wg_w15_game(context, WG_W15_ACTIVE);
    group away = group_from_key(context, least);
    while (exists(&away) && (away.side != side || away.of[SEARCH] != SEARCH_ON))
        away = next_group(context, &away);
    if (exists(&away))
        wg_push_step(context, PURSUIT_STEP, side, away.key, 0, 0);
}

static wg_status describe_die(void *user, wg_context *context, const wg_pending *pending,
                              wg_roll *roll)
{
    (void)user;
    const group hunter = group_at(context, pending->args[GROUP_KEY]);
    roll->faces = 6;
    for (int32_t face = 0; face < roll->faces; face++)
        roll->weights[face] = 1;
    return check_step(context, pending, &hunter, hunter.of[SEARCH] == SEARCH_ON);
}

/* W-O6: nothing in the very next player turn, and 2 for each game turn after that. */
static int32_t penalty_of(const group *hunter)
{
    const int32_t own_turn = 2 * hunter->of[LEFT_ON] + hunter->side;
    const int32_t quarrys_turn = 2 * hunter->of[QUARRY] + 1 - hunter->side;
    return larger(own_turn - quarrys_turn - 1, 0);
}

static void roll_for(wg_context *context, group *hunter, int32_t roll)
{
    static const char *const results[] = {
        [SEARCH_ON] = "search on", [FOUND] = "found", [LOST] = "lost"};
    static const char *const sequels[] = {
        [SEARCH_ON] = "searches on", [FOUND] = "finds its quarry", [LOST] = "loses its quarry"};
    const config *own = wg_config(context);
    const int32_t penalty = penalty_of(hunter);

    /* W-O7: the column is the number of turns that the pursuer has searched. */
    hunter->of[ROLLS] += hunter->of[ROLLS] < WG_W15_MAX_TURN;
    const int32_t column = hunter->of[ROLLS] < own->columns ? hunter->of[ROLLS] : own->columns;
    hunter->of[SEARCH] = own->pursuit[larger(roll - penalty, 0)][column - 1];
    const wg_value values[] = {WG_TEXT("unit", name_of(context, hunter)),
                               WG_NUMBER("roll", roll),
                               WG_NUMBER("total", roll - penalty),
                               WG_NUMBER("column", column),
                               WG_TEXT("result", results[hunter->of[SEARCH]]),
                               WG_MODIFIER("W-O6", "for a late start", -penalty)};
    char sentence[160];
    (void)snprintf(sentence, sizeof sentence,
                   "The group of {unit} rolls {roll}%s in turn %d of its pursuit, and %s.",
                   penalty > 0 ? " ({modifiers})" : "", (int)hunter->of[ROLLS],
                   sequels[hunter->of[SEARCH]]);
    wg_emit(context, WG_SEEN_BY_ALL, "pursuit", "W-O8 W-O7", sentence, values, penalty > 0 ? 6 : 5);
}

static wg_status pursue(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    group hunter = group_at(context, pending->args[GROUP_KEY]);
    roll_for(context, &hunter, pending->value + 1);
    store(context, &hunter);
    if (hunter.of[SEARCH] != SEARCH_ON) {
        make_known(context, hunter, TO_THE_ENEMY);
        if (hunter.of[SEARCH] == FOUND)
            report_return(context, quarry_of(context, &hunter).key, "W-O9");
        report_return(context, hunter.key, hunter.of[SEARCH] == FOUND ? "W-O9" : "W-O10");
        copy_returns(context);
    }
    ask_next_pursuit(context, hunter.key + 1);
    return WG_OK;
}

/* W-13: pursuit rolls end the Command phase. */
static wg_status phase_ending(void *user, wg_context *context, int32_t phase)
{
    (void)user;
    if (phase == WG_W15_COMMAND)
        ask_next_pursuit(context, 0);
    else if (phase == WG_W15_MOVEMENT)
        ask_next_order(context, 0);
    return WG_OK;
}

/* ---- What each side knows (W-O4) ------------------------------------------------------------ */

static void show_group(wg_context *context, const group *away, int32_t viewer)
{
    static const char *const activities[] = {"awaiting orders", "marching", "pursuing",
                                             "following"};
    const arrival back = return_of(away);
    const bool is_known = (who_knows(away) >> viewer & 1) != 0;
    char others[32] = "";
    char when[96] = "";
    char line[288];
    if (away->size > 1)
        (void)snprintf(others, sizeof others, " and %d more", (int)away->size - 1);
    if (is_known && back.turn == 0 && away->of[ORDER] == MARCH && away->of[BOUND_FOR] != 0)
        (void)snprintf(when, sizeof when, " to %s",
                       wg_w15_name(context, WG_W15_GATE_TITLE, away->of[BOUND_FOR] - 1));
    if (is_known && back.turn != 0)
        (void)snprintf(when, sizeof when, "; back at %s on turn %d",
                       wg_w15_name(context, WG_W15_GATE_TITLE, back.gate - 1), (int)back.turn);
    (void)snprintf(line, sizeof line, "%s%s left by %s on turn %d, %s%s",
                   title_of(context, away->first), others,
                   wg_w15_name(context, WG_W15_GATE_TITLE, away->of[LEFT_BY] - 1),
                   (int)away->of[LEFT_ON], activities[away->of[ORDER]], when);
    wg_show(context, "Off the map", line);
}

static wg_status view(void *user, wg_context *context, int32_t viewer)
{
    (void)user;
    for (group away = next_group(context, NULL); exists(&away); away = next_group(context, &away))
        show_group(context, &away, viewer);
    return WG_OK;
}

/* Every gate and every wait is as likely as another, as a group need not enter when it is due. */
static wg_status resample(void *user, wg_context *context, int32_t viewer, wg_rng *rng)
{
    (void)user;
    const config *own = wg_config(context);
    for (group away = next_group(context, NULL); exists(&away); away = next_group(context, &away)) {
        const bool is_secret =
            away.side != viewer && away.of[ORDER] == MARCH && away.of[KNOWN] == TO_NOBODY;
        if (is_secret && away.of[BOUND_FOR] != 0) {
            away.of[BOUND_FOR] = 1 + wg_rng_below(rng, wg_w15_game(context, WG_W15_GATES));
            if (away.of[DUE_BACK] != 0)
                set_wait(context, &away, wg_rng_below(rng, own->wait + 1));
        }
        store(context, &away);
    }
    copy_returns(context);
    return WG_OK;
}

/* ---- Labels --------------------------------------------------------------------------------- */

static void describe_order(wg_context *context, const wg_pending *pending)
{
    static const char *const orders[] = {"march to a gate", "pursue the enemy", "follow friends"};
    char label[128];
    (void)snprintf(label, sizeof label, "Order the group of %s to %s",
                   title_of(context, group_at(context, pending->args[GROUP_KEY]).first),
                   orders[pending->value]);
    wg_show(context, "label", label);
}

static void describe_gate(wg_context *context, const wg_pending *pending)
{
    const int32_t gate = wg_w15_hex(context, pending->value, WG_W15_GATE);
    group away = group_at(context, pending->args[GROUP_KEY]);
    away.of[BOUND_FOR] = gate + 1;
    set_wait(context, &away, 0);
    char words[96];
    (void)snprintf(words, sizeof words, "Return at %s",
                   wg_w15_name(context, WG_W15_GATE_TITLE, gate));
    wg_show(context, "label", words);
    (void)snprintf(words, sizeof words, "on turn %d at the soonest", (int)away.of[DUE_BACK]);
    wg_show(context, "hint", words);
}

static void describe_wait(wg_context *context, const wg_pending *pending)
{
    group away = group_at(context, pending->args[GROUP_KEY]);
    set_wait(context, &away, pending->value);
    char words[48];
    (void)snprintf(words, sizeof words, "Wait %d turn%s", (int)pending->value,
                   pending->value == 1 ? "" : "s");
    wg_show(context, "label", pending->value > 0 ? words : "Do not wait");
    (void)snprintf(words, sizeof words, "due back on turn %d", (int)away.of[DUE_BACK]);
    wg_show(context, "hint", words);
    wg_show(context, "ends", "move");
}

static void describe_quarry(wg_context *context, const wg_pending *pending, const char *verb)
{
    char label[96];
    (void)snprintf(label, sizeof label, "%s the group of %s", verb,
                   title_of(context, pending->value));
    wg_show(context, "label", label);
    wg_show(context, "ends", "move");
}

/* W-O4: the first piece to come back gives away its group's return. */
static void describe_pick(wg_context *context, const wg_pending *pending)
{
    if (pending->kind != WG_ACTION_PIECE || wg_field_get(context, LEFT_BY, pending->value) == 0)
        return;
    const group away = group_at(context, key_of(context, pending->value));
    if (away.of[KNOWN] != TO_NOBODY)
        return;
    if (away.size > 1)
        wg_show(context, "warning", "This shows the enemy where the rest of its group returns.");
    const group ahead = quarry_of(context, &away);
    if (exists(&ahead) && ahead.side == away.side && ahead.of[KNOWN] == TO_NOBODY)
        wg_show(context, "warning",
                "This shows the enemy where the group that it follows returns.");
}

static bool is_at(const wg_pending *pending, const char *step)
{
    return strcmp(pending->step, step) == 0;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->value < 0) /* `done`, or another variant's choice */
        return WG_OK;
    if (is_at(pending, "move"))
        describe_pick(context, pending);
    else if (is_at(pending, "off-board-movement/order"))
        describe_order(context, pending);
    else if (is_at(pending, "off-board-movement/gate"))
        describe_gate(context, pending);
    else if (is_at(pending, "off-board-movement/wait"))
        describe_wait(context, pending);
    else if (is_at(pending, "off-board-movement/quarry"))
        describe_quarry(context, pending, "Pursue");
    else if (is_at(pending, "off-board-movement/lead"))
        describe_quarry(context, pending, "Follow");
    return WG_OK;
}

static const wg_step steps[] = {
    [ORDER_STEP] = {.size = sizeof(wg_step),
                    .name = "order",
                    .rule = "W-O2",
                    .prompt = "Give an order to the first group that awaits one.",
                    .offer = offer_orders,
                    .answer = give_order},
    [GATE_STEP] = {.size = sizeof(wg_step),
                   .name = "gate",
                   .rule = "W-O3",
                   .prompt = "Pick the gate at which the group returns.",
                   .verb = "return",
                   .offer = offer_gates,
                   .answer = choose_gate},
    [WAIT_STEP] = {.size = sizeof(wg_step),
                   .name = "wait",
                   .rule = "W-O3",
                   .prompt = "Pick how many turns the group waits, beyond its march.",
                   .verb = "wait",
                   .offer = offer_waits,
                   .answer = choose_wait},
    [QUARRY_STEP] = {.size = sizeof(wg_step),
                     .name = "quarry",
                     .rule = "W-O5",
                     .prompt = "Pick the enemy group to pursue, by its first piece.",
                     .verb = "pursue",
                     .offer = offer_quarries,
                     .answer = choose_quarry},
    [LEAD_STEP] = {.size = sizeof(wg_step),
                   .name = "lead",
                   .rule = "W-O12",
                   .prompt = "Pick the friendly group to follow, by its first piece.",
                   .verb = "follow",
                   .offer = offer_quarries,
                   .answer = choose_quarry},
    [PURSUIT_STEP] = {.size = sizeof(wg_step),
                      .name = "pursuit",
                      .rule = "W-O8",
                      .prompt = "Roll for the pursuit.",
                      .roll = describe_die,
                      .answer = pursue},
};

static const wg_w15_hooks hooks = {
    .size = sizeof hooks,
    .phase_ending = phase_ending,
    .picked = picked,
    .stepped = stepped,
    .may_leave = may_leave,
    .left = left,
    .entry_gate = entry_gate,
};

const wg_variant wgi_w15_off_board_movement = {
    .size = sizeof(wg_variant),
    .game = "1815",
    .name = "off-board-movement",
    .summary =
        "Pieces may leave by a gate, to march to another, pursue the enemy or follow friends.",
    .author = "GDW; the frame and the table are our reconstruction",
    .rules = "W-O1 W-O2 W-O3 W-O4 W-O5 W-O6 W-O7 W-O8 W-O9 W-O10 W-O11 W-O12 W-O13",
    .choices = "march pursue follow",
    .action_rules = "W-O1 leave\n"
                    "W-O3 march\n"
                    "W-O5 pursue\n"
                    "W-O11 follow",
    .keywords = "off-board=pairs pursuit=1",
    .config_size = sizeof(config),
    .fields = fields,
    .field_count = FIELDS,
    .steps = steps,
    .step_count = sizeof steps / sizeof *steps,
    .hooks = &hooks,
    .configure = configure,
    .read = read_line,
    .view = view,
    .resample = resample,
    .check = check,
    .describe = describe,
};
