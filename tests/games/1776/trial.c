#include "games/1776/trial.h"

#include <stdarg.h>

ar_trial ar_set_up(const char *lines, ...)
{
    char added[2000];
    va_list arguments;
    va_start(arguments, lines);
    (void)vsnprintf(added, sizeof added, lines, arguments);
    va_end(arguments);
    set_context("%s", added);

    char *text = read_file("tests/cases/1776/base.txt");
    append(&text, "%s\n", added);
    ar_trial trial = {.rules = rules_from_text(text), .events = json_array()};
    trial.state = new_state(trial.rules, 1, WG_EXPLICIT_CHANCE);
    free(text);
    return trial;
}

void ar_clear_away(ar_trial *trial)
{
    json_decref(trial->events);
    wg_state_free(trial->state);
    wg_rules_free(trial->rules);
}

static void hear(void *events, const char *json, size_t length)
{
    json_array_append_new(events, json_loadb(json, length, 0, NULL));
}

void ar_play(ar_trial *trial, const char *action, ...)
{
    char text[ACTION_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, action);
    (void)vsnprintf(text, sizeof text, action, arguments);
    va_end(arguments);

    wg_error err;
    REQUIRE_OK(wg_state_apply_and_listen(trial->state, action_named(trial->state, text), WG_REFEREE,
                                         hear, trial->events, &err));
}

const json_t *ar_event(const ar_trial *trial, const char *type)
{
    for (size_t i = 0; i < json_array_size(trial->events); i++)
        if (strcmp(string_at(json_array_get(trial->events, i), "type"), type) == 0)
            return json_array_get(trial->events, i);
    fail_at(__FILE__, __LINE__, "no %s event was heard", type);
}

int ar_count(const json_t *view, int side, const char *kind)
{
    const json_t *pieces = json_object_get(view, "pieces");
    int count = 0;
    for (size_t i = 0; i < json_array_size(pieces); i++) {
        const json_t *piece = json_array_get(pieces, i);
        if (integer_at(piece, "side") == side && strcmp(string_at(piece, "kind"), kind) == 0)
            count += integer_at(piece, "strength");
    }
    return count;
}
