#include "core/build/build.h"

#include "core/build/field_layout.h"
#include "core/build/games.h"
#include "core/build/load_check.h"
#include "core/build/scenario.h"
#include "core/build/step_table.h"
#include "core/build/variants.h"
#include "core/observe/planes.h"
#include "core/play/states.h"

typedef struct job {
    const wg_builder *builder;
    const wgi_spec *spec;
    wgi_arena *scratch;
    wg_rules *rules;
    wgi_text scenario; /* as it was given */
    bool is_shipped;
    wgi_sources sources;
    wgi_text variant_lines;
    wg_error *err;
} job;

static wg_status find_scenario(job *work)
{
    if (work->scenario.lines != NULL)
        return WG_OK;
    work->is_shipped = true;
    const wgi_game *game = work->spec->game;
    const char *name = work->spec->scenario != NULL ? work->spec->scenario : game->scenarios[0];
    const wgi_file *file = wgi_find_part(game, name);
    if (file != NULL && wgi_find_name(name, game->scenarios, game->scenario_count) >= 0)
        return wgi_split_part(work->scratch, file, 0, &work->scenario, work->err);

    wgi_fail(work->err, WG_ERROR_SPEC, "%s has no scenario \"%.40s\"", game->name, name);
    wgi_guess guess = {.typed = name};
    wgi_guess_among(&guess, game->scenarios, game->scenario_count);
    wgi_guess_suggest(&guess, work->err);
    wgi_error_at(work->err, 0, work->spec->scenario_column);
    return WG_ERROR_SPEC;
}

static wg_status open_sources(job *work)
{
    const wgi_game *game = work->rules->game;
    const wg_status status = wgi_open_scenario(work->rules, work->scratch, work->scenario,
                                               &work->sources.scenario, work->err);
    if (status != WG_OK || game->defaults == NULL)
        return status;
    return wgi_split_part(work->scratch, wgi_find_part(game, game->defaults), 0,
                          &work->sources.defaults, work->err);
}

static wg_status choose_variants(job *work)
{
    wg_rules *rules = work->rules;
    wg_status status =
        wgi_list_variants(rules, work->builder->variants, work->builder->variant_count, work->err);
    if (status == WG_OK)
        status =
            wgi_settle_options(rules, work->scratch, work->sources.scenario, work->spec, work->err);
    if (status == WG_OK)
        status = wgi_enable_variants(rules, work->scratch, &work->sources, work->err);
    if (status == WG_OK)
        status = wgi_take_variant_lines(rules, work->scratch, work->sources.scenario,
                                        &work->variant_lines, work->err);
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
    if (!work->is_shipped)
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

    wgi_call call = {.err = work->err};
    start->call = &call;
    wgi_prepare_variants(start);
    wg_status status = call.status;
    if (status == WG_OK && !work->is_shipped)
        status = wgi_begin_load_check(start, work->scratch, work->sources.scenario);
    if (status == WG_OK)
        status = rules->game->set_up(start, work->sources.scenario, work->err);
    if (status == WG_OK)
        status = wgi_read_variant_lines(start, work->scratch, work->variant_lines);
    if (status == WG_OK) {
        wgi_start_variants(start);
        status = call.status != WG_OK ? call.status : check_start(work);
    }
    start->call = NULL;
    return status;
}

wg_status wgi_build(const wg_builder *builder, wgi_arena *scratch, const wgi_spec *spec,
                    wgi_text scenario, wg_rules **out, wg_error *err)
{
    static wg_status (*const stages[])(job *) = {find_scenario, open_sources,  choose_variants,
                                                 compile,       lay_out_state, set_up_start};
    wgi_arena arena = {.allocator = builder->allocator};
    wg_rules *rules = wgi_arena_take(&arena, 1, sizeof *rules);
    if (rules == NULL)
        return wgi_out_of_memory(err);
    rules->arena = arena;
    rules->game = spec->game;
    rules->simd = wgi_best_simd();
    rules->releases = wgi_releases_hold(builder->releases);
    atomic_init(&rules->holders, 1);

    job work = {.builder = builder,
                .spec = spec,
                .scratch = scratch,
                .rules = rules,
                .scenario = scenario,
                .err = err};
    wg_status status = WG_OK;
    for (int32_t stage = 0; status == WG_OK && stage < WGI_COUNT(stages); stage++)
        status = stages[stage](&work);
    if (status == WG_OK)
        *out = rules;
    else
        wg_rules_free(rules);
    return status;
}
