#include "render/terminal/events.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/fetch.h"
#include "common/terminal.h"

static void print_rule_ids(struct flow *flow, const json_t *rules)
{
    char *ids = value_as_text(rules);
    if (*ids)
        flow_item(flow, " ", "%s[%s]%s", faint(), ids, plain());
    flow_end(flow);
    free(ids);
}

void print_modifiers(const json_t *modifiers, int most)
{
    for (size_t i = 0; i < json_array_size(modifiers); i++) {
        if ((int)i + 1 >= most && i + 1 < json_array_size(modifiers)) {
            put_line("       and %zu more modifiers", json_array_size(modifiers) - i);
            return;
        }
        const json_t *modifier = json_array_get(modifiers, i);
        struct flow flow = {.indent = 7};
        flow_item(&flow, "", "   %+3d", number_at(modifier, "value", 0));
        flow_words(&flow, text_at(modifier, "text"));
        print_rule_ids(&flow, json_object_get(modifier, "rule"));
    }
}

/* The id of the cell where an event happens, or -1. */
static int cell_of(const json_t *event)
{
    return number_at(event, "to", number_at(event, "cell", -1));
}

void print_event(const json_t *event)
{
    bool heading = strcmp(text_at(event, "type"), "turn") == 0;
    struct flow flow = {.indent = 4};
    if (heading) {
        flow_item(&flow, "", "%s%s%s", bold(), text_at(event, "text"), plain());
    } else {
        flow_item(&flow, "", " ");
        flow_words(&flow,
                   text_at(event, json_object_get(event, "bare-text") ? "bare-text" : "text"));
    }
    print_rule_ids(&flow, heading ? NULL : json_object_get(event, "rules"));
}

/* One hex of a longer move, whose text is "... from 0101 to 0102." */
static bool is_step(const json_t *event)
{
    return strcmp(text_at(event, "type"), "moved") == 0 && json_object_get(event, "left");
}

/* What follows the last " to" of a sentence, or NULL. */
static const char *destination_in(const char *text)
{
    const char *last = NULL;
    while ((text = strstr(text, " to ")) != NULL)
        last = text += strlen(" to");
    return last;
}

/* Adds a piece's next step to the sentence of those before it. */
static bool join_step(json_t *move, const json_t *next)
{
    const char *so_far = text_at(move, "text");
    const char *hex = destination_in(text_at(next, "text"));
    if (!is_step(move) || !is_step(next) || !*so_far || !hex ||
        number_at(move, "piece", -1) != number_at(next, "piece", -2))
        return false;
    char *text = formatted("%.*s,%s", (int)strlen(so_far) - 1, so_far, hex);
    json_object_set_new(move, "text", json_string(text));
    free(text);
    return true;
}

/* Prints an event with its modifiers, and frees it. NULL is ignored. */
static void print_and_free(json_t *event)
{
    if (event)
        print_event(event);
    print_modifiers(json_object_get(event, "modifiers"), INT_MAX);
    json_decref(event);
}

void print_events(const wg_record *record, int viewer, int first)
{
    int count = wg_record_event_count(record, viewer);
    json_t *pending = NULL;
    for (int index = first; index < count; index++) {
        json_t *event = fetch_event(record, viewer, index, FOR_PEOPLE);
        if (join_step(pending, event)) {
            json_decref(event);
            continue;
        }
        print_and_free(pending);
        pending = event;
    }
    print_and_free(pending);
}

static void print_headline(const json_t *event)
{
    char *line = formatted("  %s", text_at(event, "text"));
    put_cut_line(line);
    free(line);
}

void print_headlines(const wg_record *record, int viewer, int first, int most)
{
    json_t *chosen = or_exit(json_array());
    for (int index = first; index < wg_record_event_count(record, viewer); index++) {
        json_t *event = fetch_event(record, viewer, index, FOR_PEOPLE);
        if (index == first || cell_of(event) >= 0)
            json_array_append(chosen, event);
        if ((int)json_array_size(chosen) > most)
            json_array_remove(chosen, 1);
        json_decref(event);
    }
    for (size_t i = 0; i < json_array_size(chosen); i++)
        print_headline(json_array_get(chosen, i));
    json_decref(chosen);
}

/* The last event from `first` on that happens in a cell, for the caller to free; or NULL. */
static json_t *last_event_in_a_cell(const wg_record *record, int viewer, int first)
{
    for (int index = wg_record_event_count(record, viewer) - 1; index >= first; index--) {
        json_t *event = fetch_event(record, viewer, index, FOR_PEOPLE);
        if (cell_of(event) >= 0)
            return event;
        json_decref(event);
    }
    return NULL;
}

/* The last event from `first` on of a type that scores, for the caller to free; or NULL. */
static json_t *last_scoring_event(const wg_record *record, int viewer, int first)
{
    static const char *const types[] = {"eliminated", "captured", "exited", "points", "broken"};
    for (int index = wg_record_event_count(record, viewer) - 1; index >= first; index--) {
        json_t *event = fetch_event(record, viewer, index, FOR_PEOPLE);
        for (int i = 0; i < COUNT(types); i++)
            if (strcmp(text_at(event, "type"), types[i]) == 0)
                return event;
        json_decref(event);
    }
    return NULL;
}

void print_score_change(const wg_record *record, int viewer, int first)
{
    const wg_state *state = wg_record_state(record);
    json_t *event = last_scoring_event(record, viewer, first);
    if (!event)
        event = last_event_in_a_cell(record, viewer, first);
    struct flow flow = {.indent = 6};
    flow_item(&flow, "", "%2d-%-2d", wg_state_score(state, 0), wg_state_score(state, 1));
    flow_words(&flow, text_at(event, "text"));
    flow_end(&flow);
    json_decref(event);
}

int recent_cell(const wg_record *record, int viewer, int first, int otherwise)
{
    json_t *event = last_event_in_a_cell(record, viewer, first);
    int cell = event ? cell_of(event) : otherwise;
    json_decref(event);
    return cell;
}

/* Prints an object on one line, as in "cell: 0102; cost: 2". */
static void print_member(json_t *object)
{
    struct flow flow = {.indent = 4};
    const char *key;
    json_t *value;
    flow_item(&flow, "", " ");
    json_object_foreach (object, key, value) {
        char *words = value_as_text(value);
        flow_item(&flow, flow.column > 1 ? "  " : " ", "%s:", key);
        flow_words(&flow, words);
        free(words);
    }
    flow_end(&flow);
}

void print_answer(json_t *answer)
{
    const char *key;
    json_t *value;
    json_object_foreach (answer, key, value) {
        if (strcmp(key, "modifiers") == 0) {
            print_modifiers(value, INT_MAX);
        } else if (json_is_object(json_array_get(value, 0))) {
            put_line("%s:", key);
            for (size_t i = 0; i < json_array_size(value); i++)
                print_member(json_array_get(value, i));
        } else {
            struct flow flow = {.indent = 2};
            char *words = value_as_text(value);
            flow_item(&flow, "", "%s:", key);
            flow_words(&flow, *words ? words : "none");
            flow_end(&flow);
            free(words);
        }
    }
}
