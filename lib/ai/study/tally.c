#include "ai/study/tally.h"

#include "ai/match.h"

static double measure_game(const wg_match_game *game, wgi_measure measure)
{
    const int32_t winning_bot = game->winner < 0 ? -1 : game->winner ^ game->swapped;
    switch (measure) {
    case WGI_SIDE_0_WINS:
    case WGI_SIDE_1_WINS:
        return game->winner == (measure == WGI_SIDE_1_WINS);
    case WGI_DRAWS:
        return game->ending == WG_DRAWN;
    case WGI_CUT_SHORT:
        return game->ending == WG_CUT_SHORT;
    case WGI_BOT_A_WINS:
    case WGI_BOT_B_WINS:
        return winning_bot == (measure == WGI_BOT_B_WINS);
    case WGI_BOT_A_SCORE:
        return winning_bot < 0 ? 0.5 : winning_bot == 0;
    default:
        return game->decisions;
    }
}

static double measure_deal(const wg_match_game *games, int32_t size, wgi_measure measure)
{
    return measure_game(games, measure) + (size == 2 ? measure_game(games + 1, measure) : 0);
}

void wgi_tally_games(wgi_tally *tally, const wg_match *terms, const wg_match_game *games,
                     const wg_match_game *base, const uint64_t *base_digests)
{
    for (int32_t at = 0, size; at < terms->games; at += size) {
        size = 1 + (at + 1 < terms->games && wgi_deal_of(terms, at) == wgi_deal_of(terms, at + 1));
        for (wgi_measure measure = 0; measure < WGI_MEASURES; measure++) {
            const double total = measure_deal(games + at, size, measure);
            wgi_add_deal(&tally->levels[measure], size, total);
            if (base != NULL)
                wgi_add_deal(&tally->changes[measure], size,
                             total - measure_deal(base + at, size, measure));
        }
    }
    tally->games += terms->games;
    tally->has_changes = base != NULL;
    if (base == NULL || base_digests == NULL || terms->digests == NULL)
        return;
    tally->has_games_changed = true;
    for (int32_t at = 0; at < terms->games; at++)
        tally->games_changed += terms->digests[at] != base_digests[at];
}
