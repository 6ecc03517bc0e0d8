#include "ai/search/root.h"

#include "ai/seeds.h"

#define CACHE_LINE 64
#define MOST_PREFETCHED 2048 /* bytes of any one array */

enum {
    SEED_FOR_WORLDS,
    SEED_FOR_NOISE
};

wg_status wgi_worlds_make(const wg_rules *rules, wgi_worlds *out, wg_error *err)
{
    out->state_size = wg_rules_state_size(rules);
    wg_status status = wg_state_new(rules, 0, &out->start, err);
    if (status == WG_OK)
        status = wg_state_clone(out->start, &out->present, err);
    if (status == WG_OK && out->has_secrets)
        status = wg_state_clone(out->start, &out->spare, err);
    return status;
}

void wgi_worlds_free(wgi_worlds *worlds)
{
    wg_state_free(worlds->start);
    wg_state_free(worlds->present);
    wg_state_free(worlds->spare);
    wg_observer_free(worlds->own_observer);
    *worlds = (wgi_worlds){0};
}

bool wgi_root_prepare(wgi_root *root, wgi_arena *arena, int32_t simulations, int32_t action_count)
{
    root->merits = wgi_arena_take(arena, (size_t)action_count, sizeof *root->merits);
    root->legal = wgi_arena_take(arena, (size_t)action_count, sizeof *root->legal);
    return root->merits != NULL && root->legal != NULL &&
           wgi_tree_prepare(&root->tree, arena, simulations, action_count);
}

static wg_action renumber(const wgi_worlds *worlds, int32_t player, wg_action action)
{
    return worlds->observer != NULL ? wg_observer_action(worlds->observer, player, action) : action;
}

static void offer_leaf(wgi_root *root)
{
    const wg_state *leaf = root->worlds.present;
    const int32_t player = wg_state_player(leaf);
    root->legal_count =
        wg_state_legal(leaf, root->legal, wg_rules_action_count(wg_state_rules(leaf)));
    for (int32_t at = 0; at < root->legal_count; at++)
        root->legal[at] = renumber(&root->worlds, player, root->legal[at]);
}

/*
 * Dice swamp the difference between two small decisions. So each action's first visit has the same
 * secrets and dice, as has each one's second, and so on. A resample depends only on the view and
 * the seed, so the last round's world serves as the root.
 */
static wg_status enter_world(wgi_root *root, int32_t round, wg_error *err)
{
    wg_state *start = root->worlds.start;
    wg_status status = WG_OK;
    if (round != root->round)
        status = wg_state_resample(start, wg_state_player(start),
                                   wgi_seed_for(root->seed, SEED_FOR_WORLDS, (uint64_t)round), err);
    root->round = round;
    return status == WG_OK ? wg_state_copy(root->worlds.present, start, err) : status;
}

wg_status wgi_root_start(wgi_root *root, const wg_state *state, uint64_t seed, wg_error *err)
{
    root->seed = seed;
    root->round = -1;
    wgi_tree_clear(&root->tree, wg_state_player(state));
    wg_state *start = root->worlds.start;
    wg_status status = wg_state_copy(start, state, err);
    if (status == WG_OK && (wg_state_mode(start) & WG_EXPLICIT_CHANCE) != 0)
        status = wg_state_set_mode(start, wg_state_mode(start) & ~WG_EXPLICIT_CHANCE, err);
    if (status == WG_OK)
        status = enter_world(root, 0, err);
    if (status == WG_OK)
        offer_leaf(root);
    return status;
}

static WGI_INLINE void prefetch(const void *array, int32_t count, size_t size)
{
    for (size_t at = 0; at < (size_t)count * size && at < MOST_PREFETCHED; at += CACHE_LINE)
        WGI_PREFETCH((const char *)array + at);
}

void wgi_root_prefetch(const wgi_root *root)
{
    const wgi_tree *tree = &root->tree;
    prefetch(root->legal, root->legal_count, sizeof *root->legal);
    prefetch(root->merits, 1, sizeof *root->merits);
    prefetch(tree->table, (int32_t)tree->table_mask + 1, sizeof *tree->table);
    prefetch(tree->nodes, tree->node_count, sizeof *tree->nodes);
    prefetch(tree->edges, wgi_min(tree->edge_count + root->legal_count, tree->edge_capacity),
             sizeof *tree->edges);

    const wgi_worlds *worlds = &root->worlds;
    prefetch(worlds->start, worlds->state_size, 1);
    prefetch(worlds->present, worlds->state_size, 1);
    if (worlds->has_secrets)
        prefetch(worlds->spare, worlds->state_size, 1);
}

void wgi_root_learn(wgi_root *root, const wg_search_settings *settings, const float *logits,
                    double value)
{
    wgi_tree *tree = &root->tree;
    wgi_tree_expand(tree, root->legal, root->legal_count, logits, value);
    if (tree->node_count == 1)
        wgi_add_root_noise(settings, tree, root->merits,
                           wgi_seed_for(root->seed, SEED_FOR_NOISE, 0));
    root->legal_count = 0;
}

/* States resample alike just if they look alike. This is far quicker than observing them. */
static wg_status hash_view(const wgi_worlds *worlds, int32_t viewer, uint64_t *out, wg_error *err)
{
    if (!worlds->has_secrets) {
        *out = wg_state_hash(worlds->present);
        return WG_OK;
    }
    wg_status status = wg_state_copy(worlds->spare, worlds->present, err);
    if (status == WG_OK)
        status = wg_state_resample(worlds->spare, viewer, 0, err);
    *out = wg_state_hash(worlds->spare);
    return status;
}

wg_status wgi_root_simulate(wgi_root *root, const wg_search_settings *settings, wg_error *err)
{
    wgi_tree *tree = &root->tree;
    wg_state *state = root->worlds.present;
    wgi_tree_edge *edge = wgi_choose_edge(settings, tree, root->merits);
    wg_status status = enter_world(root, edge->visits, err);
    while (status == WG_OK) {
        wgi_tree_take(tree, edge);
        status =
            wg_state_apply(state, renumber(&root->worlds, tree->at->player, edge->action), err);
        const int32_t player = wg_state_player(state);
        if (status == WG_OK && player == WG_GAME_OVER) {
            wgi_tree_back_up(tree, wg_state_result(state, 0));
            break;
        }
        uint64_t view = 0;
        if (status == WG_OK)
            status = hash_view(&root->worlds, player, &view, err);
        if (status != WG_OK)
            break;
        if (wgi_tree_arrive(tree, player, view)) {
            offer_leaf(root);
            break;
        }
        edge = wgi_choose_edge(settings, tree, root->merits);
    }
    return status;
}
