#include "render/terminal/board.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "common/terminal.h"

enum {
    OUTLINE_INK = 101,
    LABEL_INK = 241,
    BOUNDARY_INK = 124,
    ROAD_INK = 94,
    WATER_PAPER = 110,
    OFFER_PAPER = 226
};

/* Where one side of a cell lies, from the first character of the cell's text. */
struct side {
    struct area area;
    const char *outline;
};

struct layout {
    struct offset pitch, margin;
    int width; /* of a cell's text */
    struct side sides[DIRECTIONS];
};

static const struct layout pointy_layout = {
    .pitch = {3, 3},
    .margin = {1, 1},
    .width = 5,
    .sides = {[NORTH_EAST] = {{3, -1, 2, 1}, "'."},
              [EAST] = {{5, 0, 1, 2}, "|"},
              [SOUTH_EAST] = {{3, 2, 2, 1}, ".'"},
              [SOUTH_WEST] = {{0, 2, 2, 1}, "'."},
              [WEST] = {{-1, 0, 1, 2}, "|"},
              [NORTH_WEST] = {{0, -1, 2, 1}, ".'"}},
};

/* To fit more of a large map, the south side shares a line with the cell's label. */
static const struct layout flat_layout = {
    .pitch = {7, 1},
    .margin = {1, 1},
    .width = 6,
    .sides = {[NORTH] = {{5, -1, 1, 1}, "_"},
              [NORTH_EAST] = {{6, 0, 1, 1}, "\\"},
              [SOUTH_EAST] = {{6, 1, 1, 1}, "/"},
              [SOUTH] = {{5, 1, 1, 1}, "_"},
              [SOUTH_WEST] = {{-1, 1, 1, 1}, "\\"},
              [NORTH_WEST] = {{-1, 0, 1, 1}, "/"}},
};

#define SQUARE_LAYOUT(size, left)                                                                  \
    {                                                                                              \
        .pitch = {(size) + 1, 3}, .margin = {left, 1}, .width = (size),                            \
        .sides = {{{0, -1, size, 1}, ""}, {{size, -1, 1, 1}, "+"}, {{size, 0, 1, 2}, ""},          \
                  {{size, 2, 1, 1}, "+"}, {{0, 2, size, 1}, ""},   {{-1, 2, 1, 1}, "+"},           \
                  {{-1, 0, 1, 2}, ""},    {{-1, -1, 1, 1}, "+"}},                                  \
    }

static const struct layout square_layout = SQUARE_LAYOUT(5, 1);
static const struct layout narrow_square_layout = SQUARE_LAYOUT(3, 0);

const char *glyph_of(const struct symbol *symbol)
{
    return terminal.unicode ? symbol->glyph : symbol->ascii;
}

const char *objective_glyph(void)
{
    return terminal.unicode ? "◆" : "X";
}

const char *boundary_glyph(void)
{
    return terminal.unicode ? "┊" : ":";
}

const char *facing_glyph(enum direction direction)
{
    static const char *const arrows[] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    return terminal.unicode ? arrows[direction] : direction_names[direction];
}

struct area cell_area(const struct board *board, const struct cell *cell)
{
    const struct layout *layout = board->layout;
    return (struct area){layout->margin.x + cell->x * layout->pitch.x,
                         layout->margin.y + cell->y * layout->pitch.y, layout->width, 2};
}

int column_at(const struct board *board, double x)
{
    const struct layout *layout = board->layout;
    return layout->margin.x + (int)(x * layout->pitch.x + 0.5) + layout->width / 2;
}

static struct area side_area(const struct board *board, const struct cell *cell, int direction)
{
    struct area origin = cell_area(board, cell);
    struct area area = board->layout->sides[direction].area;
    area.column += origin.column;
    area.line += origin.line;
    return area;
}

/* ---- Pieces --------------------------------------------------------------------------------- */

static void append_letter(char **token, const struct piece *piece)
{
    int letter = (unsigned char)piece->kind->ascii[0];
    append(token, "%c", piece->side ? tolower(letter) : letter);
}

/* Only as a subscript, since "c3" would read as a cell. */
static void append_brigade(char **token, const struct piece *piece)
{
    static const char *const digits[] = {"", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    if (terminal.unicode && piece->brigade > 0 && piece->brigade < COUNT(digits))
        append(token, "%s", digits[piece->brigade]);
}

static void append_marks(char **token, const struct cell *cell, int side)
{
    for (const struct piece *piece = cell->pieces; piece; piece = piece->next) {
        if (piece->side != side)
            continue;
        if (piece->facing != NOWHERE)
            append(token, "%s", facing_glyph(piece->facing));
        for (const struct symbol *const *mark = piece->marks; *mark; mark++)
            if (!strstr(*token, glyph_of(*mark)))
                append(token, "%s", glyph_of(*mark));
    }
}

/* One side's pieces in a cell: the top unit, their strength, "+" for more, a leader, and marks. */
static char *token_for(const struct cell *cell, int side)
{
    const struct piece *top[2] = {NULL, NULL}; /* a unit and a leader */
    int counts[2] = {0, 0};
    int strength = 0;
    bool hidden = false;
    for (const struct piece *piece = cell->pieces; piece; piece = piece->next) {
        bool leads = piece->kind->traits & LEADER;
        if (piece->side != side)
            continue;
        if (counts[leads]++ == 0)
            top[leads] = piece;
        bool escorted = piece->kind->traits & BAGGAGE && top[0] && top[0]->kind != piece->kind;
        strength += !leads && !escorted && piece->strength > 0 ? piece->strength : 0;
        hidden |= piece->hidden;
    }

    char *token = allocate(1, 1);
    if (top[0])
        append_letter(&token, top[0]);
    if (strength)
        append(&token, "%d", strength);
    append(&token, "%s%s", hidden ? "?" : "", counts[0] > 1 || counts[1] > 1 ? "+" : "");
    if (top[1])
        append_letter(&token, top[1]);
    if (counts[0] + counts[1] == 1 && !strength)
        append_brigade(&token, top[counts[1]]);
    append_marks(&token, cell, side);
    return token;
}

bool omits_details(const struct board *board, const struct cell *cell)
{
    char *tokens[] = {token_for(cell, 0), token_for(cell, 1)};
    bool abridged = strchr(tokens[0], '+') || strchr(tokens[1], '+') ||
                    (*tokens[0] && *tokens[1]) ||
                    text_width(tokens[0]) + text_width(tokens[1]) > board->layout->width;
    free(tokens[0]);
    free(tokens[1]);
    return abridged;
}

static void draw_pieces(struct board *board, const struct cell *cell)
{
    struct area area = cell_area(board, cell);
    char *tokens[] = {token_for(cell, 0), token_for(cell, 1)};
    for (int side = 0; side < 2; side++) {
        struct area part = {area.column, area.line, area.width, 1};
        if (*tokens[!side]) {
            part.width = side ? area.width / 2 : area.width - area.width / 2;
            part.column += side ? area.width - part.width : 0;
        }
        struct pen pen = {LIGHT_INK, board->scene->sides[side].ink, true};
        int indent = clamp((part.width - text_width(tokens[side])) / 2, 0, part.width);
        if (*tokens[side])
            canvas_fill(&board->canvas, part, " ", pen);
        canvas_write(&board->canvas, part.column + indent, part.line, tokens[side],
                     part.width - indent, pen);
    }
    free(tokens[0]);
    free(tokens[1]);
}

/* ---- Ground --------------------------------------------------------------------------------- */

static int paper_of(const struct cell *cell)
{
    int paper = cell->terrain->ink;
    for (const struct symbol *const *feature = cell->features; *feature; feature++)
        if ((*feature)->traits & WASH && cell->terrain->traits & BARE)
            paper = (*feature)->ink;
    return paper;
}

/* The upper line: what stands in the cell, filled out with its terrain. */
static void draw_ground(struct board *board, const struct cell *cell)
{
    struct area area = cell_area(board, cell);
    struct pen pen = {DARK_INK, paper_of(cell), false};
    canvas_fill(&board->canvas, area, " ", pen);
    int inset = area.width > 3;
    canvas_fill(&board->canvas,
                (struct area){area.column + inset, area.line, area.width - 2 * inset, 1},
                glyph_of(cell->terrain), pen);
    if (json_array_size(cell->zones) > 1 &&
        is_zone_boundary(cell->neighbours[WEST], cell->neighbours[EAST]))
        canvas_write(&board->canvas, area.column + area.width / 2, area.line, boundary_glyph(), 1,
                     (struct pen){.ink = BOUNDARY_INK});

    int count = 0;
    while (cell->features[count] && count < area.width)
        count++;
    for (int i = 0; i < count; i++)
        canvas_write(&board->canvas, area.column + (area.width - count) / 2 + i, area.line,
                     glyph_of(cell->features[i]), 1, pen);
}

/* The one character of a cell's ground that a piece must not hide; "" for none. */
static const char *ground_glyph(const struct cell *cell)
{
    if (*cell->terrain->ascii != ' ')
        return glyph_of(cell->terrain);
    return cell->features[0] ? glyph_of(cell->features[0]) : "";
}

static bool leaves_room(const struct board *board, const struct cell *cell)
{
    char *token = token_for(cell, cell->pieces->side);
    bool room = text_width(token) < board->layout->width && !omits_details(board, cell);
    free(token);
    return room;
}

/* The lower line. The ground's glyph moves up beside a piece, or else displaces a long label. */
static void draw_label(struct board *board, const struct cell *cell)
{
    struct area area = cell_area(board, cell);
    bool flat = board->scene->shape == HEX_FLAT;
    int room = area.width - flat;
    int width = text_width(cell->label);
    bool objective = cell->objective[0] || cell->objective[1];
    const char *ground = cell->pieces ? ground_glyph(cell) : "";
    if (*ground && objective + 1 + width > room && leaves_room(board, cell)) {
        canvas_write(&board->canvas, area.column + area.width - 1, area.line, ground, 1,
                     (struct pen){DARK_INK, paper_of(cell), false});
        ground = "";
    }
    if (*cell->name && objective + 1 + width > room)
        ground = ""; /* the list of places describes this cell, by its label */
    int signs = objective + (*ground != '\0');
    int column = area.column;
    int line = area.line + 1;

    if (flat)
        canvas_write(&board->canvas, column, line, "_", 1, (struct pen){.ink = OUTLINE_INK});
    canvas_write(&board->canvas, column, line, ground, 1, (struct pen){.ink = DARK_INK});
    if (objective) {
        int side = cell->owner >= 0 ? cell->owner : cell->objective[1];
        canvas_write(&board->canvas, column + signs - 1, line, objective_glyph(), 1,
                     (struct pen){.ink = board->scene->sides[side].ink});
    }
    struct pen pen = {.ink = paper_of(cell) == GROUND_PAPER ? LABEL_INK : DARK_INK};
    if (cell->offered)
        pen = (struct pen){DARK_INK, OFFER_PAPER, true};
    if (signs + width <= room)
        canvas_write(&board->canvas, column + clamp((room - width + 1) / 2, signs, room), line,
                     cell->label, room, pen);
    else if (cell->offered)
        canvas_fill(&board->canvas, (struct area){column + signs, line, room - signs, 1}, " ", pen);
}

static void draw_outline(struct board *board, const struct cell *cell)
{
    struct pen pen = {.ink = OUTLINE_INK};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const char *outline = board->layout->sides[direction].outline;
        struct area area = side_area(board, cell, direction);
        for (int line = area.line; line < area.line + area.height; line++)
            canvas_write(&board->canvas, area.column, line, outline, area.width, pen);
    }
}

static void draw_crossings(struct board *board, const struct cell *cell)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct area area = side_area(board, cell, direction);
        if (has_side(board->scene->shape, direction) &&
            is_zone_boundary(cell, cell->neighbours[direction]))
            canvas_fill(&board->canvas, area, boundary_glyph(), (struct pen){.ink = BOUNDARY_INK});
        if (cell->links[STREAMS] >> direction & 1)
            canvas_fill(&board->canvas, area, glyph_of(find_symbol(TERRAIN, "river")),
                        (struct pen){DARK_INK, WATER_PAPER, false});
        area.height = 1;
        if (cell->links[ROADS] >> direction & 1 && area.width)
            canvas_write(&board->canvas, area.column + (area.width - 1) / 2, area.line, "=", 1,
                         (struct pen){ROAD_INK, 0, true});
    }
}

/* A bridge is drawn last, so that its stream does not cover it. */
static void draw_edges(struct board *board, int crossing)
{
    const struct scene *scene = board->scene;
    for (const struct edge *edge = scene->edges; edge < scene->edges + scene->edge_count; edge++)
        if (!(edge->kind->traits & ROAD) && (edge->kind->traits & CROSSING) == crossing)
            canvas_fill(&board->canvas, side_area(board, edge->cell, edge->direction),
                        glyph_of(edge->kind), (struct pen){edge->kind->ink, 0, true});
}

static const struct layout *layout_for(const struct scene *scene, int columns)
{
    if (scene->shape != SQUARE)
        return scene->shape == HEX_FLAT ? &flat_layout : &pointy_layout;
    bool fits = (scene->extent.x + 1) * square_layout.pitch.x < columns;
    return fits ? &square_layout : &narrow_square_layout;
}

struct board draw_board(const struct scene *scene, int columns)
{
    struct board board = {.scene = scene, .layout = layout_for(scene, columns)};
    struct area last =
        cell_area(&board, &(struct cell){.x = scene->extent.x, .y = scene->extent.y});
    struct area all = {0, 0, last.column + last.width + 1,
                       last.line + last.height + (scene->shape != HEX_FLAT)};
    board.canvas = canvas_new(all.width, all.height);
    canvas_fill(&board.canvas, all, " ", (struct pen){DARK_INK, GROUND_PAPER, false});

    void (*const passes[])(struct board *, const struct cell *) = {
        draw_ground, draw_pieces, draw_label, draw_outline, draw_crossings};
    for (int pass = 0; pass < COUNT(passes); pass++)
        for (int id = 0; id < scene->cell_count; id++)
            passes[pass](&board, &scene->cells[id]);
    draw_edges(&board, 0);
    draw_edges(&board, CROSSING);
    return board;
}
