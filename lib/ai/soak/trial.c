#include "ai/soak/trial.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wargame/variant.h>

#include "ai/soak/difference.h"
#include "base/hash.h"
#include "base/memory.h"

bool wgi_run_out_of_memory(wgi_trial *trial)
{
    if (trial->status == WG_OK)
        trial->status = WG_ERROR_MEMORY;
    return false;
}

bool wgi_trial_open(wgi_trial *trial, const wg_rules *rules)
{
    trial->rules = rules;
    trial->capacity = wg_rules_action_count(rules) + wg_rules_outcome_count(rules);
    trial->actions =
        wgi_allocate(wg_rules_allocator(rules), (size_t)trial->capacity, sizeof *trial->actions);
    if (trial->actions == NULL)
        return wgi_run_out_of_memory(trial);

    wg_state **const states[] = {&trial->pair[0],   &trial->pair[1],  &trial->before[0],
                                 &trial->before[1], &trial->spare[0], &trial->spare[1]};
    wg_error err;
    for (int32_t at = 0; at < WGI_COUNT(states); at++) {
        const wg_status status =
            at == 0 ? wg_state_new_in_mode(rules, 0, WGI_EVERY_STEP, states[at], &err)
                    : wg_state_clone(*states[0], states[at], &err);
        if (!wgi_require_ok(trial, status, &err, WGI_PROGRESS, "the game cannot start"))
            return false;
    }
    return true;
}

void wgi_trial_close(wgi_trial *trial)
{
    const wg_allocator *allocator = wg_rules_allocator(trial->rules);
    for (int32_t at = 0; at < 2; at++) {
        wg_state_free(trial->pair[at]);
        wg_state_free(trial->before[at]);
        wg_state_free(trial->spare[at]);
        wgi_release(allocator, trial->texts[at].bytes);
    }
    wgi_release(allocator, trial->scratch.bytes);
    wgi_release(allocator, trial->actions);
}

bool wgi_broken(wgi_trial *trial, const char *promise, const char *format, ...)
{
    if (trial->status != WG_OK)
        return false;
    trial->status = WG_ERROR_VARIANT;
    (void)snprintf(trial->report.promise, sizeof trial->report.promise, "%s", promise);
    va_list args;
    va_start(args, format);
    (void)vsnprintf(trial->report.detail, sizeof trial->report.detail, format, args);
    va_end(args);
    return false;
}

bool wgi_require_ok(wgi_trial *trial, wg_status status, const wg_error *err, const char *promise,
                    const char *what)
{
    if (status == WG_OK)
        return trial->status == WG_OK;
    if (status == WG_ERROR_MEMORY)
        return wgi_run_out_of_memory(trial);
    const bool cites = err->rule[0] != '\0';
    return wgi_broken(trial, promise, "%s: %s%s%s%s", what, err->message, cites ? " [" : "",
                      err->rule, cites ? "]" : "");
}

bool wgi_require_invariants(wgi_trial *trial, const wg_state *state, const char *what)
{
    wg_error err;
    return wgi_require_ok(trial, wg_state_check(state, &err), &err, WGI_INVARIANTS, what);
}

bool wgi_reserve(wgi_trial *trial, wgi_buffer *buffer, size_t capacity)
{
    if (capacity <= buffer->capacity)
        return true;
    const wg_allocator *allocator = wg_rules_allocator(trial->rules);
    char *larger = wgi_allocate(allocator, 2, capacity);
    if (larger == NULL)
        return wgi_run_out_of_memory(trial);
    if (buffer->length > 0)
        memcpy(larger, buffer->bytes, buffer->length);
    wgi_release(allocator, buffer->bytes);
    buffer->bytes = larger;
    buffer->capacity = 2 * capacity;
    return true;
}

bool wgi_append(wgi_trial *trial, wgi_buffer *buffer, const void *bytes, size_t count)
{
    if (!wgi_reserve(trial, buffer, buffer->length + count + 1))
        return false;
    memcpy(buffer->bytes + buffer->length, bytes, count);
    buffer->length += count;
    buffer->bytes[buffer->length] = '\0';
    return true;
}

/* A view that fails gives no reason. It was memory if no variant is on, or no copy can be made. */
static bool fail_view(wgi_trial *trial, const wg_state *state)
{
    wg_state *copy = NULL;
    if (wg_rules_variant(wg_state_rules(state), 0) == NULL ||
        wg_state_clone(state, &copy, NULL) != WG_OK)
        return wgi_run_out_of_memory(trial);
    wg_state_free(copy);
    return wgi_broken(trial, WGI_PROGRESS, "a variant fails while a view is written");
}

bool wgi_fetch_view(wgi_trial *trial, const wg_state *state, int32_t viewer, wgi_buffer *out)
{
    out->length = 0;
    size_t length;
    while ((length = wg_state_view(state, viewer, out->bytes, out->capacity)) >= out->capacity &&
           length > 0)
        if (!wgi_reserve(trial, out, length + 1))
            return false;
    out->length = length;
    return length > 0 || fail_view(trial, state);
}

bool wgi_fetch_save(wgi_trial *trial, const wg_state *state, wgi_buffer *out)
{
    out->length = 0;
    size_t length;
    while ((length = wg_state_save(state, out->bytes, out->capacity)) >= out->capacity)
        if (!wgi_reserve(trial, out, length + 1))
            return false;
    out->length = length;
    return true;
}

typedef struct listener {
    wgi_trial *trial;
    wgi_buffer *events;
} listener;

static void hear(void *user, const char *json, size_t length)
{
    const listener *to = user;
    if (to->events->length > 1)
        wgi_append(to->trial, to->events, ",", 1);
    wgi_append(to->trial, to->events, json, length);
}

bool wgi_play(wgi_trial *trial, wg_state *state, wg_action action, int32_t viewer,
              wgi_buffer *events)
{
    wg_error err;
    wg_status status;
    if (events == NULL) {
        status = wg_state_apply(state, action, &err);
    } else {
        listener to = {trial, events};
        events->length = 0;
        wgi_append(trial, events, "[", 1);
        status = wg_state_apply_and_listen(state, action, viewer, hear, &to, &err);
        wgi_append(trial, events, "]", 1);
    }
    if (status == WG_OK)
        return trial->status == WG_OK;

    char text[128];
    char what[192];
    wg_state_action_text(state, action, text, sizeof text);
    (void)snprintf(what, sizeof what, "the legal action \"%s\" fails", text);
    return wgi_require_ok(trial, status, &err, WGI_PROGRESS, what);
}

bool wgi_pick_any(wgi_trial *trial, const wg_state *state, wg_rng *rng, wg_action *out)
{
    const int32_t count = wg_state_legal(state, trial->actions, trial->capacity);
    *out = count > 0 ? trial->actions[wg_rng_below(rng, count)] : WG_INVALID;
    return count > 0 ||
           wgi_broken(trial, WGI_PROGRESS, "the game is not over, but no action is legal");
}

uint64_t wgi_fingerprint(wgi_trial *trial, const wg_state *state)
{
    uint64_t hash = wgi_hash(wg_state_hash(state), (uint64_t)wg_state_player(state));
    const int32_t count = wg_state_legal(state, trial->actions, trial->capacity);
    for (int32_t at = 0; at < count; at++)
        hash = wgi_hash(hash, (uint64_t)trial->actions[at]);
    return hash;
}

bool wgi_require_same_texts(wgi_trial *trial, const char *promise, const char *what)
{
    if (strcmp(trial->texts[0].bytes, trial->texts[1].bytes) == 0)
        return true;
    char where[640];
    wgi_writer out = wgi_writer_on(where, sizeof where);
    wgi_write_difference(&out, trial->texts[0].bytes, trial->texts[1].bytes);
    return wgi_broken(trial, promise, "%s, %s", what, where);
}

bool wgi_require_same_views(wgi_trial *trial, const wg_state *a, const wg_state *b, int32_t viewer,
                            const char *promise, const char *what)
{
    return wgi_fetch_view(trial, a, viewer, &trial->texts[0]) &&
           wgi_fetch_view(trial, b, viewer, &trial->texts[1]) &&
           wgi_require_same_texts(trial, promise, what);
}
