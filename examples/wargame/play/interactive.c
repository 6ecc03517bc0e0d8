/* A game with a human player: shows the position and the choices, and reads the answer. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/fetch.h"
#include "common/terminal.h"
#include "play/action_input.h"
#include "play/frame.h"
#include "play/session.h"
#include "render/terminal/events.h"

/* What a person has typed that is still to be done, and what is still to be shown. */
struct dialogue {
    char *line;
    const char *rest; /* of the line, from its next answer */
    char *notice;
    int failures_seen;
    bool has_changed, is_leaving;
};

static bool is_interactive(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

/* Returns a line for the caller to free, or NULL at the end of input or on a signal. */
static char *read_line(const char *prompt)
{
    printf("%s%s>%s ", bold(), prompt, plain());
    fflush(stdout);
    char *line = NULL;
    size_t capacity = 0;
    if (interruption || getline(&line, &capacity, stdin) < 0 || interruption) {
        putchar('\n');
        free(line);
        return NULL;
    }
    clean_line(line);
    if (!is_interactive())
        puts(line);
    return line;
}

static bool views_are_equal(const wg_state *state)
{
    json_t *views[2];
    for (int player = 0; player < 2; player++) {
        views[player] = fetch_view(state, player, FOR_PROGRAMS);
        json_object_del(views[player], "viewer");
        json_object_del(views[player], "legal");
    }
    bool alike = json_equal(views[0], views[1]) && wg_state_attack_stage(state) != WG_SECRET_PICK;
    json_decref(views[0]);
    json_decref(views[1]);
    return alike;
}

/* Between two humans, clears the screen of one's secrets before the other takes over. */
static bool switch_player(struct session *session, int player)
{
    int before = session->viewer;
    session->viewer = player;
    if (before == player || before == WG_SPECTATOR || !is_interactive() ||
        views_are_equal(state_of(session)))
        return true;
    clear_screen(true);
    print_events(session->game.record, WG_SPECTATOR, session->events_shown[WG_SPECTATOR]);
    char *prompt = formatted("\nPass to %s, who presses Enter",
                             wg_rules_side_name(session->game.rules, player));
    char *line = read_line(prompt);
    bool ready = line && strcasecmp(line, "quit") != 0;
    free(prompt);
    free(line);
    return ready;
}

static void add_notice(struct dialogue *dialogue, const char *heading, const char *words)
{
    struct capture capture;
    start_capture(&capture);
    char *text = formatted("%s%s", heading, words);
    put_wrapped(text);
    free(text);
    text = end_capture(&capture);
    append(&dialogue->notice, "%s", text);
    free(text);
}

/* Answers that were typed ahead must not fall on a position that nobody has foreseen. */
static void drop_answers(struct dialogue *dialogue)
{
    if (*dialogue->rest)
        add_notice(dialogue, "Not played: ", dialogue->rest);
    dialogue->rest = "";
}

/* What one person has typed or been told may be a secret from the next. */
static void forget_player(struct dialogue *dialogue)
{
    *dialogue->notice = '\0';
    if (*dialogue->rest)
        dialogue->rest = "the rest of the other player's line";
    drop_answers(dialogue);
}

static void take_answer(struct session *session, const json_t *view, struct dialogue *dialogue)
{
    const char *rest = dialogue->rest;
    size_t length = takes_whole_line(rest) ? strlen(rest) : strcspn(rest, ";");
    char *answer = formatted("%.*s", (int)length, rest);
    clean_line(answer);
    dialogue->rest += length + strspn(rest + length, "; ");

    struct capture capture;
    start_capture(&capture);
    enum follow_up next = handle_answer(session, json_object_get(view, "legal"), answer);
    char *reply = end_capture(&capture);
    append(&dialogue->notice, "%s", reply);
    free(reply);
    free(answer);

    dialogue->has_changed |= next == REDRAW || next == CUT_SHORT;
    dialogue->is_leaving = next == LEAVE;
    if (next == REFUSED || next == CUT_SHORT)
        drop_answers(dialogue);
}

static void mark_events_shown(struct session *session)
{
    const wg_record *record = session->game.record;
    int viewer = session->viewer;
    session->first_news = session->events_shown[viewer];
    session->window.recent =
        recent_cell(record, viewer, session->first_news, session->window.recent);
    session->events_shown[viewer] = wg_record_event_count(record, viewer);
    session->events_shown[WG_SPECTATOR] = wg_record_event_count(record, WG_SPECTATOR);
}

/* A frame would wipe out a long notice, or a message on stderr. */
static bool show(struct session *session, const json_t *view, const struct dialogue *dialogue)
{
    if (dialogue->has_changed)
        mark_events_shown(session);
    if (session->has_frame && fits_in_frame(dialogue->notice) &&
        dialogue->failures_seen == failure_count)
        return print_frame(session, view, dialogue->notice);
    fputs(dialogue->notice, stdout);
    if (session->has_frame)
        put_line("%sType an answer, or 'view' to see the board.%s", faint(), plain());
    return session->has_frame || !dialogue->has_changed || print_position(session, view);
}

static void read_answers(const struct session *session, struct dialogue *dialogue)
{
    int player = wg_state_player(state_of(session));
    const char *prompt = wg_rules_side_name(session->game.rules, player);
    if (!prompt)
        prompt = player == WG_CHANCE ? "Dice" : "The game is over. Save it, or press Enter";
    bool is_done = is_over(session) && (session->save_path || !is_interactive());
    char *line = is_done ? NULL : read_line(prompt);

    free(dialogue->line);
    *dialogue->notice = '\0';
    *dialogue = (struct dialogue){.line = line,
                                  .rest = line ? line + strspn(line, "; ") : "",
                                  .notice = dialogue->notice,
                                  .failures_seen = failure_count,
                                  .is_leaving = !line || (!*line && is_over(session))};
}

/* Takes one answer of a person's, after showing the position if none is waiting. */
static bool ask_person(struct session *session, struct dialogue *dialogue)
{
    if (session->autosave && session->unsaved && dialogue->has_changed)
        save_game(session, NULL);
    int player = wg_state_player(state_of(session));
    if (player >= 0 && player != session->viewer && session->viewer != WG_SPECTATOR)
        forget_player(dialogue);
    if (player >= 0 && !switch_player(session, player)) {
        dialogue->is_leaving = true;
        return true;
    }
    if (is_over(session))
        drop_answers(dialogue);

    json_t *view = fetch_view(state_of(session), session->viewer, FOR_PEOPLE);
    bool ok = *dialogue->rest || show(session, view, dialogue);
    if (ok && !*dialogue->rest)
        read_answers(session, dialogue);
    if (ok && *dialogue->rest)
        take_answer(session, view, dialogue);
    json_decref(view);
    return ok;
}

static bool ask_machine(struct session *session, struct dialogue *dialogue)
{
    if (wg_state_player(state_of(session)) != WG_CHANCE)
        drop_answers(dialogue);
    show_status("Thinking...");
    bool played = play_automatic_step(session);
    show_status("");
    return played;
}

bool play_interactively(struct session *session)
{
    struct dialogue dialogue = {.rest = "", .failures_seen = failure_count, .has_changed = true};
    add_notice(&dialogue, "Answer with a choice's number or its text. ",
               "'help' lists what else you can type.");
    session->has_frame = is_interactive() && terminal.present;
    if (session->has_frame)
        scroll_away();

    bool ok = true;
    while (ok && !dialogue.is_leaving && !interruption)
        ok = awaits_human(session) || is_over(session) ? ask_person(session, &dialogue)
                                                       : ask_machine(session, &dialogue);
    free(dialogue.line);
    free(dialogue.notice);
    return ok;
}
