/* Which rules a study compares. */
#include <string.h>

#include "ai/study/study.h"
#include "base/error.h"
#include "text/json_read.h"

#define MOST_VARIANTS 1000

static bool make_lists(wg_study *study, int32_t variants)
{
    study->rows = wgi_arena_take(&study->arena, (size_t)variants + 1, sizeof *study->rows);
    study->left_out = wgi_arena_take(&study->arena, (size_t)variants, sizeof *study->left_out);
    return study->rows != NULL && study->left_out != NULL;
}

/* Adds a row, unless the options change nothing. They must last as long as the study. */
static wg_status add_row(wg_study *study, const char *options, wg_error *err)
{
    const wg_rules *base = study->rows[0].rules;
    wg_rules *rules = NULL;
    const wg_status status =
        options != NULL ? wg_rules_amend(base, options, &rules, err) : wgi_out_of_memory(err);
    if (status == WG_OK && strcmp(wg_rules_spec(rules), wg_rules_spec(base)) != 0)
        study->rows[study->row_count++] = (wgi_row){.variant = options, .rules = rules};
    else
        wg_rules_free(rules);
    return status;
}

static wg_status add_named(wg_study *study, const char *options, wg_error *err)
{
    if (options == NULL)
        return wgi_null_argument(err, "wg_study_new");
    options += *options == '+';
    const int32_t before = study->row_count;
    wg_error why;
    const wg_status status =
        add_row(study, wgi_arena_copy(&study->arena, options, strlen(options)), &why);
    if (status != WG_OK) {
        wgi_fail(err, status, "with \"%.40s\": %s", options, why.message);
        wgi_error_cite(err, why.rule);
        return status;
    }
    if (study->row_count == before)
        return wgi_fail(err, WG_ERROR_ARGUMENT,
                        "\"%.40s\" changes nothing in %.120s; NAME=off switches a variant off",
                        options, wg_rules_spec(study->rows[0].rules));
    return WG_OK;
}

/* The options for one of a description's switches, or NULL if memory ran out. */
static const char *spell_switch(wg_study *study, const char *item, bool with_needs)
{
    const size_t capacity = wgi_json_length(item);
    wgi_writer out = wgi_writer_on(wgi_arena_take(&study->arena, capacity, 1), capacity);
    wgi_json_write_text(&out, wgi_json_member(item, "option"));
    WGI_EACH_JSON (need, with_needs ? wgi_json_member(item, "needs") : NULL) {
        wgi_write(&out, "+");
        wgi_json_write_text(&out, need);
    }
    return out.buf;
}

/* Tries a switch alone, or else with the variants that it needs. */
static wg_status offer(wg_study *study, const char *item, wg_error *err)
{
    const char *alone = spell_switch(study, item, false);
    wg_status status = add_row(study, alone, NULL);
    if (status != WG_OK && status != WG_ERROR_MEMORY &&
        wgi_json_first(wgi_json_member(item, "needs")) != NULL)
        status = add_row(study, spell_switch(study, item, true), NULL);
    if (status == WG_ERROR_MEMORY)
        return wgi_out_of_memory(err);
    if (status != WG_OK)
        study->left_out[study->left_out_count++] = alone;
    return WG_OK;
}

/* The switches of the rules' description, or NULL if memory ran out. */
static const char *list_switches(wg_study *study, const wg_rules *rules, int32_t *count)
{
    const size_t capacity = wg_rules_describe(rules, NULL, 0) + 1;
    char *description = wgi_arena_take(&study->arena, capacity, 1);
    wg_rules_describe(rules, description, capacity);
    const char *switches = wgi_json_member(description, "switches");
    *count = 0;
    WGI_EACH_JSON (item, switches)
        ++*count;
    return switches;
}

static wg_status plan(wg_study *study, const wg_rules *rules, const char *const *variants,
                      int32_t count, wg_error *err)
{
    const bool takes_all = count == WG_ALL_ROWS;
    const char *switches = takes_all ? list_switches(study, rules, &count) : NULL;
    if ((takes_all && switches == NULL) || !make_lists(study, count))
        return wgi_out_of_memory(err);
    study->rows[study->row_count++] = (wgi_row){.variant = "", .rules = wg_rules_hold(rules)};

    wg_status status = WG_OK;
    const char *item = wgi_json_first(switches);
    for (int32_t at = 0; status == WG_OK && at < count; at++, item = wgi_json_next(item))
        status = takes_all ? offer(study, item, err) : add_named(study, variants[at], err);
    return status;
}

wg_status wg_study_new(const wg_rules *rules, const char *const *variants, int32_t count,
                       wg_study **out, wg_error *err)
{
    if (rules == NULL || out == NULL || (variants == NULL && count > 0))
        return wgi_null_argument(err, __func__);
    if (count < WG_ALL_ROWS || count > MOST_VARIANTS)
        return wgi_fail(err, WG_ERROR_ARGUMENT, "a study takes from 0 to %d variants, not %d",
                        MOST_VARIANTS, (int)count);
    wgi_arena arena = {.allocator = *wg_rules_allocator(rules)};
    wg_study *study = wgi_arena_take(&arena, 1, sizeof *study);
    if (study == NULL)
        return wgi_out_of_memory(err);
    study->arena = arena;
    const wg_status status = plan(study, rules, variants, count, err);
    if (status == WG_OK)
        *out = study;
    else
        wg_study_free(study);
    return status;
}

void wg_study_free(wg_study *study)
{
    if (study == NULL)
        return;
    for (int32_t at = 0; at < study->row_count; at++)
        wg_rules_free(study->rows[at].rules);
    wgi_arena_free(&study->arena);
}
