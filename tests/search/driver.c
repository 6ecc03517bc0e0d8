#include "driver.h"

#include "base/hash.h"

driver open_driver(const wg_rules *rules, wg_search_settings settings)
{
    settings.size = sizeof settings;
    if (settings.rules == NULL) {
        settings.rules = &rules;
        settings.rules_count = 1;
    }
    driver d = {.size = settings.observer != NULL ? wg_observer_size(settings.observer)
                                                  : wg_rules_observation_size(settings.rules[0])};
    for (int32_t at = 0; at < settings.rules_count; at++)
        d.width = wgi_max(d.width, wg_rules_action_count(settings.rules[at]));
    wg_error err;
    REQUIRE_OK(wg_search_new(&settings, &d.search, &err));

    const size_t rows = (size_t)settings.roots;
    const size_t cells = rows * (size_t)d.width;
    d.leaves = (wg_search_leaves){.size = sizeof d.leaves,
                                  .observations = allocate(rows, (size_t)d.size),
                                  .masks = allocate(cells, 1),
                                  .players = allocate(rows, sizeof(int32_t)),
                                  .waiting = allocate(rows, 1)};
    d.results = (wg_search_results){.size = sizeof d.results,
                                    .actions = allocate(rows, sizeof(wg_action)),
                                    .policy = allocate(cells, sizeof(float)),
                                    .values = allocate(rows, sizeof(float)),
                                    .visits = allocate(cells, sizeof(int32_t)),
                                    .action_values = allocate(cells, sizeof(float))};
    d.logits = allocate(cells, sizeof(float));
    d.values = allocate(rows, sizeof(float));
    return d;
}

void close_driver(driver *d)
{
    void *arrays[] = {
        d->leaves.observations, d->leaves.masks,   d->leaves.players, d->leaves.waiting,
        d->results.actions,     d->results.policy, d->results.values, d->results.action_values,
        d->results.visits,      d->logits,         d->values};
    for (int at = 0; at < COUNT_OF(arrays); at++)
        free(arrays[at]);
    wg_search_free(d->search);
}

void know_nothing(driver *d, int32_t row)
{
    d->values[row] = 0;
}

/* As a network would, it depends on every byte of the observation. */
void scramble_observation(driver *d, int32_t row)
{
    const uint8_t *observation = d->leaves.observations + (size_t)row * (size_t)d->size;
    const uint8_t *mask = d->leaves.masks + (size_t)row * (size_t)d->width;
    const uint64_t hash = wgi_hash_bytes(0, observation, (size_t)d->size);
    for (wg_action action = 0; action < d->width; action++)
        if (mask[action])
            d->logits[row * d->width + action] =
                (float)(wgi_hash(hash, (uint64_t)action) % 64) / 32;
    d->values[row] = (float)(hash % 129) / 64 - 1;
    d->digest = wgi_hash_bytes(wgi_hash(d->digest, hash), mask, (size_t)d->width);
    d->digest = wgi_hash(d->digest, wg_state_hash(wg_search_leaf(d->search, row)));
}

void ask_heuristic(driver *d, int32_t row)
{
    const wg_state *leaf = wg_search_leaf(d->search, row);
    d->values[row] = (float)wg_state_evaluate(leaf, d->leaves.players[row]) / WG_WIN_VALUE;
}

static uint64_t hash_floats(uint64_t hash, const float *floats, int32_t count)
{
    for (int32_t at = 0; at < count; at++) {
        uint32_t bits;
        memcpy(&bits, &floats[at], sizeof bits);
        hash = wgi_hash(hash, bits);
    }
    return hash;
}

void drive(driver *d, wg_state *const *states, int32_t count, uint64_t seed, evaluator *evaluate)
{
    wg_error err;
    d->digest = 0;
    REQUIRE_OK(
        wg_search_start(d->search, (const wg_state *const *)states, count, seed, &d->leaves, &err));
    while (!d->leaves.is_finished) {
        int32_t waiting = 0;
        for (int32_t row = 0; row < count; row++) {
            waiting += d->leaves.waiting[row];
            if (d->leaves.waiting[row])
                evaluate(d, row);
        }
        REQUIRE(waiting == d->leaves.count, "%d leaves wait, not %d", waiting, d->leaves.count);
        REQUIRE_OK(wg_search_advance(d->search, d->logits, d->values, &d->leaves, &err));
    }
    REQUIRE_OK(wg_search_finish(d->search, &d->results, &err));
    d->digest = hash_floats(d->digest, d->results.policy, count * d->width);
    d->digest = hash_floats(d->digest, d->results.values, count);
    for (int32_t row = 0; row < count; row++)
        d->digest = wgi_hash(d->digest, (uint64_t)d->results.actions[row]);
}
