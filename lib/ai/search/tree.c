#include "ai/search/tree.h"

#include <float.h>
#include <string.h>

#include "ai/search/arithmetic.h"
#include "base/hash.h"

/* The first nodes, which get the most visits, take what they need while this leaves enough. */
#define MEAN_EDGES 32
#define LEAST_EDGES 16

bool wgi_tree_prepare(wgi_tree *tree, wgi_arena *arena, int32_t simulations, int32_t action_count)
{
    tree->node_capacity = simulations + 1;
    tree->edge_capacity = action_count + MEAN_EDGES * simulations;
    for (tree->table_mask = 1; tree->table_mask < 2 * (uint32_t)simulations;)
        tree->table_mask = 2 * tree->table_mask + 1;
    tree->table = wgi_arena_take(arena, (size_t)tree->table_mask + 1, sizeof *tree->table);
    tree->nodes = wgi_arena_take(arena, (size_t)tree->node_capacity, sizeof *tree->nodes);
    tree->edges = wgi_arena_take(arena, (size_t)tree->edge_capacity, sizeof *tree->edges);
    return tree->table != NULL && tree->nodes != NULL && tree->edges != NULL;
}

void wgi_tree_clear(wgi_tree *tree, int32_t player)
{
    memset(tree->table, 0, ((size_t)tree->table_mask + 1) * sizeof *tree->table);
    tree->nodes[0] = (wgi_tree_node){.player = player};
    tree->at = tree->nodes;
    tree->node_count = 1;
    tree->edge_count = 0;
    tree->has_met_chance = false;
}

void wgi_tree_take(wgi_tree *tree, wgi_tree_edge *edge)
{
    tree->at->taken = edge;
    tree->last_of[tree->at->player] = edge;
}

bool wgi_tree_arrive(wgi_tree *tree, int32_t player, uint64_t view)
{
    const wgi_tree_edge *after = tree->last_of[player];
    wgi_tree_node *from = tree->at;
    uint32_t place = (uint32_t)wgi_hash(view, after != NULL ? (uint64_t)(after - tree->edges) : 0);
    for (; tree->table[place &= tree->table_mask] != 0; place++) {
        wgi_tree_node *node = &tree->nodes[tree->table[place] - 1];
        if (node->view == view && node->after == after && node->player == player) {
            node->previous = from;
            tree->at = node;
            return false;
        }
    }
    tree->has_met_chance |= from->taken->visits > 0;
    tree->at = &tree->nodes[tree->node_count++];
    *tree->at = (wgi_tree_node){.view = view, .after = after, .player = player, .previous = from};
    tree->table[place] = tree->node_count;
    return true;
}

/* Actions are first tried in order of prior, so a node needs no more edges than it can get visits.
 */
static int32_t room_for_edges(const wgi_tree *tree)
{
    if (tree->at == tree->nodes)
        return tree->edge_capacity;
    const int32_t to_come = tree->node_capacity - tree->node_count;
    return wgi_min(tree->edge_capacity - tree->edge_count - LEAST_EDGES * to_come, to_come + 1);
}

static wgi_tree_edge *least_likely(const wgi_tree_node *node)
{
    wgi_tree_edge *least = node->edges;
    for (wgi_tree_edge *edge = least + 1; edge < node->edges + node->edge_count; edge++)
        if (edge->prior <= least->prior)
            least = edge;
    return least;
}

/* The priors are the softmax of the logits. If there is no room for all, the likeliest are kept. */
static void add_edges(wgi_tree_node *node, const wg_action *legal, int32_t count,
                      const float *logits)
{
    double top = -FLT_MAX;
    for (int32_t at = 0; at < count; at++)
        top = wgi_greater(top, logits[legal[at]]);

    double sum = 0;
    wgi_tree_edge *least = NULL;
    for (int32_t at = 0; at < count; at++) {
        const wgi_tree_edge edge = {.prior = wgi_exp(logits[legal[at]] - top), .action = legal[at]};
        sum += edge.prior;
        if (at < node->edge_count) {
            node->edges[at] = edge;
            continue;
        }
        least = least != NULL ? least : least_likely(node);
        node->left_out += wgi_lesser(edge.prior, least->prior);
        if (edge.prior > least->prior) {
            *least = edge;
            least = NULL;
        }
    }
    const double scale = 1 / sum;
    node->left_out *= scale;
    for (int32_t at = 0; at < node->edge_count; at++)
        node->edges[at].prior *= scale;
}

void wgi_tree_expand(wgi_tree *tree, const wg_action *legal, int32_t count, const float *logits,
                     double value)
{
    wgi_tree_node *node = tree->at;
    node->value = value;
    node->edges = tree->edges + tree->edge_count;
    node->edge_count = wgi_min(count, room_for_edges(tree));
    tree->edge_count += node->edge_count;
    add_edges(node, legal, count, logits);

    tree->at = node->previous;
    wgi_tree_back_up(tree, node->player == 0 ? value : -value);
}

void wgi_tree_back_up(wgi_tree *tree, double value)
{
    for (wgi_tree_node *node = tree->at; node != NULL; node = node->previous) {
        node->visits++;
        node->taken->visits++;
        node->taken->total += node->player == 0 ? value : -value;
    }
    tree->at = tree->nodes;
    tree->last_of[0] = tree->last_of[1] = NULL;
}
