#include "ai/clock.h"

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
