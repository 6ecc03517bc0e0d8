/* What a person may type during a game besides an action. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/fetch.h"
#include "common/terminal.h"
#include "play/action_input.h"
#include "play/choices.h"
#include "play/session.h"
#include "render/terminal/events.h"
#include "render/terminal/odds_tables.h"

void print_reason(const char *heading, const wg_error *err)
{
    char *text = formatted("%s: %s", heading, err->message);
    if (err->rule[0])
        append(&text, " [%s]", err->rule);
    sanitize(text);
    put_wrapped(text);
    free(text);
}

void print_refusal(const wg_error *err)
{
    print_reason(err->status == WG_ERROR_TEXT ? "Not understood" : "Refused", err);
}

enum follow_up after_change(struct session *session, wg_status status, const wg_error *err)
{
    if (status != WG_OK) {
        print_refusal(err);
        return REFUSED;
    }
    mark_changed(session);
    return REDRAW;
}

static enum follow_up undo(struct session *session, const char *argument)
{
    (void)argument;
    wg_error err;
    return after_change(session, wg_record_undo(session->game.record, &err), &err);
}

static enum follow_up redo(struct session *session, const char *argument)
{
    (void)argument;
    wg_error err;
    return after_change(session, wg_record_redo(session->game.record, &err), &err);
}

static enum follow_up resign(struct session *session, const char *argument)
{
    (void)argument;
    wg_error err;
    wg_status status = wg_record_concede(session->game.record, session->viewer, WG_RESIGNED, &err);
    return after_change(session, status, &err);
}

static enum follow_up save(struct session *session, const char *path)
{
    if (save_game(session, *path ? path : NULL))
        put_line("Saved to %s.", session->save_path);
    return ASK_AGAIN;
}

static enum follow_up quit(struct session *session, const char *argument)
{
    (void)session;
    (void)argument;
    return LEAVE;
}

static enum follow_up rule(struct session *session, const char *id)
{
    char *text = fetch_rule(session->game.rules, NULL, id);
    put_line("%s", text ? text : "There is no such rule. Give an id from an event or a refusal.");
    free(text);
    return ASK_AGAIN;
}

static enum follow_up show_log(struct session *session, const char *argument)
{
    uint64_t most = 20;
    if (*argument && !parse_number(argument, &most)) {
        put_wrapped("Give the number of events, as in 'log 50'.");
        return ASK_AGAIN;
    }
    int count = wg_record_event_count(session->game.record, session->viewer);
    print_events(session->game.record, session->viewer,
                 most < (uint64_t)count ? count - (int)most : 0);
    return ASK_AGAIN;
}

/* Returns whether there is such a cell. */
static bool visit_cell(const struct session *session, const char *name, bool describe)
{
    wg_error err;
    char *words = describe_cell(state_of(session), session->viewer, name, &err);
    if (!words) {
        print_refusal(&err);
        return false;
    }
    fputs(describe ? words : "", terminal.out);
    free(words);
    return true;
}

static enum follow_up look(struct session *session, const char *label)
{
    visit_cell(session, label, true);
    return ASK_AGAIN;
}

static enum follow_up view(struct session *session, const char *place)
{
    static const struct {
        const char *name;
        int east, south;
    } ways[] = {{"north", 0, -1}, {"east", 1, 0}, {"south", 0, 1}, {"west", -1, 0}};
    for (int i = 0; i < COUNT(ways); i++)
        if (*place && strncasecmp(place, ways[i].name, strlen(place)) == 0) {
            move_window(state_of(session), session->viewer, &session->window, ways[i].east,
                        ways[i].south);
            return REDRAW;
        }
    struct window window = {.whole = strcasecmp(place, "all") == 0,
                            .recent = session->window.recent};
    if (window.whole && session->has_frame) {
        print_state(state_of(session), session->viewer, &window);
        return ASK_AGAIN;
    }
    window.lines = session->window.lines;
    snprintf(window.centre, sizeof window.centre, "%s", window.whole ? "" : place);
    if (*window.centre && !visit_cell(session, window.centre, false))
        return ASK_AGAIN;
    session->window = window;
    return REDRAW;
}

static enum follow_up query(struct session *session, const char *question)
{
    wg_error err;
    json_t *answer = fetch_answer(state_of(session), session->viewer, question, &err);
    if (answer)
        print_answer(answer);
    else
        print_refusal(&err);
    json_decref(answer);
    return ASK_AGAIN;
}

static enum follow_up choices(struct session *session, const char *argument)
{
    (void)argument;
    json_t *position = fetch_view(state_of(session), session->viewer, FOR_PEOPLE);
    print_choices(json_object_get(position, "legal"));
    json_decref(position);
    return ASK_AGAIN;
}

static void print_hint(const struct session *session, wg_action action)
{
    json_t *position = fetch_view(state_of(session), session->viewer, FOR_PEOPLE);
    size_t index;
    json_t *choice;
    json_array_foreach (json_object_get(position, "legal"), index, choice) {
        if (number_at(choice, "action", -1) != action)
            continue;
        struct flow flow = {.indent = 2};
        const char *effect = text_at(choice, "hint");
        flow_item(&flow, "", "Hint: %s%s%s (choice %zu)%s", bold(), text_at(choice, "text"),
                  plain(), index + 1, *effect ? ":" : ".");
        flow_words(&flow, effect);
        flow_end(&flow);
    }
    json_decref(position);
}

/* Uses a separate bot with a fixed seed, so that a hint changes nothing and leaks nothing. */
static enum follow_up hint(struct session *session, const char *name)
{
    wg_bot *bot = NULL;
    wg_action action;
    wg_error err;
    if (wg_bot_new(session->game.rules, *name ? name : "mcts", NULL, 1, &bot, &err) == WG_OK &&
        wg_bot_choose(bot, state_of(session), &action, &err) == WG_OK)
        print_hint(session, action);
    else
        print_refusal(&err);
    wg_bot_free(bot);
    return ASK_AGAIN;
}

static enum follow_up odds(struct session *session, const char *actions)
{
    if (wg_state_player(state_of(session)) != session->viewer) {
        put_wrapped("Ask for odds when you have a choice to make.");
        return ASK_AGAIN;
    }
    wg_state *guess = NULL;
    json_t *summary = NULL;
    wg_odds_settings settings = {.size = sizeof settings, .interrupt = hear_signal};
    wg_action action;
    wg_error err;
    if (wg_state_clone(state_of(session), &guess, &err) == WG_OK &&
        wg_state_resample(guess, session->viewer, 1, &err) == WG_OK &&
        play_up_to(guess, actions, &action, &err) == WG_OK)
        summary = fetch_odds(guess, action, &settings, FOR_PEOPLE, &err);
    if (summary) {
        print_odds(session->game.rules, summary);
        put_line("%sAnything hidden from you is a guess.%s", faint(), plain());
    } else if (!interruption) {
        print_refusal(&err);
    }
    json_decref(summary);
    wg_state_free(guess);
    return ASK_AGAIN;
}

static enum follow_up help(struct session *session, const char *argument);

static const struct request {
    const char *usage, *summary;
    enum follow_up (*handle)(struct session *session, const char *argument);
} requests[] = {
    {"choices", "List every choice, with its text and what it does.", choices},
    {"view [WHERE]",
     "Move the window north, east, south, west or to a cell. 'view all' prints the whole board, "
     "with its legend.",
     view},
    {"look CELL", "Describe a cell and its pieces.", look},
    {"hint [BOT]", "Tell what a bot would do: mcts, unless you name another.", hint},
    {"odds ACTION", "Give the odds of an attack. Put ';' after each action that leads to it.",
     odds},
    {"log [N]", "Tell the last N events again.", show_log},
    {"rule ID", "Print a rule.", rule},
    {"undo", "Take back an action, unless dice or cards have followed it.", undo},
    {"redo", "Play it again.", redo},
    {"save [FILE]", "Save the game.", save},
    {"resign", "Give the game up.", resign},
    {"quit", "Save the game and leave.", quit},
    {"help", "Print this list.", help},
    {"ask QUESTION", "Ask one of the questions below. The word 'ask' may be left out.", query},
};

static void print_usage(const char *usage, const char *summary)
{
    struct flow flow = {.indent = 23};
    flow_item(&flow, "", "  %-20s", usage);
    flow_words(&flow, summary);
    flow_end(&flow);
}

static enum follow_up help(struct session *session, const char *argument)
{
    (void)argument;
    put_wrapped("Answer with a choice's number, its label, or its text, whose first word may be "
                "left out. Put ';' between several answers. Or:");
    for (int i = 0; i < COUNT(requests); i++)
        print_usage(requests[i].usage, requests[i].summary);
    json_t *description = fetch_description(session->game.rules);
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(description, "queries"), index, item)
        print_usage(text_at(item, "usage"), text_at(item, "summary"));
    json_decref(description);
    return ASK_AGAIN;
}

static bool same_first_word(const char *a, const char *b)
{
    size_t length = strcspn(a, " ");
    return length == strcspn(b, " ") && strncasecmp(a, b, length) == 0;
}

bool takes_whole_line(const char *line)
{
    return same_first_word(line, "odds") || same_first_word(line, "save");
}

bool handle_request(struct session *session, const char *line, enum follow_up *next)
{
    if (strcmp(line, "?") == 0)
        line = "help";
    const char *space = strchr(line, ' ');
    for (int i = 0; i < COUNT(requests); i++) {
        /* A request with no argument does not match a longer line, such as "undo 2". */
        if (same_first_word(requests[i].usage, line) &&
            (!space || strchr(requests[i].usage, ' '))) {
            *next = requests[i].handle(session, space ? space + 1 : "");
            return true;
        }
    }
    return false;
}

bool handle_query(struct session *session, const char *line)
{
    json_t *description = fetch_description(session->game.rules);
    bool known = false;
    size_t index;
    json_t *item;
    json_array_foreach (json_object_get(description, "queries"), index, item)
        known |= same_first_word(text_at(item, "usage"), line);
    json_decref(description);
    if (known)
        query(session, line);
    return known;
}
