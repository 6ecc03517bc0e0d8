/* The line format: what editors do to a file is harmless, and each fault is given its place. */
#include "support/test.h"

#include <ctype.h>
#include <iconv.h>

/* ---- Texts as people save them -------------------------------------------------------------- */

static const struct {
    const char *start;
    const char *space;
    const char *newline;
    bool capitals;
    enum {
        UTF_8,
        UTF_16LE,
        UTF_16BE
    } encoding;
} habits[] = {
    {"\xEF\xBB\xBF", " ", "\r\n", false, UTF_16LE},
    {"\xEF\xBB\xBF", " ", "\r\n", false, UTF_16BE},
    {"", " ", "\n", false, UTF_16LE},
    {"", " \xE2\x80\x8B", "\n\xEF\xBB\xBF", false, UTF_8},
    {"", " ", "\r\n", false, UTF_8},
    {"", " ", "\r", false, UTF_8},
    {"\xEF\xBB\xBF", " ", "\n", false, UTF_8},
    {"", "\t", "\n", false, UTF_8},
    {"", "\xC2\xA0", "\n", false, UTF_8},
    {"", " ", "\n", true, UTF_8},
    {"\n# A comment comes first.\n", "   ", "  # and \"here\n\n\t", false, UTF_8},
    {"\xEF\xBB\xBF", " \t", " \r\n\r\n", true, UTF_8},
};

enum {
    CRLF_HABIT = 4
};

/* Retypes a text with a habit, but for what is in quotes or comments. The last newline is lost. */
static char *retyped(const char *text, int habit)
{
    char *result = allocate(strlen(text) + 1, 32);
    char *end = stpcpy(result, habits[habit].start);
    bool quoted = false;
    bool comment = false;
    for (; text[1]; text++) {
        comment = *text != '\n' && (comment || (*text == '#' && !quoted));
        quoted ^= *text == '"' && !comment;
        if (*text == '\n')
            end = stpcpy(end, habits[habit].newline);
        else if (*text == ' ' && !quoted)
            end = stpcpy(end, habits[habit].space);
        else
            *end++ = habits[habit].capitals && !quoted ? (char)toupper(*text) : *text;
    }
    return result;
}

/* Frees the text, and gives its bytes as they are on disk. */
static char *as_saved(char *text, int habit, size_t *length)
{
    static const char *const names[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    char *typed = retyped(text, habit);
    char *from = typed;
    size_t left = strlen(typed);
    size_t room = 2 * left;
    char *bytes = allocate(room, 1);
    char *to = bytes;
    iconv_t converter = iconv_open(names[habits[habit].encoding], "UTF-8");
    ck_assert_uint_eq(iconv(converter, &from, &left, &to, &room), 0);
    iconv_close(converter);
    *length = (size_t)(to - bytes);
    free(typed);
    free(text);
    return bytes;
}

static void require_scenario_reads_alike(const wg_rules *rules, int habit)
{
    size_t length;
    char *bytes = as_saved(scenario_text(rules), habit, &length);
    wg_rules *loaded = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_load(NULL, bytes, length, &loaded, &err));
    wg_state *clean = new_state(rules, 1, 0);
    wg_state *typed = new_state(loaded, 1, 0);
    REQUIRE(wg_state_hash(clean) == wg_state_hash(typed), "the games differ");
    json_t *descriptions[] = {describe_json(rules), describe_json(loaded)};
    REQUIRE(json_equal(descriptions[0], descriptions[1]), "the rules differ");
    json_decref(descriptions[0]);
    json_decref(descriptions[1]);
    wg_state_free(clean);
    wg_state_free(typed);
    wg_rules_free(loaded);
    free(bytes);
}

static void require_game_reads_alike(const wg_record *record, const wg_rules *given, int habit)
{
    size_t lengths[2];
    char *position = as_saved(saved_state(wg_record_state(record)), habit, &lengths[0]);
    char *log = as_saved(saved_record(record), habit, &lengths[1]);
    wg_state *state = NULL;
    wg_record *loaded = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_load(given, position, lengths[0], &state, &err));
    REQUIRE_OK(wg_record_load(given, log, lengths[1], &loaded, &err));
    REQUIRE(wg_record_divergence(loaded, &err) == -1, "line %d: %s", err.line, err.message);
    const uint64_t hash = wg_state_hash(wg_record_state(record));
    REQUIRE(wg_state_hash(state) == hash && wg_state_hash(wg_record_state(loaded)) == hash,
            "the games differ");
    wg_state_free(state);
    wg_record_free(loaded);
    free(position);
    free(log);
}

TEST_EACH(each_games_texts_read_alike_however_they_were_saved, COUNT_OF(habits))
{
    for (int32_t game = 0; game < wg_game_count(); game++) {
        set_context("%s", wg_game_name(game));
        wg_rules *rules = rules_from_spec(wg_game_name(game));
        wg_record *record = new_record(rules, 1, 0);
        wg_rng rng;
        wg_rng_seed(&rng, 1);
        record_randomly(record, &rng, 60);
        require_scenario_reads_alike(rules, _i);
        require_game_reads_alike(record, (game + _i) % 2 ? rules : NULL, _i);
        wg_record_free(record);
        wg_rules_free(rules);
    }
}

TEST_EACH(accents_keep_their_letters, COUNT_OF(habits))
{
    const char *title = "Li\xC3\xA8ge \xE2\x80\x94 \xF0\x9F\x8E\xB2";
    size_t length;
    char *bytes = as_saved(replaced(small_scenario, "A small fight", title), _i, &length);
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_load(NULL, bytes, length, &rules, &err));
    json_t *description = describe_json(rules);
    ck_assert_str_eq(string_at(description, "title"), title);
    json_decref(description);
    wg_rules_free(rules);
    free(bytes);
}

TEST(a_title_stays_text_through_views_and_saves)
{
    char *text = replaced(small_scenario, "A small fight", "Li\xC3\xA8ge \\\"#1\\\" \\\\ <b>\t%s");
    wg_rules *rules = rules_from_text(text);
    wg_state *state = new_state(rules, 1, 0);
    char *saved = saved_state(state);
    wg_state *loaded = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_load(NULL, saved, strlen(saved), &loaded, &err));
    json_t *view = view_json(loaded, 0);
    ck_assert_str_eq(string_at(view, "title"), "Li\xC3\xA8ge \"#1\" \\ <b>\t%s");
    json_decref(view);
    wg_state_free(loaded);
    wg_state_free(state);
    wg_rules_free(rules);
    free(saved);
    free(text);
}

/* ---- Faults --------------------------------------------------------------------------------- */

/* Each is added to the small scenario, as line 18. */
static const struct {
    const char *line;
    int column;
    const char *mention;
} faults[] = {
    {"unt union infantry 0,8", 1, "unit"},
    {"unit onion infantry 0,8", 6, "Union"},
    {"unit union infantyr 0,8", 12, "infantry"},
    {"  unit union infantry 99,8", 23, "99,8"},
    {"unit union infantry 0,8 figures 9", 33, "9"},
    {"unit union infantry 0,8 figures 0", 33, "0"},
    {"unit union infantry", 12, "missing"},
    {"first union please", 13, "please"},
    {"hand-size union four", 17, "four"},
    {"hand-size union 4294967300", 17, "4294967300"},
    {"hexes wods 0,0", 7, "woods"},
    {"hand union probe-lefft", 12, "probe-left"},
    {"include tabels", 9, "tabels"},
    {"option facnig", 8, "facing"},
    {"title \"never closed", 7, "quot"},
    {"title \"\xC3\xA9\xE2\x82\xAC\" \"open", 12, "quot"},
    {"title \"Li\xE8ge\"", 10, "Windows-1252"},
    {"title \"\xC0\xAF\"", 8, "UTF-8"},
    {"title \"\xED\xA0\x80\"", 8, "UTF-8"},
    {"title \x1B[31m", 7, "control"},
};

TEST_EACH(a_fault_is_placed_by_line_and_column, 2 * COUNT_OF(faults))
{
    char *start = _i % 2 ? retyped(small_scenario, CRLF_HABIT) : formatted("%s", small_scenario);
    char *text = formatted("%s%s%s\n", start, _i % 2 ? "\r\n" : "", faults[_i / 2].line);
    wg_rules *rules = NULL;
    wg_error err = {0};
    wg_status status = try_rules(NULL, text, NULL, &rules, &err);
    REQUIRE((status == WG_ERROR_TEXT || status == WG_ERROR_SPEC) && !rules && err.line == 18 &&
                err.column == faults[_i / 2].column && strstr(err.message, faults[_i / 2].mention),
            "fault %d gives %s at %d:%d: %s", _i / 2, wg_status_name(status), err.line, err.column,
            err.message);
    free(text);
    free(start);
}

static void require_refused(const char *text, size_t length, wg_status expected,
                            const char *mention)
{
    wg_rules *rules = NULL;
    wg_error err = {0};
    wg_status status = wg_builder_load(NULL, text, length, &rules, &err);
    REQUIRE(status == expected && !rules && strstr(err.message, mention),
            "expected %s about \"%s\", not %s: %s", wg_status_name(expected), mention,
            wg_status_name(status), err.message);
}

static const char *const edits[][3] = {
    {"game battle-cry\n", "", "game"},
    {"game battle-cry", "game batle-cry", "battle-cry"},
    {"hand-size union 4\n", "", "hand-size"},
    {"victory confederate 3\n", "", "victory"},
    {"first union", "hand union rally rally\nfirst union", "rally"},
    {"first union", "hand union rally bombard bombard leadership leadership\nfirst union", "hand"},
    {"first union", "hexes rough 12,6\nfirst union", "12,6"},
    {"first union", "hexes fence 0,0\nfirst union", "0,0"},
    {"first union", "row 0 . . .\nfirst union", ""},
    {"first union", "hexes swamp 0,0\nfirst union", "extra-terrain"},
};

TEST_EACH(an_impossible_scenario_is_explained, COUNT_OF(edits))
{
    char *text = replaced(small_scenario, edits[_i][0], edits[_i][1]);
    wg_rules *rules = NULL;
    wg_error err = {0};
    wg_status status = try_rules(NULL, text, NULL, &rules, &err);
    REQUIRE((status == WG_ERROR_TEXT || status == WG_ERROR_SPEC) && err.line > 0 &&
                strstr(err.message, edits[_i][2]),
            "\"%s\" gives %s at line %d: %s", edits[_i][1], wg_status_name(status), err.line,
            err.message);
    free(text);
}

TEST(what_is_not_our_text_is_named)
{
    require_refused("", 0, WG_ERROR_TEXT, "");
    require_refused("hello\n", 6, WG_ERROR_TEXT, "wargame");
    require_refused("\xFF\xFEw\0a\0r", 7, WG_ERROR_TEXT, "UTF-16");
    require_refused("\xFF\xFE\0\0w\0\0\0", 8, WG_ERROR_TEXT, "UTF-32");
    require_refused("{\\rtf1 wargame", 14, WG_ERROR_TEXT, "plain text");
    require_refused(small_scenario, strlen(small_scenario) + 1, WG_ERROR_TEXT, "control");
    require_refused("wargame scenario 2\n", 19, WG_ERROR_VERSION, "2");
}

TEST(a_text_needs_no_terminator)
{
    char *text = formatted("%snonsense", small_scenario);
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_load(NULL, text, strlen(small_scenario), &rules, &err));
    wg_rules_free(rules);
    free(text);
}

TEST(each_kind_of_text_is_known_and_loads_only_as_itself)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_record *record = new_record(rules, 1, 0);
    char *texts[] = {scenario_text(rules), saved_state(wg_record_state(record)),
                     saved_record(record)};
    for (int32_t kind = WG_TEXT_SCENARIO; kind <= WG_TEXT_RECORD; kind++) {
        const char *text = texts[kind - WG_TEXT_SCENARIO];
        wg_rules *built = NULL;
        wg_state *state = NULL;
        wg_record *loaded = NULL;
        int32_t found = 0;
        wg_error err;
        REQUIRE_OK(wg_text_kind(text, strlen(text), &found, &err));
        ck_assert_int_eq(found, kind);
        REQUIRE_OK(wg_builder_load(NULL, text, strlen(text), &built, &err));
        ck_assert_str_eq(wg_rules_spec(built), wg_rules_spec(rules));
        ck_assert_int_eq(wg_state_load(NULL, text, strlen(text), &state, &err),
                         kind == WG_TEXT_POSITION ? WG_OK : WG_ERROR_TEXT);
        ck_assert_int_eq(wg_record_load(NULL, text, strlen(text), &loaded, &err),
                         kind == WG_TEXT_RECORD ? WG_OK : WG_ERROR_TEXT);
        wg_rules_free(built);
        wg_state_free(state);
        wg_record_free(loaded);
    }
    for (int i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
    wg_record_free(record);
    wg_rules_free(rules);
}
