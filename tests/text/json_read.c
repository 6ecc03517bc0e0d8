/* Reading the library's own JSON in place. */
#include "text/json_read.h"

#include "support/test.h"

static const char sample[] = "{\"skip\":{\"a\":[\"]}\\\"\",{}],\"n\":1},\"n\":-12,\"none\":null,"
                             "\"yes\":true,\"list\":[3,[4],\"x\"],\"empty\":[],"
                             "\"text\":\"a\\\\b\\\"\\u003c\\ufffd\"}";

TEST(a_member_is_found_past_brackets_in_strings_and_inner_keys)
{
    ck_assert_int_eq(wgi_json_number(wgi_json_member(sample, "n"), 0), -12);
    ck_assert_int_eq(wgi_json_number(wgi_json_member(sample, "none"), 7), 7);
    ck_assert_int_eq(wgi_json_number(wgi_json_member(sample, "no"), 7), 7);
    ck_assert(wgi_json_is_true(wgi_json_member(sample, "yes")));
    ck_assert_uint_eq(wgi_json_length(sample), strlen(sample));
}

TEST(an_array_gives_each_element_once)
{
    char *seen = NULL;
    WGI_EACH_JSON (item, wgi_json_member(sample, "list"))
        append(&seen, "%.*s ", (int)wgi_json_length(item), item);
    ck_assert_str_eq(seen, "3 [4] \"x\" ");
    ck_assert_ptr_null(wgi_json_first(wgi_json_member(sample, "empty")));
    free(seen);
}

TEST(a_string_loses_its_escapes)
{
    char text[16];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_json_write_text(&out, wgi_json_member(sample, "text"));
    ck_assert_str_eq(text, "a\\b\"<\xef\xbf\xbd");
}

TEST(json_that_is_not_well_formed_is_not_cleaned)
{
    static const char *const unsound[] = {"",        "{",        "{}}",   "[1,]",      "[,1]",
                                          "{\"a\"}", "{\"a\":}", "{1:2}", "[1}",       "01",

                                          "-",       "\"a",      "\"\\",  "\"\\u12\"",

                                          "nul"};
    char clean[sizeof sample];
    ck_assert_int_eq(wgi_json_clean(sample, strlen(sample), clean, NULL), WG_OK);
    for (int i = 0; i < COUNT_OF(unsound); i++)
        ck_assert_msg(wgi_json_clean(unsound[i], strlen(unsound[i]), clean, NULL) != WG_OK, "%s",
                      unsound[i]);
}
