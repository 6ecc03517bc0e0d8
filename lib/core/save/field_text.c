#include "core/save/field_text.h"

#include "core/build/load_check.h"

void wgi_fields_save(const wg_state *state, wgi_writer *out)
{
    WGI_EACH_FIELD (field, state->rules) {
        for (int32_t index = 0; index < field->length; index++) {
            const int32_t value = wgi_field_get(state, field, index);
            if (value == field->def.initial)
                continue;
            wgi_writef(out, "field %s ", field->def.name);
            if (field->def.scope == WG_PER_CELL)
                wgi_write(out, wgi_cell_label(&state->rules->grid, index));
            else
                wgi_write_int(out, index);
            if (field->value_names.count > 0)
                wgi_writef(out, " %s\n", field->value_names.at[value - field->def.min]);
            else
                wgi_writef(out, " %d\n", (int)value);
        }
    }
}

static void read_value(wg_state *state, wgi_reader *in, const wgi_field *field, int32_t index)
{
    const wgi_names *names = &field->value_names;
    const int32_t value =
        names->count > 0
            ? field->def.min + wgi_read_name(in, field->def.name, names->at, names->count)
            : wgi_read_int(in, "value", field->def.min, field->def.max);
    if (in->status != WG_OK)
        return;
    wgi_field_set(state, field, index, value);
    wgi_note_field_origin(state, in, field, index);
}

void wgi_read_field(void *self, wgi_reader *in)
{
    wg_state *state = self;
    const char *name = wgi_read_word(in, "field");
    const wgi_field *field = wgi_find_field(state->rules, name);
    if (field == NULL)
        wgi_read_fail(in, "no variant that is on has a field \"%.40s\"", name);
    else if (field->def.scope == WG_PER_CELL)
        read_value(state, in, field, wgi_read_cell(in, &state->rules->grid));
    else
        read_value(state, in, field, wgi_read_int(in, "index", 0, field->length - 1));
}

/* A variant, on or off, that has such a field, and best its name too; or NULL. */
static const char *owner_of_piece_field(const wg_rules *rules, const char *name)
{
    const char *owner = NULL;
    for (int32_t at = 0; at < rules->variant_count; at++) {
        const wg_variant *def = &rules->variants[at].def;
        for (const wg_field *field = def->fields; field < def->fields + def->field_count; field++)
            if (field->scope == WG_PER_PIECE && wgi_same_name(field->name, name) &&
                (owner == NULL || wgi_same_name(def->name, name)))
                owner = def->name;
    }
    return owner;
}

static void ignore_value(wgi_reader *in, const char *variant)
{
    if (!in->line->is_meant)
        wgi_read_warn(in,
                      "this value is ignored while the variant %s is off; write \"option %s\", or "
                      "start the line with \"add\"",
                      variant, variant);
    (void)wgi_read_word(in, "value");
}

void wgi_read_piece_field(wg_state *state, wgi_reader *in, int32_t piece)
{
    const char *name = wgi_read_word(in, "property");
    const wgi_field *field = wgi_find_field(state->rules, name);
    if (field != NULL && state->call->is_resuming)
        wgi_read_fail(in, "in a position with steps, write this as a line \"field %s %d VALUE\"",
                      name, (int)piece);
    else if (field != NULL && field->def.scope == WG_PER_PIECE)
        read_value(state, in, field, piece);
    else if (owner_of_piece_field(state->rules, name) != NULL)
        ignore_value(in, owner_of_piece_field(state->rules, name));
    else
        wgi_read_fail(in, "a piece has no property \"%.40s\"", name);
}
