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
    field->offset = *offset;
    field->owner = variant;
    *offset += wgi_field_bytes(field);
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
