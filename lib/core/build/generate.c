/* Scenarios made from a seed. The core writes the heading, and the game writes the rest. */
#include <inttypes.h>

#include "base/error.h"
#include "core/build/games.h"

static void refuse_game(const wgi_game *game, wg_error *err)
{
    wgi_fail(err, WG_ERROR_SPEC, "scenarios cannot be generated for %s", game->name);
    const char *before = ", only for";
    for (int32_t at = 0; at < wgi_game_count; at++) {
        if (wgi_games[at]->generate != NULL) {
            wgi_error_append(err, "%s %s", before, wgi_games[at]->name);
            before = " and";
        }
    }
}

size_t wg_scenario_generate(const char *game, uint64_t seed, char *buf, size_t capacity,
                            wg_error *err)
{
    wgi_writer out = wgi_writer_on(buf, capacity);
    const wgi_game *found = wgi_find_game(game);
    if (game == NULL) {
        wgi_null_argument(err, __func__);
    } else if (found == NULL) {
        wgi_unknown_game(err, WG_ERROR_SPEC, game);
    } else if (found->generate == NULL) {
        refuse_game(found, err);
    } else {
        wgi_writef(&out, "wargame scenario 1\ngame %s\n", found->name);
        wgi_writef(&out, "name seed-%" PRIu64 "\ntitle \"Generated battle %" PRIu64 "\"\n", seed,
                   seed);
        found->generate(seed, &out);
    }
    return out.length;
}
