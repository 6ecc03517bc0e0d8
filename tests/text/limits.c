/* Each limit of wargame(5): what is at it loads, saves and loads again, and one more is refused. */
#include "core/record/record.h"
#include "variants/probe.h"

static void require_refused(const char *text, size_t length, const char *mention)
{
    wg_error err = {0};
    const wg_status status = try_loading(text, length, &err);
    REQUIRE(status != WG_OK && err.line > 0 && strstr(err.message, mention),
            "expected a refusal about \"%s\", not %s at line %d: %s", mention,
            wg_status_name(status), err.line, err.message);
}

static void require_saves_and_loads(const wg_rules *rules)
{
    wg_record *record = new_record(rules, 1, 0);
    char *saved = saved_record(record);
    wg_error err;
    REQUIRE_OK(try_loading(saved, strlen(saved), &err));
    free(saved);
    wg_record_free(record);
}

/* Frees both scenarios. */
static void require_limit(char *at_limit, char *past_it, const char *mention)
{
    wg_rules *rules = rules_from_text(at_limit);
    require_saves_and_loads(rules);
    require_refused(past_it, strlen(past_it), mention);
    wg_rules_free(rules);
    free(at_limit);
    free(past_it);
}

static char *repeated(const char *start, const char *piece, size_t count, const char *end)
{
    char *text = allocate(strlen(start) + count * strlen(piece) + strlen(end) + 1, 1);
    char *at = stpcpy(text, start);
    for (size_t i = 0; i < count; i++)
        at = stpcpy(at, piece);
    stpcpy(at, end);
    return text;
}

static void require_repeat_limit(const char *start, const char *piece, size_t most,
                                 const char *mention)
{
    require_limit(repeated(start, piece, most, "\n"), repeated(start, piece, most + 1, "\n"),
                  mention);
}

/* ---- Texts ---------------------------------------------------------------------------------- */

TEST(the_size_of_a_file)
{
    enum {
        LINES = 3000000,
        BYTES = 64 << 20
    };
    char *text = memset(allocate(BYTES + 1, 1), '\n', LINES + 1);
    require_refused(text, LINES + 1, "3,000,000 lines");
    require_refused(text, BYTES + 1, "64 MiB");
    free(text);
}

TEST(the_length_of_a_line_and_of_a_name)
{
    require_repeat_limit(small_scenario, "#", 4096, "4096");
    char *named = formatted("%sname ", small_scenario);
    require_repeat_limit(named, "a", 47, "47");
    free(named);
}

TEST(the_size_of_a_scenario_with_what_it_includes)
{
    const char *start = "wargame scenario 1\ngame battle-cry\ninclude antietam\n";
    wg_rules *rules = rules_from_text(start);
    char *whole = scenario_text(rules);
    const char *body = strchr(whole, '\n') + 1;
    size_t lines = 0;
    for (const char *letter = body; *letter; letter++)
        lines += *letter == '\n';
    require_repeat_limit(start, "\n", 50000 - lines - 1, "50,000 lines");

    const size_t room = (1 << 20) - strlen(body);
    char *comment = repeated("", "#", 999, "\n");
    char *padded = repeated(start, comment, (room - 1) / 1000, "");
    require_repeat_limit(padded, "#", (room - 1) % 1000, "1 MiB");
    free(padded);
    free(comment);
    free(whole);
    wg_rules_free(rules);
}

static void *allocate_little(void *spent, size_t bytes)
{
    *(size_t *)spent += bytes;
    return *(size_t *)spent < 200000 ? malloc(bytes) : NULL;
}

static void release(void *spent, void *block)
{
    (void)spent;
    free(block);
}

/* Split into words, these 4 MB would take 60 MB. */
TEST_EACH(too_large_a_scenario_is_refused_before_it_is_split, 4)
{
    static const char *const starts[] = {
        "wargame scenario 1\n", "wargame position 1\nrules battle-cry\nbegin scenario\n",
        "wargame record 1\nrules battle-cry\nBEGIN \"scenario\" # here\n", "no version line\n"};
    char *line = repeated("wargame", " a", 1996, "\n");
    char *text = repeated(starts[_i], line, 1000, "end scenario\n");
    require_refused(text, strlen(text), _i < 3 ? "1 MiB" : "not a wargame file");

    size_t spent = 0;
    const wg_allocator little = {sizeof little, &spent, allocate_little, release};
    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_new(&little, &builder, &err));
    ck_assert_int_eq(wg_builder_load(builder, text, strlen(text), &rules, &err),
                     _i < 3 ? WG_ERROR_LIMIT : WG_ERROR_TEXT);
    /* 263 lines of 4,000 bytes are the first to pass 1 MiB. */
    ck_assert_int_eq(err.line, _i == 0 ? 1 + 263 : _i < 3 ? 3 + 263 : 1);
    ck_assert_int_eq(wg_builder_set_scenario(builder, text, strlen(text), &err),
                     _i == 0 ? WG_ERROR_LIMIT : WG_ERROR_TEXT);
    wg_builder_free(builder);
    free(text);
    free(line);
}

TEST_EACH(comments_may_make_a_position_larger_than_a_scenario, 2)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_state *state = new_state(rules, 1, 0);
    char *saved = saved_state(state);
    const char *mark = _i == 0 ? "begin scenario\n" : "end scenario\n";
    char *padding = repeated(mark, "# a remark of twenty\n", 60000, "");
    char *padded = replaced(saved, mark, padding);
    wg_state *loaded = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_load(rules, padded, strlen(padded), &loaded, &err));
    ck_assert(same_state(state, loaded));
    wg_state_free(loaded);
    free(padded);
    free(padding);
    free(saved);
    wg_state_free(state);
    wg_rules_free(rules);
}

TEST(the_number_of_includes)
{
    require_repeat_limit("wargame scenario 1\ngame travelbattle\ninclude armies\n",
                         "include tables\n", 15, "16");
}

TEST(the_length_of_a_spec_and_of_an_action)
{
    char *longest = repeated("battle-cry", " ", 2048 - strlen("battle-cry"), "");
    char *longer = formatted("%s ", longest);
    wg_rules *rules = rules_from_spec(longest);
    wg_rules *none = NULL;
    ck_assert_int_eq(wg_rules_new(longer, &none, NULL), WG_ERROR_LIMIT);

    char *record =
        repeated("wargame record 1\nrules battle-cry\nbegin log\nunion ", "x", 384, "\nend log\n");
    require_refused(record, strlen(record), "too long");
    free(record);
    wg_rules_free(rules);
    free(longer);
    free(longest);
}

TEST(the_number_of_pending_steps)
{
    char *text = repeated("wargame position 1\nrules battle-cry\n", "step draw union\n", 17, "");
    require_refused(text, strlen(text), "16 steps");
    free(text);
}

/* ---- Logs ----------------------------------------------------------------------------------- */

TEST(a_log_that_is_too_long_is_refused_before_it_is_replayed)
{
    char *text = repeated("wargame record 1\nrules battle-cry\nbegin log\n", "union x\n", 1000001,
                          "end log\n");
    require_refused(text, strlen(text), "1,000,000 actions");
    free(text);
}

/* Filling a log by play takes too long, so its counts are set. */
TEST_EACH(a_full_log_takes_no_more_but_a_concession, 2)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_record *record = new_record(rules, 1, 0);
    char *before = saved_record(record);
    if (_i == 0)
        record->entries[0].log_lines = 2500000;
    else
        record->entries[0].log_bytes = 56 << 20;
    wg_action action;
    wg_state_legal(wg_record_state(record), &action, 1);
    ck_assert_int_eq(wg_record_apply(record, action, NULL), WG_ERROR_LIMIT);
    char *after = saved_record(record);
    ck_assert(strcmp(before, after) == 0);
    ck_assert_int_eq(wg_record_concede(record, 0, WG_TIMED_OUT, NULL), WG_OK);
    ck_assert_int_eq(wg_state_result(wg_record_state(record), 1), 1);
    free(after);
    free(before);
    wg_record_free(record);
    wg_rules_free(rules);
}

/* ---- Cells and units ------------------------------------------------------------------------ */

#define SCENARIO(game) "wargame scenario 1\ngame " game "\n"
#define BATTLE_CRY                                                                                 \
    SCENARIO("battle-cry")                                                                         \
    "south union\nfirst union\nhand-size union 4\nhand-size confederate 4\nvictory union 3\n"      \
    "victory confederate 3\nunit union infantry 0,0\nunit confederate infantry 4,0\n"
#define NAPOLEONIC SCENARIO("1815") "include tables\nturns 1 2\n"
#define COLONIAL SCENARIO("1776") "start 1775-06\nend 1775-07\nfill clear canada\n"

/* The line ends with a number, which is at its limit. */
static const struct {
    const char *start;
    int most;
    const char *mention;
} sizes[] = {
    {BATTLE_CRY "board rows 32 columns", 64, "64"},
    {BATTLE_CRY "board columns 64 rows", 32, "32"},
    {BATTLE_CRY "box infantry 1 cavalry 0 artillery 0 general 0\nlimit union infantry", 249, "250"},
    {NAPOLEONIC "map 99", 99, "99"},
    {COLONIAL "board 128", 64, "8192"},
};

TEST_EACH(the_size_of_a_map_or_an_army, COUNT_OF(sizes))
{
    require_limit(formatted("%s %d\n", sizes[_i].start, sizes[_i].most),
                  formatted("%s %d\n", sizes[_i].start, sizes[_i].most + 1), sizes[_i].mention);
}

TEST(the_number_of_pieces_in_travelbattle)
{
    require_repeat_limit(SCENARIO("travelbattle") "unit blue line reserve\n",
                         "unit red line reserve\n", 32, "32 pieces");
}

TEST(the_number_of_pieces_in_1815)
{
    char *text = formatted("%smap 20 20\n", NAPOLEONIC);
    for (int piece = 0; piece < 255; piece++)
        append(&text, "unit u%d %s infantry 1 at %02d%02d\n", piece,
               piece < 128 ? "french" : "prussian", 1 + piece / 16, 1 + piece % 16);
    require_limit(text, formatted("%sleader last french radius 1\n", text), "255 pieces");
}

TEST(the_number_of_units_in_1776)
{
    require_repeat_limit(COLONIAL "board 4 4\nfrench-force 1 fr\nunit british 0,0 1989 br\n",
                         "unit american 2,2 1 ca\n", 10, "2000 units");
}

/* ---- A caller's variants -------------------------------------------------------------------- */

TEST(the_number_of_variants)
{
    wg_variant variants[33];
    char names[COUNT_OF(variants)][16];
    wg_builder *builder = NULL;
    ck_assert_int_eq(wg_builder_new(NULL, &builder, NULL), WG_OK);
    for (int i = 0; i < COUNT_OF(variants); i++) {
        snprintf(names[i], sizeof names[i], "x-%d", i);
        variants[i] = (wg_variant){.size = sizeof *variants, .game = "1815", .name = names[i]};
        ck_assert_int_eq(wg_builder_add_variant(builder, &variants[i], NULL),
                         i < 32 ? WG_OK : WG_ERROR_LIMIT);
    }
    wg_builder_free(builder);
}

/* A saved value of a field with a name of one letter takes at most 28 bytes. */
TEST_EACH(the_size_of_their_fields, 2)
{
    static const char names[][2] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"};
    wg_field fields[COUNT_OF(names)];
    int32_t left = (2 << 20) / 28 / 2 + _i;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        fields[i] = (wg_field){.size = sizeof *fields,
                               .name = names[i],
                               .scope = WG_PER_SIDE,
                               .count = left / (COUNT_OF(fields) - i),
                               .max = 1};
        left -= fields[i].count;
    }
    const wg_variant probe = {PROBE, .fields = fields, .field_count = COUNT_OF(fields)};
    wg_rules *rules = NULL;
    wg_error err = {0};
    const wg_status status = try_duel("battle-cry+probe", "", &probe, NULL, &rules, &err);
    REQUIRE(status == (_i == 0 ? WG_OK : WG_ERROR_LIMIT), "%s", err.message);
    wg_rules_free(rules);
}

static wg_status emit_speech(void *words, wg_context *context, int32_t card)
{
    (void)card;
    wg_emit(context, WG_SEEN_BY_ALL, "speech", NULL, "He speaks.",
            &(wg_value)WG_TEXT("words", words), 1);
    return WG_OK;
}

/* The rest of the event takes less than 200 bytes. */
TEST_EACH(the_size_of_an_event, 2)
{
    static const wg_bc_hooks hooks = {.size = sizeof hooks, .card_played = emit_speech};
    char *words = repeated("", "a", _i == 0 ? 8192 - 200 : 8192, "");
    const wg_variant probe = {PROBE, .hooks = &hooks, .user = words};
    wg_state *state = new_duel(&probe);
    wg_record *record = NULL;
    ck_assert_int_eq(wg_record_from_state(state, &record, NULL), WG_OK);
    ck_assert_int_eq(wg_record_apply(record, action_named(state, "play probe-centre"), NULL),
                     _i == 0 ? WG_OK : WG_ERROR_LIMIT);
    ck_assert_int_eq(wg_record_length(record), _i == 0);
    wg_record_free(record);
    wg_state_free(state);
    free(words);
}
