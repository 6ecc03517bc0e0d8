#include "ai/interrupt.h"

#include "ai/clock.h"
#include "ai/pool.h"

/* In milliseconds. A binding may need a lock to answer, so the caller is not asked at every look.
 */
enum {
    BETWEEN_ASKINGS = 10,
    OVERDUE = 20,
    NAP = 5,
    MOST_NAPS = 20
};

void wgi_raise_alarm(wgi_alarm *alarm, const wg_error *why)
{
    if (wgi_atomic_replace(&alarm->status, WG_OK, (uint32_t)why->status))
        alarm->err = *why;
}

static void ask_caller(wgi_alarm *alarm)
{
    const wg_status status = alarm->interrupt(alarm->user);
    wgi_atomic_set(&alarm->asked, (unsigned)wgi_milliseconds_now());
    if (status != WG_OK) {
        wg_error why;
        wgi_fail(&why, status, "the call was stopped");
        wgi_raise_alarm(alarm, &why);
    }
}

void wgi_set_alarm(wgi_alarm *alarm)
{
    wgi_atomic_set(&alarm->status, WG_OK);
    if (alarm->interrupt != NULL)
        ask_caller(alarm);
}

wg_status wgi_unless_stopped(const wgi_alarm *alarm, wg_status status, wg_error *err)
{
    if (wgi_alarm_status(alarm) == WG_OK)
        return status;
    if (err != NULL)
        *err = alarm->err;
    return wgi_alarm_status(alarm);
}

/*
 * Among more busy threads than cores, the caller's may wait long for its turn, so the others make
 * way. They do so once and not for long, since it may only be in a slow callback.
 */
static void make_way(wgi_watch *watch, unsigned asked)
{
    const wgi_alarm *alarm = watch->alarm;
    for (int32_t nap = 0; nap < MOST_NAPS; nap++) {
        if (wgi_atomic_get(&alarm->asked) != asked || wgi_alarm_status(alarm) != WG_OK)
            break;
        wgi_nap(NAP);
    }
    watch->made_way_after = asked;
}

wg_status wgi_look(wgi_watch *watch)
{
    wgi_alarm *alarm = watch->alarm;
    if (alarm->interrupt == NULL || wgi_alarm_status(alarm) != WG_OK)
        return wgi_alarm_status(alarm);
    const unsigned asked = wgi_atomic_get(&alarm->asked);
    const unsigned since = (unsigned)wgi_milliseconds_now() - asked; /* large if set back */
    if (watch->is_callers && since >= BETWEEN_ASKINGS)
        ask_caller(alarm);
    else if (since >= OVERDUE && watch->made_way_after != asked)
        make_way(watch, asked);
    return wgi_alarm_status(alarm);
}
