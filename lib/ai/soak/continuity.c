#include "ai/soak/continuity.h"

#include <stdio.h>

#include "base/hash.h"

enum {
    STEPS_PLAYED_ON = 16
};

bool wgi_require_alike(wgi_trial *trial, const wg_state *a, const wg_state *b, const char *promise,
                       const char *what)
{
    if (wgi_fingerprint(trial, a) == wgi_fingerprint(trial, b))
        return true;
    char text[192];
    (void)snprintf(text, sizeof text, "%s differs, " WGI_OUTSIDE_FIELDS, what);
    return wgi_require_same_views(trial, a, b, WG_REFEREE, promise, text) &&
           wgi_broken(trial, promise, "%s", text);
}

/*
 * The second state starts only when the first has stopped. Whatever a variant keeps outside its
 * fields then holds the first one's future, and misleads the second.
 */
static bool require_same_future(wgi_trial *trial, wg_state *first, wg_state *second,
                                const char *promise, const char *what)
{
    wg_action actions[STEPS_PLAYED_ON];
    uint64_t prints[STEPS_PLAYED_ON];
    uint64_t events[STEPS_PLAYED_ON];
    wgi_buffer *heard = &trial->texts[0];
    int32_t count = 0;
    for (; count < STEPS_PLAYED_ON && wg_state_player(first) != WG_GAME_OVER; count++) {
        if (!wgi_pick_any(trial, first, &trial->rng, &actions[count]) ||
            !wgi_play(trial, first, actions[count], WG_REFEREE, heard))
            return false;
        prints[count] = wgi_fingerprint(trial, first);
        events[count] = wgi_hash_bytes(0, heard->bytes, heard->length);
    }

    for (int32_t at = 0; at < count; at++) {
        if (!wgi_play(trial, second, actions[at], WG_REFEREE, heard))
            return false;
        const bool is_alike = wgi_fingerprint(trial, second) == prints[at];
        if (!is_alike || wgi_hash_bytes(0, heard->bytes, heard->length) != events[at])
            return wgi_broken(trial, promise,
                              "%s %s at its action %d from here, " WGI_OUTSIDE_FIELDS, what,
                              is_alike ? "gives other events" : "goes another way", (int)at + 1);
    }
    return true;
}

bool wgi_check_copies(wgi_trial *trial, const wg_state *state)
{
    wg_state_copy(trial->pair[0], state, NULL);
    wg_state_copy(trial->pair[1], state, NULL);
    return require_same_future(trial, trial->pair[0], trial->pair[1], WGI_REPEATING, "a copy");
}

static bool check_loaded(wgi_trial *trial, const wg_state *state, wg_state *loaded)
{
    wg_state_copy(trial->pair[0], state, NULL);
    return wgi_fetch_save(trial, loaded, &trial->texts[1]) &&
           wgi_require_same_texts(trial, WGI_SAVING, "the loaded state saves as another text") &&
           wgi_require_alike(trial, state, loaded, WGI_SAVING, "the loaded state") &&
           wgi_require_same_views(trial, state, loaded, WG_REFEREE, WGI_SAVING,
                                  "the loaded state has another view") &&
           require_same_future(trial, trial->pair[0], loaded, WGI_SAVING, "the loaded state");
}

/* A copy plays on between the two views, so that they differ if they show what it left behind. */
static bool check_view_repeats(wgi_trial *trial, const wg_state *state)
{
    const int32_t viewer = wg_rng_below(&trial->rng, WG_REFEREE + 1);
    wg_state *copy = trial->pair[0];
    wg_state_copy(copy, state, NULL);
    bool ok = wgi_fetch_view(trial, state, viewer, &trial->texts[0]);
    for (int32_t at = 0; ok && at < STEPS_PLAYED_ON && wg_state_player(copy) != WG_GAME_OVER;
         at++) {
        wg_action action;
        ok = wgi_pick_any(trial, copy, &trial->rng, &action) &&
             wgi_play(trial, copy, action, 0, NULL);
    }
    return ok && wgi_fetch_view(trial, state, viewer, &trial->texts[1]) &&
           wgi_require_same_texts(trial, WGI_REPEATING,
                                  "one state gives two views, " WGI_OUTSIDE_FIELDS);
}

bool wgi_check_saving(wgi_trial *trial, const wg_state *state)
{
    wgi_buffer *text = &trial->texts[0];
    if (!check_view_repeats(trial, state) || !wgi_fetch_save(trial, state, text))
        return false;
    wg_state *loaded = NULL;
    wg_error err;
    const wg_status status = wg_state_load(trial->rules, text->bytes, text->length, &loaded, &err);
    const bool ok =
        wgi_require_ok(trial, status, &err, WGI_SAVING, "the saved state does not load") &&
        check_loaded(trial, state, loaded);
    wg_state_free(loaded);
    return ok;
}
