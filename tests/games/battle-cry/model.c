/* Sight, dice and reach on random boards, against a slow model that shares nothing with lib/. */
#include "support/test.h"

enum {
    WIDTH = 25,
    HEIGHT = 9,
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
    hex hexes[113];
    hex *at[HEIGHT][WIDTH];
    wg_state *state;
} board;

static hex *hex_at(const board *b, int x, int y)
{
    return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? b->at[y][x] : NULL;
}

/* ---- Random boards -------------------------------------------------------------------------- */

static hex *random_hex(board *b, wg_rng *rng)
{
    for (;;) {
        hex *h = &b->hexes[wg_rng_below(rng, COUNT_OF(b->hexes))];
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

static board *random_board(uint64_t seed)
{
    board *b = allocate(1, sizeof *b);
    wg_rng rng;
    wg_rng_seed(&rng, seed);
    int32_t one_in = 2 + (int32_t)(seed % 5);
    for (int y = 0, i = 0; y < HEIGHT; y++) {
        for (int x = y % 2; x < WIDTH; x += 2, i++) {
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
    for (const hex *h = b->hexes; h < b->hexes + COUNT_OF(b->hexes); h++)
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

TEST(sight_matches_the_model)
{
    long tally[2] = {0, 0};
    for (long seed = 0; seed < scaled(3); seed++) {
        board *b = random_board((uint64_t)seed);
        for (const hex *from = b->hexes; from < b->hexes + COUNT_OF(b->hexes); from++) {
            for (const hex *to = b->hexes; to < b->hexes + COUNT_OF(b->hexes); to++) {
                if (from == to || is_battery_on_hill(from))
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
        for (const hex *from = b->hexes; from < b->hexes + COUNT_OF(b->hexes); from++) {
            for (const hex *to = b->hexes; to < b->hexes + COUNT_OF(b->hexes); to++) {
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
        for (const hex *h = b->hexes; h < b->hexes + COUNT_OF(b->hexes); h++) {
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
