/* A 32-bit number that threads share. MSVC has no <stdatomic.h> without an experimental flag. */
#ifndef WGI_ATOMIC_H
#define WGI_ATOMIC_H

#include <stdbool.h>
#include <stdint.h>

#ifndef _MSC_VER

#include <stdatomic.h>

typedef struct wgi_atomic {
    _Atomic uint32_t value;
} wgi_atomic;

/* This orders no other access to memory. The three below are sequentially consistent. */
static inline void wgi_atomic_set(wgi_atomic *number, uint32_t value)
{
    atomic_store_explicit(&number->value, value, memory_order_relaxed);
}

static inline uint32_t wgi_atomic_get(const wgi_atomic *number)
{
    return atomic_load(&number->value);
}

/* Gives the value that it had. */
static inline uint32_t wgi_atomic_add(wgi_atomic *number, int32_t amount)
{
    return atomic_fetch_add(&number->value, (uint32_t)amount);
}

/* Sets it only if it is `expected`, and says whether it was. */
static inline bool wgi_atomic_replace(wgi_atomic *number, uint32_t expected, uint32_t value)
{
    return atomic_compare_exchange_strong(&number->value, &expected, value);
}

#else

#include <intrin.h>

typedef struct wgi_atomic {
    volatile long value;
} wgi_atomic;

static inline void wgi_atomic_set(wgi_atomic *number, uint32_t value)
{
    number->value = (long)value;
}

static inline uint32_t wgi_atomic_get(const wgi_atomic *number)
{
    const long value = number->value;
#if defined(_M_ARM64) || defined(_M_ARM64EC)
    __dmb(_ARM64_BARRIER_ISH);
#else
    _ReadWriteBarrier();
#endif
    return (uint32_t)value;
}

static inline uint32_t wgi_atomic_add(wgi_atomic *number, int32_t amount)
{
    return (uint32_t)_InterlockedExchangeAdd(&number->value, amount);
}

static inline bool wgi_atomic_replace(wgi_atomic *number, uint32_t expected, uint32_t value)
{
    const long before = _InterlockedCompareExchange(&number->value, (long)value, (long)expected);
    return (uint32_t)before == expected;
}

#endif

#endif
