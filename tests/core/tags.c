/* The caller's tags on a record. */
#include "support/test.h"

static wg_record *untagged(void)
{
    wg_rules *rules = rules_from_text(small_scenario);
    wg_record *record = new_record(rules, 1, 0);
    wg_rules_free(rules);
    return record;
}

static void set(wg_record *record, const char *name, const char *value)
{
    wg_error err;
    REQUIRE_OK(wg_record_set_tag(record, name, value, &err));
}

TEST(tags_are_kept_in_order_of_name_and_can_be_changed_and_removed)
{
    wg_record *record = untagged();
    set(record, "union", "north");
    set(record, "date", "1862");
    set(record, "event", "ladder");
    set(record, "date", wg_record_tag(record, "union"));
    set(record, "event", NULL);
    set(record, "missing", NULL);
    ck_assert_str_eq(wg_record_tag_name(record, 0), "date");
    ck_assert_str_eq(wg_record_tag_name(record, 1), "union");
    ck_assert_ptr_null(wg_record_tag_name(record, 2));
    ck_assert_str_eq(wg_record_tag(record, "date"), "north");
    ck_assert_ptr_null(wg_record_tag(record, "event"));
    wg_record_free(record);
}

static const char *const values[] = {"", " # \"quoted\" \\", "Zo\xc3\xab\t<B>\xc2\xa0", "end log"};

TEST_EACH(any_line_survives_cloning_saving_and_loading_but_is_not_exported, COUNT_OF(values))
{
    wg_record *record = untagged();
    set(record, "note", values[_i]);
    wg_record *clone = NULL;
    ck_assert_int_eq(wg_record_clone(record, &clone, NULL), WG_OK);
    char *text = saved_record(clone);
    wg_record *loaded = loaded_record(NULL, text);
    ck_assert_str_eq(wg_record_tag(loaded, "note"), values[_i]);
    char *own = exported_record(loaded, 0);
    ck_assert_ptr_null(strstr(own, "tag note"));
    free(own);
    free(text);
    wg_record_free(loaded);
    wg_record_free(clone);
    wg_record_free(record);
}

TEST(the_most_and_longest_tags_load_and_one_more_is_refused)
{
    wg_record *record = untagged();
    char value[1026] = "";
    memset(value, '"', 1025);
    ck_assert_int_eq(wg_record_set_tag(record, "long", value, NULL), WG_ERROR_LIMIT);
    for (int i = 0; i < 256; i++) {
        char name[8];
        snprintf(name, sizeof name, "%d", i);
        set(record, name, value + 1);
    }
    ck_assert_int_eq(wg_record_set_tag(record, "more", "", NULL), WG_ERROR_LIMIT);
    set(record, "0", "short");
    char *text = saved_record(record);
    wg_record *loaded = loaded_record(NULL, text);
    ck_assert_str_eq(wg_record_tag(loaded, "255"), value + 1);
    wg_record_free(loaded);
    wg_record_free(record);
    free(text);
}

static const struct {
    const char *name, *value, *cause;
} refused[] = {{"Red Player", "x", "name"},
               {"", "x", "name"},
               {"note", "two\nlines", "byte 4"},
               {"note", "Zo\xeb", "not UTF-8"}};

TEST_EACH(a_bad_tag_is_refused_with_its_cause, COUNT_OF(refused))
{
    wg_record *record = untagged();
    wg_error err;
    ck_assert_int_eq(wg_record_set_tag(record, refused[_i].name, refused[_i].value, &err),
                     WG_ERROR_ARGUMENT);
    ck_assert_ptr_nonnull(strstr(err.message, refused[_i].cause));
    ck_assert_ptr_null(wg_record_tag_name(record, 0));
    wg_record_free(record);
}

TEST(a_tag_that_is_typed_twice_is_refused_at_its_line)
{
    static const char text[] =
        "wargame record 1\nrules battle-cry\ntag date 1862\ntag Date 1863\nbegin log\nend log\n";
    wg_error err;
    ck_assert_int_eq(try_loading(text, strlen(text), &err), WG_ERROR_TEXT);
    ck_assert_int_eq(err.line, 4);
}
