/* Hearing a caller's wg_interrupt, and passing the word to every thread of the call. */
#ifndef WGI_INTERRUPT_H
#define WGI_INTERRUPT_H

#include <wargame/ai.h>

#include "base/atomic.h"
#include "base/error.h"

/* Whether a call is to stop, and why. All its threads share one. */
typedef struct wgi_alarm {
    wg_interrupt interrupt;
    void *user;
    wgi_atomic asked; /* when, by the low bits of the clock */
    wgi_atomic status;
    wg_error err;
} wgi_alarm;

/* One thread's side of an alarm. */
typedef struct wgi_watch {
    wgi_alarm *alarm;
    bool is_callers; /* only the caller's thread may ask */
    uint32_t ticks;
    unsigned made_way_after; /* that asking */
} wgi_watch;

static inline wg_status wgi_alarm_status(const wgi_alarm *alarm)
{
    return (wg_status)wgi_atomic_get(&alarm->status);
}

/* Starts a call, and asks its caller for the first time. */
void wgi_set_alarm(wgi_alarm *alarm);

/* Stops the call, unless it has been stopped already. */
void wgi_raise_alarm(wgi_alarm *alarm, const wg_error *why);

/* Ends a call, once its threads are done. Gives the alarm's error if it was raised. */
wg_status wgi_unless_stopped(const wgi_alarm *alarm, wg_status status, wg_error *err);

/* Gives the alarm's status. Asks the caller first, if it is time to. */
wg_status wgi_look(wgi_watch *watch);

/* Whether the next tick will look. A step of a game may take less time than reading the clock. */
static inline bool wgi_is_due(const wgi_watch *watch)
{
    return watch->ticks % 8 == 7;
}

/* Counts a step of a game, and looks now and then. */
static inline wg_status wgi_tick(wgi_watch *watch)
{
    const bool is_due = wgi_is_due(watch);
    watch->ticks++;
    return is_due ? wgi_look(watch) : WG_OK;
}

#endif
