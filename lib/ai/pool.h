/* Threads that are kept, and all run the same job. The caller's thread is worker 0. */
#ifndef WGI_POOL_H
#define WGI_POOL_H

#include "base/memory.h"

typedef struct wgi_pool wgi_pool;
typedef void wgi_job(void *user, int32_t worker);

/* NULL if memory ran out. It has fewer workers than asked if the system has no more threads. */
wgi_pool *wgi_pool_new(const wg_allocator *allocator, int32_t workers);
void wgi_pool_free(wgi_pool *pool);
int32_t wgi_pool_workers(const wgi_pool *pool);

/*
 * Returns when every worker has done the job. While the caller waits for the others, it runs
 * `meanwhile`, which may be NULL, every 10 ms.
 */
void wgi_pool_run(wgi_pool *pool, wgi_job *job, wgi_job *meanwhile, void *user);

/*
 * wgi_pool_run in two parts. The first sets the other threads going, and the second does worker 0's
 * part and waits for them. Two jobs may be under way, and are finished in the order of their
 * starts.
 */
void wgi_pool_start(wgi_pool *pool, wgi_job *job, void *user);
void wgi_pool_finish(wgi_pool *pool, wgi_job *job, wgi_job *meanwhile, void *user);

/* Whether the other threads have done their parts of the job that is to be finished next. */
bool wgi_pool_is_ahead(const wgi_pool *pool);

/* Gives up this thread's core for a while. */
void wgi_nap(int32_t milliseconds);

/* Whether a worker finished the last job after the worker that follows it. */
bool wgi_pool_was_slower_than_next(const wgi_pool *pool, int32_t number);

#endif
