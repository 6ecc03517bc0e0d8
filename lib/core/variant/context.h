/* The inside of a wg_context: running variants' callbacks, and failing when one is at fault. */
#ifndef WGI_CONTEXT_H
#define WGI_CONTEXT_H

#include "core/state/state.h"

/* What a callback may do, beside ask. */
typedef enum wgi_access {
    WGI_READ,
    WGI_WRITE,
    WGI_AMEND, /* write fields, emit, and leave tasks for later */
    WGI_OFFER,
    WGI_CONFIGURE,
    WGI_SHOW,
    WGI_DESCRIBE
} wgi_access;

struct wg_context {
    const wg_rules *rules;
    void *target;          /* the JSON, note or definitions of its access, or the game's own */
    const wg_state *state; /* NULL while configuring */
    wgi_access access;
    wg_status failure; /* what wg_fail reports here; 0 means WG_ERROR_VARIANT */
    const wgi_variant *variant;
    const char *rule, *reason; /* from wg_cite */
    union {
        const wgi_variant *const *rest;   /* of the chain that is being run */
        const wgi_variant_step *offering; /* with WGI_OFFER */
    };
};

/* Collects what variants pass to wg_define. */
typedef struct wgi_definitions {
    wgi_arena *arena;
    wgi_sources *sources;
    wgi_call *call;
} wgi_definitions;

/* Every game's hook table has this shape: its size, then nothing but pointers to functions. */
typedef struct wgi_hook_table {
    uint32_t size;
    void (*first)(void);
} wgi_hook_table;

/* A context that has no variant yet. */
static inline wg_context wgi_context(const wg_state *state, wgi_access access)
{
    return (wg_context){.rules = state->rules, .state = state, .access = access};
}

/* A context for each variant of a list that ends with NULL. The list may itself be NULL. */
static inline wg_context wgi_chain(const wg_state *state, const wgi_variant *const *chain,
                                   wgi_access access)
{
    static const wgi_variant *const nobody[] = {NULL};
    return (wg_context){.rules = state->rules,
                        .state = state,
                        .access = access,
                        .rest = chain != NULL ? chain : nobody};
}

static inline wg_context wgi_all_variants(const wg_state *state, wgi_access access)
{
    return wgi_chain(state, (const wgi_variant *const *)state->rules->on, access);
}

static inline bool wgi_next_in_chain(wg_context *context)
{
    if (!WGI_VARIANTS || *context->rest == NULL || context->state->faulted)
        return false;
    context->variant = *context->rest++;
    context->rule = context->reason = NULL;
    return true;
}

/* Fails the call in progress, naming the context's variant: `the variant "fog" ` + the message. */
WGI_COLD WGI_PRINTF(2, 3) void wgi_variant_fault(const wg_context *context, const char *format,
                                                 ...);

/* Takes the status that a callback returned. */
static inline void wgi_returned(const wg_context *context, wg_status status)
{
    if (WGI_RARELY(status != WG_OK))
        wgi_variant_fault(context, "failed with status %d", (int)status);
}

#define WGI_MAX_HOOK_DEPTH 8

/*
 * A call to a hook lies between these two, which stop a caller's hook that asks, without end, for
 * the answer that it is giving. The second is called only if the first returns true.
 */
static inline bool wgi_enter_hook(const wg_context *context)
{
    wgi_call *call = context->state->call;
    if (!WGI_RARELY(context->variant->is_callers) || call == NULL)
        return true;
    if (call->hook_depth == WGI_MAX_HOOK_DEPTH) {
        wgi_variant_fault(context, "has a hook that asks for its own answer, without end");
        return false;
    }
    call->hook_depth++;
    return true;
}

static inline void wgi_leave_hook(const wg_context *context, wg_status status)
{
    if (WGI_RARELY(context->variant->is_callers) && context->state->call != NULL)
        context->state->call->hook_depth--;
    wgi_returned(context, status);
}

/*
 * Guards for the functions that variants call. Each fails the call if it gives false or NULL. After
 * a fault they return a constant, so that their callers keep nothing alive across it.
 */

static inline bool wgi_has_state(const wg_context *context)
{
    if (WGI_RARELY(context == NULL))
        return false;
    if (context->state != NULL)
        return true;
    wgi_variant_fault(context, "asked about the game before there was one");
    return false;
}

static inline bool wgi_is_index(const wg_context *context, const char *what, int32_t index,
                                int32_t count)
{
    if (wgi_below(index, count))
        return true;
    wgi_variant_fault(context, "named %s %d, which does not exist", what, (int)index);
    return false;
}

static inline bool wgi_is_cell(const wg_context *context, int32_t cell)
{
    return wgi_has_state(context) &&
           wgi_is_index(context, "cell", cell, context->rules->grid.count);
}

static inline wg_state *wgi_writable(const wg_context *context)
{
    if (!wgi_has_state(context))
        return NULL;
    if (context->access == WGI_WRITE)
        return (wg_state *)context->state;
    if (context->access == WGI_AMEND)
        wgi_variant_fault(context, "tried to change the game from `before`; use wg_cause");
    else
        wgi_variant_fault(context, "tried to change the game while only being asked about it");
    return NULL;
}

/* The same, for what may also be done in the middle of a change: see WGI_AMEND. */
static inline wg_state *wgi_amendable(const wg_context *context)
{
    const bool is_amending = context != NULL && context->access == WGI_AMEND;
    return is_amending ? (wg_state *)context->state : wgi_writable(context);
}

#endif
