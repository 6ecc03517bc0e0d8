/* What the parts of a soak share: the game under test, scratch space, and the first failure. */
#ifndef WGI_TRIAL_H
#define WGI_TRIAL_H

#include <wargame/ai.h>

#include "base/compiler.h"

/* The promises, as wg_soak_report names them. */
#define WGI_INVARIANTS "invariants"
#define WGI_PROGRESS "progress"
#define WGI_ENDING "ending"
#define WGI_REPEATING "repeating"
#define WGI_SAVING "saving"
#define WGI_SECRECY "secrecy"

enum {
    WGI_EVERY_STEP = WG_EXPLICIT_CHANCE | WG_ASK_FORCED
};

typedef struct wgi_buffer {
    char *bytes;
    size_t length, capacity;
} wgi_buffer;

typedef struct wgi_trial {
    const wg_rules *rules;
    wg_soak_report report;
    wg_status status;

    /* For the checks alone, so that how much is checked does not change the game. */
    wg_rng rng;

    wg_state *pair[2], *before[2], *spare[2]; /* for any check to overwrite */
    wgi_buffer texts[2];                      /* to be compared */
    wgi_buffer scratch;
    wg_action *actions;
    int32_t capacity; /* of `actions` */
} wgi_trial;

/* Every function here that returns a bool gives false once the trial has failed. */

bool wgi_trial_open(wgi_trial *trial, const wg_rules *rules);
void wgi_trial_close(wgi_trial *trial);

/* Fails the trial, unless it has failed already. */
WGI_PRINTF(3, 4) bool wgi_broken(wgi_trial *trial, const char *promise, const char *format, ...);

bool wgi_run_out_of_memory(wgi_trial *trial);

/* Fails the trial unless `status`, which came with `err`, is WG_OK. `what` says what failed. */
bool wgi_require_ok(wgi_trial *trial, wg_status status, const wg_error *err, const char *promise,
                    const char *what);

bool wgi_require_invariants(wgi_trial *trial, const wg_state *state, const char *what);

/* Makes room for `capacity` bytes, and keeps those in use. */
bool wgi_reserve(wgi_trial *trial, wgi_buffer *buffer, size_t capacity);

/* Adds bytes, and a NUL that is not counted. */
bool wgi_append(wgi_trial *trial, wgi_buffer *buffer, const void *bytes, size_t count);

bool wgi_fetch_view(wgi_trial *trial, const wg_state *state, int32_t viewer, wgi_buffer *out);
bool wgi_fetch_save(wgi_trial *trial, const wg_state *state, wgi_buffer *out);

/* Applies a legal action. If `events` is not NULL it gets a JSON array of what `viewer` hears. */
bool wgi_play(wgi_trial *trial, wg_state *state, wg_action action, int32_t viewer,
              wgi_buffer *events);

/* Picks any legal action, or any outcome whatever its weight. */
bool wgi_pick_any(wgi_trial *trial, const wg_state *state, wg_rng *rng, wg_action *out);

/* Hashes a position with its player and legal actions, which wg_state_hash leaves out. */
uint64_t wgi_fingerprint(wgi_trial *trial, const wg_state *state);

/* Fails unless the trial's two texts are the same. `what` opens the message. */
bool wgi_require_same_texts(wgi_trial *trial, const char *promise, const char *what);

/* The same for the views of two states. */
bool wgi_require_same_views(wgi_trial *trial, const wg_state *a, const wg_state *b, int32_t viewer,
                            const char *promise, const char *what);

#endif
