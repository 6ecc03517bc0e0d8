#include "core/audit.h"

#include <string.h>

#include "core/fields.h"

/* Each may cost a run of the checks. */
#define MOST_ORIGINS 1024

wg_status wgi_start_audit(wg_state *state, wgi_arena *scratch, wgi_text lines)
{
    wgi_audit *audit = wgi_arena_take(scratch, 1, sizeof *audit);
    wgi_line *copy = wgi_arena_take(scratch, (size_t)lines.count, sizeof *copy);
    wgi_field_origin *origins =
        wgi_arena_take(scratch, state->rules->field_count > 0 ? MOST_ORIGINS : 0, sizeof *origins);
    if (audit == NULL || copy == NULL || origins == NULL)
        return wgi_out_of_memory(state->call->err);
    memcpy(copy, lines.lines, (size_t)lines.count * sizeof *copy);
    *audit = (wgi_audit){.lines = {copy, lines.count}, .origins = origins};
    state->call->audit = audit;
    return WG_OK;
}

static wgi_audit *audit_of(const wg_state *state)
{
    return state->call != NULL ? state->call->audit : NULL;
}

void wgi_audit_field(const wg_state *state, const wgi_reader *in, const wgi_field *field,
                     int32_t index)
{
    wgi_audit *audit = audit_of(state);
    if (audit != NULL && audit->origin_count < MOST_ORIGINS)
        audit->origins[audit->origin_count++] =
            (wgi_field_origin){{in->line, in->next - 1}, field, index};
}

wg_status wgi_blame_line(const wg_state *state, wg_status status, const char *const *words)
{
    wgi_audit *audit = audit_of(state);
    if (status != WG_OK && audit != NULL && audit->blamed.line == NULL)
        audit->blamed = wgi_find_words(audit->lines, words);
    return status;
}

wg_status wgi_refuse_step(const wg_state *state, const wgi_step *step, const char *rule,
                          wg_error *err)
{
    const char *name = state->rules->steps[step->kind].kind.name;
    wgi_forbid(err, rule, "the step \"%s\" cannot be pending like this", name);
    wgi_blame_line(state, WG_ERROR_ILLEGAL, WGI_WORDS("step", name));
    return wgi_blame_line(state, WG_ERROR_ILLEGAL, WGI_WORDS("phase"));
}

void wgi_refuse_if_resuming(const wg_state *state, wgi_reader *in)
{
    if (state->call->is_resuming)
        wgi_read_fail(in,
                      "\"%s\" would do nothing in a position with a \"step\" or \"ending\" line",
                      in->line->words[0].text);
}

static bool passes_without(wg_state *state, const wgi_field_origin *origin)
{
    wgi_call *call = state->call;
    wgi_call trial = {.err = NULL};
    const int32_t value = wgi_field_get(state, origin->field, origin->index);
    wgi_field_set(state, origin->field, origin->index, origin->field->def.initial);
    state->call = &trial;
    state->faulted = false;
    const bool passes = wgi_state_check(state, NULL) == WG_OK;
    state->call = call;
    wgi_field_set(state, origin->field, origin->index, value);
    return passes;
}

/* A variant's check names no line, so look for a value without which the position is sound. */
static void blame_field(wg_state *state, wgi_audit *audit)
{
    for (int32_t at = audit->origin_count - 1; at >= 0 && audit->blamed.line == NULL; at--)
        if (passes_without(state, &audit->origins[at]))
            audit->blamed = audit->origins[at].place;
}

wg_status wgi_finish_audit(wg_state *state)
{
    wgi_audit *audit = state->call->audit;
    wg_error *err = state->call->err;
    const wg_status status = wgi_state_check(state, err);
    if (status == WG_OK || status == WG_ERROR_MEMORY)
        return status;
    if (err == NULL)
        return WG_ERROR_TEXT;

    const wg_error why = *err;
    if (status == WG_ERROR_ILLEGAL)
        blame_field(state, audit);
    wgi_fail(err, WG_ERROR_TEXT, "this position cannot arise: %s", why.message);
    wgi_error_cite(err, why.rule);
    return wgi_put_error_at(audit->lines, audit->blamed, WG_ERROR_TEXT, err);
}
