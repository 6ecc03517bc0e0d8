/* Every position that an action can lead to, with its exact chance and its events. */
#include "core/odds/fraction.h"
#include "core/odds/walk.h"
#include "core/state/chance.h"
#include "core/state/words/action_text.h"
#include "text/json_read.h"

#define MAX_DEPTH 64
#define MAX_PATHS 2000000
#define MAX_RESULTS 20000
#define MAX_PICKS 2

/* A position that chance can lead to, with the events that every way to it has in common. */
typedef struct result {
    struct result *next;
    wgi_fraction chance;
    const char *prompt;
    int32_t player;
    char *events; /* as in a trail; one that is not common starts with a space */
    size_t events_length;
} result;

typedef struct listing {
    wgi_walk walk;
    wgi_json json;
    char picks[MAX_PICKS][WGI_MAX_ACTION_TEXT];
    int32_t result_count, paths; /* of the tables so far */

    /* The table that is being made. */
    size_t first_roll; /* where the trail was when chance began */
    wgi_index *index;
    result *results, **end_of_results;
    char *modifiers;
} listing;

/* Makes the state at `depth` + 1 the one that an action leads to. */
static bool follow(wgi_walk *walk, int32_t depth, wg_action action, bool listens)
{
    if (depth + 1 == MAX_DEPTH)
        wgi_walk_refuse(walk, "rolls in a row");
    wg_state *next = wgi_walk_descend(walk, depth);

    /* A decision with one answer is no decision, even if the engine asks it to keep a secret. */
    while (wgi_walk_apply(walk, next, action, listens))
        if (next->player < 0 || wg_state_legal(next, &action, 1) != 1 ||
            (depth > 0 && wg_state_attack_stage(next) == WG_OUTSIDE_ATTACK))
            return true;
    return false;
}

static bool is_result(const wg_state *state, bool is_first)
{
    return state->player != WG_CHANCE ||
           (!is_first && wg_state_attack_stage(state) == WG_OUTSIDE_ATTACK);
}

/* ---- Measuring a table, with no events and each position only once, to refuse it early ------- */

typedef struct measure {
    bool simplifies; /* which keeps the count of paths, but not that of results */
    wgi_index *paths_from;
    int32_t paths, results;
} measure;

/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH deep */
static void measure_from(wgi_walk *walk, measure *size, int32_t depth, bool is_first)
{
    wg_state *state = walk->states[depth];
    if (size->simplifies && !is_first)
        wgi_simplify(state);
    int32_t *known = wgi_walk_find(walk, &size->paths_from, wg_state_hash(state), sizeof *known);
    if (known == NULL)
        return;

    if (*known > 0) {
        size->paths += *known;
    } else if (is_result(state, is_first)) {
        size->paths += *known = 1;
        size->results++;
    } else {
        const int32_t earlier = size->paths;
        wg_action outcomes[WGI_MAX_OUTCOMES];
        const int32_t count = wg_state_outcomes(state, outcomes, NULL, WGI_MAX_OUTCOMES);
        for (int32_t at = 0; at < count && follow(walk, depth, outcomes[at], false); at++)
            measure_from(walk, size, depth + 1, false);
        *known = size->paths - earlier;
    }
    if (size->paths > MAX_PATHS)
        wgi_walk_refuse(walk, "ways for the dice to fall");
    if (size->results > MAX_RESULTS)
        wgi_walk_refuse(walk, "results");
}

static void measure_table(listing *all, int32_t depth)
{
    measure size = {.simplifies = true, .paths = all->paths};
    if (all->walk.states[depth]->rules->game->odds->simplify != NULL)
        measure_from(&all->walk, &size, depth, true);

    size = (measure){.paths = all->paths, .results = all->result_count};
    measure_from(&all->walk, &size, depth, true);
    all->paths = size.paths;
    all->result_count = size.results;
}

/* ---- Listing it ----------------------------------------------------------------------------- */

/* Marks as not common each of some events that the trail lacks, from a place in it on. */
static void keep_common(const wgi_walk *walk, size_t from, char *events, size_t length)
{
    WGI_EACH_EVENT (event, events, length) {
        bool is_found = false;
        WGI_EACH_EVENT (other, walk->trail + from, walk->trail_length - from)
            is_found = is_found || (event[0] != ' ' && strcmp(event, other) == 0);
        event[0] = is_found ? '{' : ' ';
    }
}

static void unmark(char *events, size_t length)
{
    WGI_EACH_EVENT (event, events, length)
        event[0] = '{';
}

static void note_modifiers(listing *all, size_t from)
{
    const char *found = all->modifiers == NULL ? wgi_walk_modifiers(&all->walk, from) : NULL;
    if (found != NULL)
        all->modifiers = wgi_walk_keep(&all->walk, found, wgi_json_length(found));
}

static void count_path(listing *all, const wg_state *state, const wgi_fraction *chance)
{
    wgi_walk *walk = &all->walk;
    result *found = wgi_walk_find(walk, &all->index, wg_state_hash(state), sizeof *found);
    if (found != NULL && found->events == NULL) {
        const size_t length = walk->trail_length - all->first_roll;
        char *events = wgi_walk_keep(walk, walk->trail + all->first_roll, length);
        if (events == NULL)
            return;
        unmark(events, length);
        *found = (result){.prompt = wg_state_prompt(state, walk->viewer),
                          .player = state->player,
                          .events = events,
                          .events_length = length};
        *all->end_of_results = found;
        all->end_of_results = &found->next;
    }
    if (found != NULL) {
        wgi_fraction_add(&found->chance, *chance);
        keep_common(walk, all->first_roll, found->events, found->events_length);
    }
}

/* The outcomes of a roll. Those that lead to one position are followed together. */
typedef struct roll {
    wg_action outcomes[WGI_MAX_OUTCOMES];
    uint64_t weights[WGI_MAX_OUTCOMES]; /* 0 once it has been followed */
    uint64_t hashes[WGI_MAX_OUTCOMES];
    int32_t count;
} roll;

/* Leaves on the trail the events of the first of such outcomes, and gives the weight of all. */
static uint64_t follow_alike(listing *all, int32_t depth, roll *ways, int32_t first)
{
    wgi_walk *walk = &all->walk;
    const size_t start = walk->trail_length;
    size_t end = start;
    uint64_t weight = 0;
    for (int32_t at = first; at < ways->count; at++) {
        if (ways->hashes[at] != ways->hashes[first] ||
            !follow(walk, depth, ways->outcomes[at], true))
            continue;
        note_modifiers(all, end);
        keep_common(walk, end, walk->trail + start, end - start);
        end = at == first ? walk->trail_length : end;
        walk->trail_length = end;
        weight += ways->weights[at];
        ways->weights[at] = 0;
    }
    return weight;
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH deep */
static void follow_chance(listing *all, int32_t depth, const wgi_fraction *chance, bool is_first)
{
    wgi_walk *walk = &all->walk;
    const wg_state *state = walk->states[depth];
    if (is_result(state, is_first)) {
        count_path(all, state, chance);
        return;
    }
    roll ways;
    ways.count = wg_state_outcomes(state, ways.outcomes, ways.weights, WGI_MAX_OUTCOMES);
    uint64_t total = 0;
    for (int32_t at = 0; at < ways.count && follow(walk, depth, ways.outcomes[at], false); at++) {
        ways.hashes[at] = wg_state_hash(walk->states[depth + 1]);
        total += ways.weights[at];
    }

    const size_t trail_length = walk->trail_length;
    for (int32_t at = 0; at < ways.count && walk->status == WG_OK; at++) {
        if (ways.weights[at] == 0)
            continue;
        wgi_fraction branch = *chance;
        wgi_fraction_scale(&branch, follow_alike(all, depth, &ways, at), total);
        if (walk->status == WG_OK)
            follow_chance(all, depth + 1, &branch, false);
        walk->trail_length = trail_length;
    }
}

static void write_result(listing *all, const result *one)
{
    wgi_json *json = &all->json;
    wgi_json_object(json, NULL);
    if (!wgi_json_fraction(json, one->chance))
        wgi_walk_refuse(&all->walk, "digits");
    wgi_json_events(json, "events", one->events, one->events_length);

    /* All the events of the first way to it, which say what the common ones may not. */
    unmark(one->events, one->events_length);
    wgi_json_events(json, "example", one->events, one->events_length);
    wgi_json_int(json, "player", one->player);
    wgi_json_string(json, "prompt", one->prompt);
    wgi_json_end_object(json);
}

static void write_table(listing *all, int32_t depth, int32_t picks)
{
    measure_table(all, depth);
    all->first_roll = all->walk.trail_length;
    all->index = NULL;
    all->results = NULL;
    all->end_of_results = &all->results;
    all->modifiers = NULL;
    note_modifiers(all, 0);
    if (all->walk.status == WG_OK)
        follow_chance(all, depth, &WGI_CERTAINTY, true);
    if (all->walk.status != WG_OK)
        return;

    wgi_json *json = &all->json;
    wgi_json_object(json, NULL);
    wgi_json_array(json, "given");
    for (int32_t pick = 0; pick < picks; pick++)
        wgi_json_string(json, NULL, all->picks[pick]);
    wgi_json_end_array(json);
    wgi_json_events(json, "events", all->walk.trail, all->first_roll);
    const char *modifiers = all->modifiers != NULL ? all->modifiers : "[]";
    wgi_json_raw(json, "modifiers", modifiers, strlen(modifiers));
    wgi_json_array(json, "results");
    for (const result *one = all->results; one != NULL; one = one->next)
        write_result(all, one);
    wgi_json_end_array(json);
    wgi_json_end_object(json);
}

/* NOLINTNEXTLINE(misc-no-recursion): at most MAX_PICKS deep */
static void write_tables(listing *all, int32_t depth, int32_t picks)
{
    wgi_walk *walk = &all->walk;
    const wg_state *state = walk->states[depth];
    if (picks == MAX_PICKS || state->player < 0 || wg_state_attack_stage(state) != WG_SECRET_PICK) {
        write_table(all, depth, picks);
        return;
    }
    const size_t trail_length = walk->trail_length;
    for (wg_action pick = 0; pick < state->rules->action_count; pick++) {
        if (!wgi_is_offered(state, pick) || !follow(walk, depth, pick, true))
            continue;
        wg_state_action_text(state, pick, all->picks[picks], sizeof all->picks[picks]);
        write_tables(all, depth + 1, picks + 1);
        walk->trail_length = trail_length;
    }
}

size_t wg_state_odds(const wg_state *state, wg_action action, char *buf, size_t capacity,
                     wg_error *err)
{
    if (state == NULL) {
        wgi_null_argument(err, __func__);
        return wgi_give_nothing(buf, capacity);
    }
    listing all = {.json = wgi_json_on(buf, capacity)};
    if (wgi_walk_open(&all.walk, state, err) && follow(&all.walk, 0, action, true)) {
        char text[WGI_MAX_ACTION_TEXT];
        wg_state_action_text(state, action, text, sizeof text);
        wgi_json_object(&all.json, NULL);
        wgi_json_string(&all.json, "action", text);
        wgi_json_array(&all.json, "tables");
        write_tables(&all, 1, 0);
        wgi_json_end_array(&all.json);
        wgi_json_end_object(&all.json);
    }
    return wgi_walk_close(&all.walk, &all.json);
}
