#include "draw/terminal/screen.h"

#include <limits.h>
#include <string.h>

#include "draw/captions.h"
#include "draw/terminal/window.h"

enum {
    USUAL_COLUMNS = 80,
    MOST_STACKS = 4 /* listed in full below a window */
};

typedef struct screen {
    wgi_writer *out;
    int columns;
    bool in_colour;
    const char *bold, *faint, *plain; /* escape sequences, or "" */
    dr_board board;
    dr_area window;
    int column, indent; /* of the paragraph that is being written, and of its later lines */
} screen;

static screen screen_for(const dr_scene *scene, const wg_drawing *how, wgi_writer *out)
{
    const bool in_colour = (how->flags & WG_DRAW_COLOUR) != 0;
    return (screen){.out = out,
                    .columns = how->width > 0 ? how->width : USUAL_COLUMNS,
                    .in_colour = in_colour,
                    .bold = in_colour ? "\033[1m" : "",
                    .faint = in_colour ? "\033[2m" : "",
                    .plain = in_colour ? DR_PLAIN : "",
                    .board = {.scene = scene, .is_unicode = (how->flags & WG_DRAW_UNICODE) != 0}};
}

/* ---- Paragraphs ----------------------------------------------------------------------------- */

/* Makes room for an item that is not to be split: a gap of spaces, or else a new line. */
static void start_item(screen *to, int gap, int width)
{
    if (to->column > to->indent && to->column + gap + width > to->columns) {
        wgi_writef(to->out, "\n%*s", to->indent, "");
        to->column = to->indent;
    } else if (to->column > 0) {
        wgi_writef(to->out, "%*s", gap, "");
        to->column += gap;
    }
    to->column += width;
}

static void end_paragraph(screen *to)
{
    if (to->column > 0)
        wgi_write(to->out, "\n");
    to->column = to->indent = 0;
}

/* Its later lines are indented. */
static void print_words(screen *to, const char *text)
{
    to->indent = 2;
    while (*(text += strspn(text, " ")) != '\0') {
        const size_t length = strcspn(text, " ");
        dr_caption word = {""};
        wgi_dr_append(&word, "%.*s", (int)length, text);
        start_item(to, 1, wgi_dr_text_width(word.text));
        wgi_write(to->out, word.text);
        text += length;
    }
}

/* ---- The window ----------------------------------------------------------------------------- */

static bool is_visible(const screen *to, const dr_cell *cell)
{
    const dr_area area = to->window;
    const dr_area place = wgi_dr_cell_area(&to->board, cell);
    return place.column >= area.column && place.column + place.width <= area.column + area.width &&
           place.line >= area.line && place.line < area.line + area.height;
}

/* `names` is a blank line as wide as the board. */
static void print_zone_names(const screen *to, dr_canvas *names)
{
    const dr_scene *scene = to->board.scene;
    int end = INT_MIN;
    bool is_crowded = false;
    for (const dr_zone *zone = scene->zones; zone < scene->zones + scene->zone_count; zone++) {
        if (!dr_spans_map(zone))
            continue;
        const int width = wgi_dr_text_width(zone->name);
        const int start = wgi_dr_middle_column(&to->board, zone) - width / 2;
        wgi_dr_canvas_write(names, start, 0, zone->name, width, (dr_pen){0});
        is_crowded |= start <= end;
        end = start + width;
    }
    if (end != INT_MIN && !is_crowded)
        wgi_dr_canvas_print(names, (dr_area){to->window.column, 0, to->window.width, 1},
                            to->in_colour, to->out);
}

static void print_map_continues(const screen *to)
{
    static const char *const names[] = {"north", "east", "south", "west"};
    const dr_area area = to->window;
    const int beyond[] = {area.line, to->board.canvas.width - area.column - area.width,
                          to->board.canvas.height - area.line - area.height, area.column};
    dr_caption ways = {""};
    for (int way = 0; way < WGI_COUNT(names); way++)
        if (beyond[way] > 0)
            wgi_dr_append(&ways, "%s%s", ways.text[0] != '\0' ? ", " : "", names[way]);
    if (ways.text[0] != '\0')
        wgi_writef(to->out, "%sThe map goes on to the %s.%s\n", to->faint, ways.text, to->plain);
}

/* ---- The legend ----------------------------------------------------------------------------- */

static void print_legend_entry(screen *to, const char *glyph, dr_pen pen, const char *meaning)
{
    start_item(to, 2, wgi_dr_text_width(glyph) + 1 + wgi_dr_text_width(meaning));
    if (to->in_colour)
        wgi_dr_write_pen(to->out, pen);
    wgi_writef(to->out, "%s%s %s", glyph, to->plain, meaning);
}

static void print_ground_legend(screen *to)
{
    const dr_board *board = &to->board;
    const dr_scene *scene = board->scene;
    const dr_pen pen = {DR_DARK_INK, DR_GROUND_PAPER, false};
    DR_EACH_LINKED (dr_legend_entry, entry, scene->legend) {
        const dr_symbol *symbol = &entry->symbol;
        const char *glyph = dr_glyph_of(board, symbol);
        if (symbol->layer == DR_EDGE)
            print_legend_entry(to, glyph, (dr_pen){symbol->ink, pen.paper, true}, symbol->name);
        else if (symbol->layer < DR_EDGE && *symbol->ascii != ' ')
            print_legend_entry(to, glyph,
                               symbol->ink != 0 ? (dr_pen){pen.ink, symbol->ink, false} : pen,
                               symbol->name);
    }
    if (scene->has_objective[0] || scene->has_objective[1])
        print_legend_entry(to, dr_objective_glyph(board), pen, "objective");
    if (scene->zone_count > 1)
        print_legend_entry(to, dr_boundary_glyph(board), pen, "boundary");
    end_paragraph(to);
}

static void print_piece_legend(screen *to)
{
    const dr_board *board = &to->board;
    const dr_scene *scene = board->scene;
    const dr_pen pen = {.is_bold = true};
    for (int side = 0; side < 2; side++)
        print_legend_entry(to, side == 0 ? "ABC" : "abc",
                           (dr_pen){DR_LIGHT_INK, scene->sides[side].ink, true},
                           scene->sides[side].name);
    DR_EACH_LINKED (dr_legend_entry, entry, scene->legend) {
        const dr_caption label = wgi_dr_legend_caption(entry);
        if (entry->symbol.layer >= DR_PIECE && !dr_has(&entry->symbol, DR_UNSEEN))
            print_legend_entry(to, dr_glyph_of(board, &entry->symbol), pen, label.text);
    }

    bool any_faces = false;
    bool any_is_hidden = false;
    for (int at = 0; at < scene->piece_count; at++) {
        any_faces |= scene->pieces[at].facing != DR_NOWHERE;
        any_is_hidden |= scene->pieces[at].is_hidden;
    }
    if (any_faces)
        print_legend_entry(to, dr_facing_glyph(board, DR_NORTH_EAST), pen, "facing");
    if (any_is_hidden)
        print_legend_entry(to, "?", pen, "face down");
    end_paragraph(to);
}

/* ---- Notes ---------------------------------------------------------------------------------- */

static void print_places(screen *to)
{
    const dr_scene *scene = to->board.scene;
    DR_EACH_CELL (cell, scene) {
        if (!is_visible(to, cell))
            continue;
        dr_caption note = {""};
        if (*cell->name != '\0')
            wgi_dr_append(&note, " %s", cell->name);
        if (cell->objective[0] != cell->objective[1])
            wgi_dr_append(&note, " (%s objective)", scene->sides[cell->objective[1]].name);
        if (cell->owner >= 0)
            wgi_dr_append(&note, " (%s)", scene->sides[cell->owner == 1].name);
        if (note.text[0] == '\0')
            continue;
        start_item(to, 2, wgi_dr_text_width(cell->label) + wgi_dr_text_width(note.text));
        wgi_writef(to->out, "%s%s%s%s", to->faint, cell->label, to->plain, note.text);
    }
    end_paragraph(to);
}

static void print_pieces(screen *to, const dr_cell *cell)
{
    DR_EACH_LINKED (dr_piece, piece, cell->pieces) {
        dr_caption caption = wgi_dr_piece_caption(to->board.scene, piece);
        if (piece->next != NULL)
            wgi_dr_append(&caption, ";");
        print_words(to, caption.text);
    }
    end_paragraph(to);
}

static void print_stacks(screen *to, int most)
{
    int listed = 0;
    int left_out = 0;
    DR_EACH_CELL (cell, to->board.scene) {
        if (!is_visible(to, cell) || !wgi_dr_omits_details(&to->board, cell))
            continue;
        if (listed++ >= most && !wgi_dr_is_selected(cell)) {
            left_out++;
            continue;
        }
        start_item(to, 0, wgi_dr_text_width(cell->label) + 1);
        wgi_writef(to->out, "%s%s:%s", to->faint, cell->label, to->plain);
        print_pieces(to, cell);
    }
    if (left_out > 0)
        wgi_writef(to->out, "%s%d more stack%s not listed.%s\n", to->faint, left_out,
                   left_out == 1 ? "" : "s", to->plain);
}

/* A long spec is cut, to keep the title to one line. */
static void print_title(const screen *to)
{
    const dr_scene *scene = to->board.scene;
    const int room = to->columns - wgi_dr_text_width(scene->title) - 2;
    const bool is_cut = wgi_dr_text_width(scene->spec) > room;
    dr_caption spec = {""};
    wgi_dr_append(&spec, "%.*s", wgi_max(is_cut ? room - 3 : room, 0), scene->spec);
    wgi_writef(to->out, "%s%s%s  %s%s%s%s\n", to->bold, scene->title, to->plain, to->faint,
               spec.text, is_cut ? "..." : "", to->plain);
}

/* Short ones share a line. */
static void print_note(void *user, const char *note)
{
    screen *to = user;
    if (wgi_dr_text_width(note) <= to->columns) {
        start_item(to, 3, wgi_dr_text_width(note));
        wgi_write(to->out, note);
        return;
    }
    end_paragraph(to);
    print_words(to, note);
    end_paragraph(to);
}

void wgi_dr_print_cell(const dr_scene *scene, const wg_drawing *how, const dr_cell *cell,
                       wgi_writer *out)
{
    screen to = screen_for(scene, how, out);
    const dr_caption caption = wgi_dr_cell_caption(scene, cell);
    print_words(&to, caption.text);
    end_paragraph(&to);
    print_pieces(&to, cell);
}

bool wgi_dr_print_scene(const dr_scene *scene, const wg_drawing *how, const dr_cell *centre,
                        wgi_arena *arena, wgi_writer *out)
{
    const bool is_brief = (how->flags & WG_DRAW_BRIEF) != 0;
    screen to = screen_for(scene, how, out);
    dr_canvas zone_names;
    if (!wgi_dr_draw_board(&to.board, to.columns, is_brief ? how->height : 0, arena) ||
        !wgi_dr_canvas_start(&zone_names, to.board.canvas.width, 1, arena))
        return false;
    to.window = wgi_dr_window_on(&to.board, how, centre, to.columns);

    print_title(&to);
    print_zone_names(&to, &zone_names);
    wgi_dr_canvas_print(&to.board.canvas, to.window, to.in_colour, out);
    if (!is_brief) {
        print_map_continues(&to);
        print_piece_legend(&to);
        print_ground_legend(&to);
        print_places(&to);
        print_stacks(&to, how->height == 0 ? INT_MAX : MOST_STACKS);
        wgi_write(out, "\n");
    }
    const dr_caption status = wgi_dr_status_caption(scene);
    wgi_writef(out, "%s%s%s\n", to.bold, status.text, to.plain);
    if (!is_brief)
        wgi_dr_each_note(scene, print_note, &to);
    end_paragraph(&to);
    return true;
}
