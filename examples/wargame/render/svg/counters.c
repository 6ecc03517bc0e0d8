/* Pieces in SVG. */
#include <stdlib.h>

#include "common/support.h"
#include "render/captions.h"
#include "render/svg/drawing.h"

enum {
    MOST_PIPS = 6,
    MOST_STACKED = 3 /* counters drawn in one pile */
};

static void draw_symbol(FILE *out, const struct symbol *kind, double y, double scale)
{
    open_group(out, (struct point){0, y}, scale);
    if (kind->art)
        fprintf(out, "<g fill='none' stroke='#fff' stroke-width='1.5'>%s</g>", kind->art);
    else
        put_text(out, (struct point){0, 6}, "font-size='17' font-weight='bold' fill='#fff'",
                 kind->glyph);
    close_group(out);
}

static void put_number(FILE *out, struct point at, int number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    put_text(out, at, "font-size='11' font-weight='bold' fill='#fff'", text);
}

/* Pips and numbers are not mixed on one board. */
static bool fits_in_pips(const struct scene *scene)
{
    for (int i = 0; i < scene->piece_count; i++)
        if (scene->pieces[i].full > MOST_PIPS)
            return false;
    return true;
}

static void draw_strength(FILE *out, const struct piece *piece, bool in_pips)
{
    if (piece->full < piece->strength || !in_pips) {
        put_number(out, (struct point){0, 15.5}, piece->strength);
        return;
    }
    for (int i = 0; i < piece->full; i++)
        fprintf(out, "<circle cx='%.1f' cy='11' r='2.3' fill='#fff'%s/>",
                (i - (piece->full - 1) / 2.0) * 6.4, i < piece->strength ? "" : " opacity='.25'");
}

static void draw_badge(FILE *out, struct point at, const struct symbol *mark)
{
    fprintf(out, "<circle cx='%.1f' cy='%.1f' r='6.5' fill='%s' stroke='#fff'/>", at.x, at.y,
            mark->colour);
    put_text(out, (struct point){at.x, at.y + 3.5}, "font-size='10' font-weight='bold' fill='#fff'",
             mark->glyph);
}

static void draw_marks(FILE *out, const struct piece *piece)
{
    int count = 0;
    for (const struct symbol *const *mark = piece->marks; *mark; mark++)
        if (!((*mark)->traits & (HIGHLIGHT | UNSEEN)))
            draw_badge(out, (struct point){-21, -14 + 13 * count++}, *mark);
}

static void draw_blank(const struct drawing *drawing, const struct piece *piece)
{
    const char *shape = piece->kind->traits & LEADER ? "badge" : "counter";
    const char *outline = NULL;
    for (const struct symbol *const *mark = piece->marks; *mark; mark++)
        if ((*mark)->traits & HIGHLIGHT)
            outline = (*mark)->colour;
    fprintf(drawing->out, "<use href='#%s' x='1.5' y='2' fill='#000' opacity='.3'/>", shape);
    fprintf(drawing->out, "<use href='#%s' fill='%s' stroke='%s' stroke-width='%s'/>", shape,
            drawing->scene->sides[piece->side].colour, outline ? outline : PAPER,
            outline ? "3.5" : "1.2");
}

static void draw_brigade(const struct drawing *drawing, const struct piece *piece)
{
    fprintf(drawing->out,
            "<rect x='-7' y='11' width='14' height='13' rx='3' fill='%s' stroke='#fff'/>",
            drawing->scene->sides[piece->side].colour);
    put_number(drawing->out, (struct point){0, 21.5}, piece->brigade);
}

static void draw_counter(const struct drawing *drawing, const struct piece *piece)
{
    FILE *out = drawing->out;
    draw_blank(drawing, piece);
    if (piece->hidden) {
        put_text(out, (struct point){0, 7}, "font-size='20' font-weight='bold' fill='#fff'", "?");
    } else if (piece->kind->traits & LEADER) {
        draw_symbol(out, piece->kind, 0, 1.4);
    } else {
        draw_symbol(out, piece->kind, piece->strength < 0 ? 0 : -4, 1);
        if (piece->strength >= 0)
            draw_strength(out, piece, fits_in_pips(drawing->scene));
    }
    if (piece->brigade)
        draw_brigade(drawing, piece);
    draw_marks(out, piece);
}

static void draw_facing(const struct drawing *drawing, const struct piece *piece)
{
    enum shape shape = drawing->scene->shape;
    if (piece->facing != NOWHERE)
        fprintf(drawing->out,
                "<path d='M-9-26L0-38 9-26z' transform='rotate(%.0f)' fill='%s' stroke='" PAPER
                "'/>",
                bearing_of(half_step_of(has_direction(shape, piece->facing) ? shape : SQUARE,
                                        piece->facing)),
                drawing->scene->sides[piece->side].colour);
}

static int count_pieces(const struct cell *cell, int side, int leader)
{
    int count = 0;
    for (const struct piece *piece = cell->pieces; piece; piece = piece->next)
        count += piece->side == side && (piece->kind->traits & LEADER) == leader;
    return count;
}

/* A side's units, or its leaders. The first lies on top, so the pile is drawn from its last. */
static void draw_pile(const struct drawing *drawing, const struct cell *cell, int side, int leader)
{
    const struct piece *pile[MOST_STACKED];
    int height = 0;
    for (const struct piece *piece = cell->pieces; piece; piece = piece->next)
        if (piece->side == side && (piece->kind->traits & LEADER) == leader &&
            height < MOST_STACKED)
            pile[height++] = piece;
    /* A square has room to show both of a pair. */
    bool spread = height == 2 && drawing->scene->shape == SQUARE;
    for (int i = height - 1; i >= 0; i--) {
        double shift = spread ? 26 * i - 13 : 4 * i - 2 * (height - 1);
        draw_facing(drawing, pile[i]);
        open_group(drawing->out, (struct point){shift, shift}, spread ? 0.8 : 1);
        draw_counter(drawing, pile[i]);
        close_group(drawing->out);
    }
    if (height > 1 && !spread) {
        fputs("<circle cx='22' cy='18' r='8.5' fill='" INK "' stroke='#fff'/>", drawing->out);
        put_number(drawing->out, (struct point){22, 22}, count_pieces(cell, side, leader));
    }
}

static void draw_force(const struct drawing *drawing, const struct cell *cell, int side)
{
    bool escorted = count_pieces(cell, side, 0) > 0;
    draw_pile(drawing, cell, side, 0);
    if (count_pieces(cell, side, LEADER) > 0) {
        open_group(drawing->out, escorted ? (struct point){21, -16} : (struct point){0, 0},
                   escorted ? 0.65 : 1);
        draw_pile(drawing, cell, side, LEADER);
        close_group(drawing->out);
    }
}

static void draw_occupants(const struct drawing *drawing, const struct cell *cell)
{
    bool present[2] = {false, false};
    char *title = formatted("%s", cell->label);
    for (const struct piece *piece = cell->pieces; piece; piece = piece->next) {
        char *caption = piece_caption(drawing->scene, piece);
        append(&title, "%s %s", piece == cell->pieces ? ":" : ";", caption);
        free(caption);
        present[piece->side] = true;
    }
    open_group(drawing->out, centre_of(drawing, cell), 1);
    put_title(drawing->out, title);
    free(title);
    for (int side = 0; side < 2; side++) {
        if (!present[side])
            continue;
        double shift = present[!side] ? 34 * side - 17 : 0;
        open_group(drawing->out, (struct point){shift, shift / 3}, present[!side] ? 0.72 : 1);
        draw_force(drawing, cell, side);
        close_group(drawing->out);
    }
    close_group(drawing->out);
}

void draw_counters(const struct drawing *drawing)
{
    for (int id = 0; id < drawing->scene->cell_count; id++)
        if (drawing->scene->cells[id].pieces)
            draw_occupants(drawing, &drawing->scene->cells[id]);
}

void draw_counter_sample(const struct drawing *drawing, const struct symbol *symbol)
{
    FILE *out = drawing->out;
    if (symbol->layer == SIDE) {
        fprintf(out, "<use href='#counter' fill='%s'/>", symbol->colour);
    } else if (symbol->layer == PIECE) {
        fprintf(out, "<use href='#%s' fill='" INK "'/>",
                symbol->traits & LEADER ? "badge" : "counter");
        draw_symbol(out, symbol, 0, 1.15);
    } else if (symbol->traits & HIGHLIGHT) {
        fprintf(out, "<use href='#counter' fill='none' stroke='%s' stroke-width='4'/>",
                symbol->colour);
    } else {
        open_group(out, (struct point){0, 0}, 2.2);
        draw_badge(out, (struct point){0, 0}, symbol);
        close_group(out);
    }
}
