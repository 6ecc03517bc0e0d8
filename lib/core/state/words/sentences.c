#include "core/state/words/sentences.h"

#include <string.h>

const char *wgi_place_name(const wg_rules *rules, int32_t cell)
{
    const char *label = wg_rules_cell_label(rules, cell);
    const char *name = label != NULL && rules->game->place_name != NULL
                           ? rules->game->place_name(rules, cell)
                           : NULL;
    return name != NULL ? name : label;
}

const char *wgi_compass_point(const wg_rules *rules, int32_t direction)
{
    static const char *const letters[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    static const char *const points[] = {"north", "north-east", "east", "south-east",
                                         "south", "south-west", "west", "north-west"};
    const char *name = rules->grid.direction_names[direction];
    return points[wgi_find_name(name, letters, WGI_COUNT(letters))];
}

void wgi_write_spaced(wgi_writer *out, const char *id)
{
    for (const char *at = id; *at != '\0'; at++)
        wgi_write_bytes(out, *at == '-' && at > id ? " " : at, 1);
}

static void write_modifiers(wgi_writer *out, const wg_value *values, int32_t count)
{
    const char *joint = "";
    for (const wg_value *value = values; value < values + count; value++) {
        if (value->type == WG_VALUE_MODIFIER) {
            wgi_writef(out, "%s%+d %s", joint, (int)value->number, value->text);
            joint = ", ";
        }
    }
}

void wgi_write_name(wgi_writer *out, const wg_rules *rules, const char *key, const char *text)
{
    const int32_t direction =
        strcmp(key, "direction") == 0 || strcmp(key, "facing") == 0
            ? wgi_find_name(text, rules->grid.direction_names, rules->grid.directions)
            : -1;
    if (direction >= 0)
        wgi_write(out, wgi_compass_point(rules, direction));
    else if (rules->game->write_name == NULL || !rules->game->write_name(rules, key, text, out))
        wgi_write(out, text);
}

static void write_value(wgi_writer *out, const wg_rules *rules, const wg_value *value)
{
    const char *text = value->type == WG_VALUE_CELL   ? wgi_place_name(rules, value->number)
                       : value->type == WG_VALUE_SIDE ? wg_rules_side_name(rules, value->number)
                                                      : value->text;
    if (value->type == WG_VALUE_NUMBER)
        wgi_write_int(out, value->number);
    else if (value->type == WG_VALUE_TEXT && text != NULL)
        wgi_write_name(out, rules, value->key, text);
    else
        wgi_write(out, text != NULL ? text : "none");
}

/* Whether `text` starts with "{key}". */
static bool starts_with_key(const char *text, const char *key)
{
    const size_t length = strlen(key);
    return text[0] == '{' && strncmp(text + 1, key, length) == 0 && text[length + 1] == '}';
}

void wgi_write_sentence(wgi_writer *out, const wg_rules *rules, const char *sentence,
                        const wg_value *values, int32_t count)
{
    while (*sentence != '\0') {
        int32_t at = 0;
        while (at < count && !starts_with_key(sentence, values[at].key))
            at++;

        size_t length = strcspn(sentence, "}") + 1;
        if (at < count) {
            write_value(out, rules, &values[at]);
        } else if (starts_with_key(sentence, "modifiers")) {
            write_modifiers(out, values, count);
        } else {
            length = 1 + strcspn(sentence + 1, "{");
            wgi_write_bytes(out, sentence, length);
        }
        sentence += length;
    }
}
