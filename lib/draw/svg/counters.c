/* Pieces in SVG. */
#include "draw/captions.h"
#include "draw/svg/picture.h"

#define BOLD_WHITE "font-weight='bold' fill='#fff'"

enum {
    MOST_PIPS = 6,
    MOST_STACKED = 3,  /* counters drawn in one pile */
    MOST_LETTERS = 12, /* of a title that fits above a counter */
    OVERVIEW_SCALE = 1900
};

static void draw_symbol(wgi_writer *out, const dr_symbol *kind, int y, int scale)
{
    wgi_dr_open_group(out, (dr_point){0, y}, scale);
    if (kind->art != NULL)
        wgi_writef(out, "<g fill='none' stroke='#fff' stroke-width='1.5'>%s</g>", kind->art);
    else
        wgi_dr_put_text(out, (dr_point){0, 6}, "font-size='17' " BOLD_WHITE, kind->glyph);
    wgi_dr_close_group(out);
}

static void put_number(wgi_writer *out, dr_point at, int number)
{
    wgi_writef(out, "<text x='%d' y='%d' font-size='11' " BOLD_WHITE ">%d</text>", at.x, at.y,
               number);
}

/* Pips and numbers are not mixed on one board. */
static bool fits_in_pips(const dr_scene *scene)
{
    for (int at = 0; at < scene->piece_count; at++)
        if (scene->pieces[at].full > MOST_PIPS)
            return false;
    return true;
}

static void draw_strength(const dr_picture *picture, const dr_piece *piece)
{
    if (piece->full < piece->strength || !fits_in_pips(picture->scene)) {
        put_number(picture->out, (dr_point){0, 15}, piece->strength);
        return;
    }
    for (int pip = 0; pip < piece->full; pip++)
        wgi_writef(picture->out, "<circle cx='%d' cy='11' r='2.3' fill='#fff'%s/>",
                   6 * pip - 3 * (piece->full - 1), pip < piece->strength ? "" : " opacity='.25'");
}

static void draw_badge(wgi_writer *out, dr_point at, const dr_symbol *mark)
{
    wgi_writef(out, "<circle cx='%d' cy='%d' r='6.5' fill='%s' stroke='#fff'/>", at.x, at.y,
               mark->colour);
    wgi_dr_put_text(out, (dr_point){at.x, at.y + 3}, "dy='.5' font-size='10' " BOLD_WHITE,
                    mark->glyph);
}

static void draw_marks(wgi_writer *out, const dr_piece *piece)
{
    int count = 0;
    DR_EACH_SYMBOL (mark, piece->marks)
        if (!dr_has(mark, DR_HIGHLIGHT | DR_UNSEEN))
            draw_badge(out, (dr_point){-21, -14 + 13 * count++}, mark);
}

static const char *blank_of(const dr_symbol *kind)
{
    return dr_has(kind, DR_LEADER) ? "#wg-badge" : "#wg-counter";
}

/* The colour of its last highlight, or else `otherwise`. */
static const char *outline_of(const dr_piece *piece, const char *otherwise)
{
    DR_EACH_SYMBOL (mark, piece->marks)
        if (dr_has(mark, DR_HIGHLIGHT))
            otherwise = mark->colour;
    return otherwise;
}

/* `outline` may be NULL. */
static void draw_blank(const dr_picture *picture, const dr_piece *piece, const char *outline)
{
    wgi_writef(picture->out, "<use href='%s' x='1.5' y='2' fill='#000' opacity='.3'/>",
               blank_of(piece->kind));
    wgi_writef(picture->out, "<use href='%s' fill='%s' stroke='%s' stroke-width='%s'/>",
               blank_of(piece->kind), picture->scene->sides[piece->side].colour,
               outline != NULL ? outline : DR_PAPER, outline != NULL ? "3.5" : "1.2");
}

static void draw_brigade(const dr_picture *picture, const dr_piece *piece)
{
    wgi_writef(picture->out,
               "<rect x='-7' y='11' width='14' height='13' rx='3' fill='%s' stroke='#fff'/>",
               picture->scene->sides[piece->side].colour);
    put_number(picture->out, (dr_point){0, 22}, piece->brigade);
}

static void draw_counter(const dr_picture *picture, const dr_piece *piece)
{
    wgi_writer *out = picture->out;
    draw_blank(picture, piece, outline_of(piece, NULL));
    if (piece->is_hidden) {
        wgi_dr_put_text(out, (dr_point){0, 7}, "font-size='20' " BOLD_WHITE, "?");
    } else if (dr_has(piece->kind, DR_LEADER)) {
        draw_symbol(out, piece->kind, 0, 1400);
    } else {
        draw_symbol(out, piece->kind, piece->strength < 0 ? 0 : -4, DR_WHOLE);
        if (piece->strength >= 0)
            draw_strength(picture, piece);
    }
    if (piece->brigade != 0)
        draw_brigade(picture, piece);
    draw_marks(out, piece);
}

static void draw_facing(const dr_picture *picture, const dr_piece *piece)
{
    if (piece->facing != DR_NOWHERE)
        wgi_writef(
            picture->out,
            "<path d='M-9-26L0-38 9-26z' transform='rotate(%d)' fill='%s' stroke='" DR_PAPER "'/>",
            picture->geometry->bearings[piece->facing], picture->scene->sides[piece->side].colour);
}

/* A side's `count` units, or its leaders. The first lies on top, so the last is drawn first. */
static void draw_pile(const dr_picture *picture, const dr_piece *top, int count)
{
    const dr_piece *pile[MOST_STACKED];
    int height = 0;
    DR_EACH_LINKED (dr_piece, piece, top)
        if (piece->side == top->side && height < MOST_STACKED &&
            dr_has(piece->kind, DR_LEADER) == dr_has(top->kind, DR_LEADER))
            pile[height++] = piece;
    /* A square has room to show both of a pair. */
    const bool is_spread = height == 2 && picture->scene->shape == DR_SQUARE;
    for (int at = height - 1; at >= 0; at--) {
        const int shift = is_spread ? 26 * at - 13 : 4 * at - 2 * (height - 1);
        draw_facing(picture, pile[at]);
        wgi_dr_open_group(picture->out, (dr_point){shift, shift}, is_spread ? 800 : DR_WHOLE);
        draw_counter(picture, pile[at]);
        wgi_dr_close_group(picture->out);
    }
    if (height > 1 && !is_spread) {
        wgi_write(picture->out,
                  "<circle cx='22' cy='18' r='8.5' fill='" DR_INK "' stroke='#fff'/>");
        put_number(picture->out, (dr_point){22, 22}, count);
    }
}

/* One counter for all of a side's units, with the top one's letter and the strength of all. */
static void draw_total(const dr_picture *picture, const dr_force *force)
{
    const dr_piece *top = force->unit;
    const char *outline = NULL;
    DR_EACH_LINKED (dr_piece, piece, top)
        outline = piece->side == top->side ? outline_of(piece, outline) : outline;
    draw_facing(picture, top);
    if (force->units > 1) {
        wgi_dr_open_group(picture->out, (dr_point){4, 4}, DR_WHOLE);
        draw_blank(picture, top, NULL);
        wgi_dr_close_group(picture->out);
    }
    draw_blank(picture, top, outline);
    wgi_writef(picture->out, "<text y='7' font-size='%d' " BOLD_WHITE ">%s",
               force->strength < 10 ? 22 : 17, top->is_hidden ? "?" : top->kind->ascii);
    if (force->strength > 0)
        wgi_write_int(picture->out, force->strength);
    wgi_write(picture->out, "</text>");
}

static void draw_title(const dr_picture *picture, const dr_piece *piece)
{
    const dr_caption title = wgi_dr_piece_title(piece);
    const int letters = wgi_dr_text_width(title.text);
    if (letters == 0 || letters > MOST_LETTERS)
        return;
    const int reach = 3 + letters * 5 / 2;
    wgi_writef(picture->out, "<rect x='%d' y='-33' width='%d' height='11' rx='3' fill='%s'/>",
               -reach, 2 * reach, picture->scene->sides[piece->side].colour);
    wgi_dr_put_text(picture->out, (dr_point){0, -25}, "font-size='8' fill='#fff'", title.text);
}

static void draw_force(const dr_picture *picture, const dr_force *force)
{
    const bool is_escorted = force->unit != NULL;
    if (is_escorted && picture->is_overview)
        draw_total(picture, force);
    else if (is_escorted)
        draw_pile(picture, force->unit, force->units);
    if (is_escorted && !picture->is_overview)
        draw_title(picture, force->unit);
    if (force->leader != NULL) {
        wgi_dr_open_group(picture->out, is_escorted ? (dr_point){21, -16} : DR_ORIGIN,
                          is_escorted ? 650 : DR_WHOLE);
        draw_pile(picture, force->leader, force->leaders);
        wgi_dr_close_group(picture->out);
    }
}

/* A browser shows it while the pointer is on the force. */
static void put_title(const dr_picture *picture, const dr_cell *cell, int side)
{
    const char *joint = ": ";
    wgi_write(picture->out, "<title>");
    wgi_dr_put_escaped(picture->out, cell->label);
    DR_EACH_LINKED (dr_piece, piece, cell->pieces) {
        if (piece->side != side)
            continue;
        const dr_caption caption = wgi_dr_piece_caption(picture->scene, piece);
        wgi_write(picture->out, joint);
        wgi_dr_put_escaped(picture->out, caption.text);
        joint = "; ";
    }
    wgi_write(picture->out, "</title>");
}

static void draw_occupants(const dr_picture *picture, const dr_cell *cell)
{
    const dr_force forces[] = {wgi_dr_force_in(cell, 0), wgi_dr_force_in(cell, 1)};
    wgi_dr_open_group(picture->out, dr_centre_of(picture, cell),
                      picture->is_overview ? OVERVIEW_SCALE : DR_WHOLE);
    for (int side = 0; side < 2; side++) {
        if (forces[side].units + forces[side].leaders == 0)
            continue;
        const bool is_shared = forces[1 - side].units + forces[1 - side].leaders > 0;
        const int shift = is_shared ? 34 * side - 17 : 0;
        wgi_dr_open_group(picture->out, (dr_point){shift, shift / 3}, is_shared ? 720 : DR_WHOLE);
        put_title(picture, cell, side);
        draw_force(picture, &forces[side]);
        wgi_dr_close_group(picture->out);
    }
    wgi_dr_close_group(picture->out);
}

void wgi_dr_draw_counters(const dr_picture *picture)
{
    DR_EACH_CELL (cell, picture->scene)
        if (cell->pieces != NULL)
            draw_occupants(picture, cell);
}

void wgi_dr_draw_counter_sample(const dr_picture *picture, const dr_symbol *symbol)
{
    wgi_writer *out = picture->out;
    if (symbol->layer == DR_SIDE) {
        wgi_writef(out, "<use href='#wg-counter' fill='%s'/>", symbol->colour);
    } else if (symbol->layer == DR_PIECE) {
        wgi_writef(out, "<use href='%s' fill='" DR_INK "'/>", blank_of(symbol));
        dr_symbol shown = *symbol;
        if (picture->is_overview && !dr_has(symbol, DR_LEADER))
            shown.art = NULL; /* as draw_total shows it */
        draw_symbol(out, &shown, 0, 1150);
    } else if (dr_has(symbol, DR_HIGHLIGHT)) {
        wgi_writef(out, "<use href='#wg-counter' fill='none' stroke='%s' stroke-width='4'/>",
                   symbol->colour);
    } else {
        wgi_dr_open_group(out, DR_ORIGIN, 2200);
        draw_badge(out, DR_ORIGIN, symbol);
        wgi_dr_close_group(out);
    }
}
