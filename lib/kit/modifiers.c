#include "kit/modifiers.h"

#include <string.h>

void wgi_write_modifier_rules(const wgi_modifiers *modifiers, wgi_writer *out)
{
    for (int32_t at = 0; at < modifiers->count; at++)
        wgi_write_word(out, modifiers->list[at].key);
}

void wgi_emit_roll(const wg_state *state, const wgi_modifiers *modifiers, const char *type,
                   const char *rules, const char *sentence, const wg_value *values, int32_t count)
{
    wg_value all[WGI_MAX_EVENT_VALUES + WGI_MAX_MODIFIERS];
    memcpy(all, values, (size_t)count * sizeof *all);
    memcpy(all + count, modifiers->list, (size_t)modifiers->count * sizeof *all);
    wgi_emit(state, WG_SEEN_BY_ALL, type, rules, sentence, all, count + modifiers->count);
}
