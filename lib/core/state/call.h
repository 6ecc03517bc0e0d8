/* The public call that is in progress: where its errors and events go, and what waits to be done.
 */
#ifndef WGI_CALL_H
#define WGI_CALL_H

#include <string.h>

#include "core/state/rules.h"

#define WGI_MAX_WAITING 256

typedef struct wgi_source wgi_source; /* see core/play/locate_fault.h */

/* Something for the engine to do once the present step has returned. */
typedef struct wgi_task {
    enum {
        WGI_CAUSE_EFFECT,
        WGI_TELL_EFFECT,
        WGI_PUSH_STEP
    } what;
    wgi_step step;
    wg_effect effect;
    const wgi_variant *variant; /* that asked for it; NULL for WGI_TELL_EFFECT */
} wgi_task;

typedef struct wgi_call {
    wg_error *err;
    wg_status status;                   /* of the first fault */
    bool backed_up;                     /* the state can be put back as it was */
    bool is_resuming;                   /* a saved position is being read, not one typed by hand */
    bool is_final;                      /* something happened that an undo may not take back */
    bool is_causing;                    /* a variant's effect is being carried out */
    int32_t hook_depth, effects_caused; /* counted to stop endless chains */
    const wgi_variant *causer;          /* whose that effect is */
    const char *ending_rule;            /* if a variant ended the game */

    wgi_source *source; /* NULL unless a position is being read */

    /* Either may be NULL. */
    void (*hear_event)(void *user, int32_t seen_by, const char *json, size_t length);
    void (*hear_chance)(void *user, const char *text);
    void *user;

    /* A ring, which is empty whenever play stops, and so is no part of a state. */
    uint32_t first_task, task_count;
    wgi_task tasks[WGI_MAX_WAITING];
} wgi_call;

/* Use this in place of an initializer, which would clear the whole ring. */
static inline void wgi_open_call(wgi_call *call, wg_error *err)
{
    memset(call, 0, offsetof(wgi_call, tasks));
    call->err = err;
}

#endif
