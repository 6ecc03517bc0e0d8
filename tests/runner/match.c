/* Conditions on JSON: a path, an optional verb, and the values that should be found there. */
#include "runner/runner.h"

int32_t viewer_named(const wg_rules *rules, const char *word)
{
    for (int32_t player = 0; player < 2; player++)
        if (same_name(word, wg_rules_side_name(rules, player)))
            return player;
    if (same_name(word, "spectator"))
        return WG_SPECTATOR;
    return same_name(word, "referee") ? WG_REFEREE : WG_INVALID;
}

static bool holds_cells(const char *key)
{
    static const char *const keys[] = {"cell", "cells", "from", "to", "path"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

/* JSON gives cells and sides as numbers, where a case names them. Some maps have labels such as
   1010, so a word that is both a label and a number is read by the key. */
static bool integer_is(const wg_rules *rules, const char *key, json_int_t value, const char *word)
{
    long number;
    bool numeric = is_number(word, &number);
    if (numeric && !holds_cells(key))
        return value == number;
    int32_t cell = wg_rules_cell_named(rules, word);
    if (cell != WG_INVALID)
        return value == cell;
    if (numeric)
        return value == number;
    return value >= 0 && value == viewer_named(rules, word);
}

static bool value_is(const wg_rules *rules, const char *key, const json_t *value, const char *word)
{
    const char *label = wg_rules_cell_label(rules, wg_rules_cell_named(rules, word));
    if (json_is_string(value))
        return same_name(json_string_value(value), word) ||
               (label != NULL && same_name(json_string_value(value), label));
    if (json_is_integer(value))
        return integer_is(rules, key, json_integer_value(value), word);
    if (json_is_boolean(value))
        return same_name(word, json_is_true(value) ? "true" : "false");
    return json_is_null(value) && same_name(word, "null");
}

/* ---- Paths. Each function returns a new reference, or NULL if the path leads nowhere. ------- */

static json_t *member(json_t *json, const char *key)
{
    long index;
    if (!json_is_array(json))
        return json_incref(json_object_get(json, key));
    if (strcmp(key, "count") == 0)
        return json_integer((json_int_t)json_array_size(json));
    if (is_number(key, &index))
        return json_incref(json_array_get(json, (size_t)index));

    json_t *column = json_array();
    for (size_t i = 0; i < json_array_size(json); i++)
        json_array_append(column, json_object_get(json_array_get(json, i), key));
    if (json_array_size(column) > 0 || json_array_size(json) == 0)
        return column;
    json_decref(column);
    return NULL;
}

/* The elements for which "key=value" holds. */
static json_t *filtered(const wg_rules *rules, json_t *json, char *filter)
{
    char *value = strchr(filter, '=');
    if (!value || !json_is_array(json))
        return NULL;
    *value++ = '\0';

    json_t *kept = json_array();
    for (size_t i = 0; i < json_array_size(json); i++) {
        json_t *element = json_array_get(json, i);
        if (value_is(rules, filter, json_object_get(element, filter), value))
            json_array_append(kept, element);
    }
    return kept;
}

enum {
    KEY_SIZE = 64
};

/* Follows a path, and leaves its last key in `key`. */
static json_t *follow(const wg_rules *rules, json_t *json, const char *path, char *key)
{
    json = json_incref(json);
    while (json && *path) {
        bool is_filter = *path == '[';
        path += is_filter;
        int length = (int)strcspn(path, is_filter ? "]" : ".[");
        char *part = formatted("%.*s", length, path);
        path += length;
        path += *path == ']';
        path += *path == '.';

        json_t *next = is_filter ? filtered(rules, json, part) : member(json, part);
        if (!is_filter)
            (void)snprintf(key, KEY_SIZE, "%s", part);
        json_decref(json);
        json = next;
        free(part);
    }
    return json;
}

/* ---- Conditions ----------------------------------------------------------------------------- */

/* Removes from `list` one element for each value that it holds, and counts them. */
static int strike_out(const wg_rules *rules, const char *key, json_t *list, words values)
{
    int struck = 0;
    for (int v = 0; v < values.count; v++) {
        for (size_t i = 0; i < json_array_size(list); i++) {
            if (value_is(rules, key, json_array_get(list, i), values.at[v])) {
                json_array_remove(list, i);
                struck++;
                break;
            }
        }
    }
    return struck;
}

static bool compare(table *game, const char *key, json_t *value, words rest)
{
    if (take_if(&rest, "absent"))
        return rest.count == 0 ? !value : fail_case(game, "nothing may follow \"absent\"");

    bool has = take_if(&rest, "has");
    bool lacks = !has && take_if(&rest, "lacks");
    bool says = !has && !lacks && take_if(&rest, "says");
    if (rest.count == 0)
        return fail_case(game, "a condition needs a path and a value");
    if (!value)
        return false;
    if (says) {
        char *phrase = joined(rest);
        bool said = json_is_string(value) && strstr(json_string_value(value), phrase);
        free(phrase);
        return said;
    }

    json_t *list = json_is_array(value) ? json_copy(value) : json_pack("[O]", value);
    int struck = strike_out(wg_state_rules(game->state), key, list, rest);
    size_t left = json_array_size(list);
    json_decref(list);
    return lacks ? struck == 0 : struck == rest.count && (has || left == 0);
}

static bool meets_one(table *game, json_t *json, words condition, char **found)
{
    char key[KEY_SIZE] = "";
    const char *path = take_word(&condition);
    json_t *value = follow(wg_state_rules(game->state), json, path, key);
    bool met = compare(game, key, value, condition);

    char *text = value ? json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT) : NULL;
    append(found, "\n    %s is %.500s", path, text ? text : "absent");
    free(text);
    json_decref(value);
    return met;
}

bool meets(table *game, json_t *json, words conditions, char **found)
{
    bool met = true;
    do
        met &= meets_one(game, json, take_until(&conditions, "and"), found);
    while (conditions.count > 0);
    return met;
}
