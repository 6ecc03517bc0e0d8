/* Soaks each variant in examples/plugin, with each of its values, on the first scenario that fits.
 */
#include "support/plugins.h"
#include "support/test.h"

static void soak_term(const wg_variant *variant, const char *term)
{
    char *terms =
        formatted("%s%s%s", term, variant->needs ? " " : "", variant->needs ? variant->needs : "");
    for (char *space = terms; (space = strchr(space, ' ')) != NULL;)
        *space = '+';

    wg_rules *rules = NULL;
    wg_error err = {0};
    for (int32_t at = 0; !rules && at < wg_scenario_count(variant->game); at++) {
        char *spec =
            formatted("%s:%s+%s", variant->game, wg_scenario_name(variant->game, at), terms);
        try_rules_with_examples(spec, NULL, &rules, &err);
        free(spec);
    }
    REQUIRE(rules, "no scenario of %s accepts %s: %s", variant->game, terms, err.message);
    require_soak(rules, 2);
    wg_rules_free(rules);
    free(terms);
}

static void soak_example(int index)
{
    const wg_variant *variant = example_variant(index);
    const char *values = variant->values ? variant->values : "";
    do {
        const int length = (int)strcspn(values, " ");
        char *term = formatted("%s%s%.*s", variant->name, length ? "=" : "", length, values);
        soak_term(variant, term);
        free(term);
        values += length + strspn(values + length, " ");
    } while (*values);
}

TEST_FINDER(find_examples)
{
    static const TTest test = {"an_example_passes_a_soak", soak_example, __FILE__, __LINE__};
    REQUIRE(example_variant(0), "no plug-in is linked into the runner");
    for (int i = 0; example_variant(i); i++)
        if (game_is_selected(example_variant(i)->game) &&
            test_is_selected(example_variant(i)->name))
            tcase_add_loop_test(test_group("variants", "examples"), &test, i, i + 1);
}
