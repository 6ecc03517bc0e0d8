/* Movement and supply on the campaign map, against a slow model that knows only the view. */
#include "support/test.h"

enum {
    ROWS = 60,
    CELLS = 56 * ROWS,
    FAR = 1000
};

typedef struct {
    bool woods[CELLS], town[CELLS], road[CELLS][6], brook[CELLS][6];
    bool enemy[CELLS], enemy_zone[CELLS];
} country;

/* W-5. Directions run clockwise from north. */
static int neighbour(int cell, int direction)
{
    static const int across[] = {0, 1, 1, 0, -1, -1};
    static const int down[] = {-1, -1, 0, 1, 0, -1};
    int column = cell / ROWS + across[direction];
    int row = cell % ROWS + down[direction] + (across[direction] != 0 && cell / ROWS % 2 == 1);
    return column < 0 || column >= 56 || row < 0 || row >= ROWS ? -1 : column * ROWS + row;
}

static int cell_numbered(long hex)
{
    return (int)((hex / 100 - 1) * ROWS + hex % 100 - 1);
}

static bool is(const json_t *item, const char *key, const char *value)
{
    return strcmp(string_at(item, key), value) == 0;
}

static void read_edge(country *land, const json_t *edge)
{
    static const char *const directions[] = {"n", "ne", "se", "s", "sw", "nw"};
    int cell = integer_at(edge, "cell");
    for (int way = 0; way < 6; way++) {
        if (is(edge, "direction", directions[way]) && !is(edge, "kind", "bridge")) {
            bool(*sides)[6] = is(edge, "kind", "road") ? land->road : land->brook;
            sides[cell][way] = sides[neighbour(cell, way)][(way + 3) % 6] = true;
        }
    }
}

static bool is_unit_on_map(const json_t *piece, int side)
{
    return integer_at(piece, "side") == side && is(piece, "status", "on-map") &&
           !is(piece, "kind", "leader");
}

static country *read_country(const json_t *view, int side)
{
    country *land = allocate(1, sizeof *land);
    size_t i;
    json_t *item;
    json_array_foreach (json_object_get(view, "cells"), i, item) {
        land->woods[i] = is(item, "terrain", "woods");
        land->town[i] = is(item, "terrain", "town");
    }
    json_array_foreach (json_object_get(view, "edges"), i, item)
        read_edge(land, item);
    json_array_foreach (json_object_get(view, "pieces"), i, item) {
        if (!is_unit_on_map(item, !side))
            continue;
        land->enemy[integer_at(item, "cell")] = true;
        for (int way = 0; way < 6; way++)
            if (neighbour(integer_at(item, "cell"), way) >= 0)
                land->enemy_zone[neighbour(integer_at(item, "cell"), way)] = true;
    }
    return land;
}

/* The price of a step to a hex with no enemy in it, or FAR. */
typedef int price(const country *land, const json_t *unit, int from, int way);

/* Lowers each cell's cost until no step lowers any. */
static void relax(const country *land, const json_t *unit, price *step, int *costs)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int from = 0; from < CELLS; from++) {
            for (int way = 0; way < 6 && costs[from] < 12; way++) {
                int to = neighbour(from, way);
                if (to < 0 || land->enemy[to] ||
                    costs[from] + step(land, unit, from, way) >= costs[to])
                    continue;
                costs[to] = costs[from] + step(land, unit, from, way);
                changed = true;
            }
        }
    }
}

static void start_at(int *costs, int start)
{
    for (int cell = 0; cell < CELLS; cell++)
        costs[cell] = cell == start ? 0 : FAR;
}

static bool is_mounted(const json_t *unit)
{
    return is(unit, "kind", "cavalry") || is(unit, "kind", "horse-artillery");
}

/* W-24, W-29, W-30, W-E15 */
static int marching(const country *land, const json_t *unit, int from, int way)
{
    int to = neighbour(from, way);
    bool may_ride_out = is_mounted(unit) && from == integer_at(unit, "cell");
    if (land->enemy_zone[from] && (!may_ride_out || land->enemy_zone[to]))
        return FAR;
    if (land->road[from][way])
        return 1;
    bool brook = land->brook[from][way] && !land->town[from] && !land->town[to];
    if ((land->woods[to] && !is(unit, "kind", "infantry")) ||
        (brook && strstr(string_at(unit, "kind"), "artillery")))
        return FAR;
    return (land->woods[to] ? 4 : 2) + (brook ? 2 : 0);
}

static void check_reach(const country *land, const wg_state *state, const json_t *unit)
{
    int costs[CELLS];
    start_at(costs, integer_at(unit, "cell"));
    relax(land, unit, marching, costs);
    size_t within_reach = 0;
    for (int cell = 0; cell < CELLS; cell++)
        within_reach += costs[cell] > 0 && costs[cell] <= (is_mounted(unit) ? 12 : 8);

    char *question = formatted("reach %s", string_at(unit, "name"));
    json_t *answer = query_json(state, WG_REFEREE, question, NULL);
    json_t *paths = json_object_get(answer, "paths");
    REQUIRE(json_array_size(paths) == within_reach, "%s gives %zu hexes, not %zu", question,
            json_array_size(paths), within_reach);
    size_t i;
    json_t *path;
    json_array_foreach (paths, i, path) {
        int cost = costs[cell_numbered(strtol(string_at(path, "hex"), NULL, 10))];
        REQUIRE(integer_at(path, "cost") == cost, "%s: %s costs %d", question,
                string_at(path, "hex"), cost);
    }
    json_decref(answer);
    free(question);
}

static int anywhere(const country *land, const json_t *unit, int from, int way)
{
    (void)land, (void)unit, (void)from, (void)way;
    return 1;
}

static int by_road(const country *land, const json_t *unit, int from, int way)
{
    (void)unit;
    return land->road[from][way] ? 0 : FAR;
}

/* W-69, W-E10, W-E11 */
static bool is_supplied(const country *land, const json_t *unit)
{
    static const struct {
        const char *army;
        int hex;
    } gates[] = {{"french", 1660},      {"french", 3060},      {"anglo-allied", 901},
                 {"anglo-allied", 112}, {"anglo-allied", 133}, {"prussian", 4801},
                 {"prussian", 5636},    {"prussian", 5653}};
    int costs[CELLS];
    start_at(costs, integer_at(unit, "cell"));
    relax(land, unit, anywhere, costs);
    relax(land, unit, by_road, costs);
    for (int i = 0; i < COUNT_OF(gates); i++)
        if (is(unit, "army", gates[i].army) && costs[cell_numbered(gates[i].hex)] <= 6)
            return true;
    return false;
}

static void check_supply(const country *land, const json_t *unit)
{
    char *marks = json_dumps(json_object_get(unit, "marks"), 0);
    REQUIRE((strstr(marks, "out-of-supply") == NULL) == is_supplied(land, unit), "%s is %s",
            string_at(unit, "name"), marks);
    free(marks);
}

/* Units of every army and type, all in command, strewn over the map with the enemy on its roads. */
static char *deal_position(int side, wg_rng *rng)
{
    static const char *const types[] = {"infantry", "cavalry", "foot-artillery", "horse-artillery"};
    static const char *const armies[] = {"french", "anglo-allied", "french", "prussian"};
    char *text = formatted("wargame scenario 1\ngame 1815\nname strewn\ntitle Strewn\n"
                           "summary Strewn\ninclude tables\ninclude map\nturns 1 2\nactive %s\n",
                           side ? "allied" : "french");
    bool taken[CELLS] = {false};
    for (int i = 0; i < 200; i++) {
        int cell = (int)wg_rng_below(rng, CELLS);
        if (taken[cell])
            continue;
        taken[cell] = true;
        int hex = (cell / ROWS + 1) * 100 + cell % ROWS + 1;
        append(&text, "unit u%d %s %s 4 at %04d\n", i, armies[i % 4], types[i / 4 % 4], hex);
        if (i < 4)
            append(&text, "leader chief%d %s radius 99 at %04d\n", i, armies[i], hex);
    }
    return text;
}

TEST_EACH(reach_and_supply_agree_with_the_model, 4)
{
    int side = _i % 2;
    wg_rng rng;
    wg_rng_seed(&rng, (uint64_t)_i);
    char *text = deal_position(side, &rng);
    wg_rules *rules = rules_from_text(text);
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    json_t *view = view_json(state, WG_REFEREE);
    country *land = read_country(view, side);
    int checked = 0;
    size_t i;
    json_t *unit;
    json_array_foreach (json_object_get(view, "pieces"), i, unit) {
        if (is_unit_on_map(unit, side)) {
            check_reach(land, state, unit);
            check_supply(land, unit);
            checked++;
        }
    }
    ck_assert_int_gt(checked, 90);
    free(land);
    json_decref(view);
    wg_state_free(state);
    wg_rules_free(rules);
    free(text);
}
