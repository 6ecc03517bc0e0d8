#include "render/terminal/canvas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/terminal.h"

struct character {
    char glyph[5];
    struct pen pen;
};

struct canvas canvas_new(int width, int height)
{
    return (struct canvas){width, height,
                           allocate((size_t)width * height, sizeof(struct character))};
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->characters);
}

static void set_character(struct character *character, const char *glyph, int length,
                          struct pen pen)
{
    snprintf(character->glyph, sizeof character->glyph, "%.*s", length, glyph);
    character->pen = (struct pen){pen.ink ? pen.ink : character->pen.ink,
                                  pen.paper ? pen.paper : character->pen.paper, pen.bold};
}

void canvas_write(struct canvas *canvas, int column, int line, const char *text, int room,
                  struct pen pen)
{
    for (; *text && room > 0; room--, column++) {
        int length = 1;
        while ((text[length] & 0xc0) == 0x80)
            length++;
        if (column >= 0 && column < canvas->width && line >= 0 && line < canvas->height)
            set_character(&canvas->characters[line * canvas->width + column], text, length, pen);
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

char *coloured(const char *text, struct pen pen)
{
    char *result = terminal.colour ? escape_for(pen) : NULL;
    append(&result, "%s%s", text, plain());
    return result;
}

static bool is_blank(const struct character *character)
{
    return (!character->glyph[0] || character->glyph[0] == ' ') &&
           !(terminal.colour && character->pen.paper);
}

static void print_line(const struct character *character, const struct character *end)
{
    while (end > character && is_blank(end - 1))
        end--;
    for (struct pen pen = {0}; character < end; character++) {
        if (terminal.colour &&
            (character->pen.ink != pen.ink || character->pen.paper != pen.paper ||
             character->pen.bold != pen.bold)) {
            pen = character->pen;
            char *escape = escape_for(pen);
            fputs(escape, stdout);
            free(escape);
        }
        fputs(character->glyph[0] ? character->glyph : " ", stdout);
    }
    puts(plain());
}

void canvas_print(const struct canvas *canvas, struct area area)
{
    for (int line = area.line; line < area.line + area.height; line++) {
        const struct character *first = &canvas->characters[line * canvas->width + area.column];
        print_line(first, first + area.width);
    }
}
