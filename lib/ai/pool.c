#include "ai/pool.h"

#include <pthread.h>

typedef struct worker {
    wgi_pool *pool;
    pthread_t thread;
} worker;

struct wgi_pool {
    wg_allocator allocator;
    pthread_mutex_t lock;
    pthread_cond_t started, finished;
    wgi_job *job; /* NULL in the last round, which ends the threads */
    void *user;
    uint64_t round;
    int32_t busy, count;
    worker workers[];
};

static void *work(void *self)
{
    wgi_pool *pool = ((worker *)self)->pool;
    const int32_t number = (int32_t)((worker *)self - pool->workers);
    pthread_mutex_lock(&pool->lock);
    for (uint64_t done = 0;; done++) {
        while (pool->round == done)
            pthread_cond_wait(&pool->started, &pool->lock);
        if (pool->job == NULL)
            break;
        pthread_mutex_unlock(&pool->lock);
        pool->job(pool->user, number);
        pthread_mutex_lock(&pool->lock);
        if (--pool->busy == 0)
            pthread_cond_signal(&pool->finished);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

wgi_pool *wgi_pool_new(const wg_allocator *allocator, int32_t workers)
{
    wgi_pool *pool = wgi_allocate(allocator, 1, sizeof *pool + (size_t)workers * sizeof(worker));
    if (pool == NULL)
        return NULL;
    pool->allocator = *allocator;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->started, NULL);
    pthread_cond_init(&pool->finished, NULL);
    for (pool->count = 1; pool->count < workers; pool->count++) {
        worker *next = &pool->workers[pool->count];
        next->pool = pool;
        if (pthread_create(&next->thread, NULL, work, next) != 0)
            break;
    }
    return pool;
}

int32_t wgi_pool_workers(const wgi_pool *pool)
{
    return pool->count;
}

static void start_round(wgi_pool *pool, wgi_job *job, void *user)
{
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->user = user;
    pool->busy = pool->count - 1;
    pool->round++;
    pthread_cond_broadcast(&pool->started);
    pthread_mutex_unlock(&pool->lock);
}

void wgi_pool_run(wgi_pool *pool, wgi_job *job, void *user)
{
    start_round(pool, job, user);
    job(user, 0);
    pthread_mutex_lock(&pool->lock);
    while (pool->busy > 0)
        pthread_cond_wait(&pool->finished, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

void wgi_pool_free(wgi_pool *pool)
{
    if (pool == NULL)
        return;
    start_round(pool, NULL, NULL);
    for (int32_t at = 1; at < pool->count; at++)
        pthread_join(pool->workers[at].thread, NULL);
    pthread_cond_destroy(&pool->finished);
    pthread_cond_destroy(&pool->started);
    pthread_mutex_destroy(&pool->lock);
    const wg_allocator allocator = pool->allocator;
    wgi_release(&allocator, pool);
}
