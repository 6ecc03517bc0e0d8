/* The library's calls in a form that suits tests: they allocate, and fail the test on error. */
#include <wargame/ai.h>

#include "support/test.h"

const char small_scenario[] = "wargame scenario 1\n"
                              "game battle-cry\n"
                              "name small\n"
                              "title \"A small fight\"\n"
                              "summary \"Five pieces.\"\n"
                              "include tables\n"
                              "south union\n"
                              "first union\n"
                              "hand-size union 4\n"
                              "hand-size confederate 4\n"
                              "victory union 3\n"
                              "victory confederate 3\n"
                              "unit union infantry 12,6\n"
                              "unit union cavalry 14,6\n"
                              "unit confederate infantry 12,4\n"
                              "unit confederate artillery 10,2\n"
                              "general confederate 12,4\n";

/* Most texts fit this, which saves writing each twice. */
enum {
    FIRST_GUESS = 1 << 15
};

/* Returns the whole text of a call that writes to `buf` and `capacity`. */
#define RETURN_TEXT(call)                                                                          \
    size_t capacity = FIRST_GUESS;                                                                 \
    for (char *buf = NULL;;) {                                                                     \
        buf = resize(buf, capacity, 1);                                                            \
        size_t length = (call);                                                                    \
        REQUIRE(length > 0, "%s failed", #call);                                                   \
        if (length < capacity)                                                                     \
            return buf;                                                                            \
        capacity = length + 1;                                                                     \
    }

wg_status try_rules(const char *spec, const char *scenario, const wg_allocator *allocator,
                    wg_rules **out, wg_error *err)
{
    wg_builder *builder = NULL;
    wg_status status = wg_builder_new(allocator, &builder, err);
    if (status == WG_OK && scenario)
        status = wg_builder_set_scenario(builder, scenario, strlen(scenario), err);
    if (status == WG_OK)
        status = wg_builder_build(builder, spec, out, err);
    wg_builder_free(builder);
    return status;
}

wg_rules *rules_from_spec(const char *spec)
{
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE(wg_rules_new(spec, &rules, &err) == WG_OK, "%s: %s", spec, err.message);
    return rules;
}

wg_rules *rules_from_text(const char *scenario)
{
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_rules(NULL, scenario, NULL, &rules, &err));
    return rules;
}

wg_status try_loading(const char *text, size_t length, wg_error *err)
{
    wg_rules *rules = NULL;
    wg_state *state = NULL;
    wg_record *record = NULL;
    int32_t kind;
    wg_status status = wg_text_kind(text, length, &kind, err);
    if (status == WG_OK)
        status = kind == WG_TEXT_SCENARIO   ? wg_builder_load(NULL, text, length, &rules, err)
                 : kind == WG_TEXT_POSITION ? wg_state_load(NULL, text, length, &state, err)
                                            : wg_record_load(NULL, text, length, &record, err);
    REQUIRE((status == WG_OK) == (rules || state || record), "the status belies the handle");
    wg_rules_free(rules);
    wg_state_free(state);
    wg_record_free(record);
    return status;
}

wg_state *new_state(const wg_rules *rules, uint64_t seed, int32_t mode)
{
    wg_state *state = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_new_in_mode(rules, seed, mode, &state, &err));
    return state;
}

wg_state *clone_of(const wg_state *state)
{
    wg_state *clone = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_clone(state, &clone, &err));
    return clone;
}

wg_record *new_record(const wg_rules *rules, uint64_t seed, int32_t mode)
{
    wg_record *record = NULL;
    wg_error err;
    REQUIRE_OK(wg_record_new(rules, seed, mode, &record, &err));
    return record;
}

char *scenario_text(const wg_rules *rules)
{
    RETURN_TEXT(wg_rules_scenario_text(rules, buf, capacity));
}

char *view_text(const wg_state *state, int32_t viewer)
{
    RETURN_TEXT(wg_state_view(state, viewer, buf, capacity));
}

char *saved_state(const wg_state *state)
{
    RETURN_TEXT(wg_state_save(state, buf, capacity));
}

char *saved_record(const wg_record *record)
{
    RETURN_TEXT(wg_record_save(record, buf, capacity));
}

char *exported_record(const wg_record *record, int32_t viewer)
{
    RETURN_TEXT(wg_record_export(record, viewer, buf, capacity, NULL));
}

char *catch_up_text(const wg_record *record, int32_t viewer, int32_t serial)
{
    RETURN_TEXT(wg_record_catch_up(record, viewer, serial, buf, capacity));
}

char *view_without_map(const wg_state *state, int32_t viewer)
{
    RETURN_TEXT(wg_state_view_without_map(state, viewer, buf, capacity));
}

char *map_text(const wg_rules *rules)
{
    RETURN_TEXT(wg_rules_map(rules, buf, capacity));
}

wg_record *loaded_record(const wg_rules *rules, const char *text)
{
    wg_record *record = NULL;
    wg_error err;
    REQUIRE_OK(wg_record_load(rules, text, strlen(text), &record, &err));
    return record;
}

void submit(wg_record *record, int32_t player, const char *move)
{
    wg_error err;
    REQUIRE_OK(wg_record_submit(record, player, wg_record_serial(record, player), move, &err));
}

static char *catalog_text(void)
{
    RETURN_TEXT(wg_catalog(buf, capacity));
}

static char *describe_text(const wg_rules *rules)
{
    RETURN_TEXT(wg_rules_describe(rules, buf, capacity));
}

json_t *parse_json(const char *text)
{
    json_error_t error;
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, &error);
    REQUIRE(json, "bad JSON, %s: %.200s", error.text,
            text + (error.position > 100 ? error.position - 100 : 0));
    return json;
}

static json_t *parse_and_free(char *text)
{
    json_t *json = parse_json(text);
    free(text);
    return json;
}

json_t *catalog_json(void)
{
    return parse_and_free(catalog_text());
}

json_t *describe_json(const wg_rules *rules)
{
    return parse_and_free(describe_text(rules));
}

json_t *view_json(const wg_state *state, int32_t viewer)
{
    return parse_and_free(view_text(state, viewer));
}

json_t *query_json(const wg_state *state, int32_t viewer, const char *question, wg_error *err)
{
    size_t length = wg_state_query(state, viewer, question, NULL, 0, err);
    if (length == 0)
        return NULL;
    char *text = allocate(length + 1, 1);
    wg_state_query(state, viewer, question, text, length + 1, err);
    return parse_and_free(text);
}

const char *string_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

int integer_at(const json_t *object, const char *key)
{
    return (int)json_integer_value(json_object_get(object, key));
}

wg_action *legal_actions(const wg_state *state, int32_t *count)
{
    *count = wg_state_legal(state, NULL, 0);
    REQUIRE(*count >= 0, "the legal actions cannot be counted");
    wg_action *actions = allocate((size_t)*count, sizeof *actions);
    wg_state_legal(state, actions, *count);
    return actions;
}

wg_action random_action(const wg_state *state, wg_rng *rng)
{
    wg_action few[256];
    int32_t count = wg_state_legal(state, few, COUNT_OF(few));
    REQUIRE(count > 0, "there is no legal action");
    int32_t pick = wg_rng_below(rng, count);
    if (pick < COUNT_OF(few))
        return few[pick];

    wg_action *all = legal_actions(state, &count);
    wg_action action = all[pick];
    free(all);
    return action;
}

wg_action action_named(const wg_state *state, const char *text)
{
    wg_action action = 0;
    wg_error err;
    REQUIRE(wg_state_parse_action(state, text, &action, &err) == WG_OK, "%s: %s", text,
            err.message);
    return action;
}

long play_randomly(wg_state *state, wg_rng *rng, long count)
{
    wg_error err;
    long taken = 0;
    for (; taken < count && wg_state_player(state) != WG_GAME_OVER; taken++)
        REQUIRE_OK(wg_state_apply(state, random_action(state, rng), &err));
    return taken;
}

long record_randomly(wg_record *record, wg_rng *rng, long count)
{
    wg_error err;
    long taken = 0;
    for (; taken < count && wg_state_player(wg_record_state(record)) != WG_GAME_OVER; taken++)
        REQUIRE_OK(wg_record_apply(record, random_action(wg_record_state(record), rng), &err));
    return taken;
}

void require_soak(const wg_rules *rules, int32_t games)
{
    const int32_t count = (int32_t)scaled(games);
    const wg_soak soak = {.size = sizeof soak, .games = count > 0 ? count : 1, .seed = 1};
    wg_soak_report report = {.size = sizeof report};
    wg_error err;
    REQUIRE(wg_soak_play(rules, &soak, &report, &err) == WG_OK, "%s: %s\n%s", wg_rules_spec(rules),
            err.message, report.detail);
}

bool same_state(const wg_state *a, const wg_state *b)
{
    char *first = saved_state(a);
    char *second = saved_state(b);
    bool same = strcmp(first, second) == 0 && wg_state_hash(a) == wg_state_hash(b);
    free(first);
    free(second);
    return same;
}

void collect_event_text(void *user, const char *json, size_t length)
{
    append(user, "%.*s\n", (int)length, json);
}

static void *counted_allocate(void *user, size_t bytes)
{
    counting_allocator *counter = user;
    if (++counter->calls == counter->refused_call)
        return NULL;
    counter->live++;
    /* Filled with junk, so that code which counts on zeroes shows itself. */
    return memset(resize(NULL, bytes, 1), 0xA5, bytes);
}

static void counted_release(void *user, void *block)
{
    counting_allocator *counter = user;
    REQUIRE(block, "the allocator was asked to release NULL");
    counter->live--;
    free(block);
}

void counting_allocator_init(counting_allocator *counter)
{
    *counter = (counting_allocator){
        .allocator = {sizeof(wg_allocator), counter, counted_allocate, counted_release}};
}
