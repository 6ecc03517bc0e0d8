/* The shipped boards and scenarios. */
#include "support/test.h"

enum {
    COLUMNS = 20,
    BOARD_SIZE = 10,
    EDGES = 4
};

/* Roads meet between the two boards of any of these pairs. */
static const char *const pairs[][2] = {
    {"ridge", "farms"}, {"village", "ridge"}, {"heath", "village"}, {"farms", "heath"}};

static json_t *opening_view(wg_rules *rules)
{
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    json_t *view = view_json(state, WG_SPECTATOR);
    wg_state_free(state);
    wg_rules_free(rules);
    return view;
}

static json_t *view_of_pair(const char *const *pair, int west_edge, int east_edge)
{
    char *text = read_file("tests/cases/travelbattle/unstarted.txt");
    append(&text, "include boards\nlay west %s edge %d\nlay east %s edge %d\n", pair[0], west_edge,
           pair[1], east_edge);
    json_t *view = opening_view(rules_from_text(text));
    free(text);
    return view;
}

static const json_t *cell_at(const json_t *view, int column, int row)
{
    return json_array_get(json_object_get(view, "cells"), (size_t)row * COLUMNS + (size_t)column);
}

static bool has_road(const json_t *view, int column, int row)
{
    return json_array_size(json_object_get(cell_at(view, column, row), "features")) > 0;
}

TEST_EACH(a_road_crosses_the_join_in_every_rotation, COUNT_OF(pairs))
{
    for (int layout = 0; layout < EDGES * EDGES; layout++) {
        json_t *view = view_of_pair(pairs[_i], 1 + layout / EDGES, 1 + layout % EDGES);
        int crossings = 0;
        for (int row = 0; row < BOARD_SIZE; row++) {
            bool west = has_road(view, BOARD_SIZE - 1, row);
            REQUIRE(west == has_road(view, BOARD_SIZE, row), "a road ends in row %d", row + 1);
            crossings += west;
        }
        ck_assert_int_eq(crossings, 1);
        json_decref(view);
    }
}

/* So that any piece can deploy or rally anywhere on its home row (TB-21, TB-83). */
TEST_EACH(no_board_has_woods_on_an_edge, COUNT_OF(pairs))
{
    for (int edge = 1; edge <= EDGES; edge++) {
        json_t *view = view_of_pair(pairs[_i], edge, edge);
        for (int column = 0; column < COLUMNS; column++)
            ck_assert_str_ne(string_at(cell_at(view, column, 0), "terrain"), "woods");
        json_decref(view);
    }
}

/* TB-26: otherwise a unit could not move in the first turn. */
TEST(every_deployed_unit_starts_in_continuity)
{
    size_t units = 0;
    for (int32_t i = 0; i < wg_scenario_count("travelbattle"); i++) {
        char *spec = formatted("travelbattle:%s", wg_scenario_name("travelbattle", i));
        wg_rules *rules = rules_from_spec(spec);
        wg_state *state = new_state(rules, 1, EVERY_STEP);
        for (int side = 0; side < 2; side++) {
            wg_error err;
            json_t *answer =
                query_json(state, WG_REFEREE, side ? "continuity blue" : "continuity red", &err);
            REQUIRE(json_array_size(json_object_get(answer, "out")) == 0, "%s has a stray", spec);
            units += json_array_size(json_object_get(answer, "in"));
            json_decref(answer);
        }
        wg_state_free(state);
        wg_rules_free(rules);
        free(spec);
    }
    ck_assert_uint_gt(units, 0);
}

/* TB-14 */
TEST(the_default_scenario_deploys_the_armies_of_the_box)
{
    static const struct {
        const char *kind;
        int count;
    } army[] = {{"line", 6},          {"guard", 2},     {"light-cavalry", 2},
                {"heavy-cavalry", 2}, {"artillery", 2}, {"brigadier", 3}};
    json_t *view = opening_view(rules_from_spec("travelbattle"));
    for (int i = 0; i < 2 * COUNT_OF(army); i++) {
        int count = 0;
        size_t at;
        json_t *piece;
        json_array_foreach (json_object_get(view, "pieces"), at, piece)
            count += integer_at(piece, "side") == i % 2 &&
                     same_name(string_at(piece, "kind"), army[i / 2].kind) &&
                     json_is_integer(json_object_get(piece, "cell"));
        ck_assert_int_eq(count, army[i / 2].count);
    }
    json_decref(view);
}
