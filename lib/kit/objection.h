/*
 * Why the rules forbid something. A rule is written once, as a function that returns an objection,
 * and serves both to list the legal actions and to explain a refusal.
 */
#ifndef WGI_OBJECTION_H
#define WGI_OBJECTION_H

#include "core/state/state.h"

typedef struct wgi_objection {
    const char *rule;   /* NULL if there is no objection */
    const char *reason; /* as in an event, "{key}" stands for a value given to WGI_REFUSE */
} wgi_objection;

#define WGI_OBJECT(rule, reason) ((wgi_objection){rule, reason})
#define WGI_ALLOWED ((wgi_objection){NULL, NULL})

static inline bool wgi_is_allowed(wgi_objection objection)
{
    return objection.rule == NULL;
}

/* Fails with WG_ERROR_ILLEGAL as an objection says, or gives WG_OK if there is none. */
wg_status wgi_refuse(wg_error *err, wgi_objection objection);

/* The same, with values for its reason, such as WG_CELL("to", cell). */
#define WGI_REFUSE(state, err, objection, ...)                                                     \
    wgi_refuse_with(state, err, objection, (const wg_value[]){__VA_ARGS__},                        \
                    WGI_COUNT(((const wg_value[]){__VA_ARGS__})))

wg_status wgi_refuse_with(const wg_state *state, wg_error *err, wgi_objection objection,
                          const wg_value *values, int32_t count);

/*
 * Up to 64 options, which rules close one after another. To list the legal ones, leave `asked` 0.
 * To explain a refusal, set it to the options in question: `objection` is what closed the last.
 */
typedef struct wgi_options {
    uint64_t open, asked;
    wgi_objection objection;
} wgi_options;

static inline void wgi_close(wgi_options *options, uint64_t bits, wgi_objection objection)
{
    const uint64_t wanted = options->open & options->asked;
    if (WGI_RARELY(wanted != 0) && (wanted & ~bits) == 0)
        options->objection = objection;
    options->open &= ~bits;
}

#endif
