/* What is added to a roll or a count of dice, and why. */
#ifndef WGI_MODIFIERS_H
#define WGI_MODIFIERS_H

#include "core/state/events.h"

#define WGI_MAX_MODIFIERS 48    /* that are listed; any more still count in the total */
#define WGI_MAX_EVENT_VALUES 16 /* beside them, in an event */

typedef struct wgi_modifiers {
    int32_t total;
    int32_t count, room; /* of the list, which is not cleared beyond `count` */
    wg_value list[WGI_MAX_MODIFIERS];
} wgi_modifiers;

/* Starts from `base`. A search only needs the total, so the list is kept only if `is_listed`. */
static inline void wgi_start_modifiers(wgi_modifiers *modifiers, int32_t base, bool is_listed)
{
    modifiers->total = base;
    modifiers->count = 0;
    modifiers->room = is_listed ? WGI_MAX_MODIFIERS : 0;
}

/* Adds a modifier, and lists it even if it is 0. */
static inline void wgi_list_modifier(wgi_modifiers *modifiers, const char *rule, const char *reason,
                                     int32_t amount)
{
    modifiers->total += amount;
    if (modifiers->count < modifiers->room)
        modifiers->list[modifiers->count++] = (wg_value)WG_MODIFIER(rule, reason, amount);
}

/* Adds a modifier, unless it is 0. */
static inline void wgi_modify(wgi_modifiers *modifiers, const char *rule, const char *reason,
                              int32_t amount)
{
    if (amount != 0)
        wgi_list_modifier(modifiers, rule, reason, amount);
}

/* Writes the id of each modifier's rule, as words. */
void wgi_write_modifier_rules(const wgi_modifiers *modifiers, wgi_writer *out);

/* As wgi_emit, for everyone, with the modifiers after the values. */
void wgi_emit_roll(const wg_state *state, const wgi_modifiers *modifiers, const char *type,
                   const char *rules, const char *sentence, const wg_value *values, int32_t count);

/* As WGI_EVENT, with modifiers. */
#define WGI_ROLL_EVENT(state, modifiers, type, rules, sentence, ...)                               \
    do {                                                                                           \
        if (wgi_is_listening(state)) {                                                             \
            const wg_value values_[] = {__VA_ARGS__};                                              \
            _Static_assert(WGI_COUNT(values_) <= WGI_MAX_EVENT_VALUES, "too many values");         \
            wgi_emit_roll(state, modifiers, type, rules, sentence, values_, WGI_COUNT(values_));   \
        }                                                                                          \
    } while (0)

#endif
