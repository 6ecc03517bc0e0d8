/* wg_state_text. */
#include <wargame/ai.h>
#include <wargame/draw.h>

#include "support/plugins.h"
#include "support/test.h"

#define CHOICES "\nAnswer with one of these:\n"
#define ONE_OF ", where X is one of: "

static char *words_of(const wg_state *state, int32_t viewer)
{
    enum {
        SIZE = 1 << 16
    };
    wg_error err;
    char *text = allocate(SIZE, 1);
    const size_t length = wg_state_text(state, viewer, text, SIZE, &err);
    REQUIRE(length > 0, "%s", err.message);
    REQUIRE(length == strlen(text), "the length is not that of the text");
    return text;
}

static void require_in(const char *text, const char *part)
{
    REQUIRE(strstr(text, part) != NULL, "\"%s\" is not in:\n%s", part, text);
}

static bool says(const wg_state *state, int32_t viewer, const char *part)
{
    char *text = words_of(state, viewer);
    const bool is_there = strstr(text, part) != NULL;
    free(text);
    return is_there;
}

static void play(wg_state *state, const char *action)
{
    wg_error err;
    REQUIRE_OK(wg_state_apply(state, action_named(state, action), &err));
}

static wg_state *game_of(wg_rules *rules, int32_t mode)
{
    wg_state *state = new_state(rules, 1, mode);
    wg_rules_free(rules);
    return state;
}

/* ---- Over play ------------------------------------------------------------------------------ */

static void tick_off(const wg_state *state, char *choice, wg_action *legal, int32_t count)
{
    const wg_action action = action_named(state, choice);
    int32_t at = 0;
    while (at < count && legal[at] != action)
        at++;
    REQUIRE(at < count, "\"%s\" is not legal, or is given twice", choice);
    legal[at] = -1;
    free(choice);
}

/* Reads the choices as wg_state_text(3) says. */
static void require_the_legal_actions(const wg_state *state, const char *text)
{
    require_in(text, CHOICES);
    int32_t count;
    int32_t found = 0;
    wg_action *legal = legal_actions(state, &count);
    for (const char *line = strstr(text, CHOICES) + strlen(CHOICES); *line != '\0';) {
        const char *end = strchr(line, '\n');
        const int quoted = (int)strcspn(line + 1, "\"");
        const char *word = strstr(line, ONE_OF);
        if (word == NULL || word > end) {
            tick_off(state, formatted("%.*s", quoted, line + 1), legal, count);
            found++;
        } else {
            for (word += strlen(ONE_OF); word < end; found++) {
                const int length = (int)strcspn(word, " \n");
                tick_off(state, formatted("%.*s%.*s", quoted - 1, line + 1, length, word), legal,
                         count);
                word += length + 1;
            }
        }
        line = end + 1;
    }
    REQUIRE(found == count, "%d of %d choices are in:\n%s", (int)found, (int)count, text);
    free(legal);
}

static void require_every_piece(const wg_state *state, int32_t viewer, const char *text)
{
    char *json = view_without_map(state, viewer);
    json_t *view = parse_json(json);
    const char *forces = strstr(text, " pieces:");
    size_t at;
    const json_t *piece;
    json_array_foreach (json_object_get(view, "pieces"), at, piece) {
        require_in(forces, string_at(piece, "kind"));
        require_in(forces, string_at(piece, "name"));
        if (json_is_integer(json_object_get(piece, "cell")))
            require_in(forces,
                       wg_rules_cell_label(wg_state_rules(state), integer_at(piece, "cell")));
    }
    json_decref(view);
    free(json);
}

static void check_words(const wg_state *state, int32_t viewer, size_t room)
{
    char *text = words_of(state, viewer);
    REQUIRE(strlen(text) <= room, "viewer %d has %zu bytes:\n%s", (int)viewer, strlen(text), text);
    require_in(text, wg_state_prompt(state, viewer));
    require_every_piece(state, viewer, text);
    if (viewer == wg_state_player(state))
        require_the_legal_actions(state, text);
    else
        REQUIRE(strstr(text, CHOICES) == NULL, "viewer %d is given choices:\n%s", (int)viewer,
                text);
    free(text);
}

static void check_twin(const wg_state *state, int32_t viewer, uint64_t seed)
{
    wg_error err;
    wg_state *twin = clone_of(state);
    REQUIRE_OK(wg_state_resample(twin, viewer, seed, &err));
    char *text = words_of(state, viewer);
    char *other = words_of(twin, viewer);
    REQUIRE(strcmp(text, other) == 0, "twins differ:\n%s\n%s", text, other);
    free(text);
    free(other);
    wg_state_free(twin);
}

/* The variants make the most words, and the widest choices are those of whole moves. */
static const struct {
    const char *game, *variants[2];
    size_t room;
    long steps, samples;
} games[] = {
    {"battle-cry", {"+stevenson+plan-review+rear-assault+extra-terrain", "+mulder"}, 2500, 1200, 8},
    {"travelbattle", {"+skirmishers+horse-artillery", ""}, 5000, 1500, 8},
    {"1815", {"+off-board-movement+wellingtons-reputation", "+off-board-movement"}, 10000, 3000, 2},
    {"1776", {"+einhorn+leaders", "+inverted-counters=off"}, 10000, 20000, 2}};

/* Checks positions at intervals, the last, and the one with the most choices. */
static void check_a_game(const wg_rules *rules, int index, uint64_t seed)
{
    wg_error err;
    wg_rng rng;
    wg_rng_seed(&rng, seed);
    wg_state *state = new_state(rules, seed, seed % 2 == 0 ? WG_WHOLE_MOVES : EVERY_STEP);
    wg_state *widest = clone_of(state);
    const long interval = games[index].steps / games[index].samples;
    for (long step = 1; step <= games[index].steps; step++) {
        REQUIRE_OK(wg_state_apply(state, random_action(state, &rng), &err));
        const int32_t player = wg_state_player(state);
        if (player >= 0 && wg_state_legal(state, NULL, 0) >= wg_state_legal(widest, NULL, 0))
            REQUIRE_OK(wg_state_copy(widest, state, &err));
        if (step % interval == 0 || player == WG_GAME_OVER)
            check_words(state, wg_rng_below(&rng, VIEWERS), games[index].room);
        if (player == WG_GAME_OVER)
            break;
    }
    check_words(widest, wg_state_player(widest), games[index].room);
    check_twin(seed % 2 == 0 ? widest : state, wg_rng_below(&rng, WG_REFEREE), seed);
    wg_state_free(widest);
    wg_state_free(state);
}

TEST_EACH(every_scenario_fits_with_its_pieces_and_choices_and_tells_no_secret, COUNT_OF(games))
{
    json_t *catalog = catalog_json();
    const json_t *game = json_array_get(json_object_get(catalog, "games"), (size_t)_i);
    ck_assert_str_eq(string_at(game, "name"), games[_i].game);
    size_t at;
    const json_t *scenario;
    json_array_foreach (json_object_get(game, "scenarios"), at, scenario)
        for (long seed = 0; seed < scaled(2); seed++) {
            char *plain = formatted("%s:%s", games[_i].game, string_at(scenario, "name"));
            char *spec = formatted("%s%s", plain, games[_i].variants[(seed / 2 + seed * at) % 2]);
            wg_rules *rules;
            if (try_rules(spec, NULL, NULL, &rules, NULL) != WG_OK)
                rules = rules_from_spec(plain);
            set_context("%s, seed %ld", wg_rules_spec(rules), seed);
            check_a_game(rules, _i, (uint64_t)seed);
            wg_rules_free(rules);
            free(spec);
            free(plain);
        }
    json_decref(catalog);
}

/* ---- What it says --------------------------------------------------------------------------- */

static const char skirmish[] = "wargame scenario 1\n"
                               "game battle-cry\n"
                               "title \"The \\\"Mill\\\" %s at Sénart\"\n"
                               "include tables\n"
                               "south union\n"
                               "first union\n"
                               "victory union 1\n"
                               "victory confederate 2\n"
                               "hand-size union 3\n"
                               "hand-size confederate 2\n"
                               "row 0 . . . . . . . . . . . . .\n"
                               "row 1 . . . . . . . . . . . .\n"
                               "row 2 w w w w . h . . . . . . .\n"
                               "row 3 . . . . . . . . . . . .\n"
                               "row 4 . . . . . . b . . . . . .\n"
                               "row 5 . . . . . . . . . . . .\n"
                               "row 6 . . . . . . . . . . . . .\n"
                               "row 7 . . . . . . . . . . . .\n"
                               "row 8 . . . . . . . . . . . . .\n"
                               "place 10,2 \"{} \\\\ Höhe\"\n"
                               "unit union infantry 12,4\n"
                               "unit union infantry 14,4\n"
                               "general union 14,4\n"
                               "unit confederate cavalry 13,3\n";

/* Union is to play, and holds probe-centre, bombard and rally. */
static wg_state *dealt(wg_rules *rules)
{
    static const char *const draws[] = {"draw probe-centre", "draw bombard", "draw rally",
                                        "draw leadership", "draw hit-and-run"};
    wg_state *state = game_of(rules, EVERY_STEP);
    for (int at = 0; at < COUNT_OF(draws); at++)
        play(state, draws[at]);
    return state;
}

TEST(a_battle_is_told_with_its_ground_its_odd_names_and_the_viewers_own_hand)
{
    static const char *const parts[] = {
        "battle-cry: The \"Mill\" %s at Sénart. You are Union.\n",
        "Union's home is the south row, y=8",
        "\ninfantry: moves 1; dice by range 4 3 2 1\n",
        "\nbuildings: -2 dice against it",
        "\nwoods: 0,2..6,2\nhill: 10,2\nbuildings: 12,4\n",
        "\nPlaces: {} \\ Höhe 10,2\n",
        "\nFlags to win: Union 1, Confederate 2\n",
        "\nUnion pieces:\ngeneral at 14,4\ninfantry 4 at 12,4 (buildings) 14,4\n",
        "\nConfederate pieces:\ncavalry 3 at 13,3\n",
        "\nUnion hand: probe-centre, bombard, rally\nConfederate hand: 2 cards (hidden)\n",
        "\nYou are to act: Play a card.\n",
        "\n\"play probe-centre\" (order two pieces in the centre)\n",
        "\n\"play rally\" (restore one unit to full strength)\n"};
    wg_state *state = dealt(rules_from_text(skirmish));
    char *text = words_of(state, 0);
    for (int at = 0; at < COUNT_OF(parts); at++)
        require_in(text, parts[at]);
    ck_assert_ptr_null(strstr(text, "leadership"));
    ck_assert(says(state, 1, "\nleadership: order every general"));
    ck_assert(says(state, 1, "\nUnion is to act: Play a card.\n"));
    ck_assert(!says(state, 1, "bombard") && !says(state, WG_SPECTATOR, "bombard"));
    ck_assert(says(state, WG_REFEREE, "bombard") && says(state, WG_REFEREE, "leadership"));
    free(text);
    wg_state_free(state);
}

TEST(a_roll_and_the_end_are_told_without_choices)
{
    static const char *const turn[] = {"play probe-centre", "order 12,4", "done", "done",
                                       "battle 12,4"};
    wg_state *state = dealt(rules_from_text(skirmish));
    for (int at = 0; at < COUNT_OF(turn); at++)
        play(state, turn[at]);
    ck_assert(says(state, 0, "You are to act, with 12,4 selected: Choose the target."));
    play(state, "target 13,3");
    ck_assert(says(state, 1, "\nAttacker and target: 12,4 13,3\nDice to roll: 4 battle\n"));
    ck_assert(says(state, 1, "\nChance is to act"));
    check_words(state, WG_REFEREE, 2500);

    play(state, "roll cavalry cavalry cavalry flag");
    ck_assert(says(state, 1, "\nUnion wins on turn 1. Score: Union 1, Confederate 0.\n"));
    ck_assert(says(state, 1, "\nConfederate pieces: none\n"));
    check_words(state, 0, 2500);
    wg_state_free(state);
}

TEST(a_variants_step_names_its_piece_and_a_facing_is_told)
{
    wg_state *state = game_of(rules_from_spec("battle-cry+facing"), 0);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    ck_assert(says(state, 0, "\ninfantry 4 facing ne at 4,6 1,7"));
    while (strncmp(wg_state_prompt(state, 0), "Choose the side", 15) != 0)
        ck_assert_int_eq(play_randomly(state, &rng, 1), 1);
    ck_assert(says(state, 0, " selected: Choose the side"));
    wg_state_free(state);
}

TEST(a_crowded_board_gives_letters_to_states_and_explains_them)
{
    wg_state *state = game_of(rules_from_spec("battle-cry:seven-days+stevenson"), EVERY_STEP);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    play(state, "draw all-out-offensive");
    while (wg_state_player(state) == WG_CHANCE)
        play_randomly(state, &rng, 1);
    play(state, "play all-out-offensive");
    for (int32_t viewer = 0; viewer < VIEWERS; viewer++)
        check_words(state, viewer, 2500);
    ck_assert(says(state, 1, "\ngeneral at 12,2 (AB) 32,2 (AB) 38,2 (woods, AB)"));
    ck_assert(says(state, 1, "\nEach capital is a state: A ordered, B may-move, C may-battle.\n"));
    wg_state_free(state);
}

/* Its first field has the name of one that a shipped variant keeps to itself. */
TEST(a_callers_variant_is_told_with_its_fields_but_not_its_secrets)
{
    static const wg_field fields[] = {
        {.size = sizeof(wg_field), .name = "scouted", .max = 9, .initial = 3},
        {.size = sizeof(wg_field), .name = "deck", .max = 1, .value_names = "dry wet"},
        {.size = sizeof(wg_field),
         .name = "spies",
         .scope = WG_PER_SIDE,
         .max = 9,
         .initial = 7,
         .flags = WG_FIELD_SECRET}};
    const wg_variant variant = {.size = sizeof variant,
                                .game = "battle-cry",
                                .name = "x-weather",
                                .summary = "It may rain.",
                                .fields = fields,
                                .field_count = COUNT_OF(fields)};
    wg_state *state = game_of(rules_with_variant("battle-cry:picket-duel+x-weather", &variant), 0);
    ck_assert(says(state, 0, "\nVariants: x-weather\n"));
    ck_assert(says(state, 0, "\nx-weather: It may rain.\n"));
    ck_assert(says(state, 0, "\nscouted: 3\ndeck: dry\nspies: 7 ?\n"));
    ck_assert(says(state, 1, "\nspies: ? 7\n"));
    wg_state_free(state);
}

/* W-77: without it, 0 less 40 is not the margin. */
TEST(a_handicap_is_told_with_the_margin)
{
    wg_state *state = game_of(rules_from_spec("1815:waterloo"), 0);
    char *text = words_of(state, 0);
    require_in(text, "a handicap of -20.\n");
    require_in(text, "\nMargin: -60 ");
    require_in(text, "Handicap: -20, ");
    free(text);
    wg_state_free(state);
}

TEST(a_campaign_is_told_by_stacks_with_its_objectives_and_the_ground_nearby)
{
    wg_state *state = game_of(rules_from_spec("1815:quatre-bras"), 0);
    play(state, "move F2-1");
    char *text = words_of(state, 0);
    require_in(text, "\n1848: F2-1 infantry 8-3-0 (out-of-command, moved, selected)");
    require_in(
        text,
        "\nObjectives: Quatre Bras 1938 (town, partial-high-ground, worth 15, held by Allied)");
    require_in(text, "\ninfantry: 8 MP\n");
    require_in(text, "Score: French 0, Allied 15.");
    require_in(text, "\nMargin: -15 ");
    require_in(text, " of 1848 is clear, except");
    require_in(text, "\nroad along: ");
    REQUIRE(strstr(text, "1848-1847") != NULL || strstr(text, "1847-1848") != NULL, "%s", text);
    free(text);
    wg_state_free(state);

    state = game_of(rules_from_spec("1776:campaign"), 0);
    ck_assert(says(state, 0, "British wins after any turn by holding 20 strategic towns."));
    ck_assert(says(state, 0, "\n26,28 New York: hidden stack\n"));
    ck_assert(!says(state, 1, "hidden stack"));
    wg_state_free(state);
}

TEST(what_a_player_needs_is_not_cut_to_fit)
{
    char *scenario = formatted("%s", skirmish);
    for (int x = 0; x <= 24; x += 2)
        append(&scenario, "objective union %d,0\nplace %d,0 \"%0200d\"\n", x, x, x);
    wg_state *state = dealt(rules_from_text(scenario));
    char *text = words_of(state, 0);
    ck_assert_uint_gt(strlen(text), 2500);
    require_in(text, "00024 24,0 (for Union)\n");
    check_words(state, 0, SIZE_MAX);
    free(text);
    free(scenario);
    wg_state_free(state);
}

TEST(words_fail_cleanly_when_memory_runs_out)
{
    wg_error err;
    counting_allocator memory;
    counting_allocator_init(&memory);
    wg_rules *rules;
    REQUIRE_OK(try_rules("battle-cry:seven-days", NULL, &memory.allocator, &rules, &err));
    wg_state *state = game_of(rules, 0);
    const long before = memory.calls;
    const long live = memory.live;
    free(words_of(state, 0));
    for (long call = memory.calls - before; call > 0; call--) {
        char text[8];
        memory.refused_call = memory.calls + call;
        ck_assert_uint_eq(wg_state_text(state, 0, text, sizeof text, &err), 0);
        ck_assert_str_eq(text, "");
        ck_assert(err.status == WG_ERROR_MEMORY || err.status == WG_ERROR_VARIANT);
        ck_assert_int_eq(memory.live, live);
    }
    wg_state_free(state);
}
