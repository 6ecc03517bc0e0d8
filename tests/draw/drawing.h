/* Settings of a drawing, written in place. */
#ifndef TESTS_DRAW_DRAWING_H
#define TESTS_DRAW_DRAWING_H

#include <wargame/draw.h>

#define DRAWING(...) (&(wg_drawing){.size = sizeof(wg_drawing), __VA_ARGS__})
#define TEXT(...) DRAWING(.form = WG_DRAW_TEXT, __VA_ARGS__)

#endif
