#include "support/plugins.h"

#include "support/test.h"

static const wg_variant **variants;
static int variant_count;

void register_plugin(const wg_variant *(*variant_at)(int32_t index))
{
    for (int32_t index = 0; variant_at(index); index++) {
        variants = resize(variants, (size_t)variant_count + 1, sizeof(wg_variant *));
        variants[variant_count++] = variant_at(index);
    }
}

const wg_variant *example_variant(int index)
{
    return index < variant_count ? variants[index] : NULL;
}

static bool is_named(const wg_variant *variant, const char *spec)
{
    if (strncmp(spec, variant->game, strlen(variant->game)) != 0)
        return false;
    const size_t length = strlen(variant->name);
    for (const char *term = spec; (term = strchr(term, '+')) != NULL;)
        if (strcspn(++term, "+=") == length && strncmp(term, variant->name, length) == 0)
            return true;
    return false;
}

wg_status try_rules_with_examples(const char *spec, const char *scenario, wg_rules **out,
                                  wg_error *err)
{
    wg_builder *builder = NULL;
    wg_status status = wg_builder_new(NULL, &builder, err);
    for (int i = 0; status == WG_OK && i < variant_count; i++)
        if (is_named(variants[i], spec))
            status = wg_builder_add_variant(builder, variants[i], err);
    if (status == WG_OK && scenario)
        status = wg_builder_set_scenario(builder, scenario, strlen(scenario), err);
    if (status == WG_OK)
        status = wg_builder_build(builder, spec, out, err);
    wg_builder_free(builder);
    return status;
}

wg_rules *rules_with_variant(const char *spec, const wg_variant *variant)
{
    wg_error err;
    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, variant, &err));
    REQUIRE_OK(wg_builder_build(builder, spec, &rules, &err));
    wg_builder_free(builder);
    return rules;
}

static wg_status fair_die(int32_t faces, wg_roll *roll)
{
    roll->faces = faces;
    for (int32_t face = 0; face < faces; face++)
        roll->weights[face] = 1;
    return WG_OK;
}

wg_status six_faces(void *user, wg_context *context, const wg_pending *pending, wg_roll *roll)
{
    (void)user;
    (void)context;
    (void)pending;
    return fair_die(6, roll);
}

wg_status most_faces(void *user, wg_context *context, const wg_pending *pending, wg_roll *roll)
{
    (void)user;
    (void)context;
    (void)pending;
    return fair_die(WG_MAX_FACES, roll);
}

wg_status do_nothing(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)context;
    (void)pending;
    return WG_OK;
}
