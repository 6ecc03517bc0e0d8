/*
 * The ways through an attack are made into a graph, in which equal positions are one node. Chance
 * then flows from its root down to the outcomes.
 */
#include "core/odds/exact.h"

#include "core/state/chance.h"

#define EDGE_WORK 1 /* what the arithmetic of an edge costs, in actions */

/* A roll or a secret pick, or else an outcome. */
typedef struct node {
    struct node *next; /* every node comes before all that it leads to */
    struct edge *edges;
    int32_t edge_count;
    bool is_finished;
    uint64_t total; /* of its edges' weights */
    wgi_fraction chance;
    wgi_outcome *outcome;
} node;

typedef struct edge {
    node *to;
    uint64_t weight;
} edge;

/* The branches of a node while they are followed. They are too large for the stack. */
typedef struct branches {
    wg_action actions[WGI_MAX_OUTCOMES];
    uint64_t weights[WGI_MAX_OUTCOMES];
    edge edges[WGI_MAX_OUTCOMES];
} branches;

typedef struct graph {
    wgi_survey *survey;
    wgi_outcomes *outcomes;
    wgi_index *nodes; /* a pointer to one, for each position */
    node *first;
    branches *at_depth[WGI_MAX_DEPTH];
} graph;

static node *node_for(graph *all, int32_t depth);

static node *finish(graph *all, node *made)
{
    made->is_finished = true;
    made->next = all->first;
    return all->first = made;
}

/* All the positions with one outcome share a node, so that their edges can be merged. */
static node *end_node(graph *all, const wg_state *state)
{
    wgi_walk *walk = &all->survey->walk;
    const wgi_toll toll = wgi_toll_of(all->survey->before, state);
    wgi_outcome *outcome = wgi_outcome_for(walk, all->outcomes, &toll, "");
    if (outcome == NULL)
        return NULL;
    if (outcome->node == NULL && (outcome->node = wgi_walk_take(walk, sizeof(node))) != NULL)
        finish(all, outcome->node)->outcome = outcome;
    return outcome->node;
}

/* A player picks in secret among his best-rated actions, each as often as the others. */
static int32_t list_branches(wgi_survey *survey, const wg_state *state, branches *out)
{
    if (state->player == WG_CHANCE)
        return wg_state_outcomes(state, out->actions, out->weights, WGI_MAX_OUTCOMES);
    const int32_t count = wgi_min(wgi_list_best_rated(survey, state), WGI_MAX_OUTCOMES);
    for (int32_t at = 0; at < count; at++) {
        out->actions[at] = survey->actions[at];
        out->weights[at] = 1;
    }
    return count;
}

static void add_edge(node *from, edge *edges, node *to, uint64_t weight)
{
    int32_t at = 0;
    while (at < from->edge_count && edges[at].to != to)
        at++;
    if (at == from->edge_count)
        edges[from->edge_count++] = (edge){to, 0};
    edges[at].weight += weight;
    from->total += weight;
}

/* NOLINTNEXTLINE(misc-no-recursion): at most WGI_MAX_DEPTH deep */
static node *expand(graph *all, int32_t depth, node *made)
{
    wgi_walk *walk = &all->survey->walk;
    if (all->at_depth[depth] == NULL)
        all->at_depth[depth] = wgi_walk_take(walk, sizeof(branches));
    branches *ways = all->at_depth[depth];
    if (ways == NULL || depth + 1 == WGI_MAX_DEPTH)
        return NULL;

    const int32_t count = list_branches(all->survey, walk->states[depth], ways);
    for (int32_t at = 0; at < count; at++) {
        wg_state *next = wgi_walk_descend(walk, depth);
        node *to = wgi_survey_apply(all->survey, next, ways->actions[at]) ? node_for(all, depth + 1)
                                                                          : NULL;
        if (to == NULL)
            return NULL;
        add_edge(made, ways->edges, to, ways->weights[at]);
    }
    walk->work += (int64_t)made->edge_count * EDGE_WORK;
    made->edges = wgi_walk_keep(walk, ways->edges, (size_t)made->edge_count * sizeof(edge));
    return made->edges != NULL ? finish(all, made) : NULL;
}

/* Gives NULL if the graph cannot be finished. A node that is met again too soon is in a circle. */
/* NOLINTNEXTLINE(misc-no-recursion): at most WGI_MAX_DEPTH deep */
static node *node_for(graph *all, int32_t depth)
{
    wgi_walk *walk = &all->survey->walk;
    wg_state *state = walk->states[depth];
    wgi_simplify(state);
    node **known = wgi_walk_find(walk, &all->nodes, wg_state_hash(state), sizeof(node *));
    if (known == NULL)
        return NULL;
    if (*known != NULL)
        return (*known)->is_finished ? *known : NULL;

    if (wgi_survey_is_over(all->survey, state))
        return *known = end_node(all, state);
    if (wgi_is_choosing(state))
        return *known = wgi_survey_play_on(all->survey, depth) ? node_for(all, depth) : NULL;
    *known = wgi_walk_take(walk, sizeof(node));
    return *known != NULL ? expand(all, depth, *known) : NULL;
}

static void pass_on_chance(node *from)
{
    wgi_fraction_scale(&from->chance, 1, from->total);
    for (const edge *way = from->edges; way < from->edges + from->edge_count; way++) {
        wgi_fraction share = from->chance;
        wgi_fraction_scale(&share, way->weight, 1);
        wgi_fraction_add(&way->to->chance, share);
    }
}

bool wgi_find_exact_odds(wgi_survey *survey, int32_t depth, int64_t work, wgi_outcomes *outcomes)
{
    survey->work_limit = survey->walk.work + work;
    graph all = {.survey = survey, .outcomes = outcomes};
    node *root = wgi_walk_descend(&survey->walk, depth) != NULL ? node_for(&all, depth + 1) : NULL;
    if (root == NULL)
        return false;

    root->chance = WGI_CERTAINTY;
    wgi_fraction room = {0}; /* as large as any sum of the outcomes' chances, or of their losses */
    for (node *one = all.first; one != NULL; one = one->next) {
        if (one->outcome == NULL) {
            pass_on_chance(one);
        } else {
            one->outcome->chance = one->chance;
            wgi_fraction_add(&room, one->chance);
        }
    }
    wgi_fraction_scale(&room, INT32_MAX, 1);
    return wgi_fraction_billionths(room) >= 0;
}
