#include "ai/pool.h"

/* Build with -DWGI_THREADS=0 for a system without threads. Results are the same. */
#ifndef WGI_THREADS
#if defined(__wasm__) && !defined(__wasm_atomics__)
#define WGI_THREADS 0
#else
#define WGI_THREADS 1
#endif
#endif

#if WGI_THREADS

#include "ai/threads.h"
#include "base/atomic.h"

#define CACHE_LINE 64

/* Waking a thread takes as long as a step of a whole batch, so it first spins for ~0.1 ms. */
#define SPINS 4096
#define MOST_NAPS 127

/*
 * Spinning is wasted when rounds are far apart, or the awaited thread has no core of its own.
 * So each time that it fails, a thread goes straight to sleep for twice as many waits as before.
 */
typedef struct patience {
    int32_t naps, naps_left;
} patience;

/* A count that threads wait on. While none of them sleeps, it takes no lock. */
typedef struct beacon {
    char apart[CACHE_LINE]; /* padding, against false sharing */
    wgi_atomic count, sleepers;
    wgi_monitor bed;
} beacon;

typedef struct worker {
    wgi_pool *pool;
    wgi_thread thread;
    unsigned arrivals[2]; /* by lane: how many had finished its last round before this one */
} worker;

/* Rounds take the two lanes in turn, so that one can start before the last has finished. */
typedef struct lane {
    wgi_job *job; /* NULL in the last round, which ends the threads */
    void *user;
    unsigned due;    /* the count of `finished` when its last round is */
    beacon finished; /* the threads' parts of its rounds */
    wgi_atomic arrivals;
    char apart[CACHE_LINE];
} lane;

struct wgi_pool {
    wg_allocator allocator;
    int32_t count;
    unsigned rounds_started, rounds_finished;
    patience callers;
    beacon started;
    lane lanes[2];
    worker workers[];
};

static void set_up_beacon(beacon *signal)
{
    wgi_atomic_set(&signal->count, 0);
    wgi_atomic_set(&signal->sleepers, 0);
    wgi_monitor_set_up(&signal->bed);
}

/* The count may wrap, and may have gone one past. */
static bool has_reached(const beacon *signal, unsigned count)
{
    return wgi_atomic_get(&signal->count) - count < 1U << 31;
}

static bool await_awake(beacon *signal, unsigned count, patience *own)
{
    if (own->naps_left > 0) {
        own->naps_left--;
        return false;
    }
    for (int32_t spin = 0; spin < SPINS; spin++) {
        if (has_reached(signal, count)) {
            own->naps = 0;
            return true;
        }
        wgi_relax();
    }
    own->naps_left = own->naps;
    own->naps = wgi_min(2 * own->naps + 1, MOST_NAPS);
    return false;
}

/* Sleeps until the count is reached, or for at most so many milliseconds, if that is not 0. */
static bool await_asleep(beacon *signal, unsigned count, int32_t milliseconds)
{
    const int64_t due = milliseconds > 0 ? wgi_milliseconds_now() + milliseconds : 0;
    wgi_monitor_enter(&signal->bed);
    wgi_atomic_add(&signal->sleepers, 1);
    for (bool has_time = true; has_time && !has_reached(signal, count);)
        has_time = wgi_monitor_wait(&signal->bed, due);
    wgi_atomic_add(&signal->sleepers, -1);
    wgi_monitor_leave(&signal->bed);
    return has_reached(signal, count);
}

static void await_count(beacon *signal, unsigned count, patience *own, wgi_job *meanwhile,
                        void *user)
{
    if (has_reached(signal, count) || await_awake(signal, count, own))
        return;
    while (!await_asleep(signal, count, meanwhile != NULL ? 10 : 0))
        if (meanwhile != NULL)
            meanwhile(user, 0);
}

/* ISO C has no sleep that every system offers, so this waits for what never comes. */
void wgi_nap(int32_t milliseconds)
{
    beacon never;
    set_up_beacon(&never);
    (void)await_asleep(&never, 1, milliseconds);
    wgi_monitor_take_down(&never.bed);
}

/* Each side writes its own number before it reads the other's, so one of them sees the other. */
static void raise_count(beacon *signal)
{
    wgi_atomic_add(&signal->count, 1);
    if (wgi_atomic_get(&signal->sleepers) > 0) {
        wgi_monitor_enter(&signal->bed);
        wgi_monitor_wake_all(&signal->bed);
        wgi_monitor_leave(&signal->bed);
    }
}

static void do_job(wgi_pool *pool, unsigned round, int32_t number)
{
    lane *own = &pool->lanes[round % 2];
    own->job(own->user, number);
    pool->workers[number].arrivals[round % 2] = wgi_atomic_add(&own->arrivals, 1);
}

static void work(void *self)
{
    wgi_pool *pool = ((worker *)self)->pool;
    const int32_t number = (int32_t)((worker *)self - pool->workers);
    patience own = {0, 0};
    for (unsigned round = 1;; round++) {
        await_count(&pool->started, round, &own, NULL, NULL);
        if (pool->lanes[round % 2].job == NULL)
            return;
        do_job(pool, round, number);
        raise_count(&pool->lanes[round % 2].finished);
    }
}

wgi_pool *wgi_pool_new(const wg_allocator *allocator, int32_t workers)
{
    wgi_pool *pool = wgi_allocate(allocator, 1, sizeof *pool + (size_t)workers * sizeof(worker));
    if (pool == NULL)
        return NULL;
    pool->allocator = *allocator;
    set_up_beacon(&pool->started);
    for (lane *each = pool->lanes; each < pool->lanes + 2; each++) {
        set_up_beacon(&each->finished);
        wgi_atomic_set(&each->arrivals, 0);
    }
    for (pool->count = 1; pool->count < workers; pool->count++) {
        worker *next = &pool->workers[pool->count];
        next->pool = pool;
        next->thread = (wgi_thread){.run = work, .user = next};
        if (!wgi_thread_start(&next->thread))
            break;
    }
    return pool;
}

void wgi_pool_start(wgi_pool *pool, wgi_job *job, void *user)
{
    lane *own = &pool->lanes[++pool->rounds_started % 2];
    own->job = job;
    own->user = user;
    own->due += (unsigned)pool->count - 1;
    wgi_atomic_set(&own->arrivals, 0);
    raise_count(&pool->started);
}

void wgi_pool_finish(wgi_pool *pool, wgi_job *job, wgi_job *meanwhile, void *user)
{
    (void)job;
    lane *own = &pool->lanes[++pool->rounds_finished % 2];
    do_job(pool, pool->rounds_finished, 0);
    await_count(&own->finished, own->due, &pool->callers, meanwhile, user);
}

bool wgi_pool_is_ahead(const wgi_pool *pool)
{
    const lane *next = &pool->lanes[(pool->rounds_finished + 1) % 2];
    return has_reached(&next->finished, next->due);
}

bool wgi_pool_was_slower_than_next(const wgi_pool *pool, int32_t number)
{
    const unsigned last = pool->rounds_finished % 2;
    return pool->workers[number].arrivals[last] > pool->workers[number + 1].arrivals[last];
}

void wgi_pool_free(wgi_pool *pool)
{
    if (pool == NULL)
        return;
    wgi_pool_start(pool, NULL, NULL);
    for (int32_t at = 1; at < pool->count; at++)
        wgi_thread_join(&pool->workers[at].thread);
    wgi_monitor_take_down(&pool->lanes[0].finished.bed);
    wgi_monitor_take_down(&pool->lanes[1].finished.bed);
    wgi_monitor_take_down(&pool->started.bed);
    const wg_allocator allocator = pool->allocator;
    wgi_release(&allocator, pool);
}

#else /* The caller is the only worker. */

struct wgi_pool {
    int32_t count;
};

wgi_pool *wgi_pool_new(const wg_allocator *allocator, int32_t workers)
{
    static const wgi_pool only = {1};
    (void)allocator;
    (void)workers;
    return (wgi_pool *)&only;
}

void wgi_pool_start(wgi_pool *pool, wgi_job *job, void *user)
{
    (void)pool;
    (void)job;
    (void)user;
}

void wgi_pool_finish(wgi_pool *pool, wgi_job *job, wgi_job *meanwhile, void *user)
{
    (void)pool;
    (void)meanwhile;
    job(user, 0);
}

bool wgi_pool_is_ahead(const wgi_pool *pool)
{
    (void)pool;
    return true;
}

bool wgi_pool_was_slower_than_next(const wgi_pool *pool, int32_t number)
{
    (void)pool;
    (void)number;
    return false;
}

void wgi_pool_free(wgi_pool *pool)
{
    (void)pool;
}

void wgi_nap(int32_t milliseconds)
{
    (void)milliseconds;
}

#endif

int32_t wgi_pool_workers(const wgi_pool *pool)
{
    return pool->count;
}

void wgi_pool_run(wgi_pool *pool, wgi_job *job, wgi_job *meanwhile, void *user)
{
    wgi_pool_start(pool, job, user);
    wgi_pool_finish(pool, job, meanwhile, user);
}
