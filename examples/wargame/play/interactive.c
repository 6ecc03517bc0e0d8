/* A game with a human player: shows the position and the choices, and reads the answer. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/fetch.h"
#include "common/terminal.h"
#include "play/action_input.h"
#include "play/session.h"
#include "render/terminal/events.h"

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

static void print_new_events(struct session *session, int viewer)
{
    print_events(session->game.record, viewer, session->events_shown[viewer]);
    session->events_shown[viewer] = wg_record_event_count(session->game.record, viewer);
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
    print_new_events(session, WG_SPECTATOR);
    char *prompt = formatted("\nPass to %s, who presses Enter",
                             wg_rules_side_name(session->game.rules, player));
    char *line = read_line(prompt);
    bool ready = line && strcasecmp(line, "quit") != 0;
    free(prompt);
    free(line);
    return ready;
}

/* Short choices go in columns; those with hints take a line each. */
static void print_choices(const json_t *legal)
{
    size_t index;
    json_t *choice;
    int widest = 0;
    bool hints = false;
    json_array_foreach (legal, index, choice) {
        widest = clamp(text_width(text_at(choice, "text")), widest, terminal_columns());
        hints |= *text_at(choice, "hint") != '\0';
    }
    struct flow flow = {.indent = hints ? widest + 7 : 0};
    json_array_foreach (legal, index, choice) {
        flow_item(&flow, " ", "%s%4zu%s %-*s ", bold(), index + 1, plain(), widest,
                  text_at(choice, "text"));
        flow_words(&flow, text_at(choice, "hint"));
        if (hints)
            flow_end(&flow);
    }
    flow_end(&flow);
}

static void print_dice_prompt(const wg_state *state)
{
    int32_t count = wg_state_legal(state, NULL, 0);
    wg_action *outcomes = allocate((size_t)count, sizeof *outcomes);
    char example[128];
    wg_state_legal(state, outcomes, count);
    wg_state_action_text(state, outcomes[count / 2], example, sizeof example);
    sanitize(example);
    printf("Type what you roll, as in '%s', or 'auto'.\n", example);
    free(outcomes);
}

/* Returns the viewer's legal actions, or NULL if the position cannot be shown. */
static json_t *show_position(struct session *session)
{
    const wg_record *record = session->game.record;
    int viewer = session->viewer;
    session->window.recent =
        recent_cell(record, viewer, session->events_shown[viewer], session->window.recent);
    putchar('\n');
    if (!print_state(state_of(session), viewer, &session->window))
        return NULL;
    putchar('\n');
    print_new_events(session, viewer);
    session->events_shown[WG_SPECTATOR] = wg_record_event_count(record, WG_SPECTATOR);

    json_t *view = fetch_view(state_of(session), viewer, FOR_PEOPLE);
    json_t *legal = json_incref(json_object_get(view, "legal"));
    if (wg_state_player(state_of(session)) == WG_CHANCE) {
        print_dice_prompt(state_of(session));
    } else if (!is_over(session)) {
        printf("%s%s%s\n", bold(), text_at(view, "prompt"), plain());
        print_choices(legal);
    }
    json_decref(view);
    return legal;
}

/* Finds a choice by its number, by its text, or by its text without the verb. */
static const json_t *find_choice(const json_t *legal, const char *line)
{
    uint64_t number;
    if (line[0] != '0' && parse_number(line, &number) && number <= json_array_size(legal))
        return json_array_get(legal, (size_t)number - 1);
    const json_t *found = NULL;
    int matches = 0;
    for (size_t i = 0; i < json_array_size(legal); i++) {
        const char *text = text_at(json_array_get(legal, i), "text");
        const char *space = strchr(text, ' ');
        if (strcasecmp(text, line) == 0)
            return json_array_get(legal, i);
        if (space && strcasecmp(space + 1, line) == 0) {
            found = json_array_get(legal, i);
            matches++;
        }
    }
    return matches == 1 ? found : NULL;
}

static enum follow_up apply(struct session *session, wg_action action)
{
    wg_error err;
    if (wg_record_apply(session->game.record, action, &err) != WG_OK) {
        print_refusal(&err);
        return ASK_AGAIN;
    }
    mark_changed(session);
    return REDRAW;
}

/* Returns false unless the line names a hex, and a piece is moving a hex at a time. */
static bool handle_march(struct session *session, const char *line, enum follow_up *next)
{
    const char *place = strncasecmp(line, "to ", 3) == 0 ? line + 3 : line;
    wg_error why;
    int steps = wg_record_march(session->game.record, place, &why);
    if (why.status == WG_ERROR_TEXT)
        return false;
    if (why.status != WG_OK)
        print_reason(steps ? "Interrupted" : "Refused", &why);
    if (steps) {
        mark_changed(session);
        *next = REDRAW;
    }
    return true;
}

static enum follow_up handle_line(struct session *session, const json_t *legal, const char *line)
{
    const wg_state *state = state_of(session);
    bool rolling = wg_state_player(state) == WG_CHANCE;
    const json_t *choice = rolling ? NULL : find_choice(legal, line);
    enum follow_up next = ASK_AGAIN;
    wg_action action;
    wg_error err;
    uint64_t number;

    if (!*line)
        return is_over(session) ? LEAVE : ASK_AGAIN;
    if (choice)
        return apply(session, number_at(choice, "action", -1));
    if (rolling && strcasecmp(line, "auto") == 0)
        return play_automatic_step(session) ? REDRAW : ASK_AGAIN;
    if (handle_request(session, line, &next) || handle_march(session, line, &next))
        return next;
    if (parse_action(state, line, &action, &err) == WG_OK)
        return apply(session, action);
    if (json_array_size(legal) && parse_number(line, &number))
        printf("Choose a number from 1 to %zu.\n", json_array_size(legal));
    else if (!handle_query(session, line))
        print_refusal(&err);
    return ASK_AGAIN;
}

static enum follow_up read_until_handled(struct session *session, const json_t *legal)
{
    int player = wg_state_player(state_of(session));
    const char *prompt = wg_rules_side_name(session->game.rules, player);
    if (!prompt)
        prompt = player == WG_CHANCE ? "Dice" : "The game is over. Save it, or press Enter";
    enum follow_up next = ASK_AGAIN;
    while (next == ASK_AGAIN) {
        char *line = read_line(prompt);
        next = line ? handle_line(session, legal, line) : LEAVE;
        free(line);
    }
    return next;
}

bool play_interactively(struct session *session)
{
    printf("Answer with a choice's number or its text. 'help' lists what else you can type.\n");
    for (enum follow_up next = REDRAW; next != LEAVE && !interruption;) {
        if (!awaits_human(session) && !is_over(session)) {
            show_status("Thinking...");
            bool played = play_automatic_step(session);
            show_status("");
            if (!played)
                return false;
            continue;
        }
        if (session->autosave && session->unsaved)
            save_game(session, NULL);
        int player = wg_state_player(state_of(session));
        if (player >= 0 && !switch_player(session, player))
            break;
        json_t *legal = show_position(session);
        if (!legal)
            return false;
        bool done = is_over(session) && (session->save_path || !is_interactive());
        next = done ? LEAVE : read_until_handled(session, legal);
        json_decref(legal);
    }
    return true;
}
