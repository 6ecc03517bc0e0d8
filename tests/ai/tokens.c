/* The form "tokens", held against views, twins and the rules of its layout. */
#include <wargame/observer.h>

#include "ai/games.h"
#include "support/plugins.h"
#include "variants/probe.h"

/* As docs/tokens.md gives them. */
enum {
    TYPE,
    SIDE,
    LEFT,
    RIGHT,
    TOP,
    BOTTOM,
    KIND,
    VALUE,
    PENDING = VALUE + 2
};
enum {
    STEP_ROW = 1,
    FIELD_ROW = 4,
    FIRST_GAME_TYPE
};

static const char *const specs[] = {
    "battle-cry:gettysburg",
    "battle-cry:shiloh+stevenson",
    "battle-cry:seven-days+mulder",
    "battle-cry:antietam+edition-2010",
    "travelbattle:pitched-battle+horse-artillery+skirmishers",
    "travelbattle:grand-battle",
    "1815:quatre-bras+off-board-movement+wellingtons-reputation",
    "1815:campaign",
    "1776:saratoga+einhorn+leaders",
    "1776:campaign",
};

static wg_observer *new_observer(const wg_rules *rules, int32_t flags)
{
    wg_error err;
    wg_observer *observer = NULL;
    REQUIRE_OK(wg_observer_new(rules, WG_OBSERVE_TOKENS | flags, &observer, &err));
    return observer;
}

static wg_plane part_at(const wg_observer *observer, int32_t array, int32_t index)
{
    wg_error err;
    wg_plane part = {.size = sizeof part};
    REQUIRE_OK(wg_observer_plane(observer, array, index, &part, &err));
    return part;
}

static wg_plane part_named(const wg_observer *observer, int32_t array, const char *name)
{
    for (int32_t at = 0; at < wg_observer_plane_count(observer, array); at++)
        if (strcmp(part_at(observer, array, at).name, name) == 0)
            return part_at(observer, array, at);
    fail_at(__FILE__, __LINE__, "there is no part \"%s\"", name);
}

/* An observation, with what is needed to read it. */
typedef struct sight {
    const wg_observer *observer;
    uint8_t *bytes;
    int32_t size;
    wg_plane table;
} sight;

static sight look(const wg_observer *observer, const wg_state *state, int32_t player)
{
    const int32_t size = wg_observer_size(observer);
    const sight seen = {observer, allocate((size_t)size, 1), size,
                        part_named(observer, WG_ARRAY_DYNAMIC, "tokens")};
    memset(seen.bytes, 0xAB, (size_t)size);
    REQUIRE(wg_observer_observe(observer, state, player, seen.bytes, size) == size, "no bytes");
    return seen;
}

static const uint8_t *row_at(const sight *seen, int32_t row)
{
    return seen->bytes + seen->table.offset + (ptrdiff_t)row * seen->table.columns;
}

static const uint8_t *global(const sight *seen, const char *name)
{
    return seen->bytes + part_named(seen->observer, WG_ARRAY_DYNAMIC, name).offset;
}

static int32_t wide(const uint8_t *bytes)
{
    return bytes[0] + 256 * bytes[1];
}

static uint8_t *cell_table(const wg_observer *observer, int32_t player)
{
    const int32_t size = wg_observer_static(observer, player, NULL, 0);
    uint8_t *cells = allocate((size_t)size, 1);
    REQUIRE(wg_observer_static(observer, player, cells, size) == size, "there are no cells");
    return cells;
}

/* Whether a row lies in a cell, or for -1 in none. */
static bool lies_in(const wg_observer *observer, const uint8_t *cells, const uint8_t *row,
                    int32_t cell)
{
    const ptrdiff_t width = part_at(observer, WG_ARRAY_STATIC, 0).columns;
    return memcmp(row + LEFT, cell >= 0 ? cells + cell * width : (uint8_t[4]){0}, 4) == 0;
}

/* Calls `check` on positions from all through a random game of one of the specs. */
static void walk(int index, int32_t flags, long checks,
                 void (*check)(const wg_observer *observer, const wg_state *state, int32_t player))
{
    char game[32];
    (void)snprintf(game, sizeof game, "%.*s", (int)strcspn(specs[index], ":"), specs[index]);
    if (!game_is_selected(game))
        return;
    wg_rules *rules = rules_from_spec(specs[index]);
    wg_observer *observer = new_observer(rules, flags);
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    wg_rng rng;
    wg_rng_seed(&rng, 2);
    for (long at = 0; at < scaled(checks); at++) {
        set_context("%s, check %ld", specs[index], at);
        check(observer, state, (int32_t)(at % 2));
        if (play_randomly(state, &rng, 1 + wg_rng_below(&rng, (int32_t)(6000 / checks))) == 0) {
            wg_state_free(state);
            state = new_state(rules, (uint64_t)at, EVERY_STEP);
        }
    }
    wg_state_free(state);
    wg_observer_free(observer);
    wg_rules_free(rules);
}

/* ---- The layout ----------------------------------------------------------------------------- */

static void require_served(const wg_observer *like, const char *spec)
{
    wg_error err;
    wg_rules *rules = NULL;
    if (try_rules(spec, NULL, NULL, &rules, &err) != WG_OK)
        return;
    set_context("%s", spec);
    wg_observer *served = NULL;
    REQUIRE_OK(wg_observer_for(like, rules, &served, &err));
    wg_observer *own = new_observer(rules, 0);
    REQUIRE(wg_observer_size(own) == wg_observer_size(like), "its own layout has another size");
    REQUIRE(wg_observer_static(own, 0, NULL, 0) == wg_observer_static(like, 0, NULL, 0),
            "its cells have another size");
    wg_observer_free(own);
    wg_observer_free(served);
    wg_rules_free(rules);
}

TEST_GAMES(one_layout_of_at_most_8_kb_serves_every_shipped_scenario)
{
    static const char *const options[] = {"",
                                          "+stevenson",
                                          "+mulder",
                                          "+horse-artillery+skirmishers",
                                          "+off-board-movement+wellingtons-reputation",
                                          "+einhorn+leaders"};
    wg_observer *observer = new_observer(rules, 0);
    ck_assert_int_le(wg_observer_size(observer), 8000);
    json_t *catalog = catalog_json();
    size_t at;
    json_t *entry;
    json_array_foreach (json_object_get(catalog, "games"), at, entry) {
        const json_t *scenarios = json_object_get(entry, "scenarios");
        for (size_t index = 0; index < json_array_size(scenarios) * COUNT_OF(options) &&
                               strcmp(string_at(entry, "name"), game) == 0;
             index++) {
            const json_t *scenario = json_array_get(scenarios, index / COUNT_OF(options));
            char *spec = formatted("%s:%s%s", game, string_at(scenario, "name"),
                                   options[index % COUNT_OF(options)]);
            require_served(observer, spec);
            free(spec);
        }
    }
    json_decref(catalog);
    wg_observer_free(observer);
}

static void require_within_maxima(const wg_observer *observer, int32_t array, const uint8_t *bytes)
{
    for (int32_t at = 0; at < wg_observer_plane_count(observer, array); at++) {
        const wg_plane part = part_at(observer, array, at);
        for (int32_t index = 0; part.max < UINT8_MAX && index < part.columns; index++)
            REQUIRE(bytes[part.offset + index] <= part.max, "%s passes its max", part.name);
    }
}

static void check_form(const wg_observer *observer, const wg_state *state, int32_t player)
{
    const sight seen = look(observer, state, player);
    const int32_t in_use = wide(global(&seen, "rows-in-use"));
    REQUIRE(*global(&seen, "rows-left-out") == 0, "a row was left out");
    require_within_maxima(observer, WG_ARRAY_DYNAMIC, seen.bytes);
    for (int32_t at = 0; at < seen.table.rows; at++) {
        const uint8_t *row = row_at(&seen, at);
        REQUIRE(row[TYPE] == 0 || at < in_use, "row %d is past those in use", at);
        if (row[TYPE] != 0)
            require_within_maxima(observer, WG_TOKEN_COLUMNS, row);
        else
            REQUIRE(memcmp(row, row + 1, (size_t)seen.table.columns - 1) == 0,
                    "row %d is padding, and not all zeros", at);
    }
    free(seen.bytes);
}

TEST_EACH(values_keep_to_their_maxima_and_padding_is_zero, COUNT_OF(specs))
{
    walk(_i, WG_OBSERVE_FULL | WG_OBSERVE_ORIENTED, 100, check_form);
}

TEST_GAMES(each_cell_has_a_place_of_its_own_and_keeps_to_the_maxima)
{
    wg_observer *observer = new_observer(rules, 0);
    uint8_t *cells = cell_table(observer, 0);
    bool(*taken)[256] = allocate(256, sizeof *taken);
    const ptrdiff_t width = part_named(observer, WG_ARRAY_STATIC, "cells").columns;
    for (int32_t cell = 0; cell < wg_rules_cell_count(rules); cell++) {
        const uint8_t *row = cells + cell * width;
        require_within_maxima(observer, WG_CELL_COLUMNS, row);
        REQUIRE(row[0] > 0 && row[2] > 0 && !taken[row[0]][row[2]], "cell %d has no place", cell);
        REQUIRE(row[0] + row[1] == cells[0] + cells[1] && row[2] + row[3] == cells[2] + cells[3],
                "the distances of cell %d do not add up", cell);
        taken[row[0]][row[2]] = true;
    }
    free((void *)taken);
    free(cells);
    wg_observer_free(observer);
}

/* ---- What it holds -------------------------------------------------------------------------- */

/* The bits of those names that a piece of a view has among its marks. */
static int32_t marks_among(const json_t *piece, const char *const *names)
{
    int32_t bits = 0;
    size_t at;
    const json_t *mark;
    json_array_foreach (json_object_get(piece, "marks"), at, mark)
        for (int32_t bit = 0; names[bit] != NULL; bit++)
            bits |= (strcmp(json_string_value(mark), names[bit]) == 0) << bit;
    return bits;
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static const uint8_t *column(const sight *seen, const uint8_t *row, const char *name)
{
    return row + part_named(seen->observer, WG_TOKEN_COLUMNS, name).offset;
}

static void check_marks(const sight *seen, const char *game, const json_t *piece,
                        const uint8_t *row)
{
    const char *const *const names[] = {
        NAMES("ordered", "may-move", "may-battle", "second-shot", "moved", "fought", "joined",
              "spare"),
        NAMES("turned", "square", "moved", "acted", "out-of-command", "fired", "fighting",
              "re-rolled", "engaged", "retreating", "reserve", "may-move", "selected"),
        NAMES("reduced", "disrupted", "out-of-command", "out-of-supply", "been-away", "hidden",
              "active", "moved", "entered", "committed", "bombarding", "charging",
              "newly-disrupted", "spreading"),
        NAMES("selected", "stopped", "landed", "retreated", "dug-in", "left", "entered",
              "waiting")};
    int32_t index = 0;
    while (strcmp(wg_game_name(index), game) != 0)
        index++;
    const uint8_t *marks = column(seen, row, "marks");
    const bool is_wide = part_named(seen->observer, WG_TOKEN_COLUMNS, "marks").columns == 2;
    REQUIRE((is_wide ? wide(marks) : *marks) == marks_among(piece, names[index]), "the marks of %d",
            integer_at(piece, "id"));
}

static void check_group(const sight *seen, const json_t *piece, const uint8_t *row)
{
    const int32_t id = integer_at(piece, "id");
    const bool is_stack = json_object_get(piece, "hidden") != NULL;
    const int32_t posture = marks_among(piece, NAMES("entrenched", "in-fort"));
    if (json_is_integer(json_object_get(piece, "cell")))
        REQUIRE(row[TYPE] == (is_stack ? 10 : 5) + posture, "%d's type", id);
    if (is_stack) {
        const int32_t most =
            json_object_get(piece, "most") != NULL ? integer_at(piece, "most") : 255;
        REQUIRE(wide(row + VALUE) == integer_at(piece, "fewest"), "%d's fewest", id);
        REQUIRE(*column(seen, row, "most") == (most < 255 ? most : 255), "%d's most", id);
    } else {
        const bool has_which = json_object_get(piece, "home") != NULL || row[KIND] == 11;
        REQUIRE((*column(seen, row, "which") != 0) == has_which, "%d's home or name", id);
    }
}

/* In all four games a view's ids are the rows. */
static void check_pieces(const wg_observer *observer, const wg_state *state, int32_t player)
{
    const sight seen = look(observer, state, player);
    uint8_t *cells = cell_table(observer, player);
    char *text = view_without_map(state, player);
    json_t *view = parse_json(text);
    size_t at;
    json_t *piece;
    json_array_foreach (json_object_get(view, "pieces"), at, piece) {
        const int32_t id = integer_at(piece, "id");
        const uint8_t *row = row_at(&seen, id);
        REQUIRE(row[TYPE] >= FIRST_GAME_TYPE, "piece %d has no row", id);
        REQUIRE(row[SIDE] == (integer_at(piece, "side") == player ? 1 : 2), "%d's side", id);
        if (json_is_integer(json_object_get(piece, "cell")))
            REQUIRE(lies_in(observer, cells, row, integer_at(piece, "cell")), "%d's place", id);
        if (json_object_get(piece, "strength") != NULL)
            REQUIRE(wide(row + VALUE) == integer_at(piece, "strength"), "%d's strength", id);
        static const char *const alike[] = {"mp", "attack", "defence", "brigade", "due"};
        for (int name = 0; name < COUNT_OF(alike); name++)
            if (json_object_get(piece, alike[name]) != NULL)
                REQUIRE(row[part_named(observer, WG_TOKEN_COLUMNS, alike[name]).offset] ==
                            integer_at(piece, alike[name]),
                        "%d's %s", id, alike[name]);
        check_marks(&seen, string_at(view, "game"), piece, row);
        if (strcmp(string_at(view, "game"), "1776") == 0)
            check_group(&seen, piece, row);
    }
    json_decref(view);
    free(text);
    free(cells);
    free(seen.bytes);
}

TEST_EACH(each_piece_of_a_view_has_its_row, COUNT_OF(specs))
{
    walk(_i, 0, 60, check_pieces);
}

static void check_score(const wg_observer *observer, const wg_state *state, int32_t player)
{
    const sight seen = look(observer, state, player);
    const bool has_flags = strncmp(wg_rules_spec(wg_state_rules(state)), "battle-cry", 10) == 0;
    const wg_plane part = part_named(observer, WG_ARRAY_DYNAMIC, has_flags ? "flags" : "score");
    for (ptrdiff_t side = 0; side < 2; side++) {
        const uint8_t *score = seen.bytes + part.offset + side * part.columns / 2;
        REQUIRE((part.columns == 4 ? wide(score) : *score) ==
                    wg_state_score(state, player ^ (int32_t)side),
                "a score is not the state's");
    }
    free(seen.bytes);
}

TEST_EACH(the_observers_score_comes_first, COUNT_OF(specs))
{
    walk(_i, 0, 600, check_score);
}

static bool look_alike(const wg_observer *observer, const wg_state *a, const wg_state *b,
                       int32_t player)
{
    const sight first = look(observer, a, player);
    const sight second = look(observer, b, player);
    const bool alike = memcmp(first.bytes, second.bytes, (size_t)first.size) == 0;
    free(first.bytes);
    free(second.bytes);
    return alike;
}

static bool looks_like_twin(const wg_observer *observer, const wg_state *state, int32_t player)
{
    wg_error err;
    wg_state *twin = clone_of(state);
    REQUIRE_OK(wg_state_resample(twin, player, wg_state_hash(state), &err));
    const bool alike = look_alike(observer, state, twin, player);
    wg_state_free(twin);
    return alike;
}

static void check_twin(const wg_observer *observer, const wg_state *state, int32_t player)
{
    REQUIRE(looks_like_twin(observer, state, player), "player %d is shown a secret", player);
}

TEST_EACH(twins_give_the_same_bytes, COUNT_OF(specs))
{
    walk(_i, WG_OBSERVE_ORIENTED, 600, check_twin);
}

static void check_reloaded(const wg_observer *observer, const wg_state *state, int32_t player)
{
    wg_error err;
    wg_state *loaded = NULL;
    char *text = saved_state(state);
    REQUIRE_OK(wg_state_load(wg_state_rules(state), text, strlen(text), &loaded, &err));
    REQUIRE(look_alike(observer, state, loaded, player), "player %d sees a difference", player);
    wg_state_free(loaded);
    free(text);
}

/* The writers lean on indexes that are not saved, and that a load must make again. */
TEST_EACH(a_loaded_state_gives_the_same_bytes, COUNT_OF(specs))
{
    walk(_i, 0, 200, check_reloaded);
}

TEST_EACH(only_a_full_observer_tells_twins_apart, 3)
{
    static const char *const secretive[] = {"battle-cry", "1776:saratoga+inverted-counters",
                                            "1815:quatre-bras+wellingtons-reputation"};
    wg_rules *rules = rules_from_spec(secretive[_i]);
    wg_observer *observer = new_observer(rules, WG_OBSERVE_FULL);
    wg_state *state = new_state(rules, 1, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    bool is_told = false;
    for (int at = 0; at < 50 && !is_told; at++) {
        play_randomly(state, &rng, 1);
        is_told = !looks_like_twin(observer, state, 0);
    }
    ck_assert(is_told);
    wg_state_free(state);
    wg_observer_free(observer);
    wg_rules_free(rules);
}

/* ---- Actions -------------------------------------------------------------------------------- */

static void check_actions(const wg_observer *observer, const wg_state *state, int32_t player)
{
    const wg_rules *rules = wg_state_rules(state);
    const int32_t count = wg_rules_action_count(rules);
    const sight seen = look(observer, state, player);
    uint8_t *cells = cell_table(observer, player);
    int32_t *tokens = allocate((size_t)count + 1, sizeof *tokens);
    REQUIRE(wg_observer_action_tokens(observer, seen.bytes, seen.size, tokens, count + 1) == count,
            "there are no tokens");
    REQUIRE(tokens[0] == -1 && tokens[count] == -1, "\"done\", or no action, has a token");
    const bool has_ids = strncmp(wg_rules_spec(rules), "1776", 4) != 0;
    for (wg_action action = 0; action < count; action++) {
        int32_t value;
        const int32_t kind = wg_rules_decode(rules, action, &value);
        const uint8_t *row = tokens[action] >= 0 ? row_at(&seen, tokens[action]) : NULL;
        if (kind == WG_ACTION_PIECE && has_ids)
            REQUIRE(tokens[action] == (row_at(&seen, value)[TYPE] != 0 ? value : -1), "%d", action);
        else if (row != NULL && kind == WG_ACTION_PIECE)
            REQUIRE(row[KIND] == value + 1, "action %d has a token of another kind", action);
        else if (row != NULL)
            REQUIRE(kind == WG_ACTION_CELL && lies_in(observer, cells, row, value),
                    "the token of action %d lies elsewhere", action);
    }
    free(tokens);
    free(cells);
    free(seen.bytes);
}

TEST_EACH(an_actions_token_is_what_it_names, COUNT_OF(specs))
{
    walk(_i, WG_OBSERVE_ORIENTED, 20, check_actions);
}

TEST(a_unit_and_its_general_each_have_their_action)
{
    wg_error err;
    wg_rules *rules = NULL;
    REQUIRE_OK(try_duel("battle-cry", "general union 13,5\ngeneral confederate 2,0\n", NULL, NULL,
                        &rules, &err));
    wg_observer *observer = new_observer(rules, 0);
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    const sight seen = look(observer, state, 0);
    int32_t tokens[312];
    ck_assert_int_eq(wg_observer_action_tokens(observer, seen.bytes, seen.size, tokens, 312), 312);

    ck_assert_int_eq(wg_observer_action_tokens(observer, seen.bytes, 9, tokens, 312), WG_INVALID);
    ck_assert_int_eq(wg_observer_action_tokens(observer, NULL, seen.size, tokens, 312), WG_INVALID);
    ck_assert_int_eq(wg_observer_action_tokens(observer, seen.bytes, seen.size, NULL, 312),
                     WG_INVALID);
    ck_assert_int_eq(wg_observer_action_tokens(observer, seen.bytes, seen.size, tokens, 311),
                     WG_INVALID);

    /* The hexes' actions start at 64, and the generals' at 192. Infantry is type 5, a general 8. */
    const int32_t led = wg_rules_cell_named(rules, "13,5");
    const int32_t alone = wg_rules_cell_named(rules, "2,0");
    const int32_t unled = wg_rules_cell_named(rules, "12,4");
    ck_assert_int_eq(row_at(&seen, tokens[64 + led])[TYPE], 5);
    ck_assert_int_eq(row_at(&seen, tokens[192 + led])[TYPE], 8);
    ck_assert_int_eq(row_at(&seen, tokens[64 + alone])[TYPE], 8);
    ck_assert_int_eq(tokens[192 + alone], tokens[64 + alone]);
    ck_assert_int_eq(tokens[192 + unled], -1);
    free(seen.bytes);
    wg_state_free(state);
    wg_observer_free(observer);
    wg_rules_free(rules);
}

/* ---- Limits --------------------------------------------------------------------------------- */

TEST(rows_that_do_not_fit_are_counted_and_never_crowd_out_the_steps)
{
    wg_rules *rules = rules_from_spec("1776:campaign");
    wg_observer *observer = new_observer(rules, WG_OBSERVE_FULL);
    wg_state *start = new_state(rules, 1, 0);
    const sight before = look(observer, start, 0);
    uint8_t *cells = cell_table(observer, 0);
    const ptrdiff_t width = part_at(observer, WG_ARRAY_STATIC, 0).columns;
    const int32_t area = part_named(observer, WG_CELL_COLUMNS, "area").offset;
    const int32_t town = part_named(observer, WG_CELL_COLUMNS, "town").offset;
    char *lines = formatted("\n");
    for (int32_t cell = 0, forts = 0; forts < 400; cell++) {
        bool is_free = cells[cell * width + area] != 0 && cells[cell * width + town] == 0;
        for (int32_t row = 0; is_free && row < before.table.rows; row++)
            is_free = !lies_in(observer, cells, row_at(&before, row), cell);
        if (is_free)
            append(&lines, "fort british %s\n", wg_rules_cell_label(rules, cell));
        forts += is_free;
    }
    append(&lines, "fort ");
    char *saved = saved_state(start);
    char *text = replaced(saved, "\nfort ", lines);
    wg_error err;
    wg_state *state = NULL;
    REQUIRE_OK(wg_state_load(rules, text, strlen(text), &state, &err));

    const sight seen = look(observer, state, 0);
    const int32_t in_use = wide(global(&seen, "rows-in-use"));
    ck_assert_int_le(in_use, seen.table.rows);
    ck_assert_int_eq(in_use + *global(&seen, "rows-left-out"),
                     wide(global(&before, "rows-in-use")) + 400);
    ck_assert_mem_eq(row_at(&seen, in_use - 1),
                     row_at(&before, wide(global(&before, "rows-in-use")) - 1),
                     (size_t)seen.table.columns);
    free(seen.bytes);
    free(before.bytes);
    free(saved);
    free(lines);
    free(text);
    free(cells);
    wg_state_free(state);
    wg_state_free(start);
    wg_observer_free(observer);
    wg_rules_free(rules);
}

/* ---- A caller's variant --------------------------------------------------------------------- */

enum {
    WIND,
    PLAN,
    AMMUNITION,
    SMOKE
};

static wg_status set_fields(void *user, wg_context *context)
{
    (void)user;
    const int32_t cell = 7;
    const int32_t unit = wg_bc_unit_at(context, wg_cell_named(context, "12,4"));
    wg_field_set(context, WIND, 0, 300);
    wg_field_set(context, PLAN, 0, 4);
    wg_field_set(context, PLAN, 1, 5);
    wg_field_set(context, AMMUNITION, unit, 9);
    wg_field_set(context, SMOKE, cell, 0x12345);
    wg_push_step(context, 0, 1, unit, -2, cell);
    return WG_OK;
}

static wg_status offer_done(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
    return WG_OK;
}

static const wg_field fields[] = {
    [WIND] = {sizeof(wg_field), "wind", WG_PER_GAME, .min = -100, .max = 1000},
    [PLAN] = {sizeof(wg_field), "plan", WG_PER_SIDE, .max = 9, .flags = WG_FIELD_SECRET},
    [AMMUNITION] = {sizeof(wg_field), "ammunition", WG_PER_PIECE, .max = 9},
    [SMOKE] = {sizeof(wg_field), "smoke", WG_PER_CELL, .max = 1 << 20},
};

static const wg_step aim = {.size = sizeof aim,
                            .name = "aim",
                            .offer = offer_done,
                            .answer = do_nothing,
                            .args = {{"unit", .type = WG_ARG_PIECE},
                                     {"drift", .type = WG_ARG_NUMBER},
                                     {"hex", .type = WG_ARG_CELL}}};

static const wg_variant probe = {PROBE,         .fields = fields, .field_count = COUNT_OF(fields),
                                 .steps = &aim, .step_count = 1,  .start = set_fields};

TEST(a_callers_fields_and_steps_have_their_places)
{
    wg_state *state = new_duel(&probe);
    wg_observer *observer = new_observer(wg_state_rules(state), 0);
    uint8_t *cells = cell_table(observer, 1);
    const sight seen = look(observer, state, 1);
    ck_assert_int_eq(*global(&seen, "variants/probe"), 1);
    ck_assert_int_eq(wide(global(&seen, "probe/wind")), 400);
    ck_assert_mem_eq(global(&seen, "probe/plan"), ((uint8_t[]){5, 0}), 2);

    /* The box has 38 pieces, and the shipped variants' steps end at 41. */
    const uint8_t *step = row_at(&seen, 38);
    const uint8_t *unit = row_at(&seen, wide(step + VALUE));
    ck_assert_int_eq(*global(&seen, "step"), 42);
    ck_assert(step[TYPE] == STEP_ROW && step[SIDE] == 1 && step[KIND] == 42 && step[PENDING] == 1);
    ck_assert(lies_in(observer, cells, step, wg_rules_cell_named(wg_state_rules(state), "12,4")));
    ck_assert(unit[PENDING] == 1 && *column(&seen, unit, "probe/ammunition") == 9);
    ck_assert(row_at(&seen, 39)[TYPE] == STEP_ROW + 1 && wide(row_at(&seen, 39) + VALUE) == 65534);
    ck_assert(row_at(&seen, 40)[TYPE] == STEP_ROW + 2 &&
              lies_in(observer, cells, row_at(&seen, 40), 7));

    for (int32_t half = 0; half < 2; half++) {
        const uint8_t *smoke = row_at(&seen, wide(global(&seen, "rows-in-use")) - 2 + half);
        ck_assert(smoke[TYPE] == FIELD_ROW && smoke[KIND] == 1 + half);
        ck_assert(lies_in(observer, cells, smoke, 7));
        ck_assert_int_eq(wide(smoke + VALUE), half == 0 ? 0x2345 : 1);
    }
    free(seen.bytes);
    free(cells);
    wg_observer_free(observer);
    wg_state_free(state);
}

static wg_status mark_cell(void *user, wg_context *context)
{
    wg_field_set(context, 0, *(const int32_t *)user, 5);
    return WG_OK;
}

/* A field is crossed in strides of 64, 8 and 1, and these cells lie at their ends. */
TEST(a_fields_one_unusual_cell_is_found_wherever_it_lies)
{
    static const wg_field depth = {sizeof depth, "depth", WG_PER_CELL, .max = 9, .initial = 2};
    static const int32_t marked[] = {0, 7, 8, 63, 64, 111, 112};
    for (int32_t at = 0; at < COUNT_OF(marked); at++) {
        int32_t cell = marked[at];
        const wg_variant marker = {PROBE, .user = &cell, .fields = &depth, .field_count = 1,
                                   .start = mark_cell};
        wg_state *state = new_duel(&marker);
        wg_observer *observer = new_observer(wg_state_rules(state), 0);
        uint8_t *cells = cell_table(observer, 0);
        const sight seen = look(observer, state, 0);
        const int32_t rows = wide(global(&seen, "rows-in-use"));
        const uint8_t *last = row_at(&seen, rows - 1);
        ck_assert(last[TYPE] == FIELD_ROW && row_at(&seen, rows - 2)[TYPE] != FIELD_ROW);
        ck_assert(lies_in(observer, cells, last, cell) && wide(last + VALUE) == 5);
        free(seen.bytes);
        free(cells);
        wg_observer_free(observer);
        wg_state_free(state);
    }
}

/* Each points north-east, which is direction 0. */
static wg_status point_fields(void *user, wg_context *context)
{
    (void)user;
    wg_field_set(context, 0, 0, 0);
    wg_field_set(context, 1, wg_bc_unit_at(context, wg_cell_named(context, "12,4")), 0);
    wg_field_set(context, 2, 7, 0);
    return WG_OK;
}

#define A_DIRECTION .min = -1, .max = 5, .initial = -1, .value_names = "none ne e se sw w nw"

TEST(a_callers_directions_are_turned_for_the_north_player)
{
    static const wg_field ways[] = {{sizeof(wg_field), "wind", WG_PER_GAME, A_DIRECTION},
                                    {sizeof(wg_field), "heading", WG_PER_PIECE, A_DIRECTION},
                                    {sizeof(wg_field), "slope", WG_PER_CELL, A_DIRECTION}};
    static const wg_variant pointer = {PROBE, .fields = ways, .field_count = COUNT_OF(ways),
                                       .start = point_fields};
    wg_state *state = new_duel(&pointer);
    wg_observer *observer = new_observer(wg_state_rules(state), WG_OBSERVE_ORIENTED);
    for (int32_t player = 0; player < 2; player++) {
        const int32_t way = player == 0 ? 0 : 3; /* the first player sits at the south edge */
        uint8_t expected[6] = {0};
        expected[way] = 1;
        const sight seen = look(observer, state, player);
        const int32_t rows = wide(global(&seen, "rows-in-use"));
        int32_t headings = 0;
        for (int32_t row = 0; row < rows; row++)
            headings +=
                memcmp(column(&seen, row_at(&seen, row), "probe/heading"), expected, 6) == 0;
        ck_assert_int_eq(headings, 1);
        ck_assert_mem_eq(global(&seen, "probe/wind"), expected, 6);
        const uint8_t *slope = row_at(&seen, rows - 1);
        ck_assert(slope[TYPE] == FIELD_ROW && wide(slope + VALUE) == way + 1);
        free(seen.bytes);
    }
    wg_observer_free(observer);
    wg_state_free(state);
}

TEST(a_larger_layout_serves_plain_rules_but_not_the_reverse)
{
    wg_error err;
    wg_state *probed = new_duel(&probe);
    wg_rules *rules = rules_from_spec("battle-cry:seven-days+facing");
    wg_observer *larger = new_observer(wg_state_rules(probed), 0);
    wg_observer *plain = new_observer(rules, 0);
    wg_observer *served = NULL;
    require_error(wg_observer_for(plain, wg_state_rules(probed), &served, &err), &err,
                  WG_ERROR_ARGUMENT, "variants/probe");
    REQUIRE_OK(wg_observer_for(larger, rules, &served, &err));
    wg_observer_free(larger);

    wg_state *state = new_state(rules, 1, 0);
    const sight roomy = look(served, state, 0);
    const sight seen = look(plain, state, 0);
    ck_assert_int_eq(*global(&roomy, "variants/probe"), 0);
    ck_assert_mem_eq(roomy.bytes, seen.bytes, (size_t)seen.table.offset);
    for (int32_t row = 0; row < seen.table.rows; row++)
        REQUIRE(memcmp(row_at(&roomy, row), row_at(&seen, row), (size_t)seen.table.columns) == 0,
                "row %d differs", row);
    free(roomy.bytes);
    free(seen.bytes);
    wg_state_free(state);
    wg_state_free(probed);
    wg_observer_free(served);
    wg_observer_free(plain);
    wg_rules_free(rules);
}
