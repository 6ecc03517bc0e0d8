/* Calling variants, and guarding against what they ask and answer. */
#ifndef WGI_HOOKS_H
#define WGI_HOOKS_H

#include "core/state.h"

/* What a callback may do, beside ask. */
typedef enum wgi_access {
    WGI_READ,
    WGI_WRITE,
    WGI_OFFER,
    WGI_CONFIGURE,
    WGI_SHOW
} wgi_access;

struct wg_context {
    const wg_rules *rules;
    const wg_state *state; /* NULL while configuring */
    const wgi_variant *variant;
    const wgi_variant *const *rest; /* of the chain that is being run */
    wgi_access access;
    wg_status failure;         /* what wg_fail reports here; 0 means WG_ERROR_VARIANT */
    const char *rule, *reason; /* from wg_cite */
    void *target;              /* WGI_SHOW's JSON, WGI_CONFIGURE's definitions, or the game's own */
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

#define WGI_HOOK_CHAIN(rules, table, hook)                                                         \
    ((rules)->hooks[(offsetof(table, hook) - offsetof(wgi_hook_table, first)) /                    \
                    sizeof(void (*)(void))])

/* Whether any variant fills a hook. Keep the work of calling it out of line, behind this test. */
#define WGI_HOOKED(state, table, hook)                                                             \
    WGI_RARELY(WGI_VARIANTS &&WGI_HOOK_CHAIN((state)->rules, table, hook) != NULL)

/*
 * Runs its body once for each variant that fills a hook, until one fails. The body calls the hook
 * with WGI_CALL_HOOK, then checks the answer, so that a faulty one is blamed on its author.
 */
#define WGI_EACH_HOOK(context, of_state, with_access, table, hook)                                 \
    for (wg_context context =                                                                      \
             wgi_chain(of_state, WGI_HOOK_CHAIN((of_state)->rules, table, hook), with_access);     \
         wgi_next_in_chain(&(context));)

#define WGI_CALL_HOOK(context, table, hook, ...)                                                   \
    wgi_returned(&(context), ((const table *)(context).variant->hooks)                             \
                                 ->hook((context).variant->def.user, &(context), __VA_ARGS__))

/* A context for each variant of a list that ends with NULL. The list may itself be NULL. */
static inline wg_context wgi_chain(const wg_state *state, const wgi_variant *const *chain,
                                   wgi_access access)
{
    return (wg_context){.rules = state->rules, .state = state, .rest = chain, .access = access};
}

static inline wg_context wgi_all_variants(const wg_state *state, wgi_access access)
{
    return wgi_chain(state, (const wgi_variant *const *)state->rules->on, access);
}

static inline bool wgi_next_in_chain(wg_context *context)
{
    if (!WGI_VARIANTS || context->rest == NULL || *context->rest == NULL || context->state->faulted)
        return false;
    context->variant = *context->rest++;
    context->rule = context->reason = NULL;
    return true;
}

/* Fails the call in progress, naming the context's variant: `the variant "fog" ` + the message. */
WGI_COLD WGI_PRINTF(2, 3) void wgi_blame(const wg_context *context, const char *format, ...);

static inline void wgi_returned(const wg_context *context, wg_status status)
{
    if (WGI_RARELY(status != WG_OK))
        wgi_blame(context, "failed with status %d", (int)status);
}

/* Refuses something that the context's hook took away, as it said with wg_cite. */
wg_status wgi_forbid_as_cited(const wg_context *context, wg_error *err);

/* Guards for a game's public functions. Each blames the variant if it returns false or NULL. */

static inline bool wgi_has_state(const wg_context *context)
{
    if (context != NULL && context->state == NULL)
        wgi_blame(context, "asked about the game before there was one");
    return context != NULL && context->state != NULL;
}

static inline bool wgi_is_index(const wg_context *context, const char *what, int32_t index,
                                int32_t count)
{
    if (!wgi_below(index, count))
        wgi_blame(context, "named %s %d, which does not exist", what, (int)index);
    return wgi_below(index, count);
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
    wgi_blame(context, "tried to change the game while only being asked about it");
    return NULL;
}

/* Checks a set that a variant was handed as `words`, or made itself if `words` is NULL. */
static inline bool wgi_is_cell_set(const wg_context *context, const wg_cells *cells,
                                   const uint64_t *words)
{
    const wgi_grid *grid = &context->rules->grid;
    if (cells == NULL || cells->words == NULL || cells->count != grid->words ||
        (words != NULL && cells->words != words)) {
        wgi_blame(context,
                  "gave a set of cells that is not the size of the board, or replaced one");
        return false;
    }
    const uint64_t strays = cells->words[grid->words - 1] & grid->past_last;
    if (strays != 0)
        wgi_blame(context, "answered with cell %d, which is off the board",
                  (int)((grid->words - 1) * 64 + wgi_lowest_bit(strays)));
    return strays == 0;
}

#endif
