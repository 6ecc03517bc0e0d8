/*
 * Pictures of a position: SVG, characters for a terminal, or words for a language model. A picture
 * is made from a view, so it shows nothing that its viewer may not know. Since 1.1.0.
 */
#ifndef WARGAME_DRAW_H
#define WARGAME_DRAW_H

#include <wargame.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What to draw. */
enum {
    WG_DRAW_SVG = 0,  /* the map, its legend and the state of play */
    WG_DRAW_TEXT = 1, /* the same in characters */
    WG_DRAW_CELL = 2  /* one cell and every piece in it, in words */
};

/* The flags of a drawing in characters. */
enum {
    WG_DRAW_UNICODE = 1, /* symbols need not be ASCII */
    WG_DRAW_COLOUR = 2,  /* use ANSI escape sequences, of 256 colours */
    WG_DRAW_BRIEF = 4,   /* leave out the legend and the notes, and shrink cells to `height` */
    WG_DRAW_FOLLOW = 8   /* centre on any selected piece or legal actions, rather than on `cell` */
};

/* How to draw. Every member but `size` may be zero. */
typedef struct wg_drawing {
    uint32_t size; /* sizeof(wg_drawing) */
    int32_t form;  /* WG_DRAW_SVG, WG_DRAW_TEXT or WG_DRAW_CELL */
    int32_t flags;
    int32_t width;       /* the most pixels of SVG, or the columns of text */
    int32_t height;      /* if not 0, text shows a window on the map, of this many lines */
    int32_t east, south; /* how far to move that window, in halves of its size */
    const char *cell; /* a label or a place's name: the window's centre, or the cell to tell of */
} wg_drawing;

/**
 * Draw what a viewer can see.
 *
 * With NULL for `how`, the picture is an SVG document at its full size. Given a `width`, a wider
 * map is shrunk to fit, and its names and counters are kept legible. Any number of pictures can
 * share an HTML page.
 *
 * Text is UTF-8, and its lines are wrapped at `width`, or at 80 columns. It has the whole map
 * unless `height` asks for a window.
 *
 * Names from a scenario stay text: markup is escaped, and a control character becomes "?". The same
 * view gives the same bytes on every platform, but a later release may draw it differently.
 *
 * Returns: The length needed, or 0 on failure.
 *
 * Errors: WG_ERROR_ARGUMENT for a bad viewer, form, flag or size, or a `cell` that is not on the
 * map. WG_ERROR_VARIANT. WG_ERROR_MEMORY.
 *
 * Example:
 *     const wg_drawing how = {.size = sizeof how, .form = WG_DRAW_TEXT};
 *     const size_t size = wg_state_draw(state, player, &how, NULL, 0, &err) + 1;
 *     char *picture = malloc(size);
 *     if (picture != NULL && wg_state_draw(state, player, &how, picture, size, &err) > 0)
 *         fputs(picture, stdout);
 *     free(picture);
 *
 * Since: 1.1.0
 *
 * See: wg_view_draw, wg_state_view
 */
WG_API size_t wg_state_draw(const wg_state *state, int32_t viewer, const wg_drawing *how, char *buf,
                            size_t capacity, wg_error *err);

/**
 * Draw a view that was stored or sent, with no state.
 *
 * `view` is the JSON from wg_state_view, which may since have been parsed and written again. The
 * picture is as from wg_state_draw. Memory comes from malloc.
 *
 * Returns: The length needed, or 0 on failure.
 *
 * Errors: WG_ERROR_TEXT, with line and column if it is not JSON, or if it has no map.
 * WG_ERROR_LIMIT for more than 16 MiB, 32,000 cells, 8,192 pieces, 256 kinds of thing or 64 zones,
 * or cells that lie too far apart. Those of wg_state_draw.
 *
 * Since: 1.1.0
 *
 * See: wg_state_draw
 */
WG_API size_t wg_view_draw(const char *view, size_t length, const wg_drawing *how, char *buf,
                           size_t capacity, wg_error *err);

/**
 * Tell the position and the choices in words, for a language model.
 *
 * The text is UTF-8, and is enough to play from. It has the goal, how cells are named, the terrain,
 * the state of play, each piece, the hands and what is asked. Only the player to act is given the
 * choices, which come last, one to a line. Each is in quotation marks, as wg_state_parse_action
 * reads it, perhaps with a hint in brackets. Like ones share a line, where X stands for any one of
 * the words at its end.
 *
 * In a shipped scenario it has at most 2,500 bytes for Battle Cry, 5,000 for TravelBattle and
 * 10,000 for a campaign. Rules in brief, hints, minor facts and terrain far from any piece are
 * added as that room allows. Pieces and choices are never left out, so a larger scenario may exceed
 * it. The same view gives the same bytes on every platform, but a later release may word it
 * differently.
 *
 * Returns: The length needed, or 0 on failure.
 *
 * Errors: WG_ERROR_ARGUMENT for a bad viewer. WG_ERROR_VARIANT. WG_ERROR_MEMORY.
 *
 * Example:
 *     char text[16384];
 *     if (wg_state_text(state, player, text, sizeof text, &err) > 0)
 *         fputs(text, stdout);
 *
 * Since: 1.1.0
 *
 * See: wg_state_parse_action, wg_state_view, wg_state_draw
 */
WG_API size_t wg_state_text(const wg_state *state, int32_t viewer, char *buf, size_t capacity,
                            wg_error *err);

#ifdef __cplusplus
}
#endif

#endif
