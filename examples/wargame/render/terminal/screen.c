#include "render/terminal/screen.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/fetch.h"
#include "common/terminal.h"
#include "render/captions.h"
#include "render/terminal/board.h"

enum {
    PANEL_LINES = 16,  /* kept free below the board */
    FRAME_LINES = 3,   /* the title, the names of zones, and the status */
    LEAST_HEIGHT = 31, /* a board this short is never cut; a small terminal scrolls instead */
    MOST_STACKS = 4    /* listed in full below a window */
};

/* ---- The window ----------------------------------------------------------------------------- */

static bool is_offered(const struct cell *cell)
{
    return cell->offered;
}

static bool is_occupied(const struct cell *cell)
{
    return cell->pieces;
}

static bool is_selected(const struct cell *cell)
{
    for (const struct piece *piece = cell->pieces; piece; piece = piece->next)
        for (const struct symbol *const *mark = piece->marks; *mark; mark++)
            if (strcmp((*mark)->name, "selected") == 0)
                return true;
    return false;
}

/* Of the cells that pass a test, the one nearest their mean; NULL if none does. */
static const struct cell *middle_of(const struct scene *scene, bool (*test)(const struct cell *))
{
    const struct cell *end = scene->cells + scene->cell_count;
    struct offset sum = {0, 0};
    int count = 0;
    for (const struct cell *cell = scene->cells; cell < end; cell++)
        if (test(cell)) {
            sum = (struct offset){sum.x + cell->x, sum.y + cell->y};
            count++;
        }
    const struct cell *best = NULL;
    int least = INT_MAX;
    for (const struct cell *cell = scene->cells; cell < end; cell++) {
        int distance = abs(cell->x * count - sum.x) + abs(cell->y * count - sum.y);
        if (test(cell) && distance < least) {
            best = cell;
            least = distance;
        }
    }
    return best;
}

static const struct cell *focus_of(const struct scene *scene, const struct window *window)
{
    const struct cell *choices[] = {cell_by_id(scene, window->centre),
                                    middle_of(scene, is_selected), middle_of(scene, is_offered),
                                    cell_by_id(scene, window->recent),
                                    middle_of(scene, is_occupied)};
    for (int i = 0; i < COUNT(choices); i++)
        if (choices[i])
            return choices[i];
    return &scene->cells[scene->cell_count / 2];
}

/* Where a window starts along one axis. */
static int window_start(int focus, int size, int whole, int *pan)
{
    int stride = size / 2 + 1;
    int start = clamp(focus - size / 2, 0, whole - size);
    *pan =
        clamp(*pan, -((start + stride - 1) / stride), (whole - size - start + stride - 1) / stride);
    return clamp(start + *pan * stride, 0, whole - size);
}

static struct area visible_area(const struct board *board, struct window *window)
{
    const struct canvas *canvas = &board->canvas;
    if (window->whole)
        return (struct area){0, 0, canvas->width, canvas->height};
    struct area focus = cell_area(board, focus_of(board->scene, window));
    int width = clamp(terminal_columns(), 1, canvas->width);
    int room = clamp(terminal_lines() - PANEL_LINES, LEAST_HEIGHT, INT_MAX);
    int height = clamp(window->lines ? window->lines - FRAME_LINES : room, 1, canvas->height);
    return (struct area){
        window_start(focus.column + focus.width / 2, width, canvas->width, &window->pan.x),
        window_start(focus.line, height, canvas->height, &window->pan.y), width, height};
}

static bool is_visible(const struct board *board, struct area area, const struct cell *cell)
{
    struct area place = cell_area(board, cell);
    return place.column >= area.column && place.column + place.width <= area.column + area.width &&
           place.line >= area.line && place.line < area.line + area.height;
}

static void print_zone_names(const struct board *board, struct area area)
{
    struct canvas names = canvas_new(board->canvas.width, 1);
    int end = INT_MIN;
    bool is_crowded = false;
    for (int i = 0; i < board->scene->zone_count; i++) {
        const struct zone *zone = &board->scene->zones[i];
        if (!zone->spans)
            continue;
        int start = column_at(board, zone->x) - text_width(zone->name) / 2;
        canvas_write(&names, start, 0, zone->name, INT_MAX, (struct pen){0});
        is_crowded |= start <= end;
        end = start + text_width(zone->name);
    }
    if (end != INT_MIN && !is_crowded)
        canvas_print(&names, (struct area){area.column, 0, area.width, 1});
    canvas_free(&names);
}

static void print_map_continues(const struct board *board, struct area area)
{
    const char *names[] = {"north", "east", "south", "west"};
    bool more[] = {area.line > 0, area.column + area.width < board->canvas.width,
                   area.line + area.height<board->canvas.height, area.column> 0};
    char *text = NULL;
    for (int i = 0; i < COUNT(names); i++)
        if (more[i])
            append(&text, "%s%s", text ? ", " : "The map goes on to the ", names[i]);
    if (text)
        printf("%s%s.%s\n", faint(), text, plain());
    free(text);
}

/* ---- The legend ----------------------------------------------------------------------------- */

static void print_legend_entry(struct flow *flow, const char *glyph, struct pen pen,
                               const char *meaning)
{
    char *sample = coloured(glyph, pen);
    flow_item(flow, "  ", "%s %s", sample, meaning);
    free(sample);
}

static void print_ground_legend(const struct scene *scene)
{
    struct flow flow = {0};
    struct pen pen = {DARK_INK, GROUND_PAPER, false};
    for (const struct legend_entry *entry = scene->legend; entry; entry = entry->next) {
        const struct symbol *symbol = &entry->symbol;
        if (symbol->layer == EDGE)
            print_legend_entry(&flow, glyph_of(symbol),
                               (struct pen){symbol->ink, GROUND_PAPER, true}, symbol->name);
        else if (symbol->layer < EDGE && *symbol->ascii != ' ')
            print_legend_entry(
                &flow, glyph_of(symbol),
                (struct pen){DARK_INK, symbol->ink ? symbol->ink : GROUND_PAPER, false},
                symbol->name);
    }
    bool objectives = false;
    for (int id = 0; id < scene->cell_count; id++)
        objectives |= scene->cells[id].objective[0] || scene->cells[id].objective[1];
    if (objectives)
        print_legend_entry(&flow, objective_glyph(), pen, "objective");
    if (scene->zone_count > 1)
        print_legend_entry(&flow, boundary_glyph(), pen, "boundary");
    flow_end(&flow);
}

static void print_piece_legend(const struct scene *scene)
{
    struct flow flow = {0};
    struct pen pen = {.bold = true};
    for (int side = 0; side < 2; side++)
        print_legend_entry(&flow, side ? "abc" : "ABC",
                           (struct pen){LIGHT_INK, scene->sides[side].ink, true},
                           scene->sides[side].name);
    for (const struct legend_entry *entry = scene->legend; entry; entry = entry->next)
        if (entry->symbol.layer >= PIECE && !(entry->symbol.traits & UNSEEN))
            print_legend_entry(&flow, glyph_of(&entry->symbol), pen, entry->label);

    bool facing = false;
    bool hidden = false;
    for (int i = 0; i < scene->piece_count; i++) {
        facing |= scene->pieces[i].facing != NOWHERE;
        hidden |= scene->pieces[i].hidden;
    }
    if (facing)
        print_legend_entry(&flow, facing_glyph(NORTH_EAST), pen, "facing");
    if (hidden)
        print_legend_entry(&flow, "?", pen, "face down");
    flow_end(&flow);
}

/* ---- Notes ---------------------------------------------------------------------------------- */

static void print_places(const struct board *board, struct area area)
{
    struct flow flow = {0};
    const struct scene *scene = board->scene;
    for (const struct cell *cell = scene->cells; cell < scene->cells + scene->cell_count; cell++) {
        if (!is_visible(board, area, cell))
            continue;
        char *note = formatted("%s%s", *cell->name ? " " : "", cell->name);
        if (cell->objective[0] != cell->objective[1])
            append(&note, " (%s objective)", scene->sides[cell->objective[1]].name);
        if (cell->owner >= 0)
            append(&note, " (%s)", scene->sides[cell->owner == 1].name);
        if (*note)
            flow_item(&flow, "  ", "%s%s%s%s", faint(), cell->label, plain(), note);
        free(note);
    }
    flow_end(&flow);
}

static void print_pieces(const struct scene *scene, const struct cell *cell, struct flow *flow)
{
    for (const struct piece *piece = cell->pieces; piece; piece = piece->next) {
        char *caption = piece_caption(scene, piece);
        append(&caption, "%s", piece->next ? ";" : "");
        flow_words(flow, caption);
        free(caption);
    }
    flow_end(flow);
}

static void print_stacks(const struct board *board, struct area area, int most)
{
    const struct scene *scene = board->scene;
    int count = 0;
    for (const struct cell *cell = scene->cells; cell < scene->cells + scene->cell_count; cell++) {
        if (!is_visible(board, area, cell) || !omits_details(board, cell))
            continue;
        if (count >= most && !is_selected(cell)) {
            count++;
            continue;
        }
        count += count < most;
        struct flow flow = {.indent = 2};
        flow_item(&flow, "", "%s%s:%s", faint(), cell->label, plain());
        print_pieces(scene, cell, &flow);
    }
    if (count > most)
        printf("%s%d more stack%s not listed.%s\n", faint(), count - most, plural(count - most),
               plain());
}

/* A long spec is cut, to keep the title to one line. */
static void print_title(const struct scene *scene)
{
    const char *title = text_at(scene->view, "title");
    const char *spec = text_at(scene->view, "spec");
    int room = terminal_columns() - text_width(title) - 2;
    bool cut = text_width(spec) > room;
    printf("%s%s%s  %s%.*s%s%s\n", bold(), title, plain(), faint(),
           clamp(cut ? room - 3 : room, 0, INT_MAX), spec, cut ? "..." : "", plain());
}

static void print_status(const struct scene *scene)
{
    char *status = status_caption(scene);
    printf("%s%s%s\n", bold(), status, plain());
    free(status);
}

static void print_panel(const struct scene *scene)
{
    struct flow flow = {0};
    json_t *lines = panel_captions(scene);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const char *line = json_string_value(json_array_get(lines, i));
        if (text_width(line) <= terminal_columns()) {
            flow_item(&flow, "   ", "%s", line);
            continue;
        }
        flow_end(&flow);
        struct flow own = {.indent = 2};
        flow_words(&own, line);
        flow_end(&own);
    }
    flow_end(&flow);
    json_decref(lines);
}

void print_cell(const struct scene *scene, const struct cell *cell)
{
    struct flow flow = {.indent = 2};
    char *caption = cell_caption(scene, cell);
    flow_words(&flow, caption);
    flow_end(&flow);
    free(caption);
    print_pieces(scene, cell, &flow);
}

void print_scene(const struct scene *scene, struct window *window)
{
    struct board board = draw_board(scene, terminal_columns());
    struct area area = visible_area(&board, window);
    print_title(scene);
    print_zone_names(&board, area);
    canvas_print(&board.canvas, area);
    if (!window->lines) {
        print_map_continues(&board, area);
        print_piece_legend(scene);
        print_ground_legend(scene);
        print_places(&board, area);
        print_stacks(&board, area, window->whole ? INT_MAX : MOST_STACKS);
        putchar('\n');
    }
    print_status(scene);
    if (!window->lines)
        print_panel(scene);
    canvas_free(&board.canvas);
}

bool print_state(const wg_state *state, int viewer, struct window *window)
{
    struct scene scene;
    if (!scene_open(&scene, fetch_view(state, viewer, FOR_PEOPLE)))
        return false;
    print_scene(&scene, window);
    scene_close(&scene);
    return true;
}
