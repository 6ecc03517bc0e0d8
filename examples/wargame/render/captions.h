/* A scene's parts in words, for both renderers. The caller frees each string. */
#ifndef CAPTIONS_H
#define CAPTIONS_H

#include "render/scene.h"

char *piece_caption(const struct scene *scene, const struct piece *piece);

/* Its label, name, ground, edges and zones, but not its pieces. */
char *cell_caption(const struct scene *scene, const struct cell *cell);

/* The turn, phase and score, or the result. */
char *status_caption(const struct scene *scene);

/*
 * Lines such as "Deck: 43 cards", for hands, the game's own facts and pieces off the board. Returns
 * an array of strings.
 */
json_t *panel_captions(const struct scene *scene);

#endif
