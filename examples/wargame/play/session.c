#include "play/session.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/fetch.h"
#include "common/files.h"

volatile sig_atomic_t interruption;

/* Without SA_RESTART a signal ends a read in progress. Closing stdin ends one about to start. */
static void on_signal(int signal)
{
    int cause = errno;
    if (!interruption)
        close(STDIN_FILENO);
    interruption = signal;
    errno = cause;
}

void catch_interruptions(bool with_broken_pipe)
{
    struct sigaction action = {.sa_handler = on_signal};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    if (with_broken_pipe)
        sigaction(SIGPIPE, &action, NULL);
}

const wg_state *state_of(const struct session *session)
{
    return wg_record_state(session->game.record);
}

bool is_over(const struct session *session)
{
    return wg_state_player(state_of(session)) == WG_GAME_OVER;
}

/* Dice are rolled in the open. Other chance, such as a card drawn, may be somebody's secret. */
static bool is_roll(const wg_state *state)
{
    wg_action outcome;
    char text[sizeof "roll "];
    wg_state_legal(state, &outcome, 1);
    return wg_state_action_text(state, outcome, text, sizeof text) && strcmp(text, "roll ") == 0;
}

bool awaits_human(const struct session *session)
{
    int player = wg_state_player(state_of(session));
    if (player == WG_CHANCE)
        return session->real_dice && is_roll(state_of(session));
    return player >= 0 && !session->players[player];
}

static wg_action draw_outcome(const wg_state *state, wg_rng *rng)
{
    int32_t count = wg_state_outcomes(state, NULL, NULL, 0);
    wg_action *outcomes = allocate((size_t)count, sizeof *outcomes);
    uint64_t *weights = allocate((size_t)count, sizeof *weights);
    wg_state_outcomes(state, outcomes, weights, count);
    uint64_t total = 0;
    for (int i = 0; i < count; i++)
        total += weights[i];

    /* Rejection keeps the draw unbiased. */
    uint64_t mask = 0;
    while (mask < total - 1)
        mask = mask << 1 | 1;
    uint64_t point;
    do
        point = wg_rng_next(rng) & mask;
    while (point >= total);

    int chosen = 0;
    while (point >= weights[chosen])
        point -= weights[chosen++];
    wg_action outcome = outcomes[chosen];
    free(outcomes);
    free(weights);
    return outcome;
}

wg_status hear_signal(void *user)
{
    (void)user;
    return interruption ? WG_ERROR_STOPPED : WG_OK;
}

bool play_automatic_step(struct session *session)
{
    const wg_state *state = state_of(session);
    int player = wg_state_player(state);
    wg_action action;
    wg_error err;
    if (player == WG_CHANCE) {
        action = draw_outcome(state, &session->chance_rng);
    } else {
        wg_bot_set_interrupt(session->players[player], hear_signal, NULL);
        wg_status status = wg_bot_choose(session->players[player], state, &action, &err);
        session->unsaved |= status == WG_ERROR_STOPPED; /* keep even a game with no move yet */
        if (status != WG_OK)
            return status == WG_ERROR_STOPPED || fail_in(NULL, &err);
    }
    if (wg_record_apply(session->game.record, action, &err) != WG_OK)
        return fail_in(NULL, &err);
    mark_changed(session);
    return true;
}

void mark_changed(struct session *session)
{
    session->unsaved = true;
    *session->window.centre = '\0';
    session->window.east = session->window.south = 0;
    for (int viewer = 0; viewer < COUNT(session->events_shown); viewer++)
        session->events_shown[viewer] = clamp(session->events_shown[viewer], 0,
                                              wg_record_event_count(session->game.record, viewer));
}

static bool is_record(const char *path)
{
    size_t length;
    int32_t kind = 0;
    char *text = read_file(path, &length);
    if (text)
        wg_text_kind(text, length, &kind, NULL);
    free(text);
    return kind == WG_TEXT_RECORD;
}

/* Only a record is replaced, and one that is not this game's is first copied to PATH~. */
static bool prepare_to_overwrite(const struct session *session, const char *path)
{
    if (!has_contents(path) || is_same_file(path, session->save_path))
        return true;
    if (!is_record(path))
        return fail("%s exists and is not a record of a game; choose another name", path);
    if (is_same_file(path, session->game.path))
        return owner_of(&session->game) == WG_REFEREE ||
               fail("%s holds the real game, and this is a guess; choose another name", path);
    char *backup = formatted("%s~", path);
    bool ok = copy_file(path, backup);
    if (ok)
        fail("%s held a record already, which is now in %s", path, backup);
    free(backup);
    return ok;
}

static char *unused_name(const char *directory)
{
    struct stat status;
    for (int number = 1;; number++) {
        char *path = formatted("%s%swargame-%d.txt", directory, *directory ? "/" : "", number);
        if (lstat(path, &status) != 0)
            return path;
        free(path);
    }
}

/* Takes ownership of `path`. */
static bool save_as(struct session *session, char *path)
{
    char *text = fetch_record(session->game.record);
    bool saved = write_file(path, text);
    free(text);
    if (saved) {
        free(session->save_path);
        session->save_path = path;
        session->unsaved = false;
    } else {
        free(path);
    }
    return saved;
}

bool save_game(struct session *session, const char *path)
{
    if (path)
        return prepare_to_overwrite(session, path) && save_as(session, formatted("%s", path));
    return save_as(session,
                   session->save_path ? formatted("%s", session->save_path) : unused_name(""));
}

bool save_before_exit(struct session *session)
{
    if (!session->unsaved)
        return true;
    const char *temporary = getenv("TMPDIR");
    bool named = session->save_path;
    bool as_asked = save_game(session, NULL);
    if (!as_asked && !(named && save_as(session, unused_name(""))) &&
        !save_as(session, unused_name(temporary ? temporary : "/tmp"))) {
        fail("the record follows on stdout");
        save_as(session, formatted("-"));
        return false;
    }
    char *path = formatted("%s", session->save_path);
    sanitize(path);
    fflush(stdout);
    fprintf(stderr, "Saved. %s with: wargame %s %s\n", is_over(session) ? "See it again" : "Go on",
            is_over(session) ? "replay" : "play", path);
    free(path);
    return as_asked;
}
