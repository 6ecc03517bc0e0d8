/* Tournaments: their games, their ratings, and how often the intervals hold the truth. */
#include <math.h>
#include <wargame/ai.h>

#include "support/test.h"

#define DUEL "battle-cry:picket-duel"

static const char *const names[] = {"a", "b", "c", "d", "e"};

static wg_match terms_for(int32_t games)
{
    return (wg_match){.size = sizeof(wg_match), .games = games, .threads = 1, .seed = 3};
}

static json_t *ladder_of(const wg_rules *rules, int32_t count, const wg_match_game *games,
                         int32_t games_a_pairing)
{
    static char text[1 << 14];
    const wg_match terms = terms_for(games_a_pairing);
    wg_error err;
    REQUIRE(wg_tournament_summary(rules, &terms, names, count, games, text, sizeof text, &err) > 0,
            "%s", err.message);
    return parse_json(text);
}

static json_t *rating_at(const json_t *ladder, size_t place)
{
    return json_array_get(json_object_get(ladder, "ratings"), place);
}

static json_t *pairing_at(const json_t *ladder, size_t place, size_t opponent)
{
    return json_array_get(json_object_get(rating_at(ladder, place), "against"), opponent);
}

static double figure(const json_t *object, const char *key, const char *part)
{
    const json_t *number = json_object_get(json_object_get(object, key), part);
    REQUIRE(json_is_real(number), "%s has no %s", key, part);
    return json_real_value(number);
}

/* A game with this number that the first bot (W) or the second (L) wins, a draw (D), or none. */
static wg_match_game game_for(char result, int32_t number)
{
    const int32_t swapped = number % 2;
    if (result == 'D')
        return (wg_match_game){.ending = WG_DRAWN, .winner = -1, .swapped = swapped};
    return (wg_match_game){.ending = result == '-' ? WG_PLAYING : WG_WON,
                           .winner = swapped ^ (result == 'L'),
                           .swapped = swapped};
}

/* Each pairing's games go round its pattern. */
static json_t *rate(int32_t count, const char *const *patterns, int32_t length)
{
    const int32_t total = count * (count - 1) / 2 * length;
    wg_match_game *games = allocate((size_t)total, sizeof *games);
    for (int32_t at = 0; at < total; at++) {
        const char *pattern = patterns[at / length];
        games[at] = game_for(pattern[(size_t)(at % length) % strlen(pattern)], at);
    }
    wg_rules *rules = rules_from_spec(DUEL);
    json_t *ladder = ladder_of(rules, count, games, length);
    wg_rules_free(rules);
    free(games);
    return ladder;
}

/* ---- Ratings -------------------------------------------------------------------------------- */

TEST(two_bots_are_apart_by_their_odds_with_one_more_draw)
{
    json_t *ladder = rate(2, (const char *[]){"LLLDWD"}, 60);
    const double lead = 400 * log10(40.5 / 20.5);
    ck_assert_str_eq(string_at(rating_at(ladder, 0), "bot"), "b");
    ck_assert_int_eq(integer_at(rating_at(ladder, 0), "wins"), 30);
    ck_assert_int_eq(integer_at(rating_at(ladder, 0), "losses"), 10);
    ck_assert_double_eq_tol(figure(rating_at(ladder, 0), "elo", "value"), lead / 2, 1e-3);
    ck_assert_double_eq_tol(figure(pairing_at(ladder, 0, 1), "lead", "value"), lead, 1e-3);
    ck_assert_double_eq_tol(figure(pairing_at(ladder, 1, 0), "score", "value"), 1.0 / 3, 1e-9);
    ck_assert(json_is_null(pairing_at(ladder, 0, 0)));

    /* Wilson's interval. The deals give b 2, 1.5 and 0.5 points, ten times each. */
    const double rate = 40.5 / 61;
    const double scatter = 10 * (4 + 2.25 + 0.25 - 16.0 / 3);
    const double trials = 61 * (61 * rate * (1 - rate) + 1) / (scatter + 2);
    const double z = 1.959964;
    const double reach = z * sqrt(trials * rate * (1 - rate) + z * z / 4);
    const double low = (rate * trials + z * z / 2 - reach) / (trials + z * z);
    ck_assert_double_eq_tol(figure(pairing_at(ladder, 0, 1), "lead", "low"),
                            400 * log10(low / (1 - low)), 1e-2);
    json_decref(ladder);
}

TEST(a_bot_that_wins_every_game_has_a_finite_lead_that_grows_with_the_games)
{
    for (int32_t games = 10; games <= 100000; games *= 100) {
        json_t *ladder = rate(2, (const char *[]){"W"}, games);
        const json_t *pairing = pairing_at(ladder, 0, 1);
        ck_assert_double_eq_tol(figure(pairing, "lead", "value"), 400 * log10(2 * games + 1), 1e-2);
        ck_assert_double_gt(figure(pairing, "lead", "low"), 0);
        ck_assert_double_lt(figure(pairing, "lead", "high"), 400 * log10(2 * games + 1) + 600);
        json_decref(ladder);
    }
}

TEST(bots_that_beat_each_other_in_a_circle_are_level_and_keep_their_order)
{
    json_t *ladder = rate(3, (const char *[]){"W", "L", "W"}, 20);
    for (size_t place = 0; place < 3; place++) {
        ck_assert_int_eq(integer_at(rating_at(ladder, place), "entrant"), (int)place);
        ck_assert_double_eq_tol(figure(rating_at(ladder, place), "elo", "value"), 0, 1e-3);
        ck_assert_int_eq(integer_at(pairing_at(ladder, place, (place + 1) % 3), "wins"), 20);
    }
    json_decref(ladder);
}

TEST(bots_that_never_met_are_rated_through_another)
{
    /* Odds of 3 to 1, twice over. Half of a deal does not count. */
    json_t *ladder = rate(3, (const char *[]){"WWWL", "L-", "WWWL"}, 4000);
    const json_t *unplayed = pairing_at(ladder, 0, 2);
    ck_assert_int_eq(integer_at(ladder, "games"), 8000);
    ck_assert(json_is_null(json_object_get(unplayed, "score")));
    ck_assert_double_eq_tol(figure(unplayed, "lead", "value"), 400 * log10(9), 1);
    json_decref(ladder);
}

TEST(with_no_games_nothing_is_claimed)
{
    json_t *ladder = rate(3, (const char *[]){"-", "-", "-"}, 2);
    ck_assert_double_lt(figure(pairing_at(ladder, 0, 1), "lead", "low"), -400);
    ck_assert_double_gt(figure(pairing_at(ladder, 0, 1), "lead", "high"), 400);
    json_decref(ladder);
}

/* ---- Coverage ------------------------------------------------------------------------------- */

/* docs/bots.md gives the figures. `shared` is the percentage of games that take their deal's luck.
 */
static const struct truth {
    int32_t count, games, shared;
    double ratings[5];
} truths[] = {
    {2, 100, 0, {50, -50}},
    {3, 20, 50, {150, 0, -150}},
    {3, 100, 90, {200, 0, -200}},
    {5, 40, 50, {300, 200, 100, 0, -600}},
};

static double draw_share(wg_rng *rng)
{
    return (wg_rng_below(rng, 1 << 20) + 0.5) / (1 << 20);
}

/* A deal's luck favours one side, in every pairing. */
static void simulate(const struct truth *truth, wg_rng *rng, wg_match_game *games)
{
    double luck[50] = {0};
    for (int32_t deal = 0; deal < truth->games / 2; deal++)
        luck[deal] = draw_share(rng);
    for (int32_t first = 0; first < truth->count; first++) {
        for (int32_t second = first + 1; second < truth->count; second++) {
            const double odds = pow(10, (truth->ratings[first] - truth->ratings[second]) / 400);
            for (int32_t at = 0; at < truth->games; at++) {
                const double dealt = at % 2 == 0 ? luck[at / 2] : 1 - luck[at / 2];
                const double roll =
                    wg_rng_below(rng, 100) < truth->shared ? dealt : draw_share(rng);
                *games++ = game_for(roll < odds / (1 + odds) ? 'W' : 'L', at);
            }
        }
    }
}

static bool covers(const json_t *object, const char *key, double truth)
{
    return figure(object, key, "low") <= truth && truth <= figure(object, key, "high");
}

TEST_EACH(intervals_cover_known_ratings_about_19_times_in_20, COUNT_OF(truths))
{
    enum {
        TRIALS = 1000
    };
    const struct truth *truth = &truths[_i];
    wg_rules *rules = rules_from_spec(DUEL);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    int ratings = 0, leads = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        wg_match_game games[400];
        simulate(truth, &rng, games);
        json_t *ladder = ladder_of(rules, truth->count, games, truth->games);
        for (size_t place = 0; place < (size_t)truth->count; place++) {
            const double own = truth->ratings[integer_at(rating_at(ladder, place), "entrant")];
            ratings += covers(rating_at(ladder, place), "elo", own);
            for (size_t other = 0; other < place; other++)
                leads +=
                    covers(pairing_at(ladder, place, other), "lead",
                           own - truth->ratings[integer_at(rating_at(ladder, other), "entrant")]);
        }
        json_decref(ladder);
    }
    const double of_ratings = 100.0 * ratings / TRIALS / truth->count;
    const double of_leads = 200.0 * leads / TRIALS / truth->count / (truth->count - 1);
    REQUIRE(fabs(of_ratings - 95) < 2.5 && fabs(of_leads - 95) < 2.5,
            "%.1f%% of intervals cover a rating, and %.1f%% a lead", of_ratings, of_leads);
    wg_rules_free(rules);
}

/* ---- Playing -------------------------------------------------------------------------------- */

static wg_status choose_first(void *user, wg_state *state, wg_rng *rng, wg_action *out)
{
    (void)user;
    (void)rng;
    wg_state_legal(state, out, 1);
    return WG_OK;
}

TEST(each_pairing_is_the_match_of_its_two_bots_on_any_threads)
{
    const wg_strategy strategy = {.size = sizeof strategy, .choose = choose_first};
    const char *const bots[] = {"greedy", "random", "custom", "greedy"};
    const wg_strategy *const strategies[] = {NULL, NULL, &strategy, NULL};
    wg_rules *rules = rules_from_spec(DUEL);
    wg_match terms = terms_for(6);
    terms.first_game = 4;
    terms.threads = 3;
    wg_match_game games[6][6], alone[6];
    wg_error err;
    REQUIRE_OK(
        wg_tournament_play(rules, &terms, bots, strategies, 4, (wg_match_game *)games, &err));
    terms.threads = 1;
    for (int32_t first = 0, pairing = 0; first < 4; first++) {
        for (int32_t second = first + 1; second < 4; second++) {
            terms.bots[0] = bots[first];
            terms.bots[1] = bots[second];
            terms.strategies[0] = strategies[first];
            terms.strategies[1] = strategies[second];
            REQUIRE_OK(wg_match_play(rules, &terms, alone, &err));
            ck_assert_mem_eq(games[pairing++], alone, sizeof alone);
        }
    }
    wg_rules_free(rules);
}

static wg_status stop_after_13(void *user, int32_t games_played)
{
    (void)user;
    return games_played < 13 ? WG_OK : WG_ERROR_STOPPED;
}

TEST(a_stopped_tournament_is_rated_on_the_deals_that_were_finished)
{
    const char *const bots[] = {"greedy", "random", "random"};
    wg_rules *rules = rules_from_spec(DUEL);
    wg_match terms = terms_for(10);
    terms.progress = stop_after_13;
    wg_match_game games[30];
    memset(games, 1, sizeof games);
    ck_assert_int_eq(wg_tournament_play(rules, &terms, bots, NULL, 3, games, NULL),
                     WG_ERROR_STOPPED);
    json_t *ladder = ladder_of(rules, 3, games, 10);
    for (size_t place = 0; place < 3; place++)
        ck_assert_int_eq(integer_at(pairing_at(ladder, place, (place + 1) % 3), "games"), 4);
    ck_assert_int_eq(integer_at(ladder, "bots_version"),
                     wg_rules_part_version(rules, WG_PART_BOTS));
    json_decref(ladder);
    wg_rules_free(rules);
}
