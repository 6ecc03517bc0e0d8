#include "core/view/field_view.h"

#include "core/state/words/sentences.h"

static bool is_listed(const wgi_field *field, int32_t viewer)
{
    return (field->def.flags & WG_FIELD_UNLISTED) == 0 || viewer == WG_REFEREE;
}

static bool is_worth_showing(const wg_state *state, const wgi_field *field, int32_t index,
                             int32_t viewer)
{
    return wgi_field_get(state, field, index) != field->def.initial && is_listed(field, viewer) &&
           !wgi_field_is_secret_from(state, field, index, viewer);
}

static void view_value(const wg_state *state, const wgi_field *field, int32_t index, int32_t viewer,
                       const char *key, wgi_json *json)
{
    const int32_t value = wgi_field_get(state, field, index);
    if (wgi_field_is_secret_from(state, field, index, viewer))
        wgi_json_null(json, key);
    else if (field->value_names.count > 0)
        wgi_json_string(json, key, field->value_names.at[value - field->def.min]);
    else
        wgi_json_int(json, key, value);
}

void wgi_view_piece_fields(const wg_state *state, int32_t viewer, int32_t piece, wgi_json *json)
{
    bool opened = false;
    WGI_EACH_FIELD (field, state->rules) {
        if (field->def.scope != WG_PER_PIECE || !is_worth_showing(state, field, piece, viewer))
            continue;
        if (!opened)
            wgi_json_object(json, "fields");
        opened = true;
        view_value(state, field, piece, viewer, field->def.name, json);
    }
    if (opened)
        wgi_json_end_object(json);
}

void wgi_note_piece_fields(const wg_state *state, int32_t viewer, int32_t piece, wgi_json *json)
{
    WGI_EACH_FIELD (field, state->rules) {
        if (field->def.scope != WG_PER_PIECE || !is_worth_showing(state, field, piece, viewer))
            continue;
        const int32_t value = wgi_field_get(state, field, piece);
        char note[4 * WGI_MAX_NAME];
        wgi_writer out = wgi_writer_on(note, sizeof note);
        wgi_write_spaced(&out, field->def.name);
        if (field->value_names.count > 0) {
            wgi_write(&out, ": ");
            wgi_write_name(&out, state->rules, field->def.name,
                           field->value_names.at[value - field->def.min]);
        } else if (value != 1 || field->def.initial != 0) {
            wgi_writef(&out, ": %d", (int)value);
        }
        wgi_json_string(json, NULL, note);
    }
}

static void view_field(const wg_state *state, const wgi_field *field, int32_t viewer,
                       wgi_json *json)
{
    if (field->def.scope == WG_PER_CELL) {
        wgi_json_object(json, field->def.name);
        for (int32_t cell = 0; cell < field->length; cell++)
            if (is_worth_showing(state, field, cell, viewer))
                view_value(state, field, cell, viewer, wgi_cell_label(&state->rules->grid, cell),
                           json);
        wgi_json_end_object(json);
    } else if (field->length == 1) {
        view_value(state, field, 0, viewer, field->def.name, json);
    } else {
        wgi_json_array(json, field->def.name);
        for (int32_t index = 0; index < field->length; index++)
            view_value(state, field, index, viewer, NULL, json);
        wgi_json_end_array(json);
    }
}

void wgi_view_fields(const wg_state *state, int32_t viewer, wgi_json *json)
{
    wgi_json_object(json, "fields");
    WGI_EACH_FIELD (field, state->rules)
        if (field->def.scope != WG_PER_PIECE && is_listed(field, viewer))
            view_field(state, field, viewer, json);
    wgi_json_end_object(json);
}
