/* Many roots in step: the caller's arrays, the rules that each root plays, and the threads. */
#include <float.h>
#include <string.h>

#include "ai/likeness.h"
#include "ai/pool.h"
#include "ai/search/arithmetic.h"
#include "ai/search/root.h"
#include "ai/search/settings.h"
#include "ai/seeds.h"
#include "base/error.h"
#include "text/json_read.h"

/* A network's arithmetic may round a value a little out of range. */
#define MOST_VALUE 1.001F

typedef struct listed_rules {
    wg_rules *rules;
    wg_observer *observer; /* NULL if the search has none */
    bool has_secrets;
} listed_rules;

/* How a worker's run of roots went. */
typedef struct report {
    int32_t waiting, failed_root;
    wg_status status;
    wg_error err;
} report;

struct wg_search {
    wgi_arena arena;
    wg_search_settings settings; /* its pointers are the caller's, and good only at first */
    listed_rules *listed;
    wgi_pool *pool;
    report *reports;
    wgi_root *roots;
    wgi_worlds *replacements; /* for each root, while a start may still fail */
    int32_t observation_size, action_count;

    /* The search in progress. */
    int32_t count; /* of its roots, or 0 if there is none */
    int32_t advances;
    uint64_t seed;

    /* The call in progress. */
    wg_status (*change)(wg_search *search, int32_t index, wg_error *err);
    const wg_state *const *states;
    const float *logits, *values;
    wg_search_leaves leaves;
};

static bool is_finished(const wg_search *search)
{
    return search->count > 0 && search->advances > search->settings.simulations;
}

static size_t row_of(const wg_search *search, int32_t index)
{
    return (size_t)index * (size_t)search->action_count;
}

static wg_status blame(wg_error *err, const char *what, int32_t index, const wg_error *cause)
{
    wgi_fail(err, cause->status, "%s %d of the search: %s", what, (int)index, cause->message);
    wgi_error_cite(err, cause->rule);
    return cause->status;
}

/* ---- Rules ---------------------------------------------------------------------------------- */

/* Makes an observer for some rules that is like another, or checks that they can do without. */
static wg_status fit(const wg_search *search, const wg_observer *like, const wg_rules *rules,
                     wg_observer **out, wg_error *err)
{
    const wg_rules *first = search->listed[0].rules;
    if (!wgi_is_same_game(rules, first))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "%.60s is not of the same game as %.60s",
                        wg_rules_spec(rules), wg_rules_spec(first));
    if (wg_rules_action_count(rules) > search->action_count)
        return wgi_fail(
            err, WG_ERROR_ARGUMENT,
            "%.60s has %d actions, and a row holds %d; make the search with those rules too",
            wg_rules_spec(rules), (int)wg_rules_action_count(rules), (int)search->action_count);
    if (like != NULL)
        return wg_observer_for(like, rules, out, err);
    const char *plane = wgi_unlike_plane(rules, first);
    if (plane != NULL)
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "%.60s differs from rules 0 in the plane \"%.40s\"; give the search an "
                        "observer that fits both",
                        wg_rules_spec(rules), plane);
    return WG_OK;
}

static wg_status find_secrets(const wg_search *search, const wg_rules *rules, bool *has_secrets,
                              wg_error *err)
{
    const size_t capacity = wg_rules_describe(rules, NULL, 0) + 1;
    char *description = wgi_allocate(&search->arena.allocator, capacity, 1);
    if (description == NULL)
        return wgi_out_of_memory(err);
    wg_rules_describe(rules, description, capacity);
    *has_secrets = wgi_json_is_true(wgi_json_member(description, "secrets"));
    wgi_release(&search->arena.allocator, description);
    return WG_OK;
}

/* The caller frees `out`, whatever the status. */
static wg_status make_worlds(const wg_search *search, const wg_rules *rules, wgi_worlds *out,
                             wg_error *err)
{
    const listed_rules *listed = search->listed;
    const listed_rules *end = listed + search->settings.rules_count;
    while (listed < end && listed->rules != rules)
        listed++;
    wg_status status = WG_OK;
    if (listed < end) {
        out->observer = listed->observer;
        out->has_secrets = listed->has_secrets;
    } else {
        status = fit(search, search->listed[0].observer, rules, &out->own_observer, err);
        out->observer = out->own_observer;
        if (status == WG_OK)
            status = find_secrets(search, rules, &out->has_secrets, err);
    }
    return status == WG_OK ? wgi_worlds_make(rules, out, err) : status;
}

/* ---- Making --------------------------------------------------------------------------------- */

static wg_status list_rules(wg_search *search, wg_error *err)
{
    const wg_search_settings *settings = &search->settings;
    search->listed =
        wgi_arena_take(&search->arena, (size_t)settings->rules_count, sizeof *search->listed);
    if (search->listed == NULL)
        return wgi_out_of_memory(err);
    for (int32_t at = 0; at < settings->rules_count; at++) {
        const wg_rules *rules = settings->rules[at];
        listed_rules *listed = &search->listed[at];
        listed->rules = wg_rules_hold(rules);
        search->action_count = wgi_max(search->action_count, wg_rules_action_count(rules));
        wg_error cause;
        if (fit(search, settings->observer, rules, &listed->observer, &cause) != WG_OK ||
            find_secrets(search, rules, &listed->has_secrets, &cause) != WG_OK)
            return blame(err, "rules", at, &cause);
    }
    search->observation_size = settings->observer != NULL
                                   ? wg_observer_size(settings->observer)
                                   : wg_rules_observation_size(settings->rules[0]);
    return WG_OK;
}

static wg_status make_roots(wg_search *search, wg_error *err)
{
    const wg_search_settings *settings = &search->settings;
    wgi_arena *arena = &search->arena;
    search->roots = wgi_arena_take(arena, (size_t)settings->roots, sizeof *search->roots);
    search->replacements = wgi_arena_take(arena, (size_t)settings->roots, sizeof(wgi_worlds));
    search->reports = wgi_arena_take(arena, (size_t)settings->threads, sizeof *search->reports);
    search->pool = wgi_pool_new(&arena->allocator, wgi_min(settings->threads, settings->roots));
    if (search->roots == NULL || search->replacements == NULL || search->reports == NULL ||
        search->pool == NULL)
        return wgi_out_of_memory(err);

    wg_status status = WG_OK;
    for (int32_t index = 0; status == WG_OK && index < settings->roots; index++) {
        wgi_root *root = &search->roots[index];
        const wg_rules *rules = search->listed[index % settings->rules_count].rules;
        status = wgi_root_prepare(root, arena, settings->simulations, search->action_count)
                     ? make_worlds(search, rules, &root->worlds, err)
                     : wgi_out_of_memory(err);
    }
    return status;
}

wg_status wg_search_new(const wg_search_settings *settings, wg_search **out, wg_error *err)
{
    if (settings == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    wg_search_settings settled;
    wg_status status = wgi_settle_search(settings, &settled, err);
    if (status != WG_OK)
        return status;
    const wg_allocator *allocator = wg_rules_allocator(settled.rules[0]);
    wg_search *search = wgi_allocate(allocator, 1, sizeof *search);
    if (search == NULL)
        return wgi_out_of_memory(err);
    search->arena.allocator = *allocator;
    search->settings = settled;

    status = list_rules(search, err);
    if (status == WG_OK)
        status = make_roots(search, err);
    if (status == WG_OK)
        *out = search;
    else
        wg_search_free(search);
    return status;
}

void wg_search_free(wg_search *search)
{
    if (search == NULL)
        return;
    wgi_pool_free(search->pool);
    for (int32_t index = 0; search->roots != NULL && index < search->settings.roots; index++)
        wgi_worlds_free(&search->roots[index].worlds);
    for (int32_t at = 0; search->listed != NULL && at < search->settings.rules_count; at++) {
        wg_observer_free(search->listed[at].observer);
        wg_rules_free(search->listed[at].rules);
    }
    const wg_allocator allocator = search->arena.allocator;
    wgi_arena_free(&search->arena);
    wgi_release(&allocator, search);
}

/* ---- Running -------------------------------------------------------------------------------- */

static void write_leaf(const wg_search *search, int32_t index)
{
    const wg_search_leaves *to = &search->leaves;
    const wgi_root *root = &search->roots[index];
    if (to->waiting != NULL)
        to->waiting[index] = root->legal_count > 0;
    if (root->legal_count == 0)
        return;

    const wg_state *leaf = root->worlds.present;
    const int32_t player = wg_state_player(leaf);
    if (to->players != NULL)
        to->players[index] = player;
    if (to->masks != NULL) {
        uint8_t *mask = memset(to->masks + row_of(search, index), 0, (size_t)search->action_count);
        for (int32_t at = 0; at < root->legal_count; at++)
            mask[root->legal[at]] = 1;
    }
    if (to->observations != NULL) {
        const int32_t size = search->observation_size;
        uint8_t *row = to->observations + (size_t)index * (size_t)size;
        if (root->worlds.observer != NULL)
            wg_observer_observe(root->worlds.observer, leaf, player, row, size);
        else
            wg_state_observe(leaf, player, row, size);
    }
}

static void work(void *user, int32_t worker)
{
    wg_search *search = user;
    const int32_t workers = wgi_pool_workers(search->pool);
    const int32_t end = search->count * (worker + 1) / workers;
    report *own = &search->reports[worker];
    int32_t waiting = 0;
    own->status = WG_OK;
    for (int32_t index = search->count * worker / workers; index < end; index++) {
        if (index + 1 < end)
            wgi_root_prefetch(&search->roots[index + 1]);
        const wg_status status = search->change(search, index, &own->err);
        if (status != WG_OK) {
            own->status = status;
            own->failed_root = index;
            break;
        }
        write_leaf(search, index);
        waiting += search->roots[index].legal_count > 0;
    }
    own->waiting = waiting;
}

static wg_status run(wg_search *search, wg_search_leaves *leaves, wg_error *err)
{
    wgi_pool_run(search->pool, work, NULL, search);
    int32_t waiting = 0;
    for (int32_t worker = 0; worker < wgi_pool_workers(search->pool); worker++) {
        const report *done = &search->reports[worker];
        if (done->status != WG_OK) {
            search->count = 0;
            return blame(err, "state", done->failed_root, &done->err);
        }
        waiting += done->waiting;
    }
    leaves->count = waiting;
    leaves->is_finished = is_finished(search);
    return WG_OK;
}

static wg_status take_leaves(wg_search *search, const wg_search_leaves *leaves, wg_error *err)
{
    if (leaves->size < offsetof(wg_search_leaves, reserved))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the leaves need their size");
    if (!wgi_copy_sized(&search->leaves, sizeof search->leaves, leaves) ||
        search->leaves.reserved != 0)
        return wgi_fail(err, WG_ERROR_VERSION, "the leaves have members from a later release");
    return WG_OK;
}

/* Checks a state, and makes the worlds that its root lacks for it. */
static wg_status admit(wg_search *search, int32_t index, const wg_state *state, wg_error *err)
{
    if (state == NULL)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "it is NULL");
    if (wg_state_player(state) == WG_GAME_OVER)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "its game is over");
    if (wg_state_player(state) == WG_CHANCE)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "chance is to act, not a player; roll first");
    const wg_rules *rules = wg_state_rules(state);
    return rules != wg_state_rules(search->roots[index].worlds.start)
               ? make_worlds(search, rules, &search->replacements[index], err)
               : WG_OK;
}

/* Either every root is ready for its state, or none has changed. */
static wg_status admit_all(wg_search *search, const wg_state *const *states, int32_t count,
                           wg_error *err)
{
    wg_status status = WG_OK;
    for (int32_t index = 0; status == WG_OK && index < count; index++) {
        wg_error cause;
        if (admit(search, index, states[index], &cause) != WG_OK)
            status = blame(err, "state", index, &cause);
    }
    for (int32_t index = 0; index < count; index++) {
        wgi_worlds *unwanted = &search->replacements[index];
        if (status == WG_OK && unwanted->start != NULL) {
            const wgi_worlds old = search->roots[index].worlds;
            search->roots[index].worlds = *unwanted;
            *unwanted = old;
        }
        wgi_worlds_free(unwanted);
    }
    return status;
}

static wg_status start_root(wg_search *search, int32_t index, wg_error *err)
{
    return wgi_root_start(&search->roots[index], search->states[index],
                          wgi_seed_for(search->seed, (uint64_t)index, 0), err);
}

wg_status wg_search_start(wg_search *search, const wg_state *const *states, int32_t count,
                          uint64_t seed, wg_search_leaves *leaves, wg_error *err)
{
    if (search == NULL || states == NULL || leaves == NULL)
        return wgi_null_argument(err, __func__);
    if (count < 1 || count > search->settings.roots)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "this search takes from 1 to %d states, not %d",
                        (int)search->settings.roots, (int)count);
    wg_status status = take_leaves(search, leaves, err);
    if (status == WG_OK)
        status = admit_all(search, states, count, err);
    if (status != WG_OK)
        return status;

    search->count = count;
    search->advances = 0;
    search->seed = seed;
    search->states = states;
    search->change = start_root;
    return run(search, leaves, err);
}

/* Each comparison is false of NaN. */
static wg_status check_evaluation(const wgi_root *root, int32_t index, const float *logits,
                                  const float *value, wg_error *err)
{
    if (root->legal_count > 0 && !(*value >= -MOST_VALUE && *value <= MOST_VALUE))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the value of leaf %d is %s", (int)index,
                        *value > 0   ? "above 1"
                        : *value < 0 ? "below -1"
                                     : "NaN");
    for (int32_t at = 0; at < root->legal_count; at++) {
        const float logit = logits[root->legal[at]];
        if (!(logit <= FLT_MAX))
            return wgi_fail(err, WG_ERROR_ARGUMENT, "the logit of action %d at leaf %d is %s",
                            (int)root->legal[at], (int)index, logit > 0 ? "infinite" : "NaN");
    }
    return WG_OK;
}

static wg_status advance_root(wg_search *search, int32_t index, wg_error *err)
{
    wgi_root *root = &search->roots[index];
    if (root->legal_count > 0)
        wgi_root_learn(root, &search->settings, search->logits + row_of(search, index),
                       wgi_greater(-1, wgi_lesser(search->values[index], 1)));
    return is_finished(search) ? WG_OK : wgi_root_simulate(root, &search->settings, err);
}

wg_status wg_search_advance(wg_search *search, const float *logits, const float *values,
                            wg_search_leaves *leaves, wg_error *err)
{
    if (search == NULL || logits == NULL || values == NULL || leaves == NULL)
        return wgi_null_argument(err, __func__);
    if (search->count == 0 || is_finished(search))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "no search is in progress; start one");
    wg_status status = take_leaves(search, leaves, err);
    for (int32_t index = 0; status == WG_OK && index < search->count; index++)
        status = check_evaluation(&search->roots[index], index, logits + row_of(search, index),
                                  &values[index], err);
    if (status != WG_OK)
        return status;

    search->advances++;
    search->logits = logits;
    search->values = values;
    search->change = advance_root;
    return run(search, leaves, err);
}

const wg_state *wg_search_leaf(const wg_search *search, int32_t index)
{
    return search != NULL && wgi_below(index, search->count) && search->roots[index].legal_count > 0
               ? search->roots[index].worlds.present
               : NULL;
}

/* ---- Results -------------------------------------------------------------------------------- */

static void *cleared_row(const wg_search *search, int32_t index, void *rows, size_t entry_size)
{
    return rows != NULL ? memset((char *)rows + row_of(search, index) * entry_size, 0,
                                 (size_t)search->action_count * entry_size)
                        : NULL;
}

wg_status wg_search_finish(const wg_search *search, const wg_search_results *results, wg_error *err)
{
    if (search == NULL || results == NULL)
        return wgi_null_argument(err, __func__);
    wg_search_results to;
    if (!wgi_copy_sized(&to, sizeof to, results))
        return wgi_fail(err, WG_ERROR_VERSION, "the results have members from a later release");
    if (to.size == 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the results need their size");
    if (!is_finished(search))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "no search has finished");

    for (int32_t index = 0; index < search->count; index++) {
        const wgi_root *root = &search->roots[index];
        wgi_advice advice = {
            .policy = cleared_row(search, index, to.policy, sizeof *to.policy),
            .action_values = cleared_row(search, index, to.action_values, sizeof *to.action_values),
            .visits = cleared_row(search, index, to.visits, sizeof *to.visits)};
        wgi_advise(&search->settings, &root->tree, root->merits, &advice);
        if (to.actions != NULL)
            to.actions[index] = advice.action;
        if (to.values != NULL)
            to.values[index] = (float)advice.value;
    }
    return WG_OK;
}
