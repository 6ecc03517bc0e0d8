#include "ai/interrupt.h"

#include <time.h>
#ifdef _WIN32
#include <sys/timeb.h>
#endif

int64_t wgi_milliseconds_now(void)
{
#ifdef _WIN32
    /* Its older C library has no timespec_get. */
    struct __timeb64 now;
    _ftime64(&now);
    return now.time * 1000 + now.millitm;
#else
    struct timespec now = {0, 0};
    (void)timespec_get(&now, TIME_UTC);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
#endif
}

void wgi_raise_alarm(wgi_alarm *alarm, const wg_error *why)
{
    int quiet = WG_OK;
    if (atomic_compare_exchange_strong(&alarm->status, &quiet, why->status))
        alarm->err = *why;
}

static void ask_caller(wgi_alarm *alarm)
{
    const wg_status status = alarm->interrupt(alarm->user);
    alarm->asked = wgi_milliseconds_now();
    if (status != WG_OK) {
        wg_error why;
        wgi_fail(&why, status, "the call was stopped");
        wgi_raise_alarm(alarm, &why);
    }
}

void wgi_set_alarm(wgi_alarm *alarm)
{
    atomic_store_explicit(&alarm->status, WG_OK, memory_order_relaxed);
    if (alarm->interrupt != NULL)
        ask_caller(alarm);
}

wg_status wgi_unless_stopped(const wgi_alarm *alarm, wg_status status, wg_error *err)
{
    if (alarm->status == WG_OK)
        return status;
    if (err != NULL)
        *err = alarm->err;
    return alarm->status;
}

wg_status wgi_look(wgi_watch *watch)
{
    wgi_alarm *alarm = watch->alarm;
    /* The difference is unsigned, so that it is also large if the clock was set back. */
    if (watch->is_callers && alarm->interrupt != NULL && alarm->status == WG_OK &&
        (uint64_t)(wgi_milliseconds_now() - alarm->asked) >= WGI_ASKING_MILLISECONDS)
        ask_caller(alarm);
    return alarm->status;
}
