#include "play/frame.h"

#include <stdio.h>
#include <stdlib.h>

#include "common/fetch.h"
#include "common/terminal.h"
#include "play/choices.h"
#include "render/terminal/events.h"

/* The lines below the board. They follow from the terminal alone, so the board keeps still. */
static int panel_lines(void)
{
    return clamp(terminal_lines() / 3, clamp(terminal_lines() / 2, 1, 10), 20);
}

bool fits_in_frame(const char *notice)
{
    return count_lines(notice) <= panel_lines() / 2;
}

static void print_dice_prompt(const wg_state *state)
{
    int32_t count = wg_state_legal(state, NULL, 0);
    wg_action *outcomes = allocate((size_t)count, sizeof *outcomes);
    char example[128];
    wg_state_legal(state, outcomes, count);
    wg_state_action_text(state, outcomes[count / 2], example, sizeof example);
    sanitize(example);
    char *words = formatted("Type what you roll, as in '%s', or 'auto'.", example);
    put_wrapped(words);
    free(words);
    free(outcomes);
}

static void print_prompt(const struct session *session, const json_t *view)
{
    if (wg_state_player(state_of(session)) == WG_CHANCE) {
        print_dice_prompt(state_of(session));
    } else if (!is_over(session)) {
        fputs(bold(), terminal.out);
        put_wrapped(text_at(view, "prompt"));
        fputs(plain(), terminal.out);
    }
}

bool print_position(const struct session *session, const json_t *view)
{
    putchar('\n');
    if (!print_state(state_of(session), session->viewer, &session->window))
        return false;
    putchar('\n');
    print_events(session->game.record, session->viewer, session->first_news);
    print_prompt(session, view);
    print_choices(json_object_get(view, "legal"));
    return true;
}

/* Each card by its title, or by its id if the game gives it none. */
static char *titles_of(const wg_rules *rules, const json_t *cards)
{
    json_t *description = fetch_description(rules);
    const json_t *legend = json_object_get(json_object_get(description, "legend"), "cards");
    json_t *titles = or_exit(json_array());
    size_t index;
    json_t *id;
    json_array_foreach (cards, index, id) {
        json_t *title = json_object_get(json_object_get(legend, json_string_value(id)), "title");
        json_array_append(titles, title != NULL ? title : id);
    }
    char *text = value_as_text(titles);
    json_decref(titles);
    json_decref(description);
    return text;
}

static void print_hand(const struct session *session, const json_t *view)
{
    size_t index;
    json_t *hand;
    json_array_foreach (json_object_get(view, "hands"), index, hand) {
        const json_t *cards = json_object_get(hand, "cards");
        if (number_at(hand, "side", -1) != session->viewer || json_array_size(cards) == 0)
            continue;
        char *names = titles_of(wg_state_rules(state_of(session)), cards);
        char *words = formatted("Your hand: %s", names);
        put_wrapped(words);
        free(words);
        free(names);
    }
}

static char *events_from(const struct session *session, int first)
{
    struct capture events;
    start_capture(&events);
    print_events(session->game.record, session->viewer, first);
    return end_capture(&events);
}

/* Fills so many lines with the latest events, and says so if that leaves out any that are new. */
static void print_log(const struct session *session, int lines)
{
    int first = session->first_news;
    char *text = events_from(session, first);
    if (count_lines(text) <= lines) {
        free(text);
        text = events_from(session, clamp(first - lines, 0, first));
    } else if (lines > 0) {
        put_line("%s  Type 'log %d' for all that has just happened.%s", faint(),
                 wg_record_event_count(session->game.record, session->viewer) - first, plain());
        lines--;
    }
    for (int blank = count_lines(text); blank < lines; blank++)
        put_line("%s", "");
    fputs(last_lines(text, lines), terminal.out);
    free(text);
}

/* The choices get what they need of the lines, but for a third; the log gets the rest. */
static void print_panel(const struct session *session, const json_t *view, const char *notice,
                        int lines)
{
    struct capture capture;
    start_capture(&capture);
    print_hand(session, view);
    print_prompt(session, view);
    char *question = end_capture(&capture);
    lines -= count_lines(question) + count_lines(notice);

    start_capture(&capture);
    print_labels(json_object_get(view, "legal"),
                 clamp(*notice ? lines : lines - lines / 3, 1, terminal_lines()));
    char *choices = end_capture(&capture);

    print_log(session, clamp(lines - count_lines(choices), 0, terminal_lines()));
    printf("%s%s%s", question, choices, notice);
    free(question);
    free(choices);
}

bool print_frame(struct session *session, const json_t *view, const char *notice)
{
    session->window.lines = clamp(terminal_lines() - panel_lines(), 1, terminal_lines());
    struct capture capture;
    start_capture(&capture);
    bool is_drawn = print_state(state_of(session), session->viewer, &session->window);
    char *board = end_capture(&capture);
    if (is_drawn) {
        clear_screen(false);
        fputs(board, stdout);
        print_panel(session, view, notice, terminal_lines() - count_lines(board) - 1);
    }
    free(board);
    return is_drawn;
}
