#include "draw/terminal/canvas.h"

#include <string.h>

#include "base/utf8.h"

typedef struct dr_character {
    char glyph[5];
    dr_pen pen;
} character;

bool wgi_dr_canvas_start(dr_canvas *canvas, int width, int height, wgi_arena *arena)
{
    const size_t count = (size_t)width * (size_t)height;
    *canvas = (dr_canvas){width, height, wgi_arena_take(arena, count, sizeof(character))};
    return canvas->characters != NULL;
}

static void set_character(character *place, const char *glyph, size_t length, dr_pen pen)
{
    memcpy(place->glyph, glyph, length);
    place->glyph[length] = '\0';
    place->pen = (dr_pen){pen.ink != 0 ? pen.ink : place->pen.ink,
                          pen.paper != 0 ? pen.paper : place->pen.paper, pen.is_bold};
}

void wgi_dr_canvas_write(dr_canvas *canvas, int column, int line, const char *text, int room,
                         dr_pen pen)
{
    for (; *text != '\0' && room > 0; room--, column++) {
        const size_t length = wgi_utf8_length(text, 4);
        if (wgi_below(column, canvas->width) && wgi_below(line, canvas->height))
            set_character(&canvas->characters[line * canvas->width + column], text, length, pen);
        text += length;
    }
}

void wgi_dr_canvas_fill(dr_canvas *canvas, dr_area area, const char *glyph, dr_pen pen)
{
    for (int line = area.line; line < area.line + area.height; line++)
        for (int column = area.column; column < area.column + area.width; column++)
            wgi_dr_canvas_write(canvas, column, line, glyph, 1, pen);
}

void wgi_dr_write_pen(wgi_writer *out, dr_pen pen)
{
    wgi_write(out, pen.is_bold ? "\033[0;1" : "\033[0");
    if (pen.ink != 0)
        wgi_writef(out, ";38;5;%d", pen.ink);
    if (pen.paper != 0)
        wgi_writef(out, ";48;5;%d", pen.paper);
    wgi_write(out, "m");
}

static bool is_blank(const character *place, bool in_colour)
{
    return (place->glyph[0] == '\0' || place->glyph[0] == ' ') &&
           !(in_colour && place->pen.paper != 0);
}

static bool is_same_pen(dr_pen a, dr_pen b)
{
    return a.ink == b.ink && a.paper == b.paper && a.is_bold == b.is_bold;
}

static void print_line(const character *at, const character *end, bool in_colour, wgi_writer *out)
{
    while (end > at && is_blank(end - 1, in_colour))
        end--;
    for (dr_pen pen = {0}; at < end; pen = at->pen, at++) {
        if (in_colour && !is_same_pen(at->pen, pen))
            wgi_dr_write_pen(out, at->pen);
        wgi_write(out, at->glyph[0] != '\0' ? at->glyph : " ");
    }
    wgi_write(out, in_colour ? DR_PLAIN "\n" : "\n");
}

void wgi_dr_canvas_print(const dr_canvas *canvas, dr_area area, bool in_colour, wgi_writer *out)
{
    for (int line = area.line; line < area.line + area.height; line++) {
        const character *first = &canvas->characters[line * canvas->width + area.column];
        print_line(first, first + area.width, in_colour, out);
    }
}
