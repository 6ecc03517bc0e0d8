#include "render/terminal/canvas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/terminal.h"

struct spot {
    char glyph[5];
    struct pen pen;
};

struct canvas canvas_new(int width, int height)
{
    return (struct canvas){width, height, allocate((size_t)width * height, sizeof(struct spot))};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->spots);
}

static void set_spot(struct spot *spot, const char *glyph, int length, struct pen pen)
{
    snprintf(spot->glyph, sizeof spot->glyph, "%.*s", length, glyph);
    spot->pen = (struct pen){pen.ink ? pen.ink : spot->pen.ink,
                             pen.paper ? pen.paper : spot->pen.paper, pen.bold};
}

void canvas_write(struct canvas *canvas, int column, int line, const char *text, int room,
                  struct pen pen)
{
    for (; *text && room > 0; room--, column++) {
        int length = 1;
        while ((text[length] & 0xc0) == 0x80)
            length++;
        if (column >= 0 && column < canvas->width && line >= 0 && line < canvas->height)
            set_spot(&canvas->spots[line * canvas->width + column], text, length, pen);
        text += length;
    }
}

void canvas_fill(struct canvas *canvas, struct area area, const char *glyph, struct pen pen)
{
    for (int line = area.line; line < area.line + area.height; line++)
        for (int column = area.column; column < area.column + area.width; column++)
            canvas_write(canvas, column, line, glyph, 1, pen);
}

static char *escape_for(struct pen pen)
{
    char *text = formatted("\033[0%s", pen.bold ? ";1" : "");
    if (pen.ink)
        append(&text, ";38;5;%d", pen.ink);
    if (pen.paper)
        append(&text, ";48;5;%d", pen.paper);
    append(&text, "m");
    return text;
}

char *painted(const char *text, struct pen pen)
{
    char *result = terminal.colour ? escape_for(pen) : NULL;
    append(&result, "%s%s", text, plain());
    return result;
}

static bool is_blank(const struct spot *spot)
{
    return (!spot->glyph[0] || spot->glyph[0] == ' ') && !(terminal.colour && spot->pen.paper);
}

static void print_line(const struct spot *spot, const struct spot *end)
{
    while (end > spot && is_blank(end - 1))
        end--;
    for (struct pen pen = {0}; spot < end; spot++) {
        if (terminal.colour && (spot->pen.ink != pen.ink || spot->pen.paper != pen.paper ||
                                spot->pen.bold != pen.bold)) {
            pen = spot->pen;
            char *escape = escape_for(pen);
            fputs(escape, stdout);
            free(escape);
        }
        fputs(spot->glyph[0] ? spot->glyph : " ", stdout);
    }
    puts(plain());
}

void canvas_print(const struct canvas *canvas, struct area area)
{
    for (int line = area.line; line < area.line + area.height; line++) {
        const struct spot *first = &canvas->spots[line * canvas->width + area.column];
        print_line(first, first + area.width);
    }
}
