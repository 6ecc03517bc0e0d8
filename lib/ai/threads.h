/* Threads, and a place for them to sleep, from Windows or from POSIX. */
#ifndef WGI_THREADS_H
#define WGI_THREADS_H

#include "ai/clock.h"
#include "base/compiler.h"

/* The least that a thread gets. The default of musl is 128 KiB, and that of macOS 512. */
#define WGI_STACK_BYTES (2 << 20)

#ifdef _WIN32

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <process.h>
#include <windows.h>

typedef HANDLE wgi_system_thread;

typedef struct wgi_monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
} wgi_monitor;

#else

#include <pthread.h>
#include <time.h>

typedef pthread_t wgi_system_thread;

/* A lock, and a condition that is awaited under it. */
typedef struct wgi_monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
} wgi_monitor;

#endif

/* It must stay in place from its start until it is joined. */
typedef struct wgi_thread {
    void (*run)(void *user);
    void *user;
    wgi_system_thread handle;
} wgi_thread;

#ifndef _WIN32

static inline void *wgi_thread_main(void *self)
{
    const wgi_thread *thread = self;
    thread->run(thread->user);
    return NULL;
}

/* False if the system has no more threads. */
static inline bool wgi_thread_start(wgi_thread *thread)
{
    pthread_attr_t terms;
    size_t stack_bytes = 0;
    if (pthread_attr_init(&terms) != 0)
        return false;
    if (pthread_attr_getstacksize(&terms, &stack_bytes) == 0 && stack_bytes < WGI_STACK_BYTES)
        (void)pthread_attr_setstacksize(&terms, WGI_STACK_BYTES);
    const int failure = pthread_create(&thread->handle, &terms, wgi_thread_main, thread);
    pthread_attr_destroy(&terms);
    return failure == 0;
}

static inline void wgi_thread_join(wgi_thread *thread)
{
    pthread_join(thread->handle, NULL);
}

static inline void wgi_monitor_set_up(wgi_monitor *monitor)
{
    pthread_mutex_init(&monitor->lock, NULL);
    pthread_cond_init(&monitor->changed, NULL);
}

static inline void wgi_monitor_take_down(wgi_monitor *monitor)
{
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
}

static inline void wgi_monitor_enter(wgi_monitor *monitor)
{
    pthread_mutex_lock(&monitor->lock);
}

static inline void wgi_monitor_leave(wgi_monitor *monitor)
{
    pthread_mutex_unlock(&monitor->lock);
}

static inline void wgi_monitor_wake_all(wgi_monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}

/* Sleeps until woken, perhaps for no reason. False if the clock reached `due`, unless that is 0. */
static inline bool wgi_monitor_wait(wgi_monitor *monitor, int64_t due)
{
    if (due == 0)
        return pthread_cond_wait(&monitor->changed, &monitor->lock) == 0;
    const struct timespec deadline = {.tv_sec = (time_t)(due / 1000),
                                      .tv_nsec = (long)(due % 1000) * 1000000};
    return pthread_cond_timedwait(&monitor->changed, &monitor->lock, &deadline) == 0;
}

#else

static inline unsigned __stdcall wgi_thread_main(void *self)
{
    const wgi_thread *thread = self;
    thread->run(thread->user);
    return 0;
}

static inline bool wgi_thread_start(wgi_thread *thread)
{
    thread->handle = (HANDLE)_beginthreadex(NULL, WGI_STACK_BYTES, wgi_thread_main, thread,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return thread->handle != NULL;
}

static inline void wgi_thread_join(wgi_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}

static inline void wgi_monitor_set_up(wgi_monitor *monitor)
{
    InitializeSRWLock(&monitor->lock);
    InitializeConditionVariable(&monitor->changed);
}

static inline void wgi_monitor_take_down(wgi_monitor *monitor)
{
    (void)monitor;
}

static inline void wgi_monitor_enter(wgi_monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

static inline void wgi_monitor_leave(wgi_monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

static inline void wgi_monitor_wake_all(wgi_monitor *monitor)
{
    WakeAllConditionVariable(&monitor->changed);
}

static inline bool wgi_monitor_wait(wgi_monitor *monitor, int64_t due)
{
    const int64_t left = due == 0 ? INFINITE : due - wgi_milliseconds_now();
    return left > 0 && SleepConditionVariableSRW(&monitor->changed, &monitor->lock, (DWORD)left, 0);
}

#endif

/* Tells the processor that this thread is spinning. */
static inline void wgi_relax(void)
{
#if defined(_WIN32)
    YieldProcessor();
#elif defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
    __builtin_ia32_pause();
#elif defined(__GNUC__) && defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

#endif
