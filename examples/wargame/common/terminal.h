/* What the terminal can do, and text laid out to suit it. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "common/support.h"

struct terminal {
    FILE *out;    /* stdout, or a capture */
    bool present; /* stdout is a terminal that can move its cursor */
    bool colour;
    bool unicode;
    int lines_written; /* by flows and put_line */
};

extern struct terminal terminal;

/* `when` is the value of --color, or NULL. */
bool terminal_open(const char *when);
int terminal_columns(void);
int terminal_lines(void);
void clear_screen(bool and_scrollback);

/* Moves what is on the screen into the scrollback, where clearing spares it. */
void scroll_away(void);

/* Each gives its escape sequence, or "" without colour. */
const char *bold(void);
const char *faint(void);
const char *plain(void);

/* The columns that UTF-8 text takes, not counting colour sequences. */
int text_width(const char *text);

/* Text that wraps at the terminal's edge. Start one as {.indent = N}. */
struct flow {
    int indent; /* of the lines after the first */
    int column;
};

/* An item is never split. `gap` goes before it, unless it starts a line. */
void flow_item(struct flow *flow, const char *gap, const char *pattern, ...) PRINTF(3, 4);
void flow_words(struct flow *flow, const char *text);
void flow_end(struct flow *flow);

void put_line(const char *pattern, ...) PRINTF(1, 2);
void put_wrapped(const char *text);
void put_cut_line(const char *text); /* at the terminal's edge */

/* Collects what goes to `terminal.out`, so that it can be measured first. Captures may nest. */
struct capture {
    FILE *outer;
    char *text;
    size_t length;
};

void start_capture(struct capture *capture);
char *end_capture(struct capture *capture); /* for the caller to free */

int count_lines(const char *text);
const char *last_lines(const char *text, int count);

/* A line on stderr, if that is a terminal. It is erased when `done` reaches `total`. */
void show_progress(const char *what, int64_t done, int64_t total);

/* The same for a few words. "" erases them. */
void show_status(const char *text);

void pause_for(int milliseconds);

#endif
