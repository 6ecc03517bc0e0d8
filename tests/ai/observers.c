/* <wargame/observer.h>, but for its symmetries and the contents of tokens. */
#include "ai/observing.h"

enum {
    ALL_FLAGS = WG_OBSERVE_TOKENS | WG_OBSERVE_ORIENTED | WG_OBSERVE_FULL
};

static int32_t *table_of(const wg_observer *observer, int32_t table, const wg_state *state)
{
    const int32_t length = wg_observer_table(observer, table, state, NULL, 0);
    int32_t *entries = allocate((size_t)length, sizeof *entries);
    REQUIRE(wg_observer_table(observer, table, state, entries, length) == length, "no table");
    return entries;
}

static void play_on(wg_state *state, wg_rng *rng, int count)
{
    wg_error err;
    for (int step = 0; step < count; step++)
        REQUIRE_OK(wg_state_player(state) == WG_GAME_OVER
                       ? wg_state_reset(state, wg_rng_below(rng, 1000), &err)
                       : wg_state_apply(state, lively_action(state, rng), &err));
}

/* Between them these have every kind of field, and every secret. */
static const char *const busy[] = {
    "battle-cry:fredericksburg+stevenson",
    "battle-cry:gettysburg+edition-2010",
    "travelbattle:pitched-battle+horse-artillery+skirmishers",
    "1815:campaign+off-board-movement+wellingtons-reputation",
    "1776:saratoga+inverted-counters+intelligence-checks+screening+sieges",
};

/* Defines a test of each of those, which is given a game in progress. */
#define TEST_BUSY(name)                                                                            \
    static void name##_in(const wg_rules *rules, wg_state *state, wg_rng *rng);                    \
    TEST_EACH(name, COUNT_OF(busy))                                                                \
    {                                                                                              \
        if (!is_of_selected_game(busy[_i]))                                                        \
            return;                                                                                \
        set_context("%s", busy[_i]);                                                               \
        wg_rules *rules = rules_from_spec(busy[_i]);                                               \
        wg_state *state = new_state(rules, 5, 0);                                                  \
        wg_rng rng;                                                                                \
        wg_rng_seed(&rng, 5);                                                                      \
        name##_in(rules, state, &rng);                                                             \
        wg_state_free(state);                                                                      \
        wg_rules_free(rules);                                                                      \
    }                                                                                              \
    static void name##_in(const wg_rules *rules, wg_state *state, wg_rng *rng)

/* ---- The planes ----------------------------------------------------------------------------- */

static void require_sound_layout(const wg_observer *observer, int32_t array, const uint8_t *bytes,
                                 int32_t size)
{
    wg_plane image = {.size = sizeof image};
    wg_plane part = {.size = sizeof part};
    wg_error err;
    REQUIRE_OK(wg_observer_plane(observer, array, WG_IMAGE, &image, &err));
    int32_t end = 0;
    for (int32_t index = 0; index < wg_observer_plane_count(observer, array); index++) {
        REQUIRE_OK(wg_observer_plane(observer, array, index, &part, &err));
        REQUIRE(part.offset == end, "there is a gap before %s", part.name);
        REQUIRE(part_named(observer, array, part.name).offset == end, "two are %s", part.name);
        REQUIRE((part.rows > 1) == (end < length_of(image)), "%s is misplaced", part.name);
        uint8_t greatest = 0;
        for (; end < part.offset + length_of(part); end++)
            greatest = bytes[end] > greatest ? bytes[end] : greatest;
        REQUIRE(greatest <= part.max, "%s passes its maximum", part.name);
    }
    REQUIRE(end == size, "the parts have %d of %d bytes", end, size);
}

/* Every part that wg_state_observe has in the same shape, static or not, has the same bytes. */
TEST_BUSY(planes_agree_with_the_plain_observation)
{
    wg_observer *observer = new_observer(rules, 0);
    const int32_t size = wg_rules_observation_size(rules);
    uint8_t *plain = allocate((size_t)size, 1);
    for (long round = 0; round < scaled(40); round++, play_on(state, rng, 37)) {
        const int32_t player = (int32_t)(round % 2);
        uint8_t *arrays[] = {observed(observer, state, player), observed(observer, NULL, player)};
        require_sound_layout(observer, WG_ARRAY_DYNAMIC, arrays[0], wg_observer_size(observer));
        require_sound_layout(observer, WG_ARRAY_STATIC, arrays[1],
                             wg_observer_static(observer, 0, NULL, 0));
        wg_state_observe(state, player, plain, size);
        int32_t compared = 0;
        wg_plane plane = {.size = sizeof plane};
        for (int32_t index = 0; wg_rules_plane(rules, index, &plane, NULL) == WG_OK; index++) {
            const int32_t array = part_named(observer, WG_ARRAY_STATIC, plane.name).name != NULL;
            const wg_plane part = part_named(observer, array, plane.name);
            REQUIRE(part.name != NULL, "%s is missing", plane.name);
            if (part.layers != plane.layers || part.columns != plane.columns ||
                strstr(plane.name, "/steps") != NULL)
                continue;
            compared += length_of(part);
            REQUIRE(memcmp(arrays[array] + part.offset, plain + plane.offset,
                           (size_t)length_of(part)) == 0,
                    "%s differs", plane.name);
        }
        REQUIRE(compared > size * 3 / 4, "only %d of %d bytes were compared", compared, size);
        free(arrays[0]);
        free(arrays[1]);
    }
    free(plain);
    wg_observer_free(observer);
}

/* The one byte of a part that is not 0 must be at this layer and place. */
static void require_only(const wg_observer *observer, const uint8_t *bytes, const char *name,
                         int32_t layer, int32_t place, int32_t value)
{
    const wg_plane part = part_named(observer, WG_ARRAY_DYNAMIC, name);
    REQUIRE(part.name != NULL, "there is no part %s", name);
    for (int32_t at = 0; at < length_of(part); at++)
        REQUIRE(bytes[part.offset + at] ==
                    (at == layer * part.rows * part.columns + place ? value : 0),
                "%s has %d at %d", name, bytes[part.offset + at], at);
}

TEST(a_facing_is_drawn_at_its_unit_in_its_directions_layer)
{
    /* The picture has 3 rows of 2. BC-S12: at 2,2 the Union faces NW, and at 0,0 the enemy SE. */
    enum {
        SE = 2,
        NW = 5,
        TOP_LEFT = 0,
        BOTTOM_RIGHT = 5
    };
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel+facing");
    wg_state *state = new_state(rules, 1, 0);
    wg_observer *observer = new_observer(rules, WG_OBSERVE_ORIENTED);
    const wg_plane facing = part_named(observer, WG_ARRAY_DYNAMIC, "facing");
    const wg_plane figures = part_named(observer, WG_ARRAY_DYNAMIC, "figures");
    ck_assert(facing.layers == 12 && facing.rows == 3 && facing.columns == 2 && facing.max == 1);
    for (int32_t player = 0; player < 2; player++) {
        uint8_t *bytes = observed(observer, state, player);
        ck_assert_int_eq(bytes[figures.offset + BOTTOM_RIGHT], 1);
        for (int32_t at = 0; at < length_of(facing); at++)
            REQUIRE(bytes[facing.offset + at] ==
                        (at == NW * 6 + BOTTOM_RIGHT || at == SE * 6 + TOP_LEFT),
                    "player %d has a wrong facing at %d", player, at);
        free(bytes);
    }

    /* While the unit chooses its next facing, the step's piece and its first facing are shown. */
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    wg_error err;
    wg_action action;
    while (wg_state_player(state) != 0 ||
           wg_state_parse_action(state, "face e", &action, NULL) != WG_OK)
        REQUIRE_OK(wg_state_player(state) != 0
                       ? wg_state_reset(state, wg_rng_below(&rng, 1000), &err)
                       : wg_state_apply(state, random_action(state, &rng), &err));
    uint8_t *own = observed(observer, state, 0);
    uint8_t *other = observed(observer, state, 1);
    require_only(observer, own, "step-places", 0, BOTTOM_RIGHT, 128);
    require_only(observer, other, "step-places", 0, TOP_LEFT, 128);
    require_only(observer, own, "first-facing", NW, 0, 1);
    require_only(observer, other, "first-facing", SE, 0, 1);
    free(other);
    free(own);
    wg_observer_free(observer);
    wg_state_free(state);
    wg_rules_free(rules);
}

/* ---- Secrets -------------------------------------------------------------------------------- */

static bool look_alike(const wg_observer *observer, const wg_state *a, const wg_state *b,
                       int32_t player)
{
    uint8_t *first = observed(observer, a, player);
    uint8_t *second = observed(observer, b, player);
    const bool are_alike = memcmp(first, second, (size_t)wg_observer_size(observer)) == 0;
    free(second);
    free(first);
    return are_alike;
}

TEST_BUSY(only_a_full_observer_tells_twins_apart)
{
    wg_observer *observers[ALL_FLAGS + 1];
    for (int32_t flags = 0; flags <= ALL_FLAGS; flags++)
        observers[flags] = new_observer(rules, flags);
    long told_apart = 0;
    for (long round = 0; round < 20 + scaled(80); round++, play_on(state, rng, 7)) {
        const int32_t player = (int32_t)(round % 2);
        wg_state *twin = clone_of(state);
        wg_error err;
        REQUIRE_OK(wg_state_resample(twin, player, (uint64_t)round, &err));
        const bool differ = wg_state_hash(twin) != wg_state_hash(state);
        told_apart += differ;
        for (int32_t flags = 0; flags <= ALL_FLAGS; flags++)
            REQUIRE(look_alike(observers[flags], state, twin, player) ==
                        !(differ && (flags & WG_OBSERVE_FULL) != 0),
                    "flags %d are wrong about twins in round %ld", flags, round);
        wg_state_free(twin);
    }
    ck_assert((told_apart > 0) == (strncmp(wg_rules_spec(rules), "travelbattle", 12) != 0));
    for (int32_t flags = 0; flags <= ALL_FLAGS; flags++)
        wg_observer_free(observers[flags]);
}

/* ---- Actions and tables --------------------------------------------------------------------- */

TEST_BUSY(an_oriented_mask_and_the_cells_of_actions_follow_the_view)
{
    wg_observer *observer = new_observer(rules, WG_OBSERVE_ORIENTED);
    const int32_t count = wg_rules_action_count(rules);
    wg_action first_cell = 0;
    while (wg_rules_decode(rules, first_cell, NULL) != WG_ACTION_CELL)
        first_cell++;
    int32_t *places = table_of(observer, WG_TABLE_CELL_PLACES, NULL);
    uint8_t *mask = allocate((size_t)count + 9, 1);
    for (long round = 0; round < scaled(30); round++, play_on(state, rng, 23)) {
        const int32_t player = wg_state_player(state);
        if (player < 0)
            continue;
        char *text = view_without_map(state, player);
        json_t *view = parse_json(text);
        const json_t *legal = json_object_get(view, "legal");
        memset(mask, 0xee, (size_t)count + 9);
        ck_assert_int_eq(wg_observer_mask(observer, state, mask, count + 9),
                         (int)json_array_size(legal));
        int32_t *cells = table_of(observer, WG_TABLE_ACTION_CELLS, state);
        int32_t *action_places = table_of(observer, WG_TABLE_ACTION_PLACES, state);
        size_t index;
        const json_t *entry;
        json_array_foreach (legal, index, entry) {
            const wg_action seen =
                wg_observer_action(observer, player, integer_at(entry, "action"));
            REQUIRE(mask[seen]-- == 1, "%s is not in the mask", string_at(entry, "text"));
            if (json_object_get(entry, "cell") == NULL)
                continue;
            const int32_t cell =
                wg_observer_action(observer, player, first_cell + integer_at(entry, "cell")) -
                first_cell;
            REQUIRE(cells[seen] == cell && action_places[seen] == places[cell],
                    "%s has the cell %d", string_at(entry, "text"), cells[seen]);
        }
        for (int32_t at = 0; at < count + 9; at++)
            REQUIRE(mask[at] == 0, "the mask has action %d", at);
        free(action_places);
        free(cells);
        json_decref(view);
        free(text);
    }
    free(mask);
    free(places);
    wg_observer_free(observer);
}

TEST(neighbours_run_clockwise_and_end_at_the_edge)
{
    /* BC-2: the five hexes are 0,0 and 2,0; 1,1; and 0,2 and 2,2. Directions start at NE. */
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel");
    wg_observer *observer = new_observer(rules, 0);
    const int32_t *const expected[] = {
        [WG_TABLE_CELL_PLACES] = (const int32_t[]){0, 1, 2, 4, 5},
        [WG_TABLE_CELL_POINTS] = (const int32_t[]){0, 0, 2, 0, 1, 1, 0, 2, 2, 2},
        [WG_TABLE_NEIGHBOURS] =
            (const int32_t[]){-1, 1,  2, -1, -1, -1, -1, -1, -1, 2,  0,  -1, 1,  -1, 4,
                              3,  -1, 0, 2,  4,  -1, -1, -1, -1, -1, -1, -1, -1, 3,  2}};
    const int32_t lengths[] = {5, 10, 30};
    for (int32_t table = 0; table < COUNT_OF(lengths); table++) {
        int32_t entries[30];
        ck_assert_int_eq(wg_observer_table(observer, table, NULL, entries, 30), lengths[table]);
        REQUIRE(memcmp(entries, expected[table], (size_t)lengths[table] * sizeof *entries) == 0,
                "table %d differs", table);
    }
    int32_t *places = table_of(observer, WG_TABLE_ACTION_PLACES, NULL);
    ck_assert(places[0] == -1 && places[64 + 3] == 4 && places[64 + 5] == -1 &&
              places[128 + 4] == 5);
    free(places);
    wg_observer_free(observer);
    wg_rules_free(rules);
}

/* ---- Other rules ---------------------------------------------------------------------------- */

/* Each picture of `padded` has that of `own` at its top left, and zeros elsewhere. */
static void require_padded(const wg_observer *own, const wg_observer *padded, const wg_state *state,
                           int32_t player)
{
    const int32_t array = state != NULL ? WG_ARRAY_DYNAMIC : WG_ARRAY_STATIC;
    uint8_t *ours = observed(own, state, player);
    uint8_t *theirs = observed(padded, state, player);
    wg_plane part = {.size = sizeof part};
    for (int32_t index = 0; wg_observer_plane(own, array, index, &part, NULL) == WG_OK; index++) {
        const wg_plane room = part_named(padded, array, part.name);
        const uint8_t *next = theirs + room.offset;
        for (int32_t line = 0; line < room.layers * room.rows; line++) {
            const int32_t row = line % room.rows;
            const int32_t start = part.offset + (line / room.rows * part.rows + row) * part.columns;
            for (int32_t column = 0; column < room.columns; column++)
                REQUIRE(*next++ ==
                            (row < part.rows && column < part.columns ? ours[start + column] : 0),
                        "%s differs", part.name);
        }
    }
    free(theirs);
    free(ours);
}

TEST_EACH(an_observer_serves_other_rules_whose_board_is_no_larger, 6)
{
    const char *const pairs[][2] = {
        {"battle-cry:seven-days", "battle-cry:shiloh+stevenson"},
        {"battle-cry:chancellorsville", "battle-cry:picket-duel+facing"},
        {"travelbattle:grand-battle", "travelbattle:ridge-line+skirmishers"},
        {"1815:ligny", "1815:campaign+off-board-movement"},
        {"1776:canada", "1776:campaign+sieges"},
        {"1776:campaign", "1776:boston"}};
    wg_rules *first = rules_from_spec(pairs[_i][0]);
    wg_rules *rules = rules_from_spec(pairs[_i][1]);
    wg_observer *like = new_observer(first, WG_OBSERVE_ORIENTED);
    wg_observer *own = new_observer(rules, WG_OBSERVE_ORIENTED);
    wg_observer *padded;
    wg_error err;
    REQUIRE_OK(wg_observer_for(like, rules, &padded, &err));
    ck_assert_int_eq(wg_observer_size(padded), wg_observer_size(like));
    wg_observer_free(like);
    wg_rules_free(first);

    wg_state *state = new_state(rules, 2, 0);
    wg_rng rng;
    wg_rng_seed(&rng, 2);
    for (int32_t round = 0; round < 4; round++, play_on(state, &rng, 45)) {
        require_padded(own, padded, NULL, round % 2);
        require_padded(own, padded, state, round % 2);
    }
    wg_state_free(state);
    wg_observer_free(padded);
    wg_observer_free(own);
    wg_rules_free(rules);
}

TEST_EACH(an_observer_says_what_does_not_fit, 4)
{
    const char *const cases[][2] = {
        {"travelbattle", "an observer of battle-cry cannot serve travelbattle"},
        {"battle-cry:seven-days", "has 9 rows of 39, and the observer's image only 9 of 13"},
        {"battle-cry:chancellorsville", "has 17 rows of 13"},
        {"battle-cry+edition-2010",
         "needs the part \"fieldworks\" with 6 x 9 x 13 values up to 2"}};
    wg_rules *first = rules_from_spec("battle-cry");
    wg_rules *rules = rules_from_spec(cases[_i][0]);
    wg_observer *like = new_observer(first, 0);
    wg_observer *observer = NULL;
    wg_error err;
    ck_assert_int_eq(wg_observer_for(like, rules, &observer, &err), WG_ERROR_ARGUMENT);
    REQUIRE(observer == NULL && strstr(err.message, cases[_i][1]) != NULL, "%s", err.message);
    wg_observer_free(like);
    wg_rules_free(rules);
    wg_rules_free(first);
}

/* ---- Memory --------------------------------------------------------------------------------- */

TEST_EACH(an_observer_survives_any_failed_allocation_and_observes_with_none, 4)
{
    const int32_t flags = WG_OBSERVE_ORIENTED | (_i % 2 == 0 ? 0 : WG_OBSERVE_TOKENS);
    counting_allocator counter;
    counting_allocator_init(&counter);
    wg_rules *rules;
    wg_error err;
    REQUIRE_OK(try_rules("battle-cry:seven-days+mulder", NULL, &counter.allocator, &rules, &err));
    wg_state *state = new_state(rules, 1, 0);
    wg_observer *like = _i < 2 ? NULL : new_observer(rules, flags);
    const long live = counter.live;
    wg_observer *observer = NULL;
    for (long refused = 1; observer == NULL; refused++) {
        counter.refused_call = counter.calls + refused;
        const wg_status status = like != NULL ? wg_observer_for(like, rules, &observer, &err)
                                              : wg_observer_new(rules, flags, &observer, &err);
        REQUIRE(status == WG_OK ? refused > 1 : status == WG_ERROR_MEMORY && counter.live == live,
                "allocation %ld: %s", refused, err.message);
    }
    const long calls = counter.calls;
    free(observed(observer, state, 1));
    ck_assert_int_eq(counter.calls, calls);
    wg_state_free(state);
    wg_rules_free(rules);
    wg_observer_free(observer);
    wg_observer_free(like);
    ck_assert_int_eq(counter.live, 0);
}
