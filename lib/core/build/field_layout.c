/* Where variants' fields lie in a state. */
#include <string.h>

#include "core/build/variants.h"
#include "core/state/fields.h"

static int32_t length_of(const wg_rules *rules, const wg_field *def)
{
    const int32_t lengths[] = {[WG_PER_GAME] = def->count,
                               [WG_PER_SIDE] = 2 * def->count,
                               [WG_PER_PIECE] = rules->piece_count,
                               [WG_PER_CELL] = rules->grid.count};
    return lengths[def->scope];
}

static bool are_alike(const wg_field *a, const wg_field *b)
{
    return a->scope == b->scope && a->count == b->count && a->min == b->min && a->max == b->max &&
           a->initial == b->initial && ((a->flags ^ b->flags) & ~WG_FIELD_BORROWED) == 0;
}

static bool lasts_a_turn(const wgi_field *field)
{
    return (field->def.flags & WG_FIELD_EACH_TURN) != 0;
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

static wg_status add_field(wg_rules *rules, wgi_variant *variant, int32_t index, bool borrowers,
                           uint64_t *text_bytes, wg_error *err)
{
    wgi_field *field = &variant->fields[index];
    const wg_field def = variant->def.fields[index];
    if (((def.flags & WG_FIELD_BORROWED) != 0) != borrowers)
        return WG_OK;
    field->def = def;
    field->def.count = wgi_max(field->def.count, 1);

    const wgi_field *shared = wgi_find_field(rules, field->def.name);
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
    field->owner = variant;
    rules->field_bytes += wgi_field_bytes(field);
    if (lasts_a_turn(field))
        rules->turn_field_bytes += wgi_field_bytes(field);
    rules->fields[rules->field_count++] = *field;
    *text_bytes += longest_text(field);
    if (*text_bytes > WGI_MAX_FIELD_TEXT)
        return wgi_fail(err, WG_ERROR_LIMIT,
                        "with \"%s\", the variants' fields could pass 2 MiB when saved",
                        variant->def.name);
    return WG_OK;
}

/* Gives each distinct field its place, and writes its initial values at that place in `initial`. */
static void place_fields(wg_rules *rules, uint8_t *initial)
{
    size_t next_of_turn = 0;
    size_t next_lasting = rules->turn_field_bytes;
    for (wgi_field *field = rules->fields; field < rules->fields + rules->field_count; field++) {
        size_t *next = lasts_a_turn(field) ? &next_of_turn : &next_lasting;
        field->offset = rules->fields_offset + *next;
        for (int32_t index = 0; index < field->length; index++)
            wgi_store_value(initial + *next, field, index, field->def.initial);
        *next += wgi_field_bytes(field);
    }
    rules->initial_fields = initial;
}

static void place_own_copies(const wg_rules *rules, wgi_variant *variant)
{
    for (int32_t at = 0; at < variant->def.field_count; at++) {
        wgi_field *field = &variant->fields[at];
        if (field->owner == NULL) /* it is borrowed from a variant that is off */
            continue;
        field->offset = wgi_find_field(rules, field->def.name)->offset;
        if (field->wide || at >= WGI_BYTE_FIELDS)
            continue;
        variant->bytes.length[at] = (uint32_t)field->length;
        variant->bytes.offset[at] = (uint32_t)field->offset;
        variant->bytes.span[at] = (uint32_t)(field->def.max - field->def.min);
        variant->bytes.min[at] = field->def.min;
    }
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
                status = add_field(rules, *variant, index, pass == 1, &text_bytes, err);
    if (status != WG_OK)
        return status;

    uint8_t *initial = wgi_rules_take(rules, rules->field_bytes, 1);
    if (initial == NULL)
        return wgi_out_of_memory(err);
    rules->fields_offset = *offset;
    *offset += rules->field_bytes;
    place_fields(rules, initial);
    for (int32_t at = 0; at < rules->on_count; at++)
        place_own_copies(rules, rules->on[at]);
    return WG_OK;
}
