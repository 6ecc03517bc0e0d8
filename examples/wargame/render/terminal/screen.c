#include "render/terminal/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/files.h"
#include "common/terminal.h"

enum {
    PANEL_LINES = 16,  /* kept free below the board */
    FRAME_LINES = 3,   /* the title, the names of zones, and the status */
    LEGEND_LINES = 24, /* those, and enough for most legends and notes */
    LEAST_HEIGHT = 31, /* a board this short is not cut to make room for them */
    MOST_SIZE = 9999
};

static char *draw(const wg_state *state, int viewer, const wg_drawing *how, wg_error *err)
{
    for (size_t capacity = 1 << 20;;) {
        char *picture = allocate(capacity, 1);
        size_t length = wg_state_draw(state, viewer, how, picture, capacity, err);
        if (length > 0 && length < capacity)
            return picture;
        free(picture);
        if (length == 0)
            return NULL;
        capacity = length + 1;
    }
}

static wg_drawing for_terminal(int form)
{
    return (wg_drawing){.size = sizeof(wg_drawing),
                        .form = form,
                        .flags = (terminal.unicode ? WG_DRAW_UNICODE : 0) |
                                 (terminal.colour ? WG_DRAW_COLOUR : 0),
                        .width = terminal_columns()};
}

/* A view knows a cell only by its label or its place's name. */
static const char *as_in_view(const wg_state *state, const char *typed)
{
    const wg_rules *rules = wg_state_rules(state);
    const char *label = wg_rules_cell_label(rules, wg_rules_cell_named(rules, typed));
    return label ? label : typed;
}

/* With `height` lines of the board, or all of it for 0. */
static char *draw_part(const wg_state *state, int viewer, const struct window *window, int height,
                       int flags, wg_error *err)
{
    wg_drawing how = for_terminal(WG_DRAW_TEXT);
    how.height = height;
    how.flags |= flags | (*window->centre ? 0 : WG_DRAW_FOLLOW);
    how.cell = *window->centre ? as_in_view(state, window->centre)
                               : wg_rules_cell_label(wg_state_rules(state), window->recent);
    how.east = window->east;
    how.south = window->south;
    return draw(state, viewer, &how, err);
}

static char *draw_window(const wg_state *state, int viewer, const struct window *window,
                         wg_error *err)
{
    if (!window->lines) {
        int height = clamp(terminal_lines() - PANEL_LINES, LEAST_HEIGHT, MOST_SIZE);
        return draw_part(state, viewer, window, window->whole ? 0 : height, 0, err);
    }
    int height = clamp(window->lines - LEGEND_LINES, LEAST_HEIGHT, MOST_SIZE);
    if (height < window->lines) {
        char *picture = draw_part(state, viewer, window, height, 0, err);
        if (!picture || count_lines(picture) <= window->lines)
            return picture;
        free(picture);
    }
    height = clamp(window->lines - FRAME_LINES, 1, MOST_SIZE);
    return draw_part(state, viewer, window, height, WG_DRAW_BRIEF, err);
}

bool print_state(const wg_state *state, int viewer, const struct window *window)
{
    wg_error err;
    char *picture = draw_window(state, viewer, window, &err);
    if (!picture)
        return fail_in(NULL, &err);
    fputs(picture, terminal.out);
    free(picture);
    return true;
}

bool write_svg(const wg_state *state, int viewer, const char *path)
{
    wg_error err;
    char *picture = draw(state, viewer, NULL, &err);
    bool ok = picture ? write_file(path, picture) : fail_in(NULL, &err);
    free(picture);
    return ok;
}

char *describe_cell(const wg_state *state, int viewer, const char *name, wg_error *err)
{
    wg_drawing how = for_terminal(WG_DRAW_CELL);
    how.cell = as_in_view(state, name);
    return draw(state, viewer, &how, err);
}

void move_window(const wg_state *state, int viewer, struct window *window, int east, int south)
{
    window->whole = false;
    struct window moved = *window;
    moved.east += east;
    moved.south += south;
    char *before = draw_window(state, viewer, window, NULL);
    char *after = draw_window(state, viewer, &moved, NULL);
    if (before && after && strcmp(before, after) != 0)
        *window = moved;
    free(before);
    free(after);
}
