/* The table of games: the only place where the core meets them. */
#include "core/build/games.h"

extern const wgi_game wgi_battle_cry;
extern const wgi_game wgi_travelbattle;
extern const wgi_game wgi_1815;
extern const wgi_game wgi_1776;

const wgi_game *const wgi_games[] = {
    &wgi_battle_cry,
    &wgi_travelbattle,
    &wgi_1815,
    &wgi_1776,
};

const int32_t wgi_game_count = WGI_COUNT(wgi_games);
