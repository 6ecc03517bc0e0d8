/* The exact distribution of an action's results, by following every outcome of explicit chance. */
#include <string.h>
#include <wargame/ai.h>

#include "ai/fraction.h"
#include "base/error.h"
#include "base/memory.h"

#define MAX_DEPTH 64
#define MAX_PATHS 2000000
#define MAX_RESULTS 20000
#define MAX_PICKS 2
#define MAX_OPTIONS 512
#define ACTION_BYTES 384
#define TRAIL_BYTES (1 << 18)

/* A position that chance can lead to, with the events that every way to it has in common. */
typedef struct result {
    struct result *next;
    uint64_t hash;
    wgi_fraction chance;
    const char *prompt;
    int32_t player;
    char *events; /* strings, one after another; one that is not common starts with a space */
    size_t events_length;
} result;

typedef struct survey {
    wgi_arena arena;
    wg_state *states[MAX_DEPTH]; /* one for each step of the path */
    int32_t viewer;
    char *trail; /* the events of the path, as `events` has them */
    size_t trail_length;
    char picks[MAX_PICKS][ACTION_BYTES];

    /* The table that is being made. */
    size_t first_roll; /* where the trail was when chance began */
    result *results;
    int32_t result_count, paths;
    char *modifiers; /* the first event that has any */

    wgi_json json;
    wg_status status;
    wg_error *err;
} survey;

#define EACH_EVENT(event, events, length)                                                          \
    for (char *event = (events); (event) < (events) + (length); (event) += strlen(event) + 1)

static void pass_limit(survey *all, const char *what)
{
    if (all->status == WG_OK)
        all->status = wgi_fail(all->err, WG_ERROR_LIMIT,
                               "the odds cannot be listed: there are too many %s", what);
}

static void *take(survey *all, size_t bytes)
{
    void *block = wgi_arena_take(&all->arena, bytes, 1);
    if (block == NULL && all->status == WG_OK)
        all->status = wgi_out_of_memory(all->err);
    return block;
}

static void hear(void *user, const char *json, size_t length)
{
    survey *all = user;
    if (all->trail_length + length >= TRAIL_BYTES) {
        pass_limit(all, "events");
        return;
    }
    memcpy(all->trail + all->trail_length, json, length + 1);
    all->trail_length += length + 1;
}

/* Makes the state at `depth` + 1 the one that an action leads to. */
static bool descend(survey *all, int32_t depth, wg_action action)
{
    if (depth + 1 == MAX_DEPTH)
        pass_limit(all, "rolls in a row");
    if (all->status != WG_OK)
        return false;
    wg_state **next = &all->states[depth + 1];
    all->status = *next == NULL ? wg_state_clone(all->states[depth], next, all->err)
                                : wg_state_copy(*next, all->states[depth], all->err);
    if (all->status != WG_OK)
        return false;
    /* A decision with one answer is no decision, even if the engine asks it to keep a secret. */
    do {
        const wg_status status =
            wg_state_apply_and_listen(*next, action, all->viewer, hear, all, all->err);
        all->status = all->status != WG_OK ? all->status : status;
    } while (all->status == WG_OK && wg_state_player(*next) >= 0 &&
             wg_state_legal(*next, &action, 1) == 1 &&
             (depth == 0 || wg_state_attack_stage(*next) != WG_OUTSIDE_ATTACK));
    return all->status == WG_OK;
}

static bool is_on_trail(const survey *all, const char *wanted)
{
    EACH_EVENT (event, all->trail + all->first_roll, all->trail_length - all->first_roll)
        if (strcmp(event, wanted) == 0)
            return true;
    return false;
}

static result *new_result(survey *all, const wg_state *state)
{
    if (++all->result_count > MAX_RESULTS)
        pass_limit(all, "results");
    const size_t length = all->trail_length - all->first_roll;
    result *made = take(all, sizeof *made + length);
    if (made == NULL)
        return NULL;
    *made = (result){.hash = wg_state_hash(state),
                     .prompt = wg_state_prompt(state, all->viewer),
                     .player = wg_state_player(state),
                     .events = memcpy(made + 1, all->trail + all->first_roll, length),
                     .events_length = length};
    return made;
}

static void count_path(survey *all, const wg_state *state, const wgi_fraction *chance)
{
    if (++all->paths > MAX_PATHS)
        pass_limit(all, "ways for the dice to fall");
    const uint64_t hash = wg_state_hash(state);
    result **link = &all->results;
    while (*link != NULL && (*link)->hash != hash)
        link = &(*link)->next;
    if (*link == NULL)
        *link = new_result(all, state);
    if (*link == NULL)
        return;

    wgi_fraction_add(&(*link)->chance, *chance);
    EACH_EVENT (event, (*link)->events, (*link)->events_length)
        if (!is_on_trail(all, event))
            event[0] = ' ';
    EACH_EVENT (event, all->trail, all->modifiers == NULL ? all->trail_length : 0)
        if (all->modifiers == NULL && strstr(event, ",\"modifiers\":[") != NULL &&
            (all->modifiers = take(all, strlen(event) + 1)) != NULL)
            memcpy(all->modifiers, event, strlen(event));
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH deep */
static void follow_chance(survey *all, int32_t depth, const wgi_fraction *chance, bool is_first)
{
    const wg_state *state = all->states[depth];
    if (wg_state_player(state) != WG_CHANCE ||
        (!is_first && wg_state_attack_stage(state) == WG_OUTSIDE_ATTACK)) {
        count_path(all, state, chance);
        return;
    }
    wg_action outcomes[MAX_OPTIONS];
    uint64_t weights[MAX_OPTIONS];
    const int32_t count =
        wgi_min(wg_state_outcomes(state, outcomes, weights, MAX_OPTIONS), MAX_OPTIONS);
    uint64_t total = 0;
    for (int32_t at = 0; at < count; at++)
        total += weights[at];

    const size_t trail_length = all->trail_length;
    for (int32_t at = 0; at < count && descend(all, depth, outcomes[at]); at++) {
        wgi_fraction branch = *chance;
        wgi_fraction_scale(&branch, weights[at], total);
        follow_chance(all, depth + 1, &branch, false);
        all->trail_length = trail_length;
    }
}

static void write_events(wgi_json *json, char *events, size_t length)
{
    wgi_json_array(json, "events");
    EACH_EVENT (event, events, length)
        if (event[0] != ' ')
            wgi_json_raw(json, NULL, event, strlen(event));
    wgi_json_end_array(json);
}

/* All the events of the first way to a result, which say what the common ones may not. */
static void write_example(wgi_json *json, const result *one)
{
    wgi_json_array(json, "example");
    EACH_EVENT (event, one->events, one->events_length) {
        event[0] = '{';
        wgi_json_raw(json, NULL, event, strlen(event));
    }
    wgi_json_end_array(json);
}

/* An event's modifiers are its last member. */
static void write_modifiers(wgi_json *json, const char *event)
{
    const char *list = event != NULL ? strchr(strstr(event, ",\"modifiers\":["), '[') : "[]}";
    wgi_json_raw(json, "modifiers", list, strlen(list) - 1);
}

static void write_table(survey *all, int32_t depth, int32_t picks)
{
    const wgi_fraction certainty = {.numerator = {1}};
    all->first_roll = all->trail_length;
    all->results = NULL;
    all->modifiers = NULL;
    follow_chance(all, depth, &certainty, true);

    wgi_json *json = &all->json;
    wgi_json_object(json, NULL);
    wgi_json_array(json, "given");
    for (int32_t pick = 0; pick < picks; pick++)
        wgi_json_string(json, NULL, all->picks[pick]);
    wgi_json_end_array(json);
    write_events(json, all->trail, all->first_roll);
    write_modifiers(json, all->modifiers);

    wgi_json_array(json, "results");
    for (const result *one = all->results; one != NULL; one = one->next) {
        wgi_json_object(json, NULL);
        if (!wgi_json_fraction(json, one->chance))
            pass_limit(all, "digits");
        write_events(json, one->events, one->events_length);
        write_example(json, one);
        wgi_json_int(json, "player", one->player);
        wgi_json_string(json, "prompt", one->prompt);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
    wgi_json_end_object(json);
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_PICKS deep */
static void write_tables(survey *all, int32_t depth, int32_t picks)
{
    const wg_state *state = all->states[depth];
    if (picks == MAX_PICKS || wg_state_player(state) < 0 ||
        wg_state_attack_stage(state) != WG_SECRET_PICK) {
        write_table(all, depth, picks);
        return;
    }
    wg_action legal[MAX_OPTIONS];
    const int32_t count = wgi_min(wg_state_legal(state, legal, MAX_OPTIONS), MAX_OPTIONS);
    const size_t trail_length = all->trail_length;
    for (int32_t at = 0; at < count && descend(all, depth, legal[at]); at++) {
        wg_state_action_text(state, legal[at], all->picks[picks], sizeof all->picks[picks]);
        write_tables(all, depth + 1, picks + 1);
        all->trail_length = trail_length;
    }
}

static void write_odds(survey *all, const wg_state *state, wg_action action)
{
    all->status = wg_state_clone(state, &all->states[0], all->err);
    if (all->status == WG_OK)
        all->status =
            wg_state_set_mode(all->states[0], WG_EXPLICIT_CHANCE | WG_ASK_FORCED, all->err);
    all->trail = all->status == WG_OK ? take(all, TRAIL_BYTES) : NULL;
    if (!descend(all, 0, action))
        return;

    char text[ACTION_BYTES];
    wg_state_action_text(state, action, text, sizeof text);
    wgi_json_object(&all->json, NULL);
    wgi_json_string(&all->json, "action", text);
    wgi_json_array(&all->json, "tables");
    write_tables(all, 1, 0);
    wgi_json_end_array(&all->json);
    wgi_json_end_object(&all->json);
}

size_t wg_state_odds(const wg_state *state, wg_action action, char *buf, size_t capacity,
                     wg_error *err)
{
    if (state == NULL) {
        wgi_null_argument(err, __func__);
        return wgi_give_nothing(buf, capacity);
    }
    const int32_t player = wg_state_player(state);
    survey all = {.arena.allocator = *wg_rules_allocator(wg_state_rules(state)),
                  .viewer = player >= 0 ? player : WG_SPECTATOR,
                  .json = wgi_json_on(buf, capacity),
                  .err = err};
    write_odds(&all, state, action);
    for (int32_t depth = 0; depth < MAX_DEPTH; depth++)
        wg_state_free(all.states[depth]);
    wgi_arena_free(&all.arena);
    return all.status == WG_OK ? all.json.out.length : wgi_give_nothing(buf, capacity);
}
