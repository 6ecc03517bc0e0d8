#include "draw/terminal/board.h"

#include <string.h>

#include "draw/captions.h"

enum {
    OUTLINE_INK = 101,
    LABEL_INK = 241,
    BOUNDARY_INK = 124,
    ROAD_INK = 94,
    WATER_PAPER = 110,
    OFFER_PAPER = 226
};

#define ROOMY_LINES 27 /* a window of nine full rows */

/* Where one side of a cell lies, from the first character of the cell's text. */
struct side {
    dr_area area;
    const char *outline;
};

struct dr_layout {
    dr_point pitch, margin;
    int width, height; /* of a cell's text */
    struct side sides[DR_DIRECTIONS];
};

static const struct dr_layout pointy_layout = {
    .pitch = {3, 3},
    .margin = {1, 1},
    .width = 5,
    .height = 2,
    .sides = {[DR_NORTH_EAST] = {{3, -1, 2, 1}, "'."},
              [DR_EAST] = {{5, 0, 1, 2}, "|"},
              [DR_SOUTH_EAST] = {{3, 2, 2, 1}, ".'"},
              [DR_SOUTH_WEST] = {{0, 2, 2, 1}, "'."},
              [DR_WEST] = {{-1, 0, 1, 2}, "|"},
              [DR_NORTH_WEST] = {{0, -1, 2, 1}, ".'"}},
};

/* In a short cell the pieces take the place of the label. */
static const struct dr_layout short_pointy_layout = {
    .pitch = {3, 2},
    .margin = {1, 1},
    .width = 5,
    .height = 1,
    .sides = {[DR_NORTH_EAST] = {{3, -1, 2, 1}, "'."},
              [DR_EAST] = {{5, 0, 1, 1}, "|"},
              [DR_SOUTH_EAST] = {{3, 1, 2, 1}, ".'"},
              [DR_SOUTH_WEST] = {{0, 1, 2, 1}, "'."},
              [DR_WEST] = {{-1, 0, 1, 1}, "|"},
              [DR_NORTH_WEST] = {{0, -1, 2, 1}, ".'"}},
};

/* A line for each row leaves no room for what lies between the rows. */
static const struct dr_layout tight_pointy_layout = {
    .pitch = {3, 1},
    .margin = {1, 0},
    .width = 5,
    .height = 1,
    .sides = {[DR_EAST] = {{5, 0, 1, 1}, "|"}, [DR_WEST] = {{-1, 0, 1, 1}, "|"}},
};

static const struct dr_layout tight_square_layout = {.pitch = {4, 1}, .width = 4, .height = 1};

/* To fit more of a large map, the south side shares a line with the cell's label. */
static const struct dr_layout flat_layout = {
    .pitch = {7, 1},
    .margin = {1, 1},
    .width = 6,
    .height = 2,
    .sides = {[DR_NORTH] = {{5, -1, 1, 1}, "_"},
              [DR_NORTH_EAST] = {{6, 0, 1, 1}, "\\"},
              [DR_SOUTH_EAST] = {{6, 1, 1, 1}, "/"},
              [DR_SOUTH] = {{5, 1, 1, 1}, "_"},
              [DR_SOUTH_WEST] = {{-1, 1, 1, 1}, "\\"},
              [DR_NORTH_WEST] = {{-1, 0, 1, 1}, "/"}},
};

#define SQUARE_LAYOUT(size, left)                                                                  \
    {                                                                                              \
        .pitch = {(size) + 1, 3}, .margin = {left, 1}, .width = (size), .height = 2,               \
        .sides = {{{0, -1, size, 1}, ""}, {{size, -1, 1, 1}, "+"}, {{size, 0, 1, 2}, ""},          \
                  {{size, 2, 1, 1}, "+"}, {{0, 2, size, 1}, ""},   {{-1, 2, 1, 1}, "+"},           \
                  {{-1, 0, 1, 2}, ""},    {{-1, -1, 1, 1}, "+"}},                                  \
    }

static const struct dr_layout square_layout = SQUARE_LAYOUT(5, 1);
static const struct dr_layout narrow_square_layout = SQUARE_LAYOUT(3, 0);

dr_area wgi_dr_cell_area(const dr_board *board, const dr_cell *cell)
{
    const struct dr_layout *layout = board->layout;
    return (dr_area){layout->margin.x + cell->x * layout->pitch.x,
                     layout->margin.y + cell->y * layout->pitch.y, layout->width, layout->height};
}

int wgi_dr_middle_column(const dr_board *board, const dr_zone *zone)
{
    const struct dr_layout *layout = board->layout;
    return layout->margin.x + dr_middle_of(zone, layout->pitch).x + layout->width / 2;
}

static dr_area side_area(const dr_board *board, const dr_cell *cell, int direction)
{
    dr_area origin = wgi_dr_cell_area(board, cell);
    dr_area area = board->layout->sides[direction].area;
    area.column += origin.column;
    area.line += origin.line;
    return area;
}

/* ---- Pieces --------------------------------------------------------------------------------- */

/* One side's pieces in a cell: the top unit, their strength, "+" for more, a leader, and marks. */
typedef struct token {
    char text[128];
    int width;
} token;

static void write_letter(wgi_writer *out, const dr_piece *piece)
{
    if (piece != NULL)
        (piece->side == 0 ? wgi_write : wgi_write_lower)(out, piece->kind->ascii);
}

/* Only as a subscript, since "c3" would read as a cell. */
static void write_brigade(const dr_board *board, wgi_writer *out, const dr_piece *piece)
{
    static const char *const digits[] = {"", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    if (board->is_unicode && piece != NULL && wgi_below(piece->brigade, WGI_COUNT(digits)))
        wgi_write(out, digits[piece->brigade]);
}

/* It stops once the cell is overfull, which is well before the token is. */
static void write_marks(const dr_board *board, wgi_writer *out, const dr_cell *cell, int side)
{
    DR_EACH_LINKED (dr_piece, piece, cell->pieces) {
        if (piece->side != side || wgi_dr_text_width(out->buf) > board->layout->width)
            continue;
        if (piece->facing != DR_NOWHERE)
            wgi_write(out, dr_facing_glyph(board, piece->facing));
        DR_EACH_SYMBOL (mark, piece->marks)
            if (strstr(out->buf, dr_glyph_of(board, mark)) == NULL)
                wgi_write(out, dr_glyph_of(board, mark));
    }
}

static token token_for(const dr_board *board, const dr_cell *cell, int side)
{
    const dr_force force = wgi_dr_force_in(cell, side);
    token result;
    wgi_writer out = wgi_writer_on(result.text, sizeof result.text);
    write_letter(&out, force.unit);
    if (force.strength > 0)
        wgi_write_int(&out, force.strength);
    wgi_write(&out, force.is_hidden ? "?" : "");
    wgi_write(&out, force.units > 1 || force.leaders > 1 ? "+" : "");
    write_letter(&out, force.leader);
    if (force.units + force.leaders == 1 && force.strength == 0)
        write_brigade(board, &out, force.unit != NULL ? force.unit : force.leader);
    write_marks(board, &out, cell, side);
    result.width = wgi_dr_text_width(result.text);
    return result;
}

bool wgi_dr_omits_details(const dr_board *board, const dr_cell *cell)
{
    const token tokens[] = {token_for(board, cell, 0), token_for(board, cell, 1)};
    return strchr(tokens[0].text, '+') != NULL || strchr(tokens[1].text, '+') != NULL ||
           (tokens[0].width > 0 && tokens[1].width > 0) ||
           tokens[0].width + tokens[1].width > board->layout->width;
}

static void draw_pieces(dr_board *board, const dr_cell *cell, dr_area area)
{
    const token tokens[] = {token_for(board, cell, 0), token_for(board, cell, 1)};
    for (int side = 0; side < 2; side++) {
        if (tokens[side].width == 0)
            continue;
        dr_area part = {area.column, area.line, area.width, 1};
        if (tokens[1 - side].width > 0) {
            part.width = side == 0 ? area.width - area.width / 2 : area.width / 2;
            part.column += side == 0 ? 0 : area.width - part.width;
        }
        const dr_pen pen = {DR_LIGHT_INK, board->scene->sides[side].ink, true};
        const int indent = wgi_max((part.width - tokens[side].width) / 2, 0);
        wgi_dr_canvas_fill(&board->canvas, part, " ", pen);
        wgi_dr_canvas_write(&board->canvas, part.column + indent, part.line, tokens[side].text,
                            part.width - indent, pen);
    }
}

/* ---- Ground --------------------------------------------------------------------------------- */

static uint8_t paper_of(const dr_cell *cell)
{
    uint8_t paper = cell->terrain->ink;
    DR_EACH_SYMBOL (feature, cell->features)
        if (dr_has(feature, DR_WASH) && dr_has(cell->terrain, DR_BARE))
            paper = feature->ink;
    return paper;
}

/* The upper line: what stands in the cell, filled out with its terrain. */
static void draw_ground(dr_board *board, const dr_cell *cell)
{
    dr_area area = wgi_dr_cell_area(board, cell);
    dr_pen pen = {DR_DARK_INK, paper_of(cell), false};
    wgi_dr_canvas_fill(&board->canvas, area, " ", pen);
    const int inset = area.width > 3;
    wgi_dr_canvas_fill(&board->canvas,
                       (dr_area){area.column + inset, area.line, area.width - 2 * inset, 1},
                       dr_glyph_of(board, cell->terrain), pen);
    if (dr_is_in_two_zones(cell) &&
        dr_is_zone_boundary(cell->neighbours[DR_WEST], cell->neighbours[DR_EAST]))
        wgi_dr_canvas_write(&board->canvas, area.column + area.width / 2, area.line,
                            dr_boundary_glyph(board), 1, (dr_pen){.ink = BOUNDARY_INK});

    int count = 0;
    while (cell->features[count] && count < area.width)
        count++;
    for (int i = 0; i < count; i++)
        wgi_dr_canvas_write(&board->canvas, area.column + (area.width - count) / 2 + i, area.line,
                            dr_glyph_of(board, cell->features[i]), 1, pen);
}

/* The one character of a cell's ground that a piece must not hide; "" for none. */
static const char *ground_glyph(const dr_board *board, const dr_cell *cell)
{
    if (*cell->terrain->ascii != ' ')
        return dr_glyph_of(board, cell->terrain);
    return cell->features[0] ? dr_glyph_of(board, cell->features[0]) : "";
}

static bool leaves_room(const dr_board *board, const dr_cell *cell)
{
    return token_for(board, cell, cell->pieces->side).width < board->layout->width &&
           !wgi_dr_omits_details(board, cell);
}

static dr_pen label_pen(const dr_cell *cell)
{
    if (cell->is_offered)
        return (dr_pen){DR_DARK_INK, OFFER_PAPER, true};
    return (dr_pen){.ink = paper_of(cell) == DR_GROUND_PAPER ? LABEL_INK : DR_DARK_INK};
}

static void draw_objective(dr_board *board, const dr_cell *cell, int column, int line)
{
    const int side = cell->owner >= 0 ? cell->owner == 1 : cell->objective[1];
    wgi_dr_canvas_write(&board->canvas, column, line, dr_objective_glyph(board), 1,
                        (dr_pen){.ink = board->scene->sides[side].ink});
}

/* The lower line. The ground's glyph moves up beside a piece, or else displaces a long label. */
static void draw_label(dr_board *board, const dr_cell *cell)
{
    dr_area area = wgi_dr_cell_area(board, cell);
    const bool flat = board->scene->shape == DR_HEX_FLAT;
    const int room = area.width - flat;
    const int width = wgi_dr_text_width(cell->label);
    const bool objective = cell->objective[0] || cell->objective[1];
    const char *ground = cell->pieces != NULL ? ground_glyph(board, cell) : "";
    if (*ground && objective + 1 + width > room && leaves_room(board, cell)) {
        wgi_dr_canvas_write(&board->canvas, area.column + area.width - 1, area.line, ground, 1,
                            (dr_pen){DR_DARK_INK, paper_of(cell), false});
        ground = "";
    }
    if (*cell->name && objective + 1 + width > room)
        ground = ""; /* the list of places describes this cell, by its label */
    const int signs = objective + (*ground != '\0');
    const int column = area.column;
    const int line = area.line + 1;

    if (flat)
        wgi_dr_canvas_write(&board->canvas, column, line, "_", 1, (dr_pen){.ink = OUTLINE_INK});
    wgi_dr_canvas_write(&board->canvas, column, line, ground, 1, (dr_pen){.ink = DR_DARK_INK});
    if (objective)
        draw_objective(board, cell, column + signs - 1, line);
    const dr_pen pen = label_pen(cell);
    if (signs + width <= room)
        wgi_dr_canvas_write(&board->canvas, column + dr_clamp((room - width + 1) / 2, signs, room),
                            line, cell->label, room, pen);
    else if (cell->is_offered)
        wgi_dr_canvas_fill(&board->canvas, (dr_area){column + signs, line, room - signs, 1}, " ",
                           pen);
}

/* One character of ground, and then the pieces or the label, which take its place if need be. */
static void draw_short_cell(dr_board *board, const dr_cell *cell)
{
    dr_area area = wgi_dr_cell_area(board, cell);
    const char *ground = ground_glyph(board, cell);
    const bool objective = cell->objective[0] || cell->objective[1];
    const dr_pen pen = {DR_DARK_INK, paper_of(cell), false};
    wgi_dr_canvas_fill(&board->canvas, area, " ", pen);
    wgi_dr_canvas_write(&board->canvas, area.column, area.line, ground, 1, pen);
    if (objective)
        draw_objective(board, cell, area.column, area.line);

    const int width = wgi_dr_text_width(cell->label);
    if (cell->pieces != NULL) {
        const int indent = leaves_room(board, cell);
        draw_pieces(board, cell,
                    (dr_area){area.column + indent, area.line, area.width - indent, 1});
    } else if (width < area.width || cell->is_offered || (*ground == '\0' && !objective)) {
        wgi_dr_canvas_write(&board->canvas, area.column + (width < area.width), area.line,
                            cell->label, wgi_min(width, area.width), label_pen(cell));
    }
}

static void draw_cell(dr_board *board, const dr_cell *cell)
{
    if (board->layout->height == 1) {
        draw_short_cell(board, cell);
        return;
    }
    draw_ground(board, cell);
    draw_pieces(board, cell, wgi_dr_cell_area(board, cell));
    draw_label(board, cell);
}

static void draw_outline(dr_board *board, const dr_cell *cell)
{
    dr_pen pen = {.ink = OUTLINE_INK};
    for (int direction = 0; direction < DR_DIRECTIONS; direction++) {
        const char *outline = board->layout->sides[direction].outline;
        dr_area area = side_area(board, cell, direction);
        for (int line = area.line; line < area.line + area.height; line++)
            wgi_dr_canvas_write(&board->canvas, area.column, line, outline, area.width, pen);
    }
}

static void draw_crossings(dr_board *board, const dr_cell *cell)
{
    for (int direction = 0; direction < DR_DIRECTIONS; direction++) {
        dr_area area = side_area(board, cell, direction);
        if (dr_has_side(board->scene->shape, direction) &&
            dr_is_zone_boundary(cell, cell->neighbours[direction]))
            wgi_dr_canvas_fill(&board->canvas, area, dr_boundary_glyph(board),
                               (dr_pen){.ink = BOUNDARY_INK});
        if (cell->links[DR_STREAMS] >> direction & 1)
            wgi_dr_canvas_fill(&board->canvas, area,
                               dr_glyph_of(board, wgi_dr_find_symbol(DR_TERRAIN, "river")),
                               (dr_pen){DR_DARK_INK, WATER_PAPER, false});
        area.height = 1;
        if (cell->links[DR_ROADS] >> direction & 1 && area.width)
            wgi_dr_canvas_write(&board->canvas, area.column + (area.width - 1) / 2, area.line, "=",
                                1, (dr_pen){ROAD_INK, 0, true});
    }
}

/* A bridge is drawn last, so that its stream does not cover it. */
static void draw_edges(dr_board *board, bool of_crossings)
{
    DR_EACH_EDGE (edge, board->scene)
        if (!dr_has(edge->kind, DR_ROAD) && dr_has(edge->kind, DR_CROSSING) == of_crossings)
            wgi_dr_canvas_fill(&board->canvas, side_area(board, edge->cell, edge->direction),
                               dr_glyph_of(board, edge->kind), (dr_pen){edge->kind->ink, 0, true});
}

static dr_area whole_area(const dr_scene *scene, const struct dr_layout *layout)
{
    const dr_area last = wgi_dr_cell_area(&(dr_board){.layout = layout},
                                          &(dr_cell){.x = scene->extent.x, .y = scene->extent.y});
    return (dr_area){0, 0, last.column + last.width + (layout != &tight_square_layout),
                     last.line + last.height + (layout == &flat_layout ? 0 : layout->margin.y)};
}

static bool fits_in(const dr_scene *scene, const struct dr_layout *layout, int lines)
{
    return lines == 0 || whole_area(scene, layout).height <= lines;
}

/* The largest cells that show every row. A map that needs a window anyway keeps its hexsides. */
static const struct dr_layout *layout_for(const dr_scene *scene, int columns, int lines)
{
    if (scene->shape == DR_HEX_FLAT)
        return &flat_layout;
    if (scene->shape == DR_SQUARE) {
        if (!fits_in(scene, &square_layout, lines))
            return &tight_square_layout;
        return whole_area(scene, &square_layout).width <= columns ? &square_layout
                                                                  : &narrow_square_layout;
    }
    if (fits_in(scene, &pointy_layout, lines))
        return &pointy_layout;
    if (fits_in(scene, &short_pointy_layout, lines))
        return &short_pointy_layout;
    if (fits_in(scene, &tight_pointy_layout, lines) &&
        whole_area(scene, &tight_pointy_layout).width <= columns)
        return &tight_pointy_layout;
    return lines < ROOMY_LINES ? &short_pointy_layout : &pointy_layout;
}

bool wgi_dr_draw_board(dr_board *board, int columns, int lines, wgi_arena *arena)
{
    static void (*const passes[])(dr_board *, const dr_cell *) = {draw_cell, draw_outline,
                                                                  draw_crossings};
    const dr_scene *scene = board->scene;
    board->layout = layout_for(scene, columns, lines);
    const dr_area all = whole_area(scene, board->layout);
    if (!wgi_dr_canvas_start(&board->canvas, all.width, all.height, arena))
        return false;

    wgi_dr_canvas_fill(&board->canvas, all, " ", (dr_pen){DR_DARK_INK, DR_GROUND_PAPER, false});
    for (int pass = 0; pass < WGI_COUNT(passes); pass++)
        DR_EACH_CELL (cell, scene)
            passes[pass](board, cell);
    draw_edges(board, false);
    draw_edges(board, true);
    return true;
}
