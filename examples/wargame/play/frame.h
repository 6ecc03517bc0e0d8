/* What a person is shown before each decision. */
#ifndef FRAME_H
#define FRAME_H

#include <jansson.h>

#include "play/session.h"

/* Both return false, with a message, if the position cannot be drawn. */

/* For a pipe or a file: the board with its legend, the new events, and every choice. */
bool print_position(const struct session *session, const json_t *view);

/*
 * For a terminal: one screen with the board, the hand, the latest events and the choices, and a
 * line left to type on. A `notice` takes the place of some events.
 */
bool print_frame(struct session *session, const json_t *view, const char *notice);

/* Whether a frame has room for a text as its notice. */
bool fits_in_frame(const char *notice);

#endif
