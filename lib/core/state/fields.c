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

/* Whether so many words hold nothing but one byte. */
static WGI_INLINE bool are_words_all(const uint8_t *bytes, size_t words, uint8_t usual)
{
    uint64_t differences = 0;
    WGI_UNROLL(8)
    for (size_t at = 0; at < words; at++) {
        uint64_t word;
        memcpy(&word, bytes + at * sizeof word, sizeof word);
        differences |= word ^ usual * UINT64_C(0x0101010101010101);
    }
    return differences == 0;
}

/* A field with a value for each cell is nearly all usual, so it is crossed in long strides. */
int32_t wgi_field_next_unusual(const wg_state *state, const wgi_field *field, int32_t index,
                               int32_t usual)
{
    const int64_t stored = (int64_t)usual - field->def.min;
    if (!field->wide && stored >= 0 && stored <= UINT8_MAX) {
        const uint8_t *bytes = (const uint8_t *)state + field->offset;
        while (index + 64 <= field->length && are_words_all(bytes + index, 8, (uint8_t)stored))
            index += 64;
        while (index + 8 <= field->length && are_words_all(bytes + index, 1, (uint8_t)stored))
            index += 8;
    }
    while (index < field->length && wgi_field_get(state, field, index) == usual)
        index++;
    return index;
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
