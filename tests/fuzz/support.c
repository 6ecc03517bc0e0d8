/* Texts, rules and actions for the fuzz targets and the maker of their seeds. */
#include <stdarg.h>

#include "fuzz/fuzz.h"

void fail_at(const char *file, int line, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    fprintf(stderr, "%s:%d: broken property: ", file, line);
    vfprintf(stderr, format, args);
    fputc('\n', stderr);
    va_end(args);
    abort();
}

static char *room_for(size_t length)
{
    char *text = malloc(length + 1);
    REQUIRE(text != NULL, "out of memory");
    text[length] = '\0';
    return text;
}

char *terminated(const void *bytes, size_t length)
{
    return memcpy(room_for(length), bytes, length);
}

char *saved_state(const wg_state *state)
{
    const size_t length = wg_state_save(state, NULL, 0);
    char *text = room_for(length);
    REQUIRE(wg_state_save(state, text, length + 1) == length, "the length changed");
    return text;
}

char *saved_record(const wg_record *record)
{
    const size_t length = wg_record_save(record, NULL, 0);
    char *text = room_for(length);
    REQUIRE(wg_record_save(record, text, length + 1) == length, "the length changed");
    return text;
}

char *scenario_text(const wg_rules *rules)
{
    const size_t length = wg_rules_scenario_text(rules, NULL, 0);
    char *text = room_for(length);
    REQUIRE(wg_rules_scenario_text(rules, text, length + 1) == length, "the length changed");
    return text;
}

const wg_rules *rules_named(const char *spec)
{
    /* Building rules takes far longer than the rest of a run. */
    static struct {
        char *spec;
        wg_rules *rules;
    } kept[256];
    static int32_t next;
    for (int32_t at = 0; at < COUNT_OF(kept) && kept[at].spec != NULL; at++)
        if (strcmp(kept[at].spec, spec) == 0)
            return kept[at].rules;

    wg_rules *rules = NULL;
    if (wg_rules_new(spec, &rules, NULL) != WG_OK)
        return NULL;
    free(kept[next].spec);
    wg_rules_free(kept[next].rules);
    kept[next].spec = terminated(spec, strlen(spec));
    kept[next].rules = rules;
    next = (next + 1) % COUNT_OF(kept);
    return rules;
}

const wg_rules *rules_of(const uint8_t *data, size_t size)
{
    char *text = terminated(data, size);
    char *line = strstr(text, "\nrules ");
    const wg_rules *rules = NULL;
    if (line != NULL && strstr(text, "begin scenario") == NULL) {
        char *spec = line + strlen("\nrules ");
        spec[strcspn(spec, "\n")] = '\0';
        rules = rules_named(spec);
    }
    free(text);
    return rules;
}

wg_action nth_action(const wg_state *state, uint32_t place)
{
    const int32_t count = wg_state_legal(state, NULL, 0);
    REQUIRE(count > 0, "a game that is not over has no legal action");
    wg_action *actions = calloc((size_t)count, sizeof *actions);
    REQUIRE(actions != NULL && wg_state_legal(state, actions, count) == count, "no list");
    const wg_action action = actions[place % (uint32_t)count];
    free(actions);
    return action;
}

void skip_actions(wg_state *state, int32_t count)
{
    wg_rng rng;
    wg_error err;
    wg_rng_seed(&rng, wg_state_hash(state));
    for (; count > 0 && wg_state_player(state) != WG_GAME_OVER; count--)
        REQUIRE_OK(wg_state_apply(state, nth_action(state, (uint32_t)wg_rng_next(&rng)), &err));
}
