/* Events, which cost one test when nobody listens. */
#ifndef WGI_EVENTS_H
#define WGI_EVENTS_H

#include "core/state/state.h"
#include "core/state/words/sentences.h"

#define WGI_MAX_EVENT_BYTES 8192

/* A player's own secret, and what the others hear in its place. */
#define WGI_SEEN_BY(player) (1 << (player) | WG_SEEN_BY_REFEREE)
#define WGI_SEEN_BY_OTHERS(player) (WG_SEEN_BY_ALL & ~WGI_SEEN_BY(player))

static inline bool wgi_is_listening(const wg_state *state)
{
    return WGI_RARELY(state->call != NULL) && state->call->hear_event != NULL;
}

/* As wg_emit. The state must have a listener. */
void wgi_emit(const wg_state *state, int32_t seen_by, const char *type, const char *rules,
              const char *sentence, const wg_value *values, int32_t count);

/* Emits an event with one or more values, such as WG_CELL("to", cell), only if anyone listens. */
#define WGI_EVENT_FOR(state, seen_by, type, rules, sentence, ...)                                  \
    do {                                                                                           \
        if (wgi_is_listening(state)) {                                                             \
            const wg_value values_[] = {__VA_ARGS__};                                              \
            wgi_emit(state, seen_by, type, rules, sentence, values_, WGI_COUNT(values_));          \
        }                                                                                          \
    } while (0)

#define WGI_EVENT(state, ...) WGI_EVENT_FOR(state, WG_SEEN_BY_ALL, __VA_ARGS__)

/* Writes the modifiers among some values as the member "modifiers", if there are any. */
void wgi_json_modifiers(wgi_json *json, const wg_value *values, int32_t count);

#endif
