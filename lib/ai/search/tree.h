/*
 * One root's statistics, for all the worlds that fit its mover's view. It holds no states.
 *
 * A node is a decision as its mover knows it: what he sees, and the edge that he himself took last.
 * So each player has a tree of his own, and a simulation walks down the two by turns. Chance needs
 * no nodes, and nobody's choice can depend on what the other did unseen.
 */
#ifndef WGI_SEARCH_TREE_H
#define WGI_SEARCH_TREE_H

#include "base/memory.h"

typedef struct wgi_tree_edge {
    double prior;
    double total; /* of values, for the node's mover */
    int32_t visits;
    wg_action action; /* in the mover's numbering */
} wgi_tree_edge;

typedef struct wgi_tree_node {
    uint64_t view;              /* a hash */
    const wgi_tree_edge *after; /* the mover's last, or NULL */
    int32_t player;

    int32_t edge_count, visits; /* it has no edges until it is expanded; visits are theirs */
    wgi_tree_edge *edges;
    double value;    /* as evaluated, for the mover */
    double left_out; /* the prior of the legal actions that have no edge */

    /* The path of the simulation in progress. */
    struct wgi_tree_node *previous;
    wgi_tree_edge *taken;
} wgi_tree_node;

typedef struct wgi_tree {
    wgi_tree_node *nodes; /* the first is the root */
    wgi_tree_edge *edges;
    int32_t *table; /* nodes by hash, each plus 1 */
    int32_t node_count, node_capacity, edge_count, edge_capacity;
    uint32_t table_mask;
    bool has_met_chance; /* an edge has led to two different nodes */

    /* The simulation in progress. */
    wgi_tree_node *at;
    const wgi_tree_edge *last_of[2];
} wgi_tree;

/* Returns false if memory ran out. */
bool wgi_tree_prepare(wgi_tree *tree, wgi_arena *arena, int32_t simulations, int32_t action_count);

/* Leaves only a root, which is to be expanded. */
void wgi_tree_clear(wgi_tree *tree, int32_t player);

/* Follows an edge of the node at hand. */
void wgi_tree_take(wgi_tree *tree, wgi_tree_edge *edge);

/* Moves to the node that the edge has led to. Returns whether it is new, and to be expanded. */
bool wgi_tree_arrive(wgi_tree *tree, int32_t player, uint64_t view);

/* Gives a new node its edges and value, and ends the simulation. `logits` is by action. */
void wgi_tree_expand(wgi_tree *tree, const wg_action *legal, int32_t count, const float *logits,
                     double value);

/* Ends the simulation with a value for player 0, and goes back to the root. */
void wgi_tree_back_up(wgi_tree *tree, double value);

#endif
