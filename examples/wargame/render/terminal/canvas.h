/* A grid of coloured characters. Drawing outside it does nothing. */
#ifndef CANVAS_H
#define CANVAS_H

#include <stdbool.h>

/* Colours are of the terminal's 256. Zero keeps the colour that is already there. */
struct pen {
    int ink, paper;
    bool bold;
};

struct area {
    int column, line, width, height;
};

struct canvas {
    int width, height;
    struct character *characters;
};

struct canvas canvas_new(int width, int height);
void canvas_free(struct canvas *canvas);

/* Writes at most `room` characters of UTF-8 text, each taken to be one column wide. */
void canvas_write(struct canvas *canvas, int column, int line, const char *text, int room,
                  struct pen pen);
void canvas_fill(struct canvas *canvas, struct area area, const char *glyph, struct pen pen);
void canvas_print(const struct canvas *canvas, struct area area);

/* The text with escape sequences around it, if there is colour. The caller frees it. */
char *coloured(const char *text, struct pen pen);

#endif
