/* Calling variants' hooks, and checking what they answer. `table` is the game's type of table. */
#ifndef WGI_HOOKS_H
#define WGI_HOOKS_H

#include "core/variant/context.h"
#include "kit/objection.h"

#define WGI_HOOK_CHAIN(rules, table, hook)                                                         \
    ((rules)->hooks[(offsetof(table, hook) - offsetof(wgi_hook_table, first)) /                    \
                    sizeof(void (*)(void))])

/* Whether any variant fills a hook. Keep the work of calling it out of line, behind this test. */
#define WGI_HOOKED(state, table, hook)                                                             \
    WGI_RARELY(WGI_VARIANTS &&WGI_HOOK_CHAIN((state)->rules, table, hook) != NULL)

/*
 * Runs its body once for each variant that fills a hook, until one fails. The body calls the hook
 * with WGI_CALL_HOOK, then checks the answer, so that a faulty one names its variant.
 */
#define WGI_EACH_HOOK(context, of_state, with_access, table, hook)                                 \
    for (wg_context context =                                                                      \
             wgi_chain(of_state, WGI_HOOK_CHAIN((of_state)->rules, table, hook), with_access);     \
         wgi_next_in_chain(&(context));)

#define WGI_CALL_HOOK(context, table, hook, ...)                                                   \
    (wgi_enter_hook(&(context))                                                                    \
         ? wgi_leave_hook(&(context),                                                              \
                          ((const table *)(context).variant->hooks)                                \
                              ->hook((context).variant->def.user, &(context), __VA_ARGS__))        \
         : (void)0)

/*
 * The same two for a state that `is_trusting`, where the answer needs no check. The caller makes
 * the context with wgi_context, and knows that the hook is filled. What a variant cites is not
 * cleared for the next, and a fault does not end the loop.
 */
#define WGI_EACH_TRUSTED(context, table, hook)                                                     \
    for (const wgi_variant *const *link_ = WGI_HOOK_CHAIN((context).rules, table, hook);           \
         ((context).variant = *link_) != NULL; link_++)

#define WGI_CALL_TRUSTED(context, table, hook, ...)                                                \
    wgi_returned(&(context), ((const table *)(context).variant->hooks)                             \
                                 ->hook((context).variant->def.user, &(context), __VA_ARGS__))

/* Tells every variant of something that has happened. They may change the game. */
#define WGI_TELL(state, table, hook, ...)                                                          \
    do {                                                                                           \
        if (WGI_HOOKED(state, table, hook))                                                        \
            WGI_EACH_HOOK (context_, state, WGI_WRITE, table, hook)                                \
                WGI_CALL_HOOK(context_, table, hook, __VA_ARGS__);                                 \
    } while (0)

/*
 * Why a hook answered as it did: what it gave to wg_cite, or else its variant's rules and summary.
 * `base_rule` serves for a variant that names no rule.
 */
wgi_objection wgi_cited(const wg_context *context, const char *base_rule);

/* Refuses something that a hook took away: as it cited, or else in the name of its variant. */
wg_status wgi_forbid_as_cited(const wg_context *context, wg_error *err);

/* These check an answer. Each fails the call in progress if it returns false. */

/* `what` is a noun with its article, such as "a cost". */
static inline bool wgi_is_answer_within(const wg_context *context, const char *what, int32_t answer,
                                        int32_t min, int32_t max)
{
    if (answer >= min && answer <= max)
        return true;
    wgi_variant_fault(context, "answered with %s of %d, which is not from %d to %d", what,
                      (int)answer, (int)min, (int)max);
    return false;
}

/* A set that a variant was handed as `words`, or made itself if `words` is NULL. */
static inline bool wgi_is_cell_set(const wg_context *context, const wg_cells *cells,
                                   const uint64_t *words)
{
    const wgi_grid *grid = &context->rules->grid;
    if (cells == NULL || cells->words == NULL || cells->count != grid->words ||
        (words != NULL && cells->words != words)) {
        wgi_variant_fault(context,
                          "gave a set of cells that is not the size of the board, or replaced one");
        return false;
    }
    const uint64_t strays = cells->words[grid->words - 1] & grid->past_last;
    if (strays == 0)
        return true;
    wgi_variant_fault(context, "answered with cell %d, which is off the board",
                      (int)((grid->words - 1) * 64 + wgi_lowest_bit(strays)));
    return false;
}

#endif
