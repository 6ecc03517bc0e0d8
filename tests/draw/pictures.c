/* <wargame/draw.h>. The command's tests and Python's read the pictures more closely. */
#include "draw/drawing.h"
#include "support/arguments.h"

/* One square, with a name that is given as JSON. */
#define SQUARE_CALLED(name)                                                                        \
    "{\"board\": {\"shape\": \"square\"}, \"cells\": [{\"label\": \"a1\", \"terrain\": \"open\", " \
    "\"name\": \"" name "\"}]}"

static char *picture_of(const wg_state *state, int32_t viewer, const wg_drawing *how)
{
    wg_error err;
    const size_t length = wg_state_draw(state, viewer, how, NULL, 0, &err);
    REQUIRE(length > 0, "%s", err.message);
    char *picture = allocate(length + 1, 1);
    ck_assert_uint_eq(wg_state_draw(state, viewer, how, picture, length + 1, &err), length);
    ck_assert_uint_eq(strlen(picture), length);
    return picture;
}

/* It lasts until the next call. */
static const char *picture_of_view(const char *view, const wg_drawing *how, wg_error *err)
{
    static char picture[1 << 20];
    ck_assert_uint_lt(wg_view_draw(view, strlen(view), how, picture, sizeof picture, err),
                      sizeof picture);
    return picture;
}

static wg_state *game_under_way(const char *spec)
{
    wg_rules *rules = rules_from_spec(spec);
    wg_state *state = new_state(rules, 1, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    play_randomly(state, &rng, 120);
    wg_rules_free(rules);
    return state;
}

static bool shows(const wg_state *state, const wg_drawing *how, const char *text)
{
    char *picture = picture_of(state, WG_SPECTATOR, how);
    const bool is_there = strstr(picture, text) != NULL;
    free(picture);
    return is_there;
}

/* So whatever a view hides, its pictures hide. */
TEST_EACH(a_picture_follows_from_the_view_however_its_json_is_written, 4)
{
    const wg_drawing *const forms[] = {
        NULL, DRAWING(.width = 900), TEXT(.flags = WG_DRAW_COLOUR | WG_DRAW_UNICODE, .height = 20)};
    wg_state *state = game_under_way(wg_game_name(_i));
    json_t *view = view_json(state, 0);
    char *rewritten = json_dumps(view, JSON_INDENT(1) | JSON_SORT_KEYS | JSON_ENSURE_ASCII);
    for (int form = 0; form < COUNT_OF(forms); form++) {
        char *picture = picture_of(state, 0, forms[form]);
        ck_assert(strcmp(picture_of_view(rewritten, forms[form], NULL), picture) == 0);
        free(picture);
    }
    free(rewritten);
    json_decref(view);
    wg_state_free(state);
}

TEST(a_map_that_is_shrunk_to_a_width_drops_its_labels_and_keeps_its_names)
{
    wg_state *state = game_under_way("1815");
    ck_assert(shows(state, NULL, ">1944</text>"));
    ck_assert(shows(state, DRAWING(.width = 900), " width='900' "));
    ck_assert(shows(state, DRAWING(.width = 900), ">Waterloo</text>"));
    ck_assert(!shows(state, DRAWING(.width = 900), ">1944</text>"));
    ck_assert(shows(state, DRAWING(.width = 1), " width='1' "));
    wg_state_free(state);
}

TEST(a_window_is_centred_on_a_place_and_moved_no_further_than_the_edge)
{
    wg_state *state = game_under_way("1815");
    ck_assert(shows(state, TEXT(.height = 9, .cell = "WATERLOO"), " Waterloo"));
    ck_assert(!shows(state, TEXT(.height = 9, .cell = "Ligny"), " Waterloo"));
    ck_assert(shows(state, TEXT(.height = 9, .east = INT32_MIN, .south = INT32_MIN), "0101"));
    ck_assert(shows(state, TEXT(.height = 9, .east = INT32_MAX, .south = INT32_MAX),
                    "goes on to the north, west."));
    ck_assert(!shows(state, TEXT(.height = 9, .flags = WG_DRAW_BRIEF), "goes on"));
    wg_state_free(state);
}

TEST_EACH(a_brief_drawing_shrinks_its_cells_to_show_every_row, 3)
{
    /* Nine rows of hexes take 3, 2 or 1 lines each, and the first two a line to close them. */
    static const int32_t heights[] = {28, 19, 9};
    wg_state *state = game_under_way("battle-cry");
    const wg_drawing *how = TEXT(.height = heights[_i], .flags = WG_DRAW_BRIEF);
    ck_assert(shows(state, how, " 0,0") && shows(state, how, "24,8"));
    ck_assert(shows(state, how, ".' '.") == (_i < 2));
    wg_state_free(state);
}

TEST(a_window_that_follows_prefers_the_legal_actions_to_its_cell)
{
    wg_rules *rules = rules_from_spec("1815:quatre-bras");
    wg_state *state = new_state(rules, 1, 0);
    char *picture =
        picture_of(state, 0, TEXT(.flags = WG_DRAW_FOLLOW, .height = 9, .cell = "Waterloo"));
    ck_assert(strstr(picture, " Waterloo") == NULL);
    ck_assert(
        shows(state, TEXT(.flags = WG_DRAW_FOLLOW, .height = 9, .cell = "Waterloo"), " Waterloo"));
    free(picture);
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST(escapes_are_read_and_neither_markup_nor_controls_get_through)
{
    const char *view = SQUARE_CALLED(
        "<b>&\\\"\\/\\\\ \\u00e9\\ud83c\\udfb2 \\n\\u001b\\u0000\\u009b\\ud800\\uffff");
    ck_assert_str_eq(picture_of_view(view, DRAWING(.form = WG_DRAW_CELL, .cell = "A1"), NULL),
                     "a1 <b>&\"/\\ \xc3\xa9\xf0\x9f\x8e\xb2 ??????: open\n");
    ck_assert(strstr(picture_of_view(view, NULL, NULL), ">&#60;b&#62;&#38;\"/") != NULL);
}

TEST(a_view_that_cannot_be_drawn_is_refused_with_its_place)
{
    static const struct {
        const char *view;
        wg_status status;
        int line, column;
    } faults[] = {
        {"", WG_ERROR_TEXT, 1, 1},
        {"{\"cells\":\n [1,]}", WG_ERROR_TEXT, 2, 5},
        {"{\"\xc3\xa9\": \"\xff\"}", WG_ERROR_TEXT, 1, 8},
        {"{\"a\": \"\\u12", WG_ERROR_TEXT, 1, 12},
        {"{} {}", WG_ERROR_TEXT, 1, 4},
        {"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]", WG_ERROR_TEXT, 1,
         33},
        {"{\"board\": {\"shape\": \"square\"}}", WG_ERROR_TEXT, 0, 0},
        {"{\"board\": {\"shape\": \"round\"}, \"cells\": [{}]}", WG_ERROR_TEXT, 0, 0},
        {"{\"board\": {\"shape\": \"square\"}, \"cells\": [{}, {\"x\": 900, \"y\": 900}]}",
         WG_ERROR_LIMIT, 0, 0},
    };
    for (int at = 0; at < COUNT_OF(faults); at++) {
        wg_error err = {0};
        set_context("%s", faults[at].view);
        ck_assert_str_eq(picture_of_view(faults[at].view, NULL, &err), "");
        REQUIRE(err.status == faults[at].status && err.line == faults[at].line &&
                    err.column == faults[at].column,
                "%d:%d: %s", err.line, err.column, err.message);
    }
}

TEST(a_view_may_have_64_zones_and_no_more)
{
    char *zones = formatted("\"0\"");
    for (int count = 2; count <= 65; count++) {
        append(&zones, ", \"%d\"", count);
        char *view = formatted(
            "{\"board\": {\"shape\": \"square\"}, \"cells\": [{\"zones\": [%s]}]}", zones);
        wg_error err = {0};
        picture_of_view(view, NULL, &err);
        ck_assert_int_eq(err.status, count <= 64 ? WG_OK : WG_ERROR_LIMIT);
        free(view);
    }
    free(zones);
}

TEST(a_view_with_too_many_kinds_of_thing_is_refused)
{
    char *view = formatted("{\"board\": {\"shape\": \"square\"}, \"cells\": [{}");
    for (int cell = 0; cell < 150; cell++)
        append(&view, ", {\"features\": [\"a%d\", \"b%d\"]}", cell, cell);
    append(&view, "]}");
    wg_error err = {0};
    ck_assert_str_eq(picture_of_view(view, NULL, &err), "");
    ck_assert_str_eq(err.message, "the view has more than 256 kinds of thing");
    free(view);
}

TEST(any_allocation_of_a_drawing_may_fail)
{
    counting_allocator memory;
    counting_allocator_init(&memory);
    wg_rules *rules;
    wg_error err;
    REQUIRE_OK(try_rules("battle-cry", NULL, &memory.allocator, &rules, &err));
    wg_state *state = new_state(rules, 1, 0);
    const long live = memory.live;
    for (long nth = 1;; nth++) {
        memory.refused_call = memory.calls + nth;
        const size_t length = wg_state_draw(state, 0, TEXT(.width = 80), NULL, 0, &err);
        ck_assert_int_eq(memory.live, live);
        if (memory.calls < memory.refused_call) {
            ck_assert(length > 0 && nth > 3);
            break;
        }
        ck_assert(length == 0 && err.status == WG_ERROR_MEMORY);
    }
    wg_state_free(state);
    wg_rules_free(rules);
}
