#include "core/build/builder.h"

#include "core/build/scenario.h"
#include "core/build/variant_check.h"
#include "text/document.h"
#include "text/locate.h"

wg_builder wgi_builder_like(const wg_rules *rules)
{
    wg_builder builder = {.allocator =
                              rules != NULL ? rules->arena.allocator : wgi_default_allocator()};
    for (int32_t at = 0; rules != NULL && at < rules->variant_count; at++)
        if (rules->variants[at].is_callers && rules->variants[at].values != 0)
            builder.variants[builder.variant_count++] = rules->variants[at].original;
    return builder;
}

const wg_variant *wgi_builder_find(const wg_builder *builder, const wgi_game *game,
                                   const char *name)
{
    for (int32_t at = 0; at < game->variant_count + builder->variant_count; at++) {
        const wg_variant *variant = at < game->variant_count
                                        ? game->variants[at]
                                        : builder->variants[at - game->variant_count];
        if (wgi_same_name(variant->game, game->name) && wgi_same_name(variant->name, name))
            return variant;
    }
    return NULL;
}

wg_status wg_builder_new(const wg_allocator *allocator, wg_builder **out, wg_error *err)
{
    if (out == NULL)
        return wgi_null_argument(err, __func__);
    wg_allocator chosen = wgi_default_allocator();
    if (allocator != NULL && !wgi_copy_sized(&chosen, sizeof chosen, allocator))
        return wgi_fail(err, WG_ERROR_VERSION, "the allocator uses members from a later release");
    if (chosen.allocate == NULL || chosen.release == NULL)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "an allocator needs its size and both functions");

    wg_builder *builder = wgi_allocate(&chosen, 1, sizeof *builder);
    if (builder == NULL)
        return wgi_out_of_memory(err);
    builder->allocator = builder->scenario_arena.allocator = chosen;
    *out = builder;
    return WG_OK;
}

void wg_builder_free(wg_builder *builder)
{
    if (builder == NULL)
        return;
    const wg_allocator allocator = builder->allocator;
    wgi_arena_free(&builder->scenario_arena);
    wgi_releases_drop(builder->releases);
    wgi_release(&allocator, builder);
}

wg_status wg_builder_set_scenario(wg_builder *builder, const char *text, size_t length,
                                  wg_error *err)
{
    if (builder == NULL)
        return wgi_null_argument(err, __func__);
    wgi_arena arena = {.allocator = builder->allocator};
    wgi_document document = {0};
    const wg_status status =
        text != NULL ? wgi_open_document(&arena, text, length, WG_TEXT_SCENARIO, &document, err)
                     : WG_OK;
    if (status != WG_OK) {
        wgi_arena_free(&arena);
        return status;
    }
    wgi_arena_free(&builder->scenario_arena);
    builder->scenario_arena = arena;
    builder->scenario = document.text;
    return WG_OK;
}

static bool is_name_taken(const wg_builder *builder, const wgi_game *game, const char *name)
{
    bool taken = wgi_builder_find(builder, game, name) != NULL;
    for (int32_t at = 0; at < game->preset_count; at++)
        taken |= wgi_same_name(game->presets[at].name, name);
    for (int32_t at = 0; at < game->parameter_count; at++)
        taken |= wgi_same_name(game->parameters[at].name, name);
    return taken;
}

wg_status wg_builder_add_variant(wg_builder *builder, const wg_variant *variant, wg_error *err)
{
    if (builder == NULL || variant == NULL)
        return wgi_null_argument(err, __func__);
    const wgi_game *game = NULL;
    const wg_status status = wgi_check_variant(variant, &game, err);
    if (status != WG_OK)
        return status;
    if (is_name_taken(builder, game, variant->name))
        return wgi_fail(err, WG_ERROR_VARIANT, "%s already has an option \"%s\"", game->name,
                        variant->name);
    if (builder->variant_count == WGI_MAX_CALLERS_VARIANTS)
        return wgi_fail(err, WG_ERROR_LIMIT, "a builder holds at most %d variants",
                        WGI_MAX_CALLERS_VARIANTS);
    if (!wgi_releases_add(&builder->releases, &builder->allocator, variant))
        return wgi_out_of_memory(err);
    builder->variants[builder->variant_count++] = variant;
    return WG_OK;
}

wg_status wgi_build_from(const wg_builder *builder, wgi_arena *scratch, const char *text,
                         wgi_text scenario, wg_rules **out, wg_error *err)
{
    wgi_spec spec = {NULL, NULL, NULL, 0, 0};
    wg_status status = text != NULL ? wgi_split_spec(scratch, text, &spec, err)
                                    : wgi_scenario_game(scenario, &spec.game, err);
    if (status == WG_OK)
        status = wgi_build(builder, scratch, &spec, scenario, out, err);

    /* With no spec, what is wrong with the choice of variants is the scenario's doing. */
    if (status != WG_OK && status != WG_ERROR_MEMORY && text == NULL && err != NULL &&
        err->line == 0)
        wgi_put_error_at_words(scenario, WGI_WORDS("option|needs"), status, err);
    return status;
}

wg_status wg_builder_build(const wg_builder *builder, const char *spec, wg_rules **out,
                           wg_error *err)
{
    if (builder == NULL || out == NULL || (spec == NULL && builder->scenario.lines == NULL))
        return wgi_null_argument(err, __func__);
    wgi_arena scratch = {.allocator = builder->allocator};
    const wg_status status = wgi_build_from(builder, &scratch, spec, builder->scenario, out, err);
    wgi_arena_free(&scratch);
    return status;
}

wg_status wg_rules_new(const char *spec, wg_rules **out, wg_error *err)
{
    if (spec == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    const wg_builder plain = wgi_builder_like(NULL);
    return wg_builder_build(&plain, spec, out, err);
}
