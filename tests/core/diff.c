/* Edits between texts, against applying them. */
#include "core/record/diff.h"

#include "support/test.h"

static char *random_lines(wg_rng *rng, int kinds)
{
    char *text = formatted("%s", "");
    for (int left = wg_rng_below(rng, 200); left > 0; left--)
        append(&text, "%d\n", wg_rng_below(rng, kinds));
    return text;
}

static const char *after_lines(const char *text, int count)
{
    for (; count > 0; count--) {
        REQUIRE(*text != '\0', "an edit goes past the end");
        text = strchr(text, '\n') + 1;
    }
    return text;
}

TEST_EACH(the_edits_turn_the_old_text_into_the_new, 60)
{
    wg_rng rng;
    wg_rng_seed(&rng, (uint64_t)_i);
    char *old = random_lines(&rng, 2 << _i % 20);
    char *new = random_lines(&rng, 2 << _i % 20);
    char *text = formatted("%s", old);
    wgi_diff diff = {.old = old, .new = new};
    for (wgi_edit edit; wgi_next_edit(&diff, &edit);) {
        const char *place = after_lines(text, edit.line - 1);
        char *edited =
            formatted("%.*s%.*s%s", (int)(place - text), text, (int)(edit.added_end - edit.added),
                      edit.added, after_lines(place, edit.dropped));
        free(text);
        text = edited;
    }
    ck_assert_str_eq(text, new);
    free(text);
    free(new);
    free(old);
}

TEST(one_changed_line_is_one_edit_of_one_line)
{
    wgi_diff diff = {.old = "a\nb\nc\n", .new = "a\nx\nc\n"};
    wgi_edit edit;
    ck_assert(wgi_next_edit(&diff, &edit));
    ck_assert(edit.line == 2 && edit.dropped == 1 && edit.added_end - edit.added == 2);
    ck_assert(!wgi_next_edit(&diff, &edit));
}
