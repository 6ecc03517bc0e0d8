#include "core/fields.h"

#include <string.h>

#include "core/audit.h"
#include "core/hash.h"
#include "core/variants.h"

#define EACH_FIELD(field, rules)                                                                   \
    for (const wgi_field *field = (rules)->fields;                                                 \
         (field) < (rules)->fields + (rules)->field_count; (field)++)

static int32_t length_of(const wg_rules *rules, const wg_field *def)
{
    switch (def->scope) {
    case WG_PER_PIECE:
        return rules->piece_count;
    case WG_PER_CELL:
        return rules->grid.count;
    case WG_PER_SIDE:
        return 2 * def->count;
    default:
        return def->count;
    }
}

static size_t bytes_of(const wgi_field *field)
{
    return (size_t)field->length * (field->wide ? sizeof(int32_t) : 1);
}

static const wgi_field *find_field(const wg_rules *rules, const char *name)
{
    EACH_FIELD (field, rules)
        if (wgi_same_name(field->def.name, name))
            return field;
    return NULL;
}

static bool are_alike(const wg_field *a, const wg_field *b)
{
    return a->scope == b->scope && a->count == b->count && a->min == b->min && a->max == b->max &&
           a->initial == b->initial && ((a->flags ^ b->flags) & ~WG_FIELD_BORROWED) == 0;
}

/* The most that wgi_fields_save could write for a field. */
static uint64_t longest_text(const wgi_field *field)
{
    size_t value = field->value_names.count > 0 ? 0 : strlen("-2147483648");
    for (int32_t at = 0; at < field->value_names.count; at++)
        if (strlen(field->value_names.at[at]) > value)
            value = strlen(field->value_names.at[at]);
    return (uint64_t)field->length *
           (strlen("field  999,999 \n") + strlen(field->def.name) + value);
}

static wg_status place_field(wg_rules *rules, wgi_variant *variant, int32_t index, bool borrowers,
                             size_t *offset, uint64_t *text_bytes, wg_error *err)
{
    wgi_field *field = &variant->fields[index];
    wg_field def;
    (void)wgi_variant_field_at(&variant->def, index, &def);
    if (((def.flags & WG_FIELD_BORROWED) != 0) != borrowers)
        return WG_OK;
    field->def = def;
    field->def.count = wgi_max(field->def.count, 1);

    const wgi_field *shared = find_field(rules, field->def.name);
    if (shared != NULL && !are_alike(&shared->def, &field->def))
        return wgi_fail(err, WG_ERROR_VARIANT,
                        "the variant \"%s\" declares the field \"%s\" unlike another variant",
                        variant->def.name, field->def.name);
    if (shared != NULL) {
        *field = *shared;
        return WG_OK;
    }

    field->length = length_of(rules, &field->def);
    if (borrowers)
        return WG_OK;
    if (!wgi_split_names(&rules->arena, field->def.value_names, &field->value_names))
        return wgi_out_of_memory(err);
    field->wide = (int64_t)field->def.max - field->def.min > UINT8_MAX;
    field->offset = *offset;
    *offset += bytes_of(field);
    rules->fields[rules->field_count++] = *field;
    *text_bytes += longest_text(field);
    if (*text_bytes > WGI_MAX_FIELD_TEXT)
        return wgi_fail(err, WG_ERROR_LIMIT,
                        "with \"%s\", the variants' fields could pass 2 MiB when saved",
                        variant->def.name);
    return WG_OK;
}

wg_status wgi_fields_lay_out(wg_rules *rules, size_t *offset, wg_error *err)
{
    size_t count = 0;
    for (int32_t at = 0; at < rules->on_count; at++)
        count += (size_t)rules->on[at]->def.field_count;

    /* The rules' list of distinct fields, and then each variant's own. */
    rules->fields = wgi_rules_take(rules, 2 * count, sizeof(wgi_field));
    if (rules->fields == NULL)
        return wgi_out_of_memory(err);
    wgi_field *own = rules->fields + count;

    for (int32_t at = 0; at < rules->on_count; at++) {
        rules->on[at]->fields = own;
        own += rules->on[at]->def.field_count;
    }

    /* Owners first, so that borrowers find them. */
    uint64_t text_bytes = 0;
    wg_status status = WG_OK;
    for (int32_t pass = 0; pass < 2; pass++)
        for (wgi_variant **variant = rules->on; *variant != NULL; variant++)
            for (int32_t index = 0; status == WG_OK && index < (*variant)->def.field_count; index++)
                status = place_field(rules, *variant, index, pass == 1, offset, &text_bytes, err);
    return status;
}

static void reset_field(wg_state *state, const wgi_field *field)
{
    if (!field->wide) {
        memset((char *)state + field->offset, field->def.initial - field->def.min, bytes_of(field));
        return;
    }
    for (int32_t index = 0; index < field->length; index++)
        wgi_field_set(state, field, index, field->def.initial);
}

void wgi_fields_reset(wg_state *state)
{
    EACH_FIELD (field, state->rules)
        reset_field(state, field);
}

void wgi_fields_reset_piece(wg_state *state, int32_t piece)
{
    EACH_FIELD (field, state->rules)
        if (field->def.scope == WG_PER_PIECE)
            wgi_field_set(state, field, piece, field->def.initial);
}

void wgi_fields_end_turn(wg_state *state)
{
    EACH_FIELD (field, state->rules)
        if ((field->def.flags & WG_FIELD_EACH_TURN) != 0)
            reset_field(state, field);
}

bool wgi_field_is_secret_from(const wg_state *state, const wgi_field *field, int32_t index,
                              int32_t viewer)
{
    if ((field->def.flags & WG_FIELD_SECRET) == 0 || viewer == WG_REFEREE)
        return false;
    if (field->def.scope == WG_PER_SIDE)
        return index / field->def.count != viewer;
    return field->def.scope != WG_PER_PIECE ||
           state->rules->game->piece_side(state, index) != viewer;
}

void wgi_fields_forget(wg_state *state, int32_t viewer)
{
    EACH_FIELD (field, state->rules) {
        if ((field->def.flags & (WG_FIELD_SECRET | WG_FIELD_UNLISTED)) != WG_FIELD_SECRET)
            continue;
        for (int32_t index = 0; index < field->length; index++)
            if (wgi_field_is_secret_from(state, field, index, viewer))
                wgi_field_set(state, field, index, field->def.initial);
    }
}

uint64_t wgi_fields_hash(const wg_state *state, uint64_t hash)
{
    EACH_FIELD (field, state->rules) {
        if (!field->wide)
            hash = wgi_hash_bytes(hash, (const char *)state + field->offset, bytes_of(field));
        for (int32_t index = 0; field->wide && index < field->length; index++)
            hash = wgi_hash(hash, (uint32_t)wgi_field_get(state, field, index));
    }
    return hash;
}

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
    EACH_FIELD (field, state->rules) {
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
    EACH_FIELD (field, state->rules)
        if (field->def.scope != WG_PER_PIECE && is_listed(field, viewer))
            view_field(state, field, viewer, json);
    wgi_json_end_object(json);
}

void wgi_fields_save(const wg_state *state, wgi_writer *out)
{
    EACH_FIELD (field, state->rules) {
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
    wgi_audit_field(state, in, field, index);
}

void wgi_read_field(wg_state *state, wgi_reader *in)
{
    const char *name = wgi_read_word(in, "field");
    const wgi_field *field = find_field(state->rules, name);
    if (field == NULL)
        wgi_read_fail(in, "no variant that is on has a field \"%.40s\"", name);
    else if (field->def.scope == WG_PER_CELL)
        read_value(state, in, field, wgi_read_cell(in, &state->rules->grid));
    else
        read_value(state, in, field, wgi_read_int(in, "index", 0, field->length - 1));
}

static bool is_any_variants_piece_field(const wg_rules *rules, const char *name)
{
    for (int32_t at = 0; at < rules->variant_count; at++) {
        const wg_variant *def = &rules->variants[at].def;
        for (int32_t index = 0; index < def->field_count; index++) {
            wg_field field;
            (void)wgi_variant_field_at(def, index, &field);
            if (field.scope == WG_PER_PIECE && wgi_same_name(field.name, name))
                return true;
        }
    }
    return false;
}

void wgi_read_piece_field(wg_state *state, wgi_reader *in, int32_t piece)
{
    const char *name = wgi_read_word(in, "property");
    const wgi_field *field = find_field(state->rules, name);
    if (field != NULL && state->call->is_resuming)
        wgi_read_fail(in, "in a position with steps, write this as a line \"field %s %d VALUE\"",
                      name, (int)piece);
    else if (field != NULL && field->def.scope == WG_PER_PIECE)
        read_value(state, in, field, piece);
    else if (is_any_variants_piece_field(state->rules, name))
        (void)wgi_read_word(in, "value");
    else
        wgi_read_fail(in, "a piece has no property \"%.40s\"", name);
}
