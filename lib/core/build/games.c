#include "core/build/games.h"

#include <string.h>

#include "core/state/rules.h"
#include "text/document.h"

const char *wg_version(void)
{
    return WG_VERSION;
}

static int32_t version_for(const wgi_game *game, int32_t part)
{
    const int32_t versions[] = {[WG_PART_ABI] = 1,
                                [WG_PART_FORMAT] = WGI_FORMAT_VERSION,
                                [WG_PART_ACTIONS] = game->versions.actions,
                                [WG_PART_HASH] = game->versions.hash,
                                [WG_PART_OBSERVATION] = game->versions.observation,
                                [WG_PART_BOTS] = game->versions.bots};
    return wgi_below(part, WGI_COUNT(versions)) ? versions[part] : WG_INVALID;
}

int32_t wg_part_version(int32_t part)
{
    int32_t latest = WG_INVALID;
    for (int32_t at = 0; at < wgi_game_count; at++)
        latest = wgi_max(latest, version_for(wgi_games[at], part));
    return latest;
}

int32_t wg_rules_part_version(const wg_rules *rules, int32_t part)
{
    return rules != NULL ? version_for(rules->game, part) : WG_INVALID;
}

const wgi_game *wgi_find_game(const char *name)
{
    for (int32_t at = 0; name != NULL && at < wgi_game_count; at++)
        if (wgi_same_name(wgi_games[at]->name, name))
            return wgi_games[at];
    return NULL;
}

wg_status wgi_unknown_game(wg_error *err, wg_status status, const char *name)
{
    wgi_guess guess = {.typed = name};
    for (int32_t at = 0; at < wgi_game_count; at++)
        wgi_guess_consider(&guess, wgi_games[at]->name);
    wgi_fail(err, status, "there is no game \"%.40s\"", name);
    wgi_guess_suggest(&guess, err);
    return status;
}

const wgi_file *wgi_find_part(const wgi_game *game, const char *name)
{
    const size_t length = strlen(name);
    for (const wgi_file *file = game->files; file->name != NULL; file++)
        if (strncmp(file->name, name, length) == 0 && strcmp(file->name + length, ".txt") == 0)
            return file;
    return NULL;
}

int32_t wg_game_count(void)
{
    return wgi_game_count;
}

const char *wg_game_name(int32_t index)
{
    return wgi_below(index, wgi_game_count) ? wgi_games[index]->name : NULL;
}

int32_t wg_scenario_count(const char *game)
{
    const wgi_game *found = wgi_find_game(game);
    return found != NULL ? found->scenario_count : WG_INVALID;
}

const char *wg_scenario_name(const char *game, int32_t index)
{
    const wgi_game *found = wgi_find_game(game);
    return found != NULL && wgi_below(index, found->scenario_count) ? found->scenarios[index]
                                                                    : NULL;
}
