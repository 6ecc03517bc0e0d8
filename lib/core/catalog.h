/* Finding the games and texts that are compiled into the library. */
#ifndef WGI_CATALOG_H
#define WGI_CATALOG_H

#include "core/game.h"

/* These give NULL if there is no such thing. A part is a scenario, or a text that one includes. */
const wgi_game *wgi_find_game(const char *name);
const wgi_file *wgi_find_part(const wgi_game *game, const char *name);

/* Fails with the nearest name. */
wg_status wgi_unknown_game(wg_error *err, wg_status status, const char *name);

#endif
