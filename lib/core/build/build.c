#include "core/build/build.h"

#include <string.h>

#include "core/build/games.h"
#include "core/build/language.h"
#include "core/build/load_check.h"
#include "core/build/scenario.h"
#include "core/build/variant_check.h"
#include "core/build/variants.h"
#include "core/observe/game_expert.h"
#include "core/observe/planes.h"
#include "core/play/states.h"
#include "edit/advice.h"
#include "edit/edits.h"
#include "text/document.h"

typedef struct job {
    const wg_builder *builder;
    const wgi_spec *spec;
    wgi_arena *scratch;
    wg_rules *rules;
    wgi_text scenario; /* as it was given */
    wgi_sources sources;
    wgi_text variant_lines;
    wgi_language language;
    wgi_ledger ledger; /* a shipped scenario has no notes */
    wg_error *err;
} job;

static wg_status find_scenario(job *work)
{
    if (work->scenario.lines != NULL)
        return WG_OK;
    work->rules->is_shipped = true;
    const wgi_game *game = work->spec->game;
    const char *name = work->spec->scenario != NULL ? work->spec->scenario : game->scenarios[0];
    const wgi_file *file = wgi_find_part(game, name);
    if (file != NULL && wgi_find_name(name, game->scenarios, game->scenario_count) >= 0)
        return wgi_split_part(work->scratch, file, 0, &work->scenario, work->err);

    wgi_fail(work->err, WG_ERROR_SPEC, "%s has no scenario \"%.40s\"", game->name, name);
    wgi_suggest_nearest(work->err, name, game->scenarios, game->scenario_count);
    wgi_error_at(work->err, 0, (int32_t)strlen(game->name) + 2); /* after the colon */
    return WG_ERROR_SPEC;
}

static wg_status list_keywords(job *work)
{
    wg_rules *rules = work->rules;
    const wgi_keywords *const core[] = {
        &wgi_title_keywords, &wgi_option_keywords,
        rules->game->takes_side_names ? &wgi_side_name_keywords : NULL, NULL};
    const wg_status status =
        wgi_list_variants(rules, work->builder->variants, work->builder->variant_count, work->err);
    return status == WG_OK
               ? wgi_gather_language(rules, work->scratch, core, &work->language, work->err)
               : status;
}

static wg_status open_sources(job *work)
{
    wgi_sources *sources = &work->sources;
    work->ledger = wgi_ledger_for(&work->language, work->scratch);
    const wg_status status = wgi_expand_scenario(&work->ledger, work->scenario, sources, work->err);
    if (status != WG_OK)
        return status;
    if (!work->rules->is_shipped) {
        wgi_note_lines(&work->ledger, sources->defaults, WGI_STANDARD);
        wgi_note_lines(&work->ledger, sources->scenario, WGI_INCLUDED);
        wgi_find_copies(&work->ledger, sources->scenario);
    }
    return wgi_open_scenario(work->rules, sources->scenario, work->err);
}

static wg_status apply_conditions(job *work, wgi_text text, wgi_origin origin)
{
    const wg_status status = wgi_apply_conditions(&work->language, text, work->err);
    if (!work->rules->is_shipped)
        wgi_note_lines(&work->ledger, text, origin);
    return status;
}

static wg_status choose_variants(job *work)
{
    wg_rules *rules = work->rules;
    wgi_sources *sources = &work->sources;
    wg_status status =
        wgi_settle_options(rules, work->scratch, sources->scenario, work->spec, work->err);
    if (status == WG_OK)
        status = wgi_enable_variants(rules, work->scratch, sources, work->err);
    if (status == WG_OK && !rules->is_shipped)
        status = wgi_define_dormant(rules, work->scratch, &work->ledger.dormant, work->err);
    if (status == WG_OK)
        status = apply_conditions(work, sources->definitions, WGI_DEFINED);
    if (status == WG_OK)
        status = apply_conditions(work, sources->scenario, WGI_INCLUDED);
    if (status == WG_OK)
        status = apply_conditions(work, sources->amendments, WGI_DEFINED);
    if (status == WG_OK)
        status = wgi_take_variant_lines(rules, work->scratch, sources->scenario,
                                        &work->variant_lines, work->err);
    if (status == WG_OK && rules->game->takes_side_names)
        status = wgi_take_side_names(rules, sources, work->err);
    return status;
}

static wg_status compile(job *work)
{
    wg_rules *rules = work->rules;
    const wgi_game *game = rules->game;
    wgi_add_block(rules, (wgi_block){.name = "choice",
                                     .kind = WG_ACTION_CHOICE,
                                     .count = game->choice_count,
                                     .names = game->choices});
    wg_status status = game->compile(rules, &work->sources, work->err);
    if (status == WG_OK)
        status = wgi_number_choices(rules, work->err);
    return status == WG_OK ? wgi_gather_steps(rules, work->err) : status;
}

static size_t whole_words(size_t bytes)
{
    return (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
}

static wg_status lay_out_state(job *work)
{
    wg_rules *rules = work->rules;
    size_t offset = offsetof(wg_state, game) + rules->game_bytes;
    const wg_status status = wgi_fields_lay_out(rules, &offset, work->err);
    rules->legal_offset = whole_words(offset);
    rules->state_bytes =
        rules->legal_offset + (size_t)wgi_words_for(rules->action_count) * sizeof(uint64_t);
    return status == WG_OK ? wgi_lay_out_planes(rules, work->err) : status;
}

/* A shipped scenario is sound by itself, so the fault lies with the variants of the spec. */
static wg_status check_start(const job *work)
{
    wg_state *start = work->rules->start;
    if (!work->rules->is_shipped)
        return wgi_end_load_check(start);
    if (wgi_state_check(start, work->err) == WG_OK)
        return WG_OK;
    if (work->err != NULL)
        work->err->status = WG_ERROR_SPEC;
    return WG_ERROR_SPEC;
}

static wg_status set_up_start(job *work)
{
    wg_rules *rules = work->rules;
    wg_state *start = rules->start = wgi_rules_take(rules, 1, rules->state_bytes);
    if (start == NULL)
        return wgi_out_of_memory(work->err);
    wgi_state_clear(start, rules);
    rules->game->clear(start);

    wgi_call call;
    wgi_open_call(&call, work->err);
    start->call = &call;
    wgi_prepare_variants(start);
    wg_status status = call.status;
    if (status == WG_OK && !rules->is_shipped)
        status = wgi_begin_load_check(start, work->scratch, work->sources.scenario);
    if (status == WG_OK) {
        status = rules->game->set_up(start, work->sources.scenario, work->err);
        if (status == WG_ERROR_TEXT)
            wgi_advise_on_clash(work->sources.scenario, work->err);
    }
    if (status == WG_OK)
        status = wgi_read_variant_lines(start, work->scratch, work->variant_lines);
    if (status == WG_OK) {
        wgi_start_variants(start);
        status = call.status != WG_OK ? call.status : check_start(work);
    }
    start->call = NULL;
    return status;
}

static wg_status gather_warnings(job *work)
{
    const wgi_sources *sources = &work->sources;
    const wgi_text texts[] = {sources->defaults, sources->definitions, sources->scenario,
                              sources->amendments};
    return work->rules->is_shipped
               ? WG_OK
               : wgi_gather_warnings(&work->ledger, texts, WGI_COUNT(texts), &work->rules->arena,
                                     &work->rules->warnings, work->err);
}

static void advise(const job *work)
{
    const wgi_sources *sources = &work->sources;
    const wgi_text texts[] = {sources->defaults, sources->definitions, sources->scenario};
    wgi_advise_on_name(&work->ledger, texts, WGI_COUNT(texts), work->err);
}

wg_status wgi_build(const wg_builder *builder, wgi_arena *scratch, const wgi_spec *spec,
                    wgi_text scenario, wg_rules **out, wg_error *err)
{
    static wg_status (*const stages[])(job *) = {find_scenario,   list_keywords,  open_sources,
                                                 choose_variants, compile,        lay_out_state,
                                                 set_up_start,    gather_warnings};
    wgi_arena arena = {.allocator = builder->allocator};
    wg_rules *rules = wgi_arena_take(&arena, 1, sizeof *rules);
    if (rules == NULL)
        return wgi_out_of_memory(err);
    rules->arena = arena;
    rules->game = spec->game;
    rules->sides[0] = spec->game->sides[0];
    rules->sides[1] = spec->game->sides[1];
    rules->attack_stage = spec->game->ai->attack_stage;
    rules->simd = wgi_best_simd();
    if (spec->game->ai->expert != NULL)
        rules->network = (wgi_network){spec->game->ai->expert->weights, rules->simd};
    rules->releases = wgi_releases_hold(builder->releases);
    wgi_atomic_set(&rules->holders, 1);

    job work = {.builder = builder,
                .spec = spec,
                .scratch = scratch,
                .rules = rules,
                .scenario = scenario,
                .err = err};
    wg_status status = WG_OK;
    for (int32_t stage = 0; status == WG_OK && stage < WGI_COUNT(stages); stage++)
        status = stages[stage](&work);
    if (status == WG_ERROR_TEXT)
        advise(&work);
    if (status == WG_OK)
        *out = rules;
    else
        wg_rules_free(rules);
    return status;
}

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
    wgi_spec spec = {0};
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
