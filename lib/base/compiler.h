/* The few things that we ask of a compiler beyond C11, each with a plain fallback. */
#ifndef WGI_COMPILER_H
#define WGI_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_MSC_VER) && !defined(__STDC_VERSION__)
#error "libwargame is written in C11: compile it with /std:c11"
#endif

#define WGI_COUNT(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

#ifdef __GNUC__
#define WGI_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define WGI_COLD __attribute__((cold, noinline))
#define WGI_NOINLINE __attribute__((noinline))
#define WGI_INLINE inline __attribute__((always_inline))
#define WGI_PRAGMA(words) _Pragma(#words)
#define WGI_UNROLL(times) WGI_PRAGMA(GCC unroll times)
#define WGI_RARELY(condition) __builtin_expect(!!(condition), 0)
#define WGI_PREFETCH(address) __builtin_prefetch(address, 1)
#else
#define WGI_PRINTF(format_at, first_at)
#define WGI_COLD
#define WGI_NOINLINE
#define WGI_INLINE inline
#define WGI_UNROLL(times)
#define WGI_RARELY(condition) (condition)
#define WGI_PREFETCH(address) ((void)(address))
#endif

static inline int32_t wgi_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t wgi_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline bool wgi_below(int32_t index, int32_t count)
{
    return (uint32_t)index < (uint32_t)count;
}

#endif
