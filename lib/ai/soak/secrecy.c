#include "ai/soak/secrecy.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"

enum {
    MOST_REFUSALS = 200,
    STEPS_PLAYED_ON = 8
};

/* The trial's pair of states, as twins for a viewer. Both stop at every step. */
typedef struct twins {
    wgi_trial *trial;
    wg_state *a, *b;
    int32_t viewer;
    bool with_views;
    bool is_veiled;  /* the opponent is deciding something out of the viewer's sight */
    char after[160]; /* "" or the words that name the action just played */
} twins;

typedef struct sentence {
    char text[384];
} sentence;

static sentence leak_in(const twins *pair, const char *what)
{
    sentence says;
    (void)snprintf(says.text, sizeof says.text, "%sa secret kept from the %s side changes %s",
                   pair->after, wg_rules_side_name(pair->trial->rules, pair->viewer), what);
    return says;
}

static bool require_same_texts(const twins *pair, const char *what)
{
    const sentence says = leak_in(pair, what);
    return wgi_require_same_texts(pair->trial, WGI_SECRECY, says.text);
}

static bool require_same_views(const twins *pair, int32_t viewer, const char *what)
{
    const sentence says = leak_in(pair, what);
    return !pair->with_views ||
           wgi_require_same_views(pair->trial, pair->a, pair->b, viewer, WGI_SECRECY, says.text);
}

static bool leak(const twins *pair, const char *what, const char *one, const char *other)
{
    const sentence says = leak_in(pair, what);
    return wgi_broken(pair->trial, WGI_SECRECY, "%s:\n  %.300s\n  %.300s", says.text, one, other);
}

static bool resample(wgi_trial *trial, wg_state *state, int32_t viewer, uint64_t seed)
{
    wg_error err;
    return wgi_require_ok(trial, wg_state_resample(state, viewer, seed, &err), &err, WGI_PROGRESS,
                          "resampling fails");
}

/* ---- One position --------------------------------------------------------------------------- */

static sentence who_is_asked(const twins *pair, const wg_state *state)
{
    const char *side = wg_rules_side_name(pair->trial->rules, wg_state_player(state));
    sentence says;
    (void)snprintf(says.text, sizeof says.text, "%s is asked: %.200s",
                   side != NULL ? side : "Nobody", wg_state_prompt(state, pair->viewer));
    return says;
}

static bool require_same_question(const twins *pair, const wg_state *a, const wg_state *b)
{
    const sentence one = who_is_asked(pair, a);
    const sentence other = who_is_asked(pair, b);
    return strcmp(one.text, other.text) == 0 ||
           leak(pair, "who is asked what", one.text, other.text);
}

/* Copies a state and makes its forced choices, as ordinary play does. Says if there were any. */
static bool skip_forced(wg_state *copy, const wg_state *state)
{
    wg_state_copy(copy, state, NULL);
    return wg_state_set_mode(copy, WG_EXPLICIT_CHANCE, NULL) == WG_OK &&
           wg_state_hash(copy) != wg_state_hash(state);
}

/*
 * A decision that is skipped in one twin and asked in the other can tell a secret too. But a run of
 * veiled decisions looks like one to the viewer, so its length may depend on a secret.
 */
static bool require_same_next_step(const twins *pair)
{
    wg_state *const *skipped = pair->trial->spare;
    if (pair->is_veiled)
        return true;
    return require_same_question(pair, pair->a, pair->b) &&
           (skip_forced(skipped[0], pair->a) == skip_forced(skipped[1], pair->b) ||
            require_same_question(pair, skipped[0], skipped[1]));
}

static bool require_same_observations(const twins *pair)
{
    wgi_trial *trial = pair->trial;
    const int32_t size = wg_rules_observation_size(trial->rules);
    const wg_state *const states[] = {pair->a, pair->b};
    for (int32_t at = 0; at < 2; at++) {
        if (!wgi_reserve(trial, &trial->texts[at], (size_t)size))
            return false;
        wg_state_observe(states[at], pair->viewer, (uint8_t *)trial->texts[at].bytes, size);
    }

    for (int32_t at = 0; at < wg_rules_plane_count(trial->rules); at++) {
        wg_plane plane = {.size = sizeof plane};
        wg_rules_plane(trial->rules, at, &plane, NULL);
        const int32_t bytes = plane.layers * plane.rows * plane.columns;
        if (memcmp(trial->texts[0].bytes + plane.offset, trial->texts[1].bytes + plane.offset,
                   (size_t)bytes) != 0) {
            const sentence says = leak_in(pair, "its observation");
            return wgi_broken(trial, WGI_SECRECY, "%s, in the plane \"%s\"", says.text, plane.name);
        }
    }
    return true;
}

static bool is_legal(wgi_trial *trial, const wg_state *state, wg_action action)
{
    for (int32_t at = wg_state_legal(state, trial->actions, trial->capacity) - 1; at >= 0; at--)
        if (trial->actions[at] == action)
            return true;
    return false;
}

static bool fail_answers(const twins *pair, wg_action action, const char *one, const char *other)
{
    char text[96];
    char what[128];
    wg_state_action_text(pair->a, action, text, sizeof text);
    (void)snprintf(what, sizeof what, "the answer to \"%s\"", text);
    return leak(pair, what, one, other);
}

static bool require_same_refusal(const twins *pair, wg_action action)
{
    wg_error why[2];
    if (wg_state_apply(pair->a, action, &why[0]) == WG_OK ||
        wg_state_apply(pair->b, action, &why[1]) == WG_OK)
        return wgi_broken(pair->trial, WGI_PROGRESS, "action %d is accepted, but is not legal",
                          (int)action);
    if (strcmp(why[0].message, why[1].message) != 0)
        return fail_answers(pair, action, why[0].message, why[1].message);
    return strcmp(why[0].rule, why[1].rule) == 0 ||
           fail_answers(pair, action, why[0].rule, why[1].rule);
}

/* Every legal action is compared, and refusals at even intervals. */
static bool require_same_answers(const twins *pair)
{
    wgi_trial *trial = pair->trial;
    const int32_t count = wg_rules_action_count(trial->rules);
    if (!wgi_reserve(trial, &trial->texts[0], 2 * (size_t)count))
        return false;
    uint8_t *in_a = (uint8_t *)trial->texts[0].bytes;
    uint8_t *in_b = in_a + count;
    wg_state_mask(pair->a, in_a, count);
    wg_state_mask(pair->b, in_b, count);
    for (wg_action action = 0; action < count; action++)
        if (in_a[action] != in_b[action])
            return fail_answers(pair, action, "it is legal", "it is refused");

    const int32_t stride = 1 + count / MOST_REFUSALS;
    for (wg_action action = wg_rng_below(&trial->rng, stride); action < count; action += stride)
        if (!in_a[action] && !require_same_refusal(pair, action))
            return false;
    return true;
}

static bool check_position(const twins *pair)
{
    return require_same_question(pair, pair->a, pair->b) && require_same_next_step(pair) &&
           (wg_state_player(pair->a) != pair->viewer || require_same_answers(pair)) &&
           require_same_views(pair, pair->viewer, "its view") &&
           require_same_views(pair, WG_SPECTATOR, "the spectator's view") &&
           require_same_observations(pair);
}

/* ---- One action ----------------------------------------------------------------------------- */

/*
 * Whether a player's action calls wg_reveal. Only a record knows, and only its reason for refusing
 * an undo tells a reveal from a change of player.
 */
static bool reveals(wgi_trial *trial, const wg_state *state, wg_action action)
{
    wg_record *record = NULL;
    wg_error err;
    wg_status status = wg_record_from_state(state, &record, &err);
    if (status == WG_OK)
        status = wg_record_apply(record, action, &err);
    const bool is_final = wgi_require_ok(trial, status, &err, WGI_PROGRESS, "a record fails") &&
                          wg_record_undo(record, &err) != WG_OK &&
                          strstr(err.message, "secret") != NULL;
    wg_record_free(record);
    return is_final;
}

/* Whether the pair still differ only in what the viewer cannot know. */
static bool are_twins(const twins *pair)
{
    wgi_trial *trial = pair->trial;
    const uint64_t seed = wg_rng_next(&trial->rng);
    wg_state_copy(trial->spare[0], pair->a, NULL);
    wg_state_copy(trial->spare[1], pair->b, NULL);
    return resample(trial, trial->spare[0], pair->viewer, seed) &&
           resample(trial, trial->spare[1], pair->viewer, seed) &&
           wg_state_hash(trial->spare[0]) == wg_state_hash(trial->spare[1]);
}

/* Hashes the values of all variants' fields, as the referee's view gives them. */
static uint64_t hash_fields(wgi_trial *trial, const wg_state *state)
{
    wgi_buffer *view = &trial->scratch;
    uint64_t hash = 0;
    if (!wgi_fetch_view(trial, state, WG_REFEREE, view))
        return 0;
    for (const char *at = view->bytes; (at = strstr(at, "\"fields\":{")) != NULL;) {
        at = strchr(at, '{');
        for (int32_t depth = 0; *at != '\0' && (depth += (*at == '{') - (*at == '}')) > 0; at++)
            hash = wgi_hash(hash, (uint8_t)*at);
    }
    return hash;
}

static bool start_pair(twins *pair, const wg_state *state)
{
    wg_error err;
    pair->after[0] = '\0';
    wg_state_copy(pair->a, state, NULL);
    const wg_status status = wg_state_set_mode(pair->a, WGI_EVERY_STEP, &err);
    wg_state_copy(pair->b, pair->a, NULL);
    return wgi_require_ok(pair->trial, status, &err, WGI_PROGRESS, "a change of mode fails");
}

static void name_action(twins *pair, wg_action action)
{
    char text[128];
    wg_state_action_text(pair->a, action, text, sizeof text);
    (void)snprintf(pair->after, sizeof pair->after, "after \"%s\", ", text);
}

static bool play_both(const twins *pair, wg_action in_a, wg_action in_b, int32_t listener)
{
    wgi_trial *trial = pair->trial;
    return wgi_play(trial, pair->a, in_a, listener, &trial->texts[0]) &&
           wgi_play(trial, pair->b, in_b, listener, &trial->texts[1]);
}

static bool heard_the_same(const wgi_trial *trial)
{
    return strcmp(trial->texts[0].bytes, trial->texts[1].bytes) == 0;
}

/* Hashes the events that cite no rule of the reference, which are those of a caller's variants. */
static uint64_t hash_callers_events(const char *events)
{
    static const char opening[] = "{\"type\":\"";
    static const char citing[] = "\"rules\":[\"";
    uint64_t hash = 0;
    for (const char *event = strstr(events, opening), *next; event != NULL; event = next) {
        next = strstr(event + 1, opening);
        const char *end = (next != NULL ? next : event + strlen(event)) - 1;
        const char *rules = strstr(event, citing);
        char id[32] = "";
        if (rules != NULL && rules < end) {
            rules += sizeof citing - 1;
            (void)snprintf(id, sizeof id, "%.*s", (int)strcspn(rules, "\""), rules);
        }
        if (wg_rule_text(id, NULL, 0) == 0)
            hash = wgi_hash_bytes(hash, event, (size_t)(end - event));
    }
    return hash;
}

/*
 * Chance and a change of player may reveal a secret without wg_reveal. So events that differ are a
 * leak only if everyone hears them, no field is spent, and the position still keeps the secret.
 * Some shipped rules do just that on purpose, as by counting a hidden force's stragglers.
 */
static bool check_told_secret(const twins *pair, wg_action action)
{
    wgi_trial *trial = pair->trial;
    const wg_state *before = trial->before[0];
    const wg_state *twin = trial->before[1];
    if (!are_twins(pair) || hash_fields(trial, before) != hash_fields(trial, pair->a) ||
        hash_fields(trial, twin) != hash_fields(trial, pair->b))
        return true;
    wg_state_copy(pair->a, before, NULL);
    wg_state_copy(pair->b, twin, NULL);
    return play_both(pair, action, action, WG_SPECTATOR) &&
           (hash_callers_events(trial->texts[0].bytes) ==
                hash_callers_events(trial->texts[1].bytes) ||
            require_same_texts(pair, "the public events"));
}

/* Plays one action in both twins. */
static bool check_action(twins *pair, wg_action action)
{
    wgi_trial *trial = pair->trial;
    const int32_t viewer = pair->viewer;
    const int32_t player = wg_state_player(pair->a);
    if (pair->is_veiled || !is_legal(trial, pair->b, action))
        return true;
    if (player != WG_CHANCE && (reveals(trial, pair->a, action) || reveals(trial, pair->b, action)))
        return true;

    name_action(pair, action);
    wg_state_copy(trial->before[0], pair->a, NULL);
    wg_state_copy(trial->before[1], pair->b, NULL);
    if (!play_both(pair, action, action, viewer))
        return false;

    /* Victory may depend on secrets, and the end of the game gives them up. */
    if (wg_state_player(pair->a) == WG_GAME_OVER || wg_state_player(pair->b) == WG_GAME_OVER)
        return true;
    if (heard_the_same(trial))
        return require_same_next_step(pair);

    /* An action that he can take back may tell him only what the position now shows him. */
    if (player == viewer &&
        (wg_state_player(pair->a) == viewer || wg_state_player(pair->b) == viewer))
        return !are_twins(pair) ||
               require_same_texts(pair, "its events, with no call of wg_reveal");
    return check_told_secret(pair, action);
}

/* Whether the step is chance, and tells the referee more than the first twin's viewer just heard.
 */
static bool is_secret_roll(wgi_trial *trial, const wg_state *state, wg_action outcome)
{
    wg_state_copy(trial->spare[0], state, NULL);
    return wg_state_player(state) == WG_CHANCE &&
           wgi_play(trial, trial->spare[0], outcome, WG_REFEREE, &trial->scratch) &&
           strcmp(trial->scratch.bytes, trial->texts[0].bytes) != 0;
}

/*
 * Two answers may leave twins, as two cards drawn by the opponent do. A position forgets some
 * things that were done openly, so events that differ are a leak only if a secret roll set a field.
 */
static bool check_secret_answers(twins *pair, const wg_state *state, wg_action action)
{
    wgi_trial *trial = pair->trial;
    wg_action other;
    if (!start_pair(pair, state) || !wgi_pick_any(trial, state, &trial->rng, &other))
        return false;
    name_action(pair, action);
    if (!play_both(pair, action, other, pair->viewer))
        return false;
    if (wg_state_hash(pair->a) == wg_state_hash(pair->b) ||
        wg_state_player(pair->a) == WG_GAME_OVER || !are_twins(pair))
        return true;
    if (heard_the_same(trial))
        return require_same_next_step(pair) && require_same_views(pair, pair->viewer, "its view");
    return !is_secret_roll(trial, state, action) ||
           hash_fields(trial, pair->a) == hash_fields(trial, pair->b) ||
           require_same_texts(pair, "its events");
}

/* Bots play on from resampled states, so those must be sound too. */
static bool play_on(wgi_trial *trial, wg_state *twin)
{
    for (int32_t at = 0; at < STEPS_PLAYED_ON && wg_state_player(twin) != WG_GAME_OVER; at++) {
        wg_action action;
        if (!wgi_pick_any(trial, twin, &trial->rng, &action) ||
            !wgi_play(trial, twin, action, 0, NULL) ||
            !wgi_require_invariants(trial, twin, "a resampled state, played on, is unsound"))
            return false;
    }
    return true;
}

static bool check_viewer(twins *pair, const wg_state *state, wg_action action)
{
    wgi_trial *trial = pair->trial;
    pair->is_veiled =
        wg_state_player(state) != WG_CHANCE &&
        strcmp(wg_state_prompt(state, pair->viewer), wg_state_prompt(state, WG_REFEREE)) != 0;
    if (!start_pair(pair, state) ||
        !resample(trial, pair->b, pair->viewer, wg_rng_next(&trial->rng)) ||
        !wgi_require_invariants(trial, pair->b, "a resampled state is unsound") ||
        !check_position(pair))
        return false;
    if (action == WG_INVALID)
        return true;
    return check_action(pair, action) && play_on(trial, pair->b) &&
           (wg_state_player(state) == pair->viewer || check_secret_answers(pair, state, action));
}

bool wgi_check_secrecy(wgi_trial *trial, const wg_state *state, wg_action action, bool with_views)
{
    twins pair = {
        .trial = trial, .a = trial->pair[0], .b = trial->pair[1], .with_views = with_views};
    for (; pair.viewer < 2; pair.viewer++)
        if (!check_viewer(&pair, state, action))
            return false;
    return trial->status == WG_OK;
}
