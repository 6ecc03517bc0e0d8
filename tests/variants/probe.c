#include "variants/probe.h"

static const char duel[] =
    "wargame scenario 1\ngame battle-cry\nname duel\nsouth union\nfirst union\n"
    "hand-size union 1\nhand-size confederate 1\nvictory union 2\nvictory confederate 2\n"
    "unit union infantry 13,5\nunit confederate infantry 12,4\n"
    "hand union probe-centre\nhand confederate probe-centre\n";

wg_status try_duel(const char *spec, const char *more, const wg_variant *first,
                   const wg_variant *second, wg_rules **out, wg_error *err)
{
    wg_builder *builder = NULL;
    ck_assert_int_eq(wg_builder_new(NULL, &builder, err), WG_OK);
    char *text = formatted("%s%s", duel, more);
    wg_status status = wg_builder_set_scenario(builder, text, strlen(text), err);
    if (status == WG_OK && first != NULL)
        status = wg_builder_add_variant(builder, first, err);
    if (status == WG_OK && second != NULL)
        status = wg_builder_add_variant(builder, second, err);
    if (status == WG_OK)
        status = wg_builder_build(builder, spec, out, err);
    wg_builder_free(builder);
    free(text);
    return status;
}

wg_state *new_duel(const wg_variant *probe)
{
    wg_error err;
    wg_rules *rules = NULL;
    REQUIRE_OK(try_duel("battle-cry+probe", "", probe, NULL, &rules, &err));
    wg_state *state = new_state(rules, 1, EVERY_STEP);
    wg_rules_free(rules);
    return state;
}

void play_texts(wg_state *state, const char *const *texts)
{
    wg_error err;
    for (; *texts != NULL; texts++)
        REQUIRE_OK(wg_state_apply(state, action_named(state, *texts), &err));
}

void require_error(wg_status status, const wg_error *err, wg_status wanted, const char *words)
{
    ck_assert_int_eq(status, wanted);
    ck_assert_msg(strstr(err->message, words) != NULL, "%s", err->message);
}
