/* A game in progress under `wargame play`. */
#ifndef SESSION_H
#define SESSION_H

#include <jansson.h>
#include <signal.h>

#include "common/bots.h"
#include "common/loader.h"
#include "render/terminal/screen.h"

struct session {
    struct game game;
    wg_bot *players[2]; /* NULL for a person */
    wg_rng chance_rng;
    bool real_dice;

    int viewer;
    int events_shown[WG_REFEREE + 1]; /* how many events each viewer has been shown */
    int first_news; /* the first event that was new to the viewer at this decision */
    struct window window;
    bool has_frame; /* a person's terminal is drawn afresh for each answer */

    char *save_path; /* NULL until there is one */
    bool autosave, unsaved;
};

/* What to do after a line of input. */
enum follow_up {
    ASK_AGAIN,
    REFUSED,
    REDRAW,
    CUT_SHORT, /* redraw: a march has stopped on the way */
    LEAVE
};

/* ---- session.c ------------------------------------------------------------------------------ */

/* The signal that asked the program to stop, or 0. */
extern volatile sig_atomic_t interruption;

void catch_interruptions(bool with_broken_pipe);
wg_status hear_signal(void *user); /* a wg_interrupt */

const wg_state *state_of(const struct session *session);
bool is_over(const struct session *session);

/* Whether the pending step is for a person to answer. */
bool awaits_human(const struct session *session);

/* Plays one step for a bot, or for chance. A bot that is interrupted plays none. */
bool play_automatic_step(struct session *session);

/* To be called after each change to the record. */
void mark_changed(struct session *session);

/* With NULL, saves where the game was last saved, or else under a new name. */
bool save_game(struct session *session, const char *path);

/* Saves any changes, falling back to a new name, then the temporary folder, then stdout. */
bool save_before_exit(struct session *session);

/* ---- watch.c and interactive.c: the two ways that a game is played -------------------------- */

bool watch_bots(struct session *session, const struct options *options);
bool play_interactively(struct session *session);

/* ---- answers.c and requests.c: what a person may type --------------------------------------- */

enum follow_up handle_answer(struct session *session, const json_t *legal, const char *line);

/* Each returns false if the line is not of its kind. */
bool handle_request(struct session *session, const char *line, enum follow_up *next);
bool handle_query(struct session *session, const char *line);

/* Whether a line is a request whose argument may hold a ";". */
bool takes_whole_line(const char *line);

/* Takes the status of a change to the record, and tells of a refusal. */
enum follow_up after_change(struct session *session, wg_status status, const wg_error *err);

void print_reason(const char *heading, const wg_error *err);
void print_refusal(const wg_error *err);

#endif
