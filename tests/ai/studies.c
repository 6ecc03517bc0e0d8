/* Summaries of matches, their intervals, and balance studies. */
#include <wargame/ai.h>

#include "support/test.h"

#define DUEL "battle-cry:picket-duel"

static json_t *summary_of(const wg_rules *rules, const wg_match *match, const wg_match_game *games,
                          const wg_match_game *base, const uint64_t *base_digests)
{
    char text[8192];
    wg_error err;
    REQUIRE(wg_match_summary(rules, match, games, base, base_digests, text, sizeof text, &err) > 0,
            "%s", err.message);
    return parse_json(text);
}

static json_t *study_json(const wg_study *study, int32_t row)
{
    static char text[1 << 16];
    return wg_study_summary(study, row, text, sizeof text) > 0 ? parse_json(text) : NULL;
}

static json_t *measure_of(const json_t *summary, const char *key)
{
    return json_object_get(json_object_get(summary, "measures"), key);
}

static double real_at(const json_t *object, const char *key)
{
    REQUIRE(json_is_real(json_object_get(object, key)), "%s is no number", key);
    return json_real_value(json_object_get(object, key));
}

static void require_estimate(const json_t *estimate, double value, double low, double high)
{
    ck_assert_double_eq_tol(real_at(estimate, "value"), value, 1e-4);
    ck_assert_double_eq_tol(real_at(estimate, "low"), low, 1e-4);
    ck_assert_double_eq_tol(real_at(estimate, "high"), high, 1e-4);
}

static wg_match terms_for(int32_t games, bool keep_sides)
{
    return (wg_match){.size = sizeof(wg_match),
                      .games = games,
                      .threads = 1,
                      .keep_sides = keep_sides,
                      .seed = 3,
                      .bots = {"greedy", "random"}};
}

/* ---- Intervals ------------------------------------------------------------------------------ */

/* Sums up so many games that go round a pattern. A digit is a game's winner, and its length. */
static json_t *sum_up(const char *pattern, const char *base_pattern, int32_t count, bool keep_sides)
{
    wg_match_game games[100], base[100];
    for (size_t at = 0; at < (size_t)count; at++) {
        const int32_t digit = pattern[at % strlen(pattern)] - '0';
        games[at] = base[at] = (wg_match_game){.winner = digit > 0, .decisions = digit};
        if (base_pattern)
            base[at].winner = base[at].decisions = base_pattern[at % strlen(base_pattern)] - '0';
    }
    wg_rules *rules = rules_from_spec(DUEL);
    const wg_match match = terms_for(count, keep_sides);
    json_t *summary = summary_of(rules, &match, games, base_pattern ? base : NULL, NULL);
    wg_rules_free(rules);
    return summary;
}

/* Wilson's interval is (k + z^2 / 2 +- z sqrt(k (n - k) / n + z^2 / 4)) / (n + z^2). */
static const struct {
    const char *pattern;
    int32_t games;
    bool keep_sides;
    const char *key;
    double value, low, high;
} sums[] = {
    /* (30 + 1.9207 +- 1.96 sqrt(21 + 0.9604)) / 103.8415 */
    {"0001111111", 100, true, "side_0_wins", 0.3, 0.21895, 0.39585},
    /* With no successes the top is z^2 / (n + z^2), and 40 such games are only 20 deals. */
    {"1", 20, true, "side_0_wins", 0, 0, 0.16113},
    {"1", 40, false, "side_0_wins", 0, 0, 0.16113},
    {"1", 40, false, "side_1_wins", 1, 0.83887, 1},
    /* A deal's games end alike, so n is 50: 0.5 +- 1.96 sqrt(12.5 + 0.9604) / 53.8415. */
    {"0011", 100, false, "side_0_wins", 0.5, 0.36645, 0.63355},
    /* They end independently. The scatter is 24, so n is 96 (24 + 1) / (24 + 2) = 92.308. */
    {"00011011", 96, false, "side_0_wins", 0.5, 0.40006, 0.59994},
    /* The standard errors are 1, sqrt(2.5 / 5) and 0, and t is 12.7062 and 2.7764. */
    {"02", 2, true, "decisions", 1, 0, 13.7062},
    {"12345", 5, true, "decisions", 3, 1.0368, 4.9632},
    {"0213243546", 10, false, "decisions", 3, 1.0368, 4.9632},
    {"7", 3, false, "decisions", 7, 7, 7},
    /* The standard error is 1/3, and t is 2.2622. */
    {"13", 10, true, "decisions", 2, 1.24595, 2.75405},
};

TEST_EACH(an_interval_follows_its_formula, COUNT_OF(sums))
{
    json_t *summary = sum_up(sums[_i].pattern, NULL, sums[_i].games, sums[_i].keep_sides);
    require_estimate(measure_of(summary, sums[_i].key), sums[_i].value, sums[_i].low,
                     sums[_i].high);
    json_decref(summary);
}

TEST(a_change_is_measured_game_by_game)
{
    /* 20 games gained and 10 lost in 100: the squares come to 29, and t is 1.9842. */
    json_t *summary = sum_up("1100000111", "0010000111", 100, true);
    require_estimate(json_object_get(measure_of(summary, "side_1_wins"), "change"), 0.1, -0.00739,
                     0.20739);
    json_decref(summary);
}

TEST(one_deal_sets_no_bound_but_what_is_possible)
{
    json_t *summary = sum_up("13", "0", 2, false);
    require_estimate(json_object_get(measure_of(summary, "side_1_wins"), "change"), 1, -1, 1);
    ck_assert(json_is_null(json_object_get(measure_of(summary, "decisions"), "high")));
    ck_assert(real_at(measure_of(summary, "decisions"), "low") == 0);
    json_decref(summary);
}

/* Side 0 wins so many games in 100. The deal decides so many of the second games as the first. */
static const struct {
    int32_t games, first_game, wins, decided;
} truths[] = {
    {200, 0, 50, 20}, {200, 0, 30, 60}, {101, 1, 35, 100}, {200, 0, 10, 30}, {200, 0, 50, 0}};

static bool covers(const json_t *estimate, double truth)
{
    return real_at(estimate, "low") <= truth && truth <= real_at(estimate, "high");
}

/* The sides' truth is given. The bots are equal, so the score's is a half. */
TEST_EACH(intervals_cover_the_truth_19_times_in_20, COUNT_OF(truths))
{
    enum {
        MATCHES = 2000
    };
    wg_rules *rules = rules_from_spec(DUEL);
    wg_match match = terms_for(truths[_i].games, false);
    match.first_game = truths[_i].first_game;
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    int sides = 0, scores = 0;
    for (int trial = 0; trial < MATCHES; trial++) {
        wg_match_game games[200];
        for (int32_t at = 0; at < match.games; at++) {
            const bool is_second = (match.first_game + at) % 2 == 1;
            const bool is_decided =
                is_second && at > 0 && wg_rng_below(&rng, 100) < truths[_i].decided;
            games[at] =
                (wg_match_game){.swapped = is_second,
                                .winner = is_decided ? games[at - 1].winner
                                                     : wg_rng_below(&rng, 100) >= truths[_i].wins};
        }
        json_t *summary = summary_of(rules, &match, games, NULL, NULL);
        sides += covers(measure_of(summary, "side_0_wins"), truths[_i].wins / 100.0);
        scores += covers(json_object_get(summary, "score"), 0.5);
        json_decref(summary);
    }
    /* Three standard errors of the simulation are 1.5 points. */
    REQUIRE(abs(sides - MATCHES * 95 / 100) <= 30 && scores >= MATCHES * 95 / 100 - 30,
            "of %d intervals, %d cover a side's wins and %d the score", MATCHES, sides, scores);
    wg_rules_free(rules);
}

/* ---- Studies -------------------------------------------------------------------------------- */

static wg_study *new_study(const char *spec, const char *const *variants, int32_t count)
{
    wg_rules *rules = rules_from_spec(spec);
    wg_study *study = NULL;
    wg_error err;
    REQUIRE_OK(wg_study_new(rules, variants, count, &study, &err));
    wg_rules_free(rules);
    return study;
}

static const json_t *row_for(const json_t *plan, const char *variant)
{
    size_t index;
    json_t *row;
    json_array_foreach (json_object_get(plan, "rows"), index, row)
        if (strcmp(string_at(row, "variant"), variant) == 0)
            return row;
    return NULL;
}

TEST(a_plan_turns_each_variant_the_other_way)
{
    wg_study *study = new_study(DUEL "+facing+edge-retreat=lateral", NULL, WG_ALL_ROWS);
    json_t *plan = study_json(study, WG_ALL_ROWS);
    ck_assert_str_eq(string_at(row_for(plan, "facing=off"), "spec"), DUEL "+edge-retreat=lateral");
    ck_assert(row_for(plan, "") && row_for(plan, "charges") && row_for(plan, "edge-retreat=off"));
    ck_assert(!row_for(plan, "facing") && !row_for(plan, "edge-retreat=lateral"));
    char *left_out = json_dumps(json_object_get(plan, "left_out"), 0);
    ck_assert_ptr_nonnull(strstr(left_out, "\"boards=2\""));
    ck_assert_ptr_null(study_json(study, 0));
    free(left_out);
    json_decref(plan);
    wg_study_free(study);
}

TEST(a_study_has_the_figures_of_its_matches)
{
    const char *const variants[] = {"+turn-cap=3"};
    wg_study *study = new_study(DUEL, variants, 1);
    wg_match match = terms_for(21, false);
    match.first_game = 5;
    wg_error err;
    REQUIRE_OK(wg_study_play(study, &match, &err));
    json_t *whole = study_json(study, WG_ALL_ROWS);

    wg_match_game games[2][21];
    uint64_t digests[2][21];
    for (int row = 0; row < 2; row++) {
        wg_rules *rules = rules_from_spec(row == 0 ? DUEL : DUEL "+turn-cap=3");
        match.digests = digests[row];
        REQUIRE_OK(wg_match_play(rules, &match, games[row], &err));
        json_t *apart = summary_of(rules, &match, games[row], row ? games[0] : NULL, digests[0]);
        json_t *own = study_json(study, row);
        ck_assert(json_equal(own, apart));
        ck_assert(json_equal(json_object_get(row_for(whole, row ? "turn-cap=3" : ""), "decisions"),
                             measure_of(apart, "decisions")));
        json_decref(own);
        json_decref(apart);
        wg_rules_free(rules);
    }
    json_decref(whole);
    wg_study_free(study);
}

/* More games than a study keeps at once, from the middle of a deal. */
TEST(a_long_match_is_summed_up_without_splitting_a_deal)
{
    wg_study *study = new_study(DUEL "+turn-cap=1", NULL, 0);
    wg_rules *rules = rules_from_spec(DUEL "+turn-cap=1");
    wg_match match = terms_for(66000, false);
    match.first_game = 1;
    match.bots[0] = "random";
    wg_match_game *games = allocate(66000, sizeof *games);
    wg_error err;
    REQUIRE_OK(wg_study_play(study, &match, &err));
    REQUIRE_OK(wg_match_play(rules, &match, games, &err));
    json_t *own = study_json(study, 0);
    json_t *apart = summary_of(rules, &match, games, NULL, NULL);
    ck_assert(json_equal(own, apart));
    json_decref(apart);
    json_decref(own);
    free(games);
    wg_rules_free(rules);
    wg_study_free(study);
}

static wg_status stop_after(void *games, int32_t played)
{
    return played < *(int32_t *)games ? WG_OK : WG_ERROR_STOPPED;
}

TEST_EACH(a_stopped_study_keeps_what_was_finished, 2)
{
    const char *const variants[] = {"facing", "charges"};
    wg_study *study = new_study(DUEL, variants, 2);
    int32_t played = _i == 0 ? 7 : 25;
    wg_match match = terms_for(10, true);
    match.progress = stop_after;
    match.user = &played;
    ck_assert_int_eq(wg_study_play(study, &match, NULL), WG_ERROR_STOPPED);
    json_t *summary = study_json(study, WG_ALL_ROWS);
    ck_assert_int_eq(integer_at(summary, "games"), _i == 0 ? 7 : 10);
    ck_assert_uint_eq(json_array_size(json_object_get(summary, "rows")), _i == 0 ? 1 : 2);
    json_decref(summary);
    wg_study_free(study);
}

TEST(each_allocation_of_a_study_may_be_refused)
{
    counting_allocator memory;
    counting_allocator_init(&memory);
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(try_rules("travelbattle+turn-cap=1", NULL, &memory.allocator, &rules, &err));
    const long live = memory.live;
    const wg_match match = terms_for(1, true);
    wg_status status = WG_ERROR_MEMORY;
    for (long refused = 1; status != WG_OK; refused++) {
        memory.refused_call = memory.calls + refused;
        wg_study *study = NULL;
        status = wg_study_new(rules, NULL, WG_ALL_ROWS, &study, &err);
        if (status == WG_OK)
            status = wg_study_play(study, &match, &err);
        wg_study_free(study);
        REQUIRE(status == (memory.calls < memory.refused_call ? WG_OK : WG_ERROR_MEMORY) &&
                    memory.live == live,
                "allocation %ld: %s", refused, wg_status_name(status));
    }
    wg_rules_free(rules);
}
