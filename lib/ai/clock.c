#include "ai/clock.h"

#ifdef _WIN32

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

/* The time of day moves in steps of 16 ms here, which is too coarse for a bot's budget. */
int64_t wgi_milliseconds_now(void)
{
    LARGE_INTEGER ticks, a_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&a_second);
    return ticks.QuadPart / a_second.QuadPart * 1000 +
           ticks.QuadPart % a_second.QuadPart * 1000 / a_second.QuadPart;
}

#else

#include <time.h>

int64_t wgi_milliseconds_now(void)
{
    struct timespec now = {0, 0};
    (void)timespec_get(&now, TIME_UTC);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

#endif
