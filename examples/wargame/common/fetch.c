#include "common/fetch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wargame/ai.h>
#include <wargame/draw.h>
#include <wargame/variant.h>

#include "common/support.h"

/* Asks a text call for its length, then for its text. */
#define FETCH(text, call, ...)                                                                     \
    do {                                                                                           \
        size_t capacity = call(__VA_ARGS__, NULL, 0) + 1;                                          \
        (text) = allocate(capacity, 1);                                                            \
        call(__VA_ARGS__, (text), capacity);                                                       \
    } while (0)

/* The length of the JSON escape at `text` if it stands for a control character, else 0. */
static size_t escaped_control_length(const char *text)
{
    if (text[0] != '\\')
        return 0;
    if (text[1] && strchr("bfnrt", text[1]))
        return 2;
    return strncmp(text, "\\u00", 4) == 0 && strchr("01789", text[4]) ? 6 : 0;
}

/* Done before parsing, so that no key or value can be missed. */
static void sanitize_json(char *text)
{
    char *out = text;
    while (*text) {
        size_t length = (unsigned char)*text < ' ' ? 0 : control_length(text);
        length += escaped_control_length(text);
        if (length) {
            *out++ = '?';
            text += length;
            continue;
        }
        if (text[0] == '\\' && text[1])
            *out++ = *text++;
        *out++ = *text++;
    }
    *out = '\0';
}

static json_t *parse_and_free(char *text, enum audience audience)
{
    if (audience == FOR_PEOPLE)
        sanitize_json(text);
    json_t *value = json_loads(text, 0, NULL);
    free(text);
    return value;
}

json_t *fetch_catalog(const wg_builder *builder)
{
    char *text;
    FETCH(text, wg_builder_catalog, builder);
    return or_exit(parse_and_free(text, FOR_PROGRAMS));
}

json_t *fetch_description(const wg_rules *rules)
{
    char *text;
    FETCH(text, wg_rules_describe, rules);
    return parse_and_free(text, FOR_PEOPLE);
}

json_t *fetch_summary(const wg_study *study, int row)
{
    char *text;
    FETCH(text, wg_study_summary, study, row);
    return parse_and_free(text, FOR_PEOPLE);
}

json_t *fetch_ladder(const wg_rules *rules, const wg_match *terms, const char *const *bots,
                     int count, const wg_match_game *games)
{
    size_t capacity = wg_tournament_summary(rules, terms, bots, count, games, NULL, 0, NULL) + 1;
    char *text = allocate(capacity, 1);
    wg_tournament_summary(rules, terms, bots, count, games, text, capacity, NULL);
    return parse_and_free(text, FOR_PEOPLE);
}

json_t *fetch_event(const wg_record *record, int viewer, int index, enum audience audience)
{
    char *text;
    FETCH(text, wg_record_event, record, viewer, index);
    return parse_and_free(text, audience);
}

json_t *fetch_view(const wg_state *state, int viewer, enum audience audience)
{
    char *text;
    FETCH(text, wg_state_view, state, viewer);
    json_t *view = parse_and_free(text, audience);
    if (!view)
        fail("cannot view the position: a variant failed, or memory ran out");
    return view;
}

char *fetch_words(const wg_state *state, int viewer)
{
    wg_error err;
    size_t length = wg_state_text(state, viewer, NULL, 0, &err);
    char *text = allocate(length + 1, 1);
    if (length > 0 && wg_state_text(state, viewer, text, length + 1, &err) > 0)
        return text;
    free(text);
    fail("%s", err.message);
    return NULL;
}

json_t *fetch_answer(const wg_state *state, int viewer, const char *question, wg_error *err)
{
    size_t length = wg_state_query(state, viewer, question, NULL, 0, err);
    if (length == 0)
        return NULL;
    char *text = allocate(length + 1, 1);
    wg_state_query(state, viewer, question, text, length + 1, err);
    return or_exit(parse_and_free(text, FOR_PEOPLE));
}

json_t *fetch_odds(const wg_state *state, wg_action action, const wg_odds_settings *summary,
                   enum audience audience, wg_error *err)
{
    /* Computing odds is slow, so start with a large buffer to avoid a second call. */
    for (size_t capacity = 1 << 22;;) {
        char *text = allocate(capacity, 1);
        size_t length = summary ? wg_state_odds_summary(state, action, summary, text, capacity, err)
                                : wg_state_odds(state, action, text, capacity, err);
        if (length > 0 && length < capacity)
            return or_exit(parse_and_free(text, audience));
        free(text);
        if (length == 0)
            return NULL;
        capacity = length + 1;
    }
}

char *fetch_rule(const wg_rules *rules, const wg_builder *builder, const char *id)
{
    char *text;
    if (rules)
        FETCH(text, wg_rules_rule_text, rules, id);
    else
        FETCH(text, wg_builder_rule_text, builder, id);
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == '\n')
        text[--length] = '\0';
    if (length > 0)
        return text;
    free(text);
    return NULL;
}

char *fetch_scenario(const wg_rules *rules)
{
    char *text;
    FETCH(text, wg_rules_scenario_text, rules);
    return text;
}

char *fetch_position(const wg_state *state)
{
    char *text;
    FETCH(text, wg_state_save, state);
    return text;
}

char *fetch_record(const wg_record *record)
{
    char *text;
    FETCH(text, wg_record_save, record);
    return text;
}

char *fetch_action(const wg_record *record, int index)
{
    char *text;
    FETCH(text, wg_record_action_text, record, index);
    sanitize(text);
    return text;
}

const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

int number_at(const json_t *object, const char *key, int otherwise)
{
    const json_t *value = json_object_get(object, key);
    return json_is_integer(value) ? (int)json_integer_value(value) : otherwise;
}

static void append_value(char **text, const json_t *value)
{
    if (json_is_string(value)) {
        append(text, "%s", json_string_value(value));
    } else if (json_is_boolean(value)) {
        append(text, "%s", json_is_true(value) ? "yes" : "no");
    } else if (value) {
        char *json = or_exit(json_dumps(value, JSON_ENCODE_ANY));
        append(text, "%s", json);
        free(json);
    }
}

char *value_as_text(const json_t *value)
{
    char *text = allocate(1, 1);
    if (!json_is_array(value))
        append_value(&text, value);
    for (size_t i = 0; i < json_array_size(value); i++) {
        /* Labels such as 12,4 are clearer without more commas. */
        const char *word = json_string_value(json_array_get(value, i));
        if (i > 0)
            append(&text, "%s", word && strchr(word, ',') && !strchr(word, ' ') ? " " : ", ");
        append_value(&text, json_array_get(value, i));
    }
    return text;
}

void print_json(json_t *value)
{
    json_dumpf(or_exit(value), stdout, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(value);
}
