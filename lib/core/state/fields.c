#include "core/state/fields.h"

#include <string.h>

#include "base/hash.h"

const wgi_field *wgi_find_field(const wg_rules *rules, const char *name)
{
    WGI_EACH_FIELD (field, rules)
        if (wgi_same_name(field->def.name, name))
            return field;
    return NULL;
}

static void reset_first_bytes(wg_state *state, size_t count)
{
    const wg_rules *rules = state->rules;
    if (count > 0)
        memcpy((char *)state + rules->fields_offset, rules->initial_fields, count);
}

void wgi_fields_reset(wg_state *state)
{
    reset_first_bytes(state, state->rules->field_bytes);
}

void wgi_fields_reset_piece(wg_state *state, int32_t piece)
{
    WGI_EACH_FIELD (field, state->rules)
        if (field->def.scope == WG_PER_PIECE)
            wgi_field_set(state, field, piece, field->def.initial);
}

void wgi_fields_end_turn(wg_state *state)
{
    reset_first_bytes(state, state->rules->turn_field_bytes);
}

static bool is_revealed(const wg_state *state, const wgi_variant *owner, int32_t piece)
{
    for (int32_t at = 0; owner != NULL && at < owner->def.field_count; at++) {
        const wgi_field *field = &owner->fields[at];
        if ((field->def.flags & WG_FIELD_REVEALS) != 0 &&
            wgi_field_get(state, field, piece) != field->def.initial)
            return true;
    }
    return false;
}

bool wgi_field_is_secret_from(const wg_state *state, const wgi_field *field, int32_t index,
                              int32_t viewer)
{
    if ((field->def.flags & WG_FIELD_SECRET) == 0 || viewer == WG_REFEREE)
        return false;
    if (field->def.scope == WG_PER_SIDE)
        return index / field->def.count != viewer;
    if (field->def.scope != WG_PER_PIECE || viewer == WG_SPECTATOR)
        return true;
    return state->rules->game->piece_side(state, index) != viewer &&
           !is_revealed(state, field->owner, index);
}

void wgi_fields_forget(wg_state *state, int32_t viewer)
{
    WGI_EACH_FIELD (field, state->rules) {
        if ((field->def.flags & (WG_FIELD_SECRET | WG_FIELD_UNLISTED)) != WG_FIELD_SECRET)
            continue;
        for (int32_t index = 0; index < field->length; index++)
            if (wgi_field_is_secret_from(state, field, index, viewer))
                wgi_field_set(state, field, index, field->def.initial);
    }
}

uint64_t wgi_fields_hash(const wg_state *state, uint64_t hash)
{
    WGI_EACH_FIELD (field, state->rules) {
        if (!field->wide)
            hash =
                wgi_hash_bytes(hash, (const char *)state + field->offset, wgi_field_bytes(field));
        for (int32_t index = 0; field->wide && index < field->length; index++)
            hash = wgi_hash(hash, (uint32_t)wgi_field_get(state, field, index));
    }
    return hash;
}
