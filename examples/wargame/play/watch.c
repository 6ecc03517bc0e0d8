/* A game between two bots: animated on a terminal, and a short report anywhere else. */
#include <stdio.h>

#include "common/terminal.h"
#include "play/session.h"
#include "render/terminal/events.h"

enum {
    HEADLINES = 4,
    DELAY = 120
};

static void mark_events_shown(struct session *session)
{
    const wg_record *record = session->game.record;
    int *events_shown = &session->events_shown[session->viewer];
    session->window.recent =
        recent_cell(record, session->viewer, *events_shown, session->window.recent);
    *events_shown = wg_record_event_count(record, session->viewer);
}

static bool show_frame(struct session *session, int delay)
{
    int first = session->events_shown[session->viewer];
    mark_events_shown(session);
    struct window window = session->window;
    window.lines = clamp(terminal_lines() - HEADLINES - 1, 1, terminal_lines());
    clear_screen(false);
    if (!print_state(state_of(session), session->viewer, &window))
        return false;
    print_headlines(session->game.record, session->viewer, first, HEADLINES);
    pause_for(delay);
    return true;
}

static bool animate(struct session *session, int delay)
{
    /* A frame is written in one piece, so that it does not flicker. */
    static char buffer[1 << 17];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    scroll_away();

    for (int shown = WG_INVALID; !is_over(session) && !interruption;) {
        int player = wg_state_player(state_of(session));
        if (player != shown && player != WG_CHANCE) {
            shown = player;
            if (!show_frame(session, delay))
                return false;
        }
        if (!play_automatic_step(session))
            return false;
    }
    clear_screen(false);
    return true;
}

static bool report(struct session *session, bool verbose)
{
    const wg_record *record = session->game.record;
    const wg_state *state = state_of(session);
    if (!print_state(state, session->viewer, &session->window))
        return false;
    putchar('\n');
    while (!is_over(session) && !interruption) {
        int before[] = {wg_state_score(state, 0), wg_state_score(state, 1)};
        if (!play_automatic_step(session))
            return false;
        int after[] = {wg_state_score(state, 0), wg_state_score(state, 1)};
        if (verbose)
            print_events(record, session->viewer, session->events_shown[session->viewer]);
        else if (before[0] != after[0] || before[1] != after[1])
            print_score_change(record, session->viewer, session->events_shown[session->viewer]);
        mark_events_shown(session);
    }
    putchar('\n');
    return true;
}

bool watch_bots(struct session *session, const struct options *options)
{
    bool verbose = options->text[OPT_VERBOSE];
    session->window.whole = !terminal.present;
    bool ok = terminal.present && !verbose
                  ? animate(session, (int)number_or(options, OPT_DELAY, DELAY))
                  : report(session, verbose);
    return ok && print_state(state_of(session), session->viewer, &session->window);
}
