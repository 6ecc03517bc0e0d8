/* wg_soak_play finds each kind of flaw, and none in sound rules. */
#include <wargame/ai.h>
#include <wargame/travelbattle.h>

#include "ai/flawed.h"
#include "ai/soak/difference.h"
#include "support/test.h"

static wg_rules *with_flaw(const char *flaw)
{
    char *spec = formatted("battle-cry+x-ambush=%s", flaw);
    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, flawed_variant(0), &err));
    REQUIRE_OK(wg_builder_build(builder, spec, &rules, &err));
    wg_builder_free(builder);
    free(spec);
    return rules;
}

static wg_soak_report failure_of(const wg_rules *rules, uint64_t seed, int32_t games)
{
    const wg_soak soak = {.size = sizeof soak, .games = games, .seed = seed};
    wg_soak_report report = {.size = sizeof report};
    wg_error err;
    ck_assert_int_eq(wg_soak_play(rules, &soak, &report, &err), WG_ERROR_VARIANT);
    char *start =
        formatted("seed %" PRIu64 ", step %d: %s: ", report.seed, report.step, report.promise);
    REQUIRE(strncmp(err.message, start, strlen(start)) == 0, "%s", err.message);
    free(start);
    return report;
}

static const struct {
    const char *flaw, *promise, *words;
} flaws[] = {
    {"shown", "secrecy", "{\"name\":\"Union ambush\",\"value\":\"ready\"}"},
    {"told", "secrecy", "Ambushes: 1."},
    {"told-later", "secrecy", "Ambushes: 1."},
    {"drawn-aloud", "secrecy", "Ambushes: 1."},
    {"asked-if-held", "secrecy", "Spring an ambush?"},
    {"skipped", "secrecy", "Spring an ambush?"},
    {"refused", "secrecy", "the answer to \"order "},
    {"counter", "repeating", "outside the fields"},
    {"config", "repeating", "outside the fields"},
    {"varies", "repeating", "an answer varies"},
    {"stuck", "progress", "the game cannot go on"},
    {"failing", "progress", "the ambush has nowhere to go"},
    {"endless", "ending", "Spring an ambush?"},
    {"unsound", "invariants", "the note is set"},
};

/* Seed 1 stops at every step, and seed 2 does not. A leak by a roll shows only in the first kind.
 */
TEST_EACH(a_flaw_is_found, 2 * COUNT_OF(flaws))
{
    wg_rules *rules = with_flaw(flaws[_i / 2].flaw);
    const char *flaw = flaws[_i / 2].flaw;
    const int32_t games =
        strcmp(flaw, "drawn-aloud") == 0 || strcmp(flaw, "told-later") == 0 ? 2 : 1;
    const wg_soak_report report = failure_of(rules, 1 + (uint64_t)_i % 2, games);
    REQUIRE(strcmp(report.promise, flaws[_i / 2].promise) == 0 &&
                strstr(report.detail, flaws[_i / 2].words),
            "%s gives %s: %s", flaws[_i / 2].flaw, report.promise, report.detail);
    wg_rules_free(rules);
}

TEST(the_same_variant_without_a_flaw_passes)
{
    wg_rules *rules = with_flaw("sound");
    require_soak(rules, 4);
    wg_rules_free(rules);
}

TEST_EACH(shipped_rules_pass, 5)
{
    static const char *const specs[] = {"battle-cry+facing", "travelbattle:rearguard", "1815",
                                        "1776:boston", "1776:yorktown"};
    wg_rules *rules = rules_from_spec(specs[_i]);
    require_soak(rules, 2);
    wg_rules_free(rules);
}

static wg_soak_report report_of(const wg_rules *rules, uint64_t seed, int32_t games)
{
    const wg_soak soak = {.size = sizeof soak, .games = games, .seed = seed};
    wg_soak_report report = {.size = sizeof report};
    wg_error err;
    REQUIRE_OK(wg_soak_play(rules, &soak, &report, &err));
    return report;
}

/* Nobody can take six flags in three turns, so every game reaches the cap. */
TEST(a_game_depends_on_its_own_seed_alone)
{
    wg_rules *rules = rules_from_spec("battle-cry+turn-cap=3");
    const wg_soak_report whole = report_of(rules, 5, 3);
    int64_t steps = 0;
    for (uint64_t seed = 5; seed < 8; seed++)
        steps += report_of(rules, seed, 1).steps;
    ck_assert_int_eq(whole.steps, steps);
    ck_assert(whole.games == 3 && whole.cut_short == 3 && whole.seed == 7 && !whole.promise[0]);
    wg_rules_free(rules);
}

static wg_status note_cited(void *user, const char *variant, int64_t events)
{
    append(user, "%s %d;", variant, (int)events);
    return WG_OK;
}

static wg_status announce_turn(void *user, wg_context *context, int32_t player)
{
    (void)user;
    (void)player;
    wg_emit(context, WG_SEEN_BY_ALL, "bugle", "TB-24 X-10 X-11", "A bugle sounds.", NULL, 0);
    return WG_OK;
}

/* Two games of three turns. An event counts once, and X-1 is not X-10. */
TEST(the_events_that_cite_each_variant_are_counted)
{
    static const wg_tb_hooks hooks = {.size = sizeof hooks, .turn_started = announce_turn};
    static const wg_variant variants[] = {
        {.size = sizeof(wg_variant), .game = "travelbattle", .name = "x-bare"},
        {.size = sizeof(wg_variant),
         .game = "travelbattle",
         .name = "x-bugle",
         .rules = "X-9 X-10 X-11",
         .hooks = &hooks},
        {.size = sizeof(wg_variant), .game = "travelbattle", .name = "x-idle", .rules = "X-1"}};
    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    for (int at = 0; at < COUNT_OF(variants); at++)
        REQUIRE_OK(wg_builder_add_variant(builder, &variants[at], &err));
    REQUIRE_OK(wg_builder_build(
        builder, "travelbattle:pitched-battle+x-bare+x-bugle+x-idle+turn-cap=3", &rules, &err));
    ck_assert_str_eq(wg_rules_variant(rules, 2)->rules, "X-1");
    ck_assert(wg_rules_variant(rules, 3) == NULL && wg_rules_variant(rules, -1) == NULL);
    char *told = NULL;
    const wg_soak soak = {.size = sizeof soak, .games = 2, .user = &told, .cited = note_cited};
    REQUIRE_OK(wg_soak_play(rules, &soak, NULL, &err));
    ck_assert_str_eq(told, "x-bare 0;x-bugle 6;x-idle 0;");
    free(told);
    wg_rules_free(rules);
    wg_builder_free(builder);
}

static wg_status stop_when_told(void *user, const char *variant, int64_t events)
{
    (void)user;
    (void)variant;
    (void)events;
    return WG_ERROR_STOPPED;
}

TEST(the_callback_for_citations_can_stop_a_soak)
{
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel+facing+turn-cap=1");
    const wg_soak soak = {.size = sizeof soak, .games = 1, .cited = stop_when_told};
    ck_assert_int_eq(wg_soak_play(rules, &soak, NULL, NULL), WG_ERROR_STOPPED);
    wg_rules_free(rules);
}

static wg_status stop_at_two(void *user, int32_t games_played)
{
    (void)user;
    return games_played == 2 ? WG_ERROR_STOPPED : WG_OK;
}

TEST(a_soak_can_be_stopped_and_refuses_bad_arguments)
{
    wg_rules *rules = rules_from_spec("battle-cry:picket-duel");
    wg_soak soak = {.size = sizeof soak, .games = 5, .progress = stop_at_two};
    wg_soak_report report = {.size = sizeof report};
    ck_assert_int_eq(wg_soak_play(rules, &soak, &report, NULL), WG_ERROR_STOPPED);
    ck_assert(report.games == 2 && !report.promise[0]);

    report.size = 0;
    ck_assert_int_eq(wg_soak_play(rules, &soak, &report, NULL), WG_ERROR_ARGUMENT);
    ck_assert_int_eq(wg_soak_play(NULL, &soak, NULL, NULL), WG_ERROR_ARGUMENT);
    ck_assert_int_eq(wg_soak_play(rules, NULL, NULL, NULL), WG_ERROR_ARGUMENT);
    soak.games = 0;
    ck_assert_int_eq(wg_soak_play(rules, &soak, NULL, NULL), WG_ERROR_ARGUMENT);
    wg_rules_free(rules);
}

TEST(running_out_of_memory_is_no_broken_promise)
{
    counting_allocator memory;
    counting_allocator_init(&memory);
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(
        try_rules("battle-cry:picket-duel+turn-cap=1", NULL, &memory.allocator, &rules, &err));
    const wg_soak soak = {.size = sizeof soak, .games = 1};
    const long live = memory.live;
    for (long refused = 1;; refused++) {
        memory.calls = 0;
        memory.refused_call = refused;
        const wg_status status = wg_soak_play(rules, &soak, NULL, &err);
        REQUIRE(memory.live == live, "refusing allocation %ld leaks", refused);
        if (memory.calls < refused)
            break;
        REQUIRE(status == WG_ERROR_MEMORY, "refusing allocation %ld: %s", refused, err.message);
    }
    wg_rules_free(rules);
}

TEST_EACH(a_difference_is_named_by_its_member_or_line, 3)
{
    static const char *const cases[][3] = {
        {"{\"a\":\"[\\\",\",\"b\":[{},{\"c\":1}]}", "{\"a\":\"[\\\",\",\"b\":[{},{\"c\":2}]}",
         "first at b[1].c:\n  {\"c\":1}\n  {\"c\":2}"},
        {"[]", "[{\"c\":1}]", "first at [0]:\n  []\n  [{\"c\":1}"},
        {"one\ntwo 1\nthree", "one\ntwo 2\nthree", "first at line 2:\n  two 1\n  two 2"},
    };
    char text[640];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_write_difference(&out, cases[_i][0], cases[_i][1]);
    ck_assert_str_eq(text, cases[_i][2]);
}
