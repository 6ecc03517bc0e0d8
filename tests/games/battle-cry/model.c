/*
 * Sight, dice, reach and legal actions on random boards, against a slow model that shares nothing
 * with lib/.
 */
#include "support/test.h"

enum {
    MOST_HEXES = 350,
    NOBODY = -1,
    IMPASSABLE = -1
};

enum {
    CLEAR,
    WOODS,
    ORCHARD,
    FIELD,
    HILL,
    BUILDINGS,
    RIVER,
    BRIDGE,
    ROUGH,
    SUNKEN_ROAD
};

/* BC-60, BC-68 */
static const struct {
    const char *name;
    int stops;
    int cover;
    bool blocks_sight;
} terrains[] = {
    {"clear", 0, 0, false},       {"woods", 1, 1, true},   {"orchard", 0, 1, true},
    {"field", 0, 1, true},        {"hill", 0, 1, true},    {"buildings", 1, 2, true},
    {"river", 1, 0, false},       {"bridge", 0, 0, false}, {"rough", IMPASSABLE, 0, true},
    {"sunken-road", 0, 2, false},
};

enum {
    INFANTRY,
    CAVALRY,
    ARTILLERY
};

/* BC-8, BC-46 */
static const struct {
    const char *name;
    int moves;
    int dice[7];
} kinds[] = {
    {"infantry", 1, {0, 4, 3, 2, 1}},
    {"cavalry", 3, {0, 3}},
    {"artillery", 1, {0, 5, 4, 3, 2, 1}},
};

/* BC-2 */
static const struct {
    const char *name;
    int x;
    int y;
} steps[] = {{"e", 2, 0}, {"w", -2, 0}, {"ne", 1, -1}, {"nw", -1, -1}, {"se", 1, 1}, {"sw", -1, 1}};

typedef struct {
    int x;
    int y;
    int terrain;
    int side;
    int unit; /* a kind, or NOBODY */
    bool general;
    unsigned fieldworks; /* a bit for each of `steps` */
} hex;

typedef struct {
    int width, height, count;
    hex hexes[MOST_HEXES];
    hex *at[32][127];
    wg_state *state;
} board;

static hex *hex_at(const board *b, int x, int y)
{
    return x >= 0 && x < b->width && y >= 0 && y < b->height ? b->at[y][x] : NULL;
}

/* ---- Random boards -------------------------------------------------------------------------- */

static hex *random_hex(board *b, wg_rng *rng)
{
    for (;;) {
        hex *h = &b->hexes[wg_rng_below(rng, b->count)];
        if (h->terrain != ROUGH)
            return h;
    }
}

static void deploy(board *b, int side, wg_rng *rng, char **text)
{
    static const int army[] = {INFANTRY, INFANTRY, INFANTRY,  INFANTRY,  CAVALRY,  CAVALRY,
                               CAVALRY,  INFANTRY, ARTILLERY, ARTILLERY, ARTILLERY};
    const char *name = side ? "confederate" : "union";
    int generals = 0;
    for (int i = 0; i < COUNT_OF(army) + 2; i++) {
        hex *h = random_hex(b, rng);
        if (h->side != NOBODY)
            continue;
        h->side = side;
        h->unit = i < COUNT_OF(army) ? army[i] : NOBODY;
        h->general = generals < 3 && (h->unit == NOBODY || wg_rng_below(rng, 8) == 0);
        generals += h->general;
        if (h->unit == NOBODY && !h->general)
            h->side = NOBODY;
        if (h->unit == ARTILLERY && wg_rng_below(rng, 2))
            h->terrain = HILL;
        if (h->unit != NOBODY)
            append(text, "unit %s %s %d,%d\n", name, kinds[h->unit].name, h->x, h->y);
        if (h->general)
            append(text, "general %s %d,%d\n", name, h->x, h->y);
    }
}

static void entrench(board *b, wg_rng *rng, char **text)
{
    for (int placed = 0, tries = 0; placed < 6 && tries < 100; tries++) {
        hex *h = random_hex(b, rng);
        if (h->side == NOBODY || h->fieldworks || h->terrain > BUILDINGS)
            continue;
        h->fieldworks = 1 + (unsigned)wg_rng_below(rng, 63);
        append(text, "fieldworks %d,%d", h->x, h->y);
        for (int i = 0; i < COUNT_OF(steps); i++)
            if (h->fieldworks >> i & 1)
                append(text, " %s", steps[i].name);
        append(text, "\n");
        placed++;
    }
}

/* The standard board, and others whose sets of hexes take one word or many, and shift by 1 to 64.
 */
static const struct {
    int columns;
    int rows;
} shapes[] = {{13, 9}, {7, 9}, {39, 9}, {13, 9}, {64, 3}, {2, 32}, {13, 9}};

static board *random_board(uint64_t seed)
{
    board *b = allocate(1, sizeof *b);
    wg_rng rng;
    wg_rng_seed(&rng, seed);
    int32_t one_in = 2 + (int32_t)(seed % 5);
    const int columns = shapes[seed % COUNT_OF(shapes)].columns;
    b->width = 2 * columns - 1;
    b->height = shapes[seed % COUNT_OF(shapes)].rows;
    for (int y = 0; y < b->height; y++) {
        for (int x = y % 2; x < b->width; x += 2) {
            const int i = b->count++;
            int terrain = wg_rng_below(&rng, one_in) ? CLEAR : wg_rng_below(&rng, SUNKEN_ROAD + 1);
            b->hexes[i] = (hex){x, y, terrain, NOBODY, NOBODY, false, 0};
            b->at[y][x] = &b->hexes[i];
        }
    }

    char *pieces = NULL;
    deploy(b, 0, &rng, &pieces);
    deploy(b, 1, &rng, &pieces);
    entrench(b, &rng, &pieces);
    char *text = read_file("tests/cases/battle-cry/base.txt");
    append(&text, "board columns %d rows %d sections %d %d\n", columns, b->height, b->width / 3,
           2 * b->width / 3);
    append(&text, "deck probe-left 4 attack-centre 4 attack-right 4 all-out-offensive 1\n");
    for (const hex *h = b->hexes; h < b->hexes + b->count; h++)
        append(&text, "hexes %s %d,%d\n", terrains[h->terrain].name, h->x, h->y);
    append(&text, "%s", pieces);

    wg_rules *rules = rules_from_text(text);
    b->state = new_state(rules, seed, 0);
    wg_rules_free(rules);
    free(pieces);
    free(text);
    set_context("random board %" PRIu64, seed);
    return b;
}

static void free_board(board *b)
{
    wg_state_free(b->state);
    free(b);
}

static json_t *ask(const board *b, const char *question, const hex *from, const hex *to)
{
    char *text = formatted("%s %d,%d", question, from->x, from->y);
    if (to)
        append(&text, " %d,%d", to->x, to->y);
    wg_error err;
    json_t *answer = query_json(b->state, WG_REFEREE, text, &err);
    REQUIRE(answer || err.status == WG_ERROR_ILLEGAL, "%s: %s", text, err.message);
    free(text);
    return answer;
}

/* ---- Sight ---------------------------------------------------------------------------------- */

/*
 * The model walks along the line in this many steps. The line meets a hex's border at fractions of
 * its length whose denominators are at most 48, so at least 1/48^2 apart. A prime above 48^2 thus
 * visits every stretch and lands on no mere crossing: a point on a border is along a hexside.
 */
enum {
    POINTS = 2309
};

/* BC-57: finds the hex that a point is in, or the two that it is between. One may be NULL. */
static bool hexes_at_point(const board *b, const hex *from, const hex *to, int k, const hex *out[2])
{
    int px = from->x * POINTS + (to->x - from->x) * k;
    int py = 3 * (from->y * POINTS + (to->y - from->y) * k);
    int count = 0;
    out[1] = NULL;
    for (int y = py / (3 * POINTS); y <= py / (3 * POINTS) + 1; y++) {
        for (int x = px / POINTS - 1; x <= px / POINTS + 1; x++) {
            int dx = abs(px - x * POINTS);
            int dy = abs(py - 3 * y * POINTS);
            if ((x + y) % 2 == 0 && dx <= POINTS && dx + dy <= 2 * POINTS && count < 2)
                out[count++] = hex_at(b, x, y);
        }
    }
    return count == 2;
}

/* BC-3 */
static int distance(const hex *a, const hex *b)
{
    int dx = abs(a->x - b->x);
    int dy = abs(a->y - b->y);
    return dy + (dx > dy ? (dx - dy) / 2 : 0);
}

static bool is_battery_on_hill(const hex *h)
{
    return h->unit == ARTILLERY && h->terrain == HILL;
}

/* BC-55, BC-58 */
static bool obstructs(const hex *h, const hex *from, const hex *to)
{
    if (!h || h == from || h == to)
        return false;
    bool overlooked = is_battery_on_hill(from) && h->side == from->side && distance(from, h) == 1;
    return terrains[h->terrain].blocks_sight || (h->side != NOBODY && !overlooked);
}

/* BC-54, BC-56 */
static bool sees(const board *b, const hex *from, const hex *to)
{
    for (int k = 1; k < POINTS; k++) {
        const hex *here[2] = {NULL, NULL};
        bool between = hexes_at_point(b, from, to, k, here);
        if (obstructs(here[0], from, to) && (!between || obstructs(here[1], from, to)))
            return false;
    }
    return true;
}

/* Its points are close enough for any line of the standard board. Larger boards test short ones. */
static bool is_within_model(const board *b, const hex *from, const hex *to)
{
    return b->count <= 113 ? abs(from->y - to->y) <= 8 : distance(from, to) <= 4;
}

TEST(sight_matches_the_model)
{
    long tally[2] = {0, 0};
    for (long seed = 0; seed < scaled(3); seed++) {
        board *b = random_board((uint64_t)seed);
        for (const hex *from = b->hexes; from < b->hexes + b->count; from++) {
            for (const hex *to = b->hexes; to < b->hexes + b->count; to++) {
                if (from == to || is_battery_on_hill(from) || !is_within_model(b, from, to))
                    continue;
                json_t *answer = ask(b, "sight", from, to);
                bool clear = sees(b, from, to);
                REQUIRE(json_is_true(json_object_get(answer, "clear")) == clear,
                        "%d,%d should%s see %d,%d", from->x, from->y, clear ? "" : " not", to->x,
                        to->y);
                tally[clear]++;
                json_decref(answer);
            }
        }
        free_board(b);
    }
    ck_assert(tally[false] > 1000 && tally[true] > 1000);
}

/* ---- Dice ----------------------------------------------------------------------------------- */

/* BC-64: the line enters by the sides that face the last hexes that it was in. */
static bool enters_by_fieldworks(const board *b, const hex *from, const hex *to)
{
    const hex *last[2] = {to, NULL};
    for (int k = POINTS - 1; last[0] == to; k--)
        hexes_at_point(b, from, to, k, last);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const hex *beyond = hex_at(b, to->x + steps[i].x, to->y + steps[i].y);
        bool between = distance(from, to) > 1 && from->x == to->x;
        bool crossed = beyond ? beyond == last[0] || beyond == last[1]
                              : between && steps[i].y * (from->y - to->y) > 0;
        if (crossed && to->fieldworks >> i & 1)
            return true;
    }
    return false;
}

/* BC-46 to BC-49, BC-67, BC-68. Returns 0 if there can be no battle. */
static int dice_for(const board *b, const hex *from, const hex *to)
{
    int range = distance(from, to);
    int dice = range > 6    ? 0
               : range == 6 ? is_battery_on_hill(from)
                            : kinds[from->unit].dice[range];
    if (dice == 0 || !sees(b, from, to))
        return 0;

    int cover = terrains[to->terrain].cover;
    if (to->terrain == SUNKEN_ROAD &&
        (to->unit == NOBODY || (range == 1 && from->terrain == SUNKEN_ROAD)))
        cover = 0;
    if (enters_by_fieldworks(b, from, to))
        cover = 2;
    dice += (from->general && from->unit != ARTILLERY) - (from->terrain == RIVER) - cover;
    return dice > 0 ? dice : 0;
}

static int sum_of_modifiers(const json_t *answer)
{
    json_t *modifiers = json_object_get(answer, "modifiers");
    int sum = 0;
    for (size_t i = 0; i < json_array_size(modifiers); i++)
        sum += integer_at(json_array_get(modifiers, i), "value");
    return sum;
}

TEST(dice_match_the_model)
{
    long battles = 0;
    for (long seed = 0; seed < scaled(200); seed++) {
        board *b = random_board((uint64_t)seed);
        for (const hex *from = b->hexes; from < b->hexes + b->count; from++) {
            for (const hex *to = b->hexes; to < b->hexes + b->count; to++) {
                if (from->unit == NOBODY || to->side != !from->side)
                    continue;
                json_t *answer = ask(b, "attack", from, to);
                int dice = dice_for(b, from, to);
                REQUIRE(integer_at(answer, "dice") == dice && sum_of_modifiers(answer) == dice,
                        "%d,%d should roll %d dice at %d,%d, not %d", from->x, from->y, dice, to->x,
                        to->y, integer_at(answer, "dice"));
                battles += dice > 0;
                json_decref(answer);
            }
        }
        free_board(b);
    }
    ck_assert_int_gt(battles, scaled(1000));
}

/* ---- Reach ---------------------------------------------------------------------------------- */

/* BC-37 to BC-41, BC-61: tries every path. `mover` holds just the pieces that move. */
static void try_paths(const board *b, const hex *mover, const hex *at, int moves, json_t *reached)
{
    for (int i = 0; i < COUNT_OF(steps) && moves > 0; i++) {
        const hex *next = hex_at(b, at->x + steps[i].x, at->y + steps[i].y);
        if (!next || terrains[next->terrain].stops == IMPASSABLE || next->side == !mover->side ||
            (next->unit != NOBODY && mover->unit != NOBODY) || (next->general && mover->general))
            continue;
        char label[24];
        snprintf(label, sizeof label, "%d,%d", next->x, next->y);
        json_object_set_new(reached, label, json_true());
        if (!terrains[next->terrain].stops && next->side == NOBODY)
            try_paths(b, mover, next, moves - 1, reached);
    }
}

static void compare_reach(const board *b, const char *question, const hex *mover, int moves)
{
    json_t *reached = json_object();
    try_paths(b, mover, mover, moves, reached);
    json_t *answer = ask(b, question, mover, NULL);
    json_t *cells = json_object_get(answer, "cells");
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const char *label = json_string_value(json_array_get(cells, i));
        REQUIRE(json_object_del(reached, label) == 0, "%s %d,%d should lack %s", question, mover->x,
                mover->y, label);
    }
    REQUIRE(json_object_size(reached) == 0, "%s %d,%d should have %s", question, mover->x, mover->y,
            json_dumps(reached, 0));
    json_decref(answer);
    json_decref(reached);
}

TEST(reach_matches_the_model)
{
    for (long seed = 0; seed < scaled(200); seed++) {
        board *b = random_board((uint64_t)seed);
        for (const hex *h = b->hexes; h < b->hexes + b->count; h++) {
            hex general = *h;
            general.unit = NOBODY;
            if (h->unit != NOBODY)
                compare_reach(b, "reach", h, kinds[h->unit].moves);
            if (h->general)
                compare_reach(b, "reach general", &general, 3);
        }
        free_board(b);
    }
}

/* ---- Legal actions -------------------------------------------------------------------------- */

static bool is_listed(const json_t *list, const char *name)
{
    for (size_t i = 0; i < json_array_size(list); i++)
        if (strcmp(json_string_value(json_array_get(list, i)), name) == 0)
            return true;
    return false;
}

static bool has_mark(const json_t *piece, const char *mark)
{
    return is_listed(json_object_get(piece, "marks"), mark);
}

/* The kind of a piece in a view, or NOBODY for a general. */
static int kind_of(const json_t *piece)
{
    for (int kind = 0; kind < COUNT_OF(kinds); kind++)
        if (strcmp(string_at(piece, "kind"), kinds[kind].name) == 0)
            return kind;
    return NOBODY;
}

static void place_pieces(board *b, const json_t *pieces)
{
    for (hex *h = b->hexes; h < b->hexes + b->count; h++) {
        h->side = h->unit = NOBODY;
        h->general = false;
    }
    for (size_t i = 0; i < json_array_size(pieces); i++) {
        const json_t *piece = json_array_get(pieces, i);
        hex *h = &b->hexes[integer_at(piece, "cell")];
        h->side = integer_at(piece, "side");
        h->general |= kind_of(piece) == NOBODY;
        h->unit = kind_of(piece) != NOBODY ? kind_of(piece) : h->unit;
    }
}

static void expect(json_t *expected, const char *verb, const hex *h)
{
    char text[48];
    snprintf(text, sizeof text, "%s %d,%d", verb, h->x, h->y);
    json_object_set_new(expected, text, json_true());
}

/* BC-5 to BC-7, BC-22. The Union is South, so its left is the west. */
static bool is_named_by(const board *b, const char *card, const hex *h)
{
    if (strstr(card, "centre"))
        return h->x >= b->width / 3 && h->x <= 2 * b->width / 3;
    bool is_west = (strstr(card, "left") != NULL) == (h->side == 0);
    return is_west ? h->x <= b->width / 3 : h->x >= 2 * b->width / 3;
}

/* BC-45. `expected` may be NULL. */
static bool find_targets(const board *b, const hex *from, json_t *expected)
{
    bool found = false;
    for (const hex *to = b->hexes; to < b->hexes + b->count; to++) {
        if (to->side != !from->side || dice_for(b, from, to) == 0)
            continue;
        found = true;
        if (expected)
            expect(expected, "target", to);
    }
    return found;
}

static void find_destinations(const board *b, const hex *from, int kind, json_t *expected)
{
    hex mover = *from;
    mover.unit = kind;
    json_t *reached = json_object();
    try_paths(b, &mover, from, kind != NOBODY ? kinds[kind].moves : 3, reached);
    const char *label;
    json_t *value;
    json_object_foreach (reached, label, value) {
        char *text = formatted("to %s", label);
        json_object_set(expected, text, value);
        free(text);
    }
    expect(expected, "to", from);
    json_decref(reached);
}

/* BC-17: adds the actions that one of the player's pieces gives him at the pending step. */
static void find_actions(const board *b, const json_t *view, const json_t *piece, json_t *expected)
{
    const char *step = string_at(view, "step");
    const hex *h = &b->hexes[integer_at(piece, "cell")];
    const bool is_general = kind_of(piece) == NOBODY;
    if (strcmp(step, "order") == 0) {
        const char *card = string_at(json_object_get(view, "details"), "played");
        if (!has_mark(piece, "ordered") && is_named_by(b, card, h))
            expect(expected, is_general ? "order general" : "order", h);
    } else if (strcmp(step, "move") == 0 && has_mark(piece, "may-move")) {
        expect(expected, is_general ? "move general" : "move", h);
    } else if (strcmp(step, "battle") == 0 && has_mark(piece, "may-battle")) {
        if (find_targets(b, h, NULL))
            expect(expected, "battle", h);
    } else if (strcmp(step, "destination") == 0 && has_mark(piece, "selected")) {
        find_destinations(b, h, kind_of(piece), expected);
    } else if (strcmp(step, "target") == 0 && has_mark(piece, "selected")) {
        find_targets(b, h, expected);
    }
}

/* Returns how many actions were compared. */
static int32_t compare_legal_actions(board *b, const json_t *view)
{
    const char *step = string_at(view, "step");
    if (strcmp(step, "card") == 0 || strcmp(step, "retreat") == 0)
        return 0;
    const json_t *pieces = json_object_get(view, "pieces");
    place_pieces(b, pieces);
    json_t *expected = json_object();
    for (size_t i = 0; i < json_array_size(pieces); i++)
        if (integer_at(json_array_get(pieces, i), "side") == integer_at(view, "player"))
            find_actions(b, view, json_array_get(pieces, i), expected);
    if (strcmp(step, "destination") != 0 && strcmp(step, "target") != 0)
        json_object_set_new(expected, "done", json_true());

    int32_t count;
    wg_action *legal = legal_actions(b->state, &count);
    for (int32_t i = 0; i < count; i++) {
        char text[48];
        wg_state_action_text(b->state, legal[i], text, sizeof text);
        REQUIRE(json_object_del(expected, text) == 0, "\"%s\" should not be legal", text);
    }
    REQUIRE(json_object_size(expected) == 0, "%s should be legal", json_dumps(expected, 0));
    free(legal);
    json_decref(expected);
    return count;
}

TEST(legal_actions_match_the_model)
{
    long compared = 0;
    for (long seed = 0; seed < scaled(21); seed++) {
        board *b = random_board((uint64_t)seed);
        wg_rng rng;
        wg_rng_seed(&rng, (uint64_t)seed);
        for (int left = 100; left > 0 && wg_state_player(b->state) >= 0; left--) {
            json_t *view = view_json(b->state, WG_REFEREE);
            compared += compare_legal_actions(b, view);
            json_decref(view);
            play_randomly(b->state, &rng, 1);
        }
        free_board(b);
    }
    ck_assert_int_gt(compared, scaled(3000));
}
