/* Playing a tournament, and writing its ladder. wargame-json(5) gives the shape. */
#include <string.h>

#include "ai/study/summary.h"
#include "ai/tournament/elo.h"
#include "base/error.h"
#include "base/memory.h"

static wg_status read_terms(const wg_match *match, const char *const *bots, int32_t count,
                            wg_match *terms, wg_error *err)
{
    const wg_status status = wgi_read_terms_without_bots(match, terms, err);
    if (status != WG_OK)
        return status;
    if (count < 2 || count > WGI_MOST_BOTS)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "a tournament takes from 2 to %d bots, not %d",
                        WGI_MOST_BOTS, (int)count);
    for (int32_t bot = 0; bot < count; bot++)
        if (bots[bot] == NULL)
            return wgi_fail(err, WG_ERROR_ARGUMENT, "bot %d of the tournament is NULL", (int)bot);
    if (terms->keep_sides != 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "the bots of a tournament cannot keep their sides");
    if (terms->games % 2 != 0 || terms->first_game % 2 != 0)
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "a tournament plays each deal from both sides, so %s must be even",
                        terms->games % 2 != 0 ? "a pairing's games" : "its first game");
    if (terms->games > (INT32_MAX - WG_MAX_THREADS) / wgi_pairings_among(count))
        return wgi_fail(err, WG_ERROR_ARGUMENT, "a tournament has fewer than 2^31 games in all");
    terms->digests = NULL;
    return WG_OK;
}

wg_status wg_tournament_play(const wg_rules *rules, const wg_match *match, const char *const *bots,
                             const wg_strategy *const *strategies, int32_t count,
                             wg_match_game *games, wg_error *err)
{
    if (rules == NULL || match == NULL || bots == NULL || games == NULL)
        return wgi_null_argument(err, __func__);
    wg_match terms;
    const wg_status status = read_terms(match, bots, count, &terms, err);
    if (status != WG_OK)
        return status;
    memset(games, 0, (size_t)wgi_pairings_among(count) * (size_t)terms.games * sizeof *games);
    return wgi_play_pairings(rules, &terms, &(wgi_entrants){count, bots, strategies}, 0, games,
                             err);
}

static wg_status check_games(const wg_match *terms, int32_t count, const wg_match_game *games,
                             wg_error *err)
{
    for (int32_t at = 0; at < wgi_pairings_among(count) * terms->games; at++) {
        const wg_match_game *game = &games[at];
        const bool is_sound = game->winner >= -1 && game->winner <= 1 && game->swapped == at % 2;
        if (game->ending != WG_PLAYING && !is_sound)
            return wgi_fail(err, WG_ERROR_ARGUMENT,
                            "game %d of pairing %d has a bad `winner` or `swapped`",
                            (int)(terms->first_game + at % terms->games), (int)(at / terms->games));
    }
    return WG_OK;
}

/* ---- The summary ---------------------------------------------------------------------------- */

/* How a bot fared against one opponent, or against all. */
typedef struct record {
    int32_t games, wins, losses;
} record;

static record record_in(const wgi_pairing *pairing, int32_t bot)
{
    const int32_t own = pairing->bots[1] == bot;
    return (record){(int32_t)pairing->points.sizes, pairing->wins[own], pairing->wins[1 - own]};
}

static void write_record(wgi_json *json, record it)
{
    wgi_json_int(json, "games", it.games);
    wgi_json_int(json, "wins", it.wins);
    wgi_json_int(json, "losses", it.losses);
}

static const wgi_pairing *pairing_of(const wgi_ladder *ladder, int32_t bot, int32_t opponent)
{
    const int32_t first = wgi_min(bot, opponent);
    const int32_t earlier = ladder->pairing_count - wgi_pairings_among(ladder->count - first);
    return &ladder->pairings[earlier + wgi_max(bot, opponent) - first - 1];
}

/* A pairing's estimate for one of its bots, where the two bots' add up to `whole`. */
static wgi_estimate share_of(const wgi_pairing *pairing, int32_t bot, wgi_estimate first,
                             double whole)
{
    const wgi_estimate second = {whole - first.value, whole - first.high, whole - first.low};
    return bot == pairing->bots[0] ? first : second;
}

static void write_pairing(wgi_json *json, const wgi_pairing *pairing, int32_t bot)
{
    wgi_json_object(json, NULL);
    write_record(json, record_in(pairing, bot));
    if (pairing->points.deals > 0)
        wgi_write_estimate(json, "score",
                           share_of(pairing, bot, wgi_estimate_rate(&pairing->points), 1));
    else
        wgi_json_null(json, "score");
    wgi_write_estimate(json, "lead", share_of(pairing, bot, pairing->lead, 0));
    wgi_json_end_object(json);
}

static void write_rating(wgi_json *json, const wgi_ladder *ladder, const int32_t *ranking,
                         int32_t bot, const char *name)
{
    record all = {0};
    wgi_json_object(json, NULL);
    wgi_json_string(json, "bot", name);
    wgi_json_int(json, "entrant", bot);
    wgi_write_estimate(json, "elo", ladder->ratings[bot]);
    wgi_json_array(json, "against");
    for (const int32_t *opponent = ranking; opponent < ranking + ladder->count; opponent++) {
        if (*opponent == bot) {
            wgi_json_null(json, NULL);
            continue;
        }
        const wgi_pairing *pairing = pairing_of(ladder, bot, *opponent);
        const record own = record_in(pairing, bot);
        all = (record){all.games + own.games, all.wins + own.wins, all.losses + own.losses};
        write_pairing(json, pairing, bot);
    }
    wgi_json_end_array(json);
    write_record(json, all);
    wgi_json_end_object(json);
}

/* Best first. Ratings that differ only by rounding stay in the order of entry. */
static void rank(const wgi_ladder *ladder, int32_t *ranking)
{
    const wgi_estimate *ratings = ladder->ratings;
    for (int32_t bot = 0; bot < ladder->count; bot++) {
        int32_t at = bot;
        for (; at > 0 && ratings[ranking[at - 1]].value < ratings[bot].value - 1e-3; at--)
            ranking[at] = ranking[at - 1];
        ranking[at] = bot;
    }
}

static size_t give_ladder(const wg_rules *rules, const wg_match *terms, const char *const *bots,
                          const wgi_ladder *ladder, char *buf, size_t capacity)
{
    int32_t ranking[WGI_MOST_BOTS] = {0};
    rank(ladder, ranking);
    int32_t games = 0;
    for (int32_t at = 0; at < ladder->pairing_count; at++)
        games += (int32_t)ladder->pairings[at].points.sizes;

    wgi_json json = wgi_json_on(buf, capacity);
    wgi_json_object(&json, NULL);
    wgi_write_terms(&json, rules, terms, 0);
    wgi_json_int(&json, "revision", wg_rules_revision(rules));
    wgi_json_int(&json, "bots_version", wg_rules_part_version(rules, WG_PART_BOTS));
    wgi_write_seed(&json, terms->seed);
    wgi_json_strings(&json, "bots", bots, ladder->count);
    wgi_json_int(&json, "games", games);
    wgi_json_array(&json, "ratings");
    for (int32_t at = 0; at < ladder->count; at++)
        write_rating(&json, ladder, ranking, ranking[at], bots[ranking[at]]);
    wgi_json_end_array(&json);
    wgi_json_end_object(&json);
    return json.out.length;
}

size_t wg_tournament_summary(const wg_rules *rules, const wg_match *match, const char *const *bots,
                             int32_t count, const wg_match_game *games, char *buf, size_t capacity,
                             wg_error *err)
{
    if (rules == NULL || match == NULL || bots == NULL || games == NULL) {
        wgi_null_argument(err, __func__);
        return wgi_give_nothing(buf, capacity);
    }
    wg_match terms;
    if (read_terms(match, bots, count, &terms, err) != WG_OK ||
        check_games(&terms, count, games, err) != WG_OK)
        return wgi_give_nothing(buf, capacity);
    wgi_ladder *ladder = wgi_allocate(wg_rules_allocator(rules), 1, sizeof *ladder);
    if (ladder == NULL) {
        wgi_out_of_memory(err);
        return wgi_give_nothing(buf, capacity);
    }
    wgi_rate_bots(ladder, count, games, terms.games);
    const size_t length = give_ladder(rules, &terms, bots, ladder, buf, capacity);
    wgi_release(wg_rules_allocator(rules), ladder);
    return length;
}
