#include "ai/study/summary.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "ai/match.h"
#include "base/error.h"

static const char *const keys[WGI_MEASURES] = {"side_0_wins", "side_1_wins", "draws",
                                               "cut_short",   "decisions",   "bot_a_wins",
                                               "bot_b_wins",  "bot_a_score"};

static wgi_measure measure_count(const wg_match *terms)
{
    return terms->keep_sides != 0 ? WGI_BOT_A_WINS : WGI_MEASURES;
}

/* 17 digits read back as the same number. The locale's decimal mark is replaced by a point. */
static void write_real(wgi_json *json, const char *key, double value)
{
    char printed[48];
    char text[48];
    (void)snprintf(printed, sizeof printed, "%.17g", value);
    const size_t whole = strspn(printed, "-0123456789");
    const char *rest = printed + whole + strcspn(printed + whole, "0123456789e");
    const int length = snprintf(text, sizeof text, "%.*s.%s%s", (int)whole, printed,
                                *rest == '\0' || *rest == 'e' ? "0" : "", rest);
    if (value > -DBL_MAX && value < DBL_MAX)
        wgi_json_raw(json, key, text, (size_t)length);
    else
        wgi_json_null(json, key);
}

/* Leaves the object open. */
static void begin_estimate(wgi_json *json, const char *key, wgi_estimate estimate)
{
    wgi_json_object(json, key);
    write_real(json, "value", estimate.value);
    write_real(json, "low", estimate.low);
    write_real(json, "high", estimate.high);
}

void wgi_write_estimate(wgi_json *json, const char *key, wgi_estimate estimate)
{
    begin_estimate(json, key, estimate);
    wgi_json_end_object(json);
}

void wgi_write_seed(wgi_json *json, uint64_t seed)
{
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRIu64, seed);
    wgi_json_string(json, "seed", digits);
}

static void write_titles(wgi_json *json, const char *const *sides, const wg_match *terms)
{
    const char *const titles[WGI_MEASURES][2] = {
        {sides[0], " wins"},       {sides[1], " wins"},         {"Draws", ""},
        {"Games cut short", ""},   {"Decisions a game", ""},    {terms->bots[0], " wins"},
        {terms->bots[1], " wins"}, {terms->bots[0], "'s score"}};
    wgi_json_object(json, "titles");
    for (wgi_measure measure = 0; measure < measure_count(terms); measure++) {
        char title[160];
        (void)snprintf(title, sizeof title, "%.127s%s", titles[measure][0], titles[measure][1]);
        wgi_json_string(json, keys[measure], title);
    }
    wgi_json_end_object(json);
}

void wgi_write_terms(wgi_json *json, const wg_rules *rules, const wg_match *terms, int32_t games)
{
    const char *const sides[] = {wg_rules_side_name(rules, 0), wg_rules_side_name(rules, 1)};
    wgi_json_string(json, "spec", wg_rules_spec(rules));
    wgi_json_strings(json, "sides", sides, 2);
    if (games == 0)
        return;
    wgi_write_seed(json, terms->seed);
    wgi_json_strings(json, "bots", terms->bots, 2);
    wgi_json_int(json, "games", games);
    write_titles(json, sides, terms);
}

void wgi_write_measures(wgi_json *json, const wg_match *terms, const wgi_tally *tally)
{
    for (wgi_measure measure = 0; measure < measure_count(terms); measure++) {
        const bool is_rate = measure != WGI_DECISIONS;
        const wgi_sample *level = &tally->levels[measure];
        begin_estimate(json, keys[measure],
                       is_rate ? wgi_estimate_rate(level) : wgi_estimate_mean(level, 0, DBL_MAX));
        if (tally->has_changes) {
            const double most = is_rate ? 1 : DBL_MAX;
            wgi_write_estimate(json, "change",
                               wgi_estimate_mean(&tally->changes[measure], -most, most));
        }
        wgi_json_end_object(json);
    }
    if (tally->has_games_changed)
        wgi_json_int(json, "games_changed", tally->games_changed);
}

size_t wgi_give_summary(const wg_rules *rules, const wg_match *terms, const wgi_tally *tally,
                        char *buf, size_t capacity)
{
    const wgi_sample *of = tally->levels;
    wgi_json json = wgi_json_on(buf, capacity);
    wgi_json_object(&json, NULL);
    wgi_write_terms(&json, rules, terms, tally->games);
    wgi_json_pair(&json, "wins", (int32_t)of[WGI_BOT_A_WINS].totals,
                  (int32_t)of[WGI_BOT_B_WINS].totals);
    wgi_json_pair(&json, "side_wins", (int32_t)of[WGI_SIDE_0_WINS].totals,
                  (int32_t)of[WGI_SIDE_1_WINS].totals);
    for (wgi_measure measure = WGI_DRAWS; measure <= WGI_DECISIONS; measure++)
        wgi_json_int(&json, keys[measure], (int64_t)of[measure].totals);
    wgi_write_estimate(&json, "score", wgi_estimate_rate(&of[WGI_BOT_A_SCORE]));
    wgi_json_object(&json, "measures");
    wgi_write_measures(&json, terms, tally);
    wgi_json_end_object(&json);
    wgi_json_end_object(&json);
    return json.out.length;
}

static bool is_sound(const wg_match_game *game)
{
    return game->winner >= -1 && game->winner <= 1 && wgi_below(game->swapped, 2);
}

static wg_status check_games(const wg_match *terms, const wg_match_game *games,
                             const wg_match_game *base, wg_error *err)
{
    for (int32_t at = 0; at < terms->games; at++) {
        const int number = terms->first_game + at;
        if (!is_sound(&games[at]) || (base != NULL && !is_sound(&base[at])))
            return wgi_fail(err, WG_ERROR_ARGUMENT, "game %d has a bad `winner` or `swapped`",
                            number);
        if (base != NULL &&
            (base[at].seed != games[at].seed || base[at].swapped != games[at].swapped))
            return wgi_fail(err, WG_ERROR_ARGUMENT,
                            "game %d has another deal or other sides in the base", number);
    }
    return WG_OK;
}

size_t wg_match_summary(const wg_rules *rules, const wg_match *match, const wg_match_game *games,
                        const wg_match_game *base, const uint64_t *base_digests, char *buf,
                        size_t capacity, wg_error *err)
{
    wg_match terms;
    if (rules == NULL || match == NULL || games == NULL) {
        wgi_null_argument(err, __func__);
        return wgi_give_nothing(buf, capacity);
    }
    if (wgi_read_terms(match, &terms, err) != WG_OK ||
        check_games(&terms, games, base, err) != WG_OK)
        return wgi_give_nothing(buf, capacity);
    wgi_tally tally = {0};
    wgi_tally_games(&tally, &terms, games, base, base_digests);
    return wgi_give_summary(rules, &terms, &tally, buf, capacity);
}
