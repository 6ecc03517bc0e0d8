/* Views and events have the one shape of wargame-json(5), and agree with the calls. */
#include "conformance/conformance.h"

/* Requires an object to fit a format of json_unpack. Each argument is a key. */
#define REQUIRE_SHAPE(json, ...)                                                                   \
    do {                                                                                           \
        json_error_t error;                                                                        \
        REQUIRE(json_unpack_ex(json, &error, JSON_VALIDATE_ONLY, __VA_ARGS__) == 0, "%s: %.300s",  \
                error.text, json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY));                     \
    } while (0)

/* Requires that a key, if it is there and not null, holds a number from 0 to `count` - 1. */
static void require_index(const json_t *object, const char *key, int32_t count)
{
    json_t *value = json_object_get(object, key);
    json_int_t index = json_integer_value(value);
    REQUIRE(!value || json_is_null(value) ||
                (json_is_integer(value) && index >= 0 && index < count),
            "\"%s\" is out of range in %.300s", key, json_dumps(object, JSON_COMPACT));
}

static void require_strings(const json_t *object, const char *key)
{
    json_t *list = json_object_get(object, key);
    REQUIRE(!list || json_is_array(list), "\"%s\" is not an array", key);
    for (size_t i = 0; i < json_array_size(list); i++)
        REQUIRE(json_is_string(json_array_get(list, i)), "\"%s\" holds more than strings", key);
}

static void check_board(const wg_rules *rules, json_t *view)
{
    json_t *board = json_object_get(view, "board");
    json_t *directions = json_object_get(board, "directions");
    const char *shape = string_at(board, "shape");
    bool hexes = strcmp(shape, "hex-pointy") == 0 || strcmp(shape, "hex-flat") == 0;
    REQUIRE(hexes || strcmp(shape, "square") == 0, "the board's shape is \"%s\"", shape);
    require_strings(board, "directions");
    REQUIRE(json_array_size(directions) >= 4, "the board has too few directions");

    size_t i;
    json_t *item;
    int32_t cells = wg_rules_cell_count(rules);
    REQUIRE(json_array_size(json_object_get(view, "cells")) == (size_t)cells, "cells are missing");
    json_array_foreach (json_object_get(view, "cells"), i, item) {
        REQUIRE_SHAPE(item, "{s:i s:s s:i s:i s:s}", "id", "label", "x", "y", "terrain");
        REQUIRE(integer_at(item, "id") == (int)i &&
                    strcmp(string_at(item, "label"), wg_rules_cell_label(rules, (int32_t)i)) == 0,
                "cell %zu has the wrong id or label", i);
        require_strings(item, "features");
        require_strings(item, "zones");
        require_index(item, "owner", 2);
    }
    json_array_foreach (json_object_get(view, "edges"), i, item) {
        REQUIRE_SHAPE(item, "{s:i s:s s:s}", "cell", "direction", "kind");
        require_index(item, "cell", cells);
        REQUIRE(contains(directions, string_at(item, "direction")), "an edge has no direction");
    }
}

static void check_pieces(const wg_rules *rules, json_t *view)
{
    json_t *pieces = json_object_get(view, "pieces");
    size_t i;
    json_t *piece;
    json_array_foreach (pieces, i, piece) {
        REQUIRE_SHAPE(piece, "{s:i s:i s:s s:o s?i s?i s?b s?{}}", "id", "side", "kind", "cell",
                      "strength", "full", "hidden", "fields");
        require_index(piece, "side", 2);
        require_index(piece, "cell", wg_rules_cell_count(rules));
        require_strings(piece, "marks");
        for (size_t before = 0; before < i; before++)
            REQUIRE(integer_at(json_array_get(pieces, before), "id") != integer_at(piece, "id"),
                    "two pieces have id %d", integer_at(piece, "id"));
    }
}

static void check_hands(json_t *view)
{
    size_t i;
    json_t *hand;
    json_array_foreach (json_object_get(view, "hands"), i, hand) {
        json_t *cards = json_object_get(hand, "cards");
        size_t count = (size_t)integer_at(hand, "count");
        REQUIRE_SHAPE(hand, "{s:i s:i}", "side", "count");
        require_index(hand, "side", 2);
        require_strings(hand, "cards");
        require_strings(hand, "known");
        REQUIRE(!cards || json_array_size(cards) == count, "a hand's count is not its cards'");
        REQUIRE(json_array_size(json_object_get(hand, "known")) <= count, "too much is known");
    }
}

/* Each action has words of its own for a button. */
static void check_labels(const json_t *listed)
{
    json_t *seen = json_object();
    size_t i;
    json_t *entry;
    json_array_foreach (listed, i, entry) {
        REQUIRE_SHAPE(entry, "{s:s s?s s?s s?s}", "label", "hint", "warning", "ends");
        const char *label = string_at(entry, "label");
        REQUIRE(*label != '\0' && !(*label >= 'a' && *label <= 'z') &&
                    label[strlen(label) - 1] != '.',
                "\"%s\" has the label \"%s\"", string_at(entry, "text"), label);
        REQUIRE(!json_object_get(seen, label), "two actions have the label \"%s\"", label);
        json_object_set_new(seen, label, json_null());
    }
    json_decref(seen);
}

static void check_legal(const wg_state *state, int32_t viewer, json_t *view)
{
    json_t *listed = json_object_get(view, "legal");
    int32_t player = wg_state_player(state);
    if (viewer != player && viewer != WG_REFEREE) {
        REQUIRE(json_array_size(listed) == 0, "viewer %d sees another's actions", viewer);
        return;
    }
    if (player == WG_CHANCE && json_array_size(listed) == 0)
        return;

    int32_t count;
    wg_action *legal = legal_actions(state, &count);
    REQUIRE(json_array_size(listed) == (size_t)count, "the view lists other actions");
    for (int32_t i = 0; i < count; i++) {
        json_t *entry = json_array_get(listed, (size_t)i);
        char text[ACTION_TEXT_SIZE];
        wg_state_action_text(state, legal[i], text, sizeof text);
        REQUIRE(integer_at(entry, "action") == legal[i] &&
                    strcmp(string_at(entry, "text"), text) == 0,
                "the view lists \"%s\" for \"%s\"", string_at(entry, "text"), text);
        require_index(entry, "cell", wg_rules_cell_count(wg_state_rules(state)));
    }
    check_labels(listed);
    free(legal);
}

static void check_standing(const wg_state *state, json_t *view)
{
    static const char *const endings[] = {"playing", "won", "drawn", "cut-short"};
    json_t *winner = json_object_get(view, "winner");
    REQUIRE(integer_at(view, "player") == wg_state_player(state), "the view has another player");
    REQUIRE(strcmp(string_at(view, "ending"), endings[wg_state_ending(state)]) == 0,
            "the view's ending is \"%s\"", string_at(view, "ending"));
    for (int32_t side = 0; side < 2; side++) {
        json_t *score = json_array_get(json_object_get(view, "score"), (size_t)side);
        bool named = json_is_integer(winner) && json_integer_value(winner) == side;
        REQUIRE(json_integer_value(score) == wg_state_score(state, side) &&
                    wg_state_score(state, side) >= 0,
                "the score of side %d is negative, or not the view's", side);
        REQUIRE(named == (wg_state_result(state, side) == 1), "the view has another winner");
    }
    if (wg_state_player(state) >= 0)
        REQUIRE(*string_at(view, "step") && *string_at(view, "prompt"), "a decision has no prompt");
}

static void check_view(const wg_state *state, int32_t viewer)
{
    const wg_rules *rules = wg_state_rules(state);
    json_t *view = view_json(state, viewer);
    REQUIRE_SHAPE(view, "{s:s s:s s:s s:s s:i s:[ss!] s:{} s:[] s:[] s:[] s:[]}", "game",
                  "scenario", "title", "spec", "viewer", "sides", "board", "cells", "edges",
                  "pieces", "hands");
    REQUIRE_SHAPE(view, "{s:i s:i s:s s:[] s:[ii!] s:i s:[] s:s s:o s?{} s?{}}", "turn", "active",
                  "phase", "info", "score", "player", "legal", "ending", "winner", "details",
                  "fields");
    REQUIRE(integer_at(view, "viewer") == viewer, "the view is for another viewer");
    REQUIRE(strcmp(string_at(view, "spec"), wg_rules_spec(rules)) == 0, "the view's spec differs");

    size_t i;
    json_t *line;
    json_array_foreach (json_object_get(view, "info"), i, line)
        REQUIRE_SHAPE(line, "{s:s s:s}", "name", "value");
    check_board(rules, view);
    check_pieces(rules, view);
    check_hands(view);
    check_legal(state, viewer, view);
    check_standing(state, view);
    json_decref(view);
}

/* Lays a view over the map, as wargame-json(5) says to. */
static void check_view_without_map(const wg_state *state, int32_t viewer)
{
    char *texts[] = {map_text(wg_state_rules(state)), view_without_map(state, viewer)};
    json_t *joined = parse_json(texts[0]);
    json_t *rest = parse_json(texts[1]);
    size_t i;
    json_t *cell;
    json_array_foreach (json_object_get(rest, "changed-cells"), i, cell)
        json_array_set(json_object_get(joined, "cells"), (size_t)integer_at(cell, "id"), cell);
    json_array_extend(json_object_get(joined, "edges"), json_object_get(rest, "added-edges"));
    json_object_del(rest, "changed-cells");
    json_object_del(rest, "added-edges");
    json_object_update(joined, rest);

    json_t *whole = view_json(state, viewer);
    json_t *piece;
    json_array_foreach (json_object_get(whole, "pieces"), i, piece) {
        json_object_del(piece, "notes");
        json_object_del(piece, "short-title");
    }
    REQUIRE(json_equal(joined, whole), "the map and the rest do not make viewer %d's view", viewer);
    json_decref(whole);
    json_decref(rest);
    json_decref(joined);
    free(texts[0]);
    free(texts[1]);
}

void check_views(trial *t, const wg_state *state)
{
    for (int32_t viewer = 0; viewer < VIEWERS; viewer++)
        check_view(state, viewer);
    check_view_without_map(state, wg_rng_below(&t->rng, VIEWERS));
    check_wording(state);
}

void check_event(trial *t, const char *text)
{
    json_t *event = parse_json(text);
    REQUIRE_SHAPE(event, "{s:s s:[] s:s s?[]}", "type", "rules", "text", "modifiers");
    REQUIRE(*string_at(event, "type") && *string_at(event, "text"), "an event is blank: %s", text);
    require_strings(event, "rules");
    require_index(event, "side", 2);
    static const char *const cell_keys[] = {"cell", "from", "to"};
    for (int key = 0; key < COUNT_OF(cell_keys); key++)
        require_index(event, cell_keys[key], wg_rules_cell_count(t->rules));

    size_t i;
    json_t *item;
    json_array_foreach (json_object_get(event, "rules"), i, item)
        require_known_rule(t, json_string_value(item), text);
    json_array_foreach (json_object_get(event, "modifiers"), i, item) {
        REQUIRE_SHAPE(item, "{s:s s:s s:i}", "rule", "text", "value");
        require_known_rule(t, string_at(item, "rule"), text);
    }
    check_event_wording(event);
    json_decref(event);
}
