/* The legal actions, as a list or a mask. */
#include <string.h>

#include "core/state/chance.h"

/* Every case but the usual one, which is a decision and room for any number of actions. */
WGI_NOINLINE static int32_t list_with_care(const wg_state *state, wg_action *out, int32_t capacity)
{
    if (state == NULL || capacity < 0 || (out == NULL && capacity > 0))
        return WG_INVALID;
    if (state->player == WG_CHANCE)
        return wg_state_outcomes(state, out, NULL, capacity);

    int32_t count = 0;
    for (int32_t word = 0; word < state->legal_words; word++) {
        WGI_EACH_BIT (place, wgi_legal_words(state)[word]) {
            if (count < capacity)
                out[count] = word * 64 + (int32_t)place;
            count++;
        }
    }
    return count;
}

int32_t wg_state_legal(const wg_state *state, wg_action *out, int32_t capacity)
{
    if (WGI_RARELY(state == NULL || out == NULL || state->player < 0 ||
                   capacity < state->rules->action_count))
        return list_with_care(state, out, capacity);

    const uint64_t *legal = wgi_legal_words(state);
    const uint64_t *end = legal + state->legal_words;
    size_t count = 0;
    for (uint64_t bits = *legal; bits != 0; bits &= bits - 1)
        out[count++] = wgi_lowest_bit(bits);
    for (wg_action first = 64; ++legal < end; first += 64)
        for (uint64_t bits = *legal; bits != 0; bits &= bits - 1)
            out[count++] = first + wgi_lowest_bit(bits);
    return (int32_t)count;
}

int32_t wg_state_mask(const wg_state *state, uint8_t *mask, int32_t capacity)
{
    if (state == NULL || mask == NULL ||
        capacity < (state->player == WG_CHANCE ? WGI_MAX_OUTCOMES : state->rules->action_count))
        return WG_INVALID;
    if (state->player != WG_CHANCE) {
        const int32_t used = wgi_min(64 * state->legal_words, capacity);
        memset(mask + used, 0, (size_t)(capacity - used));
        return state->rules->simd->expand(wgi_legal_words(state), used, mask);
    }

    wg_action outcomes[WGI_MAX_OUTCOMES];
    const int32_t count = wg_state_outcomes(state, outcomes, NULL, WGI_MAX_OUTCOMES);
    memset(mask, 0, (size_t)capacity);
    for (int32_t at = 0; at < count; at++)
        mask[outcomes[at]] = 1;
    return count;
}
