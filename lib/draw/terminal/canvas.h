/* A grid of coloured characters. Drawing outside it does nothing. */
#ifndef WGI_DR_CANVAS_H
#define WGI_DR_CANVAS_H

#include "base/memory.h"
#include "text/writer.h"

#define DR_PLAIN "\033[0m"

/* Colours are of the terminal's 256. Zero keeps the colour that is already there. */
typedef struct dr_pen {
    uint8_t ink, paper;
    bool is_bold;
} dr_pen;

typedef struct dr_area {
    int column, line, width, height;
} dr_area;

typedef struct dr_canvas {
    int width, height;
    struct dr_character *characters;
} dr_canvas;

/* False if memory ran out. */
bool wgi_dr_canvas_start(dr_canvas *canvas, int width, int height, wgi_arena *arena);

/* Writes at most `room` characters of UTF-8 text, each taken to be one column wide. */
void wgi_dr_canvas_write(dr_canvas *canvas, int column, int line, const char *text, int room,
                         dr_pen pen);
void wgi_dr_canvas_fill(dr_canvas *canvas, dr_area area, const char *glyph, dr_pen pen);
void wgi_dr_canvas_print(const dr_canvas *canvas, dr_area area, bool in_colour, wgi_writer *out);

/* Writes the escape sequence that takes up a pen. */
void wgi_dr_write_pen(wgi_writer *out, dr_pen pen);

#endif
