#include "core/build/load_check.h"

#include "core/state/fields.h"

/* Each may cost a run of the checks. */
#define MOST_ORIGINS 1024

wg_status wgi_begin_load_check(wg_state *state, wgi_arena *scratch, wgi_text lines)
{
    wgi_source *source = wgi_arena_take(scratch, 1, sizeof *source);
    wgi_line *copy = wgi_arena_copy(scratch, lines.lines, (size_t)lines.count * sizeof *copy);
    wgi_field_origin *origins =
        wgi_arena_take(scratch, state->rules->field_count > 0 ? MOST_ORIGINS : 0, sizeof *origins);
    if (source == NULL || copy == NULL || origins == NULL)
        return wgi_out_of_memory(state->call->err);
    *source = (wgi_source){.lines = {copy, lines.count}, .origins = origins};
    state->call->source = source;
    return WG_OK;
}

void wgi_note_field_origin(const wg_state *state, const wgi_reader *in, const wgi_field *field,
                           int32_t index)
{
    wgi_source *source = wgi_source_of(state);
    if (source != NULL && source->origin_count < MOST_ORIGINS)
        source->origins[source->origin_count++] =
            (wgi_field_origin){{in->line, in->next - 1}, field, index};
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
    wgi_call trial;
    wgi_open_call(&trial, NULL);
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
static void locate_field(wg_state *state, wgi_source *source)
{
    for (int32_t at = source->origin_count - 1; at >= 0 && source->fault.line == NULL; at--)
        if (passes_without(state, &source->origins[at]))
            source->fault = source->origins[at].place;
}

wg_status wgi_end_load_check(wg_state *state)
{
    wgi_source *source = state->call->source;
    wg_error *err = state->call->err;
    const wg_status status = wgi_state_check(state, err);
    if (status == WG_OK || status == WG_ERROR_MEMORY)
        return status;
    if (err == NULL)
        return WG_ERROR_TEXT;

    const wg_error why = *err;
    if (status == WG_ERROR_ILLEGAL)
        locate_field(state, source);
    wgi_fail(err, WG_ERROR_TEXT, "this position cannot arise: %s", why.message);
    wgi_error_cite(err, why.rule);
    return wgi_put_error_at(source->lines, source->fault, WG_ERROR_TEXT, err);
}
