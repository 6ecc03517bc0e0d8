/*
 * The jobs that `make bench` times, as a shared object that its Python driver calls. They use only
 * the public API. A failure ends the process with a message.
 */
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include <wargame/ai.h>
#include <wargame/search.h>

/* Rules, and whatever the jobs keep from one round to the next. */
typedef struct subject {
    const char *spec;
    wg_builder *builder;
    size_t bytes_held; /* by the library, for this subject */
    wg_rules *rules;
    wg_state *state;
    wg_action *legal;
    int32_t capacity;
    wg_rng rng;

    wg_batch *batch;
    int32_t batch_size;
    wg_action *picks;
    wg_batch_arrays arrays;

    wg_search *search;
    wg_search_leaves leaves;

    wg_record *record;
} subject;

/* What one run of a job did. */
typedef struct sample {
    double seconds;
    int64_t count; /* of the job's own unit */
    int64_t games, bytes;
} sample;

typedef void workload(subject *on, int64_t repeats, sample *out);

/* `spec` must last, and `scenario` may be NULL. A subject is kept until the process ends. */
subject *new_subject(const char *spec, const char *scenario);

/* Gives a subject a batch whose games are under way, or a record of exactly so many actions. */
void add_batch(subject *to, int32_t size, int32_t threads);
void add_record(subject *to, int32_t length);

/* Gives a subject that has a batch a search with a root for each of its games. */
void add_search(subject *to, int32_t simulations, int32_t observer_flags);

/* states.c */
workload play_games, copy_states, copy_bytes;

/* batches.c */
workload play_batch, play_batch_on_threads, play_in_halves, observe_bytes, observe_floats,
    clear_bytes, clear_floats;

/* searches.c */
workload search_by_bot, search_batch;

/* loading.c */
workload build_rules, load_position, load_log, undo_and_redo;

/* subject.c */
double cpu_seconds(void);
double wall_seconds(void);
void require(wg_status status, const wg_error *err);
void *allocate(size_t count, size_t size);

/* A random legal action, or -1 if the game is over. */
static inline wg_action pick(subject *on, const wg_state *state)
{
    const int32_t count = wg_state_legal(state, on->legal, on->capacity);
    return count > 0 ? on->legal[wg_rng_below(&on->rng, count)] : -1;
}

/* Plays the subject's state on at random, into a new game if need be. */
void play_on(subject *on, int32_t decisions);

#endif
