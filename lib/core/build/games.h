/* Finding the games and texts that are compiled into the library. */
#ifndef WGI_GAMES_H
#define WGI_GAMES_H

#include "core/state/game.h"

/* The table of games, in lib/games/games.c. */
extern const wgi_game *const wgi_games[];
extern const int32_t wgi_game_count;

/* These give NULL if there is no such thing. A part is a scenario, or a text that one includes. */
const wgi_game *wgi_find_game(const char *name);
const wgi_file *wgi_find_part(const wgi_game *game, const char *name);

/* Fails with the nearest name. */
wg_status wgi_unknown_game(wg_error *err, wg_status status, const char *name);

#endif
