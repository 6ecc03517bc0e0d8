#include "ai/soak/sampling.h"

#include <string.h>

#include "base/hash.h"

enum {
    VIEW_BYTES_A_COST = 12000,
    CHEAP_FOR_EACH_FULL = 4, /* on a small board */
    VARIANT_FAVOUR = 3
};

/* When the table is full, kinds share a place. */
static wgi_kind *kind_for(wgi_sampler *sampler, uint64_t key)
{
    const size_t size = WGI_COUNT(sampler->kinds);
    size_t at = (size_t)(key % size);
    for (size_t left = size; left > 0 && sampler->kinds[at].seen > 0; left--) {
        if (sampler->kinds[at].key == key)
            break;
        at = (at + 1) % size;
    }
    sampler->kinds[at].key = key;
    return &sampler->kinds[at];
}

/* The chance falls as 1/n, so the work on a kind grows as the logarithm of its count. */
static wgi_depth count_sight(const wgi_sampler *sampler, wgi_kind *kind, wg_rng *rng)
{
    const int32_t favour = kind->is_variants ? VARIANT_FAVOUR : 1;
    const int32_t draw = wg_rng_below(rng, ++kind->seen);
    if (draw < favour &&
        ((kind->is_variants && kind->seen == 1) || wg_rng_below(rng, sampler->view_cost) == 0))
        return WGI_IN_FULL;
    return draw < favour * CHEAP_FOR_EACH_FULL ? WGI_WITHOUT_VIEWS : WGI_SKIP;
}

static uint64_t key_of_step(wgi_trial *trial, const wg_state *state)
{
    const char *prompt = wg_state_prompt(state, WG_REFEREE);
    const int32_t player = wg_state_player(state);
    uint64_t key = wgi_hash_bytes((uint64_t)player, prompt, strlen(prompt));

    /* A variant that joins a step adds choices, which come last among the legal actions. */
    const int32_t count = player >= 0 ? wg_state_legal(state, trial->actions, trial->capacity) : 0;
    if (count > 0 &&
        wg_rules_decode(trial->rules, trial->actions[count - 1], NULL) == WG_ACTION_CHOICE)
        key = wgi_hash(key, (uint64_t)trial->actions[count - 1]);
    return key;
}

wgi_depth wgi_sample_step(wgi_sampler *sampler, wgi_trial *trial, const wg_state *state,
                          const char *events)
{
    wgi_kind *step = kind_for(sampler, key_of_step(trial, state));
    wgi_buffer *view = &trial->scratch;
    if (step->seen == 0 && wgi_fetch_view(trial, state, WG_REFEREE, view)) {
        step->is_variants = strstr(view->bytes, "\"variant-steps\":[]") == NULL;
        sampler->view_cost = 1 + (int32_t)(view->length / VIEW_BYTES_A_COST);
    }
    wgi_depth depth = count_sight(sampler, step, &trial->rng);

    /* A variant that has only hooks shows itself by its events. */
    static const char opening[] = "{\"type\":\"";
    for (const char *at = events; (at = strstr(at, opening)) != NULL;) {
        at += sizeof opening - 1;
        wgi_kind *event = kind_for(sampler, wgi_hash_bytes(WG_REFEREE, at, strcspn(at, "\"")));
        const wgi_depth wanted = count_sight(sampler, event, &trial->rng);
        depth = wanted > depth ? wanted : depth;
    }
    return depth;
}
